import { type Context, lazy, sinceRevision } from '../../core/index.ts';
import { isCode, skim } from '../../project/code/index.ts';
import { factsOf } from '../../project/facts/index.ts';
import type { Mentions } from './evidence.ts';
import type { Passage } from './passages.ts';

/** Whether a passage was written since the merge base with a revision, or names code that has changed since. */
export function changeSince(
  context: Context,
  revision: string,
): (passage: Passage & Mentions & { text: string }) => boolean {
  const { before, files: changed } = sinceRevision(context, revision).change;
  const editedLines = lazy(() =>
    [...changed]
      .filter(isCode)
      .flatMap((file) => {
        const [old = new Set<string>(), now = new Set<string>()] = [before, context].map(
          ({ workspace }) => new Set(skim(workspace, file).split('\n')),
        );
        return [...[...old].filter((line) => !now.has(line)), ...[...now].filter((line) => !old.has(line))];
      })
      .join('\n'),
  );
  const gone = [...changed].filter((file) => !context.workspace.entry(file));
  return ({ file, blocks, files, names, text }) => {
    const isNew = (): boolean => {
      const known = new Set(
        factsOf(before)
          .blocksOf(file)
          .map(({ key }) => key),
      );
      return blocks.some(({ key }) => !known.has(key));
    };
    return (
      (changed.has(file) && isNew()) ||
      files.some((named) => changed.has(named)) ||
      gone.some((path) => text.includes(path)) ||
      names.some((name) => editedLines().includes(name))
    );
  };
}
