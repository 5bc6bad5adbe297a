import { resolve } from 'node:path';
import { Checkout, failureOf, runUndo, Workspace } from '../core/index.ts';
import { renderText } from '../output/index.ts';
import {
  type Prefs,
  resolvedDocument,
  resolvePrefs,
  usageDocument,
  warningLine,
} from '../project/preferences/index.ts';
import { renderCatalog, rescaffold, scaffold, schemaReference } from '../tools/preferences/index.ts';
import {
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
  cwd: { value: 'DIR', help: 'The project (default: this folder)' },
  'global-dir': { value: 'DIR', help: "The global layer's folder" },
  'local-dir': { value: 'DIR', help: "The local layer's folder" },
  'global-only': { help: 'Leave out the local layer' },
  help: { help: 'Show this help' },
  version: { help: 'Show the version' },
} as const satisfies Flags;

type Values = FlagValues<typeof FLAGS>;

const NAME = 'forge-prefs';

export function main(args: string[]): void {
  // Forge's skills may pass flags of other releases, and Forge's own script ignores those.
  const isKnown = (arg: string): boolean => !arg.startsWith('-') || Object.hasOwn(FLAGS, arg.replace(/^--|=.*/gs, ''));
  let mayWrite = false;
  try {
    const { values: flags } = parseFlags(args.filter(isKnown), FLAGS);
    if (flags.help) return print(helpText(`${NAME} [flags]`, "Resolves Forge's preferences.", FLAGS));
    if (flags.version) return print(`${VERSION}\n`);
    for (const arg of args) if (!isKnown(arg)) printError(`Ignoring the unknown flag ${arg}.`);
    mayWrite = flags.scaffold === true || flags.rescaffold !== undefined || flags.undo === true;
    if (!mayWrite && !flags.resolved) throw usageError('--resolved, --scaffold or --rescaffold is required.');
    // Forge sees only the disk. A write must also know what a sparse checkout leaves out.
    const root = resolve(flags.cwd ?? '');
    const workspace = mayWrite ? Checkout.open(root, host).workspace() : new Workspace(root);
    const context = { workspace, ...userFolders(), host, now: new Date() };
    if (flags.undo)
      return print(`${renderText(runUndo(context, 'en', { command: NAME, dryRun: flags['dry-run'] }).lines)}\n`);
    const prefs = resolvePrefs(context, {
      globalDir: flags['global-dir'],
      localDir: flags['local-dir'],
      only: mayWrite || flags['global-only'] ? 'global' : undefined,
    });
    if (mayWrite) printCatalog(prefs, flags);
    else printResolved(prefs, flags);
  } catch (error) {
    const { message } = failureOf(error);
    if (!mayWrite) print(`${JSON.stringify(usageDocument(message))}\n`);
    printError(message);
    process.exitCode = 1;
  }
}

function printResolved(prefs: Prefs, flags: Values): void {
  const { document, notes } = resolvedDocument(prefs, flags);
  print(`${JSON.stringify(document)}\n`);
  for (const note of notes) printError(note);
  process.exitCode = document.ok ? 0 : 1;
}

function printCatalog(prefs: Prefs, flags: Values): void {
  const { places, schema, schemaFailure } = prefs;
  const failure = schemaFailure();
  if (failure) throw failure;
  const { 'schema-ref': reference, 'dry-run': dryRun = false } = flags;
  if (flags.rescaffold !== undefined) {
    const file = places.named(flags.rescaffold);
    const { text, warnings } = rescaffold(file, schema(), reference);
    const patch = flags.write || dryRun ? places.conclude(NAME, dryRun) : '';
    for (const warning of warnings) printError(warningLine(warning));
    print(dryRun ? patch : text);
  } else if (flags.out !== undefined) {
    const notes = scaffold(places.named(flags.out), prefs, { reference, dryRun });
    print(places.conclude(NAME, dryRun));
    for (const note of notes) printError(note);
  } else print(renderCatalog(schema(), reference ?? schemaReference(schema())));
}
