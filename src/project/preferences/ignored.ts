import { dirname, parse } from 'node:path';
import { Checkout, gitRootOf, type Host, relativePath } from '../../core/index.ts';

/** Whether git ignores the file at a real path, or would once it is installed and there is a repository. */
export function isIgnoredPath(path: string, host: Host): boolean {
  const root = gitRootOf(dirname(path)) ?? parse(path).root;
  return Checkout.open(root, host).ignored([relativePath(root, path)]).size > 0;
}
