import { resolve } from 'node:path';
import { Checkout, failureOf } from '../core/index.ts';
import { errorDocument, renderBrief, renderText } from '../output/index.ts';
import { type Answer, usageErrors } from '../project/preferences/index.ts';
import {
  migrate,
  MIGRATE_COMMAND,
  migrationAnswer,
  setAnswer,
  setPreference,
  undoMigration,
} from '../tools/preferences/index.ts';
import {
  choice,
  type Flags,
  type FlagValues,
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
  'dry-run': { help: 'Make every check, show the diff, and write nothing' },
  rescaffold: { help: 'Also add the missing sections to the catalogs that exist' },
  set: { value: 'A.B=VALUE', multiple: true, help: 'Set one key instead. VALUE is JSON, or else text' },
  layer: { value: 'LAYER', help: 'With --set: global or local (default: local where .gsd exists)' },
  create: { help: "With --set: create the project's catalog if it has none" },
  undo: { help: 'Take back the last migration or --set' },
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

const LAYERS = ['global', 'local'] as const;
const ACTIONS = ['set', 'rescaffold', 'undo'] as const;

export function main(args: string[]): void {
  try {
    const { values: flags, operands } = parseFlags(args, FLAGS);
    if (flags.help)
      return print(helpText(`${MIGRATE_COMMAND} [flags]`, 'Turns Markdown preferences into JSONC.', FLAGS));
    if (flags.version) return print(`${VERSION}\n`);
    if (operands.length > 0) throw usageError(`Unexpected argument ${operands[0]}.`);
    const { document, report, exitCode } = answerTo(flags);
    if (flags.brief) return print(`${renderBrief(report)}\n`);
    if (flags.json) print(`${JSON.stringify(document)}\n`);
    // As in Forge, standard output is for JSON alone.
    process.stderr.write(`${renderText(report.lines)}\n`);
    process.exitCode = exitCode;
  } catch (error) {
    const { code, message } = failureOf(error);
    if (args.includes('--brief'))
      return print(`${JSON.stringify({ ...errorDocument(MIGRATE_COMMAND, code, message), status: 'error' })}\n`);
    if (args.includes('--json'))
      print(`${JSON.stringify({ status: 'error', layers: [], errors: usageErrors(message) })}\n`);
    printError(message);
    process.exitCode = 1;
  }
}

function answerTo(flags: FlagValues<typeof FLAGS>): Answer {
  const [assignment, second] = flags.set ?? [];
  if (second !== undefined) throw usageError('Give --set once.');
  const [action, otherAction] = ACTIONS.filter((name) => flags[name]);
  if (otherAction) throw usageError(`Give --${action} or --${otherAction}, not both.`);
  if (assignment === undefined && (flags.layer || flags.create)) throw usageError('--layer and --create need --set.');
  const named = choice('layer', flags.layer, LAYERS);
  const [layer, otherLayer] = LAYERS.filter((name) => name === named || flags[`${name}-only`]);
  if (otherLayer) throw usageError('Choose the global layer or the local one, not both.');
  if (layer && flags.undo) throw usageError('--undo takes back a whole run, in both layers.');

  const workspace = Checkout.open(resolve(flags.cwd ?? ''), host).workspace();
  const context = { workspace, ...userFolders(), host, now: new Date() };
  if (flags.undo) return undoMigration(context, flags['dry-run']);
  const options = { dryRun: flags['dry-run'], globalDir: flags['global-dir'], localDir: flags['local-dir'] };
  return assignment === undefined
    ? migrationAnswer(migrate(context, { ...options, rescaffold: flags.rescaffold, only: layer }))
    : setAnswer(setPreference(context, assignment, { ...options, layer, create: flags.create }));
}
