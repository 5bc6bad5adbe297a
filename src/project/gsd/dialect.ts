import { frontmatterField } from '../../core/index.ts';
import { parseTitles } from './documents.ts';
import type { Milestone } from './milestone.ts';
import { GSD, type Reader } from './reader.ts';
import type { Task } from './slice.ts';
import type { State } from './state.ts';

/** Several programs keep a `.gsd/` folder, each with rules of its own. */
export type Dialect = 'forge' | 'gsd-2' | 'other';

const FORGE_NAMES = ['forge', 'AUTO-MEMORY.md', 'CODING-STANDARDS.md', 'claude-agent-prefs.md', 'SCHEMA-VERSION'];
const OTHER_NAMES = ['SPEC.md', 'ROADMAP.md', 'STACK.md', 'ARCHITECTURE.md', 'phases'];
const GSD_2_NAMES = ['gsd.db', 'state-manifest.json', 'completed-units.json', 'REQUIREMENTS.md', 'KNOWLEDGE.md'];

export function holdsOtherFiles(reader: Reader): boolean {
  return holdsAny(reader, OTHER_NAMES);
}

export function dialectOf(reader: Reader, milestones: readonly Milestone[], state: State | undefined): Dialect {
  const { file: stateFile, position = {} } = state ?? {};
  const stateHas = (heading: RegExp): boolean =>
    reader.parse(stateFile, parseTitles)?.some(({ title }) => heading.test(title)) ?? false;
  const slices = milestones.flatMap((milestone) => milestone.slices);
  const someTask = (test: (task: Task) => boolean): boolean =>
    slices.some((slice) => slice.contents().tasks.some(test));
  const hasKey = (file: string | undefined, key: string): boolean =>
    frontmatterField(reader.text(file) ?? '', key) !== undefined;

  if (
    holdsAny(reader, FORGE_NAMES) ||
    stateHas(/^GSD Dashboard/i) ||
    slices.some((slice) => slice.contents().hasNestedTasks) ||
    someTask((task) => task.statuses.some(({ cut, standing }) => cut !== undefined || standing === 'done'))
  )
    return 'forge';
  if (milestones.length === 0 && position.milestone === undefined && holdsOtherFiles(reader)) return 'other';
  if (
    holdsAny(reader, GSD_2_NAMES) ||
    stateHas(/^Milestone Registry/i) ||
    /^<!--.{0,80}deriveState/im.test(reader.text(stateFile) ?? '') ||
    someTask((task) => hasKey(task.planFile, 'estimated_steps') || hasKey(task.summary?.file, 'blocker_discovered'))
  )
    return 'gsd-2';
  // Other programs' STATE files have a "Phase" line too, so one with only that is not taken for Forge's.
  const { milestone, slice, task, phase } = position;
  const readable = [milestone, slice, task].some((value) => value !== undefined) || /^idle$|-/.test(phase ?? '');
  return milestones.length > 0 || readable ? 'forge' : 'other';
}

function holdsAny(reader: Reader, names: readonly string[]): boolean {
  return names.some((name) => reader.find(`${GSD}/${name}`) !== undefined);
}
