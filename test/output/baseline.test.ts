import assert from 'node:assert/strict';
import { test } from 'node:test';
import { docs, entry, INDEX, indexOf } from '../support/docs-index.ts';
import { exampleProject } from '../support/example.ts';
import { codesOf, runJson } from '../support/run.ts';
import { commit, makeTree, readFile, SAVED_AS, snapshot, writeTree } from '../support/tree.ts';

const FILE = '.specture/baseline.json';

function baselined(cwd = exampleProject()) {
  // Missing history is a gap, which no baseline excuses.
  commit(cwd);
  const options = { cwd, home: makeTree() };
  assert.equal(runJson('checkup', ['--write-baseline', FILE], options).status, 0);
  return { cwd, options, check: () => runJson('checkup', ['--baseline', FILE, '--fail-on', 'warning'], options) };
}

test('old drift passes, also when its lines move, and new drift fails', () => {
  const { cwd, check } = baselined();
  for (const file of ['CLAUDE.md', INDEX, '.gsd/STATE.md']) writeTree(cwd, { [file]: `\n\n${readFile(cwd, file)}` });
  const quiet = check();
  assert.deepEqual([quiet.status, quiet.findings], [0, []]);
  const needAttention = quiet.verdicts.filter(({ next }) => next).map(({ command }) => command);
  assert.deepEqual(needAttention, ['audit-knowledge'], 'a baseline does not raise the health score');

  writeTree(cwd, { 'CLAUDE.md': `${readFile(cwd, 'CLAUDE.md')}\nSee [this](docs/new-and-dead.md).\n` });
  const loud = check();
  assert.deepEqual([loud.status, codesOf(loud)], [1, ['dead-link']]);
});

test('a baseline holds on another machine, and names no home folder', () => {
  const { cwd, options } = baselined();
  assert.ok(!readFile(cwd, FILE).includes(options.home));
  assert.deepEqual(runJson('checkup', ['--baseline', FILE], { cwd }).findings, []);
});

test('an entry that no longer applies is reported', () => {
  const { cwd, check } = baselined();
  writeTree(cwd, { 'docs/style.md': '', '.specture/checks.yml': 'ignore: [docs/style.md]\n' });
  const document = check();
  assert.deepEqual([document.status, codesOf(document)], [0, ['baseline-stale']]);
  assert.match(document.report, /No longer occurs: dead-import in CLAUDE\.md/);
});

test('each entry excuses one finding, and a failed check none', () => {
  const { cwd, options, check } = baselined(makeTree({ [INDEX]: indexOf(entry('a')), ...docs('b') }));
  writeTree(cwd, { [INDEX]: indexOf(entry('a'), entry('a')) });
  assert.equal(codesOf(check()).filter((code) => code === 'orphan').length, 1);
  const stored = readFile(cwd, FILE);
  writeTree(cwd, { [INDEX]: '[' });
  assert.equal(runJson('checkup', ['--write-baseline', FILE], options).status, 1);
  assert.deepEqual([readFile(cwd, FILE), codesOf(check())], [stored, ['check-failed', 'unreadable-file']]);
});

test('one command uses and rewrites only its own entries, and hides their lines', () => {
  const { cwd, options } = baselined();
  const stored = readFile(cwd, FILE);
  const document = runJson('check-refs', ['--write-baseline', FILE], options);
  assert.deepEqual([readFile(cwd, FILE), document.findings], [stored, []]);
  assert.doesNotMatch(document.report, /style\.md/);
});

test('a baseline of format 1 opens, however it was saved', () => {
  const text =
    '{"format": 1, "findings": [\n{"command": "audit-knowledge", "code": "uncovered", "file": "docs/b.md"}\n]}\n';
  for (const save of Object.values(SAVED_AS)) {
    const cwd = makeTree({ [INDEX]: indexOf(entry('a')), ...docs('a', 'b'), [FILE]: save(text) });
    assert.deepEqual(runJson('audit-knowledge', ['--no-write', '--baseline', FILE], { cwd }).baseline, {
      known: 1,
      stale: 0,
    });
  }
});

test('a missing baseline stops the run, and a file that is none is not overwritten', () => {
  const cwd = exampleProject();
  const before = snapshot(cwd);
  for (const flags of [
    ['--baseline', FILE],
    ['--write-baseline', 'package.json'],
    ['--write-baseline', 'CLAUDE.md'],
  ])
    assert.equal(runJson('audit-knowledge', flags, { cwd }).status, 2);
  assert.deepEqual(snapshot(cwd), before);
});
