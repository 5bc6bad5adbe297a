import { type Context, Git } from '../../core/index.ts';
import {
  CodeFingerprints,
  CONVENTIONS_FILE,
  type Coverage,
  coverageOf,
  type DocsIndex,
  isHistorical,
  patternsOf,
  sourceFolderOf,
} from '../../project/docs-index/index.ts';
import { checkAges, verifiedOn } from './rules/age.ts';
import { checkDuplicates } from './rules/duplicates.ts';
import { checkForm } from './rules/form.ts';
import { checkOrphans } from './rules/orphans.ts';
import { checkRelatedCode, commitsSinceVerified } from './rules/related-code.ts';
import { type AuditFinding, dataOf, found } from './findings.ts';
import { type AuditRow, checkLearnIdle, rowOf } from './history.ts';

export interface Audit {
  findings: AuditFinding[];
  row: AuditRow;
  /** Undefined when there is no docs folder to walk. `uncovered` holds only the docs that the score counts. */
  coverage: (Coverage & { folder: string; docs: number }) | undefined;
}

export function measure(context: Context, index: DocsIndex): Audit {
  const { workspace, now } = context;
  const { entries } = index;
  const git = Git.open(workspace.root, context.host);
  const history = git?.isShallow() ? undefined : git;
  const source = sourceFolderOf(workspace, index);
  const walked = source?.exists ? coverageOf(context, source.path, entries) : undefined;
  const missing = walked?.uncovered ?? [];
  const coverage = walked && {
    folder: `${source?.path || '.'}/`,
    docs: walked.covered + missing.length,
    covered: walked.covered,
    uncovered: missing.filter((file) => !isMdx(file)),
  };
  const living = entries.filter(({ fields }) => !isHistorical(fields));
  const verified = new Map(living.map((entry) => [entry, verifiedOn(entry, now)]));
  const changed = new CodeFingerprints(workspace, git).changedSinceVerified(living);
  const mayHaveChanged = new Map([...verified].filter(([entry]) => changed.get(entry) !== false));
  const commits = history && commitsSinceVerified(history, mayHaveChanged);

  const findings = [
    ...checkOrphans(workspace, entries, history, missing),
    ...checkDuplicates(entries),
    ...checkAges(verified, commits ?? new Map(), changed, now),
    ...(coverage?.uncovered.map((file) => found('uncovered', { file }, { file })) ?? [
      found('coverage-not-measured', { folder: source?.path }),
    ]),
    ...missing.filter(isMdx).map((file) => found('uncovered-mdx', { file }, { file })),
    ...checkRelatedCode(workspace, entries),
    ...checkForm(workspace, index),
    ...checkLearnIdle(workspace, now),
  ];
  if (source?.overruled) {
    const { folder: overruled, line } = source.overruled;
    findings.push(found('source-dir-conflict', { used: source.path, overruled }, { file: CONVENTIONS_FILE, line }));
  }
  const needsHistory =
    entries.some((entry) => patternsOf(entry).length > 0 && !changed.has(entry)) ||
    dataOf(findings, 'orphan').length > 0;
  if (!commits && needsHistory)
    findings.push(found('history-not-measured', { cause: git && !history ? 'shallow' : 'no-git' }));
  return { findings, row: rowOf(findings, entries.length, now), coverage };
}

const isMdx = (file: string): boolean => /\.mdx$/i.test(file);
