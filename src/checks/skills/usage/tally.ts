import { cached, compareText, estimateTokens } from '../../../core/index.ts';
import type { Installed, Kind } from '../../../project/installed/index.ts';
import {
  bareName,
  byFamily,
  FAMILIES,
  type Family,
  type History,
  type Listed,
  type Observation,
  type Window,
} from '../../../project/transcripts/index.ts';

export const VERDICTS = ['unused', 'too-little-evidence', 'used'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** One thing that is installed or was run. */
export interface Tally {
  name: string;
  kind: Kind;
  installed: Installed | undefined;
  verdict: Verdict;
  /** Within the window. */
  uses: number;
  lastUsedAt: number | undefined;
  /** For an MCP server: its uses by tool. */
  tools: Map<string, number>;
  /** The sessions in the window whose listing shows it. */
  offered: number;
  observed: Observation;
  /** What it adds to each session. Undefined when that cannot be known. */
  tokens: number | undefined;
}

type Counts = Pick<Tally, 'uses' | 'lastUsedAt' | 'tools'>;

export interface Evidence {
  history: History;
  window: Window;
  /** The client's own record of each skill's last use. */
  lastUses: [name: string, at: number][];
  /** The days that must have been watched before silence counts. */
  daysNeeded: number;
}

/** Most wasteful first. */
export function tally(inventory: readonly Installed[], evidence: Evidence): Tally[] {
  const counts = count(inventory, evidence);
  const tallies = inventory.map((item) => {
    const counted = counts[item.family].get(item.key);
    counts[item.family].delete(item.key);
    return judge(item.family, item.key, item, counted ?? noCounts(), evidence);
  });
  // With a space, the name of something unknown may be a piece of the conversation.
  for (const family of FAMILIES)
    for (const [key, counted] of counts[family])
      if (counted.uses > 0 && !/\s/.test(key)) tallies.push(judge(family, key, undefined, counted, evidence));
  return tallies.sort(
    (a, b) =>
      VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict) ||
      waste(b) - waste(a) ||
      a.uses - b.uses ||
      compareText(a.name, b.name),
  );
}

const noCounts = (): Counts => ({ uses: 0, lastUsedAt: undefined, tools: new Map() });

const waste = ({ tokens = 0, observed, uses }: Tally): number => (tokens * (observed.sessions || 1)) / (uses + 1);

function count(inventory: readonly Installed[], evidence: Evidence): Record<Family, Map<string, Counts>> {
  const counts = byFamily(() => new Map<string, Counts>());
  const fullNames = fullNamesOf(inventory);
  const note = (family: Family, name: string, at: number): Counts => {
    const counted = cached(counts[family], (family === 'skill' && fullNames.get(name)) || name, noCounts);
    counted.lastUsedAt = Math.max(counted.lastUsedAt ?? at, at);
    return counted;
  };
  for (const { family, name, tool, at } of evidence.history.uses) {
    const counted = note(family, name, at);
    if (at < evidence.window.start) continue;
    counted.uses++;
    if (tool) counted.tools.set(tool, (counted.tools.get(tool) ?? 0) + 1);
  }
  for (const [name, at] of evidence.lastUses) note('skill', name, at);
  return counts;
}

/** From every name that a skill answers to. A skill's own name comes last, and so wins. */
function fullNamesOf(inventory: readonly Installed[]): Map<string, string> {
  const skills = inventory.filter(({ family }) => family === 'skill');
  const spellings = [
    ({ alias, key, plugin }: Installed) => (plugin ? bareName(alias ?? key) : key),
    ({ key, plugin }: Installed) => (plugin ? bareName(key) : key),
    ({ alias, key }: Installed) => alias ?? key,
    ({ key }: Installed) => key,
  ];
  return new Map(spellings.flatMap((spell) => skills.map((skill) => [spell(skill), skill.key] as const)));
}

function judge(
  family: Family,
  key: string,
  installed: Installed | undefined,
  counts: Counts,
  evidence: Evidence,
): Tally {
  const { history, window } = evidence;
  const isListed = installed?.characters !== 0;
  const wasOffered = (listed: Listed | undefined): boolean | undefined => (isListed ? listed?.has(key) : undefined);
  const observed = window.observe({ ...installed, family, wasOffered });
  const wasUsed = counts.lastUsedAt !== undefined && counts.lastUsedAt >= window.start;
  const wasWatched = installed?.isEnabled && window.suffices(observed, evidence.daysNeeded);
  const characters = isListed ? (history.costs[family].get(key)?.characters ?? installed?.characters) : 0;
  return {
    name: installed?.name ?? key,
    kind: installed?.kind ?? family,
    installed,
    verdict: wasUsed ? 'used' : wasWatched ? 'unused' : 'too-little-evidence',
    ...counts,
    offered: window.timesListed(family, key),
    observed,
    tokens: characters === undefined ? undefined : estimateTokens(characters),
  };
}
