import { attempt, type Change, type Context, FileFailure, isoDay, save, type Workspace } from '../core/index.ts';
import type { Assessment, Case } from './assess.ts';
import type { Words } from './messages.ts';
import { Changelog } from './records/changelog.ts';
import { markOf } from './records/receipts.ts';
import type { Survey, Unreadable } from './survey.ts';
import type { Retiro } from './types.ts';

/** By the skill that they replace, which the kit may no longer have. */
export interface Successors {
  announced: ReadonlyMap<string, string>;
  /** Those that the kit lacks. */
  absent: ReadonlyMap<string, string>;
}

export interface Plan {
  retiros: Retiro[];
  /** The withdrawals that the changelog already records. */
  standing: Set<string>;
  returns: string[];
  /** Receipts that cannot be written. */
  unmarked: Unreadable[];
}

/** Puts the marks and the changelog's entries in the overlays. Nothing is written yet. */
export function planWithdrawals(
  { now }: Context,
  { kit, ledger }: Case,
  assessments: readonly Assessment[],
  { fileDates }: Survey,
  { announced, absent }: Successors,
  words: Words,
): Plan {
  const changelog = new Changelog(kit);
  const plan: Plan = { retiros: [], standing: new Set(), returns: [], unmarked: [] };
  const withdraw = (capacidad: string, grounds: Pick<Retiro, 'diasSinUso' | 'razon' | 'nuncaEjercida'>): void => {
    const withdrawnOn = changelog.withdrawnOn(capacidad);
    if (withdrawnOn !== undefined) plan.standing.add(capacidad);
    const reemplazo = announced.get(capacidad) ?? null;
    plan.retiros.push({ capacidad, fecha: withdrawnOn || isoDay(now), ...grounds, reemplazo });
  };
  for (const assessment of assessments) {
    const { capacidad, estado, dias, nuncaEjercida } = assessment.evaluada;
    if (estado !== 'stale' && estado !== 'ejercido') continue;
    const mark = markOf(estado, now);
    ledger.mark(capacidad, mark);
    for (const { tree, receipt } of assessment.receipts.filter(({ receipt }) => !receipt.isSealed)) {
      const failure = attempt(() => tree.apply(receipt.marking(mark)));
      if (failure instanceof FileFailure) plan.unmarked.push({ tree, failure });
    }
    if (estado === 'stale')
      withdraw(capacidad, { diasSinUso: dias, razon: reasonFor(assessment, words), nuncaEjercida });
    else if (changelog.withdrawnOn(capacidad) !== undefined) plan.returns.push(capacidad);
  }
  for (const gone of [...announced.keys(), ...absent.keys()].filter((skill) => !kit.skills.includes(skill)))
    withdraw(gone, { diasSinUso: null, razon: words.reasons.gone, nuncaEjercida: false });
  changelog.record(plan.retiros, plan.returns, isoDay(now), words.changelog);

  const dates = new Map(
    [...fileDates].flatMap(([tree, files]) => [...files].map(([path, date]) => [tree.absolute(path), date] as const)),
  );
  for (const workspace of new Set([kit.workspace, ...fileDates.keys()]))
    for (const { file } of workspace.changes()) {
      const date = dates.get(workspace.absolute(file));
      if (date) ledger.keepDate(workspace.read(file) ?? '', date);
    }
  ledger.save();
  return plan;
}

/** The ledger goes first, so that after a kill no file that we touched is without its earlier date. */
export function writeWithdrawals(context: Context, { kit }: Case, workspaces: readonly Workspace[]): void {
  const ledgerFirst = (a: Change, b: Change): number => Number(b.file === kit.ledger) - Number(a.file === kit.ledger);
  save(
    context,
    'stale-lore',
    workspaces.map((workspace) => ({ root: workspace.root, changes: workspace.changes().sort(ledgerFirst) })),
  );
}

function reasonFor({ evaluada: { dias, umbral }, observed }: Assessment, { reasons }: Words): string {
  if (dias !== null) return reasons.old(dias, umbral);
  return observed ? reasons.noRun(observed) : reasons.noArtifact;
}
