import { basename, dirname } from 'node:path';
import { type LayerReview, type MigrationReview, unusedLines } from '../../../checks/preferences/index.ts';
import { attempt, type Context, FileFailure } from '../../../core/index.ts';
import {
  differences,
  hiddenMarkdown,
  type Layer,
  type Prefs,
  type PrefsFile,
  readCatalog,
  readLegacy,
  readsOnlyMarkdown,
  type ResolveOptions,
  resolvePrefs,
  sameLeaf,
  type Schema,
  TEAM_MARKDOWN,
  valueAt,
} from '../../../project/preferences/index.ts';
import { renderCatalog, schemaReference } from '../catalog/render.ts';
import { rescaffold } from '../catalog/rescaffold.ts';
import { keepPrivate, type Privacy } from '../privacy.ts';
import { conclude } from '../write.ts';
import { awaitsDeletion, backupPlace } from './backups.ts';

export const MIGRATE_COMMAND = 'forge-prefs-migrate';

export interface MigrateOptions extends ResolveOptions {
  dryRun?: boolean | undefined;
  /** Also insert the missing sections into the catalogs that exist. */
  rescaffold?: boolean | undefined;
  /** Also give a catalog to a layer that has no preferences. */
  create?: boolean | undefined;
}

export const STATUSES = {
  migrated: { exitCode: 0, verdict: 'Done.' },
  'dry-run': { exitCode: 0, verdict: 'This is a preview. Nothing was changed.' },
  noop: { exitCode: 0, verdict: 'There is nothing to change.' },
  error: { exitCode: 1, verdict: 'Failed. Nothing was changed.' },
  diff: { exitCode: 3, verdict: 'Stopped: a value would change. Nothing was changed.' },
  'schema-warnings': {
    exitCode: 3,
    verdict: 'Stopped: settle the preferences above, then run again. Nothing was changed.',
  },
  'legacy-parse-error': { exitCode: 4, verdict: 'Stopped: a preferences file cannot be read. Nothing was changed.' },
};

export type Status = keyof typeof STATUSES;

export interface LayerPlan extends LayerReview {
  /** Whether this run creates the catalog. */
  creates: boolean;
  /** The Markdown files that this run retires. */
  sources: PrefsFile[];
  backups: PrefsFile[];
  /** Those of the sources that stay, hidden by the catalog. */
  kept: PrefsFile[];
  /** The sections that a re-scaffold inserts, when it changes the catalog. */
  added?: string[] | undefined;
  privacy?: Privacy;
}

export interface Migration extends MigrationReview {
  context: Context;
  status: Status;
  plans: LayerPlan[];
  /** The diff of a dry run. */
  patch: string;
}

/** A dry run is the same run without its last step, the one write to every tree. */
export function migrate(context: Context, options: MigrateOptions = {}): Migration {
  const migration = stageMigration(context, resolvePrefs(context, options), options);
  if (STATUSES[migration.status].exitCode !== 0) return migration;
  // Even with nothing to change, a write clears away what a killed run left.
  const patch = attempt(() => conclude(context, migration.prefs.places, MIGRATE_COMMAND, options.dryRun));
  if (patch instanceof FileFailure) return { ...migration, status: 'error', plans: [], errors: [patch] };
  return { ...migration, patch };
}

/** The whole migration, in the overlay. */
export function stageMigration(context: Context, prefs: Prefs, options: MigrateOptions): Migration {
  const layers = Object.values(prefs.layers).filter(({ name }) => (options.only ?? name) === name);
  const unplanned = { context, prefs, plans: [], errors: layers.flatMap((layer) => layer.errors), patch: '' };
  if (unplanned.errors.length > 0) return { ...unplanned, status: 'legacy-parse-error' };
  const outcome = attempt(() => {
    const plans = layers.map((layer) => planOf(layer, prefs, options));
    return { ...unplanned, plans, status: stageLayers(context, plans, prefs, options) };
  });
  return outcome instanceof FileFailure ? { ...unplanned, status: 'error', errors: [outcome] } : outcome;
}

