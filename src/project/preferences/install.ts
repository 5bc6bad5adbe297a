import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, FileFailure, Workspace } from '../../core/index.ts';
import type { Places } from './files.ts';
import { SCHEMA_FILE } from './schema/key.ts';

const AGENT = /^forge-.*\.md$/i;
const ENGINE_FILES = [join('scripts', 'forge-prefs.js'), SCHEMA_FILE];

/**
 * Whether the installed Forge is from before catalogs: it has agents, and nothing that reads JSONC. No catalog hides
 * Markdown from it. With no Forge installed, this is false.
 */
export function readsOnlyMarkdown({ claudeHome, forgeHome, newInstall }: Places): boolean {
  const hasEngine = [claudeHome, forgeHome].some((home) => ENGINE_FILES.some((file) => existsSync(join(home, file))));
  if (newInstall || hasEngine || !existsSync(claudeHome)) return false;
  const agents = attempt(() => new Workspace(claudeHome, { followLinks: true }).list('agents'));
  return !(agents instanceof FileFailure) && agents.some(({ name }) => AGENT.test(name));
}
