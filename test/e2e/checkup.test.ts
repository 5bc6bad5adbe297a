import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HISTORY } from '../support/docs-index.ts';
import { exampleProject } from '../support/example.ts';
import { readFile, snapshot } from '../support/tree.ts';
import { documentIn, homeWithPlugin, prompt, runsFromSkill } from './support/client.ts';

test('/specture:checkup takes one request and writes nothing, and can run the full audit', async () => {
  const [home, cwd] = [await homeWithPlugin(), exampleProject()];
  const before = snapshot(cwd);
  const { requests, denied, shown } = await prompt('/specture:checkup', { home, cwd });
  assert.deepEqual([requests.length, denied, documentIn(shown).verdicts.length, snapshot(cwd)], [1, [], 5, before]);

  const audited = await prompt('/specture:checkup audit', { home, cwd, turns: [runsFromSkill(/audit-knowledge/)] });
  assert.deepEqual(audited.denied, []);
  assert.equal(
    JSON.parse(readFile(cwd, HISTORY).trim().split('\n').at(-1) ?? '').ts,
    documentIn(audited.shown).audit.ts,
  );
});
