import {
  type Block,
  FileFailure,
  inlineParts,
  inlinesOf,
  linesOf,
  type Markdown,
  type MarkdownLine,
  parseFrontmatter,
  readMarkdown,
  visibleText,
  withoutReferences,
} from '../../../core/index.ts';
import { type Language, languageOf } from './languages.ts';

/** What a doc says about itself, as plain text. What it does not say is empty. */
export interface Outline {
  title: string;
  /** The frontmatter's own `read_when`. */
  readWhen: string;
  /** The frontmatter's description, else the first paragraph of prose. */
  opening: string;
  headings: string[];
  keywords: string[];
  language: Language | undefined;
  /** Its first lines, without code and addresses. */
  lead: string;
  /** The frontmatter's own `status`. */
  status: string;
}

const LINES_SEARCHED = 60;
const LEAD_LINES = 30;
const SAMPLE_CHARACTERS = 600;
const PARAGRAPH_CHARACTERS = 1000;
const MAY_HOLD_MARKUP = /[`\]<:]/;
// Tags, admonitions, templates, images and inclusions.
const NOT_PROSE = /^(?:[|<{]|[:!?]{3}|\[!|!\[|--8<--)/;
// "**Status:** Accepted", "Date: 2026-01-01".
const LABELLED = /^\*\*[^*]{1,30}(?::\*\*|\*\*\s?:)|^[^\s:]{1,20}(?: [^\s:]{1,20}){0,2}: /;
const SUMMARY_LABEL =
  /^(?:purpose|summary|goal|overview|description|tl;dr|prop[oó]sito|objetivo|resumen|resumo|descri\S+):\s*/i;

export function outlineOf({ text, lines, blocks }: Markdown, file: string): Outline {
  const read = blocks[0]?.kind === 'frontmatter' && parseFrontmatter(text, file);
  const parsed = !(read instanceof FileFailure) && read;
  const field = (...keys: string[]): string[] =>
    parsed ? keys.flatMap((key) => parsed[key]).filter((value) => typeof value === 'string') : [];
  const headings = headingsAmong(blocks);
  const bodyStart = blocks[0]?.kind === 'frontmatter' ? blocks[0].lastLine : 0;
  const body = lines.slice(bodyStart, bodyStart + LINES_SEARCHED);
  const tagged = /<h1[^<>]{0,200}>([^<]+)/i.exec(text.slice(0, PARAGRAPH_CHARACTERS))?.[1];
  const [stated] = field('title');
  const titling = stated === undefined && headings[0]?.level === 1 ? headings[0] : undefined;
  const summary = field('title', 'description', 'summary');
  let sample = summary.join(' ');
  for (const line of body)
    if (sample.length < SAMPLE_CHARACTERS && !/^\s*[<|]/.test(line.text)) sample += ` ${proseOf(line)}`;
  const secondSection = headings.filter(({ level }) => level > 1)[1];
  const sectionLevel = headings.some(({ level }) => level === 2) ? 2 : 3;
  return {
    title: titling ? tidied(visibleText(titling)) : plainText(stated ?? tagged ?? ''),
    readWhen: plainText(field('read_when').join('; ')),
    opening:
      plainText(field('description', 'summary')[0] ?? '') ||
      firstParagraph(blocks, Math.min(body.at(-1)?.number ?? 0, secondSection?.firstLine ?? Infinity)),
    headings: headings
      .filter(({ level }) => level === sectionLevel)
      .slice(0, 12)
      .map((heading) => tidied(visibleText(heading))),
    keywords: field('tags', 'keywords').flatMap((keywords) => keywords.split(',')),
    language: languageOf(sample.trimStart().slice(0, SAMPLE_CHARACTERS)),
    lead: [...summary, ...body.slice(0, LEAD_LINES).map(proseOf)].join(' '),
    status: field('status', 'estado', 'statut', 'state')[0] ?? '',
  };
}

/** In a doc that writes `##`, text with `---` under it was meant as text above a rule. */
export function headingsAmong(blocks: readonly Block[]): Block[] {
  const headings = blocks.filter(({ kind, parent }) => kind === 'heading' && !parent);
  const isUnderlined = ({ firstLine, lastLine }: Block): boolean => firstLine < lastLine;
  const writesHashes = headings.some((heading) => heading.level === 2 && !isUnderlined(heading));
  return writesHashes ? headings.filter((heading) => heading.level === 1 || !isUnderlined(heading)) : headings;
}

function proseOf(line: MarkdownLine): string {
  if (line.zone !== 'prose') return '';
  const plain = MAY_HOLD_MARKUP.test(line.text) && inlineParts(line).plain.replace(/https?:\S+|[ `]{2,}/g, ' ');
  return (plain === false ? line.text : plain).slice(0, PARAGRAPH_CHARACTERS);
}

/** Only what comes before the second section: later paragraphs are about their section, not the doc. */
function firstParagraph(blocks: readonly Block[], lastLine: number): string {
  for (const block of blocks) {
    if (block.firstLine > lastLine) break;
    if (block.kind !== 'paragraph' || block.parent?.kind === 'item') continue;
    const lines = linesOf(block);
    const opening = block.markdown.text.slice(block.start, Math.min(block.end, block.start + PARAGRAPH_CHARACTERS));
    if (LABELLED.test(opening) && !SUMMARY_LABEL.test(tidied(visibleText(block)))) continue;
    const other = lines.find(({ text, margin }) => NOT_PROSE.test(text.slice(margin)));
    const range = { start: block.start, end: other ? other.start : block.end };
    if (range.end <= range.start) continue;
    const paragraph = visibleText(block, range);
    if (isSentence(paragraph, block)) return tidied(paragraph).replace(SUMMARY_LABEL, '');
  }
  return '';
}

/** Not a row of badges or of links to translations. */
function isSentence(visible: string, block: Block): boolean {
  const letters = (text: string): number => text.replace(/[\s\d!-/:-@[-`{-~·•]/g, '').length;
  const labels = inlinesOf(block)
    .links.slice(0, LINES_SEARCHED)
    .map(({ label, isImage }) => (label && !isImage ? visibleText(block, label) : ''));
  return letters(visible) - letters(labels.join('')) >= 20;
}

/** A value from the frontmatter may hold Markdown too. */
function plainText(value: string): string {
  const [line] =
    value === '' ? [] : readMarkdown(`# ${value.slice(0, PARAGRAPH_CHARACTERS).replaceAll('\n', ' ')}`).blocks;
  return line ? tidied(visibleText(line)) : '';
}

/** Without attribute lists, footnote marks and emoji. */
function tidied(visible: string): string {
  if (!/[^ -Z\\-z]| {2}/.test(visible)) return visible.trim();
  return withoutReferences(visible)
    .replace(/\{:? ?(?:[#.]|\w+=)[^{}]*\}|\[\^[^[\]]*\]/g, '')
    .replace(/(?:[\0-\x20\x7f-\xa0\u2028\u2029\u2600-\u27bf\u{1f000}-\u{1faff}]|\ufe0f)+/gu, ' ')
    .trim();
}
