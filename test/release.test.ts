import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { parseYaml } from '../src/core/index.ts';
import { exampleProject } from './support/example.ts';
import { REPOSITORY, run, scratchEnv } from './support/run.ts';
import { makeTree, readFile } from './support/tree.ts';

const json = (file: string) => JSON.parse(readFile(REPOSITORY, file));
const yaml = (file: string): any => parseYaml(readFile(REPOSITORY, file), file).value;

test('one version number stands everywhere', () => {
  const versions = [
    json('.claude-plugin/plugin.json').version,
    json('package-lock.json').version,
    run('specture', ['--version'], { cwd: makeTree() }).stdout.trim(),
    /^## (\S+)/m.exec(readFile(REPOSITORY, 'CHANGELOG.md'))?.[1],
  ];
  assert.deepEqual(new Set(versions), new Set([json('package.json').version]));
  // A version here would overrule the plugin's own.
  assert.equal(json('.claude-plugin/marketplace.json').plugins[0].version, undefined);
});

function runAction(cwd: string, given: Record<string, string>) {
  const { inputs, runs } = yaml('action.yml');
  const [step] = runs.steps;
  const filled = Object.entries<string>(step.env).map(([name, value]) => [
    name,
    value.replace(/\$\{\{ inputs\.(\S+) \}\}/, (_, input) => given[input] ?? inputs[input].default),
  ]);
  const runner = makeTree();
  const env = {
    ...scratchEnv(),
    ...Object.fromEntries(filled),
    GITHUB_ACTION_PATH: REPOSITORY,
    GITHUB_STEP_SUMMARY: join(runner, 'summary'),
  };
  assert.doesNotMatch(step.run, /\$\{\{/);
  const { status, stdout } = spawnSync('bash', ['-eo', 'pipefail', '-c', step.run], { cwd, env, encoding: 'utf8' });
  return { status, stdout, summary: readFile(runner, 'summary') };
}

test("the action's command annotates, summarises and fails, and honours its inputs", () => {
  const cwd = exampleProject();
  const { status, stdout, summary } = runAction(cwd, { 'sarif-file': 'my results.sarif' });
  assert.equal(status, 1);
  assert.match(stdout, /^::error file=CLAUDE\.md,line=3,/m);
  assert.match(summary, /^## specture checkup/);
  assert.equal(JSON.parse(readFile(cwd, 'my results.sarif')).version, '2.1.0');
  assert.equal(runAction(cwd, { 'fail-on': 'never' }).status, 0);
  run('checkup', ['--write-baseline', 'old drift.json'], { cwd });
  assert.equal(runAction(cwd, { baseline: 'old drift.json' }).status, 0);
});

test("the pre-commit hook's entry is a program that runs checkup", () => {
  const [{ entry }] = yaml('.pre-commit-hooks.yaml');
  const { status, stdout } = spawnSync(join(REPOSITORY, entry), {
    cwd: exampleProject(),
    env: scratchEnv(),
    encoding: 'utf8',
  });
  assert.deepEqual([status, stdout.slice(0, 16)], [1, 'specture checkup']);
});
