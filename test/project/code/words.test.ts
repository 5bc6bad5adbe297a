import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Words } from '../../../src/project/code/index.ts';

const TEXT = 'run --fix-all; late_fee2 = a.late_fee + año_fee';
const SOUGHT = ['--fix', '--fix-all', 'late_fee', 'año_fee', 'absent'];
const OTHERS = Array.from({ length: 50 }, (_, index) => `other${index}`);

for (const [amount, words] of Object.entries({ few: SOUGHT, many: [...SOUGHT, ...OTHERS] }))
  test(`among ${amount} words, each is found where it stands whole, until it is dropped`, () => {
    const sought = new Words(words);
    const found = () => sought.in(TEXT).map(({ word, offset }) => `${word} ${offset}`);
    assert.deepEqual(found(), ['--fix 4', '--fix-all 4', 'late_fee 29', 'año_fee 40']);
    sought.drop('--fix');
    assert.deepEqual(found(), ['--fix-all 4', 'late_fee 29', 'año_fee 40']);
  });
