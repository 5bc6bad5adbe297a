import { type Context, countBySeverity, failureOf, FileFailure, type Result } from '../../core/index.ts';
import { totalsOf, type Verdict } from '../../output/index.ts';
import type { CheckupOptions, Engine } from './engines.ts';

const RULES = {
  'check-failed': { meaning: 'One of the checks could not run.', fix: 'Remove the cause that the message names.' },
};

/** A failure becomes a result with one error, so that the other engines still run and CI still fails. */
export function runEngine({ command, file, run }: Engine, context: Context, options: CheckupOptions): Result | string {
  try {
    return run(context, options);
  } catch (thrown) {
    const failure = failureOf(thrown);
    const about =
      failure instanceof FileFailure
        ? { file: failure.file, line: failure.line, message: failure.reason('en') }
        : { file, message: failure.message };
    return {
      command,
      lines: [failure.message],
      findings: [{ code: 'check-failed', severity: 'error', ...about, subject: command, status: 'open' }],
      rules: RULES,
      fields: { error: { code: failure.code, message: failure.message } },
    };
  }
}

/** `commandLine` completes a command with the flags that this run was given. */
export function verdictOf(engine: Engine, outcome: Result | string, commandLine: (start: string) => string): Verdict {
  const { command } = engine;
  if (typeof outcome === 'string') return { command, status: 'not-applicable', summary: outcome };
  if ('error' in outcome.fields)
    return { command, status: 'failed', summary: 'could not run', next: commandLine(`${command} ${engine.nextFlags}`) };
  const { error, warning } = countBySeverity(outcome.findings);
  const status = error > 0 ? 'error' : warning > 0 ? 'warning' : 'ok';
  const { known = 0 } = (outcome.fields as { baseline?: { known: number } }).baseline ?? {};
  return {
    command,
    status,
    summary: [engine.headline?.(outcome), totalsOf(outcome.findings), known > 0 && `${known} in the baseline`]
      .filter(Boolean)
      .join('; '),
    next: status === 'ok' ? undefined : commandLine(`${command} ${engine.nextFlags}`),
  };
}
