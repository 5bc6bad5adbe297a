import { attempt, cached, type Context, FileFailure, lazy, type Markdown, modelOf } from '../../core/index.ts';
import { documentsOf, markdownAt, mutingOf } from '../documents/index.ts';
import { type TextBlock, textBlocksOf } from './blocks.ts';
import type { Reading, Readings, Statement } from './format.ts';
import { type Spot, spotsOf } from './statements.ts';
import { readReadings } from './store.ts';

/** A statement that still stands in its document. */
export interface Standing {
  file: string;
  statement: Statement;
  spot: Spot;
  /** The block under which it is stored. It is another than the spot's once that has been edited. */
  key: string;
}

/** What readers have recorded, against the documents as they now are. */
export class Facts {
  readonly failures = new Map<string, FileFailure>();
  readonly #context: Context;
  readonly #blocks = new Map<string, TextBlock[]>();

  constructor(context: Context) {
    this.#context = context;
  }

  /** As stored, but that those of a document which was renamed have followed it. */
  readonly readings = lazy((): Readings => {
    const readings = readReadings(this.#context.workspace);
    const sharedWith = (file: string, blocks: Map<string, Reading>): number =>
      this.blocksOf(file).filter(({ key }) => blocks.has(key)).length;
    for (const [file, blocks] of Array.from(readings)) {
      const kept = this.#isOwnName(file) ? sharedWith(file, blocks) : 0;
      if (kept * 2 >= blocks.size || this.failures.has(file)) continue;
      const [heir] = documentsOf(this.#context)
        .documents.filter((document) => !readings.has(document.file))
        .map((document) => ({ file: document.file, shared: sharedWith(document.file, blocks) }))
        .filter(({ shared }) => shared > kept && shared * 2 >= blocks.size)
        .sort((a, b) => b.shared - a.shared);
      if (heir) readings.set(heir.file, blocks);
      if (heir || !this.#isOwnName(file)) readings.delete(file);
    }
    return readings;
  });

  /** Less those that an ignore comment covers. Empty when the file is gone or cannot be read. */
  blocksOf(file: string): TextBlock[] {
    return cached(this.#blocks, file, () => {
      const markdown = this.#markdown(file);
      if (!markdown) return [];
      const { isMuted } = mutingOf(markdown);
      return textBlocksOf(markdown).filter(({ firstLine }) => !isMuted(firstLine));
    });
  }

  /** The day on which the block was read, as it now stands. */
  readOn(file: string, { key }: TextBlock): string | undefined {
    return this.readings().get(file)?.get(key)?.read;
  }

  standing(file: string): Standing[] {
    const blocks = this.blocksOf(file);
    const byKey = lazy(() => new Map(blocks.map((block) => [block.key, block])));
    const unread = lazy(() => blocks.filter((block) => !this.readOn(file, block)));
    return [...(this.readings().get(file) ?? [])].flatMap(([key, { statements = [] }]) =>
      statements.flatMap((statement) => {
        const own = byKey().get(key);
        const spots = (own ? [own] : unread()).flatMap((block) => spotsOf(block, statement.words));
        const spot =
          own && spots.length === 1
            ? spots[0]
            : (spots.find(({ around }) => around() === statement.around) ?? (own && spots[0]));
        return spot ? [{ file, statement, spot, key }] : [];
      }),
    );
  }

  #isOwnName(file: string): boolean {
    const entry = attempt(() => this.#context.workspace.entry(file));
    return entry instanceof FileFailure || (entry?.kind === 'file' && entry.real === file);
  }

  #markdown(file: string): Markdown | undefined {
    const { workspace } = this.#context;
    const markdown = attempt(() => workspace.kind(file)) === 'folder' ? undefined : markdownAt(workspace, file);
    if (!(markdown instanceof FileFailure)) return markdown;
    this.failures.set(file, markdown);
    return undefined;
  }
}

export const factsOf = modelOf((context) => new Facts(context));
