import { plural, type Rules, type Sentences } from '../core/index.ts';
import type { Observation } from './evidence.ts';

export interface UsageData {
  unused: { name: string; kind: string; observed: Observation; lastUsed: string | null; switchOff: string | null };
  'unknown-format': null;
  unreadable: { reason: string };
}

export const spanOf = ({ days, sessions }: Observation): string =>
  `${plural(days, 'day')} and ${plural(sessions, 'session')}`;

export const SENTENCES: Sentences<UsageData> = {
  unused: ({ name, kind, observed, lastUsed, switchOff }) =>
    `${kind === 'mcp' ? 'MCP server' : kind} ${name}: not seen in ${spanOf(observed)}${
      lastUsed ? `, last used ${lastUsed.slice(0, 10)}` : ''
    }. To switch it off, ${switchOff}`,
  'unknown-format': () =>
    'Too many transcripts are in an unknown format, so nothing is called unused. Update specture.',
  unreadable: ({ reason }) => reason,
};

export const RULES: Rules<keyof UsageData> = {
  unused: {
    meaning: 'A skill, command, agent or MCP server was available for long enough, and no run of it was recorded.',
    fix: 'Switch it off as the message says, or keep it if you need it rarely.',
  },
  'unknown-format': {
    meaning: 'More than a tenth of the session transcripts cannot be understood, so silence proves nothing.',
    fix: 'Update specture: Claude Code may have changed its format.',
  },
  unreadable: {
    meaning:
      "A transcript, a settings file or an item's own file cannot be read. While a transcript cannot, nothing is called unused.",
    fix: 'Correct the file or its permissions.',
  },
};
