import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { commitAll, type Place, put, type Random, type Scenario, type Size, words } from '../scenario.ts';
import { putGsdProject } from './doctor.ts';
import { writeIndexedProject } from './knowledge.ts';
import { putLoreKit } from './lore.ts';

/** A project to which every check applies. */
export function putWholeProject(place: Place, size: Size, random: Random): string {
  const entries = { small: 5, usual: 70, large: 700, limit: 10_000 }[size];
  putGsdProject(place, size, random);
  putLoreKit(place, size, random);
  const paths = Array.from({ length: 10 }, (_, index) => `lib/${words(random, 1)}-${index}.ts`);
  for (const path of paths) put(place.project, path, `// ${path}\n`);
  const items = paths.map((path) => `- \`${path}\`: ${words(random, 12)}\n`);
  put(place.project, 'AGENTS.md', `# Project\n\n${words(random, 300)}.\n\n${items.join('')}`);
  writeIndexedProject(place, entries, random);
  rmSync(join(place.project, paths[0] ?? ''));
  commitAll(place, new Date().toISOString());
  return `${entries} entries, a milestone, 9 skills`;
}

export const scenarios: Scenario[] = [
  {
    name: 'checkup',
    make: putWholeProject,
    runs: [
      { script: 'checkup', args: [], target: 6 },
      { script: 'checkup', args: ['--html', '../report.html'] },
      { script: 'checkup', args: ['--format', 'sarif'] },
    ],
  },
];
