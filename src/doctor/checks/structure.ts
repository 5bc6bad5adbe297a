import { findCycles, groupBy } from '../../core/index.ts';
import type { Check, DoctorFinding } from '../findings.ts';
import { keyOf } from '../model/ids.ts';
import type { Milestone, NamedFolder } from '../model/milestone.ts';
import type { Project } from '../model/project.ts';
import type { Slice } from '../model/slice.ts';
import type { Item } from '../model/work-list.ts';
import { historyOf } from './fixes.ts';

/** What only a person can put right, so none of these findings has a fix. */
export function structureCheck(project: Project): Check {
  const run = (): DoctorFinding[] => [
    ...[...groupBy(project.now.milestones, ({ id }) => keyOf(id)).values()].flatMap((same) =>
      same.slice(1).map(repeatedFolder),
    ),
    ...project.now.scope.flatMap((milestone) => [
      ...ofRoadmap(milestone),
      ...milestone.repeatedFolders.map(repeatedFolder),
      ...milestone.slices.flatMap(ofSlicePlan),
    ]),
  ];
  return { name: 'structure', run };
}

function repeatedFolder({ id, folder }: NamedFolder): DoctorFinding {
  return {
    code: 'duplicate-id',
    severity: 'error',
    file: folder,
    subject: id,
    data: { id },
    suggestion: historyOf(folder),
  };
}

function repeatedItems(file: string, items: readonly Item[]): DoctorFinding[] {
  return items
    .filter((item) => item.repeatedAt !== undefined)
    .map(({ id, repeatedAt: line }) => ({
      code: 'duplicate-id',
      severity: 'error',
      file,
      line,
      subject: id,
      data: { id },
    }));
}

/** Their boxes are not compared with the files, and the report must not seem to vouch for them. */
function unreadMarks(file: string, items: readonly Item[]): DoctorFinding[] {
  const unread = items.filter((item) => item.unreadMark);
  const data = { ids: unread.map(({ id }) => id) };
  return unread.length === 0 ? [] : [{ code: 'marks-unread', severity: 'info', file, line: unread[0]?.line, data }];
}

function ofRoadmap(milestone: Milestone): DoctorFinding[] {
  const { id, folder, roadmap, roadmapFile: file, slices } = milestone;
  if (file === undefined) {
    // A milestone that is only queued has no roadmap yet.
    if (!milestone.complete || (slices.length === 0 && !milestone.closed())) return [];
    return [
      {
        code: 'roadmap-missing',
        severity: 'warning',
        file: folder,
        data: { milestone: id },
        suggestion: historyOf(folder),
      },
    ];
  }
  if (!roadmap) return [];
  if (roadmap.unrecognised) return [{ code: 'roadmap-unreadable', severity: 'warning', file, data: {} }];
  const unlisted = slices
    .filter((slice) => !slice.item)
    .map(
      ({ id: slice }): DoctorFinding => ({
        code: 'slice-not-in-roadmap',
        severity: 'warning',
        file,
        subject: slice,
        data: { slice },
      }),
    );
  return [
    ...unlisted,
    ...repeatedItems(file, roadmap.items),
    ...unreadMarks(file, roadmap.items),
    ...dependencies(file, milestone),
  ];
}

function dependencies(file: string, milestone: Milestone): DoctorFinding[] {
  const missing = milestone.slices.flatMap(({ id, item }) =>
    [...new Set(item?.depends)]
      .filter((needs) => !milestone.slice(needs)?.item)
      .map(
        (needs): DoctorFinding => ({
          code: 'dependency-missing',
          severity: 'warning',
          file,
          line: item?.line,
          subject: `${id} ${needs}`,
          data: { slice: id, needs },
        }),
      ),
  );
  const needed = ({ item }: Slice): Slice[] => item?.depends.flatMap((id) => milestone.slice(id) ?? []) ?? [];
  // A tangle holds many loops through one slice, and one of them is enough to show.
  const loops = new Map(findCycles(milestone.slices, needed).map((cycle) => [cycle[0], cycle]));
  const cycles = [...loops.values()].map((cycle): DoctorFinding => {
    const slices = cycle.map((slice) => slice.id);
    return {
      code: 'dependency-cycle',
      severity: 'error',
      file,
      line: cycle[0]?.item?.line,
      subject: slices.join(' '),
      data: { slices },
    };
  });
  return [...missing, ...cycles];
}

function ofSlicePlan({ id, folder, files, contents }: Slice): DoctorFinding[] {
  const { plan, tasks } = contents();
  if (!plan) {
    if (files().plan !== undefined || folder === undefined || tasks.length === 0) return [];
    const file = `${folder}/${id}-PLAN.md`;
    return [
      { code: 'slice-plan-missing', severity: 'warning', file, data: { slice: id }, suggestion: historyOf(folder) },
    ];
  }
  const { file, items, unrecognised } = plan;
  if (unrecognised) return [{ code: 'slice-plan-unreadable', severity: 'warning', file, data: {} }];
  const unlisted = tasks
    .filter((task) => !task.item && !task.id.includes('.'))
    .map(
      ({ id: task }): DoctorFinding => ({
        code: 'task-not-in-plan',
        severity: 'warning',
        file,
        subject: task,
        data: { task },
      }),
    );
  return [...unlisted, ...repeatedItems(file, items), ...unreadMarks(file, items)];
}
