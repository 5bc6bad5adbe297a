import { listed, type ListedChange } from '../files/edits.ts';
import { patchLines, patchOf } from '../formats/patch.ts';
import { type Language, plural } from '../language.ts';
import { plainResult, type ReportLine, type Result } from '../result.ts';
import type { UndoContext } from './log.ts';
import { undo, type Undone, type UndoOptions } from './undo.ts';

export interface UndoFields {
  /** The record that was taken back, or would be. */
  undone: Omit<Undone, 'changes'> | null;
  changes: ListedChange[];
  restored: string[];
  written: boolean;
  patch: string | undefined;
}

interface Words extends Record<Undone['outcome'] | 'preview', (what: string, files: number) => string> {
  nothing: string;
  what: (command: string, at: string) => string;
  actions: Record<ListedChange['action'], string>;
}

const WORDS: Record<Language, Words> = {
  en: {
    nothing: 'There is nothing to undo.',
    what: (command, at) => `what ${command} wrote at ${at}`,
    actions: { create: 'Bring back', update: 'Restore', delete: 'Remove' },
    restored: (what, files) => `Took back ${what}: ${plural(files, 'file')}.`,
    preview: (what, files) => `This would take back ${what}: ${plural(files, 'file')}. Nothing was written.`,
    committed: (what) => `Nothing is restored: ${what} has been committed since. git revert takes a commit back.`,
    reverted: (what) => `Nothing is restored: ${what} has been taken back already.`,
  },
  es: {
    nothing: 'No hay nada que deshacer.',
    what: (command, at) => `lo que ${command} escribió el ${at}`,
    actions: { create: 'Recrear', update: 'Restaurar', delete: 'Quitar' },
    restored: (what, files) => `Se deshizo ${what}: ${plural(files, 'archivo')}.`,
    preview: (what, files) => `Esto desharía ${what}: ${plural(files, 'archivo')}. No se escribió nada.`,
    committed: (what) => `No se restaura nada: ${what} ya está en un commit. Usá git revert para deshacerlo.`,
    reverted: (what) => `No se restaura nada: ${what} ya fue revertido.`,
  },
  pt: {
    nothing: 'Nenhuma correção para desfazer.',
    what: (command, at) => `o que ${command} gravou em ${at}`,
    actions: { create: 'Recriar', update: 'Restaurar', delete: 'Remover' },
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
  const say = undone && words[dryRun && undone.outcome === 'restored' ? 'preview' : undone.outcome];
  const lines: ReportLine[] = [
    ...changes.map(({ file, action }) => ({
      text: `${words.actions[action]}: ${file}`,
      detail: action === 'delete' ? ('deletion' as const) : true,
    })),
    ...patchLines(patch ?? ''),
    { text: say ? say(words.what(undone.command, undone.at), changes.length) : words.nothing, tone: 'strong' },
  ];
  const fields = {
    undone: undone ? { command: undone.command, at: undone.at, outcome: undone.outcome } : null,
    changes,
    restored: changes.map(({ file }) => file),
    written: !dryRun && changes.length > 0,
    patch,
  };
  return plainResult(command, lines, fields, { files: changes.length });
}
