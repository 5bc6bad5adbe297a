import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { codesOf } from '../../../support/run.ts';
import { type Files, makeTree, readFile } from '../../../support/tree.ts';
import { BLOCK, json, LORE_SKILLS, makeKit, receipt, receiptFile, skills, staleLore } from './support.ts';

const kit = makeKit(LORE_SKILLS);
const finds = (skill: string, files: Files) =>
  staleLore(kit, { trees: [makeTree(files)], dryRun: true }).of[skill].encontrado;
const within = (folder: string, files: Files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

const SNAPSHOT = '# Guía\n\n<!-- lore:extract path="lore/a.md" owner="Guía" -->\nx\n<!-- /lore:extract -->\n';
const ARTIFACTS: [string, Files][] = [
  ['save-to-lore', { 'lore/pagos/redondeo.md': '- Pista: al final.\n' }],
  ['use-lore', { 'AGENTS.md': BLOCK }],
  ['transmute-lore', { '.lore-mycelium': 'a'.repeat(64) }],
  ['brainstorming-lore', { 'specs/a.md': '# Agreement\n' }],
  ['create-area', { 'lore/': '', 'projects/': '' }],
  ['create-bot', { 'canon.enc': 'x', 'lore/': '', 'CLAUDE.md': '' }],
  ['vespi', { 'PHASES.md': '<!-- vespi:operacion op-1 -->\n<!-- /vespi:operacion op-1 -->\n' }],
];

for (const [skill, files] of ARTIFACTS)
  test(`${skill} is proved in any area or project, up to three folders down`, () => {
    for (const folder of ['web', 'Proyectos/Tienda (v2)', 'diseño/projects/[id]'])
      assert.ok(finds(skill, within(folder, files)), folder);
    for (const folder of ['a/b/c/d', '.trash/web', 'node_modules/web'])
      assert.ok(!finds(skill, within(folder, files)), folder);
  });

test('the parts of a bot have to be in one folder', () => {
  assert.ok(!finds('create-bot', { 'lore/': '', 'CLAUDE.md': '', 'proyectos/a/canon/': '' }));
});

test("a kit's fixtures prove nothing, and its own projects do", () => {
  const clue = { 'lore/a.md': '- Pista: x\n' };
  const own = (folder: string) =>
    staleLore(makeKit(['save-to-lore'], within(folder, clue)), { trees: [], dryRun: true });
  assert.deepEqual(codesOf(own('bench/web')), ['needs-tree']);
  assert.equal(own('proyectos/web').of['save-to-lore'].estado, 'ejercido');
  const garden = makeTree(within('kit', { ...skills(['save-to-lore']), ...within('bench', clue) }));
  assert.deepEqual(staleLore(join(garden, 'kit'), { trees: [garden], dryRun: true }).withdrawn, ['save-to-lore']);
});

test('a clue is found under its English label', () => {
  for (const line of ['- **Invariant Clue:** x', 'invariant clue: x', '### 3. INVARIANT CLUE', '- *Invariant Clue*: x'])
    assert.ok(finds('save-to-lore', { 'lore/a.md': line }), line);
  for (const line of ['## Invariant Clues', 'An invariant clue: x', '- Invariant: x'])
    assert.ok(!finds('save-to-lore', { 'lore/a.md': line }), line);
});

test('a crystallization is told by its comments, under any name', () => {
  for (const file of ['exports/guia.md', 'a/b/c/d/e/Backup.MD', 'out.txt'])
    assert.ok(finds('transmute-lore', { [file]: SNAPSHOT }), file);
  const tree = makeTree({ 'how.md': `\`\`\`\n${SNAPSHOT}\`\`\`\n`, 'old.txt': Buffer.from('año', 'latin1') });
  assert.equal(staleLore(kit, { trees: [tree], dryRun: true }).of['transmute-lore'].estado, 'stale');
});

test('a receipt dates the capability that it names, whatever its detector and its file', () => {
  const stateOf = (files: Files, config = '') =>
    staleLore(makeKit(['save-to-lore'], { 'stale-lore.yml': config }), { trees: [makeTree(files)] }).of['save-to-lore'];
  const own = receiptFile('save-to-lore');
  assert.deepEqual([stateOf(own).estado, stateOf(own).dias], ['ejercido', 2]);
  for (const detector of ['invocation', '{ files: none.md }'])
    assert.equal(stateOf(own, `detectors:\n  save-to-lore: ${detector}\n`).estado, 'ejercido');
  assert.equal(stateOf(within('proyectos/a', own)).estado, 'ejercido');
  assert.equal(stateOf(receiptFile('op-7', [receipt('vespi'), receipt('lore:Save-To-Lore')])).estado, 'ejercido');
  assert.equal(stateOf(receiptFile('save-to-lore', receipt('vespi'))).estado, 'stale');
  assert.equal(stateOf({ '.lore/receipts/other.json': '{' }).estado, 'stale');
  assert.equal(stateOf({ '.lore/receipts/save-to-lore.json': '{' }).estado, 'sin-medir');
  const old = stateOf(receiptFile('save-to-lore', receipt('save-to-lore', {}, 30)));
  assert.deepEqual([old.estado, old.dias, old.nuncaEjercida], ['stale', 30, false]);
});

test('marking a receipt does not renew it', () => {
  const root = makeKit(['save-to-lore'], { '.lore/receipts/save-to-lore.json': json(receipt('save-to-lore')) });
  const markAfter = (later: number) => {
    staleLore(root, { later });
    return JSON.parse(readFile(root, '.lore/receipts/save-to-lore.json')).ejercido;
  };
  assert.deepEqual([0, 10, 11].map(markAfter), ['ejercido', 'stale', 'stale']);
});
