import { attempt, FileFailure, groupBy, TextFile } from '../../core/index.ts';
import type { FileChange, History } from '../history/index.ts';

/** A file as it was just before a commit changed it. */
export interface EarlierText {
  file: string;
  /** Undefined when the change is not committed yet. */
  commit: string | undefined;
  text: string;
}

/** The latest changes to the files that `isWanted` picks. Newest first. */
export function recentChanges(history: History | undefined, isWanted: (path: string) => boolean): FileChange[] {
  return (history?.recent() ?? []).flatMap(({ files }) => files.filter(({ path }) => isWanted(path)));
}

/** What the files held before these changes and after the last, in one call. Of many, about `most` are spread over each file's. */
export function earlierTexts(history: History, changes: readonly FileChange[], most: number): EarlierText[] {
  if (changes.length === 0) return [];
  const step = Math.ceil(changes.length / most);
  const picked = [...groupBy(changes, ({ path }) => path).values()]
    .flatMap((ofFile) => [
      ...ofFile.slice(0, 1).map(({ path, after }) => ({ file: path, id: after, commit: undefined })),
      ...ofFile
        .filter((_, age) => (ofFile.length - 1 - age) % step === 0)
        .map(({ path, before, commit }) => ({ file: path, id: before, commit: commit.hash })),
    ])
    .filter(({ id }) => /[^0]/.test(id));
  const contents = history.git.contents(picked.map(({ id }) => id));
  return picked.flatMap(({ file, commit }, index) => {
    const bytes = contents[index];
    const decoded = bytes && attempt(() => TextFile.decode(bytes, file));
    return decoded && !(decoded instanceof FileFailure) ? [{ file, commit, text: decoded.text }] : [];
  });
}
