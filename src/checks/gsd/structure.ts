import { findCycles, groupBy, type HitOf } from '../../core/index.ts';
import {
  type Item,
  keyOf,
  type Milestone,
  type NamedFolder,
  type Project,
  type Slice,
  understandsScope,
} from '../../project/gsd/index.ts';
import { historyOf } from './fixes.ts';
import { listOf, partWith } from './part.ts';

interface Data {
  'roadmap-missing': string;
  'roadmap-unreadable': null;
  'slice-not-in-roadmap': string;
  'slice-plan-missing': string;
  'slice-plan-unreadable': null;
  'task-not-in-plan': string;
  'marks-unread': string[];
  'duplicate-id': string;
  'dependency-missing': { slice: string; needs: string };
  'dependency-cycle': string[];
}

/** What only a person can put right, so none of these findings has a fix. */
export const STRUCTURE = partWith<Data>({
  name: 'structure',
  passed: { en: 'Roadmaps, plans and dependencies are consistent.', pt: 'Roadmaps, planos e dependências coerentes.' },
  vouches: understandsScope,
  codes: {
    'roadmap-missing': {
      severity: 'warning',
      meaning: 'A milestone has slices or a summary, but no roadmap.',
      remedy: 'Restore the roadmap.',
      say: {
        en: (milestone) => `${milestone} holds work, but has no roadmap`,
        pt: (milestone) => `${milestone} tem trabalho, mas não tem ROADMAP`,
      },
    },
    'roadmap-unreadable': {
      severity: 'warning',
      isGap: true,
      meaning: 'A roadmap seems to list slices, in no known form.',
      remedy: 'Write each as `- [ ] **S01: Title**`.',
      say: {
        en: () => 'The slices of this roadmap cannot be read: write "- [ ] **S01: Title**"',
        pt: () => 'Não foi possível ler os slices do ROADMAP: use "- [ ] **S01: Título**"',
      },
    },
    'slice-not-in-roadmap': {
      severity: 'warning',
      meaning: 'A slice has a folder, but no line on the roadmap.',
      remedy: 'List it, or remove the folder.',
      say: {
        en: (slice) => `${slice} has a folder, but is not on the roadmap`,
        pt: (slice) => `${slice} tem pasta, mas não está no ROADMAP`,
      },
    },
    'slice-plan-missing': {
      severity: 'warning',
      meaning: 'A slice has task files, but no plan.',
      remedy: 'Restore the plan.',
      say: {
        en: (slice) => `${slice} has tasks, but no plan`,
        pt: (slice) => `${slice} tem tasks, mas não tem plano`,
      },
    },
    'slice-plan-unreadable': {
      severity: 'warning',
      isGap: true,
      meaning: 'A slice plan seems to list tasks, in no known form.',
      remedy: 'Write each as `- [ ] **T01: Title**`.',
      say: {
        en: () => 'The tasks of this plan cannot be read: write "- [ ] **T01: Title**"',
        pt: () => 'Não foi possível ler as tasks do plano: use "- [ ] **T01: Título**"',
      },
    },
    'task-not-in-plan': {
      severity: 'warning',
      meaning: 'A task has files, but no line in the slice plan.',
      remedy: 'List it, or remove its files.',
      say: {
        en: (task) => `${task} has files, but is not in the slice's plan`,
        pt: (task) => `${task} tem arquivos, mas não está no plano do slice`,
      },
    },
    'marks-unread': {
      severity: 'info',
      isGap: true,
      meaning: 'A mark is in no known form, or in a column whose header does not name it as the status.',
      remedy: 'If it is the status, write `[x]` or `[ ]`, and head the column Status.',
      say: {
        en: (ids) => `Not checked, since the mark is in no known form or status column: ${listOf(ids)}`,
        pt: (ids) =>
          `Sem verificação, pois a marca não está em formato conhecido nem em coluna de status: ${listOf(ids)}`,
      },
    },
    'duplicate-id': {
      severity: 'error',
      meaning: 'Two lines or two folders bear one id. Their boxes are not changed.',
      remedy: 'Renumber or remove one.',
      say: { en: (id) => `The id ${id} is used twice`, pt: (id) => `O ID ${id} está repetido` },
    },
    'dependency-missing': {
      severity: 'warning',
      meaning: 'A slice depends on one that is not on the roadmap.',
      remedy: 'Correct the dependency.',
      say: {
        en: ({ slice, needs }) => `${slice} depends on ${needs}, which is not on the roadmap`,
        pt: ({ slice, needs }) => `${slice} depende de ${needs}, que não está no ROADMAP`,
      },
    },
    'dependency-cycle': {
      severity: 'error',
      meaning: 'Slices depend on one another, so none can start.',
      remedy: 'Remove one of the dependencies.',
      say: {
        en: (slices) => `Circular dependency: ${listOf(slices, ' → ')} → ${slices[0]}`,
        pt: (slices) => `Dependência circular: ${listOf(slices, ' → ')} → ${slices[0]}`,
      },
    },
  },
  find: ofProject,
});

