import { attempt, FileFailure } from '../failure.ts';
import type { Tree } from './tree.ts';

/** `Tree.walk`, which goes on past a folder that cannot be read and says which it was. */
export function walkReadable(
  tree: Tree,
  folder: string,
  enters: (path: string, name: string) => boolean = () => true,
): { files: string[]; failures: FileFailure[] } {
  const failures: FileFailure[] = [];
  const canList = (path: string): boolean => {
    const listed = attempt(() => tree.list(path));
    if (listed instanceof FileFailure) failures.push(listed);
    return !(listed instanceof FileFailure);
  };
  const files = canList(folder) ? tree.walk(folder, (path, name) => enters(path, name) && canList(path)) : [];
  return { files, failures };
}
