import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { cached, type Git, lazy, parentOf } from '../../core/index.ts';
import { type Commit, commitOf, type FileChange, LOG, parseLog, RAW } from './commits.ts';
import { ReadAhead } from './read-ahead.ts';

/** `partial`: old contents or folders are missing from the clone, or could not be read. */
export type Completeness = 'full' | 'shallow' | 'partial' | 'none';

const RECENT_COMMITS = 300;
/** Git tests every path at every commit, so past this many it is asked about their folders. */
const MOST_PATHS_ASKED = 64;
/** Git's own limit is 1,000, which a change of language passes. The time grows with its square. */
const MOST_FILES_PAIRED = 3000;
const STAGED = ['diff-index', '--cached', ...RAW];

const histories = new WeakMap<Git, Map<string, History>>();

/** Up to a commit, and shared by all who ask. */
export function historyOf(git: Git, tip = 'HEAD'): History {
  const byTip = cached(histories, git, () => new Map<string, History>());
  return cached(byTip, tip, () => new History(git, tip));
}

/** Whether these bytes are what a change left. False may also mean that git converts the file when it checks it out. */
export function isResultOf({ after }: FileChange, bytes: Buffer): boolean {
  return hasId(bytes, after);
}

export function hasId(bytes: Buffer, id: string): boolean {
  const hash = createHash(id.length === 40 ? 'sha1' : 'sha256');
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === id;
}

/**
 * What git remembers. One reading of the recent commits answers most questions, and no question costs more calls for
 * more paths. Commits come newest first, and are undefined when git cannot tell.
 */
export class History {
  readonly git: Git;
  readonly #tip: string;
  readonly #answers = new Map<string, Commit[] | undefined>();
  /** What such a search found is among the older commits since, and what it did not find is nowhere. */
  readonly #searched = new Set<string>();
  /** The commits before the recent ones, as far back as any question has needed. */
  #older: { commits: Commit[]; since: Date } | undefined;
  #ahead: ReadAhead | undefined;
  #recentAhead: Commit[] | undefined;

  constructor(git: Git, tip: string) {
    this.#tip = tip;
    this.git = git;
  }