function* ofProject({ now: { milestones, scope } }: Project): Generator<HitOf<Data>> {
  for (const same of groupBy(milestones, ({ id }) => keyOf(id)).values()) yield* same.slice(1).map(repeatedFolder);
  for (const milestone of scope) {
    yield* ofRoadmap(milestone);
    yield* milestone.repeatedFolders.map(repeatedFolder);
    for (const slice of milestone.slices) yield* ofSlicePlan(slice);
  }
}

function repeatedFolder({ id, folder }: NamedFolder): HitOf<Data> {
  return { code: 'duplicate-id', file: folder, subject: id, data: id, ...historyOf(folder) };
}

function* ofItems(file: string, items: readonly Item[]): Generator<HitOf<Data>> {
  for (const { id, repeatedAt: line } of items)
    if (line !== undefined) yield { code: 'duplicate-id', file, line, subject: id, data: id };
  const unread = items.filter((item) => item.unreadMark);
  if (unread[0]) yield { code: 'marks-unread', file, line: unread[0].line, data: unread.map(({ id }) => id) };
}

function* ofRoadmap(milestone: Milestone): Generator<HitOf<Data>> {
  const { folder, roadmap, roadmapFile: file, slices } = milestone;
  if (file === undefined) {
    // A milestone that is only queued has no roadmap yet.
    if (milestone.complete && (slices.length > 0 || milestone.closed()))
      yield { code: 'roadmap-missing', file: folder, data: milestone.id, ...historyOf(folder) };
  } else if (roadmap?.unrecognised) yield { code: 'roadmap-unreadable', file, data: null };
  else if (roadmap) {
    for (const { id, item } of slices) if (!item) yield { code: 'slice-not-in-roadmap', file, subject: id, data: id };
    yield* ofItems(file, roadmap.items);
    yield* dependencies(file, milestone);
  }
}

function* dependencies(file: string, milestone: Milestone): Generator<HitOf<Data>> {
  for (const { id: slice, item } of milestone.slices)
    for (const needs of new Set(item?.depends))
      if (!milestone.slice(needs)?.item)
        yield {
          code: 'dependency-missing',
          file,
          line: item?.line,
          subject: `${slice} ${needs}`,
          data: { slice, needs },
        };
  const needed = ({ item }: Slice): Slice[] => item?.depends.flatMap((id) => milestone.slice(id) ?? []) ?? [];
  // A tangle holds many loops through one slice, and one of them is enough to show.
  for (const [first, cycle] of new Map(findCycles(milestone.slices, needed).map((loop) => [loop[0], loop]))) {
    const data = cycle.map(({ id }) => id);
    yield { code: 'dependency-cycle', file, line: first?.item?.line, subject: data.join(' '), data };
  }
}

function* ofSlicePlan({ id, folder, files, contents }: Slice): Generator<HitOf<Data>> {
  const { plan, tasks } = contents();
  if (!plan) {
    if (files().plan === undefined && folder !== undefined && tasks.length > 0)
      yield { code: 'slice-plan-missing', file: `${folder}/${id}-PLAN.md`, data: id, ...historyOf(folder) };
  } else if (plan.unrecognised) yield { code: 'slice-plan-unreadable', file: plan.file, data: null };
  else {
    for (const { id: task, item } of tasks)
      if (!item && !task.includes('.')) yield { code: 'task-not-in-plan', file: plan.file, subject: task, data: task };
    yield* ofItems(plan.file, plan.items);
  }
}
