import { createHash } from 'node:crypto';
import { cached, type Git, globBase, type Workspace } from '../../core/index.ts';
import { type CodeFile, codeFilesIn, type ContentIds, contentIdsOf } from './code-files.ts';
import type { Entry } from './docs-index.ts';
import { codeAmong, patternsOf } from './related-code.ts';

/** An entry with more uncommitted files than this is judged by its date. */
const MOST_FILES_READ = 300;
const SHA256_LENGTH = 64;

/**
 * `verified_code` is a seal and some digests of an entry's code. The seal ties them to the entry's date and patterns,
 * so that they lapse when a person or Specture edits either. There are several digests when the next commit may hold
 * the code in several forms: with or without the untracked files, and with or without CRLF.
 */
export class CodeFingerprints {
  readonly #workspace: Workspace;
  readonly #git: Git | undefined;
  readonly #read = new Map<string, ContentIds | undefined>();

  constructor(workspace: Workspace, git: Git | undefined) {
    this.#workspace = workspace;
    this.#git = git;
  }

  /** The `verified_code` of the entries whose code can be told, as verified on `day`. */
  record(entries: readonly Entry[], day: string): Map<Entry, string> {
    return new Map(
      [...this.#digestsOf(entries)].flatMap(([entry, digests]) =>
        digests.length > 0 ? [[entry, [sealOf(entry, day), ...digests].join('-')] as const] : [],
      ),
    );
  }

  /** An entry is left out when it has no fingerprint in force, or its code cannot be told. */
  changedSinceVerified(entries: readonly Entry[]): Map<Entry, boolean> {
    const sealed = entries.filter((entry) => recordedDigests(entry).length > 0);
    return new Map(
      [...this.#digestsOf(sealed)].map(([entry, digests]) => [
        entry,
        !digests.some((digest) => recordedDigests(entry).includes(digest)),
      ]),
    );
  }

  #digestsOf(all: readonly Entry[]): Map<Entry, string[]> {
    const entries = all.filter((entry) => patternsOf(entry).length > 0);
    const bases = entries.flatMap(patternsOf).map(globBase);
    const files = entries.length > 0 ? codeFilesIn(this.#workspace, this.#git, bases) : undefined;
    if (!files) return new Map();
    const algorithm = files[0]?.id?.length === SHA256_LENGTH ? 'sha256' : 'sha1';
    const codeOf = codeAmong(files, entries);
    return new Map(
      entries.flatMap((entry) => {
        const code = codeOf(entry);
        const tracked = code.filter(({ isUntracked }) => !isUntracked);
        const forms = (tracked.length < code.length ? [tracked, code] : [code]).map((form) =>
          this.#digests(form, algorithm),
        );
        return forms.includes(undefined) ? [] : [[entry, [...new Set(forms.flatMap((form) => form ?? []))]] as const];
      }),
    );
  }

  /** None for no files, which prove nothing. Undefined when they cannot all be read. */
  #digests(files: readonly CodeFile[], algorithm: string): string[] | undefined {
    if (files.length === 0) return [];
    if (files.filter(({ id }) => !id).length > MOST_FILES_READ) return undefined;
    const ids = files.map(({ path, id }) =>
      id ? { exact: id, withLf: id } : cached(this.#read, path, () => contentIdsOf(this.#workspace, path, algorithm)),
    );
    if (ids.includes(undefined)) return undefined;
    return (['exact', 'withLf'] as const).map((form) =>
      digestOf(files.map(({ path }, position) => `${path.normalize('NFC')} ${ids[position]?.[form]}`)),
    );
  }
}

function recordedDigests(entry: Entry): string[] {
  const [seal, ...digests] = entry.fields.verified_code.split('-');
  return digests.length > 0 && seal === sealOf(entry, entry.fields.last_verified) ? digests : [];
}

const sealOf = (entry: Entry, day: string): string => digestOf([day, ...patternsOf(entry)]).slice(0, 6);

function digestOf(lines: readonly string[]): string {
  return createHash('sha256').update(lines.toSorted().join('\0')).digest('hex').slice(0, 12);
}
