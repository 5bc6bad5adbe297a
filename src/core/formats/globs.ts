import { relative } from 'node:path';
import fastGlob from 'fast-glob';
import picomatch from 'picomatch';
import { lazy } from '../collections.ts';
import { isWithin, leavesRoot, normalizePath } from '../files/paths.ts';
import type { Entry } from '../files/source.ts';
import type { Tree } from '../files/tree.ts';

export function isGlob(pattern: string): boolean {
  return /[*?]|\{[^{},]*,[^{}]*\}|\[[^[\]]+\]/.test(pattern);
}

/** Each further `*` multiplies the time that a failing match can take, so callers refuse or pass over the rest. */
export function isSimpleGlob(pattern: string): boolean {
  return pattern.length <= 400 && pattern.split(/\*+/).length <= 6 && pattern.split('{').length <= 5;
}

/** The folders before a glob's first wildcard. */
export function fixedPartOf(glob: string): string {
  return glob.slice(0, Math.max(0, glob.lastIndexOf('/', glob.search(/[*?{[]|$/))));
}

/** The path that all of a pattern's matches are at or below. */
export function globBase(pattern: string): string {
  const path = normalizePath(pattern);
  return isGlob(path) ? fixedPartOf(path) : path;
}

/**
 * Tests paths against patterns as people write them: with either separator, with or without `./`, and with a folder
 * standing for all below it. A pattern also matches itself literally, as `app/[id]` and `Docs (v2)` need.
 */
export function pathMatcher(patterns: readonly string[]): (path: string) => boolean {
  const { literals, globs } = readingsOf(patterns);
  const compiled = lazy(() => picomatch(globs, { dot: true, nonegate: true }));
  return (path) => literals.some((literal) => isWithin(literal, path)) || (globs.length > 0 && compiled()(path));
}

/** `pathMatcher` as a regular expression, which can be stored and tested with no library. */
export function pathExpression(patterns: readonly string[]): string {
  const { literals, globs } = readingsOf(patterns);
  return [
    ...literals.map((literal) => (literal === '' ? '^' : `^${literal.replace(/\W/g, '\\$&')}(?:/|$)`)),
    ...globs.map((glob) => picomatch.makeRe(glob, { dot: true, nonegate: true }).source),
  ].join('|');
}

function readingsOf(patterns: readonly string[]): { literals: string[]; globs: string[] } {
  const literals = patterns.map((pattern) => normalizePath(pattern).replace(/\/\*\*$/, ''));
  const globs = literals.filter(isGlob).flatMap((glob) => [escapeGroups(glob), `${escapeGroups(glob)}/**`]);
  return { literals, globs };
}

/** As a shell reads it: `*` stays within a folder, and a folder does not stand for what is in it. */
export function exactMatcher(glob: string): (path: string) => boolean {
  const matches = picomatch(escapeGroups(glob), { dot: true, nonegate: true });
  return (path) => matches(path);
}

/** The tree's files that match, sorted. It enters no linked folder, `.git` or `node_modules`, and none that is unreadable. */
export function globFiles(tree: Tree, patterns: readonly string[]): string[] {
  const pathOf = (absolute: string): string => normalizePath(relative(tree.root, absolute));
  const described = ({ name, kind, isLink }: Entry): object => ({
    name,
    isFile: () => kind === 'file',
    isDirectory: () => kind === 'folder' && !isLink,
    isSymbolicLink: () => false,
  });
  const fs = { readdirSync: (folder: string) => tree.list(pathOf(folder)).map(described) };
  // The root goes in `cwd`, where brackets in its name mean nothing.
  const options = { cwd: tree.root, dot: true, suppressErrors: true, ignore: ['**/.git/**', '**/node_modules/**'] };
  const tasks = fastGlob
    .generateTasks(patterns.map((pattern) => escapeGroups(normalizePath(pattern))))
    .filter(({ base }) => !leavesRoot(base));
  const expanded = (isDynamic: boolean): string[] =>
    tasks.filter(({ dynamic }) => dynamic === isDynamic).flatMap(({ positive }) => positive);
  const matched = fastGlob.sync(expanded(true), {
    ...options,
    fs: fs as unknown as Partial<fastGlob.FileSystemAdapter>,
  });
  return [...new Set([...matched, ...expanded(false).filter((path) => tree.kind(path) === 'file')])].sort();
}

// In a path, parentheses are part of a name (`app/(shop)`), not a group.
function escapeGroups(pattern: string): string {
  return pattern.replace(/[()]/g, '[$&]');
}
