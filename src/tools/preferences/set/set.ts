import { Failure } from '../../../core/index.ts';
import { setValue } from '../catalog/set-value.ts';
import {
  type LayerName,
  type PrefsContext,
  type PrefsFile,
  readsOnlyMarkdown,
  type Relocations,
  resolvePrefs,
} from '../../../project/preferences/index.ts';
import { isStopped, MIGRATE_COMMAND, type Migration, stageMigration } from '../migration/migrate.ts';
import { type Assignment, assignmentOf } from './assignment.ts';

export interface SetOptions extends Relocations {
  layer?: LayerName | undefined;
  /** Allows a project its first catalog. */
  create?: boolean | undefined;
  dryRun?: boolean | undefined;
}

export interface SetOutcome extends Assignment {
  /** `stopped`: the layer's Markdown could not be migrated first. */
  status: 'set' | 'dry-run' | 'local-create-required' | 'stopped';
  layer: LayerName;
  catalog: PrefsFile;
  /** What made the layer's first catalog. */
  migration?: Migration;
  /** The installed Forge opens no catalog. */
  unread: boolean;
  /** Of a dry run. */
  patch: string;
}

/** Sets one key in a layer's catalog. A first catalog would hide the layer's Markdown, so that is migrated with it. */
export function setPreference(context: PrefsContext, written: string, options: SetOptions = {}): SetOutcome {
  const prefs = resolvePrefs(context, options);
  const { places, schema } = prefs;
  const assignment = assignmentOf(written, schema());
  const layer = options.layer ?? (places.hasLocalFolder ? 'local' : 'global');
  const { source, files } = prefs.layers[layer];
  const [existing] = source === 'jsonc' ? files : [];
  const catalog = existing ? places.editable(layer, existing) : places.newCatalog(layer);
  const outcome = { ...assignment, layer, catalog, unread: readsOnlyMarkdown(places), patch: '' };
  if (outcome.unread && !existing)
    throw new Failure('forge-reads-markdown', 'The installed Forge reads no catalog. Set this in its Markdown file.');
  if (layer === 'local' && !existing && !options.create) return { ...outcome, status: 'local-create-required' };

  const migration = existing ? undefined : stageMigration(context, prefs, { ...options, only: layer, create: true });
  if (migration && isStopped(migration)) return { ...outcome, migration, status: 'stopped' };
  setValue(catalog, schema(), assignment.path, assignment.value);
  const patch = places.conclude(MIGRATE_COMMAND, options.dryRun);
  return { ...outcome, ...(migration && { migration }), status: options.dryRun ? 'dry-run' : 'set', patch };
}
