import { attempt, childOf, FileFailure, nameOf, normalizePath, parentOf, type Workspace } from '../../core/index.ts';
import { type ClientFiles, type Json, objectIn, stringsIn } from './client-files.ts';
import { type Definition, definitionIn } from './definition.ts';

export type Kind = 'skill' | 'command' | 'agent' | 'mcp';

/** A skill, a command or an agent, named without its plugin. */
export interface Component {
  kind: Exclude<Kind, 'mcp'>;
  name: string;
  /** Absolute. */
  file: string;
  definition: Definition;
}

/** What a plugin's folder or a `.claude` folder holds. A plugin's `manifest` may name other places. */
export function componentsIn(files: ClientFiles, workspace: Workspace, folder: string, manifest?: Json): Component[] {
  const read = (kind: Component['kind'], place: string): Component[] =>
    (files.orEmpty(workspace.absolute(place), () => markdownFiles(workspace, kind, place)) ?? []).flatMap((path) => {
      const file = workspace.absolute(path);
      const text = files.orEmpty(file, () => workspace.read(path));
      if (text === undefined) return [];
      const definition = definitionIn(text);
      const name = nameFor(kind, path === place ? nameOf(path) : path.slice(place.length), file, definition, manifest);
      return name === undefined ? [] : [{ kind, name, file, definition }];
    });
  return (['skill', 'command', 'agent'] as const).flatMap((kind) =>
    [childOf(folder, `${kind}s`), ...stringsIn(manifest?.[`${kind}s`]).map(normalizePath)].flatMap((place) =>
      read(kind, place),
    ),
  );
}

/** The names of a plugin's MCP servers. Its files may leave out the `mcpServers` wrapper. */
export function serversOfPlugin(files: ClientFiles, workspace: Workspace, manifest: Json): string[] {
  return ['.mcp.json', manifest.mcpServers].flat().flatMap((source) => {
    const isFile = typeof source === 'string' && source.endsWith('.json');
    const json = isFile ? files.jsonIn(workspace, normalizePath(source)) : objectIn(source);
    return Object.keys(objectIn(json.mcpServers ?? json));
  });
}

function markdownFiles(workspace: Workspace, kind: Component['kind'], place: string): string[] {
  if (kind !== 'skill')
    return (workspace.kind(place) === 'file' ? [place] : workspace.walk(place)).filter((path) => path.endsWith('.md'));
  return [place, ...workspace.list(place).map(({ name }) => childOf(place, name))]
    .map((folder) => childOf(folder, 'SKILL.md'))
    .filter((path) => {
      // One that cannot be looked at is kept, so that reading it says why.
      const found = attempt(() => workspace.kind(path));
      return found === 'file' || found instanceof FileFailure;
    });
}

/** `below` is the file's path below the place that was searched. */
function nameFor(
  kind: Component['kind'],
  below: string,
  file: string,
  { name }: Definition,
  manifest: Json | undefined,
): string | undefined {
  if (kind === 'skill') return nameOf(parentOf(normalizePath(file)));
  const segments = below.replace(/^\/|\.md$/g, '').split('/');
  if (kind === 'command') return segments.join(':');
  // Outside a plugin, a file that gives no name is no agent.
  return manifest ? [...segments.slice(0, -1), name ?? segments.at(-1)].join(':') : name;
}
