import {
  attempt,
  cached,
  Checkout,
  type Context,
  DAY_MS,
  type FileFailure,
  type Host,
  type Workspace,
} from '../../core/index.ts';
import { FileDates } from './detectors/file-dates.ts';
import { receiptsProbe } from './detectors/lore.ts';
import type { Detector, Trace } from './detectors/probe.ts';
import { SearchedTree } from './detectors/searched-tree.ts';
import { type Kit, skillFile } from './kit.ts';
import type { Ledger } from './records/ledger.ts';
import type { Rastro } from './types.ts';

/** A use that something shows. Without a date, it never expires. */
export interface Sighting {
  source: string;
  date: Date | undefined;
}

export interface Unreadable {
  tree: Workspace;
  failure: FileFailure;
}

export interface Search {
  skill: string;
  detector: Detector | undefined;
  sightings: Sighting[];
  unreadable: Unreadable[];
}

export interface Survey {
  searches: Search[];
  /** By absolute path, the files whose own date was taken as the date of a use. */
  fileDates: Map<string, Date>;
  /** When git shows that a skill was added. */
  birthOf: (skill: string) => Date | undefined;
  /** Whether a date that was asked for needed commits that the clone may lack. */
  lacksHistory: () => boolean;
}

/** Runs each skill's detector over every tree. Git is asked about all of a tree's files at once. */
export function survey(
  { host }: Context,
  kit: Kit,
  ledger: Ledger,
  trees: readonly Workspace[],
  skills: readonly string[],
  detectorOf: (skill: string) => Detector | undefined,
): Survey {
  const searches = skills.map(
    (skill): Search => ({ skill, detector: detectorOf(skill), sightings: [], unreadable: [] }),
  );
  const fileDates: Survey['fileDates'] = new Map();
  const skillFiles = kit.skills.map((skill) => skillFile(kit, skill));
  const datesOf = new Map<Workspace, FileDates>();
  for (const tree of trees) {
    const searched = new SearchedTree(tree, kit);
    const traces = searches.flatMap((search) =>
      tracesOf(search, searched, host).map((trace) => ({ search, ...trace })),
    );
    const paths = traces.flatMap(({ path, dating }) => (dating === 'file' ? [path] : []));
    const dates = new FileDates(
      tree,
      Checkout.open(tree.root, host),
      tree === kit.workspace ? [...paths, ...skillFiles] : paths,
    );
    datesOf.set(tree, dates);
    const dateOf = (path: string): Date =>
      cached(fileDates, tree.absolute(tree.real(path)), () => {
        const kept = attempt(() => ledger.keptDate(() => tree.read(path)));
        return kept instanceof Date ? kept : dates.changed(path);
      });
    for (const { search, source, path, dating } of traces)
      search.sightings.push({
        source,
        date: dating === 'file' ? dateOf(path) : dating === 'undated' ? undefined : dating,
      });
  }
  const kitDates = cached(datesOf, kit.workspace, () => new FileDates(kit.workspace, kit.checkout, skillFiles));
  return {
    searches,
    fileDates,
    birthOf: (skill) => kitDates.added(skillFile(kit, skill)),
    lacksHistory: () => [...datesOf.values()].some((dates) => dates.lacksHistory),
  };
}

/** What cannot be read goes to `search.unreadable`. */
function tracesOf({ skill, detector, unreadable }: Search, searched: SearchedTree, host: Host): Trace[] {
  host.progress(skill);
  return (detector ? [...detector.probes, receiptsProbe(skill)] : []).flatMap((probe) => {
    const { found, failures } = searched.searching(() => probe(searched));
    for (const failure of failures) unreadable.push({ tree: searched.workspace, failure });
    return found;
  });
}

/** A date more than a day ahead, which no time zone explains, tells as little as none. */
export function rastroOf({ detector, sightings }: Search, now: Date): Rastro {
  const latest = sightings.reduce((most, { date }) => Math.max(most, +(date ?? Number.POSITIVE_INFINITY)), -1);
  return {
    encontrado: sightings.length > 0,
    ultimoUso: sightings.length > 0 && latest <= +now + DAY_MS ? new Date(latest).toISOString() : null,
    fuentes: [...new Set(sightings.map(({ source }) => source))],
    sinDetector: !detector,
  };
}
