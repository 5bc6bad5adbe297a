import { headingOf, inlineParts, type InlineParts, type MarkdownLine, markdownLines } from '../../core/index.ts';

/** A line that may hold a reference, with what surrounds it. */
export interface Passage {
  line: MarkdownLine;
  /** Undefined in a fenced block. */
  parts: InlineParts | undefined;
  heading: string;
  /** The line that introduces its list, table or fenced block, or the line before it in its paragraph. */
  lead: string;
  /** Shared by the lines of one list or fenced block, and by those of all tables with one header. */
  block: string | undefined;
  /** The header row of its table. */
  header: string | undefined;
  /** The language of its fenced block. */
  language: string | undefined;
  /** An ignore comment covers it. */
  isMuted: boolean;
}

export const LIST_MARKER = /^[\s>]*(?:[-*+]|\d+[.)])\s+(?:\[[ x]\]\s+)?/;
const FENCE = /^[\s>]*(?:(?:[-*+]|\d+[.)])\s+)?(?:```+|~~~+)\s*(\w*)/;
const MAY_REFER = /\/|\.\w|\]\(|\]:|href=|@|npm |yarn |bun |make |cd /;
/** In a program, only a comment speaks of the project. */
const PROGRAM = /^(?:[jt]sx?|javascript|typescript|python|py|rust|rs|go|java|kotlin|swift|ruby|php|c|cpp|csharp|cs|sql|css|html|xml|json|jsonc|diff|mermaid)$/;
const DIRECTIVE = /<!--\s*specture-ignore(?:-(file|start|end|next-line))?(?![\w-])/;

export function passagesOf(text: string): Passage[] {
  const passages: Passage[] = [];
  const lines = markdownLines(text);
  const isMuted = text.includes('specture-ignore') ? mutedLines(lines) : (): boolean => false;
  let [heading, lead, previous] = ['', '', ''];
  let block: string | undefined;
  let header: string | undefined;
  let language: string | undefined;
  for (const line of lines) {
    const { text: written, zone, number } = line;
    if (zone === 'frontmatter' || zone === 'comment') continue;
    if (written.trim() === '') {
      header = undefined;
      if (zone === 'prose') language = undefined;
      continue;
    }
    if (zone === 'code') {
      if (language === undefined) {
        [lead, block, header] = [previous, `fence ${number}`, undefined];
        language = FENCE.exec(written)?.[1]?.toLowerCase() ?? '';
        continue;
      }
    } else {
      language = undefined;
      if (written.trimStart().startsWith('|')) {
        if (header === undefined) [lead, header] = [previous, written];
        block = `table ${header.replace(/\s+/g, '')}`;
      } else if (LIST_MARKER.test(written)) {
        if (!block?.startsWith('list')) [lead, block, header] = [previous, `list ${number}`, undefined];
      } else if (!block?.startsWith('list') || !/^\s/.test(written)) {
        heading = headingOf(written)?.title ?? heading;
        [lead, block, header] = [lines[number - 2]?.text ?? '', undefined, undefined];
      }
      previous = written;
    }
    if (!MAY_REFER.test(written) || (language && PROGRAM.test(language) && !/^\s*(?:\/\/|#) /.test(written))) continue;
    const parts = zone === 'code' ? undefined : inlineParts(written);
    passages.push({ line, parts, heading, lead, block, header, language, isMuted: isMuted(number) });
  }
  return passages;
}

function mutedLines(lines: readonly MarkdownLine[]): (number: number) => boolean {
  const muted = new Set<number>();
  let [inRange, coversNext] = [false, false];
  for (const { text, zone, number } of lines) {
    const match = zone === 'code' ? null : DIRECTIVE.exec(text.replace(/`[^`]*`/g, '`'));
    const scope = match?.[1];
    if (scope === 'file') return () => true;
    if (scope === 'start' || scope === 'end') inRange = scope === 'start';
    // A comment before a fenced block covers all of it, since none can stand inside.
    const continuesFence = zone === 'code' && lines[number - 2]?.zone === 'code' && muted.has(number - 1);
    if (inRange || coversNext || continuesFence || (match && !scope)) muted.add(number);
    if (text.trim() !== '')
      coversNext = scope === 'next-line' || (!scope && /^\s*<!--[^>]*-->\s*$/.test(text) && !!match);
  }
  return (number) => muted.has(number);
}
