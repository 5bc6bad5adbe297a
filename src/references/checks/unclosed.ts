import type { Block } from '../../core/index.ts';
import type { Data, ReferenceFinding } from '../findings.ts';
import type { Document } from '../reading/documents.ts';

/** What is opened and never closed, and so hides the rest of its file. */
export function checkUnclosed(documents: readonly Document[]): ReferenceFinding[] {
  return documents.flatMap(({ file, markdown, muting }) => {
    const found = (what: Data['unclosed-block']['what'], line: number): ReferenceFinding[] => [
      { code: 'unclosed-block', severity: 'warning', file, line, subject: what, data: { what } },
    ];
    if (muting.unendedRange !== undefined) return found('ignore-range', muting.unendedRange);
    const last = markdown.blocks.at(-1);
    if (!last || !hidesText(last) || muting.isMuted(last.firstLine)) return [];
    return found(last.kind === 'fence' || last.kind === 'comment' ? last.kind : 'html', last.firstLine);
  });
}

function hidesText({ isUnclosed, markdown, start, end }: Block): boolean {
  return isUnclosed && markdown.text.slice(start, end).trimEnd().includes('\n');
}
