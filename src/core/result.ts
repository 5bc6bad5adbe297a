import { placeOf } from './failure.ts';
import type { ReportedFinding, RuleInfo, Severity } from './findings.ts';

export type Tone = Severity | 'good' | 'strong' | 'faint';

/** One line of the report. Its text is made printable on output, so it cannot hold a line break. */
export type ReportLine =
  | string
  | {
      text: string;
      tone?: Tone | undefined;
      /** `--brief` leaves the line out whenever it does this finding. */
      finding?: ReportedFinding;
      /** A row of a list that may be long. `--brief` keeps the first ones, and deletions before all others. */
      detail?: boolean | 'deletion';
    };

export interface Coverage {
  /** A count for each kind of thing, such as `files`. */
  checked: Record<string, number>;
  /** `file` is there when the gap is one file. */
  notChecked: { what: string; why: string; file?: string | undefined }[];
}

/** What a command hands back. Every output format is made from it. */
export interface Result<Fields extends object = object> {
  command: string;
  lines: ReportLine[];
  findings: ReportedFinding[];
  rules: readonly RuleInfo[];
  coverage: Coverage;
  /** For the check's line in a checkup. */
  verdict?:
    | {
        /** What it says before the counts. */
        headline?: string | undefined;
        /** It gets no tick, whatever its findings. */
        needsAttention?: boolean | undefined;
        /** Why there was nothing to check. */
        notApplicable?: string | undefined;
      }
    | undefined;
  /** The command's own members of the JSON document. */
  fields: Fields;
}

export const SEVERITY_ICONS: Record<Severity, string> = { error: '✗', warning: '⚠', info: '·' };

export function findingLine(finding: ReportedFinding): ReportLine {
  const { severity, message } = finding;
  return { text: `${SEVERITY_ICONS[severity]} ${placeOf(finding)}  ${message}`, tone: severity, finding };
}

/** What a tool hands back: it has no rules, and finds nothing. */
export function plainResult<Fields extends object>(
  command: string,
  lines: ReportLine[],
  fields: Fields,
  checked: Coverage['checked'] = {},
): Result<Fields> {
  return { command, lines, findings: [], rules: [], coverage: { checked, notChecked: [] }, fields };
}
