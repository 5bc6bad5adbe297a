import { join, parse } from 'node:path';
import { type Context, patchOf, relativePath, save } from '../../core/index.ts';
import type { Places } from '../../project/preferences/index.ts';

/** Saves what has been edited in every tree. A dry run gives the diff instead, with paths from the file system's root. */
export function conclude(context: Context, places: Places, command: string, dryRun = false): string {
  const trees = places.workspaces.map((tree) => ({ root: tree.root, changes: tree.changes() }));
  if (dryRun) {
    const patches = trees.flatMap(({ root, changes }) =>
      changes.map((change) => patchOf([{ ...change, file: relativePath(parse(root).root, join(root, change.file)) }])),
    );
    // Short changes come first, so that a cut report keeps them.
    return patches.sort((a, b) => a.length - b.length).join('');
  }
  // What replaces a file may be in another tree, and has to be there before that file goes.
  const writes = trees.map(({ root, changes }) => ({ root, changes: changes.filter(({ after }) => after) }));
  const deletions = trees.map(({ root, changes }) => ({ root, changes: changes.filter(({ after }) => !after) }));
  save(context, command, [...writes, ...deletions]);
  return '';
}
