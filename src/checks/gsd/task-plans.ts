import { type Edit, type Hit, phrase, rule } from '../../core/index.ts';
import {
  hasSection,
  isPending,
  parseHeadings,
  type Project,
  type SliceInView,
  slicesInScope,
  understandsScope,
} from '../../project/gsd/index.ts';
import { appendBlocks } from './fixes.ts';
import { inForge, listOf, type Part } from './part.ts';

type Stuck = { task: string; active: boolean };
type Lacking = { task: string; sections: string[] };

const REQUIRED_SECTIONS = ['Goal', 'Must-Haves', 'Steps', 'Standards'];
const REMOVED = phrase({ en: 'remove the status line', pt: 'remover a linha de status' });

export const STUCK_TASKS: Part = {
  name: 'C3a',
  passed: { en: 'No task is stuck in RUNNING.', pt: 'Nenhuma task presa em RUNNING.' },
  applies: inForge,
  vouches: (project) => understandsScope(project) && !project.isLive && slicesInScope(project).some(hasPlans),
  rule: rule<Project, Stuck>({
    code: 'stuck-running',
    severity: 'error',
    meaning: 'A task plan says RUNNING, and no run is on it.',
    remedy:
      '`--fix` removes the status in the active slice. Elsewhere, or when its line holds other words, set it by hand.',
    say: {
      en: ({ task, active }) => `${task} is stuck in status: RUNNING${active ? '' : ', outside the active slice'}`,
      pt: ({ task, active }) => `${task} presa em status: RUNNING${active ? '' : ', fora do slice ativo'}`,
    },
    find: (project) => slicesInScope(project).flatMap(stuckTasks),
  }),
};

export const PLAN_SECTIONS: Part = {
  name: 'C3b',
  passed: { en: 'Pending plans have every section.', pt: 'Planos pendentes com todas as seções.' },
  applies: inForge,
  vouches: (project) => project.understands('task') && activeSlices(project).some(hasPlans),
  rule: rule<Project, Lacking>({
    code: 'plan-sections-missing',
    severity: 'warning',
    meaning: 'A pending plan in the active slice lacks Goal, Must-Haves, Steps or Standards.',
    remedy: '`--fix` appends each as a section to fill in.',
    say: {
      en: ({ task, sections }) => `The plan of ${task} lacks sections: ${listOf(sections)}`,
      pt: ({ task, sections }) => `Faltam seções no plano de ${task}: ${listOf(sections)}`,
    },
    find: (project) => activeSlices(project).flatMap(missingSections),
  }),
};

function hasPlans({ slice }: SliceInView): boolean {
  return slice.contents().tasks.some(({ planFile }) => planFile !== undefined);
}

function activeSlices(project: Project): SliceInView[] {
  return slicesInScope(project).filter(({ milestone, slice }) => project.cursorsAt(milestone, slice).length > 0);
}

function stuckTasks({ project, milestone, slice }: SliceInView): Hit<Stuck>[] {
  const active = project.cursorsAt(milestone, slice).length > 0;
  if (active && project.isLive) return [];
  return slice.contents().tasks.flatMap(({ id, planFile: file, statuses, held }): Hit<Stuck>[] => {
    const running = statuses.filter(({ standing, written }) => standing === 'running' && /^\W*running/i.test(written));
    if (file === undefined || running.length === 0) return [];
    const hit = { file, line: running[0]?.line, subject: id, data: { task: id, active } };
    const edits = running.flatMap(({ cut }): Edit[] => (cut ? [{ kind: 'splice', file, ...cut, text: '' }] : []));
    if (!active || held || edits.length < running.length) return [{ ...hit, severity: 'warning' }];
    return [{ ...hit, edits, mended: REMOVED }];
  });
}

function missingSections(view: SliceInView): Hit<Lacking>[] {
  const { project, slice } = view;
  return slice.contents().tasks.flatMap((task): Hit<Lacking>[] => {
    const { id, planFile: file } = task;
    if (file === undefined || !isPending(view, task)) return [];
    const headings = project.reader.parse(file, parseHeadings) ?? [];
    const sections = REQUIRED_SECTIONS.filter((name) => !hasSection(headings, name));
    if (sections.length === 0) return [];
    const blocks = sections.map((name) => `## ${name}\n(pendente)`);
    const fix = appendBlocks(file, project.reader.text(file) ?? '', blocks, sections.join(', '));
    return [{ file, subject: id, data: { task: id, sections }, ...fix }];
  });
}
