import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { commitAll, type Place, put, type Random, type Scenario, type Size, words } from '../scenario.ts';

export const PEER = {
  program: 'claudelint',
  args: ['check-all', '--no-config', '--no-cache', '--preset', 'all', '--format', 'json'],
};

const FILES: Record<Size, number> = { small: 50, usual: 500, large: 5000, limit: 50_000 };
const FILES_PER_FOLDER = 10;
const FILES_PER_SKILL = 50;
const SKILLS_PER_DEAD_PATH = 3;

export function putInstructions(place: Place, size: Size, random: Random): string {
  const { project } = place;
  const files = Array.from({ length: FILES[size] }, (_, index) => {
    const folder = Math.floor(index / FILES_PER_FOLDER);
    return `src/area-${Math.floor(folder / FILES_PER_FOLDER)}/part-${folder}/${words(random, 1)}-${index}.ts`;
  });
  for (const file of files) put(project, file, `// ${file}\nexport const text = '${words(random, 12)}';\n`);
  put(project, 'package.json', JSON.stringify({ scripts: { build: 'tsc', test: 'node --test' } }));
  put(project, '.gitignore', 'dist/\n');
  put(project, 'docs/guide.md', `# Guide\n\n## Set-up\n\n${words(random, 200)}\n`);

  const instructions = (first: number): string =>
    [
      `# ${words(random, 2)}\n`,
      ...files.slice(first, first + 10).map((file) => `- \`${file}\`: ${words(random, 8)}`),
      ...Array.from({ length: 12 }, () => `\n${words(random, 25)}.`),
      '\nThe build goes to `dist/index.js`, and/or a path such as `src/<area>/index.ts`.',
      '\n```sh\nnpm run build\nnpm test\n```\n',
    ].join('\n');
  put(project, 'CLAUDE.md', `${instructions(0)}\n@docs/guide.md\n\nSee [the set-up](docs/guide.md#set-up).\n`);
  const skills = FILES[size] / FILES_PER_SKILL;
  for (let skill = 0; skill < skills; skill++) {
    const frontmatter = `---\nname: skill-${skill}\ndescription: Use when ${words(random, 10)}\n---\n\n`;
    put(project, `.claude/skills/skill-${skill}/SKILL.md`, frontmatter + instructions(skill * FILES_PER_SKILL));
  }
  commitAll(place);

  for (let skill = 0; skill < skills; skill += SKILLS_PER_DEAD_PATH) {
    const [moved = '', removed = ''] = files
      .slice(skill * FILES_PER_SKILL, skill * FILES_PER_SKILL + 2)
      .map((file) => join(project, file));
    renameSync(moved, moved.replace(/\.ts$/, '-moved.ts'));
    rmSync(removed);
  }
  commitAll(place, '2026-02-01T12:00:00Z');
  return `${FILES[size]} files, ${skills} skills`;
}

export const scenarios: Scenario[] = [
  {
    name: 'references',
    make: putInstructions,
    runs: [
      { script: 'check-refs', args: ['--json'], peer: PEER },
      { script: 'check-refs', args: ['--fix'], writes: true },
      { script: 'check-refs', args: ['--undo'], writes: true, after: ['--fix'] },
      { script: 'undo', args: [], writes: true, after: ['--fix'], afterScript: 'check-refs' },
      { script: 'explain', args: ['dead-path'] },
    ],
  },
];
