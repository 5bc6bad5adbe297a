import { isRecord } from '../../core/index.ts';
import { type Family, serverKey, serverOfTool } from '../names.ts';

/** One line of a transcript, or one block of a message. Nothing in it can be relied on. */
export type Fields = Record<string, unknown>;

export interface Target {
  family: Family;
  name: string;
  /** For an MCP server, the tool that was called. */
  tool?: string;
}

/** What a session was told that it could use. */
export interface Offer {
  family: Family;
  /** With the characters that each name took, where the record shows them. */
  entries: [name: string, characters: number | undefined][];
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
  if (type === 'agent_listing_delta') return { family: 'agent', entries: measured(addedTypes, addedLines, String) };
  if (type === 'deferred_tools_delta')
    return { family: 'mcp', entries: measured(addedNames, addedLines, serverOfTool) };
  if (type === 'mcp_instructions_delta')
    return { family: 'mcp', entries: measured(addedNames, addedBlocks, serverKey) };
  return undefined;
}

/** Each entry starts a line with `- name`, and its description may run over several. */
function listedSkills(names: readonly string[], content: string): Offer['entries'] {
  const entries = new Map<string, number | undefined>(names.map((name) => [name, undefined]));
  let current: string | undefined;
  for (const line of content.split('\n')) {
    const name = /^- (\S+?):?(?: |$)/.exec(line)?.[1];
    if (name !== undefined && entries.has(name)) current = name;
    if (current !== undefined) entries.set(current, (entries.get(current) ?? -1) + line.length + 1);
  }
  return [...entries];
}

function measured(names: unknown, texts: unknown, keyOf: (name: string) => string | undefined): Offer['entries'] {
  return (Array.isArray(names) ? names : []).flatMap((name: unknown, index) => {
    const key = isName(name) ? keyOf(name) : undefined;
    const text: unknown = Array.isArray(texts) ? texts[index] : undefined;
    return key ? [[key, typeof text === 'string' ? text.length : undefined]] : [];
  });
}
