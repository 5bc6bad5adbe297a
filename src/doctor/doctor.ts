import {
  ruleList,
  actionOf,
  type Change,
  type Context,
  Failure,
  patchOf,
  type Result,
  runUndo,
  save,
} from '../core/index.ts';
import { resolvePrefs } from '../project/preferences/index.ts';
import { projectChecks } from './checks/all.ts';
import type { CheckName, Mode } from './findings.ts';
import { repairGlobalTables, repairHome } from './home.ts';
import { messagesIn } from './messages/messages.ts';
import { RULES } from './messages/rules.ts';
import type { Dialect } from './model/dialect.ts';
import { type Marker, readMarkers } from './model/markers.ts';
import { type MilestoneProgress, progressOf } from './model/progress.ts';
import { Project } from './model/project.ts';
import { GSD, Reader } from './model/reader.ts';
import { holdupsOf } from './model/readiness.ts';
import { reportRun } from './report.ts';
import { settle } from './settle.ts';
import { withinRules } from './write-rules.ts';

export interface DoctorOptions {
  fix?: boolean | undefined;
  dryRun?: boolean | undefined;
  all?: boolean | undefined;
  undo?: boolean | undefined;
  /** Lets a fix run Forge's installer when agents are missing. */
  runInstaller?: boolean | undefined;
  /** The folder of our scripts, for the commands that the report suggests. */
  scripts?: string | undefined;
}

export interface DoctorFields {
  /** An undo reads no project, so it gives no dialect and no milestones. */
  dialect?: Dialect;
  milestones: MilestoneProgress[];
  /** What a fix changed, or a preview would. */
  changes: { file: string; action: ReturnType<typeof actionOf> }[];
}

const COMMAND = 'forge-doctor';

export function runDoctor(shared: Context, options: DoctorOptions = {}): Result<DoctorFields> {
  // A diagnosis edits the overlay too, and other engines must not see those edits.
  const context = { ...shared, workspace: shared.workspace.fork() };
  return options.undo ? undoLastFix(context, options.dryRun ?? false) : examine(context, options);
}

function examine(context: Context, options: DoctorOptions): Result<DoctorFields> {
  const { fix, dryRun, all = false, runInstaller = false, scripts } = options;
  const { workspace } = context;
  const mode: Mode = dryRun ? 'preview' : fix ? 'fix' : 'diagnose';
  const messages = messagesIn(context.lang);
  const project = new Project(context, all);
  const { dialect } = project;
  if (!project.isInitialised) throw new Failure('not-initialised', (lang) => messagesIn(lang).notInitialised);
  const before = progressOf(project);
  if (dialect === 'other') {
    const lines = [{ text: messages.header[mode], tone: 'strong' } as const, '', messages.dialect.other];
    const fields: DoctorFields = { dialect, milestones: before, changes: [] };
    return {
      command: COMMAND,
      lines,
      findings: [],
      rules: ruleList(RULES),
      coverage: { checked: {}, notChecked: [] },
      fields,
    };
  }
  if (mode === 'fix') refuseWhileLive(project.markers);

  const prefs = dialect === 'forge' ? resolvePrefs(context) : undefined;
  const checks = projectChecks(project, prefs, scripts).map((check) => withinRules(project, check));
  const outcomes = settle(workspace, checks, mode);
  const ownChanges = mode === 'diagnose' ? [] : workspace.changes();
  const tables = prefs ? repairGlobalTables(prefs, mode) : [];
  if (mode === 'fix' && dialect === 'forge')
    save(context, COMMAND, [{ root: workspace.root, changes: ownChanges }, ...tables]);
  const home = prefs && repairHome(context, prefs, tables, mode, runInstaller);
  const changes = mode === 'diagnose' ? [] : [...ownChanges, ...(home?.changes ?? [])];

  const names = new Set<CheckName>([...checks.map((check) => check.name), ...(home ? (['C6'] as const) : [])]);
  const report = reportRun(messages, {
    mode,
    dialect,
    all,
    checks: names,
    outcomes: [...outcomes, ...(home?.outcomes ?? [])],
    patch: mode === 'preview' ? patchOf(changes) : '',
    undoable: changes.length > 0,
    holdups: mode === 'fix' && dialect === 'forge' ? holdupsOf(project) : [],
    home,
  });
  const fields: DoctorFields = {
    dialect,
    milestones: mode === 'fix' ? progressOf(project) : before,
    changes: listed(changes),
  };
  return { command: COMMAND, ...report, rules: ruleList(RULES), coverage: { checked: {}, notChecked: [] }, fields };
}

/** It reads no STATE, so that a fix can be undone whatever shape the project is in. */
function undoLastFix(context: Context, dryRun: boolean): Result<DoctorFields> {
  if (!context.workspace.entry(GSD)) throw new Failure('not-initialised', (lang) => messagesIn(lang).notInitialised);
  if (!dryRun) refuseDuringRun(context);
  const result = runUndo(context, context.lang ?? 'pt', { command: COMMAND, dryRun });
  return { ...result, fields: { ...result.fields, milestones: [] } };
}

export function refuseDuringRun(context: Context): void {
  refuseWhileLive(readMarkers(new Reader(context.workspace), context));
}

function refuseWhileLive(markers: readonly Marker[]): void {
  const live = markers.find((marker) => marker.live);
  if (live) throw new Failure('run-live', (lang) => messagesIn(lang).refusedWhileLive(live.file));
}

function listed(changes: readonly Change[]): DoctorFields['changes'] {
  return changes.map((change) => ({ file: change.file, action: actionOf(change) }));
}
