import assert from 'node:assert/strict';
import { test } from 'node:test';
import { codesOf } from '../../support/run.ts';
import { commit, makeTree, writeTree } from '../../support/tree.ts';
import { cases, doctor } from './cases.ts';
import { AGENTS, DONE, project, SECTIONS, SLICE, STATE, stateText, TASK_SUMMARY } from './trees.ts';

const LONG_ACCOUNT = `# T01\n\n${'The form was built.\n'.repeat(30)}`;
const unticked = (body: string) => ({
  task: 'T02',
  slices: [{ tasks: [{ ...DONE, box: ' ' as const }, {}] }],
  files: { [TASK_SUMMARY]: `---\nverification_result: pass\n---\n${body}` },
});

cases({
  'RUNNING stays on a task whose summary calls it unfinished': {
    slices: [{ tasks: [{ status: 'RUNNING', summary: 'partial' }] }],
    finds: ['stuck-running', 'task-open-has-summary'],
  },
  "a sub-task needs no line of its own in the slice's plan": {
    files: { [`${SLICE}/tasks/T01.1/T01.1-PLAN.md`]: `# T01.1\n\n${SECTIONS}` },
    finds: [],
  },
  "a Next Action about another slice is not held against this one's tasks": {
    slices: [{ tasks: [{}] }, {}],
    files: { [STATE]: `${stateText('M001', 'S01', 'T01', 'execute-task')}\n## Next Action\nExecute T07 of S02\n` },
    finds: [],
  },
  'a gate that failed at the end of a long summary keeps the box open': {
    ...unticked(`${LONG_ACCOUNT}\n## Verification Gate\nexit code: 1\n`),
    finds: ['task-open-has-summary'],
  },
  'so does a summary that opens with a failure after a long comment': {
    ...unticked(`<!--\n${LONG_ACCOUNT}-->\nPARTIAL: no tests.\n`),
    finds: ['task-open-has-summary'],
  },
});

test('a personal file that was committed before it was ignored is exposed', () => {
  const root = makeTree(project({ files: { '.gitignore': '', '.gsd/prefs.local.md': '# Mine\n' } }));
  commit(root);
  writeTree(root, { '.gitignore': '*.local.md\n' });
  const exposed = doctor(root).findings.find(({ code }) => code === 'personal-file-exposed');
  assert.equal(exposed?.suggestion, 'git rm --cached -- .gsd/prefs.local.md');
});

test('the error flag stays while the installed Forge would raise it again', () => {
  const files = { '.gsd/forge/prefs-error.json': '{}', '.gsd/claude-agent-prefs.md': 'main_branch: trunk\n' };
  const fix = doctor(
    makeTree(project({ files })),
    { fix: true },
    makeTree({ ...AGENTS, '.forge-agent/VERSION': '4.0.0\n' }),
  );
  assert.deepEqual([codesOf(fix), fix.changes], [['prefs-error-flag', 'prefs-legacy'], []]);
});
