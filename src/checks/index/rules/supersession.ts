import { family } from '../../../core/index.ts';
import { brokenSupersessions, type Entry, INDEX_FILE } from '../../../project/docs-index/index.ts';
import type { Audit } from '../audit.ts';
import { at } from './entry-hit.ts';

export const supersession = family<Audit, { 'superseded-dangling': Entry; 'superseded-cycle': string }>(
  {
    'superseded-dangling': {
      severity: 'warning',
      meaning: '`superseded_by` names no entry.',
      remedy: 'Name an existing concept, or set it to `null`.',
      say: {
        en: ({ name, fields }) => `${name}: superseded_by names ${fields.superseded_by}, which is not in the index`,
        es: ({ name, fields }) => `${name}: superseded_by nombra a ${fields.superseded_by}, que no está en el índice`,
      },
    },
    'superseded-cycle': {
      severity: 'warning',
      meaning: 'Entries supersede each other, so none is read.',
      remedy: 'Set `superseded_by` to `null` in the one that stays.',
      say: {
        en: (circle) => `superseded_by goes round in a circle: ${circle}`,
        es: (circle) => `superseded_by forma un ciclo: ${circle}`,
      },
    },
  },
  function* ({ index: { entries } }) {
    const { dangling, cycles } = brokenSupersessions(entries.map(({ fields }) => fields));
    for (const entry of entries)
      if (dangling.has(entry.fields.superseded_by)) yield { code: 'superseded-dangling', ...at(entry, entry) };
    const lineOf = new Map(entries.map(({ fields, line }) => [fields.concept, line]));
    for (const cycle of cycles) {
      const place = { file: INDEX_FILE, line: lineOf.get(cycle[0] ?? ''), subject: cycle.toSorted().join(' ') };
      yield { code: 'superseded-cycle', ...place, data: [...cycle, cycle[0]].join(' → ') };
    }
  },
);
