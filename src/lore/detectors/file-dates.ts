import { commitsTouching, Git, type Host, type Workspace } from '../../core/index.ts';

/** Git tests every path against every change, so many paths are asked for by their top folder. */
const MAX_PATHS_ASKED = 50;

/** When each file last changed: its last commit or, when it is uncommitted or outside git, its time on disk. */
export function changeDates(workspace: Workspace, paths: readonly string[], host: Host): Map<string, Date> {
  const git = Git.open(workspace.root, host);
  const committed = git ? commitDates(git, workspace, paths, 'last') : new Map<string, Date>();
  const onDisk = new Map(paths.map((path) => [path, diskDate(workspace, path)]));
  const touchedSince = [...committed].some(([path, date]) => +(onDisk.get(path) ?? 0) > +date);
  const modified = touchedSince ? git?.modified() : new Set<string>();
  const isCommitted = (path: string): boolean => modified?.has(realPath(workspace, path)) === false;
  return new Map([...onDisk].map(([path, date]) => [path, (isCommitted(path) && committed.get(path)) || date]));
}

/** When each file was first committed, or its time on disk until it is. Outside git, nothing shows a file's age. */
export function birthDates(workspace: Workspace, paths: readonly string[], host: Host): Map<string, Date> {
  const git = Git.open(workspace.root, host);
  if (!git) return new Map();
  const committed = commitDates(git, workspace, paths, 'first');
  return new Map(paths.map((path) => [path, committed.get(path) ?? diskDate(workspace, path)]));
}

function commitDates(
  git: Git,
  workspace: Workspace,
  paths: readonly string[],
  which: 'first' | 'last',
): Map<string, Date> {
  const real = paths.map((path) => realPath(workspace, path));
  const inRepository = real.filter((path) => !path.startsWith('../'));
  const asked =
    real.length > MAX_PATHS_ASKED ? [...new Set(inRepository.map((path) => path.replace(/\/.*/s, '')))] : inRepository;
  const dates = new Map<string, Date>();
  // Commits come newest first. A file that was deleted and added again is as old as its latest addition.
  for (const { date, files } of commitsTouching(git, asked, which === 'first' ? ['--diff-filter=A'] : []) ?? [])
    for (const { path, status } of files) if (!dates.has(path) && status !== 'D') dates.set(path, date);
  return new Map(
    paths.flatMap((path, index) => {
      const date = dates.get(real[index] ?? path);
      return date ? [[path, date] as const] : [];
    }),
  );
}

const realPath = (workspace: Workspace, path: string): string => workspace.entry(path)?.real ?? path;

const diskDate = (workspace: Workspace, path: string): Date => workspace.stat(path)?.mtime ?? new Date();
