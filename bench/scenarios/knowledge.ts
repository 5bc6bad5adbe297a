import { commitAll, type Place, put, type Random, type Scenario, words } from '../scenario.ts';

const docPath = (n: number): string => `docs/area-${n % 40}/topic-${n}.md`;
const codeFolder = (n: number): string => `src/module-${n >> 2}`;

function writeDocs({ project }: Place, count: number, random: Random): void {
  for (let n = 0; n < count; n++) {
    const section = (): string =>
      `## ${words(random, 3)}\n\n${Array.from({ length: 6 }, () => `The ${words(random, 12)}.`).join('\n')}\nSee \`${codeFolder(n)}/index.ts\`.\n\n`;
    put(
      project,
      docPath(n),
      `# ${words(random, 4)}\n\nHow the ${words(random, 14)} works.\n\n${Array.from({ length: 5 }, section).join('')}`,
    );
    put(project, `${codeFolder(n)}/index.ts`, `export const id = ${n};\n`);
  }
}

/** A git project with an index of `count` entries, of which a few have drifted in each way. */
export function writeIndexedProject(place: Place, count: number, random: Random): void {
  writeDocs(place, Math.ceil(count * 1.05), random);
  const entries = Array.from({ length: count }, (_, n) => {
    const verified = new Date(Date.now() - random() * 400 * 86_400_000).toISOString().slice(0, 10);
    return `  - concept: topic-${n}
    file: ${n % 35 === 3 ? `docs/old/topic-${n}.md` : docPath(n)}
    read_when: When changing the ${words(random, 9)}
    tags: [${words(random, 3).replaceAll(' ', ', ')}]
    related_code:
      - ${codeFolder(n)}/**
    confidence: ai_categorized
    last_verified: "${verified}"
    superseded_by: null
`;
  });
  put(
    place.project,
    '.specture/docs-index.yml',
    `schema_version: 1\nsource_of_truth_dir: docs/\nentries:\n${entries.join('\n')}`,
  );
  commitAll(place);
  for (let change = 10; change > 0; change--) {
    put(place.project, `${codeFolder(Math.floor(random() * count))}/index.ts`, `export const id = -${change};\n`);
    commitAll(place, new Date(Date.now() - change * 86_400_000).toISOString());
  }
}

export const scenarios: Scenario[] = [
  {
    name: 'audit',
    make(place, size, random) {
      const count = { small: 5, usual: 70, large: 700, limit: 10_000 }[size];
      writeIndexedProject(place, count, random);
      return `${count} entries`;
    },
    runs: [
      { script: 'audit-knowledge', args: [], target: 4 },
      { script: 'docs-index', args: ['verify', 'topic-1'], writes: true },
    ],
  },
  {
    name: 'draft',
    make(place, size, random) {
      const count = { small: 10, usual: 100, large: 1000, limit: 10_000 }[size];
      writeDocs(place, count, random);
      commitAll(place);
      return `${count} docs`;
    },
    runs: [
      { script: 'docs-index', args: ['draft'], target: 20, targetSize: 'large' },
      { script: 'docs-index', args: ['draft', '--write'], writes: true, target: 20, targetSize: 'large' },
    ],
  },
];
