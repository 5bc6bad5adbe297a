import { definitionTail, labelEnd, labelKey, markdownDecoded } from './link-syntax.ts';
import { type Block, type Link, matchEnd, sourceOf } from './model.ts';

const SPACE = /\s*/y;

/** The link definitions that open a paragraph, each with the key of its label. `[^1]:` is a footnote. */
export function definitionsOpening(paragraph: Block): [key: string, link: Link][] {
  const { start } = paragraph;
  const source = sourceOf(paragraph);
  const found: [string, Link][] = [];
  for (let at = 0; source[at + 1] !== '^'; ) {
    const colon = labelEnd(source, at);
    const tail = colon < 0 ? undefined : definitionTail(source, colon);
    const key = tail && labelKey(source.slice(at + 1, colon - 1));
    if (!tail || !key) break;
    const { target, end } = tail;
    found.push([
      key,
      {
        start: start + at,
        end: start + end,
        form: 'definition',
        isImage: false,
        target: { start: start + target.start, end: start + target.end },
        destination: markdownDecoded(source.slice(target.start, target.end)),
        label: undefined,
      },
    ]);
    at = matchEnd(SPACE, source, end);
  }
  return found;
}
