import assert from 'node:assert/strict';
import { test } from 'node:test';
import { REPOSITORY, run } from './support/run.ts';
import { makeTree, readFile } from './support/tree.ts';

const pageOf = (command: string) =>
  readFile(REPOSITORY, `docs/${command.replace(/(?<=forge-prefs).*/, '').replace('explain', 'cli')}.md`);

test("every flag is on its command's page, or on the page of shared flags", () => {
  const cwd = makeTree();
  for (const command of run('specture', ['--help'], { cwd }).stdout.match(/(?<=^ {2})[a-z-]+/gm) ?? [])
    for (const flag of run(command, ['--help'], { cwd }).stdout.match(/(?<=^ {2})--[a-z-]+/gm) ?? [])
      assert.ok((pageOf(command) + pageOf('cli')).includes(flag), `${command} ${flag}`);
});

test('the rule that the manual shows is the real one', () => {
  const [, file, shown] = /`(src\S+)`, whole:\s+```ts\n([^]*?)```\n/.exec(pageOf('architecture')) ?? [];
  assert.equal(shown, readFile(REPOSITORY, file));
});
