import { firstMatch, hasWildcard } from '../../../project/files/index.ts';
import type { Loss } from '../../../project/history/index.ts';
import type { Located, Missing } from '../locate.ts';
import type { Past } from '../past.ts';
import { namesFile, type Reference } from '../text/references.ts';
import { type Witness, witnessIn } from '../text/witness.ts';

/** What git knows of a missing reference. */
export interface Removal {
  loss: Loss;
  /** The folder from which the reference names the lost path. Undefined when it names only the path's end. */
  base: string | undefined;
  witness: Witness;
  /** The document already named the path when an earlier file had it, so it may mean that one. */
  mayMeanEarlier: boolean;
}

const MOST_NAMESAKES = 3;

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
  { form, text }: Reference,
  { readings, path, elsewhere }: Missing,
): Pick<Removal, 'loss' | 'base'> | undefined {
  for (const { base, target } of readings) {
    const lost = hasWildcard(target) ? firstMatch(past.index(), target) : target;
    const loss = lost === undefined ? undefined : past.losses.of(lost);
    if (loss) return { loss, base };
  }
  const isClearlyPath = namesFile(path) || (form === 'code' && text.endsWith('/'));
  if (form === 'link' || form === 'import' || elsewhere !== undefined || !isClearlyPath) return undefined;
  const namesakes = past.index().endingWith(path);
  const loss =
    namesakes[0] !== undefined && namesakes.length <= MOST_NAMESAKES ? past.losses.of(namesakes[0]) : undefined;
  return loss && { loss, base: undefined };
}
