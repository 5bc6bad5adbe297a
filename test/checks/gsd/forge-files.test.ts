import assert from 'node:assert/strict';
import { test } from 'node:test';
import { codesOf } from '../../support/run.ts';
import { commit, git, makeTree, readFile, writeTree } from '../../support/tree.ts';
import { type Case, cases, doctor } from './cases.ts';
import { DECISIONS_TABLE, DONE, MEMORY_HEADER, MILESTONE, project, ROADMAP } from './trees.ts';

const DECISIONS = '.gsd/DECISIONS.md';
const MEMORY = '.gsd/AUTO-MEMORY.md';
const STANDARDS = '.gsd/CODING-STANDARDS.md';
const EVENTS = '.gsd/forge/events.jsonl';
const ROW = '| D001 | M001 | api | Store | Postgres | Known | no |\n';
const IGNORE_LINE = '.gsd/prefs.local.md\n';

const fixes = (code: string, file: string, before: string | null, after: string): Case => ({
  files: { [file]: before },
  finds: [`${code}!`],
  becomes: { files: { [file]: after } },
});

cases({
  'pre-flight: PROJECT.md and CLAUDE.md are reported, and not invented': {
    files: { '.gsd/PROJECT.md': null, 'CLAUDE.md': null },
    finds: ['file-missing', 'file-missing'],
  },

  'C7: DECISIONS.md is created': fixes('file-missing', DECISIONS, null, `# Decisions\n\n${DECISIONS_TABLE}`),
  'C7: its header goes above its rows': fixes(
    'decisions-header-missing',
    DECISIONS,
    `# Log\n\n${ROW}`,
    `# Log\n\n${DECISIONS_TABLE}${ROW}`,
  ),
  'C7: or below its bullets': fixes(
    'decisions-header-missing',
    DECISIONS,
    '- Postgres\n',
    `- Postgres\n\n${DECISIONS_TABLE}`,
  ),
  'C7: a table with other columns is not relabelled': {
    files: { [DECISIONS]: '| Date | Decision |\n|---|---|\n| 2026-04-15 | Postgres |\n' },
    finds: ['decisions-other-header'],
  },
  'C7: a lower-case name and an extra column are accepted': {
    files: { [DECISIONS]: null, '.gsd/decisions.md': DECISIONS_TABLE.replace('? |', ' | Made By |') },
    finds: [],
  },
  'C7: AUTO-MEMORY.md is created': fixes('file-missing', MEMORY, null, MEMORY_HEADER),
  'C7: or gets its header': fixes(
    'memory-header-missing',
    MEMORY,
    '- [MEM001] A note\n',
    `${MEMORY_HEADER}- [MEM001] A note\n`,
  ),
  'C7: generated views are left alone': {
    files: { [MEMORY]: '# Forge Auto-Memory\n', [DECISIONS]: '<!-- AUTO-GENERATED -->\n# Decisions\n' },
    finds: [],
  },
  'C7: and may be absent': {
    files: { [MEMORY]: null, [DECISIONS]: null, '.gsd/SCHEMA-VERSION': 'fragment-store@3.0.0\n' },
    finds: [],
  },
  'C7: a Boundary Map is appended': fixes(
    'boundary-map-missing',
    ROADMAP,
    '- [ ] S01: Login\n',
    '- [ ] S01: Login\n\n## Boundary Map\n<!-- forge-planner preencherá -->\n',
  ),
  'C7: but not to a closed milestone': {
    slice: 'none',
    task: 'none',
    phase: 'idle',
    slices: [{ summary: true, tasks: [DONE] }],
    files: { [ROADMAP]: '- [x] S01: Login\n', [`${MILESTONE}/M001-SUMMARY.md`]: 'Shipped.\n' },
    finds: [],
  },
  'C7: events, blank lines and white space are in order': {
    files: { [EVENTS]: '{"unit":"T01"}\n\n {"unit":"T02"}\t\n' },
    finds: [],
  },
  'C7: lines that are not events move to a file beside the log': {
    files: { [EVENTS]: '{"a":1}\nnoise\n{"b":2}\n{"torn":' },
    finds: ['bad-json-line!'],
    becomes: { files: { [EVENTS]: '{"a":1}\n{"b":2}\n', [`${EVENTS}.rejected`]: 'noise\n{"torn":\n' } },
  },
  'C7: an event that is not JSON stays': { files: { [EVENTS]: '{"path":"C:\\x"}\n' }, finds: ['bad-json-line'] },

  'C8: .gitignore is created': fixes('gitignore-missing', '.gitignore', null, IGNORE_LINE),
  'C8: or appended to, on a line of its own': fixes(
    'gitignore-missing',
    '.gitignore',
    'a\n# prefs.local.md',
    `a\n# prefs.local.md\n${IGNORE_LINE}`,
  ),
  'C8: without git, a rule for the name is enough': { files: { '.gitignore': '*.local.md\n' }, finds: [] },
  'C8: and so is one for the folder': { files: { '.gitignore': '/.gsd/\n' }, finds: [] },
  'C8: personal backups are covered once they exist': {
    files: { '.gsd/prefs.local.md.bak': 'Mine.\n', '.gsd/claude-agent-prefs.md.bak': 'Ours.\n' },
    finds: ['gitignore-missing!'],
    becomes: { files: { '.gitignore': `${IGNORE_LINE}.gsd/prefs.local.md.bak\n` } },
  },
  'C8: lines moved out of an ignored log are ignored too': {
    files: { [EVENTS]: 'noise\n', '.gitignore': `${IGNORE_LINE}events.jsonl\n` },
    finds: ['bad-json-line!', 'gitignore-missing!'],
    becomes: {
      files: {
        [EVENTS]: '',
        [`${EVENTS}.rejected`]: 'noise\n',
        '.gitignore': `${IGNORE_LINE}events.jsonl\n${EVENTS}.rejected\n`,
      },
    },
  },
});

