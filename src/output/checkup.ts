import {
  compareFindings,
  compareSeverity,
  findingLine,
  type ReportLine,
  type Result,
  type Tone,
} from '../core/index.ts';
import { documentOf, totalsOf } from './document.ts';
import type { Document } from './schema.ts';

const WORST_SHOWN = 10;

export interface Verdict {
  command: string;
  status: 'ok' | 'partial' | 'warning' | 'error' | 'failed' | 'not-applicable';
  summary: string;
  /** The command to run next, when there is something to do. */
  next?: string | undefined;
}

export interface CheckupFields {
  verdicts: Verdict[];
  /** Of the engines that apply. */
  results: Record<string, Document>;
}

export const VERDICT_MARKS: Record<Verdict['status'], { icon: string; tone: Tone }> = {
  failed: { icon: '✗', tone: 'error' },
  error: { icon: '✗', tone: 'error' },
  warning: { icon: '⚠', tone: 'warning' },
  partial: { icon: '◐', tone: 'warning' },
  ok: { icon: '✓', tone: 'good' },
  'not-applicable': { icon: '-', tone: 'faint' },
};

/** The engines' results as one, which fits on a screen. */
export function checkupResult(verdicts: Verdict[], results: readonly Result[]): Result<CheckupFields> {
  const findings = results
    .flatMap(({ command, findings }) => findings.map((finding) => ({ ...finding, command })))
    .sort(compareFindings);
  const width = Math.max(...verdicts.map(({ command }) => command.length));
  const verdictLines = verdicts.map(({ command, status, summary }): ReportLine => {
    const { icon, tone } = VERDICT_MARKS[status];
    return { text: `${icon} ${command.padEnd(width)}  ${summary}`, tone };
  });

  // The engines take turns within a severity, so that one with many errors does not hide the others'.
  const turns = new Map<string, number>();
  const worst = findings
    .filter(({ severity, code }) => severity !== 'info' || code === 'baseline-stale')
    .map((finding) => {
      const queue = `${finding.command} ${finding.severity}`;
      turns.set(queue, (turns.get(queue) ?? 0) + 1);
      return { finding, turn: turns.get(queue) ?? 0 };
    })
    .sort((a, b) => compareSeverity(a.finding, b.finding) || a.turn - b.turn)
    .map(({ finding }) => finding);
  const worstLines = worst.slice(0, WORST_SHOWN).sort(compareFindings).map(findingLine);
  if (worst.length > WORST_SHOWN) worstLines.push({ text: `  and ${worst.length - WORST_SHOWN} more`, tone: 'faint' });

  const order = Object.keys(VERDICT_MARKS);
  const next = verdicts
    .toSorted((a, b) => order.indexOf(a.status) - order.indexOf(b.status))
    .find((verdict) => verdict.next)?.next;
  const notChecked = results.flatMap(({ coverage }) => coverage.notChecked);
  // A file that could not be read is among the findings already.
  const gapLines = notChecked
    .filter(({ file }) => file === undefined)
    .map(({ what, why }): ReportLine => ({ text: `◐ Not checked: ${what}. ${why}`, tone: 'warning' }));
  const blocks = [verdictLines, worstLines, gapLines, next ? [`Next: ${next}`] : []];
  return {
    command: 'checkup',
    lines: [
      {
        text: `specture checkup: ${results.length > 0 ? totalsOf(findings) : 'nothing to check in this folder'}`,
        tone: 'strong',
      },
      ...blocks.flatMap((block) => (block.length > 0 ? ['', ...block] : [])),
    ],
    findings,
    rules: results.flatMap(({ rules }) => rules),
    coverage: { checked: Object.assign({}, ...results.map(({ coverage }) => coverage.checked)), notChecked },
    fields: { verdicts, results: Object.fromEntries(results.map((result) => [result.command, documentOf(result)])) },
  };
}
