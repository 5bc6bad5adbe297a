import { shellWord } from '../../core/index.ts';
import type { Check, DoctorFinding } from '../findings.ts';
import { type Project, STATE_FILE } from '../model/project.ts';
import { GSD } from '../model/reader.ts';
import type { State } from '../model/state.ts';

export const FORGE_INIT = '/forge-init';

export function preflightCheck(project: Project): Check {
  return { name: 'pre-flight', run: () => [...stateFiles(project), ...requiredFiles(project), ...markers(project)] };
}

/** Files are read on demand, so this check comes after all the others. */
export function unreadableFilesCheck({ reader }: Project): Check {
  return {
    name: 'pre-flight:files',
    run: () =>
      [...reader.failures.values()].map((failure) => ({
        code: 'file-unreadable',
        severity: 'error',
        file: failure.file,
        line: failure.line,
        data: { failure },
        suggestion: `ls -ld ${shellWord(failure.file)}`,
      })),
  };
}

function stateFiles(project: Project): DoctorFinding[] {
  const { rootState, cursors } = project.now;
  const own = cursors.map(({ state }) => state).filter((state) => state !== rootState);
  const findings = own.filter((state) => state.conflict ?? state.places.length === 0).map(unreadable);
  if (!rootState) {
    const suggestion = project.dialect === 'forge' ? FORGE_INIT : undefined;
    findings.push({ code: 'state-missing', severity: 'warning', file: STATE_FILE, data: {}, suggestion });
  } else if (rootState.position.milestone === undefined && !rootState.generated) findings.push(unreadable(rootState));
  return findings;
}

function unreadable({ file, conflict }: State): DoctorFinding {
  return {
    code: 'state-unreadable',
    severity: 'warning',
    file,
    line: conflict?.line,
    data: { conflict: conflict?.field },
  };
}

function requiredFiles({ reader, dialect }: Project): DoctorFinding[] {
  if (dialect !== 'forge') return [];
  const required = [
    { file: `${GSD}/PROJECT.md`, severity: 'warning', alternatives: [] },
    { file: 'CLAUDE.md', severity: 'info', alternatives: ['.claude/CLAUDE.md', 'AGENTS.md'] },
  ] as const;
  return required
    .filter(({ file, alternatives }) => [file, ...alternatives].every((path) => reader.find(path) === undefined))
    .map(({ file, severity }) => ({ code: 'file-missing', severity, file, data: { file }, suggestion: FORGE_INIT }));
}

function markers(project: Project): DoctorFinding[] {
  return project.markers.map(({ file, live }) =>
    live
      ? { code: 'run-live', severity: 'info', file, data: {} }
      : { code: 'stale-run-marker', severity: 'warning', file, data: {}, suggestion: `rm -r ${shellWord(file)}` },
  );
}
