import { allows, type Key, typeOf } from '../schema/key.ts';

// A `#` with text on both sides belongs to the value, as in `forge/{M###}`.
const COMMENT = /(?:^|[ \t])#|#(?:[ \t]|$)|<!--/;
const DECIMAL = /^[+-]?(?:\d+(?:\.\d+)?|\.\d+)$/;

export function isComment(text: string): boolean {
  return text.startsWith('#') || text.startsWith('<!--');
}

/** One value, as the type that its key takes. */
export function scalarOf(written: string, key: Key): unknown {
  const end = closingQuote(written, 0, /[ \t]*(?:#|<!--|$)/y);
  if (end !== undefined) return typed(written.slice(1, end), key);
  const text = written.slice(0, COMMENT.exec(written)?.index).trim();
  return /^null$/i.test(text) && key.types.includes('null') ? null : typed(text, key);
}

/** The items of `[a, "b, c", d[1m]]`. Undefined when the line does not hold exactly one closed list. */
export function listOf(written: string, itemKey: Key): unknown[] | undefined {
  const items: unknown[] = [];
  for (let at = 1; at < written.length; at++) {
    at = skipBlanks(written, at);
    const isQuoted = written[at] === '"' || written[at] === "'";
    const end = isQuoted ? closingQuote(written, at, /[ \t]*[,\]]/y) : bareItemEnd(written, at);
    if (end === undefined) return undefined;
    if (isQuoted) items.push(typed(written.slice(at + 1, end), itemKey));
    else if (end > at) items.push(typed(written.slice(at, end).trim(), itemKey));
    at = isQuoted ? skipBlanks(written, end + 1) : end;
    if (written[at] !== ']') continue;
    const rest = written.slice(at + 1).trim();
    return rest === '' || isComment(rest) ? items : undefined;
  }
  return undefined;
}

function typed(text: string, key: Key): unknown {
  const lower = text.toLowerCase();
  const converted = lower === 'true' ? true : lower === 'false' ? false : DECIMAL.test(text) ? Number(text) : text;
  const fits = typeof converted !== 'string' && (allows(key, typeOf(converted)) || !allows(key, 'string'));
  return fits ? converted : key.choices?.includes(lower) ? lower : text;
}

/** A backslash escapes nothing, so that Windows paths survive. The closing quote is the first that `next` follows. */
function closingQuote(text: string, start: number, next: RegExp): number | undefined {
  const quote = text[start];
  if (quote !== '"' && quote !== "'") return undefined;
  for (let end = text.indexOf(quote, start + 1); end >= 0; end = text.indexOf(quote, end + 1)) {
    next.lastIndex = end + 1;
    if (next.test(text)) return end;
  }
  return undefined;
}

function bareItemEnd(text: string, start: number): number | undefined {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const character = text.charAt(at);
    if (depth === 0 && (character === ',' || character === ']')) return at;
    if ('[{'.includes(character)) depth++;
    else if (depth > 0 && ']}'.includes(character)) depth--;
  }
  return undefined;
}

function skipBlanks(text: string, start: number): number {
  let at = start;
  while (text[at] === ' ' || text[at] === '\t') at++;
  return at;
}
