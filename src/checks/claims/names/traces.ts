import { type Context, groupBy } from '../../../core/index.ts';
import {
  codeFiles,
  isInComment,
  isProgram,
  isSource,
  isTest,
  lineAt,
  occurrencesOf,
} from '../../../project/code/index.ts';

/** What is left of each word outside source: it is `held` by settings, a file's name or a test's code, or `respelled`. */
export function tracesOf(context: Context, words: readonly string[]): Map<string, 'held' | 'respelled'> {
  const traces = new Map<string, 'held' | 'respelled'>();
  if (words.length === 0) return traces;
  // The data of tests is large, and uses no name.
  const files = codeFiles(context).filter((file) => !isTest(file) || isProgram(file));
  const owners = groupBy(
    words.flatMap((word) => [word, ...derivedFrom(word)].map((spelling) => ({ word, spelling }))),
    ({ spelling }) => spelling,
  );
  const searched = owners.size > words.length ? files : files.filter((file) => !isSource(file));
  for (const { word: spelling, file, text, offset } of occurrencesOf(context, owners.keys(), searched))
    for (const { word } of isInComment(text, offset) ? [] : (owners.get(spelling) ?? [])) {
      if (word !== spelling) {
        if (isSource(file) && !traces.has(word)) traces.set(word, 'respelled');
      } else if (isUse(file, text, offset)) traces.set(word, 'held');
    }
  const paths = new Set(
    files
      .filter((file) => words.some((word) => file.includes(word)) && !isTest(file) && context.workspace.kind(file))
      .flatMap((file) => file.split(/[/.]/)),
  );
  for (const word of words) if (paths.has(word)) traces.set(word, 'held');
  return traces;
}

/** The names from which a library may make a flag or a variable of the environment. */
function derivedFrom(word: string): string[] {
  const isFlag = word.includes('-');
  if (!isFlag && /[a-z]/.test(word)) return [];
  const parts = word.toLowerCase().split(/[-_]+/);
  const own = isFlag && parts[0] !== 'no' ? parts : parts.slice(1);
  if (own.length < 2) return [];
  const camel = own.join('_').replace(/_(.)/g, (_, first: string) => first.toUpperCase());
  return [own.join('_'), own.join('-'), camel, camel.replace(/^./, (first) => first.toUpperCase())];
}

/** A test that calls a name would fail without it. One that quotes it, and a sentence in a data file, may only be old. */
function isUse(file: string, text: string, offset: number): boolean {
  const before = text.slice(Math.max(lineAt(text, offset).start, offset - 200), offset);
  return isTest(file)
    ? !/["'`]/.test(before.replace(/"[^"]*"|'[^']*'|`[^`]*`/g, ''))
    : !/(?:\b[A-Za-z]+ ){4}`?$/.test(before);
}
