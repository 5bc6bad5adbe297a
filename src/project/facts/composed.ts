import { lazy } from '../../core/index.ts';

/** Text with its accents composed (NFC), so that both Unicode forms of a word compare equal. */
export interface Composed {
  text: string;
  /** Where an offset in it lies in the text as written. */
  writtenOffset: (offset: number) => number;
}

/** A character with the marks, or the Hangul vowels and finals, that may join it. */
const CLUSTER = /[^][\p{M}\u1160-\u11ff]*/gu;

export function compose(written: string): string {
  // Most text has nothing to compose, and this test is much cheaper.
  return /[\u0300-\uffff]/.test(written) ? written.normalize('NFC') : written;
}

export function composedOf(written: string): Composed {
  const text = compose(written);
  if (text === written) return { text, writtenOffset: (offset) => offset };
  const offsets = lazy(() =>
    [...written.matchAll(CLUSTER)].flatMap(({ 0: cluster, index }) =>
      Array.from({ length: compose(cluster).length }, () => index),
    ),
  );
  return { text, writtenOffset: (offset) => offsets()[offset] ?? written.length };
}

/** For searching bytes, which are not composed first. */
export function spellingsOf(word: string): string[] {
  return [...new Set([word, word.normalize('NFC'), word.normalize('NFD')])];
}
