import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Change, clip, type Context, shellWord, systemCode, type TreeChanges } from '../core/index.ts';
import type { Prefs } from '../project/preferences/index.ts';
import { phaseTableFindings } from './checks/models.ts';
import type { DoctorFinding, Hindrance, Mode, Outcome } from './findings.ts';
import { settle } from './settle.ts';

/** What was done in the user's own folders. */
export interface HomeRepair {
  outcomes: Outcome[];
  /** By absolute path. */
  changes: Change[];
  usesInstaller: boolean;
}

const AGENTS = ['executor', 'planner', 'researcher', 'discusser', 'completer', 'memory'].map(
  (role) => `forge-${role}.md`,
);
const INSTALLER_SECONDS = 100;

interface TableRepair extends TreeChanges {
  outcomes: Outcome[];
}

/** C5 for the global preferences, in their overlays. */
export function repairGlobalTables(prefs: Prefs, mode: Mode): TableRepair[] {
  return prefs.layers.global.markdown.map(({ path }) => {
    const file = prefs.places.named(path);
    const outcomes = settle(file.workspace, [{ name: 'C5', run: () => phaseTableFindings(prefs, file, path) }], mode);
    const changes = file.workspace.changes().filter((change) => change.file === file.name);
    return { outcomes, root: file.workspace.root, changes };
  });
}

/** With C6. The files are written by now, so a failure here is only a skipped item. */
export function repairHome(
  context: Context,
  prefs: Prefs,
  tables: readonly TableRepair[],
  mode: Mode,
  runInstaller: boolean,
): HomeRepair {
  const agents = repairAgents(context, prefs, mode, runInstaller);
  return {
    outcomes: [...tables.flatMap((table) => table.outcomes), ...agents.outcomes],
    changes: tables.flatMap(({ root, changes }) => changes.map((one) => ({ ...one, file: join(root, one.file) }))),
    usesInstaller: agents.usesInstaller,
  };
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
