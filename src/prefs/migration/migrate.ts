import { basename, dirname } from 'node:path';
import { attempt, type Context, FileFailure } from '../../core/index.ts';
import { renderCatalog, schemaReference } from '../catalog/render.ts';
import { rescaffold } from '../catalog/rescaffold.ts';
import { PERSONAL_MARKDOWN, type PrefsContext, type PrefsFile } from '../files.ts';
import { type HiddenFile, hiddenMarkdown, type Layer, readCatalog } from '../layers.ts';
import { type Legacy, readLegacy } from '../legacy/settings.ts';
import { type Prefs, resolvePrefs, type ResolveOptions } from '../resolve.ts';
import type { Schema } from '../schema/key.ts';
import { type Difference, differences, sameLeaf, valueAt } from '../values.ts';
import { awaitsDeletion, backUp } from './backups.ts';
import { type Gitignore, ignoreInGit } from './gitignore.ts';
import { type UnusedLine, unusedLines } from './unused.ts';

export interface MigrateOptions extends ResolveOptions {
  dryRun?: boolean | undefined;
  /** Also insert the missing sections into the catalogs that exist. */
  rescaffold?: boolean | undefined;
}

export type Status = 'migrated' | 'dry-run' | 'noop' | 'diff' | 'schema-warnings' | 'legacy-parse-error' | 'error';

export interface LayerPlan {
  layer: Layer;
  catalog: PrefsFile;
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
}

export interface Migration {
  status: Status;
  prefs: Prefs;
  plans: LayerPlan[];
  errors: FileFailure[];
  gitignore: Gitignore | null;
}

type MigrateContext = PrefsContext & Pick<Context, 'now'>;

/** A dry run is the same run without its last step, the one write to every tree. */
export function migrate(context: MigrateContext, options: MigrateOptions = {}): Migration {
  const prefs = resolvePrefs(context, options);
  const layers = Object.values(prefs.layers).filter(({ name }) => (options.only ?? name) === name);
  const errors = layers.flatMap((layer) => layer.errors);
  const stopped = { prefs, plans: [], gitignore: null };
  if (errors.length > 0) return { ...stopped, status: 'legacy-parse-error', errors };
  const outcome = attempt(() => migrateLayers(context, prefs, layers, options));
  return outcome instanceof FileFailure
    ? { ...stopped, status: 'error', errors: [outcome] }
    : { prefs, errors, ...outcome };
}

function migrateLayers(
  { host, now }: MigrateContext,
  prefs: Prefs,
  layers: readonly Layer[],
  { dryRun = false, rescaffold: alsoRescaffold }: MigrateOptions,
): Pick<Migration, 'status' | 'plans' | 'gitignore'> {
  const plans = layers.map((layer) => planOf(layer, prefs));
  if (layers.some(({ legacy }) => legacy) && layers.some(({ warnings }) => warnings.length > 0))
    return { status: 'schema-warnings', plans, gitignore: null };

  // Edits are written in this order, so a kill at any point leaves the same values in force.
  let gitignore: Gitignore | null = null;
  for (const plan of plans) {
    const { layer, catalog, sources, kept } = plan;
    plan.backups = sources.map((file) => backUp(file, now));
    if (layer.name === 'local' && sources.length > 0) {
      const personal = plan.backups.find(({ path }) => basename(path).startsWith(PERSONAL_MARKDOWN));
      gitignore = ignoreInGit(catalog, personal, host, dryRun);
    }
    if (layer.legacy) Object.assign(plan, createCatalog(catalog, layer, layer.legacy, prefs.schema()));
    else if (alsoRescaffold) plan.added = completeCatalog(layer, prefs);
    for (const source of sources) if (!kept.includes(source)) source.edit((file) => [{ kind: 'delete', file }]);
  }
  if (plans.some(({ diff }) => diff.length > 0)) return { status: 'diff', plans, gitignore: null };

  if (!dryRun) prefs.places.write();
  const changes = plans.some(({ sources, added }) => sources.length > 0 || added);
  return { status: !changes ? 'noop' : dryRun ? 'dry-run' : 'migrated', plans, gitignore };
}

/** Creates it in the overlay, and checks what it then holds. */
function createCatalog(
  catalog: PrefsFile,
  layer: Layer,
  legacy: Legacy,
  schema: Schema,
): Pick<LayerPlan, 'diff' | 'unused'> {
  const text = renderCatalog(schema, schemaReference(schema, catalog.path), layer.values);
  catalog.edit((file) => [{ kind: 'create', file, text }]);
  const { values } = readCatalog(catalog, schema);
  return { diff: differences(layer.values, values), unused: unusedLines(layer.files, legacy, values, schema) };
}

function completeCatalog({ name, files: [file] }: Layer, { places, schema }: Prefs): LayerPlan['added'] {
  if (!file) return undefined;
  const { added, changed } = rescaffold(name === 'global' ? places.named(file.path) : file, schema());
  return changed ? added : undefined;
}

function planOf(layer: Layer, { places, schema }: Prefs): LayerPlan {
  const hidden = hiddenMarkdown(layer, schema);
  // A link belongs to the user's dotfiles, and Forge's newer releases leave the old home's file where it is.
  const stays = (file: PrefsFile): boolean =>
    file.isLink || (places.newInstall && dirname(file.path) === places.claudeHome);
  // A rerun finishes what a kill interrupted, but only while the catalog still has every value.
  const holdsAll = (): boolean => {
    const { settings, errors } = readLegacy(layer.markdown, schema());
    return errors.length === 0 && settings.every(({ path, value }) => sameLeaf(valueAt(layer.values, path), value));
  };
  const interrupted = hidden.map(({ file }) => file).filter((file) => !stays(file) && awaitsDeletion(file));
  const sources = layer.legacy ? layer.files : interrupted.length > 0 && holdsAll() ? interrupted : [];
  return {
    layer,
    catalog: places.newCatalog(layer.name),
    sources,
    backups: [],
    kept: sources.filter(stays),
    diff: [],
    unused: [],
    hidden: hidden.filter(({ file }) => !sources.includes(file)),
  };
}
