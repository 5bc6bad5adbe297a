import {
  attempt,
  cached,
  childOf,
  type Commit,
  commitsTouching,
  contentsAt,
  type Git,
  groupBy,
  allCommits,
  MOST_PATHS_ASKED,
  parentOf,
  renamesIn,
  stagedRemovals,
  TextFile,
} from '../../core/index.ts';
import { PathIndex } from './path-index.ts';
import type { Project } from './project.ts';

/** Comparing whole trees is what costs time, so older commits are searched only for the exact paths in question. */
const COMMITS_READ_WHOLE = 300;
/** A commit that took away more Markdown files than this says little about which of them became a given one. */
const MOST_FORMER_NAMES = 20;

/** A file or folder that git knew, and that is gone. */
export interface Loss {
  path: string;
  /** Undefined while the removal is not committed. */
  commit: Commit | undefined;
}

/** A missing path, and the document that names it. */
export interface Question {
  path: string;
  file: string;
  /** It is worth a search through all of history. */
  isPressing: boolean;
}

/** What git remembers. The number of calls does not depend on the number of paths. */
export class Past {
  readonly index = new PathIndex([]);
  readonly #project: Project;
  readonly #git: Git;
  readonly #removedBy = new Map<string, Commit | undefined>();
  readonly #addedBy = new Map<string, Commit>();
  readonly #renames = new Map<string | undefined, ReadonlyMap<string, string | undefined>>();
  readonly #hasOlderCommits: boolean;
  readonly #losses = new Map<string, Loss>();

  constructor(project: Project, git: Git, questions: readonly Question[]) {
    this.#project = project;
    this.#git = git;
    const staged = stagedRemovals(git);
    this.#renames.set(undefined, staged);
    const tracked = project.index();
    const deletedOnDisk = questions.flatMap(({ path }) =>
      !project.kind(path) && tracked.has(path) ? tracked.filesAt(path) : [],
    );
    for (const file of [...staged.keys(), ...deletedOnDisk]) this.#noteRemoval(file, undefined);

    const latest = allCommits(git, [`--max-count=${COMMITS_READ_WHOLE}`]) ?? [];
    this.#note(latest);
    this.#hasOlderCommits = latest.length === COMMITS_READ_WHOLE;
    // A document that is younger than those commits cannot have seen what older ones removed.
    const open = questions.filter(
      ({ path, file, isPressing }) => isPressing && !this.index.has(path) && !this.#addedBy.has(file),
    );
    this.#searchOlderCommits(open.flatMap(({ path, file }) => [project.firstMissingPartOf(path), file]));
  }

  /** A folder is lost with its last file. */
  lossOf(path: string): Loss | undefined {
    if (!this.index.has(path)) return undefined;
    return cached(this.#losses, path, () => {
      const commits = this.index.filesAt(path).map((file) => this.#removedBy.get(file));
      return { path, commit: commits.reduce((a, b) => (a && b ? (b.date > a.date ? b : a) : undefined)) };
    });
  }

  /** What each document said just before a loss, under its name or an earlier one. */
  textsBefore(questions: readonly { file: string; loss: Loss }[]): string[] {
    const keyOf = ({ file, loss }: (typeof questions)[number]): string => `${revisionBefore(loss)}:${file}`;
    const wanted = [...new Map(questions.map((question) => [keyOf(question), question]))].flatMap(
      ([key, { file, loss }]) =>
        [file, ...this.#formerNames(file, loss)].map((name) => ({ key, revision: revisionBefore(loss), file: name })),
    );
    const texts = new Map<string, string>();
    contentsAt(this.#git, wanted).forEach((bytes, index) => {
      const text = bytes && attempt(() => TextFile.decode(bytes, '').text);
      const key = wanted[index]?.key ?? '';
      if (typeof text === 'string') texts.set(key, `${texts.get(key) ?? ''}${text}\n`);
    });
    return questions.map((question) => texts.get(keyOf(question)) ?? '');
  }

