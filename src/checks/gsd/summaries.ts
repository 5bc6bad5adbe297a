import type { HitOf, RuleText } from '../../core/index.ts';
import type { SummaryFile } from '../../project/gsd/index.ts';

/** What is said alike of a task's summary and of a slice's. */
export interface SummaryData {
  'work-unfinished': { id: string; unread: boolean };
  'placeholder-summary': string;
}

export const SUMMARY_CODES: { [Code in keyof SummaryData]: RuleText<SummaryData[Code]> } = {
  'work-unfinished': {
    severity: 'warning',
    meaning:
      'A task or a slice is recorded as partial, blocked or failed, or its result is not understood. A task with a box and a summary gets `task-open-has-summary` or `task-ticked-unverified` instead.',
    remedy: 'Finish the work, and record the result.',
    say: {
      en: ({ id, unread }) =>
        unread ? `The recorded result of ${id} is not understood` : `${id} is recorded as partial, blocked or failed`,
      pt: ({ id, unread }) =>
        unread
          ? `O resultado registrado para ${id} não foi entendido`
          : `${id} consta como trabalho parcial, bloqueado ou com falha`,
    },
  },
  'placeholder-summary': {
    severity: 'info',
    meaning: "A summary is a doctor's stub, or has no body.",
    remedy: 'Write the real summary.',
    say: { en: (id) => `The summary of ${id} is only a stub`, pt: (id) => `O SUMMARY de ${id} é só um stub` },
  },
};

export function placeholder(id: string, summary: SummaryFile | undefined): HitOf<SummaryData> | undefined {
  return summary && !summary.real ? { code: 'placeholder-summary', file: summary.file, data: id } : undefined;
}

export function unfinished(id: string, file: string, unread: boolean): HitOf<SummaryData> {
  return { code: 'work-unfinished', file, data: { id, unread } };
}
