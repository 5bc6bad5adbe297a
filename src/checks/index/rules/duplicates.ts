import { type Hit, rule } from '../../../core/index.ts';
import { type Entry, INDEX_FILE } from '../../../project/docs-index/index.ts';
import { type Audit, repeated } from '../audit.ts';

export const duplicateCandidate = rule<Audit, string>({
  code: 'duplicate-candidate',
  severity: 'warning',
  meaning: 'Entries share their set of tags and the first eight words of `read_when`.',
  remedy: 'Reword them, or point `superseded_by` at the one that stays.',
  say: {
    en: (names) => `${names}: the same tags and the same opening of read_when`,
    es: (names) => `${names}: mismos tags y mismo comienzo de read_when`,
  },
  find: ({ duplicates }) =>
    duplicates.map((group) => {
      const names = group.map(({ name }) => name);
      return { file: INDEX_FILE, line: group[0]?.line, subject: names.toSorted().join(' '), data: names.join(', ') };
    }),
});

interface Repeat {
  value: string;
  lines: string;
}

export const repeatedConcept = rule<Audit, Repeat>({
  code: 'repeated-concept',
  severity: 'warning',
  meaning: 'Several entries have the same concept.',
  remedy: 'Rename all but one.',
  say: {
    en: ({ value, lines }) => `The concept ${value} is repeated, on lines ${lines}`,
    es: ({ value, lines }) => `El concept ${value} se repite en las líneas ${lines}`,
  },
  find: (audit) => repeats(audit, ({ fields }) => fields.concept),
});

export const repeatedFile = rule<Audit, Repeat>({
  code: 'repeated-file',
  severity: 'info',
  meaning: 'Several entries name the same file.',
  remedy: 'Merge them, unless that is meant.',
  say: {
    en: ({ value, lines }) => `${value} has several entries, on lines ${lines}`,
    es: ({ value, lines }) => `${value} tiene varias entradas, en las líneas ${lines}`,
  },
  find: (audit) => repeats(audit, ({ path }) => path),
});

function repeats({ index }: Audit, valueOf: (entry: Entry) => string): Hit<Repeat>[] {
  return repeated(index.entries, (entry) => valueOf(entry).normalize('NFC')).map(([value, group]) => {
    const lines = group.map(({ line }) => line);
    return { file: INDEX_FILE, line: lines[1], subject: value, data: { value, lines: lines.join(', ') } };
  });
}
