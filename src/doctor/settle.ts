import { identityOf, repair, type Workspace } from '../core/index.ts';
import type { Check, CheckName, DoctorFinding, Mode, Outcome } from './findings.ts';

type Checked = DoctorFinding & { check: CheckName };

/** Repairs the workspace's overlay, and says what became of each finding. */
export function settle(workspace: Workspace, checks: readonly Check[], mode: Mode): Outcome[] {
  const start = workspace.revision;
  const initial = new Set<string>();
  const runs = checks.map(({ name, run }) => (): Checked[] => {
    const findings = run().map((finding) => ({ ...finding, check: name }));
    if (workspace.revision === start) for (const finding of findings) initial.add(identityOf(finding));
    return findings;
  });
  return repair(workspace, runs).flatMap(({ finding, outcome, obstacle }): Outcome[] => {
    // What only the fix brings about is no part of a diagnosis, and a note on a stub just written is no news.
    if (
      outcome === 'remains' &&
      !initial.has(identityOf(finding)) &&
      (mode === 'diagnose' || finding.severity === 'info')
    )
      return [];
    const hindrance = obstacle ? ({ because: 'file', failure: obstacle } as const) : finding.hindrance;
    return [{ check: finding.check, finding: { ...finding, hindrance }, resolved: outcome !== 'remains' }];
  });
}
