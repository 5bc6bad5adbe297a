import { type Context, isRecord, parseInstant, parseJsonOrUndefined } from '../../core/index.ts';
import { EVENT_LOG, REJECTED_EVENTS } from './event-log.ts';
import { GSD, Reader } from './reader.ts';

/** A file that claims that a run is under way. It is stale when it is not live. */
export interface Marker {
  file: string;
  live: boolean;
  /** Forge needs it to finish what was interrupted, so nobody may delete it. */
  replayed?: boolean;
}

type Fields = Record<string, unknown>;
type Instant = number | undefined;

/** Forge itself gives a run up after this long. Whatever a marker claims, it is not live after such a silence. */
const SILENCE_MS = 30 * 60_000;
const LOCK_TTL_MS = 30_000;
const FILE_LOCK_TTL_MS = 60_000;
const SAME_WRITE_MS = 2000;
const SIGNS_OF_LIFE = [
  'last_heartbeat',
  'worker_started',
  'started_at',
  'renewed_at',
  'acquired_at',
  'expires_at',
  'updated_at',
  'created_at',
];

/** The file that shows a run to be under way, if one is. */
export function liveMarker(context: Context): string | undefined {
  return readMarkers(new Reader(context.workspace), context).find(({ live }) => live)?.file;
}

export function readMarkers(reader: Reader, { now, host }: Context): Marker[] {
  const age = (since: Instant): number => (since === undefined ? Infinity : +now - since);
  const modified = (path: string): Instant => (reader.find(path) ? reader.workspace.stat(path)?.mtimeMs : undefined);
  const pathsIn = (folder: string): string[] =>
    reader.list(`${GSD}/${folder}`).map(({ name }) => `${GSD}/${folder}/${name}`);
  const jsonIn = (folder: string): string[] => pathsIn(folder).filter((path) => /\.json$/i.test(path));

  /** A date far ahead comes from a wrong clock. It is believed only when the marker has no date of its own. */
  const isRecent = (fields: Fields, file: string, ...others: Instant[]): boolean => {
    const own = SIGNS_OF_LIFE.flatMap((key) => instant(fields[key]) ?? []);
    const signs = [...own, modified(file), ...others];
    return signs.some((sign) => Math.abs(age(sign)) < SILENCE_MS) || (own.length === 0 && age(modified(file)) < 0);
  };

  /** A worker can outlast its heartbeat, but it still logs. Our own repair of the log is no such sign. */
  const lastLogged = (): Instant[] => {
    const [log, rejected] = [EVENT_LOG, REJECTED_EVENTS].map(modified);
    return Math.abs(age(log) - age(rejected)) < SAME_WRITE_MS ? [] : [log];
  };

  /** `judge` gives undefined for a file that claims nothing. */
  const markers = (files: string[], judge: (fields: Fields, file: string) => boolean | undefined): Marker[] =>
    files.flatMap((file) => {
      const text = reader.text(file);
      if (text === undefined) return [];
      const value = parseJsonOrUndefined(text);
      // Half a file may be one that a run is writing now.
      const live =
        value === undefined ? age(modified(file)) < LOCK_TTL_MS : judge(isRecord(value) ? value : { pid: value }, file);
      return live === undefined ? [] : [{ file, live }];
    });

  const locks = (files: string[], ttl: number): Marker[] =>
    markers(files, (lock, file) => {
      const held = age(instant(lock.renewed_at) ?? instant(lock.acquired_at) ?? modified(file));
      return (held < (span(lock.ttl_ms) ?? ttl) && isRecent(lock, file)) || undefined;
    });

  const lockFolder = `${GSD}.lock`;
  // The age counts here too, since another process may have been given the same number.
  const processLock = markers(
    [`${GSD}/auto.lock`],
    (lock, file) =>
      Number.isInteger(lock.pid) && host.isAlive(lock.pid as number) && isRecent(lock, file, modified(lockFolder)),
  );
  const transactions = markers(jsonIn('forge/transactions'), (record, file) =>
    record.committed === true || [record.phase, record.state, record.status].includes('committed')
      ? undefined
      : isRecent(record, file),
  );
  return [
    ...markers([...jsonIn('forge/runs'), `${GSD}/forge/auto-mode.json`], (run, file) =>
      run.active === true ? isRecent(run, file, ...lastLogged()) : undefined,
    ),
    ...markers(
      jsonIn('forge/leases'),
      (lease, file) =>
        (age(instant(lease.expires_at)) < (span(lease.grace_ms) ?? 0) && isRecent(lease, file)) || undefined,
    ),
    ...locks(
      pathsIn('.locks').map((folder) => `${folder}/metadata.json`),
      LOCK_TTL_MS,
    ),
    ...locks(jsonIn('forge/file-locks'), FILE_LOCK_TTL_MS),
    ...transactions.map((marker) => ({ ...marker, replayed: true })),
    ...processLock,
    // The lock folder names no process, so `auto.lock` speaks for it where there is one.
    ...(processLock.length === 0 && reader.workspace.kind(lockFolder) === 'folder'
      ? [{ file: lockFolder, live: isRecent({}, lockFolder) }]
      : []),
  ];
}

function span(value: unknown): number | undefined {
  return typeof value === 'number' ? value : undefined;
}

function instant(value: unknown): Instant {
  return typeof value === 'string' ? parseInstant(value)?.getTime() : span(value) || undefined;
}
