import { resolve } from 'node:path';
import { failureOf, Workspace } from '../core/index.ts';
import {
  type Prefs,
  renderCatalog,
  rescaffold,
  resolvedDocument,
  resolvePrefs,
  scaffold,
  schemaReference,
  usageDocument,
  warningLine,
} from '../prefs/index.ts';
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
  'schema-ref': { value: 'REF', help: 'What a new $schema says' },
  cwd: { value: 'DIR', help: 'The project (default: this folder)' },
  'global-dir': { value: 'DIR', help: "The global layer's folder" },
  'local-dir': { value: 'DIR', help: "The local layer's folder" },
  'global-only': { help: 'Leave out the local layer' },
  help: { help: 'Show this help' },
  version: { help: 'Show the version' },
} as const satisfies Flags;

type Values = FlagValues<typeof FLAGS>;

export function main(args: string[]): void {
  // Forge's skills may pass flags of other releases, and Forge's own script ignores those.
  const isKnown = (arg: string): boolean => !arg.startsWith('-') || Object.hasOwn(FLAGS, arg.replace(/^--|=.*/gs, ''));
  let printsCatalog = false;
  try {
    const { values: flags } = parseFlags(args.filter(isKnown), FLAGS);
    if (flags.help) return print(helpText('forge-prefs [flags]', "Resolves Forge's preferences.", FLAGS));
    if (flags.version) return print(`${VERSION}\n`);
    for (const arg of args) if (!isKnown(arg)) printError(`Ignoring the unknown flag ${arg}.`);
    printsCatalog = flags.scaffold === true || flags.rescaffold !== undefined;
    if (!printsCatalog && !flags.resolved) throw usageError('--resolved, --scaffold or --rescaffold is required.');
    const prefs = resolvePrefs(
      { workspace: new Workspace(resolve(flags.cwd ?? '')), home: userFolders().home, host, now: new Date() },
      {
        globalDir: flags['global-dir'],
        localDir: flags['local-dir'],
        only: printsCatalog || flags['global-only'] ? 'global' : undefined,
      },
    );
    if (printsCatalog) printCatalog(prefs, flags);
    else printResolved(prefs, flags);
  } catch (error) {
    const { message } = failureOf(error);
    if (!printsCatalog) print(`${JSON.stringify(usageDocument(message))}\n`);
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
  const reference = flags['schema-ref'];
  if (flags.rescaffold !== undefined) {
    const file = places.named(flags.rescaffold);
    const { text, warnings } = rescaffold(file, schema(), reference);
    if (flags.write) places.write();
    for (const warning of warnings) printError(warningLine(warning));
    print(text);
  } else if (flags.out !== undefined) {
    const notes = scaffold(places.named(flags.out), prefs, reference);
    places.write();
    for (const note of notes) printError(note);
  } else print(renderCatalog(schema(), reference ?? schemaReference(schema())));
}
