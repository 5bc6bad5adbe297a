import { attempt, FileFailure, groupBy, TextFile } from '../../core/index.ts';
import type { Commit, FileChange, History } from '../history/index.ts';

/** A file as it was just before a commit changed it. */
export interface EarlierText {
  change: FileChange;
  text: string;
}

/** The latest changes, those not yet committed included, to the files that `isWanted` picks. Newest first. */
export function recentChanges(history: History | undefined, isWanted: (path: string) => boolean): FileChange[] {
  return (history?.recent() ?? []).flatMap(({ files }) => files.filter(({ path }) => isWanted(path)));
}

/** What the files held before these changes and after the last, in one call. Of many, about `most` are spread over each file's. */
export function earlierTexts(history: History, changes: readonly FileChange[], most: number): EarlierText[] {
  const step = Math.ceil(changes.length / most);
  const uncommitted: Commit = { hash: '', date: new Date(), files: [] };
  const picked = [...groupBy(changes, ({ path }) => path).values()]
    .flatMap((ofFile) => [
      ...ofFile.slice(0, 1).map((last) => ({ ...last, before: last.after, commit: uncommitted })),
      ...ofFile.filter((_, age) => (ofFile.length - 1 - age) % step === 0),
    ])
    .filter(({ before }) => /[^0]/.test(before));
  const contents = history.git.contents(picked.map(({ before }) => before));
  return picked.flatMap((change, index) => {
    const bytes = contents[index];
    const file = bytes && attempt(() => TextFile.decode(bytes, change.path));
    return file && !(file instanceof FileFailure) ? [{ change, text: file.text }] : [];
  });
}
