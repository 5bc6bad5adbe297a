import {
  attempt,
  calendarDaysBetween,
  isRecord,
  parseInstant,
  parseJsonOrUndefined,
  type Workspace,
} from '../../core/index.ts';
import { AUDIT_HISTORY_FILE, LEARN_HISTORY_FILE } from '../model/files.ts';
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

export interface PastScore {
  ts: string;
  health_score: number;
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

/** The recorded scores, in the order of the file. */
export function pastScores(workspace: Workspace): PastScore[] {
  return datedRows(workspace, AUDIT_HISTORY_FILE).flatMap(({ date, row: { health_score } }) =>
    typeof health_score === 'number' ? [{ ts: date.toISOString(), health_score }] : [],
  );
}

/** The log is git-ignored, so having none says nothing about when `learn` last ran. */
export function checkLearnIdle(workspace: Workspace, now: Date): AuditFinding[] {
  const ages = datedRows(workspace, LEARN_HISTORY_FILE).map(({ date }) => calendarDaysBetween(date, now));
  const days = ages.reduce((least, age) => Math.min(least, age), Number.POSITIVE_INFINITY);
  return ages.length > 0 && days > LEARN_IDLE_DAYS ? [found('learn-idle', { days }, { file: LEARN_HISTORY_FILE })] : [];
}

// A log never stops an audit: what cannot be read of it is passed over.
function datedRows(workspace: Workspace, file: string): { date: Date; row: Record<string, unknown> }[] {
  const text = attempt(() => workspace.read(workspace.asOpened(file)));
  return (typeof text === 'string' ? text.split('\n') : []).flatMap((line) => {
    const row = line && parseJsonOrUndefined(line);
    const date = isRecord(row) && typeof row.ts === 'string' && parseInstant(row.ts);
    return date ? [{ date, row }] : [];
  });
}
