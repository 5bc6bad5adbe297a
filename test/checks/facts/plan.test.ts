import assert from 'node:assert/strict';
import { test } from 'node:test';
import { change, repository } from '../../support/cases.ts';
import { run, runJson } from '../../support/run.ts';
import { commit, makeTree, snapshot } from '../../support/tree.ts';
import { holds, plan, read, record } from './support.ts';

const skill = (name: string, body: string) => ({ [`.claude/skills/${name}/SKILL.md`]: `${body}\n` });
const listed = (root: string, options?: object, overrides?: object) =>
  plan(root, options, overrides).passages.map(({ why, text }) => `${why}: ${text}`);

test('a passage is a section, with its exact lines and where its names are defined', () => {
  const root = repository({
    'CLAUDE.md': '# Shop\n\n## Cart\n\n`addItem` is in `cart.ts`.\n\n## Style\n\nBe brief.\n',
    'src/use.ts': 'addItem(a);\n',
    'src/cart.ts': "// Licence\nimport 'x';\nexport function addItem() {}\n",
    '.gitignore': 'mine.ts\n',
    'mine.ts': 'function addItem() {}',
  });
  const before = snapshot(root);
  const { passages, remaining } = runJson('fact-check', ['plan'], { cwd: root });
  assert.deepEqual(
    [passages.map(({ startLine, endLine }) => [startLine, endLine]), remaining],
    [
      [
        [1, 5],
        [7, 9],
      ],
      0,
    ],
  );
  assert.deepEqual(passages[0].evidence[0], { file: 'src/cart.ts', line: 3, text: 'export function addItem() {}' });
  assert.equal(passages[1].text, '## Style\n\nBe brief.');
  assert.deepEqual(snapshot(root), before);
});

test('first comes what always loads and whose code has changed, and last what is neither', () => {
  const files = {
    'CLAUDE.md': '# A\nPlain.\n# B\nSee `src/b.ts`.\n',
    ...skill('a', 'Calm.'),
    ...skill('b', 'Uses `MAX_B`.'),
    'src/b.ts': 'MAX_B = 1',
  };
  assert.deepEqual(listed(repository(files, { 'src/b.ts': 'MAX_B = 2' })), [
    'unread: # B\nSee `src/b.ts`.',
    'unread: # A\nPlain.',
    'unread: Uses `MAX_B`.',
    'unread: Calm.',
  ]);
});

test('a second plan lists only the item that was rewritten, the one whose proof is gone and, in time, the unproven', () => {
  const text = '# Shop\n\n- It is kind.\n- It tries twice.\n- It is small.\n- It is always up.\n';
  const root = repository({ 'CLAUDE.md': text, 'a.ts': 'TRIES = 2' });
  read(root, holds('twice', { file: 'a.ts', quote: 'TRIES = 2' }), holds('always up'));
  assert.deepEqual(listed(change(root, { 'CLAUDE.md': `\n\n${text}` })), []);
  change(root, { 'CLAUDE.md': text.replace('kind', 'stern'), 'a.ts': 'TRIES = 3' });
  const due = ['proof-changed: - It tries twice.', 'rewritten: - It is stern.'];
  assert.deepEqual(listed(root), due);
  assert.match(plan(root).passages[0].evidence[0].text, /TRIES = 3/);
  assert.deepEqual(listed(root, {}, { now: new Date('2026-10-01') }), [...due, 'aged: - It is always up.']);
});

test('a large project is read in parts, each within the budget, and nothing twice', () => {
  const root = makeTree(
    Object.assign({}, ...Array.from({ length: 30 }, (_, n) => skill(`s${n}`, `Step ${n}. ${'word '.repeat(40)}`))),
  );
  const seen: string[] = [];
  for (let part = plan(root, { budget: 1000 }); part.passages.length > 0; part = plan(root, { budget: 1000 })) {
    assert.ok(part.characters <= 1000);
    assert.equal(seen.length + part.passages.length + part.remaining, 30);
    seen.push(...part.passages.map(({ file }) => file));
    record(
      root,
      part.passages.map(({ id }) => ({ id, statements: [] })),
    );
  }
  assert.deepEqual([seen.length, new Set(seen).size], [30, 30]);
});

test('the batches hold every passage once', () => {
  const cwd = makeTree({
    'CLAUDE.md': Array.from({ length: 20 }, (_, n) => `# Part ${n}\n\n${'word '.repeat(300)}\n`).join('\n'),
  });
  const { batches } = runJson('fact-check', ['plan', '--brief'], { cwd });
  const printed = Array.from(
    { length: batches },
    (_, n) => run('fact-check', ['plan', '--batch', `${n + 1}`], { cwd }).stdout,
  );
  assert.ok(batches > 1);
  assert.deepEqual(
    printed.join('').match(/CLAUDE\.md:\S+/g),
    plan(cwd).passages.map(({ id }) => id),
  );
  assert.equal(run('fact-check', ['plan', '--batch', '9'], { cwd }).status, 2);
});

test('paths and --since narrow the plan', () => {
  const root = makeTree({
    'CLAUDE.md': '# A\nOld.\n# B\nUses `MAX_B`.\n# C\nUses `MAX_C`.\n',
    ...skill('a', 'Calm.'),
    'a.ts': 'MAX_B = 1\nMAX_C = 1\n',
  });
  const base = commit(root);
  commit(change(root, { 'a.ts': 'MAX_B = 2\nMAX_C = 1\n', 'AGENTS.md': 'New.\n' }));
  assert.deepEqual(listed(root, { since: base }), ['unread: # B\nUses `MAX_B`.', 'unread: New.']);
  assert.deepEqual(listed(root, { paths: ['.claude/skills'] }), ['unread: Calm.']);
});
