#!/usr/bin/env node
"use strict";
var import_shell = new Proxy({}, { get: (_, name) => (import_shell = require("./lib/shell.js"))[name] });
var import_project_preferences = new Proxy({}, { get: (_, name) => (import_project_preferences = require("./lib/project-preferences.js"))[name] });
var import_output = new Proxy({}, { get: (_, name) => (import_output = require("./lib/output.js"))[name] });
var import_core_undo = new Proxy({}, { get: (_, name) => (import_core_undo = require("./lib/core-undo.js"))[name] });
var import_tools_preferences = new Proxy({}, { get: (_, name) => (import_tools_preferences = require("./lib/tools-preferences.js"))[name] });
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
  ...import_shell.FORGE_FOLDER_FLAGS
};
var NAME = "forge-prefs";
function main(args) {
  const isKnown = (arg) => !arg.startsWith("-") || Object.hasOwn({ ...FLAGS, ...import_shell.ABOUT_FLAGS }, arg.replace(/^--|=.*/gs, ""));
  let mayWrite = false;
  (0, import_shell.runScript)(args.filter(isKnown), {
    name: NAME,
    summary: "Resolves Forge's preferences.",
    operands: "",
    flags: FLAGS,
    run(flags) {
      for (const arg of args) if (!isKnown(arg)) (0, import_shell.printError)(`Ignoring the unknown flag ${arg}.`);
      mayWrite = flags.scaffold === true || flags.rescaffold !== void 0 || flags.undo === true;
      if (!mayWrite) return printResolved(flags);
      (0, import_shell.print)(catalogOutput(flags));
      return 0;
    },
    fail({ message }) {
      if (!mayWrite) (0, import_shell.printJson)((0, import_project_preferences.usageDocument)(message));
      (0, import_shell.printError)(message);
      return 1;
    }
  });
}
function printResolved(flags) {
  if (!flags.resolved) throw (0, import_shell.usageError)("--resolved, --scaffold or --rescaffold is required.");
  const { "global-dir": globalDir, "local-dir": localDir } = flags;
  const only = flags["global-only"] ? "global" : void 0;
  const prefs = (0, import_project_preferences.resolvePrefs)((0, import_shell.forgeContext)("read", flags.cwd), { globalDir, localDir, only });
  const { document, notes } = (0, import_project_preferences.resolvedDocument)(prefs, flags);
  (0, import_shell.printJson)(document);
  for (const note of notes) (0, import_shell.printError)(note);
  return document.ok ? 0 : 1;
}
function catalogOutput(flags) {
  const { "schema-ref": reference, "dry-run": dryRun = false, "global-dir": globalDir, "local-dir": localDir } = flags;
  const context = (0, import_shell.forgeContext)("write", flags.cwd);
  if (flags.undo) return `${(0, import_output.renderText)((0, import_core_undo.runUndo)(context, "en", { command: NAME, dryRun }).lines)}
`;
  const forge = (0, import_project_preferences.findForge)(context, { globalDir, localDir });
  const [{ places }, schema] = [forge, (0, import_project_preferences.soundSchema)(forge)];
  if (flags.rescaffold !== void 0) {
    const { text, warnings } = (0, import_tools_preferences.rescaffold)(places.named(flags.rescaffold), schema, reference);
    const patch2 = flags.write || dryRun ? (0, import_tools_preferences.conclude)(context, places, NAME, dryRun) : "";
    for (const warning of warnings) (0, import_shell.printError)((0, import_project_preferences.warningLine)(warning));
    return dryRun ? patch2 : text;
  }
  if (flags.out === void 0) return (0, import_tools_preferences.renderCatalog)(schema, reference ?? (0, import_tools_preferences.schemaReference)(schema));
  const notes = (0, import_tools_preferences.scaffold)(context, places.named(flags.out), forge, { reference, dryRun });
  const patch = (0, import_tools_preferences.conclude)(context, places, NAME, dryRun);
  for (const note of notes) (0, import_shell.printError)(note);
  return patch;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  main
});
if (require.main === module) main(process.argv.slice(2));
