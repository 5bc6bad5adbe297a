import { runUndo } from '../core/index.ts';
import { renderText } from '../output/index.ts';
import {
  findForge,
  resolvedDocument,
  resolvePrefs,
  soundSchema,
  usageDocument,
  warningLine,
} from '../project/preferences/index.ts';
import { conclude, renderCatalog, rescaffold, scaffold, schemaReference } from '../tools/preferences/index.ts';
import {
  ABOUT_FLAGS,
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
  resolved: { help: 'Print the merged preferences, as one line of JSON' },
  explain: { help: 'With --resolved: say which layer each value comes from' },
  key: { value: 'A.B', help: 'With --resolved: print only this value' },
  scaffold: { help: 'Print a new catalog, with every setting switched off' },
  out: { value: 'FILE', help: 'With --scaffold: create this file instead' },
  rescaffold: { value: 'FILE', help: 'Print this catalog with the sections that it lacks' },
  write: { help: 'With --rescaffold: save it too' },
  'dry-run': { help: 'With --out, --rescaffold or --undo: print the diff, and write nothing' },
  undo: { help: 'Take back the last --out or --write' },
  'schema-ref': { value: 'REF', help: 'What a new $schema says' },
  ...FORGE_FOLDER_FLAGS,
} as const;

const NAME = 'forge-prefs';

export function main(args: string[]): void {
  // Forge's skills may pass flags of other releases, and Forge's own script ignores those, with their values.
  const isKnown = (arg: string): boolean =>
    !arg.startsWith('-') || Object.hasOwn({ ...FLAGS, ...ABOUT_FLAGS }, arg.replace(/^--|=.*/gs, ''));
  let mayWrite = false;
  runScript(args.filter(isKnown), {
    name: NAME,
    summary: "Resolves Forge's preferences.",
    operands: '',
    flags: FLAGS,
    run(flags) {
      for (const arg of args) if (!isKnown(arg)) printError(`Ignoring the unknown flag ${arg}.`);
      mayWrite = flags.scaffold === true || flags.rescaffold !== undefined || flags.undo === true;
      if (!mayWrite) return printResolved(flags);
      print(catalogOutput(flags));
      return 0;
    },
    fail({ message }) {
      if (!mayWrite) printJson(usageDocument(message));
      printError(message);
      return 1;
    },
  });
}

function printResolved(flags: FlagValues<typeof FLAGS>): number {
  if (!flags.resolved) throw usageError('--resolved, --scaffold or --rescaffold is required.');
  const { 'global-dir': globalDir, 'local-dir': localDir } = flags;
  const only = flags['global-only'] ? 'global' : undefined;
  const prefs = resolvePrefs(forgeContext('read', flags.cwd), { globalDir, localDir, only });
  const { document, notes } = resolvedDocument(prefs, flags);
  printJson(document);
  for (const note of notes) printError(note);
  return document.ok ? 0 : 1;
}

function catalogOutput(flags: FlagValues<typeof FLAGS>): string {
  const { 'schema-ref': reference, 'dry-run': dryRun = false, 'global-dir': globalDir, 'local-dir': localDir } = flags;
  const context = forgeContext('write', flags.cwd);
  if (flags.undo) return `${renderText(runUndo(context, 'en', { command: NAME, dryRun }).lines)}\n`;
  const forge = findForge(context, { globalDir, localDir });
  const [{ places }, schema] = [forge, soundSchema(forge)];
  if (flags.rescaffold !== undefined) {
    const { text, warnings } = rescaffold(places.named(flags.rescaffold), schema, reference);
    const patch = flags.write || dryRun ? conclude(context, places, NAME, dryRun) : '';
    for (const warning of warnings) printError(warningLine(warning));
    return dryRun ? patch : text;
  }
  if (flags.out === undefined) return renderCatalog(schema, reference ?? schemaReference(schema));
  const notes = scaffold(context, places.named(flags.out), forge, { reference, dryRun });
  const patch = conclude(context, places, NAME, dryRun);
  for (const note of notes) printError(note);
  return patch;
}
