import type { Context } from '../../core/index.ts';
import { codeFiles, textBytes } from './files.ts';
import { Words } from './words.ts';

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
  const sought = new Words(words);
  for (const file of sought.size > 0 ? (files ?? codeFiles(context)) : []) {
    context.host.progress(`Searching ${file}`);
    const bytes = textBytes(context.workspace, file);
    const found = bytes ? sought.in(bytes) : [];
    const text = (found.length > 0 && bytes?.toString()) || '';
    for (const { word, offset } of found) yield { word, file, text, offset };
  }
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

const COMMENT = /^\s*(?:\/\*|\*(?:\s|$)|--\s|<!--|#(?![![]|define|include|if|pragma|import))|(?:^|\s)\/\/|\s#\s|``$/;

/** Judged by the line alone, in any language. Double backticks are the markup of a docstring. */
export function isInComment(text: string, offset: number): boolean {
  const before = text.slice(Math.max(0, offset - 200), offset);
  return COMMENT.test(before.slice(before.lastIndexOf('\n') + 1));
}
