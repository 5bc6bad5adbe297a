import { cached } from '../collections.ts';
import { parentOf } from '../files/paths.ts';
import { type Git, nulSeparated } from './git.ts';

export interface Commit {
  hash: string;
  date: Date;
  /** `status` is git's letter: A, M, D or T. */
  files: { path: string; status: string }[];
}

export interface Removal {
  /** The commit that last took the path away. */
  commit: string;
  date: Date;
  /** Where git's rename detection says that it went, through later renames too. It may be gone as well. */
  movedTo?: string;
}

/** Git tests every path at every commit, so past this many it is asked about their folders. */
export const MOST_PATHS_ASKED = 64;
export const RENAME_HOPS = 4;
/** In SHA-1 and in SHA-256. */
const EMPTY_BLOB = / (?:e69de29bb2d1d643|473a0f4c3be8a936)/;

/**
 * The commits that touched these files or folders, newest first, in one call. With many paths, their neighbours' commits
 * come too. `options` go to `git log`.
 */
export function commitsTouching(
  git: Git,
  paths: readonly string[],
  options: readonly string[] = [],
): Commit[] | undefined {
  const askable = fewerPaths(paths.filter((path) => !/[\n\r]/.test(path))).map((path) => path || '.');
  if (askable.length === 0) return [];
  return readLog(git, options, `HEAD\n--\n${askable.join('\n')}\n`);
}

function fewerPaths(paths: readonly string[]): string[] {
  const distinct = [...new Set(paths)];
  return distinct.length > MOST_PATHS_ASKED ? fewerPaths(distinct.map(parentOf)) : distinct;
}

/** Commits whatever they touched, newest first. `options` go to `git log`. A first commit lists no files. */
export function allCommits(git: Git, options: readonly string[]): Commit[] | undefined {
  return readLog(git, options, 'HEAD\n', ['log.showRoot=false']);
}

function readLog(git: Git, options: readonly string[], input: string, settings: string[] = []): Commit[] | undefined {
  const format = ['-z', '--format=%x01%H %ct', '--name-status', '--no-renames', '--relative'];
  const output = git.run(['log', ...format, ...options, '--stdin'], { input, settings });
  if (output === undefined) return undefined;
  const commits: Commit[] = [];
  const fields = output.split('\0');
  let files: Commit['files'] = [];
  for (let index = 0; index < fields.length - 1; index++) {
    const field = fields[index] ?? '';
    if (field.startsWith('\x01')) {
      const space = field.indexOf(' ');
      files = [];
      commits.push({ hash: field.slice(1, space), date: new Date(Number(field.slice(space)) * 1000), files });
    } else files.push({ status: field.trim(), path: fields[++index] ?? '' });
  }
  return commits;
}

/** What became of files that history once held. The number of git calls does not depend on the number of files. */
export function removalsOf(
  git: Git,
  paths: readonly string[],
  exists: (path: string) => boolean,
): Map<string, Removal> {
  const removals = lastRemovals(git, paths);
  for (let hop = 1; hop < RENAME_HOPS; hop++) {
    const astray = [...removals.values()].filter(({ movedTo }) => movedTo !== undefined && !exists(movedTo));
    const onward = lastRemovals(
      git,
      astray.map(({ movedTo }) => movedTo ?? ''),
    );
    const moved = astray.filter(({ movedTo }) => onward.get(movedTo ?? '')?.movedTo !== undefined);
    if (moved.length === 0) break;
    for (const removal of moved) removal.movedTo = onward.get(removal.movedTo ?? '')?.movedTo;
  }
  return removals;
}

function lastRemovals(git: Git, paths: readonly string[]): Map<string, Removal> {
  const wanted = new Set(paths);
  const removals = new Map<string, Removal>();
  for (const { hash, date, files } of commitsTouching(git, [...wanted], ['--diff-filter=D']) ?? [])
    for (const { path } of files)
      if (wanted.has(path) && !removals.has(path)) removals.set(path, { commit: hash, date });
  const renames = renamesIn(git, [...new Set([...removals.values()].map(({ commit }) => commit))]);
  for (const [path, removal] of removals) {
    const movedTo = renames.get(removal.commit)?.get(path);
    if (movedTo !== undefined) removal.movedTo = movedTo;
  }
  return removals;
}

/** Each commit's renames, from old path to new. Limited to a path, git cannot see them, so commits are compared whole. */
export function renamesIn(git: Git, commits: readonly string[]): Map<string, Map<string, string>> {
  const renames = new Map<string, Map<string, string>>();
  if (commits.length === 0) return renames;
  const changes = rawChanges(git, ['diff-tree', '--stdin', '-r', '--diff-filter=R'], `${commits.join('\n')}\n`);
  for (const { commit, path, movedTo } of changes)
    if (movedTo !== undefined) cached(renames, commit, () => new Map()).set(path, movedTo);
  return renames;
}

/** The files that the next commit takes away, each with its new path if it is renamed. */
export function stagedRemovals(git: Git): Map<string, string | undefined> {
  const changes = rawChanges(git, ['diff-index', '--cached', '--diff-filter=DR', 'HEAD']);
  return new Map(changes.map(({ path, movedTo }) => [path, movedTo]));
}

function rawChanges(git: Git, args: string[], input = ''): { commit: string; path: string; movedTo?: string }[] {
  const ask = (similarity: string): string | undefined =>
    git.run([...args, '-z', '--raw', '--relative', similarity, '--'], { input });
  // A partial clone lacks the contents to compare, but can still pair files that did not change.
  const fields = nulSeparated(ask('-M') ?? ask('-M100%') ?? '').values();
  const changes: ReturnType<typeof rawChanges> = [];
  let commit = '';
  for (const field of fields) {
    if (!field.startsWith(':')) {
      commit = field.trim();
      continue;
    }
    const path = fields.next().value ?? '';
    const movedTo = / R\d+$/.test(field) ? fields.next().value : undefined;
    // Git pairs any two empty files.
    changes.push({ commit, path, movedTo: EMPTY_BLOB.test(field) ? undefined : movedTo });
  }
  return changes;
}

/** What each file held at a revision, in one call. Undefined where it was not there. */
export function contentsAt(git: Git, wanted: readonly { revision: string; file: string }[]): (Buffer | undefined)[] {
  if (wanted.length === 0) return [];
  const input = wanted.map(({ revision, file }) => `${revision}:./${file.replace(/[\n\r]/g, '?')}\n`).join('');
  const output = git.bytes(['cat-file', '--batch=%(objectsize)'], { input }) ?? Buffer.alloc(0);
  let offset = 0;
  return wanted.map(() => {
    const start = output.indexOf('\n', offset) + 1;
    const size = Number.parseInt(/^\d+\n/.exec(output.toString('latin1', offset, start))?.[0] ?? '', 10);
    offset = Number.isNaN(size) ? start : start + size + 1;
    return Number.isNaN(size) ? undefined : output.subarray(start, start + size);
  });
}
