import { attempt, FileFailure, groupBy, TextFile } from '../../core/index.ts';
import type { FileChange, History } from '../history/index.ts';

/** A file as it was just before a change. */
export interface EarlierText {
  file: string;
  /** Undefined when the change is not committed yet. */
  commit: string | undefined;
  text: string;
}

/** The latest changes to the files that `isWanted` picks, newest first. */
export function recentChanges(history: History | undefined, isWanted: (path: string) => boolean): FileChange[] {
  return (history?.recent() ?? []).flatMap(({ files }) => files.filter(({ path }) => isWanted(path)));
}

/**
 * What the `edited` files hold in the last commit, and then what files held before these changes, in one call. Of many
 * changes, about `most` are read, each file's oldest among them.
 */
export function earlierTexts(
  history: History | undefined,
  edited: readonly string[],
  changes: readonly FileChange[],
  most = changes.length,
): EarlierText[] {
  const tip = history?.recent()?.[0]?.hash;
  if (!history || tip === undefined) return [];
  const step = Math.ceil(changes.length / most);
  const spread = [...groupBy(changes, ({ path }) => path).values()].flatMap((ofFile) =>
    ofFile.filter(({ status }) => status !== 'A').filter((_, age, all) => (all.length - 1 - age) % step === 0),
  );
  const picked = [
    ...edited.map((file) => ({ file, commit: undefined, name: `${tip}:./${file}` })),
    ...spread.map(({ path, commit, before }) => ({ file: path, commit: commit.hash, name: before })),
  ];
  const contents = history.git.contents(picked.map(({ name }) => name));
  return picked.flatMap(({ file, commit }, index) => {
    const bytes = contents[index];
    const decoded = bytes && attempt(() => TextFile.decode(bytes, file));
    return decoded && !(decoded instanceof FileFailure) ? [{ file, commit, text: decoded.text }] : [];
  });
}
