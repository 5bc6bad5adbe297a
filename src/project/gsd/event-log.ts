import { idsIn, keyOf, serialOf } from './ids.ts';
import { GSD } from './reader.ts';
import { standingOf } from './standing.ts';

export const EVENT_LOG = `${GSD}/forge/events.jsonl`;
export const REJECTED_EVENTS = `${EVENT_LOG}.rejected`;

/** Stands for a milestone or a slice that an event does not name, and so may be any. */
const ANY = '*';
const WHOLE_SLICE = '';

/** The tasks and slices that a log shows as done. Lines are not parsed as JSON, since a torn one counts too. */
export function parseDoneEvents(log: string): Set<string> {
  const done = new Set<string>();
  const awaitingEcho = new Set<string>();
  for (const event of log.split(/\n|(?<=\})(?=\{)/)) {
    const field = (name: string): string => new RegExp(`"${name}" ?: ?"([^"]*)`, 'i').exec(event)?.[1] ?? '';
    const unit = field('unit');
    if (!/^(?:$|execute|complete.slice|T\d)/i.test(unit) || standingOf(field('status')) !== 'done') continue;
    const [milestoneId, slice, task] = (['milestone', 'slice', 'task'] as const).map(
      (level) => idsIn(level, `${field(level)} ${unit}`)[0],
    );
    const milestone = milestoneId ? serialOf(milestoneId) : ANY;
    if (!task) {
      if (slice && /^complete/i.test(unit)) done.add(unitKey(milestone, slice, WHOLE_SLICE));
      continue;
    }
    // The executor logs a task with its slice, and then the orchestrator logs it again without.
    const echo = unitKey(milestone, ANY, task);
    if (slice) awaitingEcho.add(echo);
    if (slice || !awaitingEcho.delete(echo)) done.add(unitKey(milestone, slice ?? ANY, task));
  }
  return done;
}

/** Without a task, it asks about the slice's closing step. */
export function showsDone(done: ReadonlySet<string>, milestone: string, slice: string, task = WHOLE_SLICE): boolean {
  return [serialOf(milestone), ANY].some((m) => [slice, ANY].some((s) => done.has(unitKey(m, s, task))));
}

function unitKey(milestone: string, slice: string, task: string): string {
  return `${milestone}/${keyOf(slice)}/${keyOf(task)}`;
}
