const COMMENTS_TO_LINE_END = /(?:[ \t]*\/\*[^*]*\*+(?:[^/*][^*]*\*+)*\/)*[ \t]*(?:\/\/[^\n]*)?(?=\n|$)/y;

/** The end of the line, if only comments stand between `offset` and there: they stay with what they describe. */
export function pastTrailingComments(text: string, offset: number): number {
  COMMENTS_TO_LINE_END.lastIndex = offset;
  return offset + (COMMENTS_TO_LINE_END.exec(text)?.[0].length ?? 0);
}
