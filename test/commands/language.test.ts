import assert from 'node:assert/strict';
import { test } from 'node:test';
import { exampleProject } from '../support/example.ts';
import { runJson } from '../support/run.ts';
import { makeTree, readFile, writeTree } from '../support/tree.ts';

const languageOf = (command: string, env: Record<string, string>, settings = '', ...flags: string[]) => {
  const cwd = writeTree(makeTree(), { '.specture/checks.yml': settings });
  const { message } = runJson(command, flags, { cwd, env }).error;
  return /não/.test(message) ? 'pt' : 'en';
};

test("the language comes from the flag, the variable, the settings, the locale, and last the original's", () => {
  const table: [Parameters<typeof languageOf>, string][] = [
    [['forge-doctor', {}], 'pt'],
    [['forge-doctor', { LANG: 'C.UTF-8' }], 'pt'],
    [['forge-doctor', { LANG: 'en_GB.UTF-8' }], 'en'],
    [['forge-doctor', { LANG: 'de_DE.UTF-8' }], 'en'],
    [['forge-doctor', { LANG: 'es_AR.UTF-8' }], 'en'],
    [['forge-doctor', { LANG: 'en_US', LC_ALL: 'pt_BR' }], 'pt'],
    [['forge-doctor', { LANG: 'en_US' }, 'lang: pt'], 'pt'],
    [['forge-doctor', { SPECTURE_LANG: 'en' }, 'lang: pt'], 'en'],
    [['forge-doctor', { SPECTURE_LANG: 'en' }, '', '--lang', 'pt'], 'pt'],
  ];
  for (const [given, expected] of table) assert.equal(languageOf(...given), expected, JSON.stringify(given));
});

test('the files that a team shares do not follow the locale, and the report does', () => {
  const written = { 'audit-knowledge': 'docs/.specture-meta/last-audit.md', 'stale-lore': 'CHANGELOG.md' };
  for (const [command, file] of Object.entries(written)) {
    const [plain, english] = [{}, { LANG: 'en_US.UTF-8' }].map((env) => {
      const cwd = exampleProject();
      writeTree(cwd, { 'stale-lore.yml': readFile(cwd, 'stale-lore.yml').replace(/^lang:.*/m, '') });
      return { report: runJson(command, [], { cwd, env }).report, text: readFile(cwd, file) };
    });
    assert.equal(english.text, plain.text, file);
    assert.notEqual(english.report, plain.report, command);
  }
});
