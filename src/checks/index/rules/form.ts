import type { Workspace } from '../../../core/index.ts';
import { brokenSupersessions, type DocsIndex, type Entry } from '../../../project/docs-index/index.ts';
import { type AuditFinding, at, found } from '../findings.ts';

/** What is wrong with how the index is written, whatever the docs say. */
export function checkForm(workspace: Workspace, index: DocsIndex): AuditFinding[] {
  const { schemaVersion: version, document } = index;
  return [
    ...(index.hasList ? [] : [found('no-entries', {}, { line: document.lineOf(['entries']) })]),
    ...(version === '' || version === '1'
      ? []
      : [found('unknown-schema', { version }, { line: document.lineOf(['schema_version']) })]),
    ...index.entries.flatMap((entry) => checkEntry(workspace, entry)),
    ...checkSupersessions(index.entries),
  ];
}

function checkEntry(workspace: Workspace, entry: Entry): AuditFinding[] {
  const { fields, name: concept } = entry;
  const findings = entry.coerced.map((field) => found('odd-type', { concept, field }, at(entry, field)));
  for (const field of ['concept', 'read_when'] as const)
    if (fields[field] === '') findings.push(found('missing-field', { concept, field }, at(entry, field)));
  if (fields.last_verified === 'YYYY-MM-DD' || (concept.startsWith('ejemplo-') && !workspace.kind(entry.path)))
    findings.push(found('template-entry', { concept }, at(entry)));

  // In `fixes bug #12` YAML sees a comment. One that was meant has a space after its `#`.
  if (/^#[^\s#]/.test(entry.readWhenComment))
    findings.push(found('read-when-cut', { concept, lost: entry.readWhenComment }, at(entry)));
  return findings;
}

function checkSupersessions(entries: readonly Entry[]): AuditFinding[] {
  const { dangling, cycles } = brokenSupersessions(entries.map(({ fields }) => fields));
  const lineOf = new Map(entries.map(({ fields, line }) => [fields.concept, line]));
  return [
    ...entries
      .filter(({ fields }) => dangling.has(fields.superseded_by))
      .map((entry) =>
        found('superseded-dangling', { concept: entry.name, target: entry.fields.superseded_by }, at(entry)),
      ),
    ...cycles.map((cycle) =>
      found('superseded-cycle', { cycle }, { line: lineOf.get(cycle[0] ?? ''), subject: cycle.toSorted().join(' ') }),
    ),
  ];
}
