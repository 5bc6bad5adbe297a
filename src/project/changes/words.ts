import { type Markdown, nameOf, parentOf } from '../../core/index.ts';
import { isInComment, isProgram } from '../code/index.ts';

const BESIDE_PROGRAMS = /\.(?:astro|sql|s?css|less|html?|proto|graphql|[ct]sv|txt)$/;
/** Code that is also a manifest, a list of tasks or a part of the agent's set-up. */
const DECLARES =
  /(?:^|\/)(?:(?:setup|noxfile|tasks)\.py|Package\.swift|mix\.exs|[^/]*\.gradle\.kts|ext_emconf\.php|[^/]*(?:requirements|constraints|runtime|version|CMakeLists).*\.txt|build\.zig|\.(?:claude|agents|cursor|config)\/|\.?mise)/i;
const NUMBER = /(?<![\w.-])\d[\d,]*\+?(?:\)| \p{L})|\w:\d/u;
const TOKEN = /(?:--)?[\p{L}\p{N}_]+(?:(?:[-.:]|::)[\p{L}\p{N}_]+)*/gu;

/** Whether an edit of the file can matter to a document only by its length, or the names that it takes away. */
export function isPlainSource(file: string): boolean {
  return (isProgram(file) || BESIDE_PROGRAMS.test(file)) && !DECLARES.test(file);
}

/** Each word, and each two that are joined, since `--dry-run` may go while `dry` and `run` stay. */
function wordsIn(texts: Iterable<string>): Set<string> {
  const words = new Set<string>();
  for (const text of texts)
    for (const token of text.match(TOKEN) ?? []) {
      const parts = token.split(/[-.:]+/);
      words.add(token);
      for (const [index, part] of parts.entries()) words.add(part).add(`${parts[index - 1] ?? ''} ${part}`);
    }
  return words;
}

/** A line's code spans, or all of it in a block of code or the frontmatter. */
function codeIn({ zone, text }: Markdown['lines'][number]): string[] {
  const pieces = text.split(/`+/);
  // A span that is wrapped leaves no way to tell which side is the code.
  const isWhole = zone !== 'prose' || pieces.length % 2 === 0 || text.includes('<code');
  return isWhole ? [text] : pieces.filter((_, index) => index % 2 === 1);
}

export function codeWordsOf({ lines }: Markdown): Set<string> {
  return wordsIn(lines.flatMap(codeIn));
}

/** The names of files and folders that stand on a line with a number, which may be their size or a line in them. */
export function measuredNamesOf({ lines }: Markdown): string[] {
  return lines
    .filter(({ text, margin }) => NUMBER.test(text.slice(margin)))
    .flatMap((line) => (/[│├└]|\w:\d/.test(line.text) ? [line.text] : codeIn(line)))
    .flatMap((code) => code.match(/[\p{L}\p{N}_.-]+/gu) ?? []);
}

/** The names of what a change to a file makes larger or smaller. */
export function resizedBy(file: string, comesOrGoes: boolean): string[] {
  return comesOrGoes ? parentOf(file).split('/') : [nameOf(file)];
}

/** The lines of `text` that `other` lacks. */
export function linesOnlyIn(text: string, other: string): string[] {
  const shared = new Set(other.split(/\r?\n/));
  return text.split(/\r?\n/).filter((line) => !shared.has(line));
}

/** Those of the `sought` words that an edit took from a file, or left only in its comments. */
export function vanishedWords(old: string, now: string, isSought: (word: string) => boolean = () => true): string[] {
  const dropped = [...wordsIn(linesOnlyIn(old, now))].filter(isSought);
  if (dropped.length === 0) return [];
  const kept = wordsIn(now.split('\n').filter((line) => !isInComment(line, line.length)));
  return dropped.filter((word) => !kept.has(word));
}
