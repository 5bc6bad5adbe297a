import type { Hit, Severity } from '../../core/index.ts';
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
