import { dirname } from 'node:path';
import { attempt, FileFailure } from '../../../core/index.ts';
import { renderCatalog, schemaReference } from '../catalog/render.ts';
import { rescaffold } from '../catalog/rescaffold.ts';
import {
  type Difference,
  differences,
  type HiddenFile,
  hiddenMarkdown,
  type Layer,
  type Prefs,
  type PrefsContext,
  type PrefsFile,
  readCatalog,
  readLegacy,
  readsOnlyMarkdown,
  type ResolveOptions,
  resolvePrefs,
  sameLeaf,
  type Schema,
  valueAt,
} from '../../../project/preferences/index.ts';
import { keepPrivate, type Privacy } from '../privacy.ts';
import { awaitsDeletion, backupPlace } from './backups.ts';
import { type UnusedLine, unusedLines } from './unused.ts';

export const MIGRATE_COMMAND = 'forge-prefs-migrate';

export interface MigrateOptions extends ResolveOptions {
  dryRun?: boolean | undefined;
  /** Also insert the missing sections into the catalogs that exist. */
  rescaffold?: boolean | undefined;
  /** Also give a catalog to a layer that has no preferences. */
  create?: boolean | undefined;
}

export type Status = 'migrated' | 'dry-run' | 'noop' | 'diff' | 'schema-warnings' | 'legacy-parse-error' | 'error';

export interface LayerPlan {
  layer: Layer;
  catalog: PrefsFile;
  /** Whether this run creates the catalog. */
  creates: boolean;
  /** Its Markdown stays as it is, since the installed Forge reads nothing else. */
  postponed: boolean;
  /** The Markdown files that this run retires. */
  sources: PrefsFile[];
  backups: PrefsFile[];
  /** Those of the sources that stay, hidden by the catalog. */
  kept: PrefsFile[];
  diff: Difference[];
  unused: UnusedLine[];
  /** Markdown that an earlier catalog hides. */
  hidden: HiddenFile[];
  /** The sections that a re-scaffold inserts, when it changes the catalog. */
  added?: string[] | undefined;
  privacy?: Privacy;
}

export interface Migration {
  status: Status;
  prefs: Prefs;
  plans: LayerPlan[];
  errors: FileFailure[];
  /** The diff of a dry run. */
  patch: string;
}

/** A dry run is the same run without its last step, the one write to every tree. */
export function migrate(context: PrefsContext, options: MigrateOptions = {}): Migration {
  const prefs = resolvePrefs(context, options);
  const migration = stageMigration(context, prefs, options);
  if (isStopped(migration)) return migration;
  // Even with nothing to change, a write clears away what a killed run left.
  const patch = attempt(() => prefs.places.conclude(MIGRATE_COMMAND, options.dryRun));
  return patch instanceof FileFailure ? failed(prefs, 'error', [patch]) : { ...migration, patch };
}

export function isStopped({ status }: Migration): boolean {
  return status !== 'migrated' && status !== 'dry-run' && status !== 'noop';
}

/** The whole migration, in the overlay. */
export function stageMigration({ now }: PrefsContext, prefs: Prefs, options: MigrateOptions): Migration {
  const layers = Object.values(prefs.layers).filter(({ name }) => (options.only ?? name) === name);
  const errors = layers.flatMap((layer) => layer.errors);
  if (errors.length > 0) return failed(prefs, 'legacy-parse-error', errors);
  const outcome = attempt(() => {
    const plans = layers.map((layer) => planOf(layer, prefs, options));
    return { plans, status: stageLayers(plans, prefs, now, options) };
  });
  return outcome instanceof FileFailure ? failed(prefs, 'error', [outcome]) : { prefs, errors, patch: '', ...outcome };
}

function failed(prefs: Prefs, status: Status, errors: FileFailure[]): Migration {
  return { status, prefs, plans: [], errors, patch: '' };
}

function stageLayers(plans: readonly LayerPlan[], prefs: Prefs, now: Date, options: MigrateOptions): Status {
  if (plans.some(({ creates }) => creates) && plans.some(({ layer }) => layer.warnings.length > 0))
    return 'schema-warnings';
  // Edits are written in this order, so a kill at any point leaves the same values in force, and nothing exposed.
  for (const plan of plans) {
    const { layer, catalog, creates, sources, kept } = plan;
    plan.backups = sources.map((file) => backupPlace(file, now));
    if (creates || sources.length > 0) plan.privacy = keepPrivate(prefs.places, layer.name, plan);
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
function createCatalog(catalog: PrefsFile, layer: Layer, schema: Schema): Pick<LayerPlan, 'diff' | 'unused'> {
  const text = renderCatalog(schema, schemaReference(schema, catalog.path), layer.values);
  catalog.edit((file) => [{ kind: 'create', file, text }]);
  const { values } = readCatalog(catalog, schema);
  const unused = layer.legacy ? unusedLines(layer.files, layer.legacy, values, schema) : [];
  return { diff: differences(layer.values, values), unused };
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
