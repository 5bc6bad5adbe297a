const TAB_STOP = 4;

/** A place in a line. Containers take columns from its start, which may be a part of a tab. */
export class Cursor {
  text = '';
  /** The offset of the next character that is no space or tab. */
  next = 0;
  /** That character, which is empty when the rest of the line is blank. */
  character = '';
  /** The columns before it that no container has taken. */
  indent = 0;
  #column = 0;

  startLine(text: string): void {
    this.text = text;
    this.next = this.#column = 0;
    this.passMarker(0);
  }

  takeColumns(count: number): void {
    this.indent = Math.max(0, this.indent - count);
  }

  passMarker(length: number): void {
    const { text } = this;
    const from = this.#column + length;
    let column = from;
    let next = this.next + length;
    for (; next < text.length && (text[next] === ' ' || text[next] === '\t'); next++)
      column += text[next] === ' ' ? 1 : TAB_STOP - (column % TAB_STOP);
    this.next = next;
    this.character = next < text.length ? text.charAt(next) : '';
    this.indent = column - from;
    this.#column = column;
  }

  match(sticky: RegExp): RegExpExecArray | null {
    sticky.lastIndex = this.next;
    return sticky.exec(this.text);
  }
}
