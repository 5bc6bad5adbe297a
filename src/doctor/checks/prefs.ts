import { join } from 'node:path';
import {
  clip,
  isRecord,
  lazy,
  leavesRoot,
  parseJsonOrUndefined,
  placeOf,
  relativePath,
  shellWord,
} from '../../core/index.ts';
import {
  hiddenMarkdown,
  type Layer,
  missingSections,
  type Prefs,
  readsOnlyMarkdown,
} from '../../project/preferences/index.ts';
import type { Check, DoctorFinding } from '../findings.ts';
import type { Project } from '../model/project.ts';
import { GSD } from '../model/reader.ts';

const ERROR_FLAG = `${GSD}/forge/prefs-error.json`;
const FORGE_UPDATE = '/forge-update';
const QUOTED_CHARACTERS = 300;

/** They only report, but for the error flag: catalogs are written by the migration alone. */
export function prefsChecks(project: Project, prefs: Prefs, scripts: string | undefined): Check[] {
  const layers = Object.values(prefs.layers);
  const migrate = scripts
    ? `node ${shellWord(join(scripts, 'forge-prefs-migrate.js'))}`
    : 'specture forge-prefs-migrate';
  const shown = (path: string): string => shownPath(project, path);
  return [
    {
      name: 'C5a',
      run: lazy(() => layers.flatMap((layer) => legacyFiles(prefs, layer, shown, `${migrate} --cwd . --dry-run`))),
    },
    { name: 'C5b', run: () => parseErrors(project, prefs) },
    { name: 'C5c', run: lazy(() => layers.flatMap((layer) => invalidValues(layer, shown))) },
    ...layers
      .filter((layer) => layer.source !== 'absent' && layer.errors.length === 0)
      .map((layer): Check => ({ name: `C5d:${layer.name}`, run: lazy(() => staleCatalog(prefs, layer, shown)) })),
  ];
}

/** Relative inside the project, absolute outside it. */
function shownPath({ context }: Project, path: string): string {
  const relative = relativePath(context.workspace.root, context.workspace.absolute(path));
  return leavesRoot(relative) ? path : relative;
}

function legacyFiles(prefs: Prefs, layer: Layer, shown: (path: string) => string, migrate: string): DoctorFinding[] {
  const isSoleSource = layer.markdown.length > 0 && readsOnlyMarkdown(prefs.places);
  // Such a Forge never opens a catalog, so none hides anything from it.
  if (isSoleSource && layer.source === 'jsonc')
    return layer.markdown.map(({ path }) => {
      const file = shown(path);
      return { code: 'prefs-catalog-unread', severity: 'warning', file, data: { file } };
    });
  if (layer.source === 'md-legacy')
    return layer.files.map(({ path }) => {
      const data = { file: shown(path), migrate, rejected: prefs.places.newInstall, isSoleSource };
      return { code: 'prefs-legacy', severity: 'warning', file: data.file, data, suggestion: FORGE_UPDATE };
    });
  return hiddenMarkdown(layer, prefs.schema).map(({ file: { path }, lacking, errors }) => {
    const file = shown(path);
    if (lacking.length === 0 && errors.length === 0 && layer.errors.length === 0)
      return { code: 'prefs-shadowed', severity: 'info', file, data: { file }, suggestion: `rm ${shellWord(file)}` };
    const keys = lacking.map((setting) => clip(setting.path.join('.'), QUOTED_CHARACTERS));
    return { code: 'prefs-shadowed-values', severity: 'warning', file, data: { file, keys } };
  });
}

function parseErrors(project: Project, prefs: Prefs): DoctorFinding[] {
  const layers = Object.values(prefs.layers);
  const errors = layers.flatMap((layer) => layer.errors);
  const schemaFailure = layers.some((layer) => layer.source !== 'absent') ? prefs.schemaFailure() : undefined;
  const findings = [...errors, ...(schemaFailure ? [schemaFailure] : [])].map((failure): DoctorFinding => {
    const place = { file: shownPath(project, failure.file), line: failure.line };
    return { code: 'prefs-parse-error', severity: 'error', ...place, data: { place: placeOf(place), failure } };
  });
  const text = project.reader.text(ERROR_FLAG);
  if (text === undefined) return findings;

  const parsed = parseJsonOrUndefined(text);
  const { file, line, message } = isRecord(parsed) ? parsed : {};
  const place = placeOf({ file: quoted(file) ?? ERROR_FLAG, line: typeof line === 'number' ? line : undefined });
  // A newer Forge raises the flag for Markdown preferences too, and would raise it again.
  const isClean =
    errors.length === 0 && !(prefs.places.newInstall && layers.some((layer) => layer.source === 'md-legacy'));
  const flag: DoctorFinding = {
    code: 'prefs-error-flag',
    severity: 'error',
    file: ERROR_FLAG,
    data: { place, message: quoted(message) ?? '?' },
    suggestion: errors.length > 0 ? '/forge-doctor' : FORGE_UPDATE,
    ...(isClean && { edits: [{ kind: 'delete', file: ERROR_FLAG }], remedy: { action: 'delete' } }),
  };
  return [flag, ...findings];
}

function quoted(value: unknown): string | undefined {
  return typeof value === 'string' ? clip(value, QUOTED_CHARACTERS) : undefined;
}

function invalidValues({ warnings }: Layer, shown: (path: string) => string): DoctorFinding[] {
  return warnings.map(({ key, message, file, line }) => ({
    code: 'prefs-invalid-value',
    severity: 'warning',
    file: shown(file),
    line,
    subject: key,
    data: { key, message },
  }));
}

function staleCatalog(
  prefs: Prefs,
  { name, source, files: [catalog] }: Layer,
  shown: (path: string) => string,
): DoctorFinding[] {
  if (source !== 'jsonc' || !catalog) return [];
  const sections = missingSections(catalog, prefs.schema());
  if (sections.length === 0) return [];
  const data = { layer: name, sections };
  return [
    { code: 'prefs-catalog-stale', severity: 'warning', file: shown(catalog.path), data, suggestion: FORGE_UPDATE },
  ];
}
