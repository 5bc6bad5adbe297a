import { cached, fixedPartOf, groupBy, lazy, nameOf, parentOf } from '../../../core/index.ts';
import type { Document } from '../../../project/documents/index.ts';
import { hasWildcard, type ProjectFiles } from '../../../project/files/index.ts';
import type { Located, Location, Missing } from '../locate.ts';
import { isConventional } from '../text/names.ts';
import { extensionOf, isEntry, namesFile, type Reference } from '../text/references.ts';
import { columnOf } from '../text/wording.ts';

const WHOLE_DOCUMENT = '';
const NEARBY_LINES = 6;
const FEWEST_LISTED = 3;

interface Tally {
  here: Set<string>;
  notHere: Set<string>;
}

/** What the other references of a document say of one that is missing. */
export class Surroundings {
  readonly #project: ProjectFiles;
  readonly #witnesses: Map<Document, Located[]>;
  readonly #mentions: () => Map<string, Located[]>;
  readonly #tallies = new Map<Document, Map<string, Tally>>();

  /** Of the missing references only `suspects` count, since the others are ignored files and sketches. */
  constructor(project: ProjectFiles, all: readonly Located[], suspects: readonly Located<Missing>[]) {
    this.#project = project;
    this.#mentions = lazy(() =>
      groupBy(all, ({ reference, location }) => `${reference.document.file}\0${placeOf(location)}`),
    );
    const witnesses = [...all.filter(isHere), ...suspects].filter(
      ({ reference }) => reference.passage.line.zone !== 'code',
    );
    this.#witnesses = groupBy(witnesses, ({ reference }) => reference.document);
  }

  /** A prompt or a doc whose folders are mostly not here speaks of some other project. */
  isAboutThisProject(document: Document): boolean {
    if (document.role !== 'prompt' && document.role !== 'doc') return true;
    const { here, notHere } = this.#tally(document, WHOLE_DOCUMENT);
    return notHere.size <= Math.max(1, here.size);
  }

  /** The folder whose files a list, or a column of a table, enumerates: it holds most of the entries, and three at least. */
  listedFolder(reference: Reference): string | undefined {
    if (!isListed(reference)) return undefined;
    const { here, notHere } = this.#tally(reference.document, groupOf(reference));
    const byFolder = [...groupBy(here, parentOf)].sort(([, a], [, b]) => b.length - a.length);
    const [folder, files = []] = byFolder[0] ?? [];
    return files.length >= FEWEST_LISTED && files.length * 2 >= here.size + notHere.size ? folder : undefined;
  }

  /** The closest reference to an existing path in the same list, table or fenced block, or a few lines away. */
  mentionNear({ document, passage, link }: Reference, path: string): Reference | undefined {
    const distanceTo = (other: Reference): number => Math.abs(other.passage.line.number - passage.line.number);
    return this.#mentions()
      .get(`${document.file}\0${path}`)
      ?.map(({ reference }) => reference)
      .filter((other) => !link || other.link !== link)
      .filter((other) => distanceTo(other) <= NEARBY_LINES || (passage.block && other.passage.block === passage.block))
      .sort((a, b) => distanceTo(a) - distanceTo(b))[0];
  }

  #tally(document: Document, group: string): Tally {
    const tallies = cached(this.#tallies, document, () => {
      const groups = new Map<string, Tally>();
      const note = (key: string, text: string, exists: boolean): void => {
        cached(groups, key, emptyTally)[exists ? 'here' : 'notHere'].add(text);
      };
      for (const located of this.#witnesses.get(document) ?? []) {
        const { reference, location } = located;
        const { text } = reference;
        if (isListed(reference)) note(groupOf(reference), placeOf(location) ?? text, isHere(located));
        if (text.includes('/'))
          note(
            WHOLE_DOCUMENT,
            text,
            isHere(located) || (location.state === 'missing' && folderOf(this.#project, location) !== undefined),
          );
      }
      return groups;
    });
    return tallies.get(group) ?? emptyTally();
  }
}

function isListed(reference: Reference): boolean {
  const { passage, text } = reference;
  return passage.block !== undefined && namesFile(text) && !isConventional(text) && isEntry(reference);
}

function isHere({ location }: Located): boolean {
  return placeOf(location) !== undefined;
}

function placeOf(location: Location): string | undefined {
  return location.state === 'found' ? location.target : location.state === 'missing' ? location.elsewhere : undefined;
}

/** The existing folder, other than the base itself, that should hold a missing path. */
export function folderOf(project: ProjectFiles, { readings, path }: Missing): string | undefined {
  const above = hasWildcard(path) ? fixedPartOf : parentOf;
  if (above(path) === '') return undefined;
  const direct = readings.map(({ target }) => above(target)).find((folder) => project.kind(folder) === 'folder');
  // One name, such as `utils`, may be any folder. Two in a row are a particular one.
  return direct ?? (above(path).includes('/') ? project.index().endingWith(above(path))[0] : undefined);
}

/** In a list, a bare name is a neighbour only of bare names of its own type: `README.md` says nothing of `app.log`. */
function groupOf({ passage, text, start }: Reference): string {
  const shape = nameOf(text) !== text ? 'path' : passage.header === undefined ? extensionOf(text) : 'name';
  return `${passage.block}\0${columnOf(passage, start)}\0${shape}`;
}

function emptyTally(): Tally {
  return { here: new Set(), notHere: new Set() };
}
