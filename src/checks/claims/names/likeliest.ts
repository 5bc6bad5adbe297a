import { groupBy, isWithin, parentOf } from '../../../core/index.ts';
import type { Commit } from '../../../project/history/index.ts';
import type { Name } from './mentions.ts';

/** Contents that a file had until a change. */
export interface Version {
  path: string;
  id: string;
  /** Undefined when the change is not committed. */
  commit: Commit | undefined;
  /** How many commits are newer than the change; -1 when it is not committed. */
  age: number;
  /** The change removed the file. */
  isLast: boolean;
}

/** A name that no source holds. */
export interface Stranger extends Name {
  /** The files that hold the names written near it. */
  nearby: string[];
}

/** The budget reaches far fewer versions than this, so beyond it only those with a hint are ranked. */
const MOST_RANKED = 3000;
const STRONG_HINT = 4;
const EARLIER_VERSIONS = 3;

/** The versions that stood when some name was first written. */
export function likeliestFirst(
  versions: ReadonlyMap<string, readonly Version[]>,
  commits: readonly Commit[],
  names: readonly Stranger[],
  ages: ReadonlyMap<string, number>,
): Version[] {
  const byPart = groupBy(
    [...versions.keys()].flatMap((path) =>
      [...partsOf(path.split('/').slice(-2).join('/'))].map((part) => ({ part, path })),
    ),
    ({ part }) => part,
  );
  const scores = new Map<Version, number>();
  const byAge = groupBy(names, ({ word }) => ages.get(word) ?? 0);
  const oldestFirst = [...byAge.keys()].sort((a, b) => b - a);
  const whole = new Set(spread(oldestFirst, Math.ceil(MOST_RANKED / (versions.size || 1))));
  for (const [age, written] of byAge) {
    // A path is a hint when it shares a rare word with the name or its line, or changed along with the document.
    const hints = new Map<string, number>(
      commits[age]?.files.map(({ path }) => [path, 4 / Math.sqrt(commits[age]?.files.length ?? 1)]),
    );
    const hint = (text: string, weight: number): void => {
      for (const paths of [...partsOf(text)].map((part) => byPart.get(part) ?? []))
        for (const { path } of paths) hints.set(path, (hints.get(path) ?? 0) + weight / Math.sqrt(paths.length));
    };
    hint(written.map(({ word }) => word).join(' '), 6);
    hint(
      written
        .map(({ document, line }) => document.text.slice(Math.max(0, line.start - 300), line.start + 300))
        .join(' '),
      2,
    );
    for (const path of new Set(written.flatMap(({ nearby }) => nearby))) hints.set(path, (hints.get(path) ?? 0) + 6);
    const homes = [...new Set(written.map(({ document }) => parentOf(document.file)))].filter(Boolean);
    for (const path of (whole.has(age) ? versions : hints).keys()) {
      const own = versions.get(path) ?? [];
      const version = own.findLast((one) => one.age < age);
      if (!version?.id && !hints.has(path)) continue;
      const isNear = homes.some((home) => isWithin(home, path));
      const score = 0.1 + (hints.get(path) ?? 0) + (own[0]?.isLast ? 0.5 : 0) + (isNear ? 1 : 0);
      // A name may have been written from memory, or on a branch, after it had gone.
      const earlier =
        score < STRONG_HINT ? [] : spread(own.filter((one) => one.id && one.age >= age).reverse(), EARLIER_VERSIONS);
      for (const one of [version, ...earlier]) if (one?.id) scores.set(one, Math.max(score, scores.get(one) ?? 0));
    }
  }
  // A further version of a file is mostly the same text again.
  const ranked = [...groupBy(scores, ([{ path }]) => path).values()].flatMap((own) =>
    own.sort((a, b) => b[1] - a[1]).map(([version, score], index) => ({ version, score: score / (index + 1) })),
  );
  return ranked.sort((a, b) => b.score - a.score).map(({ version }) => version);
}

/** The words of names and paths, cut short so that a plural meets its singular. */
function partsOf(text: string): Set<string> {
  return new Set(
    text.match(/[A-Z]?[a-z]{3,}|[A-Z]{3,}(?![a-z])/g)?.map((part) => part.toLowerCase().replace(/s$/, '').slice(0, 6)),
  );
}

/** At most so many, evenly apart, from the first. */
export function spread<Item>(items: readonly Item[], most: number): Item[] {
  return items.filter((_, index) => index % Math.ceil(items.length / most) === 0);
}
