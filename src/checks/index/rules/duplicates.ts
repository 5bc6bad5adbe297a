import { groupBy } from '../../../core/index.ts';
import { type Entry, signatureOf } from '../../../project/docs-index/index.ts';
import { type AuditFinding, found } from '../findings.ts';

export function checkDuplicates(entries: readonly Entry[]): AuditFinding[] {
  // `superseded_by` is the advised cure for a duplicate, so it has to clear it.
  const live = entries.filter(({ fields }) => fields.read_when && !fields.superseded_by);
  const linesOf = (group: Entry[]): number[] => group.map(({ line }) => line);
  return [
    ...repeated(live, ({ fields }) => signatureOf(fields)).map(([, group]) => {
      const names = group.map(({ name }) => name);
      return found(
        'duplicate-candidate',
        { group: names },
        { line: group[0]?.line, subject: names.toSorted().join(' ') },
      );
    }),
    ...repeated(entries, ({ fields }) => fields.concept.normalize('NFC')).map(([concept, group]) =>
      found('repeated-concept', { concept, lines: linesOf(group) }, { line: group[1]?.line, subject: concept }),
    ),
    ...repeated(entries, ({ path }) => path.normalize('NFC')).map(([file, group]) =>
      found('repeated-file', { file, lines: linesOf(group) }, { line: group[1]?.line, subject: file }),
    ),
  ];
}

function repeated(entries: readonly Entry[], keyOf: (entry: Entry) => string): [string, Entry[]][] {
  return [...groupBy(entries, keyOf)].filter(([key, group]) => key !== '' && group.length > 1);
}
