import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { parse } from 'yaml';
import { type Context, parseYaml, type Result, undo, yamlInline } from '../../../src/core/index.ts';
import { applyOperations, draftIndex, verifyEntries } from '../../../src/tools/docs-index/index.ts';
import { assertPatchIsTheWrite } from '../../support/cases.ts';
import { docs, entry, INDEX, indexOf } from '../../support/docs-index.ts';
import { contextFor } from '../../support/run.ts';
import { makeTree, SAVED_AS, snapshot } from '../../support/tree.ts';

const piece = fc.constantFrom(
  ...'cart|Guía|no|On|null|e|E3|1|.5|-| |: |,| #|"|\'|\\|[|}|*|&|“|…|日本|/|;|('.split('|'),
);
const text = fc.array(piece, { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join(''));
const line = text.map((words) => words.trim() || 'x');

const LAYOUTS = [
  indexOf(entry('a', { related_code: '[src/]' }), entry('b'), entry('c')),
  `# Ours\nentries:\n${['a', 'b', 'c'].map((name) => `- concept: ${name} # why\n  file: 'docs/${name}.md'\n  tags:\n    - x\n\n`).join('')}# End\n`,
  `entries: [${['a', 'b', 'c'].map((name) => `{concept: ${name}, file: docs/${name}.md}`).join(', ')}]\n`,
];
const indexed = fc
  .tuple(
    fc.constantFrom(...LAYOUTS),
    fc.constantFrom((plain: string) => Buffer.from(plain), ...Object.values(SAVED_AS)),
  )
  .map(([layout, save]) => ({ [INDEX]: save(layout), ...docs('a', 'b', 'c', 'new'), 'src/a.ts': 'one\n' }));

/** The preview's diff is the write, a second run changes nothing, and undo restores every byte. */
function assertSafe(root: string, run: (context: Context, dryRun: boolean) => Result<any>, mayRefuse = false) {
  const home = makeTree();
  const before = snapshot(root);
  const { patch } = run(contextFor(root, { home }), true).fields;
  assert.deepEqual(snapshot(root), before);
  run(contextFor(root, { home }), false);
  const after = snapshot(root);
  assert.notDeepEqual(after, before);
  assertPatchIsTheWrite(patch, root, before, after);
  const again = () => run(contextFor(root, { home }), false);
  if (mayRefuse) assert.throws(again, { code: 'file-invalid' });
  else again();
  assert.deepEqual(snapshot(root), after);
  undo(contextFor(root, { home }));
  assert.deepEqual(snapshot(root), before);
}

const SEEDED = { seed: 12, numRuns: 25 };

test('a draft is written as previewed, once, and can be undone', () => {
  const property = fc.property(
    fc.option(indexed),
    fc.array(fc.tuple(line, line), { minLength: 1, maxLength: 4 }),
    (files, pages) => {
      const written = pages.map(([title, words], n) => [
        `docs/part/${n}.md`,
        `# ${title}\n\nThis page is all about the ${words}\n`,
      ]);
      assertSafe(makeTree({ ...files, ...Object.fromEntries(written) }), (context, dryRun) =>
        draftIndex(context, { write: !dryRun }),
      );
    },
  );
  fc.assert(property, SEEDED);
});

test('operations are written as previewed, once, and can be undone', () => {
  const others = fc.subarray([
    { op: 'supersede', concept: 'b', by: 'a' },
    { op: 'move', concept: 'b', file: 'docs/c.md' },
    { op: 'remove', concept: 'c' },
    { op: 'add', file: 'docs/new.md' },
  ]);
  const property = fc.property(
    indexed,
    line,
    fc.uniqueArray(line, { maxLength: 3 }),
    others,
    (files, read_when, tags, more) => {
      const text = JSON.stringify([{ op: 'update', concept: 'a', read_when, tags }, ...more]);
      const cannotRepeat = more.some(({ op }) => op === 'add' || op === 'remove');
      assertSafe(
        makeTree(files),
        (context, dryRun) => applyOperations(context, { text, source: 'ops', dryRun }),
        cannotRepeat,
      );
    },
  );
  fc.assert(property, SEEDED);
});

test('a verification is written as previewed, once, and can be undone', () => {
  const property = fc.property(
    indexed,
    fc.subarray(['a', 'b', 'c'], { minLength: 1 }),
    fc.boolean(),
    (files, concepts, confirm) =>
      assertSafe(makeTree(files), (context, dryRun) => verifyEntries(context, concepts, { confirm, dryRun })),
  );
  fc.assert(property, SEEDED);
});

test('any text reads back as written, in YAML 1.1 too', () => {
  const property = fc.property(text, (value) => {
    const written = `a: ${yamlInline(value)}\nb: ${yamlInline([value, value])}\n`;
    for (const read of [parseYaml(written, '').value, parse(written, { version: '1.1' })])
      assert.deepEqual(read, { a: value, b: [value, value] });
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});
