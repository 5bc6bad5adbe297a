import type { Check, DoctorFinding } from '../findings.ts';
import { isTickUnfounded, type SliceInView, slicesInScope } from '../model/progress.ts';
import type { Project } from '../model/project.ts';
import type { SummaryFile, Task } from '../model/slice.ts';
import { flip, historyOf, stubOnly, taskStub } from './fixes.ts';

export function taskBoxCheck(project: Project): Check {
  const ofSlice = (view: SliceInView): DoctorFinding[] =>
    view.slice
      .contents()
      .tasks.flatMap((task) => [boxAgainstFiles(view, task) ?? [], placeholder(task.id, task.summary)].flat());
  return { name: 'C2a', run: () => slicesInScope(project).flatMap(ofSlice) };
}

export function placeholder(id: string, summary: SummaryFile | undefined): DoctorFinding[] {
  return summary && !summary.real
    ? [{ code: 'placeholder-summary', severity: 'info', file: summary.file, data: { id } }]
    : [];
}

export function unfinished(id: string, file: string, unread: boolean): DoctorFinding {
  return { code: 'work-unfinished', severity: 'warning', file, data: { id, unread } };
}

function boxAgainstFiles(view: SliceInView, task: Task): DoctorFinding | undefined {
  const { id, item, summary, planFile, done } = task;
  const { plan, complete } = view.slice.contents();
  if (task.held && !(summary && item?.mark)) {
    const isFailure =
      summary?.verdict === 'unfinished' || task.statuses.some(({ standing }) => standing === 'unfinished');
    return unfinished(id, summary?.file ?? planFile ?? '', !isFailure);
  }
  if (!item || !plan || (item.mark?.ticked && summary && done)) return undefined;
  const isOpen = item.mark?.ticked === false;
  const about = {
    file: plan.file,
    line: item.line,
    subject: id,
    data: { task: id },
    suggestion: historyOf(view.slice.folder ?? ''),
  };

  if (summary && isOpen) {
    const finding = { ...about, code: 'task-open-has-summary', data: { task: id, done } } as const;
    return done ? { ...finding, severity: 'error', ...flip(plan.file, item) } : { ...finding, severity: 'warning' };
  }
  if (summary) {
    // gsd-2's verdicts are free text, and its box is the record.
    const doubtful = summary.verdict === 'unfinished' || (summary.real && complete && !view.project.boxesRule);
    return item.mark && doubtful ? { ...about, code: 'task-ticked-unverified', severity: 'warning' } : undefined;
  }
  if (task.markedDone && planFile) {
    const stub = taskStub(view, task, planFile);
    if (item.mark?.ticked) return { ...about, code: 'task-ticked-no-summary', severity: 'warning', ...stubOnly(stub) };
    return {
      ...about,
      code: 'task-done-no-summary',
      severity: 'error',
      ...(flip(plan.file, item, stub) ?? stubOnly(stub)),
    };
  }
  if (!item.mark?.ticked || task.isContainer || !complete) return undefined;
  const fix = isTickUnfounded(view, task) ? flip(plan.file, item) : undefined;
  return { ...about, code: 'task-ticked-no-summary', severity: fix ? 'error' : 'warning', ...fix };
}
