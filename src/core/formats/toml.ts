import { parse, TomlError } from 'smol-toml';
import { FileFailure } from '../failure.ts';
import { LIMITS } from '../limits.ts';
import { assertParsableSize } from './document.ts';

/** Throws a located FileFailure for what is not TOML. */
export function tomlValue(text: string, file: string): unknown {
  assertParsableSize(text, file);
  try {
    return parse(text, { maxDepth: LIMITS.nesting, integersAsBigInt: 'asNeeded' });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new FileFailure('file-syntax', file, /: (.*)/.exec(error.message)?.[1], error.line);
  }
}
