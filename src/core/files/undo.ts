import { createHash } from 'node:crypto';
import * as v from 'valibot';
import type { Host } from '../context.ts';
import { FileFailure } from '../failure.ts';
import { parseJsonOrUndefined } from '../formats/json.ts';
import { LIMITS } from '../limits.ts';
import type { Change } from './edits.ts';
import { childOf, isWritablePath, nameOf, normalizePath, parentOf } from './paths.ts';
import { readBytes } from './read.ts';
import { Tree } from './tree.ts';
import { foldersToCreate, removeEmptyFolders, writeChanges } from './writer.ts';

const RECORD_NAME = /^\d{6}\.json$/;
const IGNORE_ALL = Buffer.from('*\n');

interface UndoRecord {
  format: 1;
  at: string;
  /** `before` holds the old bytes in base64, `after` the SHA-256 of the new ones; null is no file. */
  files: { file: string; before: string | null; after: string | null; mode?: number | undefined }[];
  createdFolders: string[];
}

export interface Undone {
  /** When the fix was made. */
  at: string;
  changes: Change[];
}

/** The undo records in one folder of a tree. The folder ignores itself in git. */
export class UndoLog {
  readonly #root: string;
  readonly #folder: string;
  readonly #host: Host;

  constructor(root: string, folder: string, host: Host) {
    this.#root = root;
    this.#folder = childOf(new Tree(root).real(parentOf(folder)), nameOf(folder));
    this.#host = host;
  }

  /** Writes the changes, after the record that undoes them. */
  write(changes: readonly Change[], now: Date): void {
    writeChanges(
      this.#root,
      changes.length === 0 ? [] : [...this.#recordChanges(changes, now), ...changes],
      this.#host,
    );
  }

  /**
   * Takes back the last write that changed something, whole or interrupted. A cloned project may bring records of its
   * own, so `mayRestore` names the files that the caller's fixes can touch. Undefined when there is nothing to undo.
   */
  undo(mayRestore: (file: string) => boolean, { dryRun = false } = {}): Undone | undefined {
    const tree = new Tree(this.#root);
    const pending = this.#recordFiles(tree);
    const spent: string[] = [];
    const folders: string[] = [];
    let undone: Undone | undefined;
    for (let file = pending.pop(); file; file = undone ? undefined : pending.pop()) {
      const record = readRecord(tree, file, mayRestore);
      const changes = record.files.toReversed().flatMap((entry) => reversal(tree, entry));
      if (changes.length > 0) undone = { at: record.at, changes };
      spent.push(file);
      folders.push(...record.createdFolders);
    }
    if (dryRun) return undone;
    if (pending.length === 0 && tree.kind(this.#ignoreFile) === 'file') spent.push(this.#ignoreFile);
    const removals = spent.map((file) => ({ file, before: bytesIn(tree, file), after: undefined }));
    writeChanges(this.#root, [...(undone?.changes ?? []), ...removals], this.#host);
    removeEmptyFolders(this.#root, [...folders, parentOf(this.#folder), this.#folder].filter(Boolean).sort());
    return undone;
  }

  get #ignoreFile(): string {
    return `${this.#folder}/.gitignore`;
  }

  #recordFiles(tree: Tree): string[] {
    return tree.list(this.#folder).flatMap(({ name }) => (RECORD_NAME.test(name) ? [`${this.#folder}/${name}`] : []));
  }

  #recordChanges(changes: readonly Change[], now: Date): Change[] {
    const tree = new Tree(this.#root);
    const number = Number(this.#recordFiles(tree).at(-1)?.slice(-11, -5) ?? 0) + 1;
    const file = `${this.#folder}/${String(number).padStart(6, '0')}.json`;
    const record: UndoRecord = {
      format: 1,
      at: now.toISOString(),
      files: changes.map((change) => ({
        file: change.file,
        before: change.before?.toString('base64') ?? null,
        after: digest(change.after),
        mode: change.mode,
      })),
      createdFolders: foldersToCreate(this.#root, changes),
    };
    const bytes = Buffer.from(`${JSON.stringify(record, null, 1)}\n`);
    // A record that could not be read back would make the fix final.
    if (bytes.length > LIMITS.fileBytes) throw new FileFailure('file-too-large', file, `${LIMITS.fileBytes >> 20} MiB`);
    const ignore = tree.entry(this.#ignoreFile)
      ? []
      : [{ file: this.#ignoreFile, before: undefined, after: IGNORE_ALL }];
    return [...ignore, { file, before: undefined, after: bytes, mode: 0o600 }];
  }
}

function readRecord(tree: Tree, file: string, mayRestore: (file: string) => boolean): UndoRecord {
  const schema = v.object({
    format: v.literal(1),
    at: v.string(),
    files: v.array(
      v.object({
        file: v.string(),
        before: v.nullable(v.string()),
        after: v.nullable(v.string()),
        mode: v.optional(v.number()),
      }),
    ),
    createdFolders: v.array(v.string()),
  });
  const parsed = v.safeParse(schema, parseJsonOrUndefined(String(bytesIn(tree, file))));
  if (!parsed.success) throw new FileFailure('undo-record-invalid', file, 'format 1');
  const paths = [...parsed.output.files.map((entry) => entry.file), ...parsed.output.createdFolders];
  const refused = paths.find((path) => path !== normalizePath(path) || !isWritablePath(path) || !mayRestore(path));
  if (refused !== undefined) throw new FileFailure('undo-record-invalid', file, refused);
  return parsed.output;
}

function reversal(tree: Tree, { file, before, after, mode }: UndoRecord['files'][number]): Change[] {
  const old = before === null ? undefined : Buffer.from(before, 'base64');
  const current = bytesIn(tree, file);
  if (digest(current) === digest(old)) return [];
  if (digest(current) !== after) throw new FileFailure('undo-conflict', file);
  return [{ file, before: current, after: old, mode }];
}

function bytesIn(tree: Tree, file: string): Buffer | undefined {
  if (tree.kind(file) === 'outside') throw new FileFailure('outside-project', file);
  // Records hold real paths, so a link on the way was put there since, or to lead a restore elsewhere.
  for (let path = file; path !== ''; path = parentOf(path))
    if (tree.entry(path)?.isLink) throw new FileFailure('file-is-link', path);
  return readBytes(tree.absolute(file), file);
}

function digest(bytes: Buffer | undefined): string | null {
  return bytes ? createHash('sha256').update(bytes).digest('hex') : null;
}
