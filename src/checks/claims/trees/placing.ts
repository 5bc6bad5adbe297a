import { cached, childOf, parentOf } from '../../../core/index.ts';
import type { Document } from '../../../project/documents/index.ts';
import type { ProjectFiles } from '../../../project/files/index.ts';
import type { Claims } from '../model.ts';
import { hasBlank, isIllustrative } from '../text/names.ts';
import { namesFile } from '../text/references.ts';
import { drawingsIn, type Entry } from './drawing.ts';

/** An entry joined to its parents, all of which exist. */
export interface Placed extends Entry {
  target: string;
  exists: boolean;
}

const FEWEST_ENTRIES = 3;
const TRUSTED_SHARE = 0.6;
const MOST_NAMESAKES = 20;

const known = new WeakMap<Claims, Placed[][]>();

/** The drawn trees that are of this project: most of their entries exist, below one folder. */
export function placedTrees(claims: Claims): Placed[][] {
  const { documents, project } = claims;
  return cached(known, claims, () =>
    documents
      .filter((document) => !isIllustrative(document))
      .flatMap((document) => drawingsIn(document).map((top) => bestPlacing(project, document, top)))
      .filter((tree) => tree.length >= FEWEST_ENTRIES && existing(tree) >= TRUSTED_SHARE * tree.length),
  );
}

function existing(tree: readonly Placed[]): number {
  return tree.filter(({ exists }) => exists).length;
}

function bestPlacing(project: ProjectFiles, { bases }: Document, top: readonly Entry[]): Placed[] {
  const place = (entries: readonly Entry[], folder: string): Placed[] =>
    entries.flatMap((entry): Placed[] => {
      const { path, children } = entry;
      // A caption only groups its entries.
      if (path === undefined) return place(children, folder).filter(({ exists }) => exists);
      if (!isPlainName(entry, path)) return [];
      // Some drawings write each path in full, or name a folder in a caption.
      const isInFull = path.startsWith(`${folder}/`) || entry.isCaptioned;
      const target =
        isInFull && project.exists(parentOf(path)) && !project.exists(childOf(folder, path))
          ? path
          : childOf(folder, path);
      const kind = project.kind(target);
      const exists = kind !== undefined || (!/[./]/.test(entry.text) && project.hasStem(target));
      return [{ ...entry, target, exists }, ...(kind === 'folder' ? place(children, target) : [])];
    });

  // A lone top entry may be the project's own name, or the place of somebody's clone.
  const roots = top.filter(({ children }) => children.length > 0);
  const below = roots.length === 1 && roots[0] === top[0] ? (roots[0]?.children ?? []) : [];
  const placings = [
    ...[...bases, ...holdersOf(project, top)].map((base) => place(top, base)),
    ...bases.map((base) => place(below, base)),
  ];
  return placings.reduce((best, placing) => (existing(placing) > existing(best) ? placing : best), []);
}

/** The other folders in which the tree's first name is found. */
function holdersOf(project: ProjectFiles, [first]: readonly Entry[]): string[] {
  if (!first?.path || !isPlainName(first, first.path) || project.exists(first.path)) return [];
  const { path } = first;
  const namesakes = project.index().endingWith(path);
  return namesakes.length > MOST_NAMESAKES
    ? []
    : namesakes.map((found) => parentOf(`${found.slice(0, -path.length)}_`));
}

/** Neither a pattern, a blank to fill in, nor a word of a wrapped note. */
function isPlainName({ text, children }: Entry, path: string): boolean {
  const looksLikePath = text.endsWith('/') || namesFile(text) || /^\.\w|file$/.test(text) || children.length > 0;
  return looksLikePath && /^[\p{L}\p{M}\w.@+/-]+$/u.test(path) && !hasBlank(path) && !/(?:^|\/)\.*(?:\/|$)/.test(path);
}
