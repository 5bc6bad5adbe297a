import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Checkout, Git } from '../../src/core/index.ts';
import { historyOf } from '../../src/project/history/index.ts';
import { testHost } from '../support/run.ts';
import { commit, git, makeTree, writeTree } from '../support/tree.ts';

const open = (root: string) => Git.open(root, testHost()) as Git;

test('a file name is never an option or a pattern', () => {
  const root = makeTree({ '--output=x': '', ':(top)a': '', b: '', '.gitignore': '*.log\n' });
  commit(root);
  const [only] = historyOf(open(root)).touching(['--output=x', ':(top)a', '*']) ?? [];
  assert.deepEqual(
    only.files.map(({ path }) => path),
    ['--output=x', ':(top)a'],
  );
  assert.deepEqual(Checkout.open(root, testHost()).ignored([':!a.log', '--help', 'b']), new Set([':!a.log']));
  assert.ok(!existsSync(join(root, 'x')));
});

test("a repository's settings run no program", () => {
  const root = makeTree({ a: 'one', b: 'same', '.gitattributes': '* filter=x diff=x\n' });
  commit(root);
  const marker = join(makeTree(), 'ran');
  for (const key of ['core.fsmonitor', 'filter.x.clean', 'filter.x.process', 'diff.x.textconv', 'diff.external'])
    git(root, ['config', key, `touch '${marker}'; cat`]);
  git(root, ['config', 'filter.x.required', 'true']);
  writeTree(root, { a: 'two', b: 'same' });
  assert.deepEqual([...(open(root).differences('HEAD')?.keys() ?? [])], ['a']);
  assert.deepEqual(Checkout.open(root, testHost()).ignored(['a']), new Set());
  assert.equal(open(root).run(['ls-files', '--others']), '');
  assert.equal(historyOf(open(root)).touching([''])?.length, 1);
  assert.ok(!existsSync(marker));
});
