/**
 * `commonmark` has GitHub's tables. `mdx` has JSX and modules in place of HTML blocks and indented code. `loose` is for
 * files that programs read line by line: indentation makes no code, and does not end a fence or a comment.
 */
export type Dialect = 'commonmark' | 'mdx' | 'loose';

/** Shared by all who read the same text, so nobody may change it. Offsets count from the start of the text. */
export interface Markdown {
  readonly text: string;
  readonly dialect: Dialect;
  readonly lines: MarkdownLine[];
  /** In order, each container before what it holds. */
  readonly blocks: Block[];
  /** The first link definition of each label. */
  readonly definitions: Map<string, Link>;
}

export interface MarkdownLine {
  /** 1-based. */
  number: number;
  /** Offset of the line in the file. */
  start: number;
  text: string;
  /** `code` is a block of code, with its fences; `comment` is a comment that opens a line and runs over several. */
  zone: 'prose' | 'frontmatter' | 'code' | 'comment';
  /** The innermost block that holds it. A blank line between blocks has none. */
  block: Block | undefined;
  /** The length of the indentation, quote marks and list markers that open it. */
  margin: number;
}

export interface Range {
  start: number;
  end: number;
}

export interface Span {
  text: string;
  /** Offset of `text` in its line. */
  start: number;
}

export interface Block extends Range {
  /**
   * `quote`, `list` and `item` hold other blocks. `tag` is an HTML block that opens with a tag of no block element, such
   * as the `<rules>` of a prompt. `module` is MDX's `import` or `export`.
   */
  kind:
    | 'quote'
    | 'list'
    | 'item'
    | 'frontmatter'
    | 'paragraph'
    | 'heading'
    | 'table'
    | 'definition'
    | 'rule'
    | 'fence'
    | 'indented-code'
    | 'html'
    | 'tag'
    | 'comment'
    | 'module';
  markdown: Markdown;
  parent: Block | undefined;
  firstLine: number;
  lastLine: number;
  /** A heading's level, else 0. */
  level: number;
  /** What follows the marks that open a fence. */
  info: string;
  /** It lacks its closing mark, and so runs to the end of what holds it. */
  isUnclosed: boolean;
  /** Kept by `inlinesOf`. */
  inlines: Inlines | undefined;
}

/** Its range is the whole of it; for HTML, the tag. */
export interface Link extends Range {
  /** A `reference` has the target and destination of its definition. */
  form: 'inline' | 'reference' | 'definition' | 'html';
  isImage: boolean;
  /** The destination as written, without angle brackets or quotes. It never runs over two lines. */
  target: Range;
  /** With backslash escapes and entities decoded, though not `%20`. */
  destination: string;
  /** The text between its brackets. */
  label: Range | undefined;
}

/** What is not running text: the inside of a code span, a comment, a tag, or what stands around a link's label. */
export interface Mark extends Range {
  kind: 'code' | 'comment' | 'tag' | 'link';
  /** With spaces for the margins of its later lines. */
  text: string;
}

/** Each in the order in which they end, so an image comes before the link around it. */
export interface Inlines {
  marks: Mark[];
  links: Link[];
}

export function linesOf({ markdown, firstLine, lastLine }: Block): MarkdownLine[] {
  return markdown.lines.slice(firstLine - 1, lastLine);
}

/** A block's text, with spaces for the margins of its later lines, so that offsets still hold. */
export function sourceOf(block: Block): string {
  const source = block.markdown.text.slice(block.start, block.end);
  if (!block.parent || block.firstLine === block.lastLine || !source.includes('>')) return source;
  return linesOf(block)
    .map(({ text, start, margin }, index) =>
      index === 0 ? text.slice(block.start - start) : ' '.repeat(margin) + text.slice(margin),
    )
    .join('\n');
}

/** Where the match of a sticky or global pattern from `at` ends, or -1. */
export function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}
