import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FACTS_FILE } from '../../src/project/facts/index.ts';
import { execute } from '../measure.ts';
import { commitAll, type Place, put, type Random, type Scenario, words } from '../scenario.ts';
import { putWholeProject } from './checkup.ts';

const FACT_CHECK = [process.execPath, join(import.meta.dirname, '../../scripts/fact-check.js')];
const VERDICTS = '../verdicts.json';
const PER_DOCUMENT = 50;
const PER_SOURCE_FILE = 10;
/** One in this many has changed in the code since it was read. */
const DRIFT = 100;

interface Setting {
  name: string;
  value: number;
  file: string;
}

function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

function putCode({ project }: Place, settings: readonly Setting[]): void {
  for (const own of chunks(settings, PER_SOURCE_FILE))
    put(
      project,
      own[0]?.file ?? '',
      own.map(({ name, value }) => `/** In seconds. */\nexport const ${name} = ${value};\n`).join('\n'),
    );
}

/** Rules that state the value of each setting, and a reader's verdicts on them. */
function putStatements(place: Place, count: number, random: Random): Setting[] {
  const settings = Array.from({ length: count }, (_, index) => ({
    name: `${words(random, 1)}Timeout${index}`,
    value: 1 + Math.floor(random() * 900),
    file: `src/settings/part-${Math.floor(index / PER_SOURCE_FILE)}.ts`,
  }));
  putCode(place, settings);
  for (const [index, own] of chunks(settings, PER_DOCUMENT).entries()) {
    const items = own.map(({ name, value }) => `- For the ${words(random, 6)}, \`${name}\` is ${value} seconds.\n`);
    put(place.project, `.claude/rules/timeouts-${index}.md`, `# Timeouts\n\n${items.join('')}`);
  }
  commitAll(place, new Date().toISOString());

  const plan = execute([...FACT_CHECK, 'plan', '.claude/rules', '--json', '--budget', '100000000'], place);
  const { passages } = JSON.parse(plan.stdout) as { passages: { id: string; startLine: number; text: string }[] };
  const verdicts = passages.map(({ id, startLine, text }) => ({
    id,
    statements: text.split('\n').flatMap((line, offset) => {
      const [stated, index] = /`[a-z]+Timeout(\d+)` is \d+ seconds/.exec(line) ?? [];
      const setting = settings[Number(index)];
      const proof = setting && [{ file: setting.file, quote: `${setting.name} = ${setting.value}` }];
      return proof ? [{ line: startLine + offset, words: stated, verdict: 'holds', proof }] : [];
    }),
  }));
  writeFileSync(join(place.project, VERDICTS), JSON.stringify(verdicts));
  return settings;
}

export const scenarios: Scenario[] = [
  {
    name: 'fact-check',
    make(place, size, random) {
      const count = { small: 10, usual: 100, large: 1000, limit: 10_000 }[size];
      const project = putWholeProject(place, size, random);
      putStatements(place, count, random);
      return `${count} statements, ${project}`;
    },
    runs: [
      { script: 'fact-check', args: ['plan', '--json'], target: 10 },
      { script: 'fact-check', args: ['record', VERDICTS], writes: true },
    ],
  },
  {
    name: 'fact-check-watch',
    make(place, size, random) {
      const count = { small: 100, usual: 1000, large: 10_000, limit: 30_000 }[size];
      const project = putWholeProject(place, size, random);
      const settings = putStatements(place, count, random);
      const record = execute([...FACT_CHECK, 'record', VERDICTS, '--json'], place);
      const { recorded } = JSON.parse(record.stdout) as { recorded: { holds: number } };
      putCode(
        place,
        settings.map((setting, index) => (index % DRIFT === 0 ? { ...setting, value: setting.value + 1 } : setting)),
      );
      commitAll(place, new Date().toISOString());
      return `${recorded.holds} recorded quotes, ${project}`;
    },
    runs: [
      { script: 'fact-check', args: [] },
      { script: 'checkup', args: [], costOf: { file: FACTS_FILE, target: 1.5 } },
    ],
  },
];
