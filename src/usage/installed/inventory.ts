import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Context, parseInstant, Workspace } from '../../core/index.ts';
import { denyRule, type Family, serverKey } from '../names.ts';
import { type ClientFiles, type Json, modifiedAt, objectIn, stringsIn } from './client-files.ts';
import { type Component, componentsIn, type Kind, serversOfPlugin } from './components.ts';

export interface Installed {
  name: string;
  kind: Kind;
  family: Family;
  /** Its name in transcripts and listings. */
  key: string;
  /** Another name that it answers to. */
  alias?: string | undefined;
  source: 'personal' | 'project' | 'plugin';
  /** `name@marketplace`. */
  plugin?: string | undefined;
  /** Absolute: the file that defines it. */
  file: string;
  isEnabled: boolean;
  /** Its entry in the listing, as its file gives it: 0 when it is not listed, undefined when that cannot be known. */
  characters: number | undefined;
  since: number | undefined;
  /** The one project that has it. */
  project: string | undefined;
}

/** What the items of one source share. */
type Origin = Pick<Installed, 'source' | 'plugin' | 'project'> & { prefix?: string; since?: number; isOff?: boolean };

/** What is installed for this user in this project. Where two items share a name, the one that Claude Code runs. */
export function readInventory(context: Context, files: ClientFiles, state: Json): Installed[] {
  const { workspace, configDir } = context;
  const personal = existsSync(configDir) ? new Workspace(configDir, { followLinks: true }) : undefined;
  const hasOwnFolder = workspace.absolute('.claude') !== personal?.root;
  const ownSettings = hasOwnFolder ? ['.claude/settings.json', '.claude/settings.local.json'] : [];
  const projectState = objectIn(objectIn(state.projects)[workspace.root]);
  const switches = new Switches([
    files.json(join(configDir, 'settings.json')),
    ...ownSettings.map((path) => files.jsonIn(workspace, path)),
    projectState,
  ]);
  const mine: Origin = { source: 'personal', project: undefined };
  const here: Origin = { source: 'project', project: workspace.root };
  const servers = (json: Json, file: string, origin: Origin): Installed[] =>
    Object.keys(objectIn(json.mcpServers)).map((name) => serverItem(name, file, origin, switches));
  const components = (from: Workspace, folder: string, origin: Origin): Installed[] =>
    componentsIn(files, from, folder).map((component) => componentItem(component, origin, switches));

  const items = [
    ...(personal ? components(personal, '', mine) : []),
    ...(hasOwnFolder ? components(workspace, '.claude', here) : []),
    ...servers(state, files.stateFile, mine),
    ...servers(projectState, files.stateFile, here),
    ...servers(files.jsonIn(workspace, '.mcp.json'), workspace.absolute('.mcp.json'), here),
    ...pluginItems(context, files, switches),
  ];
  // Sorting and reversing leave the first enabled item of each name in the map.
  const byPrecedence = items.sort((a, b) => Number(b.isEnabled) - Number(a.isEnabled)).reverse();
  return [...new Map(byPrecedence.map((item) => [`${item.family} ${item.key}`, item])).values()];
}

function pluginItems({ configDir, workspace }: Context, files: ClientFiles, switches: Switches): Installed[] {
  const { plugins } = files.json(join(configDir, 'plugins', 'installed_plugins.json'));
  return Object.entries(objectIn(plugins)).flatMap(([plugin, records]) => {
    const installs = [records].flat().map(objectIn);
    const forEveryProject = installs.find(({ projectPath }) => projectPath === undefined);
    const { installPath, installedAt } =
      forEveryProject ?? installs.find(({ projectPath }) => projectPath === workspace.root) ?? {};
    if (typeof installPath !== 'string') return [];
    const root = resolve(configDir, installPath);
    const folder = files.orEmpty(root, () => new Workspace(root, { followLinks: true }));
    if (!folder) return [];
    const manifest = files.jsonIn(folder, '.claude-plugin/plugin.json');
    const origin: Origin = {
      source: 'plugin',
      plugin,
      project: forEveryProject ? undefined : workspace.root,
      prefix: `${stringsIn(manifest.name)[0] ?? plugin.split('@')[0]}:`,
      since: parseInstant(stringsIn(installedAt)[0] ?? '')?.getTime(),
      isOff: switches.setting('enabledPlugins', plugin) === false,
    };
    return [
      ...componentsIn(files, folder, '', manifest).map((component) => componentItem(component, origin, switches)),
      ...serversOfPlugin(files, folder, manifest).map((name) => serverItem(name, root, origin, switches)),
    ];
  });
}

function componentItem(
  { kind, name: own, file, definition }: Component,
  origin: Origin,
  switches: Switches,
): Installed {
  const { source, plugin, project, prefix = '' } = origin;
  const name = prefix + own;
  const isAgent = kind === 'agent';
  // Claude Code ignores `skillOverrides` for a plugin's skills.
  const override = isAgent || plugin ? undefined : switches.setting('skillOverrides', name);
  const isEnabled = !origin.isOff && override !== 'off' && !(isAgent && switches.denies(denyRule('agent', name)));
  const description = definition.description ?? (plugin && !isAgent ? undefined : definition.firstLine);
  const isListed =
    isEnabled && description !== undefined && !definition.isUserOnly && override !== 'user-invocable-only';
  return {
    name,
    kind,
    family: isAgent ? 'agent' : 'skill',
    key: name,
    alias: kind === 'skill' && definition.name ? prefix + definition.name : undefined,
    source,
    plugin,
    file,
    isEnabled,
    characters: isListed ? (override === 'name-only' ? `- ${name}` : `- ${name}: ${description}`).length : 0,
    since: origin.since ?? modifiedAt(file),
    project,
  };
}

/** Only a server's name is taken: its command, environment and headers are never looked at. */
function serverItem(own: string, file: string, origin: Origin, switches: Switches): Installed {
  const { source, plugin, project, prefix } = origin;
  const name = prefix ? `plugin:${prefix}${own}` : own;
  const key = serverKey(name);
  const isEnabled = !origin.isOff && !switches.disablesServer(name) && !switches.denies(denyRule('mcp', key));
  const characters = isEnabled ? undefined : 0;
  const since = origin.since ?? modifiedAt(file);
  return { name, kind: 'mcp', family: 'mcp', key, source, plugin, file, isEnabled, characters, since, project };
}

/** The settings that switch things off. Later layers win. */
class Switches {
  readonly #layers: readonly Json[];

  constructor(layers: readonly Json[]) {
    this.#layers = layers;
  }

  setting(key: string, name: string): unknown {
    return this.#layers.map((layer) => objectIn(layer[key])[name]).findLast((value) => value !== undefined);
  }

  denies(rule: string): boolean {
    return this.#layers.some((layer) => stringsIn(objectIn(layer.permissions).deny).includes(rule));
  }

  disablesServer(name: string): boolean {
    return this.#layers.some((layer) =>
      [layer.disabledMcpServers, layer.disabledMcpjsonServers].flatMap(stringsIn).includes(name),
    );
  }
}
