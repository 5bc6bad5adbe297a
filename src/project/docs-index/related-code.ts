import {
  cached,
  globBase,
  isSimpleGlob,
  isWithin,
  leavesRoot,
  normalizePath,
  parentOf,
  pathMatcher,
} from '../../core/index.ts';
import { type Entry, isCurrent } from './docs-index.ts';
import { META_FOLDER, SPECTURE_FOLDER } from './files.ts';

/** Patterns that lead out of the project, or are too intricate, cannot be measured. Only a current doc follows its code. */
export function patternsOf({ fields }: Entry): string[] {
  return isCurrent(fields)
    ? fields.related_code.filter((pattern) => isSimpleGlob(pattern) && !leavesRoot(normalizePath(pattern)))
    : [];
}

/** Picks for each entry the items that are its code, in one pass over them. Its doc and Specture's files never are. */
export function codeAmong<Item extends { path: string }>(
  items: Iterable<Item>,
  entries: readonly Entry[],
): (entry: Entry) => Item[] {
  const below = new Map(entries.flatMap(patternsOf).map((pattern): [string, Item[]] => [globBase(pattern), []]));
  for (const item of items) {
    if (isWithin(SPECTURE_FOLDER, item.path) || isWithin(META_FOLDER, item.path)) continue;
    for (let base = item.path; ; base = parentOf(base)) {
      below.get(base)?.push(item);
      if (base === '') break;
    }
  }
  const matched = new Map<string, Item[]>();
  const matching = (pattern: string): Item[] => {
    const matches = pathMatcher([pattern]);
    return (below.get(globBase(pattern)) ?? []).filter(({ path }) => matches(path));
  };
  return (entry) =>
    [...new Set(patternsOf(entry).flatMap((pattern) => cached(matched, pattern, () => matching(pattern))))].filter(
      ({ path }) => path !== entry.path,
    );
}
