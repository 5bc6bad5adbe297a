import { printable, type ReportLine, type Tone } from '../core/index.ts';

const COLOURS: Record<Tone, number> = { error: 31, warning: 33, info: 36, good: 32, strong: 1, faint: 2 };

export function renderText(lines: readonly ReportLine[], { colour = false } = {}): string {
  return lines
    .map((line) => {
      if (typeof line === 'string') return printable(line);
      return colour && line.tone ? `\x1b[${COLOURS[line.tone]}m${printable(line.text)}\x1b[0m` : printable(line.text);
    })
    .join('\n');
}
