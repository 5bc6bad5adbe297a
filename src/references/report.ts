import {
  ruleList,
  compareFindings,
  type Completeness,
  countBySeverity,
  type FileFailure,
  patchLines,
  placeOf,
  plural,
  type ReportedFinding,
  reportFinding,
  type ReportLine,
  type Result,
  type Status,
} from '../core/index.ts';
import type { Diagnosis } from './diagnosis.ts';
import { type ReferenceFinding, RULES, SENTENCES } from './findings.ts';
import type { LoadedFile } from './loading.ts';

export interface Outcome {
  finding: ReferenceFinding;
  status: Status;
  obstacle?: FileFailure | undefined;
}

export interface ReferenceFields {
  checked: { files: number; references: number };
  /** How many findings `showAll` would add. */
  unproven: number;
  history: Completeness;
  alwaysLoaded: { estimatedTokens: number; files: LoadedFile[] };
  patch: string | undefined;
}

interface Run extends Omit<Diagnosis, 'findings'> {
  outcomes: Outcome[];
  history: ReferenceFields['history'];
  showAll: boolean;
  patch?: string | undefined;
}

const COMMAND = 'check-refs';
const HISTORY_NOTES = {
  full: undefined,
  shallow:
    'This clone is shallow, so a path removed before its first commit cannot be proven dead. Run git fetch --unshallow.',
  partial:
    'This clone lacks old contents or folders, so a removed path may not be proven dead, nor a rename followed. Clone without --filter.',
  none: 'There is no git history to read, so no path in the text can be proven dead, and no rename followed.',
};

export function checkResult({
  outcomes,
  files,
  references,
  loaded,
  history,
  showAll,
  patch,
}: Run): Result<ReferenceFields> {
  const findings = outcomes
    .filter(({ finding }) => showAll || finding.severity !== 'info')
    .map(reported)
    .sort(compareFindings);
  const unproven = outcomes.length - findings.length;
  const estimatedTokens = loaded.reduce((sum, file) => sum + file.estimatedTokens, 0);
  const count = (status: Status): number => findings.filter((finding) => finding.status === status).length;
  const fixable = findings.filter((finding) => finding.fixable && finding.status === 'open').length;
  const { error, warning } = countBySeverity(findings.filter(({ status }) => status !== 'fixed'));
  const notes = [
    count('fixed') > 0 && `Fixed ${plural(count('fixed'), 'reference')}. check-refs --undo takes that back.`,
    patch !== undefined && `--fix would rewrite ${plural(count('would-fix'), 'reference')}. Nothing was written.`,
    fixable > 0 && `check-refs --fix rewrites ${plural(fixable, 'reference')}; --dry-run shows how.`,
    unproven > 0 && `${unproven} more did not resolve, with no sign that they should; --all lists them.`,
    HISTORY_NOTES[history],
    loaded.length > 0 &&
      `Loaded in every session: ${plural(loaded.length, 'file')}, an estimated ${estimatedTokens} tokens.`,
  ].filter((note) => typeof note === 'string');
  const summary = `${plural(error, 'error')} and ${plural(warning, 'warning')} in ${plural(files, 'file')}.`;
  const body = [...findings.map(lineOf), ...(patch ? ['', ...patchLines(patch)] : [])];
  return {
    command: COMMAND,
    lines: [
      ...(body.length > 0 ? [...body, ''] : []),
      {
        text: files === 0 ? 'There is no instruction file to check.' : summary,
        tone: error + warning === 0 ? 'good' : 'strong',
      },
      ...notes,
    ],
    findings,
    rules: ruleList(RULES),
    coverage: { checked: {}, notChecked: [] },
    fields: {
      checked: { files, references },
      unproven,
      history,
      alwaysLoaded: { estimatedTokens, files: loaded },
      patch,
    },
  };
}

function reported({ finding, status, obstacle }: Outcome): ReportedFinding & { fixable: boolean } {
  const base = reportFinding(finding, SENTENCES, status);
  const message = obstacle ? `${base.message} Not fixed: the file ${obstacle.reason('en')}` : base.message;
  return { ...base, ...finding.data, message, fixable: finding.edits !== undefined };
}

function lineOf(finding: ReportedFinding): ReportLine {
  const { status, severity, code, message } = finding;
  const isMended = status === 'fixed' || status === 'would-fix';
  const text = `${placeOf(finding)}: ${isMended ? status.replace('-', ' ') : severity}: ${message} [${code}]`;
  return { text, tone: isMended ? 'good' : severity, finding };
}
