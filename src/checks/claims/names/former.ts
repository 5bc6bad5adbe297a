import { cached, type Git, groupBy, lazy, nameOf } from '../../../core/index.ts';
import { isDefinedAt, isSource, Words } from '../../../project/code/index.ts';
import type { Commit, History } from '../../../project/history/index.ts';

import type { Claims } from '../model.ts';
import { commitsSinceBirthOf, twinOf } from '../past.ts';
import { likeliestFirst, spread, type Stranger, type Version } from './likeliest.ts';
import type { Name } from './mentions.ts';

export type Removal = Pick<Version, 'path' | 'commit'>;

export interface FormerNames {
  /** Each is traced to its commit only when asked. */
  removals: Map<string, () => Removal>;
  /** The words for which no definition was found. */
  unsettled: Set<string>;
  isOverBudget: boolean;
}

const BUDGET_BYTES = 4 << 20;
const FIRST_BATCH = 50;
/** Of a long document that was often edited, only some versions are read. */
const DOCUMENT_BYTES = 1 << 20;
/** A commit that adds more files than this is not searched for where a name moved. */
const MOST_MOVED = 200;
const MOST_MOVES = 3;
const PROBES = 8;

/**
 * Which of these names source defined when a document first named them. No source holds them now, so only the files
 * that have changed since are read, as they were then, and the likeliest first.
 */
export function formerNames(
  { context }: Claims,
  history: History,
  names: readonly Stranger[],
  changed: ReadonlyMap<string, string>,
): FormerNames {
  const { git } = history;
  const documents = [...new Set(names.map(({ document }) => document.file))];
  const commits = commitsSinceBirthOf(history, context.checkout, documents);
  const versions = new Map<string, Version[]>();
  const add = (version: Version): void => void cached(versions, version.path, () => []).push(version);
  const staged = typeof context.checkout.revision === 'object' ? [] : history.staged().files;
  const replaced = staged.filter(({ path, status }) => status !== 'A' && isSource(path));
  for (const [path, id] of new Map([...changed, ...replaced.map(({ path, before }) => [path, before] as const)]))
    add({ path, id, commit: undefined, age: -1, isLast: false });
  const sources = new Map<string, boolean>();
  commits.forEach((commit, age) => {
    for (const { path, status, before } of commit.files)
      if (cached(sources, path, () => isSource(path)))
        add({ path, id: status === 'A' ? '' : before, commit, age, isLast: status === 'D' });
  });

  const ages = firstMentions(git, commits, names);
  const queue = likeliestFirst(versions, commits, names, ages);
  const sought = new Words(names.map(({ word }) => word));
  const removals: FormerNames['removals'] = new Map();
  let [read, bytes] = [0, 0];
  while (read < queue.length && sought.size > 0 && bytes < BUDGET_BYTES) {
    // Sizes are not known beforehand, so the first batch shows how many more the budget allows.
    const size =
      read === 0
        ? FIRST_BATCH
        : Math.max(FIRST_BATCH, Math.min(8 * read, Math.ceil(((BUDGET_BYTES - bytes) * read) / (bytes + 1))));
    const batch = queue.slice(read, read + size);
    const contents = git.contents(batch.map(({ id }) => id));
    batch.forEach((version, index) => {
      bytes += contents[index]?.length ?? 0;
      for (const word of definedIn(contents[index], sought)) {
        sought.drop(word);
        removals.set(
          word,
          lazy(() => removalOf(git, versions, word, version)),
        );
      }
    });
    read += batch.length;
  }
  return { removals, unsettled: sought.left(), isOverBudget: read < queue.length };
}

function definedIn(contents: Buffer | undefined, words: Words): string[] {
  if (!contents) return [];
  const text = lazy(() => contents.toString());
  return words.in(contents).flatMap(({ word, offset }) => (isDefinedAt(text(), offset, word) ? [word] : []));
}

/** For each word, the age of the commit in which one of its documents first held it. */
function firstMentions(git: Git, commits: readonly Commit[], names: readonly Name[]): Map<string, number> {
  const byFile = groupBy(
    names.flatMap(({ document: { file, text }, word }) =>
      [file, ...twinOf(file)].map((path) => ({ path, word, size: text.length })),
    ),
    ({ path }) => path,
  );
  const all = commits.flatMap(({ files }, age) =>
    files
      .filter(({ path, status }) => status !== 'D' && byFile.has(path))
      .map(({ path, after }) => ({ path, after, age })),
  );
  const edits = [...groupBy(all.reverse(), ({ path }) => path)]
    .flatMap(([path, own]) => spread(own, Math.ceil(DOCUMENT_BYTES / (byFile.get(path)?.[0]?.size ?? 1))))
    .sort((a, b) => b.age - a.age);
  const contents = git.contents(edits.map(({ after }) => after));
  const ages = new Map<string, number>();
  for (const [index, { path, age }] of edits.entries()) {
    const text = lazy(() => contents[index]?.toString('latin1') ?? '');
    for (const { word } of byFile.get(path) ?? []) if (!ages.has(word) && text().includes(word)) ages.set(word, age);
  }
  return ages;
}

/** The change that took a definition away, followed through the moves of its code. */
function removalOf(git: Git, versions: ReadonlyMap<string, readonly Version[]>, word: string, from: Version): Removal {
  const words = new Words([word]);
  const defining = (some: readonly Version[]): boolean[] =>
    git.contents(some.map(({ id }) => id)).map((contents) => definedIn(contents, words).length > 0);
  let last = from;
  for (let moves = 0; ; moves++) {
    let later = versions.get(last.path)?.filter(({ age, id }) => id && age < last.age) ?? [];
    while (later.length > 0) {
      const probes = spread(later, PROBES);
      const newest = defining(probes).indexOf(true);
      const lacking = newest < 0 ? probes.at(-1) : probes[newest - 1];
      last = probes[newest] ?? last;
      const until = last.age;
      later = later.filter(({ age }) => lacking && age > lacking.age && age < until);
    }
    const { age, commit, path } = last;
    const next = (commit?.files ?? []).flatMap((change) => {
      const mayHaveIt = change.path !== path && (change.status === 'A' || nameOf(change.path) === nameOf(path));
      return (mayHaveIt && versions.get(change.path)?.findLast((one) => one.id && one.age < age)) || [];
    });
    const moved = moves < MOST_MOVES && next.length <= MOST_MOVED ? next[defining(next).indexOf(true)] : undefined;
    if (!moved) return last;
    last = moved;
  }
}
