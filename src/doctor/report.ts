import {
  countBySeverity,
  groupBy,
  patchLines,
  placeOf,
  type ReportedFinding,
  type ReportLine,
  reportFinding,
  type Result,
  SEVERITY_ICONS,
  shellWord,
  type Status,
} from '../core/index.ts';
import type { CheckName, Data, DoctorFinding, Mode, Outcome } from './findings.ts';
import type { HomeRepair } from './home.ts';
import type { Messages } from './messages/table.ts';
import type { Dialect } from './model/dialect.ts';
import type { Holdup } from './model/readiness.ts';

export interface Run {
  mode: Mode;
  dialect: Dialect;
  all: boolean;
  /** Those that ran, in order. */
  checks: Set<CheckName>;
  outcomes: Outcome[];
  patch: string;
  undoable: boolean;
  holdups: Holdup[];
  home: HomeRepair | undefined;
}

interface Reported extends ReportedFinding {
  check: string;
  /** `--fix` would resolve it. */
  fixable: boolean;
  suggestion?: string | undefined;
}

// The specification has six icons, and marks what is inert as skipped.
const OPEN_ICONS = { ...SEVERITY_ICONS, info: '⏭' };
const STATUS_ICONS = { fixed: '🔧', 'would-fix': '👁', skipped: '⏭' };

export function reportRun(messages: Messages, run: Run): Pick<Result, 'lines' | 'findings'> {
  const { mode, dialect } = run;
  const byCheck = groupBy(run.outcomes, (outcome) => outcome.check);
  const findings: Reported[] = [];
  const lines: ReportLine[] = [{ text: messages.header[mode], tone: 'strong' }, ''];
  if (dialect === 'gsd-2') lines.push(messages.dialect[dialect], '');
  let passed = 0;
  for (const check of new Set([...run.checks, ...byCheck.keys()])) {
    const outcomes = byCheck.get(check) ?? [];
    if (outcomes.length === 0) {
      lines.push({ text: `✓ ${messages.passed[check]}`, tone: 'good' });
      passed++;
    }
    for (const outcome of outcomes) {
      const finding = reported(messages, mode, outcome);
      findings.push(finding);
      lines.push(...linesOf(finding, mode === 'diagnose' ? adviceFor(messages, outcome.finding) : [], messages));
    }
  }
  const patch = run.patch === '' ? [] : ['', ...patchLines(run.patch)];
  return {
    findings,
    lines: [...lines, ...deletions(messages, run), ...patch, '', ...footer(messages, run, findings, passed)],
  };
}

/** These lines are tied to no finding and are no detail, so a report that is cut keeps them. */
function deletions({ deletions: words }: Messages, { mode, outcomes }: Run): ReportLine[] {
  if (mode !== 'preview') return [];
  const edits = outcomes.flatMap(({ finding, resolved }) =>
    resolved && finding.remedy?.action !== 'cleared' ? (finding.edits ?? []) : [],
  );
  const files = edits.filter((edit) => edit.kind === 'delete').map(({ file }) => `    ${file}`);
  const cuts = groupBy(
    edits.filter((edit) => edit.kind === 'splice' && edit.text === ''),
    (edit) => edit.file,
  );
  const shortened = [...cuts].map(([file, { length }]) => `    ${words.lines(length, file)}`);
  const all = [...files, ...shortened];
  return all.length === 0 ? [] : ['', { text: words.title(all.length), tone: 'strong' }, ...all];
}

function reported(messages: Messages, mode: Mode, { check, finding, resolved }: Outcome): Reported {
  const status: Status = mode === 'diagnose' ? 'open' : !resolved ? 'skipped' : mode === 'fix' ? 'fixed' : 'would-fix';
  const base = reportFinding<Data>(finding, messages.findings, status);
  const { remedy, hindrance } = finding;
  let message = base.message;
  if (finding.code === 'prefs-error-flag' && mode !== 'diagnose' && !hindrance)
    message = messages.errorFlag[resolved ? 'removed' : 'kept'];
  else if (resolved && remedy && mode !== 'diagnose')
    message += ` → ${messages.remedies[remedy.action](remedy.detail ?? '')}`;
  else if (!resolved && hindrance) message += ` (${messages.hindrance(hindrance)})`;
  const suggestion = resolved ? undefined : suggestionFor(finding);
  return { ...base, message, check: check.replace(/:.*/, ''), fixable: resolved, suggestion };
}

function suggestionFor({ file, suggestion, hindrance }: DoctorFinding): string {
  if (hindrance?.because === 'file' && hindrance.failure.code === 'file-read-only')
    return `chmod u+w ${shellWord(hindrance.failure.file)}`;
  return suggestion ?? `cat ${shellWord(file)}`;
}

function adviceFor({ advice }: Messages, finding: DoctorFinding): string[] {
  if (finding.code === 'prefs-legacy') return [advice.migration(finding.data.migrate), advice.migrate];
  if (finding.code === 'prefs-catalog-stale') return [advice.rescaffold];
  return finding.code === 'prefs-error-flag' || finding.code === 'prefs-parse-error' ? [advice.correct] : [];
}

function linesOf(finding: Reported, advice: readonly string[], messages: Messages): ReportLine[] {
  const { status, severity, message, suggestion } = finding;
  const icon = status === 'open' ? OPEN_ICONS[severity] : STATUS_ICONS[status];
  const place = message.includes(finding.file) ? '' : `  [${placeOf(finding)}]`;
  const follow = status === 'skipped' && suggestion ? [messages.suggested(suggestion)] : advice;
  return [
    {
      text: `${icon} ${message}${place}`,
      tone: status === 'open' || status === 'skipped' ? severity : 'good',
      finding,
    },
    ...follow.map((text): ReportLine => ({ text: `    ${text}`, tone: 'faint', finding })),
  ];
}

function footer({ footer: words }: Messages, run: Run, findings: readonly Reported[], passed: number): ReportLine[] {
  const { mode, dialect, home, holdups } = run;
  const flags = ['--fix', ...(run.all ? ['--all'] : []), ...(home?.usesInstaller ? ['--run-installer'] : [])].join(' ');
  if (mode === 'diagnose') {
    const { error, warning } = countBySeverity(findings);
    const counts = { text: `FAILs: ${error} WARNs: ${warning} OK: ${passed}`, tone: 'strong' } as const;
    return error + warning > 0 && dialect === 'forge' ? [counts, words.toFix(flags)] : [counts];
  }
  const skipped = findings.filter((finding) => finding.status === 'skipped');
  const isClear =
    dialect === 'forge' && holdups.length === 0 && skipped.every((finding) => finding.severity === 'info');
  return [
    ...(mode === 'fix' && run.undoable ? [words.toUndo] : []),
    ...(home?.usesInstaller ? [words.installerNotUndone] : []),
    { text: words.counts(findings.length - skipped.length, passed, skipped.length), tone: 'strong' },
    ...(mode === 'preview' ? [words.nothingChanged(flags)] : isClear ? [words.ready] : []),
    ...holdups.map(({ because, file }) => words.holdup[because](file)),
  ];
}
