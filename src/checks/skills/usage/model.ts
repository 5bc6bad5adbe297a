import { join } from 'node:path';
import {
  type Context,
  type FileFailure,
  groupBy,
  leavesRoot,
  normalizePath,
  relativePath,
} from '../../../core/index.ts';
import { ClientFiles, type Installed, type Kind, readInventory } from '../../../project/installed/index.ts';
import {
  DEFAULT_WINDOW_DAYS,
  ENOUGH,
  type History,
  type Observation,
  readHistory,
  Window,
} from '../../../project/transcripts/index.ts';
import { type Switch, switchOf } from './switch-off.ts';
import { tally, type Tally, type Verdict } from './tally.ts';

export interface UsageOptions {
  days?: number | undefined;
}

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

export interface Row {
  item: UsageItem;
  subject: string;
  /** Absolute. Undefined when it is not installed. */
  file: string | undefined;
  off: Switch | undefined;
}

export interface Usage extends Pick<UsageFields, 'window'> {
  rows: Row[];
  history: History;
  daysNeeded: number;
  failures: FileFailure[];
  shown: (absolute: string) => string;
}

export function readUsage(context: Context, { days = DEFAULT_WINDOW_DAYS }: UsageOptions): Usage {
  const files = new ClientFiles(context);
  const history = readHistory(context);
  const window = new Window(history, context.now, days);
  const daysNeeded = Math.max(1, Math.min(days, ENOUGH.days));
  const tallies = tally(readInventory(context, files), { history, window, lastUses: files.lastUses(), daysNeeded });
  const shown = (absolute: string): string => shownPath(context, absolute);

  const inUse = groupBy(
    tallies.filter(({ verdict }) => verdict === 'used'),
    ({ installed }) => installed?.plugin,
  );
  const settings = shown(join(context.configDir, 'settings.json'));
  const rows = tallies.map((counted): Row => {
    const { installed, kind, name } = counted;
    const off = installed?.isEnabled ? switchOf(installed, settings, inUse.get(installed.plugin)?.length) : undefined;
    return {
      item: itemOf(counted, off?.instruction(off.name) ?? null),
      subject: `${kind} ${name}`,
      file: installed?.file,
      off,
    };
  });
  const span = { ...window.observe({ family: 'skill', wasOffered: () => true }), skippedLines: history.skippedLines };
  return { rows, history, daysNeeded, window: span, failures: [...files.failures, ...history.unreadable], shown };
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
