import { attempt, groupBy, type Checkout, lazy, leavesRoot, type Workspace } from '../../../core/index.ts';
import { type FileChange, historyOf, isResultOf } from '../../history/index.ts';

/** Up to this many small files are compared with their last commit sooner than git starts. */
const MOST_FILES_COMPARED = 100;
const MOST_BYTES_COMPARED = 100_000;

/** The ages of some files of one tree, from one walk through its history. */
export class FileDates {
  readonly #workspace: Workspace;
  readonly #checkout: Checkout;
  readonly #paths: readonly string[];
  /** A date was to come from commits that this clone may lack. */
  lacksHistory = false;

  constructor(workspace: Workspace, checkout: Checkout, paths: readonly string[]) {
    this.#workspace = workspace;
    this.#checkout = checkout;
    this.#paths = [...new Set(paths)];
  }

  /** Its last commit or, when it has uncommitted changes or is outside git, its time on disk. */
  changed(path: string): Date {
    const [[last], onDisk] = [this.#changesOf(path), this.#onDisk(path)];
    return last && (onDisk <= last.commit.date || this.#isUnchangedSince(last)) ? this.#dateOf(last) : onDisk;
  }

  /** When it was last added to git, or its time on disk until it is. Outside git, nothing shows a file's age. */
  added(path: string): Date | undefined {
    const addition = this.#changesOf(path).find(({ status }) => status === 'A');
    return addition ? this.#dateOf(addition) : this.#checkout.git && this.#onDisk(path);
  }

  /** The first commit of a shallow clone seems to add every file. */
  #dateOf({ status, commit }: FileChange): Date {
    this.lacksHistory ||= status === 'A' && this.#checkout.git?.isShallow() === true;
    return commit.date;
  }

  /** The same id settles it. Another may be due to line ends or a filter, which only git can tell. */
  #isUnchangedSince(last: FileChange): boolean {
    const { path } = last;
    const isCheap =
      this.#paths.length <= MOST_FILES_COMPARED && (this.#workspace.stat(path)?.size ?? 0) <= MOST_BYTES_COMPARED;
    const bytes = isCheap && attempt(() => this.#workspace.source.bytes(path));
    return (bytes instanceof Buffer && isResultOf(last, bytes)) || this.#modified()?.has(path) === false;
  }

  readonly #modified = lazy(() => this.#checkout.git?.differences('HEAD'));

  /** Newest first. */
  #changesOf(path: string): FileChange[] {
    return this.#changes().get(this.#workspace.real(path)) ?? [];
  }

  readonly #changes = lazy((): Map<string, FileChange[]> => {
    const paths = this.#paths.map((path) => this.#workspace.real(path)).filter((path) => !leavesRoot(path));
    const history = this.#checkout.git && historyOf(this.#checkout.git);
    const commits = history?.touching(paths);
    if (history && !commits) this.lacksHistory = history.completeness() !== 'none';
    const changes = (commits ?? []).flatMap(({ files }) => files).filter(({ status }) => status !== 'D');
    return groupBy(changes, ({ path }) => path);
  });

  #onDisk(path: string): Date {
    return this.#workspace.stat(path)?.mtime ?? new Date();
  }
}
