import type { Check, Data, DoctorFinding } from '../findings.ts';
import { type CheckpointText, parseCheckpoint } from '../model/documents.ts';
import { keyOf, serialOf } from '../model/ids.ts';
import { allTasksDone, findTask, holdsUnfinishedWork, type SliceInView } from '../model/progress.ts';
import type { Project } from '../model/project.ts';
import type { Checkpoint } from '../model/slice.ts';
import { keepsPhase, lineOf } from '../model/state.ts';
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

/** STATE is no witness: it is written after the checkpoint, so it may still name the task before. */
function isRetired(
  { milestone, slice }: SliceInView,
  checkpoint: CheckpointText,
  taskInPath: string | undefined,
): boolean {
  const isMisplaced =
    checkpoint.milestones.some((id) => serialOf(id) !== serialOf(milestone.id)) ||
    checkpoint.slices.some((id) => keyOf(id) !== keyOf(slice.id));
  if (isMisplaced || slice.contents().held) return false;
  const named = [...checkpoint.tasks, ...(taskInPath ? [taskInPath] : [])];
  if (named.length > 0 && named.every((id) => findTask(slice, id)?.done)) return true;
  if (holdsUnfinishedWork(slice)) return false;
  return slice.item?.mark?.ticked === true || slice.contents().closed || allTasksDone(slice);
}

function judge(view: SliceInView, { file, task: taskInPath }: Checkpoint): DoctorFinding[] {
  const { project, milestone, slice } = view;
  const checkpoint = project.reader.parse(file, parseCheckpoint);
  if (!checkpoint) return [];
  const cursors = project.cursorsAt(milestone, slice);
  const knowsActive = project.knowsActiveSlice(milestone);
  const orphan = (because: Data['orphan-continue']['because']): DoctorFinding[] => [
    {
      code: 'orphan-continue',
      severity: 'warning',
      file,
      data: { slice: slice.id, because },
      ...(because === 'finished' && knowsActive && { edits: [{ kind: 'delete', file }], remedy: { action: 'delete' } }),
    },
  ];

  if (isRetired(view, checkpoint, taskInPath)) return orphan('finished');
  if (!checkpoint.listsRemainingWork) return orphan('no-remaining-work');
  if (cursors.length === 0) return orphan(knowsActive ? 'not-active' : 'active-unknown');
  return cursors.flatMap(({ state }): DoctorFinding[] => {
    const { phase } = state.position;
    // gsd-2 has no such phase, and only a person lifts `blocked`.
    if (!phase || phase === 'resume' || keepsPhase(state) || project.dialect !== 'forge') return [];
    const place = { file: state.file, line: lineOf(state, 'phase'), subject: file };
    const fix = setState(state, { phase: 'resume' });
    return [{ code: 'continue-not-resumed', severity: 'warning', ...place, data: { slice: slice.id, phase }, ...fix }];
  });
}
