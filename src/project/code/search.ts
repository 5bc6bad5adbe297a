import type { Context } from '../../core/index.ts';
import { codeFiles, skim } from './files.ts';

export interface Occurrence {
  word: string;
  file: string;
  text: string;
  offset: number;
}

/** Every place where one of the words stands whole in the files, from one pass over them. */
export function* occurrencesOf(
  context: Context,
  words: Iterable<string>,
  files?: readonly string[],
): Generator<Occurrence> {
  const longestFirst = [...new Set(words)].filter(Boolean).sort((a, b) => b.length - a.length);
  if (longestFirst.length === 0) return;
  const pattern = new RegExp(longestFirst.map(literally).join('|'), 'g');
  for (const file of files ?? codeFiles(context)) {
    context.host.progress(`Searching ${file}`);
    const text = skim(context.workspace, file);
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { 0: longest, index: offset } = match;
      // One word may be the start of another, as `--fix` is of `--fix-all`, or stand inside it.
      pattern.lastIndex = offset + 1;
      if (splitsWord(text, offset)) continue;
      for (const word of longestFirst.length > 1 && /\W/.test(longest) ? longestFirst : [longest])
        if (longest.startsWith(word) && !splitsWord(text, offset + word.length)) yield { word, file, text, offset };
    }
  }
}

export function splitsWord(text: string, offset: number): boolean {
  return offset > 0 && /^\w\w/.test(text.slice(offset - 1, offset + 1));
}

export function literally(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** The line around an offset. */
export function lineAt(text: string, offset: number): { start: number; text: string } {
  const start = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  const end = text.indexOf('\n', offset);
  return { start, text: text.slice(start, end < 0 ? undefined : end) };
}

const COMMENT = /^\s*(?:\/\*|\*(?:\s|$)|--\s|<!--|#(?![![]|define|include|if|pragma|import))|(?:^|\s)\/\/|\s#\s/;

/** Judged by the line alone, in any language. */
export function isInComment(text: string, offset: number): boolean {
  const before = text.slice(Math.max(0, offset - 200), offset);
  return COMMENT.test(before.slice(before.lastIndexOf('\n') + 1));
}
