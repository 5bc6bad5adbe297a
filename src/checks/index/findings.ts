import type { Finding, Severity } from '../../core/index.ts';
import { type Entry, INDEX_FILE } from '../../project/docs-index/index.ts';

export type OrphanCause =
  | { kind: 'no-file' | 'missing' | 'folder' | 'outside' | 'control-character' }
  | { kind: 'letter-case' | 'namesake'; movedTo: string }
  | { kind: 'moved'; movedTo: string; commit: string }
  | { kind: 'deleted'; commit: string };

interface Age {
  concept: string;
  days: number;
  /** To its related code since it was verified. */
  commits: number;
}

export interface AuditData {
  orphan: { concept: string; file: string; cause: OrphanCause };
  'duplicate-candidate': { group: string[] };
  'very-stale': Age;
  stale: Age;
  uncovered: { file: string };
  'unknown-age': { concept: string; written: string; cause: 'missing' | 'malformed' | 'ambiguous' | 'future' };

  // The rest leave the score alone.
  'uncovered-mdx': { file: string };
  /** `commits` are those of later days. There are none when only the recorded fingerprint shows the change. */
  'code-changed': { concept: string; commits: number; verified: string };
  'related-code-missing': { concept: string; pattern: string };
  'superseded-dangling': { concept: string; target: string };
  'superseded-cycle': { cycle: string[] };
  'repeated-concept': { concept: string; lines: number[] };
  'repeated-file': { file: string; lines: number[] };
  'template-entry': { concept: string };
  'missing-field': { concept: string; field: string };
  'odd-type': { concept: string; field: string };
  'read-when-cut': { concept: string; lost: string };
  'unicode-form': { concept: string; file: string };
  'no-entries': object;
  'unknown-schema': { version: string };
  'source-dir-conflict': { used: string; overruled: string };
  'coverage-not-measured': { folder: string | undefined };
  'history-not-measured': { cause: 'no-git' | 'shallow' };
  'learn-idle': { days: number };
  'not-written': { reason: string };
}

export type AuditFinding = Finding<AuditData>;
export type AuditCode = keyof AuditData;

const SEVERITY: Record<AuditCode, Severity> = {
  orphan: 'error',
  'duplicate-candidate': 'warning',
  'very-stale': 'warning',
  stale: 'info',
  uncovered: 'info',
  'unknown-age': 'info',
  'uncovered-mdx': 'info',
  'code-changed': 'info',
  'related-code-missing': 'warning',
  'superseded-dangling': 'warning',
  'superseded-cycle': 'warning',
  'repeated-concept': 'warning',
  'repeated-file': 'info',
  'template-entry': 'warning',
  'missing-field': 'warning',
  'odd-type': 'warning',
  'read-when-cut': 'warning',
  'unicode-form': 'warning',
  'no-entries': 'warning',
  'unknown-schema': 'warning',
  'source-dir-conflict': 'warning',
  'coverage-not-measured': 'warning',
  'history-not-measured': 'info',
  'learn-idle': 'info',
  'not-written': 'info',
};

export function found<Code extends AuditCode>(
  code: Code,
  data: AuditData[Code],
  place: { file?: string; line?: number | undefined; subject?: string } = {},
): AuditFinding {
  return { code, data, severity: SEVERITY[code], file: INDEX_FILE, ...place } as AuditFinding;
}

/** The place of a finding about an entry. `detail` tells apart several of one code. */
export function at({ line, name }: Entry, detail?: string): { line: number; subject: string } {
  return { line, subject: detail === undefined ? name : `${name} ${detail}` };
}

export function dataOf<Code extends AuditCode>(findings: readonly AuditFinding[], code: Code): AuditData[Code][] {
  return findings.flatMap((finding) => (finding.code === code ? [finding.data as AuditData[Code]] : []));
}
