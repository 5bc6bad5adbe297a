import { plural, shellWord } from '../../../core/index.ts';
import type { Installed } from '../../../project/installed/index.ts';
import { denyRule } from '../../../project/transcripts/index.ts';

/** Claude Code's own way to switch an item off, which can be reversed. Items that share a way differ only in `name`. */
export interface Switch {
  name: string;
  instruction: (name: string) => string;
}

/** `siblingsInUse` counts the items of its plugin that are in use. */
export function switchOf(
  { kind, key, source, plugin }: Installed,
  personalSettings: string,
  siblingsInUse = 0,
): Switch {
  const settings = source === 'project' ? '.claude/settings.local.json' : personalSettings;
  if (kind === 'mcp' || kind === 'agent')
    return {
      name: denyRule(kind, key),
      instruction: (rule) => `add ${JSON.stringify(rule)} to permissions.deny in ${settings}`,
    };
  if (!plugin)
    return { name: key, instruction: (name) => `add ${JSON.stringify(name)}: "off" to skillOverrides in ${settings}` };
  const warning =
    siblingsInUse > 0 ? ` (this switches off the whole plugin, with ${plural(siblingsInUse, 'item')} in use)` : '';
  return { name: key, instruction: () => `run claude plugin disable ${shellWord(plugin)}${warning}` };
}
