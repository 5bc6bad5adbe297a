import { codeSpans, type MarkdownLine, type Span } from './markdown.ts';

/** Something that looks like a path, as written, without a `:12`, `::name` or `#part` after it. It need not exist. */
export interface PathMention extends Span {
  /** `code` fills a code span, `command` is one word of a longer span or of a fenced line, `link` is a link's target. */
  form: 'code' | 'command' | 'prose' | 'link';
}

/** A link's whole target as written, which may be a URL. */
export interface Link extends Span {
  label?: Span;
}

/** What a line of prose holds. */
export interface InlineParts {
  code: Span[];
  links: Link[];
  /** The line with code spans, comments, tags and link targets blanked out, so that offsets still hold. */
  plain: string;
}

/** Longer than any real path. It bounds what one word can cost. */
const LONGEST_PATH = 400;

const COMMENT = /<!--.*?(?:-->|$)/g;
const INLINE_LINK =
  /(?<!\\)\[((?:[^[\]]|\[[^[\]]*\])*)\]\( ?(?:<([^<>]*)>|((?:[^\s()<]|\([^\s()]*\))*))(?: +(?:"[^"]*"|'[^']*'))? ?\)/dg;
const LINK_DEFINITION = /^ {0,3}\[(?!\^)[^\]]+\]:[ \t]*(?:<([^<>]*)>|([^\s<]+))(?:[ \t]+["'(].*|[ \t]*)$/d;
const HTML_TAG = /<[a-z][a-z\d]*\s[^<>=]*=[^<>]*>|<\/?(?:a|b|br|code|em|i|li|p|strong|td|th|tr|ul) ?\/?>/gi;
const HTML_TARGET = /\s(?:href|src)=(?:"([^"]*)"|'([^']*)')/di;
/** Few words are paths, so it seeks a slash or a dot, and then takes the word's two sides. */
const WORD = /(?:\/|\.(?=\w))(?<=([^\s|"“”‘’«»;=—→]*))([^\s|"“”‘’«»;=—→]*)/g;
const POSITION = /(?:::?[\w.:,–-]+(?:\(\))?|#[^/]*)$/;
/** Beyond ASCII, the blocks of punctuation, arrows, box drawing and emoji. Unicode properties are slow to compile. */
const NOT_IN_A_PATH = /[\0-#&':^`\x7f-\xbf\xd7\u2000-\u2025\u2027-\u303f\ud83c-\ud83e\uff00-\uff20]/;
const FILE_NAME = /[^.]\.[a-z][a-z\d]{0,9}$|^\.[a-z][\w-]+$/i;

/** The paths that a line may name, in order. Frontmatter and comments have none. */
export function pathMentions(line: MarkdownLine, parts?: InlineParts): PathMention[] {
  if (line.zone === 'code') return addPaths([], { text: line.text, start: 0 }, 'command');
  if (line.zone !== 'prose') return [];
  const { code, links, plain } = parts ?? inlineParts(line.text);
  const targets = links
    .filter(({ text }) => !isUrl(text))
    .map(({ text, start }): PathMention => ({ text: text.replace(/[#?].*/s, ''), start, form: 'link' }));
  const mentions = targets.filter(({ text }) => text !== '');
  for (const span of code) addPaths(mentions, span, span.text.trim().includes(' ') ? 'command' : 'code');
  addPaths(mentions, { text: plain, start: 0 }, 'prose');
  return mentions.length > 1 ? mentions.sort((a, b) => a.start - b.start) : mentions;
}

export function isUrl(target: string): boolean {
  return /^(?:[a-z][a-z\d+.-]*:|\/\/|www\.)/i.test(target);
}

export function inlineParts(line: string): InlineParts {
  let code = codeSpans(line);
  let plain = blanked(line, code);
  if (plain.includes('<!--')) {
    plain = plain.replace(COMMENT, (comment) => ' '.repeat(comment.length));
    code = code.filter(({ start }) => plain[start - 1] === '`');
  }
  const links: Link[] = [];
  if (!plain.includes(']') && !plain.includes('<')) return { code, links, plain };
  const linkIn = (match: RegExpExecArray, group: number, offset = 0): Link => {
    const [start, end] = match.indices?.[group] ?? match.indices?.[group + 1] ?? [0, 0];
    return { text: line.slice(offset + start, offset + end), start: offset + start };
  };
  const definition = plain.includes(']:') && LINK_DEFINITION.exec(plain);
  if (definition) return { code, links: [linkIn(definition, 1)], plain: '' };
  // The second pass finds an image inside a link's text.
  for (let pass = 0; pass < 2 && plain.includes(']('); pass++) {
    const tails: Span[] = [];
    for (const match of plain.matchAll(INLINE_LINK)) {
      const [start, end] = match.indices?.[1] ?? [0, 0];
      links.push({ ...linkIn(match, 2), label: { text: line.slice(start, end), start } });
      tails.push({ text: '[', start: start - 1 }, { text: match[0].slice(end - match.index), start: end });
    }
    plain = blanked(plain, tails);
  }
  if (plain.includes('<'))
    plain = plain.replace(HTML_TAG, (tag, offset: number) => {
      const target = HTML_TARGET.exec(tag);
      if (target) links.push(linkIn(target, 1, offset));
      return ' '.repeat(tag.length);
    });
  return { code, links: links.sort((a, b) => a.start - b.start), plain };
}

function blanked(line: string, spans: readonly Span[]): string {
  let result = '';
  for (const { text, start } of spans) result += line.slice(result.length, start) + ' '.repeat(text.length);
  return result + line.slice(result.length);
}

function addPaths(mentions: PathMention[], { text, start }: Span, form: PathMention['form']): PathMention[] {
  WORD.lastIndex = 0;
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
    const word = `${match[1]}${match[2]}`;
    const index = WORD.lastIndex - word.length;
    if (word.length > LONGEST_PATH) continue;
    const bare =
      form === 'code' || /^[a-z].*[a-z]{2}$/i.test(word)
        ? { text: word, start: 0 }
        : withoutPunctuation(word, form === 'prose');
    const path = bare.text.replace(POSITION, '');
    if (looksLikePath(path)) mentions.push({ text: path, start: start + index + bare.start, form });
  }
  return mentions;
}

/** Brackets stay where they pair up within the word, as in `app/(shop)`. */
function withoutPunctuation(word: string, isProse: boolean): Span {
  const opening = (isProse ? /^(?:[('`]|\*{1,3}(?=[\w.]{2})|_(?=.*_\W*$)){0,6}/ : /^[('`]*/).exec(word)?.[0] ?? '';
  const closing = `.,:!?'\`${opening}${isProse ? '*' : ''}`;
  let text = word.slice(opening.length);
  let unopened = text.includes(')') ? text.split(')').length - text.split('(').length : 0;
  for (let last = text.at(-1); last && !text.endsWith('...'); last = text.at(-1)) {
    const isStray = last === ')' && unopened-- > 0;
    if (!isStray && (!closing.includes(last) || text.endsWith('/*') || text.endsWith('/**'))) break;
    text = text.slice(0, -1);
  }
  return { text: text.replace(/'s$/, ''), start: opening.length };
}

function looksLikePath(text: string): boolean {
  if (NOT_IN_A_PATH.test(text) || text.startsWith('//') || text.startsWith('www.') || !/[a-z\xc0-\uffff]/i.test(text))
    return false;
  return text.includes('/') || FILE_NAME.test(text);
}
