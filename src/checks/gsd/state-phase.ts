import { type Hit, rule } from '../../core/index.ts';
import {
  type Cursor,
  EXECUTING,
  looseTaskId,
  nextStep,
  placeIn,
  type Position,
  type Project,
} from '../../project/gsd/index.ts';
import { setState } from './fixes.ts';
import { inForge, type Part, type Words } from './part.ts';

type Data = { phase: string; because: Words };

const NO_CHECKPOINT = { en: 'the active slice has no continue.md', pt: 'não há continue.md no slice ativo' };
const NO_TASK = { en: 'no task is active', pt: 'não há task ativa' };
const PLAN_EXISTS = { en: 'the slice already has a plan', pt: 'o slice já tem plano' };
const TASKS_PENDING = { en: 'the slice has pending tasks', pt: 'o slice tem tasks pendentes' };
const ROADMAP_EXISTS = { en: 'the roadmap already exists', pt: 'o ROADMAP já existe' };
const NO_MILESTONE = { en: 'no milestone is active', pt: 'não há milestone ativa' };

export const PHASE: Part = {
  name: 'C1d',
  passed: { en: 'The phase is consistent.', pt: 'Fase coerente.' },
  vouches: (project) => project.understands('phase'),
  rule: rule<Project, Data>({
    code: 'state-phase',
    severity: 'error',
    meaning: 'The phase contradicts the files.',
    remedy: '`--fix` sets the phase, and the task, that the files call for.',
    say: {
      en: ({ phase, because }) => `The phase is ${phase}, but ${because.en}`,
      pt: ({ phase, because }) => `Fase ${phase}, mas ${because.pt}`,
    },
    find: (project) => project.now.cursors.flatMap(wrongPhase),
  }),
};

function wrongPhase(cursor: Cursor): Hit<Data>[] {
  const { state } = cursor;
  const { phase } = state.position;
  const wrong = phase && !state.blocked ? contradiction(cursor, phase) : undefined;
  if (!phase || !wrong) return [];
  return [{ ...placeIn(state, 'phase'), data: { phase, because: wrong.because }, ...setState(state, wrong.target) }];
}

/** The specification's table. Its rows lead to one another, so each goes straight to where the slice's files point. */
function contradiction(cursor: Cursor, phase: string): { because: Words; target: Position } | undefined {
  const { project, milestone, slice } = cursor;
  const { position } = cursor.state;
  if (position.milestone === null) {
    const rests = phase === 'idle' || !inForge(project) || looseTaskId(position.task ?? '');
    return rests ? undefined : { because: NO_MILESTONE, target: { phase: 'idle' } };
  }
  if (!milestone?.complete) return undefined;
  if (phase === 'plan-milestone') {
    const items = milestone.roadmap?.items;
    const isUsedUp = items !== undefined && items.length > 0 && items.every((item) => item.mark?.ticked);
    return items && !isUsedUp ? { because: ROADMAP_EXISTS, target: { phase: 'plan-slice' } } : undefined;
  }
  const noSlice = position.slice === null ? { task: null, phase: 'plan-slice' } : undefined;
  const target = slice ? nextStep({ project, milestone, slice }) : noSlice;
  if (!target) return undefined;
  if (phase === 'resume' && !slice?.contents().checkpoints.length) return { because: NO_CHECKPOINT, target };
  if (EXECUTING.test(phase) && position.task === null) return { because: NO_TASK, target };
  if (phase === 'plan-slice' && target.phase !== phase) return { because: PLAN_EXISTS, target };
  if (phase === 'complete-slice' && target.task) return { because: TASKS_PENDING, target };
  return undefined;
}
