import { shellWord } from '../../core/index.ts';
import type { Check, CheckName, DoctorFinding } from '../findings.ts';
import { type Project, STATE_FILE } from '../model/project.ts';
import { GSD } from '../model/reader.ts';
import type { State } from '../model/state.ts';
import { historyOf } from './fixes.ts';

const FORGE_INIT = '/forge-init';

/** A check that could not read its file must not be shown as passed. */
const NEEDED_BY: readonly (readonly [RegExp, CheckName])[] = [
  [/continue\.md$/i, 'C4'],
  [/\/tasks\b|plan\.md$/i, 'C2a'],
  [/^\.gsd\/milestones\//i, 'C2b'],
  [/decisions\.md$/i, 'C7:decisions'],
  [/auto-memory\.md$/i, 'C7:memory'],
  [/events\.jsonl$/, 'C7:events'],
  [/^\.gitignore$/, 'C8'],
];

export function preflightCheck(project: Project): Check {
  return { name: 'pre-flight', run: () => [...stateFiles(project), ...requiredFiles(project), ...markers(project)] };
}

/** Files are read on demand, so this check comes after all the others. */
export function unreadableFilesCheck({ reader }: Project): Check {
  return {
    name: 'pre-flight',
    run: () =>
      [...reader.failures.values()].map((failure) => ({
        code: 'file-unreadable',
        severity: 'error',
        file: failure.file,
        line: failure.line,
        data: { failure },
        check: NEEDED_BY.find(([pattern]) => pattern.test(failure.file))?.[1],
        suggestion: `ls -ld ${shellWord(failure.file)}`,
      })),
  };
}

function stateFiles(project: Project): DoctorFinding[] {
  const { rootState, cursors } = project.now;
  const states = new Set([...(rootState ? [rootState] : []), ...cursors.map((cursor) => cursor.state)]);
  const findings = [...states].flatMap(unreadable);
  if (rootState) return findings;
  const suggestion = project.dialect === 'forge' ? FORGE_INIT : historyOf(STATE_FILE);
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
  return project.markers.map(({ file, live, replayed = false }): DoctorFinding => {
    if (live) return { code: 'run-live', severity: 'info', file, data: {} };
    const stale = { code: 'stale-run-marker', file, data: { replayed } } as const;
    return replayed
      ? { ...stale, severity: 'info', suggestion: '/forge-auto' }
      : { ...stale, severity: 'warning', suggestion: `rm -r ${shellWord(file)}` };
  });
}
