import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  attempt,
  cached,
  type Context,
  FileFailure,
  isRecord,
  nameOf,
  parseJsonOrUndefined,
  readText,
  systemCode,
  Tree,
  walkReadable,
} from '../../core/index.ts';
import { bareName, byFamily, type Family } from './names.ts';
import { lineBuffer } from './lines.ts';
import type { Entries } from './records.ts';
import { RepeatedListings } from './repeated-listings.ts';
import { Transcript, type Use } from './transcript.ts';

/** The names that a session was offered. Sessions with the same names share one. */
export type Listed = ReadonlySet<string>;

/** Times are epoch milliseconds. */
export interface Session {
  firstAt: number;
  lastAt: number;
  folder: string | undefined;
  /** Without one, the session was opened and closed. */
  hasReply: boolean;
  /** A family is missing when the transcript does not say what was offered. */
  offered: Partial<Record<Family, Listed>>;
}

export interface History {
  /** Absolute. */
  folder: string;
  sessions: Session[];
  uses: Use[];
  /** What each name took in the newest listing that shows it. */
  costs: Record<Family, Map<string, { at: number; characters: number }>>;
  skippedLines: number;
  unreadable: FileFailure[];
  /** False when so much could not be understood that silence proves nothing. */
  isRecognised: boolean;
}

/** A damaged file among many does not withhold every verdict. */
const TOLERATED_SHARE = 0.1;

/** Reads every transcript in Claude Code's folder. */
export function readHistory({ configDir, host }: Pick<Context, 'configDir' | 'host'>): History {
  const reader = new HistoryReader();
  const root = join(configDir, 'projects');
  if (!existsSync(root)) return reader.finish(root);
  const tree = new Tree(root, { followLinks: true });
  const paths = reader.transcriptsIn(tree);
  paths.forEach((path, index) => {
    host.progress(`Reading transcripts: ${index + 1} of ${paths.length}`);
    reader.read(tree, path);
  });
  return reader.finish(root);
}

class HistoryReader {
  readonly #buffer = lineBuffer();
  readonly #sessions = new Map<string, Session>();
  readonly #uses = new Map<string, Use>();
  readonly #failed = new Set<string>();
  readonly #costs: History['costs'] = byFamily(() => new Map());
  /** Sessions mostly repeat a few listings, which are kept once. */
  readonly #listings = new Map<string, Listed>();
  /** With the newest session whose costs were taken from them. */
  readonly #seen = new WeakMap<Entries, { listed: Listed; at: number }>();
  readonly #repeats = new RepeatedListings();
  readonly #unreadable: FileFailure[] = [];
  #skippedLines = 0;
  #unrecognised = 0;

  transcriptsIn(tree: Tree): string[] {
    const projects = attempt(() => tree.list(''));
    // A project's folder may be a link, which a walk from the top would not enter.
    const walks = (projects instanceof FileFailure ? [''] : projects.map(({ name }) => name)).map((name) =>
      walkReadable(tree, name),
    );
    for (const { file, detail } of walks.flatMap(({ failures }) => failures))
      this.#noteUnreadable(tree.absolute(file), detail);
    return walks.flatMap(({ files }) => files).filter((path) => path.endsWith('.jsonl'));
  }

  read(tree: Tree, path: string): void {
    let transcript: Transcript;
    try {
      transcript = new Transcript(tree.absolute(path), this.#buffer, this.#repeats);
    } catch (error) {
      // The client deletes old transcripts as it runs.
      if (systemCode(error) !== 'ENOENT') this.#noteUnreadable(tree.absolute(path), systemCode(error));
      return;
    }
    this.#skippedLines += transcript.skippedLines;
    this.#addUses(transcript);
    const { attribution } = transcript;
    if (attribution && isTypedFork(tree, path)) this.#uses.set(attribution.id, attribution.use);
    if (path.split('/').length > 2 || nameOf(path).startsWith('agent-')) return;
    if (!transcript.isRecognised) this.#unrecognised++;
    else if (transcript.hasMessages) this.#addSession(nameOf(path), transcript);
  }

  finish(folder: string): History {
    const sessions = [...this.#sessions.values()];
    return {
      folder,
      sessions,
      uses: [...this.#uses].filter(([id]) => !this.#failed.has(id)).map(([, use]) => use),
      costs: this.#costs,
      skippedLines: this.#skippedLines,
      unreadable: this.#unreadable,
      isRecognised: this.#unrecognised <= (sessions.length + this.#unrecognised) * TOLERATED_SHARE,
    };
  }

  #addUses({ uses, failed, offers }: Transcript): void {
    const listed = offers.get('skill');
    for (const [id, use] of uses) {
      // The model may call a plugin's skill by its bare name, and the first one listed answers.
      if (use.family === 'skill' && listed && !listed.has(use.name) && !use.isTyped)
        use.name = [...listed.keys()].find((name) => bareName(name) === use.name) ?? use.name;
      this.#uses.set(id, use);
    }
    for (const id of failed) this.#failed.add(id);
  }

  #addSession(id: string, { firstAt, lastAt, folder, hasReply, offers }: Transcript): void {
    const offered: Session['offered'] = {};
    for (const [family, entries] of offers) {
      const seen = cached(this.#seen, entries, () => {
        const names = [...entries.keys()];
        return { listed: cached(this.#listings, names.join('\n'), () => new Set(names)), at: 0 };
      });
      offered[family] = seen.listed;
      if (firstAt <= seen.at) continue;
      seen.at = firstAt;
      for (const [name, characters] of entries)
        if (characters !== undefined && firstAt > (this.#costs[family].get(name)?.at ?? 0))
          this.#costs[family].set(name, { at: firstAt, characters });
    }
    this.#sessions.set(id, { firstAt, lastAt, folder, hasReply, offered });
  }

  #noteUnreadable(path: string, code: string): void {
    this.#unreadable.push(new FileFailure('file-unreadable', path, code));
  }
}

/** A typed `context: fork` skill leaves no tag in its session, only a subagent that makes up the whole turn. */
function isTypedFork(tree: Tree, path: string): boolean {
  const text = attempt(() => readText(tree.absolute(path.replace(/\.jsonl$/, '.meta.json'))));
  const meta = typeof text === 'string' ? parseJsonOrUndefined(text) : undefined;
  return isRecord(meta) && meta.isWholeTurn === true;
}
