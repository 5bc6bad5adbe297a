import { stripAccents } from '../../../core/index.ts';

export const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** Names that say where a doc stands, not what it is about. */
const GENERIC = wordSet('readme index overview intro introduction introduccion introducao indice home docs doc md mdx');

export function wordsOf(text: string): string[] {
  return stripAccents(text.toLowerCase()).match(/[^\0-/:-`{-¿\u2000-\u2bff\u3000-\u303f\uff00-\uff20]+/g) ?? [];
}

export function slugOf(text: string): string {
  return wordsOf(text).join('-');
}

export function isGeneric(name: string): boolean {
  return wordsOf(name).every((word) => GENERIC.has(word));
}
