import assert from 'node:assert/strict';
import { test } from 'node:test';
import { claimsCheck } from '../../../src/checks/claims/index.ts';
import { type Case, cases, repository } from '../../support/cases.ts';
import { makeTree } from '../../support/tree.ts';
import { check, found } from './support.ts';

const list = (...commands: string[]) => commands.map((command) => `- \`${command}\`\n`).join('');
const rules = (...targets: string[]) => targets.map((target) => `${target}:\n\ttrue\n`).join('');
const pkg = (name: string, scripts: string[], rest = {}) =>
  JSON.stringify({ name, ...rest, scripts: Object.fromEntries(scripts.map((script) => [script, 'true'])) });

/** Each of `working` is silent. Each of `broken` is reported by the name that it maps to. */
const commands = (files: Case['files'], working: string[], broken: Record<string, string>): Case => ({
  files: { ...files, 'CLAUDE.md': `## Working\n${list(...working)}## Broken\n${list(...Object.keys(broken))}` },
  finds: Object.values(broken).map((name) => `dead-script ${name}`),
});

const MAKE = {
  Makefile: rules('clean', 'build', 'lint'),
  'gpu/Makefile': rules('shaders'),
  'mk/ship.mk': rules('sign'),
};
const MONO = {
  'package.json': pkg('shop', ['release', 'test'], { workspaces: ['packages/*'] }),
  'packages/api/package.json': pkg('@shop/api', ['migrate', 'bundle'], { devDependencies: { playwright: '1' } }),
  'packages/api/src/main.js': '',
  'packages/web/package.json': pkg('@shop/web', ['bundle']),
  'tools/load/package.json': pkg('load', ['hammer']),
};

cases(claimsCheck, {
  "make's options and variables are not targets": commands(
    MAKE,
    [
      'make -j 4 clean build',
      'make -sC gpu shaders',
      'make -I mk build',
      'make lint ARGS="-k slow"',
      'make build > log',
    ],
    { 'make clean build lint pack': 'pack', 'make -j$(nproc) zip': 'zip', 'make -e tar MODE=fast': 'tar' },
  ),
  'make reads the makefile that -C or -f names, and no other': commands(
    MAKE,
    ['make -Cgpu shaders', 'make -f mk/ship.mk sign', 'make -f missing.mk any'],
    { 'make -C gpu lint': 'lint', 'make --file=mk/ship.mk build': 'build' },
  ),
  "a makefile's variables are expanded, and its built-in rules count": commands(
    {
      Makefile: `BIN := server\nMK = mk\ninclude $(MK)/a.mk\n${rules('$(BIN)')}pack: MODE = fast\ndefine HELP\npublish: uploads\nendef\n`,
      'mk/a.mk': rules('sign'),
      'probe.c': '',
    },
    ['make server', 'make sign', 'make probe'],
    { 'make pack': 'pack', 'make publish': 'publish' },
  ),
  'a target that a function computes may be any': commands(
    { Makefile: `DIRS := $(shell ls)\n${rules('$(DIRS)')}` },
    ['make anything'],
    {},
  ),
  'npm uses the nearest manifest after cd, and never one above it': commands(
    MONO,
    ['cd packages/api/src && npm run migrate'],
    { 'cd packages/api && npm run release': 'release', 'cd packages/api/src && pnpm run undo': 'undo' },
  ),
  'workspace flags choose among the members': commands(
    MONO,
    [
      'npm run bundle --workspaces',
      'npm run bundle -w packages',
      'pnpm -w run release',
      'pnpm --filter @shop/api --filter @shop/web run migrate',
      'pnpm --filter "@shop/*" run bundle',
      'pnpm recursive run bundle',
    ],
    {
      'pnpm -r run hammer': 'hammer',
      'npm run release --workspaces': 'release',
      'pnpm -w run migrate': 'migrate',
      'pnpm --filter @shop/api... run undo': 'undo',
      'npm run redo -w packages': 'redo',
    },
  ),
  "a package manager's own commands and options are not scripts": commands(
    MONO,
    [
      'npm run env',
      'npm t',
      'pnpm t',
      'pnpm get store-dir',
      'npm run --loglevel silent release',
      'pnpm playwright test',
    ],
    { 'npm start': 'start' },
  ),
  'npm starts server.js by itself': commands({ ...MONO, 'server.js': '' }, ['npm start', 'npm run restart'], {}),
  'a flag after the name is for the script': {
    files: { ...MONO, 'packages/web/CLAUDE.md': list('pnpm release --filter web', 'pnpm run check:links') },
    finds: ['dead-script check:links'],
  },
  'a command that the text sets aside is not reported': {
    files: { ...MONO, 'CLAUDE.md': 'Use `npm test` instead of `cd packages/web && npm run tidy`.\n' },
    finds: [],
  },
  just: commands(
    {
      justfile: "import 'db.just'\nmod docs\nalias c := check\nurl := 'a:b'\n\n@check part='a:b':\n    true\n",
      'db.just': '[private]\nreset:\n    true\n',
    },
    ['just check loans', 'just c', 'just reset', 'just docs::serve', 'just --list', 'just run it'],
    { 'just bundle': 'bundle', 'just url': 'url' },
  ),
  Task: commands(
    {
      'Taskfile.yml':
        'includes:\n  db: ./db\n  far: https://a.test/T.yml\ntasks:\n  compile: {aliases: [c]}\n  "run:*": x\n',
      'db/Taskfile.yml': 'tasks:\n  migrate: x\n',
    },
    ['task c', 'task db:migrate', 'task far:any', 'task run:web', 'task compile -- mocks', 'task -d db migrate'],
    { 'task mocks': 'mocks', 'task db:seed': 'db:seed' },
  ),
  mise: commands(
    { 'mise.toml': '[tasks.compile]\nalias = "c"\n', 'mise-tasks/db/backup.sh': '#MISE alias="b"\n' },
    ['mise install', 'mise run c', 'mise run db:backup', 'mise run b', 'mise compile'],
    { 'mise run docs:serve': 'docs:serve' },
  ),
  Composer: commands(
    { 'composer.json': pkg('a/b', ['check:unit']) },
    ['composer dump-autoload', 'composer normalize', 'composer check:unit'],
    { 'composer check:style': 'check:style', 'composer run-script analyse': 'analyse' },
  ),
  Deno: commands({ 'deno.jsonc': '// Tasks\n{"tasks": {"serve": "x"}}' }, ['deno fmt', 'deno task serve'], {
    'deno task reindex': 'reindex',
  }),
  Poe: commands(
    {
      'pyproject.toml': '[tool.poe]\ninclude = "more.toml"\n[tool.poe.tasks]\nunit = "x"\n',
      'more.toml': '[tasks]\ncover = "x"\n',
    },
    ['poe unit -k slow', 'uv run poe cover'],
    { 'uv run poe audit': 'audit' },
  ),
  'a Cargo alias is dead only if it was one': {
    files: {
      'CLAUDE.md': list('cargo nextest run', 'cargo tidy', 'cargo regen'),
      '.cargo/config.toml': '[alias]\ntidy = "x"\nregen = "y"\n',
    },
    history: [{ '.cargo/config.toml': '[alias]\ntidy = "x"\n' }],
    finds: ['dead-script regen'],
  },
  'the tasks of a removed file are dead': {
    files: { 'CLAUDE.md': list('just check', 'just other'), justfile: rules('check') },
    history: [{ justfile: null }],
    finds: ['dead-script check'],
  },
  'commands for the package manager that was left are reported once a block': {
    files: {
      ...MONO,
      'package-lock.json': '{}',
      'CLAUDE.md': list('npm install -g tool', 'npm run release', 'npm test'),
    },
    history: [{ 'package-lock.json': null, 'pnpm-lock.yaml': '' }],
    finds: ['wrong-package-manager npm run release'],
  },
  'another package manager is only a guess without that history': {
    files: { ...MONO, 'pnpm-lock.yaml': '', 'CLAUDE.md': list('npm test') },
    finds: [],
  },
});

