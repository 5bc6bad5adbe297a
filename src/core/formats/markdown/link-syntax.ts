import { decodeHTMLStrict } from 'entities';
import { matchEnd, type Range } from './model.ts';

/** What follows a link's label. */
export interface Tail {
  target: Range;
  end: number;
}

const DEEPEST_PARENTHESES = 32;
const SPACE = /[ \t\n]*/y;
const LINE_END = /[ \t]*(?=\n|$)/y;
const LABEL = /\[(?:[^\\[\]]|\\[^]){0,999}\]/y;
const ESCAPE = /\\[!-/:-@[-`{-~]/y;
const ESCAPE_OR_ENTITY = new RegExp(String.raw`${ESCAPE.source}|&#?\w{1,32};`, 'g');
const BARE_STOP = /[\0- \x7f()\\]/g;
const ANGLED_STOP = /[\n<>\\]/g;
const TITLE_STOPS: Record<string, RegExp> = { '"': /["\\]/g, "'": /['\\]/g, '(': /[()\\]/g };

/** Decodes backslash escapes and entities. */
export function markdownDecoded(written: string): string {
  return written.replace(ESCAPE_OR_ENTITY, (code) => (code.startsWith('&') ? decodeHTMLStrict(code) : code.slice(1)));
}

/** The end of the `[label]` that starts at `at`, or -1. */
export function labelEnd(text: string, at: number): number {
  return matchEnd(LABEL, text, at);
}

/** Labels match whatever their letter case and spacing. */
export function labelKey(label: string): string {
  return label.trim().replace(/\s+/g, ' ').toLowerCase().toUpperCase();
}

/** `(target "title")`, with `at` on the parenthesis. */
export function inlineTail(text: string, at: number): Tail | undefined {
  const bare = text[at] === '(' ? targetFrom(text, at + 1) : undefined;
  if (!bare) return undefined;
  const last = matchEnd(SPACE, text, titleEnd(text, bare.end) ?? bare.end);
  return text[last] === ')' ? { target: bare.target, end: last + 1 } : undefined;
}

/** `: target "title"` to the end of a line, with `at` on the colon. */
export function definitionTail(text: string, at: number): Tail | undefined {
  const bare = text[at] === ':' ? targetFrom(text, at + 1) : undefined;
  if (!bare || bare.target.start === bare.end) return undefined;
  const ends = [titleEnd(text, bare.end) ?? bare.end, bare.end].map((from) => matchEnd(LINE_END, text, from));
  const end = ends.find((offset) => offset >= 0);
  return end === undefined ? undefined : { target: bare.target, end };
}

function targetFrom(text: string, from: number): Tail | undefined {
  const start = matchEnd(SPACE, text, from);
  if (text[start] === '<') {
    const end = nextUnescaped(ANGLED_STOP, text, start + 1);
    return text[end] === '>' ? { target: { start: start + 1, end }, end: end + 1 } : undefined;
  }
  let end = nextUnescaped(BARE_STOP, text, start);
  let depth = 0;
  while (depth <= DEEPEST_PARENTHESES && (text[end] === '(' || (text[end] === ')' && depth > 0))) {
    depth += text[end] === '(' ? 1 : -1;
    end = nextUnescaped(BARE_STOP, text, end + 1);
  }
  return depth === 0 ? { target: { start, end }, end } : undefined;
}

function titleEnd(text: string, targetEnd: number): number | undefined {
  const start = matchEnd(SPACE, text, targetEnd);
  const stops = TITLE_STOPS[text.charAt(start)];
  if (start === targetEnd || !stops) return undefined;
  const end = nextUnescaped(stops, text, start + 1);
  return end < text.length && text[end] !== '(' ? end + 1 : undefined;
}

/** A loop, since a pattern that repeats a group overflows the stack on an inline image of megabytes. */
function nextUnescaped(stops: RegExp, text: string, from: number): number {
  stops.lastIndex = from;
  while (stops.test(text)) {
    const at = stops.lastIndex - 1;
    if (text[at] !== '\\') return at;
    stops.lastIndex = Math.max(at + 1, matchEnd(ESCAPE, text, at));
  }
  return text.length;
}
