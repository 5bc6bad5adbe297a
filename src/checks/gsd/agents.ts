import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { clip, type Outcome, phrase, rule, shellWord, systemCode } from '../../core/index.ts';
import type { Project } from '../../project/gsd/index.ts';
import { type DoctorOptions, inForge, listOf, type Part, suggesting } from './part.ts';
import { prefsOf } from './preferences.ts';

const ROLES = ['executor', 'planner', 'researcher', 'discusser', 'completer', 'memory'];
const INSTALLER_SECONDS = 100;
const NO_INSTALLER = phrase({
  en: 'the global repo_path leads to no install.sh',
  pt: 'o repo_path global não leva a um install.sh',
});
const NOT_ASKED = phrase({
  en: 'the installer overwrites edited agents and has no undo, so it runs only with --fix --run-installer',
  pt: 'o instalador sobrescreve agentes editados e não pode ser desfeito, por isso só roda com --fix --run-installer',
});
const FAILED = phrase({ en: 'the installer did not install them', pt: 'o instalador não os instalou' });
const RUN = phrase({ en: 'run', pt: 'rodar' });

export const AGENTS: Part = {
  name: 'C6',
  passed: { en: "Forge's agents are installed.", pt: 'Agentes do Forge instalados.' },
  applies: inForge,
  rule: rule<Project, string[]>({
    code: 'agents-missing',
    severity: 'warning',
    meaning: "Some of Forge's six agent files are not installed.",
    remedy: 'Run `install.sh --update`. `--fix --run-installer` does so, from the global `repo_path`.',
    say: {
      en: (agents) => `Forge's agents are missing: ${listOf(agents)}`,
      pt: (agents) => `Agentes do Forge ausentes: ${listOf(agents)}`,
    },
    find(project) {
      const [data, installer] = [missingAgents(project), installerOf(project)];
      const command = installer ? `bash ${shellWord(installer)} --update` : 'bash install.sh';
      return data.length > 0 ? [{ file: join(project.context.configDir, 'agents'), data, ...suggesting(command) }] : [];
    },
  }),
  conclude(outcome, { model: project, mode, lang }, options) {
    const { finding } = outcome;
    const installer = installerOf(project) ?? '';
    if (!usesInstaller(outcome, project, options)) {
      finding.message += ` (${(existsSync(installer) ? NOT_ASKED : NO_INSTALLER)(lang)})`;
      return;
    }
    const failure = mode === 'fix' ? install(project, installer) : undefined;
    finding.message += failure ? ` (${FAILED(lang)}: ${failure})` : ` → ${RUN(lang)} ${installer} --update`;
    finding.fixable = !failure;
    if (!failure && mode !== 'diagnose') finding.status = mode === 'fix' ? 'fixed' : 'would-fix';
  },
};

export function usesInstaller({ hit }: Outcome, project: Project, { runInstaller = false }: DoctorOptions): boolean {
  return runInstaller && hit.code === 'agents-missing' && existsSync(installerOf(project) ?? '');
}

function installerOf(project: Project): string | undefined {
  const { repoPath } = prefsOf(project);
  return repoPath && join(repoPath, 'install.sh');
}

function missingAgents(project: Project): string[] {
  // Forge's installer writes to ~/.claude, wherever Claude Code's folder is.
  const folders = [project.context.configDir, prefsOf(project).places.claudeHome];
  const isInstalled = (agent: string): boolean => folders.some((folder) => existsSync(join(folder, 'agents', agent)));
  return ROLES.map((role) => `forge-${role}.md`).filter((agent) => !isInstalled(agent));
}

/** Returns how it failed, if it did. The files are written by now, so that is only a skipped item. */
function install(project: Project, installer: string): string | undefined {
  const { host } = project.context;
  host.progress(installer);
  const { status, signal, error, stderr } = spawnSync('bash', [installer, '--update'], {
    cwd: dirname(installer),
    env: host.env,
    // With no input, a question from the installer ends it rather than hangs it.
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
    timeout: INSTALLER_SECONDS * 1000,
    windowsHide: true,
  });
  if (status === 0 && missingAgents(project).length === 0) return undefined;
  const ending = error ? systemCode(error) : (signal ?? `exit ${status}`);
  const lastWords = error ? '' : clip(stderr.trim().split('\n').at(-1) ?? '', 200);
  return lastWords ? `${ending}: ${lastWords}` : ending;
}
