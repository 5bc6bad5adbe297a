import { attempt, isRecord, parseInstant, parseJsonOrUndefined, type Workspace } from '../../core/index.ts';
import { AUDIT_HISTORY_FILE } from './files.ts';

export interface PastScore {
  ts: string;
  health_score: number;
}

/** The recorded scores, in the order of the file. */
export function pastScores(workspace: Workspace): PastScore[] {
  return datedRows(workspace, AUDIT_HISTORY_FILE).flatMap(({ date, row: { health_score } }) =>
    typeof health_score === 'number' ? [{ ts: date.toISOString(), health_score }] : [],
  );
}

// A log never stops an audit: what cannot be read of it is passed over.
export function datedRows(workspace: Workspace, file: string): { date: Date; row: Record<string, unknown> }[] {
  const text = attempt(() => workspace.read(workspace.asOpened(file)));
  return (typeof text === 'string' ? text.split('\n') : []).flatMap((line) => {
    const row = line && parseJsonOrUndefined(line);
    const date = isRecord(row) && typeof row.ts === 'string' && parseInstant(row.ts);
    return date ? [{ date, row }] : [];
  });
}
