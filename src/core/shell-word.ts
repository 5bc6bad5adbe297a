/** Somebody's text as one word of a command that we suggest. */
export function shellWord(text: string): string {
  return /^[\w./:=@+,-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
