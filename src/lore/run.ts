import {
  ruleList,
  type Context,
  Failure,
  inLanguage,
  isoDay,
  type Result,
  save,
  type Workspace,
} from '../core/index.ts';
import { assess, type Case } from './assess.ts';
import { type KitConfig, readKitConfig } from './config.ts';
import { detectorsOf } from './detectors/declared.ts';
import { type Kit, openFolder, openKit, ownerOf } from './kit.ts';
import { RULES, WORDS, type Words } from './messages.ts';
import { Changelog } from './records/changelog.ts';
import { Ledger } from './records/ledger.ts';
import { report } from './report.ts';
import { parseDate, STALE_POR_DEFECTO_DIAS } from './staleness.ts';
import { isAvailable, replacementProblem } from './successors.ts';
import { rastroOf, survey } from './survey.ts';
import type { EntradaDeRetiro, Rastro, Resultado } from './types.ts';
import { planWithdrawals, type Successors, writeWithdrawals } from './withdraw.ts';

/** Paths are absolute. */
export interface StaleLoreOptions {
  /** Default: the project. */
  kit?: string | undefined;
  /** Default: the kit, where finding no artifact at all means that this is the wrong place to look. */
  trees?: readonly string[] | undefined;
  days?: number | undefined;
  /** From a skill to its successor. */
  replacements?: Readonly<Record<string, string>> | undefined;
  /** Announce each successor as it is given, whether or not the kit has it. */
  trustReplacements?: boolean | undefined;
  dryRun?: boolean | undefined;
  /** For every skill that has none of its own. */
  detector?: 'invocation' | undefined;
  /** False: nothing in Claude Code's folder is read, and a preview names candidates. */
  transcripts?: boolean | undefined;
}

/** The five moves: list the skills, search for traces, judge, mark, and record the withdrawals. */
export function runStaleLore(context: Context, options: StaleLoreOptions = {}): Result<Resultado & { patch?: string }> {
  const { dryRun = false, transcripts = true } = options;
  const kit = openKit(context, options.kit);
  if (kit.skills.length === 0)
    throw new Failure('not-a-kit', (lang) => inLanguage(WORDS, lang, WORDS.es).notAKit(kit.workspace.root));
  const config = readKitConfig(kit, context.host);
  const words = wordsFor(context, config);
  const successors = successorsOf(context, kit, config, options);
  const ledger = new Ledger(kit);
  const trees = treesOf(context, kit, options.trees);
  const detectorOf = detectorsOf(config, options.detector);

  const found = survey(context, kit, ledger, trees, new Map(kit.skills.map((skill) => [skill, detectorOf(skill)])));
  const forArtifacts = found.searches.filter(({ detector }) => detector?.probes.length);
  const facts: Case = {
    kit,
    ledger,
    trees,
    thresholdDays: options.days ?? config.threshold_days ?? STALE_POR_DEFECTO_DIAS,
    isWrongPlace:
      !options.trees?.length &&
      forArtifacts.length > 0 &&
      forArtifacts.every(({ sightings }) => sightings.length === 0),
    readsTranscripts: transcripts,
  };
  const assessments = assess(context, facts, found);
  const plan = planWithdrawals(context, facts, assessments, found, successors, words);
  const workspaces = [...new Set([kit.workspace, ...trees])];
  if (!dryRun) writeWithdrawals(context, facts, workspaces);

  const mode = !dryRun ? 'written' : transcripts ? 'preview' : 'candidates';
  const root = context.workspace.root;
  const absentSuccessors = successors.absent;
  const { patch, ...reported } = report({ root, facts, assessments, plan, workspaces, absentSuccessors, mode, words });
  return {
    command: 'stale-lore',
    ...reported,
    rules: ruleList(RULES),
    coverage: { checked: {}, notChecked: [] },
    fields: {
      evaluadas: assessments.map(({ evaluada }) => evaluada),
      retiros: plan.retiros,
      dryRun,
      ...(mode === 'preview' && { patch }),
    },
  };
}

/** What one skill's detector finds in the trees, whether or not the kit publishes that skill. */
export function findTrace(context: Context, skill: string, roots?: readonly string[]): Rastro {
  const kit = openKit(context);
  const detectors = new Map([[skill, detectorsOf(readKitConfig(kit, context.host))(skill)]]);
  const { searches } = survey(context, kit, new Ledger(kit), treesOf(context, kit, roots), detectors);
  const [search = { skill, detector: undefined, sightings: [], unreadable: [] }] = searches;
  const rastro = rastroOf(search, context.now);
  const isUnmeasured = !rastro.encontrado && (search.unreadable.length > 0 || search.detector?.byInvocation);
  return isUnmeasured ? { ...rastro, sinMedir: true } : rastro;
}

/** Writes withdrawals that the caller decided on to the kit's changelog. */
export function recordWithdrawals(context: Context, entries: readonly EntradaDeRetiro[]): void {
  const kit = openKit(context);
  const words = wordsFor(context, readKitConfig(kit, context.host));
  const withdrawals = entries.map(({ capacidad, fecha, diasSinUso = null, razon, reemplazo = null }) => ({
    capacidad,
    fecha: isoDay(parseDate(fecha) ?? context.now),
    diasSinUso,
    razon: razon || (diasSinUso === null ? words.reasons.noArtifact : ''),
    reemplazo,
  }));
  new Changelog(kit).record(withdrawals, [], isoDay(context.now), words.changelog);
  save(context, 'stale-lore', [{ root: kit.workspace.root, changes: kit.workspace.changes() }]);
}

function wordsFor({ lang }: Context, config: KitConfig): Words {
  return inLanguage(WORDS, lang, WORDS[config.lang ?? 'es']);
}

/** A project's `.claude` leaves its artifacts in the project. */
function treesOf({ workspace, host }: Context, kit: Kit, roots: readonly string[] = []): Workspace[] {
  const isThisProjects = !kit.isPersonal && ownerOf(kit) === workspace.root;
  if (roots.length === 0) return [isThisProjects ? workspace : kit.workspace];
  const trees = roots.map((root) => openFolder(root, host));
  return [
    ...new Map(trees.map((tree) => [tree.root, tree.root === kit.workspace.root ? kit.workspace : tree])).values(),
  ];
}

function successorsOf(
  { host }: Context,
  kit: Kit,
  config: KitConfig,
  { replacements = {}, trustReplacements }: StaleLoreOptions,
): Successors {
  for (const [skill, successor] of trustReplacements ? [] : Object.entries(replacements)) {
    const problem = replacementProblem(kit, host, skill, successor);
    if (problem) throw new Failure('usage', `--replace ${skill}=${successor}: ${problem}.`);
  }
  const all = Object.entries({ ...config.replacements, ...replacements });
  const exists = ([, successor]: [string, string]): boolean => trustReplacements || isAvailable(kit, successor);
  return { announced: new Map(all.filter(exists)), absent: new Map(all.filter((pair) => !exists(pair))) };
}
