import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { parseYaml } from '../../../src/core/index.ts';
import { applyOperations, draftIndex } from '../../../src/tools/docs-index/index.ts';
import { assertWhole, atEveryWrite, leftovers } from '../../support/faults.ts';
import { contextFor, NOW, run, runJson } from '../../support/run.ts';
import { makeTree, readFile, SAVED_AS, snapshot } from '../../support/tree.ts';
import { docs, entry, INDEX, indexOf, LEARNED } from '../../support/docs-index.ts';

const TEXT = `# The team's index
source_of_truth_dir: docs/
entries:
# first
- concept: a
  file: 'docs/a.md'   # keep this
  read_when: >
    Folded
    text
  tags:
    - x  # why x
    - y
  confidence: user_confirmed
  last_verified: 2025-01-01

# second
- concept: b
  file: "docs/b.md"
  read_when: Plain
  superseded_by:
# the end
`;
const FILES = { [INDEX]: TEXT, ...docs('a', 'b', 'new') };

function applied(operations: object[], files: object = FILES) {
  const root = makeTree({ ...files });
  applyOperations(contextFor(root), { text: JSON.stringify(operations), source: 'ops', dryRun: false });
  return root;
}

const EDITS = [
  [{ op: 'move', concept: 'a', file: 'docs\\new.md' }, "'docs/a.md'", "'docs/new.md'"],
  [{ op: 'update', concept: 'a', read_when: 'auth: login #1' }, '>\n    Folded\n    text', '"auth: login #1"'],
  [{ op: 'update', concept: 'a', tags: ['z', 'x'] }, '    - y\n', '    - z\n'],
  [{ op: 'update', concept: 'b', rename: 'c', tags: ['t'] }, /concept: b(.*by:\n)/s, 'concept: c$1  tags: [t]\n'],
  [{ op: 'supersede', concept: 'b', by: 'a' }, 'superseded_by:', 'superseded_by: a'],
  [{ op: 'remove', concept: 'a' }, /- concept: a.*2025-01-01\n/s, ''],
  [
    { op: 'add', file: 'docs/new.md', read_when: 'New things' },
    '# the end',
    '\n- concept: new\n  file: docs/new.md\n  read_when: New things\n  tags: [new]\n  confidence: ai_categorized\n  last_verified: "2026-06-15"\n  superseded_by: null\n# the end',
  ],
] as const;

for (const [operation, from, to] of EDITS)
  test(`${JSON.stringify(operation)} changes only its own bytes, however the index was saved`, () => {
    for (const save of [(text: string) => Buffer.from(text), ...Object.values(SAVED_AS)]) {
      const root = applied([operation], { ...FILES, [INDEX]: save(TEXT) });
      assert.deepEqual(readFileSync(join(root, INDEX)), save(TEXT.replace(from, to)));
    }
  });

test('one bad operation refuses them all, with its line', () => {
  const refusals = [
    [{ op: 'update', concept: 'a', confidence: 'user_confirmed' }, /confidence: unknown key/],
    [{ op: 'add', file: 'docs/new.md', last_verified: '2026-06-15' }, /last_verified: unknown key/],
    [{ op: 'add', file: 'docs/b.md' }, /already has an entry/],
    [{ op: 'add', file: '../x.md' }, /not a file of the project/],
    [{ op: 'add', file: 'docs/new.md', concept: 'a' }, /is taken/],
    [{ op: 'add', file: 'docs/new.md', read_when: 'two\nlines' }, /one line/],
    [{ op: 'move', concept: 'aa', file: 'docs/new.md' }, /did you mean a\?/],
    [{ op: 'remvoe', concept: 'a' }, /did you mean remove\?/],
  ] as const;
  for (const [operation, message] of refusals) {
    const cwd = makeTree(FILES);
    const before = snapshot(cwd);
    const input = `[{"op": "remove", "concept": "b"},\n${JSON.stringify(operation)}]`;
    const { status, stderr } = run('docs-index', ['apply', '-'], { cwd, input });
    assert.match(stderr, message);
    assert.deepEqual([status, stderr.slice(0, 8), snapshot(cwd)], [2, 'stdin:2:', before]);
  }
});

