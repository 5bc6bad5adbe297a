import { attempt, childOf, fixedPartOf, parentOf, TextFile } from '../../core/index.ts';
import { hasWildcard, PathIndex, type ProjectFiles } from '../../project/files/index.ts';
import { type Commit, type History, type Loss, Losses } from '../../project/history/index.ts';

/** A commit that took away more Markdown files than this says little about which of them became a given one. */
const MOST_FORMER_NAMES = 20;

/** What git remembers of missing paths, and of the documents that name them. */
export class Past {
  readonly losses: Losses;
  /** The paths that were once removed. */
  readonly index: PathIndex;
  readonly #history: History;

  /** `documents` name the missing `targets`. */
  constructor(project: ProjectFiles, history: History, documents: readonly string[], targets: readonly string[]) {
    this.#history = history;
    this.losses = new Losses(history, [
      ...(typeof project.checkout.revision === 'object' ? [] : [history.staged()]),
      deletedOnDisk(project, targets),
      ...commitsSinceBirthOf(history, [...new Set(documents)]),
    ]);
    this.index = new PathIndex(this.losses.files());
  }

  /** What each document said just before a loss, under its name or an earlier one. */
  textsBefore(questions: readonly { file: string; loss: Loss }[]): string[] {
    const keyOf = ({ file, loss }: (typeof questions)[number]): string => `${revisionBefore(loss)}:${file}`;
    const wanted = [...new Map(questions.map((question) => [keyOf(question), question]))].flatMap(
      ([key, { file, loss }]) =>
        [file, ...this.#formerNames(file, loss)].map((name) => ({ key, revision: revisionBefore(loss), file: name })),
    );
    const texts = new Map<string, string>();
    this.#history.contentsAt(wanted).forEach((bytes, index) => {
      const text = bytes && attempt(() => TextFile.decode(bytes, '').text);
      const key = wanted[index]?.key ?? '';
      if (typeof text === 'string') texts.set(key, `${texts.get(key) ?? ''}${text}\n`);
    });
    return questions.map((question) => texts.get(keyOf(question)) ?? '');
  }

  #formerNames(file: string, { commit }: Loss): string[] {
    const birth = this.losses.birthOf(file);
    return !birth || this.losses.isNewer(commit, birth) ? [] : [...twinOf(file), ...removedDocuments(birth)];
  }
}

/** Newest first. */
export function commitsSinceBirthOf(history: History, documents: readonly string[]): Commit[] {
  // A document cannot have named what went before it began, under this name or the one before.
  const commits = history.backToWhen('A', [...documents, ...documents.flatMap(twinOf)]) ?? [];
  const named = new Set(documents);
  const births = commits.filter(
    (commit) => commit.mayHave('D') && commit.files.some(({ path, status }) => status === 'A' && named.has(path)),
  );
  const renamed = births.flatMap(removedDocuments);
  const older = history.backToWhen('A', renamed) ?? [];
  return older.length > commits.length ? older : commits;
}

/** CLAUDE.md often stays behind as a link to, or an import of, the AGENTS.md that took its text. */
export function twinOf(file: string): string[] {
  return file.endsWith('AGENTS.md') ? [childOf(parentOf(file), 'CLAUDE.md')] : [];
}

function removedDocuments(commit: Commit): string[] {
  const removed = commit.files.filter(({ path, status }) => status === 'D' && /\.mdc?$/.test(path));
  return removed.length > MOST_FORMER_NAMES ? [] : removed.map(({ path }) => path);
}

/** The removals that are not staged, as a commit to come. */
function deletedOnDisk(project: ProjectFiles, targets: readonly string[]): Commit {
  const paths = [...new Set(targets)].map((target) => (hasWildcard(target) ? fixedPartOf(target) : target));
  const tracked = project.index();
  const files = paths.flatMap((path) => (!project.kind(path) && tracked.has(path) ? tracked.filesAt(path) : []));
  const commit: Commit = { hash: '', date: new Date(), files: [], mayHave: (status) => status === 'D' };
  for (const path of new Set(files)) commit.files.push({ path, status: 'D', before: '', after: '', commit });
  return commit;
}

function revisionBefore({ commit }: Loss): string {
  return commit.hash ? `${commit.hash}^` : 'HEAD';
}
