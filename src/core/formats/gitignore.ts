import ignore, { type Ignore } from 'ignore';
import { cached } from '../collections.ts';
import { parentOf } from '../files/paths.ts';
import { isSimpleGlob } from './globs.ts';

/** Whether a tree's `.gitignore` files ignore a path. A folder's ends in a slash. */
export function gitignoreVerdicts(textIn: (folder: string) => string): (path: string) => boolean {
  const rules = new Map<string, Ignore | undefined>();
  const rulesIn = (folder: string): Ignore | undefined =>
    cached(rules, folder, () => {
      const lines = textIn(folder).split('\n').filter(isSimpleGlob);
      return lines.some(Boolean) ? ignore({ ignorecase: false, allowRelativePaths: true }).add(lines) : undefined;
    });
  const verdicts = new Map<string, boolean>([['/', false]]);
  // Nothing below an ignored folder can be let back in. Otherwise the nearest file that has a say decides.
  const isIgnored = (path: string): boolean =>
    cached(verdicts, path, () => {
      const parent = parentOf(path.replace(/\/$/, ''));
      if (isIgnored(`${parent}/`)) return true;
      for (let folder = parent; ; folder = parentOf(folder)) {
        const verdict = rulesIn(folder)?.test(path.slice(folder === '' ? 0 : folder.length + 1));
        if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
        if (folder === '') return false;
      }
    });
  return isIgnored;
}
