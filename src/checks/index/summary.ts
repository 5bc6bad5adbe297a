import { findingLine, plural, type ReportedFinding, type ReportLine } from '../../core/index.ts';
import { AUDIT_HISTORY_FILE, docsByFolder, type PastScore, REPORT_FILE } from '../../project/docs-index/index.ts';
import { countsOf, isUnscored } from './counts.ts';
import { penaltyOf } from './history.ts';
import type { Audit } from './measure.ts';
import { MOST_UNGROUPED } from './report-file.ts';
import type { AuditWords } from './words.ts';

/** These qualify the summary itself, so they are not left to the report file. */
const ALWAYS_SHOWN = new Set(['coverage-not-measured', 'history-not-measured', 'learn-idle', 'not-written']);

interface Outcome {
  findings: ReportedFinding[];
  previous: PastScore | undefined;
  written: readonly string[];
}

export function summaryOf(
  audit: Audit,
  { findings, previous, written }: Outcome,
  { summary }: AuditWords,
): ReportLine[] {
  const counts = countsOf(audit);
  const band = counts.score > 85 ? 'healthy' : counts.score >= 60 ? 'cleanup' : 'drift';
  const fileLine = (label: string, file: string): string =>
    label + (written.includes(file) ? file : summary.notWritten);

  const notes: ReportLine[] = [];
  if (previous) {
    const change = counts.score - previous.health_score;
    notes.push(
      summary.change(change > 0 ? `+${change}` : String(change), previous.ts.slice(0, 10), previous.health_score),
    );
  }
  const warn = (text: string): number => notes.push({ text: `⚠ ${text}`, tone: 'warning' });
  if (band === 'healthy' && counts.orphans > 0) warn(summary.orphansDespiteScore(counts.orphans));
  if (counts.unknownAge > 0) warn(summary.undatedWeighNothing(counts.unknownAge));
  const penalty = penaltyOf(audit.findings);
  if (penalty > 100) warn(summary.saturated(penalty));

  const hasReport = written.includes(REPORT_FILE);
  const inReportOnly = findings.filter((finding) => isUnscored(finding) && !ALWAYS_SHOWN.has(finding.code));
  if (hasReport && inReportOnly.length > 0) notes.push(summary.unscored(inReportOnly.length));
  const listed = findingLines(hasReport ? findings.filter(({ code }) => ALWAYS_SHOWN.has(code)) : findings);

  return [
    { text: summary.headline(counts.score), tone: 'strong' },
    '',
    ...summary.counts(counts),
    '',
    fileLine(summary.reportFile, REPORT_FILE),
    fileLine(summary.historyFile, AUDIT_HISTORY_FILE),
    '',
    summary.adviceTitle,
    `  ${summary.advice[band]}`,
    ...[notes, listed].flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])),
  ];
}

function findingLines(findings: readonly ReportedFinding[]): ReportLine[] {
  const isUncovered = ({ code }: ReportedFinding): boolean => code === 'uncovered' || code === 'uncovered-mdx';
  const uncovered = findings.filter(isUncovered).map(({ file }) => file);
  if (uncovered.length <= MOST_UNGROUPED) return findings.map(findingLine);
  return [
    ...findings.filter((finding) => !isUncovered(finding)).map(findingLine),
    ...docsByFolder(uncovered).map(([folder, docs]) => ({
      text: `· ${folder}  Uncovered: ${plural(docs.length, 'doc')}`,
      detail: true,
    })),
  ];
}
