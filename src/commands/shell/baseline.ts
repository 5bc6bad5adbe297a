import { type Context, FileFailure, type Result } from '../../core/index.ts';
import { baselineText, beyondBaseline, parseBaseline, updatedBaseline } from '../../output/index.ts';
import { usageError } from './flags.ts';
import { NamedFile } from './named-files.ts';

interface BaselineFlags {
  baseline?: string | undefined;
  'write-baseline'?: string | undefined;
  'dry-run'?: unknown;
}

/** Reads the baseline before the command runs, so that a bad one stops it, and returns what to do with its results. */
export function openBaseline(context: Context, flags: BaselineFlags): (results: Result[]) => Result[] {
  const writes = flags['write-baseline'] !== undefined;
  const written = flags['write-baseline'] ?? flags.baseline;
  if (written === undefined) return (results) => results;
  if (writes && (flags.baseline !== undefined || flags['dry-run']))
    throw usageError('--write-baseline does not go with --baseline or --dry-run.');
  const file = new NamedFile(context, written);
  const text = file.read();
  if (text === undefined && !writes) throw new FileFailure('file-not-found', file.name);
  // Parsing it first also keeps a file that is no baseline from being overwritten.
  const stored = text ? parseBaseline(text, file.name) : [];
  return (results) => {
    const entries = writes ? updatedBaseline(stored, results, context.home) : stored;
    if (writes) file.write(baselineText(entries));
    return results.map((result) => beyondBaseline(result, entries, file.name, context.home));
  };
}
