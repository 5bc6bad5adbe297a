import { clip, isRecord } from '../../core/index.ts';

export type Values = Record<string, unknown>;
export type Path = readonly string[];

const SHOWN_CHARACTERS = 120;

/** Without a prototype, so that `__proto__` and `constructor` are keys like any other. */
export function emptyValues(): Values {
  return Object.create(null) as Values;
}

export function valueAt(values: unknown, path: Path): unknown {
  let value = values;
  for (const step of path) {
    const holds = Array.isArray(value) ? /^\d+$/.test(step) : isRecord(value) && Object.hasOwn(value, step);
    if (!holds) return undefined;
    value = (value as Values)[step];
  }
  return value;
}

/** Sets each leaf in `values`, and returns them. */
export function valuesOf(leaves: Iterable<{ path: Path; value: unknown }>, values = emptyValues()): Values {
  for (const { path, value } of leaves) {
    let parent = values;
    for (const step of path.slice(0, -1))
      parent = (isRecord(parent[step]) ? parent[step] : (parent[step] = emptyValues())) as Values;
    parent[path.at(-1) ?? ''] = value;
  }
  return values;
}

/** The path of every value that is not an object. Lists are leaves. */
export function leafPaths(values: Values, above: Path = []): Path[] {
  return Object.entries(values).flatMap(([name, value]) =>
    isRecord(value) ? leafPaths(value, [...above, name]) : [[...above, name]],
  );
}

export function shownSetting({ path, value }: { path: Path; value: unknown }): string {
  return clip(`${path.join('.')} = ${JSON.stringify(value)}`, SHOWN_CHARACTERS);
}

export function sameLeaf(a: unknown, b: unknown): boolean {
  return Array.isArray(a) ? JSON.stringify(a) === JSON.stringify(b) : a === b;
}

/** Objects merge, and all else replaces. So does a routing domain, whose tiers only make sense together. */
export function mergeValues(under: Values, over: Values, above: Path = []): Values {
  const merged = Object.assign(emptyValues(), under);
  for (const [name, value] of Object.entries(over)) {
    const old = merged[name];
    const merges = isRecord(old) && isRecord(value) && above[0] !== 'routing';
    merged[name] = merges ? mergeValues(old, value, [...above, name]) : value;
  }
  return merged;
}

export interface Difference {
  path: string;
  old: unknown;
  new: unknown;
}

/** The leaves that differ, `$schema` aside. */
export function differences(before: Values, after: Values): Difference[] {
  const paths = [...leafPaths(before), ...leafPaths(after).filter((path) => valueAt(before, path) === undefined)];
  return paths
    .filter((path) => path[0] !== '$schema' && !sameLeaf(valueAt(before, path), valueAt(after, path)))
    .map((path) => ({ path: path.join('.'), old: valueAt(before, path), new: valueAt(after, path) }));
}
