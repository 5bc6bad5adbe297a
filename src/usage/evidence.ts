import { DAY_MS, leavesRoot, relativePath } from '../core/index.ts';
import type { History, Session } from './transcripts/history.ts';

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
  /** Undefined when the session does not say. */
  wasOffered: (session: Session) => boolean | undefined;
  /** For sessions that do not say: when it was installed, and the one project that has it. */
  since?: number | undefined;
  project?: string | undefined;
}

/** The last `days` days, as far back as the transcripts reach. */
export class Window {
  readonly start: number;
  readonly sessions: Session[];
  readonly #history: History;
  readonly #now: number;

  constructor(history: History, now: Date, days: number) {
    this.#history = history;
    this.#now = +now;
    this.start = +now - days * DAY_MS;
    this.sessions = history.sessions.filter((session) => session.lastAt >= this.start);
  }

  /** The days and the sessions in which a use would have been seen. */
  observe({ wasOffered, since = Number.NEGATIVE_INFINITY, project }: Availability): Observation {
    const answers = this.#history.sessions.map(wasOffered);
    // What every listing leaves out was not there in the sessions that have no listing either.
    const mayBeInstalled = answers.includes(true) || !answers.includes(false);
    let earliest = this.#now;
    let sessions = 0;
    for (const [index, session] of this.#history.sessions.entries()) {
      const offered = answers[index];
      const isPresumed = mayBeInstalled && session.hasReply && session.lastAt >= since;
      if (!(offered ?? (isPresumed && isInProject(session, project)))) continue;
      earliest = Math.min(earliest, offered ? session.firstAt : Math.max(session.firstAt, since));
      if (session.lastAt >= this.start) sessions++;
    }
    return { days: Math.round((this.#now - Math.max(earliest, this.start)) / DAY_MS), sessions };
  }

  /** Whether not seeing a use means anything. */
  suffices({ days, sessions }: Observation, daysNeeded: number): boolean {
    const { isRecognised, unreadable } = this.#history;
    return isRecognised && unreadable.length === 0 && sessions >= ENOUGH.sessions && days >= Math.max(1, daysNeeded);
  }
}

function isInProject({ folder }: Session, project: string | undefined): boolean {
  return project === undefined || (folder !== undefined && !leavesRoot(relativePath(project, folder)));
}
