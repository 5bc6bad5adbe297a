import { decodeHTMLAttribute } from 'entities';
import { type Dialect, matchEnd, type Range } from './model.ts';

export interface HtmlOpening {
  kind: 'html' | 'tag' | 'comment';
  /** What its last line holds. Without one, it ends at a blank line. */
  closing?: RegExp;
}

export interface Attribute extends Range {
  name: string;
  /** Decoded. The range is that of the value as written. */
  value: string;
}

const BLOCK_ELEMENTS = new Set(
  `address article aside base basefont blockquote body caption center col colgroup dd details dialog dir div dl dt fieldset
  figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6 head header hr html iframe legend li link main menu menuitem
  nav noframes ol optgroup option p param search section summary table tbody td tfoot th thead title tr track ul`.split(
    /\s+/,
  ),
);
const CLOSED_BY_A_MARK: [opening: RegExp, closing: RegExp][] = [
  [/^<(?:pre|script|style|textarea)(?:[\s>]|$)/i, /<\/(?:pre|script|style|textarea)>/i],
  [/^<\?/, /\?>/],
  [/^<!\[CDATA\[/, /\]\]>/],
  [/^<![a-z]/i, />/],
];

const VALUE = String.raw`"[^"]*"|'[^']*'|[^\s"'=<>\`]+`;
const EXPRESSION = String.raw`\{[^{}]*(?:\{[^{}]*\}[^{}]*){0,9}\}`;
// The count of attributes is bounded, so that a tag that never ends costs little.
const tagPattern = (name: string, value: string): RegExp =>
  new RegExp(String.raw`<${name}(?:\s+[a-z_:][\w.:-]*(?:\s*=\s*(?:${value}))?){0,100}\s*/?>|</${name}\s*>`, 'iy');
const HTML_TAG = tagPattern(String.raw`[a-z][a-z\d-]*`, VALUE);
const JSX_TAG = tagPattern(String.raw`[a-z][\w.-]*`, `${EXPRESSION}|(?!\\{)(?:${VALUE})`);
const ATTRIBUTE = new RegExp(String.raw`\s([\w.:-]+)\s*=\s*(${EXPRESSION}|${VALUE})`, 'g');

/** The end of the tag that starts at `at`, or -1. */
export function tagEnd(text: string, at: number, dialect: Dialect): number {
  return matchEnd(dialect === 'mdx' ? JSX_TAG : HTML_TAG, text, at);
}

/** The attributes whose value is literal text. Offsets count from `offset`. */
export function attributesOf(tag: string, offset: number): Attribute[] {
  return [...tag.matchAll(ATTRIBUTE)].flatMap(({ 0: whole, 1: name = '', 2: written = '', index }) => {
    if (written.startsWith('{')) return [];
    const inside = /^["']/.test(written) ? written.slice(1, -1) : written;
    const text = inside.trim();
    const start = offset + index + whole.length - written.length + written.indexOf(text, inside === written ? 0 : 1);
    const value = text.includes('&') ? decodeHTMLAttribute(text) : text;
    return { name: name.toLowerCase(), value, start, end: start + text.length };
  });
}

/** The block of HTML or JSX that a line opens, if any. */
export function htmlOpening(content: string, dialect: Dialect, followsText: boolean): HtmlOpening | undefined {
  if (content.startsWith('<!--')) return { kind: 'comment', closing: /-->/ };
  if (dialect === 'loose') return undefined;
  const isLoneTag = (): boolean => tagEnd(content, 0, dialect) === content.trimEnd().length;
  if (dialect === 'mdx') {
    if (content.startsWith('{/*')) return { kind: 'comment', closing: /\*\// };
    // What JSX holds is Markdown, so the block ends with its line.
    return isLoneTag() ? { kind: 'tag', closing: /^/ } : undefined;
  }
  const closing = CLOSED_BY_A_MARK.find(([opening]) => opening.test(content))?.[1];
  if (closing) return { kind: 'html', closing };
  if (BLOCK_ELEMENTS.has(/^<\/?(\w+)(?:\s|\/?>|$)/.exec(content)?.[1]?.toLowerCase() ?? '')) return { kind: 'html' };
  return !followsText && isLoneTag() ? { kind: 'tag' } : undefined;
}
