import type { Git } from '../../core/index.ts';
import { type Commit, COMMIT_BREAK, LOG, parseLog } from './commits.ts';

/** Bounds the work that may turn out to be for nothing. Older commits are read on request. */
const MOST_COMMITS = 5000;

/** The log, which git writes on another core while this one does other work. */
export class ReadAhead {
  readonly #next: ReturnType<Git['inBackground']>;
  readonly #commits: Commit[] = [];
  /** The text of a commit whose end has not come yet. */
  #pending = '';
  #end: 'whole' | 'cut' | undefined;

  constructor(git: Git, tip: string) {
    this.#next = git.inBackground([...LOG, `--max-count=${MOST_COMMITS}`, tip, '--']);
  }

  /** The commits that are newer than the first to pass the test. Undefined when the reading stopped short of it. */
  newerThan(test: (commit: Commit, age: number) => boolean): Commit[] | undefined {
    for (let age = 0; ; age++) {
      while (age === this.#commits.length && !this.#end) this.#readOn();
      const commit = this.#commits[age];
      if (!commit && this.#end === 'cut') return undefined;
      if (!commit || test(commit, age)) return this.#commits.slice(0, age);
    }
  }

  #readOn(): void {
    const printed = this.#next();
    if (typeof printed === 'string') {
      const length = printed.lastIndexOf(COMMIT_BREAK) + 1;
      if (length > 0) this.#take(printed.slice(0, length));
      this.#pending += printed.slice(length);
      return;
    }
    if (printed) this.#take('');
    this.#end = printed && this.#commits.length < MOST_COMMITS ? 'whole' : 'cut';
  }

  #take(rest: string): void {
    for (const commit of parseLog(this.#pending + rest)) this.#commits.push(commit);
    this.#pending = '';
  }
}
