import { isAbsolute, join } from 'node:path';
import { attempt, FileFailure, lazy } from '../../core/index.ts';
import { type LayerName, Places, type PrefsContext, type Relocations } from './files.ts';
import { absentLayer, type Layer, readLayer } from './layers.ts';
import { builtInSchema } from './schema/built-in.ts';
import { installedSchema } from './schema/installed.ts';
import type { Schema } from './schema/key.ts';
import { mergeValues, type Values } from './values.ts';

export interface ResolveOptions extends Relocations {
  /** The other layer is reported as absent. */
  only?: LayerName | undefined;
}

export interface Prefs {
  layers: Record<LayerName, Layer>;
  /** Both layers merged, with no defaults filled in. */
  values: Values;
  places: Places;
  /** Forge's clone, as an absolute path. Only the global layer can name it: a project may be anybody's. */
  repoPath: string | undefined;
  /** The installed schema, else the built-in one. Read on first use. */
  schema: () => Schema;
  /** Why an installed schema is passed over. */
  schemaFailure: () => FileFailure | undefined;
}

export function resolvePrefs(context: PrefsContext, options: ResolveOptions = {}): Prefs {
  const places = new Places(context, options);
  const usable = (found: Schema | FileFailure | undefined): Schema =>
    found === undefined || found instanceof FileFailure ? builtInSchema() : found;
  const inHomes = lazy(() =>
    attempt(() => installedSchema([...places.globalFolders, places.forgeHome, places.claudeHome])),
  );
  // The global layer may say where the schema is, and is then read again with it.
  const firstReading = readLayer('global', places, () => usable(inHomes()));
  const repoPath = absolutePath(firstReading.values.repo_path, context.home);
  const found = lazy(() => inHomes() ?? attempt(() => installedSchema(repoPath ? [repoPath] : [])));
  const schema = (): Schema => usable(found());
  const global = repoPath && found() !== inHomes() ? readLayer('global', places, schema) : firstReading;
  const layers = {
    global: options.only === 'local' ? absentLayer('global') : global,
    local: options.only === 'global' ? absentLayer('local') : readLayer('local', places, schema),
  };
  const schemaFailure = (): FileFailure | undefined => [found()].find((outcome) => outcome instanceof FileFailure);
  const values = mergeValues(layers.global.values, layers.local.values);
  return { layers, values, places, repoPath, schema, schemaFailure };
}

// A relative path would be taken from the project.
function absolutePath(written: unknown, home: string): string | undefined {
  if (typeof written !== 'string') return undefined;
  const path = /^~[\\/]/.test(written) ? join(home, written.slice(2)) : written;
  return isAbsolute(path) ? path : undefined;
}
