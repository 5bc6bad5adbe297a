import { type KeyPath, lazy, objectIn, stringsIn } from '../../core/index.ts';
import { type Call, callsInShell, callsInWords } from './calls.ts';
import { type ConfigFile } from './config-file.ts';

/** What a configuration belongs to. */
export interface Owner {
  kind: 'project' | 'plugin' | 'skill';
  /** What `${CLAUDE_PLUGIN_ROOT}` stands for: a plugin's folder, or that of a skill that is in none. */
  root?: string;
}

/** The hooks that share a matcher. */
export interface HookGroup {
  config: ConfigFile;
  path: KeyPath;
  event: string;
  matcher: string;
  launches: Launch[];
}

/** A program that the client starts. It is only ever read, and may hold secrets. */
export interface Launch {
  kind: 'hook' | 'status line' | 'server';
  config: ConfigFile;
  /** Of the object that holds its `command`. */
  path: KeyPath;
  owner: Owner;
  /** A hook's. */
  event?: string;
  /** The command, and then its `args`. */
  words: string[];
  calls: () => Call[];
}

export function hookGroupsIn(config: ConfigFile, owner: Owner): HookGroup[] {
  return Object.entries(objectIn(config.value.hooks)).flatMap(([event, groups]) =>
    recordsIn(groups).map(({ matcher, hooks }, position): HookGroup => {
      const path = ['hooks', event, position];
      const launches = recordsIn(hooks).flatMap((hook, index) =>
        launchOf(hook, { kind: 'hook', config, path: [...path, 'hooks', index], owner, event }),
      );
      return { config, path, event, matcher: stringsIn(matcher).join('|'), launches };
    }),
  );
}

export function statusLineIn(config: ConfigFile, owner: Owner): Launch[] {
  return launchOf(objectIn(config.value.statusLine), { kind: 'status line', config, path: ['statusLine'], owner });
}

/** A plugin's own file may leave out the `mcpServers` wrapper. */
export function serversIn(config: ConfigFile, owner: Owner): Launch[] {
  const { value } = config;
  const isBare = owner.kind === 'plugin' && !('mcpServers' in value);
  return Object.entries(isBare ? value : objectIn(value.mcpServers)).flatMap(([name, server]) =>
    launchOf(objectIn(server), { kind: 'server', config, path: isBare ? [name] : ['mcpServers', name], owner }),
  );
}

function launchOf(entry: Record<string, unknown>, place: Omit<Launch, 'words' | 'calls'>): Launch[] {
  const { command, args, shell, cwd } = entry;
  if (typeof command !== 'string') return [];
  const words = [command, ...stringsIn(args)];
  const calls = lazy((): Call[] => {
    if (shell === 'powershell' || cwd !== undefined) return [];
    if (place.kind !== 'server') return Array.isArray(args) ? callsInWords(words) : callsInShell(command);
    return callsInWords(words);
  });
  return [{ ...place, words, calls }];
}

function recordsIn(list: unknown): Record<string, unknown>[] {
  return Array.isArray(list) ? list.map(objectIn) : [];
}
