import { LIMITS } from '../../limits.ts';
import { frontmatterBlock } from '../frontmatter.ts';
import { Cursor } from './cursor.ts';
import { definitionsOpening } from './definitions.ts';
import { htmlOpening } from './html.ts';
import { type Block, type Dialect, linesOf, type Markdown, type MarkdownLine, matchEnd } from './model.ts';
import { isTableRule, rowCells } from './tables.ts';

interface Container {
  block: Block;
  /** The last character of a list's markers. */
  marker: string;
  /** The columns by which an item's content is indented. */
  width: number;
}

const CODE_INDENT = 4;
const MAY_OPEN_A_BLOCK = /[-#`~<{=|:*_+>\d]|import |export /y;
const WORD_AT_MARGIN = /^[a-zA-Z]/;
const HEADING = /#{1,6}(?=[ \t]|$)/y;
const FENCE = /(`{3,}(?!`)(?=[^`]*$)|~{3,})(.*)/sy;
const CLOSING_FENCE = /(`+|~+)[ \t]*$/y;
const UNDERLINE = /(?:=+|-+)[ \t]*$/y;
const TABLE_RULE = /(?!-[ \t])[-|:][-|: \t]+$/y;
const RULE = /(?:-[ \t]*-[ \t]*-[- \t]*|\*[ \t]*\*[ \t]*\*[* \t]*|_[ \t]*_[ \t]*_[_ \t]*)$/y;
const ITEM = /(?:[-*+]|(\d{1,9})[.)])(?=([ \t]*$)|[ \t])/y;

/** CommonMark's block structure, in one pass over the lines. */
export function scanBlocks(text: string, dialect: Dialect): Markdown {
  const markdown: Markdown = { text, dialect, lines: [], blocks: [], definitions: new Map() };
  const scanner = new BlockScanner(markdown);
  const bodyStart = frontmatterBlock(text)?.bodyStart ?? 0;
  let start = 0;
  for (const written of text.split('\n')) {
    const number = markdown.lines.length + 1;
    const line: MarkdownLine = { number, start, text: written, zone: 'prose', block: undefined, margin: 0 };
    markdown.lines.push(line);
    if (start < bodyStart) scanner.readFrontmatter(line);
    else scanner.read(line);
    start += written.length + 1;
  }
  scanner.closeLeaf();
  return markdown;
}

function extend(block: Block, line: MarkdownLine): void {
  line.block = block;
  for (let holder: Block | undefined = block; holder; holder = holder.parent) {
    holder.lastLine = line.number;
    holder.end = line.start + line.text.length;
  }
}

class BlockScanner {
  readonly #markdown: Markdown;
  readonly #cursor = new Cursor();
  readonly #containers: Container[] = [];
  /** How many of the containers the present line is in. */
  #depth = 0;
  /** The block that the next line may continue. */
  #leaf: Block | undefined;
  /** The marks that opened the present fence. */
  #fence = '';
  /** What ends the present HTML block, if not a blank line. */
  #closing: RegExp | undefined;

  constructor(markdown: Markdown) {
    this.#markdown = markdown;
  }

  readFrontmatter(line: MarkdownLine): void {
    this.#take(this.#leaf ?? this.#openLeaf('frontmatter', line), line, 'frontmatter');
  }

  read(line: MarkdownLine): void {
    // Most lines only go on with a paragraph, which a word at the margin does whatever containers are open.
    if (this.#leaf?.kind === 'paragraph' && WORD_AT_MARGIN.test(line.text)) extend(this.#leaf, line);
    else this.#readStructure(line);
  }

  #readStructure(line: MarkdownLine): void {
    const cursor = this.#cursor;
    cursor.startLine(line.text);
    this.#depth = 0;
    for (let next = this.#containers[0]; next && this.#continues(next, line); ) next = this.#containers[++this.#depth];
    if (this.#leaf && this.#isInAll() && this.#continuesVerbatim(this.#leaf, line)) return;

    while (cursor.character !== '' && !this.#isIndented() && matchEnd(MAY_OPEN_A_BLOCK, line.text, cursor.next) >= 0) {
      if (this.#opensLeaf(line)) return;
      if (!this.#opensContainer(line)) break;
    }
    const leaf = this.#leaf;
    if (cursor.character === '') {
      line.margin = cursor.next;
      this.#closeUnmatched();
    } else if (leaf?.kind === 'paragraph') this.#take(leaf, line);
    else if (this.#isIndented()) this.#take(this.#openLeaf('indented-code', line), line, 'code');
    else this.#take(leaf?.kind === 'table' && this.#isInAll() ? leaf : this.#openLeaf('paragraph', line), line);
  }

  closeLeaf(): void {
    if (this.#leaf?.kind === 'paragraph' && this.#markdown.text[this.#leaf.start] === '[')
      this.#splitOffDefinitions(this.#leaf);
    this.#leaf = undefined;
  }

  #isInAll(): boolean {
    return this.#depth === this.#containers.length;
  }

  #isIndented(): boolean {
    return this.#cursor.indent >= CODE_INDENT && this.#markdown.dialect === 'commonmark';
  }

  #continues({ block, width }: Container, line: MarkdownLine): boolean {
    const cursor = this.#cursor;
    if (block.kind === 'list') return true;
    if (block.kind === 'quote') {
      if (cursor.character !== '>' || this.#isIndented()) return false;
      this.#passQuoteMark(block, line);
      return true;
    }
    // An item that is still empty ends at a blank line.
    if (cursor.character === '') return this.#markdown.blocks.at(-1) !== block;
    if (cursor.indent < width) return this.#markdown.dialect === 'loose' && this.#leaf?.isUnclosed === true;
    cursor.takeColumns(width);
    return true;
  }

  /** Whether the line belongs to a block in which no other can open. */
  #continuesVerbatim(leaf: Block, line: MarkdownLine): boolean {
    const cursor = this.#cursor;
    const isBlank = cursor.character === '';
    if (leaf.kind === 'fence') {
      this.#take(leaf, line, 'code');
      if (!this.#isIndented() && cursor.match(CLOSING_FENCE)?.[1]?.startsWith(this.#fence)) this.#finish(leaf);
    } else if (leaf.kind === 'indented-code') {
      if (isBlank) line.margin = cursor.next;
      else if (this.#isIndented()) this.#take(leaf, line, 'code');
      else return false;
    } else if (leaf.kind === 'module' && !isBlank) this.#take(leaf, line, 'code');
    else if (leaf.isUnclosed || (!isBlank && (leaf.kind === 'html' || leaf.kind === 'tag'))) this.#takeHtml(leaf, line);
    else return false;
    return true;
  }

  #opensLeaf(line: MarkdownLine): boolean {
    const cursor = this.#cursor;
    switch (cursor.character) {
      case '#':
        return this.#opensHeading(line);
      case '`':
      case '~':
        return this.#opensFence(line);
      case '<':
      case '{':
        return this.#opensHtml(line);
      case 'i':
      case 'e':
        if (this.#markdown.dialect !== 'mdx' || cursor.next > 0 || this.#leaf?.kind === 'paragraph') return false;
        this.#take(this.#openLeaf('module', line), line, 'code');
        return true;
      default:
        if (this.#underlines(line) || this.#opensTable(line)) return true;
        if (!cursor.match(RULE)) return false;
        this.#take(this.#openLeaf('rule', line), line);
        return true;
    }
  }

  #opensHeading(line: MarkdownLine): boolean {
    const marks = this.#cursor.match(HEADING)?.[0];
    if (!marks) return false;
    const heading = this.#openLeaf('heading', line);
    heading.level = marks.length;
    this.#take(heading, line);
    return true;
  }

  #opensFence(line: MarkdownLine): boolean {
    const [, marks, info = ''] = this.#cursor.match(FENCE) ?? [];
    if (!marks) return false;
    const fence = this.#openLeaf('fence', line);
    fence.info = info.trim();
    fence.isUnclosed = true;
    this.#fence = marks;
    this.#take(fence, line, 'code');
    return true;
  }

  #opensHtml(line: MarkdownLine): boolean {
    const followsText = this.#leaf?.kind === 'paragraph' || (this.#leaf?.kind === 'table' && this.#isInAll());
    const opening = htmlOpening(line.text.slice(this.#cursor.next), this.#markdown.dialect, followsText);
    if (!opening) return false;
    const block = this.#openLeaf(opening.kind, line);
    this.#closing = opening.closing;
    block.isUnclosed = opening.closing !== undefined;
    this.#takeHtml(block, line);
    return true;
  }

  #takeHtml(block: Block, line: MarkdownLine): void {
    const isLast = this.#closing?.test(line.text.slice(this.#cursor.next));
    const isOneLine = isLast && block.firstLine === line.number;
    this.#take(block, line, block.kind === 'comment' && !isOneLine ? 'comment' : 'prose');
    if (isLast) this.#finish(block);
  }

  /** The paragraph that the present line follows directly, in the same containers. */
  #paragraphAbove(): Block | undefined {
    return this.#leaf?.kind === 'paragraph' && this.#isInAll() ? this.#leaf : undefined;
  }

  #underlines(line: MarkdownLine): boolean {
    if (!this.#paragraphAbove() || !this.#cursor.match(UNDERLINE)) return false;
    this.closeLeaf();
    const heading = this.#markdown.blocks.at(-1);
    if (heading?.kind !== 'paragraph') return false;
    heading.kind = 'heading';
    heading.level = this.#cursor.character === '=' ? 1 : 2;
    this.#take(heading, line);
    return true;
  }

  /** The line under a table's header row, which was taken for the last line of a paragraph. */
  #opensTable(line: MarkdownLine): boolean {
    const paragraph = this.#paragraphAbove();
    const rule = paragraph && this.#cursor.match(TABLE_RULE)?.[0];
    const header = this.#markdown.lines[line.number - 2];
    if (!paragraph || !rule || !header?.text.includes('|')) return false;
    const cells = rowCells(rule);
    if (!isTableRule(cells) || cells.length !== rowCells(header.text.slice(header.margin)).length) return false;
    let table = paragraph;
    if (paragraph.firstLine < header.number) {
      paragraph.lastLine--;
      paragraph.end = header.start - 1;
      this.closeLeaf();
      table = header.block = this.#add('table', header, header.margin, paragraph.parent);
    }
    table.kind = 'table';
    this.#leaf = table;
    this.#take(table, line);
    return true;
  }

  /** Markers that are nested too deeply are read as text. */
  #opensContainer(line: MarkdownLine): boolean {
    const cursor = this.#cursor;
    if (this.#depth >= LIMITS.nesting) return false;
    if (cursor.character === '>') {
      this.#passQuoteMark(this.#openContainer('quote', line).block, line);
      return true;
    }
    const [marker, number = '1', blankRest] = cursor.match(ITEM) ?? [];
    const isEmpty = blankRest !== undefined;
    if (!marker || (this.#paragraphAbove() && (isEmpty || Number(number) !== 1))) return false;
    if (this.#containers[this.#depth - 1]?.marker !== marker.slice(-1))
      this.#openContainer('list', line).marker = marker.slice(-1);
    const item = this.#openContainer('item', line);
    item.width = cursor.indent + marker.length;
    cursor.passMarker(marker.length);
    const gap = isEmpty || cursor.indent > CODE_INDENT ? 1 : cursor.indent;
    item.width += gap;
    cursor.takeColumns(gap);
    this.#take(item.block, line);
    return true;
  }

  #passQuoteMark(quote: Block, line: MarkdownLine): void {
    this.#cursor.passMarker(1);
    this.#cursor.takeColumns(1);
    this.#take(quote, line);
  }

  #openContainer(kind: Block['kind'], line: MarkdownLine): Container {
    const container = { block: this.#open(kind, line), marker: '', width: 0 };
    this.#depth = this.#containers.push(container);
    return container;
  }

  #openLeaf(kind: Block['kind'], line: MarkdownLine): Block {
    const leaf = this.#open(kind, line);
    this.#leaf = leaf;
    return leaf;
  }

  #open(kind: Block['kind'], line: MarkdownLine): Block {
    // A list holds nothing but items.
    if (kind !== 'item' && this.#depth > 0 && this.#containers[this.#depth - 1]?.block.kind === 'list') this.#depth--;
    this.#closeUnmatched();
    return this.#add(kind, line, this.#cursor.next, this.#containers.at(-1)?.block);
  }

  #closeUnmatched(): void {
    this.closeLeaf();
    while (!this.#isInAll()) this.#containers.pop();
  }

  #finish(leaf: Block): void {
    leaf.isUnclosed = false;
    this.#leaf = undefined;
  }

  #add(kind: Block['kind'], line: MarkdownLine, margin: number, parent: Block | undefined): Block {
    const block: Block = {
      kind,
      markdown: this.#markdown,
      parent,
      start: line.start + margin,
      end: line.start + line.text.length,
      firstLine: line.number,
      lastLine: line.number,
      level: 0,
      info: '',
      isUnclosed: false,
      inlines: undefined,
    };
    this.#markdown.blocks.push(block);
    return block;
  }

  #take(block: Block, line: MarkdownLine, zone: MarkdownLine['zone'] = 'prose'): void {
    line.zone = zone;
    line.margin = this.#cursor.next;
    extend(block, line);
  }

  #splitOffDefinitions(paragraph: Block): void {
    const found = definitionsOpening(paragraph);
    if (found.length === 0) return;
    const { blocks, definitions } = this.#markdown;
    blocks.pop();
    let block: Block | undefined;
    let next = 0;
    for (const line of linesOf(paragraph)) {
      if (!block || (block.inlines?.links[0]?.end ?? Infinity) < line.start) {
        const [key, link] = found[next++] ?? [];
        block = this.#add(link ? 'definition' : 'paragraph', line, line.margin, paragraph.parent);
        if (link)
          block.inlines = {
            links: [link],
            marks: [
              { start: link.start, end: link.end, kind: 'link', text: this.#markdown.text.slice(link.start, link.end) },
            ],
          };
        if (key && link && !definitions.has(key)) definitions.set(key, link);
      }
      line.block = block;
      block.lastLine = line.number;
      block.end = line.start + line.text.length;
    }
  }
}
