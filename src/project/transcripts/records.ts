import { isRecord } from '../../core/index.ts';
import { type Family, serverKey, serverOfTool } from './names.ts';

/** One line of a transcript, or one block of a message. Nothing in it can be relied on. */
export type Fields = Record<string, unknown>;

export interface Target {
  family: Family;
  name: string;
  /** For an MCP server, the tool that was called. */
  tool?: string;
}

/** Names, with the characters that each took where the record shows them. */
export type Entries = ReadonlyMap<string, number | undefined>;

/** What a session was told that it could use. */
export interface Offer {
  family: Family;
  entries: Entries;
}

/** A line that matches nowhere holds no use and no offer. Inside a JSON string, quotes are escaped and cannot match. */
export const WORTH_PARSING =
  /"name":"(?:Skill"|Agent"|Task"|mcp__|ReadMcpResourceTool")|"<command-|"type":"(?:skill_listing|\w{1,30}_delta)"/;

// A built-in command, or a skill that failed to start, has its name first and its message after.
const COMMAND =
  /^(?:<command-message>[^<]*<\/command-message>\s*)?<command-name>\/?([^<]+)<\/command-name>(?!\s*<command-message>)/;

export function isName(value: unknown): value is string {
  return typeof value === 'string' && /^[^\0-\x1f<>"]{1,200}$/.test(value);
}

/** A message's blocks; undefined when the record is not shaped as a message. */
export function blocksOf({ message }: Fields): Fields[] | undefined {
  const content = isRecord(message) ? message.content : undefined;
  if (typeof content === 'string') return [{ type: 'text', text: content }];
  return Array.isArray(content) ? content.filter(isRecord) : undefined;
}

/** The command that a text block of the user's ran, typed or preloaded into an agent. */
export function commandIn({ type, text }: Fields): Target | undefined {
  const name = type === 'text' && typeof text === 'string' ? COMMAND.exec(text)?.[1] : undefined;
  if (!isName(name)) return undefined;
  const server = serverOfTool(name);
  return server ? { family: 'mcp', name: server, tool: name } : { family: 'skill', name };
}

/** What a block of the model's called. */
export function callIn({ type, name: tool, input }: Fields): Target | undefined {
  if (type !== 'tool_use' || !isName(tool)) return undefined;
  const { skill, command, server, subagent_type: agent } = isRecord(input) ? input : ({} as Fields);
  if (tool === 'Skill') {
    const name = skill ?? command;
    return isName(name) ? { family: 'skill', name: name.trim().replace(/^\//, '') } : undefined;
  }
  if (tool === 'Agent' || tool === 'Task') return { family: 'agent', name: isName(agent) ? agent : 'general-purpose' };
  if (tool === 'ReadMcpResourceTool' && isName(server)) return { family: 'mcp', name: serverKey(server), tool };
  const name = serverOfTool(tool);
  return name ? { family: 'mcp', name, tool } : undefined;
}

export function offerIn({ attachment }: Fields): Offer | undefined {
  if (!isRecord(attachment)) return undefined;
  const { type, names, content, addedTypes, addedNames, addedLines, addedBlocks } = attachment;
  if (type === 'skill_listing' && Array.isArray(names))
    return { family: 'skill', entries: listedSkills(names.filter(isName), typeof content === 'string' ? content : '') };
  if (type === 'agent_listing_delta') return measured('agent', addedTypes, addedLines, String);
  if (type === 'deferred_tools_delta') return measured('mcp', addedNames, addedLines, serverOfTool);
  if (type === 'mcp_instructions_delta') return measured('mcp', addedNames, addedBlocks, serverKey);
  return undefined;
}

/** Each entry starts a line with `- name`, and its description may run over several. */
function listedSkills(names: readonly string[], content: string): Entries {
  const entries = new Map<string, number | undefined>(names.map((name) => [name, undefined]));
  let current: string | undefined;
  for (const line of content.split('\n')) {
    const name = /^- (\S+?):?(?: |$)/.exec(line)?.[1];
    if (name !== undefined && entries.has(name)) current = name;
    if (current !== undefined) entries.set(current, (entries.get(current) ?? -1) + line.length + 1);
  }
  return entries;
}

function measured(family: Family, names: unknown, texts: unknown, keyOf: (name: string) => string | undefined): Offer {
  const entries = (Array.isArray(names) ? names : []).flatMap((name: unknown, index) => {
    const key = isName(name) ? keyOf(name) : undefined;
    const text: unknown = Array.isArray(texts) ? texts[index] : undefined;
    return key ? [[key, typeof text === 'string' ? text.length : undefined] as const] : [];
  });
  return { family, entries: merged(family, new Map(), entries) };
}

/** A server's cost is spread over its tools and its instructions. A skill that is listed again costs no more. */
export function merged(
  family: Family,
  earlier: Entries,
  later: Iterable<readonly [string, number | undefined]>,
): Entries {
  const entries = new Map(earlier);
  for (const [name, characters] of later) {
    const before = entries.get(name);
    entries.set(name, characters === undefined ? before : characters + (family === 'mcp' ? (before ?? 0) : 0));
  }
  return entries;
}
