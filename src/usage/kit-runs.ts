import { cached, type Context, groupBy } from '../core/index.ts';
import { DEFAULT_WINDOW_DAYS, ENOUGH, type Observation, Window } from './evidence.ts';
import { ClientFiles, lastUsesIn } from './installed/client-files.ts';
import { definitionIn } from './installed/definition.ts';
import { bareName } from './names.ts';
import { readHistory, type Session } from './transcripts/history.ts';

/** A kit, as far as Claude Code's records of it go. */
export interface KitIdentity {
  /** What the names of its skills start with: `plugin:`, or nothing for a `.claude` folder. Undefined when unknown. */
  prefix: string | undefined;
  /** The one project that has it. */
  project: string | undefined;
  skills: readonly string[];
  /** A skill's SKILL.md. */
  textOf: (skill: string) => string;
}

export interface SkillRuns {
  lastRun: Date | undefined;
  observed: Observation;
  /** Whether a run within the threshold would have been seen. */
  wasWatched: boolean;
}

/** Reads the transcripts and the client's counters once, and answers for each skill of a kit. */
export function readKitRuns(context: Context, kit: KitIdentity, thresholdDays: number): (skill: string) => SkillRuns {
  const history = readHistory(context);
  const files = new ClientFiles(context);
  const window = new Window(history, context.now, Math.max(thresholdDays, DEFAULT_WINDOW_DAYS));
  const skills = new Set(kit.skills);
  const hasKitPrefix = (name: string): boolean => kit.prefix === undefined || name === kit.prefix + bareName(name);
  const isOfKit = (name: string): boolean => hasKitPrefix(name) && skills.has(bareName(name));

  const counted = [...lastUsesIn(files.json(files.stateFile))].map(([name, at]) => ({ name, at }));
  // A bare name may be that of a namesake. The doubt goes in the skill's favour.
  const runs = groupBy([...history.uses.filter(({ family }) => family === 'skill'), ...counted], ({ name }) =>
    hasKitPrefix(name) ? bareName(name) : name,
  );
  const kitSkillsIn = new Map<ReadonlySet<string>, Set<string>>();
  const offeredIn = ({ offered: { skill: listed } }: Session): Set<string> | undefined =>
    listed && cached(kitSkillsIn, listed, () => new Set([...listed].filter(isOfKit).map(bareName)));

  return (skill) => {
    const { name: alias = skill, isUserOnly } = definitionIn(kit.textOf(skill));
    const last = [skill, alias]
      .flatMap((name) => runs.get(name) ?? [])
      .reduce((latest, { at }) => Math.max(latest, at), 0);
    const wasOffered = (session: Session): boolean | undefined => {
      const offered = offeredIn(session);
      if (!isUserOnly) return offered?.has(skill);
      // A skill that only the user can run is in no listing, but a plugin's skills are installed together.
      return offered && kit.prefix !== '' ? offered.size > 0 : undefined;
    };
    const observed = window.observe({ project: kit.project, wasOffered });
    // A dated run bounds the silence by itself. Without one, the whole threshold must have been watched.
    const daysNeeded = last > 0 ? Math.min(thresholdDays, ENOUGH.days) : thresholdDays;
    return {
      lastRun: last > 0 ? new Date(last) : undefined,
      observed,
      wasWatched: window.suffices(observed, daysNeeded),
    };
  };
}
