import { findingLine, plural, type ReportedFinding, type ReportLine } from '../core/index.ts';
import { ENOUGH } from './evidence.ts';
import { spanOf } from './messages.ts';
import type { UsageFields, UsageItem } from './result.ts';
import { type Verdict, VERDICTS } from './tally.ts';

const MAX_NAME_COLUMN = 40;

const HEADINGS: Record<Verdict, string> = {
  unused: 'Not seen',
  'too-little-evidence': 'No verdict: too new, too few sessions, or switched off',
  used: 'In use',
};

/** `findingOf` holds the finding of each unused item, and `problems` are the other findings. */
export function reportLines(
  { window, items }: UsageFields,
  findingOf: ReadonlyMap<UsageItem, ReportedFinding>,
  problems: readonly ReportedFinding[],
): ReportLine[] {
  const width = items.reduce((widest, { name }) => Math.min(MAX_NAME_COLUMN, Math.max(widest, name.length)), 4);
  const row = (name: string, kind: string, uses: string, last: string, offered: string, tokens: string): string =>
    `  ${name.padEnd(width)}  ${kind.padEnd(7)}  ${uses.padStart(5)}  ${last.padEnd(10)}  ${offered.padStart(7)}  ${tokens.padStart(6)}`;
  const itemLines = (item: UsageItem): ReportLine[] => {
    const { name, kind, uses, lastUsed, offered, tokens } = item;
    const cells = row(name, kind, `${uses}`, lastUsed?.slice(0, 10) ?? '-', `${offered}`, `${tokens ?? '?'}`);
    const finding = findingOf.get(item);
    if (!finding) return [{ text: cells + (item.enabled === false ? '  switched off' : ''), detail: true }];
    return [
      { text: cells, finding },
      { text: `    not seen in ${spanOf(item.observed)}; to switch it off, ${item.switchOff}`, tone: 'faint', finding },
    ];
  };
  const sections = VERDICTS.flatMap((verdict): ReportLine[] => {
    const group = items.filter((item) => item.verdict === verdict);
    if (group.length === 0) return [];
    const tokens = group.reduce((sum, item) => sum + (item.tokens ?? 0), 0);
    return [
      '',
      { text: `${HEADINGS[verdict]} (${group.length}; about ${plural(tokens, 'token')} a session)`, tone: 'strong' },
      { text: row('Name', 'Kind', 'Uses', 'Last use', 'Offered', 'Tokens'), tone: 'faint' },
      ...group.flatMap(itemLines),
    ];
  });
  return [
    { text: `Usage over ${spanOf(window)}`, tone: 'strong' },
    ...(window.skippedLines > 0 ? [`Skipped ${plural(window.skippedLines, 'huge, cut-off or unknown line')}.`] : []),
    ...(window.sessions < ENOUGH.sessions
      ? [`Nothing is called unused in fewer than ${ENOUGH.sessions} sessions.`]
      : []),
    ...problems.map(findingLine),
    ...(items.length > 0 ? sections : ['No skill, command, agent or MCP server is installed or was run.']),
  ];
}
