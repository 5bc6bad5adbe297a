import { shellWord } from '../../core/index.ts';
import type { Check, DoctorFinding } from '../findings.ts';
import { type Project, STATE_FILE } from '../model/project.ts';
import { GSD } from '../model/reader.ts';
import type { State } from '../model/state.ts';

const FORGE_INIT = '/forge-init';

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
  const states = new Set([...(rootState ? [rootState] : []), ...cursors.map((cursor) => cursor.state)]);
  const findings = [...states].flatMap(unreadable);
  if (rootState) return findings;
  const suggestion = project.dialect === 'forge' ? FORGE_INIT : undefined;
  return [{ code: 'state-missing', severity: 'warning', file: STATE_FILE, data: {}, suggestion }, ...findings];
}

function unreadable({ file, doubt, generated, places, position }: State): DoctorFinding[] {
  // A generated STATE need not have any of the fields.
  if (generated || (!doubt && places.length > 0 && position.milestone !== undefined)) return [];
  const data = { field: doubt?.field, contradicts: doubt?.contradicts ?? false };
  return [{ code: 'state-unreadable', severity: 'warning', file, line: doubt?.line, data }];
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
