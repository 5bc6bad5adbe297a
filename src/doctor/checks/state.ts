import type { Check, Data, DoctorFinding } from '../findings.ts';
import { serialOf } from '../model/ids.ts';
import { findTask, nextStep } from '../model/progress.ts';
import type { Cursor, Project } from '../model/project.ts';
import { GSD } from '../model/reader.ts';
import { EXECUTING, type Field, lineOf, looseTaskId, type Position, type State } from '../model/state.ts';
import { setState } from './fixes.ts';
import { nextActionRule } from './next-action.ts';

type Rule = (project: Project, cursor: Cursor) => DoctorFinding | undefined;

const IDLE = { slice: null, task: null, phase: 'idle' };
/** Phases in which STATE may rightly still name a closed milestone or slice. */
const WINDING_UP = /^(?:idle|complete|complete-milestone|completing-milestone|validating-milestone)$/;

export function stateChecks(project: Project): Check[] {
  const each = (rule: Rule) => (): DoctorFinding[] =>
    project.now.cursors.flatMap((cursor) => rule(project, cursor) ?? []);
  if (project.now.cursors.length === 0) return [];
  return [
    { name: 'C1a', run: each(milestoneMissing) },
    { name: 'C1b', run: each(sliceMissing) },
    { name: 'C1c', run: each(taskMissing) },
    { name: 'C1d', run: each(wrongPhase) },
  ];
}

export function stateBehindChecks(project: Project): Check[] {
  const staleNextAction = nextActionRule(project);
  const run = (): DoctorFinding[] => [
    ...project.now.cursors.flatMap((cursor) => pointsAtClosedWork(project, cursor) ?? []),
    ...project.now.cursors.flatMap(staleNextAction),
    ...omittedMilestones(project),
  ];
  return project.now.rootState || project.now.cursors.length > 0 ? [{ name: 'C1', run }] : [];
}

function at(state: State, field: Field): Pick<DoctorFinding, 'file' | 'line' | 'subject'> {
  return { file: state.file, line: lineOf(state, field), subject: state.position[field] ?? field };
}

function milestoneMissing(project: Project, { state, milestone }: Cursor): DoctorFinding | undefined {
  const id = state.position.milestone;
  if (!id || milestone) return undefined;
  const place = at(state, 'milestone');
  if (isArchived(project, id)) {
    const fix = setState(state, { milestone: null, ...IDLE });
    return { code: 'state-behind', severity: 'warning', ...place, data: { id, because: 'archived' }, ...fix };
  }
  const fix = setState(state, { milestone: project.now.milestones.at(-1)?.id ?? null, ...IDLE });
  return { code: 'state-milestone-missing', severity: 'error', ...place, data: { milestone: id }, ...fix };
}

