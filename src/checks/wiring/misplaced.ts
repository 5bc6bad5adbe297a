import { FileFailure, type Hit, nameOf, objectIn, rule } from '../../core/index.ts';
import { occurrencesOf } from '../../project/code/index.ts';
import { type ConfigFile, hookGroupsIn, jsonConfig, type Launch, SERVERS_FILE } from '../../project/setup/index.ts';
import { type Wiring, wiringHit } from './model.ts';

interface Ignored {
  reference: 'hooks' | 'mcpServers';
}

const NOT_FOR_SERVERS = ['.claude/.mcp.json', '.claude/mcp.json'];
const NOT_FOR_HOOKS = [
  'settings.json',
  '.claude/hooks/settings.json',
  '.claude/hooks.json',
  '.claude/hooks/hooks.json',
];

export const ignoredConfig = rule<Wiring, Ignored>({
  code: 'ignored-config',
  severity: 'error',
  meaning: 'Hooks or MCP servers are defined only in a file where Claude Code does not look for them.',
  remedy: "Move hooks to `.claude/settings.json`, and servers to `.mcp.json` at the project's root.",
  say: {
    en: ({ reference }) =>
      reference === 'hooks'
        ? 'Claude Code reads no hooks from this file, so they never run.'
        : 'Claude Code reads no mcpServers from this file, so they never start.',
  },
  find: (wiring) => [...strayServers(wiring), ...strayHooks(wiring)],
});

function strayServers(wiring: Wiring): Hit<Ignored>[] {
  const { setup } = wiring;
  const namesIn = ({ value }: ConfigFile): string[] => Object.keys(objectIn(value.mcpServers));
  const unread = unreadAmong(wiring, NOT_FOR_SERVERS);
  const proper = setup.configs.get(SERVERS_FILE);
  if (proper instanceof FileFailure) return [];
  const started = proper ? namesIn(proper) : [];
  return [...setup.settings(), ...unread]
    .filter((config) => namesIn(config).some((name) => !started.includes(name)))
    .map((config) => hitIn(config, 'mcpServers', unread.includes(config) && isHandedOver(wiring, config)));
}

function strayHooks(wiring: Wiring): Hit<Ignored>[] {
  const { setup } = wiring;
  return unreadAmong(wiring, NOT_FOR_HOOKS).flatMap((config) => {
    const launches = hookGroupsIn(config, { kind: 'project' }).flatMap((group) => group.launches);
    const running = new Set(setup.launches().map(({ words }) => words.join(' ')));
    const idle = launches.map(({ words }) => words.join(' ')).filter((command) => !running.has(command));
    if (idle.length === 0) return [];
    // It is a spare copy, or is meant to be installed as a plugin or in the user's own folder.
    const isForElsewhere =
      idle.length < launches.length ||
      launches.flatMap(scriptNames).some((name) => setup.launches().flatMap(scriptNames).includes(name)) ||
      idle.some((command) => /CLAUDE_PLUGIN_ROOT|(?:~|HOME\}?"?)\/\.claude/.test(command));
    return [hitIn(config, 'hooks', isForElsewhere || isHandedOver(wiring, config))];
  });
}

function scriptNames({ calls }: Launch): string[] {
  return calls().map(({ text }) => nameOf(text));
}

function unreadAmong({ setup, project }: Wiring, files: readonly string[]): ConfigFile[] {
  setup.launches();
  const read = new Set([...setup.configs.values()].map(({ file }) => file));
  return files.flatMap((file) => {
    const config = jsonConfig(project.workspace, file);
    return !config || config instanceof FileFailure || read.has(config.file) ? [] : [config];
  });
}

/** Code that names the file may give it to the client with a flag, or copy it to its place. */
function isHandedOver({ context }: Wiring, { file }: ConfigFile): boolean {
  for (const { file: holder, text, offset } of occurrencesOf(context, [file])) {
    const isLongerPath = !file.includes('/') && /\w\/$|[\w.-]$/.test(text.slice(Math.max(0, offset - 2), offset));
    if (!isLongerPath && holder !== file && !holder.endsWith('ignore')) return true;
  }
  return false;
}

function hitIn(config: ConfigFile, reference: Ignored['reference'], mayBeMeant: boolean): Hit<Ignored> {
  const place = { file: config.file, line: config.lineOf([reference]) };
  return wiringHit(place, { reference }, mayBeMeant ? 'info' : 'error');
}
