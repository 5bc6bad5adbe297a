import { isWithin, nameOf, parentOf } from '../../../core/index.ts';
import { hasWildcard, type ProjectFiles } from '../../../project/files/index.ts';
import { siteAround, startsInProject, VARIABLE } from '../locate.ts';
import { hasStandIn, isConventional, isGenerated, isIllustrative, isProposal } from '../text/names.ts';
import { extensionOf, isEntry, isQuotedValue, isRun, namesFile } from '../text/references.ts';
import { isRejected, mayBeOfAnotherTree } from '../text/sense.ts';
import { type Evidence, info, removed, type Verdict, warning } from './evidence.ts';
import { nearMiss } from './near-miss.ts';
import { folderOf, type Surroundings } from './surroundings.ts';
import { isAsserted, isExcused, isSketch, type Suspect } from './suspects.ts';

/** Most paths in text that name nothing are not meant to, so each needs evidence against it. */
export function byLikelihood(suspect: Suspect, project: ProjectFiles, surroundings: Surroundings): Verdict | undefined {
  const { reference, location, removal, otherCase, awaited, labels } = suspect;
  const { document, text, form } = reference;
  if (location.elsewhere !== undefined)
    return location.isMisplaced ? warning({ kind: 'other-base', path: location.elsewhere }) : undefined;
  if (isSketch(reference)) return undefined;
  if (labels !== undefined)
    return text.includes('/') && extensionOf(labels) === extensionOf(text)
      ? warning({ kind: 'link-text', path: labels })
      : undefined;
  const isClearlyPath = namesFile(text) || (form === 'code' && (text.endsWith('/') || text.includes('/*')));
  if (!isClearlyPath && (form === 'prose' || !startsInProject(project, document.bases, location.path)))
    return undefined;

  const isMeant =
    isAsserted(suspect) &&
    !isExcused(suspect) &&
    !awaited &&
    !isGenerated(location.path) &&
    !hasStandIn(text) &&
    !isConventional(location.path) &&
    !isIllustrative(document) &&
    !isProposal(document) &&
    !isQuotedValue(reference) &&
    !mayBeTheReaders(suspect, project) &&
    !isRejected(reference) &&
    !mayBeOfAnotherTree(reference) &&
    surroundings.isAboutThisProject(document);
  // `api/v1` may be a route or a format, and `app/jobs/JobQueue` a class, where `src/api/v1` is a folder.
  const mayBeOther = location.path.split('/').length < 3 || /^[A-Z][a-z]/.test(nameOf(location.path));
  const isVague = !isClearlyPath && (form !== 'code' || (!removal && mayBeOther));
  const evidence = isMeant && !isVague ? signOfDeath(suspect, project, surroundings) : undefined;
  if (evidence) return warning(evidence);
  if (otherCase) return info({ kind: 'letter-case', path: otherCase.target });
  return info(removal?.base === undefined ? { kind: 'none' } : removed(removal));
}

/** The best reason to think that a path which the text states as a fact was meant to exist here. */
function signOfDeath(suspect: Suspect, project: ProjectFiles, surroundings: Surroundings): Evidence | undefined {
  const { reference, location, removal, stance } = suspect;
  const { document, text } = reference;
  if (VARIABLE.test(text)) return removal ? removed(removal) : { kind: 'missing', path: location.readings[0].target };
  const isAnchored = startsInProject(project, document.bases, location.path);
  if (reference.passage.line.zone === 'code') return isAnchored ? signInCommand(suspect, project) : undefined;
  const hasFolder = location.path.includes('/');
  const listed = surroundings.listedFolder(reference);
  if (!hasFolder && listed === undefined) return undefined;
  if (removal && (listed !== undefined || removal.base !== undefined)) return removed(removal);
  const close = nearMiss(project, location);
  if (close !== undefined)
    return startsAboveTheRoot(project, location.path, close) ? undefined : { kind: 'near-miss', path: close };
  const isOneOfThem =
    listed !== undefined &&
    (hasFolder ? `/${listed}`.endsWith(`/${parentOf(location.path)}`) : document.role !== 'doc');
  if (isOneOfThem) return { kind: 'neighbours', path: listed };
  // A doc may speak to users, whose folders end as a template's do, and who have tools' folders of their own.
  if (document.role === 'doc' && (!isAnchored || /^\.[^/]+\/[^/]+$/.test(location.path)) && !text.startsWith('../'))
    return undefined;
  // A tool makes the parts of its own folder when they are first needed.
  if (location.path.startsWith('.') && (!namesFile(text) || hasWildcard(text))) return undefined;

  // A plugin's prompts run in other projects, which have a `docs` and a `src` of their own.
  const folder = folderOf(project, location);
  const isTelling =
    folder !== undefined && (!document.isPortable || folder.includes('/') || isWithin(document.skill ?? '\0', folder));
  if (isTelling) return { kind: 'folder-exists', path: folder };
  const deepest = parentOf(project.firstMissingPartOf(location.path));
  if (deepest.includes('/') && namesFile(text) && !document.isPortable) return { kind: 'folder-exists', path: deepest };
  const isExpected =
    document.role === 'memory'
      ? stance === 'pointed' || isAnchored || (isEntry(reference) && !mayListAlternatives(project, location.path))
      : (stance === 'pointed' && !document.isPortable && isAnchored) ||
        (document.skill !== undefined && location.path.startsWith('references/'));
  return isExpected && namesFile(text) ? { kind: 'missing', path: location.path } : undefined;
}

/** `shop/src/cart.ts` in the project whose README is titled "Shop". */
function startsAboveTheRoot({ workspace }: ProjectFiles, path: string, existing: string): boolean {
  if (!path.endsWith(`/${existing}`)) return false;
  const letters = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');
  const top = path.slice(0, -existing.length - 1);
  const title = /^# (.*)/m.exec(workspace.readOrEmpty('README.md'))?.[1] ?? '';
  return letters(top) !== '' && letters(title).startsWith(letters(top));
}

/** `plan_reader/writer/critic.md` stands for three files. */
function mayListAlternatives(project: ProjectFiles, path: string): boolean {
  const stem = path.replace(/\/.*(?=\.)/, '');
  return project.index().named(stem).length > 0;
}

/** A command's argument is often made up to show its form. A real file's name is not, nor is a script that was there. */
function signInCommand({ reference, location, removal }: Suspect, project: ProjectFiles): Evidence | undefined {
  const close = nearMiss(project, location);
  if (close !== undefined && nameOf(close) === nameOf(location.path)) return { kind: 'near-miss', path: close };
  return isRun(reference) && removal?.base !== undefined ? removed(removal) : undefined;
}

/** A site's page speaks of its reader's project, unless the path goes two folders deep into this one, or was in it. */
function mayBeTheReaders({ reference, location: { path }, removal }: Suspect, project: ProjectFiles): boolean {
  if (!siteAround(project, reference.document)) return false;
  const isOurs = path.includes('/') && (removal?.base === '' || project.firstMissingPartOf(path).split('/').length > 2);
  return path.startsWith('.') || !isOurs;
}
