import { clip, type Edit, type HitOf, LETTER, phrase, type RuleText } from '../../core/index.ts';
import {
  type Cursor,
  differences,
  EXECUTING,
  findTask,
  ID_PATTERN,
  idsIn,
  isNone,
  keyOf,
  LEVELS,
  type NextAction,
  plainWords,
  type Position,
} from '../../project/gsd/index.ts';
import type { Fix } from './fixes.ts';
import { inForge } from './part.ts';

const ORDER = new RegExp(
  String.raw`^(\W{0,6}(?:execut[ea]r?|ejecutar?|run|rodar)[ -](?:(?:task|tarefa|tarea)[ /])?[*\`]{0,2})(${ID_PATTERN.task})`,
  'i',
);
const PLANNING_ORDER = /^\W{0,6}plan(?:ej(?:e|ar)|ear|ificar)?[ -]/i;

export const NEXT_ACTION_STALE: RuleText<string> = {
  severity: 'warning',
  meaning: "STATE's Next Action orders work that is done or absent, or a fix has moved the position away from it.",
  remedy: '`--fix` corrects a bare order such as `Execute T08`. Rewrite any other text by hand.',
  say: {
    en: (action) => `Next Action does not match the position, and Forge goes by it: ${action}`,
    pt: (action) => `Next Action não corresponde à posição, e o Forge se guia por ela: ${action}`,
  },
};

export function staleNextAction(cursor: Cursor): HitOf<{ 'next-action-stale': string }>[] {
  const { project, state } = cursor;
  const actions = state.nextActions.filter(({ text }) => !isNone(text));
  const [first] = actions;
  if (!first || state.generated || !inForge(project)) return [];
  const text = actions.map((action) => action.text).join(' ');
  const origin = project.origins.get(state.file) ?? {};
  if (!wasLeftBehind(cursor, origin, text) && !ordersPastWork(cursor, first, text)) return [];
  const place = { file: state.file, line: first.line };
  return [{ code: 'next-action-stale', ...place, data: clip(text, 200), ...redirect(cursor, actions) }];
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
    if (!order || new RegExp(`${LETTER}|\\d`).test(text.slice(order.length))) return undefined;
    edits.push({ kind: 'splice', file: state.file, start: start + verb.length, end: start + order.length, text: task });
  }
  return { edits, mended: phrase(task) };
}

function names(text: string, id: string | null | undefined): boolean {
  return Boolean(id) && LEVELS.flatMap((level) => idsIn(level, text)).some((named) => keyOf(named) === keyOf(id ?? ''));
}
