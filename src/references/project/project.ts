import { dirname } from 'node:path';
import {
  attempt,
  cached,
  childOf,
  type Context,
  type Entry,
  FileFailure,
  Git,
  gitignoreMatcher,
  isWithin,
  type Kind,
  lazy,
  nameOf,
  nulSeparated,
  parentOf,
  walkReadable,
  Workspace,
} from '../../core/index.ts';
import { firstMatch } from './globs.ts';
import { PathIndex } from './path-index.ts';

/** People keep these out of git, and agents read them all the same. */
const PERSONAL_FILES = ['CLAUDE.md', 'CLAUDE.local.md', 'AGENTS.md'];

/** What exists. Whatever costs a git call or a walk is worked out on first use. */
export class Project {
  readonly workspace: Workspace;
  /** Dropped once git proves to be of no use: not installed, refusing the repository, or ignoring the whole project. */
  git: Git | undefined;
  readonly #kinds = new Map<string, Kind | undefined>();
  readonly #matches = new Map<string, string | undefined>();
  readonly #stems = new Map<string, Set<string>>();
  readonly #holders = new Map<readonly string[], Map<string, string[]>>();

  constructor({ workspace, host }: Context) {
    this.workspace = workspace;
    this.git = Git.open(workspace.root, host);
  }

  /** `H` is tracked, `S` is left out of a sparse checkout, `?` is untracked. */
  readonly #listing = lazy((): string[] | undefined => {
    const personal = PERSONAL_FILES.map((name) => `--exclude=!${name}`);
    const listed = this.git?.run(['ls-files', '-z', '-t', '--cached', '--others', '--exclude-standard', ...personal]);
    if (!listed) this.git = undefined;
    return listed ? nulSeparated(listed) : undefined;
  });

  /** The files that are not ignored. A tracked one may be gone from the disk. */
  readonly files = lazy(
    (): string[] =>
      this.#listing()?.map((entry) => entry.slice(2, entry.endsWith('/') ? -1 : undefined)) ??
      this.walk('', (path) => !this.#matchesGitignore()(`${path}/_`)),
  );

  readonly index = lazy((): PathIndex => new PathIndex(this.files()));

  readonly #unseen = lazy((): { sparse: PathIndex | undefined; repositories: string[] } => {
    const listing = this.#listing() ?? [];
    const skipped = listing.filter((entry) => entry.startsWith('S')).map((entry) => entry.slice(2));
    const modules = this.workspace.readOrEmpty('.gitmodules');
    const submodules = [...modules.matchAll(/^[ \t]*path ?= ?(.+)/gm)].map(([, path = '']) => path.trim());
    // Git lists an untracked repository as one folder.
    const nested = listing.filter((entry) => entry.endsWith('/')).map((entry) => entry.slice(2, -1));
    return {
      sparse: skipped.length > 0 ? new PathIndex(skipped) : undefined,
      repositories: [...submodules, ...nested].filter(Boolean),
    };
  });

  /** A file that a glob matches, from any folder. */
  match(glob: string): string | undefined {
    return cached(this.#matches, glob, () => firstMatch(this.index(), glob, { anywhere: true }));
  }

  /** When the project is a folder of a repository: the folders above it, from which its paths may be written. */
  readonly enclosing = lazy((): Workspace[] => {
    let folder = this.workspace.root;
    return (this.git?.prefix ? this.git.prefix.split('/') : []).map(() => new Workspace((folder = dirname(folder))));
  });

  readonly #matchesGitignore = lazy(() => gitignoreMatcher(this.workspace.readOrEmpty('.gitignore')));

  /** What cannot be looked into counts as `outside`: nothing can be said of it. */
  kind(path: string): Kind | undefined {
    if (!this.#kinds.has(path)) {
      const kind = attempt(() => this.workspace.kind(path));
      this.#kinds.set(path, kind instanceof FileFailure ? 'outside' : kind);
    }
    return this.#kinds.get(path);
  }

  exists(path: string): boolean {
    const kind = this.kind(path);
    return kind !== undefined && kind !== 'other';
  }

  /** Whether the path's folder holds something of the same name, extensions aside. */
  hasStem(path: string): boolean {
    const stemOf = (name: string): string => name.replace(/(?<=.)\..*/, '');
    const folder = parentOf(path);
    const stems = cached(
      this.#stems,
      folder,
      () =>
        new Set(
          this.list(folder)
            .filter(({ kind }) => kind !== 'other')
            .map(({ name }) => stemOf(name)),
        ),
    );
    return stems.has(stemOf(nameOf(path)));
  }

  /** Empty when the folder cannot be read. */
  list(folder: string): Entry[] {
    const entries = attempt(() => this.workspace.list(folder));
    return entries instanceof FileFailure ? [] : entries;
  }

  /** Those of `folders` that hold the path's first name. Most references share both with many others. */
  holders(folders: readonly string[], path: string): readonly string[] {
    const end = path.indexOf('/');
    const first = end < 0 ? path : path.slice(0, end);
    if (first === '..') return folders;
    const byName = cached(this.#holders, folders, () => new Map<string, string[]>());
    return cached(byName, first, () => folders.filter((folder) => this.exists(childOf(folder, first))));
  }

  /** Whether a path that is not on the disk may be in a submodule, or left out of a sparse checkout. */
  isOutOfSight(path: string): boolean {
    const { sparse, repositories } = this.#unseen();
    return (sparse?.has(path) ?? false) || repositories.some((folder) => isWithin(folder, path));
  }

  /** A missing path, cut after its first name that is not an existing folder. */
  firstMissingPartOf(path: string): string {
    const end = path.indexOf('/', this.#deepestFolder(parentOf(path)).length + 1);
    return end < 0 ? path : path.slice(0, end);
  }

  /** Those of these missing paths that git would ignore, as a file or as a folder. */
  ignored(paths: readonly string[]): Set<string> {
    const probes = new Map(
      paths.map((path) => {
        // Git refuses a path that leads through a link.
        const folder = this.#deepestFolder(parentOf(path));
        const real = (this.workspace.entry(folder)?.real ?? '') + path.slice(folder.length);
        return [path, /.\.\w+$/.test(nameOf(path)) || this.#isLink(path) ? real : `${real}/_`];
      }),
    );
    const ignored = this.git?.ignored([...probes.values()], { absent: true });
    const isIgnored = ignored ? (probe: string): boolean => ignored.has(probe) : this.#matchesGitignore();
    return new Set([...probes].filter(([, probe]) => isIgnored(probe)).map(([path]) => path));
  }

  walk(folder: string, enters?: (path: string) => boolean): string[] {
    return walkReadable(this.workspace, folder, enters).files;
  }

  #deepestFolder(path: string): string {
    return this.kind(path) === 'folder' || path === '' ? path : this.#deepestFolder(parentOf(path));
  }

  #isLink(path: string): boolean {
    return this.workspace.entry(path)?.isLink ?? false;
  }
}