  /** Where up to `hops` renames lead each loss, if that still exists. */
  destinations(losses: readonly Loss[], hops: number): Map<Loss, string> {
    const destinations = new Map<Loss, string>();
    let trails = [...new Set(losses)].map((loss) => ({ loss, last: loss }));
    for (let hop = 0; hop < hops && trails.length > 0; hop++) {
      this.#readRenames(trails.map(({ last }) => last));
      const steps = trails.flatMap(({ loss, last }) => {
        const next = this.#renameOf(last);
        return next === undefined ? [] : [{ loss, last, next }];
      });
      const astray = steps.filter(({ next }) => !this.#project.exists(next));
      for (const { loss, next } of steps) if (this.#project.exists(next)) destinations.set(loss, next);
      if (hop + 1 < hops)
        this.#searchOlderCommits(astray.map(({ next }) => next).filter((path) => !this.index.has(path)));
      trails = astray.flatMap(({ loss, last, next }) => {
        const onward = this.lossOf(next);
        const isLater = !onward?.commit || (last.commit !== undefined && onward.commit.date >= last.commit.date);
        return onward && isLater ? [{ loss, last: onward }] : [];
      });
    }
    return destinations;
  }

  /** The search ends where the oldest of the paths began, so a document among them bounds it by its own age. */
  #searchOlderCommits(wanted: readonly string[]): void {
    if (!this.#hasOlderCommits) return;
    const paths = [...new Set(wanted)];
    const commits =
      paths.length > MOST_PATHS_ASKED
        ? allCommits(this.#git, [`--skip=${COMMITS_READ_WHOLE}`, '--diff-filter=D'])
        : commitsTouching(this.#git, paths, ['--diff-filter=D', '--remove-empty']);
    this.#note(commits ?? []);
  }

  #note(commits: readonly Commit[]): void {
    for (const commit of commits)
      for (const { path, status } of commit.files) {
        if (status === 'D') this.#noteRemoval(path, commit);
        if (status === 'A' && !this.#addedBy.has(path)) this.#addedBy.set(path, commit);
      }
  }

  #noteRemoval(file: string, commit: Commit | undefined): void {
    if (this.#removedBy.has(file)) return;
    this.#removedBy.set(file, commit);
    this.index.add(file);
  }

  #formerNames(file: string, { commit }: Loss): string[] {
    const birth = this.#addedBy.get(file);
    if (!birth || !commit || birth.date < commit.date) return [];
    // CLAUDE.md often stays behind as a link to, or an import of, the AGENTS.md that took its text.
    const twin = file.endsWith('AGENTS.md') ? [childOf(parentOf(file), 'CLAUDE.md')] : [];
    const removed = birth.files.filter(({ path, status }) => status === 'D' && /\.mdc?$/.test(path));
    return [...twin, ...(removed.length > MOST_FORMER_NAMES ? [] : removed.map(({ path }) => path))];
  }

  #readRenames(losses: readonly Loss[]): void {
    const hashes = losses.flatMap(({ commit }) => (commit && !this.#renames.has(commit.hash) ? [commit.hash] : []));
    const found = renamesIn(this.#git, [...new Set(hashes)]);
    for (const hash of hashes) this.#renames.set(hash, found.get(hash) ?? new Map());
  }

  /** A folder was renamed when most of its files went, under their own names, to one folder, and none elsewhere. */
  #renameOf({ path, commit }: Loss): string | undefined {
    const renames = this.#renames.get(commit?.hash);
    if (!this.index.isFolder(path)) return renames?.get(path);
    const files = this.index.filesAt(path).filter((file) => this.#removedBy.get(file)?.hash === commit?.hash);
    const moved = files.filter((file) => renames?.get(file) !== undefined);
    const [only, ...others] = groupBy(moved, (file) => {
      const [below, target = ''] = [file.slice(path.length), renames?.get(file)];
      return target.endsWith(below) ? target.slice(0, -below.length) : undefined;
    });
    return only && others.length === 0 && moved.length * 2 > files.length ? only[0] : undefined;
  }
}

function revisionBefore({ commit }: Loss): string {
  return commit ? `${commit.hash}^` : 'HEAD';
}
