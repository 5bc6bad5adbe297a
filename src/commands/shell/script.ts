import { type Failure, failureOf } from '../../core/index.ts';
import { type Flags, type FlagValues, helpText, parseFlags, usageError } from './flags.ts';
import { clearProgress, print } from './host.ts';
import { VERSION } from './version.ts';

/** `run` and `fail` print what they have to say, and return the exit code. */
export interface Script<Own extends Flags> {
  name: string;
  summary: string;
  /** How the help spells its operands. A script without this takes none. */
  operands?: string | undefined;
  flags: Own;
  run: (flags: FlagValues<Own>, operands: string[]) => number;
  fail: (failure: Failure) => number;
}

export const ABOUT_FLAGS = { help: { help: 'Show this help' }, version: { help: 'Show the version' } };

/** What all scripts have in common: flags, `--help`, `--version`, and no stack trace. */
export function runScript<const Own extends Flags>(args: string[], script: Script<Own>): void {
  try {
    const flags = { ...script.flags, ...ABOUT_FLAGS };
    const { values, operands } = parseFlags(args, flags);
    const usage = [script.name, script.operands, '[flags]'].filter(Boolean).join(' ');
    if (values.help) return print(helpText(usage, script.summary, flags));
    if (values.version) return print(`${VERSION}\n`);
    if (operands.length > 0 && script.operands === undefined) throw usageError(`Unexpected argument ${operands[0]}.`);
    process.exitCode = script.run(values as FlagValues<Own>, operands);
  } catch (error) {
    clearProgress();
    process.exitCode = script.fail(failureOf(error));
  }
}
