import { calendarDaysBetween, type Context, globBase, parseDay } from '../../core/index.ts';
import { historyOf } from '../../project/history/index.ts';
import {
  changedSinceVerified,
  codeAmong,
  type Entry,
  isHistorical,
  patternsOf,
} from '../../project/docs-index/index.ts';

const STALE_AFTER_DAYS = 180;
const VERY_STALE_AFTER_DAYS = 365;
/** Somebody east of UTC is already in tomorrow. */
const FUTURE_TOLERANCE_DAYS = 1;

export interface Dated {
  entry: Entry;
  day: Date;
  days: number;
  age: 'fresh' | 'stale' | 'very-stale';
  /** To its related code, on days after it was verified. */
  commits: number;
  /** Undefined when only history could tell, and there is none to ask. */
  hasChanged: boolean | undefined;
}

export interface Ages {
  /** Those whose code changed most come first, since that is the best sign of a doc that is out of date. */
  dated: Dated[];
  undated: { entry: Entry; cause: 'missing' | 'malformed' | 'ambiguous' | 'future' }[];
}

export function agesOf(context: Context, entries: readonly Entry[]): Ages {
  const verified = new Map<Entry, Date>();
  const undated: Ages['undated'] = [];
  for (const entry of entries.filter(({ fields }) => !isHistorical(fields))) {
    const written = entry.fields.last_verified;
    const day = written === '' ? 'missing' : (parseDay(written) ?? 'malformed');
    if (!(day instanceof Date)) undated.push({ entry, cause: day });
    else if (calendarDaysBetween(context.now, day) > FUTURE_TOLERANCE_DAYS) undated.push({ entry, cause: 'future' });
    else verified.set(entry, day);
  }
  const changed = changedSinceVerified(context, [...verified.keys()]);
  const watched = new Map(
    [...verified].filter(([entry]) => patternsOf(entry).length > 0 && changed.get(entry) !== false),
  );
  const commitsSince = commitCounter(context, watched);
  const dated = [...verified].map(([entry, day]): Dated => {
    const days = calendarDaysBetween(day, context.now);
    const age = days > VERY_STALE_AFTER_DAYS ? 'very-stale' : days > STALE_AFTER_DAYS ? 'stale' : 'fresh';
    const commits = watched.has(entry) ? commitsSince?.(entry, day) : 0;
    const hasChanged = changed.get(entry) ?? (commits === undefined ? undefined : commits > 0);
    return { entry, day, days, age, commits: commits ?? 0, hasChanged };
  });
  return { dated: dated.sort((a, b) => b.commits - a.commits), undated };
}

function commitCounter(
  { checkout: { git } }: Context,
  watched: ReadonlyMap<Entry, Date>,
): ((entry: Entry, day: Date) => number) | undefined {
  // The oldest commit of a shallow clone seems to have added every file.
  if (watched.size === 0 || !git || git.isShallow()) return undefined;
  const entries = [...watched.keys()];
  const earliest = [...watched.values()].reduce((least, day) => (day < least ? day : least));
  const commits = historyOf(git).touching(entries.flatMap(patternsOf).map(globBase), earliest);
  if (!commits) return undefined;
  const changesOf = codeAmong(
    commits.flatMap(({ files }) => files),
    entries,
  );
  return (entry, day) =>
    new Set(changesOf(entry).flatMap(({ commit }) => (calendarDaysBetween(day, commit.date) > 0 ? [commit] : []))).size;
}
