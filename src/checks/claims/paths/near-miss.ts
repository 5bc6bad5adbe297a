import { distance } from 'fastest-levenshtein';
import { attempt, childOf, nameOf, parentOf } from '../../../core/index.ts';
import type { ProjectFiles } from '../../../project/files/index.ts';
import type { Missing, Reading } from '../locate.ts';
import { extensionOf } from '../text/references.ts';

/** Among more than these, something is always close. */
const MOST_NAMESAKES = 50;
const MOST_SIBLINGS = 500;

/** A reading that exists in another letter case, with its real spelling. */
export function otherCase(project: ProjectFiles, { readings }: Missing): Reading | undefined {
  for (const { base, target } of readings) {
    const spelled = attempt(() => project.workspace.find(target));
    if (typeof spelled === 'string' && project.exists(spelled)) return { base, target: spelled };
  }
  return undefined;
}

/** An existing path that differs by one folder, by its extension, or by a slip of the hand. */
export function nearMiss(project: ProjectFiles, { path, readings }: Missing): string | undefined {
  const namesakes = project.index().named(nameOf(path));
  const candidates = namesakes.length > MOST_NAMESAKES ? [] : namesakes;
  for (const { base, target } of readings) {
    const below = childOf(base, '');
    const close = candidates.filter(
      (other) =>
        other.startsWith(below) && differsByOneFolder(path, other.slice(below.length)) && project.exists(other),
    );
    const found = (path.includes('/') && close.length === 1 ? close[0] : undefined) ?? similarSibling(project, target);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** The one file that has this name, wherever it is. It is a hint, and no evidence. */
export function onlyNamesake(project: ProjectFiles, path: string): string | undefined {
  const [only, other] = project.index().named(nameOf(path));
  return only !== undefined && other === undefined && project.exists(only) ? only : undefined;
}

function differsByOneFolder(a: string, b: string): boolean {
  const [left, right] = [a.split('/'), b.split('/')];
  let [head, tail] = [0, 0];
  const shortest = Math.min(left.length, right.length);
  while (head < shortest && left[head] === right[head]) head++;
  while (head + tail < shortest && left.at(-1 - tail) === right.at(-1 - tail)) tail++;
  return head + tail >= 2 && Math.max(left.length, right.length) - head - tail === 1;
}

function similarSibling(project: ProjectFiles, target: string): string | undefined {
  const siblings = project.index().childrenOf(parentOf(target));
  if (siblings.length > MOST_SIBLINGS) return undefined;
  const stem = stemOf(target);
  const extension = extensionOf(target);
  const retyped = siblings.find(
    (other) => other !== target && stemOf(other) === stem && isKindred(extension, extensionOf(other)),
  );
  if (retyped !== undefined) return retyped;
  // Names that differ in a number are a series, not a slip.
  const name = nameOf(stem);
  const slips = name.length < 6 ? 0 : name.length < 12 ? 1 : 2;
  return siblings.find(
    (other) =>
      other !== target &&
      Math.abs(other.length - target.length) <= slips &&
      extensionOf(other) === extension &&
      digitsOf(other) === digitsOf(target) &&
      distance(name, nameOf(stemOf(other))) <= slips,
  );
}

const KINDRED = [/^[cm]?[jt]sx?$/, /^(?:ya?ml|json[c5]?|toml)$/, /^(?:md[cx]?|rst|txt)$/, /^(?:s?css|sass)$/];

function isKindred(a: string, b: string): boolean {
  return KINDRED.some((family) => family.test(a) && family.test(b));
}

function stemOf(path: string): string {
  const extension = extensionOf(path);
  return extension === '' ? path : path.slice(0, -extension.length - 1);
}

function digitsOf(path: string): string {
  return path.replace(/\D/g, '');
}
