import { inlineParts, type InlineParts, type MarkdownLine, markdownLines } from '../../core/index.ts';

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
const MAY_REFER = /[^\s`("/]\/|\.[a-zA-Z]|\][(:]|href=|@|(?:npm|yarn|bun|make|cd)\s/;
/** In a program, only a comment speaks of the project. */
const PROGRAM = new Set(
  `c cpp cs csharp css diff go html java javascript js json jsonc jsx kotlin mermaid php py python rs ruby rust sql swift ts tsx
  typescript xml`.split(/\s+/),
);
const NO_BLOCK: Pick<Passage, 'lead' | 'block' | 'header' | 'language'> = {
  lead: '',
  block: undefined,
  header: undefined,
  language: undefined,
};
const DIRECTIVE = /<!--\s*specture-ignore(?:-(file|start|end|next-line))?(?![\w-])/;

export function passagesOf(text: string): Passage[] {
  const passages: Passage[] = [];
  const lines = markdownLines(text);
  const isMuted = text.includes('specture-ignore') ? mutedLines(lines) : (): boolean => false;
  let heading = '';
  let previous = '';
  let within = NO_BLOCK;
  for (const line of lines) {
    if (line.zone === 'prose' && isIndentedCode(line, lines[line.number - 2], within.block)) {
      line.zone = 'code';
      if (within.language === undefined)
        within = { ...NO_BLOCK, lead: previous, block: `fence ${line.number}`, language: '' };
    }
    const { text: written, zone, number } = line;
    if (zone === 'frontmatter' || zone === 'comment') continue;
    const opening = written.trimStart().charAt(0);
    if (zone === 'code') {
      if (within.language === undefined) {
        const language = FENCE.exec(written)?.[1]?.toLowerCase() ?? '';
        within = { ...NO_BLOCK, lead: previous, block: `fence ${number}`, language };
        continue;
      }
      if (PROGRAM.has(within.language) && opening !== '#' && opening !== '/') continue;
    } else if (opening === '') {
      if (!within.block?.startsWith('list')) within = NO_BLOCK;
    } else {
      if (opening === '|') {
        if (within.header === undefined)
          within = {
            ...NO_BLOCK,
            lead: previous,
            block: `table ${written.slice(0, 400).replaceAll(' ', '')}`,
            header: written,
          };
      } else if (LIST_MARKER.test(written)) {
        if (!within.block?.startsWith('list')) within = { ...NO_BLOCK, lead: previous, block: `list ${number}` };
      } else if (opening === written[0] || !within.block?.startsWith('list')) {
        within = NO_BLOCK;
        if (opening === '#') heading = written;
      }
      previous = written;
    }
    if (opening === '' || !MAY_REFER.test(written)) continue;
    const { block, header, language } = within;
    const lead = block === undefined ? (lines[number - 2]?.text ?? '') : within.lead;
    const parts = zone === 'code' ? undefined : inlineParts(written);
    passages.push({ line, parts, heading, lead, block, header, language, isMuted: isMuted(number) });
  }
  return passages;
}

function isIndentedCode({ text }: MarkdownLine, above: MarkdownLine | undefined, block: string | undefined): boolean {
  if (!text.startsWith('    ') && !text.startsWith('\t')) return false;
  return (
    (!above || above.zone === 'code' || above.text === '') && !block?.startsWith('list') && !LIST_MARKER.test(text)
  );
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
