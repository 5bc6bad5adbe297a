import { fixedPartOf, lazy, pathMatcher } from '../../core/index.ts';
import type { PathIndex } from './path-index.ts';

export function hasWildcard(path: string): boolean {
  return /[*?]|\{[^{}]*,/.test(path);
}

/** A file that the glob matches, from the root or, with `anywhere`, from any folder. */
export function firstMatch(index: PathIndex, glob: string, { anywhere = false } = {}): string | undefined {
  const fixed = fixedPartOf(glob);
  const rest = glob.slice(fixed === '' ? 0 : fixed.length + 1);
  const matches = matcherOf(anywhere && fixed === '' ? `**/${rest}` : rest);
  const search = (path: string, start: number): string | undefined => {
    if (!index.isFolder(path)) return matches(path.slice(start)) ? path : undefined;
    for (const child of index.childrenOf(path)) {
      const found = search(child, start);
      if (found !== undefined) return found;
    }
    return undefined;
  };
  for (const folder of anywhere && fixed !== '' ? index.endingWith(fixed) : [fixed]) {
    const found = index.isFolder(folder) ? search(folder, folder === '' ? 0 : folder.length + 1) : undefined;
    if (found !== undefined) return found;
  }
  return undefined;
}

function matcherOf(glob: string): (path: string) => boolean {
  // Nearly every glob is `*`, `**` or `*.ext`, and those need no library.
  const [, deep, ending] = /^(\*\*\/)?\*+([\w.-]*)$/.exec(glob) ?? [];
  if (ending !== undefined)
    return (path) => path.endsWith(ending) && (deep !== undefined || ending === '' || !path.includes('/'));
  const words = glob.replace(/\{.*\}|\[.*\]/g, '*').split(/[*?/]/);
  const matches = lazy(() => pathMatcher([glob]));
  return (path) => words.every((word) => path.includes(word)) && matches()(path);
}
