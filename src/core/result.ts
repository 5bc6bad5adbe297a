import { placeOf } from './failure.ts';
import type { ReportedFinding, Rules, Severity } from './findings.ts';

export type Tone = Severity | 'good' | 'strong' | 'faint';

/** One line of the report. Its text is made printable on output, so it cannot hold a line break. */
export type ReportLine =
  | string
  | {
      text: string;
      tone?: Tone | undefined;
      /** The line is left out whenever this finding is. */
      finding?: ReportedFinding;
      /** A row of a list that may be long: `--brief` keeps the first ones. */
      detail?: boolean;
    };

/** What an engine hands back. Every output format is made from it. */
export interface Result<Fields extends object = object> {
  command: string;
  lines: ReportLine[];
  findings: ReportedFinding[];
  rules: Rules;
  /** The command's own members of the JSON document. */
  fields: Fields;
}

export const SEVERITY_ICONS: Record<Severity, string> = { error: '✗', warning: '⚠', info: '·' };

export function findingLine(finding: ReportedFinding): ReportLine {
  const { severity, message } = finding;
  return { text: `${SEVERITY_ICONS[severity]} ${placeOf(finding)}  ${message}`, tone: severity, finding };
}
