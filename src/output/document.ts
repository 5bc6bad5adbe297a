import { countBySeverity, plainResult, plural, type ReportedFinding, type Result } from '../core/index.ts';
import type { Document } from './schema.ts';
import { renderText } from './text.ts';

export function unfixed(findings: readonly ReportedFinding[]): ReportedFinding[] {
  return findings.filter((finding) => finding.status !== 'fixed');
}

/** "2 errors, 1 note", of what is not fixed. */
export function totalsOf(findings: readonly ReportedFinding[]): string {
  const { error, warning, info } = countBySeverity(unfixed(findings));
  const counts = [error && plural(error, 'error'), warning && plural(warning, 'warning'), info && plural(info, 'note')];
  return counts.filter(Boolean).join(', ') || 'no findings';
}

/** What was not checked, less what a finding says already. */
export function gapsOf({ coverage }: Pick<Result, 'coverage'>): Result['coverage']['notChecked'] {
  return coverage.notChecked.filter(({ file }) => file === undefined);
}

export function documentOf({ command, lines, findings, coverage, fields }: Result): Document {
  return {
    schema: 1,
    command,
    report: renderText(lines),
    totals: countBySeverity(unfixed(findings)),
    findings,
    ...fields,
    // The audit has members of its own there.
    coverage: { ...(fields as { coverage?: object }).coverage, ...coverage },
  };
}

export function errorDocument(command: string, code: string, message: string): Document {
  return documentOf(plainResult(command, [message], { error: { code, message } }));
}
