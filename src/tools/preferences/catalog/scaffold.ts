import { type Context, FileFailure } from '../../../core/index.ts';
import { markdownLayer, type Forge, type PrefsFile } from '../../../project/preferences/index.ts';
import { ignoreSentence, keepPrivate } from '../privacy.ts';
import { renderCatalog, schemaReference } from './render.ts';

interface ScaffoldOptions {
  /** What `$schema` says. */
  reference: string | undefined;
  dryRun: boolean;
}

/**
 * Creates a catalog in the overlay, and returns what the user has to know. Nothing is switched on, except the settings
 * of Markdown that the catalog hides, which would otherwise go out of force.
 */
export function scaffold(
  { host }: Context,
  file: PrefsFile,
  { places, schema }: Forge,
  { reference, dryRun }: ScaffoldOptions,
): string[] {
  const name = places.layerOf(file);
  const layer = name && markdownLayer(name, places.markdown(name), schema());
  const text = renderCatalog(schema(), reference ?? schemaReference(schema(), file.path), layer?.values);
  if (file.exists && file.read() === text) return [];
  const other = name && places.catalogs(name)[0];
  if (other) throw new FileFailure('file-exists', other.path);
  const [error] = layer?.errors ?? [];
  if (error) throw error;
  const [warning] = layer?.warnings ?? [];
  if (warning) throw new FileFailure('file-invalid', warning.file, warning.message, warning.line);

  const sources = layer?.files ?? [];
  const privacy = name && sources.length > 0 && keepPrivate(host, name, { catalog: file, sources, backups: [] });
  file.edit((path) => [{ kind: 'create', file: path, text }]);
  return [
    ...sources.map(({ path }) => `${path}: the new catalog hides this file, and holds its settings.`),
    ...(privacy ? privacy.added.map((rules) => ignoreSentence(rules, dryRun)) : []),
  ];
}
