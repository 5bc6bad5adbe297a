import { inlinesOf } from './inlines.ts';
import type { Link, MarkdownLine, Range, Span } from './model.ts';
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

export function inlineParts(line: MarkdownLine): InlineParts {
  const { text, start: offset, block } = line;
  const { marks = [], links = [] } = block ? inlinesOf(block) : {};
  const parts: InlineParts = { code: [], comments: [], links: touching(links, line), plain: '' };
  for (const mark of touching(marks, line)) {
    if (mark.kind === 'tag' && !SURELY_A_TAG.test(mark.text)) continue;
    const start = mark.start - offset;
    if (mark.kind === 'code') parts.code.push({ text: mark.text, start });
    if (mark.kind === 'comment') parts.comments.push({ text: mark.text, start });
    parts.plain += text.slice(parts.plain.length, Math.max(0, start));
    parts.plain += ' '.repeat(Math.min(mark.end - offset, text.length) - parts.plain.length);
  }
  parts.plain += text.slice(parts.plain.length);
  return parts;
}

/** The code spans in one line that is read by itself. */
export function codeSpans(line: string): Span[] {
  return markdownLines(line).flatMap((read) => inlineParts(read).code);
}

function touching<Item extends Range>(ranges: readonly Item[], { start, text }: MarkdownLine): Item[] {
  let first = 0;
  for (let high = ranges.length; first < high; ) {
    const middle = (first + high) >> 1;
    if ((ranges[middle]?.end ?? 0) <= start) first = middle + 1;
    else high = middle;
  }
  let end = first;
  while (end < ranges.length && (ranges[end]?.start ?? 0) <= start + text.length) end++;
  return ranges.slice(first, end);
}
