import { findCycles, groupBy } from '../../core/index.ts';
import type { Fields } from './docs-index.ts';

/** The `superseded_by` values that name no concept, and the loops of concepts that supersede each other. */
export function brokenSupersessions(entries: readonly Fields[]): { dangling: Set<string>; cycles: string[][] } {
  const superseded = groupBy(
    entries.filter((entry) => entry.superseded_by),
    (entry) => entry.concept,
  );
  const successors = (concept: string): string[] => superseded.get(concept)?.map((entry) => entry.superseded_by) ?? [];
  const concepts = new Set(entries.map((entry) => entry.concept));
  return {
    dangling: new Set([...superseded.keys()].flatMap(successors).filter((target) => !concepts.has(target))),
    cycles: findCycles(superseded.keys(), successors),
  };
}
