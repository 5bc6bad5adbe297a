import { commitAll, type Scenario } from '../scenario.ts';
import { putGsdProject } from './doctor.ts';
import { writeIndexedProject } from './knowledge.ts';
import { putLoreKit } from './lore.ts';
import { putInstructions } from './references.ts';

export const scenarios: Scenario[] = [
  {
    name: 'checkup',
    make(place, size, random) {
      const entries = { small: 5, usual: 70, large: 700, limit: 10_000 }[size];
      putLoreKit(place, size, random);
      putGsdProject(place, size, random);
      putInstructions(place, size, random);
      writeIndexedProject(place, entries, random);
      commitAll(place);
      return `${entries} entries, and the ${size} inputs of the other three checks`;
    },
    runs: [
      { script: 'checkup', args: [], target: 6 },
      { script: 'checkup', args: ['--html', '../report.html'] },
      { script: 'checkup', args: ['--format', 'sarif'] },
    ],
  },
];
