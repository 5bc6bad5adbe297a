import { cached, nameOf, parentOf } from '../../core/index.ts';
import { fixedPartOf } from '../project/globs.ts';
import type { Project } from '../project/project.ts';
import type { Document } from '../reading/documents.ts';
import { extensionOf, namesFile, type Reference } from '../reading/references.ts';
import { columnOf } from '../reading/wording.ts';
import type { Location, Missing } from './locate.ts';

export interface Located<Where extends Location = Location> {
  reference: Reference;
  location: Where;
}

interface Tally {
  here: Set<string>;
  notHere: Set<string>;
}

/** What the other references of a document say of one that is missing. */
export class Surroundings {
  readonly #documents = new Map<Document, Tally>();
  readonly #groups = new Map<string, Tally>();

  constructor(project: Project, all: readonly Located[]) {
    for (const { reference, location } of all) {
      const { text, passage, document } = reference;
      if (location.state === 'unknown' || passage.line.zone === 'code' || text === '') continue;
      const isHere = location.state === 'found' || location.elsewhere !== undefined;
      if (passage.block && namesFile(text)) note(this.#groups, groupOf(reference), text, isHere);
      if (text.includes('/'))
        note(this.#documents, document, text, isHere || folderOf(project, location) !== undefined);
    }
  }

  /** A prompt or a doc whose folders are mostly not here speaks of some other project. */
  isAboutThisProject(document: Document): boolean {
    if (document.role !== 'prompt' && document.role !== 'doc') return true;
    const { here, notHere } = this.#documents.get(document) ?? emptyTally();
    return here.size >= notHere.size;
  }

  /** Whether most of the files in its list, or in its column of a table, exist. */
  hasLiveNeighbours(reference: Reference): boolean {
    const { here, notHere } = this.#groups.get(groupOf(reference)) ?? emptyTally();
    return here.size >= 2 && here.size >= notHere.size;
  }
}

/** The existing folder, other than the base itself, that should hold a missing path. */
export function folderOf(project: Project, { readings, path }: Missing): string | undefined {
  const above = (target: string): string => (/[*?{]/.test(target) ? fixedPartOf(target) : parentOf(target));
  const direct = readings.map(({ target }) => above(target)).find((folder) => project.kind(folder) === 'folder');
  if (above(path) === '' || direct !== undefined) return above(path) === '' ? undefined : direct;
  // One name, such as `utils`, may be any folder. Two in a row are a particular one.
  return above(path).includes('/') ? project.index().endingWith(above(path))[0] : undefined;
}

/** In a list, a bare name is a neighbour only of bare names of its own type: `README.md` says nothing of `app.log`. */
function groupOf({ document, passage, text, start }: Reference): string {
  const shape = nameOf(text) !== text ? 'path' : passage.header === undefined ? extensionOf(text) : 'name';
  return `${document.file}\0${passage.block}\0${columnOf(passage, start)}\0${shape}`;
}

function note<Key>(tallies: Map<Key, Tally>, key: Key, text: string, isHere: boolean): void {
  cached(tallies, key, emptyTally)[isHere ? 'here' : 'notHere'].add(text);
}

function emptyTally(): Tally {
  return { here: new Set(), notHere: new Set() };
}
