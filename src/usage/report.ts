import { findingLine, groupBy, plural, type ReportedFinding, type ReportLine } from '../core/index.ts';
import { ENOUGH } from './evidence.ts';
import { spanOf } from './messages.ts';
import type { UsageFields, UsageItem } from './result.ts';
import type { Switch } from './switch-off.ts';
import { type Verdict, VERDICTS } from './tally.ts';

export interface Row {
  item: UsageItem;
  /** Both are there when it is unused. */
  finding?: ReportedFinding | undefined;
  off?: Switch | undefined;
}

const MAX_NAME_COLUMN = 40;
const NAMES_PER_LINE = 5;

const HEADINGS: Record<Verdict, string> = {
  unused: 'Not seen',
  'too-little-evidence': 'No verdict: too little evidence, or switched off',
  used: 'In use',
};

export function reportLines(
  window: UsageFields['window'],
  rows: readonly Row[],
  problems: readonly ReportedFinding[],
): ReportLine[] {
  const { sessions, skippedLines } = window;
  return [
    { text: `Usage over ${spanOf(window)}`, tone: 'strong' },
    ...(skippedLines > 0 ? [`Skipped ${plural(skippedLines, 'huge, cut-off or unknown line')}.`] : []),
    ...(sessions < ENOUGH.sessions ? [`Nothing is called unused in fewer than ${ENOUGH.sessions} sessions.`] : []),
    ...problems.map(findingLine),
    ...(rows.length === 0 ? ['No skill, command, agent or MCP server is installed or was run.'] : []),
    ...VERDICTS.flatMap((verdict) =>
      section(
        verdict,
        rows.filter(({ item }) => item.verdict === verdict),
      ),
    ),
  ];
}

function section(verdict: Verdict, rows: readonly Row[]): ReportLine[] {
  if (rows.length === 0) return [];
  const width = rows.reduce((widest, { item }) => Math.min(MAX_NAME_COLUMN, Math.max(widest, item.name.length)), 4);
  const columns = (name: string, kind: string, uses: string, last: string, offered: string, tokens: string): string =>
    `  ${name.padEnd(width)}  ${kind.padEnd(7)}  ${uses.padStart(5)}  ${last.padEnd(10)}  ${offered.padStart(7)}  ${tokens.padStart(6)}`;
  const total = rows.reduce((sum, { item }) => sum + (item.tokens ?? 0), 0);
  return [
    '',
    { text: `${HEADINGS[verdict]} (${rows.length}; about ${plural(total, 'token')} a session)`, tone: 'strong' },
    { text: columns('Name', 'Kind', 'Uses', 'Last use', 'Offered', 'Tokens'), tone: 'faint' },
    ...rows.map(({ item, finding }): ReportLine => {
      const { name, kind, uses, lastUsed, offered, tokens, observed, enabled } = item;
      const cells = columns(name, kind, `${uses}`, lastUsed?.slice(0, 10) ?? '-', `${offered}`, `${tokens ?? '?'}`);
      if (finding) return { text: `${cells}  not seen in ${spanOf(observed)}`, finding };
      return { text: enabled === false ? `${cells}  switched off` : cells, detail: true };
    }),
    ...(verdict === 'unused' ? switchLines(rows.flatMap(({ off }) => off ?? [])) : []),
  ];
}

/** Each way once, with the names that it is for. */
function switchLines(switches: readonly Switch[]): ReportLine[] {
  return [...groupBy(switches, (off) => off.instruction('NAME'))].flatMap(([instruction, group]) => {
    const lines = ['', `  To switch these off, ${instruction}:`];
    for (let start = 0; start < group.length; start += NAMES_PER_LINE)
      lines.push(
        `    ${group
          .slice(start, start + NAMES_PER_LINE)
          .map(({ name }) => name)
          .join('  ')}`,
      );
    return lines.map((text) => ({ text, detail: true }));
  });
}
