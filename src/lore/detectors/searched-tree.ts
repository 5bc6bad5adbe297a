import {
  attempt,
  cached,
  childOf,
  FileFailure,
  foldCase,
  globBase,
  isGlob,
  isWithin,
  nameOf,
  normalizePath,
  pathMatcher,
  relativePath,
  walkReadable,
  type Workspace,
} from '../../core/index.ts';
import type { Kit } from '../kit.ts';
import { withoutWithdrawals } from '../records/changelog.ts';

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
    this.#failures = [];
    const found = this.#tolerating(search);
    return { found, failures: this.#failures };
  }

  /** The files that a glob, a file's path or a folder's path stands for. */
  matching(written: string): string[] {
    const base = this.#find(globBase(written));
    if (base === undefined) return [];
    const pattern = foldCase(normalizePath(written));
    const { files, failures } = this.#walk(base, pattern);
    this.#failures = this.#failures.concat(failures);
    if (!isGlob(pattern)) return files.map(({ path }) => path);
    // The plain ends of a pattern rule out most files. For `docs/*.md` and `docs/**/*.md` they are all there is to check.
    const [start = '', ...rest] = pattern.split(/[*?[\]{}]/);
    const end = rest.at(-1) ?? '';
    const candidates = files.filter(
      ({ folded }) => folded.startsWith(start) && folded.slice(start.length).endsWith(end),
    );
    const isSimple = !end.includes('/') && [`${start}*${end}`, childOf(foldCase(base), `**/*${end}`)].includes(pattern);
    const matches = isSimple || candidates.length === 0 ? undefined : pathMatcher([pattern]);
    return candidates.filter(({ folded }) => matches?.(folded) ?? true).map(({ path }) => path);
  }

  /** A path that ends in a slash must be a folder. */
  has(written: string): boolean {
    const path = this.#find(normalizePath(written));
    if (path === undefined) return isGlob(written) && this.matching(written).length > 0;
    return this.workspace.kind(path) === 'folder' || (!/[/\\]$/.test(written) && this.#isEvidence(path));
  }

  /** What `inspect` makes of a file's text, or nothing when reading or `inspect` fails. */
  examine<Found>(path: string, inspect: (text: string) => Found[]): Found[] {
    return this.#tolerating(() => {
      const text = this.workspace.read(path) ?? '';
      return inspect(path === this.#kit.changelog ? withoutWithdrawals(text) : text);
    });
  }

  #find(path: string): string | undefined {
    const found = this.workspace.find(path);
    const kind = found === undefined ? undefined : this.workspace.kind(found);
    if (kind === 'file' || kind === 'folder') return found;
    if (kind) this.#failures.push(new FileFailure(kind === 'outside' ? 'outside-project' : 'not-a-file', path));
    return undefined;
  }

  /** Dot folders and the kit's skills are entered only by a pattern that names them. */
  #walk(base: string, pattern: string): Walk {
    const namesDotFolder = /(?:^|[/{,])\.[^/]*\//.test(pattern.slice(base.length));
    const depth = isGlob(pattern) && !pattern.includes('**') ? pattern.split('/').length : Number.POSITIVE_INFINITY;
    const enters = (path: string, name: string): boolean =>
      (namesDotFolder || !name.startsWith('.')) && path !== this.#kit.skillsFolder && path.split('/').length < depth;
    return cached(this.#walks, `${depth} ${namesDotFolder} ${base}`, () => {
      const { files, failures } =
        this.workspace.kind(base) === 'file'
          ? { files: [base], failures: [] }
          : walkReadable(this.workspace, base, enters);
      const evidence = files.filter((path) => this.#isEvidence(path));
      return { files: evidence.map((path) => ({ path, folded: foldCase(path) })), failures };
    });
  }

  #isEvidence(path: string): boolean {
    const { skillsFolder, config, ledger, changelog } = this.#kit;
    if (path === changelog) return attempt(() => withoutWithdrawals(this.workspace.read(path) ?? '')) !== '';
    return path !== config && path !== ledger && !(nameOf(path) === 'SKILL.md' && isWithin(skillsFolder, path));
  }

  #tolerating<Found>(action: () => Found[]): Found[] {
    const result = attempt(action);
    if (!(result instanceof FileFailure)) return result;
    this.#failures.push(result);
    return [];
  }
}
