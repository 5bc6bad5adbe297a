import {
  attempt,
  cached,
  type Context,
  FileFailure,
  lazy,
  type Markdown,
  modelOf,
  pathMatcher,
} from '../../core/index.ts';
import { documentsOf, markdownAt, mutingOf } from '../documents/index.ts';
import { type TextBlock, textBlocksOf } from './blocks.ts';
import type { Reading, Readings, Statement } from './format.ts';
import { type Spot, spotFinder, spotsOf } from './statements.ts';
import { merged, readReadings } from './store.ts';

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
  readonly #finders = new Map<string, (words: string) => Spot[]>();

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

  /** Less those that ignore comments cover whole. Empty when the file is gone or cannot be read. */
  blocksOf(file: string): TextBlock[] {
    return cached(this.#blocks, file, () => {
      const markdown = this.#markdown(file);
      if (!markdown) return [];
      const { isMuted } = mutingOf(markdown);
      return textBlocksOf(markdown).filter(({ firstLine, lastLine }) => {
        for (let line = firstLine; line <= lastLine; line++) if (!isMuted(line)) return true;
        return false;
      });
    });
  }

  /** The day on which the block was read, as it now stands. A verdict that has lost its place asks for a new reading. */
  readOn(file: string, { key }: TextBlock): string | undefined {
    const { read, statements = [] } = this.readings().get(file)?.get(key) ?? {};
    return statements.some((statement) => statement.copy && !this.#copyMeant(file, statement)) ? undefined : read;
  }

  /** What tells a spot from the others with its words. */
  marksOf(
    file: string,
    spot: Spot,
    { words, verdict }: Pick<Statement, 'words' | 'verdict'>,
  ): Pick<Statement, 'around' | 'copy'> {
    const around = spot.around();
    const copies = verdict === 'untrue' ? this.#copiesOf(file, { words, around }) : [];
    const index = copies.findIndex(({ start }) => start === spot.start);
    return { around, copy: copies.length > 1 ? { index, of: copies.length } : undefined };
  }

  /** Every place in the document that has these words between the same neighbours. */
  #copiesOf(file: string, { words, around }: Pick<Statement, 'words' | 'around'>): Spot[] {
    const find = cached(this.#finders, file, () => spotFinder(this.blocksOf(file)));
    return find(words).filter((spot) => spot.around() === around);
  }

  /** Those that stand, and that neither the settings nor an ignore comment leave out. */
  watched(): Standing[] {
    const isIgnored = pathMatcher(this.#context.settings.ignore ?? []);
    return [...this.readings().keys()].flatMap((file) =>
      isIgnored(file)
        ? []
        : this.#standing(file).filter(({ spot }) => !mutingOf(spot.block.source.markdown).isMuted(spot.line)),
    );
  }

  /** The readings to store: without what no longer stands in any document. */
  current(): Readings {
    const readings: Readings = new Map();
    for (const [file, stored] of this.readings()) {
      const kept = new Map<string, Reading>(this.failures.has(file) ? stored : []);
      for (const block of this.blocksOf(file)) {
        const read = this.readOn(file, block);
        if (read) kept.set(block.key, { read });
      }
      // A statement whose block was edited is watched under the new block, which stays unread.
      for (const { spot, statement } of this.#standing(file))
        kept.set(spot.block.key, merged(kept.get(spot.block.key), { statements: [statement] }));
      readings.set(file, kept);
    }
    return readings;
  }

  #standing(file: string): Standing[] {
    const byKey = lazy(() => new Map(this.blocksOf(file).map((block) => [block.key, block])));
    const spotOf = (statement: Statement, own: TextBlock | undefined): Spot | undefined => {
      if (statement.copy) return this.#copyMeant(file, statement);
      if (!own) return this.#copiesOf(file, statement).find(({ block }) => !this.readOn(file, block));
      const spots = spotsOf(own, statement.words);
      return (spots.length > 1 && spots.find(({ around }) => around() === statement.around)) || spots[0];
    };
    return [...(this.readings().get(file) ?? [])].flatMap(([key, { statements = [] }]) =>
      statements.flatMap((statement) => {
        const spot = spotOf(statement, byKey().get(key));
        return spot ? [{ file, statement, spot, key }] : [];
      }),
    );
  }

  /** Once a copy has come or gone, nothing tells which of them the reader meant. */
  #copyMeant(file: string, statement: Statement): Spot | undefined {
    const copies = this.#copiesOf(file, statement);
    return copies.length === statement.copy?.of ? copies[statement.copy.index] : undefined;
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
