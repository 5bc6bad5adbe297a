import { attempt, cached, type Entry, FileFailure, type Workspace } from '../../core/index.ts';

export const GSD = '.gsd';
export const GITIGNORE = '.gitignore';

/** Plans are parsed again after each edit, and no real one comes near this. */
const MARKDOWN_MIB = 4;

type Parser<Value> = (text: string) => Value;
const asItIs: Parser<string> = (text) => text;

/**
 * Reads for the model, which is built again after every edit: a file is parsed again only when its text has changed.
 * What cannot be read is noted rather than thrown, so that the rest is still checked.
 */
export class Reader {
  readonly workspace: Workspace;
  readonly failures = new Map<string, FileFailure>();
  readonly #parsed = new Map<Parser<unknown>, Map<string, { text: string; value: unknown }>>();
  readonly #kept = new Map<string, { revision: number; value: unknown }>();
  #misses = 0;
  #hasSeenLink = false;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
  }

  /** Undefined when there is no such file, or it cannot be read. */
  text(file: string | undefined): string | undefined {
    return this.parse(file, asItIs);
  }

  /** The parser may refuse the file with a FileFailure. */
  parse<Value>(file: string | undefined, parser: Parser<Value>): Value | undefined {
    if (file === undefined) return undefined;
    return this.#noting(file, () => {
      const text = this.workspace.read(file);
      if (text === undefined) return undefined;
      if (text.length > MARKDOWN_MIB << 20 && /\.md$/i.test(file))
        throw new FileFailure('file-too-large', file, `${MARKDOWN_MIB} MiB`);
      const byFile = cached(this.#parsed, parser, () => new Map<string, { text: string; value: unknown }>());
      if (byFile.get(file)?.text !== text) byFile.set(file, { text, value: parser(text) });
      return byFile.get(file)?.value as Value;
    });
  }

  list(folder: string): Entry[] {
    const entries = this.#noting(folder, () => {
      if (this.workspace.kind(folder) === 'other') throw new FileFailure('file-unreadable', folder, 'ENOTDIR');
      return this.workspace.list(folder);
    });
    this.#hasSeenLink ||= entries?.some(({ isLink }) => isLink) ?? false;
    return entries ?? [];
  }

  /** What `load` made of the folder, until something in it is edited. Through a link, any edit may reach it. */
  untilEdited<Value>(folder: string, load: () => Value): Value {
    const { workspace } = this;
    const known = this.#kept.get(folder);
    if (known && !this.#hasSeenLink && workspace.revisionOf(workspace.real(folder)) <= known.revision)
      return known.value as Value;
    const value = load();
    this.#kept.set(folder, { revision: workspace.revision, value });
    return value;
  }

  /** How the path is really spelled, when it exists in any letter case. */
  find(path: string): string | undefined {
    const found = attempt(() => this.workspace.find(path));
    return found instanceof FileFailure ? undefined : found;
  }

  /** What `load` returns, and whether it could read all that it asked for. What is unreadable is not absent. */
  tracking<Value extends object>(load: () => Value): Value & { complete: boolean } {
    const before = this.#misses;
    return Object.assign(load(), { complete: this.#misses === before });
  }

  #noting<Value>(path: string, read: () => Value): Value | undefined {
    const value = this.failures.get(path) ?? attempt(read);
    if (!(value instanceof FileFailure)) return value;
    this.failures.set(value.file, value);
    this.#misses++;
    return undefined;
  }
}
