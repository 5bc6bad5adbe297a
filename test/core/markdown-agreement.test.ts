import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { type Block, inlinesOf, readMarkdown, visibleText } from '../../src/core/index.ts';

const markdownIt = new MarkdownIt({ html: true, maxNesting: 100 });
markdownIt.normalizeLink = (destination) => destination;
// The model keeps definitions as blocks.
markdownIt.core.ruler.disable('strip_references', true);

type Token = ReturnType<typeof markdownIt.parse>[number];

const KINDS: Record<string, string> = {
  blockquote_open: 'quote',
  bullet_list_open: 'list',
  ordered_list_open: 'list',
  list_item_open: 'item',
  paragraph_open: 'paragraph',
  heading_open: 'heading',
  table_open: 'table',
  reference_definition: 'definition',
  hr: 'rule',
  fence: 'fence',
  code_block: 'indented-code',
  html_block: 'html',
};
const CONTAINERS = ['quote', 'list', 'item'];

const depthOf = ({ parent }: Block): number => (parent ? depthOf(parent) + 1 : 0);
const squeezed = (code: string): string => code.replace(/\s+/g, ' ').trim();

/** Blank lines at a block's end are left out, as the two count them differently. */
function blockLine(text: string, kind: string, depth: number, first: number, last: number, detail: string): string {
  const lines = text.split('\n').slice(first - 1, last);
  const length = CONTAINERS.includes(kind) ? '' : lines.findLastIndex((line) => /[^\s>]/.test(line)) + 1;
  return `${' '.repeat(depth)}${kind} ${first}+${length} ${detail}`;
}

function ourBlocks(text: string): string[] {
  return readMarkdown(text).blocks.map((block) => {
    const kind = block.kind === 'tag' || block.kind === 'comment' ? 'html' : block.kind;
    const detail = block.level ? `h${block.level}` : block.info;
    return blockLine(text, kind, depthOf(block), block.firstLine, block.lastLine, detail);
  });
}

function theirBlocks(text: string): string[] {
  return markdownIt.parse(text, {}).flatMap(({ type, map, level, tag, info }) => {
    const detail = type === 'heading_open' ? tag : type === 'fence' ? info.trim() : '';
    return KINDS[type] && map ? [blockLine(text, KINDS[type], level, map[0] + 1, map[1], detail)] : [];
  });
}

function ourInlines(text: string): string[] {
  return readMarkdown(text)
    .blocks.filter(({ kind }) => kind === 'paragraph' || kind === 'heading' || kind === 'table')
    .flatMap((block) => {
      const { marks, links } = inlinesOf(block);
      const spans = marks
        .filter(({ kind }) => kind !== 'link')
        .map(({ kind, start, text: content }) => ({
          start,
          shown: `${kind === 'code' ? 'code' : 'html'} ${squeezed(content)}`,
        }));
      const targets = links
        .filter(({ form }) => form !== 'html')
        .map(({ start, isImage, destination }) => ({ start, shown: `${isImage ? 'image' : 'link'} ${destination}` }));
      return [...spans, ...targets].sort((a, b) => a.start - b.start).map(({ shown }) => shown);
    });
}

function theirInlines(tokens: readonly Token[]): string[] {
  return tokens.flatMap((token) => {
    const inside = theirInlines(token.children ?? []);
    if (token.type === 'code_inline') return [`code ${squeezed(token.content)}`];
    if (token.type === 'html_inline') return [`html ${squeezed(token.content)}`];
    if (token.type === 'link_open' && token.markup !== 'autolink') return [`link ${token.attrGet('href')}`];
    return token.type === 'image' ? [`image ${token.attrGet('src')}`, ...inside] : inside;
  });
}

const some = (pieces: readonly string[], maxLength: number, separator = ''): fc.Arbitrary<string> =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((chosen) => chosen.join(separator));
const documents = (line: fc.Arbitrary<string>): fc.Arbitrary<string> =>
  fc.array(line, { maxLength: 8, size: 'max' }).map((lines) => `# Title\n${lines.join('\n')}\n`);
const RUNS = { seed: 1, numRuns: 2000 };

