import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import {
  assertParsableSize,
  attempt,
  cached,
  type Context,
  type Edit,
  FileFailure,
  leavesRoot,
  relativePath,
  Workspace,
} from '../core/index.ts';

export type LayerName = 'global' | 'local';
export type PrefsContext = Pick<Context, 'workspace' | 'home' | 'host'>;

/** Absolute folders that stand in for a layer's usual ones. */
export interface Relocations {
  globalDir?: string | undefined;
  localDir?: string | undefined;
}

export const TEAM_MARKDOWN = 'claude-agent-prefs.md';
export const PERSONAL_MARKDOWN = 'prefs.local.md';
const PROJECT_FOLDER = '.gsd';

/** A file in the project or in one of the user's own folders. Its failures name it by its absolute path. */
export class PrefsFile {
  readonly path: string;
  readonly workspace: Workspace;
  /** Its path in the workspace. */
  readonly name: string;

  constructor(path: string, workspace: Workspace, name: string) {
    this.path = path;
    this.workspace = workspace;
    this.name = name;
  }

  /** True as well when its folder cannot be listed or leads out of the project: reading it then says so. */
  get exists(): boolean {
    return attempt(() => this.workspace.entry(this.name)) !== undefined;
  }

  get isLink(): boolean {
    return this.workspace.entry(this.name)?.isLink ?? false;
  }

  withSuffix(suffix: string): PrefsFile {
    return new PrefsFile(this.path + suffix, this.workspace, this.name + suffix);
  }

  read(): string {
    const text = this.#named(() => this.workspace.read(this.name));
    if (text === undefined) throw new FileFailure('file-not-found', this.path);
    assertParsableSize(text, this.path);
    return text;
  }

  /** Changes the overlay only. */
  edit(edits: (file: string) => Edit[]): void {
    this.#named(() => this.workspace.apply(edits(this.name)));
  }

  #named<Value>(action: () => Value): Value {
    const outcome = attempt(action);
    if (outcome instanceof FileFailure) throw new FileFailure(outcome.code, this.path, outcome.detail, outcome.line);
    return outcome;
  }
}

/** Where Forge keeps preferences on this machine and in this project. */
export class Places {
  readonly forgeHome: string;
  /** Forge looks here whatever `CLAUDE_CONFIG_DIR` says. */
  readonly claudeHome: string;
  /** In the order in which they are searched. */
  readonly globalFolders: readonly string[];
  /** Whether Forge is a release that has a home of its own, and rejects Markdown preferences. */
  readonly newInstall: boolean;
  readonly #project: Workspace;
  readonly #moved: Relocations;
  readonly #workspaces = new Map<string, Workspace>();

  constructor({ workspace, home, host }: PrefsContext, moved: Relocations) {
    this.forgeHome = resolve(host.env.FORGE_HOME || join(home, '.forge-agent'));
    this.claudeHome = join(home, '.claude');
    this.globalFolders = moved.globalDir ? [moved.globalDir] : [...new Set([this.forgeHome, this.claudeHome])];
    this.newInstall = existsSync(join(this.forgeHome, 'VERSION'));
    this.#project = workspace;
    this.#moved = moved;
  }

  /** Those that exist. The first counts. */
  catalogs(layer: LayerName): PrefsFile[] {
    return layer === 'global' ? this.#globalFiles('forge-agent-prefs.jsonc') : this.#localFiles('forge-prefs.jsonc');
  }

  /** Those that exist. Later ones win. */
  markdown(layer: LayerName): PrefsFile[] {
    return layer === 'global'
      ? this.#globalFiles('forge-agent-prefs.md')
      : this.#localFiles(TEAM_MARKDOWN, PERSONAL_MARKDOWN);
  }

  /** Where a layer's first catalog goes. */
  newCatalog(layer: LayerName): PrefsFile {
    if (layer === 'local') return this.#localFile('forge-prefs.jsonc');
    const folder = this.#moved.globalDir ?? (this.newInstall ? this.forgeHome : this.claudeHome);
    return this.#ownFile(join(folder, 'forge-agent-prefs.jsonc'));
  }

  /** A file by its absolute path, for editing. A link is followed, but never out of a project's `.gsd`. */
  named(path: string): PrefsFile {
    if (basename(dirname(path)) === PROJECT_FOLDER) return this.#fileUnder(dirname(dirname(path)), path, false);
    const { workspace, name } = this.#ownFile(existsSync(path) ? realpathSync.native(path) : path);
    return new PrefsFile(path, workspace, name);
  }

  /** Every tree that has been opened, the user's own first. */
  workspaces(): Workspace[] {
    return [...this.#workspaces.values(), this.#project];
  }

  #globalFiles(name: string): PrefsFile[] {
    const folders = this.globalFolders.filter((folder) => existsSync(folder));
    // One folder may be a link to the other.
    const files = folders.map((folder) => this.#ownFile(join(folder, name))).filter((file) => file.exists);
    return files.filter((file, index) => index === 0 || file.workspace.root !== files[0]?.workspace.root);
  }

  #localFiles(...names: string[]): PrefsFile[] {
    return names.map((name) => this.#localFile(name)).filter((file) => file.exists);
  }

  #localFile(name: string): PrefsFile {
    const { root } = this.#project;
    const folder = this.#moved.localDir ?? join(root, PROJECT_FOLDER);
    const path = join(folder, name);
    const inProject = relativePath(root, path);
    if (!leavesRoot(inProject)) return new PrefsFile(path, this.#project, inProject);
    return this.#fileUnder(basename(folder) === PROJECT_FOLDER ? dirname(folder) : folder, path, false);
  }

  /** The user's own files are often links into a folder of dotfiles. */
  #ownFile(path: string): PrefsFile {
    return this.#fileUnder(dirname(path), path, true);
  }

  #fileUnder(folder: string, path: string, followLinks: boolean): PrefsFile {
    let root = folder;
    while (!existsSync(root) && dirname(root) !== root) root = dirname(root);
    const workspace = cached(this.#workspaces, `${followLinks} ${root}`, () => new Workspace(root, { followLinks }));
    return new PrefsFile(path, workspace, relativePath(root, path));
  }
}
