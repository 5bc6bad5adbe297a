import { FileFailure } from '../failure.ts';
import { LIMITS } from '../limits.ts';

export type KeyPath = readonly (string | number)[];

/** A parsed YAML or JSONC file that can say where each value stands. */
export interface ParsedDocument {
  file: string;
  /** Undefined or null when the file holds nothing. */
  value: unknown;
  /** The line of the key or item at `path`, else of the nearest one above it. */
  lineOf: (path: KeyPath) => number;
}

export function assertParsableSize(text: string, file: string): void {
  if (text.length > LIMITS.structuredCharacters)
    throw new FileFailure('file-too-large', file, `${LIMITS.structuredCharacters >> 20} MiB`);
}

export function tooDeep(file: string, line: number): FileFailure {
  return new FileFailure('file-too-deep', file, String(LIMITS.nesting), line);
}
