import { type Context, Failure, groupBy, isoDay, placeOf, type Result } from '../../../core/index.ts';
import { fingerprintsOf, INDEX_FILE } from '../../../project/docs-index/index.ts';
import { finish, requireIndex, resultOf } from './outcome.ts';
import { noSuchConcept } from './plan.ts';
import { reviseIndex } from './revision.ts';

/** Records that a person has checked these entries. It is the only way in which a date or a confidence changes. */
export function verifyEntries(
  context: Context,
  concepts: readonly string[],
  { confirm, dryRun }: { confirm: boolean; dryRun: boolean },
): Result {
  const { workspace, now } = context;
  const index = requireIndex(context);
  const byName = groupBy(index.entries, ({ name }) => name);
  const entries = [...new Set(concepts)].map((concept) => {
    const [entry, another] = byName.get(concept) ?? [];
    const refusal = (reason: string): Failure =>
      new Failure('not-verifiable', `${placeOf({ file: INDEX_FILE, line: entry?.line })}: ${reason}.`);
    if (!entry) throw refusal(noSuchConcept(concept, byName.keys()));
    if (another) throw refusal(`${concept} is also on line ${another.line}. Rename one of them first`);
    if (workspace.kind(workspace.find(entry.path) ?? '') !== 'file')
      throw refusal(`the file of ${concept} does not exist. Correct its path first`);
    return entry;
  });
  const stamp = { last_verified: isoDay(now), ...(confirm && { confidence: 'user_confirmed' }) };
  const fingerprintOf = fingerprintsOf(context, entries, stamp.last_verified);
  const changed = new Map(
    entries.map((entry) => [entry, { ...entry.fields, ...stamp, verified_code: fingerprintOf(entry) }]),
  );
  reviseIndex(workspace, index, { changed });
  const { lines, ...saved } = finish(context, dryRun);
  const headline = `${confirm ? 'Verified and confirmed' : 'Verified'} on ${stamp.last_verified}: ${entries.map(({ name }) => name).join(', ')}`;
  return resultOf([headline, ...lines], [...changed.values()], saved);
}
