import {
  ruleList,
  type Context,
  Failure,
  patchLines,
  patchOf,
  type ReportedFinding,
  type ReportLine,
  type Result,
  runUndo,
  save as saveChanges,
} from '../../../core/index.ts';
import { type DocsIndex, type Fields, INDEX_FILE, readIndex } from '../../../project/docs-index/index.ts';

const DOCS_INDEX_RULES = {
  'doc-unreadable': {
    meaning: 'A doc could not be read, so its entry comes from its path alone.',
    fix: 'Save it as UTF-8.',
  },
};

export function requireIndex({ workspace }: Context): DocsIndex {
  const index = readIndex(workspace);
  if (!index)
    throw new Failure('no-index', `There is no ${INDEX_FILE}. Make one with specture docs-index draft --write.`);
  return index;
}

export function resultOf(
  lines: ReportLine[],
  entries: readonly Fields[],
  fields: object,
  findings: ReportedFinding[] = [],
): Result {
  const listed = entries.map(({ verified_code, ...entry }) => ({
    ...entry,
    superseded_by: entry.superseded_by || null,
    ...(verified_code && { verified_code }),
  }));
  return {
    command: 'docs-index',
    lines,
    findings,
    rules: ruleList(DOCS_INDEX_RULES),
    coverage: { checked: {}, notChecked: [] },
    fields: { ...fields, entries: listed },
  };
}

/** Writes the overlay behind an undo record or, in a dry run, shows it. */
export function save(context: Context, dryRun: boolean): { written: boolean; patch?: string; lines: ReportLine[] } {
  const { workspace } = context;
  const changes = workspace.changes();
  if (dryRun) {
    const patch = patchOf(changes);
    return { written: false, patch, lines: [...patchLines(patch), 'Nothing was written.'] };
  }
  saveChanges(context, 'docs-index', [{ root: workspace.root, changes }]);
  const written = changes.length > 0;
  const files = changes.map(({ file }) => file).join(' and ');
  return {
    written,
    lines: [written ? `Wrote ${files}. To take it back: specture docs-index undo` : 'Nothing to change.'],
  };
}

export function undoIndexEdit(context: Context, { dryRun }: { dryRun: boolean }): Result {
  const result = runUndo(context, 'en', { command: 'docs-index', dryRun });
  return { ...result, fields: { ...result.fields, entries: [] } };
}
