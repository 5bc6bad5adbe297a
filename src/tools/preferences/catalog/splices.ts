import { matchEnd, type Splice } from '../../../core/index.ts';
import type { PrefsFile } from '../../../project/preferences/index.ts';

const COMMENTS_TO_LINE_END = /(?:[ \t]*\/\*[^*]*\*+(?:[^/*][^*]*\*+)*\/)*[ \t]*(?:\/\/[^\n]*)?(?=\n|$)/y;

/** The end of the line, if only comments stand between `offset` and there: they stay with what they describe. */
export function pastTrailingComments(text: string, offset: number): number {
  return Math.max(offset, matchEnd(COMMENTS_TO_LINE_END, text, offset));
}

/** For a catalog that is blank, or all comments. */
export function addRoot(file: PrefsFile): void {
  file.edit((name) => [{ kind: 'append', file: name, text: '{\n}\n' }]);
}

export function spliceInto(file: PrefsFile, splices: readonly Splice[]): void {
  file.edit((name) => splices.map((splice) => ({ kind: 'splice', file: name, ...splice })));
}
