import { isoDay } from '../../core/index.ts';
import type { Commit, Loss } from '../../project/history/index.ts';
import type { Claims } from './model.ts';
import { Past } from './past.ts';
import type { Spot } from './text/spots.ts';
import type { Reference } from './text/references.ts';
import { type Witness, witnessIn } from './text/witness.ts';

/** The `evidence` of a removal. It has no `commit` while the removal is uncommitted. */
export interface Removed {
  kind: 'removed';
  path: string;
  commit?: string;
  date?: string;
}

export interface Lost {
  loss: Loss;
  witness: Witness;
}

export function removedBy(path: string, commit: Pick<Commit, 'hash' | 'date'> | undefined): Removed {
  return { kind: 'removed', path, ...(commit?.hash && { commit: commit.hash, date: isoDay(commit.date) }) };
}

export function sayWhen({ commit, date }: Removed): string {
  return commit ? `in ${commit.slice(0, 8)} (${date})` : 'since the last commit';
}

/** What git remembers of the documents that hold these mentions, and of the missing paths. Undefined without either. */
export function pastFor({ project, history }: Claims, mentions: readonly Spot[], paths: string[]): Past | undefined {
  const remembered = mentions.length > 0 && history();
  const documents = mentions.map(({ document }) => document.file);
  return remembered ? new Past(project, remembered, documents, paths) : undefined;
}

/** The loss of the path that each mention stands for, where there was one. */
export function lossesOf<Some extends Reference>(
  past: Past | undefined,
  mentions: readonly Some[],
  pathOf: (mention: Some) => string | undefined,
): Map<Some, Lost> {
  const lost = mentions.flatMap((mention) => {
    const path = pathOf(mention);
    const loss = path === undefined ? undefined : past?.losses.of(path);
    return loss ? [{ mention, loss, file: mention.document.file }] : [];
  });
  const texts = past?.textsBefore(lost) ?? [];
  return new Map(
    lost.map(({ mention, loss }, index) => [mention, { loss, witness: witnessIn(texts[index] ?? '', mention) }]),
  );
}
