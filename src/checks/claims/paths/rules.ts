import { family, type HitOf, phrase, type Severity } from '../../../core/index.ts';
import { hasWildcard, type ProjectFiles } from '../../../project/files/index.ts';
import type { Loss } from '../../../project/history/index.ts';
import { claimHit } from '../claim.ts';
import { DEAD_IMPORT } from '../imports.ts';
import { enteredFolders, type Reading, startsInProject } from '../locate.ts';
import type { Claims } from '../model.ts';
import { namesFile } from '../text/references.ts';
import { isRejected, mayBeOfAnotherTree } from '../text/sense.ts';
import { type DeadTarget, sayDead, type Verdict } from './evidence.ts';
import { nearMiss, onlyNamesake } from './near-miss.ts';
import { rewrite } from './rewrite.ts';
import { Surroundings } from './surroundings.ts';
import { type Suspect, suspectsAmong } from './suspects.ts';
import { verdictOn } from './verdict.ts';

const CODES = {
  link: 'dead-link',
  import: 'dead-import',
  code: 'dead-path',
  command: 'dead-path',
  prose: 'dead-path',
} as const;

type Data = Record<(typeof CODES)[keyof typeof CODES], DeadTarget>;

const UNTRACKED = phrase('not fixed: git does not track this file, so nothing shows that it meant the one that moved');

/** One family, since each is evidence on its neighbours, and their fixes must be decided on the same text. */
export const deadTargets = family<Claims, Data>(
  {
    'dead-path': {
      severity: 'error',
      meaning: 'A path or glob in a code span, a table or prose names nothing. A warning when that is only likely.',
      remedy: 'Write the present path, or remove the sentence. `check-refs --fix` applies a rename that git recorded.',
      advisesItself: true,
      say: sayDead('is not found'),
    },
    'dead-link': {
      severity: 'error',
      meaning: "A link's or an image's target does not exist.",
      remedy: "Write the path from the linking file's folder, or remove the link.",
      advisesItself: true,
      say: sayDead('leads nowhere'),
    },
    'dead-import': DEAD_IMPORT,
  },
  findDead,
);

function findDead({ project, references, past }: Claims): HitOf<Data>[] {
  const all = references();
  const suspects = suspectsAmong(project, all, past());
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
  const destinations = past()?.losses.destinations(
    lossesOf('error'),
    (path) => project.exists(path),
    lossesOf('warning'),
  );
  return judged.map(({ suspect, verdict, loss }) =>
    hitOf(project, surroundings, suspect, verdict, loss && destinations?.get(loss)),
  );
}

function hitOf(
  project: ProjectFiles,
  surroundings: Surroundings,
  suspect: Suspect,
  verdict: Verdict,
  destination: string | undefined,
): HitOf<Data> {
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
  const { form, document, passage, written } = reference;
  const data = { reference: written, evidence, movedTo, suggestion: isWorthAGuess ? guess() : undefined };
  const isUnwitnessed = renamed && !isFixable && !removal?.witness && !project.checkout.isTracked(document.file);
  return {
    code: CODES[form],
    ...claimHit(document, passage.line.number, severity, data),
    edits: isFixable ? rewrite(reference, old, now, entered !== undefined) : undefined,
    obstacle: isUnwitnessed ? UNTRACKED : undefined,
  };
}

/** The verdict, once it is known whether the path has moved. */
function severityOf(
  project: ProjectFiles,
  surroundings: Surroundings,
  suspect: Suspect,
  { severity, evidence }: Verdict,
  movedTo: string | undefined,
): Severity {
  if (movedTo !== undefined) return setsOneAgainstTheOther(suspect, movedTo, surroundings) ? 'info' : severity;
  // A prompt's working folder is often committed by mistake and then removed, and the prompt makes it anew.
  const { document, form } = suspect.reference;
  const { path } = suspect.location;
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
