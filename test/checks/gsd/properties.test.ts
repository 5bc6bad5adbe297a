import assert from 'node:assert/strict';
import { test } from 'node:test';
import { applyPatch, parsePatch } from 'diff';
import fc from 'fast-check';
import { isHollowPlan, parseCheckpoint, parseHeadings } from '../../../src/project/gsd/documents.ts';
import { parseStatuses } from '../../../src/project/gsd/status-lines.ts';
import { parseSummary } from '../../../src/project/gsd/summary.ts';
import { parseState } from '../../../src/project/gsd/state.ts';
import { parseRoadmap, parseSlicePlan } from '../../../src/project/gsd/work-list.ts';
import { throughEveryMode } from './cases.ts';
import { checkpointText, MILESTONE, milestoneFiles, project, ROADMAP, STATE, stateText } from './trees.ts';

const SETTINGS = { seed: Number(process.env.SEED ?? 7), numRuns: Number(process.env.RUNS ?? 120) };
const oneOf = fc.constantFrom;

const task = fc.record({
  box: oneOf(' ', 'x'),
  status: oneOf(undefined, 'planned', 'RUNNING', 'DONE', 'DONE', 'DONE (see the log)', 'erledigt'),
  summary: oneOf(undefined, undefined, 'pass', 'fail', 'mixed', 'partial'),
  plan: oneOf(undefined, undefined, undefined, false),
});
const slices = fc.array(
  fc.record({
    box: oneOf(' ', 'x'),
    summary: oneOf(false, false, true),
    tasks: fc.option(fc.array(task, { maxLength: 3 }), { nil: undefined }),
  }),
  { maxLength: 3 },
);
const slice = oneOf('S01', 'S01', 'S02', 'S09', 'none');
const activeTask = oneOf('T01', 'T02', 'T09', 'none');
const phase = oneOf(
  'idle',
  'execute',
  'execute-task',
  'resume',
  'plan-slice',
  'plan-milestone',
  'complete-slice',
  'blocked',
);

const EXTRAS: Record<string, string | null>[] = [
  { [`${MILESTONE}/slices/S01/continue.md`]: checkpointText('T01', true) },
  { [`${MILESTONE}/slices/S01/continue.md`]: checkpointText(undefined, true) },
  { [`${MILESTONE}/slices/S02/continue.md`]: checkpointText('T02', false) },
  { [`${MILESTONE}/M001-SUMMARY.md`]: 'Shipped.\n' },
  { [`${MILESTONE}/M001-STATE.md`]: stateText('M001', 'S02', 'T01', 'execute-task') },
  { [`${MILESTONE}/slices/S01/tasks/T01/T01-PLAN.md`]: '# T01\nstatus: RUNNING\nA short plan.' },
  { [ROADMAP]: '| ID | Slice | Done |\n|--|--|--|\n| S01 | Login | ✅ |\n| S02 | Pay | ⬜ |\n' },
  { [`${MILESTONE}/slices/S01/S01-SUMMARY.md`]: 'Built.\n## Verification Gate\npassed: false\n' },
  { [ROADMAP]: null },
  { [STATE]: null },
  { '.gitignore': 'dist' },
  { '.gsd/forge/events.jsonl': '{"unit":"execute-task/T01","status":"done",\n' },
  {
    '.gsd/DECISIONS.md': '- We chose Postgres.\n',
    '.gsd/AUTO-MEMORY.md': '- A memory.\n',
    '.gsd/CODING-STANDARDS.md': null,
  },
  { '.gsd/forge/events.jsonl': '{"a":1}\nA torn line\n{bad}\n' },
];

const tree = fc
  .record({
    spec: fc.record({
      milestone: oneOf('M001', 'M001', 'M001', 'M002', 'M009', 'none'),
      slice,
      task: activeTask,
      phase,
      slices,
      flat: fc.boolean(),
    }),
    second: fc.option(slices),
    extras: fc.subarray(EXTRAS, { maxLength: 4 }),
  })
  .map(({ spec, second, extras }) =>
    project({ ...spec, files: Object.assign({}, second && milestoneFiles('M002', second), ...extras) }),
  );

const utf8 = (bytes = '') => Buffer.from(bytes, 'latin1').toString();
const linesOf = (text: string) => text.replace(/\[[ x]\]|[✅⬜]/g, '').split('\n');

function assertEqualsPreview({ preview, before, after }: ReturnType<typeof throughEveryMode>) {
  const patch = /^--- [^]*?(?=\n\n(?!\W))/m.exec(preview.report)?.[0];
  const patches = patch ? parsePatch(`${patch}\n`) : [];
  assert.equal(patches.length, preview.changes.length);
  preview.changes.forEach(({ file }, index) =>
    assert.equal(applyPatch(utf8(before[file]), patches[index]), utf8(after[file])),
  );
}

