import { resolve } from 'node:path';
import { failureOf, Workspace } from '../core/index.ts';
import { errorDocument, renderBrief, renderText } from '../output/index.ts';
import { EXIT_CODES, migrate, migrationDocument, migrationReport, usageErrors } from '../prefs/index.ts';
import {
  type Flags,
  helpText,
  host,
  parseFlags,
  print,
  printError,
  usageError,
  userFolders,
  VERSION,
} from './shell/index.ts';

const FLAGS = {
  'dry-run': { help: 'Make every check, and write nothing' },
  rescaffold: { help: 'Also add the missing sections to the catalogs that exist' },
  cwd: { value: 'DIR', help: 'The project (default: this folder)' },
  'global-only': { help: 'Leave out the local layer' },
  'local-only': { help: 'Leave out the global layer' },
  'global-dir': { value: 'DIR', help: "The global layer's folder" },
  'local-dir': { value: 'DIR', help: "The local layer's folder" },
  json: { help: "Print Forge's JSON document" },
  brief: { help: 'Print the report as JSON of at most 12,000 characters, and always exit 0' },
  help: { help: 'Show this help' },
  version: { help: 'Show the version' },
} as const satisfies Flags;

const NAME = 'forge-prefs-migrate';

export function main(args: string[]): void {
  try {
    const { values: flags, operands } = parseFlags(args, FLAGS);
    if (flags.help) return print(helpText(`${NAME} [flags]`, 'Turns Markdown preferences into JSONC.', FLAGS));
    if (flags.version) return print(`${VERSION}\n`);
    if (operands.length > 0) throw usageError(`Unexpected argument ${operands[0]}.`);
    if (flags['global-only'] && flags['local-only']) throw usageError('Give --global-only or --local-only, not both.');
    const migration = migrate(
      { workspace: new Workspace(resolve(flags.cwd ?? '')), home: userFolders().home, host, now: new Date() },
      {
        dryRun: flags['dry-run'],
        rescaffold: flags.rescaffold,
        globalDir: flags['global-dir'],
        localDir: flags['local-dir'],
        only: flags['global-only'] ? 'global' : flags['local-only'] ? 'local' : undefined,
      },
    );
    const report = migrationReport(migration);
    if (flags.brief) return print(`${renderBrief(report)}\n`);
    if (flags.json) print(`${JSON.stringify(migrationDocument(migration))}\n`);
    // As in Forge, standard output is for JSON alone.
    process.stderr.write(`${renderText(report.lines)}\n`);
    process.exitCode = EXIT_CODES[migration.status];
  } catch (error) {
    const { code, message } = failureOf(error);
    if (args.includes('--brief'))
      return print(`${JSON.stringify({ ...errorDocument(NAME, code, message), status: 'error' })}\n`);
    if (args.includes('--json'))
      print(`${JSON.stringify({ status: 'error', layers: [], errors: usageErrors(message) })}\n`);
    printError(message);
    process.exitCode = 1;
  }
}
