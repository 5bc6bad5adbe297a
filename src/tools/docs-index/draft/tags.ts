import { isSignificant } from './languages.ts';
import { modulesOf } from './modules.ts';
import type { Outline } from './outline.ts';
import { subjectsOf } from './subjects.ts';
import { slugOf, wordsOf } from './vocabulary.ts';

const MOST_DESCRIPTIVE_TAGS = 5;

/**
 * The doc's own keywords, its folders and the words of its name and title. Then what Specture's dispatcher picks by:
 * the modules whose code it names, its categories and its domains.
 */
export function tagsOf(outline: Outline, place: readonly string[], code: readonly string[]): string[] {
  const folders = place
    .slice(0, -1)
    .slice(-2)
    .map((folder) => slugOf(folder).replace(/^\d+-/, ''));
  const words = [...folders, ...wordsOf(`${place.at(-1)} ${outline.title}`)].filter((word) =>
    isSignificant(word, outline.language),
  );
  const descriptive = [...new Set([...outline.keywords.map(slugOf).filter(Boolean), ...words])];
  return [
    ...new Set([
      ...descriptive.slice(0, MOST_DESCRIPTIVE_TAGS),
      ...modulesOf(code),
      ...subjectsOf(outline, place, code),
    ]),
  ];
}
