import { type Case, cases } from './cases.ts';
import {
  CHECKPOINT,
  checkpointText,
  DONE,
  inactive,
  MILESTONE,
  PLAN,
  ROADMAP,
  SECTIONS,
  SLICE,
  SLICE_SUMMARY,
  type Spec,
  summaryText,
  TASK_PLAN,
  TASK_SUMMARY,
  type TaskSpec,
  type Texts,
} from './trees.ts';

const LOG = '.gsd/forge/events.jsonl';
const first = (task: TaskSpec, files?: Texts): Spec => ({ task: 'T02', slices: [{ tasks: [task, {}] }], files });
const each = (title: string, texts: string[], make: (text: string) => Case) =>
  cases(Object.fromEntries(texts.map((text) => [`${title}: ${JSON.stringify(text)}`, make(text)])));
const underTitle = (text: string) => ({ [TASK_PLAN]: `# T01\n${text}\n\n${SECTIONS}` });

each(
  'DONE with a remark is done',
  [
    '**Status:** DONE (commit 4f2a9c1)',
    '> status: done — merged on Friday, 0 failures',
    'Estado: Concluída em 2026-05-02',
    '**Slice:** S01 · **Status:** ✅ Completed',
    '| Field | Value |\n|--|--|\n| Status | DONE |',
    '## Status\nDONE',
    '## Status: Done',
    '✅ Status - DONE',
  ],
  (text) => ({
    ...first({ summary: 'mixed' }, underTitle(text)),
    finds: ['task-open-has-summary!'],
    becomes: first({ box: 'x', summary: 'mixed' }),
  }),
);

each(
  'a status that is unfinished or not understood moves no box',
  ['Status: erledigt', 'Status: 完了', 'Status: DONE (except the tests)', 'Status: not done', 'status: BLOCKED'],
  (text) => ({ ...first({ box: 'x' }, underTitle(text)), finds: ['work-unfinished'] }),
);

each(
  'any other word that it is done keeps a tick',
  [
    '# T01: Form — DONE\n',
    '# T01\nConcluída (commit 4f2a9c1)\n',
    '---\nstatus:\n  done\n---\n',
    `${SECTIONS}Status: done\n`,
  ],
  (text) => ({ ...first({ box: 'x' }, { [TASK_PLAN]: text }), finds: ['task-ticked-no-summary'] }),
);

const passed = (fields: string, body = 'Built.') => `---\nverification_result: pass\n${fields}\n---\n${body}\n`;
const UNFINISHED_SUMMARIES = [
  passed('status: partial'),
  passed('Status: "Bloqueada"'),
  passed('status: in_progress'),
  passed('status: teilweise'),
  passed('outcome: failed'),
  passed('id: T01', '# T01\n**Status:** PARCIAL (2 de 5)'),
  passed('id: T01', '# T01\n- **Result:** blocked on the key'),
  passed('id: T01', '# T01\n## Work\nHalf.\n## Report\nstatus: partial'),
  passed('id: T01', '**PARTIAL:** two of five.'),
  passed('id: T01', '## Verification\n- passed: false'),
  passed('id: T01', '```\n---GSD-WORKER-RESULT---\nstatus: blocked\n```'),
  summaryText('FAIL'),
  summaryText('falhou'),
  summaryText('pass (partial)'),
  summaryText('"npm test: 9 passing, 3 failing"'),
];

each('DONE does not tick against the summary', UNFINISHED_SUMMARIES, (text) => ({
  ...first({ status: 'DONE' }, { [TASK_SUMMARY]: text }),
  finds: ['task-open-has-summary'],
}));

each('nor is its slice sent to be closed', UNFINISHED_SUMMARIES, (text) => ({
  slices: [{ tasks: [DONE] }],
  files: { [TASK_SUMMARY]: text },
  finds: ['task-ticked-unverified'],
}));

each(
  'a summary that denies failure is no obstacle',
  [summaryText('"npm test: 9 passing, 0 failing"'), passed('status: done (no blockers)', 'A failed login shows why.')],
  (text) => ({
    ...first({ status: 'DONE' }, { [TASK_SUMMARY]: text }),
    finds: ['task-open-has-summary!'],
    becomes: first({ box: 'x', status: 'DONE' }),
  }),
);

const gated = (gate: string) => ({ [SLICE_SUMMARY]: `# S01\nThe form.\n\n${gate}\n` });

each(
  'a slice whose gate failed, or is not understood, is not ticked and keeps its checkpoint',
  [
    '## Verification Gate\n- passed: false',
    '## VERIFICATION GATE\n```json\n{"passed": false}\n```',
    '### Verification gate\n| Command | Result |\n|--|--|\n| npm test | ❌ |',
    '## Verification Gate\n### Tests\n**Exit code:** 2',
    '## Verification Gate — FAILED',
    '## Portão de verificação\nResultado: falhou',
    '## Verification Gate\nfehlgeschlagen',
    '## Verification Gate\nlint passed: false\ntests passed: true',
    '## Notes\n**Verification gate:** did not pass',
  ],
  (gate) => ({
    ...inactive({ tasks: [DONE] }, { ...gated(gate), [CHECKPOINT]: checkpointText(undefined, true) }),
    finds: ['work-unfinished', 'orphan-continue'],
  }),
);

