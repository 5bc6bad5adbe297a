import { cached, type Commit, commitsTouching, Git, type Host, leavesRoot, type Workspace } from '../../core/index.ts';

interface Commits {
  added?: Date;
  changed: Date;
}

/** The ages of some files of one tree, from one walk through its history. */
export class FileDates {
  readonly #workspace: Workspace;
  readonly #git: Git | undefined;
  readonly #paths: readonly string[];
  #history: Map<string, Commits> | undefined;
  #modified: { paths: Set<string> | undefined } | undefined;

  constructor(workspace: Workspace, paths: readonly string[], host: Host) {
    this.#workspace = workspace;
    this.#git = Git.open(workspace.root, host);
    this.#paths = paths;
  }

  /** Its last commit or, when it has uncommitted changes or is outside git, its time on disk. */
  changed(path: string): Date {
    const [committed, onDisk] = [this.#commitsOf(path)?.changed, this.#onDisk(path)];
    if (!committed || onDisk <= committed) return committed ?? onDisk;
    this.#modified ??= { paths: this.#git?.modified() };
    return this.#modified.paths?.has(this.#workspace.real(path)) === false ? committed : onDisk;
  }

  /** When it was added to git, or its time on disk until it is. Outside git, nothing shows a file's age. */
  added(path: string): Date | undefined {
    return this.#git && (this.#commitsOf(path)?.added ?? this.#onDisk(path));
  }

  #commitsOf(path: string): Commits | undefined {
    if (!this.#history) {
      this.#history = new Map();
      // Commits come newest first. A file that was deleted and added again is as old as its latest addition.
      for (const { date, files } of this.#commits())
        for (const { path: file, status } of files.filter((change) => change.status !== 'D')) {
          const dates = cached(this.#history, file, (): Commits => ({ changed: date }));
          if (status === 'A') dates.added ??= date;
        }
    }
    return this.#history.get(this.#workspace.real(path));
  }

  #commits(): Commit[] {
    const paths = this.#paths.map((path) => this.#workspace.real(path)).filter((path) => !leavesRoot(path));
    return (this.#git && commitsTouching(this.#git, paths)) ?? [];
  }

  #onDisk(path: string): Date {
    return this.#workspace.stat(path)?.mtime ?? new Date();
  }
}
