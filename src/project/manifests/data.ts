import { type FileFailure, isRecord, jsoncValue, parseYaml, tomlValue } from '../../core/index.ts';

/** The value of a JSON, YAML or TOML file, by its name. Throws a FileFailure. */
export function dataOf(text: string, file: string): unknown {
  if (/\.jsonc?$/.test(file)) return jsoncValue(text, file);
  return /\.ya?ml$/.test(file) ? parseYaml(text, file).value : tomlValue(text, file);
}

export function at(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((inner, key) => (isRecord(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined), value);
}

export function entriesAt(value: unknown, ...keys: string[]): [string, unknown][] {
  const inner = at(value, ...keys);
  return isRecord(inner) ? Object.entries(inner) : [];
}

export function keysAt(value: unknown, ...keys: string[]): string[] {
  return entriesAt(value, ...keys).map(([key]) => key);
}

export function textAt(value: unknown, ...keys: string[]): string | undefined {
  const inner = at(value, ...keys);
  return typeof inner === 'string' ? inner : undefined;
}

/** One string, or those of a list. */
export function textsAt(value: unknown, ...keys: string[]): string[] {
  return [at(value, ...keys)].flat().filter((item) => typeof item === 'string');
}

/** Nobody works in a template, a fixture, a vendored copy or a hidden folder. */
export function isWorkedIn(folder: string): boolean {
  return !/(?:^|\/)(?:\.|_*fixtures|(?:templates?|testdata|node_modules|vendor|third_party)(?:\/|$))/.test(folder);
}

export function isOurs({ code }: FileFailure): boolean {
  return code !== 'outside-project';
}
