import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { makeTree, readFile, snapshot, writeTree } from '../support/tree.ts';
import { documentIn, homeWithPlugin, prompt, runsFromSkill } from './support/client.ts';

const home = writeTree(await homeWithPlugin(), { '.claude/forge-agent-prefs.jsonc': '{ "auto_push": true }\n' });
const project = () => makeTree({ '.gsd/claude-agent-prefs.md': '```\nmain_branch: trunk\n```\n\nNotes:\n' });

test('/forge-update shows the preview in one request, and writes nothing', async () => {
  const cwd = project();
  const before = snapshot(cwd);
  const { requests, shown } = await prompt('/forge-update', { home, cwd });
  const { status, report, findings } = documentIn(shown);
  assert.deepEqual([requests.length, status], [1, 'dry-run']);
  assert.match(report, /42 sections[^]*main_branch = "trunk"/);
  assert.deepEqual(findings.map(({ code }) => code).sort(), ['team-file-private', 'unused-line']);
  assert.deepEqual(snapshot(cwd), before);
});

test('/forge-update applies the migration and the re-scaffold with no permission prompt', async () => {
  const cwd = project();
  const { denied, shown } = await prompt('/forge-update', { home, cwd, turns: [runsFromSkill(/--brief$/)] });
  assert.deepEqual([denied, documentIn(shown).status], [[], 'migrated']);
  assert.match(readFile(cwd, '.gsd/forge-prefs.jsonc'), /^ {2}"main_branch": "trunk",$/m);
  assert.ok(!existsSync(join(cwd, '.gsd/claude-agent-prefs.md')));
  assert.match(readFile(home, '.claude/forge-agent-prefs.jsonc'), /"auto_push": true[^]*── review ──/);
});
