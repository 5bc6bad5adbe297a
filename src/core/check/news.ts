import { groupBy } from '../collections.ts';
import type { Workspace } from '../files/workspace.ts';
import type { Found } from './rule.ts';

interface Findings {
  hits: readonly Found[];
  workspace: Workspace;
}

/**
 * The hits that were not there before. Each old one accounts for one new one: the same words in the same file if it
 * can, and else the same subject anywhere, since lines move and files are renamed.
 */
export function newsAmong(now: Findings, before: Findings): Found[] {
  const lineIn = ({ workspace }: Findings): ((hit: Found) => string) => {
    const lines = new Map<string, string[]>();
    return ({ file, line }) => {
      if (line === undefined) return '';
      if (!lines.has(file)) lines.set(file, workspace.readOrEmpty(file).split('\n'));
      return lines.get(file)?.[line - 1]?.trim() ?? '';
    };
  };
  const [lineNow, lineBefore] = [lineIn(now), lineIn(before)];
  const likenesses: ((hit: Found, lineOf: typeof lineNow) => string)[] = [
    (hit, lineOf) => `${hit.file}\0${lineOf(hit)}`,
    (hit, lineOf) => lineOf(hit) || hit.file,
    (hit) => hit.file,
    (hit) => (hit.subject === undefined ? hit.file : ''),
  ];
  let [fresh, old] = [[...now.hits], [...before.hits]];
  for (const likeness of likenesses) {
    const keyOf = (hit: Found, lineOf: typeof lineNow): string =>
      `${hit.code}\0${hit.subject}\0${likeness(hit, lineOf)}`;
    const unmatched = groupBy(old, (hit) => keyOf(hit, lineBefore));
    fresh = fresh.filter((hit) => !unmatched.get(keyOf(hit, lineNow))?.pop());
    old = [...unmatched.values()].flat();
  }
  return fresh;
}
