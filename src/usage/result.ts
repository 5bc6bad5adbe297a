import { join } from 'node:path';
import {
  ruleList,
  type Context,
  type Finding,
  groupBy,
  leavesRoot,
  normalizePath,
  relativePath,
  reportFinding,
  type Result,
} from '../core/index.ts';
import { DEFAULT_WINDOW_DAYS, type Observation, Window } from './evidence.ts';
import { ClientFiles, lastUsesIn } from './installed/client-files.ts';
import type { Kind } from './installed/components.ts';
import { type Installed, readInventory } from './installed/inventory.ts';
import { RULES, SENTENCES, type UsageData } from './messages.ts';
import { reportLines, type Row } from './report.ts';
import { switchOf } from './switch-off.ts';
import { tally, type Tally, type Verdict } from './tally.ts';
import { readHistory } from './transcripts/history.ts';

export interface UsageItem {
  name: string;
  kind: Kind;
  uses: number;
  lastUsed: string | null;
  verdict: Verdict;
  /** `other` was run, but is not installed here: built in, removed, or another project's. */
  source: Installed['source'] | 'other';
  plugin?: string | undefined;
  enabled?: boolean | undefined;
  offered: number;
  observed: Observation;
  tokens: number | null;
  tools?: Record<string, number> | undefined;
  switchOff: string | null;
}

export interface UsageFields {
  window: Observation & { skippedLines: number };
  items: UsageItem[];
}

/** What is installed, what the transcripts show was run, and what each costs. It writes nothing. */
export function runSkillUsage(context: Context, { days = DEFAULT_WINDOW_DAYS } = {}): Result<UsageFields> {
  const files = new ClientFiles(context);
  const state = files.json(files.stateFile);
  const history = readHistory(context);
  const window = new Window(history, context.now, days);
  const tallies = tally(readInventory(context, files, state), { history, window, lastUses: lastUsesIn(state), days });
  const shown = (absolute: string): string => shownPath(context, absolute);

  const inUse = groupBy(
    tallies.filter(({ verdict }) => verdict === 'used'),
    ({ installed }) => installed?.plugin,
  );
  const settings = shown(join(context.configDir, 'settings.json'));
  const rows = tallies.map((counted): Row => {
    const { installed } = counted;
    const off = installed?.isEnabled ? switchOf(installed, settings, inUse.get(installed.plugin)?.length) : undefined;
    const item = itemOf(counted, off?.instruction(off.name) ?? null);
    if (!installed || item.verdict !== 'unused') return { item };
    const place = { file: shown(installed.file), subject: `${item.kind} ${item.name}` };
    return {
      item,
      off,
      finding: reportFinding({ code: 'unused', severity: 'warning', ...place, data: item }, SENTENCES),
    };
  });

  const problems = [...files.failures, ...history.unreadable].map(
    (failure): Finding<UsageData> => ({
      code: 'unreadable',
      severity: 'warning',
      file: shown(failure.file),
      line: failure.line,
      data: { reason: failure.reason('en') },
    }),
  );
  const transcripts = shown(join(context.configDir, 'projects'));
  if (!history.isRecognised)
    problems.unshift({ code: 'unknown-format', severity: 'warning', file: transcripts, data: null });
  const reported = problems.map((finding) => reportFinding(finding, SENTENCES));

  const fields = {
    window: { ...window.observe({ wasOffered: () => true }), skippedLines: history.skippedLines },
    items: rows.map(({ item }) => item),
  };
  const findings = [...reported, ...rows.flatMap(({ finding }) => finding ?? [])];
  return {
    command: 'skill-usage',
    lines: reportLines(fields.window, rows, reported),
    findings,
    rules: ruleList(RULES),
    coverage: { checked: {}, notChecked: [] },
    fields,
  };
}

function itemOf(counted: Tally, switchOff: string | null): UsageItem {
  const { name, kind, uses, lastUsedAt, verdict, installed, offered, observed, tokens, tools } = counted;
  return {
    name,
    kind,
    uses,
    lastUsed: lastUsedAt === undefined ? null : new Date(lastUsedAt).toISOString(),
    verdict,
    source: installed?.source ?? 'other',
    plugin: installed?.plugin,
    enabled: installed?.isEnabled,
    offered,
    observed,
    tokens: tokens ?? null,
    tools: kind === 'mcp' ? Object.fromEntries(tools) : undefined,
    switchOff,
  };
}

/** Relative to the project, else to the home folder, else absolute. */
function shownPath({ workspace, home }: Context, absolute: string): string {
  const [inProject, inHome] = [relativePath(workspace.root, absolute), relativePath(home, absolute)];
  if (!leavesRoot(inProject)) return inProject;
  return leavesRoot(inHome) ? normalizePath(absolute) : `~/${inHome}`;
}
