const TAB_STOP = 4;

/** A place in a line. Containers take columns from its start, which may be a part of a tab. */
export class Cursor {
  text = '';
  /** The offset of the next character that is no space or tab. */
  next = 0;
  #nextColumn = 0;
  #column = 0;

  /** The columns before `next` that no container has taken. */
  get indent(): number {
    return this.#nextColumn - this.#column;
  }

  /** Empty when the rest of the line is blank. */
  get character(): string {
    return this.next < this.text.length ? this.text.charAt(this.next) : '';
  }

  startLine(text: string): void {
    this.text = text;
    this.next = this.#nextColumn = 0;
    this.passMarker(0);
  }

  takeColumns(count: number): void {
    this.#column += Math.min(count, this.indent);
  }

  passMarker(length: number): void {
    this.next += length;
    this.#column = this.#nextColumn += length;
    for (let space = this.character; space === ' ' || space === '\t'; space = this.character) {
      this.#nextColumn += space === ' ' ? 1 : TAB_STOP - (this.#nextColumn % TAB_STOP);
      this.next++;
    }
  }

  match(sticky: RegExp): RegExpExecArray | null {
    sticky.lastIndex = this.next;
    return sticky.exec(this.text);
  }
}
