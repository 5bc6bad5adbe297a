/** What the layers below the commands may know of the running process. */
export interface Host {
  env: Readonly<Record<string, string | undefined>>;
  pid: number;
  isAlive: (pid: number) => boolean;
  /** Call freely: it is shown only on a terminal, and only once the run has become slow. */
  progress: (text: string) => void;
}
