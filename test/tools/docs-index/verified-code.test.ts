import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { verifyEntries } from '../../../src/tools/docs-index/index.ts';
import { codesOf, contextFor } from '../../support/run.ts';
import { commit, type Files, git, makeTree, readFile, writeTree } from '../../support/tree.ts';
import { audit, daysAgo, docs, entry, findingsOf, INDEX, indexOf } from '../../support/docs-index.ts';

const at = (days: number, hour = 12) => `${daysAgo(days)}T${hour}:00:00Z`;
const project = (code = 'src/cart/', files: Files = {}) =>
  makeTree({
    [INDEX]: indexOf(entry('cart', { related_code: `["${code}"]` })),
    ...docs('cart'),
    'src/cart/total.ts': 'one\n',
    'src/other.css': 'one\n',
    ...files,
  });
const committed = (root: string, date = at(30)) => {
  commit(root, date);
  return root;
};
const verify = (root: string) => {
  verifyEntries(contextFor(root, { now: new Date(at(10)) }), ['cart'], { confirm: false, dryRun: false });
  return root;
};
const hasChanged = (root: string) => findingsOf(audit(root), 'code-changed').length > 0;
const cloneOf = (root: string, ...options: string[]) => {
  const clone = makeTree();
  git(clone, ['clone', '-q', ...options, pathToFileURL(root).href, '.']);
  return clone;
};

for (const code of ['src/cart/', 'src/**/*.ts', '.'])
  test(`${code} has changed only when it is no longer what was verified, on whatever day`, () => {
    const root = committed(project(code));
    verify(writeTree(root, { 'src/cart/total.ts': 'two\n', 'src/cart/año.ts': 'new\n' }));
    assert.ok(!hasChanged(root));
    assert.ok(!hasChanged(committed(writeTree(root, { 'docs/cart.md': '# Reworded\n' }), at(9))));
    assert.ok(hasChanged(writeTree(root, { 'src/cart/total.ts': 'three\n' })));
    assert.ok(hasChanged(committed(root, at(10, 17))));
    assert.ok(!hasChanged(writeTree(root, { 'src/cart/total.ts': 'two\n' })));
    rmSync(join(root, 'src/cart/total.ts'));
    assert.ok(hasChanged(root));
  });

test('a file that is added is a change; other code, ignored files and scratch files are not', () => {
  const root = committed(project('src/cart', { '.gitignore': '*.log\n' }));
  verify(writeTree(root, { 'src/cart/scratch.ts': 'x', 'src/cart/a.log': 'x' }));
  rmSync(join(root, 'src/cart/scratch.ts'));
  assert.ok(!hasChanged(committed(writeTree(root, { 'src/other.css': 'two', 'src/cart/a.log': 'y' }), at(5))));
  assert.ok(hasChanged(committed(writeTree(root, { 'src/cart/tax.ts': 'x' }), at(4))));
});

test('line ends are no change, whether or not git converts them', () => {
  for (const autocrlf of ['true', 'false']) {
    const root = committed(project());
    git(root, ['config', 'core.autocrlf', autocrlf]);
    committed(verify(writeTree(root, { 'src/cart/total.ts': 'two\r\n' })), at(9));
    assert.ok(!hasChanged(root));
    assert.ok(!hasChanged(cloneOf(root, '-c', 'core.autocrlf=true')));
  }
  assert.ok(!hasChanged(writeTree(verify(committed(project())), { 'src/cart/total.ts': 'one\r\n' })));
});

test('it needs no history: a shallow clone, no repository, or one with no commit yet', () => {
  const root = verify(project());
  assert.deepEqual(codesOf(audit(root)), []);
  assert.ok(hasChanged(writeTree(root, { 'src/cart/total.ts': 'two\n' })));
  git(root, ['init', '-q']);
  assert.ok(hasChanged(root));
  committed(writeTree(root, { 'src/cart/total.ts': 'one\n' }), at(2));
  assert.deepEqual(codesOf(audit(cloneOf(committed(writeTree(root, docs('cart/x')), at(1)), '--depth=1'))), [
    'uncovered',
  ]);
});

test('a date or a pattern that was edited by hand leaves the entry to be judged by its date', () => {
  for (const [from, to, changed] of [
    [daysAgo(10), daysAgo(2), false],
    [daysAgo(10), daysAgo(20), true],
    ['src/cart/', 'src/*.css', false],
  ] as const) {
    const root = committed(writeTree(verify(committed(project())), { 'src/cart/total.ts': 'two\n' }), at(5));
    assert.equal(hasChanged(writeTree(root, { [INDEX]: readFile(root, INDEX).replace(from, to) })), changed, to);
  }
});

test('verifying twice changes no byte, and verifying again clears the finding', () => {
  const root = verify(committed(project()));
  const once = readFile(root, INDEX);
  assert.equal(readFile(verify(root), INDEX), once);
  assert.ok(!hasChanged(verify(writeTree(root, { 'src/cart/total.ts': 'two\n' }))));
});

test('code is fingerprinted alike whether it is read or git is asked about it', () => {
  const many = Object.fromEntries(Array.from({ length: 120 }, (_, n) => [`src/big/${n}.ts`, `${n}\n`]));
  const root = verify(committed(project('src/cart/', many)));
  const big = entry('big', { related_code: '[src/big/]' });
  writeTree(root, { [INDEX]: readFile(root, INDEX) + big, ...docs('big') });
  verifyEntries(contextFor(root), ['big'], { confirm: false, dryRun: false });
  assert.ok(!hasChanged(root));
  assert.ok(hasChanged(writeTree(root, { 'src/big/7.ts': 'two\n' })));
});

test('an ignored instruction file among the code is no change', () => {
  const root = verify(committed(project('src/cart/', { '.gitignore': 'CLAUDE.local.md\n' })));
  const once = readFile(root, INDEX);
  assert.equal(readFile(verify(writeTree(root, { 'src/cart/CLAUDE.local.md': 'Mine\n' })), INDEX), once);
});
