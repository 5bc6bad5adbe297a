import type { Edit } from './files/edits.ts';
import { compareText } from './text.ts';

export const SEVERITIES = ['error', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];
export const STATUSES = ['open', 'would-fix', 'fixed', 'skipped'] as const;
export type Status = (typeof STATUSES)[number];

export interface FindingBase {
  code: string;
  severity: Severity;
  /** Relative to the project, with forward slashes. */
  file: string;
  line?: number | undefined;
  /** What it is about within the file (a task id, a path). With code and file, it identifies a finding as lines move. */
  subject?: string | undefined;
  /** Applied together or not at all. */
  edits?: readonly Edit[] | undefined;
}

/** `Data` maps each of an engine's codes to what its sentence needs. */
export type Finding<Data> = {
  [Code in keyof Data & string]: FindingBase & { code: Code; data: Data[Code] };
}[keyof Data & string];

/** One sentence for each code, in one language. */
export type Sentences<Data> = { [Code in keyof Data]: (data: Data[Code]) => string };

/** What each code means and how to fix it, in English, for SARIF and the HTML page. */
export type Rules<Code extends string = string> = Record<Code, { meaning: string; fix: string }>;

/** A finding as it stands in the JSON document. Engines may add fields. */
export interface ReportedFinding extends Omit<FindingBase, 'edits'> {
  message: string;
  status: Status;
}

export function reportFinding<Data>(
  finding: Finding<Data>,
  sentences: Sentences<Data>,
  status: Status = 'open',
): ReportedFinding {
  const { code, severity, file, line, subject, data } = finding;
  return { code, severity, file, line, subject, message: sentences[code](data), status };
}

export function identityOf({ code, file, subject }: Omit<FindingBase, 'severity'>): string {
  return `${code}\0${file}\0${subject ?? ''}`;
}

/** Findings that share an identity are told apart by their order. */
export function byIdentity<Found extends FindingBase>(findings: readonly Found[]): Map<string, Found> {
  const seen = new Map<string, number>();
  return new Map(
    findings.map((finding) => {
      const identity = identityOf(finding);
      const occurrence = (seen.get(identity) ?? 0) + 1;
      seen.set(identity, occurrence);
      return [`${identity}\0${occurrence}`, finding];
    }),
  );
}

/** Worst first. */
export function compareSeverity(a: FindingBase, b: FindingBase): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}

/** Worst first, then by place. */
export function compareFindings(a: FindingBase, b: FindingBase): number {
  return (
    compareSeverity(a, b) || compareText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0) || compareText(a.code, b.code)
  );
}

export function countBySeverity(findings: readonly FindingBase[]): Record<Severity, number> {
  const totals = { error: 0, warning: 0, info: 0 };
  for (const { severity } of findings) totals[severity]++;
  return totals;
}
