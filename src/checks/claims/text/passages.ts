import {
  type Block,
  cached,
  type InlineParts,
  inlineParts,
  type Markdown,
  type MarkdownLine,
} from '../../../core/index.ts';
import { type Document, type Muting, mutingOf } from '../../../project/documents/index.ts';

/** A line that may hold a reference, with what surrounds it. */
export interface Passage {
  line: MarkdownLine;
  /** Undefined in a fenced block. */
  parts: InlineParts | undefined;
  heading: string;
  /** Some heading above it, of any level, opens a section of examples. */
  isAmongExamples: boolean;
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
const MAY_REFER = /[^\s`("/]\/|\.[a-zA-Z]|@|(?:npm|yarn|bun|make|cd|just|task|mise|composer|poe|cargo)\s/;
const MAY_REFER_OR_LINK = new RegExp(`[[<]|${MAY_REFER.source}`);
/** In a program, only a comment speaks of the project. */
const PROGRAM = new Set(
  `c cpp cs csharp css diff go html java javascript js json jsonc jsx kotlin mermaid php py python rs ruby rust sql swift ts tsx
  typescript xml`.split(/\s+/),
);
const EXAMPLES = /^\W*(?:\w+ )?(?:examples?|ejemplos?|exemplos?)\W*$/i;

type Setting = Pick<Passage, 'lead' | 'block' | 'header' | 'language'>;

const known = new WeakMap<Markdown, Passage[]>();

export function passagesOf({ markdown }: Document): Passage[] {
  return cached(known, markdown, () => readPassages(markdown, mutingOf(markdown)));
}

/** The lines that a pattern matches, whether or not they may hold a reference. */
export function passagesMatching(document: Document, pattern: RegExp): Passage[] {
  return pattern.test(document.text) ? passagesWhere(document, ({ text }) => pattern.test(text)) : [];
}

export function passagesWhere({ markdown }: Document, only: (line: MarkdownLine) => boolean): Passage[] {
  return readPassages(markdown, mutingOf(markdown), only);
}

function readPassages(
  { lines, blocks }: Markdown,
  { isMuted }: Muting,
  only?: (line: MarkdownLine) => boolean,
): Passage[] {
  const passages: Passage[] = [];
  let heading = '';
  let examplesLevel: number | undefined;
  let previous = '';
  let list: { end: number; setting: Setting } | undefined;
  for (const block of blocks) {
    const { kind, firstLine, lastLine } = block;
    const first = lines[firstLine - 1]?.text ?? '';
    if (list && block.start >= list.end) list = undefined;
    if (kind === 'list')
      list ??= {
        end: block.end,
        setting: { lead: previous, block: `list ${firstLine}`, header: undefined, language: undefined },
      };
    if (kind === 'list' || kind === 'item' || kind === 'quote' || kind === 'frontmatter' || kind === 'module') continue;
    if (kind === 'heading') {
      heading = first;
      const { level } = block;
      if (level <= (examplesLevel ?? level)) examplesLevel = EXAMPLES.test(first) ? level : undefined;
    }
    const setting = settingOf(block, first, previous) ?? list?.setting;
    // Elsewhere a link or a code span may come from the line above.
    const isSelfContained = firstLine === lastLine || kind === 'table';
    for (const line of lines.slice(kind === 'fence' ? firstLine : firstLine - 1, lastLine)) {
      const { text, zone, number } = line;
      if (zone === 'prose') previous = text;
      if (only ? !only(line) : isSelfContained && !MAY_REFER_OR_LINK.test(text)) continue;
      const parts = zone === 'code' ? undefined : inlineParts(line);
      if (!only && !(parts ? mayRefer(line, parts) : mayReferInCode(line, setting?.language ?? ''))) continue;
      const lead = setting?.lead ?? lines[number - 2]?.text ?? '';
      const { block: id, header, language } = setting ?? {};
      const isAmongExamples = examplesLevel !== undefined;
      passages.push({
        line,
        parts,
        heading,
        isAmongExamples,
        lead,
        block: id,
        header,
        language,
        isMuted: isMuted(number),
      });
    }
  }
  return passages;
}

function settingOf({ kind, firstLine, info }: Block, first: string, lead: string): Setting | undefined {
  if (kind === 'table')
    return { lead, block: `table ${first.slice(0, 400).replaceAll(' ', '')}`, header: first, language: undefined };
  if (kind !== 'fence' && kind !== 'indented-code') return undefined;
  return { lead, block: `fence ${firstLine}`, header: undefined, language: /^\w*/.exec(info)?.[0].toLowerCase() };
}

function mayRefer({ text }: MarkdownLine, { links, code }: InlineParts): boolean {
  return links.length > 0 || code.some((span) => span.start + span.text.length > text.length) || MAY_REFER.test(text);
}

function mayReferInCode({ text, margin }: MarkdownLine, language: string): boolean {
  return (!PROGRAM.has(language) || text[margin] === '#' || text[margin] === '/') && MAY_REFER.test(text);
}
