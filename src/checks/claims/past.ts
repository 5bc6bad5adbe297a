import {
  attempt,
  type Checkout,
  childOf,
  fixedPartOf,
  lazy,
  parentOf,
  type ProjectChange,
  TextFile,
} from '../../core/index.ts';
import { hasWildcard, PathIndex, type ProjectFiles } from '../../project/files/index.ts';
import { type Commit, type FileChange, type History, type Loss, Losses } from '../../project/history/index.ts';

/** A commit that took away more Markdown files than this says little about which of them became a given one. */
const MOST_FORMER_NAMES = 20;

/** What git remembers of missing paths, and of the documents that name them. */
export class Past {
  readonly losses: Losses;
  /** The paths that were once removed. */
  readonly index = lazy(() => new PathIndex(this.losses.files()));
  readonly #history: History;
  readonly #step: ProjectChange | undefined;

  /** `documents` name the missing `targets`. */
  constructor(
    project: ProjectFiles,
    history: History,
    documents: readonly string[],
    targets: readonly string[],
    change?: ProjectChange,
  ) {
    this.#history = history;
    this.#step = change?.isOneStep && change;
    this.losses = new Losses(history, [
      ...(typeof project.checkout.revision === 'object' ? [] : [history.staged()]),
      deletedOnDisk(project, targets),
      ...commitsSinceBirthOf(history, project.checkout, [...new Set(documents)]),
      // Last, since git knows more of the files that it held.
      removalOf([...(this.#step?.files ?? [])].filter((file) => !project.kind(file))),
    ]);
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
    const seen = ({ file, loss }: (typeof questions)[number]): string =>
      loss.files.some(({ path }) => this.#step?.files.has(path))
        ? (this.#step?.before.workspace.readOrEmpty(file) ?? '')
        : '';
    return questions.map((question) => (texts.get(keyOf(question)) ?? '') + seen(question));
  }

  #formerNames(file: string, { commit }: Loss): string[] {
    const birth = this.losses.birthOf(file);
    return !birth || this.losses.isNewer(commit, birth) ? [] : [...twinOf(file), ...removedDocuments(birth.files)];
  }
}

/** Newest first. */
export function commitsSinceBirthOf(history: History, checkout: Checkout, documents: readonly string[]): Commit[] {
  const staged = typeof checkout.revision === 'object' ? [] : history.staged().files;
  const added = new Set(staged.filter(({ status }) => status === 'A').map(({ path }) => path));
  const isCommitted = (file: string): boolean => checkout.isTracked(file) && !added.has(file);
  // A document cannot have named what went before it began, under this name or the one before.
  const twins = new Set(documents.flatMap(twinOf));
  const files = [...documents, ...[...twins].filter(isCommitted)];
  const commits = history.backToWhen('A', files, { isCertain: files.every(isCommitted) }) ?? [];
  const named = new Set(documents);
  const former = [staged, ...commits.filter((commit) => commit.mayHave('D')).map((commit) => commit.files)].flatMap(
    (changes) => [
      ...changes.filter(({ path, status }) => status === 'D' && twins.has(path)).map(({ path }) => path),
      ...(changes.some(({ path, status }) => status === 'A' && named.has(path)) ? removedDocuments(changes) : []),
    ],
  );
  const older = history.backToWhen('A', former, { isCertain: true }) ?? [];
  return older.length > commits.length ? older : commits;
}

/** CLAUDE.md often stays behind as a link to, or an import of, the AGENTS.md that took its text. */
export function twinOf(file: string): string[] {
  return file.endsWith('AGENTS.md') ? [childOf(parentOf(file), 'CLAUDE.md')] : [];
}

function removedDocuments(changes: readonly FileChange[]): string[] {
  const removed = changes.filter(({ path, status }) => status === 'D' && /\.mdc?$/.test(path));
  return removed.length > MOST_FORMER_NAMES ? [] : removed.map(({ path }) => path);
}

/** The removals that are not staged, as a commit to come. */
function deletedOnDisk(project: ProjectFiles, targets: readonly string[]): Commit {
  const paths = [...new Set(targets)].map((target) => (hasWildcard(target) ? fixedPartOf(target) : target));
  const tracked = project.index();
  const files = paths.flatMap((path) => (!project.kind(path) && tracked.has(path) ? tracked.filesAt(path) : []));
  return removalOf(files);
}

function removalOf(files: readonly string[]): Commit {
  const commit: Commit = { hash: '', date: new Date(), files: [], mayHave: (status) => status === 'D' };
  for (const path of new Set(files)) commit.files.push({ path, status: 'D', before: '', after: '', commit });
  return commit;
}

function revisionBefore({ commit }: Loss): string {
  return commit.hash ? `${commit.hash}^` : 'HEAD';
}
