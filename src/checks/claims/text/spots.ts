import { groupBy, type MarkdownLine, type Span } from '../../../core/index.ts';
import type { Document } from '../../../project/documents/index.ts';
import { isRecordOfThePast } from './names.ts';
import { passagesWhere } from './passages.ts';
import type { Reference } from './references.ts';
import { type Stance, stanceOf } from './wording.ts';

/** Some words of a document. They are cheap to gather, since nothing around them has been read. */
export interface Spot extends Span {
  document: Document;
  line: MarkdownLine;
}

export type Stated<Some extends Spot> = Some & Reference & { stance: Stance };

/** The mentions with what surrounds them, less those that are muted, called gone, or in a record of the past. */
export function stated<Some extends Spot>(mentions: readonly Some[]): Stated<Some>[] {
  return [...groupBy(mentions, ({ document }) => document)].flatMap(([document, own]) => {
    const numbers = new Set(own.map(({ line }) => line.number));
    const passages = new Map(
      passagesWhere(document, ({ number }) => numbers.has(number)).map((passage) => [passage.line, passage]),
    );
    return own.flatMap((mention): Stated<Some>[] => {
      const passage = passages.get(mention.line);
      if (!passage || passage.isMuted || isRecordOfThePast(document, passage)) return [];
      const stance = stanceOf(passage, mention);
      return stance === 'gone' ? [] : [{ ...mention, form: 'code', written: mention.text, passage, stance }];
    });
  });
}
