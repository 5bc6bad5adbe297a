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
export interface Result {
  command: string;
  lines: ReportLine[];
  findings: ReportedFinding[];
  rules: Rules;
  /** The command's own members of the JSON document. */
  fields: object;
}
