import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  attempt,
  type Change,
  clip,
  type Context,
  FileFailure,
  shellWord,
  systemCode,
  writeChanges,
} from '../core/index.ts';
import type { Prefs, PrefsFile } from '../prefs/index.ts';
import { phaseTableFindings } from './checks/models.ts';
import type { DoctorFinding, Hindrance, Mode, Outcome } from './findings.ts';
import { settle } from './settle.ts';

/** What was done in the user's own folders, which undo does not cover. */
export interface HomeRepair {
  outcomes: Outcome[];
  /** By absolute path. */
  changes: Change[];
  backups: string[];
  usesInstaller: boolean;
}

const AGENTS = ['executor', 'planner', 'researcher', 'discusser', 'completer', 'memory'].map(
  (role) => `forge-${role}.md`,
);
const INSTALLER_SECONDS = 100;

/** C5 for the global preferences, and C6. The project is written by now, so a failure here is only a skipped item. */
export function repairHome(context: Context, prefs: Prefs, mode: Mode, runInstaller: boolean): HomeRepair {
  const tables = prefs.layers.global.markdown.map(({ path }) =>
    repairPhaseTable(context, prefs, prefs.places.named(path), mode),
  );
  const agents = repairAgents(context, prefs, mode, runInstaller);
  return {
    outcomes: [...tables.flatMap((table) => table.outcomes), ...agents.outcomes],
    changes: tables.flatMap((table) => table.changes),
    backups: tables.flatMap((table) => table.backups),
    usesInstaller: agents.usesInstaller,
  };
}

function repairPhaseTable(
  { host, now }: Context,
  prefs: Prefs,
  file: PrefsFile,
  mode: Mode,
): Omit<HomeRepair, 'usesInstaller'> {
  const { workspace, name, path } = file;
  const outcomes = settle(workspace, [{ name: 'C5', run: () => phaseTableFindings(prefs, file, path) }], mode);
  const change = workspace.changes().find((candidate) => candidate.file === name);
  if (!change) return { outcomes, changes: [], backups: [] };
  const backupName = file.freeBackup(now).name;
  const backup = { file: backupName, before: undefined, after: change.before, mode: workspace.stat(name)?.mode };
  const failure = mode === 'fix' ? attempt(() => writeChanges(workspace.root, [backup, change], host)) : undefined;
  if (!(failure instanceof FileFailure))
    return { outcomes, changes: [{ ...change, file: path }], backups: [workspace.absolute(backupName)] };
  const hindered = outcomes.map((outcome) =>
    outcome.resolved ? skipped(outcome, { because: 'file', failure }) : outcome,
  );
  return { outcomes: hindered, changes: [], backups: [] };
}

function repairAgents(
  context: Context,
  { repoPath, places }: Prefs,
  mode: Mode,
  runInstaller: boolean,
): Pick<HomeRepair, 'outcomes' | 'usesInstaller'> {
  // Forge's installer writes to ~/.claude, wherever Claude Code's folder is.
  const folders = [context.configDir, places.claudeHome].map((folder) => join(folder, 'agents'));
  const missing = (): string[] => AGENTS.filter((agent) => !folders.some((folder) => existsSync(join(folder, agent))));
  const agents = missing();
  if (agents.length === 0) return { outcomes: [], usesInstaller: false };

  const installer = repoPath && join(repoPath, 'install.sh');
  const finding: DoctorFinding = {
    code: 'agents-missing',
    severity: 'warning',
    file: join(context.configDir, 'agents'),
    data: { agents },
    suggestion: installer ? `bash ${shellWord(installer)} --update` : 'bash install.sh',
  };
  const outcome: Outcome = {
    check: 'C6',
    finding: { ...finding, remedy: { action: 'install', detail: installer ?? '' } },
    resolved: true,
  };
  if (!installer || !existsSync(installer))
    return { outcomes: [skipped(outcome, { because: 'no-installer' })], usesInstaller: false };
  // It overwrites edited agents, and no undo covers that.
  if (!runInstaller) return { outcomes: [skipped(outcome, { because: 'installer-not-asked' })], usesInstaller: false };
  if (mode !== 'fix') return { outcomes: [outcome], usesInstaller: true };

  context.host.progress(installer);
  const { status, signal, error, stderr } = spawnSync('bash', [installer, '--update'], {
    cwd: repoPath,
    env: context.host.env,
    // With no input, a question from the installer ends it rather than hangs it.
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
    timeout: INSTALLER_SECONDS * 1000,
    windowsHide: true,
  });
  if (status === 0 && missing().length === 0) return { outcomes: [outcome], usesInstaller: true };
  const ending = error ? systemCode(error) : (signal ?? `exit ${status}`);
  const lastWords = error ? '' : clip(stderr.trim().split('\n').at(-1) ?? '', 200);
  const detail = lastWords ? `${ending}: ${lastWords}` : ending;
  return { outcomes: [skipped(outcome, { because: 'installer-failed', detail })], usesInstaller: true };
}

function skipped({ check, finding }: Outcome, hindrance: Hindrance): Outcome {
  return { check, finding: { ...finding, hindrance }, resolved: false };
}
