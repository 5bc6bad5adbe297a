import {
  cached,
  calendarDaysBetween,
  type Git,
  globBase,
  historyOf,
  normalizePath,
  pathMatcher,
  type Workspace,
} from '../../../core/index.ts';
import { codeAmong, type Entry, patternsOf } from '../../../project/docs-index/index.ts';
import { type AuditFinding, at, found } from '../findings.ts';
import type { Verified } from './age.ts';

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
  const commits = historyOf(git).touching(bases, earliest);
  if (!commits) return undefined;

  const touchesOf = codeAmong(
    commits.flatMap((commit) => commit.files.map(({ path }) => ({ path, commit }))),
    watched.map(({ entry }) => entry),
  );
  return new Map(
    watched.map(({ entry, day }) => {
      const later = touchesOf(entry).filter(({ commit }) => calendarDaysBetween(day, commit.date) > 0);
      return [entry, new Set(later.map(({ commit }) => commit)).size];
    }),
  );
}
