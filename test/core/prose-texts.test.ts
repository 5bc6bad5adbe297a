import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { proseLines, proseTexts } from '../../src/core/index.ts';

const PIECES = ['\n', '\n', '\n\n', 'a', '    ', '\t', '> ', '- ', '# ', '```', '~~~', '<!--', '-->', '---', '<pre>'];

test('the texts of prose are those of the model, whether or not it is built', () => {
  const property = fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }), (pieces) => {
    const text = pieces.join('');
    assert.deepEqual(
      proseTexts(text),
      proseLines(text).map((line) => line.text),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
