import { cached, type Context, groupBy } from '../../core/index.ts';
import { ComponentFolder } from '../components/index.ts';
import { ClientFiles, isUserOnly } from '../installed/index.ts';
import {
  bareName,
  DEFAULT_WINDOW_DAYS,
  ENOUGH,
  type Listed,
  type Observation,
  readHistory,
  Window,
} from '../transcripts/index.ts';
import { type Kit, ownerOf } from './kit.ts';

export interface SkillRuns {
  lastRun: Date | undefined;
  observed: Observation;
  /** Whether a run within the threshold would have been seen. */
  wasWatched: boolean;
}

/** Reads the transcripts and the client's counters once, and answers for each skill of a kit. */
export function readKitRuns(context: Context, kit: Kit, thresholdDays: number): (skill: string) => SkillRuns {
  const history = readHistory(context);
  const window = new Window(history, context.now, Math.max(thresholdDays, DEFAULT_WINDOW_DAYS));
  const project = kit.isPersonal ? undefined : ownerOf(kit);
  const prefix = kit.isPersonal || project !== undefined ? '' : pluginPrefixOf(kit);
  const hasKitPrefix = (name: string): boolean => prefix === undefined || name === prefix + bareName(name);
  const isOfKit = (name: string): boolean => hasKitPrefix(name) && kit.components.has(bareName(name));

  const counted = [...new ClientFiles(context).lastUses()].map(([name, at]) => ({ name, at }));
  // A bare name may be that of a namesake. The doubt goes in the skill's favour.
  const runs = groupBy([...history.uses.filter(({ family }) => family === 'skill'), ...counted], ({ name }) =>
    hasKitPrefix(name) ? bareName(name) : name,
  );
  const kitSkillsIn = new Map<Listed, Set<string>>();
  const offeredIn = (listed: Listed | undefined): Set<string> | undefined =>
    listed && cached(kitSkillsIn, listed, () => new Set([...listed].filter(isOfKit).map(bareName)));

  return (skill) => {
    // With no record to compare it to, the skill's file need not be read.
    const component = runs.size + history.sessions.length > 0 ? kit.components.get(skill) : undefined;
    const isListed = !(component && isUserOnly(component));
    const last = [skill, component?.field('name') ?? skill]
      .flatMap((name) => runs.get(name) ?? [])
      .reduce((latest, { at }) => Math.max(latest, at), 0);
    const wasOffered = (listed: Listed | undefined): boolean | undefined => {
      const offered = offeredIn(listed);
      if (isListed) return offered?.has(skill);
      // A skill that only the user can run is in no listing, but a plugin's skills are installed together.
      return offered && prefix !== '' ? offered.size > 0 : undefined;
    };
    const observed = window.observe({ family: 'skill', project, wasOffered });
    // A dated run bounds the silence by itself. Without one, the whole threshold must have been watched.
    const daysNeeded = last > 0 ? Math.min(thresholdDays, ENOUGH.days) : thresholdDays;
    return {
      lastRun: last > 0 ? new Date(last) : undefined,
      observed,
      wasWatched: window.suffices(observed, daysNeeded),
    };
  };
}

/** Undefined when the kit does not say under which name it is installed. */
function pluginPrefixOf({ workspace }: Kit): string | undefined {
  const { name } = new ComponentFolder(workspace, '', { isPlugin: true }).manifest();
  return typeof name === 'string' ? name && `${name}:` : undefined;
}
