import { childOf, type Hit, isWithin, nameOf, parentOf, rule } from '../../core/index.ts';
import { type ComponentFolder, isSkillFile, readHeader } from '../../project/components/index.ts';
import { isNotes, isPointedTo, isSetAside, type Wiring, wiringHit } from './model.ts';

interface Misplaced {
  reference: string;
  /** Where it would be loaded. */
  proper: string;
}

export const skillNotLoaded = rule<Wiring, Misplaced>({
  code: 'skill-not-loaded',
  severity: 'error',
  meaning:
    'A skill is not at `skills/NAME/SKILL.md`: it is a flat file, lies deeper, or has another letter case. A warning for a flat file with no frontmatter.',
  remedy: 'Move it to `skills/NAME/SKILL.md`. A plugin may instead name the folder under `skills` in its manifest.',
  say: {
    en: ({ proper }) => `Claude Code does not look for a skill here, so it is never loaded. It belongs at ${proper}.`,
  },
  find: (wiring) => [wiring.setup.own, ...wiring.setup.plugins].flatMap((folder) => [...misplacedIn(wiring, folder)]),
});

function* misplacedIn(wiring: Wiring, folder: ComponentFolder): Generator<Hit<Misplaced>> {
  const { project, setup } = wiring;
  const { workspace } = project;
  const place = childOf(folder.path, 'skills');
  const loaded = folder.of('skill').map(({ file }) => parentOf(file));
  // What lies within a skill or a plugin is its own business.
  const taken = new Set([...loaded, ...setup.plugins.map(({ path }) => path)].map((path) => workspace.real(path)));
  const isTaken = (path: string): boolean =>
    path !== place && isWithin(place, path) && (taken.has(workspace.real(path)) || isTaken(parentOf(path)));
  const unloaded = project
    .list(place)
    .map(({ name }) => childOf(place, name))
    .flatMap((path) => (isTaken(path) ? [] : folder.filesAt(path)))
    .filter((file) => /\.md$/i.test(file) && !isTaken(parentOf(file)) && !taken.has(workspace.real(parentOf(file))));
  const marketplace = (): string => workspace.readOrEmpty('.claude-plugin/marketplace.json');

  for (const file of unloaded) {
    const below = file.slice(place.length + 1);
    const isFlat = !below.includes('/');
    if (!isFlat && !isSkillFile(file)) continue;
    const { fields, fault } = readHeader(workspace.readOrEmpty(file), file);
    const stem = isFlat ? below.slice(0, -'.md'.length) : nameOf(parentOf(file));
    const name = stem.toLowerCase() === 'skill' ? 'NAME' : stem;
    const isListed = folder.isPlugin && marketplace().includes(`skills/${isFlat ? below : parentOf(below)}"`);
    if (/^(?:readme|agents|claude)$/i.test(name) || isListed) continue;
    // Nothing but its place says that it is a skill.
    const isBare = isFlat && fault?.kind !== 'invalid' && !fields.description && !fields.name;
    const mayBeMeant =
      (isBare && isNotes(file)) ||
      isSetAside(below) ||
      loaded.some((skill) => nameOf(skill) === name) ||
      isPointedTo(wiring, file, `skills/${below}`);
    const data = { reference: below, proper: `${place}/${name}/SKILL.md` };
    yield wiringHit({ file, line: 1 }, data, mayBeMeant ? 'info' : isBare ? 'warning' : 'error');
  }
}
