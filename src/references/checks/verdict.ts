import { isoDay, type Severity } from '../../core/index.ts';
import type { Evidence } from '../findings.ts';
import type { Project } from '../project/project.ts';
import { LIST_MARKER } from '../reading/passages.ts';
import { extensionOf, namesFile, type Reference } from '../reading/references.ts';
import { hasStandIn, isIllustrative, isRecordOfThePast, type Stance } from '../reading/wording.ts';
import { type Missing, type Reading, startsInProject } from './locate.ts';
import { nearMiss } from './near-miss.ts';
import type { Removal } from './removals.ts';
import { folderOf, type Surroundings } from './surroundings.ts';

/** All that is known of a missing reference. */
export interface Case {
  reference: Reference;
  location: Missing;
  stance: Stance;
  removal: Removal | undefined;
  otherCase: Reading | undefined;
  /** Some document has the reader create it: `here` is this one, or another of its skill. */
  madeBy: 'here' | 'elsewhere' | undefined;
  /** Its document asks somewhere whether it exists. */
  isOptional: boolean;
  /** For a link's text: where the link leads. */
  labels: string | undefined;
}

export interface Verdict {
  severity: Severity;
  evidence: Evidence;
}

export interface Court {
  project: Project;
  surroundings: Surroundings;
}

const UNPROVEN: Verdict = { severity: 'info', evidence: { kind: 'none' } };

/** Undefined when there is nothing to report at any level. */
export function verdictOn(known: Case, court: Court): Verdict | undefined {
  const { form } = known.reference;
  return form === 'link' || form === 'import' ? onTarget(known, court) : onMention(known, court);
}

/** A link or an import is meant to resolve, so it is dead unless something says that it is only shown. */
function onTarget(known: Case, { project, surroundings }: Court): Verdict | undefined {
  const { reference, location, stance, removal, otherCase, madeBy } = known;
  const { document, form, text } = reference;
  if (otherCase) return { severity: 'error', evidence: { kind: 'letter-case', path: otherCase.target } };
  const evidence: Evidence = removal ? removed(removal) : { kind: 'missing', path: location.readings[0].target };
  if (madeBy === 'here' && form === 'link') return { severity: 'info', evidence };
  if (removal?.witness) return { severity: 'error', evidence };
  if (isIllustrative(document.file)) return { severity: 'info', evidence };
  if (location.elsewhere !== undefined) {
    // An agent works from the root, and so finds what a link in a command or a rule names from there.
    const isForAgent = document.role !== 'doc' && document.skill === undefined;
    const severity = form === 'import' ? 'error' : isForAgent ? 'info' : 'warning';
    return { severity, evidence: { kind: 'other-base', path: location.elsewhere } };
  }
  if (removal) return { severity: 'error', evidence };
  const isShown = stance === 'example' || hasStandIn(text);
  const isWord = !/[./]/.test(text) && !/^[A-Z]{5,}$/.test(text);
  if (isWord || (isShown && !nearMiss(project, location))) return { severity: 'info', evidence };
  const isSure = !isShown && extensionOf(location.path) !== '';
  const isOurs = surroundings.isAboutThisProject(document) || /^\.|^references?\//.test(text);
  return { severity: (isSure || text.endsWith('/')) && isOurs ? 'error' : 'warning', evidence };
}

/** Most paths in text that name nothing are not meant to, so each needs evidence against it. */
function onMention(known: Case, court: Court): Verdict | undefined {
  const { reference, location, stance, removal, otherCase, madeBy, isOptional, labels } = known;
  const { document, passage, text, form } = reference;
  const isAsserted = stance === 'plain' || stance === 'pointed';
  const isExcused = madeBy === 'here' || stance === 'absent' || isRecordOfThePast(document.file);

  const isWitnessed = !isExcused && removal?.witness === 'wording';
  if (removal?.base !== undefined && isWitnessed) return { severity: 'error', evidence: removed(removal) };
  if (location.elsewhere !== undefined) {
    const isMisplaced = location.readings.length === 1 && location.readings[0].base === document.skill;
    return isMisplaced
      ? { severity: 'warning', evidence: { kind: 'other-base', path: location.elsewhere } }
      : undefined;
  }
  const isStated = passage.line.zone !== 'code' || document.role !== 'prompt';
  if (removal?.witness && !isExcused && isAsserted && isStated)
    return { severity: 'warning', evidence: removed(removal) };

  const isClearlyPath = namesFile(text) || (form === 'code' && (text.endsWith('/') || text.includes('/*')));
  if (otherCase && (isClearlyPath || form === 'code')) {
    const isSure = !isExcused && stance !== 'example' && (text.includes('/') || (form === 'code' && isAsserted));
    return { severity: isSure ? 'error' : 'info', evidence: { kind: 'letter-case', path: otherCase.target } };
  }
  if (passage.line.zone === 'code') return undefined;
  if (labels !== undefined && extensionOf(labels) === extensionOf(text) && text.includes('/'))
    return { severity: 'warning', evidence: { kind: 'link-text', path: labels } };
  if (labels !== undefined) return undefined;
  if (!isClearlyPath && !startsInProject(court.project, document.bases, location.path)) return undefined;

  const isMeant =
    isAsserted && !isExcused && !madeBy && !isOptional && !hasStandIn(text) && !isIllustrative(document.file);
  const evidence = isMeant && (isClearlyPath || form === 'code') ? likelihood(known, court) : undefined;
  if (evidence) return { severity: 'warning', evidence };
  return removal?.base === undefined ? UNPROVEN : { severity: 'info', evidence: removed(removal) };
}

/** The best reason to think that a path which the text states as a fact was meant to exist here. */
function likelihood(
  { reference, location, removal, stance }: Case,
  { project, surroundings }: Court,
): Evidence | undefined {
  const { document, text, passage } = reference;
  if (!surroundings.isAboutThisProject(document)) return undefined;
  const hasFolder = location.path.includes('/');
  const hasNeighbours = namesFile(text) && surroundings.hasLiveNeighbours(reference);
  if (removal && (hasNeighbours || (hasFolder && removal.base !== undefined))) return removed(removal);
  const close = hasFolder || hasNeighbours ? nearMiss(project, location) : undefined;
  if (close !== undefined) return { kind: 'near-miss', path: close };
  if (hasNeighbours) return { kind: 'neighbours' };
  const folder = folderOf(project, location);
  if (folder !== undefined) return { kind: 'folder-exists', path: folder };
  if (!hasFolder || !namesFile(text)) return undefined;
  const standsAlone =
    document.role === 'memory' && passage.line.text.replace(LIST_MARKER, '').replaceAll('`', '').trim() === text;
  const isSentTo =
    stance === 'pointed' && (document.role === 'memory' || startsInProject(project, document.bases, location.path));
  return standsAlone || isSentTo ? { kind: 'missing', path: location.path } : undefined;
}

function removed({ loss: { path, commit }, witness }: Removal): Evidence {
  return {
    kind: 'removed',
    path,
    commit: commit?.hash,
    date: commit && isoDay(commit.date),
    witnessed: witness !== undefined,
  };
}