const MARGINS = ['> ', '>', '- ', '* ', '1. ', '2) ', '-   ', ' ', '  ', '   ', '    ', '\t'];
const CONTENTS = [
  ['', '', '', 'text', 'more text', '# One', '### Three ###', '#no', '####### no', '===', '---', '* * *', '-', '1.'],
  ['```', '```sh', '````', '~~~', '~~~ a`b', '``` a`b', '<!--', '-->', '<!-- a -->', '<div>', '</div>', '<pre>'],
  ['</pre>', '<rules>', '<b>bold</b>', '<?', '?>'],
].flat();

/** markdown-it departs from CommonMark on an indented line that continues a paragraph from outside its container. */
function hasIndentedLazyLine(text: string): boolean {
  return readMarkdown(text).lines.some(
    ({ block, number, text: line }) =>
      block?.kind === 'paragraph' && block.parent && number > block.firstLine && /(?: {4}|\t)[^\sa-z]/.test(line),
  );
}

test('blocks are those that markdown-it finds', () => {
  const line = fc.tuple(some(MARGINS, 2), fc.constantFrom(...CONTENTS)).map((parts) => parts.join(''));
  const property = fc.property(
    documents(line).filter((text) => !hasIndentedLazyLine(text)),
    (text) => assert.deepEqual(ourBlocks(text), theirBlocks(text)),
  );
  fc.assert(property, RUNS);
});

test('tables and definitions are those that markdown-it finds', () => {
  const rows = [
    '',
    'text',
    '| a | `b` |',
    'a | [b](c)',
    '| `a | b` \\| |',
    '|---|:-:|',
    '-- | --',
    '|-|-|-|',
    '# One',
    '```',
  ];
  const definitions = [
    '',
    'text',
    '[a]: b',
    '[b]:',
    '<c d>',
    '"title"',
    '[c]: d "e" f',
    '[',
    'd]: e (f)',
    '[a] [b][] [x][D]',
  ];
  const text = fc
    .tuple(fc.constantFrom('', '> ', '  '), fc.oneof(some(rows, 8, '\n'), some(definitions, 8, '\n')))
    .map(([margin, body]) => `- item\n\n${body.replace(/^/gm, margin)}\n`);
  const property = fc.property(text, (written) => {
    assert.deepEqual(ourBlocks(written), theirBlocks(written));
    assert.deepEqual(ourInlines(written), theirInlines(markdownIt.parse(written, {})));
  });
  fc.assert(property, RUNS);
});

const INLINES = [
  [
    '[',
    '[',
    ']',
    '](',
    '](',
    ')',
    ')',
    '(',
    '![',
    '[a](b)',
    '[known]',
    '`',
    '``',
    '\\',
    '\\\\',
    ' ',
    ' ',
    '\nz',
    '"',
    "'",
  ],
  ['<', '>', 'a', 'b.md', '&amp;', '&eacute;', '&#35;', '&no;', ' "title"', '<b>', '<a href="', '">', '<!-- ', ' -->'],
  ['<https://example.com/`>'],
].flat();

test('code spans, links, tags and comments are those that markdown-it finds', () => {
  const text = fc
    .tuple(fc.constantFrom('', '> ', '  '), some(INLINES, 14))
    .map(([margin, body]) => `[known]: there.md\n\n- item\n\n${`z ${body}`.replace(/^/gm, margin)}\n`);
  const property = fc.property(text, (written) =>
    assert.deepEqual(ourInlines(written), theirInlines(markdownIt.parse(written, {}))),
  );
  fc.assert(property, RUNS);
});

test("a heading's visible text is what markdown-it renders", () => {
  const words = ['a', 'snake_case', '_it_', '__bold__', '`_x_ &amp;`', '`` ` ``', '[b](c)', '![d](e)', '[![f](g)](h)'];
  const more = [
    '<b>i</b>',
    '<!-- j -->',
    '&eacute;',
    '\\_k\\_',
    '#',
    '(_l_)',
    '_[m](n)_',
    '_private',
    '**o**',
    '`*.md`',
    '\\*',
  ];
  const property = fc.property(some([...words, ...more], 5, ' '), (title) => {
    const [heading] = readMarkdown(`## ${title}`).blocks;
    const rendered = markdownIt.parse(`## ${title}`, {})[1]?.children ?? [];
    const expected = rendered.map(({ type, content }) => (type === 'text' || type === 'code_inline' ? content : ''));
    assert.equal(heading && visibleText(heading), expected.join(''));
  });
  fc.assert(property, RUNS);
});
