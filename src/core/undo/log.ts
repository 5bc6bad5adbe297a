import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../context.ts';
import { digest } from '../digest.ts';
import { FileFailure } from '../failure.ts';
import type { Change } from '../files/edits.ts';
import { childOf, leavesRoot, nameOf, parentOf, relativePath } from '../files/paths.ts';
import { readBytes } from '../files/read.ts';
import { nearestExisting, Tree } from '../files/tree.ts';

export type UndoContext = Pick<Context, 'workspace' | 'configDir' | 'host' | 'now'>;

export const UNDO_FOLDER = '.specture/.undo';
/** Where records of format 1 are, and whose. */
export const FORMER_UNDO_FOLDERS: Record<string, string> = {
  '.gsd/.doctor-undo': 'forge-doctor',
  '.specture/.refs-undo': 'check-refs',
  '.specture/.index-undo': 'docs-index',
};

const PERSONAL_FOLDER = 'specture/undo';
const RECORD_NAME = /^\d{6}\.json$/;

/** One folder of numbered records, which ignores itself in git. */
export class Shelf {
  readonly tree: Tree;
  readonly folder: string;
  /** It is in the user's own folder, where no clone can put a record. */
  readonly isPersonal: boolean;

  constructor(root: string, folder: string, isPersonal = false) {
    this.tree = new Tree(root, { followLinks: isPersonal });
    this.folder = childOf(this.tree.real(parentOf(folder)), nameOf(folder));
    this.isPersonal = isPersonal;
  }

  /** The oldest first. */
  records(): string[] {
    return this.#names().flatMap((name) => (RECORD_NAME.test(name) ? [`${this.folder}/${name}`] : []));
  }

  /** What was set aside keeps its number too. */
  lastNumber(): number {
    return this.#names().reduce((last, name) => Math.max(last, Number.parseInt(name, 10) || 0), 0);
  }

  adding(number: number, bytes: Buffer): Change[] {
    const ignoreFile = `${this.folder}/.gitignore`;
    const file = `${this.folder}/${String(number).padStart(6, '0')}.json`;
    return [
      ...(this.tree.entry(ignoreFile) ? [] : [{ file: ignoreFile, before: undefined, after: Buffer.from('*\n') }]),
      { file, before: undefined, after: bytes, mode: 0o600 },
    ];
  }

  /** With the last record goes the ignore file. */
  removing(...records: string[]): Change[] {
    const others = this.#names().filter((name) => !records.map(nameOf).includes(name));
    const files = String(others) === '.gitignore' ? [...records, `${this.folder}/.gitignore`] : records;
    return files.map((file) => ({ file, before: bytesIn(this.tree, file), after: undefined }));
  }

  #names(): string[] {
    return this.tree.list(this.folder).flatMap(({ name }) => (name.endsWith('.tmp') ? [] : [name]));
  }
}

/** For writes that leave the project: its shelf in the user's own folder. */
export function personalShelf({ workspace, configDir }: UndoContext): Shelf {
  const base = nearestExisting(configDir);
  const folder = join(configDir, PERSONAL_FOLDER, digest(workspace.root).slice(0, 16));
  return new Shelf(base, relativePath(base, folder), true);
}

/** The project's log. Its records are numbered across both shelves. */
export function shelvesOf(context: UndoContext): [project: Shelf, ...personal: Shelf[]] {
  const project = new Shelf(context.workspace.root, UNDO_FOLDER);
  return existsSync(join(context.configDir, PERSONAL_FOLDER)) ? [project, personalShelf(context)] : [project];
}

export function bytesIn(tree: Tree, file: string): Buffer | undefined {
  if (leavesRoot(file) || tree.kind(file) === 'outside') throw new FileFailure('outside-project', file);
  // Records hold real paths, so a link on the way was put there since, or to lead a restore elsewhere.
  for (let path = file; path !== ''; path = parentOf(path))
    if (tree.entry(path)?.isLink) throw new FileFailure('file-is-link', path);
  return readBytes(tree.absolute(file), file);
}
