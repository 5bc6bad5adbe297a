import { isWithin, nameOf, rule, type Severity } from '../../../core/index.ts';
import { admits, type Packages, reaches } from '../../../project/manifests/index.ts';
import { claimHit } from '../claim.ts';
import type { Claims } from '../model.ts';
import { describesProject, isStatedAsFact } from '../text/statements.ts';
import { anywhere, folded } from '../text/wording.ts';
import { type StatedVersion, versionsStatedIn } from './stated-versions.ts';

interface WrongVersion {
  reference: string;
  /** Undefined for the project's own version. */
  package: string | undefined;
  declared: string;
  manifest: string;
}

type Verdict = Omit<WrongVersion, 'reference'> & { severity: Severity };

const OWN_LABEL =
  /^[\s>|*_+-]*(?:(current|latest|project|package|app) )?(?:version|versi[oó]n|vers[aã]o)(?: actual| atual)?[ *_`]*[:|][ *_`]*v?$/i;
const WITH_A_FLOOR = /^(?:node|python|go|rust|php)$/;
/** A heading or a label under which a project lists what it is made with. */
const STACK =
  anywhere(String.raw`stack technolog\w+ tecnolog\w+ toolchain tooling dependenc\w+ (?:pre)?requi\w+ versions?
  frameworks? languages? runtime libraries overview environment setup frontend backend`);
const IN_USE =
  /\b(?:uses?|using|built (?:with|on)|runs? on|written in|targets?|requires?|pinned to|powered by|is an?|usa)\W*$/i;
/** The sentence speaks of some release, and not of the one in use. */
const OF_A_RELEASE =
  anywhere(String.raw`since until before after introduced added removed dropped drops fixed broke breaks
  (?:up|down)grad\w+ migrat\w+ bump\w* when if compat\w+ support\w* also older newer(?<!or_newer) was were`);

export const wrongVersion = rule<Claims, WrongVersion>({
  code: 'wrong-version',
  severity: 'warning',
  meaning:
    'The manifests and version files rule out a version that is given for a dependency, a runtime or the project itself. It is a guess where the text may speak of some release, and not of the one in use.',
  remedy: 'Write the present version, or point to the manifest in its place.',
  advisesItself: true,
  say: {
    en: ({ reference, package: name, declared, manifest }) =>
      `${name ?? 'The version'} is given as ${reference}, but ${manifest} has ${declared}. Write that, or point to the file.`,
  },
  *find({ documents, manifests }) {
    for (const stated of documents.filter(describesProject).flatMap(versionsStatedIn)) {
      const { document, passage, text, start } = stated;
      const label = OWN_LABEL.exec(passage.line.text.slice(0, start));
      const verdict = label
        ? ofProject(manifests.packages(), stated, label[1] !== undefined)
        : ofDependency(manifests.packages(), stated);
      if (!verdict) continue;
      const { severity, ...truth } = verdict;
      const level = isStatedAsFact(stated) ? severity : 'info';
      const hit = claimHit(document, passage.line.number, level, { reference: text, ...truth });
      yield { ...hit, subject: `${truth.package ?? 'version'} ${text}`, quotes: [truth.manifest] };
    }
  },
});

function ofProject(packages: Packages, { document, text }: StatedVersion, isQualified: boolean): Verdict | undefined {
  const own = document.bases.map((base) => packages.versionsIn(base)).find((versions) => versions.length > 0) ?? [];
  const isSame = (version: string): boolean => version.startsWith(text) && !/\d/.test(version.charAt(text.length));
  if (own.some(({ version }) => isSame(version))) return undefined;
  // A bare "Version:" is as often the document's own, and most documents and packages start at 1.0.
  const hadIt = own.find(({ file }) => !/^1\.0(?:\.0)?$/.test(text) && packages.formerVersions(file).some(isSame));
  const manifest = hadIt ?? own[0];
  const severity = isQualified || hadIt ? 'warning' : 'info';
  return manifest && { package: undefined, declared: manifest.version, manifest: manifest.file, severity };
}

function ofDependency(packages: Packages, stated: StatedVersion): Verdict | undefined {
  const { document, text, isMinimum } = stated;
  // A whole number after an ordinary word is a count.
  const names = stated.names.filter((one) => text.includes('.') || /^[A-Z@]/.test(one));
  const name = names.find((one) => packages.declared(one).length > 0);
  if (name === undefined) return undefined;
  const all = packages.declared(name).filter(({ range }) => range !== undefined);
  const inReach = document.bases.map((base) => all.filter(({ folder }) => isWithin(base, folder)));
  const declared = (inReach.find((found) => found.length > 0) ?? []).toSorted(
    (a, b) => a.folder.length - b.folder.length,
  );
  // A runtime below the manifest's own minimum does not work, whereas "or later" is true of any later library.
  const floors = declared.filter(({ name: one, isPin }) => WITH_A_FLOOR.test(one) && !isPin);
  const judges = isMinimum && floors.length > 0 ? floors : declared;
  const allows = isMinimum && floors.length === 0 ? reaches : admits;
  // "Tauri 2.0" names a generation.
  const version = text.replace(/^([1-9]\d*)\.0$/, '$1');
  const [nearest] = judges;
  if (!nearest || judges.some(({ range = '' }) => allows(range, version) !== false)) return undefined;
  const previousMajor = String(Math.max(0, Number.parseInt(text, 10) - 1));
  // Text falls behind a manifest. A number far ahead of it counts something else.
  if (judges.every(({ range = '' }) => reaches(range, previousMajor) === false)) return undefined;
  // A rule may be written for any project, and a manifest far below may be another project's.
  const isOfThisPart =
    document.bases.includes(nearest.folder) ||
    (document.role === 'memory' && document.text.includes(nameOf(nearest.folder)));
  const severity = isOfThisPart && isOfWhatIsUsed(stated, name) ? 'warning' : 'info';
  return { package: name, declared: nearest.written ?? '', manifest: nearest.file, severity };
}

function isOfWhatIsUsed({ passage, start, isOneOfSeveral }: StatedVersion, name: string): boolean {
  const { line, heading, lead, block, header = '' } = passage;
  const before = line.text.slice(line.margin, line.text.lastIndexOf(name, start));
  const isRepeated = line.text.split(`${name} `).filter((rest) => /^v?\d/.test(rest)).length > 1;
  if (isOneOfSeveral || isRepeated || OF_A_RELEASE.test(folded(line.text.slice(Math.max(0, start - 60), start + 40))))
    return false;
  const isListed =
    block !== undefined && (/^[\W_]*$|^[^.]{0,40}(?::|\*\*|\|)[^.]{0,60}$/.test(before) || STACK.test(folded(lead)));
  return isListed || IN_USE.test(before) || STACK.test(folded(`${heading} ${header}`));
}