function stageLayers(context: Context, plans: readonly LayerPlan[], prefs: Prefs, options: MigrateOptions): Status {
  if (plans.some(({ creates }) => creates) && plans.some(({ layer }) => layer.warnings.length > 0))
    return 'schema-warnings';
  // Edits are written in this order, so a kill at any point leaves the same values in force, and nothing exposed.
  for (const plan of plans) {
    const { layer, catalog, creates, sources, kept } = plan;
    plan.backups = sources.map((file) => backupPlace(file, context.now));
    if (creates || sources.length > 0) plan.privacy = keepPrivate(context.host, layer.name, plan);
    for (const [index, backup] of plan.backups.entries()) {
      const from = sources[index]?.name;
      if (from && !backup.exists) backup.edit((file) => [{ kind: 'copy', file, from }]);
    }
    if (creates) Object.assign(plan, createCatalog(catalog, layer, prefs.schema()));
    else if (options.rescaffold) plan.added = completeCatalog(layer, prefs);
    for (const source of sources) if (!kept.includes(source)) source.edit((file) => [{ kind: 'delete', file }]);
  }
  if (plans.some(({ diff }) => diff.length > 0)) return 'diff';
  const changes = plans.some(({ creates, sources, added }) => creates || sources.length > 0 || added);
  return !changes ? 'noop' : options.dryRun ? 'dry-run' : 'migrated';
}

/** Creates it in the overlay, and checks what it then holds. */
function createCatalog(catalog: PrefsFile, layer: Layer, schema: Schema): Partial<LayerPlan> {
  const text = renderCatalog(schema, schemaReference(schema, catalog.path), layer.values);
  catalog.edit((file) => [{ kind: 'create', file, text }]);
  const { values } = readCatalog(catalog, schema);
  const unused = layer.legacy ? unusedLines(layer.files, layer.legacy, values, schema) : [];
  const teamFile = layer.files.find(({ path }) => basename(path) === TEAM_MARKDOWN);
  return { diff: differences(layer.values, values), unused, teamFile };
}

function completeCatalog({ name, source, files: [file] }: Layer, { places, schema }: Prefs): LayerPlan['added'] {
  if (source !== 'jsonc' || !file) return undefined;
  const { added, changed } = rescaffold(places.editable(name, file), schema());
  return changed ? added : undefined;
}

function planOf(layer: Layer, { places, schema }: Prefs, { create = false }: MigrateOptions): LayerPlan {
  const postponed = layer.markdown.length > 0 && readsOnlyMarkdown(places);
  const creates = !postponed && (layer.source === 'md-legacy' || (create && layer.source === 'absent'));
  const hidden = postponed ? [] : hiddenMarkdown(layer, schema);
  // A link belongs to the user's dotfiles, and Forge's newer releases leave the old home's file where it is.
  const stays = (file: PrefsFile): boolean =>
    file.isLink || (places.newInstall && dirname(file.path) === places.claudeHome);
  // A rerun finishes what a kill interrupted, but only while the catalog still has every value.
  const holdsAll = (): boolean => {
    const { settings, errors } = readLegacy(layer.markdown, schema());
    return errors.length === 0 && settings.every(({ path, value }) => sameLeaf(valueAt(layer.values, path), value));
  };
  const interrupted = hidden.map(({ file }) => file).filter((file) => !stays(file) && awaitsDeletion(file));
  const sources = creates ? layer.files : interrupted.length > 0 && holdsAll() ? interrupted : [];
  return {
    layer,
    catalog: places.newCatalog(layer.name),
    creates,
    postponed,
    sources,
    backups: [],
    kept: sources.filter(stays),
    diff: [],
    unused: [],
    hidden: hidden.filter(({ file }) => !sources.includes(file)),
  };
}
