import {
  attempt,
  type Context,
  type FileFailure,
  groupBy,
  parentOf,
  pathMatcher,
  walkReadable,
} from '../../core/index.ts';
import type { Entry } from './docs-index.ts';

/** Docs that git or the settings ignore count only when they have an entry. */
export interface DocsCoverage {
  /** With its closing slash. */
  folder: string;
  total: number;
  covered: number;
  uncovered: string[];
  /** The folders in it that could not be read. */
  failures: FileFailure[];
}

export function coverageOf(
  { workspace, settings, checkout }: Context,
  folder: string,
  entries: readonly Entry[],
): DocsCoverage {
  // A doc and a link to it are one doc.
  const identity = (path: string): string => {
    const real = attempt(() => workspace.real(path));
    return (typeof real === 'string' ? real : path).normalize('NFC');
  };
  const indexed = new Set(entries.map(({ path }) => identity(path)));
  const isLeftOut = pathMatcher(settings.ignore ?? []);
  const walked = walkReadable(workspace, folder, (_, name) => name !== '.specture-meta');
  const docs = walked.files.filter((path) => /\.mdx?$/i.test(path));
  const missing = docs.filter((path) => !indexed.has(identity(path)));
  const wanted = missing.filter((path) => !isLeftOut(path));
  const unread = walked.failures.filter(({ file }) => !isLeftOut(file));
  // Git's list of files, which writing and other checks need too, answers for nearly every doc.
  if (wanted.length > 0) checkout.isListed();
  const ignored = checkout.ignored([...wanted, ...unread.map(({ file }) => `${file}/`)]);
  const uncovered = wanted.filter((path) => !ignored.has(path));
  const covered = docs.length - missing.length;
  const failures = unread.filter(({ file }) => !ignored.has(`${file}/`));
  return { folder: `${folder || '.'}/`, total: covered + uncovered.length, covered, uncovered, failures };
}

/** The fullest folder first. */
export function docsByFolder(files: readonly string[]): [folder: string, files: string[]][] {
  return [...groupBy(files, (file) => `${parentOf(file) || '.'}/`)].sort(([, a], [, b]) => b.length - a.length);
}