test("another folder's script is reported only among this folder's, with nothing that points there", () => {
  const under = (heading: string) =>
    found(makeTree({ ...MONO, 'CLAUDE.md': `## ${heading}\n\n${list('npm test', 'npm run hammer')}` }));
  assert.deepEqual(under('Commands'), ['warning dead-script hammer']);
  assert.deepEqual(under('Load tests'), []);
});

test("names that any project has do not make a prompt's commands this project's", () => {
  const files = { 'package.json': pkg('a', ['test', 'lint', 'start']) };
  const prompt = { '.claude/commands/a.md': list('npm test', 'npm run lint', 'npm run test:coverage', 'npm start') };
  const root = repository({ ...files, ...prompt }, { 'package.json': pkg('a', ['test', 'lint', 'test:coverage']) });
  assert.deepEqual(found(root), ['warning dead-script start']);
  assert.deepEqual(found(makeTree({ ...files, ...prompt })), []);
});

test('a task file that cannot be parsed is reported, and not taken for empty', () => {
  const root = makeTree({
    'CLAUDE.md': list('task go', 'mise run b'),
    'Taskfile.yml': 'tasks: [',
    'mise.toml': '\n[tasks',
  });
  assert.deepEqual(found(root), ['warning unreadable-file Taskfile.yml', 'warning unreadable-file mise.toml']);
  assert.equal(check(root).findings[1].line, 2);
});

test('files and variables that refer to themselves come to an end', () => {
  const root = makeTree({
    'CLAUDE.md': list('make go', 'make b', 'make -C sub any', 'just go', 'task go', 'poe go'),
    Makefile: `include Makefile\n${rules('go')}`,
    'sub/Makefile': `A = ${'$(A) '.repeat(700)}\n${rules('$(A)')}`,
    justfile: "import 'justfile'\n",
    'Taskfile.yml': 'includes: {self: .}\ntasks: {go: x}\n',
    'pyproject.toml': '[tool.poe]\ninclude = "pyproject.toml"\n',
  });
  assert.deepEqual(found(root), ['error dead-script b']);
});
