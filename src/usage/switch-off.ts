import { join } from 'node:path';
import { shellWord } from '../core/index.ts';
import type { Installed } from './installed/inventory.ts';
import { denyRule } from './names.ts';

/** Claude Code's own way to switch an item off, which can be reversed. `shown` spells a path for the user. */
export function howToSwitchOff(
  { kind, name, key, source, plugin }: Installed,
  configDir: string,
  shown: (absolute: string) => string,
): string {
  const settings = source === 'project' ? '.claude/settings.local.json' : shown(join(configDir, 'settings.json'));
  if (kind === 'mcp' || kind === 'agent')
    return `add ${JSON.stringify(denyRule(kind, key))} to permissions.deny in ${settings}`;
  if (plugin) return `run claude plugin disable ${shellWord(plugin)}`;
  return `add ${JSON.stringify(name)}: "off" to skillOverrides in ${settings}`;
}
