import type { SearchedTree } from './searched-tree.ts';

/** When an artifact was made: a date that it states, the date of its file, or none, for what never expires. */
export type Dating = Date | 'file' | 'undated';

export interface Trace {
  /** What `fuentes` calls it. */
  source: string;
  /** The file that shows it, within its tree. */
  path: string;
  dating: Dating;
}

/** One way to find a skill's artifact in a tree, or in one folder of it. */
export type Probe = (tree: SearchedTree, place?: string) => Trace[];

/** A skill was exercised when any probe finds something, or a run is on record. */
export interface Detector {
  probes: Probe[];
  /** Whether the absence of a recorded run counts against the skill. */
  byInvocation?: true;
  /** The skill often leaves nothing behind. */
  absenceIsWeak?: true;
}

/** A pattern, or a choice of files that needs no matcher. */
type Files = string | ((tree: SearchedTree, place?: string) => string[]);

/** The files with this ending, at any depth in a folder. */
export function filesIn(folder: string, ending: RegExp): Exclude<Files, string> {
  return (tree, place) => tree.matching(folder, place).filter((path) => ending.test(path));
}

/** The files that match, and the artifacts that `artifactsIn` sees in their text. Without it, each file is one. */
export function filesProbe(
  source: string,
  patterns: readonly Files[],
  artifactsIn?: (text: string, path: string) => Dating[],
): Probe {
  return (tree, place) =>
    [
      ...new Set(
        patterns.flatMap((files) => (typeof files === 'string' ? tree.matching(files, place) : files(tree, place))),
      ),
    ].flatMap((path) => {
      const found = artifactsIn ? tree.examine(path, (text) => artifactsIn(text, path)) : ['file' as const];
      return [...new Set(found)].map((dating) => ({ source, path, dating }));
    });
}

/** A structure: every one of `required` exists, under one of its spellings. One that ends in `/` is a folder. */
export function pathsProbe(source: string, required: readonly (readonly string[])[]): Probe {
  return (tree, place) =>
    required.every((spellings) => spellings.some((path) => tree.has(path, place)))
      ? [{ source, path: '', dating: 'undated' }]
      : [];
}

/** The same search in the tree and in each area and project below it. */
export function inEveryPlace(probe: Probe): Probe {
  return (tree) => tree.places().flatMap((place) => probe(tree, place));
}
