import { RENAME_HOPS, type Severity } from '../../core/index.ts';
import type { ReferenceFinding } from '../findings.ts';
import { hasWildcard } from '../project/globs.ts';
import type { Loss } from '../project/past.ts';
import type { Project } from '../project/project.ts';
import { namesFile } from '../reading/references.ts';
import { type Located, startsInProject } from './locate.ts';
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
    const isFollowed = verdict.evidence.kind === 'removed' && !hasWildcard(suspect.location.path);
    return [{ suspect, verdict, loss: isFollowed ? suspect.removal?.loss : undefined }];
  });
  const lossesOf = (severity: Severity): Loss[] =>
    judged.flatMap(({ loss, verdict }) => (verdict.severity === severity && loss) || []);
  // Finding renames in a large commit is slow, so only what may be fixed is followed far.
  const destinations = {
    error: inquiry.past?.destinations(lossesOf('error'), RENAME_HOPS),
    warning: inquiry.past?.destinations(lossesOf('warning'), 1),
    info: undefined,
  };
  return judged.map(({ suspect, verdict, loss }) =>
    findingOf(project, suspect, verdict, loss && destinations[verdict.severity]?.get(loss)),
  );
}

function findingOf(
  project: Project,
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
  const severity = severityOf(project, suspect, verdict, movedTo);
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
    edits: now && severity === 'error' ? rewrite(reference, old, now) : undefined,
  };
}

/** The verdict, once it is known whether the path has moved. */
function severityOf(
  project: Project,
  suspect: Suspect,
  { severity, evidence }: Verdict,
  movedTo: string | undefined,
): Severity {
  if (movedTo !== undefined) return tellsOfTheMove(suspect, movedTo) ? 'info' : severity;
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

/** A line that was written since, and names both the old path and the new, would lose its sense by a rewrite. */
function tellsOfTheMove({ reference: { form, passage, start, link }, removal }: Suspect, movedTo: string): boolean {
  if (form === 'link' || form === 'import' || link || removal?.witness === 'wording') return false;
  const around = passage.line.text.slice(Math.max(0, start - 1000), start + 1000);
  return around.includes(`\`${movedTo.slice(removal?.base ? removal.base.length + 1 : 0)}\``);
}
