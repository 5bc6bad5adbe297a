import { childOf, type Hit, isWithin, nameOf, parentOf, rule } from '../../core/index.ts';
import { type ComponentFolder, readHeader } from '../../project/components/index.ts';
import { isSetAside, type Wiring, wiringHit } from './model.ts';

interface Misplaced {
  reference: string;
  /** Where it would be loaded. */
  proper: string;
}

export const skillNotLoaded = rule<Wiring, Misplaced>({
  code: 'skill-not-loaded',
  severity: 'error',
  meaning: 'A skill is not at `skills/NAME/SKILL.md`: it is a flat file, lies deeper, or has another letter case.',
  remedy: 'Move it there.',
  say: {
    en: ({ proper }) => `Claude Code does not look for a skill here, so it is never loaded. Move it to ${proper}.`,
  },
  find: (wiring) => [wiring.setup.own, ...wiring.setup.plugins].flatMap((folder) => [...misplacedIn(wiring, folder)]),
});

function* misplacedIn({ project, setup, documents }: Wiring, folder: ComponentFolder): Generator<Hit<Misplaced>> {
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
    if (!isFlat && nameOf(file).toLowerCase() !== 'skill.md') continue;
    const { fields, fault } = readHeader(workspace.readOrEmpty(file), file);
    const stem = isFlat ? below.slice(0, -'.md'.length) : nameOf(parentOf(file));
    const name = stem.toLowerCase() === 'skill' ? 'NAME' : stem;
    const isNote = isFlat && fault?.kind !== 'invalid' && !fields.description && !fields.name;
    const isListed = folder.isPlugin && marketplace().includes(`skills/${isFlat ? below : parentOf(below)}"`);
    if (/^readme$/i.test(name) || isListed) continue;
    // The agent is sent to read it.
    const isNamed = (): boolean =>
      documents.opened.some(({ file: other, text }) => !unloaded.includes(other) && text.includes(`skills/${below}`));
    const mayBeMeant = isNote || isSetAside(below) || loaded.some((skill) => nameOf(skill) === name) || isNamed();
    const data = { reference: below, proper: `${place}/${name}/SKILL.md` };
    yield wiringHit({ file, line: 1 }, data, mayBeMeant ? 'info' : 'error');
  }
}
