import { FileFailure, headingOf, type MarkdownLine, parseFrontmatter } from '../../core/index.ts';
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
// Lists, tables, HTML, rules, admonitions, templates, imports, link definitions and indented code.
const NOT_PROSE =
  /^(?:\s*(?:[-*+]\s|\d+[.)]\s|[|<{]|[-=*_]{3}|[:!?]{3}|\[!|!\[|--8<--|import\s|export\s|\[[^\]]*\]:)| {4}|\t)/;
// "**Status:** Accepted", "Date: 2026-01-01".
const LABELLED = /^\*\*[^*]{1,30}(?::\*\*|\*\*\s?:)|^[^\s:]{1,20}(?: [^\s:]{1,20}){0,2}: /;
const SUMMARY_LABEL =
  /^(?:purpose|summary|goal|overview|description|tl;dr|prop[oó]sito|objetivo|resumen|resumo|descri\S+):\s*/i;

export function outlineOf(text: string, lines: readonly MarkdownLine[], file: string): Outline {
  const parsed = parseFrontmatter(text, file);
  const field = (...keys: string[]): string[] =>
    (parsed instanceof FileFailure ? [] : keys.flatMap((key) => parsed[key])).filter(
      (value) => typeof value === 'string',
    );
  const headings = lines.flatMap(
    (line) => (line.zone === 'prose' && line.text.startsWith('#') && headingOf(line.text)) || [],
  );
  const body = lines.filter(({ zone }) => zone !== 'frontmatter').slice(0, LINES_SEARCHED);
  const underlined = body.find(
    (line, index) => line.zone === 'prose' && /^={3,}\s*$/.test(body[index + 1]?.text ?? ''),
  );
  const tagged = /<h1[^<>]{0,200}>([^<]+)/i.exec(text.slice(0, PARAGRAPH_CHARACTERS))?.[1];
  const title = field('title')[0] ?? (headings[0]?.level === 1 ? headings[0].title : (underlined?.text ?? tagged));
  const summary = field('title', 'description', 'summary');
  const sample = [...summary, ...proseOf(body.filter((line) => !/^\s*[<|]/.test(line.text)))].join(' ');
  const sectionLevel = headings.some(({ level }) => level === 2) ? 2 : 3;
  return {
    title: plainText(title ?? ''),
    readWhen: plainText(field('read_when').join('; ')),
    opening:
      plainText(field('description', 'summary')[0] ?? '') || firstParagraph(body.filter((line) => line !== underlined)),
    headings: headings
      .filter(({ level }) => level === sectionLevel)
      .slice(0, 12)
      .map((heading) => plainText(heading.title)),
    keywords: field('tags', 'keywords').flatMap((keywords) => keywords.split(',')),
    language: languageOf(sample.slice(0, SAMPLE_CHARACTERS)),
    lead: [...summary, ...proseOf(body.slice(0, LEAD_LINES))].join('\n'),
    status: field('status', 'estado', 'statut', 'state')[0] ?? '',
  };
}

function proseOf(lines: readonly MarkdownLine[]): string[] {
  return lines
    .filter(({ zone, text }) => zone === 'prose' && !/^(?:import|export) /.test(text))
    .map(({ text }) => text.slice(0, PARAGRAPH_CHARACTERS).replace(/`[^`]*`|\]\([^()]*\)|<[^<>]*>|https?:\S+/g, ' '));
}

/** Only what comes before the second section: later paragraphs are about their section, not the doc. */
function firstParagraph(body: readonly MarkdownLine[]): string {
  let paragraph: string[] = [];
  let sections = 0;
  let skipping = false;
  for (const { text, zone } of [...body, { text: '', zone: 'prose' }]) {
    const line = text.replace(/^(?:> ?)+/, '');
    const heading = zone === 'prose' ? headingOf(line) : undefined;
    const isBreak = zone !== 'prose' || line.trim() === '' || heading !== undefined;
    const isMetadata = paragraph.length === 0 && LABELLED.test(line) && !SUMMARY_LABEL.test(plainText(line));
    if (!isBreak && !skipping && !isMetadata && !NOT_PROSE.test(line)) {
      paragraph.push(line);
      continue;
    }
    const candidate = paragraph.join(' ');
    if (isSentence(candidate)) return plainText(candidate).replace(SUMMARY_LABEL, '');
    if (heading && heading.level > 1 && ++sections > 1) break;
    paragraph = [];
    skipping = !isBreak;
  }
  return '';
}

/** Not a row of badges or of links to translations. */
function isSentence(markdown: string): boolean {
  const unlinked = markdown.slice(0, PARAGRAPH_CHARACTERS).replace(/\[[^[\]]*\]\([^()]*\)/g, '');
  return unlinked.replace(/[\s\d!-/:-@[-`{-~·•]/g, '').length >= 20;
}

function plainText(markdown: string): string {
  return markdown
    .slice(0, PARAGRAPH_CHARACTERS)
    .replace(/!\[[^[\]]*\]\([^()]*\)|<!--.*?-->|\{:? ?#[^{}]*\}|\[\^[^[\]]*\]/g, '')
    .replace(/\[([^[\]]*)\](?:\([^()]*\)|\[[^[\]]*\]|(?<=\s\w+\]))(?:\{[^{}]*\})?/g, '$1')
    .replace(/`([^`]*)`|<\/?[a-z][^<>]*>|\*+|(?<!\w)_+|_+(?!\w)|\\(?=\W)/gi, '$1')
    .replace(/(?:[\0-\x20\x7f-\xa0\u2028\u2029\u2600-\u27bf\u{1f000}-\u{1faff}]|\ufe0f)+/gu, ' ')
    .trim();
}
