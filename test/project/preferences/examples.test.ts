import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SAVED_AS, snapshot } from '../../support/tree.ts';
import { GLOBAL_MD, LOCAL, machine, PERSONAL, TEAM } from '../../tools/preferences/support.ts';
import { hiddenMarkdown } from '../../../src/project/preferences/index.ts';

const fence = (text: string, label = '') => `\`\`\`${label}\n${text}\n\`\`\`\n`;
const PUSH = fence('auto_push: true');
const REAL = 'main_branch: trunk\n\n';

for (const [text, reason] of [
  [`Example only, do not enable this here:\n\n${PUSH}`, 'example'],
  [`A team that pushes, for instance, writes:\n${PUSH}`, 'example'],
  [`**Por exemplo:**\n\n${PUSH}`, 'example'],
  [`## Ejemplo\n\n${PUSH}`, 'example'],
  [`Example\n-------\n\n${PUSH}`, 'example'],
  [`## **Example**\n\n${PUSH}`, 'example'],
  [`\`\`\`\`markdown example\n${fence('auto_push: true', 'yaml')}\`\`\`\`\n`, 'example'],
  [fence('auto_push: true', 'yaml title="sample"'), 'example'],
  ['For example:\n\nmilestone_cleanup: delete\n', 'example'],
  ['Pushing is off for now. <!-- it was:\nauto_push: true\n-->\n', 'commented-out'],
  ['<!-- a --> <!-- b\nauto_push: true\n--> <!--\nauto_commit: true -->\n', 'commented-out'],
  [fence('<!--\nauto_push: true\n-->'), 'commented-out'],
  ['- off <!--\n\nreview:\n  rounds: 3\n\n-->\n', 'commented-out'],
])
  test(`not switched on, and listed: ${JSON.stringify(text)}`, () => {
    for (const save of Object.values(SAVED_AS)) {
      const place = machine({ [TEAM]: save(REAL + text) });
      const { status, plans } = place.migrate();
      assert.deepEqual([status, place.values()], ['migrated', { main_branch: 'trunk' }]);
      assert.equal(plans[1].unused.at(-1).reason, reason);
    }
  });

for (const text of [
  `To push, write:\n\n${PUSH}`,
  `## Git Settings\n\nTeams on the paid plan have it on.\n\n${PUSH}`,
  `## Git Settings\n\n${PUSH}\nThat is how it looks when it is on.\n`,
  `## Was andere Teams tun\n\n${PUSH}`,
  `# Examples\n\n## Git\n\n${PUSH}`,
  `## Old settings\n\n${fence('skip_research: true')}`,
  `## Settings\n\nNever add the line below.\n\n${fence('skip_research: true')}`,
  `Zum Beispiel.\n\n${fence('skip_research: true')}`,
  `${fence('skip_research: true')}\nThe above is for spikes.\n`,
  '## Example\nskip_research: true\n',
  '# Example\nskip_research: true\n',
  `## Ajustes\n\n${'Isto não vale.'.normalize('NFD')}\n\n${fence('skip_research: true')}`,
  fence('auto_push: true # just an example'),
  fence('# sample\nauto_push: true'),
  fence('auto_push: true', 'markdown'),
  `${PUSH}\n## Git Settings\n\n${fence('auto_push: false')}`,
])
  test(`the user has to decide: ${JSON.stringify(text)}`, () => {
    const place = machine({ [TEAM]: REAL + text });
    const before = snapshot(place.root);
    const { status, plans } = place.migrate();
    assert.deepEqual([status, plans[1].layer.warnings.map(({ unclear }) => unclear)], ['schema-warnings', [true]]);
    assert.deepEqual(snapshot(place.root), before);
  });

for (const [text, values] of [
  [`For example, one would write:\n\n${PUSH}\n## Git Settings\n\n${fence('auto_push: false')}`, { auto_push: false }],
  [`## Git Settings\n\n${fence('auto_push: true # not for forks; e.g. false', 'yaml')}`, { auto_push: true }],
  [`## Cleanup\n\nPlans pile up.\n\n${fence('task_cleanup: archive')}`, { task_cleanup: 'archive' }],
  [`To push, write:\n\n${PUSH}\nauto_push: false\n`, { auto_push: false }],
  ['For example:\n\nauto_push: true\n', { auto_push: true }],
  [`Example:\n\n${fence('review:\n  rounds: 3')}`, { review: { rounds: 3 } }],
  [`Example:\n\n${fence('review:\n  rounds: 3')}\nreview:\n  style: flags\n`, { review: { style: 'flags' } }],
  [`Example:\n\n${fence('review: # off\n  mode: disabled')}`, {}],
  [`${fence('main_branch: trunk')}\nNotes:\n`, { main_branch: 'trunk' }],
  ['Comments open with `<!--`.\n\nauto_push: true\n\nThey close with `-->`.\n', { auto_push: true }],
  [`Git Settings\n============\n\n${PUSH}`, { auto_push: true }],
  ['Notes\nskip_research: true\n---\n', { skip_research: true }],
  ['For example:\n\nreview:\n  rounds: 3\n\nskip_research: true\n', { review: { rounds: 3 }, skip_research: true }],
  [
    `## API\n\nServes orders.\n\n${fence('routing:\n  api:\n    executor:\n      heavy: m')}\n${fence('routing:')}`,
    { routing: { api: { executor: { heavy: ['m'] } } } },
  ],
  ['An arrow <!-- that never closes\nauto_push: true\n', { auto_push: true }],
] as const)
  test(`carried over: ${JSON.stringify(text)}`, () => {
    const place = machine({ [GLOBAL_MD]: text });
    assert.deepEqual([place.migrate().status, place.values()], ['migrated', values]);
  });

test('an unclear line stops nothing where it could change no value', () => {
  const off = `To keep work local, write:\n\n${fence('auto_push: false')}`;
  assert.equal(machine({ [GLOBAL_MD]: off }).migrate().status, 'migrated');
  assert.equal(machine({ [TEAM]: off, [PERSONAL]: 'auto_push: true\n' }).migrate().status, 'migrated');
  assert.equal(machine({ [TEAM]: off }).migrate().status, 'schema-warnings');
});

test('hidden Markdown with an unclear line holds something that the catalog lacks', () => {
  const { layers, schema } = machine({ [TEAM]: `Ours:\n\n${PUSH}`, [LOCAL]: '{}' }).prefs();
  assert.deepEqual(hiddenMarkdown(layers.local, schema)[0].lacking[0].path, ['auto_push']);
});
