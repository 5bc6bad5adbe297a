import { didYouMean, type FileFailure, groupBy, normalizePath, type Workspace } from '../../../core/index.ts';
import { brokenSupersessions, type DocsIndex, type Entry, type Fields } from '../../../project/docs-index/index.ts';
import type { Operation, Target } from './operations.ts';
import { revisedFields } from './revision.ts';

type Refuse = (reason: string) => FileFailure;

/** An entry as the operations so far have left it. `entry` is undefined for a new one. */
interface Slot {
  entry: Entry | undefined;
  fields: Fields;
  isRemoved: boolean;
}

/** Works operations into a revision, one after the other, refusing any that would leave the index worse. */
export class Plan {
  readonly #workspace: Workspace;
  readonly #index: DocsIndex;
  readonly #slots: Slot[];
  readonly #byName: Map<string, Slot[]>;
  /** It only grows: removing an entry and adding its file again would refresh its date. */
  readonly #files: Set<string>;

  constructor(workspace: Workspace, index: DocsIndex) {
    this.#workspace = workspace;
    this.#index = index;
    this.#slots = index.entries.map((entry) => ({ entry, fields: { ...entry.fields }, isRemoved: false }));
    this.#byName = groupBy(this.#slots, ({ entry }) => entry?.name ?? '');
    this.#files = new Set(index.entries.map(({ path }) => path.normalize('NFC')));
  }

  /** `drafts` supplies what an `add` leaves out. */
  perform(operation: Operation, drafts: ReadonlyMap<string, Fields>, refuse: Refuse): void {
    if (operation.op === 'add') {
      const { op: _, ...given } = operation;
      const file = this.#existingFile(operation.file, refuse);
      if (this.#files.has(file.normalize('NFC'))) throw refuse(`${file} already has an entry; use update`);
      this.#files.add(file.normalize('NFC'));
      const slot = { entry: undefined, fields: { ...drafts.get(file), ...given, file } as Fields, isRemoved: false };
      this.#name(slot, slot.fields.concept, refuse);
      this.#slots.push(slot);
      return;
    }
    const slot = this.#find(operation, refuse);
    const { fields } = slot;
    if (operation.op === 'remove') slot.isRemoved = true;
    else if (operation.op === 'supersede') fields.superseded_by = operation.by ?? '';
    else if (operation.op === 'move') {
      fields.file = this.#existingFile(operation.file, refuse);
      this.#files.add(fields.file.normalize('NFC'));
    } else {
      fields.read_when = operation.read_when ?? fields.read_when;
      fields.tags = inOldOrder(fields.tags, operation.tags);
      fields.related_code = inOldOrder(fields.related_code, operation.related_code);
      if (operation.rename !== undefined && operation.rename !== fields.concept)
        this.#name(slot, operation.rename, refuse);
    }
  }

  finish(refuse: Refuse): { changed: Map<Entry, Fields>; removed: Set<Entry>; added: Fields[] } {
    const revision = {
      changed: new Map(this.#slots.flatMap(({ entry, fields }) => (entry ? [[entry, fields] as const] : []))),
      removed: new Set(this.#slots.flatMap(({ entry, isRemoved }) => (entry && isRemoved ? [entry] : []))),
      added: this.#slots.flatMap(({ entry, fields, isRemoved }) => (entry || isRemoved ? [] : [fields])),
    };
    const before = brokenSupersessions(revisedFields(this.#index, {}));
    const after = brokenSupersessions(revisedFields(this.#index, revision));
    const dangling = [...after.dangling].find((concept) => !before.dangling.has(concept));
    if (dangling) throw refuse(`superseded_by would name ${dangling}, which the index would not have`);
    const wasCircular = new Set(before.cycles.flat());
    const cycle = after.cycles.find((concepts) => !concepts.every((concept) => wasCircular.has(concept)));
    if (cycle) throw refuse(`superseded_by would go round in a circle: ${cycle.join(', ')}`);
    return revision;
  }

  #named(name: string): Slot[] {
    return (this.#byName.get(name) ?? []).filter(
      ({ fields, isRemoved }) => !isRemoved && (fields.concept || name) === name,
    );
  }

  #name(slot: Slot, concept: string, refuse: Refuse): void {
    if (this.#named(concept).length > 0) throw refuse(`the concept ${concept} is taken`);
    slot.fields.concept = concept;
    this.#byName.set(concept, [slot]);
  }

  #find({ concept, line }: Target, refuse: Refuse): Slot {
    const [slot, another] = this.#named(concept).filter(({ entry }) => line === undefined || entry?.line === line);
    if (another)
      throw refuse(`${concept} is on lines ${slot?.entry?.line} and ${another.entry?.line}; say which with "line"`);
    if (slot) return slot;
    throw refuse(
      line === undefined ? noSuchConcept(concept, this.#byName.keys()) : `no entry ${concept} starts on line ${line}`,
    );
  }

  #existingFile(written: string, refuse: Refuse): string {
    const path = normalizePath(written);
    if (this.#workspace.kind(path) === 'file') return path;
    throw refuse(`${written} is not a file of the project`);
  }
}

export function noSuchConcept(concept: string, known: Iterable<string>): string {
  return `no entry has the concept ${concept}${didYouMean(concept, known)}`;
}

/** Lists are sets, so items that stay need not move. */
function inOldOrder(old: string[], wanted: readonly string[] = old): string[] {
  return [...old.filter((item) => wanted.includes(item)), ...new Set(wanted.filter((item) => !old.includes(item)))];
}
