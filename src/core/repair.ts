import type { FileFailure } from './failure.ts';
import type { Workspace } from './files/workspace.ts';
import { byIdentity, type FindingBase } from './findings.ts';
import { LIMITS } from './limits.ts';

export interface Repaired<Found> {
  finding: Found;
  /** `fixed`: its edits were applied and it is gone. `cleared`: another finding's edits removed it. */
  outcome: 'fixed' | 'cleared' | 'remains';
  /** False when only an edit in the overlay brought it about. */
  initial: boolean;
  /** Why its edits could not be applied. */
  obstacle?: FileFailure | undefined;
}

/**
 * Applies the findings' edits to the overlay until the checks ask for no more. Each check sees the edits of those
 * before it. Nothing is written, so a diagnosis, a preview and a fix all run this.
 */
export function repair<Found extends FindingBase>(
  workspace: Workspace,
  checks: readonly (() => Found[])[],
): Repaired<Found>[] {
  const runChecks = (): Map<string, Found> => byIdentity(checks.flatMap((check) => check()));
  const initial = runChecks();
  const applied = new Map<string, Found>();
  const obstacles = new Map<string, FileFailure>();

  let changed = [...initial.values()].some((finding) => finding.edits?.length);
  for (let pass = 0; changed && pass < LIMITS.repairPasses; pass++) {
    changed = false;
    for (const check of checks) {
      const fixable = [...byIdentity(check())].filter(([, finding]) => finding.edits?.length);
      const outcomes = workspace.applyEach(fixable.map(([, finding]) => finding.edits ?? []));
      fixable.forEach(([identity, finding], index) => {
        const outcome = outcomes[index];
        if (outcome === 'applied') {
          changed = true;
          if (!applied.has(identity)) applied.set(identity, finding);
        } else if (outcome !== 'overlaps' && outcome) obstacles.set(identity, outcome);
      });
    }
  }

  const remaining = applied.size > 0 ? runChecks() : initial;
  return [...new Map([...initial, ...applied, ...remaining])].map(([identity, latest]) => ({
    // Edits move lines: the place reported is the one in the file as it was read.
    finding: { ...latest, line: initial.get(identity)?.line ?? latest.line },
    outcome: remaining.has(identity) ? 'remains' : applied.has(identity) ? 'fixed' : 'cleared',
    initial: initial.has(identity),
    obstacle: remaining.has(identity) ? obstacles.get(identity) : undefined,
  }));
}
