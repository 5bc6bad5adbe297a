import { type Block, digest, type Markdown } from '../../core/index.ts';

/** The least that is read, and remembered as read: a heading, a paragraph, a fence, a list's item or a table's row. */
export interface TextBlock {
  /** It stays the same when the block moves or is wrapped anew. */
  key: string;
  text: string;
  start: number;
  firstLine: number;
  lastLine: number;
  /** The Markdown block that it is, or is a line of. */
  source: Block;
}

/** A longer block is taken line by line, so that a small edit does not bring all of it up again. */
const LONGEST = { prose: 2000, code: 300 };
const SAYS_NOTHING = new Set<Block['kind']>(['comment', 'rule', 'module', 'list']);

export function textBlocksOf({ blocks, lines, text }: Markdown): TextBlock[] {
  const seen = new Map<string, number>();
  const found: TextBlock[] = [];
  const add = (source: Block, firstLine: number, lastLine: number): void => {
    const [first, last] = [lines[firstLine - 1], lines[lastLine - 1]];
    // Blocks that open on one line, such as an item and the fence in it, are one.
    if (!first || !last || firstLine <= (found.at(-1)?.lastLine ?? 0)) return;
    const own = text.slice(first.start, last.start + last.text.length);
    const plain = own.replace(/\s+/g, ' ').trim();
    if (plain === '') return;
    // The same words under two headings may be true under one alone.
    const repeats = seen.get(plain) ?? 0;
    seen.set(plain, repeats + 1);
    found.push({
      key: digest(`${repeats} ${plain}`).slice(0, 10),
      text: own,
      start: first.start,
      firstLine,
      lastLine,
      source,
    });
  };
  for (const block of blocks) {
    const { kind, parent, firstLine, lastLine } = block;
    if (SAYS_NOTHING.has(kind) || (kind === 'item' ? parent?.parent : parent)) continue;
    const longest = kind === 'fence' || kind === 'indented-code' ? LONGEST.code : LONGEST.prose;
    if (kind !== 'table' && block.end - block.start <= longest) add(block, firstLine, lastLine);
    else for (let line = firstLine; line <= lastLine; line++) add(block, line, line);
  }
  return found;
}
