import type { Loss, Severity } from '../../core/index.ts';
import type { ReferenceFinding } from '../findings.ts';
import { hasWildcard } from '../project/globs.ts';
import type { Project } from '../project/project.ts';
import { namesFile } from '../reading/references.ts';
import { isRejected, mayBeOfAnotherTree } from '../reading/sense.ts';
import { enteredFolders, type Located, type Reading, startsInProject } from './locate.ts';
import { nearMiss, onlyNamesake } from './near-miss.ts';
import { rewrite } from './rewrite.ts';
import { Surroundings } from './surroundings.ts';
import type { Inquiry, Suspect } from './suspects.ts';
import { type Verdict, verdictOn } from './verdict.ts';

const CODES = {
  link: 'dead-link',
  import: 'dead-import',
  code: 'dead-path',
  command: 'dead-path',
  prose: 'dead-path',
} as const;

/** Paths, links and imports. */
export function checkTargets(project: Project, inquiry: Inquiry, all: readonly Located[]): ReferenceFinding[] {
  const suspects = inquiry.suspectsAmong(all);
  const surroundings = new Surroundings(project, all, suspects);
  const judged = suspects.flatMap((suspect) => {
    const verdict = verdictOn(suspect, project, surroundings);
    if (!verdict) return [];
    const isFollowed =
      verdict.severity !== 'info' && verdict.evidence.kind === 'removed' && !hasWildcard(suspect.location.path);
    return [{ suspect, verdict, loss: isFollowed ? suspect.removal?.loss : undefined }];
  });
  const lossesOf = (severity: Severity): Loss[] =>
    judged.flatMap(({ loss, verdict }) => (verdict.severity === severity && loss) || []);
  // Finding renames in a large commit is slow, so only what may be fixed is followed far.
  const destinations = inquiry.past?.losses.destinations(
    lossesOf('error'),
    (path) => project.exists(path),
    lossesOf('warning'),
  );
  return judged.map(({ suspect, verdict, loss }) =>
    findingOf(project, surroundings, suspect, verdict, loss && destinations?.get(loss)),
  );
}

function findingOf(
  project: Project,
  surroundings: Surroundings,
  suspect: Suspect,
  verdict: Verdict,
  destination: string | undefined,
): ReferenceFinding {
  const { reference, location, removal } = suspect;
  const { evidence } = verdict;
  const base = removal?.base;
  const renamed = destination !== undefined && base !== undefined ? { base, target: destination } : undefined;
  const now = evidence.kind === 'letter-case' ? suspect.otherCase : renamed;
  const movedTo = now?.target ?? destination;
  const severity = severityOf(project, surroundings, suspect, verdict, movedTo);
  const entered = enteredFolders(project, reference);
  const isFixable =
    now && severity === 'error' && (entered?.includes(now.base) ?? true) && keepsItsSense(suspect, now, surroundings);
  const isWorthAGuess =
    movedTo === undefined && severity !== 'info' && !['other-base', 'link-text'].includes(evidence.kind);
  const guess = (): string | undefined =>
    nearMiss(project, location) ?? (namesFile(location.path) ? onlyNamesake(project, location.path) : undefined);
  const old = location.readings.find((reading) => reading.base === now?.base)?.target ?? '';
  return {
    code: CODES[reference.form],
    severity,
    file: reference.document.file,
    line: reference.passage.line.number,
    subject: reference.written,
    data: { reference: reference.written, evidence, movedTo, suggestion: isWorthAGuess ? guess() : undefined },
    edits: isFixable ? rewrite(reference, old, now, entered !== undefined) : undefined,
  };
}

/** The verdict, once it is known whether the path has moved. */
function severityOf(
  project: Project,
  surroundings: Surroundings,
  suspect: Suspect,
  { severity, evidence }: Verdict,
  movedTo: string | undefined,
): Severity {
  if (movedTo !== undefined) return setsOneAgainstTheOther(suspect, movedTo, surroundings) ? 'info' : severity;
  // A prompt's working folder is often committed by mistake and then removed, and the prompt makes it anew.
  const {
    reference: { document, form },
    location: { path },
  } = suspect;
  const mayBeWorkingFolder =
    document.role === 'prompt' &&
    form !== 'link' &&
    !namesFile(path) &&
    !startsInProject(project, document.bases, path);
  return severity === 'error' && evidence.kind === 'removed' && mayBeWorkingFolder ? 'warning' : severity;
}

/** A text that names both paths, and rejects this one or was written since, knows what it says. */
function setsOneAgainstTheOther({ reference, removal }: Suspect, movedTo: string, surroundings: Surroundings): boolean {
  const { form, link, passage } = reference;
  if (form === 'link' || form === 'import' || link) return false;
  const other = surroundings.mentionNear(reference, movedTo);
  if (!other) return false;
  const isWrittenSince = removal !== undefined && removal.witness !== 'wording' && other.passage === passage;
  return isWrittenSince || (isRejected(reference) && !isRejected(other));
}

/** Whether the text is sure to mean the file that is now at this place, and to stay true when it says so. */
function keepsItsSense(
  { reference, removal, otherCase, stance }: Suspect,
  now: Reading,
  surroundings: Surroundings,
): boolean {
  const { form, passage } = reference;
  const isTarget = form === 'link' || form === 'import';
  if (now === otherCase) return isTarget || !isRejected(reference);
  if (!removal?.witness || removal.mayMeanEarlier) return false;
  const other = surroundings.mentionNear(reference, now.target);
  if (isTarget) return other?.passage !== passage && stance !== 'gone' && stance !== 'disfavoured';
  return !other && stance !== 'disfavoured' && !isRejected(reference) && !mayBeOfAnotherTree(reference);
}
