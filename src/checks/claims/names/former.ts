import { cached, type Git, groupBy, isWithin, nameOf, parentOf } from '../../../core/index.ts';
import { isDefinedAt, isProgram, isTest, Words } from '../../../project/code/index.ts';
import type { Commit, History } from '../../../project/history/index.ts';
import { type Removed, removedBy } from '../lost.ts';
import type { Claims } from '../model.ts';
import { commitsSinceBirthOf, twinOf } from '../past.ts';
import type { Name } from './mentions.ts';

/** Contents that a file had until a change. */
interface Version {
  path: string;
  id: string;
  /** Undefined when the change is not committed. */
  commit: Commit | undefined;
  /** How many commits are newer than the change; -1 when it is not committed. */
  age: number;
  isLast: boolean;
}

export interface FormerNames {
  removals: Map<string, () => Removed>;
  /** The words that were still sought when the budget ran out. */
  unsettled: Set<string>;
}

const BUDGET_BYTES = Number(process.env.BB ?? 8) << 20;
const FIRST_BATCH = 100;
/** A commit that adds more files than this is not searched for where a name moved. */
const MOST_MOVED = 200;
const MOST_MOVES = 3;
const PROBES = 8;

export function isSource(file: string): boolean {
  return isProgram(file) && !isTest(file);
}

/**
 * Which of these names source defined when a document first named them. No source holds them now, so only the files
 * that have changed since are read, as they were then, and the likeliest first.
 */
export function formerNames({ context }: Claims, history: History, names: readonly Name[]): FormerNames {
  const { git } = history;
  const documents = [...new Set(names.map(({ document }) => document.file))];
  const commits = commitsSinceBirthOf(history, documents);
  const versions = new Map<string, Version[]>();
  const add = (version: Version): void => void cached(versions, version.path, () => []).push(version);
  const { revision } = context.checkout;
  const uncommitted =
    typeof revision === 'object' ? undefined : git.differences('HEAD', { staged: revision === 'index' });
  for (const [path, old] of uncommitted ?? [])
    if (old && isSource(path)) add({ path, id: old.hash, commit: undefined, age: -1, isLast: false });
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
      read === 0 ? FIRST_BATCH : Math.max(FIRST_BATCH / 2, Math.ceil(((BUDGET_BYTES - bytes) * read) / (bytes + 1)));
    const batch = queue.slice(read, read + size);
    const contents = git.contents(batch.map(({ id }) => id));
    batch.forEach((version, index) => {
      bytes += contents[index]?.length ?? 0;
      for (const word of definedIn(contents[index], sought)) {
        sought.drop(word);
        removals.set(word, () => removalOf(git, versions, word, version));
      }
    });
    read += batch.length;
  }
  if (process.env.DBG)
    console.error('past', commits.length, 'queue', queue.length, 'read', read, bytes, [...removals.keys()].join());
  return { removals, unsettled: read < queue.length ? sought.left() : new Set() };
}

function definedIn(contents: Buffer | undefined, words: Words): string[] {
  const text = contents?.toString('latin1') ?? '';
  return words.in(text).flatMap(({ word, offset }) => (isDefinedAt(text, offset, word) ? [word] : []));
}

/** For each word, the age of the commit in which one of its documents first held it. */
function firstMentions(git: Git, commits: readonly Commit[], names: readonly Name[]): Map<string, number> {
  const byFile = groupBy(
    names.flatMap(({ document: { file }, word }) => [file, ...twinOf(file)].map((path) => ({ path, word }))),
    ({ path }) => path,
  );
  const edits = commits.flatMap(({ files }, age) =>
    files
      .filter(({ path, status }) => status !== 'D' && byFile.has(path))
      .map(({ path, after }) => ({ path, after, age })),
  );
  const contents = git.contents(edits.map(({ after }) => after));
  const ages = new Map<string, number>();
  for (const [index, { path, age }] of [...edits.entries()].reverse())
    for (const { word } of byFile.get(path) ?? [])
      if (!ages.has(word) && contents[index]?.includes(word)) ages.set(word, age);
  return ages;
}

