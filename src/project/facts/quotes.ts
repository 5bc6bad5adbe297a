import { isInComment, lineAt, literally, splitsWord } from '../code/index.ts';
import { compose, composedOf } from './composed.ts';

const TOKEN = /[\p{L}\p{N}_]+|\S/gu;
const WORD = /^[\p{L}\p{N}_]/u;
const QUOTATION_MARKS = '\'"`‘’“”';

/** Where a quote stands, whatever its white space, quotation marks and Unicode form. `3` is not in `30`, nor in `3.5`. */
export function findQuote(written: string, quote: string, inComment = false): number | undefined {
  const { text, writtenOffset } = composedOf(written);
  const at = findComposed(text, compose(quote), inComment);
  return at === undefined ? undefined : writtenOffset(at);
}

function findComposed(text: string, quote: string, inComment: boolean): number | undefined {
  const counts = (start: number, end: number): boolean =>
    !splitsWord(text, start) &&
    !splitsWord(text, end) &&
    !splitsNumber(text, start, end) &&
    (inComment || !isInComment(text, start));
  for (let at = text.indexOf(quote); at >= 0; at = text.indexOf(quote, at + 1))
    if (counts(at, at + quote.length)) return at;
  const tokens = tokensOf(quote);
  if (tokens.length === 0 || !text.includes(rarestOf(tokens))) return undefined;
  for (const { 0: written, index } of text.matchAll(patternOf(tokens)))
    if (counts(index, index + written.length)) return index;
  return undefined;
}

/** The line that most resembles a quote which is gone, if one holds its longest word or much of the rest. */
export function likeliestLine(text: string, quote: string): { offset: number; text: string } | undefined {
  const words = [...new Set(tokensOf(quote).filter((token) => WORD.test(token)))];
  const scores = new Map<number, number>();
  for (const word of words) {
    const holders = new Set<number>();
    for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length))
      if (!splitsWord(text, at) && !splitsWord(text, at + word.length)) holders.add(lineAt(text, at).start);
    // A word that is all over the file says little.
    for (const start of holders) scores.set(start, (scores.get(start) ?? 0) + word.length / Math.sqrt(holders.size));
  }
  const opening = tokensOf(quote).slice(0, -1).join('');
  const rank = ([start, score]: [number, number]): number =>
    score * (isInComment(text, start + lineAt(text, start).text.search(/\w/)) ? 0.5 : 1) +
    (opening !== '' && lineAt(text, start).text.replace(/\s/g, '').includes(opening) ? opening.length : 0);
  const [best] = [...scores].map((entry) => ({ offset: entry[0], rank: rank(entry) })).sort((a, b) => b.rank - a.rank);
  if (!best) return undefined;
  const line = lineAt(text, best.offset).text;
  const shared = words.filter((word) => line.includes(word)).join('').length;
  return shared * 3 >= words.join('').length ? { offset: best.offset, text: line.trim() } : undefined;
}

/** A word that every spelling of the quote holds. */
export function keywordOf(quote: string): string {
  return rarestOf(tokensOf(quote));
}

function tokensOf(quote: string): string[] {
  // A formatter adds and drops the comma before a closing bracket.
  return (
    compose(quote)
      .replace(/,(?=\s*[)\]}])/g, '')
      .match(TOKEN) ?? []
  );
}

function rarestOf(tokens: readonly string[]): string {
  return tokens.reduce((longest, token) => (WORD.test(token) && token.length > longest.length ? token : longest), '');
}

function patternOf(tokens: readonly string[]): RegExp {
  const parts = tokens.map((token, index) => {
    const gap = index === 0 ? '' : WORD.test(token) && WORD.test(tokens[index - 1] ?? '') ? '\\s+' : '\\s*';
    const comma = index > 0 && ')]}'.includes(token) ? '(?:,\\s*)?' : '';
    return gap + comma + (QUOTATION_MARKS.includes(token) ? `[${QUOTATION_MARKS}]` : literally(token));
  });
  return new RegExp(parts.join(''), 'g');
}

/** A decimal is one number. A version may be quoted as far as the statement goes: `^18` is in `^18.2`. */
function splitsNumber(text: string, start: number, end: number): boolean {
  if (/^\d\.\d/.test(text.slice(Math.max(0, start - 2), start + 1)) && start >= 2) return true;
  const endsInWholeNumber = /(?:^|[^\w.^~@]|[^<>=]=)\d+$/.test(
    text.slice(Math.max(0, end - 24), end).replace(/[<>=]=(?=\d+$)/, '^'),
  );
  return endsInWholeNumber && /^\.\d+(?![.\d])/.test(text.slice(end, end + 24));
}