test('no operation leaves superseded_by dangling or circular', () => {
  const supersede = (concept, by) => ({ op: 'supersede', concept, by });
  assert.throws(() => applied([supersede('a', 'b'), { op: 'remove', concept: 'b' }]), /would name b/);
  assert.throws(() => applied([supersede('a', 'b'), supersede('b', 'a')]), /circle/);
});

test('a repeated concept is picked by its line', () => {
  const files = { ...FILES, [INDEX]: indexOf(entry('a'), entry('a', { file: 'docs/b.md' })) };
  assert.throws(() => applied([{ op: 'remove', concept: 'a' }], files), /lines 4 and 9/);
  assert.equal(readFile(applied([{ op: 'remove', concept: 'a', line: 9 }], files), INDEX), indexOf(entry('a')));
});

test('an edit that an alias would carry into another entry is refused', () => {
  const files = { ...FILES, [INDEX]: indexOf(entry('a', { tags: '&shared [x]' }), entry('b', { tags: '*shared' })) };
  assert.throws(() => applied([{ op: 'update', concept: 'a', tags: ['y'] }], files), { code: 'index-not-editable' });
});

test('a dry run shows the diff, --learn logs the run, and undo takes both back', () => {
  const cwd = makeTree({ ...FILES, 'ops.json': '[{"op": "add", "file": "docs/new.md"}]' });
  const before = snapshot(cwd);
  const drafted = runJson('docs-index', ['draft'], { cwd }).entries;
  assert.match(runJson('docs-index', ['apply', 'ops.json', '--dry-run'], { cwd }).report, /^\+- concept: new$/m);
  assert.deepEqual(snapshot(cwd), before);
  assert.deepEqual(runJson('docs-index', ['apply', 'ops.json', '--learn', '1'], { cwd }).entries, drafted);
  const { trigger, drafts_applied, files_touched } = JSON.parse(readFile(cwd, LEARNED));
  assert.deepEqual([trigger, drafts_applied, files_touched], ['manual', 1, [INDEX]]);
  run('docs-index', ['undo'], { cwd });
  assert.deepEqual(snapshot(cwd), before);
});

test('verify sets the date, and promotes only with --confirm', () => {
  const cwd = makeTree(FILES);
  runJson('docs-index', ['verify', 'a', 'b'], { cwd });
  const dated = TEXT.replace('2025-01-01', '2026-06-15').replace('by:\n', 'by:\n  last_verified: "2026-06-15"\n');
  assert.equal(readFile(cwd, INDEX), dated);
  runJson('docs-index', ['verify', 'b', '--confirm'], { cwd });
  assert.equal(readFile(cwd, INDEX), dated.replace('# the end', '  confidence: user_confirmed\n# the end'));
  assert.equal(runJson('docs-index', ['verify', 'a', 'nobody'], { cwd }).status, 2);
});

const styledIndex = fc
  .record({
    indent: fc.constantFrom('', '  ', '    '),
    flowList: fc.constantFrom(false, false, false, true),
    head: fc.constantFrom('', '---\n', '# head\n\n'),
    tail: fc.constantFrom('', '# tail\n', 'last_updated: 2025-01-01 # after\n', '...\n'),
    empty: fc.constantFrom('entries:\n', 'entries: [] # none\n', 'entries: null\n', ''),
    lineEnd: fc.constantFrom('\n', '\r\n'),
    finalLineEnd: fc.boolean(),
    entries: fc.array(
      fc.record({
        dash: fc.constantFrom('- ', '-\n', '- # on the dash\n', 'flow'),
        quote: fc.constantFrom('', '"', "'"),
        before: fc.constantFrom('', '\n', '# above\n'),
        last: fc.constantFrom(
          'read_when: Plain # inline',
          'read_when: |\n  Kept\n  # not a comment',
          'read_when: Two\n  lines',
          'tags:\n- p\n# between\n- q',
          'tags:',
        ),
      }),
      { maxLength: 4 },
    ),
  })
  .map(({ indent, flowList, head, tail, empty, lineEnd, finalLineEnd, entries }) => {
    const items = entries.map(({ dash, quote, before, last }, n) => {
      const fields = [
        `concept: ${quote}e${n}${quote}`,
        `file: ${quote}docs/e${n}.md${quote}`,
        'confidence: user_confirmed',
      ];
      if (flowList) return `  {${fields.join(', ')}}`;
      const lines = [...fields, ...last.split('\n')].join(`\n${indent}  `);
      return `${before}${indent}${dash === 'flow' ? `- {${fields.join(', ')}}` : dash.replace('\n', `\n${indent}  `) + lines}\n`;
    });
    const list =
      items.length === 0 ? empty : flowList ? `entries: [\n${items.join(',\n')}\n]\n` : `entries:\n${items.join('')}`;
    const text = `${head}source_of_truth_dir: docs\n${list}${tail}`
      .slice(0, finalLineEnd ? undefined : -1)
      .replaceAll('\n', lineEnd);
    return { text, names: entries.map((_, n) => `e${n}`) };
  });

