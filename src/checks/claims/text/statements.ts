import type { Document } from '../../../project/documents/index.ts';
import { isIllustrative, isRecordOfThePast } from './names.ts';
import { isRejected, type Mention } from './sense.ts';
import { stanceOf } from './wording.ts';

/** Whether the document is there to describe the project that holds it. */
export function describesProject(document: Document): boolean {
  return (document.role === 'memory' || document.role === 'rule') && !isIllustrative(document);
}

/** Whether the text gives the words as a fact of today: not as an example, as gone, or as what to avoid. */
export function isStatedAsFact(mention: Mention): boolean {
  const { document, passage } = mention;
  const isShown = ['example', 'gone', 'disfavoured', 'optional'].includes(stanceOf(passage, mention));
  // A line that does not introduce the list or block says nothing of what is in it.
  const lead = /:\W*$/.test(passage.lead) ? passage.lead : '';
  return (
    !isShown && !isRejected({ ...mention, passage: { ...passage, lead } }) && !isRecordOfThePast(document, passage)
  );
}
