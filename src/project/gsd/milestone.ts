import { type Entry, groupBy, lazy } from '../../core/index.ts';
import { parseTitles } from './documents.ts';
import { compareMilestoneIds, keyOf, leadingId, type Level, serialOf } from './ids.ts';
import { GSD, type Reader } from './reader.ts';
import { documentName, readSlice, type Slice } from './slice.ts';
import { isRealSummary } from './summary.ts';
import { parseRoadmap, type WorkList } from './work-list.ts';

export interface NamedFolder {
  id: string;
  folder: string;
}

interface Contents {
  roadmap: WorkList | undefined;
  folders: Map<string, NamedFolder[]>;
  byKey: Map<string, Slice>;
  slices: Slice[];
}

/** Only its own folder is listed until more is asked for, since most milestones lie outside the scope. */
export class Milestone {
  readonly id: string;
  readonly folder: string;
  readonly roadmapFile: string | undefined;
  readonly stateFile: string | undefined;
  readonly #reader: Reader;
  readonly #files: { paths: Partial<Record<string, string>>; complete: boolean };
  readonly #contents = lazy(() => this.#reader.tracking(() => this.#read()));

  constructor(reader: Reader, { id, folder }: NamedFolder) {
    this.id = id;
    this.folder = folder;
    this.#reader = reader;
    this.#files = reader.tracking(() => ({ paths: listMilestone(reader, id, folder) }));
    this.roadmapFile = this.#files.paths.roadmap;
    this.stateFile = this.#files.paths.state;
  }

  /** Undefined too when the file cannot be read. */
  get roadmap(): WorkList | undefined {
    return this.#contents().roadmap;
  }

  /** "M004 Roadmap: Billing" and "M004: Billing — Roadmap" are both "Billing". */
  get title(): string {
    const heading = this.roadmap?.title ?? '';
    return heading
      .slice(leadingId('milestone', heading)?.length)
      .replace(/^[\s:—–-]*(?:roadmap\b[\s:—–-]*)?/i, '')
      .replace(/ [—–-] roadmap$/i, '');
  }

  /** Those on the roadmap, in its order, and then those that only have a folder. */
  get slices(): Slice[] {
    return this.#contents().slices;
  }

  /** Slice folders that bear the id of an earlier one. */
  get repeatedFolders(): NamedFolder[] {
    return [...this.#contents().folders.values()].flatMap((same) => same.slice(1));
  }

  /** Its folders could be listed, and its roadmap read. */
  get isListed(): boolean {
    return this.#files.complete && this.#contents().complete;
  }

  /** And the roadmap was understood. */
  get complete(): boolean {
    return this.isListed && !this.roadmap?.unrecognised;
  }

  /** Forge adds to the summary after each slice, so a summary closes it only once no slice is open. */
  readonly closed = lazy(
    (): boolean =>
      this.complete &&
      this.slices.every(({ item, contents }) => !item || (item.mark?.ticked ?? contents().closed)) &&
      // One that cannot be read is still a summary.
      (this.#reader.parse(this.#files.paths.summary, isRealSummary) ?? this.#files.paths.summary !== undefined),
  );

  slice(id: string): Slice | undefined {
    return this.#contents().byKey.get(keyOf(id));
  }

  #read(): Contents {
    const reader = this.#reader;
    const roadmap = reader.parse(this.roadmapFile, parseRoadmap);
    const parent = this.#files.paths.slices;
    const named = parent === undefined ? [] : namedFolders('slice', parent, reader.list(parent));
    const folders = groupBy(named, ({ id }) => keyOf(id));
    const items = new Map(roadmap?.items.map((item) => [keyOf(item.id), item]));
    const byKey = new Map<string, Slice>();
    for (const key of new Set([...items.keys(), ...folders.keys()])) {
      const [item, onDisk] = [items.get(key), folders.get(key)?.[0]];
      const read = (): Slice => readSlice(reader, onDisk?.id ?? item?.id ?? key, item, onDisk?.folder);
      byKey.set(key, onDisk ? { ...reader.untilEdited(onDisk.folder, read), item } : read());
    }
    return { roadmap, folders, byKey, slices: [...byKey.values()] };
  }
}

export function readMilestones(reader: Reader): Milestone[] {
  const parent = reader.workspace.find(`${GSD}/milestones`);
  if (parent === undefined) return [];
  // Without this listing every milestone would seem to be gone, so its failure ends the run.
  return namedFolders('milestone', parent, reader.workspace.list(parent))
    .sort((a, b) => compareMilestoneIds(a.id, b.id))
    .map((named) => reader.untilEdited(named.folder, () => new Milestone(reader, named)));
}

/** Forge moves a closed milestone to the archive, or deletes it and keeps its entry in the ledger. */
export function isArchived(reader: Reader, id: string): boolean {
  const ledger = reader.parse(`${GSD}/LEDGER.md`, parseTitles)?.flatMap(({ title }) => /^M\S+/.exec(title) ?? []) ?? [];
  const files = ['archive', 'ledger'].flatMap((folder) => reader.list(`${GSD}/${folder}`).map(({ name }) => name));
  return [...ledger, ...files].some((name) => serialOf(name) === serialOf(id));
}

/** By its id or, since STATE may drop or add a slug, by its number when only one has that. */
export function findMilestone(all: readonly Milestone[], id: string): Milestone | undefined {
  const sameSerial = all.filter((milestone) => serialOf(milestone.id) === serialOf(id));
  const exact = sameSerial.find((milestone) => keyOf(milestone.id) === keyOf(id));
  return exact ?? (sameSerial.length === 1 ? sameSerial[0] : undefined);
}

function namedFolders(level: Level, parent: string, entries: readonly Entry[]): NamedFolder[] {
  return entries.flatMap(({ name, kind }) => {
    const id = leadingId(level, name);
    return id && kind !== 'file' ? [{ id, folder: `${parent}/${name}` }] : [];
  });
}

/** Its documents by their kind, and its `slices` folder. */
function listMilestone(reader: Reader, id: string, folder: string): Partial<Record<string, string>> {
  const paths: Partial<Record<string, string>> = {};
  for (const { name } of reader.list(folder)) {
    const document = documentName(name);
    if (name.toLowerCase() === 'slices') paths.slices = `${folder}/${name}`;
    else if (document && serialOf(document.id ?? id) === serialOf(id)) paths[document.kind] ??= `${folder}/${name}`;
  }
  return paths;
}
