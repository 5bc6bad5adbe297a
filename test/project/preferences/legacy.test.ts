import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unusedLines } from '../../../src/checks/preferences/index.ts';
import { SAVED_AS } from '../../support/tree.ts';
import { machine, PERSONAL, plain, TEAM } from '../../tools/preferences/support.ts';

const FENCE = '```';

/** What it shows, the Markdown, the values, and the unused lines with their reasons. */
const CASES: [string, string, object, Record<number, string>?][] = [
  [
    'every scalar of the schema, fenced or not',
    `${FENCE}\nrepo_path: /opt/forge  # mine\nskip_research: true\n${FENCE}\ncompact_after: 50\nnotifications: off`,
    { repo_path: '/opt/forge', skip_research: true, compact_after: 50, notifications: 'off' },
  ],
  [
    'the first scalar wins, and an unfenced one over an example',
    `${FENCE}\nmain_branch: example\n${FENCE}\nmain_branch: first\nmain_branch: second`,
    { main_branch: 'first' },
    { 2: 'overridden', 5: 'overridden' },
  ],
  [
    'bullets after a fenced section',
    `${FENCE}\nverify:\n  mode: ask\n${FENCE}\n- Asks first.`,
    { verify: { mode: 'ask' } },
  ],
  ['a comment after a header', 'review:   # mine\n  rounds: 3', { review: { rounds: 3 } }],
  [
    'a repeated section',
    'retry:\n  base_backoff_ms: 1\n  max_backoff_ms: 2\n\nretry:\n  max_backoff_ms: 3',
    { retry: { base_backoff_ms: 1, max_backoff_ms: 3 } },
    { 3: 'overridden' },
  ],
  [
    'commas and brackets within items',
    `tier_models:\n  heavy: [opus[1m], "a,b", 'c # d', *.{x,y}, it's,] # note`,
    { tier_models: { heavy: ['opus[1m]', 'a,b', 'c # d', '*.{x,y}', "it's"] } },
  ],
  [
    'comments within a list, and a list level with its key',
    'file_audit:\n  ignore_list:\n    - a\n    # note\n# note\n\n    - "12" # b\nverification:\n  preference_commands:\n  - c',
    { file_audit: { ignore_list: ['a', '12'] }, verification: { preference_commands: ['c'] } },
  ],
  [
    'values take the type of their key',
    'main_branch: 2024\nauto_push: "true"\nnode_path: null\nworkers:\n  codex_model: null\ncontext_monitor:\n  warning_threshold: .50',
    {
      main_branch: '2024',
      auto_push: true,
      node_path: 'null',
      workers: { codex_model: null },
      context_monitor: { warning_threshold: 0.5 },
    },
  ],
  [
    'a # or a backslash inside a value',
    'repo_path: "C:\\forge\\"\nmain_branch: fix#12 <!-- why -->\nforge_isolation:\n  branch_pattern: f/{M###}# note',
    { repo_path: 'C:\\forge\\', main_branch: 'fix#12', forge_isolation: { branch_pattern: 'f/{M###}' } },
  ],
  [
    'tabs, letter case and loose spacing',
    'Auto_Push : TRUE\nMERGE_STRATEGY:Rebase\nforge_isolation:\n\tRepos:\n\t\tinclude: []',
    { auto_push: true, merge_strategy: 'rebase', forge_isolation: { repos: { include: [] } } },
  ],
  [
    'routing',
    'routing:\n  Análisis:\n    executor:\n      light: a\n      max:\n        - b\n      fallback: [c, d]',
    { routing: { Análisis: { executor: { light: ['a'], max: ['b'], fallback: 'c' } } } },
    { 7: 'partly-carried' },
  ],
  [
    'prose, examples and obsolete keys',
    'Notes:\n\nNotifications: sent at night\nReview:\n  Who: me\nisolation:\n  mode: none\nid: T01\nSee https://example.com',
    {},
    {
      1: 'unknown-key',
      3: 'prose',
      4: 'no-value',
      5: 'not-read',
      6: 'unknown-key',
      7: 'not-read',
      8: 'unknown-key',
    },
  ],
  [
    'settings written some other way',
    '- auto_push: true\n**main_branch**: x\nauto_commit = false\nreview.rounds: 2\n\n  skip_discuss: true\nids: {format: x}\nrepo_path:',
    {},
    { ...Object.fromEntries([1, 2, 3, 4, 6, 7].map((line) => [line, 'not-read'])), 8: 'no-value' },
  ],
  [
    'what is commented out stays off',
    '<!-- auto_push: true -->\n<!--\nauto_commit: false\n-->\nverify:\n  mode: ask\n# review:\n  mode: disabled',
    { verify: { mode: 'ask' } },
    { 3: 'commented-out', 8: 'not-read' },
  ],
  [
    'frontmatter and the phase table',
    '---\nversion: 1\nauto_push: true\n---\n| Phase | Agent | Model ID | Alias |\n|---|---|---|---|\n| plan | a | opus | opus |',
    { auto_push: true },
    { 5: 'phase-table' },
  ],
];