/** The versions that stood when some name was first written. */
function likeliestFirst(
  versions: ReadonlyMap<string, readonly Version[]>,
  commits: readonly Commit[],
  names: readonly Name[],
  ages: ReadonlyMap<string, number>,
): Version[] {
  const byPart = groupBy(
    [...versions.keys()].flatMap((path) =>
      [...partsOf(path.split('/').slice(-2).join('/'))].map((part) => ({ part, path })),
    ),
    ({ part }) => part,
  );
  const scores = new Map<Version, number>();
  for (const [age, written] of groupBy(names, ({ word }) => ages.get(word) ?? 0)) {
    // A path is a hint when it shares a rare word with the name or its line, or changed along with the document.
    const hints = new Map<string, number>(
      commits[age]?.files.map(({ path }) => [path, 4 / Math.sqrt(commits[age]?.files.length ?? 1)]),
    );
    const hint = (text: string, weight: number): void => {
      for (const paths of [...partsOf(text)].map((part) => byPart.get(part) ?? []))
        for (const { path } of paths) hints.set(path, (hints.get(path) ?? 0) + weight / Math.sqrt(paths.length));
    };
    hint(written.map(({ word }) => word).join(' '), 6);
    hint(
      written
        .map(({ document, line }) => document.text.slice(Math.max(0, line.start - 300), line.start + 300))
        .join(' '),
      2,
    );
    const homes = [...new Set(written.map(({ document }) => parentOf(document.file)))].filter(Boolean);
    for (const [path, own] of versions) {
      const version = own.findLast((one) => one.age < age);
      if (!version?.id) continue;
      const isNear = homes.some((home) => isWithin(home, path));
      const score = 0.1 + (hints.get(path) ?? 0) + (own[0]?.isLast ? 0.5 : 0) + (isNear ? 1 : 0);
      scores.set(version, Math.max(score, scores.get(version) ?? 0));
    }
  }
  // A further version of a file is mostly the same text again.
  const ranked = [...groupBy(scores, ([{ path }]) => path).values()].flatMap((own) =>
    own.sort((a, b) => b[1] - a[1]).map(([version, score], index) => ({ version, score: score / (index + 1) })),
  );
  return ranked.sort((a, b) => b.score - a.score).map(({ version }) => version);
}

/** The words of names and paths, cut short so that a plural meets its singular. */
function partsOf(text: string): Set<string> {
  return new Set(
    text.match(/[A-Z]?[a-z]{3,}|[A-Z]{3,}(?![a-z])/g)?.map((part) => part.toLowerCase().replace(/s$/, '').slice(0, 6)),
  );
}

/** The change that took a definition away, followed through the moves of its code. */
function removalOf(git: Git, versions: ReadonlyMap<string, readonly Version[]>, word: string, from: Version): Removed {
  const words = new Words([word]);
  const defining = (some: readonly Version[]): boolean[] =>
    git.contents(some.map(({ id }) => id)).map((contents) => definedIn(contents, words).length > 0);
  let last = from;
  for (let moves = 0; ; moves++) {
    let later = versions.get(last.path)?.filter(({ age, id }) => id && age < last.age) ?? [];
    while (later.length > 0) {
      const step = Math.ceil(later.length / PROBES);
      const probes = later.filter((_, index) => index % step === 0);
      const newest = defining(probes).indexOf(true);
      last = probes[newest] ?? last;
      later = later.slice(
        ((newest < 0 ? probes.length : newest) - 1) * step + 1,
        newest < 0 ? undefined : newest * step,
      );
      if (newest === 0) break;
    }
    const { age, commit, path } = last;
    const next = (commit?.files ?? []).flatMap((change) => {
      const mayHaveIt = change.path !== path && (change.status === 'A' || nameOf(change.path) === nameOf(path));
      return (mayHaveIt && versions.get(change.path)?.findLast((one) => one.id && one.age < age)) || [];
    });
    const moved = moves < MOST_MOVES && next.length <= MOST_MOVED ? next[defining(next).indexOf(true)] : undefined;
    if (!moved) return removedBy(path, commit);
    last = moved;
  }
}
