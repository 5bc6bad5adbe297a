import { cached, childOf, isWithin, nameOf } from '../../../core/index.ts';
import type { ProjectFiles } from '../../../project/files/index.ts';
import {
  isAddress,
  isMissing,
  type Located,
  type Missing,
  type Reading,
  startsInProject,
  VARIABLE,
} from '../locate.ts';
import type { Past } from '../past.ts';
import { isRecordOfThePast } from '../text/names.ts';
import { namesFile, type Reference } from '../text/references.ts';
import { isListedAsMade, isShellOutput, type Stance, stanceOf } from '../text/wording.ts';
import { otherCase } from './near-miss.ts';
import { findRemovals, type Removal } from './removals.ts';
import { folderOf } from './surroundings.ts';

interface Staged extends Located<Missing> {
  stance: Stance;
  /** Git ignores it along with the document's folder, so it may exist on some machines only. */
  mayBeLocal: boolean;
}

/** A missing reference, with all that is known of it. */
export interface Suspect extends Staged {
  removal: Removal | undefined;
  otherCase: Reading | undefined;
  /**
   * `ordered`: its document or skill has the reader create it. `here`: that says that something makes it, or asks whether
   * it exists. `elsewhere`: another document has it made.
   */
  awaited: 'ordered' | 'here' | 'elsewhere' | undefined;
  /** For a link's text: where the link leads. */
  labels: string | undefined;
}

/** Gathers the facts on the missing references. */
export function suspectsAmong(project: ProjectFiles, all: readonly Located[], past: Past | undefined): Suspect[] {
  const missing = all.filter(isMissing).filter(({ reference }) => !namesPackage(project, reference));
  const removals = past && findRemovals(past, missing);
  // What has become part of a submodule is still there.
  for (const [reference, { loss }] of removals ?? []) if (project.isOutOfSight(loss.path)) removals?.delete(reference);
  const worthJudging = missing.filter(
    (located) => !needsProof(located) || removals?.has(located.reference) || respelled(project, located),
  );
  const staged = withoutIgnored(project, worthJudging, removals);
  const awaitedOf = expectations(missing, staged);
  const links = new Map(
    all
      .filter(({ reference }) => reference.form === 'link')
      .map(({ reference, location }) => [reference.link, location]),
  );
  return staged.flatMap((located): Suspect[] => {
    const { reference } = located;
    const linked = reference.form !== 'link' && reference.link ? links.get(reference.link) : undefined;
    // The link itself is reported, and its fix covers its text.
    if (linked && linked.state !== 'found') return [];
    const removal = removals?.get(reference);
    const otherCase = unlessAnotherFile(respelled(project, located), removal);
    return [{ ...located, removal, otherCase, awaited: awaitedOf(located), labels: linked?.target }];
  });
}

/** The paths in text that only history could prove dead. */
export function awaitingHistory(project: ProjectFiles, all: readonly Located[]): Reference[] {
  const open = all.filter(isMissing).filter(({ reference, location: { path, elsewhere } }) => {
    const { form, document, passage, text } = reference;
    const isPath = namesFile(path) || text.endsWith('/') || startsInProject(project, document.bases, path);
    const isInText = form !== 'link' && form !== 'import';
    return isInText && isPath && elsewhere === undefined && !isRecordOfThePast(document, passage);
  });
  return withoutIgnored(project, open, undefined)
    .filter((staged) => staged.stance !== 'gone' && staged.stance !== 'ordered' && !respelled(project, staged))
    .map(({ reference }) => reference);
}

/** A package may be named like a file, as `chart.js` is, or like an import, as `@scope/name` is. */
function namesPackage({ workspace }: ProjectFiles, { form, text, written }: Reference): boolean {
  if (form === 'import') return workspace.readOrEmpty('package.json').includes(`"@${written.replace(/^@/, '')}"`);
  if (form === 'link' || text.includes('/')) return false;
  return /"name"\s*:\s*"([^"]+)"/.exec(workspace.readOrEmpty('package.json'))?.[1] === text;
}

/** What git ignores is generated, or personal. But a rule that covers all around the document says little of one path. */
function withoutIgnored(
  project: ProjectFiles,
  suspects: readonly Located<Missing>[],
  removals: ReadonlyMap<Reference, Removal> | undefined,
): Staged[] {
  const probes = suspects.map((located) => ignoreProbes(project, located, removals?.get(located.reference)));
  const paths = probes.flat().flatMap(({ path, home }) => (home ? [path, childOf(home, '_')] : [path]));
  const ignored = project.ignored([...new Set(paths)].sort());
  return suspects.flatMap(({ reference, location }, index) => {
    const matched = probes[index]?.filter(({ path }) => ignored.has(path)) ?? [];
    if (matched.some(({ home }) => !home || !ignored.has(childOf(home, '_')))) return [];
    return [{ reference, location, stance: stanceOf(reference.passage, reference), mayBeLocal: matched.length > 0 }];
  });
}

