import {
  attempt,
  cached,
  FileFailure,
  foldCase,
  globBase,
  isGlob,
  isWithin,
  normalizePath,
  pathMatcher,
  relativePath,
  type Workspace,
} from '../../core/index.ts';
import type { Kit } from '../kit.ts';
import { withoutWithdrawals } from '../records/changelog.ts';

/**
 * A user's tree, as detectors see it: in any letter case, and without what the kit says about itself or we wrote,
 * which proves nothing. What cannot be read is collected, so that it is never taken for absence.
 */
export class SearchedTree {
  readonly workspace: Workspace;
  readonly #kitFiles: string[];
  readonly #changelog: string;
  readonly #walks = new Map<string, { files: [path: string, folded: string][]; failures: FileFailure[] }>();
  #failures: FileFailure[] = [];

  constructor(workspace: Workspace, kit: Kit) {
    this.workspace = workspace;
    const here = (path: string): string => relativePath(workspace.root, kit.workspace.absolute(path));
    this.#kitFiles = [kit.skillsFolder, kit.config, kit.ledger].map(here);
    this.#changelog = here(kit.changelog);
  }

  /** Runs `search`, and returns with its result all that it could not read. */
  searching<Found>(search: () => Found[]): { found: Found[]; failures: FileFailure[] } {
    this.#failures = [];
    return { found: this.#tolerating(search), failures: this.#failures };
  }

  /** The files that a glob, a file's path or a folder's path stands for. */
  matching(written: string): string[] {
    const pattern = foldCase(normalizePath(written));
    const base = this.#find(globBase(written));
    if (base === undefined) return [];
    // Only a pattern that names a dot folder below its base looks into any.
    const entersDotFolders = /(?:^|[/{,])\.[^/]*\//.test(pattern.slice(base.length));
    const depth = isGlob(pattern) && !pattern.includes('**') ? pattern.split('/').length : Number.POSITIVE_INFINITY;
    const { files, failures } = cached(this.#walks, `${depth} ${entersDotFolders} ${base}`, () =>
      this.#walk(base, (path, name) => (entersDotFolders || !name.startsWith('.')) && path.split('/').length < depth),
    );
    this.#failures = this.#failures.concat(failures);
    // Loading the matcher, and running it, is spared for files that lack the pattern's plain ending.
    const ending = isGlob(pattern) ? (pattern.split(/[*?\]}]/).at(-1) ?? '') : '';
    const candidates = files.filter(([, folded]) => folded.endsWith(ending));
    const matches = candidates.length > 0 ? pathMatcher([pattern]) : () => false;
    return candidates.filter(([, folded]) => matches(folded)).map(([path]) => path);
  }

  has(written: string): boolean {
    const path = this.#find(normalizePath(written));
    if (path === undefined) return isGlob(written) && this.matching(written).length > 0;
    return !/[/\\]$/.test(written) || this.workspace.kind(path) === 'folder';
  }

  /** What `inspect` makes of a file's text, or nothing when reading or `inspect` fails. */
  examine<Found>(path: string, inspect: (text: string) => Found[]): Found[] {
    return this.#tolerating(() => {
      const text = this.workspace.read(path) ?? '';
      return inspect(path === this.#changelog ? withoutWithdrawals(text) : text);
    });
  }

  #find(path: string): string | undefined {
    const found = this.workspace.find(path);
    const kind = found === undefined ? undefined : this.workspace.kind(found);
    if (kind === 'file' || kind === 'folder') return found;
    if (kind) this.#failures.push(new FileFailure(kind === 'outside' ? 'outside-project' : 'not-a-file', path));
    return undefined;
  }

  #walk(
    base: string,
    enters: (path: string, name: string) => boolean,
  ): { files: [string, string][]; failures: FileFailure[] } {
    const failures: FileFailure[] = [];
    const isEvidence = (path: string): boolean => !this.#kitFiles.some((own) => isWithin(own, path));
    const canList = (folder: string): boolean => {
      const listed = attempt(() => this.workspace.list(folder));
      return !(listed instanceof FileFailure && failures.push(listed));
    };
    const paths =
      this.workspace.kind(base) === 'file'
        ? [base]
        : this.workspace.walk(base, (path, name) => enters(path, name) && isEvidence(path) && canList(path));
    const isAllOurs = (path: string): boolean =>
      path === this.#changelog && this.examine(path, (text) => [text === '']).includes(true);
    const files = paths
      .filter((path) => isEvidence(path) && !isAllOurs(path))
      .map((path): [string, string] => [path, foldCase(path)]);
    return { files, failures };
  }

  #tolerating<Found>(action: () => Found[]): Found[] {
    const result = attempt(action);
    if (!(result instanceof FileFailure)) return result;
    this.#failures.push(result);
    return [];
  }
}
