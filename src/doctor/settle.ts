import { repair, type Workspace } from '../core/index.ts';
import type { Check, Mode, Outcome } from './findings.ts';

/** Repairs the workspace's overlay, and says what became of each finding. */
export function settle(workspace: Workspace, checks: readonly Check[], mode: Mode): Outcome[] {
  const runs = checks.map(
    ({ name, run }) =>
      () =>
        run().map((finding) => ({ ...finding, check: finding.check ?? name })),
  );
  return repair(workspace, runs).flatMap(({ finding, outcome, initial, obstacle }): Outcome[] => {
    // What only the fix brings about is no part of a diagnosis, and a note on a stub just written is no news.
    if (outcome === 'remains' && !initial && (mode === 'diagnose' || finding.severity === 'info')) return [];
    const hindrance = obstacle ? ({ because: 'file', failure: obstacle } as const) : finding.hindrance;
    const remedy = outcome === 'cleared' ? ({ action: 'cleared' } as const) : finding.remedy;
    return [{ check: finding.check, finding: { ...finding, hindrance, remedy }, resolved: outcome !== 'remains' }];
  });
}
