import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { staleLore as check } from '../../../../src/checks/skills/stale-lore/index.ts';
import { runCheck } from '../../../../src/core/index.ts';
import { withdrawal } from '../../../../src/tools/withdrawal/index.ts';
import { contextFor, runJson } from '../../../support/run.ts';
import { commit, git, makeTree, readFile, snapshot, writeTree } from '../../../support/tree.ts';
import { daysAgo, makeKit, receipt, receiptFile, staleLore } from './support.ts';

const config = (detectors: string) => ({ 'stale-lore.yml': `lang: en\ndetectors: { ${detectors} }\n` });
const DATED = { ...config('a: { files: "out/*.md" }'), 'out/a.md': 'x' };
const verdictOn = (cwd: string) =>
  runJson('checkup', [], { cwd }).verdicts.find(({ command }) => command === 'stale-lore').status;
const gapsOf = ({ coverage }) => coverage.notChecked.map(({ what }) => what);

test('a checkup gives a tick only when every skill was measured', () => {
  assert.equal(verdictOn(makeKit(['a'], DATED)), 'ok');
  assert.equal(verdictOn(makeKit(['a', 'b'], DATED)), 'partial');
  assert.equal(verdictOn(makeKit(['a'], config('a: invocation'))), 'partial');
});

test('each reason for not measuring is a gap, which counts skills and names none', () => {
  const files = { ...config('a: { paths: [x] }, d: invocation, e: invocation'), x: '' };
  const result = staleLore(makeKit(['a', 'b', 'd', 'e'], files));
  assert.deepEqual([result.coverage.checked, gapsOf(result)], [{ capabilities: 1 }, ['1 skill', '2 skills']]);
  const broken = staleLore(makeKit(['vespi'], { '.lore/receipts/vespi.json': '{' }), { lang: 'en' });
  assert.deepEqual(gapsOf(broken), ['1 skill', '.lore/receipts/vespi.json']);
});

test('a shallow clone is a gap only where a date comes from its history', () => {
  const shallow = (files) => {
    const [origin, folder] = [makeKit(['a'], files), makeTree()];
    commit(origin, daysAgo(90));
    commit(origin, daysAgo(1));
    git(folder, ['clone', '-q', '--depth', '1', `file://${origin}`, '.']);
    return [origin, folder].map((root) => gapsOf(staleLore(root, { dryRun: true })));
  };
  assert.deepEqual(shallow(DATED), [[], ['the age of some files']]);
  assert.deepEqual(shallow({ ...config('a: { paths: [x] }'), x: '' }), [[], []]);
});

test('a diagnosis names candidates, and leaves no edit in the overlay', () => {
  const context = contextFor(makeKit(['use-lore'], receiptFile('use-lore', receipt('use-lore', {}, 40))));
  const { findings, verdict } = runCheck(check, context, {});
  assert.deepEqual(
    [findings.map(({ code, status }) => [code, status]), verdict?.headline, context.workspace.changes()],
    [[['unexercised', 'open']], '1 skill with no sign of use', []],
  );
});

test('a diagnosis knows of a receipt that cannot be marked', () => {
  const kit = makeKit(['use-lore'], receiptFile('use-lore'));
  chmodSync(join(kit, '.lore/receipts/use-lore.json'), 0o444);
  assert.equal(runCheck(check, contextFor(kit), {}).findings[0]?.code, 'receipt-not-marked');
});

test('a withdrawal is fixed only if the changelog then holds it', () => {
  const outcome = (name: string) => {
    const kit = makeKit(['a'], config('a: { paths: [x] }'));
    const options = { replacements: { [name]: 'a' }, trustReplacements: true };
    const { status, message } = staleLore(kit, options).findings.find(({ subject }) => subject === name);
    return [status, message.includes(': withdrawn.')];
  };
  assert.deepEqual(outcome('gone'), ['fixed', true]);
  // No entry with so long a name is recognised.
  assert.deepEqual(outcome('n'.repeat(700)), ['open', false]);
});

test('a rule that is switched off writes no entry', () => {
  const kit = makeKit(['use-lore'], { '.specture/checks.yml': 'rules: { unexercised: off }\n' });
  assert.match(staleLore(kit, { lang: 'en' }).report, /use-lore: no trace[^]*0 new withdrawals/);
  assert.ok(!('CHANGELOG.md' in snapshot(kit)));
});

test("the kit's language stands when stale-lore does not speak the one that was chosen", () => {
  const kit = makeKit(['a'], config('a: { paths: [x] }'));
  const { findings } = runCheck(withdrawal, contextFor(kit, { lang: 'pt' }), { trees: [kit], mode: 'fix' });
  assert.match(findings[0].message + readFile(kit, 'CHANGELOG.md'), /withdrawn\.[^]*Withdrawn capabilities/);
});

test('a file keeps the date of its commit until its contents change', () => {
  const kit = makeKit(['a'], DATED);
  commit(kit, daysAgo(40));
  const stateWith = (text: string) => staleLore(writeTree(kit, { 'out/a.md': text }), { dryRun: true }).of.a.estado;
  assert.deepEqual([stateWith('x'), stateWith('y')], ['stale', 'ejercido']);
});

test('a pattern finds what is in a folder that it matches', () => {
  const kit = makeKit(['a'], { ...config('a: { files: "out/**/*-reports" }'), 'out/x/week-reports/1.txt': '' });
  assert.ok(staleLore(kit).of.a.encontrado);
});
