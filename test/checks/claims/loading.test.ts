import assert from 'node:assert/strict';
import { test } from 'node:test';
import { claimsCheck } from '../../../src/checks/claims/index.ts';
import { cases } from '../../support/cases.ts';
import { makeTree } from '../../support/tree.ts';
import { check, found, sources } from './support.ts';

const loaded = (root: string) =>
  check(root)
    .alwaysLoaded.files.map(({ file }) => file)
    .sort();
const rules = (...headers: string[]) =>
  Object.fromEntries(headers.map((header, at) => [`.claude/rules/${at}.md`, `---\n${header}\n---\nBe brief.\n`]));

test('markup may touch an import', () => {
  const root = makeTree({ 'CLAUDE.md': '_@a.md_\n\n**B:**@b.md\n\n>@c.md\n', ...sources('a.md', 'b.md', 'c.md') });
  assert.deepEqual([found(root), loaded(root)], [[], ['CLAUDE.md', 'a.md', 'b.md', 'c.md']]);
});

for (const [kind, text, file] of [
  ['html-block', '<important>\n@a.md\n</important>', 'a.md'],
  ['file-type', '@a.mdx', 'a.mdx'],
  ['emphasis', '@shop/__init__.py', 'shop/__init__.py'],
  ['first-letter', '@índice.md', 'índice.md'],
])
  test(`an import that Claude Code skips is reported, and not counted: ${kind}`, () => {
    const root = makeTree({ 'CLAUDE.md': text, ...sources(file) });
    assert.deepEqual(
      [check(root).findings.map(({ evidence }) => evidence.kind), loaded(root)],
      [[kind], ['CLAUDE.md']],
    );
  });

test('an imported file that is not Markdown is read for its imports alone', () => {
  const root = makeTree({ 'CLAUDE.md': '@a.txt', 'a.txt': '@b.md\n@c.md\n[d](d.md)', 'b.md': 'B' });
  assert.deepEqual([found(root), loaded(root)], [['error dead-import @c.md'], ['CLAUDE.md', 'a.txt', 'b.md']]);
});

test('a rule always loads unless its paths scope it, and only as .md', () => {
  const unscoped = ['paths: []', 'paths: "**"', 'Paths:\n  - "src/**"', 'paths:\n  - **/*.ts'];
  const scoped = ['"paths":\n  - "src/**"', 'paths: **/*.ts', 'about: a: b\npaths:\n  - "src/**"'];
  const root = makeTree({ ...rules(...unscoped, ...scoped), ...sources('.claude/rules/a.mdc', 'src/a.ts') });
  assert.deepEqual(loaded(root), Object.keys(rules(...unscoped)));
});

const PATTERNS = [
  '{lib,src/{cart,user}}/*.ts',
  'src/**/*.{tsx, ts}',
  '*.{ts}',
  '{*.ts,lib/a.js}',
  'cart/**',
  '/src/**',
];
const GUIDES = `GEMINI.md src/GEMINI.md AGENTS.override.md .windsurfrules .windsurf/rules/a.md .clinerules
  src/.clinerules/a.md .junie/guidelines.md .kiro/steering/a.md .roo/rules/a.md .roo/rules-code/a.md`.split(/\s+/);

cases(claimsCheck, {
  "a rule's patterns match as Claude Code matches them": {
    files: {
      ...rules(...[...PATTERNS, './src/**', '/cart/**'].map((pattern) => `paths: "${pattern}"`)),
      ...sources('src/cart/total.ts'),
    },
    finds: ['unmatched-rule ./src/**', 'unmatched-rule /cart/**'],
  },
  "other agents' instructions are checked": {
    files: Object.fromEntries(GUIDES.map((file) => [file, '[a](./gone.md)\n'])),
    finds: GUIDES.map(() => 'dead-link'),
  },
  'a glob as an operand reaches the files below the folders that it matches': {
    files: { 'notes/a (1)/b/c.md': '[a](./a.md)\n', 'notes/d.md': '[b](./b.md)\n' },
    options: { paths: ['notes/{a (1),e}*'] },
    finds: ['dead-link ./a.md'],
  },
});
