import { clip, type Context, Failure, parseJsonOrUndefined, patchLines, plainResult } from '../../core/index.ts';
import {
  problemsIn,
  readsOnlyMarkdown,
  resolvePrefs,
  type Schema,
  type Setting,
  shownSetting,
  valueAt,
  valuesOf,
} from '../../project/preferences/index.ts';
import { setValue } from './catalog/set-value.ts';
import { type Answer, migrationAnswer } from './migration/document.ts';
import { MIGRATE_COMMAND, type MigrateOptions, STATUSES, stageMigration } from './migration/migrate.ts';
import { migrationReport } from './migration/report.ts';
import { conclude } from './write.ts';

const MOST_STEPS = 10;
const SHOWN_CHARACTERS = 200;
const NEEDS_CREATE = 'The project has no catalog yet. Add --create to start one, or --layer global.';
const UNREAD = 'The installed Forge reads only Markdown, so this has no effect until Forge is updated.';

/** Sets one key in a layer's catalog. A first catalog would hide the layer's Markdown, so that is migrated with it. */
export function setPreference(context: Context, written: string, options: MigrateOptions = {}): Answer {
  const prefs = resolvePrefs(context, { ...options, only: undefined });
  const { places, schema } = prefs;
  const { path, value } = assignmentOf(written, schema());
  const { only: layer = places.hasLocalFolder ? 'local' : 'global', dryRun } = options;
  const [existing] = places.catalogs(layer);
  const catalog = existing ? places.editable(layer, existing) : places.newCatalog(layer);
  const members = { layer, path: catalog.path, key: path.join('.'), value };
  const isUnread = readsOnlyMarkdown(places);
  if (isUnread && !existing)
    throw new Failure('forge-reads-markdown', 'The installed Forge reads no catalog. Set this in its Markdown file.');
  if (layer === 'local' && !existing && !options.create) {
    const document = { status: 'local-create-required', ...members };
    return { document, report: plainResult(MIGRATE_COMMAND, [NEEDS_CREATE], document), exitCode: 1 };
  }

  const migration = existing ? undefined : stageMigration(context, prefs, { dryRun, only: layer, create: true });
  if (migration && STATUSES[migration.status].exitCode !== 0) return migrationAnswer(migration);
  setValue(catalog, schema(), path, value);
  const patch = conclude(context, places, MIGRATE_COMMAND, dryRun);
  const isOverridden = layer === 'global' && valueAt(prefs.layers.local.values, path) !== undefined;
  const lines = [
    `${dryRun ? 'Would set' : 'Set'} ${shownSetting({ path, value })} in ${catalog.path}.`,
    ...(isOverridden ? ["This project's own preferences set it too, and they come first."] : []),
    ...(isUnread ? [UNREAD] : []),
    ...(dryRun ? [...patchLines(patch), STATUSES['dry-run'].verdict] : []),
  ];
  const fields = { status: dryRun ? 'dry-run' : 'set', ...members };
  const report = migration
    ? { ...migrationReport(migration, lines), fields }
    : plainResult(MIGRATE_COMMAND, lines, fields, { 'preference files': 1 });
  return { document: { ...fields, patch: dryRun ? patch : undefined }, report, exitCode: 0 };
}

/** Reads `a.b=VALUE`, where VALUE is JSON or else text. Throws when the schema rejects it. */
function assignmentOf(written: string, schema: Schema): Pick<Setting, 'path' | 'value'> {
  const refused = (why: string): Failure => new Failure('usage', `--set ${clip(why, SHOWN_CHARACTERS)}.`);
  const [, key = '', text = ''] = /^([^=]*)=(.*)/s.exec(written) ?? [];
  const path = key.trim().split('.');
  if (path.includes('') || path.length > MOST_STEPS) throw refused(`takes KEY=VALUE, not ${written}`);
  if (path[0] === '$schema') throw refused('does not change $schema, which is no preference');
  const json = parseJsonOrUndefined(text);
  const value = json === undefined ? text : json;
  const [problem] = problemsIn(valuesOf([{ path, value }]), schema);
  if (problem) throw refused(`${problem.path.join('.')}: ${problem.text}`);
  return { path, value };
}
