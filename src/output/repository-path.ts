import { isAbsolute, posix } from 'node:path';

/** Code hosts place a finding by its path from the repository's root, which need not be the project's. */
export function pathInRepository(prefix: string, file: string): string {
  return isAbsolute(file) ? file : posix.join(prefix, file);
}
