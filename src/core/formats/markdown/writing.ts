import { printable } from '../../text.ts';

/** Somebody's text, for Markdown that we write: it stays text on one line, in a table too. */
export function markdownText(text: string): string {
  return printable(text).replace(/[\\`*[\]<>|~&$]|(?<![a-z\d])_|_(?![a-z\d])|^[#+-]|:(?=\/\/)|(?<=www)\./gi, '\\$&');
}

/** Somebody's text as a code span. In a table, escape its `|` as well. */
export function markdownCode(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const ticks = '`'.repeat(longestRun + 1);
  const padding = longestRun > 0 || text === '' ? ' ' : '';
  return `${ticks}${padding}${printable(text)}${padding}${ticks}`;
}
