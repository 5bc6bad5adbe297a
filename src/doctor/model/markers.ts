import { type Context, isRecord, parseInstant, parseJsonOrUndefined } from '../../core/index.ts';
import { GSD, type Reader } from './reader.ts';

/** A file that claims that a run is under way. It is stale when it is not live. */
export interface Marker {
  file: string;
  live: boolean;
}

type Fields = Record<string, unknown>;

/** Forge itself gives a run up after this long. */
const RUN_SILENT_MS = 30 * 60_000;
const LOCK_TTL_MS = 30_000;

export function readMarkers(reader: Reader, { now, host }: Context): Marker[] {
  const isWithin = (since: number | undefined, span: number): boolean => since !== undefined && +now - since < span;
  const modified = (path: string): number | undefined => reader.workspace.stat(path)?.mtimeMs;
  const pathsIn = (folder: string): string[] =>
    reader.list(`${GSD}/${folder}`).map(({ name }) => `${GSD}/${folder}/${name}`);
  const jsonIn = (folder: string): string[] => pathsIn(folder).filter((path) => path.endsWith('.json'));

  /** `judge` gives undefined for a file that claims nothing. */
  const markers = (files: string[], judge: (fields: Fields, file: string) => boolean | undefined): Marker[] =>
    files.flatMap((file) => {
      const text = reader.text(file);
      if (text === undefined) return [];
      const value = parseJsonOrUndefined(text);
      // Half a file may be one that a run is writing now.
      const live =
        value === undefined
          ? isWithin(modified(file), LOCK_TTL_MS)
          : judge(isRecord(value) ? value : { pid: value }, file);
      return live === undefined ? [] : [{ file, live }];
    });

  const processLock = markers([`${GSD}/auto.lock`], ({ pid }) => Number.isInteger(pid) && host.isAlive(pid as number));
  // The lock folder names no process: it is live as long as `auto.lock` is or, without one, while it is touched.
  const lockFolder = `${GSD}.lock`;
  return [
    ...markers([...jsonIn('forge/runs'), `${GSD}/forge/auto-mode.json`], (run) =>
      run.active === true
        ? isWithin(instant(run.last_heartbeat) ?? instant(run.worker_started) ?? instant(run.started_at), RUN_SILENT_MS)
        : undefined,
    ),
    ...markers(
      jsonIn('forge/leases'),
      (lease) => isWithin(instant(lease.expires_at), span(lease.grace_ms) ?? 0) || undefined,
    ),
    ...markers(
      pathsIn('.locks').map((folder) => `${folder}/metadata.json`),
      (lock, file) =>
        isWithin(
          instant(lock.renewed_at) ?? instant(lock.acquired_at) ?? modified(file),
          span(lock.ttl_ms) ?? LOCK_TTL_MS,
        ) || undefined,
    ),
    ...markers(jsonIn('forge/transactions'), ({ committed, phase, state, status }) =>
      committed === true || [phase, state, status].includes('committed') ? undefined : true,
    ),
    ...processLock,
    ...(processLock.length === 0 && reader.workspace.kind(lockFolder) === 'folder'
      ? [{ file: lockFolder, live: isWithin(modified(lockFolder), RUN_SILENT_MS) }]
      : []),
  ];
}

function span(value: unknown): number | undefined {
  return typeof value === 'number' ? value : undefined;
}

function instant(value: unknown): number | undefined {
  return typeof value === 'string' ? parseInstant(value)?.getTime() : span(value) || undefined;
}
