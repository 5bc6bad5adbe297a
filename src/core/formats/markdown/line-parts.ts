import { inlinesOf } from './inlines.ts';
import {
  type Block,
  type Link,
  linesOf,
  type Mark,
  type MarkdownLine,
  type Range,
  type Span,
  sourceOf,
} from './model.ts';
import { markdownLines } from './read.ts';

/** What a line of prose holds, whole or in part. */
export interface InlineParts {
  /** The contents of code spans. One that is wrapped is whole, so it may start before the line or end after it. */
  code: Span[];
  comments: Span[];
  links: Link[];
  /** The line with code spans, comments, tags and link targets blanked out, so that offsets still hold. */
  plain: string;
}

/** Any other tag may be a placeholder, as in `src/<area>/index.ts`. */
const SURELY_A_TAG = /=|^<\/?(?:a|b|br|code|em|i|li|p|strong|td|th|tr|ul) ?\/?>$/i;

// Lines are asked for in order, so one block's are enough to keep.
let latest: { block: Block; parts: InlineParts[] } | undefined;

export function inlineParts({ block, number, text }: MarkdownLine): InlineParts {
  if (block && latest?.block !== block && inlinesOf(block).marks.length > 0) latest = { block, parts: partsOf(block) };
  const parts = block && latest?.block === block ? latest.parts[number - block.firstLine] : undefined;
  return parts ?? { code: [], comments: [], links: [], plain: text };
}

/** The code spans in one line that is read by itself. */
export function codeSpans(line: string): Span[] {
  return markdownLines(line).flatMap((read) => inlineParts(read).code);
}

function partsOf(block: Block): InlineParts[] {
  const { marks, links } = inlinesOf(block);
  const source = sourceOf(block);
  const textOf = ({ start, end }: Range): string => source.slice(start - block.start, end - block.start);
  const marksIn = sweep(marks.filter((mark) => mark.kind !== 'tag' || SURELY_A_TAG.test(textOf(mark))));
  const linksIn = sweep(links);
  return linesOf(block).map((line) => {
    const here = marksIn(line);
    const spans = (kind: Mark['kind']): Span[] =>
      here.filter((mark) => mark.kind === kind).map((mark) => ({ text: textOf(mark), start: mark.start - line.start }));
    return { code: spans('code'), comments: spans('comment'), links: linksIn(line), plain: blanked(line, here) };
  });
}

/** Returns a function that gives the ranges that touch each line, when it is called for each in turn. */
function sweep<Item extends Range>(ranges: readonly Item[]): (line: MarkdownLine) => Item[] {
  let touching: Item[] = [];
  let next = 0;
  return ({ start, text }) => {
    touching = touching.filter(({ end }) => end > start);
    for (let range = ranges[next]; range && range.start <= start + text.length; range = ranges[++next])
      touching.push(range);
    return touching;
  };
}

function blanked({ text, start: offset }: MarkdownLine, ranges: readonly Range[]): string {
  let result = '';
  for (const { start, end } of ranges) {
    result += text.slice(result.length, Math.max(0, start - offset));
    result += ' '.repeat(Math.min(end - offset, text.length) - result.length);
  }
  return result + text.slice(result.length);
}
