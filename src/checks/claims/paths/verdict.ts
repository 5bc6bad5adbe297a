import { childOf, isoDay, isWithin, nameOf, parentOf, type Severity } from '../../../core/index.ts';
import type { ProjectFiles } from '../../../project/files/index.ts';
import { isAddress, siteAround, startsInProject, VARIABLE } from '../locate.ts';
import {
  hasStandIn,
  isConventional,
  isFragment,
  isGenerated,
  isIllustrative,
  isProposal,
  isRecordOfThePast,
} from '../text/names.ts';
import { extensionOf, isEntry, isQuotedValue, isRun, namesFile } from '../text/references.ts';
import { isRejected, mayBeOfAnotherTree } from '../text/sense.ts';
import type { Evidence } from './evidence.ts';
import { nearMiss } from './near-miss.ts';
import { isWrittenByScript } from './outputs.ts';
import type { Removal } from './removals.ts';
import { folderOf, type Surroundings } from './surroundings.ts';
import { isSketch, type Suspect } from './suspects.ts';

export interface Verdict {
  severity: Severity;
  evidence: Evidence;
}

const error = (evidence: Evidence): Verdict => ({ severity: 'error', evidence });
const warning = (evidence: Evidence): Verdict => ({ severity: 'warning', evidence });
const info = (evidence: Evidence): Verdict => ({ severity: 'info', evidence });

/** Undefined when there is nothing to report at any level. */
export function verdictOn(suspect: Suspect, project: ProjectFiles, surroundings: Surroundings): Verdict | undefined {
  const { form } = suspect.reference;
  const verdict =
    form === 'link' || form === 'import'
      ? onTarget(suspect, project, surroundings)
      : (byProof(suspect, project, surroundings) ?? byLikelihood(suspect, project, surroundings));
  if (!verdict || verdict.severity === 'info' || verdict.evidence.kind === 'letter-case') return verdict;
  // A file that git saw go is proven dead. A folder may be a working one, which was committed by mistake.
  const isProven = suspect.removal?.witness && (namesFile(suspect.location.path) || form === 'link');
  return form !== 'import' && !isProven && isWrittenByScript(project, suspect) ? info(verdict.evidence) : verdict;
}

/** A link or an import is meant to resolve, so it is dead unless something says that it is only shown. */
function onTarget(suspect: Suspect, project: ProjectFiles, surroundings: Surroundings): Verdict {
  const { reference, location, stance, removal, otherCase, awaited } = suspect;
  const { document, form, text } = reference;
  if (otherCase) return error({ kind: 'letter-case', path: otherCase.target });
  const evidence: Evidence = removal ? removed(removal) : { kind: 'missing', path: location.readings[0].target };
  const isAwaited = form === 'link' && (awaited === 'here' || awaited === 'ordered');
  if (removal?.witness && !(isAwaited && awaited === 'ordered')) return (isAwaited ? warning : error)(evidence);
  if (isAwaited) return info(evidence);
  if (isIllustrative(document) || isFragment(document)) return info(evidence);
  const isOnSite = siteAround(project, document) !== undefined;
  if (location.elsewhere !== undefined) {
    // An agent reads a skill's links from the skill's folder, and those of its other prompts from the root.
    const isForAgent = document.role !== 'doc' && document.role !== 'memory';
    const isFoundByAgent = isForAgent && location.elsewhere === childOf(document.skill ?? '', location.path);
    // A site's translation falls back on the pages of the original.
    return (form === 'import' ? error : isFoundByAgent || isOnSite ? info : warning)({
      kind: 'other-base',
      path: location.elsewhere,
    });
  }
  if (removal) return error(evidence);
  const isShown = stance === 'example' || hasStandIn(text);
  // A site may redirect an address, or serve a page under another name than its file's.
  if (isOnSite && !isShown && (isAddress(location.path) || text.startsWith('/')))
    return (text.includes('/') && !isRecordOfThePast(document, reference.passage) ? warning : info)(evidence);
  const isFile = extensionOf(location.path) !== '' || /^\.|\/$|^[A-Z]{5,}$/.test(text);
  const isPath = isFile || startsInProject(project, document.bases, location.path);
  if (!isPath || (isShown && !nearMiss(project, location))) return info(evidence);
  const isOurs =
    document.role === 'doc' || surroundings.isAboutThisProject(document) || /^\.|^references?\//.test(text);
  return !isShown && isOurs && !suspect.mayBeLocal ? error(evidence) : warning(evidence);
}

