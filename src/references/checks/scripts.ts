import { cached, childOf, lazy, nameOf, nearest, normalizePath, parentOf, type Severity } from '../../core/index.ts';
import type { ReferenceFinding } from '../findings.ts';
import { type Manifest, MANIFEST_NAMES, type ManifestKind, Manifests } from '../project/manifests.ts';
import type { Project } from '../project/project.ts';
import { type Invocation, invocationsIn } from '../reading/commands.ts';
import type { Document } from '../reading/documents.ts';
import { hasStandIn, isIllustrative, isRecordOfThePast } from '../reading/names.ts';
import { stanceOf } from '../reading/wording.ts';

/** Programs whose package has another name, and words that stand for any script. */
const NOT_SCRIPTS = /^(?:tsc|changeset|commitlint|ng|nest|sb|script|script-name|command|cmd|task|target|sure|[A-Z])$/;

interface Lookup {
  invocation: Invocation;
  /** The manifest that the command would use. */
  manifest: Manifest;
  /** `elsewhere`: only another folder's manifest defines it. */
  defined: 'yes' | 'elsewhere' | 'no';
}

export function checkScripts(project: Project, documents: readonly Document[]): ReferenceFinding[] {
  const scripts = new Scripts(project);
  return documents.flatMap((document) => {
    const lookups = invocationsIn(document).flatMap((invocation) => scripts.lookUp(invocation, document) ?? []);
    const namesThat = (isDefined: boolean): number =>
      new Set(
        lookups.filter(({ defined }) => (defined === 'yes') === isDefined).map(({ invocation }) => invocation.text),
      ).size;
    const mostAreDefined = namesThat(true) > namesThat(false);
    return lookups
      .filter(({ defined }) => defined !== 'yes')
      .map((lookup): ReferenceFinding => {
        const {
          invocation: { text, passage },
          manifest,
        } = lookup;
        return {
          code: 'dead-script',
          severity: severityOf(lookup, document, mostAreDefined),
          file: document.file,
          line: passage.line.number,
          subject: text,
          data: { reference: text, manifest: manifest.file, suggestion: nearest(text, manifest.scripts) },
        };
      });
  });
}

function severityOf({ invocation, defined }: Lookup, { file, role }: Document, mostAreDefined: boolean): Severity {
  const { passage, text, mayBeProgram } = invocation;
  const stance = stanceOf(passage, invocation);
  const isShown =
    stance === 'example' || stance === 'absent' || hasStandIn(text) || isIllustrative(file) || isRecordOfThePast(file);
  if (isShown || defined === 'elsewhere') return 'info';
  // A prompt or a doc may give the commands of any project.
  if (role === 'prompt' || role === 'doc') return mostAreDefined && stance !== 'hedged' ? 'warning' : 'info';
  return mayBeProgram && !text.includes(':') ? 'warning' : 'error';
}

/** Nobody is sent to run the scripts of a template, a fixture or a hidden folder. */
function isWorkedIn(manifest: string): boolean {
  return !/(?:^|\/)(?:\.|_*fixtures)/.test(manifest) && !isIllustrative(manifest);
}

class Scripts {
  readonly #project: Project;
  readonly #manifests: Manifests;
  readonly #all = new Map<ManifestKind, Manifest[]>();
  readonly #enclosing = lazy(() => this.#project.enclosing().map((workspace) => new Manifests(workspace)));

  constructor(project: Project) {
    this.#project = project;
    this.#manifests = new Manifests(project.workspace);
  }

  /** Undefined when reading cannot tell which manifest is meant, or the name is a program's. */
  lookUp(invocation: Invocation, { bases }: Document): Lookup | undefined {
    const { text, tool, folder, member } = invocation;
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
    const defines = ({ scripts, mayDefine }: Manifest): boolean => scripts.has(text) || mayDefine(text);
    if (!manifest) return undefined;
    // After `cd`, a later line of a block is often meant from the root again.
    if (usable.some(defines) || (member === undefined && above.some(defines)))
      return { invocation, manifest, defined: 'yes' };
    if (NOT_SCRIPTS.test(text) || (invocation.mayBeProgram && this.#isProgram(text, [...usable, ...above])))
      return undefined;
    const isPlaced = member !== undefined || folder !== undefined;
    const others = isPlaced
      ? []
      : this.#every(kind).filter(({ scripts, file }) => scripts.has(text) && isWorkedIn(file));
    return { invocation, manifest, defined: others.length === 0 ? 'no' : 'elsewhere' };
  }

  #isProgram(name: string, manifests: readonly Manifest[]): boolean {
    return manifests.some(
      ({ programs, file }) =>
        programs?.has(name) || this.#project.exists(childOf(parentOf(file), `node_modules/.bin/${name}`)),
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
