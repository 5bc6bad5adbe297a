import type { Edit } from '../../core/index.ts';
import type { Check, DoctorFinding } from '../findings.ts';
import { hasSection, parseHeadings } from '../model/documents.ts';
import { isPending, type SliceInView, slicesInScope } from '../model/progress.ts';
import type { Project } from '../model/project.ts';
import { appendBlocks } from './fixes.ts';

const REQUIRED_SECTIONS = ['Goal', 'Must-Haves', 'Steps', 'Standards'];

export function taskPlanChecks(project: Project): Check[] {
  if (project.dialect !== 'forge') return [];
  return [
    { name: 'C3a', run: () => slicesInScope(project).flatMap(stuckTasks) },
    { name: 'C3b', run: () => slicesInScope(project).flatMap(missingSections) },
  ];
}

function stuckTasks({ project, milestone, slice }: SliceInView): DoctorFinding[] {
  const active = project.cursorsAt(milestone, slice).length > 0;
  if (active && project.markers.some((marker) => marker.live)) return [];
  return slice.contents().tasks.flatMap(({ id, planFile: file, statuses, held }): DoctorFinding[] => {
    const running = statuses.filter(({ standing, written }) => standing === 'running' && /^\W*running/i.test(written));
    if (file === undefined || running.length === 0) return [];
    const finding = {
      code: 'stuck-running',
      file,
      line: running[0]?.line,
      subject: id,
      data: { task: id, active },
    } as const;
    const edits = running.flatMap(({ cut }): Edit[] => (cut ? [{ kind: 'splice', file, ...cut, text: '' }] : []));
    if (!active || held || edits.length < running.length) return [{ ...finding, severity: 'warning' }];
    return [{ ...finding, severity: 'error', edits, remedy: { action: 'remove-status' } }];
  });
}

function missingSections(view: SliceInView): DoctorFinding[] {
  const { project, milestone, slice } = view;
  if (project.cursorsAt(milestone, slice).length === 0) return [];
  return slice.contents().tasks.flatMap((task): DoctorFinding[] => {
    const { id, planFile: file } = task;
    if (file === undefined || !isPending(view, task)) return [];
    const headings = project.reader.parse(file, parseHeadings) ?? [];
    const sections = REQUIRED_SECTIONS.filter((name) => !hasSection(headings, name));
    if (sections.length === 0) return [];
    const blocks = sections.map((name) => `## ${name}\n(pendente)`);
    const fix = appendBlocks(file, project.reader.text(file) ?? '', blocks, sections.join(', '));
    return [
      { code: 'plan-sections-missing', severity: 'warning', file, subject: id, data: { task: id, sections }, ...fix },
    ];
  });
}
