import type { Document } from '../../../project/documents/index.ts';
import type { Spot } from '../text/spots.ts';
import { namesFile } from '../text/references.ts';

export interface Name extends Spot {
  /** What source would hold: a flag is often defined without its dashes. */
  word: string;
}

const SET_OFF = /`([^`]+)`|\*\*(\w+(?:\(\))?)\*\*/g;
/** A name with its owners, perhaps called, assigned or given a type. */
const EXPRESSION = /^(?:[@$.]|\$\{|new |await |export )?(?:\w+(?:\.|::|->|#))*\w+(?=$|!?\(|\s?=|: |[<}]|\[\])/;
/** A plain word is in every project, so nothing follows from finding it. */
const UNLIKE_A_WORD = /[a-z\d][A-Z]|[A-Za-z\d]_[A-Za-z\d]|[A-Z]{2}[a-z]{2}/;
const FLAG = /(?<=^|\s)--[a-z\d]+(?:-[a-z\d]+)+(?![\w-])/g;
const SHORTEST = 6;
const LONGEST_SPAN = 200;

/** The names of functions, types, variables, settings and flags that a document's prose sets off. */
export function namesIn(document: Document): Name[] {
  const names: Name[] = [];
  for (const line of document.markdown.lines) {
    if (line.zone !== 'prose') continue;
    SET_OFF.lastIndex = 0;
    for (let match = SET_OFF.exec(line.text); match; match = SET_OFF.exec(line.text)) {
      const span = match[1] ?? match[2] ?? '';
      if (span.length > LONGEST_SPAN) continue;
      const from = match.index + (match[1] ? 1 : 2);
      if (span.includes('--'))
        for (const { 0: text, index } of span.matchAll(FLAG))
          names.push({ document, line, text, start: from + index, word: text.slice(2) });
      const expression = UNLIKE_A_WORD.test(span) ? EXPRESSION.exec(span)?.[0] : undefined;
      if (expression === undefined || namesFile(expression)) continue;
      for (const { 0: text, index } of expression.matchAll(/\w+/g))
        if (text.length >= SHORTEST && UNLIKE_A_WORD.test(text))
          names.push({ document, line, text, start: from + index, word: text });
    }
  }
  return names;
}
