import { childOf, normalizePath, parentOf, type Span } from '../../core/index.ts';

/** How far Claude Code follows imports. */
export const IMPORT_HOPS = 4;

const IMPORT = /(?<=^|\s)[*_]{0,2}@((?:\\ |[^\s\\]){1,400})/dg;

/** The paths after each `@`, as written. `plain` is a line without its code spans, comments and link targets. */
export function importsIn(plain: string): Span[] {
  if (!plain.includes('@')) return [];
  return [...plain.matchAll(IMPORT)]
    .map((match) => ({
      text: (match[1] ?? '').replace(/#.*|[.,;:!?)*]+$/, ''),
      start: match.indices?.[1]?.[0] ?? 0,
    }))
    .filter(({ text }) => /^[\p{L}\p{N}._]/u.test(text));
}

export function importTarget(file: string, written: string): string {
  return normalizePath(childOf(parentOf(file), written.replaceAll('\\ ', ' ')));
}
