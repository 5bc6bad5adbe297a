export const STATE = '.gsd/STATE.md';
export const MILESTONE = '.gsd/milestones/M001';
export const ROADMAP = `${MILESTONE}/M001-ROADMAP.md`;
export const SLICE = `${MILESTONE}/slices/S01`;
export const PLAN = `${SLICE}/S01-PLAN.md`;
export const TASK_PLAN = `${SLICE}/tasks/T01/T01-PLAN.md`;
export const TASK_SUMMARY = `${SLICE}/tasks/T01/T01-SUMMARY.md`;
export const SLICE_SUMMARY = `${SLICE}/S01-SUMMARY.md`;
export const CHECKPOINT = `${SLICE}/continue.md`;

/** A null takes a file away. */
export type Texts = Record<string, string | null>;

export interface TaskSpec {
  box?: ' ' | 'x';
  status?: string;
  /** The summary's verdict. */
  summary?: string;
  plan?: false;
}

export interface SliceSpec {
  box?: ' ' | 'x';
  summary?: boolean;
  /** Without these the slice has no folder. */
  tasks?: TaskSpec[];
}

export interface Spec {
  milestone?: string;
  slice?: string;
  task?: string;
  phase?: string;
  slices?: SliceSpec[];
  flat?: boolean;
  files?: Texts;
}

export const DONE: TaskSpec = { box: 'x', status: 'DONE', summary: 'pass' };
export const SECTIONS = '## Goal\nA form.\n\n## Must-Haves\nIt works.\n\n## Steps\nWrite it.\n\n## Standards\nOurs.\n';
export const DECISIONS_TABLE =
  '| # | When | Scope | Decision | Choice | Rationale | Revisable? |\n|---|------|-------|----------|--------|-----------|------------|\n';
export const MEMORY_HEADER =
  '<!-- gsd-auto-memory | project: Shop | extraction_count: 0 -->\n<!-- ranked by: confidence × (1 + hits × 0.1) | cap: 50 active -->\n';

/** Takes away what marks a tree as Forge's. With flat tasks that have no status, the rest is gsd-2's. */
export const AS_GSD_2: Texts = {
  '.gsd/AUTO-MEMORY.md': null,
  '.gsd/CODING-STANDARDS.md': null,
  '.gsd/KNOWLEDGE.md': '# Knowledge\n',
};

export const stateText = (milestone: string, slice: string, task: string, phase: string) =>
  `# GSD State\n\n**Active Milestone:** ${milestone}\n**Active Slice:** ${slice}\n**Active Task:** ${task}\n**Phase:** ${phase}\n`;

export const summaryText = (verdict: string) => `---\nverification_result: ${verdict}\n---\nBuilt it.\n`;

export const checkpointText = (task: string | undefined, remaining: boolean) =>
  `${task ? `---\ntask: ${task}\n---\n` : ''}## Completed Work\nHalf.\n${remaining ? '\n## Remaining Work\nThe other half.\n' : ''}`;

const idOf = (letter: string, index: number) => `${letter}${String(index + 1).padStart(2, '0')}`;

export function milestoneFiles(id: string, slices: SliceSpec[], flat = false) {
  const folder = `.gsd/milestones/${id}`;
  const lines = slices.map(({ box = ' ' }, index) => `- [${box}] **${idOf('S', index)}: Login** \`depends:[]\`\n`);
  const files: Record<string, string> = {
    [`${folder}/${id}-ROADMAP.md`]: `# ${id}: Accounts\n\n## Slices\n\n${lines.join('')}\n## Boundary Map\nNone.\n`,
  };
  slices.forEach(({ summary, tasks }, sliceIndex) => {
    const slice = idOf('S', sliceIndex);
    const at = `${folder}/slices/${slice}`;
    if (summary) files[`${at}/${slice}-SUMMARY.md`] = '# Login\n\nPeople can log in.\n';
    if (!tasks) return;
    const boxes = tasks.map(({ box = ' ' }, index) => `- [${box}] **${idOf('T', index)}: Form**\n`);
    files[`${at}/${slice}-PLAN.md`] = `# ${slice}: Login\n\n## Tasks\n\n${boxes.join('')}`;
    tasks.forEach(({ status, summary: verdict, plan }, index) => {
      const task = idOf('T', index);
      const base = `${at}/tasks/${flat ? '' : `${task}/`}${task}`;
      if (plan !== false)
        files[`${base}-PLAN.md`] =
          `---\nid: ${task}\n${status ? `status: ${status}\n` : ''}---\n# ${task}: Form\n\n${SECTIONS}`;
      if (verdict) files[`${base}-SUMMARY.md`] = summaryText(verdict);
    });
  });
  return files;
}

/** A Forge project that, left to the defaults, is healthy: it is at work on T01 of S01. */
export function project(spec: Spec = {}): Record<string, string> {
  const { milestone = 'M001', slice = 'S01', task = 'T01', phase = 'execute-task', slices = [{ tasks: [{}] }] } = spec;
  const files: Texts = {
    'CLAUDE.md': '# Shop\n',
    '.gitignore': '.gsd/prefs.local.md\n',
    '.gsd/PROJECT.md': '# Project: Shop\n',
    '.gsd/DECISIONS.md': DECISIONS_TABLE,
    '.gsd/AUTO-MEMORY.md': MEMORY_HEADER,
    '.gsd/CODING-STANDARDS.md': '# Coding Standards\n',
    [STATE]: stateText(milestone, slice, task, phase),
    ...milestoneFiles('M001', slices, spec.flat),
    ...spec.files,
  };
  return Object.fromEntries(Object.entries(files).filter(([, text]) => text !== null)) as Record<string, string>;
}

/** S01 as given, while STATE is at work in S02. */
export const inactive = (first: SliceSpec, files?: Texts): Spec => ({
  slice: 'S02',
  slices: [first, { tasks: [{}] }],
  files,
});

export const AGENTS = Object.fromEntries(
  ['executor', 'planner', 'researcher', 'discusser', 'completer', 'memory'].map((role) => [
    `.claude/agents/forge-${role}.md`,
    'An agent.\n',
  ]),
);