test('on any tree a fix ends, equals its preview, is idempotent, loses no prose, moves no finished work back, and is undone exactly', () => {
  fc.assert(
    fc.property(tree, fc.boolean(), (files, all) => {
      const run = throughEveryMode(files, { all });
      assertEqualsPreview(run);
      for (const file of run.changed.filter((path) => path in files)) {
        // A deleted checkpoint lives on in the undo record, which the undo above has proved.
        if (file.endsWith('continue.md')) continue;
        const text = utf8(run.after[file]);
        const kept = new Set(linesOf(`${text}\n${utf8(run.after[`${file}.rejected`])}`));
        const lost = linesOf(files[file]).filter((line) => !kept.has(line));
        assert.deepEqual(
          lost.filter((line) => !/^(?:\*\*(?:Active \w+|Phase):\*\* |status: RUNNING$)/.test(line)),
          [],
        );

        for (const [, id] of files[file].matchAll(/\[x\] \*\*(\w+)/g)) {
          if (text.includes(`[x] **${id}`)) continue;
          const folder = file.slice(0, file.lastIndexOf('/'));
          const own = Object.entries(files).filter(([path]) => path.startsWith(folder) && path.includes(`/${id}-`));
          assert.ok(
            !own.some(([path, content]) => path.endsWith('SUMMARY.md') || content.includes('status: DONE')),
            `${id} in ${file}`,
          );
        }
      }
    }),
    SETTINGS,
  );
});

const PIECES = [
  '\n',
  '\n',
  '\n',
  ' ',
  '\t',
  '- ',
  '[ ] ',
  '[x] ',
  '[',
  ']',
  '**',
  '|',
  '| ',
  ':',
  '# ',
  '## ',
  '```',
  '---\n',
  '<!--',
  '-->',
  '✅',
  '⬜',
  '—',
  '.',
  '`',
  '😀',
  'S01',
  'S02',
  'T01',
  'T01.1',
  'M001',
  'none',
  'Tasks',
  'Slices',
  'depends:[',
  'status: ',
  'RUNNING',
  'DONE',
  '**Active Milestone:** ',
  '**Active Slice:** ',
  '**Active Task:**',
  'Phase:',
  'resume',
  '## Active Task\n',
  'Remaining Work',
  '{',
  '}',
];
const noise = fc.array(oneOf(...PIECES), { maxLength: 25, size: 'max' }).map((pieces) => pieces.join(''));

test('noise in any file of any tree breaks none of that', () => {
  const damage = fc.array(fc.record({ file: fc.nat(), at: fc.nat(), text: noise }), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(tree, damage, (files, blows) => {
      const damaged = { ...files };
      const paths = Object.keys(files).filter((path) => /STATE|ROADMAP|PLAN|DECISIONS|MEMORY|events/.test(path));
      for (const { file, at, text } of blows) {
        const path = paths[file % paths.length];
        const lines = damaged[path].split('\n');
        damaged[path] = lines.toSpliced(at % lines.length, at % 2, text).join('\n');
      }
      throughEveryMode(damaged, { all: true });
    }),
    SETTINGS,
  );
});

const READERS = [parseState, parseRoadmap, parseSlicePlan, parseStatuses, parseSummary, parseCheckpoint, parseHeadings];

test('a mark that a reader finds is where it says', () => {
  fc.assert(
    fc.property(noise, (text) => {
      for (const read of READERS) read(text);
      for (const { mark } of [...parseRoadmap(text).items, ...parseSlicePlan(text).items])
        if (mark?.opposite) assert.match(text.slice(mark.start, mark.end), /^(?:\[[ x]?\]|✅|⬜)$/);
    }),
    { ...SETTINGS, numRuns: SETTINGS.numRuns * 20 },
  );
});

// A reader that is quadratic would take minutes here.
test('the readers get through very long lines', () => {
  for (const piece of [' ', '*', '[', '|', '#', '-', '1', '[ ] ', 'S01 ', 'depends:[', '**Phase:** a ', '✅ '])
    for (const opening of ['', '- [ ] S01 ', '## Slices\nS01 ', '**Phase:** ', '---\nstatus: ']) {
      const text = `${opening}${piece.repeat(200_000 / piece.length)}x\n---\n`;
      for (const read of READERS) assert.ok(read(text));
      assert.equal(typeof isHollowPlan(text), 'boolean');
    }
});