test('C7: CODING-STANDARDS.md holds what the project shows, and nothing else', () => {
  const files = {
    [STANDARDS]: null,
    'package.json': '{"scripts":{"lint":"eslint .","test":"vitest"}}',
    'pnpm-lock.yaml': '',
    'tsconfig.json': '{}',
    '.eslintrc.json': '{}',
    'pyproject.toml': '[tool.ruff]\n',
    'src/order-list.ts': '',
    'src/user-form.ts': '',
  };
  const root = makeTree(project({ files }));
  doctor(root, { fix: true });
  const text = readFile(root, STANDARDS);
  assert.deepEqual(text.match(/^- \*\*.*/gm), [
    '- **Lint:** `pnpm run lint`, `ruff check .`',
    '- **Format:** `ruff format .`',
    '- **Type check:** `npx tsc --noEmit`',
    '- **Test:** `pnpm run test`',
  ]);
  assert.match(text, /\| ESLint \| `\.eslintrc\.json` \|/);
  assert.match(text, /\| `src\/` \| Source code \| kebab-case \|/);
  assert.doesNotMatch(text, /cargo|Prettier|lib\//);
  assert.equal(text.match(/^## /gm)?.length, 6);
});

test('C8: git is asked, so a rule anywhere counts; the catalog is covered; the undo record ignores itself', () => {
  const root = makeTree(project({ files: { '.gitignore': null, '.gsd/.gitignore': 'prefs.local.*\n' } }));
  commit(root);
  assert.deepEqual(codesOf(doctor(root)), []);
  writeTree(root, { '.gsd/forge-prefs.jsonc': '{}' });
  doctor(root, { fix: true });
  assert.equal(readFile(root, '.gitignore'), '.gsd/forge-prefs.jsonc\n');
  assert.equal(git(root, ['status', '--porcelain']), '?? .gitignore');
});

test('C8: a rule that git does not honour is reported, and not added again', () => {
  const root = makeTree(project({ files: { '.gsd/.gitignore': '!prefs.local.md\n' } }));
  commit(root);
  const fix = doctor(root, { fix: true });
  assert.deepEqual([codesOf(fix), fix.changes], [['personal-file-exposed'], []]);
});

test('C8: a file that is already tracked gets its rule, and stays reported', () => {
  const root = makeTree(project({ files: { '.gitignore': null, '.gsd/prefs.local.md': '# Mine\n' } }));
  commit(root);
  const { findings } = doctor(root, { fix: true });
  const exposed = findings.find(({ code }) => code === 'personal-file-exposed');
  assert.equal(exposed?.suggestion, 'git rm --cached -- .gsd/prefs.local.md');
  assert.equal(readFile(root, '.gitignore'), IGNORE_LINE);
});

test("C7: a new CODING-STANDARDS.md has the parts that Forge's researcher fills in by name", () => {
  const file = '.gsd/CODING-STANDARDS.md';
  const root = makeTree(project({ files: { [file]: null } }));
  doctor(root, { fix: true });
  assert.deepEqual(readFile(root, file).match(/(?<=^### ).*/gm), [
    'Single Responsibility',
    'Reuse Before Create',
    'Naming Conventions',
    'Import Organization',
    'Error Handling',
  ]);
});

cases({
  'C8: a rule that .gsd/.gitignore would cancel is not added, nor called a fix': {
    files: { '.gitignore': 'dist\n', '.gsd/.gitignore': '!*.md\n' },
    finds: ['personal-file-exposed'],
  },
});
