import type { MarkdownLine } from '../../../core/index.ts';
import { isComment } from './value.ts';

/** A `name: value` line, with the lines indented under it. */
export interface Entry {
  name: string;
  /** What follows the colon. Empty when that is only a comment. */
  written: string;
  /** Nothing follows the colon, not even a comment. */
  bare: boolean;
  line: number;
  indent: number;
  fenced: boolean;
  children: Entry[];
  items: { written: string; line: number }[];
}

const ENTRY = /^(["']?)([\w.\u00c0-\uffff-]+)\1[ \t]*:(?!\/\/)(.*)/s;
const ITEM = /^-(?:[ \t]|$)/;
const COMMENTED_HEADER = /^(?:#+|<!--)[ \t]*[\w.-]+:[ \t]*(?:#|-->|$)/;
const TAB = '    ';

/** The entries that start in the first column. It knows nothing of keys, and passes over all other text. */
export function outline(lines: readonly MarkdownLine[]): Entry[] {
  const roots: Entry[] = [];
  let open: Entry[] = [];
  let afterBlank = false;
  for (const { text: whole, number: line, zone } of lines) {
    const text = whole.trim();
    const isHeading = afterBlank && zone === 'prose' && whole.startsWith('#');
    afterBlank = text === '';
    if (text === '' || zone === 'comment') continue;
    const indent = whole.slice(0, whole.length - whole.trimStart().length).replaceAll('\t', TAB).length;
    const isItem = ITEM.test(text);
    // What is indented under a header that was commented out must not fall to the one before it.
    if (isComment(text) && !isHeading && (indent > 0 || !COMMENTED_HEADER.test(text))) continue;
    if (indent === 0) open = [];
    // As in YAML, a list may stand level with its key.
    while ((open.at(-1)?.indent ?? -1) >= indent + (isItem ? 1 : 0)) open.pop();
    const parent = open.at(-1);
    if (isItem) {
      parent?.items.push({ written: text.slice(1).trim(), line });
      continue;
    }
    const [, , name, rest = ''] = ENTRY.exec(text) ?? [];
    if (name === undefined || (indent > 0 && !parent)) continue;
    const written = isComment(rest.trim()) ? '' : rest.trim();
    const entry = {
      name,
      written,
      bare: rest.trim() === '',
      line,
      indent,
      fenced: zone === 'code',
      children: [],
      items: [],
    };
    (parent?.children ?? roots).push(entry);
    open.push(entry);
  }
  return roots;
}
