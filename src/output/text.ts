import { printable, type ReportLine, type Tone } from '../core/index.ts';

const COLOURS: Record<Tone, number> = { error: 31, warning: 33, info: 36, good: 32, strong: 1, faint: 2 };

export function renderText(lines: readonly ReportLine[], { colour = false } = {}): string {
  return lines
    .map((line) => {
      const { text, tone } = typeof line === 'string' ? { text: line, tone: undefined } : line;
      return colour && tone ? `\x1b[${COLOURS[tone]}m${inert(text)}\x1b[0m` : inert(text);
    })
    .join('\n');
}

/** A CI runner obeys a log line that starts with `::`, or holds `##[`. */
function inert(text: string): string {
  return printable(text)
    .replace(/^(\s*:):/, '$1\\u003a')
    .replaceAll('##[', '##\\u005b');
}
