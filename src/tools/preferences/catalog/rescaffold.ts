import { FileFailure, type Splice } from '../../../core/index.ts';
import {
  type CatalogScan,
  differences,
  missingSections,
  type PrefsFile,
  readCatalog,
  scanCatalog,
  type Schema,
  sectionsOf,
  type Warning,
} from '../../../project/preferences/index.ts';
import { offSection, schemaLine, schemaReference } from './render.ts';
import { addRoot, pastTrailingComments, spliceInto } from './splices.ts';

export interface Rescaffolded {
  /** The sections that were inserted. */
  added: string[];
  changed: boolean;
  text: string;
  warnings: Warning[];
}

/** Inserts the sections that a catalog lacks, switched off, in the overlay. */
export function rescaffold(
  file: PrefsFile,
  schema: Schema,
  reference = schemaReference(schema, file.path),
): Rescaffolded {
  const original = file.read();
  const { values, warnings } = readCatalog(file, schema);
  const scan = scanCatalog(original);
  const added = missingSections(file, schema, scan);
  if (added.length === 0 && '$schema' in values) return { added, changed: false, text: original, warnings };

  if (!scan.root) addRoot(file);
  const text = file.read();
  const layout = scan.root ? scan : scanCatalog(text);
  spliceInto(file, insertions(text, layout, schema, '$schema' in values ? undefined : reference));

  if (differences(values, readCatalog(file, schema).values).length > 0 || missingSections(file, schema).length > 0)
    throw new FileFailure('file-invalid', file.path, 'the new sections cannot be placed among its comments');
  return { added, changed: true, text: file.read(), warnings };
}

function insertions(text: string, layout: CatalogScan, schema: Schema, reference?: string): Splice[] {
  const { root = { start: 0, end: 0 }, ends, present, missingComma } = layout;
  const blocks = new Map<number, string>();
  const insert = (after: number, block: string): void => {
    const offset = pastTrailingComments(text, after);
    blocks.set(offset, (blocks.get(offset) ?? '') + block);
  };

  if (reference !== undefined) insert(root.start, `\n${schemaLine(reference)}`);
  const atEnd: string[] = [];
  let after: number | undefined;
  for (const [name, key] of sectionsOf(schema)) {
    if (present.has(name)) after = ends.get(name) ?? after;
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
