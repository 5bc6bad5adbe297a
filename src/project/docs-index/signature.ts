import { foldCase } from '../../core/index.ts';
import type { Fields } from './docs-index.ts';

const COMPARED_WORDS = 8;

/** Entries with the same signature are duplicate candidates: the same set of tags, and the same opening words. */
export function signatureOf({ tags, read_when }: Pick<Fields, 'tags' | 'read_when'>): string {
  return JSON.stringify([[...new Set(tags.map(foldCase))].sort(), foldCase(read_when).split(/\s+/, COMPARED_WORDS)]);
}
