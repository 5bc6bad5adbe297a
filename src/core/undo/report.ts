import { listed, type ListedChange } from '../files/edits.ts';
import { patchLines, patchOf } from '../formats/patch.ts';
import { type Language, plural } from '../language.ts';
import { plainResult, type ReportLine, type Result } from '../result.ts';
import type { UndoContext } from './log.ts';
import { type LeftFile, undo, type Undone, type UndoOptions } from './undo.ts';

export interface UndoFields {
  /** The record that was taken back, or would be. */
  undone: Omit<Undone, 'changes' | 'left'> | null;
  changes: ListedChange[];
  restored: string[];
  left: LeftFile[];
  written: boolean;
  patch: string | undefined;
}

interface Words
  extends Record<Exclude<Undone['outcome'], 'partial'> | 'preview', (what: string, files: number) => string> {
  nothing: string;
  left: Record<LeftFile['why'], string>;
  partOf: (what: string) => string;
  /** Follows the report of a partial undo. */
  rest: string;
  what: (command: string, at: string) => string;
  actions: Record<ListedChange['action'], string>;
}

const WORDS: Record<Language, Words> = {
  en: {
    nothing: 'There is nothing to undo.',
    what: (command, at) => `what ${command} wrote at ${at}`,
    partOf: (what) => `part of ${what}`,
    actions: { create: 'Bring back', update: 'Restore', delete: 'Remove' },
    left: {
      committed: 'Committed, so left',
      moved: 'Not committed, but left, since it may be the only copy of a deleted file',
      edited: 'Edited since',
    },
    rest: 'The rest has been committed since, and stays. git revert takes a commit back.',
    blocked: (what) => `Undo would refuse: ${what} has been edited since. Revert that change first.`,
    restored: (what, files) => `Took back ${what}: ${plural(files, 'file')}.`,
    preview: (what, files) => `This would take back ${what}: ${plural(files, 'file')}. Nothing was written.`,
    committed: (what) => `Nothing is restored: ${what} has been committed since. git revert takes a commit back.`,
    reverted: (what) => `Nothing is restored: ${what} has been taken back already.`,
  },
  es: {
    nothing: 'No hay nada que deshacer.',
    what: (command, at) => `lo que ${command} escribió el ${at}`,
    partOf: (what) => `parte de ${what}`,
    actions: { create: 'Recrear', update: 'Restaurar', delete: 'Quitar' },
    left: {
      committed: 'Está en un commit, y queda',
      moved: 'Sin commit, pero queda, porque puede ser la única copia de un archivo borrado',
      edited: 'Editado después',
    },
    rest: 'El resto ya está en un commit, y queda. Usá git revert para deshacerlo.',
    blocked: (what) => `No se podría deshacer: ${what} fue editado después. Revertí ese cambio primero.`,
    restored: (what, files) => `Se deshizo ${what}: ${plural(files, 'archivo')}.`,
    preview: (what, files) => `Esto desharía ${what}: ${plural(files, 'archivo')}. No se escribió nada.`,
    committed: (what) => `No se restaura nada: ${what} ya está en un commit. Usá git revert para deshacerlo.`,
    reverted: (what) => `No se restaura nada: ${what} ya fue revertido.`,
  },
  pt: {
    nothing: 'Nenhuma correção para desfazer.',
    what: (command, at) => `o que ${command} gravou em ${at}`,
    partOf: (what) => `em parte ${what}`,
    actions: { create: 'Recriar', update: 'Restaurar', delete: 'Remover' },
    left: {
      committed: 'Está em um commit, e fica',
      moved: 'Sem commit, mas fica, pois pode ser a única cópia de um arquivo apagado',
      edited: 'Editado depois',
    },
    rest: 'O restante já está em um commit, e fica. Use git revert para desfazê-lo.',
    blocked: (what) => `Não seria possível desfazer: ${what} foi editado depois. Reverta essa mudança antes.`,
    restored: (what, files) => `Foi desfeito ${what}: ${plural(files, 'arquivo')}.`,
    preview: (what, files) => `Isto desfaria ${what}: ${plural(files, 'arquivo')}. Nenhum arquivo alterado.`,
    committed: (what) => `Nada é restaurado: ${what} já está em um commit. Use git revert para desfazê-lo.`,
    reverted: (what) => `Nada é restaurado: ${what} já foi revertido.`,
  },
};

/** Undoes, and says what became of it. */
export function runUndo(context: UndoContext, lang: Language, options: UndoOptions = {}): Result<UndoFields> {
  const { command = 'undo', dryRun = false } = options;
  const words = WORDS[lang];
  const undone = undo(context, options);
  const changes = listed(undone?.changes ?? []);
  const patch = dryRun && undone ? patchOf(undone.changes) : undefined;
  const left = undone?.left ?? [];
  const lines: ReportLine[] = [
    ...changes.map(({ file, action }) => ({
      text: `${words.actions[action]}: ${file}`,
      detail: action === 'delete' ? ('deletion' as const) : true,
    })),
    ...patchLines(patch ?? ''),
    ...left.map(({ file, why }) => ({ text: `${words.left[why]}: ${file}`, detail: true })),
    { text: undone ? conclusion(undone, words, dryRun) : words.nothing, tone: 'strong' },
  ];
  const fields = {
    undone: undone ? { command: undone.command, at: undone.at, outcome: undone.outcome } : null,
    changes,
    restored: changes.map(({ file }) => file),
    left,
    written: !dryRun && changes.length > 0,
    patch,
  };
  return plainResult(command, lines, fields, { files: changes.length });
}

function conclusion({ command, at, outcome, changes, left }: Undone, words: Words, dryRun: boolean): string {
  const what = words.what(command, at);
  const restoring = dryRun ? words.preview : words.restored;
  if (outcome === 'restored') return restoring(what, changes.length);
  if (outcome === 'partial') return `${restoring(words.partOf(what), changes.length)} ${words.rest}`;
  return words[outcome](left.some(({ why }) => why === 'moved') ? words.partOf(what) : what, 0);
}
