import { isAbsolute, join } from 'node:path';
import { attempt, type Context, FileFailure, lazy } from '../../core/index.ts';
import { type LayerName, Places, type Relocations } from './files.ts';
import { absentLayer, type Layer, readLayer } from './layers.ts';
import { builtInSchema } from './schema/built-in.ts';
import { installedSchema } from './schema/installed.ts';
import type { Schema } from './schema/key.ts';
import { mergeValues, type Values } from './values.ts';

export interface ResolveOptions extends Relocations {
  /** The other layer is reported as absent. */
  only?: LayerName | undefined;
}

/** Forge as it is installed. Nothing is read before it is asked for. */
export interface Forge {
  places: Places;
  /** The installed schema, else the built-in one. */
  schema: () => Schema;
  /** Why an installed schema is passed over. */
  schemaFailure: () => FileFailure | undefined;
  globalLayer: () => Layer;
}

export interface Prefs extends Forge {
  layers: Record<LayerName, Layer>;
  /** Both layers merged, with no defaults filled in. */
  values: Values;
  /** Forge's clone, as an absolute path. Only the global layer can name it: a project may be anybody's. */
  repoPath: string | undefined;
}

export function findForge(context: Context, moved: Relocations = {}): Forge {
  const places = new Places(context, moved);
  const usable = (found: Schema | FileFailure | undefined): Schema =>
    found === undefined || found instanceof FileFailure ? builtInSchema() : found;
  const schemaIn = (...folders: (string | undefined)[]): Schema | FileFailure | undefined =>
    attempt(() => installedSchema(folders.filter((folder) => folder !== undefined)));
  const inHomes = lazy(() => schemaIn(...places.globalFolders, places.forgeHome, places.claudeHome));
  // The global layer may say where the schema is, and is then read again with it.
  const firstReading = lazy(() => readLayer('global', places, () => usable(inHomes())));
  const inClone = lazy(() => (inHomes() ? undefined : schemaIn(clonePath(firstReading(), context))));
  const schema = (): Schema => usable(inHomes() ?? inClone());
  return {
    places,
    schema,
    schemaFailure: () => [inHomes(), inClone()].find((found) => found instanceof FileFailure),
    globalLayer: lazy(() =>
      clonePath(firstReading(), context) && inClone() ? readLayer('global', places, schema) : firstReading(),
    ),
  };
}

/** For work on catalogs, whose sections must not come from another schema than the installed one. */
export function soundSchema({ schema, schemaFailure }: Forge): Schema {
  const failure = schemaFailure();
  if (failure) throw failure;
  return schema();
}

export function resolvePrefs(context: Context, options: ResolveOptions = {}): Prefs {
  const forge = findForge(context, options);
  const global = options.only === 'local' ? absentLayer('global') : forge.globalLayer();
  const local = options.only === 'global' ? absentLayer('local') : readLayer('local', forge.places, forge.schema);
  const values = mergeValues(global.values, local.values);
  return { ...forge, layers: { global, local }, values, repoPath: clonePath(forge.globalLayer(), context) };
}

// A relative path would be taken from the project.
function clonePath({ values: { repo_path: written } }: Layer, { home }: Context): string | undefined {
  if (typeof written !== 'string') return undefined;
  const path = /^~[\\/]/.test(written) ? join(home, written.slice(2)) : written;
  return isAbsolute(path) ? path : undefined;
}
