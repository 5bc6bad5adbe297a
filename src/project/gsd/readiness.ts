import { isHollowPlan } from './documents.ts';
import { findTask, isPending, nextStep } from './progress.ts';
import type { Project } from './project.ts';

/** What is no fault of the files, and would still stop the next run. */
export type Holdup = { because: 'blocked' | 'hollow-plan'; file: string };

export function holdupsOf(project: Project): Holdup[] {
  const plans = project.now.cursors.flatMap(({ state, milestone, slice }) => {
    if (!milestone || !slice) return [];
    const view = { project, milestone, slice };
    const candidates = [state.position.task, nextStep(view)?.task].flatMap((id) => (id && findTask(slice, id)) || []);
    return candidates.find((task) => isPending(view, task))?.planFile ?? [];
  });
  return [
    ...project.states.filter((state) => state.blocked).map(({ file }): Holdup => ({ because: 'blocked', file })),
    ...[...new Set(plans)]
      .filter((file) => project.reader.parse(file, isHollowPlan))
      .map((file): Holdup => ({ because: 'hollow-plan', file })),
  ];
}
