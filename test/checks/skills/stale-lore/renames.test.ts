import assert from 'node:assert/strict';
import { test } from 'node:test';
import { codesOf } from '../../../support/run.ts';
import { commit, git, readFile, snapshot } from '../../../support/tree.ts';
import { makeKit, staleLore } from './support.ts';

test('a skill that is gone gets its migration once, with no invented age', () => {
  const kit = makeKit(['review']);
  const replacements = { reviewer: 'review', audit: 'other:audit' };
  const first = staleLore(kit, { replacements });
  assert.deepEqual(
    first.retiros.map((entry) => [entry.capacidad, entry.reemplazo, entry.diasSinUso, entry.nuncaEjercida]),
    [
      ['reviewer', 'review', null, false],
      ['audit', 'other:audit', null, false],
    ],
  );
  assert.match(first.report, /reviewer: .* review\./);
  assert.match(readFile(kit, 'CHANGELOG.md'), /\*\*reviewer\*\*.*\n.*`review`/);
  const written = snapshot(kit);
  assert.deepEqual(codesOf(staleLore(kit, { replacements, later: 9 })), ['withdrawn', 'withdrawn']);
  assert.deepEqual(snapshot(kit), written);
});

test('stale-lore.yml may name a skill that is gone', () => {
  const kit = makeKit(['review'], { 'stale-lore.yml': 'replacements: { critique: review }\n' });
  assert.deepEqual(staleLore(kit).withdrawn, ['critique']);
});

test('a name close to another skill is a misspelling, unless git shows that the kit had it', () => {
  const replacements = { note: 'review' };
  assert.throws(() => staleLore(makeKit(['notes', 'review']), { replacements }), /did you mean notes/);
  assert.throws(() => staleLore(makeKit(['review']), { replacements: { alpha: 'omega' } }), /no skill alpha/);
  const kit = makeKit(['note', 'notes', 'review']);
  commit(kit);
  git(kit, ['rm', '-rq', 'skills/note']);
  commit(kit);
  assert.deepEqual(staleLore(kit, { replacements }).withdrawn, ['note']);
});

test('a preview shows the lines that would go and come, and writes nothing', () => {
  const kit = makeKit(['use-lore', 'review']);
  staleLore(kit);
  const before = snapshot(kit);
  const { report, fields } = staleLore(kit, { replacements: { 'use-lore': 'review' }, dryRun: true });
  assert.match(fields.patch ?? '', /^--- a\/CHANGELOG\.md\n[^]*^- .*sin soporte.*\n\+ .*`review`/m);
  assert.ok(report.includes(fields.patch ?? 'no patch'));
  assert.deepEqual(snapshot(kit), before);
});
