import {
  cached,
  childOf,
  lazy,
  nameOf,
  nearest,
  normalizePath,
  parentOf,
  rule,
  type Severity,
} from '../../core/index.ts';
import type { Document } from '../../project/documents/index.ts';
import type { ProjectFiles } from '../../project/files/index.ts';
import { type Manifest, MANIFEST_NAMES, type ManifestKind, Manifests } from '../../project/manifests/index.ts';
import { claimHit, offer } from './claim.ts';
import type { Claims } from './model.ts';
import { type Invocation, invocationsIn } from './text/commands.ts';
import { hasStandIn, isIllustrative, isRecordOfThePast } from './text/names.ts';
import { stanceOf } from './text/wording.ts';

/** Programs whose package has another name, and words that stand for any script. */
const NOT_SCRIPTS = /^(?:tsc|changeset|commitlint|ng|nest|sb|script|script-name|command|cmd|task|target|[A-Z])$/;
const USUAL = /^(?:build|test|lint|dev|start|format|typecheck|type-check|check|clean|install|all)$/;

interface Lookup {
  invocation: Invocation;
  /** The manifest that the command would use. */
  manifest: Manifest;
  /** `elsewhere`: only another folder's manifest defines it. */
  defined: 'yes' | 'elsewhere' | 'no';
}

export const deadScript = rule<Claims, { reference: string; manifest: string; suggestion: string | undefined }>({
  code: 'dead-script',
  severity: 'error',
  meaning:
    "An npm, pnpm, yarn or bun script, or a make target, is not defined. `cd`, workspace flags and included makefiles are followed. A warning in a prompt or a doc, and where the name may be a program's (`pnpm typecheck`).",
  remedy: 'Write its present name, or define it.',
  say: {
    en: ({ reference, manifest, suggestion }) =>
      `${reference} is not a ${manifest.endsWith('.json') ? 'script' : 'target'} in ${manifest}.${offer(suggestion)}`,
  },
  *find({ project, manifests, documents, failures }) {
    const scripts = new Scripts(project, manifests);
    for (const document of documents) {
      const lookups = invocationsIn(document).flatMap((invocation) => scripts.lookUp(invocation, document) ?? []);
      const countOf = (wanted: Lookup['defined']): number =>
        new Set(lookups.filter(({ defined }) => defined === wanted).map(({ invocation }) => invocation.name)).size;
      const balance = countOf('yes') - countOf('no');
      for (const lookup of lookups) {
        const { name, passage } = lookup.invocation;
        const { manifest } = lookup;
        if (!manifest.scripts.has(name)) for (const failure of manifest.failures) failures.set(failure.file, failure);
        if (lookup.defined === 'yes') continue;
        const data = { reference: name, manifest: manifest.file, suggestion: nearest(name, manifest.scripts) };
        const quotes = data.suggestion === undefined ? undefined : manifest.sources;
        yield { ...claimHit(document, passage.line.number, severityOf(lookup, document, balance), data), quotes };
      }
    }
  },
});

/** `balance` is how many more of the document's scripts are defined than not. */
function severityOf({ invocation, defined }: Lookup, document: Document, balance: number): Severity {
  const { passage, name, command, mayBeProgram } = invocation;
  const stance = stanceOf(passage, command);
  const isShown = ['example', 'gone', 'disfavoured'].includes(stance) || hasStandIn(name) || isIllustrative(document);
  if (isShown || isRecordOfThePast(document, passage) || defined === 'elsewhere') return 'info';
  if (document.role !== 'prompt' && document.role !== 'doc')
    return mayBeProgram && !name.includes(':') ? 'warning' : 'error';
  // A prompt or a doc may give the commands of any project, and names such as `build` are what it would then use.
  const isOurs = balance > 0 || (!document.isPortable && balance >= -1 && !USUAL.test(name));
  return isOurs && stance !== 'hedged' && stance !== 'optional' ? 'warning' : 'info';
}

/** Nobody is sent to run the scripts of a template, a fixture or a hidden folder. */
function isWorkedIn(manifest: string): boolean {
  return !/(?:^|\/)(?:\.|_*fixtures|templates?\/)/.test(manifest);
}

class Scripts {
  readonly #project: ProjectFiles;
  readonly #manifests: Manifests;
  readonly #all = new Map<ManifestKind, Manifest[]>();
  readonly #enclosing = lazy(() => this.#project.enclosing().map((workspace) => new Manifests(workspace)));

  constructor(project: ProjectFiles, manifests: Manifests) {
    this.#project = project;
    this.#manifests = manifests;
  }

  /** Undefined when reading cannot tell which manifest is meant, or the name is a program's. */
  lookUp(invocation: Invocation, { bases }: Document): Lookup | undefined {
    const { name: script, tool, folder, member } = invocation;
    const kind = tool === 'make' ? 'make' : 'package';
    const above = [
      ...bases.map((base) => this.#manifests.in(base, kind)),
      ...this.#enclosing().map((outer) => outer.in('', kind)),
    ].filter((manifest) => manifest !== undefined);
    const usable =
      member !== undefined
        ? this.#members(member)
        : folder !== undefined
          ? bases.flatMap((base) => this.#manifests.in(normalizePath(childOf(base, folder)), kind) ?? [])
          : above;
    const [manifest] = usable;
    const defines = ({ scripts, mayDefine }: Manifest): boolean => scripts.has(script) || mayDefine(script);
    if (!manifest) return undefined;
    // After `cd`, a later line of a block is often meant from the root again.
    if (usable.some(defines) || (member === undefined && above.some(defines)))
      return { invocation, manifest, defined: 'yes' };
    if (NOT_SCRIPTS.test(script) || (invocation.mayBeProgram && this.#isProgram(script, [...usable, ...above])))
      return undefined;
    const isPlaced = member !== undefined || folder !== undefined;
    const others = isPlaced
      ? []
      : this.#every(kind).filter(({ scripts, file }) => scripts.has(script) && isWorkedIn(file));
    return { invocation, manifest, defined: others.length === 0 ? 'no' : 'elsewhere' };
  }

  #isProgram(name: string, manifests: readonly Manifest[]): boolean {
    return manifests.some(
      ({ programs, file }) =>
        programs?.().has(name) || this.#project.exists(childOf(parentOf(file), `node_modules/.bin/${name}`)),
    );
  }

  #members(selector: string): Manifest[] {
    const all = this.#every('package');
    if (selector === '*') return all;
    return all.filter(
      ({ name, file }) =>
        name === selector || nameOf(name ?? '') === selector || parentOf(file) === normalizePath(selector),
    );
  }

  #every(kind: ManifestKind): Manifest[] {
    return cached(this.#all, kind, () =>
      MANIFEST_NAMES[kind]
        .flatMap((name) => this.#project.index().named(name))
        .flatMap((file) => this.#manifests.in(parentOf(file), kind) ?? []),
    );
  }
}
