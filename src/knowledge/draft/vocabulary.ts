import { stripAccents } from '../../core/index.ts';

interface Phrases {
  /** Words too common to be tags. They also tell the languages apart. */
  common: Set<string>;
  workingOn: string;
  covers: string;
}

const wordSet = (words: string): Set<string> => new Set(words.split(/\s+/));

const ENGLISH: Phrases = {
  common:
    wordSet(`a about after all an and are as at be by can do does for from how if in into is it its new not of on or our
    that the this to use using vs we what when why will with you your`),
  workingOn: 'Working on',
  covers: 'Covers',
};

const SPANISH: Phrases = {
  common: wordSet(
    'al como con cuando de del el en es esta este la las lo los para por que se sin sobre su sus tu un una y',
  ),
  workingOn: 'Al trabajar en',
  covers: 'Cubre',
};

const PORTUGUESE: Phrases = {
  common: wordSet(
    'ao com como da das de do dos e em esta este na nao no os para por quando que se sem seu sobre um uma voce',
  ),
  workingOn: 'Ao trabalhar em',
  covers: 'Cobre',
};

const LANGUAGES = [ENGLISH, SPANISH, PORTUGUESE];

/** Names that say where a doc stands, not what it is about. */
const GENERIC = wordSet('readme index overview intro introduction introduccion introducao indice home docs doc md');

export function wordsOf(text: string): string[] {
  return stripAccents(text.toLowerCase())
    .split(/[\0-/:-`{-¿\u2000-\u2bff\u3000-\u303f\uff00-\uff20]+/)
    .filter(Boolean);
}

export function slugOf(text: string): string {
  return wordsOf(text).join('-');
}

export function isGeneric(name: string): boolean {
  return wordsOf(name).every((word) => GENERIC.has(word));
}

export function isSignificant(word: string): boolean {
  return (
    word.length > 1 && !/^v?\d+$/.test(word) && !GENERIC.has(word) && !LANGUAGES.some(({ common }) => common.has(word))
  );
}

/** The phrases for the language that `sample` is in; undefined for a language that we cannot write. */
export function phrasesFor(sample: string): Phrases | undefined {
  const words = wordsOf(sample);
  const hits = LANGUAGES.map(({ common }) => words.filter((word) => common.has(word)).length);
  const most = Math.max(...hits);
  if (most >= Math.max(2, words.length / 12)) return LANGUAGES[hits.indexOf(most)];
  return /[\u00c0-\u1fff\u3040-\ud7af]/.test(sample) ? undefined : ENGLISH;
}
