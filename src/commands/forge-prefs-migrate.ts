import { errorDocument, renderBrief, renderText } from '../output/index.ts';
import { usageErrors } from '../project/preferences/index.ts';
import { type Answer, migrate, migrationAnswer, setPreference, undoMigration } from '../tools/preferences/index.ts';
import {
  choice,
  type FlagValues,
  FORGE_FOLDER_FLAGS,
  forgeContext,
  print,
  printError,
  printJson,
  runScript,
  usageError,
} from './shell/index.ts';

const FLAGS = {
  'dry-run': { help: 'Make every check, show the diff, and write nothing' },
  rescaffold: { help: 'Also add the missing sections to the catalogs that exist' },
  set: { value: 'A.B=VALUE', multiple: true, help: 'Set one key instead. VALUE is JSON, or else text' },
  layer: { value: 'LAYER', help: 'With --set: global or local (default: local where .gsd exists)' },
  create: { help: "With --set: create the project's catalog if it has none" },
  undo: { help: 'Take back the last migration or --set' },
  ...FORGE_FOLDER_FLAGS,
  'local-only': { help: 'Leave out the global layer' },
  json: { help: "Print Forge's JSON document" },
  brief: { help: 'Print the report as JSON of at most 12,000 characters, and always exit 0' },
} as const;

const NAME = 'forge-prefs-migrate';
const LAYERS = ['global', 'local'] as const;
const ACTIONS = ['set', 'rescaffold', 'undo'] as const;

export function main(args: string[]): void {
  runScript(args, {
    name: NAME,
    summary: 'Turns Markdown preferences into JSONC.',
    flags: FLAGS,
    run(flags) {
      const { document, report, exitCode } = answerTo(flags);
      if (flags.brief) print(`${renderBrief(report)}\n`);
      else if (flags.json) printJson(document);
      // As in Forge, standard output is for JSON alone.
      if (!flags.brief) process.stderr.write(`${renderText(report.lines)}\n`);
      return flags.brief ? 0 : exitCode;
    },
    fail({ code, message }) {
      const brief = args.includes('--brief');
      if (brief) printJson({ ...errorDocument(NAME, code, message), status: 'error' });
      else if (args.includes('--json')) printJson({ status: 'error', layers: [], errors: usageErrors(message) });
      if (!brief) printError(message);
      return brief ? 0 : 1;
    },
  });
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

  const context = forgeContext('write', flags.cwd);
  const { 'dry-run': dryRun, 'global-dir': globalDir, 'local-dir': localDir, rescaffold, create } = flags;
  if (flags.undo) return undoMigration(context, dryRun);
  const options = { dryRun, globalDir, localDir, rescaffold, create, only: layer };
  if (assignment !== undefined) return setPreference(context, assignment, options);
  return migrationAnswer(migrate(context, options));
}
