import { skillUsage } from '../checks/skills/usage/index.ts';
import { runCheck } from '../core/index.ts';
import { defineCommand, wholeNumber } from './shell/index.ts';

export const main = defineCommand({
  name: 'skill-usage',
  summary:
    'List the installed skills, commands, agents and MCP servers, with their uses and their cost. It changes nothing.',
  flags: { days: { value: 'N', help: 'Count the last N days (default: 30)' } },
  languages: ['en'],
  markers: ['.claude', '.mcp.json'],
  run: (context, flags) => runCheck(skillUsage, context, { days: wholeNumber('days', flags.days) }),
});
