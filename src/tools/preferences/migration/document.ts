import { type Answer, errorJson, type PrefsFile, warningJson } from '../../../project/preferences/index.ts';
import { ignoreSentence } from '../privacy.ts';
import type { LayerPlan, Migration, Status } from './migrate.ts';
import { migrationReport, TEAM_FILE_WARNING, teamFileOf } from './report.ts';

const EXIT_CODES: Record<Status, number> = {
  migrated: 0,
  'dry-run': 0,
  noop: 0,
  error: 1,
  diff: 3,
  'schema-warnings': 3,
  'legacy-parse-error': 4,
};

const pathsOf = (files: readonly PrefsFile[]): string[] => files.map(({ path }) => path);

export function migrationAnswer(migration: Migration): Answer {
  const exitCode = EXIT_CODES[migration.status];
  return { document: migrationDocument(migration), report: migrationReport(migration), exitCode };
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
        ...(plans.some(teamFileOf) ? [TEAM_FILE_WARNING] : []),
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
