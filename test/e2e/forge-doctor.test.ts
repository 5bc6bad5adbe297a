import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PLAN, project } from '../checks/gsd/trees.ts';
import { makeTree, readFile, snapshot } from '../support/tree.ts';
import { documentIn, homeWithPlugin, prompt, runsFromSkill } from './support/client.ts';

test('/forge-doctor diagnoses, fixes and undoes in the real client, with no permission prompt', async () => {
  const home = await homeWithPlugin();
  const cwd = makeTree(
    project({ slices: [{ tasks: [{ box: ' ', status: 'DONE', summary: 'pass' }, {}] }], task: 'T02' }),
  );
  const before = snapshot(cwd);
  const type = async (command: string, flags = '') => {
    const turns = [runsFromSkill(/forge-doctor/, (line) => `${line} ${flags}`.trim())];
    const { denied, requests, shown } = await prompt(`${command} ${flags}`.trim(), { home, cwd, turns });
    assert.deepEqual(denied, []);
    assert.equal(requests.length, 2);
    return documentIn(shown);
  };
  const statusOf = (document) => document.findings.find(({ code }) => code === 'task-open-has-summary').status;

  assert.equal(statusOf(await type('/specture:forge-doctor')), 'open');
  assert.deepEqual(snapshot(cwd), before);
  assert.equal(statusOf(await type('/forge-doctor', '--fix')), 'fixed');
  assert.match(readFile(cwd, PLAN), /\[x\] \*\*T01/);
  await type('/forge-doctor', '--undo');
  assert.deepEqual(snapshot(cwd), before);
});

test("Forge's installer needs the user's approval, however the command is spelt", async () => {
  const home = await homeWithPlugin();
  const cwd = makeTree(project());
  for (const turn of [
    runsFromSkill(/--run-installer/),
    runsFromSkill(/forge-doctor/, (line) => `${line} --fix --run-installer`),
  ]) {
    const { denied } = await prompt('/forge-doctor --fix', { home, cwd, turns: [turn] });
    assert.equal(denied.length, 1);
  }
});
