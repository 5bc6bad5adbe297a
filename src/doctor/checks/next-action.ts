import { clip, type Edit } from '../../core/index.ts';
import type { DoctorFinding, Fix } from '../findings.ts';
import { ID_PATTERN, idsIn, keyOf, LEVELS } from '../model/ids.ts';
import type { NextAction } from '../model/next-action.ts';
import { findTask } from '../model/progress.ts';
import type { Cursor, Project } from '../model/project.ts';
import { plainWords } from '../model/standing.ts';
import { differences, EXECUTING, isNone, type Position } from '../model/state.ts';

const ORDER = new RegExp(
  String.raw`^(\W{0,6}(?:execut[ea]r?|ejecutar?|run|rodar)[ -](?:(?:task|tarefa|tarea)[ /])?[*\`]{0,2})(${ID_PATTERN.task})`,
  'i',
);
const PLANNING_ORDER = /^\W{0,6}plan(?:ej(?:e|ar)|ear|ificar)?[ -]/i;

/** Returns the rule, which remembers where each STATE stood before any fix. */
export function nextActionRule(project: Project): (cursor: Cursor) => DoctorFinding[] {
  const origins = new Map(project.now.cursors.map(({ state }) => [state.file, state.position]));
  return (cursor) => {
    const { state } = cursor;
    const actions = state.nextActions.filter(({ text }) => !isNone(text));
    const [first] = actions;
    if (!first || state.generated || project.dialect !== 'forge') return [];
    const text = actions.map((action) => action.text).join(' ');
    const isStale = wasLeftBehind(cursor, origins.get(state.file) ?? {}, text) || ordersPastWork(cursor, first, text);
    if (!isStale) return [];
    const data = { action: clip(text, 200) };
    const finding = {
      code: 'next-action-stale',
      severity: 'warning',
      file: state.file,
      line: first.line,
      data,
    } as const;
    return [{ ...finding, ...redirect(cursor, actions) }];
  };
}

/** A fix has moved the position, and the text does not plainly speak of the new one. */
function wasLeftBehind({ state }: Cursor, origin: Position, text: string): boolean {
  const moved = differences(state, origin);
  if (moved.length === 0) return false;
  const { task, phase } = state.position;
  const namesOld = moved.some(([field, id]) => field !== 'phase' && names(text, id));
  return namesOld || !(task ? names(text, task) : phase && plainWords(text).includes(plainWords(phase)));
}

function ordersPastWork({ state, milestone, slice }: Cursor, first: NextAction, text: string): boolean {
  const { task, phase } = state.position;
  const isElsewhere = idsIn('slice', text).some((id) => milestone?.slice(id) !== slice);
  if (!slice?.contents().complete || isElsewhere || names(text, task)) return false;
  const ordered = ORDER.exec(first.text)?.[2];
  if (ordered) return findTask(slice, ordered)?.done ?? true;
  return PLANNING_ORDER.test(first.text) && EXECUTING.test(phase ?? '');
}

/** Only a bare order is rewritten. Any other word is somebody's, and may hold for the old task alone. */
function redirect({ state, slice }: Cursor, actions: readonly NextAction[]): Fix | undefined {
  const { task, phase } = state.position;
  if (!task || !slice || findTask(slice, task)?.done !== false || !EXECUTING.test(phase ?? '')) return undefined;
  const edits: Edit[] = [];
  for (const { text, start } of actions) {
    const [order, verb = ''] = ORDER.exec(text) ?? [];
    if (!order || /[\p{L}\d]/u.test(text.slice(order.length))) return undefined;
    edits.push({ kind: 'splice', file: state.file, start: start + verb.length, end: start + order.length, text: task });
  }
  return { edits, remedy: { action: 'set', detail: task } };
}

function names(text: string, id: string | null | undefined): boolean {
  return Boolean(id) && LEVELS.flatMap((level) => idsIn(level, text)).some((named) => keyOf(named) === keyOf(id ?? ''));
}
