import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { REPOSITORY } from '../support/run.ts';
import { makeTree } from '../support/tree.ts';
import { claude, homeWithPlugin, prompt } from './support/client.ts';

test('the marketplace and the plugin pass strict validation', async () => {
  for (const manifest of ['marketplace.json', 'plugin.json']) {
    const { stdout } = await claude(['plugin', 'validate', '--strict', join(REPOSITORY, '.claude-plugin', manifest)], {
      home: makeTree(),
    });
    assert.match(stdout, /passed/);
  }
});

test('the plugin installs from its marketplace, and a command that no skill approves is denied', async () => {
  const home = await homeWithPlugin();
  const { stdout } = await claude(['plugin', 'list', '--json'], { home });
  assert.ok(JSON.parse(stdout).find(({ id }) => id === 'specture@specture').enabled);
  const { denied } = await prompt('hello', {
    home,
    cwd: makeTree(),
    turns: [{ tool: 'Bash', input: { command: 'node other.js' } }],
  });
  assert.equal(denied.length, 1);
});
