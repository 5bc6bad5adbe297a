import { CHECK_FAILED } from '../../checks/index.ts';
import { type Context, countBySeverity, failureOf, FileFailure, type Result } from '../../core/index.ts';
import { totalsOf, type Verdict } from '../../output/index.ts';
import type { CheckupOptions, Engine } from './engines.ts';

/** A failure becomes a result with one error, so that the other engines still run and CI still fails. */
export function runEngine({ command, file, run }: Engine, context: Context, options: CheckupOptions): Result | string {
  try {
    const result = run(context, options);
    return typeof result === 'string' ? result : (result.verdict?.notApplicable ?? result);
  } catch (thrown) {
    const failure = failureOf(thrown);
    const about =
      failure instanceof FileFailure
        ? { file: failure.file, line: failure.line, message: failure.reason('en') }
        : { file, message: failure.message };
    const { code, severity } = CHECK_FAILED;
    return {
      command,
      lines: [failure.message],
      findings: [{ code, severity, ...about, subject: command, status: 'open', fixable: false }],
      rules: [CHECK_FAILED],
      coverage: { checked: {}, notChecked: [{ what: command, why: about.message, file: about.file }] },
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
  const { verdict, coverage } = outcome;
  const clean = coverage.notChecked.length > 0 ? 'partial' : 'ok';
  const status = error > 0 ? 'error' : warning > 0 || verdict?.needsAttention ? 'warning' : clean;
  const { known = 0 } = (outcome.fields as { baseline?: { known: number } }).baseline ?? {};
  return {
    command,
    status,
    summary: [verdict?.headline, totalsOf(outcome.findings), known > 0 && `${known} in the baseline`]
      .filter(Boolean)
      .join('; '),
    fix: outcome.findings.some(({ fixable }) => fixable) ? commandLine(`${command} --fix`) : undefined,
    next: status === 'ok' || status === 'partial' ? undefined : commandLine(`${command} ${engine.nextFlags}`),
  };
}
