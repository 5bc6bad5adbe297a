import { attempt, FileFailure, parseJsonc } from '../../core/index.ts';

const ITEM_START = /\{\s*"id"\s*:\s*"((?:[^"\\\n]|\\.)*)"/g;

/** The items of a reader's answer. One that is cut short or badly written costs only itself. */
export function itemsIn(text: string, source: string): { values: unknown[]; unparsed: { id: string; why: string }[] } {
  const whole = attempt(() => parseJsonc(text, source).value);
  if (Array.isArray(whole)) return { values: whole.flat(), unparsed: [] };
  const starts = [...text.matchAll(ITEM_START)];
  if (starts.length === 0 || (whole instanceof FileFailure && whole.code !== 'file-syntax'))
    throw whole instanceof FileFailure
      ? whole
      : new FileFailure('file-invalid', source, 'expected a list of {id, statements}');

  const [values, unparsed]: [unknown[], { id: string; why: string }[]] = [[], []];
  for (const [position, { index, 1: id = '' }] of starts.entries()) {
    const piece = text.slice(index, starts[position + 1]?.index);
    const value = attempt(() => parseJsonc(piece.slice(0, piece.lastIndexOf('}') + 1), source).value);
    if (value instanceof FileFailure || value === undefined)
      unparsed.push({ id, why: `its JSON cannot be parsed${value ? `: ${value.detail}` : ''}` });
    else values.push(value);
  }
  return { values, unparsed };
}
