import { commitAll, type Place, put, type Random, type Scenario, type Size, words } from '../scenario.ts';

const LORE_SKILLS = [
  'brainstorming-lore',
  'create-area',
  'create-bot',
  'create-project',
  'save-to-lore',
  'stale-lore',
  'transmute-lore',
  'use-lore',
  'vespi',
];
const NOTES: Record<Size, number> = { small: 2, usual: 20, large: 200, limit: 2000 };
const SKILLS: Record<Size, number> = { small: 3, usual: 9, large: 90, limit: 1000 };
const CLOCK = ['--now', '2026-06-15T12:00:00Z'];

const runs = (target: number): Scenario['runs'] => [
  { script: 'stale-lore', args: ['--dry-run', ...CLOCK], target },
  { script: 'stale-lore', args: CLOCK, writes: true, target },
];

function putSkill({ project }: Place, name: string, random: Random): void {
  put(
    project,
    `skills/${name}/SKILL.md`,
    `---\nname: ${name}\ndescription: ${words(random, 30)}\n---\n${words(random, 400)}\n`,
  );
}

function putReceipt({ project }: Place, capability: string): void {
  const receipt = [{ capability, at: '2026-06-01T10:00:00Z', status: 'verified' }];
  put(project, `.lore/receipts/${capability}.json`, `${JSON.stringify(receipt, null, 2)}\n`);
}

export function putLoreKit(place: Place, size: Size, random: Random): void {
  const { project } = place;
  for (const name of LORE_SKILLS) putSkill(place, name, random);
  for (let note = 0; note < NOTES[size]; note++) {
    const lessons = Array.from({ length: 10 }, () => `## ${words(random, 4)}\n\n- Pista: ${words(random, 30)}\n`);
    put(project, `lore/note-${note}.md`, lessons.join('\n'));
    put(project, `projects/p${note % 10}/doc-${note}.md`, words(random, 200));
  }
  put(project, 'CLAUDE.md', `<!-- lore:always-on -->\n${words(random, 60)}\n<!-- /lore:always-on -->\n`);
  put(project, 'CHANGELOG.md', `# Changelog\n\n## 1.0.0\n\n- ${words(random, 20)}\n`);
  putReceipt(place, 'vespi');
}

export const scenarios: Scenario[] = [
  {
    name: 'stale-lore',
    make(place, size, random) {
      putLoreKit(place, size, random);
      commitAll(place);
      return `Lore's 9 skills, ${NOTES[size]} notes`;
    },
    runs: runs(3),
  },
  {
    name: 'stale-lore-declared',
    make(place, size, random) {
      const names = Array.from({ length: SKILLS[size] }, (_, index) => `${words(random, 1)}-${index}`);
      const detectors = names.map((name, index) => {
        putSkill(place, name, random);
        if (index % 4 === 0) putReceipt(place, name);
        if (index % 3 > 0) put(place.project, `docs/${name}-notes.md`, `# Notes\n\n${words(random, 200)}\n`);
        const detector =
          index % 5 === 4 ? `paths: [docs/${name}-notes.md]` : `files: "docs/${name}-*.md", contains: "# Notes"`;
        return `  ${name}: { ${detector} }\n`;
      });
      put(place.project, 'stale-lore.yml', `detectors:\n${detectors.join('')}`);
      commitAll(place);
      return `${names.length} skills with declared detectors`;
    },
    runs: runs(3),
  },
];
