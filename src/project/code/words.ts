import { cached } from '../../core/index.ts';

const IS_WORD = Uint8Array.from({ length: 128 }, (_, code) => Number(/\w/.test(String.fromCharCode(code))));
const SLOTS = 1 << 18;
/** So few words are found sooner by the engine's own search. */
const FEW = 8;

interface Place {
  word: string;
  offset: number;
}

/** Words to find in many texts. A pattern slows with each word, so every run of letters is hashed and looked up instead. */
export class Words {
  readonly #left: Set<string>;
  /** Each word is known by its longest run, which starts at `lead`. */
  readonly #bySlot = new Map<number, { word: string; lead: number }[]>();
  readonly #marks = new Uint8Array(SLOTS);

  constructor(words: Iterable<string>) {
    this.#left = new Set([...words].filter((word) => /\w/.test(word)));
    for (const word of this.#left) {
      const { slot, lead } = anchorOf(word);
      cached(this.#bySlot, slot, () => []).push({ word, lead });
      this.#marks[slot] = 1;
    }
  }

  get size(): number {
    return this.#left.size;
  }

  has(word: string): boolean {
    return this.#left.has(word);
  }

  left(): Set<string> {
    return new Set(this.#left);
  }

  drop(word: string): void {
    this.#left.delete(word);
    const { slot } = anchorOf(word);
    if (!this.#bySlot.get(slot)?.some((other) => this.has(other.word))) this.#marks[slot] = 0;
  }

  /** In order. */
  in(text: string): Place[] {
    const places = this.size > FEW ? this.#byRuns(text) : this.#oneByOne(text);
    return places.filter(({ word, offset }) => !splitsWord(text, offset) && !splitsWord(text, offset + word.length));
  }

  #byRuns(text: string): Place[] {
    return markedRuns(text, this.#marks).flatMap(({ slot, start }) =>
      (this.#bySlot.get(slot) ?? [])
        .filter(({ word, lead }) => start >= lead && this.has(word) && text.startsWith(word, start - lead))
        .map(({ word, lead }) => ({ word, offset: start - lead })),
    );
  }

  #oneByOne(text: string): Place[] {
    const places: Place[] = [];
    for (const word of this.#left)
      for (let offset = text.indexOf(word); offset >= 0; offset = text.indexOf(word, offset + 1))
        places.push({ word, offset });
    return places.sort((a, b) => a.offset - b.offset);
  }
}

function anchorOf(word: string): { slot: number; lead: number } {
  const longest = word.split(/\W/).reduce((best, run) => (run.length > best.length ? run : best));
  return { slot: markedRuns(longest)[0]?.slot ?? 0, lead: word.indexOf(longest) };
}

/** The runs of word characters whose slot is marked, or all of them. */
function markedRuns(text: string, marks?: Uint8Array): { slot: number; start: number }[] {
  const runs: { slot: number; start: number }[] = [];
  const { length } = text;
  for (let at = 0, start = 0, slot = 0; at <= length; at++) {
    const code = at < length ? text.charCodeAt(at) : 0;
    if (code < 128 && IS_WORD[code] === 1) slot = (slot * 33 + code) & (SLOTS - 1);
    else {
      if (at > start && (marks === undefined || marks[slot] === 1)) runs.push({ slot, start });
      start = at + 1;
      slot = 0;
    }
  }
  return runs;
}

export function splitsWord(text: string, offset: number): boolean {
  return offset > 0 && /^\w\w/.test(text.slice(offset - 1, offset + 1));
}