for (const [name, markdown, values, unused = {}] of CASES)
  test(`Markdown: ${name}`, () => {
    const place = machine({ [TEAM]: `${markdown}\n` });
    assert.deepEqual(place.values(), values);
    const { status, plans } = place.migrate();
    assert.equal(status, 'migrated');
    assert.deepEqual(place.values(), values);
    assert.deepEqual(Object.fromEntries(plans[1].unused.map(({ line, reason }) => [line, reason])), unused);
    for (const save of Object.values(SAVED_AS))
      assert.deepEqual(machine({ [TEAM]: save(`${markdown}\n`) }).values(), values);
  });

test('a later file replaces one key of a section, or one routing domain', () => {
  const route = (domain: string, tier: string) => `  ${domain}:\n    executor:\n      ${tier}: m\n`;
  const place = machine({
    [TEAM]: `review:\n  rounds: 2\n  style: flags\nrouting:\n${route('a', 'light')}${route('b', 'light')}`,
    [PERSONAL]: `review:\n  rounds: 3\nrouting:\n${route('a', 'max')}`,
  });
  assert.deepEqual(place.values(), {
    review: { rounds: 3, style: 'flags' },
    routing: { a: { executor: { max: ['m'] } }, b: { executor: { light: ['m'] } } },
  });
});

test('a malformed block is a located error, and the rest still applies', () => {
  for (const [block, line] of [
    ['routing:\n  api: gpt-5', 3],
    ['routing:\n  api:\n    executor: gpt-5', 4],
    ['routing:\n  api:\n    executor:\n      light: []', 5],
    ['routing:\n  api:\n    executor:\n      light:\n        deeper: x', 6],
    ['routing:\n  api:\n    executor:\n      light: a\n   planner:\n      max: b', 6],
    ['tier_models:\n  heavy: [a,\n    b]', 3],
  ] as const) {
    const { values, errors } = machine({ [TEAM]: `auto_push: true\n${block}\n` }).prefs().layers.local;
    assert.deepEqual([plain(values), errors.map((error) => error.line)], [{ auto_push: true }, [line]], block);
  }
});

test('a misspelt section is listed with the nearest key', () => {
  const { plans } = machine({ [TEAM]: 'reveiw:\n  rounds: 2\n' }).migrate({ dryRun: true });
  assert.equal(plans[1].unused[0].suggestion, 'review');
});

test('the check of the lines catches a reader that drops or cuts a value', () => {
  const prefs = machine({ [TEAM]: 'auto_push: true\nfile_audit:\n  ignore_list: [a, b]\nmain_branch: dev\n' }).prefs();
  const { files, legacy } = prefs.layers.local;
  const faulty = { settings: legacy.settings.slice(1), overridden: [], examples: [], unclear: [] };
  const unused = unusedLines(files, faulty, { file_audit: { ignore_list: ['a'] }, main_branch: 'dev' }, prefs.schema());
  assert.deepEqual(
    unused.map(({ line }) => line),
    [1, 3],
  );
});
