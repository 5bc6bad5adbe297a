import type { Span } from './model.ts';

/** The trimmed cells of a table row. The bars at its two ends are optional. */
export function rowCells(row: string): Span[] {
  const bars = [...row.matchAll(/(?<!\\)\|/g)].map((match) => match.index);
  if (!row.trimStart().startsWith('|')) bars.unshift(-1);
  if (row.slice((bars.at(-1) ?? 0) + 1).trim() !== '') bars.push(row.length);
  return bars.slice(1).map((end, index) => {
    const start = (bars[index] ?? 0) + 1;
    const cell = row.slice(start, end);
    const text = cell.trim();
    return { text, start: start + (text === '' ? Math.min(1, cell.length) : cell.length - cell.trimStart().length) };
  });
}

/** The cells of a line that starts with `|`, whether or not the table around it is well formed. */
export function tableCells(line: string): Span[] | undefined {
  return line.trimStart().startsWith('|') ? rowCells(line) : undefined;
}

export function isTableRule(cells: readonly Span[]): boolean {
  return cells.length > 0 && cells.every((cell) => /^:?-+:?$/.test(cell.text));
}
