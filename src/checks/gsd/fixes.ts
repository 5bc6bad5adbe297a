import { type Edit, type Hit, markdownLines, parentOf, phrase, shellWord } from '../../core/index.ts';
import {
  differences,
  type Item,
  keepsPhase,
  type Position,
  type SliceInView,
  type State,
  stateEdits,
  type Task,
  toggle,
} from '../../project/gsd/index.ts';
import { suggesting } from './part.ts';

export type Fix = Pick<Hit<unknown>, 'edits' | 'mended' | 'obstacle'>;

const GENERATED = phrase({ en: 'a generated file is not edited', pt: 'arquivo gerado, não é editado' });
const TICK = phrase({ en: 'mark [x]', pt: 'marcar [x]' });
const UNTICK = phrase({ en: 'back to [ ]', pt: 'voltar a [ ]' });
const STUB = phrase({ en: 'create a summary stub', pt: 'criar stub do SUMMARY' });
const TICK_AND_STUB = phrase({ en: 'mark [x] and create a summary stub', pt: 'marcar [x] e criar stub do SUMMARY' });

export function setState(state: State, wanted: Position): Fix {
  if (state.generated) return { obstacle: GENERATED };
  const target = keepsPhase(state) ? { ...wanted, phase: undefined } : wanted;
  const edits = stateEdits(state, target);
  if (!edits?.length) return {};
  const detail = differences(state, target).map(([field, value]) => `${field}=${value ?? 'none'}`);
  return { edits, mended: phrase(detail.join(', ')) };
}

/** Ticks or un-ticks. When an id is listed twice, nothing says which line its files belong to. */
export function flip(file: string, { mark, repeatedAt }: Item, stub?: Edit): Fix | undefined {
  const edit = mark && repeatedAt === undefined ? toggle(file, mark) : undefined;
  if (!edit) return undefined;
  if (stub) return { edits: [stub, edit], mended: TICK_AND_STUB };
  return { edits: [edit], mended: mark?.ticked ? UNTICK : TICK };
}

export function stubOnly(stub: Edit): Fix {
  return { edits: [stub], mended: STUB };
}

export function adding(detail: string, edit: Edit): Fix {
  return { edits: [edit], mended: phrase({ en: `add ${detail}`, pt: `acrescentar ${detail}` }) };
}

export function deleting(file: string): Fix {
  return { edits: [{ kind: 'delete', file }], mended: phrase({ en: 'delete', pt: 'apagar' }) };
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
  return adding(detail, { kind: 'append', file, text: `${gap}${blocks.join('\n\n')}\n` });
}

/** Where files and boxes disagree, the history tells which is right. */
export function historyOf(folder: string): Pick<Hit<unknown>, 'members'> {
  return suggesting(`git log --stat -- ${shellWord(folder)}`);
}

// Ids hold only letters, digits, dots and dashes, so they need no quotes.
function stub(file: string, body: string, fields: Record<string, string>): Edit {
  const lines = Object.entries(fields).map(([key, value]) => `${key}: ${value}\n`);
  return { kind: 'create', file, text: `---\n${lines.join('')}---\n${body}\n` };
}
