import type { Found, Hit, Rule, Severity } from '../../core/index.ts';
import type { Document } from '../../project/documents/index.ts';

/** The hit for a wrong statement. Its data goes into the JSON, and at the level `info` it is a guess. */
export function claimHit<Data extends { reference: string }>(
  { file }: Document,
  line: number,
  severity: Severity,
  data: Data,
): Hit<Data> {
  return { file, line, subject: data.reference, severity, isGuess: severity === 'info', data, members: data };
}

/** The end of a sentence that has a guess to give. */
export function offer(suggestion: string | undefined): string {
  return suggestion ? ` Did you mean ${suggestion}?` : '';
}

/** Two kinds that may read the same words. These are reported once, by the first unless the second is surer. */
export function strongerOf<Model>(first: Rule<Model>, second: Rule<Model>): Rule<Model> {
  const rank = ({ severity }: Found): number => ['info', 'warning', 'error'].indexOf(severity);
  const keyOf = ({ file, line, subject = '' }: Found): string => `${file}:${line}:${subject.replace(/\/$/, '')}`;
  return {
    codes: [...first.codes, ...second.codes],
    find(model) {
      const hits = first.find(model);
      const known = new Map(hits.map((hit) => [keyOf(hit), rank(hit)]));
      const surer = second.find(model).filter((hit) => rank(hit) > (known.get(keyOf(hit)) ?? -1));
      const replaced = new Set(surer.map(keyOf));
      return [...hits.filter((hit) => !replaced.has(keyOf(hit))), ...surer];
    },
  };
}
