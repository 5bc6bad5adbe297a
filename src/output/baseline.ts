import { isAbsolute } from 'node:path';
import * as v from 'valibot';
import {
  compareText,
  findingLine,
  groupBy,
  identityOf,
  leavesRoot,
  parseJsonc,
  relativePath,
  plural,
  type ReportedFinding,
  type Result,
  validate,
} from '../core/index.ts';
import { unfixed } from './document.ts';

/** It holds no line, so it still applies when the finding moves within its file. */
export interface BaselineEntry {
  command: string;
  code: string;
  file: string;
  subject?: string | undefined;
}

const BASELINE_RULES = {
  'baseline-stale': {
    meaning: 'The baseline lists a finding that no longer occurs.',
    fix: 'Run again with --write-baseline.',
  },
};

export function baselineSchema(): v.GenericSchema<unknown, { format: 1; findings: BaselineEntry[] }> {
  const entry = v.object({ command: v.string(), code: v.string(), file: v.string(), subject: v.optional(v.string()) });
  return v.object({ format: v.literal(1), findings: v.array(entry) });
}

export function parseBaseline(text: string, file: string): BaselineEntry[] {
  return validate(baselineSchema(), parseJsonc(text, file)).findings;
}

/** `entries`, with those of the commands that ran replaced by what these found. */
export function updatedBaseline(
  entries: readonly BaselineEntry[],
  results: readonly Result[],
  home: string,
): BaselineEntry[] {
  const ran = results.filter(hasRun);
  return [
    ...entries.filter((entry) => !ran.some(({ command }) => command === entry.command)),
    ...ran.flatMap(({ command, findings }) => unfixed(findings).map((finding) => entryOf(command, finding, home))),
  ];
}

/** One sorted line for each entry, so that changes to it review and merge well. */
export function baselineText(entries: readonly BaselineEntry[]): string {
  const lines = entries.map((entry) => `\n    ${JSON.stringify(entry)}`).sort(compareText);
  return `{\n  "format": 1,\n  "findings": [${lines.join(',')}\n  ]\n}\n`;
}

/** The result without the findings that the baseline knows, and with one for each entry that nothing matched. */
export function beyondBaseline(result: Result, entries: readonly BaselineEntry[], file: string, home: string): Result {
  if (!hasRun(result)) return result;
  const unmatched = groupBy(
    entries.filter(({ command }) => command === result.command),
    identityOf,
  );
  // Each entry excuses one finding, so a second of the same kind is new.
  const matched = unfixed(result.findings).filter((finding) =>
    unmatched.get(identityOf(entryOf(result.command, finding, home)))?.pop(),
  );
  const known = new Set(matched.filter(({ status }) => status !== 'would-fix'));
  const stale = [...unmatched.values()].flat().map(
    (entry): ReportedFinding => ({
      code: 'baseline-stale',
      severity: 'info',
      file,
      subject: [entry.code, entry.file, entry.subject].join(' ').trim(),
      message: `No longer occurs: ${entry.code} in ${entry.file}${entry.subject ? ` (${entry.subject})` : ''}`,
      status: 'open',
    }),
  );
  return {
    command: result.command,
    findings: [...result.findings.filter((finding) => !known.has(finding)), ...stale],
    lines: [
      ...result.lines.filter((line) => typeof line === 'string' || !line.finding || !known.has(line.finding)),
      '',
      ...stale.map(findingLine),
      `Baseline: ${plural(known.size, 'known finding')} not shown.`,
    ],
    rules: { ...result.rules, ...BASELINE_RULES },
    fields: { ...result.fields, baseline: { known: known.size, stale: stale.length } },
  };
}

/** A baseline is shared, so it does not name anybody's home folder. */
function entryOf(command: string, { code, file, subject }: ReportedFinding, home: string): BaselineEntry {
  const inHome = isAbsolute(file) ? relativePath(home, file) : undefined;
  return { command, code, file: inHome === undefined || leavesRoot(inHome) ? file : `~/${inHome}`, subject };
}

/** A check that failed says nothing of its entries, and its failure is never excused. */
function hasRun({ fields }: Result): boolean {
  return !('error' in fields);
}
