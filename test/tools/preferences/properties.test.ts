import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  builtInSchema,
  type Key,
  missingSections,
  scanCatalog,
  sectionsOf,
} from '../../../src/project/preferences/index.ts';
import { rescaffold, setPreference } from '../../../src/tools/preferences/index.ts';
import { contextFor } from '../../support/run.ts';
import { readFile, SAVED_AS, snapshot } from '../../support/tree.ts';
import { GLOBAL_MD, LOCAL, machine, PERSONAL, plain, TEAM } from './support.ts';

const check = (property, numRuns = 150) => fc.assert(property, { seed: 7, numRuns });
const joined = (pieces: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((parts) => parts.join(''));

const text = joined(['a', 'é', ' ', ',', '#', '[1m]', ']', ':', "'", '\\', '/*', '//', '{', '-', '<!--'], 6).map(
  (tail) => `x${tail}`,
);
const filled = <Value>(keys: readonly string[], value: fc.Arbitrary<Value>) =>
  fc.dictionary(fc.constantFrom(...keys), value, { minKeys: 1, maxKeys: 2 });
const routing = filled(
  ['api', 'Web.2', 'constructor'],
  filled(
    ['executor', 'planner', 'plan-check'],
    fc.oneof(filled(['light', 'max'], fc.array(text, { minLength: 1 })), filled(['fallback'], fc.option(text))),
  ),
);

function valid({ types, choices, minimum = 0, maximum = 1e9, children }: Key): fc.Arbitrary<unknown> {
  // Markdown cannot tell "true" from true.
  if (choices) return fc.constantFrom(...choices.filter((choice) => choice !== 'true' && choice !== 'false'));
  if (children) {
    const members = [...children].filter(([name]) => name !== '$schema');
    const some = fc.shuffledSubarray(members, { minLength: 1 });
    return some.chain((chosen) => fc.record(Object.fromEntries(chosen.map(([name, key]) => [name, valid(key)]))));
  }
  const integer = fc.integer({ min: minimum, max: maximum });
  const byType = {
    boolean: fc.boolean(),
    integer,
    number: integer.map((number) => number / 8),
    string: text,
    array: fc.array(text, { maxLength: 3 }),
    null: fc.constant(null),
    object: routing,
  };
  return fc.oneof(...types.map((type) => byType[type]));
}

const preferences = valid(builtInSchema().root).map(plain);
const style = fc.record({
  indent: fc.constantFrom('  ', '    ', '\t'),
  comment: fc.constantFrom('', '  # a note', ' <!-- a note -->'),
  dashes: fc.boolean(),
  fence: fc.constantFrom('', '```', '~~~'),
});

function markdownOf(values: object, { indent, comment, dashes, fence }) {
  const scalar = (value) => (typeof value === 'string' && !/^[\wé:\\/-]+$/.test(value) ? `"${value}"` : String(value));
  const lines = (name: string, value, margin: string): string[] => {
    const line = (rest = '') => `${margin}${name}:${rest}${comment}`;
    if (Array.isArray(value))
      return dashes && value.length > 0
        ? [line(), ...value.map((item) => `${margin}${indent}- ${scalar(item)}${comment}`)]
        : [line(` [${value.map(scalar).join(', ')}]`)];
    if (typeof value !== 'object' || value === null) return [line(` ${scalar(value)}`)];
    return [line(), ...Object.entries(value).flatMap(([key, member]) => lines(key, member, margin + indent))];
  };
  return Object.entries(values)
    .map(([name, value]) =>
      [`## About ${name}`, '', fence ? '' : 'Some prose.', fence, ...lines(name, value, ''), fence, '', ''].join('\n'),
    )
    .join('');
}

test('any valid preferences, written as Markdown, keep their values through a migration', () =>
  check(
    fc.property(
      preferences,
      style,
      fc.constantFrom(GLOBAL_MD, TEAM, PERSONAL),
      fc.constantFrom(...Object.values(SAVED_AS)),
      (values, written, file, save) => {
        const place = machine({ [file]: save(markdownOf(values, written)) });
        assert.deepEqual(place.values(), values);
        const { status, plans } = place.migrate();
        assert.deepEqual([status, plans.flatMap((plan) => plan.unused)], ['migrated', []]);
        assert.deepEqual(place.values(), values);
      },
    ),
  ));

const names = fc.constantFrom(
  '$schema',
  'mine',
  ...sectionsOf(builtInSchema())
    .slice(0, 4)
    .map(([name]) => name),
);
const comment = fc.oneof(
  names.map((name) => `\n// ── ${name} ──\n`),
  names.map((name) => `\n  // "${name}": 1,\n`),
  names.map((name) => `\n// ── ${name} ──\n// "${name}": {\n// },\n`),
  fc.constantFrom(' ', '\n', '// { "a\n', '/* } */', '/* "b":\n*/'),
);
const gap = fc.array(comment, { maxLength: 2 }).map((parts) => parts.join(''));
const member = fc
  .tuple(gap, names, gap, fc.constantFrom('1', '"// }"', '[{}]', '{"skip_discuss": 1}', '{\n// ── mine ──\n}'), gap)
  .map(([a, name, b, value, c]) => `${a}"${name}":${b}${value}${c}`);
const catalog = fc.oneof(
  { weight: 1, arbitrary: gap },
  {
    weight: 9,
    arbitrary: fc
      .tuple(gap, fc.array(member, { maxLength: 4 }), fc.boolean(), gap, gap)
      .map(([a, members, comma, b, c]) => `${a}{${members.join(',')}${comma && members[0] ? ',' : ''}${b}}${c}`),
  },
);

function assertWithin(parts: Iterable<string>, whole: string) {
  let at = 0;
  for (const part of parts) {
    at = whole.indexOf(part, at);
    assert.ok(at >= 0, `${part} is gone`);
    at += part.length;
  }
}

test('a re-scaffold only inserts, changes no value and no comment, and leaves an empty diff', () =>
  check(
    fc.property(catalog, (original) => {
      const place = machine({ [LOCAL]: original });
      const values = place.values();
      assert.equal(place.migrate({ rescaffold: true }).status, 'migrated');
      const updated = readFile(place.root, LOCAL);
      assertWithin(original, updated);
      assertWithin(original.match(/\/\/ [^}\n].*\n|\/\*[^]*?\*\//g) ?? [], updated);
      assert.deepEqual(place.values(), values);
      const { layers, schema } = place.prefs();
      assert.deepEqual(missingSections(layers.local.files[0], schema()), []);
      assert.equal(rescaffold(layers.local.files[0], schema()).changed, false);
    }),
    300,
  ));

test('setting a key in any catalog changes that value alone, and keeps every comment', () =>
  check(
    fc.property(catalog, fc.constantFrom('skip_discuss', 'skip_research', 'auto_push'), (original, key) => {
      const place = machine({ [LOCAL]: original });
      const values = place.values();
      setPreference(contextFor(place.cwd, { home: place.home }), `${key}=true`);
      assert.deepEqual(place.values(), { ...values, [key]: true });
      assertWithin(original.match(/\/\/ [^}\n].*\n|\/\*[^]*?\*\//g) ?? [], readFile(place.root, LOCAL));
    }),
    300,
  ));

const MARKDOWN_PIECES = (
  'review:|routing:|tier_models:|heavy:|executor:|main_branch:|Verify:|__proto__:|a|2|' +
  '\n|\n|\n  |\n    |\n      |\n\t| |- |[|]|,|"|\'|#|```|<!--|-->|---'
).split('|');

test('any Markdown is migrated with its values, or refused with a place and no change', () =>
  check(
    fc.property(joined(MARKDOWN_PIECES, 40), (markdown) => {
      const place = machine({ [TEAM]: markdown });
      const [values, before] = [place.values(), snapshot(place.root)];
      const { status, errors, prefs } = place.migrate();
      assert.deepEqual(place.values(), values);
      if (status === 'migrated') return assert.equal(readFile(place.root, `${TEAM}.bak`), markdown);
      assert.ok([...errors, ...prefs.layers.local.warnings][0].line >= 1);
      assert.deepEqual(snapshot(place.root), before);
    }),
    300,
  ));

test('the catalog scanner takes any text', () =>
  check(
    fc.property(
      joined(['{', '}', '[', ']', '"', '"a"', ':', ',', '\\', '/', '*', '\n', '// ── a ──', '// "a":'], 40),
      (any) => {
        for (const end of scanCatalog(any).ends.values()) assert.ok(end <= any.length);
      },
    ),
    2000,
  ));

test('lines of a megabyte are read to the end', () => {
  for (const piece of [' ', '"', '" ', '[', '#', 'a', '\\"', '/*', '*', '_', '\u3000']) {
    const long = piece.repeat(2 ** 20 / piece.length);
    scanCatalog(`{${long}`);
    for (const line of [`${long}x`, `  light: "${long}x`, `  max: [${long}x]`]) {
      const { status, errors } = machine({ [TEAM]: `tier_models:\n${line}\n` }).migrate({ dryRun: true });
      assert.ok(status === 'dry-run' || errors[0].line === 2 || errors[0].code === 'file-too-large', piece);
    }
  }
});
