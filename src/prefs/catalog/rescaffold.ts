import { FileFailure, type Splice } from '../../core/index.ts';
import type { PrefsFile } from '../files.ts';
import { readCatalog, type Warning } from '../layers.ts';
import { type Schema, sectionsOf } from '../schema/key.ts';
import { differences } from '../values.ts';
import { offSection, renderCatalog, schemaLine, schemaReference } from './render.ts';
import { missingSections, scanCatalog } from './scan.ts';

export interface Rescaffolded {
  /** The sections that were inserted. */
  added: string[];
  changed: boolean;
  text: string;
  warnings: Warning[];
}

const COMMENTS_TO_LINE_END = /(?:[ \t]*\/\*[^*]*\*+(?:[^/*][^*]*\*+)*\/)*[ \t]*(?:\/\/[^\n]*)?(?=\n|$)/y;

/** Creates a catalog with nothing switched on, in the overlay. */
export function scaffold(file: PrefsFile, schema: Schema, reference = schemaReference(schema, file.path)): void {
  const text = renderCatalog(schema, reference);
  if (!file.exists || file.read() !== text) file.edit((name) => [{ kind: 'create', file: name, text }]);
}

/** Inserts the sections that a catalog lacks, switched off, in the overlay. */
export function rescaffold(
  file: PrefsFile,
  schema: Schema,
  reference = schemaReference(schema, file.path),
): Rescaffolded {
  const original = file.read();
  const { values, warnings } = readCatalog(file, schema);
  const added = missingSections(file, schema);
  if (added.length === 0 && '$schema' in values) return { added, changed: false, text: original, warnings };

  if (!scanCatalog(original).root) file.edit((name) => [{ kind: 'append', file: name, text: '{\n}\n' }]);
  const splices = insertions(file.read(), schema, new Set(added), '$schema' in values ? undefined : reference);
  file.edit((name) => splices.map((splice) => ({ kind: 'splice', file: name, ...splice })));

  if (differences(values, readCatalog(file, schema).values).length > 0 || missingSections(file, schema).length > 0)
    throw new FileFailure('file-invalid', file.path, 'the new sections cannot be placed among its comments');
  return { added, changed: true, text: file.read(), warnings };
}

function insertions(text: string, schema: Schema, missing: ReadonlySet<string>, reference?: string): Splice[] {
  const { root = { start: 0, end: 0 }, ends, missingComma } = scanCatalog(text);
  const blocks = new Map<number, string>();
  const insert = (after: number, block: string): void => {
    // A comment on the same line stays with what it describes.
    COMMENTS_TO_LINE_END.lastIndex = after;
    const offset = after + (COMMENTS_TO_LINE_END.exec(text)?.[0].length ?? 0);
    blocks.set(offset, (blocks.get(offset) ?? '') + block);
  };

  if (reference !== undefined) insert(root.start, `\n${schemaLine(reference)}`);
  const atEnd: string[] = [];
  let after: number | undefined;
  for (const [name, key] of sectionsOf(schema)) {
    if (!missing.has(name)) after = ends.get(name) ?? after;
    else if (after === undefined) atEnd.push(`\n\n${offSection(name, key)}`);
    else insert(after, `\n\n${offSection(name, key)}`);
  }
  for (const block of atEnd) insert(root.end, block);

  for (const [offset, block] of blocks) if (text[offset] !== '\n') blocks.set(offset, `${block}\n`);
  // Without it, switching on a section after the last member would break the file.
  if (missingComma !== undefined && Math.max(...blocks.keys()) >= missingComma)
    blocks.set(missingComma, `,${blocks.get(missingComma) ?? ''}`);
  return [...blocks].map(([offset, block]) => ({ start: offset, end: offset, text: block }));
}
