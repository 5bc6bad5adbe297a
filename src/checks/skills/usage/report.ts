import { findingLine, groupBy, plural, type ReportedFinding, type ReportLine } from '../../../core/index.ts';
import type { Observation } from '../../../project/transcripts/index.ts';
import type { Row, Usage } from './model.ts';
import type { Switch } from './switch-off.ts';
import { type Verdict, VERDICTS } from './tally.ts';

const MAX_NAME_COLUMN = 40;
const NAMES_PER_LINE = 5;

const HEADINGS: Record<Verdict, string> = {
  unused: 'Not seen',
  'too-little-evidence': 'No verdict: too little evidence, or switched off',
  used: 'In use',
};

export const spanOf = ({ days, sessions }: Observation): string =>
  `${plural(days, 'day')} and ${plural(sessions, 'session')}`;

export function reportLines({ window, rows: all }: Usage, findings: readonly ReportedFinding[]): ReportLine[] {
  const { skippedLines } = window;
  const problems = findings.filter(({ code }) => code !== 'unused');
  const unused = new Map(findings.map((finding) => [finding.subject, finding]));
  // An unused item whose finding is excused leaves the report with it.
  const rows = all
    .map((row) => ({ ...row, finding: unused.get(row.subject) }))
    .filter(({ item, finding }) => item.verdict !== 'unused' || finding);
  return [
    { text: `Usage over ${spanOf(window)}`, tone: 'strong' },
    ...(skippedLines > 0 ? [`Skipped ${plural(skippedLines, 'huge, cut-off or unknown line')}.`] : []),
    ...problems.map(findingLine),
    ...(all.length === 0 ? ['No skill, command, agent or MCP server is installed or was run.'] : []),
    ...VERDICTS.flatMap((verdict) =>
      section(
        verdict,
        rows.filter(({ item }) => item.verdict === verdict),
      ),
    ),
  ];
}

function section(verdict: Verdict, rows: readonly (Row & { finding: ReportedFinding | undefined })[]): ReportLine[] {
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
