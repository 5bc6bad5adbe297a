import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BLOCK, makeKit } from '../checks/skills/stale-lore/support.ts';
import { makeTree, readFile, snapshot, writeTree } from '../support/tree.ts';
import { skill } from '../checks/skills/usage/support.ts';
import { documentIn, homeWithPlugin, prompt, runsFromSkill } from './support/client.ts';

const home = await homeWithPlugin();
const preview = runsFromSkill(/--dry-run/);
const write = runsFromSkill(/stale-lore\.js" --brief/);
const makeLoreKit = () => makeKit(['use-lore', 'vespi'], { 'CLAUDE.md': BLOCK });

test('"retira capacidades" previews with no prompt for the script, and a later turn writes', async () => {
  const cwd = makeLoreKit();
  const before = snapshot(cwd);
  const turns = [{ tool: 'Skill', input: { skill: 'specture:stale-lore' } }, preview];
  const first = await prompt('retira capacidades', { home, cwd, turns, approve: ['Skill(specture:stale-lore)'] });
  for (const phrase of ['stale-lore', 'retira capacidades', 'capacidades sin ejercicio', 'purge unused skills'])
    assert.ok(first.requests[0].includes(`"${phrase}"`), phrase);
  assert.ok(first.requests[0].includes('specture:detector-author'));
  assert.deepEqual([first.denied, documentIn(first.shown).retiros[0].capacidad, snapshot(cwd)], [[], 'vespi', before]);

  await prompt('sí', { home, cwd, turns: [write], resume: first.session, approve: ['Bash(node *)'] });
  assert.match(readFile(cwd, 'CHANGELOG.md'), /## Capacidades retiradas\n\n- \*\*vespi\*\*/);
});

test('the skill approves a preview with flags, and never the write', async () => {
  const cwd = makeLoreKit();
  const before = snapshot(cwd);
  const turns = [runsFromSkill(/--dry-run/, (command) => `${command} --tree . --lang en`), write];
  const { denied, requests } = await prompt('/stale-lore', { home, cwd, turns });
  assert.match(documentIn(requests[1]).report, /would be withdrawn/);
  assert.deepEqual([denied.length, snapshot(cwd)], [1, before]);
});

test('someone with no kit gets the usage list, with no prompt', async () => {
  writeTree(home, skill('mine'));
  const { denied, requests } = await prompt('/stale-lore', {
    home,
    cwd: makeTree(),
    turns: [preview, runsFromSkill(/skill-usage/)],
  });
  assert.deepEqual([denied, documentIn(requests[1]).error.code], [[], 'not-a-kit']);
  assert.match(documentIn(requests[2]).items.find(({ name }) => name === 'mine').switchOff, /skillOverrides/);
});
