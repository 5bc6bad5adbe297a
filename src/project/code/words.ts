import { cached } from '../../core/index.ts';

const SLOTS = 1 << 18;
/** So few words are found sooner by the engine's own search. */
const FEW = 8;

interface Place {
  word: string;
  offset: number;
}

/** All ones for a word character, and zero for any other. */
const SLOT_MASKS = Int32Array.from({ length: 256 }, (_, code) => (/\w/.test(String.fromCharCode(code)) ? -1 : 0));

/** Words to find in many texts. A pattern slows with each word, so every run of letters is hashed and looked up instead. */
export class Words {
  readonly #left: Set<string>;
  /** Each word is known by its longest run, which starts at `lead`. */
  readonly #bySlot = new Map<number, { word: string; spelling: Buffer; lead: number }[]>();
  readonly #marks = new Uint8Array(SLOTS);

  constructor(words: Iterable<string>) {
    this.#left = new Set([...words].filter((word) => /\w/.test(word)));
    for (const word of this.#left) {
      const { slot, ...anchor } = anchorOf(word);
      cached(this.#bySlot, slot, () => []).push({ word, ...anchor });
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

  /** In order. Most files hold none of the words, and given as bytes need not be decoded. Offsets count characters. */
  in(text: Buffer | string): Place[] {
    const bytes = typeof text === 'string' ? Buffer.from(text) : text;
    const isInWord = (at: number): boolean => isWordByte(bytes[at - 1]) && isWordByte(bytes[at]);
    let [passed, characters] = [0, 0];
    return (this.size > FEW ? this.#scan(bytes) : [...this.#left].flatMap((word) => placesOf(word, bytes)))
      .filter(({ word, offset }) => !isInWord(offset) && !isInWord(offset + Buffer.byteLength(word)))
      .sort((a, b) => a.offset - b.offset)
      .map(({ word, offset }) => {
        characters += bytes.toString('utf8', passed, offset).length;
        passed = offset;
        return { word, offset: characters };
      });
  }

  #scan(bytes: Buffer): Place[] {
    const found: Place[] = [];
    for (const { slot, start } of markedRuns(bytes, this.#marks))
      for (const { word, spelling, lead } of this.#bySlot.get(slot) ?? [])
        if (this.has(word) && spelling.every((byte, at) => byte === bytes[start - lead + at]))
          found.push({ word, offset: start - lead });
    return found;
  }
}

function placesOf(word: string, bytes: Buffer): Place[] {
  const places: Place[] = [];
  for (let at = bytes.indexOf(word); at >= 0; at = bytes.indexOf(word, at + 1)) places.push({ word, offset: at });
  return places;
}

function anchorOf(word: string): { slot: number; spelling: Buffer; lead: number } {
  const longest = word.split(/\W/).reduce((best, run) => (run.length > best.length ? run : best));
  const spelling = Buffer.from(word);
  return { slot: Buffer.from(longest).reduce(nextSlot, 0), spelling, lead: spelling.indexOf(longest) };
}

/** The runs of word characters whose slot is marked. */
function markedRuns(bytes: Buffer, marks: Uint8Array): { slot: number; start: number }[] {
  const runs: { slot: number; start: number }[] = [];
  const { length } = bytes;
  let slot = 0;
  // A branch at the edge of each word would be mispredicted, and take most of the time. Masks do its work.
  for (let at = 0; at < length; at++) {
    const byte = bytes[at] as number;
    const mask = SLOT_MASKS[byte] as number;
    if (((marks[slot] as number) & ~mask) !== 0) runs.push({ slot, start: startOfRun(bytes, at) });
    slot = nextSlot(slot, byte) & mask;
  }
  if (marks[slot] === 1) runs.push({ slot, start: startOfRun(bytes, length) });
  return runs;
}

function nextSlot(slot: number, byte: number): number {
  return ((slot << 5) + slot + byte) & (SLOTS - 1);
}

function startOfRun(bytes: Buffer, end: number): number {
  let start = end;
  while (isWordByte(bytes[start - 1])) start--;
  return start;
}

function isWordByte(byte = 0): boolean {
  return SLOT_MASKS[byte] !== 0;
}

export function splitsWord(text: string, offset: number): boolean {
  return offset > 0 && /^\w\w/.test(text.slice(offset - 1, offset + 1));
}
