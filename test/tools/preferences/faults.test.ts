import assert from 'node:assert/strict';
import { test } from 'node:test';
import { migrate } from '../../../src/tools/preferences/index.ts';
import { resolvePrefs } from '../../../src/project/preferences/index.ts';
import { assertWhole, atEveryWrite } from '../../support/faults.ts';
import { contextFor } from '../../support/run.ts';
import { snapshot, writeTree } from '../../support/tree.ts';
import { GLOBAL_MD, LOCAL, machine, PERSONAL, TEAM, usersFiles } from './support.ts';

const MARKDOWN = {
  'home/.forge-agent/forge-agent-prefs.md': 'skip_discuss: true\n',
  [GLOBAL_MD]: 'auto_push: true\n',
  [TEAM]: 'main_branch: team\nauto_commit: false\n',
  [PERSONAL]: 'main_branch: mine\n',
  'project/.git/': '',
  'project/.gitignore': 'dist\n',
};

for (const [name, script, args, files] of [
  ['a migration', 'forge-prefs-migrate', [], MARKDOWN],
  ['a re-scaffold', 'forge-prefs', ['--rescaffold', '.gsd/forge-prefs.jsonc', '--write'], { [LOCAL]: '{"ids": {}}' }],
] as const) {
  let place = machine(files);
  const setUp = () => (place = machine(files));
  const [before, values] = [snapshot(place.root), place.values()];
  place.script(script, [...args]);
  const after = usersFiles(place.root);

  test(`${name} on a full disk changes nothing, in either tree`, () =>
    atEveryWrite('ENOSPC', script, [...args], setUp, (_, { status, stderr }) => {
      assert.equal(status, 1);
      assert.match(stderr, /ENOSPC/);
      assert.deepEqual(snapshot(place.root), before);
    }));

  test(`${name} killed at any write keeps every value in force, and a rerun finishes it`, () =>
    atEveryWrite('kill', script, [...args], setUp, () => {
      assertWhole(snapshot(place.root), before, after);
      assert.deepEqual(place.values(), values);
      assert.equal(place.migrate({ rescaffold: true }).errors.length, 0);
      assert.deepEqual(usersFiles(place.root), after);
    }));
}

test('a file edited between the reading and the writing stops the migration', () => {
  const { root, cwd, home } = machine(MARKDOWN);
  const context = contextFor(cwd, { home });
  resolvePrefs(context);
  writeTree(root, { [TEAM]: 'main_branch: edited\n' });
  const before = snapshot(root);
  assert.equal(migrate(context).errors[0].code, 'file-changed');
  assert.deepEqual(snapshot(root), before);
});
