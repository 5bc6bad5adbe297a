import assert from 'node:assert/strict';
import { existsSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { codesOf, NOW } from '../../support/run.ts';
import { makeTree, snapshot, writeTree } from '../../support/tree.ts';
import { doctor, undoFix } from './cases.ts';
import { DONE, PLAN, project } from './trees.ts';

const MONTH = 30 * 24 * 60;
const LOG = '.gsd/forge/events.jsonl';
const minutesAgo = (minutes: number) => Date.parse(NOW) - minutes * 60_000;
const drifted = () => makeTree(project({ task: 'T02', slices: [{ tasks: [{ ...DONE, box: ' ' }, {}] }] }));

function put(root: string, file: string, content: object, minutesOld: number) {
  writeTree(root, { [file]: `${JSON.stringify(content)}\n` });
  const date = new Date(minutesAgo(minutesOld));
  utimesSync(join(root, file), date, date);
}

function assertRefused(root: string, marker: string) {
  const before = snapshot(root);
  for (const write of [() => doctor(root, { fix: true }), () => undoFix(root)]) {
    assert.throws(
      write,
      (error: Error & { code: string }) => error.code === 'run-live' && error.message.startsWith(marker),
    );
  }
  assert.equal(doctor(root, { fix: true, dryRun: true }).changes.length, 1);
  assert.ok(codesOf(doctor(root)).includes('run-live'));
  assert.deepEqual(snapshot(root), before);
}

const assertProceeds = (root: string) =>
  assert.deepEqual(doctor(root, { fix: true }).changes, [{ file: PLAN, action: 'update' }]);

/** Each marker as it is written at an instant, and as it reads once its run has ended. */
const MARKERS: [string, (at: number) => object, object][] = [
  ['forge/auto-mode.json', (at) => ({ active: true, started_at: 1, last_heartbeat: at }), { active: false }],
  ['forge/runs/M001.json', (at) => ({ active: true, worker_started: new Date(at).toISOString() }), { active: false }],
  ['forge/leases/a.json', (at) => ({ expires_at: at * 2 }), { expires_at: minutesAgo(1), grace_ms: 30_000 }],
  ['forge/leases/b.json', (at) => ({ expires_at: at - 60_000, grace_ms: 90_000 }), { expires_at: minutesAgo(1) }],
  ['.locks/STATE.md/metadata.json', (at) => ({ acquired_at: at }), { acquired_at: minutesAgo(1) }],
  ['.locks/filelock-a/metadata.json', (at) => ({ acquired_at: at, ttl_ms: Number.MAX_SAFE_INTEGER }), { ttl_ms: 0 }],
  ['forge/file-locks/a.json', (at) => ({ acquired_at: 1, renewed_at: at }), { renewed_at: minutesAgo(2) }],
  ['forge/transactions/a.json', () => ({ phase: 'intent' }), { phase: 'committed' }],
  ['auto.lock', () => ({ pid: process.pid }), { pid: process.pid + 1 }],
];

for (const [name, writtenAt, ended] of MARKERS)
  test(`a fresh ${name} stops a fix and an undo, though no preview; an old or ended one stops nothing, and stays`, () => {
    const file = `.gsd/${name}`;
    const [live, old] = [drifted(), drifted()];
    put(live, file, writtenAt(minutesAgo(0.25)), 0.25);
    assertRefused(live, file);
    put(live, file, ended, 0);
    assertProceeds(live);
    put(old, file, writtenAt(minutesAgo(31)), 31);
    assertProceeds(old);
    assert.ok(existsSync(join(old, file)));
  });

test('an active run with an old heartbeat is live while its log grows', () => {
  const [root, file] = [drifted(), '.gsd/forge/auto-mode.json'];
  put(root, file, { active: true, last_heartbeat: minutesAgo(40) }, 40);
  put(root, LOG, { event: 'verify' }, 29);
  assertRefused(root, file);
  put(root, LOG, { event: 'verify' }, 31);
  assertProceeds(root);
  assert.deepEqual(codesOf(doctor(root)), ['stale-run-marker']);
});

test("the doctor's own repair of the log does not revive a dead run", () => {
  const root = drifted();
  put(root, '.gsd/forge/auto-mode.json', { active: true, last_heartbeat: minutesAgo(MONTH) }, MONTH);
  for (const file of [LOG, `${LOG}.rejected`]) put(root, file, { event: 'verify' }, 1);
  assertProceeds(root);
});

test('nobody is told to delete an interrupted transaction', () => {
  const root = makeTree(project());
  put(root, '.gsd/forge/transactions/a.json', { phase: 'intent' }, MONTH);
  assert.deepEqual(
    doctor(root).findings.map(({ code, severity, suggestion }) => [code, severity, suggestion]),
    [['stale-run-marker', 'info', '/forge-auto']],
  );
});
