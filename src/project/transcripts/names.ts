/** Claude Code runs skills and commands alike, so transcripts know three kinds of thing. */
export const FAMILIES = ['skill', 'agent', 'mcp'] as const;
export type Family = (typeof FAMILIES)[number];

export function byFamily<Value>(make: () => Value): Record<Family, Value> {
  return { skill: make(), agent: make(), mcp: make() };
}

/** `tidy` for `kit:tidy`. */
export function bareName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** `my_dotted` for `mcp__my_dotted__query`; undefined for a tool that is not an MCP server's. */
export function serverOfTool(tool: string): string | undefined {
  return tool.startsWith('mcp__') ? tool.split('__', 2)[1] : undefined;
}

/** A server's name as its tools spell it. */
export function serverKey(name: string): string {
  return serverOfTool(`mcp__${name.replace(/[^\w-]/g, '_')}`) ?? name;
}

/** The permission rule that takes an agent or a server out of the model's sight. */
export function denyRule(family: 'agent' | 'mcp', key: string): string {
  return family === 'agent' ? `Agent(${key})` : `mcp__${key}`;
}
