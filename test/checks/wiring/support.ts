import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { runCheckRefs } from '../../../src/checks/check-refs/index.ts';
import { contextFor } from '../../support/run.ts';
import { makeTree } from '../../support/tree.ts';

export const SETTINGS = '.claude/settings.json';
export const PLUGIN = { 'kit/.claude-plugin/plugin.json': '{"name":"kit"}' };
export const SCRIPT = '#!/bin/sh\necho checked\n';

export const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`;
export const front = (...lines: string[]) => `---\n${lines.join('\n')}\n---\n\nDo the work.\n`;
export const named = (name: string, ...lines: string[]) => front(`name: ${name}`, 'description: Does a job.', ...lines);

/** One group for each hook, which is a command or a whole entry. */
export const hooksOf = (hooks: (string | object)[], matcher = 'Bash', event = 'PostToolUse') => ({
  hooks: {
    [event]: hooks.map((hook) => ({
      matcher,
      hooks: [{ type: 'command', ...(typeof hook === 'string' ? { command: hook } : hook) }],
    })),
  },
});
export const hooks = (...commands: (string | object)[]) => json(hooksOf(commands));
export const server = (command: string, ...args: string[]) => json({ mcpServers: { notes: { command, args } } });

/** A tree whose `.sh` files are executable, but for those called `plain.sh`. */
export function treeWithScripts(files: Record<string, string>) {
  const root = makeTree(files);
  for (const path of Object.keys(files)) if (/(?<!plain)\.sh$/.test(path)) chmodSync(join(root, path), 0o755);
  return root;
}

export const findingsIn = (root: string, options = {}): any[] => runCheckRefs(contextFor(root), options).findings;
