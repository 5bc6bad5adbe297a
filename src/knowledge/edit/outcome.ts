import {
  type Context,
  Failure,
  patchLinesKeepingDeletions,
  patchOf,
  type ReportedFinding,
  type ReportLine,
  type Result,
  UndoLog,
} from '../../core/index.ts';
import { type DocsIndex, type Fields, readIndex } from '../model/docs-index.ts';
import { INDEX_FILE, LEARN_HISTORY_FILE, META_FOLDER, UNDO_FOLDER } from '../model/files.ts';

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
  return { command: 'docs-index', lines, findings, rules: DOCS_INDEX_RULES, fields: { ...fields, entries: listed } };
}

/** Writes the overlay behind an undo record or, in a dry run, shows it. */
export function save(
  { workspace, host, now }: Context,
  dryRun: boolean,
): { written: boolean; patch?: string; lines: ReportLine[] } {
  const changes = workspace.changes();
  if (dryRun) {
    const patch = patchOf(changes);
    return { written: false, patch, lines: [...patchLinesKeepingDeletions(patch), 'Nothing was written.'] };
  }
  new UndoLog(workspace.root, UNDO_FOLDER, host).write(changes, now);
  const written = changes.length > 0;
  const files = changes.map(({ file }) => file).join(' and ');
  return {
    written,
    lines: [written ? `Wrote ${files}. To take it back: specture docs-index undo` : 'Nothing to change.'],
  };
}

export function undoIndexEdit({ workspace, host }: Context, { dryRun }: { dryRun: boolean }): Result {
  const ours = [INDEX_FILE, LEARN_HISTORY_FILE, META_FOLDER, 'docs', '.specture'].map((path) =>
    workspace.real(workspace.asOpened(path)),
  );
  const undone = new UndoLog(workspace.root, UNDO_FOLDER, host).undo((file) => ours.includes(file), { dryRun });
  if (!undone) return resultOf(['There is nothing to undo.'], [], { written: false });
  const lines = dryRun
    ? [...patchLinesKeepingDeletions(patchOf(undone.changes)), 'Nothing was written.']
    : [`Took back the edit of ${undone.at}.`];
  return resultOf(lines, [], { written: !dryRun });
}
