import { cached, compareText } from '../../core/index.ts';

export const LEVELS = ['milestone', 'slice', 'task'] as const;
export type Level = (typeof LEVELS)[number];

/** Sources of case-insensitive patterns. */
export const ID_PATTERN: Record<Level, string> = {
  milestone: String.raw`M(?:\d|-\w)(?:[\wÀ-ɏ-]{0,200}[\wÀ-ɏ])?`,
  slice: String.raw`S\d{1,6}(?:\.\d{1,6})?[a-z]?(?![a-z\d])`,
  task: String.raw`T\d{1,6}(?:\.\d{1,6}){0,9}[a-z]?(?![a-z\d])`,
};

const leading = (level: Level): RegExp => new RegExp(`^${ID_PATTERN[level]}`, 'i');
const LEADING_ID = { milestone: leading('milestone'), slice: leading('slice'), task: leading('task') };

export function leadingId(level: Level, text: string): string | undefined {
  return LEADING_ID[level].exec(text)?.[0];
}

export function idsIn(level: Level, text: string): string[] {
  return text.match(new RegExp(String.raw`\b${ID_PATTERN[level]}`, 'gi')) ?? [];
}

const keys = new Map<string, string>();

/** The same for `S01`, `s01` and `S1`. */
export function keyOf(id: string): string {
  return cached(keys, id, () => id.toUpperCase().replace(/^(\D)0+(?=\d)/, '$1'));
}

/** The number or timestamp of a milestone's id, without its slug. */
export function serialOf(id: string): string {
  return /^M(-\d{8}-\d{6}|-?\d+)/i.exec(id)?.[1]?.replace(/^[-0]+|-/g, '') ?? id;
}

/** Oldest first: `M2`, `M010`, then the timestamped ones. */
export function compareMilestoneIds(a: string, b: string): number {
  return compareText(serialOf(a).padStart(20, '0'), serialOf(b).padStart(20, '0')) || compareText(a, b);
}
