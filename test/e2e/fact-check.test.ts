import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { repository } from '../support/cases.ts';
import { readFile } from '../support/tree.ts';
import { documentIn, homeWithPlugin, prompt, runsFromSkill } from './support/client.ts';

const proof = '{ "file": "src/retry.ts", "quote": "MAX_TRIES = 3" }';
const idIn = (shown: string) => [...shown.matchAll(/PASSAGE (CLAUDE\.md:\S+)/g)].at(-1)?.[1];

test('fact-check plans, has the read-only agent read, and records and fixes only with approval', async () => {
  const home = await homeWithPlugin();
  const text = '# Shop\n\nIt gives up after `five` tries.\n';
  const cwd = repository({ 'CLAUDE.md': text, 'src/retry.ts': 'export const MAX_TRIES = 3;\n' });
  const fix = runsFromSkill(/--fix/);
  const record = (shown: string) =>
    runsFromSkill(
      / record /,
      (command) => `${command}\n${shown.match(/\[\{ "id": "CLAUDE.*\]/g)?.at(-1)}\nJSON`,
    )(shown);
  const { requests, denied, session } = await prompt('/specture:fact-check', {
    home,
    cwd,
    turns: [
      runsFromSkill(/plan --brief/),
      runsFromSkill(/--batch N/, (command) => command.replace(/N$/, '1')),
      (shown) => ({
        tool: 'Agent',
        input: {
          subagent_type: 'specture:fact-checker',
          description: 'Read',
          prompt: `PASSAGE ${idIn(shown)}`,
          run_in_background: false,
        },
      }),
      { tool: 'Grep', input: { pattern: 'TRIES', output_mode: 'content' } },
      { tool: 'Bash', input: { command: 'touch written' } },
      (shown) => ({
        text: `[{ "id": "${idIn(shown)}", "statements": [{ "line": 3, "words": "\`five\`", "verdict": "untrue", "replacement": "three", "proof": [${proof}] }] }]`,
      }),
      runsFromSkill(/--dry-run/),
      record,
      fix,
    ],
  });
  assert.equal(documentIn(requests[1]).batches, 1);
  assert.match(requests[4], /MAX_TRIES = 3/);
  assert.deepEqual(
    denied.map(({ tool_input }) => /record|--fix/.exec(tool_input.command)?.[0]),
    ['record', '--fix'],
  );
  assert.deepEqual([readFile(cwd, 'CLAUDE.md'), existsSync(join(cwd, 'written'))], [text, false]);

  const approved = await prompt('yes', {
    home,
    cwd,
    resume: session,
    turns: [record, runsFromSkill(/--dry-run/), fix],
    approve: ['Bash'],
  });
  assert.deepEqual(documentIn(approved.requests[1]).rejected, []);
  assert.match(documentIn(approved.requests[2]).report, /^\+It gives up after three tries/m);
  assert.equal(readFile(cwd, 'CLAUDE.md'), text.replace('`five`', 'three'));
});
