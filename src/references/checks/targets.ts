import { cached, lazy, nameOf } from '../../core/index.ts';
import type { ReferenceFinding } from '../findings.ts';
import { hasWildcard } from '../project/globs.ts';
import { Past } from '../project/past.ts';
import type { Project } from '../project/project.ts';
import type { Reference } from '../reading/references.ts';
import { stanceOf } from '../reading/wording.ts';
import type { Missing, Reading } from './locate.ts';
import { nearMiss, onlyNamesake, otherCase } from './near-miss.ts';
import { findRemovals, questionsOf, type Removal } from './removals.ts';
import { rewrite } from './rewrite.ts';
import { folderOf, type Located, Surroundings } from './surroundings.ts';
import { type Case, type Verdict, verdictOn } from './verdict.ts';

const CODES = {
  link: 'dead-link',
  import: 'dead-import',
  code: 'dead-path',
  command: 'dead-path',
  prose: 'dead-path',
} as const;

/** Checks paths, links and imports. It keeps what git said, since a fix checks again. */
export class TargetCheck {
  readonly #project: Project;
  #past: Past | undefined;

  constructor(project: Project) {
    this.#project = project;
  }

  run(all: readonly Located[]): ReferenceFinding[] {
    const project = this.#project;
    const suspects = withoutIgnored(project, all.filter(isSuspect));
    if (suspects.length === 0) return [];
    if (project.git && !project.isRefused) this.#past ??= new Past(project, project.git, suspects.flatMap(questionsOf));
    const removals = this.#past ? findRemovals(this.#past, suspects) : new Map<Reference, Removal>();
    const court = {
      project,
      surroundings: new Surroundings(project, [
        ...all.filter(({ location }) => location.state === 'found'),
        ...suspects,
      ]),
    };
    const judged = casesOf(project, all, suspects, removals).flatMap((known) => {
      const verdict = verdictOn(known, court);
      return verdict ? [{ known, verdict }] : [];
    });
    const lost = judged.flatMap(({ known: { removal }, verdict }) =>
      removal && verdict.evidence.kind === 'removed' && verdict.severity !== 'info' ? [removal.loss] : [],
    );
    const destinations = this.#past?.destinations(lost);
    return judged.map(({ known, verdict }) => {
      const isFollowed = verdict.evidence.kind === 'removed' && !hasWildcard(known.location.path);
      return findingOf(
        project,
        known,
        verdict,
        known.removal && isFollowed ? destinations?.get(known.removal.loss) : undefined,
      );
    });
  }
}

function isSuspect(located: Located): located is Located<Missing> {
  return located.location.state === 'missing';
}

/** What git ignores is generated, or personal. */
function withoutIgnored(project: Project, suspects: readonly Located<Missing>[]): Located<Missing>[] {
  const probes = suspects.map(({ location }) => {
    // A folder of prompts may have ignore rules of its own, which say nothing of the paths that those prompts name.
    const readings = location.readings.filter(
      ({ base }) => location.readings.length === 1 || !/(?:^|\/)\.claude(?:\/\w+)?$/.test(base),
    );
    const folder = folderOf(project, location);
    const paths = [
      ...readings.map(({ target }) => target),
      ...(folder === undefined ? [] : [`${folder}/${nameOf(location.path)}`]),
    ];
    return paths.map((path) => path.replace(/\*+/g, '_'));
  });
  const ignored = project.ignored([...new Set(probes.flat())].sort());
  return suspects.filter((_, index) => !probes[index]?.some((path) => ignored.has(path)));
}

function casesOf(
  project: Project,
  all: readonly Located[],
  suspects: readonly Located<Missing>[],
  removals: ReadonlyMap<Reference, Removal>,
): Case[] {
  const ownerOf = ({ document }: Reference): string => document.skill ?? document.file;
  const makers = new Map<string, Set<string>>();
  const doubters = new Map<string, Set<string>>();
  const staged = suspects.map(({ reference, location }) => {
    const stance = stanceOf(reference.passage, reference);
    const owners = stance === 'made' ? makers : stance === 'optional' ? doubters : undefined;
    if (owners)
      for (const key of [location.path, nameOf(location.path)])
        cached(owners, key, () => new Set()).add(ownerOf(reference));
    return { reference, location, stance };
  });
  const linkLocations = lazy(
    () =>
      new Map(
        all
          .filter(({ reference }) => reference.form === 'link')
          .map(({ reference, location }) => [reference.link, location]),
      ),
  );
  return staged.flatMap(({ reference, location, stance }): Case[] => {
    const linked = reference.form !== 'link' && reference.link ? linkLocations().get(reference.link) : undefined;
    // The link itself is reported, and its fix covers its text.
    if (linked && linked.state !== 'found') return [];
    const owners = makers.get(location.path) ?? makers.get(location.readings[0].target);
    const isOptional = doubters.get(location.path)?.has(ownerOf(reference)) ?? false;
    const madeBy =
      owners && (owners.has(ownerOf(reference)) ? 'here' : location.path.includes('/') ? 'elsewhere' : undefined);
    return [
      {
        reference,
        location,
        stance,
        madeBy,
        isOptional,
        removal: removals.get(reference),
        otherCase: otherCase(project, location),
        labels: linked?.target,
      },
    ];
  });
}

function findingOf(
  project: Project,
  known: Case,
  { severity, evidence }: Verdict,
  destination: string | undefined,
): ReferenceFinding {
  const { reference, location, removal } = known;
  const renamed =
    destination !== undefined && removal?.base !== undefined ? { base: removal.base, target: destination } : undefined;
  const now: Reading | undefined = evidence.kind === 'letter-case' ? known.otherCase : renamed;
  const movedTo = now?.target ?? destination;
  const isWorthAGuess =
    movedTo === undefined && severity !== 'info' && evidence.kind !== 'other-base' && evidence.kind !== 'link-text';
  const suggestion = isWorthAGuess ? (nearMiss(project, location) ?? onlyNamesake(project, location.path)) : undefined;
  const old = location.readings.find(({ base }) => base === now?.base)?.target ?? '';
  return {
    code: CODES[reference.form],
    severity,
    file: reference.document.file,
    line: reference.passage.line.number,
    subject: reference.written,
    data: { reference: reference.written, evidence, movedTo, suggestion },
    edits: now && severity === 'error' ? rewrite(reference, old, now) : undefined,
  };
}
