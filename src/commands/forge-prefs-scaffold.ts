import { failureOf, Workspace } from '../core/index.ts';
import { missingSections, resolvePrefs } from '../project/preferences/index.ts';
import { type Flags, helpText, host, parseFlags, print, usageError, userFolders, VERSION } from './shell/index.ts';

const FLAGS = {
  diff: { value: 'FILE', help: 'The catalog to compare with the schema' },
  help: { help: 'Show this help' },
  version: { help: 'Show the version' },
} as const satisfies Flags;

const SUMMARY = 'Lists the sections that a preferences catalog lacks.';

export function main(args: string[]): void {
  try {
    const { values: flags } = parseFlags(args, FLAGS);
    if (flags.help) return print(helpText('forge-prefs-scaffold --diff FILE', SUMMARY, FLAGS));
    if (flags.version) return print(`${VERSION}\n`);
    if (!flags.diff) throw usageError('--diff FILE is required.');
    const context = { workspace: new Workspace(process.cwd()), ...userFolders(), host, now: new Date() };
    const { places, schema, schemaFailure } = resolvePrefs(context, { only: 'global' });
    const failure = schemaFailure();
    if (failure) throw failure;
    print(`${JSON.stringify({ missingSections: missingSections(places.named(flags.diff), schema()) })}\n`);
  } catch (error) {
    print(`${JSON.stringify({ error: failureOf(error).message })}\n`);
    process.exitCode = 1;
  }
}