  /** It is best asked last, since a question that git failed to answer lowers it. */
  completeness(): Completeness {
    const answers = [...this.#answers.values()];
    if (!answers.some(Boolean) && !this.#recentAhead?.length && this.git.head() === undefined) return 'none';
    if (this.git.isShallow()) return 'shallow';
    return answers.includes(undefined) || this.git.isPartial() ? 'partial' : 'full';
  }

  /** For whoever has long work to do before asking. It changes no answer. */
  readAhead(): void {
    this.#ahead ??= this.git.isLarge() && availableParallelism() > 1 ? new ReadAhead(this.git, this.#tip) : undefined;
  }

  recent(): Commit[] | undefined {
    this.#recentAhead ??= this.#ahead?.newerThan((_, age) => age === RECENT_COMMITS);
    return this.#recentAhead ?? this.#ask([...LOG, `--max-count=${RECENT_COMMITS}`, this.#tip, '--']);
  }

  /** The recent commits, and the older ones back to a date. */
  backTo(date: Date): Commit[] | undefined {
    const recent = this.recent();
    if (!recent || this.#isRecent(date)) return recent;
    const ahead = this.#ahead?.newerThan((commit) => commit.date < date);
    if (ahead) return ahead;
    if (!this.#older || date < this.#older.since) {
      const known = this.#older?.commits ?? [];
      const more = this.#ask([...LOG, `--skip=${RECENT_COMMITS + known.length}`, maxAge(date), this.#tip, '--']);
      this.#older = { commits: [...known, ...(more ?? [])], since: date };
    }
    const { commits } = this.#older;
    return [...recent, ...commits.slice(0, commits.findLastIndex((commit) => commit.date >= date) + 1)];
  }

  /** The commits that changed these files or folders, each with those changes alone. */
  touching(paths: readonly string[], since?: Date): Commit[] | undefined {
    if (paths.length === 0) return [];
    const wanted = new Set(paths);
    const isWanted = (path: string): boolean => wanted.has(path) || (path !== '' && isWanted(parentOf(path)));
    const commits = this.#isRecent(since) ? this.recent() : this.#search(paths, since ? [maxAge(since)] : []);
    return commits
      ?.filter(({ date }) => !since || date >= since)
      .map((commit) => ({ ...commit, files: commit.files.filter(({ path }) => isWanted(path)) }))
      .filter(({ files }) => files.length > 0);
  }

  /**
   * The commits back to where the oldest of these files was added (`A`) or removed (`D`), and the recent ones. When it
   * `isCertain` that this befell them all, they need not be searched for in a log that is being read anyway.
   */
  backToWhen(status: 'A' | 'D', files: readonly string[], { isCertain = false } = {}): Commit[] | undefined {
    const recent = this.recent();
    if (this.#isRecent(undefined)) return recent;
    const open = new Set(files);
    const settle = (commit: Commit): boolean =>
      commit.mayHave(status) &&
      commit.files.filter((change) => change.status === status && open.delete(change.path)).length > 0;
    const known: Commit[] = [];
    const isPastAll = (commit: Commit): boolean => {
      if (open.size > 0 && settle(commit)) known.push(commit);
      return open.size === 0;
    };
    if (isCertain && this.#ahead) this.#ahead.newerThan(isPastAll);
    else [...(recent ?? []), ...(this.#older?.commits ?? [])].some(isPastAll);
    // Once none of the files is there, no earlier commit can have added them.
    const options = [`--diff-filter=${status}`, ...(status === 'A' ? ['--remove-empty'] : [])];
    const unasked = [...open].filter((file) => !this.#searched.has(`${status} ${file}`));
    for (const file of unasked) this.#searched.add(`${status} ${file}`);
    const oldest = [...known, ...(this.#search(unasked, options)?.filter(settle) ?? [])].at(-1);
    return oldest ? this.backTo(oldest.date) : recent;
  }

  /** What the next commit will change. */
  readonly staged = lazy((): Commit => {
    return commitOf('', new Date(), this.git.run([...STAGED, '--no-renames', 'HEAD', '--']) ?? '');
  });

  /** The files that git takes for renamed in each commit, from old path to new. It judges by bytes in common alone. */
  similarIn(commits: readonly Commit[]): Map<string, Map<string, string>> {
    const options = ['-M', `-l${MOST_FILES_PAIRED}`, '--diff-filter=R'];
    const hashes = commits.map(({ hash }) => hash).filter(Boolean);
    const input = `${hashes.join('\n')}\n`;
    const output = [
      hashes.length < commits.length ? this.git.run([...STAGED, ...options, 'HEAD', '--']) : '',
      hashes.length > 0 ? this.git.run(['diff-tree', '--stdin', '-r', '-m', ...RAW, ...options, '--'], { input }) : '',
    ];
    const pairs = new Map<string, Map<string, string>>();
    const fields = output.join('').split('\0').values();
    let hash = '';
    for (const field of fields)
      if (field.startsWith(':'))
        cached(pairs, hash, () => new Map()).set(fields.next().value ?? '', fields.next().value ?? '');
      else hash = field.trim();
    return pairs;
  }

  /** What each file held at a revision. Undefined where it was not there. */
  contentsAt(wanted: readonly { revision: string; file: string }[]): (Buffer | undefined)[] {
    return this.git.contents(wanted.map(({ revision, file }) => `${revision}:./${file}`));
  }

  /** Whether the recent commits are all that there is since a date, or ever. */
  #isRecent(since: Date | undefined): boolean {
    const oldest = this.recent()?.[RECENT_COMMITS - 1];
    return !oldest || (since !== undefined && oldest.date < since);
  }

  #search(paths: readonly string[], options: readonly string[]): Commit[] | undefined {
    const askable = fewerPaths(paths.filter((path) => !/[\n\r]/.test(path))).map((path) => path || '.');
    return askable.length > 0
      ? this.#ask([...LOG, ...options, '--stdin'], `${this.#tip}\n--\n${askable.join('\n')}\n`)
      : [];
  }

  #ask(args: readonly string[], input = ''): Commit[] | undefined {
    return cached(this.#answers, `${args.join(' ')}\n${input}`, () => {
      const output = this.git.run(args, { input });
      return output === undefined ? undefined : parseLog(output);
    });
  }
}

function maxAge(date: Date): string {
  return `--max-age=${Math.max(0, Math.floor(+date / 1000))}`;
}

function fewerPaths(paths: readonly string[]): string[] {
  const distinct = [...new Set(paths)];
  return distinct.length > MOST_PATHS_ASKED ? fewerPaths(distinct.map(parentOf)) : distinct;
}
