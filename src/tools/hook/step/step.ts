import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { onlyReads, printedBy, wordsOf } from './command-line.ts';

/** What Claude Code sends a hook. */
export interface HookInput {
  hook_event_name: string;
  session_id: string;
  agent_id?: string;
  cwd: string;
  /** Why a session starts. */
  source?: string;
  tool_calls?: { tool_name: string; tool_input?: { file_path?: unknown; command?: unknown } }[];
}

/** What one step of the agent did in one project. Paths are relative to it. */
export interface Step {
  root: string;
  /** The files that it read or edited. */
  opened: string[];
  edited: string[];
  /** Its shell commands that may have changed anything. */
  commands: string[];
  /** The paths that the words of these commands may stand for. */
  named: string[];
}

const EDITORS = ['Edit', 'MultiEdit', 'Write'];
const SHELLS = ['Bash', 'PowerShell'];

/** A step may edit a file in another work tree than the one that it stands in. */
export function stepsOf({ cwd, tool_calls: calls = [] }: HookInput): Step[] {
  const steps = new Map<string, Step>();
  const stepIn = (folder: string): Step | undefined => {
    const root = projectAround(folder);
    if (root === undefined) return undefined;
    if (!steps.has(root)) steps.set(root, { root, opened: [], edited: [], commands: [], named: [] });
    return steps.get(root);
  };
  const here = realPath(resolve(cwd));
  const open = (written: string, isEdit: boolean): void => {
    const file = realPath(resolve(here, written));
    const step = stepIn(dirname(file));
    step?.opened.push(within(step.root, file));
    if (isEdit) step?.edited.push(within(step.root, file));
  };
  const own = stepIn(here);
  for (const { tool_name: tool, tool_input: { file_path: file, command } = {} } of calls) {
    if (typeof file === 'string' && (tool === 'Read' || EDITORS.includes(tool))) open(file, tool !== 'Read');
    if (typeof command !== 'string' || !SHELLS.includes(tool)) continue;
    for (const word of printedBy(command)) if (existsSync(resolve(here, word))) open(word, false);
    if (!own || onlyReads(command)) continue;
    own.commands.push(command);
    // `cwd` is where the step ended, which is not where each command ran.
    for (const word of wordsOf(command))
      own.named.push(...[here, own.root].map((base) => within(own.root, resolve(base, word))).filter(Boolean));
  }
  return [...steps.values()];
}

export function mayWrite({ edited, commands }: Step): boolean {
  return edited.length + commands.length > 0;
}

/** The nearest folder with a `.specture` of its own, or else the work tree. Undefined outside git. */
function projectAround(start: string): string | undefined {
  let project: string | undefined;
  for (let folder = start; ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return project ?? folder;
    if (dirname(folder) === folder) return undefined;
    if (project === undefined && existsSync(join(folder, '.specture'))) project = folder;
  }
}

/** The step may have removed it. */
function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

function within(root: string, path: string): string {
  return relative(root, path).replaceAll(sep, '/');
}
