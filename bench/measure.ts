import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import type { Place } from './scenario.ts';

const GNU_TIME = '/usr/bin/time';

/** Runs a whole process with an empty environment and a scratch home. */
export function execute(
  [program = '', ...args]: readonly string[],
  { project, home }: Place,
  input?: string,
): { milliseconds: number; stdout: string; stderr: string } {
  const env = {
    PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
    HOME: home,
    CLAUDE_CONFIG_DIR: join(home, '.claude'),
    CLAUDE_PLUGIN_DATA: join(home, '.claude/plugins/data'),
  };
  const started = performance.now();
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd: project, env, input, maxBuffer: 2 ** 30 });
  const milliseconds = performance.now() - started;
  if (status !== 0 && status !== 1)
    throw error ?? new Error(`${args.join(' ')}: exit ${status}\n${String(stderr)}${String(stdout)}`);
  return { milliseconds, stdout: String(stdout), stderr: String(stderr) };
}

export function peakMegabytes(command: readonly string[], place: Place, input?: string): number {
  return (
    Number(
      execute([GNU_TIME, '-f', '%M', ...command], place, input)
        .stderr.trim()
        .split('\n')
        .at(-1),
    ) / 1024
  );
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
