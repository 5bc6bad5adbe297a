import {
  type Finding,
  findingLine,
  identityOf,
  patchLines,
  patchOf,
  relativePath,
  type ReportedFinding,
  reportFinding,
  type ReportLine,
  type Result,
  SEVERITY_ICONS,
  type Status,
  type Workspace,
} from '../core/index.ts';
import type { Assessment, Case } from './assess.ts';
import { skillFile } from './kit.ts';
import type { LoreData, Mode, Words } from './messages.ts';
import type { Unreadable } from './survey.ts';
import type { Plan } from './withdraw.ts';

export interface Outcome {
  /** Findings name their files from here. */
  root: string;
  facts: Case;
  assessments: readonly Assessment[];
  plan: Plan;
  /** The kit and the trees, with the edits in their overlays. */
  workspaces: readonly Workspace[];
  /** By skill: a replacement that the kit does not have. */
  absentSuccessors: ReadonlyMap<string, string>;
  mode: Mode;
  words: Words;
}

const STATUS: Record<Mode, Status> = { written: 'fixed', preview: 'would-fix', candidates: 'open' };
const MAX_FILES_NAMED = 5;

export function report(outcome: Outcome): Pick<Result, 'lines' | 'findings'> & { patch: string } {
  const { facts, assessments, plan, mode, words } = outcome;
  const verdicts = verdictFindings(outcome);
  const notes = [...new Map(noteFindings(outcome).map((finding) => [identityOf(finding), finding])).values()].map(
    (finding) => reportFinding(finding, words.findings),
  );
  const changes = outcome.workspaces.flatMap((workspace) =>
    workspace.changes().map((change) => ({ ...change, file: shown(outcome, workspace, change.file) })),
  );
  const files = changes.map(({ file }) => file);
  const patch = mode === 'preview' ? patchOf(changes) : '';
  const ofGoneSkills = [...verdicts].filter(([skill]) => !facts.kit.skills.includes(skill));
  const named =
    files.slice(0, MAX_FILES_NAMED).join(', ') +
    (files.length > MAX_FILES_NAMED ? ` (+${files.length - MAX_FILES_NAMED})` : '');
  const lacksDetectors = assessments.some(({ evaluada }) => evaluada.estado === 'sin-detector');
  const lines: ReportLine[] = [
    { text: words.title(assessments.length, facts.thresholdDays), tone: 'strong' },
    '',
    ...assessments.map((assessment) => skillLine(assessment, verdicts.get(assessment.evaluada.capacidad), words)),
    ...ofGoneSkills.map(([, finding]) => verdictLine(finding)),
    ...(notes.length > 0 ? ['', ...notes.map(findingLine)] : []),
    ...(patch ? ['', ...patchLines(patch)] : []),
    '',
    { text: words.summary[mode](plan.retiros.length - plan.standing.size, named), tone: 'strong' },
    ...(lacksDetectors ? [words.declareDetectors] : []),
  ];
  return { lines, findings: [...verdicts.values(), ...notes], patch };
}

function verdictLine(finding: ReportedFinding): ReportLine {
  return { text: `${SEVERITY_ICONS[finding.severity]} ${finding.message}`, tone: finding.severity, finding };
}

function skillLine(
  { evaluada, doubt = 'unreadable', observed }: Assessment,
  finding: ReportedFinding | undefined,
  words: Words,
): ReportLine {
  const { capacidad, estado, dias } = evaluada;
  if (finding) return verdictLine(finding);
  const isMeasured = estado !== 'stale' && estado !== 'sin-medir';
  const state = isMeasured ? words.states[estado](dias) : words.doubts[doubt](observed ?? { days: 0, sessions: 0 });
  const isGood = estado === 'ejercido';
  return { text: `${isGood ? '✓' : '·'} ${capacidad}: ${state}`, tone: isGood ? 'good' : undefined, detail: true };
}

/** By skill: its withdrawal, or its return to use. */
function verdictFindings(outcome: Outcome): Map<string, ReportedFinding> {
  const { plan, mode, words } = outcome;
  const findings = new Map<string, ReportedFinding>();
  const add = (skill: string, finding: Finding<LoreData>, status: Status): unknown =>
    findings.set(skill, reportFinding(finding, words.findings, status));
  for (const retiro of plan.retiros) {
    const name = retiro.capacidad;
    if (plan.standing.has(name))
      add(name, { code: 'withdrawn', severity: 'info', ...about(outcome, name), data: retiro }, 'open');
    else
      add(
        name,
        { code: 'unexercised', severity: 'warning', ...about(outcome, name), data: { ...retiro, mode } },
        STATUS[mode],
      );
  }
  for (const name of plan.returns)
    add(name, { code: 'returned', severity: 'info', ...about(outcome, name), data: { name } }, STATUS[mode]);
  return findings;
}

function noteFindings(outcome: Outcome): Finding<LoreData>[] {
  const { facts, assessments, plan, words } = outcome;
  const problem = (code: 'unreadable' | 'receipt-not-marked', { tree, failure }: Unreadable): Finding<LoreData> => {
    const [file, data] = [shown(outcome, tree, failure.file), { reason: failure.reason(words.lang) }];
    return { code, severity: 'warning', file, line: failure.line, data };
  };
  const findings = plan.unmarked.map((receipt) => problem('receipt-not-marked', receipt));
  if (facts.isWrongPlace)
    findings.push({
      code: 'needs-tree',
      severity: 'warning',
      file: shown(outcome, facts.kit.workspace, facts.kit.skillsFolder),
      data: null,
    });
  for (const { evaluada, unreadable, receipts, absenceIsWeak, contradictsDecision } of assessments) {
    const { capacidad: name, stale, ultimoUso } = evaluada;
    for (const file of unreadable) findings.push(problem('unreadable', file));
    for (const { tree, receipt } of stale ? receipts.filter(({ receipt }) => receipt.isSealed) : [])
      findings.push({ code: 'sealed-receipt', severity: 'info', file: shown(outcome, tree, receipt.path), data: null });
    if (stale && absenceIsWeak)
      findings.push({ code: 'weak-evidence', severity: 'info', ...about(outcome, name), data: { name } });
    if (contradictsDecision)
      findings.push({
        code: 'used-after-decision',
        severity: 'warning',
        ...about(outcome, name),
        data: { name, day: ultimoUso?.slice(0, 10) ?? '' },
      });
  }
  for (const { capacidad: name } of plan.retiros) {
    const successor = outcome.absentSuccessors.get(name);
    if (successor)
      findings.push({
        code: 'unknown-replacement',
        severity: 'warning',
        ...about(outcome, name),
        data: { name, successor },
      });
  }
  return findings;
}

function about(outcome: Outcome, skill: string): { file: string; subject: string } {
  const { kit } = outcome.facts;
  const file = kit.skills.includes(skill) ? skillFile(kit, skill) : kit.changelog;
  return { file: shown(outcome, kit.workspace, file), subject: skill };
}

function shown({ root }: Outcome, workspace: Workspace, path: string): string {
  return workspace.root === root ? path : relativePath(root, workspace.absolute(path));
}
