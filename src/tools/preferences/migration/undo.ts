import { runUndo, type UndoContext } from '../../../core/index.ts';
import type { Answer } from '../../../project/preferences/index.ts';
import { MIGRATE_COMMAND } from './migrate.ts';

/** Takes back the last migration or `--set`. */
export function undoMigration(context: UndoContext, dryRun = false): Answer {
  const result = runUndo(context, 'en', { command: MIGRATE_COMMAND, dryRun });
  const status = result.fields.changes.length === 0 ? 'noop' : dryRun ? 'dry-run' : 'undone';
  const fields = { status, ...result.fields };
  return { document: fields, report: { ...result, fields }, exitCode: 0 };
}
