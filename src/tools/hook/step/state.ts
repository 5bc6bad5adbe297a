import { lstatSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** It is part of each path, so that no version reads what another has stored. */
const FORMAT = 'hook-1';

export function statesIn(data: string): string {
  return join(data, FORMAT);
}

/** The folder that holds what is remembered of a project or a conversation. */
export function stateOf(data: string, key: string): string {
  // FNV-1a, since loading node:crypto would take longer than all the rest.
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(key)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return join(statesIn(data), `${basename(key).replace(/\W/g, '-').slice(0, 40)}-${hash.toString(16)}`);
}

/** Undefined when it is missing or damaged. */
export function readState<State>(file: string): State | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as State;
  } catch {
    return undefined;
  }
}

export function writeState(file: string, state: object): void {
  writePrivately(file, JSON.stringify(state));
}

export function writePrivately(file: string, contents: string | Buffer): void {
  const temporary = `${file}.${Math.random().toString(36).slice(2)}.tmp`;
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(temporary, contents, { mode: 0o600 });
  renameSync(temporary, file);
}

/** It changes whenever the file does. Empty when there is none. */
export function stampOf(root: string, path: string): string {
  try {
    const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
    return !stats || stats.isDirectory() ? '' : `${stats.ino}-${stats.size}-${stats.mtimeMs}-${stats.ctimeMs}`;
  } catch {
    return '';
  }
}

/** What was worked out from some files of a project. */
export interface Derived {
  stamps: [path: string, stamp: string][];
}

export function stampsOf(root: string, paths: Iterable<string>): Derived['stamps'] {
  return Array.from(paths, (path) => [path, stampOf(root, path)]);
}

/** Undefined once one of its files has changed. */
export function readDerived<State extends Derived>(file: string, root: string): State | undefined {
  const state = readState<State>(file);
  return state?.stamps.every(([path, stamp]) => stampOf(root, path) === stamp) ? state : undefined;
}
