import { join } from 'node:path';
import {
  attempt,
  cached,
  type Commit,
  type FileChange,
  Git,
  historyOf,
  type Host,
  isResultOf,
  lazy,
  leavesRoot,
  readBytes,
  type Workspace,
} from '../../core/index.ts';

/** Up to this many small files are compared with their last commit sooner than git starts. */
const MOST_FILES_COMPARED = 100;
const MOST_BYTES_COMPARED = 100_000;

interface Commits {
  added?: Date;
  last: FileChange;
}

/** The ages of some files of one tree, from one walk through its history. */
export class FileDates {
  readonly #workspace: Workspace;
  readonly #git: Git | undefined;
  readonly #paths: readonly string[];
  #history: Map<string, Commits> | undefined;
  readonly #modified = lazy(() => this.#git?.modified());
  #compared = 0;

  constructor(workspace: Workspace, paths: readonly string[], host: Host) {
    this.#workspace = workspace;
    this.#git = Git.open(workspace.root, host);
    this.#paths = paths;
  }

  /** Its last commit or, when it has uncommitted changes or is outside git, its time on disk. */
  changed(path: string): Date {
    const [last, onDisk] = [this.#commitsOf(path)?.last, this.#onDisk(path)];
    return last && (onDisk <= last.commit.date || this.#isAsCommitted(last)) ? last.commit.date : onDisk;
  }

  /** When it was added to git, or its time on disk until it is. Outside git, nothing shows a file's age. */
  added(path: string): Date | undefined {
    return this.#git && (this.#commitsOf(path)?.added ?? this.#onDisk(path));
  }

  #isAsCommitted(last: FileChange): boolean {
    const { path } = last;
    const isCheap =
      ++this.#compared <= MOST_FILES_COMPARED && (this.#workspace.stat(path)?.size ?? 0) <= MOST_BYTES_COMPARED;
    const bytes = isCheap && attempt(() => readBytes(join(this.#workspace.root, path), path));
    return (bytes instanceof Buffer && isResultOf(last, bytes)) || this.#modified()?.has(path) === false;
  }

  #commitsOf(path: string): Commits | undefined {
    if (!this.#history) {
      this.#history = new Map();
      // Commits come newest first. A file that was deleted and added again is as old as its latest addition.
      for (const { date, files } of this.#commits())
        for (const change of files.filter(({ status }) => status !== 'D')) {
          const dates = cached(this.#history, change.path, (): Commits => ({ last: change }));
          if (change.status === 'A') dates.added ??= date;
        }
    }
    return this.#history.get(this.#workspace.real(path));
  }

  #commits(): Commit[] {
    const paths = this.#paths.map((path) => this.#workspace.real(path)).filter((path) => !leavesRoot(path));
    return (this.#git && historyOf(this.#git).touching(paths)) ?? [];
  }

  #onDisk(path: string): Date {
    return this.#workspace.stat(path)?.mtime ?? new Date();
  }
}
