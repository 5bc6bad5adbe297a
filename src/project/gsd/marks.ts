import type { Edit } from '../../core/index.ts';
import { standingOf } from './standing.ts';

/** What shows a slice or a task as open or finished: a box, a symbol or a word. */
export interface Mark {
  ticked: boolean;
  start: number;
  end: number;
  /** The text for the other state. A word has none, since it is the writer's own. */
  opposite: string | undefined;
}

const SYMBOL = /\[[ xX]?\](?!\()|[✅✔✓☑⬜☐]\ufe0f?/;
const OPPOSITES: Record<string, string> = { '⬜': '✅', '☐': '☑', '☑': '☐', '✅': '⬜', '✔': '⬜', '✓': '⬜' };

/** The first box or symbol in `text`, which stands at `offset` in its file. */
export function symbolIn(text: string, offset: number): Mark | undefined {
  const match = SYMBOL.exec(text);
  if (!match) return undefined;
  const [symbol] = match;
  const ticked = /[xX✅✔✓☑]/.test(symbol);
  const start = offset + match.index;
  const opposite = OPPOSITES[symbol.charAt(0)] ?? (ticked ? '[ ]' : '[x]');
  return { ticked, start, end: start + symbol.length, opposite };
}

/** The mark that a table cell starts with, or the word that it is. */
export function markOfCell(text: string, offset: number): Mark | undefined {
  const symbol = symbolIn(text, offset);
  if (symbol?.start === offset) return symbol;
  const standing = standingOf(text);
  const ticked = standing === 'done';
  return ticked || standing === 'pending' || standing === 'running'
    ? { ticked, start: offset, end: offset + text.length, opposite: undefined }
    : undefined;
}

export function toggle(file: string, { start, end, opposite }: Mark): Edit | undefined {
  return opposite === undefined ? undefined : { kind: 'splice', file, start, end, text: opposite };
}
