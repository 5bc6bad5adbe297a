import { attempt, childOf, FileFailure, globFiles, isGlob, leavesRoot, parentOf } from '../../core/index.ts';
import type { Project } from '../project/project.ts';

/**
 * `memory` and `rule` files speak of this project, and Claude Code follows their imports. `guide` is the same for
 * another agent. A `prompt` (skill, command or agent) may be meant for any project. A `doc` is for people too.
 */
export type Role = 'memory' | 'rule' | 'guide' | 'prompt' | 'doc';

const MARKDOWN = /\.(?:md|mdc|mdx|markdown)$|(?:^|\/)\.cursorrules$/i;
const ROLES: [RegExp, Role][] = [
  [/(?:^|\/)(?:CLAUDE|CLAUDE\.local|AGENTS)\.(?:md|MD)$/, 'memory'],
  [/(?:^|\/)\.claude\/rules\//, 'rule'],
  [/(?:^|\/)\.cursor\/rules\/|(?:^|\/)\.cursorrules$|^\.github\/(?:copilot-instructions\.md$|instructions\/)/, 'guide'],
  [/(?:^|\/)\.(?:claude|agents|cursor)\/(?:skills|commands|agents)\/|^\.github\/(?:prompts|agents|skills)\//, 'prompt'],
];
const PROMPT_FOLDERS = ['skills', 'commands', 'agents'];
const OWN_FOLDERS = ['.cursor/rules', '.claude/rules', ...PROMPT_FOLDERS.map((name) => `.claude/${name}`)];
const PLUGIN_MANIFEST = /(?:^|\/)\.claude-plugin\/(?:plugin|marketplace)\.json$/;
export const ROOT_MEMORY = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'];
/** Instruction files in these are test data, or somebody else's. */
const NOT_OURS = /(?:^|\/)(?:node_modules|vendor|third[_-]party|testdata|_*fixtures_*|\.claude\/worktrees)\//;
/** A tree of this many folders is walked sooner than git starts. */
const SMALL_TREE = 60;

export function isMarkdown(file: string): boolean {
  return MARKDOWN.test(file);
}

/** The instruction files, by the paths under which agents find them. */
export function instructionFiles(project: Project): Map<string, Role> {
  const files = filesToConsider(project);
  const promptFolders = new Set(
    files
      .filter((file) => file.endsWith('.json') && PLUGIN_MANIFEST.test(file))
      .flatMap((file) => PROMPT_FOLDERS.map((name) => childOf(parentOf(parentOf(file)), name))),
  );
  const isInPlugin = (path: string): boolean => path !== '' && (promptFolders.has(path) || isInPlugin(parentOf(path)));
  const roles = new Map<string, Role>(
    rootMemoryFiles(project, [...ROOT_MEMORY, 'AGENTS.md']).map((file) => [file, 'memory']),
  );
  for (const file of [...files, ...OWN_FOLDERS.flatMap((folder) => ownFiles(project, folder))].filter(isMarkdown)) {
    const role = roleOf(file) ?? (promptFolders.size > 0 && isInPlugin(file) ? 'prompt' : undefined);
    if (role && !NOT_OURS.test(file)) roles.set(file, role);
  }
  return roles;
}

/** Those of these files that are there, in any letter case, since on most desktops the case does not count. */
export function rootMemoryFiles(project: Project, names: readonly string[]): string[] {
  return names.map((name) => attempt(() => project.workspace.find(name))).filter((file) => typeof file === 'string');
}

export function roleOf(file: string): Role | undefined {
  return ROLES.find(([pattern]) => pattern.test(file))?.[1];
}

/** The files that the user named, and the Markdown files in the folders and globs that they named. */
export function namedFiles(project: Project, paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    const kind = project.workspace.kind(path);
    if (leavesRoot(path) || kind === 'outside') throw new FileFailure('outside-project', path);
    // Not every shell expands a glob, and none does in a CI input.
    const matched = !kind && isGlob(path) ? globFiles(project.workspace, [path]).filter(isMarkdown) : [];
    if (matched.length > 0) return matched;
    if (!kind) throw new FileFailure('file-not-found', path);
    if (kind !== 'folder') return [path];
    return (project.index().isFolder(path) ? project.index().filesAt(path) : project.walk(path)).filter(isMarkdown);
  });
}

/** Only git knows whether a folder is ignored, so it is asked as soon as one below the root holds instructions. */
function filesToConsider(project: Project): string[] {
  let folders = 0;
  const walked = project.walk('', (path) => !OWN_FOLDERS.includes(path) && ++folders <= SMALL_TREE);
  const isNested = (file: string): boolean =>
    /\/.*\/|^(?!\.claude|\.github).*\//.test(file) && (roleOf(file) !== undefined || PLUGIN_MANIFEST.test(file));
  return folders > SMALL_TREE || walked.some(isNested) ? project.files() : walked;
}

/** Agents read these whether git ignores them or not, and each skill may be a link to a folder. */
function ownFiles(project: Project, folder: string): string[] {
  const linked = project.list(folder).filter(({ kind, isLink }) => isLink && kind === 'folder');
  return [
    folder,
    ...linked
      .filter(({ real }) => !`${folder}/`.startsWith(childOf(real, '')))
      .map(({ name }) => childOf(folder, name)),
  ].flatMap((path) => project.walk(path));
}
