import { unescape } from 'node:querystring';
import {
  attempt,
  cached,
  childOf,
  fixedPartOf,
  isSimpleGlob,
  leavesRoot,
  markdownDecoded,
  normalizePath,
  parentOf,
} from '../../core/index.ts';
import { type Document, importTarget, isMarkdown, pageAt, type Site, siteOf } from '../../project/documents/index.ts';
import { hasWildcard, type ProjectFiles } from '../../project/files/index.ts';
import { shellFolderAt } from './text/commands.ts';
import { hasBlank } from './text/names.ts';
import { extensionOf, isRun, namesFile, type Reference } from './text/references.ts';

/** One way to read a reference: from the folder `base`, it names `target`. */
export interface Reading {
  base: string;
  target: string;
}

export interface Missing {
  state: 'missing';
  /** The reference as a regular path, without its variable. */
  path: string;
  /** The likeliest first. */
  readings: [Reading, ...Reading[]];
  /** Where it exists when it is read from some other folder. */
  elsewhere?: string | undefined;
  /** It may not be read from that other folder. */
  isMisplaced?: boolean | undefined;
}

/** `unknown` is not a path, or not one in this project. */
export type Location = { state: 'found'; target: string } | { state: 'unknown' } | Missing;

export interface Located<Where extends Location = Location> {
  reference: Reference;
  location: Where;
}

const UNKNOWN = { state: 'unknown' } as const;
export const VARIABLE = /^\$\{?CLAUDE_(PLUGIN_ROOT|SKILL_DIR|PROJECT_DIR)\}?\//;
/** Outside the project, or made by tools whether or not this project ignores it. */
const NOT_SOURCE =
  /^[/~]|^\.git\/|^\.claude\/(?:worktrees|settings\.local)|node_modules|^(?:vendor|dist|build|target|out|tmp|coverage)$/;
const IRREGULAR = /^\$|\\|(?:^|\/)\.{0,2}(?:\/|$)/;
/** `Cargo.toml/package.json` is a choice of two, and `example.com/a` an address. */
const NOT_A_FOLDER = /\w\.(?:com|org|io|dev|ai|net|md|toml|json|ya?ml|[jt]sx?|py|rs|go|sh)\//;

export function isMissing(located: Located): located is Located<Missing> {
  return located.location.state === 'missing';
}

export function locator(project: ProjectFiles): (reference: Reference) => Location {
  // The documents of one folder name the same paths again and again.
  const known = new Map<readonly string[], Map<string, Location>>();
  return (reference) => {
    const { form, text, written, document } = reference;
    if (text.length > 400) return UNKNOWN;
    if (form === 'import') return locateImport(project, reference);
    if (form === 'link') return locateLink(project, reference);
    if (form !== 'code' || text.startsWith('$')) return locatePath(project, reference);
    return cached(
      cached(known, document.bases, () => new Map()),
      written,
      () => locatePath(project, reference),
    );
  };
}

function locateImport(project: ProjectFiles, { text, document }: Reference): Location {
  const target = importTarget(document.file, text);
  if (project.exists(target)) return { state: 'found', target };
  const path = importTarget('', text);
  const base = parentOf(document.file);
  // `@name` is a person, and `@scope/name` a package.
  const isPath = text.startsWith('.') || (namesFile(path) && !isPackage(project, base, path));
  if (hasBlank(text) || hasWildcard(text) || !(isPath || startsInProject(project, [base], path))) return UNKNOWN;
  const elsewhere = project.kind(path) === 'file' ? path : undefined;
  return missing(project, path, [{ base, target }], { elsewhere, isMisplaced: true });
}

function isPackage(project: ProjectFiles, base: string, path: string): boolean {
  return /^[\w-]+\/.*\.(?:[cm]?js|css)$/.test(path) && !startsInProject(project, [base, ''], path);
}

