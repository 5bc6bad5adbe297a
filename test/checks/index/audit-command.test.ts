import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertWhole, atEveryWrite, leftovers } from '../../support/faults.ts';
import { NOW, REPOSITORY, run, runJson } from '../../support/run.ts';
import { makeTree, readFile, snapshot, writeTree } from '../../support/tree.ts';
import { daysAgo, docs, entry, findingsOf, HISTORY, INDEX, indexOf, REPORT } from '../../support/docs-index.ts';

const DRIFTED = {
  [INDEX]: indexOf(
    entry('gone'),
    entry('a', { read_when: 'Same', last_verified: daysAgo(200) }),
    entry('b', { read_when: 'Same', last_verified: daysAgo(400) }),
    entry('c', { last_verified: daysAgo(500) }),
    entry('d', { last_verified: undefined }),
  ),
  ...docs('a', 'b', 'c', 'd', 'new'),
  'docs/adr/0001.txt': 'Status: Proposed\n',
};

test('the audit prints the specified summary, writes its two files and changes nothing else', () => {
  const cwd = makeTree(DRIFTED);
  const before = snapshot(cwd);
  const { stdout, status } = run('audit-knowledge', ['--now', NOW], { cwd: join(cwd, 'docs/adr') });
  const summary = `Audit completo. Health: 76/100.

  Orphans (HIGH):       1 entradas apuntan a archivos inexistentes
  Duplicates (MEDIUM):  1 grupos posiblemente redundantes
  Stale:                3 total (2 >365d, 1 >180d)
  Uncovered:            1 docs en docs/ sin entrada en el índice
  Unknown age:          1

Reporte completo: docs/.specture-meta/last-audit.md
Log estructurado:  docs/.specture-meta/audit-history.jsonl

Acción sugerida:
  Limpieza menor recomendada. Revisar la sección HIGH+MEDIUM.
`;
  assert.equal(stdout.slice(0, summary.length), summary);
  assert.equal(status, 1);
  assert.deepEqual(JSON.parse(readFile(cwd, HISTORY)), {
    ts: '2026-06-15T12:00:00.000Z',
    total_entries: 5,
    orphans: [{ concept: 'gone', file: 'docs/gone.md' }],
    duplicates: [{ group: ['a', 'b'] }],
    stale: { '180d': ['a'], '365d': ['b', 'c'] },
    uncovered: ['docs/new.md'],
    unknown_age: ['d'],
    health_score: 76,
  });
  const report = readFile(cwd, REPORT);
  assert.match(report, /^# Knowledge Index Audit — 2026-06-15\n/);
  assert.ok(report.includes('- Stale (LOW/MEDIUM): 3 (>180d: 1, >365d: 2)'));
  assert.match(report, /### HIGH — Orphans\n\n- gone: docs\/gone.md no existe/);
  assert.deepEqual(
    Object.fromEntries(Object.entries(snapshot(cwd)).filter(([path]) => !path.includes('.specture-meta'))),
    before,
  );
});

test('a second audit appends a row, does not count its own report, and gives the change in score', () => {
  const cwd = makeTree(DRIFTED);
  runJson('audit-knowledge', [], { cwd });
  const document = runJson('audit-knowledge', ['--lang', 'en'], { cwd: writeTree(cwd, docs('gone')) });
  assert.deepEqual([document.previous.change, document.status], [10, 0]);
  assert.match(document.report, /76\/100\): \+10/);
  assert.equal(readFile(cwd, HISTORY).trim().split('\n').length, 2);
  assert.match(readFile(cwd, REPORT), /## Summary/);
});

test('where the file system ignores letter case, the history in Docs/ is found again', () => {
  const cwd = makeTree({ [INDEX]: 'source_of_truth_dir: Docs\nentries: []\n', 'Docs/': '' });
  const nodeArgs = ['--require', join(REPOSITORY, 'test/support/ignore-case.cjs')];
  runJson('audit-knowledge', [], { cwd, nodeArgs });
  const { previous, written } = runJson('audit-knowledge', [], { cwd, nodeArgs });
  assert.deepEqual([previous.change, written], [0, [REPORT, HISTORY]]);
  assert.equal(readFile(cwd, HISTORY.replace('docs', 'Docs')).trim().split('\n').length, 2);
});

test('the age is the same in every time zone', () => {
  const cwd = makeTree({
    [INDEX]: indexOf(entry('a', { last_verified: daysAgo(180) }), entry('b', { last_verified: `"${daysAgo(181)}"` })),
    ...docs('a', 'b'),
  });
  for (const TZ of ['America/Bogota', 'Asia/Tokyo'])
    assert.deepEqual(runJson('audit-knowledge', ['--no-write'], { cwd, env: { TZ } }).audit.stale['180d'], ['b']);
});

test('it fails open on each file, and says so', () => {
  const cwd = makeTree({ ...DRIFTED, [`${REPORT}/`]: '' });
  const document = runJson('audit-knowledge', [], { cwd });
  assert.deepEqual(
    [document.written, findingsOf(document, 'not-written')[0].file, document.audit.health_score],
    [[HISTORY], REPORT, 76],
  );
  assert.match(document.report, /Reporte completo: no se escribió/);
});

test('a missing or broken index is exit 2 with one message, and nothing is written', () => {
  const cases = [
    [{}, /^No hay índice que auditar\. Si querés generar uno, corré \/specture:setup-docs-bridge\.\n$/],
    [{ [INDEX]: indexOf(entry('a', { read_when: 'auth: login' })) }, /docs-index\.yml:6: /],
    [{ [INDEX]: indexOf(entry('a', { file: '"docs\\guide.md"' })) }, /docs-index\.yml:5: /],
    [{ [INDEX]: 'entires:\n  - concept: a\n' }, /docs-index\.yml:1: .*entries/],
    [{ [INDEX]: 'entries: 3\n' }, /docs-index\.yml:1: /],
    [{ [INDEX]: '' }, /docs-index\.yml:1: /],
    [{ [INDEX]: Buffer.from(indexOf(entry('guía')), 'latin1') }, /UTF-8/],
  ] as const;
  for (const [files, message] of cases) {
    const cwd = makeTree(files);
    const before = snapshot(cwd);
    const { status, stdout, stderr } = run('audit-knowledge', [], { cwd });
    assert.match(stderr, message);
    assert.deepEqual([status, stdout, stderr.split('\n').length, snapshot(cwd)], [2, '', 2, before]);
  }
});

test("an entry's text stays text in the report and on the terminal", () => {
  const cwd = makeTree({ [INDEX]: indexOf(entry('x', { concept: JSON.stringify('<script>\n# [a](b) \x1b[2J') })) });
  run('audit-knowledge', [], { cwd });
  assert.ok(readFile(cwd, REPORT).includes(String.raw`- \<script\>\\n# \[a\](b) \\u001b\[2J:`));
  assert.ok(run('audit-knowledge', ['--no-write'], { cwd }).stdout.includes(String.raw`<script>\n# [a](b) \u001b[2J`));
});

test('a kill or a full disk at any write leaves whole files, and the next audit clears up', () => {
  const done = makeTree(DRIFTED);
  const before = snapshot(done);
  run('audit-knowledge', ['--now', NOW], { cwd: done });
  for (const fault of ['kill', 'ENOSPC'] as const)
    atEveryWrite(
      fault,
      'audit-knowledge',
      ['--now', NOW],
      () => ({ cwd: makeTree(DRIFTED) }),
      (options, { stdout }) => {
        assertWhole(snapshot(options.cwd), before, snapshot(done));
        if (fault === 'ENOSPC') assert.match(stdout, /Health: 76.*ENOSPC/s);
        else run('audit-knowledge', [], options);
        assert.deepEqual(leftovers(snapshot(options.cwd)), []);
      },
    );
});
