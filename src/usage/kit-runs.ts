import { type Context, groupBy, lazy } from '../core/index.ts';
import { DEFAULT_WINDOW_DAYS, ENOUGH, type Observation, Window } from './evidence.ts';
import { ClientFiles, lastUsesIn } from './installed/client-files.ts';
import { type Definition, definitionIn } from './installed/definition.ts';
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
  const runs = groupBy(
    [
      ...history.uses.filter(({ family }) => family === 'skill'),
      ...[...lastUsesIn(files.json(files.stateFile))].map(([name, at]) => ({ name, at })),
    ].filter(({ name }) => isOfKit(name)),
    ({ name }) => bareName(name),
  );

  function isOfKit(name: string): boolean {
    return kit.prefix === undefined || !name.includes(':') || name === kit.prefix + bareName(name);
  }

  const listings = new Set(history.sessions.map(({ offered }) => offered.skill));
  const offeredBy = new Map(
    [...listings].map((listed) => [listed, listed && new Set([...listed].filter(isOfKit).map(bareName))]),
  );
  const kitWasOffered = lazy(
    () =>
      new Map([...offeredBy].map(([listed, names]) => [listed, names && kit.skills.some((name) => names.has(name))])),
  );
  // A skill that only the user can run is in no listing, but a plugin's skills are installed together.
  const wasOffered = (skill: string, { isUserOnly }: Definition, { offered }: Session): boolean | undefined => {
    if (!isUserOnly) return offeredBy.get(offered.skill)?.has(skill);
    return kit.prefix === '' ? undefined : kitWasOffered().get(offered.skill);
  };

  return (skill) => {
    const definition = definitionIn(kit.textOf(skill));
    const last = [skill, definition.name ?? skill]
      .flatMap((name) => runs.get(name) ?? [])
      .reduce((latest, { at }) => Math.max(latest, at), 0);
    const observed = window.observe({ ...kit, wasOffered: (session) => wasOffered(skill, definition, session) });
    // A dated run bounds the silence by itself. Without one, the whole threshold must have been watched.
    const daysNeeded = last > 0 ? Math.min(thresholdDays, ENOUGH.days) : thresholdDays;
    return {
      lastRun: last > 0 ? new Date(last) : undefined,
      observed,
      wasWatched: window.suffices(observed, daysNeeded),
    };
  };
}
