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

const RENAME_HOPS = 4;

/** The commits that touched these files or folders, newest first, in one call. `options` go to `git log`. */
export function commitsTouching(
  git: Git,
  paths: readonly string[],
  options: readonly string[] = [],
): Commit[] | undefined {
  const askable = paths.filter((path) => !/[\n\r]/.test(path)).map((path) => path || '.');
  if (askable.length === 0) return [];
  const format = ['-z', '--format=%x01%H %ct', '--name-status', '--no-renames', '--relative'];
  const output = git.run(['log', ...format, ...options, '--stdin'], { input: `HEAD\n--\n${askable.join('\n')}\n` });
  if (output === undefined) return undefined;
  const commits: Commit[] = [];
  const fields = nulSeparated(output).values();
  for (const field of fields) {
    if (field.startsWith('\x01')) {
      const [hash = '', seconds] = field.slice(1).split(' ');
      commits.push({ hash, date: new Date(Number(seconds) * 1000), files: [] });
    } else commits.at(-1)?.files.push({ status: field.trim(), path: fields.next().value ?? '' });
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
  if (removals.size === 0) return removals;

  // Limited to a path, git cannot see where it went: the removing commits are compared whole.
  const input = `${[...new Set([...removals.values()].map(({ commit }) => commit))].join('\n')}\n`;
  const args = ['diff-tree', '--stdin', '-r', '-z', '-M', '--name-status', '--diff-filter=R', '--relative'];
  const fields = nulSeparated(git.run(args, { input }) ?? '').values();
  let commit = '';
  for (const field of fields) {
    if (!field.startsWith('R')) {
      commit = field.trim();
      continue;
    }
    const removal = removals.get(fields.next().value ?? '');
    const target = fields.next().value;
    if (removal?.commit === commit) removal.movedTo = target;
  }
  return removals;
}
