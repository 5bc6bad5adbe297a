import { LIMITS } from '../../limits.ts';
import { attributesOf, tagEnd } from './html.ts';
import { inlineTail, labelEnd, labelKey, markdownDecoded } from './link-syntax.ts';
import { type Block, type Inlines, type Link, linesOf, type Mark, matchEnd, sourceOf } from './model.ts';
import { rowCells } from './tables.ts';

const NONE: Inlines = { marks: [], links: [] };
const HOLDS_INLINES = new Set<Block['kind']>(['paragraph', 'heading', 'table', 'html', 'tag', 'comment']);
const SPECIAL = /[\\`[\]<{]/g;
export const BACKTICKS = /`+/y;
const AUTOLINK = /<(?:[a-z][a-z\d+.-]{1,31}:[^\0- <>]*|[\w.!#$%&'*+/=?^`{|}~-]+@[a-z\d][a-z\d.-]*)>/iy;

/**
 * The code spans, links, tags and comments in a block, found on first use. An agent reads the source, so code spans count
 * within HTML too, and links do after a comment or within the tags of a prompt.
 */
export function inlinesOf(block: Block): Inlines {
  block.inlines ??= HOLDS_INLINES.has(block.kind) ? scanned(block) : NONE;
  return block.inlines;
}

function scanned(block: Block): Inlines {
  const { kind, start, end } = block;
  const source = sourceOf(block);
  if (kind === 'comment' && block.isUnclosed) return { marks: [{ start, end, kind, text: source }], links: [] };
  if (source.search(SPECIAL) < 0) return NONE;
  const found: Inlines = { marks: [], links: [] };
  if (kind === 'table')
    for (const line of linesOf(block))
      for (const cell of rowCells(line.text.slice(line.margin)))
        new InlineScanner(block, cell.text, line.start + line.margin + cell.start, found).scan();
  else new InlineScanner(block, source, start, found).scan();
  if (kind === 'html') found.links = found.links.filter(({ form }) => form === 'html');
  // A link's opening bracket is marked at its end, after what it holds.
  if (found.links.length > 0 || kind === 'html') found.marks.sort((a, b) => a.start - b.start);
  return found;
}

/** Each method reads what starts at `at`, and returns the offset at which to read on. */
class InlineScanner {
  readonly #block: Block;
  readonly #text: string;
  /** Of the text in its file. */
  readonly #offset: number;
  readonly #found: Inlines;
  readonly #brackets: { at: number; isImage: boolean }[] = [];
  /** Links do not nest, so a bracket before the latest link can open only an image. */
  #latestLink = -1;
  #escaped = -1;
  // What a failed search has learnt, so that no search for a closing mark fails twice.
  #lastRunOfLength: Map<number, number> | undefined;
  #missingClosings = '';

  constructor(block: Block, text: string, offset: number, found: Inlines) {
    this.#block = block;
    this.#text = text;
    this.#offset = offset;
    this.#found = found;
  }

  scan(): void {
    let after = matchEnd(SPECIAL, this.#text, 0);
    while (after >= 0) after = matchEnd(SPECIAL, this.#text, this.#read(after - 1));
  }

  #read(at: number): number {
    const text = this.#text;
    switch (text[at]) {
      case '\\':
        this.#escaped = at + 1;
        return at + 2;
      case '`':
        return this.#codeSpan(at);
      case '[':
        this.#brackets.push({ at, isImage: text[at - 1] === '!' && this.#escaped !== at - 1 });
        if (this.#brackets.length > LIMITS.nesting) this.#brackets.shift();
        return at + 1;
      case ']':
        return this.#link(at);
      case '{':
        return this.#block.markdown.dialect === 'mdx' && text.startsWith('{/*', at) ? this.#comment(at, '*/}') : at + 1;
      default:
        return text.startsWith('<!--', at) ? this.#comment(at, '-->') : this.#tag(at);
    }
  }

  #codeSpan(at: number): number {
    const text = this.#text;
    const start = matchEnd(BACKTICKS, text, at);
    const length = start - at;
    if (this.#lastRunOfLength && (this.#lastRunOfLength.get(length) ?? -1) < start) return start;
    for (let run = text.indexOf('`', start); run >= 0; ) {
      const end = matchEnd(BACKTICKS, text, run);
      if (end - run === length) {
        this.#mark('code', start, run);
        return end;
      }
      run = text.indexOf('`', end);
    }
    this.#lastRunOfLength = new Map();
    for (const { 0: run, index } of text.matchAll(/`+/g)) this.#lastRunOfLength.set(run.length, index);
    return start;
  }

  #comment(at: number, closing: string): number {
    if (this.#missingClosings.includes(closing)) return at + 1;
    const close = this.#text.indexOf(closing, at + 2);
    if (close < 0) {
      this.#missingClosings += closing;
      return at + 1;
    }
    this.#mark('comment', at, close + closing.length);
    return close + closing.length;
  }

  #tag(at: number): number {
    const end = tagEnd(this.#text, at, this.#block.markdown.dialect);
    if (end < 0) return Math.max(at + 1, matchEnd(AUTOLINK, this.#text, at));
    const tag = this.#mark('tag', at, end);
    for (const { name, value, ...target } of attributesOf(tag.text, tag.start))
      if ((name === 'href' || name === 'src') && !value.includes('\n'))
        this.#found.links.push({
          start: tag.start,
          end: tag.end,
          form: 'html',
          isImage: name === 'src',
          target,
          destination: value,
          label: undefined,
        });
    return end;
  }

  #link(close: number): number {
    const opening = this.#brackets.pop();
    if (!opening || (!opening.isImage && opening.at < this.#latestLink)) return close + 1;
    const { at, isImage } = opening;
    const tail = this.#inlineTail(close) ?? this.#referenceTail(at, close);
    if (!tail) return close + 1;
    if (!isImage) this.#latestLink = at;
    const before = this.#mark('link', isImage ? at - 1 : at, at + 1);
    const after = this.#mark('link', close, tail.end);
    const { form, target, destination } = tail;
    const label = { start: before.end, end: after.start };
    this.#found.links.push({ start: before.start, end: after.end, form, isImage, target, destination, label });
    return tail.end;
  }

  #inlineTail(close: number): LinkTail | undefined {
    const tail = inlineTail(this.#text, close + 1);
    if (!tail) return undefined;
    const { start, end } = tail.target;
    const target = { start: this.#offset + start, end: this.#offset + end };
    return { form: 'inline', target, destination: markdownDecoded(this.#text.slice(start, end)), end: tail.end };
  }

  /** `[text][label]`, `[label][]` or `[label]`. */
  #referenceTail(open: number, close: number): LinkTail | undefined {
    const { definitions } = this.#block.markdown;
    if (definitions.size === 0) return undefined;
    const end = Math.max(close + 1, labelEnd(this.#text, close + 1));
    const start = end > close + '][]'.length ? close + 1 : open;
    const label = this.#text.slice(start + 1, Math.max(0, labelEnd(this.#text, start) - 1));
    const isWhole = start !== open || label.length === close - open - 1;
    const definition = isWhole ? definitions.get(labelKey(label)) : undefined;
    return definition && { form: 'reference', target: definition.target, destination: definition.destination, end };
  }

  #mark(kind: Mark['kind'], start: number, end: number): Mark {
    const mark = { start: this.#offset + start, end: this.#offset + end, kind, text: this.#text.slice(start, end) };
    this.#found.marks.push(mark);
    return mark;
  }
}

type LinkTail = Pick<Link, 'form' | 'target' | 'destination' | 'end'>;
