import { type Context, groupBy, parentOf, pathMatcher, type Workspace } from '../../core/index.ts';
import type { Entry } from './docs-index.ts';

export interface Coverage {
  covered: number;
  uncovered: string[];
}

export function markdownFilesIn(workspace: Workspace, folder: string): string[] {
  return workspace.walk(folder, (_, name) => name !== '.specture-meta').filter((path) => /\.mdx?$/i.test(path));
}

/** The docs in `folder` that no entry names, leaving out those that git or the settings ignore. */
export function coverageOf(
  { workspace, settings, checkout }: Context,
  folder: string,
  entries: readonly Entry[],
): Coverage {
  // A doc and a link to it are one doc.
  const identity = (path: string): string => workspace.real(path).normalize('NFC');
  const indexed = new Set(entries.map(({ path }) => identity(path)));
  const docs = markdownFilesIn(workspace, folder);
  const missing = docs.filter((path) => !indexed.has(identity(path)));
  const isLeftOut = pathMatcher(settings.ignore ?? []);
  const wanted = missing.filter((path) => !isLeftOut(path));
  const ignored = checkout.ignored(wanted);
  return { covered: docs.length - missing.length, uncovered: wanted.filter((path) => !ignored.has(path)) };
}

/** The fullest folder first. */
export function docsByFolder(files: readonly string[]): [folder: string, files: string[]][] {
  return [...groupBy(files, (file) => `${parentOf(file) || '.'}/`)].sort(([, a], [, b]) => b.length - a.length);
}
