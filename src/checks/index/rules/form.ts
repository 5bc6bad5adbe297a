import { attempt, rule } from '../../../core/index.ts';
import { type Entry, INDEX_FILE } from '../../../project/docs-index/index.ts';
import type { Audit } from '../audit.ts';
import { at } from './entry-hit.ts';

export const noEntries = rule<Audit, undefined>({
  code: 'no-entries',
  severity: 'warning',
  meaning: "The index's `entries` is absent or null.",
  remedy: 'Run `/specture:setup-docs-bridge`.',
  say: {
    en: () => 'entries is missing or blank, and was read as an empty list',
    es: () => 'entries falta o está vacío; se leyó como una lista sin entradas',
  },
  find: ({ index }) =>
    index.hasList ? [] : [{ file: INDEX_FILE, line: index.document.lineOf(['entries']), data: undefined }],
});

export const unknownSchema = rule<Audit, string>({
  code: 'unknown-schema',
  severity: 'warning',
  meaning: '`schema_version` is not 1.',
  remedy: 'Check that the index has the documented format.',
  say: {
    en: (version) => `schema_version ${version} is unknown, and was read as 1`,
    es: (version) => `schema_version ${version} es desconocida; se leyó como 1`,
  },
  find: ({ index: { schemaVersion: data, document } }) =>
    data === '' || data === '1' ? [] : [{ file: INDEX_FILE, line: document.lineOf(['schema_version']), data }],
});

export const oddType = rule<Audit, { name: string; field: string }>({
  code: 'odd-type',
  severity: 'warning',
  meaning: 'A field is not the text or list that it should be, as in `tags: a, b` or `concept: 404`.',
  remedy: 'Quote the text, or write the list in brackets.',
  say: {
    en: ({ name, field }) => `${name}: ${field} is not of the expected type, and was converted`,
    es: ({ name, field }) => `${name}: ${field} no tiene el tipo esperado y se convirtió`,
  },
  find: ({ index }) =>
    index.entries.flatMap((entry) => entry.coerced.map((field) => at(entry, { name: entry.name, field }, field))),
});

export const missingField = rule<Audit, { name: string; field: string }>({
  code: 'missing-field',
  severity: 'warning',
  meaning: 'An entry has no `concept` or no `read_when`.',
  remedy: 'Add the field.',
  say: { en: ({ name, field }) => `${name}: ${field} is missing`, es: ({ name, field }) => `${name}: falta ${field}` },
  *find({ index }) {
    for (const entry of index.entries)
      for (const field of ['concept', 'read_when'] as const)
        if (entry.fields[field] === '') yield at(entry, { name: entry.name, field }, field);
  },
});

export const templateEntry = rule<Audit, string>({
  code: 'template-entry',
  severity: 'warning',
  meaning: "One of the template's `ejemplo-*` entries, or its `YYYY-MM-DD` placeholder, is still in the index.",
  remedy: 'Remove it, or fill it in.',
  say: {
    en: (name) => `${name}: an entry of the template that was never filled in`,
    es: (name) => `${name}: entrada de la plantilla sin completar`,
  },
  *find({ index, context: { workspace } }) {
    for (const entry of index.entries) {
      const isExample = entry.name.startsWith('ejemplo-') && !attempt(() => workspace.kind(entry.path));
      if (isExample || entry.fields.last_verified === 'YYYY-MM-DD') yield at(entry, entry.name);
    }
  },
});

export const readWhenCut = rule<Audit, Entry>({
  code: 'read-when-cut',
  severity: 'warning',
  meaning: 'YAML reads the end of an unquoted `read_when`, such as `#12`, as a comment.',
  remedy: 'Put the value in quotes.',
  say: {
    en: ({ name, readWhenComment }) => `${name}: YAML reads "${readWhenComment}" as a comment; put read_when in quotes`,
    es: ({ name, readWhenComment }) =>
      `${name}: YAML lee «${readWhenComment}» como comentario; poné read_when entre comillas`,
  },
  // A comment that was meant has a space after its `#`.
  find: ({ index }) =>
    index.entries.filter((entry) => /^#[^\s#]/.test(entry.readWhenComment)).map((entry) => at(entry, entry)),
});
