import assert from 'node:assert/strict';
import { test } from 'node:test';
import { commit, git, makeTree, readFile } from '../support/tree.ts';
import { documentIn, homeWithPlugin, prompt, runsFromSkill } from './support/client.ts';

test('/check-refs reports, fixes and undoes with no permission prompt', async () => {
  const home = await homeWithPlugin();
  const cwd = makeTree({ 'CLAUDE.md': 'Start in `src/old.ts`.\n', 'src/old.ts': 'export {};\n' });
  commit(cwd);
  git(cwd, ['mv', 'src/old.ts', 'src/new.ts']);
  commit(cwd);
  const typed = async (flags: string) => {
    const turns = [runsFromSkill(/check-refs/, (command) => `${command} ${flags}`)];
    const { denied, shown, requests } = await prompt(`/check-refs ${flags}`.trim(), { home, cwd, turns });
    assert.deepEqual(denied, []);
    assert.equal(requests.length, 2);
    return documentIn(shown);
  };

  const [finding] = (await typed('')).findings;
  assert.deepEqual([finding.code, finding.movedTo, finding.status], ['dead-path', 'src/new.ts', 'open']);
  assert.equal((await typed('--fix')).findings[0].status, 'fixed');
  assert.equal(readFile(cwd, 'CLAUDE.md'), 'Start in `src/new.ts`.\n');
  assert.deepEqual((await typed('--undo')).restored, ['CLAUDE.md']);
  assert.equal(readFile(cwd, 'CLAUDE.md'), 'Start in `src/old.ts`.\n');
});
