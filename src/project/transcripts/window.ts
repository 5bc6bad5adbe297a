import { cached, DAY_MS, groupBy, leavesRoot, relativePath } from '../../core/index.ts';
import type { History, Listed, Session } from './history.ts';
import type { Family } from './names.ts';

export const DEFAULT_WINDOW_DAYS = 30;
/** Claude Code's own bar for calling a plugin "not used recently". */
export const ENOUGH = { days: 14, sessions: 10 } as const;

/** How long something was watched. */
export interface Observation {
  days: number;
  sessions: number;
}

/** When something could have been used. */
export interface Availability {
  family: Family;
  /** Undefined when a session with this listing, or with none, does not say. */
  wasOffered: (listed: Listed | undefined) => boolean | undefined;
  /** For sessions that do not say: when it was installed, and the one project that has it. */
  since?: number | undefined;
  project?: string | undefined;
}

/** The sessions that share a listing. There are few such groups, however many sessions and skills there are. */
interface Group {
  listed: Listed | undefined;
  sessions: Session[];
  firstAt: number;
  inWindow: number;
}

/** The last `days` days, as far back as the transcripts reach. */
export class Window {
  readonly start: number;
  readonly #history: History;
  readonly #now: number;
  readonly #groups = new Map<Family, Group[]>();
  readonly #inProject = new Map<string, boolean>();

  constructor(history: History, now: Date, days: number) {
    this.#history = history;
    this.#now = +now;
    this.start = +now - days * DAY_MS;
  }

  /** The days and the sessions in which a use would have been seen. */
  observe({ family, wasOffered, since = Number.NEGATIVE_INFINITY, project }: Availability): Observation {
    const groups = this.#groupsOf(family);
    const answers = groups.map(({ listed }) => wasOffered(listed));
    // What every listing leaves out was not there in the sessions that have no listing either.
    const mayBeInstalled = answers.includes(true) || !answers.includes(false);
    let earliest = this.#now;
    let sessions = 0;
    for (const [index, group] of groups.entries())
      if (answers[index]) {
        earliest = Math.min(earliest, group.firstAt);
        sessions += group.inWindow;
      } else if (answers[index] === undefined && mayBeInstalled)
        for (const { hasReply, firstAt, lastAt, folder } of group.sessions) {
          if (!hasReply || lastAt < since || !this.#isInProject(folder, project)) continue;
          earliest = Math.min(earliest, Math.max(firstAt, since));
          if (lastAt >= this.start) sessions++;
        }
    return { days: Math.round((this.#now - Math.max(earliest, this.start)) / DAY_MS), sessions };
  }

  /** The sessions in the window whose listing shows the name. */
  timesListed(family: Family, name: string): number {
    return this.#groupsOf(family).reduce((sum, { listed, inWindow }) => sum + (listed?.has(name) ? inWindow : 0), 0);
  }

  /** Whether not seeing a use means anything. */
  suffices({ days, sessions }: Observation, daysNeeded: number): boolean {
    const { isRecognised, unreadable } = this.#history;
    return isRecognised && unreadable.length === 0 && sessions >= ENOUGH.sessions && days >= Math.max(1, daysNeeded);
  }

  #groupsOf(family: Family): Group[] {
    return cached(this.#groups, family, () =>
      [...groupBy(this.#history.sessions, ({ offered }) => offered[family])].map(([listed, sessions]) => ({
        listed,
        sessions,
        firstAt: sessions.reduce((first, { firstAt }) => Math.min(first, firstAt), this.#now),
        inWindow: sessions.filter(({ lastAt }) => lastAt >= this.start).length,
      })),
    );
  }

  #isInProject(folder: string | undefined, project: string | undefined): boolean {
    if (project === undefined || folder === undefined) return project === undefined;
    return cached(this.#inProject, `${project}\0${folder}`, () => !leavesRoot(relativePath(project, folder)));
  }
}
