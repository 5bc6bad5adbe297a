import { TEAM_FILE_WARNING } from '../../../checks/preferences/index.ts';
import { type Context, type Result, runUndo } from '../../../core/index.ts';
import { errorJson, type PrefsFile, warningJson } from '../../../project/preferences/index.ts';
import { ignoreSentence } from '../privacy.ts';
import { type LayerPlan, MIGRATE_COMMAND, type Migration, type Status, STATUSES } from './migrate.ts';
import { migrationReport } from './report.ts';

/** A run of `forge-prefs-migrate`, in each of its forms. */
export interface Answer {
  /** For `--json`. */
  document: object;
  report: Result;
  exitCode: number;
}

const pathsOf = (files: readonly PrefsFile[]): string[] => files.map(({ path }) => path);

export function migrationAnswer(migration: Migration): Answer {
  const { exitCode } = STATUSES[migration.status];
  return { document: migrationDocument(migration), report: migrationReport(migration), exitCode };
}

/** Takes back the last migration or `--set`. */
export function undoMigration(context: Context, dryRun = false): Answer {
  const result = runUndo(context, 'en', { command: MIGRATE_COMMAND, dryRun });
  const isIdle = result.fields.changes.length === 0 && result.fields.undone?.outcome !== 'blocked';
  const status = isIdle ? 'noop' : dryRun ? 'dry-run' : 'undone';
  const fields = { status, ...result.fields };
  return { document: fields, report: { ...result, fields }, exitCode: 0 };
}

/** Forge's members for each status, with `unused` and `patch`. */
function migrationDocument({ status, plans, errors, patch, prefs }: Migration): object {
  const layers = plans.map((plan) => ({
    name: plan.layer.name,
    ...layerOutcome(plan, status),
    jsoncPath: plan.sources.length > 0 ? plan.catalog.path : prefs.places.firstSought(plan.layer.name),
    addedSections: plan.added,
  }));
  const unused = plans.flatMap((plan) => plan.unused);
  const gitignore = gitignoreJson(plans, status === 'dry-run');
  switch (status) {
    case 'noop':
      return { status, layers };
    case 'dry-run':
      return { status, layers, gitignore, unused, patch };
    case 'migrated': {
      const warnings = [
        ...plans.flatMap(({ privacy }) => privacy?.added ?? []).map((rules) => ignoreSentence(rules, false)),
        ...(plans.some(({ teamFile }) => teamFile) ? [TEAM_FILE_WARNING] : []),
      ];
      return { status, layers, diff: [], gitignore, warnings, unused };
    }
    case 'diff':
      return { status, layers, diff: plans.flatMap((plan) => plan.diff) };
    case 'schema-warnings':
      return { status, layers, warnings: plans.flatMap((plan) => plan.layer.warnings).map(warningJson) };
    case 'legacy-parse-error':
    case 'error':
      return { status, layers, errors: errors.map(errorJson) };
  }
}

/** About the local layer, as in Forge. */
function gitignoreJson(plans: readonly LayerPlan[], dryRun: boolean): object | null {
  const privacy = plans.find(({ layer }) => layer.name === 'local')?.privacy;
  if (!privacy) return null;
  const [rules] = privacy.added;
  if (!rules) return { action: 'skipped', reason: privacy.needed ? 'already-ignored' : 'not-git', warning: null };
  const action = dryRun ? 'would-append' : 'appended';
  return { action, path: rules.file.path, warning: ignoreSentence(rules, dryRun) };
}

function layerOutcome({ layer, postponed, sources, backups, kept, diff }: LayerPlan, status: Status): object {
  if (postponed) return { action: 'skipped', reason: 'forge-reads-markdown' };
  if (sources.length === 0)
    return { action: 'skipped', reason: layer.source === 'absent' ? 'absent' : 'already-migrated' };
  if (status === 'schema-warnings')
    return { action: 'stop', reason: status, warnings: layer.warnings.map(warningJson) };
  if (status === 'diff') return { action: 'stop', reason: status, diff };
  if (status === 'dry-run') return { action: status, wouldBackup: sources.map(({ path }) => `${path}.bak`), diff };
  return { action: status, baks: pathsOf(backups), mdFiles: pathsOf(sources), preserveFiles: pathsOf(kept), diff };
}
