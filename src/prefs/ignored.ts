import { basename, dirname, join } from 'node:path';
import { attempt, Git, gitignoreMatcher, gitRootOf, type Host, readText, relativePath } from '../core/index.ts';

/** Whether git ignores the file at a real path, or would once it is installed and there is a repository. */
export function isIgnoredPath(path: string, host: Host): boolean {
  const answer = Git.open(dirname(path), host)?.ignored([basename(path)]);
  if (answer) return answer.size > 0;
  const top = gitRootOf(dirname(path));
  for (let folder = dirname(path); ; folder = dirname(folder)) {
    const rules = attempt(() => readText(join(folder, '.gitignore')));
    if (typeof rules === 'string' && gitignoreMatcher(rules)(relativePath(folder, path))) return true;
    if (folder === top || folder === dirname(folder)) return false;
  }
}
