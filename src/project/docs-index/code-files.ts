import { createHash } from 'node:crypto';
import { readlinkSync } from 'node:fs';
import {
  attempt,
  FileFailure,
  type Git,
  nulSeparated,
  readBytes,
  walkReadable,
  type Workspace,
} from '../../core/index.ts';

export interface CodeFile {
  path: string;
  /** Git's id for the contents, where they are those of the last commit. Such a file need not be read. */
  id?: string | undefined;
  isUntracked: boolean;
}

/** A file's id as it is, and as git stores it where it converts line ends. */
export interface ContentIds {
  exact: string;
  withLf: string;
}

/** The working tree's files. Git lists all that it does not ignore; outside git, those at or below `bases` are listed. */
export function codeFilesIn(
  workspace: Workspace,
  git: Git | undefined,
  bases: readonly string[],
): CodeFile[] | undefined {
  if (!git) {
    const filesAt = (base: string): string[] =>
      workspace.kind(base) === 'folder' ? walkReadable(workspace, base).files : [base];
    return onDisk(workspace, new Set(bases.flatMap(filesAt)), false);
  }
  const tree = git.run(['ls-tree', '-r', '-z', 'HEAD']);
  // Before the first commit, every file is untracked.
  const others = git.run([
    'ls-files',
    '-z',
    '--others',
    '--exclude-standard',
    ...(tree === undefined ? ['--cached'] : []),
  ]);
  const modified = tree === undefined ? new Set<string>() : git.modified();
  if (others === undefined || !modified) return undefined;
  const committed = nulSeparated(tree ?? '').map((row): CodeFile => {
    const tab = row.indexOf('\t');
    return { path: row.slice(tab + 1), id: row.slice(0, tab).split(' ')[2], isUntracked: false };
  });
  return [
    ...committed.filter(({ path }) => !modified.has(path)),
    ...onDisk(workspace, modified, false),
    ...onDisk(
      workspace,
      nulSeparated(others).filter((path) => !modified.has(path)),
      true,
    ),
  ];
}

function onDisk(workspace: Workspace, paths: Iterable<string>, isUntracked: boolean): CodeFile[] {
  const isThere = (path: string): boolean => {
    const entry = attempt(() => workspace.entry(path));
    return entry instanceof FileFailure || entry?.kind === 'file' || entry?.isLink === true;
  };
  return [...paths].filter(isThere).map((path) => ({ path, isUntracked }));
}

/** The ids that git will give the file once it is committed. Undefined when it cannot be read. */
export function contentIdsOf(workspace: Workspace, path: string, algorithm: string): ContentIds | undefined {
  const absolute = workspace.absolute(path);
  const bytes = attempt(() =>
    workspace.entry(path)?.isLink ? readlinkSync(absolute, 'buffer') : readBytes(absolute, path),
  );
  if (!bytes || bytes instanceof FileFailure) return undefined;
  const idOf = (content: Buffer): string =>
    createHash(algorithm).update(`blob ${content.length}\0`).update(content).digest('hex');
  const exact = idOf(bytes);
  const hasCrlf = bytes.includes('\r\n') && !bytes.includes(0);
  return {
    exact,
    withLf: hasCrlf ? idOf(Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1')) : exact,
  };
}
