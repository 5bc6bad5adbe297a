import { groupBy, lazy } from '../../core/index.ts';
import { compareMilestoneIds, keyOf, leadingId, serialOf } from './ids.ts';
import { GSD, type Reader } from './reader.ts';
import { documentName, readSlice, readSummary, type Slice } from './slice.ts';
import { parseRoadmap, type WorkList } from './work-list.ts';

export interface Milestone {
  id: string;
  folder: string;
  title: string;
  roadmapFile: string | undefined;
  /** Undefined too when the file cannot be read. */
  roadmap: WorkList | undefined;
  stateFile: string | undefined;
  /** Those on the roadmap, in its order, and then those that only have a folder. */
  slices: Slice[];
  slice: (id: string) => Slice | undefined;
  /** Folders that bear the id of an earlier one. */
  repeatedFolders: { id: string; folder: string }[];
  /** Forge adds to the summary after each slice, so a summary closes it only once no slice is open. */
  closed: () => boolean;
  /** Its folders could be listed, and its roadmap understood. */
  complete: boolean;
}

export function readMilestones(reader: Reader): Milestone[] {
  const parent = reader.workspace.find(`${GSD}/milestones`);
  // Without this listing every milestone would seem to be gone, so its failure ends the run.
  const entries = parent === undefined ? [] : reader.workspace.list(parent);
  return entries
    .flatMap(({ name, kind }) => {
      const id = leadingId('milestone', name);
      return id && kind !== 'file' ? [readMilestone(reader, id, `${parent}/${name}`)] : [];
    })
    .sort((a, b) => compareMilestoneIds(a.id, b.id));
}

/** By its id or, since STATE may drop or add a slug, by its number when only one has that. */
export function findMilestone<Named extends { id: string }>(all: readonly Named[], id: string): Named | undefined {
  const sameSerial = all.filter((milestone) => serialOf(milestone.id) === serialOf(id));
  const exact = sameSerial.find((milestone) => keyOf(milestone.id) === keyOf(id));
  return exact ?? (sameSerial.length === 1 ? sameSerial[0] : undefined);
}

function readMilestone(reader: Reader, id: string, folder: string): Milestone {
  const { files, roadmap, folders, complete } = reader.tracking(() => {
    const files = listMilestone(reader, id, folder);
    const roadmap = files.roadmap === undefined ? undefined : reader.parse(files.roadmap, parseRoadmap);
    return { files, roadmap, folders: listSliceFolders(reader, files.slices) };
  });
  const items = new Map(roadmap?.items.map((item) => [keyOf(item.id), item]));
  const slices = new Map<string, Slice>();
  for (const key of new Set([...items.keys(), ...folders.keys()])) {
    const [item, onDisk] = [items.get(key), folders.get(key)?.[0]];
    slices.set(key, readSlice(reader, onDisk?.id ?? item?.id ?? key, item, onDisk?.folder));
  }
  const understood = complete && !roadmap?.unrecognised;
  const isOpen = ({ item, contents }: Slice): boolean =>
    item !== undefined && !(item.mark?.ticked ?? contents().closed);
  return {
    id,
    folder,
    title: titleOf(roadmap?.title ?? ''),
    roadmapFile: files.roadmap,
    roadmap,
    stateFile: files.state,
    slices: [...slices.values()],
    slice: (sliceId) => slices.get(keyOf(sliceId)),
    repeatedFolders: [...folders.values()].flatMap((same) => same.slice(1)),
    closed: lazy(
      () => understood && ![...slices.values()].some(isOpen) && readSummary(reader, files.summary)?.real === true,
    ),
    complete: understood,
  };
}

function listMilestone(reader: Reader, id: string, folder: string): Partial<Record<string, string>> {
  const files: Partial<Record<string, string>> = {};
  for (const { name } of reader.list(folder)) {
    const document = documentName(name);
    if (name.toLowerCase() === 'slices') files.slices = `${folder}/${name}`;
    else if (document && serialOf(document.id ?? id) === serialOf(id)) files[document.kind] ??= `${folder}/${name}`;
  }
  return files;
}

function listSliceFolders(reader: Reader, parent: string | undefined): Map<string, { id: string; folder: string }[]> {
  const folders = (parent === undefined ? [] : reader.list(parent)).flatMap(({ name, kind }) => {
    const id = leadingId('slice', name);
    return id && kind !== 'file' ? [{ id, folder: `${parent}/${name}` }] : [];
  });
  return groupBy(folders, ({ id }) => keyOf(id));
}

/** "M004 Roadmap: Billing" and "M004: Billing — Roadmap" are both "Billing". */
function titleOf(heading: string): string {
  return heading
    .slice(leadingId('milestone', heading)?.length)
    .replace(/^[\s:—–-]*(?:roadmap\b[\s:—–-]*)?/i, '')
    .replace(/ [—–-] roadmap$/i, '');
}
