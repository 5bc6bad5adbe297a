import { commitAll, type Place, put, type Random, type Run, type Scenario, type Size, words } from '../scenario.ts';

const SLICES = { small: 1, usual: 5, large: 50, limit: 1000 };
const CLOSED_MILESTONES = { small: 2, usual: 20, large: 200, limit: 1000 };
const TASKS_PER_SLICE = 5;
const ROLES = ['executor', 'planner', 'researcher', 'discusser', 'completer', 'memory'];

const numbered = (letter: string, index: number, digits = 2): string =>
  letter + String(index + 1).padStart(digits, '0');
const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** In an open milestone the last slice is still to do, and one finished task in five has drifted. */
function putMilestone(project: string, id: string, sliceCount: number, open: boolean, random: Random): void {
  const folder = `.gsd/milestones/${id}`;
  const prose = (lines: number): string => times(lines, () => words(random, 12)).join('\n');
  const slices = times(sliceCount, (index) => {
    const slice = numbered('S', index);
    const finished = !open || index < sliceCount - 1;
    const tasks = times(TASKS_PER_SLICE, (position) => {
      const task = numbered('T', position);
      const base = `${folder}/slices/${slice}/tasks/${task}/${task}`;
      const done = finished || position === 0;
      const drifted = open && position === 0;
      const sections = ['Goal', 'Must-Haves', 'Steps', 'Standards'].map((name) => `## ${name}\n\n${prose(10)}\n`);
      put(
        project,
        `${base}-PLAN.md`,
        `---\nid: ${task}\nstatus: ${done ? 'DONE' : 'planned'}\n---\n# ${task}\n\n${sections.join('\n')}`,
      );
      if (done && !(drifted && random() < 0.5))
        put(project, `${base}-SUMMARY.md`, `---\nid: ${task}\nverification_result: pass\n---\n${prose(25)}\n`);
      return `- [${done && !drifted ? 'x' : ' '}] **${task}: ${words(random, 3)}**\n  ${prose(1)}\n`;
    });
    put(
      project,
      `${folder}/slices/${slice}/${slice}-PLAN.md`,
      `# ${slice}\n\n${prose(20)}\n\n## Tasks\n\n${tasks.join('')}`,
    );
    if (finished) put(project, `${folder}/slices/${slice}/${slice}-SUMMARY.md`, `# ${slice}\n\n${prose(25)}\n`);
    const depends = index > 0 ? numbered('S', index - 1) : '';
    return `- [${finished ? 'x' : ' '}] **${slice}: ${words(random, 3)}** \`risk:low\` \`depends:[${depends}]\`\n`;
  });
  put(
    project,
    `${folder}/${id}-ROADMAP.md`,
    `# ${id}: ${words(random, 3)}\n\n## Slices\n\n${slices.join('')}\n## Boundary Map\n\n${prose(20)}\n`,
  );
  if (!open) put(project, `${folder}/${id}-SUMMARY.md`, `${prose(25)}\n`);
}

function putProject(place: Place, closedCount: number, sliceCount: number, random: Random): void {
  const { project, home } = place;
  for (let index = 0; index <= closedCount; index++) {
    const open = index === closedCount;
    putMilestone(project, numbered('M', index, 3), open ? sliceCount : SLICES.usual, open, random);
  }
  const position = `**Active Milestone:** ${numbered('M', closedCount, 3)}\n**Active Slice:** ${numbered('S', sliceCount - 1)}`;
  const events = times(
    sliceCount * 20,
    (index) => `${JSON.stringify({ ts: index, unit: 'execute-task', summary: words(random, 10) })}\n`,
  );
  put(project, '.gsd/STATE.md', `# GSD State\n\n${position}\n**Active Task:** T02\n**Phase:** execute-task\n`);
  put(project, '.gsd/PROJECT.md', '# Shop\n');
  put(project, '.gsd/DECISIONS.md', '| # | When | Scope | Decision | Choice | Rationale | Revisable? |\n');
  put(project, '.gsd/AUTO-MEMORY.md', '<!-- gsd-auto-memory | project: Shop | extraction_count: 0 -->\n');
  put(project, '.gsd/CODING-STANDARDS.md', '# Coding Standards\n');
  put(project, '.gsd/forge/events.jsonl', events.join(''));
  put(project, '.gitignore', '.gsd/prefs.local.md\n');
  put(project, 'CLAUDE.md', '# Shop\n');
  put(home, '.claude/forge-agent-prefs.jsonc', '{\n  "auto_commit": true\n}\n');
  for (const role of ROLES) put(home, `.claude/agents/forge-${role}.md`, `${role}\n`);
}

/** One open milestone. It is not committed. */
export function putGsdProject(place: Place, size: Size, random: Random): string {
  putProject(place, 0, SLICES[size], random);
  return `${SLICES[size] * TASKS_PER_SLICE} tasks`;
}

const diagnosis: Run = { script: 'forge-doctor', args: [] };

export const scenarios: Scenario[] = [
  {
    name: 'doctor',
    make(place, size, random) {
      const input = putGsdProject(place, size, random);
      commitAll(place);
      return input;
    },
    runs: [
      { ...diagnosis, target: 4 },
      { script: 'forge-doctor', args: ['--fix', '--dry-run'] },
      { script: 'forge-doctor', args: ['--fix'], writes: true },
      { script: 'forge-doctor', args: ['--undo'], writes: true, after: ['--fix'] },
    ],
  },
  {
    name: 'doctor-history',
    make(place, size, random) {
      putProject(place, CLOSED_MILESTONES[size], SLICES.usual, random);
      commitAll(place);
      return `${CLOSED_MILESTONES[size]} closed milestones`;
    },
    runs: [diagnosis],
  },
];
