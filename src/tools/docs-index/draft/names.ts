import { groupBy } from '../../../core/index.ts';
import { isGeneric, slugOf } from './vocabulary.ts';

/** A doc's place below the docs folder, without its extension or a name such as README. Never empty. */
export function placeBelow(docsFolder: string, file: string): string[] {
  const relative = file.startsWith(`${docsFolder}/`) ? file.slice(docsFolder.length + 1) : file;
  const segments = relative.replace(/\.\w+$/, '').split('/');
  return segments.length > 1 && isGeneric(segments.at(-1) ?? '') ? segments.slice(0, -1) : segments;
}

/** A concept for each place: its last name, with as many folders before it as make it unique. */
export function uniqueConcepts(places: readonly string[][], taken: ReadonlySet<string>): string[] {
  const candidates = places.map((place) => ({ place, depth: 1, concept: slugOf(place.at(-1) ?? '') || 'doc' }));
  for (let grew = true; grew; ) {
    grew = false;
    for (const [concept, rivals] of groupBy(candidates, (candidate) => candidate.concept))
      for (const rival of rivals.length > 1 || taken.has(concept) ? rivals : []) {
        if (rival.depth >= rival.place.length) continue;
        rival.concept = slugOf(rival.place.slice(-++rival.depth).join(' ')) || concept;
        grew = true;
      }
  }
  const used = new Set(taken);
  return candidates.map(({ concept }) => {
    let unique = concept;
    for (let number = 2; used.has(unique); number++) unique = `${concept}-${number}`;
    used.add(unique);
    return unique;
  });
}