/** The paths that a reference may mean, each with the document's folder that it lies in. */
function ignoreProbes(
  project: ProjectFiles,
  { reference, location }: Located<Missing>,
  removal: Removal | undefined,
): { path: string; home: string | undefined }[] {
  const { document } = reference;
  const { readings, path } = location;
  // A folder of prompts may have ignore rules of its own, which say nothing of the paths that those prompts name.
  const likely = readings.filter(
    ({ base }) => readings.length === 1 || base === '' || base === document.skill || document.role !== 'prompt',
  );
  const folder = folderOf(project, location);
  if (folder !== undefined) likely.push({ base: '', target: `${folder}/${nameOf(path)}` });
  if (reference.form === 'link' && isAddress(path))
    likely.push({ base: readings[0].base, target: `${readings[0].target.replace(/\.html$/, '')}.md` });
  if (removal && removal.base === undefined) likely.push({ base: '', target: removal.loss.path });
  return likely.map(({ base, target }) => {
    const isFromHome =
      removal?.witness || base !== '' || readings.some((one) => one.base !== '' && one.target === target);
    const home = isFromHome ? document.bases.find((above) => isWithin(above, target)) : undefined;
    return { path: target.replace(/\*+/g, '_').replace(/\{([^{},]*),[^{}]*\}/g, '$1'), home };
  });
}

/** A file in another letter case is not the one that the document named, unless it came as that one went. */
function unlessAnotherFile(spelling: Reading | undefined, removal: Removal | undefined): Reading | undefined {
  if (!spelling || !removal?.witness || !removal.loss.commit.hash) return spelling;
  return removal.loss.commit.files.some(({ path }) => isWithin(spelling.target, path)) ? spelling : undefined;
}

function respelled(
  project: ProjectFiles,
  { reference: { form, text }, location }: Located<Missing>,
): Reading | undefined {
  return (form === 'prose' || form === 'command') && !namesFile(text) ? undefined : otherCase(project, location);
}

/** A path in a fenced block, or one that is the end of an existing path, is nearly always as it should be. */
function needsProof({ reference, location }: Located<Missing>): boolean {
  return isSketch(reference) || (location.elsewhere !== undefined && !location.isMisplaced);
}

/** What a fenced block holds, but for the commands that the project's own instructions give. */
export function isSketch({ passage: { line, language = '' }, text, document: { role } }: Reference): boolean {
  if (line.zone !== 'code' || VARIABLE.test(text)) return false;
  const isCommand = /^(?:bash|sh|shell|zsh|console)$/.test(language) && line.text[line.margin] !== '#';
  return !isCommand || role === 'doc' || role === 'prompt' || !namesFile(text);
}

function expectations(
  missing: readonly Located<Missing>[],
  staged: readonly Staged[],
): (located: Located<Missing>) => Suspect['awaited'] {
  const ownerOf = ({ document }: Reference): string => document.skill ?? document.file;
  const ordered = [
    ...missing.filter(({ reference }) => isShellOutput(reference.passage, reference)),
    // A prompt that installs files lists them, or asks whether they are there already.
    ...staged.filter(
      ({ stance, reference: { document, passage } }) =>
        stance === 'ordered' || (document.role === 'prompt' && (stance === 'optional' || isListedAsMade(passage))),
    ),
  ];
  const made = [...ordered, ...staged.filter(({ stance }) => stance === 'made')];
  const madePaths = new Set(made.map(({ location }) => location.path));
  const isAmong = (some: readonly Located<Missing>[]): ((located: Located<Missing>) => boolean) => {
    const byOwner = new Map<string, Set<string>>();
    for (const { reference, location } of some)
      cached(byOwner, ownerOf(reference), () => new Set())
        .add(location.path)
        .add(nameOf(location.path));
    return ({ reference, location: { path, readings } }) =>
      [path, readings[0].target].some((name) => byOwner.get(ownerOf(reference))?.has(name));
  };
  const isOrdered = isAmong(ordered);
  const isAwaited = isAmong([...made, ...staged.filter(({ stance }) => stance === 'optional')]);
  return (located) => {
    if (isAwaited(located)) return isOrdered(located) ? 'ordered' : 'here';
    return located.location.path.includes('/') && madePaths.has(located.location.path) ? 'elsewhere' : undefined;
  };
}

export function isAsserted({ stance }: Suspect): boolean {
  return stance === 'plain' || stance === 'pointed';
}

/** The only words that outweigh proof. */
export function isExcused({ awaited, stance, reference }: Suspect): boolean {
  return awaited === 'ordered' || stance === 'gone' || isRecordOfThePast(reference.document, reference.passage);
}
