import { isGeneric, wordSet, wordsOf } from './vocabulary.ts';

export interface Language {
  /** Words too common to be tags, without accents. */
  common: Set<string>;
  /** Absent for a language that is known only so that it is not taken for a neighbour. */
  phrases?: { workingOn: string; covers: string; allDocs: string };
}

const WRITTEN: Language[] = [
  {
    common:
      wordSet(`a about after all an and are as at be by can do does for from how if in into is it its new not of on
      or our that the this to use using vs we what when why will with you your`),
    phrases: { workingOn: 'Working on', covers: 'Covers', allDocs: 'the documentation as a whole' },
  },
  {
    common: wordSet(`a al cada como con cuando de del el en es esta este hay la las lo los no o para pero por que se sin
      sobre su sus tu un una y`),
    phrases: { workingOn: 'Al trabajar en', covers: 'Cubre', allDocs: 'la documentación en general' },
  },
  {
    common:
      wordSet(`a ao as cada com como da das de do dos e em esta este na nao no o os para pelo por quando que sao se
      sem seu sobre um uma voce`),
    phrases: { workingOn: 'Ao trabalhar em', covers: 'Cobre', allDocs: 'a documentação em geral' },
  },
];

/** French, Italian, Catalan, Romanian, German and Dutch. */
const NEIGHBOURS: Language[] = [
  'a au aux avec ce cette chaque d dans de des du en est et il l la le les ne nous on ou par pas pour que qui se sont sur tu un une vous y',
  'a al alla che come con da dei del della di e gli i il in l la le lo nel non o ogni per quando questo se si sono su un una',
  'a al amb aquest aquesta cada com d de del dels el els en es i l la les no o per quan que sobre un una',
  'a al care ce cu de din este in la nu o pe pentru sau se si sunt un',
  'als an auf das dem den der des die ein eine es fur im in ist mit nicht oder sie sind und von was werden wie wird zu',
  'aan als bij dat de deze die een en het hoe in is je met naar niet of om op te van voor we worden wordt zijn',
].map((words) => ({ common: wordSet(words) }));

const KNOWN = [...WRITTEN, ...NEIGHBOURS];
const COMMON = new Set(KNOWN.flatMap(({ common }) => [...common]));

/** In prose, at least one word in so many is a common one. */
const WORDS_PER_COMMON = 12;

/** Undefined when the sample is too terse to tell, or fits two languages alike. */
export function languageOf(sample: string): Language | undefined {
  const words = wordsOf(sample);
  const common = words.filter((word) => COMMON.has(word));
  const [best, second] = KNOWN.map((language) => {
    const hits = common.filter((word) => language.common.has(word));
    return { language, hits: hits.length, distinct: new Set(hits).size };
  }).sort((a, b) => b.distinct - a.distinct);
  const isClear = best && best.distinct > Math.max(1, second?.distinct ?? 0);
  return isClear && best.hits >= words.length / WORDS_PER_COMMON ? best.language : undefined;
}

/** Whether a word of a doc's name or title can be a tag. */
export function isSignificant(word: string, language: Language | undefined): boolean {
  const isCommon = language?.common.has(word) || WRITTEN.some(({ common }) => common.has(word));
  return word.length > 1 && !/^v?\d+$/.test(word) && !isGeneric(word) && !isCommon;
}
