import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkReferences } from '../src/references/index.ts';
import { exampleProject } from './support/example.ts';
import { contextFor, REPOSITORY, run } from './support/run.ts';
import { makeTree, readFile } from './support/tree.ts';

const context = () => contextFor(exampleProject());
const inCheckup = [checkReferences(context()), runDoctor(context())];
const pageOf = (command: string) => readFile(REPOSITORY, `docs/${command.replace(/(?<=forge-prefs).*/, '')}.md`);

test("every finding code is on its command's page", () => {
  for (const { command, rules } of inCheckup)
    for (const code of Object.keys(rules)) assert.ok(pageOf(command).includes(`| \`${code}\` |`), `${command} ${code}`);
});

test('no two of the engines that checkup merges share a code', () => {
  const codes = inCheckup.flatMap(({ rules }) => Object.keys(rules));
  assert.deepEqual(codes, [...new Set(codes)]);
});

test("every flag is on its command's page, or on the page of shared flags", () => {
  const cwd = makeTree();
  for (const command of run('specture', ['--help'], { cwd }).stdout.match(/(?<=^ {2})[a-z-]+/gm) ?? [])
    for (const flag of run(command, ['--help'], { cwd }).stdout.match(/(?<=^ {2})--[a-z-]+/gm) ?? [])
      assert.ok((pageOf(command) + pageOf('cli')).includes(flag), `${command} ${flag}`);
});
