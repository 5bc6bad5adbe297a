import { attempt, type Context, DAY_MS, FileFailure, lazy, type Workspace } from '../core/index.ts';
import { type Observation, readKitRuns, type SkillRuns } from '../usage/index.ts';
import { type Kit, ownerOf, pluginNameOf, skillFile } from './kit.ts';
import type { Ledger } from './records/ledger.ts';
import { ReceiptFile } from './records/receipts.ts';
import { parseDate, verificaStale } from './staleness.ts';
import { rastroOf, type Search, type Survey, type Unreadable } from './survey.ts';
import type { Evaluada } from './types.ts';

/** It measures, and is never withdrawn. */
const SELF = 'stale-lore';

/** Why the lack of a recent trace proves nothing. */
export type Doubt = 'unreadable' | 'no-tree' | 'transcripts-not-read' | 'few-transcripts';

export interface Assessment {
  evaluada: Evaluada;
  doubt: Doubt | undefined;
  /** How long it was watched, where a recorded run is its detector. */
  observed: Observation | undefined;
  absenceIsWeak: boolean;
  /** It was used after a person declared it unused. */
  contradictsDecision: boolean;
  receipts: { tree: Workspace; receipt: ReceiptFile }[];
  unreadable: Unreadable[];
}

export interface Case {
  kit: Kit;
  ledger: Ledger;
  trees: readonly Workspace[];
  thresholdDays: number;
  /** Nobody named a tree, and the kit holds no artifact at all. */
  isWrongPlace: boolean;
  readsTranscripts: boolean;
}

/** Turns what the detectors found into verdicts. Git and the transcripts are consulted only if a verdict needs them. */
export function assess(context: Context, facts: Case, { searches, birthOf }: Survey): Assessment[] {
  const { now } = context;
  const { kit, thresholdDays } = facts;
  const runs = lazy(() => kitRuns(context, kit, thresholdDays));
  const isYoung = (skill: string): boolean => +(birthOf(skill) ?? 0) > +now - thresholdDays * DAY_MS;
  const measure = (search: Search): Omit<Evaluada, 'estado'> => {
    const rastro = rastroOf(search, now);
    return { ...verificaStale(search.skill, { ...rastro, umbralDias: thresholdDays, ahora: now }), ...rastro };
  };

  return searches.map((search) => {
    const { skill, detector } = search;
    const { receipts, broken } = receiptsOf(skill, facts.trees);
    const decision = facts.ledger.decision(skill) ?? receipts.find(({ receipt }) => receipt.decision)?.receipt.decision;
    let measured = measure(search);
    const spared = (): Evaluada['estado'] | undefined => {
      if (decision) return 'no-ejercido';
      if (!detector) return 'sin-detector';
      if (!measured.stale) return 'ejercido';
      return skill === SELF ? 'exenta' : undefined;
    };

    const byInvocation = detector?.byInvocation === true;
    let doubt = doubtOf(search, facts);
    const wouldBeWithdrawn = !spared() && !doubt && !isYoung(skill);
    const recorded = facts.readsTranscripts && (byInvocation || wouldBeWithdrawn) ? runs()(skill) : undefined;
    if (recorded?.lastRun)
      measured = measure({
        ...search,
        sightings: [...search.sightings, { source: 'invocation', date: recorded.lastRun }],
      });
    if (byInvocation && !recorded?.wasWatched) doubt = recorded ? 'few-transcripts' : 'transcripts-not-read';

    const estado = spared() ?? (doubt ? 'sin-medir' : isYoung(skill) ? 'reciente' : 'stale');
    const nuncaEjercida = measured.nuncaEjercida && !doubt;
    const decidedAt = parseDate(decision?.ejercido_en ?? decision?.ejercicio_en);
    const usedAt = parseDate(measured.ultimoUso);
    return {
      evaluada: { ...measured, stale: estado === 'stale', nuncaEjercida, estado },
      doubt,
      observed: byInvocation ? recorded?.observed : undefined,
      absenceIsWeak: detector?.absenceIsWeak === true,
      contradictsDecision: Boolean(decision && usedAt && (decidedAt ? usedAt > decidedAt : !measured.stale)),
      receipts,
      unreadable: [...search.unreadable, ...broken],
    };
  });
}

function doubtOf({ detector, unreadable }: Search, { isWrongPlace }: Case): Doubt | undefined {
  return unreadable.length > 0 ? 'unreadable' : isWrongPlace && !detector?.byInvocation ? 'no-tree' : undefined;
}

function receiptsOf(
  skill: string,
  trees: readonly Workspace[],
): Pick<Assessment, 'receipts'> & { broken: Unreadable[] } {
  const receipts: Assessment['receipts'] = [];
  const broken: Unreadable[] = [];
  for (const tree of trees) {
    const receipt = attempt(() => ReceiptFile.open(tree, skill));
    if (receipt instanceof FileFailure) broken.push({ tree, failure: receipt });
    else if (receipt) receipts.push({ tree, receipt });
  }
  return { receipts, broken };
}

function kitRuns(context: Context, kit: Kit, thresholdDays: number): (skill: string) => SkillRuns {
  const project = kit.isPersonal ? undefined : ownerOf(kit);
  const plugin = pluginNameOf(kit);
  const textOf = (skill: string): string => kit.workspace.readOrEmpty(skillFile(kit, skill));
  const prefix = kit.isPersonal || project !== undefined ? '' : plugin && `${plugin}:`;
  return readKitRuns(context, { prefix, project, skills: kit.skills, textOf }, thresholdDays);
}
