import { groupBy } from '../collections.ts';
import type { FileFailure } from '../failure.ts';
import type { Edit } from '../files/edits.ts';
import type { Workspace } from '../files/workspace.ts';
import { byIdentity, identityOf, type Place } from '../findings.ts';
import { LIMITS } from '../limits.ts';

interface Repairable extends Place {
  code: string;
  edits?: readonly Edit[] | undefined;
  workspace?: Workspace | undefined;
}

export interface Repaired<Found> {
  finding: Found;
  /** `fixed`: its edits were applied and it is gone. `cleared`: other edits removed it. */
  outcome: 'fixed' | 'cleared' | 'remains';
  /** False when only an edit in the overlay brought it about. */
  initial: boolean;
  /** Why its edits could not be applied. */
  obstacle?: FileFailure | undefined;
}

/**
 * Applies the findings' edits to the overlay until the rules ask for no more, and then lets `mend` add its own. Each
 * rule sees the edits of those before it. Nothing is written, so a diagnosis, a preview and a fix all run this.
 */
export function repair<Found extends Repairable>(
  workspace: Workspace,
  rules: readonly (() => Found[])[],
  mend?: (findings: Found[]) => void,
): Repaired<Found>[] {
  // What each rule said, for as long as nothing is edited.
  let answers: Found[][] = [];
  const ask = (rule: () => Found[], index: number): Found[] => (answers[index] ??= rule());
  const askAll = (): Map<string, Found> => byIdentity(rules.flatMap(ask));
  const initial = askAll();
  const applied = new Map<string, Found>();
  const obstacles = new Map<string, FileFailure>();

  for (let pass = 0, changed = true; changed && pass < LIMITS.repairPasses; pass++) {
    changed = false;
    for (const [index, rule] of rules.entries()) {
      const fixable = [...byIdentity(ask(rule, index))].filter(([, finding]) => finding.edits?.length);
      for (const [tree, group] of groupBy(fixable, ([, finding]) => finding.workspace ?? workspace)) {
        const outcomes = tree.applyEach(group.map(([, finding]) => finding.edits ?? []));
        group.forEach(([identity, finding], position) => {
          const outcome = outcomes[position];
          if (outcome === 'applied') {
            [changed, answers] = [true, []];
            if (!applied.has(identity)) applied.set(identity, finding);
          } else if (outcome !== 'overlaps' && outcome) obstacles.set(identity, outcome);
        });
      }
    }
  }
  if (mend) {
    mend([...askAll().values()]);
    answers = [];
  }

  const remaining = asFirstKnown(askAll(), initial, applied);
  return [...new Map([...initial, ...applied, ...remaining])].map(([identity, latest]) => ({
    // Edits move lines: the place reported is the one in the file as it was read.
    finding: { ...latest, line: initial.get(identity)?.line ?? latest.line },
    outcome: remaining.has(identity) ? 'remains' : applied.has(identity) ? 'fixed' : 'cleared',
    initial: initial.has(identity),
    obstacle: remaining.has(identity) ? obstacles.get(identity) : undefined,
  }));
}

/** Findings of one identity go by their order, which shifts once an earlier one is fixed and a later one is not. */
function asFirstKnown<Found extends Repairable>(
  remaining: Map<string, Found>,
  initial: Map<string, Found>,
  applied: Map<string, Found>,
): Map<string, Found> {
  if (applied.size === 0) return remaining;
  const untouched = groupBy(
    [...initial].filter(([key]) => !applied.has(key)),
    ([, finding]) => identityOf(finding),
  );
  return new Map(
    [...groupBy([...remaining], ([, finding]) => identityOf(finding))].flatMap(([identity, group]) => {
      const known = untouched.get(identity)?.length === group.length ? untouched.get(identity) : undefined;
      return group.map(([key, finding], index) => [known?.[index]?.[0] ?? key, finding] as const);
    }),
  );
}
