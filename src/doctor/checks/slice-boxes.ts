import type { Check, DoctorFinding } from '../findings.ts';
import {
  allTasksDone,
  holdsUnfinishedWork,
  isPending,
  isTickUnfounded,
  nextStep,
  type SliceInView,
  slicesInScope,
} from '../model/progress.ts';
import type { Project } from '../model/project.ts';
import { keepsPhase, lineOf } from '../model/state.ts';
import { flip, historyOf, setState, sliceStub, stubOnly } from './fixes.ts';
import { placeholder, unfinished } from './task-boxes.ts';

export function sliceBoxCheck(project: Project): Check {
  const ofSlice = (view: SliceInView): DoctorFinding[] => [
    ...boxAgainstFiles(view),
    ...openTasksUnderATick(view),
    ...placeholder(view.slice.id, view.slice.contents().summary),
  ];
  return { name: 'C2b', run: () => slicesInScope(project).flatMap(ofSlice) };
}

function boxAgainstFiles(view: SliceInView): DoctorFinding[] {
  const { project, milestone, slice } = view;
  const { id, item } = slice;
  const { roadmapFile: file } = milestone;
  const { summary, closed, complete, held } = slice.contents();
  // A tick stands against words that we do not know, though not against a failure.
  if (held && summary && !(closed && item?.mark?.ticked !== false))
    return [unfinished(id, summary.file, summary.verdict === 'unread')];
  if (!item?.mark || file === undefined) return [];
  const tasksDone = allTasksDone(slice);
  const cursors = project.cursorsAt(milestone, slice);
  const isActive = cursors.length > 0;
  // In the active slice a stub would stand in for the summary that its closing step is still to write.
  const stub = tasksDone && !summary && !isActive && project.knowsActiveSlice(milestone) ? sliceStub(view) : undefined;
  const about = {
    file,
    line: item.line,
    subject: id,
    data: { slice: id },
    suggestion: historyOf(slice.folder ?? milestone.folder),
  };

  if (item.mark.ticked) {
    if (summary || !complete || !milestone.complete) return [];
    return [{ ...about, code: 'slice-ticked-no-summary', severity: 'warning', ...(stub && stubOnly(stub)) }];
  }
  if (closed) {
    const finding = { ...about, code: 'slice-open-has-summary', data: { slice: id, tasksDone } } as const;
    // The summary is written before the gate runs, so the block may be the gate's.
    const ticks = tasksDone && !cursors.some(({ state }) => state.blocked);
    return [ticks ? { ...finding, severity: 'error', ...flip(file, item) } : { ...finding, severity: 'warning' }];
  }
  if (isActive) return awaitingClosing(view);
  if (!tasksDone) return [];
  const fix = project.knowsActiveSlice(milestone) ? flip(file, item, stub) : undefined;
  return [{ ...about, code: 'slice-open-tasks-done', severity: fix ? 'error' : 'warning', ...fix }];
}

function awaitingClosing(view: SliceInView): DoctorFinding[] {
  const { project, milestone, slice } = view;
  const target = nextStep(view);
  if (target?.phase !== 'complete-slice') return [];
  return project.cursorsAt(milestone, slice).map(({ state }) => {
    // C1d and C4 settle `resume`, and only a person lifts `blocked`.
    const stays =
      project.dialect !== 'forge' ||
      keepsPhase(state) ||
      /^(?:complete-slice|resume)$/.test(state.position.phase ?? '');
    return {
      code: 'slice-awaits-closing',
      severity: stays ? 'info' : 'warning',
      file: state.file,
      line: lineOf(state, 'phase'),
      // The note that stays is not the warning that was fixed.
      subject: `${slice.id} ${state.position.phase}`,
      data: { slice: slice.id },
      suggestion: stays && project.dialect === 'forge' ? '/forge-auto' : undefined,
      ...(!stays && setState(state, target)),
    };
  });
}

function openTasksUnderATick(view: SliceInView): DoctorFinding[] {
  const { project, milestone, slice } = view;
  const { plan, tasks, closed, complete } = slice.contents();
  if (!plan || !complete || !(slice.item?.mark?.ticked || closed)) return [];
  const open = tasks.filter((task) =>
    task.item?.mark?.ticked === false
      ? isPending(view, task) || !(task.summary ?? (task.done || task.isContainer))
      : isTickUnfounded(view, task),
  );
  if (open.length === 0) return [];
  const reopens =
    !project.boxesRule &&
    !holdsUnfinishedWork(slice) &&
    open.some((task) => isPending(view, task) && !task.mayBeDone()) &&
    !project.logsAsDone(milestone, slice);
  const fix = reopens && slice.item && milestone.roadmapFile ? flip(milestone.roadmapFile, slice.item) : undefined;
  return [
    {
      code: 'closed-slice-open-tasks',
      severity: fix ? 'error' : 'warning',
      file: plan.file,
      line: open[0]?.item?.line,
      subject: slice.id,
      data: { slice: slice.id, tasks: open.map((task) => task.id) },
      suggestion: historyOf(slice.folder ?? milestone.folder),
      ...fix,
    },
  ];
}
