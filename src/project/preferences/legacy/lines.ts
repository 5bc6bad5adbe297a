import { codeSpans, type MarkdownLine, markdownLines } from '../../../core/index.ts';

const QUOTED_VALUE = /(?<=[:,[-][ \t]{0,8})(?:"[^"]{0,999}"|'[^']{0,999}')/g;

/** A file's lines. Those that start inside an HTML comment are in that zone, wherever on its line it opened. */
export function preferenceLines(markdown: string): MarkdownLine[] {
  const lastClose = markdown.lastIndexOf('-->');
  if (lastClose < 0) return markdownLines(markdown);
  let open = false;
  return markdownLines(markdown).map((line) => {
    const startsHidden = open;
    const close = line.text.lastIndexOf('-->');
    // A comment that never closes is only text.
    open = (open && close < 0) || (line.start + line.text.length < lastClose && opensComment(line.text, close));
    return startsHidden ? { ...line, zone: 'comment' } : line;
  });
}

function opensComment(text: string, lastClose: number): boolean {
  const rest = text.slice(lastClose + 1);
  if (!rest.includes('<!--')) return false;
  const bare = rest.replace(QUOTED_VALUE, '');
  const openings = (part: string): number => part.split('<!--').length - 1;
  return openings(bare) > codeSpans(bare).reduce((sum, span) => sum + openings(span.text), 0);
}
