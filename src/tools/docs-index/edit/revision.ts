import { isDeepStrictEqual } from 'node:util';
import {
  attempt,
  Failure,
  FileFailure,
  isoDay,
  isYamlList,
  isYamlMap,
  type Splice,
  type Workspace,
  type YamlMap,
  yamlInline,
  yamlSyntax,
} from '../../../core/index.ts';
import { type DocsIndex, type Entry, type Fields, INDEX_FILE, readIndex } from '../../../project/docs-index/index.ts';
import {
  appendToFlowList,
  indentAt,
  lineAfter,
  markEmpty,
  pairOf,
  removeItem,
  replaceValue,
  setField,
  type Value,
} from './yaml-splices.ts';

/** What is to become of an index. */
export interface Revision {
  changed?: ReadonlyMap<Entry, Partial<Fields>>;
  removed?: ReadonlySet<Entry>;
  added?: readonly Fields[];
  sourceFolder?: string | undefined;
}

export function createIndex(workspace: Workspace, sourceFolder: string, entries: readonly Fields[], now: Date): void {
  const head = `schema_version: 1\nlast_updated: "${isoDay(now)}"\nsource_of_truth_dir: ${yamlInline(sourceFolder)}\n\n`;
  const text = `${head}entries:${entries.length > 0 ? '' : ' []'}\n${blockEntries(entries, '  ')}`;
  workspace.apply([{ kind: 'create', file: INDEX_FILE, text }]);
}

/** Splices the revision into the overlay, then reads the result back: it must hold exactly what was meant. */
export function reviseIndex(workspace: Workspace, index: DocsIndex, revision: Revision): void {
  const splice = (splices: Splice[]): void =>
    workspace.apply(splices.map((each) => ({ kind: 'splice', file: INDEX_FILE, ...each })));
  const lacksLineEnd = !index.text.endsWith('\n');
  if (lacksLineEnd) workspace.apply([{ kind: 'append', file: INDEX_FILE, text: '' }]);
  splice(splicesFor(lacksLineEnd ? `${index.text}\n` : index.text, index, revision));
  const { length } = workspace.read(INDEX_FILE) ?? '';
  if (lacksLineEnd) splice([{ start: length - 1, end: length, text: '' }]);

  const revised = attempt(() => readIndex(workspace));
  const actual = revised instanceof FileFailure ? undefined : revised?.entries.map(({ fields }) => fields);
  if (!isDeepStrictEqual(actual, revisedFields(index, revision)))
    throw new Failure(
      'index-not-editable',
      `${INDEX_FILE}: this change would affect more than was asked, as an alias or an unusual layout can cause. Nothing was written; make it by hand.`,
    );
}

export function revisedFields({ entries }: DocsIndex, { changed, removed, added = [] }: Revision): Fields[] {
  const kept = entries.filter((entry) => !removed?.has(entry));
  return [...kept.map((entry) => ({ ...entry.fields, ...changed?.get(entry) })), ...added];
}

function splicesFor(text: string, index: DocsIndex, revision: Revision): Splice[] {
  const root = yamlSyntax(text);
  if (!isYamlMap(root)) return [];
  const list = pairOf(root, 'entries')?.value;
  const fieldSplices = [...(revision.changed ?? [])].flatMap(([entry, fields]) => {
    const node = isYamlList(list) ? list.items[entry.position] : undefined;
    if (!isYamlMap(node) || revision.removed?.has(entry)) return [];
    const differing = Object.entries(fields).filter(
      ([key, value]) => !isDeepStrictEqual(value, entry.fields[key as keyof Fields]),
    );
    // Existing fields first: where both insert at one place, a list's new items come before new fields.
    differing.sort(([a], [b]) => Number(!pairOf(node, a)) - Number(!pairOf(node, b)));
    return differing.flatMap(([key, value]) => setField(text, node, key, value || null));
  });
  return [
    ...fieldSplices,
    ...listSplices(text, root, index.entries, revision),
    ...(revision.sourceFolder === undefined ? [] : setField(text, root, 'source_of_truth_dir', revision.sourceFolder)),
  ];
}

function listSplices(
  text: string,
  root: YamlMap,
  entries: readonly Entry[],
  { removed = new Set(), added = [] }: Revision,
): Splice[] {
  const pair = pairOf(root, 'entries');
  const list = pair?.value;
  if (removed.size === 0 && added.length === 0) return [];
  const insert = (offset: number, lines: string): Splice => ({ start: offset, end: offset, text: lines });
  const margin = indentAt(text, root.range[0]);
  if (!pair) return [insert(lineAfter(text, root), `${margin}entries:\n${blockEntries(added, `${margin}  `)}`)];
  if (!isYamlList(list) || (list.items.length === 0 && !root.flow)) {
    const blank = replaceValue(text, pair, '');
    return [blank, insert(text.indexOf('\n', blank.end) + 1, blockEntries(added, `${margin}  `))];
  }

  const splices = [...removed]
    .flatMap(({ position }) => list.items[position] ?? [])
    .map((item) => removeItem(text, list, item));
  if (added.length === 0)
    return removed.size === entries.length && !list.flow ? [markEmpty(text, pair), ...splices] : splices;
  const last = entries.at(-1);
  if (list.flow)
    return [
      ...splices,
      appendToFlowList(
        text,
        list,
        added.map((entry) => `{${fieldLines(entry).join(', ')}}`),
        last !== undefined && removed.has(last),
      ),
    ];
  return [...splices, insert(lineAfter(text, list), `\n${blockEntries(added, indentAt(text, list.range[0]))}`)];
}

function blockEntries(entries: readonly Fields[], indent: string): string {
  return entries.map((entry) => `${indent}- ${fieldLines(entry).join(`\n${indent}  `)}\n`).join('\n');
}

function fieldLines({
  concept,
  file,
  read_when,
  tags,
  related_code,
  confidence,
  last_verified,
  superseded_by,
}: Fields): string[] {
  const line = (key: keyof Fields, value: Value): string => `${key}: ${yamlInline(value)}`;
  return [
    line('concept', concept),
    line('file', file),
    line('read_when', read_when),
    line('tags', tags),
    ...(related_code.length > 0 ? [line('related_code', related_code)] : []),
    `confidence: ${confidence}`,
    `last_verified: "${last_verified}"`,
    superseded_by ? line('superseded_by', superseded_by) : 'superseded_by: null',
  ];
}
