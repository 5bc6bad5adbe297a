import { type Edit, markdownLines, parentOf, shellWord } from '../../core/index.ts';
import type { DoctorFinding, Fix } from '../findings.ts';
import { toggle } from '../model/marks.ts';
import type { SliceInView } from '../model/progress.ts';
import type { Task } from '../model/slice.ts';
import { differences, keepsPhase, type Position, type State, stateEdits } from '../model/state.ts';
import type { Item } from '../model/work-list.ts';

export function setState(state: State, wanted: Position): Fix | Pick<DoctorFinding, 'hindrance'> {
  if (state.generated) return { hindrance: { because: 'generated' } };
  const target = keepsPhase(state) ? { ...wanted, phase: undefined } : wanted;
  const edits = stateEdits(state, target);
  if (!edits?.length) return {};
  const detail = differences(state, target).map(([field, value]) => `${field}=${value ?? 'none'}`);
  return { edits, remedy: { action: 'set', detail: detail.join(', ') } };
}

/** Ticks or un-ticks. When an id is listed twice, nothing says which line its files belong to. */
export function flip(file: string, { mark, repeatedAt }: Item, stub?: Edit): Fix | undefined {
  const edit = mark && repeatedAt === undefined ? toggle(file, mark) : undefined;
  if (!edit) return undefined;
  if (stub) return { edits: [stub, edit], remedy: { action: 'tick-and-stub' } };
  return { edits: [edit], remedy: { action: mark?.ticked ? 'untick' : 'tick' } };
}

export function stubOnly(stub: Edit): Fix {
  return { edits: [stub], remedy: { action: 'stub' } };
}

export function taskStub({ project, milestone, slice }: SliceInView, task: Task, planFile: string): Edit {
  return stub(`${parentOf(planFile)}/${task.id}-SUMMARY.md`, '(verificar via git log)', {
    id: task.id,
    parent: slice.id,
    milestone: milestone.id,
    verification_result: 'unknown',
    recovered_by: 'forge-doctor',
    completed_at: project.context.now.toISOString().replace(/\.\d+Z$/, 'Z'),
  });
}

export function sliceStub({ milestone, slice }: SliceInView): Edit {
  return stub(`${slice.folder}/${slice.id}-SUMMARY.md`, 'Detalhes nos T-SUMMARY individuais.', {
    id: slice.id,
    milestone: milestone.id,
    status: 'done',
    recovered_by: 'forge-doctor',
  });
}

/** Adds blocks at the end, each after a blank line. Undefined when an unclosed fence or comment would swallow them. */
export function appendBlocks(file: string, text: string, blocks: readonly string[], detail: string): Fix | undefined {
  if (markdownLines(`${text}\n#`).at(-1)?.zone !== 'prose') return undefined;
  const gap = text === '' || text.endsWith('\n\n') ? '' : '\n';
  return {
    edits: [{ kind: 'append', file, text: `${gap}${blocks.join('\n\n')}\n` }],
    remedy: { action: 'add', detail },
  };
}

/** Where files and boxes disagree, the history tells which is right. */
export function historyOf(folder: string): string {
  return `git log --stat -- ${shellWord(folder)}`;
}

// Ids hold only letters, digits, dots and dashes, so they need no quotes.
function stub(file: string, body: string, fields: Record<string, string>): Edit {
  const lines = Object.entries(fields).map(([key, value]) => `${key}: ${value}\n`);
  return { kind: 'create', file, text: `---\n${lines.join('')}---\n${body}\n` };
}
