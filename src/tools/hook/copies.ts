import { existsSync, lstatSync, readdirSync, readlinkSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, FileFailure, readBytes, type StoredFile } from '../../core/index.ts';
import { stampOf, writePrivately } from './step/index.ts';

/** A file as it was last seen: in git, or as a copy named by its stamp. Null is no file. */
export type Seen = { mode: string; hash: string; isCopy?: true } | null;

export const PLAIN = '100644';
const LINK = '120000';
export const LARGEST_BYTES = 1 << 20;
const MOST_PER_STEP = 500;

/** The contents that git does not hold, kept until the next change so that it can be compared with them. */
export class Copies {
  readonly #folder: string;
  readonly #root: string;
  #made = 0;

  constructor(state: string, root: string) {
    this.#folder = join(state, 'copies');
    this.#root = root;
  }

  isUnchanged(path: string, seen: Seen): boolean {
    return stampOf(this.#root, path) === (seen?.hash ?? '');
  }

  see(path: string): Seen {
    const stamp = stampOf(this.#root, path);
    if (stamp === '') return null;
    const mode = lstatSync(join(this.#root, path)).isSymbolicLink() ? LINK : PLAIN;
    const copy = join(this.#folder, stamp);
    const bytes = this.#made < MOST_PER_STEP && !existsSync(copy) ? this.#present(path, mode) : undefined;
    if (bytes) writePrivately(copy, bytes);
    if (bytes) this.#made++;
    return { mode, hash: stamp, isCopy: true };
  }

  /** It outlives `keepOnly`. A file of which there is no copy is taken to have held what it does now. */
  recall(path: string, seen: Seen): StoredFile | undefined {
    if (!seen) return undefined;
    const { mode, hash, isCopy } = seen;
    if (!isCopy) return { path, mode, hash };
    const copy = readBytes(join(this.#folder, hash), path);
    return { path, mode, hash, bytes: () => copy ?? this.#present(path, '') ?? Buffer.alloc(0) };
  }

  keepOnly(seen: readonly Seen[]): void {
    const wanted = new Set(seen.map((one) => one?.hash));
    for (const name of existsSync(this.#folder) ? readdirSync(this.#folder) : [])
      if (!wanted.has(name)) rmSync(join(this.#folder, name), { force: true });
  }

  #present(path: string, mode: string): Buffer | undefined {
    const file = join(this.#root, path);
    const bytes = mode === LINK ? readlinkSync(file, 'buffer') : attempt(() => readBytes(file, path, LARGEST_BYTES));
    return bytes instanceof FileFailure ? undefined : bytes;
  }
}
