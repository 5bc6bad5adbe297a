import { rule, unreadableRule } from '../../../core/index.ts';
import type { Usage, UsageItem } from './model.ts';
import { spanOf } from './report.ts';

export const unused = rule<Usage, UsageItem>({
  code: 'unused',
  severity: 'warning',
  meaning: 'A skill, command, agent or MCP server was available for long enough, and no run of it was recorded.',
  remedy: 'Switch it off as the message says, or keep it if you need it rarely.',
  say: {
    en: ({ name, kind, observed, lastUsed, switchOff }) => {
      const last = lastUsed ? `, last used ${lastUsed.slice(0, 10)}` : '';
      return `${kind === 'mcp' ? 'MCP server' : kind} ${name}: not seen in ${spanOf(observed)}${last}. To switch it off, ${switchOff}`;
    },
  },
  find: ({ rows, shown }) =>
    rows.flatMap(({ item, file, subject }) =>
      file && item.verdict === 'unused' ? [{ file: shown(file), subject, data: item }] : [],
    ),
});

export const unknownFormat = rule<Usage, null>({
  code: 'unknown-format',
  severity: 'warning',
  isGap: true,
  meaning: 'More than a tenth of the session transcripts cannot be understood, so silence proves nothing.',
  remedy: 'Update specture: Claude Code may have changed its format.',
  say: { en: () => 'Too many transcripts are in an unknown format, so nothing is called unused. Update specture.' },
  find: ({ history, shown }) => (history.isRecognised ? [] : [{ file: shown(history.folder), data: null }]),
});

export const unreadable = unreadableRule<Usage>('unreadable', 'warning', ({ failures, shown }) =>
  failures.map((failure) => ({ file: shown(failure.file), failure })),
);
