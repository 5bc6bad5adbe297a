import assert from 'node:assert/strict';
import { test } from 'node:test';
import { makeTree } from '../../../support/tree.ts';
import { listing, makeHome, quietSessions, session, skill, usage } from './support.ts';

test('an item that gets no verdict is a gap', () => {
  const coverageAfter = (count: number) => {
    const { checked, notChecked } = usage(makeHome({ ...skill('a'), ...quietSessions({ count }) })).coverage;
    return [checked, notChecked.map(({ what }) => what)];
  };
  assert.deepEqual(coverageAfter(9), [{ installedItems: 0, sessions: 9 }, ['1 installed item']]);
  assert.deepEqual(coverageAfter(10), [{ installedItems: 1, sessions: 10 }, []]);
});

test('an unused item leaves the report with its finding', () => {
  const home = makeHome({ ...skill('forgotten'), ...quietSessions() });
  const shows = (project: string) => JSON.stringify(usage(home, { project }).lines).includes('forgotten');
  assert.deepEqual([makeTree(), makeTree({ '.specture/checks.yml': 'rules: { unused: off }\n' })].map(shows), [
    true,
    false,
  ]);
});

test('listings of the same length are told apart, and one that is repeated is not changed by a later one', () => {
  const home = makeHome({
    ...skill('a'),
    ...skill('b'),
    ...session('1', [listing(['a']), listing(['b'])]),
    ...session('2', [listing(['a'])]),
    ...session('3', [listing(['a']), listing(['a'])]),
    ...session('4', [listing(['b'])]),
  });
  const { a, b } = usage(home).item;
  assert.deepEqual([a.offered, b.offered], [3, 2]);
});

test('a cost is that of the newest session, also when it repeats an older listing', () => {
  const [short, long] = [8, 400].map((length) => listing(['a'], '- a: '.padEnd(length, 'x')));
  const sessions = { ...session('1', [short], 9), ...session('2', [long], 5), ...session('3', [short], 2) };
  assert.equal(usage(makeHome({ ...skill('a'), ...sessions })).item.a.tokens, 2);
});
