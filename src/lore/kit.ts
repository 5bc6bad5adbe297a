import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import {
  attempt,
  Checkout,
  childOf,
  type Context,
  FileFailure,
  type Host,
  isRecord,
  parseJsonOrUndefined,
  Workspace,
} from '../core/index.ts';

const CONFIG_FILE = 'stale-lore.yml';
const CLAUDE_FOLDER = '.claude';

/** A folder that publishes skills. Paths are within `workspace`. */
export interface Kit {
  workspace: Workspace;
  skillsFolder: string;
  /** Sorted. */
  skills: string[];
  config: string;
  changelog: string;
  ledger: string;
  /** It is Claude Code's own folder. */
  isPersonal: boolean;
}

/** A project with no `skills/` of its own stands for its `.claude`, which then holds the kit's files as well. */
export function kitIn(workspace: Workspace, isPersonal = false): Kit {
  const published = skillsIn(workspace, 'skills');
  const local = published.length > 0 ? [] : skillsIn(workspace, `${CLAUDE_FOLDER}/skills`);
  const folder = local.length > 0 && !workspace.find(CONFIG_FILE) ? CLAUDE_FOLDER : '';
  const file = (name: string): string => workspace.find(childOf(folder, name)) ?? childOf(folder, name);
  return {
    workspace,
    skillsFolder: local.length > 0 ? `${CLAUDE_FOLDER}/skills` : 'skills',
    skills: local.length > 0 ? local : published,
    config: file(CONFIG_FILE),
    changelog: file('CHANGELOG.md'),
    ledger: file('.lore/ejercido.json'),
    isPersonal,
  };
}

/** The kit in `root`, an absolute path. Personal skills are often links to elsewhere, which only they may follow. */
export function openKit({ workspace, configDir, host }: Context, root = workspace.root): Kit {
  const kit = kitIn(root === workspace.root ? workspace : openFolder(root, host));
  const personal = existsSync(configDir) ? realpathSync.native(configDir) : undefined;
  const folders = [kit.workspace.root, kit.skillsFolder === 'skills' ? '' : kit.workspace.absolute(CLAUDE_FOLDER)];
  return personal && folders.includes(personal) ? kitIn(new Workspace(personal, { followLinks: true }), true) : kit;
}

/** Fails, naming the folder, when it is a file or cannot be listed. */
export function openFolder(root: string, host: Host): Workspace {
  const workspace = Checkout.open(root, host).workspace();
  const listed = attempt(() => workspace.list(''));
  if (listed instanceof FileFailure) throw new FileFailure(listed.code, root, listed.detail);
  return workspace;
}

/** Whether the project publishes skills, or has declared detectors for those in its `.claude`. */
export function isKit(workspace: Workspace): boolean {
  const { skills, skillsFolder, config } = kitIn(workspace);
  return skills.length > 0 && (skillsFolder === 'skills' || workspace.kind(config) !== undefined);
}

export function skillFile({ skillsFolder }: Kit, skill: string): string {
  return `${skillsFolder}/${skill}/SKILL.md`;
}

/** For a kit that is a `.claude` folder, the absolute path of the folder that holds it. */
export function ownerOf({ workspace, skillsFolder }: Kit): string | undefined {
  if (skillsFolder !== 'skills') return workspace.root;
  return basename(workspace.root) === CLAUDE_FOLDER ? dirname(workspace.root) : undefined;
}

export function pluginNameOf({ workspace }: Kit): string | undefined {
  const manifest = parseJsonOrUndefined(workspace.readOrEmpty('.claude-plugin/plugin.json'));
  return isRecord(manifest) && typeof manifest.name === 'string' ? manifest.name : undefined;
}

function skillsIn(workspace: Workspace, folder: string): string[] {
  if (workspace.kind(folder) !== 'folder') return [];
  return workspace
    .list(folder)
    .map(({ name }) => name)
    .filter((name) => {
      const kind = attempt(() => workspace.kind(`${folder}/${name}/SKILL.md`));
      return kind === 'file' || kind instanceof FileFailure;
    });
}
