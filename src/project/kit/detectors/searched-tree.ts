import {
  attempt,
  cached,
  childOf,
  FileFailure,
  foldCase,
  globBase,
  isGlob,
  isWithin,
  lazy,
  nameOf,
  normalizePath,
  parentOf,
  pathMatcher,
  relativePath,
  walkReadable,
  type Workspace,
} from '../../../core/index.ts';
import type { Kit } from '../kit.ts';
import { withoutWithdrawals } from '../records/changelog.ts';

/** A garden holds areas, and an area holds `proyectos/NAME/`. */
const DEEPEST_PLACE = 3;
export const PROJECT_FOLDERS = ['proyectos', 'projects'];

interface Walk {
  files: { path: string; folded: string }[];
  failures: FileFailure[];
}

/**
 * A user's tree, as detectors see it: in any letter case, and without what the kit says about itself or what we wrote,
 * which proves nothing. What cannot be read is collected, so that it is never taken for absence.
 */
export class SearchedTree {
  readonly workspace: Workspace;
  /** The kit's own paths, as seen from this tree. */
  readonly #kit: Pick<Kit, 'skillsFolder' | 'config' | 'ledger' | 'changelog'>;
  readonly #walks = new Map<string, Walk>();
  readonly #shared = new Map<object, { found: unknown[]; failures: FileFailure[] }>();
  #failures: FileFailure[] = [];

  constructor(workspace: Workspace, kit: Kit) {
    const here = (path: string): string => relativePath(workspace.root, kit.workspace.absolute(path));
    this.workspace = workspace;
    this.#kit = {
      skillsFolder: here(kit.skillsFolder),
      config: here(kit.config),
      ledger: here(kit.ledger),
      changelog: here(kit.changelog),
    };
  }

  /** Runs `search`, and returns with its result all that it could not read. */
  searching<Found>(search: () => Found[]): { found: Found[]; failures: FileFailure[] } {
    const [outer, failures] = [this.#failures, (this.#failures = [])];
    const found = this.#tolerating(search);
    this.#failures = outer;
    return { found, failures };
  }

  /** Runs a search that many skills need only once. What it could not read counts for each of them. */
  shared<Found>(search: (tree: SearchedTree) => Found[]): Found[] {
    const { found, failures } = cached(this.#shared, search, () => this.searching(() => search(this)));
    this.#note(failures);
    return found as Found[];
  }

  /** The folders that may be an area or a project, the tree itself first. */
  places(): string[] {
    return this.shared(this.#places);
  }

  /** The files that a glob, a file's path or a folder's path stands for, seen from `place`. */
  matching(written: string, place = ''): string[] {
    const base = this.#find(childOf(place, globBase(written)).replace(/\/$/, ''));
    if (base === undefined) return [];
    const pattern = foldCase(normalizePath(written));
    const { files, failures } = this.#walk(base, pattern, place);
    this.#note(failures);
    if (!isGlob(pattern)) return files.map(({ path }) => path);
    // A kit may have a pattern for each of many skills. Its plain start and end rule out most files without a matcher.
    const [, start = '', end = ''] = /^(?!.*\|)((?:\/?[\w-])*)(?:.*\*([\w.-]*)$)?/.exec(pattern) ?? [];
    const matches = lazy(() => pathMatcher([pattern]));
    return files
      .filter(({ folded }) => folded.startsWith(start) && folded.includes(end) && matches()(folded))
      .map(({ path }) => path);
  }

  /** A path that ends in a slash must be a folder. */
  has(written: string, place = ''): boolean {
    const path = this.#find(childOf(place, normalizePath(written)));
    if (path === undefined) return isGlob(written) && this.matching(written, place).length > 0;
    return this.workspace.kind(path) === 'folder' || (!/[/\\]$/.test(written) && this.#isEvidence(path));
  }

  /** False for a file in another encoding, which no kit wrote. */
  isText(path: string): boolean {
    const text = attempt(() => this.workspace.read(path));
    return !(text instanceof FileFailure && text.code === 'file-not-text');
  }

  /** What `inspect` makes of a file's text, or nothing when reading or `inspect` fails. */
  examine<Found>(path: string, inspect: (text: string) => Found[]): Found[] {
    return this.#tolerating(() => {
      const text = this.workspace.read(path) ?? '';
      return inspect(path === this.#kit.changelog ? withoutWithdrawals(text) : text);
    });
  }

  readonly #places = (): string[] => {
    const folders: string[] = [];
    const { failures } = walkReadable(this.workspace, '', (path, name) => {
      const isPlace = !name.startsWith('.') && path !== this.#kit.skillsFolder && depthOf(path) <= DEEPEST_PLACE;
      if (isPlace) folders.push(path);
      return isPlace;
    });
    const projectFolders = new Set(folders.filter((path) => PROJECT_FOLDERS.includes(foldCase(nameOf(path)))));
    const areas = new Set([...projectFolders].map(parentOf));
    // The kit's other folders hold its templates and fixtures, which look like use.
    const kitFolder = parentOf(this.#kit.skillsFolder);
    const counts = (path: string): boolean =>
      !isWithin(kitFolder, path) || areas.has(path) || projectFolders.has(parentOf(path));
    this.#note(failures);
    return ['', ...folders.filter(counts)];
  };

  #find(path: string): string | undefined {
    const found = this.workspace.find(path);
    const kind = found === undefined ? undefined : this.workspace.kind(found);
    if (kind === 'file' || kind === 'folder') return found;
    if (kind) this.#failures.push(new FileFailure(kind === 'outside' ? 'outside-project' : 'not-a-file', path));
    return undefined;
  }

  /** Dot folders and the kit's skills are entered only by a pattern that names them. */
  #walk(base: string, pattern: string, place: string): Walk {
    const namesDotFolder = /(?:^|[/{,])\.[^/]*\//.test(pattern.slice(globBase(pattern).length));
    const depth =
      isGlob(pattern) && !pattern.includes('**') ? depthOf(childOf(place, pattern)) : Number.POSITIVE_INFINITY;
    const enters = (path: string, name: string): boolean =>
      (namesDotFolder || !name.startsWith('.')) && path !== this.#kit.skillsFolder && depthOf(path) < depth;
    return cached(this.#walks, `${depth} ${namesDotFolder} ${place.length} ${base}`, () => {
      const { files, failures } =
        this.workspace.kind(base) === 'file'
          ? { files: [base], failures: [] }
          : walkReadable(this.workspace, base, enters);
      const evidence = files.filter((path) => this.#isEvidence(path));
      const start = childOf(place, '').length;
      return { files: evidence.map((path) => ({ path, folded: foldCase(path.slice(start)) })), failures };
    });
  }

  #isEvidence(path: string): boolean {
    const { skillsFolder, config, ledger, changelog } = this.#kit;
    if (path === changelog) return attempt(() => withoutWithdrawals(this.workspace.read(path) ?? '')) !== '';
    return path !== config && path !== ledger && !(nameOf(path) === 'SKILL.md' && isWithin(skillsFolder, path));
  }

  #note(failures: readonly FileFailure[]): void {
    for (const failure of failures) this.#failures.push(failure);
  }

  #tolerating<Found>(action: () => Found[]): Found[] {
    const result = attempt(action);
    if (!(result instanceof FileFailure)) return result;
    this.#failures.push(result);
    return [];
  }
}

const depthOf = (path: string): number => path.split('/').length;
