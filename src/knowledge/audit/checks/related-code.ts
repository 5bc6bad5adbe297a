import {
  cached,
  calendarDaysBetween,
  type Commit,
  commitsTouching,
  type Git,
  globBase,
  isSimpleGlob,
  leavesRoot,
  normalizePath,
  parentOf,
  pathMatcher,
  type Workspace,
} from '../../../core/index.ts';
import type { Entry } from '../../model/docs-index.ts';
import { INDEX_FILE } from '../../model/files.ts';
import { type AuditFinding, at, found } from '../findings.ts';
import type { Verified } from './age.ts';

/** Patterns that lead out of the project, or are too intricate, cannot be measured. Nobody reads a superseded entry. */
export function patternsOf({ fields }: Entry): string[] {
  return fields.superseded_by
    ? []
    : fields.related_code.filter((pattern) => isSimpleGlob(pattern) && !leavesRoot(normalizePath(pattern)));
}

export function checkRelatedCode(workspace: Workspace, entries: readonly Entry[]): AuditFinding[] {
  const filesBelow = new Map<string, string[]>();
  const answers = new Map<string, boolean>();
  const matchesSomething = (pattern: string): boolean => {
    if (workspace.kind(normalizePath(pattern).replace(/\/\*\*$/, ''))) return true;
    const base = globBase(pattern);
    return (
      workspace.kind(base) === 'outside' ||
      cached(filesBelow, base, () => workspace.walk(base)).some(pathMatcher([pattern]))
    );
  };
  return entries.flatMap((entry) =>
    patternsOf(entry)
      .filter((pattern) => !cached(answers, pattern, () => matchesSomething(pattern)))
      .map((pattern) => found('related-code-missing', { concept: entry.name, pattern }, at(entry, pattern))),
  );
}

/** For each entry, the commits to its related code on days after it was verified. One git call; undefined if it fails. */
export function commitsSinceVerified(git: Git, verified: ReadonlyMap<Entry, Verified>): Map<Entry, number> | undefined {
  const watched = [...verified].flatMap(([entry, day]) =>
    day instanceof Date && patternsOf(entry).length > 0 ? [{ entry, day }] : [],
  );
  if (watched.length === 0) return new Map();
  const earliest = new Date(watched.reduce((least, { day }) => Math.min(least, +day), Number.POSITIVE_INFINITY));
  const bases = watched.flatMap(({ entry }) => patternsOf(entry).map(globBase));
  const commits = commitsTouching(git, bases, [`--since=${earliest.toISOString()}`]);
  if (!commits) return undefined;

  const touchesUnder = touchesByBase(commits, new Set(bases));
  const touchesOf = new Map<string, Touch[]>();
  const matching = (pattern: string): Touch[] => {
    const matches = pathMatcher([pattern]);
    return (touchesUnder.get(globBase(pattern)) ?? []).filter(({ path }) => path !== INDEX_FILE && matches(path));
  };
  return new Map(
    watched.map(({ entry, day }) => {
      const later = patternsOf(entry)
        .flatMap((pattern) => cached(touchesOf, pattern, () => matching(pattern)))
        .filter(({ path, commit }) => path !== entry.path && calendarDaysBetween(day, commit.date) > 0);
      return [entry, new Set(later.map(({ commit }) => commit)).size];
    }),
  );
}

interface Touch {
  path: string;
  commit: Commit;
}

function touchesByBase(commits: readonly Commit[], bases: ReadonlySet<string>): Map<string, Touch[]> {
  const touches = new Map<string, Touch[]>();
  for (const commit of commits)
    for (const { path } of commit.files)
      for (let base = path; ; base = parentOf(base)) {
        if (bases.has(base)) cached(touches, base, () => []).push({ path, commit });
        if (base === '') break;
      }
  return touches;
}
