import {
  attempt,
  cached,
  childOf,
  compareText,
  FileFailure,
  frontmatterField,
  type Markdown,
  parentOf,
  readDocument,
} from '../../core/index.ts';
import type { Project } from '../project/project.ts';
import { isMarkdown, type Role, roleOf } from './discovery.ts';
import { type Muting, mutingOf } from './ignore-comments.ts';
import { IMPORT_HOPS, importsIn, importTarget } from './imports.ts';
import { type Passage, passagesOf } from './passages.ts';

/** What depends on a document's text alone. */
interface Content {
  muting: Muting;
  passages: Passage[];
}

export interface Document extends Content {
  /** With links resolved, so that a file with several names is checked once. */
  file: string;
  role: Role;
  text: string;
  markdown: Markdown;
  /** The folders from which its paths may be written: its own, then each one above. */
  bases: readonly string[];
  /** The folder of the skill that it is part of. */
  skill: string | undefined;
  /** It is a plugin's prompt, which runs in other projects. */
  isPortable: boolean;
  /** How many imports lie between it and a file that Claude Code loads. Undefined when it is not loaded that way. */
  hops: number | undefined;
  /** The files that it imports. */
  imports: string[];
}

/** Reads each document once for as long as its text stays the same. */
export class Library {
  readonly failures = new Map<string, FileFailure>();
  readonly #project: Project;
  readonly #models = new Map<string, Markdown>();
  readonly #contents = new Map<Markdown, Content>();
  readonly #ancestries = new Map<string, readonly string[]>();
  readonly #skills = new Map<string, string | undefined>();

  constructor(project: Project) {
    this.#project = project;
  }

  /** The documents, and those that they import, in order of path. */
  open(roles: ReadonlyMap<string, Role>): Document[] {
    const documents = new Map<string, Document>();
    const queue = [...roles].map(([path, role]) => ({
      path,
      role,
      hops: role === 'memory' || role === 'rule' ? 0 : undefined,
    }));
    for (const { path, role, hops } of queue) {
      const markdown = this.markdown(path);
      if (!markdown) continue;
      const file = this.#project.workspace.real(path);
      const document = cached(documents, file, () => this.#documentOf(file, role, markdown));
      if (path !== file) document.bases = [...new Set([...document.bases, ...this.#foldersUpFrom(parentOf(path))])];
      if (hops === undefined || document.hops !== undefined) continue;
      document.hops = hops;
      if (document.role === 'doc') document.role = role;
      document.imports = document.passages
        .flatMap(({ parts }) => importsIn(parts?.plain ?? ''))
        .map((written) => importTarget(file, written.text))
        .filter((target) => hops < IMPORT_HOPS && this.#project.kind(target) === 'file');
      for (const target of document.imports.filter(isMarkdown))
        queue.push({ path: target, role: 'memory', hops: hops + 1 });
    }
    return [...documents.values()].sort((a, b) => compareText(a.file, b.file));
  }

  /** Undefined when the file is missing, or cannot be read: then it is among the failures. */
  read(path: string): string | undefined {
    return this.#unlessFailed(path, () => this.#project.workspace.read(path));
  }

  /** As `read`, for a Markdown file. */
  markdown(path: string): Markdown | undefined {
    const text = this.read(path);
    if (text === undefined) return undefined;
    const known = this.#models.get(path);
    const model = known?.text === text ? known : this.#unlessFailed(path, () => readDocument(text, path));
    if (model) this.#models.set(path, model);
    return model;
  }

  #unlessFailed<Value>(path: string, read: () => Value): Value | undefined {
    const value = attempt(read);
    if (!(value instanceof FileFailure)) return value;
    this.failures.set(path, value);
    return undefined;
  }

  #documentOf(file: string, role: Role, markdown: Markdown): Document {
    const { muting, passages } = cached(this.#contents, markdown, () => contentOf(markdown));
    const skill = role === 'prompt' ? this.#skillAround(parentOf(file)) : undefined;
    const isPortable = role === 'prompt' && roleOf(file) === undefined;
    return {
      file,
      role,
      text: markdown.text,
      markdown,
      muting,
      passages,
      bases: this.#foldersUpFrom(parentOf(file)),
      skill,
      isPortable,
      hops: undefined,
      imports: [],
    };
  }

  #foldersUpFrom(folder: string): readonly string[] {
    return cached(this.#ancestries, folder, () => {
      const above = folder === '' ? [] : this.#foldersUpFrom(parentOf(folder));
      // Nobody writes a path from the folder that holds all the skills, and its names would match by chance.
      return [folder, ...above.filter((base) => !/(?:^|\/)(?:skills|plugins|commands|agents)$/.test(base))];
    });
  }

  #skillAround(folder: string): string | undefined {
    return cached(this.#skills, folder, () => {
      if (this.#project.exists(childOf(folder, 'SKILL.md'))) return folder;
      return folder === '' ? undefined : this.#skillAround(parentOf(folder));
    });
  }
}

function contentOf(markdown: Markdown): Content {
  const muting = mutingOf(markdown);
  return { muting, passages: passagesOf(markdown, muting.isMuted) };
}

/** Whether a rule loads only once a matching file is read. */
export function isScoped(rule: string): boolean {
  return frontmatterField(rule, 'paths') !== undefined;
}
