import { cached, nameOf, parentOf } from '../../core/index.ts';

/** Files, and the folders that they imply, to be looked up by how a path ends. */
export class PathIndex {
  readonly #byName = new Map<string, string[]>();
  readonly #children = new Map<string, string[]>([['', []]]);
  readonly #byEnding = new Map<string, Map<string, string[]>>();

  constructor(files: Iterable<string>) {
    for (const file of files) this.add(file);
  }

  named(name: string): readonly string[] {
    return this.#byName.get(name) ?? [];
  }

  has(path: string): boolean {
    const namesakes = this.named(nameOf(path));
    const siblings = namesakes.length > 1 ? this.childrenOf(parentOf(path)) : namesakes;
    return (namesakes.length < siblings.length ? namesakes : siblings).includes(path);
  }

  isFolder(path: string): boolean {
    return this.#children.has(path);
  }

  /** The paths whose last segments are `ending`. */
  endingWith(ending: string): readonly string[] {
    const name = nameOf(ending);
    if (name === ending || !this.#byName.has(name)) return this.named(name);
    // Thousands of files may share a name such as index.ts, so each name's endings are tabled once.
    const endings = cached(this.#byEnding, name, () => {
      const table = new Map<string, string[]>();
      for (const path of this.named(name))
        for (let start = 0; start < path.length - name.length; start = path.indexOf('/', start) + 1)
          cached(table, path.slice(start), () => []).push(path);
      return table;
    });
    return endings.get(ending) ?? [];
  }

  childrenOf(folder: string): readonly string[] {
    return this.#children.get(folder) ?? [];
  }

  /** The files below a folder, or the file itself. */
  filesAt(path: string): string[] {
    return this.isFolder(path) ? this.childrenOf(path).flatMap((child) => this.filesAt(child)) : [path];
  }

  add(path: string): void {
    const slash = path.lastIndexOf('/');
    const parent = slash < 0 ? '' : path.slice(0, slash);
    const name = path.slice(slash + 1);
    const siblings = this.#children.get(parent);
    if (siblings) siblings.push(path);
    else {
      this.#children.set(parent, [path]);
      this.add(parent);
    }
    const namesakes = this.#byName.get(name);
    if (namesakes) namesakes.push(path);
    else this.#byName.set(name, [path]);
    if (this.#byEnding.size > 0) this.#byEnding.delete(name);
  }
}
