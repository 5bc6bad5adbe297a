import { Baseline, type Context, FileFailure } from '../../core/index.ts';
import { usageError } from './flags.ts';
import { NamedFile } from './named-files.ts';

interface BaselineFlags {
  baseline?: string | undefined;
  'write-baseline'?: string | undefined;
  'dry-run'?: unknown;
}

/** Read before the command runs, so that a bad one stops it. Call `close` afterwards. */
export function openBaseline(
  context: Context,
  flags: BaselineFlags,
): { baseline: Baseline; close: () => void } | undefined {
  const writes = flags['write-baseline'] !== undefined;
  const written = flags['write-baseline'] ?? flags.baseline;
  if (written === undefined) return undefined;
  if (writes && (flags.baseline !== undefined || flags['dry-run']))
    throw usageError('--write-baseline does not go with --baseline or --dry-run.');
  const file = new NamedFile(context, written);
  const text = file.read();
  if (text === undefined && !writes) throw new FileFailure('file-not-found', file.name);
  // Parsing it first also keeps a file that is no baseline from being overwritten.
  const baseline = new Baseline(text ?? '', { ...context, file: file.name, isRewritten: writes });
  return { baseline, close: () => (writes ? file.write(baseline.text()) : undefined) };
}