/** Forge moves a closed milestone to the archive, or deletes it and keeps its entry in the ledger. */
function isArchived({ reader }: Project, id: string): boolean {
  const ledger = reader.text(`${GSD}/LEDGER.md`)?.match(/(?<=^#{1,6} )M\S+/gm) ?? [];
  const files = ['archive', 'ledger'].flatMap((folder) => reader.list(`${GSD}/${folder}`).map(({ name }) => name));
  return [...ledger, ...files].some((name) => serialOf(name) === serialOf(id));
}

function sliceMissing(_: Project, { state, milestone, slice }: Cursor): DoctorFinding | undefined {
  const { slice: id, milestone: milestoneId } = state.position;
  if (!id || slice || !(milestone ? milestone.complete : milestoneId === null)) return undefined;
  const next = milestone?.slices.find(({ item, contents }) => item && !item.mark?.ticked && !contents().closed);
  const target = next ? { slice: next.id, task: null } : { ...IDLE, phase: milestone ? 'plan-milestone' : 'idle' };
  return {
    code: 'state-slice-missing',
    severity: 'error',
    ...at(state, 'slice'),
    data: { slice: id },
    ...(!next?.item?.unreadMark && setState(state, target)),
  };
}

function taskMissing(project: Project, { state, milestone, slice }: Cursor): DoctorFinding | undefined {
  const id = state.position.task;
  if (!id || looseTaskId(id)) return undefined;
  const missing = { code: 'state-task-missing', severity: 'error', ...at(state, 'task'), data: { task: id } } as const;
  if (!milestone || !slice)
    return state.position.slice === null ? { ...missing, ...setState(state, { task: null }) } : undefined;
  const task = findTask(slice, id);
  const next = nextStep({ project, milestone, slice });
  if (task?.planFile || (task && project.boxesRule) || !slice.contents().complete) return undefined;
  if (!next) return task ? undefined : missing;
  if (task && next.task === task.id) return { ...missing, code: 'task-plan-missing', severity: 'warning' };
  return { ...missing, ...setState(state, next) };
}

function wrongPhase(project: Project, cursor: Cursor): DoctorFinding | undefined {
  const { state } = cursor;
  const { phase } = state.position;
  const wrong = phase && !state.blocked ? phaseRule(project, cursor, phase) : undefined;
  if (!phase || !wrong) return undefined;
  const data = { phase, because: wrong.because };
  return { code: 'state-phase', severity: 'error', ...at(state, 'phase'), data, ...setState(state, wrong.target) };
}

/** The specification's table. Its rows lead to one another, so each goes straight to where the slice's files point. */
function phaseRule(
  project: Project,
  { state: { position }, milestone, slice }: Cursor,
  phase: string,
): { because: Data['state-phase']['because']; target: Position } | undefined {
  if (position.milestone === null) {
    const rests = phase === 'idle' || project.dialect !== 'forge' || looseTaskId(position.task ?? '');
    return rests ? undefined : { because: 'no-milestone', target: { phase: 'idle' } };
  }
  if (!milestone?.complete) return undefined;
  if (phase === 'plan-milestone') {
    const items = milestone.roadmap?.items;
    const isUsedUp = items !== undefined && items.length > 0 && items.every((item) => item.mark?.ticked);
    return items && !isUsedUp ? { because: 'roadmap-exists', target: { phase: 'plan-slice' } } : undefined;
  }
  const noSlice = position.slice === null ? { task: null, phase: 'plan-slice' } : undefined;
  const target = slice ? nextStep({ project, milestone, slice }) : noSlice;
  if (!target) return undefined;
  if (phase === 'resume' && !slice?.contents().checkpoints.length) return { because: 'no-checkpoint', target };
  if (EXECUTING.test(phase) && position.task === null) return { because: 'no-task', target };
  if (phase === 'plan-slice' && target.phase !== phase) return { because: 'plan-exists', target };
  if (phase === 'complete-slice' && target.task) return { because: 'tasks-pending', target };
  return undefined;
}

function pointsAtClosedWork(project: Project, { state, milestone, slice }: Cursor): DoctorFinding | undefined {
  const { task: taskId, phase } = state.position;
  if (!milestone || WINDING_UP.test(phase ?? '')) return undefined;
  const behind = (field: Field, data: Data['state-behind']): DoctorFinding => ({
    code: 'state-behind',
    severity: 'warning',
    ...at(state, field),
    data,
  });
  if (milestone.closed()) return behind('milestone', { id: milestone.id, because: 'closed' });
  if (slice?.contents().closed) return behind('slice', { id: slice.id, because: 'closed' });
  const task = slice && taskId && phase !== 'complete-slice' ? findTask(slice, taskId) : undefined;
  if (!slice || !task?.done) return undefined;
  return behind('task', { id: task.id, because: 'done', next: nextStep({ project, milestone, slice })?.task });
}

/** A STATE that only lists milestones, each under a heading, is behind when it lacks one. */
function omittedMilestones(project: Project): DoctorFinding[] {
  const { rootState, milestones } = project.now;
  if (!rootState?.generated || project.dialect === 'forge') return [];
  const listed = new Set(project.reader.text(rootState.file)?.match(/(?<=^## )M[\w-]+/gm));
  return milestones
    .filter(({ id, roadmap }) => listed.size > 0 && roadmap && !listed.has(id))
    .map(({ id }) => ({
      code: 'state-behind',
      severity: 'warning',
      file: rootState.file,
      subject: id,
      data: { id, because: 'omitted' },
    }));
}
