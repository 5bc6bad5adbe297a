#!/usr/bin/env node
"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/commands/forge-prefs.ts
var forge_prefs_exports = {};
__export(forge_prefs_exports, {
  main: () => main
});
module.exports = __toCommonJS(forge_prefs_exports);
var import_node_path = new Proxy({}, { get: (_, name) => (import_node_path = require("node:path"))[name] });
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./lib/core.js"))[name] });
var import_output = new Proxy({}, { get: (_, name) => (import_output = require("./lib/output.js"))[name] });
var import_preferences = new Proxy({}, { get: (_, name) => (import_preferences = require("./lib/project-preferences.js"))[name] });
var import_preferences2 = new Proxy({}, { get: (_, name) => (import_preferences2 = require("./lib/tools-preferences.js"))[name] });
var import_shell = new Proxy({}, { get: (_, name) => (import_shell = require("./lib/shell.js"))[name] });
var FLAGS = {
  resolved: { help: "Print the merged preferences, as one line of JSON" },
  explain: { help: "With --resolved: say which layer each value comes from" },
  key: { value: "A.B", help: "With --resolved: print only this value" },
  scaffold: { help: "Print a new catalog, with every setting switched off" },
  out: { value: "FILE", help: "With --scaffold: create this file instead" },
  rescaffold: { value: "FILE", help: "Print this catalog with the sections that it lacks" },
  write: { help: "With --rescaffold: save it too" },
  "dry-run": { help: "With --out, --rescaffold or --undo: print the diff, and write nothing" },
  undo: { help: "Take back the last --out or --write" },
  "schema-ref": { value: "REF", help: "What a new $schema says" },
  cwd: { value: "DIR", help: "The project (default: this folder)" },
  "global-dir": { value: "DIR", help: "The global layer's folder" },
  "local-dir": { value: "DIR", help: "The local layer's folder" },
  "global-only": { help: "Leave out the local layer" },
  help: { help: "Show this help" },
  version: { help: "Show the version" }
};
var NAME = "forge-prefs";
function main(args) {
  const isKnown = (arg) => !arg.startsWith("-") || Object.hasOwn(FLAGS, arg.replace(/^--|=.*/gs, ""));
  let mayWrite = false;
  try {
    const { values: flags } = (0, import_shell.parseFlags)(args.filter(isKnown), FLAGS);
    if (flags.help) return (0, import_shell.print)((0, import_shell.helpText)(`${NAME} [flags]`, "Resolves Forge's preferences.", FLAGS));
    if (flags.version) return (0, import_shell.print)(`${import_shell.VERSION}
`);
    for (const arg of args) if (!isKnown(arg)) (0, import_shell.printError)(`Ignoring the unknown flag ${arg}.`);
    mayWrite = flags.scaffold === true || flags.rescaffold !== void 0 || flags.undo === true;
    if (!mayWrite && !flags.resolved) throw (0, import_shell.usageError)("--resolved, --scaffold or --rescaffold is required.");
    const root = (0, import_node_path.resolve)(flags.cwd ?? "");
    const workspace = mayWrite ? import_core.Checkout.open(root, import_shell.host).workspace() : new import_core.Workspace(root);
    const context = { workspace, ...(0, import_shell.userFolders)(), host: import_shell.host, now: /* @__PURE__ */ new Date() };
    if (flags.undo)
      return (0, import_shell.print)(`${(0, import_output.renderText)((0, import_core.runUndo)(context, "en", { command: NAME, dryRun: flags["dry-run"] }).lines)}
`);
    const prefs = (0, import_preferences.resolvePrefs)(context, {
      globalDir: flags["global-dir"],
      localDir: flags["local-dir"],
      only: mayWrite || flags["global-only"] ? "global" : void 0
    });
    if (mayWrite) printCatalog(prefs, flags);
    else printResolved(prefs, flags);
  } catch (error) {
    const { message } = (0, import_core.failureOf)(error);
    if (!mayWrite) (0, import_shell.print)(`${JSON.stringify((0, import_preferences.usageDocument)(message))}
`);
    (0, import_shell.printError)(message);
    process.exitCode = 1;
  }
}
function printResolved(prefs, flags) {
  const { document, notes } = (0, import_preferences.resolvedDocument)(prefs, flags);
  (0, import_shell.print)(`${JSON.stringify(document)}
`);
  for (const note of notes) (0, import_shell.printError)(note);
  process.exitCode = document.ok ? 0 : 1;
}
function printCatalog(prefs, flags) {
  const { places, schema, schemaFailure } = prefs;
  const failure = schemaFailure();
  if (failure) throw failure;
  const { "schema-ref": reference, "dry-run": dryRun = false } = flags;
  if (flags.rescaffold !== void 0) {
    const file = places.named(flags.rescaffold);
    const { text, warnings } = (0, import_preferences2.rescaffold)(file, schema(), reference);
    const patch = flags.write || dryRun ? places.conclude(NAME, dryRun) : "";
    for (const warning of warnings) (0, import_shell.printError)((0, import_preferences.warningLine)(warning));
    (0, import_shell.print)(dryRun ? patch : text);
  } else if (flags.out !== void 0) {
    const notes = (0, import_preferences2.scaffold)(places.named(flags.out), prefs, { reference, dryRun });
    (0, import_shell.print)(places.conclude(NAME, dryRun));
    for (const note of notes) (0, import_shell.printError)(note);
  } else (0, import_shell.print)((0, import_preferences2.renderCatalog)(schema(), reference ?? (0, import_preferences2.schemaReference)(schema())));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  main
});
if (require.main === module) main(process.argv.slice(2));
