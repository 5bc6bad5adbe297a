import { fixedPartOf } from '../../core/index.ts';
import { firstMatch, hasWildcard } from '../project/globs.ts';
import type { Loss, Past, Question } from '../project/past.ts';
import type { Project } from '../project/project.ts';
import { hasStandIn, isConventional } from '../reading/names.ts';
import { namesFile, type Reference } from '../reading/references.ts';
import type { Stance } from '../reading/wording.ts';
import { type Located, type Missing, startsInProject } from './locate.ts';

/** What git knows of a missing reference. */
export interface Removal {
  loss: Loss;
  /** The folder from which the reference names the lost path. Undefined when it names only the path's end. */
  base: string | undefined;
  /** What the document held just before the loss: this reference in the same words, or in others. */
  witness: 'wording' | 'reference' | undefined;
}

const MOST_NAMESAKES = 3;
const CONTEXT = 24;

export function findRemovals(past: Past, suspects: readonly Located<Missing>[]): Map<Reference, Removal> {
  const lost = suspects.flatMap(({ reference, location }) => {
    const found = lossFor(past, reference, location);
    return found ? [{ ...found, reference, file: reference.document.file }] : [];
  });
  const texts = past.textsBefore(lost);
  return new Map(
    lost.map(({ reference, loss, base }, index) => [
      reference,
      { loss, base, witness: witnessIn(texts[index] ?? '', reference) },
    ]),
  );
}

/** What to ask of history. Each path that all of it is searched for costs time, so only the likely readings are pressed. */
export function questionsOf(
  project: Project,
  { reference, location }: Located<Missing>,
  stance: Stance = 'plain',
): Question[] {
  const { form, document, text } = reference;
  const { path, readings, elsewhere } = location;
  const isTarget = (form === 'link' || form === 'import') && /[./]/.test(text);
  const isAwaited = stance === 'made' || stance === 'optional' || stance === 'absent';
  const isStated =
    !isAwaited &&
    elsewhere === undefined &&
    !hasStandIn(path) &&
    !isConventional(path) &&
    (form === 'code' || namesFile(text));
  return readings.map(({ base, target }) => {
    const isHome =
      document.role !== 'prompt' &&
      base === '' &&
      (namesFile(text) || text.endsWith('/')) &&
      (path.includes('/') || readings.length === 1);
    return {
      path: hasWildcard(target) ? fixedPartOf(target) : target,
      file: document.file,
      isPressing: isTarget || (isStated && (isHome || startsInProject(project, [base], path))),
    };
  });
}

function lossFor(
  past: Past,
  { form }: Reference,
  { readings, path, elsewhere }: Missing,
): Omit<Removal, 'witness'> | undefined {
  for (const { base, target } of readings) {
    const lost = hasWildcard(target) ? firstMatch(past.index, target) : target;
    const loss = lost === undefined ? undefined : past.lossOf(lost);
    if (loss) return { loss, base };
  }
  if (form === 'link' || form === 'import' || elsewhere !== undefined || !namesFile(path)) return undefined;
  const namesakes = past.index.endingWith(path);
  const loss = namesakes[0] !== undefined && namesakes.length <= MOST_NAMESAKES ? past.lossOf(namesakes[0]) : undefined;
  return loss && { loss, base: undefined };
}

function witnessIn(old: string, { text, start, passage: { line } }: Reference): Removal['witness'] {
  const before = line.text.slice(Math.max(0, start - CONTEXT), start);
  const after = line.text.slice(start + text.length, start + text.length + CONTEXT);
  let witness: Removal['witness'];
  for (let at = old.indexOf(text); at >= 0; at = old.indexOf(text, at + text.length)) {
    const end = at + text.length;
    if (/[\w/-]/.test(old.charAt(at - 1)) || /^(?:[\w-]|[./]\w)/.test(old.slice(end, end + 2))) continue;
    const [startsAlike, endsAlike] = [old.endsWith(before, at), old.startsWith(after, end)];
    // One whole side is enough, since the other may hold a reference that has been corrected.
    if ((startsAlike && (endsAlike || before.length === CONTEXT)) || (endsAlike && after.length === CONTEXT))
      return 'wording';
    witness = 'reference';
  }
  return witness;
}
