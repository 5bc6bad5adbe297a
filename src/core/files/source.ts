import { type Dirent, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { cached } from '../collections.ts';
import { FileFailure, systemCode } from '../failure.ts';
import { childOf, leavesRoot, relativePath } from './paths.ts';
import { readBytes } from './read.ts';

/** `outside` leads out of the tree. `other` is a FIFO, a device, or a link to nothing. */
export type Kind = 'file' | 'folder' | 'outside' | 'other';

export interface Entry {
  name: string;
  kind: Kind;
  isLink: boolean;
  /** Its path with every link resolved. */
  real: string;
}

export type Listing = ReadonlyMap<string, Entry>;

/** Where a tree's names and bytes come from. Each is read once. Paths have their links resolved. */
export interface Source {
  /** Absolute, with links resolved. */
  readonly root: string;
  /** Throws a FileFailure when the folder cannot be read. */
  list: (folder: string) => Listing;
  bytes: (file: string) => Buffer | undefined;
  /** As `bytes`, for a search through more files than are worth keeping. One larger than `limit` may be refused. */
  skim: (file: string, limit: number) => Buffer | undefined;
  /** Whether an edit of this path would reach the file that was read. */
  isOnDisk: (path: string) => boolean;
}

export class DiskSource implements Source {
  readonly root: string;
  readonly #followLinks: boolean;
  readonly #listings = new Map<string, Listing>();
  readonly #contents = new Map<string, Buffer | undefined>();

  /** `followLinks` is for reading the user's own folders, where links to elsewhere are usual. */
  constructor(root: string, { followLinks = false } = {}) {
    try {
      this.root = realpathSync.native(root);
    } catch (error) {
      const code = systemCode(error);
      throw new FileFailure(code === 'ENOENT' ? 'file-not-found' : 'file-unreadable', root, code);
    }
    this.#followLinks = followLinks;
  }

  list(folder: string): Listing {
    return cached(this.#listings, folder, () => {
      try {
        const dirents = readdirSync(resolve(this.root, folder), { withFileTypes: true });
        return new Map(dirents.map((dirent) => [dirent.name, this.#toEntry(folder, dirent)]));
      } catch (error) {
        throw new FileFailure('file-unreadable', folder, systemCode(error));
      }
    });
  }

  bytes(file: string): Buffer | undefined {
    return cached(this.#contents, file, () => readBytes(resolve(this.root, file), file));
  }

  skim(file: string, limit: number): Buffer | undefined {
    return this.#contents.get(file) ?? readBytes(`${this.root}/${file}`, file, limit);
  }

  isOnDisk(): boolean {
    return true;
  }

  #toEntry(folder: string, dirent: Dirent): Entry {
    const { name } = dirent;
    const path = childOf(folder, name);
    if (!dirent.isSymbolicLink()) return { name, kind: kindOf(dirent), isLink: false, real: path };
    try {
      const target = realpathSync.native(resolve(this.root, path));
      const real = relativePath(this.root, target);
      const kind = leavesRoot(real) && !this.#followLinks ? 'outside' : kindOf(statSync(target));
      return { name, kind, isLink: true, real };
    } catch {
      return { name, kind: 'other', isLink: true, real: path };
    }
  }
}

function kindOf(item: Dirent | Stats): Kind {
  return item.isFile() ? 'file' : item.isDirectory() ? 'folder' : 'other';
}