function locateLink(project: ProjectFiles, reference: Reference): Location {
  const { text, written, document } = reference;
  if (text === '') return { state: 'found', target: document.file };
  const path = normalizePath(percentDecoded(markdownDecoded(text.replace(VARIABLE, ''))).replace(/^\//, ''));
  const isRooted = text.startsWith('/') || written.startsWith('mdc:');
  const bases = variableBases(project, reference) ?? (isRooted ? [''] : [parentOf(document.file)]);
  const readings = readingsOf(bases, path);
  const found = readings.find(({ target }) => project.exists(target));
  if (found) return { state: 'found', target: found.target };
  if (hasBlank(path) || /^~|[*@|`"]/.test(path)) return UNKNOWN;
  const site = siteAround(project, document);
  const served = site ? servedReadings(site, reference, path) : [];
  for (const { target } of served) {
    const page = pageAt(project, target) ?? (project.exists(target) ? target : undefined);
    if (page !== undefined) return { state: 'found', target: page };
  }
  if (isAddress(path) && [...readings, ...served].some(({ target }) => project.hasStem(target))) return UNKNOWN;
  if (text.startsWith('/') && site) {
    const inSection = served.filter(({ base }) => startsInProject(project, [base], path));
    return missing(project, path, inSection);
  }
  if (text.startsWith('/') && !startsInProject(project, [''], path)) return UNKNOWN;
  const elsewhere = readingsOf(document.bases, path).find(({ target }) => project.exists(target))?.target;
  return missing(project, path, readings, { elsewhere, isMisplaced: true });
}

export function siteAround(project: ProjectFiles, { role, file }: Document): Site | undefined {
  return role === 'prompt' ? undefined : siteOf(project, file);
}

/** Whether a link names a page as a site serves it, and not as a file. */
export function isAddress(path: string): boolean {
  return !namesFile(path) || extensionOf(path) === 'html';
}

/** A site reads `/a` from its content or its static files, and may serve `a.md` as the folder `a/`. */
function servedReadings(site: Site, { text, document }: Reference, path: string): Reading[] {
  if (!text.startsWith('/')) {
    const asFolder = isMarkdown(path) ? [] : [document.file.replace(/\.\w+$/, '')];
    return readingsOf([parentOf(document.file), ...asFolder], path);
  }
  const statics = ['public', 'static'].map((folder) => childOf(site.root, folder));
  const outermostFirst = document.bases.filter((base) => base !== '' || site.root === '').toReversed();
  return readingsOf([...outermostFirst, ...statics], path);
}

function locatePath(project: ProjectFiles, reference: Reference): Location {
  const { text, document, form, written, passage } = reference;
  const path = IRREGULAR.test(text) ? normalizePath(text.replace(VARIABLE, '').replaceAll('\\_', '_')) : text;
  // A formatter that took a glob's stars for emphasis has left `\*` and `_` in their place.
  if (path === '' || text.includes('\\*') || NOT_SOURCE.test(path)) return UNKNOWN;
  const fixedBases = variableBases(project, reference);
  const entered = enteredFolders(project, reference);
  // Lines of one block are often alternatives, each meant from the root, so a path may still be found from there.
  const bases = fixedBases ?? (entered?.length ? [...entered, ...document.bases] : document.bases);
  const anchored = readingsOf(project.holders(bases, path), path);
  const found = anchored.find(({ target }) => project.exists(target));
  if (found && !isMisplacedResource(reference, found.base)) return { state: 'found', target: found.target };
  if (found)
    return missing(project, path, readingsOf([document.skill ?? ''], path), {
      elsewhere: found.target,
      isMisplaced: true,
    });

  const isWordPair = form !== 'code' && !namesFile(path) && !text.endsWith('/');
  if (hasBlank(path) || (anchored.length === 0 && (isWordPair || written.startsWith('@') || NOT_A_FOLDER.test(path))))
    return UNKNOWN;
  if (NOT_A_FOLDER.test(path) && anchored.some(({ target }) => project.kind(parentOf(target)) === 'file'))
    return UNKNOWN;
  if (hasWildcard(path)) return locateGlob(project, path, readingsOf(bases, path));
  // Code names a module without its extension, by that of its compiled form, or with a member: `pkg/store.Open`.
  const isRelative = /^\.\.?\//.test(text);
  const mayBeModule =
    (!namesFile(path) && !text.endsWith('/')) || (isRelative && /\.[cm]?js$/.test(path) && passage.parts !== undefined);
  if (mayBeModule && (isRelative ? readingsOf(bases, path) : anchored).some(({ target }) => project.hasStem(target)))
    return UNKNOWN;
  if (project.enclosing().some((outer) => typeof attempt(() => outer.kind(path)) === 'string')) return UNKNOWN;
  const spaced = spanWithSpaces(reference);
  if (spaced && readingsOf(project.holders(bases, spaced), spaced).some(({ target }) => project.exists(target)))
    return UNKNOWN;

  const namesakes = fixedBases ? [] : project.index().endingWith(isRelative ? path.replace(/^(?:\.\.\/)+/, '') : path);
  // In a monorepo, `engine/queue.ts` is short for `packages/engine/src/queue.ts`.
  const inSources = anchored.length > 0 || fixedBases ? [] : project.index().endingWith(path.replace('/', '/src/'));
  const elsewhere = [...namesakes, ...inSources].find((other) => project.exists(other));
  if (elsewhere !== undefined && !path.includes('/') && !isRun(reference)) return { state: 'found', target: elsewhere };
  return missing(project, path, readingsOf(bases, path), { elsewhere });
}

function locateGlob(project: ProjectFiles, glob: string, readings: Reading[]): Location {
  const fixed = fixedPartOf(glob);
  const isList = glob.includes(',') && !glob.includes('{');
  if (fixed === '' || leavesRoot(fixed) || isList || !isSimpleGlob(glob)) return UNKNOWN;
  const target = project.match(glob);
  if (target !== undefined) return { state: 'found', target };
  // The index knows nothing of what is ignored, or lies behind a link.
  const isUnlisted = (folder: string): boolean => project.exists(folder) && !project.index().isFolder(folder);
  return readings.some((reading) => isUnlisted(fixedPartOf(reading.target)))
    ? UNKNOWN
    : missing(project, glob, readings);
}

function missing(
  project: ProjectFiles,
  path: string,
  readings: Reading[],
  rest: Pick<Missing, 'elsewhere' | 'isMisplaced'> = {},
): Location {
  if (!isFilled(readings) || readings.some(({ target }) => project.isOutOfSight(target))) return UNKNOWN;
  return { state: 'missing', path, readings, elsewhere: rest.elsewhere, isMisplaced: rest.isMisplaced };
}

function isFilled(readings: Reading[]): readings is Missing['readings'] {
  return readings.length > 0;
}

function readingsOf(bases: readonly string[], path: string): Reading[] {
  if (path !== '' && !leavesRoot(path)) return bases.map((base) => ({ base, target: childOf(base, path) }));
  return bases
    .map((base) => ({ base, target: normalizePath(childOf(base, path)) }))
    .filter(({ target }) => !leavesRoot(target));
}

/** The folders to which a `cd` before the reference may have led. Undefined when there is no `cd`. */
export function enteredFolders(
  project: ProjectFiles,
  { form, document, passage, start }: Reference,
): string[] | undefined {
  const folder = form === 'command' ? shellFolderAt(document, passage, start) : undefined;
  if (folder === undefined) return undefined;
  const readings = folder.startsWith('/') ? [] : readingsOf(document.bases, folder);
  return readings.map(({ target }) => target).filter((target) => project.kind(target) === 'folder');
}

function variableBases(project: ProjectFiles, { text, document }: Reference): string[] | undefined {
  const variable = VARIABLE.exec(text)?.[1];
  if (variable === undefined) return undefined;
  if (variable === 'PROJECT_DIR') return document.file.startsWith('.claude/') || document.role === 'memory' ? [''] : [];
  if (variable === 'SKILL_DIR') return document.skill === undefined ? [] : [document.skill];
  return document.bases
    .filter((base) => document.isPortable && project.exists(childOf(base, '.claude-plugin')))
    .slice(0, 1);
}

/** Whether the path's first folder exists. */
export function startsInProject(project: ProjectFiles, bases: readonly string[], path: string): boolean {
  return path.includes('/') && !path.startsWith('../') && project.holders(bases, path).length > 0;
}

/** A skill is installed without the repository around it, so its `references/` are its own. */
function isMisplacedResource({ text, document }: Reference, base: string): boolean {
  return Boolean(document.skill) && base === '' && /^references\/.*\.md$/.test(text);
}

/** The whole code span, which may be one path with spaces in it. */
function spanWithSpaces({ form, passage, start }: Reference): string | undefined {
  if (form !== 'command' || !passage.parts) return undefined;
  const around = passage.line.text.slice(Math.max(0, start - 200), start + 200);
  const offset = Math.min(start, 200);
  return normalizePath(around.slice(around.lastIndexOf('`', offset) + 1, around.indexOf('`', offset)));
}

export function percentDecoded(text: string): string {
  return text.includes('%') ? unescape(text) : text;
}
