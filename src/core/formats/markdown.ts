import { printable } from '../text.ts';
import { frontmatterBlock } from './frontmatter.ts';

export interface MarkdownLine {
  /** 1-based. */
  number: number;
  /** Offset of the line in the file. */
  start: number;
  text: string;
  /** `code` is a fenced block with its fences; `comment` is an HTML comment that opens a line and runs over several. */
  zone: 'prose' | 'frontmatter' | 'code' | 'comment';
}

export interface Span {
  text: string;
  /** Offset of `text` in its line. */
  start: number;
}

const MAY_OPEN_A_ZONE = /^[-\s>*+\d.)]*(?:```|~~~|<!--)/;
const FENCE = /^[ \t>]*(?:(?:[-*+]|\d+[.)])[ \t]+)?(`{3,}(?!.*`)|~{3,})(.*)/;

/** A line scanner rather than a parser: it is many times faster, and edits need exact offsets. */
export function markdownLines(text: string): MarkdownLine[] {
  const bodyStart = frontmatterBlock(text)?.bodyStart ?? 0;
  let start = 0;
  let fence: string | undefined;
  let inComment = false;
  const zoneOf = (line: string): MarkdownLine['zone'] => {
    if (start < bodyStart) return 'frontmatter';
    if (inComment) {
      inComment = !line.includes('-->');
      return 'comment';
    }
    if (!MAY_OPEN_A_ZONE.test(line)) return fence ? 'code' : 'prose';
    const [, marks, rest] = FENCE.exec(line) ?? [];
    if (fence) {
      if (marks?.startsWith(fence) && rest?.trim() === '') fence = undefined;
      return 'code';
    }
    fence = marks;
    inComment = !fence && line.trimStart().startsWith('<!--') && !line.includes('-->');
    return fence ? 'code' : inComment ? 'comment' : 'prose';
  };
  return text.split('\n').map((line, index) => {
    const scanned = { number: index + 1, start, text: line, zone: zoneOf(line) };
    start += line.length + 1;
    return scanned;
  });
}

export function proseLines(text: string): MarkdownLine[] {
  return markdownLines(text).filter((line) => line.zone === 'prose');
}

/** A `#` heading. */
export function headingOf(line: string): { level: number; title: string } | undefined {
  const match = /^ {0,3}(#{1,6})(?:[ \t](.*))?$/.exec(line);
  if (!match?.[1]) return undefined;
  return {
    level: match[1].length,
    title: (match[2] ?? '')
      .trim()
      .replace(/(?:^|[ \t])#+$/, '')
      .trimEnd(),
  };
}

/** The trimmed cells of a table row that starts with `|`. */
export function tableCells(line: string): Span[] | undefined {
  if (!line.trimStart().startsWith('|')) return undefined;
  const bars = [...line.matchAll(/(?<!\\)\|/g)].map((match) => match.index);
  if (line.slice((bars.at(-1) ?? 0) + 1).trim() !== '') bars.push(line.length);
  return bars.slice(1).map((end, index) => {
    const start = (bars[index] ?? 0) + 1;
    const cell = line.slice(start, end);
    const text = cell.trim();
    return { text, start: start + (text === '' ? Math.min(1, cell.length) : cell.length - cell.trimStart().length) };
  });
}

export function isTableRule(cells: readonly Span[]): boolean {
  return cells.length > 0 && cells.every((cell) => /^:?-+:?$/.test(cell.text));
}

/** The contents of a line's code spans. */
export function codeSpans(line: string): Span[] {
  const spans: Span[] = [];
  if (!line.includes('``') && !line.includes('\\`')) {
    // The usual line, where backticks simply pair up.
    for (let open = line.indexOf('`'); open >= 0; ) {
      const close = line.indexOf('`', open + 1);
      if (close < 0) break;
      spans.push({ text: line.slice(open + 1, close), start: open + 1 });
      open = line.indexOf('`', close + 1);
    }
    return spans;
  }
  const runs = [...line.matchAll(/`+/g)];
  const lastOfLength = new Map(runs.map((run) => [run[0].length, run]));
  let opening: RegExpExecArray | undefined;
  for (const run of runs) {
    if (!opening) {
      if (lastOfLength.get(run[0].length) !== run && line[run.index - 1] !== '\\') opening = run;
    } else if (run[0] === opening[0]) {
      const start = opening.index + run[0].length;
      spans.push({ text: line.slice(start, run.index), start });
      opening = undefined;
    }
  }
  return spans;
}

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
