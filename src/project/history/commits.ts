/** What one commit did to one file. */
export interface FileChange {
  path: string;
  /** Git's letter: A, M, D or T. */
  status: string;
  /** The ids of its contents. */
  before: string;
  after: string;
  commit: Commit;
}

export interface Commit {
  /** Empty for what is not committed yet. */
  hash: string;
  date: Date;
  /** Parsed on first use, since most commits are of no interest and one may list every file. */
  readonly files: FileChange[];
  /** False when it certainly has no change with this status. It parses nothing. */
  mayHave: (status: string) => boolean;
}

export const RAW = ['-z', '--raw', '--no-abbrev', '--relative'];
/** With `-c`, a merge lists what it did itself, and neither parent had done. */
export const LOG = ['log', '--format=%x01%H %ct', ...RAW, '--no-renames', '-c'];
/** What stands between two commits in the output of `LOG`. */
export const COMMIT_BREAK = '\0\x01';

export function parseLog(output: string): Commit[] {
  return (output ? output.slice(1).split(COMMIT_BREAK) : []).map((entry) => {
    const [hash = '', seconds = ''] = entry.slice(0, 100).split(/[ \0]/, 2);
    return commitOf(hash, new Date(Number(seconds) * 1000), entry.slice(hash.length + seconds.length + 2));
  });
}

export function commitOf(hash: string, date: Date, raw: string): Commit {
  return new LoggedCommit(hash, date, /^[\0\n]*::/.test(raw) ? addedOrRemovedByMerge(raw) : raw);
}

class LoggedCommit implements Commit {
  readonly hash: string;
  readonly date: Date;
  /** Two fields for each file: `:MODE MODE ID ID STATUS`, and its path. */
  readonly #raw: string;
  #files: FileChange[] | undefined;

  constructor(hash: string, date: Date, raw: string) {
    this.hash = hash;
    this.date = date;
    this.#raw = raw;
  }

  get files(): FileChange[] {
    return (this.#files ??= this.#parse());
  }

  mayHave = (status: string): boolean => this.#raw.includes(`${status}\0`);

  #parse(): FileChange[] {
    const files: FileChange[] = [];
    const row = /:\d+ \d+ (\w+) (\w+) (\w)\0([^\0]*)/g;
    for (let match = row.exec(this.#raw); match; match = row.exec(this.#raw))
      files.push({
        path: match[4] ?? '',
        status: match[3] ?? '',
        before: match[1] ?? '',
        after: match[2] ?? '',
        commit: this,
      });
    return files;
  }
}

/** A merge has a mode, an id and a status for each parent. Its edits only settle those of its parents, and are left out. */
function addedOrRemovedByMerge(raw: string): string {
  return Array.from(
    raw.matchAll(/::+(?:\d{6} )+(\w+) (?:\w+ )+(\w+) ([AD])\3+\0([^\0]*)/g),
    ([, before, after, status, path]) => `:0 0 ${before} ${after} ${status}\0${path}\0`,
  ).join('');
}
