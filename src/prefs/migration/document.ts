import { errorJson, warningJson } from '../document.ts';
import type { PrefsFile } from '../files.ts';
import type { LayerPlan, Migration, Status } from './migrate.ts';
import { TEAM_FILE_WARNING, teamFileOf } from './report.ts';

export const EXIT_CODES: Record<Status, number> = {
  migrated: 0,
  'dry-run': 0,
  noop: 0,
  error: 1,
  diff: 3,
  'schema-warnings': 3,
  'legacy-parse-error': 4,
};

const pathsOf = (files: readonly PrefsFile[]): string[] => files.map(({ path }) => path);

/** What `--json` prints: Forge's members for each status, and `unused`. */
export function migrationDocument({ status, plans, errors, gitignore, prefs }: Migration): object {
  const layers = plans.map((plan) => ({
    name: plan.layer.name,
    ...layerOutcome(plan, status),
    jsoncPath: plan.sources.length > 0 ? plan.catalog.path : prefs.places.firstSought(plan.layer.name),
    addedSections: plan.added,
  }));
  const unused = plans.flatMap((plan) => plan.unused);
  switch (status) {
    case 'noop':
      return { status, layers };
    case 'dry-run':
      return { status, layers, gitignore, unused };
    case 'migrated': {
      const warnings = [gitignore?.warning, plans.some(teamFileOf) && TEAM_FILE_WARNING].filter(Boolean);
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

function layerOutcome({ layer, sources, backups, kept, diff }: LayerPlan, status: Status): object {
  if (sources.length === 0)
    return { action: 'skipped', reason: layer.source === 'absent' ? 'absent' : 'already-migrated' };
  if (status === 'schema-warnings')
    return { action: 'stop', reason: status, warnings: layer.warnings.map(warningJson) };
  if (status === 'diff') return { action: 'stop', reason: status, diff };
  if (status === 'dry-run') return { action: status, wouldBackup: sources.map(({ path }) => `${path}.bak`), diff };
  return { action: status, baks: pathsOf(backups), mdFiles: pathsOf(sources), preserveFiles: pathsOf(kept), diff };
}
