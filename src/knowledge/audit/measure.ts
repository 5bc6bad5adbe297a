import { type Context, Git } from '../../core/index.ts';
import { type Coverage, coverageOf } from '../model/docs.ts';
import type { DocsIndex } from '../model/docs-index.ts';
import { CONVENTIONS_FILE } from '../model/files.ts';
import { sourceFolderOf } from '../model/source-folder.ts';
import { checkAges, verifiedOn } from './checks/age.ts';
import { checkDuplicates } from './checks/duplicates.ts';
import { checkForm } from './checks/form.ts';
import { checkOrphans } from './checks/orphans.ts';
import { checkRelatedCode, commitsSinceVerified, patternsOf } from './checks/related-code.ts';
import { type AuditFinding, dataOf, found } from './findings.ts';
import { type AuditRow, checkLearnIdle, rowOf } from './history.ts';

export interface Audit {
  findings: AuditFinding[];
  row: AuditRow;
  /** Undefined when there is no docs folder to walk. */
  coverage: (Coverage & { folder: string }) | undefined;
}

export function measure(context: Context, index: DocsIndex): Audit {
  const { workspace, now } = context;
  const { entries } = index;
  const git = Git.open(workspace.root, context.host);
  const history = git?.isShallow() ? undefined : git;
  const source = sourceFolderOf(workspace, index);
  const coverage = source?.exists
    ? { folder: `${source.path || '.'}/`, ...coverageOf(context, git, source.path, entries) }
    : undefined;
  const verified = new Map(entries.map((entry) => [entry, verifiedOn(entry, now)]));
  const commits = history && commitsSinceVerified(history, verified);

  const findings = [
    ...checkOrphans(workspace, entries, history, coverage?.uncovered ?? []),
    ...checkDuplicates(entries),
    ...checkAges(verified, commits ?? new Map(), now),
    ...(coverage?.uncovered.map((file) => found('uncovered', { file }, { file })) ?? [
      found('coverage-not-measured', { folder: source?.path }),
    ]),
    ...checkRelatedCode(workspace, entries),
    ...checkForm(workspace, index),
    ...checkLearnIdle(workspace, now),
  ];
  if (source?.overruled) {
    const { folder: overruled, line } = source.overruled;
    findings.push(found('source-dir-conflict', { used: source.path, overruled }, { file: CONVENTIONS_FILE, line }));
  }
  const needsHistory = entries.some((entry) => patternsOf(entry).length > 0) || dataOf(findings, 'orphan').length > 0;
  if (!commits && needsHistory)
    findings.push(found('history-not-measured', { cause: git && !history ? 'shallow' : 'no-git' }));
  return { findings, row: rowOf(findings, entries.length, now), coverage };
}
