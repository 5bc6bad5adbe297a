import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Git } from '../../../src/core/index.ts';
import { type Commit, History } from '../../../src/project/history/index.ts';
import { ReadAhead } from '../../../src/project/history/read-ahead.ts';
import { testHost } from '../../support/run.ts';
import { addCommits, commitChanges, git, makeTree } from '../../support/tree.ts';

const open = (root: string) => Git.open(root, testHost()) as Git;
const shown = (commits: Commit[] | undefined) =>
  commits?.map(({ hash, files }) => [hash, ...files.map(({ status, path }) => `${status} ${path}`)].join(', '));

/** Three commits that matter, under many that do not. The second is too long for one piece of output. */
function repository(later: number) {
  const root = makeTree();
  const many = Object.fromEntries(Array.from({ length: 900 }, (_, index) => [`ñandú/${index}`, '']));
  commitChanges(root, { old: '1' }, '2026-01-01T00:00:00Z');
  commitChanges(root, { 'AGENTS.md': 'old', ...many }, '2026-02-01T00:00:00Z');
  commitChanges(root, { old: null }, '2026-03-01T00:00:00Z');
  return addCommits(root, later);
}

test('the log that is read ahead is the one that git gives when asked', () => {
  const reader = open(repository(200));
  const ahead = new ReadAhead(reader, 'HEAD');
  const asked = shown(new History(reader, 'HEAD').recent());
  assert.equal(asked?.length, 203);
  assert.deepEqual(shown(ahead.newerThan((_, age) => age === 5)), asked?.slice(0, 5));
  assert.deepEqual(shown(ahead.newerThan(() => false)), asked);
});

test('a reading that fails gives no answer, rather than a short history', () => {
  const root = makeTree();
  git(root, ['init', '-q']);
  assert.equal(
    new ReadAhead(open(root), 'HEAD').newerThan(() => false),
    undefined,
  );
  const withoutGit = Git.open(repository(0), { ...testHost(), env: { PATH: makeTree() } }) as Git;
  assert.equal(
    new ReadAhead(withoutGit, 'HEAD').newerThan(() => false),
    undefined,
  );
});

for (const later of [4500, 5200])
  test(`reading ahead changes no answer, with ${later} commits since`, (context) => {
    const reader = open(repository(later));
    assert.equal(reader.isLarge(), later > 5000);
    context.mock.method(reader, 'isLarge', () => true);
    const answersOf = (history: History) => [
      shown(history.backToWhen('A', ['AGENTS.md'], { isCertain: true })),
      shown(history.backToWhen('D', ['old'])),
      shown(history.touching(['old'])),
      shown(history.recent()),
      history.completeness(),
    ];
    const ahead = new History(reader, 'HEAD');
    ahead.readAhead();
    const answers = answersOf(ahead);
    assert.equal(answers[0]?.length, later + 2);
    assert.deepEqual(answers, answersOf(new History(reader, 'HEAD')));
  });
