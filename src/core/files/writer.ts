import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Host } from '../context.ts';
import { attempt, FileFailure, systemCode } from '../failure.ts';
import type { Change } from './edits.ts';
import { clearAbandonedWrites, lockTree, temporaryName } from './lock.ts';
import { childOf, isWritablePath, parentOf, relativePath } from './paths.ts';
import { readBytes } from './read.ts';

interface Step extends Change {
  temporary: string;
}

/**
 * The one way to the disk. Every new file is staged beside its target before the first is renamed into place, in
 * order. A failure puts back what was done; a kill leaves each file whole, old or new. Call it even with no changes:
 * it clears up after an earlier kill. `root` has its links resolved, as `Workspace.root` does.
 */
export function writeChanges(root: string, changes: readonly Change[], host: Host): void {
  if (changes.length === 0) return writing('', () => clearAbandonedWrites(root, host));
  const steps = changes.map((change, index) => ({
    ...change,
    temporary: childOf(parentOf(change.file), temporaryName(host, index)),
  }));
  const temporaryFiles = steps.map((step) => step.temporary);
  const release = writing('', () => lockTree(root, host, temporaryFiles));
  const done: Step[] = [];
  let newFolders: string[] = [];
  try {
    for (const step of steps) writing(step.file, () => assertWritable(root, step));
    newFolders = foldersToCreate(root, changes);
    for (const folder of newFolders) writing(folder, () => mkdirSync(join(root, folder)));
    for (const step of steps) writing(step.file, () => stage(root, step));
    for (const step of steps) {
      assertUnchanged(root, step);
      writing(step.file, () => swap(root, step));
      done.push(step);
    }
  } catch (error) {
    rollBack(root, steps, done);
    removeEmptyFolders(root, newFolders);
    throw error;
  } finally {
    attempt(() => writing('', release));
  }
}

/** The folders that writing would create, parents first. */
export function foldersToCreate(root: string, changes: readonly Change[]): string[] {
  const folders = new Set<string>();
  for (const { file, before } of changes) {
    if (before) continue;
    for (let folder = parentOf(file); !existsSync(join(root, folder)); folder = parentOf(folder)) folders.add(folder);
  }
  return [...folders].sort();
}

/** `folders` lists parents first. One that holds anything stays. */
export function removeEmptyFolders(root: string, folders: readonly string[]): void {
  for (const folder of folders.toReversed())
    attempt(() =>
      writing(folder, () => {
        assertInside(root, folder);
        rmdirSync(join(root, folder));
      }),
    );
}

function assertWritable(root: string, change: Change): void {
  assertInside(root, change.file);
  assertUnchanged(root, change);
  if (change.before && (statSync(join(root, change.file)).mode & 0o200) === 0)
    throw new FileFailure('file-read-only', change.file);
}

function assertInside(root: string, path: string): void {
  if (!isWritablePath(path)) throw new FileFailure('outside-project', path);
  let existing = path;
  while (!existsSync(join(root, existing))) existing = parentOf(existing);
  if (!isWritablePath(relativePath(root, realpathSync.native(join(root, existing)))))
    throw new FileFailure('outside-project', path);
}

function assertUnchanged(root: string, { file, before }: Change): void {
  const current = readBytes(join(root, file), file);
  if (current && before ? !current.equals(before) : current !== before) throw new FileFailure('file-changed', file);
}

function stage(root: string, { file, after, mode, temporary }: Step): void {
  if (!after) return;
  const staged = join(root, temporary);
  const old = statSync(join(root, file), { throwIfNoEntry: false });
  const keptMode = old?.mode ?? mode;
  writeFileSync(staged, after, { flag: 'wx', mode: keptMode });
  // The umask has narrowed the mode, and root would otherwise take the file from its owner.
  if (keptMode !== undefined) chmodSync(staged, keptMode & 0o777);
  if (old && old.uid !== 0 && statSync(staged).uid === 0) chownSync(staged, old.uid, old.gid);
}

function swap(root: string, { file, after, temporary }: Step): void {
  if (after) renameSync(join(root, temporary), join(root, file));
  else rmSync(join(root, file));
}

function rollBack(root: string, steps: readonly Step[], done: readonly Step[]): void {
  for (const { temporary } of steps)
    attempt(() => writing(temporary, () => rmSync(join(root, temporary), { force: true })));
  // It stops at the first failure, so that backups and the undo record, which come first, outlive what they cover.
  attempt(() => {
    for (const step of done.toReversed()) {
      const reverse = { ...step, before: step.after, after: step.before };
      assertUnchanged(root, reverse);
      writing(step.file, () => {
        try {
          stage(root, reverse);
          swap(root, reverse);
        } finally {
          rmSync(join(root, step.temporary), { force: true });
        }
      });
    }
  });
}

function writing<Value>(file: string, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    throw error instanceof FileFailure ? error : new FileFailure('write-failed', file, systemCode(error));
  }
}
