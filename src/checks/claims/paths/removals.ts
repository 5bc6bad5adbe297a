import { firstMatch, hasWildcard } from '../../../project/files/index.ts';
import type { Loss } from '../../../project/history/index.ts';
import type { Located, Missing } from '../locate.ts';
import type { Past } from '../past.ts';
import { namesFile, type Reference } from '../text/references.ts';

/** What git knows of a missing reference. */
export interface Removal {
  loss: Loss;
  /** The folder from which the reference names the lost path. Undefined when it names only the path's end. */
  base: string | undefined;
  /** What the document held just before the loss: this reference in the same words, or in others. */
  witness: 'wording' | 'reference' | undefined;
  /** The document already named the path when an earlier file had it, so it may mean that one. */
  mayMeanEarlier: boolean;
}

const MOST_NAMESAKES = 3;
const CONTEXT = 24;

export function findRemovals(past: Past, suspects: readonly Located<Missing>[]): Map<Reference, Removal> {
  const lost = suspects.flatMap(({ reference, location }) => {
    const found = lossFor(past, reference, location);
    return found ? [{ ...found, reference, file: reference.document.file }] : [];
  });
  const earlier = lost.flatMap((one) => {
    const loss = past.losses.earlier(one.loss);
    return loss ? [{ ...one, loss }] : [];
  });
  const questions = [...lost, ...earlier];
  const texts = past.textsBefore(questions);
  const witnesses = questions.map(({ reference }, index) => witnessIn(texts[index] ?? '', reference));
  const ambiguous = new Set(earlier.filter((_, index) => witnesses[lost.length + index]).map((one) => one.reference));
  return new Map(
    lost.map(({ reference, loss, base }, index) => [
      reference,
      { loss, base, witness: witnesses[index], mayMeanEarlier: ambiguous.has(reference) },
    ]),
  );
}

function lossFor(
  past: Past,
  { form }: Reference,
  { readings, path, elsewhere }: Missing,
): Pick<Removal, 'loss' | 'base'> | undefined {
  for (const { base, target } of readings) {
    const lost = hasWildcard(target) ? firstMatch(past.index, target) : target;
    const loss = lost === undefined ? undefined : past.losses.of(lost);
    if (loss) return { loss, base };
  }
  if (form === 'link' || form === 'import' || elsewhere !== undefined || !namesFile(path)) return undefined;
  const namesakes = past.index.endingWith(path);
  const loss =
    namesakes[0] !== undefined && namesakes.length <= MOST_NAMESAKES ? past.losses.of(namesakes[0]) : undefined;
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
