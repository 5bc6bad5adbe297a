import type { Checkout } from './git/checkout.ts';
import type { Language } from './language.ts';
import type { Settings } from './settings.ts';
import type { Workspace } from './files/workspace.ts';

/** What engines may know of the running process. */
export interface Host {
  env: Readonly<Record<string, string | undefined>>;
  pid: number;
  isAlive: (pid: number) => boolean;
  /** Call freely: it is shown only on a terminal, and only once the run has become slow. */
  progress: (text: string) => void;
}

export interface Context {
  checkout: Checkout;
  /** The project's files, under the run's edits. */
  workspace: Workspace;
  home: string;
  /** Claude Code's folder. */
  configDir: string;
  now: Date;
  /** Undefined when nobody chose, so that each engine falls back on its own language. */
  lang: Language | undefined;
  settings: Settings;
  host: Host;
}
