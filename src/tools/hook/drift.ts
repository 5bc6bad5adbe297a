import { runCheckRefs } from '../../checks/check-refs/index.ts';
import { factCheck } from '../../checks/facts/index.ts';
import {
  attempt,
  compareFindings,
  type Context,
  FileFailure,
  type OldFiles,
  type ReportedFinding,
  type Result,
  runCheck,
  since,
} from '../../core/index.ts';
import { skim } from '../../project/code/index.ts';
import { INDEX_FILE } from '../../project/docs-index/index.ts';
import { FACTS_FILE, hasFacts } from '../../project/facts/index.ts';

export interface Drift extends ReportedFinding {
  /** Where the contents of a removed file now are, when git has not been told of the move. */
  arrivedAt?: string | undefined;
  /** In our own words, where correcting a text is not the way. */
  remedy?: string;
}

const MOST_ADDED_FILES = 200;

/** The errors and warnings about statements. One check's broken store does not silence the other. */
export function driftIn(context: Context): Drift[] {
  const results: (Result | FileFailure)[] = [attempt(() => runCheckRefs(context, {}))];
  if (hasFacts(context.workspace)) results.push(attempt(() => runCheck(factCheck, context, {})));
  return results
    .flatMap((result) => {
      if (result instanceof FileFailure) return [];
      const gaps = new Set(result.rules.flatMap(({ code, isGap }) => (isGap ? [code] : [])));
      return result.findings.filter(({ severity, code }) => severity !== 'info' && !gaps.has(code));
    })
    .sort(compareFindings);
}

export function driftSince(context: Context, old: OldFiles): Drift[] {
  // Indexing a doc, or recording a verdict, makes nothing untrue: it only brings old drift to light.
  const changes = new Map([...old].filter(([file]) => file !== INDEX_FILE && file !== FACTS_FILE));
  const limited = since(context, changes, 'by this step');
  const { change, workspace } = limited;
  const added = [...changes].flatMap(([file, stored]) => (stored ? [] : [file])).slice(0, MOST_ADDED_FILES);
  return driftIn({ ...limited, change: { ...change, isOneStep: true } }).map((finding) => {
    const { evidence, movedTo } = finding as { evidence?: { path?: string }; movedTo?: string };
    const text =
      !movedTo && changes.has(evidence?.path ?? '') ? skim(change.before.workspace, evidence?.path ?? '') : '';
    const twins = text.trim() === '' ? [] : added.filter((file) => skim(workspace, file) === text);
    return { ...finding, arrivedAt: twins.length === 1 ? twins[0] : undefined };
  });
}
