import assert from 'node:assert/strict';
import { join } from 'node:path';
import { run, type RunOptions } from './run.ts';

/**
 * Runs a script on a fresh tree once for each of its writes, with that write killed or failing, and hands each outcome
 * to `check`.
 */
export function atEveryWrite(
  fault: 'kill' | 'ENOSPC',
  script: string,
  args: string[],
  setUp: () => RunOptions,
  check: (options: RunOptions, outcome: ReturnType<typeof run>) => void,
) {
  const nodeArgs = ['--require', join(import.meta.dirname, 'fault.cjs')];
  for (let write = 1; ; write++) {
    const options = setUp();
    const outcome = run(script, args, { ...options, nodeArgs, env: { ...options.env, FAULT: `${fault}:${write}` } });
    if (!outcome.stderr.includes('fault injected')) return assert.ok(write > 1, 'the command wrote nothing');
    check(options, outcome);
  }
}

/** Our own lock and temporary files in a snapshot. */
export const leftovers = (files: Record<string, string>) =>
  Object.keys(files).filter((path) => /\.specture-\d/.test(path));

/** A snapshot less the undo log, whose records hold dates, and less a folder that only it fills. */
export function withoutUndo(files: Record<string, string>) {
  const kept = Object.keys(files).filter((path) => !path.includes('.specture/.undo/'));
  const isBare = (path: string) =>
    path.endsWith('.specture/') && kept.every((other) => !other.startsWith(path) || other === path);
  return Object.fromEntries(kept.filter((path) => !isBare(path)).map((path) => [path, files[path]]));
}

/** Every file in `actual` is as it was or as it was to become, and none that both have is lost. */
export function assertWhole(
  actual: Record<string, string>,
  before: Record<string, string>,
  after: Record<string, string>,
) {
  for (const path of Object.keys(withoutUndo({ ...before, ...after })))
    assert.ok(actual[path] === before[path] || actual[path] === after[path], `${path} is neither old nor new`);
}
