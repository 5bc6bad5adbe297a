import { describeBreach, Watch } from '../../checks/facts/index.ts';
import { calendarDaysBetween, type Context, groupBy, parseDay } from '../../core/index.ts';
import type { Document } from '../../project/documents/index.ts';
import type { Line, TextBlock } from '../../project/facts/index.ts';
import { historyOf } from '../../project/history/index.ts';
import { type Passage, passagesOf } from './passages.ts';

/** What no script can watch comes up again after this long. */
const UNWATCHED_DAYS = 90;

export type Why = 'proof-changed' | 'rewritten' | 'unread' | 'aged';

export interface Pending extends Passage {
  why: Why;
  /** What became of its proofs. */
  leads: Line[];
}

/** The passages that a reader has still to see. */
export function pendingIn(context: Context, documents: readonly Document[], longest: number): Pending[] {
  const { facts, statements } = new Watch(context);
  const byBlock = groupBy(statements, ({ spot }) => spot.block);
  return documents.flatMap(({ file }) => {
    const blocks = facts.blocksOf(file);
    const present = new Set(blocks.map(({ key }) => key));
    const wasEdited = [...(facts.readings().get(file)?.keys() ?? [])].some((key) => !present.has(key));
    const whyOf = (block: TextBlock): Why | undefined => {
      const own = byBlock.get(block) ?? [];
      if (own.some(({ breaches }) => breaches.length > 0)) return 'proof-changed';
      const read = parseDay(facts.readOn(file, block) ?? '');
      if (!(read instanceof Date)) return wasEdited ? 'rewritten' : 'unread';
      const isUnwatched = own.some(({ statement }) => statement.proof.length === 0 || statement.verdict === 'unsure');
      return isUnwatched && calendarDaysBetween(read, context.now) >= UNWATCHED_DAYS ? 'aged' : undefined;
    };
    return passagesOf(file, blocks, whyOf, longest).map((passage) => ({
      ...passage,
      leads: passage.blocks
        .flatMap((block) => byBlock.get(block) ?? [])
        .flatMap(({ spot, breaches }) => breaches.map((one) => ({ file, line: spot.line, text: describeBreach(one) }))),
    }));
  });
}

/** Whether a file was changed by a later commit than a document was. Only recent commits are read. */
export function changedLaterThan({ checkout: { git } }: Context): (file: string, document: string) => boolean {
  const ages = new Map<string, number>();
  for (const [age, { files }] of ((git && historyOf(git).recent()) ?? []).entries())
    for (const { path } of files) if (!ages.has(path)) ages.set(path, age);
  return (file, document) =>
    (ages.get(file) ?? Number.POSITIVE_INFINITY) < (ages.get(document) ?? Number.POSITIVE_INFINITY);
}
