import type { Audit } from './measure.ts';

export interface Counts {
  score: number;
  entries: number;
  orphans: number;
  duplicates: number;
  stale: number;
  veryStale: number;
  /** Undefined when coverage was not measured. */
  uncovered: { count: number; folder: string } | undefined;
  unknownAge: number;
}

/** The four checks' findings, in the order of the report. */
export const SPECIFIED_CODES = [
  'orphan',
  'duplicate-candidate',
  'very-stale',
  'stale',
  'uncovered',
  'unknown-age',
] as const;

export function isUnscored({ code }: { code: string }): boolean {
  return !(SPECIFIED_CODES as readonly string[]).includes(code);
}

export function countsOf({ row, coverage }: Audit): Counts {
  return {
    score: row.health_score,
    entries: row.total_entries,
    orphans: row.orphans.length,
    duplicates: row.duplicates.length,
    stale: row.stale['180d'].length,
    veryStale: row.stale['365d'].length,
    uncovered: coverage && { count: coverage.uncovered.length, folder: coverage.folder },
    unknownAge: row.unknown_age.length,
  };
}