each(
  'one whose gate passed or was skipped is ticked',
  ['- passed: true\n- exit code 0', '**Result:** skipped (no-stack)', 'Passed: 12, failed: 0'],
  (gate) => ({
    ...inactive({ tasks: [DONE] }, gated(`## Verification Gate\n${gate}\n\n## Risks\nThe mail may fail.`)),
    finds: ['slice-open-has-summary!'],
    becomes: inactive({ box: 'x', tasks: [DONE] }),
  }),
);

const event = (fields: object) =>
  `${JSON.stringify({ unit: 'execute-task/T01', milestone: 'M001', status: 'done', ...fields })}\n`;

each(
  'a done event keeps a tick',
  [event({ slice: 'S01', task: 'T01' }), event({}), event({ unit: 'complete-slice/S01' })],
  (log) => ({
    ...first({ box: 'x' }, { [LOG]: log }),
    finds: ['task-ticked-no-summary'],
  }),
);

each(
  'an event about other work does not',
  [
    event({ milestone: 'M002' }),
    event({ status: 'partial' }),
    event({ unit: 'execute-task/T02' }),
    event({ slice: 'S02' }) + event({}),
  ],
  (log) => ({ ...first({ box: 'x' }, { [LOG]: log }), finds: ['task-ticked-no-summary!'], becomes: first({}) }),
);

const TORN = event({ slice: 'S01' }).replace('}', ',"summary":"Bui');
const table = (header: string, ...rows: string[]) => ({
  [PLAN]: `## Tasks\n| ID | ${header} |\n|--|--|--|\n${rows.map((row, index) => `| T0${index + 1} | ${row} |\n`).join('')}`,
});

each('only the status column is read and edited', ['Done', '**status**', 'Concluída?', '✓'], (name) => ({
  ...first(DONE, table(`Parallel | ${name}`, '⬜ | ⬜', '✅ | ⬜')),
  finds: ['task-open-has-summary!'],
  becomes: { files: table(`Parallel | ${name}`, '⬜ | ✅', '✅ | ⬜') },
}));

each('any other column is left alone', ['Parallel', 'Done when', 'Review status', 'Fertig'], (name) => ({
  ...first(DONE, table(`Title | ${name}`, 'Form | ⬜', 'Mail | ✅')),
  finds: ['marks-unread'],
}));

cases({
  'a torn done event keeps a tick, also once it is moved aside': {
    ...first({ box: 'x' }, { [LOG]: `${event({ status: 'blocked' })}${TORN}`, [`${LOG}.rejected`]: 'Old.\n' }),
    finds: ['task-ticked-no-summary', 'bad-json-line!'],
    becomes: { files: { [LOG]: event({ status: 'blocked' }), [`${LOG}.rejected`]: `Old.\n${TORN}` } },
  },
  "so does one in the milestone's own log": {
    ...first({ box: 'x' }, { [`${MILESTONE}/M001-events.jsonl`]: event({}) }),
    finds: ['task-ticked-no-summary'],
  },
  'and a summary under another name': {
    ...first({ box: 'x' }, { [`${SLICE}/tasks/T01/RESUMO.md`]: 'Feito.\n' }),
    finds: ['task-ticked-no-summary'],
  },
  'a slice whose closing is logged is not un-ticked': {
    ...inactive({ box: 'x', tasks: [{}] }, { [LOG]: event({ unit: 'complete-slice/S01' }) }),
    finds: ['closed-slice-open-tasks', 'slice-ticked-no-summary'],
  },
  'a ticked slice whose gate failed is reported, and stays ticked': {
    ...inactive({ box: 'x', tasks: [DONE] }, gated('## Verification Gate\npassed: false')),
    finds: ['work-unfinished'],
  },
  'a blocked slice is not ticked, though its summary records no gate': {
    task: 'none',
    phase: 'blocked',
    slices: [{ summary: true, tasks: [DONE] }],
    finds: ['slice-open-has-summary', 'state-behind'],
  },
  'a partial task with no box is reported': {
    ...first({ summary: 'partial' }, table('Title | Tier', 'Form | light', 'Mail | light')),
    finds: ['work-unfinished'],
  },
  'STATE is not moved past a partial task': {
    ...first({ summary: 'partial' }),
    task: 'T08',
    finds: ['state-task-missing', 'task-open-has-summary'],
  },
  'a row that lacks a cell is not edited': {
    ...first(DONE, {
      [PLAN]: '| ID | Title | Done | Parallel |\n|--|--|--|--|\n| T01 | ✅ | ⬜ |\n| T02 | Mail | ⬜ | ⬜ |\n',
    }),
    finds: ['marks-unread'],
  },
  'a task whose status cell is empty still keeps its slice open': {
    ...inactive({ tasks: [DONE] }, { [PLAN]: '| ID | Done |\n|--|--|\n| T01 | ✅ |\n| T02 | |\n' }),
    finds: [],
  },
  'STATE is not sent to a slice whose mark is not understood': {
    slice: 'S09',
    task: 'none',
    files: { [ROADMAP]: '- [~] S01: Login\n## Boundary Map\n' },
    finds: ['state-slice-missing', 'marks-unread'],
  },
});
