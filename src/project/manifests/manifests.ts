import {
  attempt,
  cached,
  childOf,
  FileFailure,
  isRecord,
  lazy,
  normalizePath,
  parentOf,
  parseJsonOrUndefined,
  type Workspace,
} from '../../core/index.ts';

/** A `package.json` or a makefile. It is only ever read. */
export interface Manifest {
  file: string;
  /** It, and the files that it includes. */
  sources: string[];
  /** The package's name. */
  name?: string | undefined;
  scripts: ReadonlySet<string>;
  /** It may define more than reading shows. */
  mayDefine: (script: string) => boolean;
  /** The words in its dependencies' names and in its scripts, among which are the programs that it installs. */
  programs?: () => ReadonlySet<string>;
  /** Its own, or those of the files that it includes. */
  failures: FileFailure[];
}

export const MANIFEST_NAMES = { package: ['package.json'], make: ['GNUmakefile', 'makefile', 'Makefile'] };
export type ManifestKind = keyof typeof MANIFEST_NAMES;

const RULE = /^ *([^\s:=#][^:=#]*)::?(?![:=])/;
const INCLUDE = /^ *(?:-|s)?include\s+(.*)/;

export class Manifests {
  readonly #workspace: Workspace;
  readonly #read = new Map<string, Manifest | undefined>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  in(folder: string, kind: ManifestKind): Manifest | undefined {
    return cached(this.#read, `${kind} ${folder}`, () => {
      for (const file of MANIFEST_NAMES[kind].map((name) => childOf(folder, name))) {
        const text = attempt(() => this.#workspace.read(file));
        if (text instanceof FileFailure) return unknowable(file, text);
        if (text !== undefined) return kind === 'make' ? this.#makefile(file) : packageOf(file, text);
      }
      return undefined;
    });
  }

  #makefile(file: string): Manifest {
    const scripts = new Set<string>();
    const patterns: string[][] = [];
    const failures: FileFailure[] = [];
    const files = new Set([file]);
    for (const path of files) {
      const text = /[$*]/.test(path) ? undefined : attempt(() => this.#workspace.read(path));
      if (text instanceof FileFailure && isOurs(text)) failures.push(text);
      // An include that cannot be followed may define anything, unless it only holds settings.
      if (typeof text !== 'string' && !/\.env|\.d\b/.test(path)) patterns.push(['', '']);
      for (const line of typeof text === 'string' ? text.replaceAll('\\\n', ' ').split('\n') : []) {
        for (const name of INCLUDE.exec(line)?.[1]?.match(/\S+/g) ?? [])
          files.add(normalizePath(childOf(parentOf(file), name)));
        if (/^\$\((?:eval|foreach)/.test(line)) patterns.push(['', '']);
        for (const target of RULE.exec(line)?.[1]?.match(/\S+/g) ?? []) {
          const parts = target === '.DEFAULT' ? ['', ''] : target.split(/%|\$[({][^$)}]*[)}]/);
          if (parts.length === 1) scripts.add(target);
          else patterns.push(parts);
        }
      }
    }
    const mayDefine = (script: string): boolean =>
      patterns.some((parts) => script.startsWith(parts[0] ?? '') && script.endsWith(parts.at(-1) ?? '')) ||
      attempt(() => this.#workspace.kind(childOf(parentOf(file), script))) === 'file';
    return { file, sources: [...files], scripts, mayDefine, failures };
  }
}

function packageOf(file: string, text: string): Manifest {
  const json = parseJsonOrUndefined(text);
  if (!isRecord(json)) return unknowable(file, new FileFailure('file-syntax', file, 'it is not a JSON object'));
  const [scripts = {}, ...installed] = [json.scripts, json.dependencies, json.devDependencies, json.bin].map(
    (member) => (isRecord(member) ? member : {}),
  );
  const programs = lazy((): Set<string> => {
    const words = [
      ...installed.flatMap(Object.keys),
      ...Object.values(scripts).filter((script) => typeof script === 'string'),
    ].join(' ');
    return new Set([...words.split(/[^\w-]+/), ...words.split(/\W+/)]);
  });
  return {
    file,
    sources: [file],
    name: typeof json.name === 'string' ? json.name : undefined,
    scripts: new Set(Object.keys(scripts)),
    mayDefine: () => false,
    programs,
    failures: [],
  };
}

function unknowable(file: string, failure: FileFailure): Manifest {
  return { file, sources: [], scripts: new Set(), mayDefine: () => true, failures: [failure].filter(isOurs) };
}

function isOurs({ code }: FileFailure): boolean {
  return code !== 'outside-project';
}
