import {
  ruleList,
  assertNoConflict,
  attempt,
  compareSeverity,
  type Context,
  type Edit,
  Failure,
  FileFailure,
  reportFinding,
  type Result,
  Workspace,
  writeTrees,
} from '../../core/index.ts';
import {
  AUDIT_HISTORY_FILE,
  type PastScore,
  pastScores,
  readIndex,
  REPORT_FILE,
} from '../../project/docs-index/index.ts';
import { found } from './findings.ts';
import { type AuditRow, penaltyOf } from './history.ts';
import { measure } from './measure.ts';
import { reportFileOf } from './report-file.ts';
import { AUDIT_RULES } from './rules.ts';
import { summaryOf } from './summary.ts';
import { en } from './words-en.ts';
import { es } from './words-es.ts';

export interface AuditFields {
  audit: AuditRow;
  /** What the findings cost before the score stops at 0. */
  penalty: number;
  coverage: { folder: string; docs: number; covered: number } | null;
  previous: (PastScore & { change: number }) | null;
  written: string[];
}

/** Audits the docs index, which it never changes. */
export function auditKnowledge(context: Context, { write }: { write: boolean }): Result<AuditFields> {
  const lang = context.lang === 'en' ? 'en' : 'es';
  const words = { en, es }[lang];
  const index = readIndex(context.workspace);
  if (!index) throw new Failure('no-index', words.noIndex);

  const audit = measure(context, index);
  const { row, coverage } = audit;
  const previous = pastScores(context.workspace).at(-1);
  const edits: Edit[] = write
    ? [
        { kind: 'overwrite', file: REPORT_FILE, text: reportFileOf(audit, words) },
        { kind: 'append', file: AUDIT_HISTORY_FILE, text: `${JSON.stringify(row)}\n` },
      ]
    : [];
  const outcomes = edits.map((edit) => ({ file: edit.file, failure: tryToWrite(context, edit) }));
  const unwritten = outcomes.flatMap(({ file, failure }) =>
    failure ? [found('not-written', { reason: failure.reason(lang) }, { file })] : [],
  );
  const written = outcomes.flatMap(({ file, failure }) => (failure ? [] : [file]));

  const findings = [...audit.findings, ...unwritten].sort(compareSeverity).map((finding) => ({
    ...reportFinding(finding, words.findings),
    ...(finding.code === 'orphan' && 'movedTo' in finding.data.cause && { movedTo: finding.data.cause.movedTo }),
    ...(finding.code === 'code-changed' && { commits: finding.data.commits }),
  }));
  return {
    command: 'audit-knowledge',
    lines: summaryOf(audit, { findings, previous, written }, words),
    findings,
    rules: ruleList(AUDIT_RULES),
    coverage: { checked: {}, notChecked: [] },
    fields: {
      audit: row,
      penalty: penaltyOf(audit.findings),
      coverage: coverage ? { folder: coverage.folder, docs: coverage.docs, covered: coverage.covered } : null,
      previous: previous ? { ...previous, change: row.health_score - previous.health_score } : null,
      written,
    },
  };
}

// Each file is a write of its own, so that one failing does not cost the other.
function tryToWrite({ workspace: { root }, host }: Context, edit: Edit): FileFailure | undefined {
  const outcome = attempt(() => {
    const workspace = new Workspace(root);
    workspace.apply([{ ...edit, file: workspace.asOpened(edit.file) }]);
    const trees = [{ root, changes: workspace.changes() }];
    assertNoConflict(trees, host);
    writeTrees(trees, host);
  });
  return outcome instanceof FileFailure ? outcome : undefined;
}