const entriesIn = (text: string) => (parseYaml(`${text}\n`.replaceAll('\r', ''), 'f').value as any).entries ?? [];

test('in any YAML style, a refresh leaves confirmed entries and comments untouched', () => {
  fc.assert(
    fc.property(styledIndex, ({ text, names }) => {
      const root = makeTree({ [INDEX]: text, ...docs(...names, 'new', 'newer') });
      draftIndex(contextFor(root), { write: true });
      const after = readFile(root, INDEX);
      assert.deepEqual(entriesIn(after).slice(0, -2), entriesIn(text));
      assert.deepEqual(
        entriesIn(after)
          .slice(-2)
          .map(({ confidence }) => confidence),
        ['ai_categorized', 'ai_categorized'],
      );
      assert.deepEqual(after.match(/#[^\r\n]*/g), text.match(/#[^\r\n]*/g));
      if (names.length === 0) return;
      let same = 0;
      while (same < text.length && text[same] === after[same]) same++;
      assert.ok(after.endsWith(text.slice(same)), 'the change is one insertion');
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('in any YAML style, operations do just what they say', () => {
  fc.assert(
    fc.property(
      styledIndex,
      fc.array(fc.constantFrom('keep', 'remove', 'update', 'clear'), { minLength: 4 }),
      fc.boolean(),
      ({ text, names }, fates, adds) => {
        const changes = {
          update: { read_when: 'New: text', tags: ['q', 'r'] },
          clear: { related_code: ['src'], tags: [] },
        };
        const operations = names.flatMap((concept, n) =>
          fates[n] === 'keep'
            ? []
            : [{ op: fates[n] === 'remove' ? 'remove' : 'update', concept, ...changes[fates[n]] }],
        );
        const root = applied([...operations, ...(adds ? [{ op: 'add', file: 'docs/new.md' }] : [])], {
          [INDEX]: text,
          ...docs(...names, 'new'),
        });
        const withTags = (entries) => entries.map((each) => ({ ...each, tags: each.tags ?? [] }));
        const expected = entriesIn(text).flatMap((each, n) =>
          fates[n] === 'remove' ? [] : [{ ...each, ...changes[fates[n]] }],
        );
        assert.deepEqual(
          withTags(entriesIn(readFile(root, INDEX)).slice(0, adds ? -1 : undefined)),
          withTags(expected),
        );
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('a kill or a full disk at any write leaves the index whole, and undo recovers', () => {
  const args = ['draft', '--write', '--now', NOW];
  const done = makeTree(FILES);
  const before = snapshot(done);
  run('docs-index', args, { cwd: done });
  const setUp = () => ({ cwd: makeTree(FILES) });
  atEveryWrite('ENOSPC', 'docs-index', args, setUp, ({ cwd }, { status }) =>
    assert.deepEqual([status, snapshot(cwd)], [2, before]),
  );
  atEveryWrite('kill', 'docs-index', args, setUp, (options) => {
    assertWhole(snapshot(options.cwd), before, snapshot(done));
    run('docs-index', ['undo'], options);
    assert.deepEqual([snapshot(options.cwd), leftovers(snapshot(options.cwd))], [before, []]);
  });
});
