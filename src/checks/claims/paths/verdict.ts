import { childOf, nameOf } from '../../../core/index.ts';
import { hasWildcard, type ProjectFiles } from '../../../project/files/index.ts';
import { isAddress, siteAround, startsInProject, VARIABLE } from '../locate.ts';
import { hasStandIn, isConventional, isFragment, isIllustrative, isRecordOfThePast } from '../text/names.ts';
import { extensionOf, isRun, namesFile } from '../text/references.ts';
import { isRejected, mayBeOfAnotherTree } from '../text/sense.ts';
import { REACH } from '../text/wording.ts';
import { error, type Evidence, info, removed, type Verdict, warning } from './evidence.ts';
import { byLikelihood } from './likelihood.ts';
import { nearMiss } from './near-miss.ts';
import { isWrittenByScript } from './outputs.ts';
import type { Surroundings } from './surroundings.ts';
import { isAsserted, isExcused, type Suspect } from './suspects.ts';

const HOLDER = /([^`/\s]+)\/` (?:contains?|holds?|has|contiene|cont[eé]m)\b(?:(?!\. )[^/])*$/;
const NESTED_BRANCH = /^[│ ]{2,}[├└]/;
const LANGUAGE_FOLDER = /\/[a-z]{2}(?:[-_][A-Za-z]{2,4})?\//;

/** Undefined when there is nothing to report at any level. */
export function verdictOn(suspect: Suspect, project: ProjectFiles, surroundings: Surroundings): Verdict | undefined {
  const { form } = suspect.reference;
  const verdict =
    form === 'link' || form === 'import'
      ? onTarget(suspect, project, surroundings)
      : (byProof(suspect, project, surroundings) ?? byLikelihood(suspect, project, surroundings));
  if (!verdict || verdict.severity === 'info' || verdict.evidence.kind === 'letter-case') return verdict;
  // A prompt's pattern is mostly for finding whatever there may be.
  const { role } = suspect.reference.document;
  if (isOpenPattern(suspect, project) && role !== 'memory' && role !== 'rule' && suspect.stance !== 'pointed')
    return info(verdict.evidence);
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
    const mayFallBack = isOnSite && LANGUAGE_FOLDER.test(document.file);
    return (form === 'import' ? error : isFoundByAgent || mayFallBack ? info : warning)({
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
  // Settings and data are named by their tools, so a doc or a prompt may mean any file of that name.
  const mayBeAny = mayBeOfAnyProject && isBare && /^(?:json|ya?ml|toml)$/.test(extensionOf(text));
  const isLoose = mayBeAny || (isBare && removal?.base === undefined);
  const isForeign = isLoose && document.role === 'prompt' && !surroundings.isAboutThisProject(document);
  if (isExcused(suspect) || isGeneric || isForeign || (isBare && isInAnotherFolder(suspect))) return undefined;
  const isShown = isFenced && stance === 'example';
  if ((isShown && !isRun(reference)) || mayBeOfAnyPart(suspect, project)) return undefined;
  // Words that stood while the path existed did not mean that it is missing. Those written since may.
  const isWitnessed =
    removal?.witness === 'wording' || (removal?.witness === 'reference' && !mayTellOfTheLoss(suspect));
  if (isWitnessed && removal.base !== undefined) {
    const isSure =
      !awaited && !isShown && !mayBeAny && !isOpenPattern(suspect, project) && removal.witness === 'wording';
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
  // A plugin's prompts run in other projects, which have a `src` of their own.
  const isPortable = document.role === 'prompt' && document.isPortable;
  if (location.path.includes('/')) return !isPortable || !/^(?:src|lib|app|docs|tests?)\//.test(location.path);
  // A prompt names the notes and data that it works on, of which any one may come and go.
  if (isPortable || (document.role === 'prompt' && !isSource(location.path))) return false;
  const isBareFolder = !namesFile(location.path);
  return stance !== 'example' && !(isBareFolder && (awaited || document.role === 'prompt' || document.role === 'doc'));
}

/** A pattern whose folder is still there may match again tomorrow. */
function isOpenPattern({ location: { path }, removal }: Suspect, project: ProjectFiles): boolean {
  const folder = path.replace(/\/?[^/]*[*{].*/, '');
  return (
    hasWildcard(path) && (removal?.base === undefined || folder === '' || project.exists(childOf(removal.base, folder)))
  );
}

/** Whether the path is read from some folder that has it: a tree's branch, or whichever package a prompt works on. */
function mayBeOfAnyPart({ reference: { document, passage }, location }: Suspect, project: ProjectFiles): boolean {
  if (location.elsewhere === undefined) return false;
  if (NESTED_BRANCH.test(passage.line.text)) return true;
  if (document.role !== 'prompt') return false;
  const holders = project
    .index()
    .named(nameOf(location.path))
    .filter((file) => file.endsWith(`/${location.path}`));
  return holders.length > 1;
}

/** Whether the text says that a folder holds the file, and the removed one lay in no folder of that name. */
function isInAnotherFolder({ reference: { passage, start }, removal }: Suspect): boolean {
  const folder = HOLDER.exec(passage.line.text.slice(Math.max(0, start - 2 * REACH), start))?.[1];
  return folder !== undefined && removal !== undefined && !`/${removal.loss.path}`.includes(`/${folder}/`);
}

function isSource(path: string): boolean {
  return !/^(?:|mdx?|txt|jsonl?|ya?ml|toml)$/.test(extensionOf(path));
}

function mayTellOfTheLoss({ reference, stance }: Suspect): boolean {
  return stance === 'disfavoured' || isRejected(reference) || mayBeOfAnotherTree(reference);
}
