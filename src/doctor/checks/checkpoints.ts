import { shellWord } from '../../core/index.ts';
import type { Check, Data, DoctorFinding } from '../findings.ts';
import { parseCheckpoint } from '../model/documents.ts';
import { allTasksDone, findTask, type SliceInView } from '../model/progress.ts';
import type { Project } from '../model/project.ts';
import type { Checkpoint } from '../model/slice.ts';
import { lineOf } from '../model/state.ts';
import { setState } from './fixes.ts';

/** It looks in every milestone, but among the tasks' files only within the scope. */
export function checkpointCheck(project: Project): Check {
  // No fix writes a checkpoint, so a milestone that had none need not be searched again.
  const withNone = new Set<string>();
  const run = (): DoctorFinding[] => {
    const scope = new Set(project.now.scope);
    return project.now.milestones.flatMap((milestone) => {
      const inScope = scope.has(milestone);
      if (!inScope && withNone.has(milestone.folder)) return [];
      const found = milestone.slices.flatMap((slice) =>
        (inScope ? slice.contents() : slice.files()).checkpoints.map((checkpoint) => ({ slice, checkpoint })),
      );
      if (found.length === 0) withNone.add(milestone.folder);
      return found.flatMap(({ slice, checkpoint }) => judge({ project, milestone, slice }, checkpoint));
    });
  };
  return { name: 'C4', run };
}

function judge(view: SliceInView, { file, task: taskInPath }: Checkpoint): DoctorFinding[] {
  const { project, milestone, slice } = view;
  const checkpoint = project.reader.parse(file, parseCheckpoint);
  if (!checkpoint) return [];
  const cursors = project.cursorsAt(milestone, slice);
  const knowsActive = project.knowsActiveSlice(milestone);
  const orphan = (because: Data['orphan-continue']['because'], deletes: boolean): DoctorFinding[] => [
    {
      code: 'orphan-continue',
      severity: 'warning',
      file,
      data: { slice: slice.id, because },
      suggestion: `cat ${shellWord(file)}`,
      ...(deletes && knowsActive && { edits: [{ kind: 'delete', file }], remedy: { action: 'delete' } }),
    },
  ];

  const owner = checkpoint.task ?? taskInPath ?? cursors[0]?.state.position.task;
  const workDone = (owner ? findTask(slice, owner)?.done : undefined) ?? allTasksDone(slice);
  if (workDone || slice.item?.mark?.ticked || slice.contents().closed) return orphan('finished', true);
  const resuming = cursors.some(({ state }) => state.position.phase === 'resume');
  if (!checkpoint.listsRemainingWork) return orphan('no-remaining-work', !resuming);
  if (cursors.length === 0) return orphan(knowsActive ? 'not-active' : 'active-unknown', false);
  return cursors.flatMap(({ state }): DoctorFinding[] => {
    const { phase } = state.position;
    // gsd-2 has no such phase, and only a person lifts `blocked`.
    if (!phase || phase === 'resume' || phase === 'blocked' || project.dialect !== 'forge') return [];
    const place = { file: state.file, line: lineOf(state, 'phase'), subject: file };
    const fix = setState(state, { phase: 'resume' });
    return [{ code: 'continue-not-resumed', severity: 'warning', ...place, data: { slice: slice.id, phase }, ...fix }];
  });
}