/** What git, or the spelling of an existing file, shows of a path in the text. */
function byProof(suspect: Suspect, project: ProjectFiles, surroundings: Surroundings): Verdict | undefined {
  const { reference, location, stance, removal, otherCase, awaited } = suspect;
  const { document, passage, text, form } = reference;
  const isFenced = passage.line.zone === 'code';
  const mayBeOfAnyProject = document.role === 'prompt' || document.role === 'doc';
  const isGeneric = isConventional(location.path) && !otherCase && (mayBeOfAnyProject || isRejected(reference));
  const isBare = !location.path.includes('/');
  const isForeign = isBare && document.role === 'prompt' && !surroundings.isAboutThisProject(document);
  if (isExcused(suspect) || isGeneric || isForeign) return undefined;
  const isShown = isFenced && stance === 'example';
  // Words that stood while the path existed did not mean that it is missing. Those written since may.
  const isWitnessed =
    removal?.witness === 'wording' || (removal?.witness === 'reference' && !mayTellOfTheLoss(suspect));
  if (isWitnessed && removal.base !== undefined) {
    // Settings and data are named by their tools, so a doc or a prompt may mean any file of that name.
    const mayBeAny = mayBeOfAnyProject && isBare && /^(?:json|ya?ml|toml)$/.test(extensionOf(text));
    const isSure = !awaited && !isShown && !mayBeAny && (removal.witness === 'wording' || isAsserted(suspect));
    return (isSure ? error : warning)(removed(removal));
  }
  if (location.elsewhere !== undefined || isShown) return undefined;
  if (isWitnessed && mayMeanItsEnd(suspect, project)) return warning(removed(removal));
  if (awaited === 'here' || stance === 'disfavoured') return undefined;
  if (!otherCase || (document.isPortable && otherCase.base === '' && !VARIABLE.test(text))) return undefined;
  const isSpelledOut = location.path.includes('/')
    ? stance !== 'example' && (form === 'code' || namesFile(text))
    : isAsserted(suspect) && form === 'code' && namesFile(text) && document.role !== 'doc';
  return isSpelledOut ? error({ kind: 'letter-case', path: otherCase.target }) : undefined;
}

/** Whether a path that is only the end of a removed one is likely to mean it, and not the reader's file or any such. */
function mayMeanItsEnd(suspect: Suspect, project: ProjectFiles): boolean {
  const { reference, location, stance, awaited } = suspect;
  const { document, passage } = reference;
  if (passage.line.zone === 'code' && document.role === 'prompt') return false;
  if (isConventional(location.path) || isIllustrative(document) || siteAround(project, document)) return false;
  if (location.path.includes('/')) return true;
  if (document.role === 'prompt' && (document.isPortable || !isAsserted(suspect) || isRejected(reference)))
    return false;
  const isBareFolder = !namesFile(location.path);
  return stance !== 'example' && !(isBareFolder && (awaited || document.role === 'prompt' || document.role === 'doc'));
}

/** Most paths in text that name nothing are not meant to, so each needs evidence against it. */
function byLikelihood(suspect: Suspect, project: ProjectFiles, surroundings: Surroundings): Verdict | undefined {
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
  // `api/v1` may be a route or a format, where `src/api/v1` is a folder.
  const isVague = !isClearlyPath && (form !== 'code' || (!removal && location.path.split('/').length < 3));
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
  if (close !== undefined) return { kind: 'near-miss', path: close };
  const isOneOfThem =
    listed !== undefined &&
    (hasFolder ? `/${listed}`.endsWith(`/${parentOf(location.path)}`) : document.role !== 'doc');
  if (isOneOfThem) return { kind: 'neighbours', path: listed };
  // A doc may speak to users, whose folders end as a template's do, and who have tools' folders of their own.
  if (document.role === 'doc' && (!isAnchored || /^\.[^/]+\/[^/]+$/.test(location.path)) && !text.startsWith('../'))
    return undefined;

  // A plugin's prompts run in other projects, which have a `docs` and a `src` of their own.
  const folder = folderOf(project, location);
  const isTelling =
    folder !== undefined && (!document.isPortable || folder.includes('/') || isWithin(document.skill ?? '\0', folder));
  if (isTelling) return { kind: 'folder-exists', path: folder };
  const deepest = parentOf(project.firstMissingPartOf(location.path));
  if (deepest.includes('/') && namesFile(text) && !document.isPortable) return { kind: 'folder-exists', path: deepest };
  const isExpected =
    document.role === 'memory'
      ? stance === 'pointed' || isEntry(reference) || isAnchored
      : (stance === 'pointed' && !document.isPortable && isAnchored) ||
        (document.skill !== undefined && location.path.startsWith('references/'));
  return isExpected && namesFile(text) ? { kind: 'missing', path: location.path } : undefined;
}

/** A command's argument is often made up to show its form. The script that it runs is not, nor is a real file's name. */
function signInCommand({ reference, location }: Suspect, project: ProjectFiles): Evidence | undefined {
  const close = nearMiss(project, location);
  if (close !== undefined && nameOf(close) === nameOf(location.path)) return { kind: 'near-miss', path: close };
  return isRun(reference) ? { kind: 'missing', path: location.path } : undefined;
}

/** A site's page speaks of its reader's project, unless the path goes two folders deep into this one, or was in it. */
function mayBeTheReaders({ reference, location: { path }, removal }: Suspect, project: ProjectFiles): boolean {
  if (!siteAround(project, reference.document)) return false;
  const isOurs = path.includes('/') && (removal?.base === '' || project.firstMissingPartOf(path).split('/').length > 2);
  return path.startsWith('.') || !isOurs;
}

function isAsserted({ stance }: Suspect): boolean {
  return stance === 'plain' || stance === 'pointed';
}

/** The only words that outweigh proof. */
function isExcused({ awaited, stance, reference }: Suspect): boolean {
  return awaited === 'ordered' || stance === 'gone' || isRecordOfThePast(reference.document, reference.passage);
}

function mayTellOfTheLoss(suspect: Suspect): boolean {
  const { reference, stance } = suspect;
  if (isAsserted(suspect)) return false;
  return stance === 'disfavoured' || isRejected(reference) || mayBeOfAnotherTree(reference);
}

function removed({ loss: { path, commit } }: Removal): Evidence {
  return { kind: 'removed', path, ...(commit.hash && { commit: commit.hash, date: isoDay(commit.date) }) };
}
