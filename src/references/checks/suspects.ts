import { cached, nameOf } from '../../core/index.ts';
import { Past } from '../project/past.ts';
import type { Project } from '../project/project.ts';
import { namesFile, type Reference } from '../reading/references.ts';
import { isShellOutput, type Stance, stanceOf } from '../reading/wording.ts';
import { type Located, type Missing, type Reading, VARIABLE } from './locate.ts';
import { otherCase } from './near-miss.ts';
import { findRemovals, questionsOf, type Removal } from './removals.ts';
import { folderOf } from './surroundings.ts';

interface Staged extends Located<Missing> {
  stance: Stance;
}

/** A missing reference, with all that is known of it. */
export interface Suspect extends Staged {
  removal: Removal | undefined;
  otherCase: Reading | undefined;
  /** `here`: its document or skill has the reader create it, or ask whether it exists. `elsewhere`: another creates it. */
  awaited: 'here' | 'elsewhere' | undefined;
  /** For a link's text: where the link leads. */
  labels: string | undefined;
}

/** Gathers the facts on missing references. It keeps what git said, since a fix checks again. */
export class Inquiry {
  past: Past | undefined;
  readonly #project: Project;

  constructor(project: Project) {
    this.#project = project;
  }

  suspectsAmong(all: readonly Located[]): Suspect[] {
    const project = this.#project;
    const missing = all.filter(isMissing);
    const doubtful = missing.filter(needsProof);
    const stated = this.#withoutIgnored(missing.filter((located) => !needsProof(located))).map(withStance);
    const removals = this.#removalsAmong([...stated, ...doubtful]);
    const proven = doubtful.filter((located) => removals?.has(located.reference) || respelled(project, located));
    const staged = [...stated, ...this.#withoutIgnored(proven).map(withStance)];
    const awaitedOf = expectations(missing, staged);
    const links = new Map(
      all
        .filter(({ reference }) => reference.form === 'link')
        .map(({ reference, location }) => [reference.link, location]),
    );
    return staged.flatMap((located): Suspect[] => {
      const { reference, location, stance } = located;
      const linked = reference.form !== 'link' && reference.link ? links.get(reference.link) : undefined;
      // The link itself is reported, and its fix covers its text.
      if (linked && linked.state !== 'found') return [];
      const removal = removals?.get(reference);
      return [
        {
          reference,
          location,
          stance,
          removal,
          awaited: awaitedOf(located),
          otherCase: respelled(project, located),
          labels: linked?.target,
        },
      ];
    });
  }

  #removalsAmong(candidates: readonly (Located<Missing> & { stance?: Stance })[]): Map<Reference, Removal> | undefined {
    const project = this.#project;
    if (candidates.length === 0 || !project.git) return undefined;
    this.past ??= new Past(
      project,
      project.git,
      candidates.flatMap((candidate) => questionsOf(project, candidate, candidate.stance)),
    );
    return findRemovals(this.past, candidates);
  }

  /** What git ignores is generated, or personal. */
  #withoutIgnored(suspects: readonly Located<Missing>[]): Located<Missing>[] {
    const probes = suspects.map(({ reference: { document }, location }) => {
      // A folder of prompts may have ignore rules of its own, which say nothing of the paths that those prompts name.
      const { readings, path } = location;
      const likely = readings.filter(
        ({ base }) => readings.length === 1 || base === '' || base === document.skill || document.role !== 'prompt',
      );
      const folder = folderOf(this.#project, location);
      const paths = [
        ...likely.map(({ target }) => target),
        ...(folder === undefined ? [] : [`${folder}/${nameOf(path)}`]),
      ];
      return paths.map((probe) => probe.replace(/\*+/g, '_'));
    });
    const ignored = this.#project.ignored([...new Set(probes.flat())].sort());
    return suspects.filter((_, index) => !probes[index]?.some((path) => ignored.has(path)));
  }
}

function withStance({ reference, location }: Located<Missing>): Staged {
  return { reference, location, stance: stanceOf(reference.passage, reference) };
}

function respelled(project: Project, { reference: { form, text }, location }: Located<Missing>): Reading | undefined {
  return (form === 'prose' || form === 'command') && !namesFile(text) ? undefined : otherCase(project, location);
}

function isMissing(located: Located): located is Located<Missing> {
  return located.location.state === 'missing';
}

/** A path in a fenced block, or one that is the end of an existing path, is nearly always as it should be. */
function needsProof({ reference, location }: Located<Missing>): boolean {
  const isSketch = reference.passage.line.zone === 'code' && !VARIABLE.test(reference.text);
  return isSketch || (location.elsewhere !== undefined && !location.isMisplaced);
}

function expectations(
  missing: readonly Located<Missing>[],
  staged: readonly Staged[],
): (located: Located<Missing>) => Suspect['awaited'] {
  const ownerOf = ({ document }: Reference): string => document.skill ?? document.file;
  const made = [
    ...missing.filter(({ reference }) => isShellOutput(reference.passage, reference)),
    ...staged.filter(({ stance }) => stance === 'made'),
  ];
  const madePaths = new Set(made.map(({ location }) => location.path));
  const byOwner = new Map<string, Set<string>>();
  for (const { reference, location } of [...made, ...staged.filter(({ stance }) => stance === 'optional')])
    cached(byOwner, ownerOf(reference), () => new Set())
      .add(location.path)
      .add(nameOf(location.path));
  return ({ reference, location: { path, readings } }) => {
    const own = byOwner.get(ownerOf(reference));
    if (own?.has(path) || own?.has(readings[0].target)) return 'here';
    return path.includes('/') && madePaths.has(path) ? 'elsewhere' : undefined;
  };
}
