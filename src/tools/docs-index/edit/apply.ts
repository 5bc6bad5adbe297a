import { isDeepStrictEqual } from 'node:util';
import { type Context, FileFailure, normalizePath, plural, type Result } from '../../../core/index.ts';
import { proposeEntries } from '../draft/propose.ts';
import {
  coverageOf,
  type DocsIndex,
  type Fields,
  INDEX_FILE,
  LEARN_HISTORY_FILE,
  sourceFolderOf,
} from '../../../project/docs-index/index.ts';
import { type Operation, parseOperations } from './operations.ts';
import { finish, requireIndex, resultOf } from './outcome.ts';
import { Plan } from './plan.ts';
import { reviseIndex } from './revision.ts';

export interface ApplyOptions {
  /** The operations as JSON, and what to call it in errors. */
  text: string;
  source: string;
  dryRun: boolean;
  /** Log this as a run of `learn` that proposed so many entries. */
  learned?: number | undefined;
}

/** Applies approved operations to the index, all or none. */
export function applyOperations(context: Context, { text, source, dryRun, learned }: ApplyOptions): Result {
  const { workspace } = context;
  const index = requireIndex(context);
  const { operations, document } = parseOperations(text, source);
  const { drafts, candidates } = draftsFor(context, index, operations);

  const plan = new Plan(workspace, index);
  for (const [position, operation] of operations.entries())
    plan.perform(
      operation,
      drafts,
      (reason) =>
        new FileFailure('file-invalid', source, `operation ${position + 1}: ${reason}`, document.lineOf([position])),
    );
  const revision = plan.finish((reason) => new FileFailure('file-invalid', source, reason));
  reviseIndex(workspace, index, revision);
  if (learned !== undefined) logLearning(context, candidates, learned, revision.added.length);

  const changed = [...revision.changed].filter(
    ([entry, fields]) => !revision.removed.has(entry) && !isDeepStrictEqual(entry.fields, fields),
  );
  const { lines, ...saved } = finish(context, dryRun);
  const headline = `${plural(revision.added.length, 'entry', 'entries')} added, ${changed.length} changed, ${revision.removed.size} removed.`;
  const removed = [...revision.removed].map(({ name }) => name);
  // A diff may pair a removed entry's lines with an added one's, and a long diff is cut.
  const removals = removed.map((name) => `Entry removed: ${name}`);
  return resultOf([headline, ...removals, ...lines], [...changed.map(([, fields]) => fields), ...revision.added], {
    ...saved,
    removed,
  });
}

/** All uncovered docs are drafted, not only those added, so that each gets the entry that `draft` showed. */
function draftsFor(
  context: Context,
  index: DocsIndex,
  operations: readonly Operation[],
): { drafts: Map<string, Fields>; candidates: number } {
  const { workspace } = context;
  const folder = sourceFolderOf(workspace, index);
  const uncovered = folder?.exists ? coverageOf(context, folder.path, index.entries).uncovered : [];
  const wanted = operations.flatMap((operation) => (operation.op === 'add' ? [normalizePath(operation.file)] : []));
  const files = wanted.length > 0 ? [...new Set([...uncovered, ...wanted])] : [];
  const { entries } = proposeEntries(context, folder?.path ?? '', files, index.entries);
  return { drafts: new Map(entries.map((entry) => [entry.file, entry])), candidates: uncovered.length };
}

function logLearning({ workspace, now }: Context, candidates: number, proposed: number, applied: number): void {
  const shown = Math.max(proposed, applied);
  const row = {
    ts: now.toISOString(),
    trigger: 'manual',
    trigger_id: null,
    candidates_detected: candidates,
    drafts_proposed: shown,
    drafts_applied: applied,
    drafts_rejected: shown - applied,
    personal_candidates_listed: 0,
    deferred: Math.max(0, candidates - shown),
    outcome: applied > 0 ? 'applied' : shown > 0 ? 'rejected' : 'nothing-to-learn',
    files_touched: workspace.changes().length > 0 ? [INDEX_FILE] : [],
  };
  workspace.apply([{ kind: 'append', file: workspace.asOpened(LEARN_HISTORY_FILE), text: `${JSON.stringify(row)}\n` }]);
}
