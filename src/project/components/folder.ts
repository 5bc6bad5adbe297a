import {
  attempt,
  cached,
  childOf,
  FileFailure,
  isRecord,
  isWithin,
  jsoncValue,
  lazy,
  normalizePath,
  walkReadable,
  type Workspace,
} from '../../core/index.ts';
import { Component, COMPONENT_KINDS, type ComponentKind, type Home, tolerated } from './component.ts';

export const CLAUDE_FOLDER = '.claude';
const MANIFEST = '.claude-plugin/plugin.json';
const PLUGIN_MARK = /(?:^|\/)\.claude-plugin\/(?:plugin|marketplace)\.json$/;

/** The folders that these files show to be plugins. */
export function pluginFoldersAmong(files: readonly string[]): string[] {
  const marks = files.filter((file) => file.endsWith('.json') && PLUGIN_MARK.test(file));
  return [...new Set(marks.map((file) => file.replace(PLUGIN_MARK, '')))];
}

/** What Claude Code loads from a `.claude` folder, a kit or a plugin. Paths are within `workspace`. */
export class ComponentFolder implements Home {
  readonly workspace: Workspace;
  readonly path: string;
  readonly isPlugin: boolean;
  /** What could not be read, of all that has been asked for so far. */
  readonly failures: FileFailure[] = [];
  readonly #found = new Map<ComponentKind, Component[]>();

  constructor(workspace: Workspace, path: string, { isPlugin = false } = {}) {
    this.workspace = workspace;
    this.path = path;
    this.isPlugin = isPlugin;
  }

  /** Empty unless it is a plugin that has one. */
  readonly manifest = lazy((): Record<string, unknown> => {
    const file = childOf(this.path, MANIFEST);
    const value = tolerated(this, () => {
      const text = this.isPlugin && this.workspace.read(file);
      return text && jsoncValue(text, file);
    });
    return isRecord(value) ? value : {};
  });

  /** Where a kind is looked for: its usual folder, and the folders and files that the manifest names. */
  places(kind: ComponentKind): string[] {
    const named = [this.manifest()[`${kind}s`]].flat().filter((place) => typeof place === 'string');
    return [...new Set([`${kind}s`, ...named].map((place) => normalizePath(childOf(this.path, place))))];
  }

  all(): Component[] {
    return COMPONENT_KINDS.flatMap((kind) => this.of(kind));
  }

  /** By place, and then in the order of their names. A file that two places lead to is there once. */
  of(kind: ComponentKind): Component[] {
    return cached(this.#found, kind, () => {
      const found = new Map<string, Component>();
      for (const place of this.places(kind))
        for (const file of tolerated(this, () => this.#filesOf(kind, place)) ?? [])
          cached(found, file, () => new Component(kind, file, place, this));
      return [...found.values()];
    });
  }

  /** Every file in a kind's places, loaded or not: a skill's notes, and what is misnamed or misplaced. */
  files(kind: ComponentKind): string[] {
    return [...new Set(this.places(kind).flatMap((place) => this.filesAt(place)))];
  }

  /** Every file in one place. */
  filesAt(place: string): string[] {
    return tolerated(this, () => this.#filesAt(place)) ?? [];
  }

  #filesOf(kind: ComponentKind, place: string): string[] {
    if (kind !== 'skill') return this.#filesAt(place).filter((file) => file.endsWith('.md'));
    const below = this.workspace.list(place).map(({ name }) => childOf(place, name));
    // Only a place that a manifest names can be a skill itself.
    return (place === childOf(this.path, 'skills') ? below : [place, ...below])
      .map((folder) => childOf(folder, 'SKILL.md'))
      .filter((file) => {
        // One that cannot be looked at is kept, so that reading it says why.
        const found = attempt(() => this.workspace.kind(file));
        return found === 'file' || found instanceof FileFailure;
      });
  }

  /** A folder directly in a place may be a link, unless it leads back to the place or above it. */
  #filesAt(place: string): string[] {
    const { workspace } = this;
    if (workspace.kind(place) === 'file') return [place];
    const linked = workspace
      .list(place)
      .filter(({ kind, isLink, real }) => isLink && kind === 'folder' && !isWithin(real, workspace.real(place)));
    return [place, ...linked.map(({ name }) => childOf(place, name))].flatMap((folder) => {
      const { files, failures } = walkReadable(workspace, folder);
      this.failures.push(...failures);
      return files;
    });
  }
}
