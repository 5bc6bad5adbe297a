import type { Spot } from '../../project/facts/index.ts';

const RULE = /\b_*(?:must|never|shall|do\s+not|don['’]t)_*\b/i;
/** A full stop, or the start of a nested item that no colon introduces. */
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e))[.!?][*_"'”’)]*\s|(?<!:)\n[\s>]*(?:[-*+]|\d+[.)])\s/;
const READ_BY_LINE = new Set(['fence', 'indented-code', 'frontmatter']);

/** Whether the words are part of a sentence that commands or forbids. A reader gives as few of them as will do. */
export function standsInRule({ block, start, end }: Spot): boolean {
  const boundary = READ_BY_LINE.has(block.source.kind) ? /\n/ : SENTENCE_END;
  const [from, to] = [start - block.start, end - block.start];
  const opening = block.text.slice(0, from).split(boundary).at(-1) ?? '';
  // The words may end in their own full stop.
  const [closing = ''] = block.text.slice(to - 1).split(boundary, 1);
  return RULE.test(opening + block.text.slice(from, to - 1) + closing);
}
