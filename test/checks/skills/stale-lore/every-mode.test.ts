import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { type Context, type Mode, runCheck } from '../../../../src/core/index.ts';
import { withdrawal } from '../../../../src/tools/withdrawal/index.ts';
import { throughEveryMode } from '../../../support/cases.ts';
import { makeTree, SAVED_AS, savedAs } from '../../../support/tree.ts';
import { age, json, receipt, skills } from './support.ts';

const NAMES = ['digest', 'añadir', 'snake_case', 'Census'];
const CHANGELOGS = [
  undefined,
  '',
  '# Changelog\n\nAll that changed.\n\n## 1.0.0\n\n- First.\n',
  'Changes\n=======\n\n```md\n## Capacidades retiradas\n```\n',
  '# Changelog\n\n## Withdrawn capabilities\n\n- **digest**: withdrawn on 2026-01-01.\n  Unsupported.\n',
];
const ONE_RECEIPT = ['none', 'recent', 'old', 'old list', 'sealed', 'decided', 'broken'] as const;

function receiptOf(name: string, kind: (typeof ONE_RECEIPT)[number]) {
  const old = receipt(name, {}, 40);
  const texts = {
    recent: json(receipt(name)),
    old: JSON.stringify(old),
    'old list': json([old, old]),
    sealed: json({ ...old, digest: 'x' }),
    decided: json({ ...old, ejercido: 'no-ejercido' }),
    broken: '{',
  };
  return kind === 'none' ? {} : { [`.lore/receipts/${name}.json`]: `${texts[kind]}\n` };
}

const skillState = fc.record({
  detector: fc.constantFrom(
    'files: "out/NAME.md"',
    'files: "*.md"',
    'files: ".lore/receipts/NAME.json"',
    'paths: [out/NAME.md]',
  ),
  hasArtifact: fc.boolean(),
  receipt: fc.constantFrom(...ONE_RECEIPT),
});
const scenes = fc.record({
  states: fc.tuple(...NAMES.map(() => skillState)),
  changelog: fc.constantFrom(...CHANGELOGS),
  save: fc.constantFrom((text: string) => Buffer.from(text), ...Object.values(SAVED_AS)),
  days: fc.constantFrom(1, 40),
  replacements: fc.constantFrom<Record<string, string>>({}, { digest: 'Census' }, { gone: 'digest' }),
});
const inFolder = (folder: string, files: object) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

for (const [kit, tree] of [
  ['project', 'project'],
  ['project/kit', 'project/garden'],
  ['project', 'garden'],
  ['kit', 'project'],
  ['kit', 'garden'],
])
  test(`the diff is the write, a second run changes nothing, and undo restores all: kit in ${kit}, tree in ${tree}`, () => {
    let withdrawals = 0;
    const property = fc.property(scenes, ({ states, changelog, save, days, replacements }) => {
      const detectors = states.map(
        ({ detector }, at) => `  ${NAMES[at]}: { ${detector.replace('NAME', NAMES[at])} }\n`,
      );
      const traces = states.map(({ hasArtifact, receipt }, at) => ({
        ...(hasArtifact && { [`out/${NAMES[at]}.md`]: 'Made.\n' }),
        ...receiptOf(NAMES[at], receipt),
      }));
      const files = {
        ...inFolder(kit, {
          ...skills(NAMES),
          'stale-lore.yml': `detectors:\n${detectors.join('')}`,
          ...(changelog !== undefined && { 'CHANGELOG.md': changelog }),
        }),
        ...inFolder(tree, Object.assign({}, ...traces)),
      };
      const top = age(makeTree({ 'project/': '', [`${tree}/`]: '', ...savedAs(files, save) }), files, days);
      const options = { kit: join(top, kit), trees: [join(top, tree)], replacements };
      const run = (context: Context, mode: Mode) => runCheck(withdrawal, context, { ...options, mode });
      const { fix } = throughEveryMode(join(top, 'project'), run, makeTree(), top);
      withdrawals += fix.findings.filter(({ code, status }) => code === 'unexercised' && status === 'fixed').length;
    });
    fc.assert(property, { seed: 1, numRuns: 15 });
    assert.ok(withdrawals > 5);
  });
