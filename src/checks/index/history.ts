import { calendarDaysBetween, type Workspace } from '../../core/index.ts';
import { datedRows, LEARN_HISTORY_FILE } from '../../project/docs-index/index.ts';
import { type AuditFinding, dataOf, found } from './findings.ts';

const LEARN_IDLE_DAYS = 90;

/** One line of audit-history.jsonl. */
export interface AuditRow {
  ts: string;
  total_entries: number;
  orphans: { concept: string; file: string }[];
  duplicates: { group: string[] }[];
  stale: { '180d': string[]; '365d': string[] };
  uncovered: string[];
  unknown_age: string[];
  health_score: number;
  /** Present only when there was no docs folder, so that an empty `uncovered` is not taken for a result. */
  coverage_measured?: false | undefined;
}

const PENALTIES: Partial<Record<AuditFinding['code'], number>> = {
  orphan: 10,
  'duplicate-candidate': 5,
  'very-stale': 3,
  stale: 1,
  uncovered: 2,
};

export function penaltyOf(findings: readonly AuditFinding[]): number {
  return findings.reduce((sum, { code }) => sum + (PENALTIES[code] ?? 0), 0);
}

export function rowOf(findings: readonly AuditFinding[], totalEntries: number, now: Date): AuditRow {
  const concepts = (code: 'stale' | 'very-stale' | 'unknown-age'): string[] =>
    dataOf(findings, code).map(({ concept }) => concept);
  return {
    ts: now.toISOString(),
    total_entries: totalEntries,
    orphans: dataOf(findings, 'orphan').map(({ concept, file }) => ({ concept, file })),
    duplicates: dataOf(findings, 'duplicate-candidate'),
    stale: { '180d': concepts('stale'), '365d': concepts('very-stale') },
    uncovered: dataOf(findings, 'uncovered').map(({ file }) => file),
    unknown_age: concepts('unknown-age'),
    health_score: Math.max(0, 100 - penaltyOf(findings)),
    coverage_measured: dataOf(findings, 'coverage-not-measured').length > 0 ? false : undefined,
  };
}

/** The log is git-ignored, so having none says nothing about when `learn` last ran. */
export function checkLearnIdle(workspace: Workspace, now: Date): AuditFinding[] {
  const ages = datedRows(workspace, LEARN_HISTORY_FILE).map(({ date }) => calendarDaysBetween(date, now));
  const days = ages.reduce((least, age) => Math.min(least, age), Number.POSITIVE_INFINITY);
  return ages.length > 0 && days > LEARN_IDLE_DAYS ? [found('learn-idle', { days }, { file: LEARN_HISTORY_FILE })] : [];
}
