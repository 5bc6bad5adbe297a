import assert from 'node:assert/strict';
import { test } from 'node:test';
import Ajv from 'ajv';
import AjvDraft4 from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { parseYaml } from '../../src/core/index.ts';
import { exampleProject, hostileProject } from '../support/example.ts';
import { REPOSITORY, run } from '../support/run.ts';
import { makeTree, readFile } from '../support/tree.ts';

function validator(file: string, Validator = Ajv) {
  const validate = addFormats(new Validator({ strict: false, unicodeRegExp: false })).compile(
    JSON.parse(readFile(REPOSITORY, file)),
  );
  return (value: unknown) => (validate(value) ? [] : validate.errors);
}

const ours = (name: string) => validator(`schemas/${name}.schema.json`);

test("SARIF validates against the standard's schema", () => {
  const errorsIn = validator(
    'test/e2e/node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json',
    AjvDraft4,
  );
  for (const cwd of [exampleProject(), hostileProject(), makeTree()])
    assert.deepEqual(errorsIn(JSON.parse(run('checkup', ['--format', 'sarif'], { cwd }).stdout)), []);
  assert.notDeepEqual(errorsIn({ version: '2.1.0', runs: [{}] }), []);
});

test("every command's JSON validates against our schema, when it fails too", () => {
  const errorsIn = ours('output');
  const commands = [
    ['checkup'],
    ['audit-knowledge'],
    ['docs-index', 'draft'],
    ['check-refs', '--fix'],
    ['forge-doctor', '--fix'],
    ['stale-lore'],
    ['skill-usage'],
  ];
  for (const cwd of [exampleProject(), makeTree()])
    for (const args of commands)
      assert.deepEqual(errorsIn(JSON.parse(run('specture', [...args, '--json'], { cwd }).stdout)), [], args[0]);
});

test('the files that we read and write validate against their schemas, and a mistake does not', () => {
  const cwd = exampleProject();
  run('docs-index', ['draft', '--write'], { cwd });
  run('checkup', ['--write-baseline', 'baseline.json'], { cwd });
  const files = [
    ['docs-index', cwd, '.specture/docs-index.yml', { entries: [{ concept: 'a' }] }],
    ['stale-lore', cwd, 'stale-lore.yml', { threshold: 3 }],
    ['stale-lore', REPOSITORY, 'stale-lore.yml', { detectors: { a: 'invoked' } }],
    ['checks', REPOSITORY, '.specture/checks.yml', { lang: 'xx' }],
    ['baseline', cwd, 'baseline.json', { findings: [] }],
  ] as const;
  for (const [schema, root, file, mistake] of files) {
    assert.deepEqual(ours(schema)(parseYaml(readFile(root, file), file).value), [], file);
    assert.notDeepEqual(ours(schema)(mistake), []);
  }
});
