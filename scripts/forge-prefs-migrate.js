#!/usr/bin/env node
"use strict";
var import_shell = new Proxy({}, { get: (_, name) => (import_shell = require("./lib/shell.js"))[name] });
var import_output = new Proxy({}, { get: (_, name) => (import_output = require("./lib/output.js"))[name] });
var import_project_preferences = new Proxy({}, { get: (_, name) => (import_project_preferences = require("./lib/project-preferences.js"))[name] });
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

// src/commands/forge-prefs-migrate.ts
var forge_prefs_migrate_exports = {};
__export(forge_prefs_migrate_exports, {
  main: () => main
});
module.exports = __toCommonJS(forge_prefs_migrate_exports);
var FLAGS = {
  "dry-run": { help: "Make every check, show the diff, and write nothing" },
  rescaffold: { help: "Also add the missing sections to the catalogs that exist" },
  set: { value: "A.B=VALUE", multiple: true, help: "Set one key instead. VALUE is JSON, or else text" },
  layer: { value: "LAYER", help: "With --set: global or local (default: local where .gsd exists)" },
  create: { help: "With --set: create the project's catalog if it has none" },
  undo: { help: "Take back the last migration or --set" },
  ...import_shell.FORGE_FOLDER_FLAGS,
  "local-only": { help: "Leave out the global layer" },
  json: { help: "Print Forge's JSON document" },
  brief: { help: "Print the report as JSON of at most 12,000 characters, and always exit 0" }
};
var NAME = "forge-prefs-migrate";
var LAYERS = ["global", "local"];
var ACTIONS = ["set", "rescaffold", "undo"];
function main(args) {
  (0, import_shell.runScript)(args, {
    name: NAME,
    summary: "Turns Markdown preferences into JSONC.",
    flags: FLAGS,
    run(flags) {
      const { document, report, exitCode } = answerTo(flags);
      if (flags.brief) (0, import_shell.print)(`${(0, import_output.renderBrief)(report)}
`);
      else if (flags.json) (0, import_shell.printJson)(document);
      if (!flags.brief) process.stderr.write(`${(0, import_output.renderText)(report.lines)}
`);
      return flags.brief ? 0 : exitCode;
    },
    fail({ code, message }) {
      const brief = args.includes("--brief");
      if (brief) (0, import_shell.printJson)({ ...(0, import_output.errorDocument)(NAME, code, message), status: "error" });
      else if (args.includes("--json")) (0, import_shell.printJson)({ status: "error", layers: [], errors: (0, import_project_preferences.usageErrors)(message) });
      if (!brief) (0, import_shell.printError)(message);
      return brief ? 0 : 1;
    }
  });
}
function answerTo(flags) {
  const [assignment, second] = flags.set ?? [];
  if (second !== void 0) throw (0, import_shell.usageError)("Give --set once.");
  const [action, otherAction] = ACTIONS.filter((name) => flags[name]);
  if (otherAction) throw (0, import_shell.usageError)(`Give --${action} or --${otherAction}, not both.`);
  if (assignment === void 0 && (flags.layer || flags.create)) throw (0, import_shell.usageError)("--layer and --create need --set.");
  const named = (0, import_shell.choice)("layer", flags.layer, LAYERS);
  const [layer, otherLayer] = LAYERS.filter((name) => name === named || flags[`${name}-only`]);
  if (otherLayer) throw (0, import_shell.usageError)("Choose the global layer or the local one, not both.");
  if (layer && flags.undo) throw (0, import_shell.usageError)("--undo takes back a whole run, in both layers.");
  const context = (0, import_shell.forgeContext)("write", flags.cwd);
  const { "dry-run": dryRun, "global-dir": globalDir, "local-dir": localDir, rescaffold, create } = flags;
  if (flags.undo) return (0, import_tools_preferences.undoMigration)(context, dryRun);
  const options = { dryRun, globalDir, localDir, rescaffold, create, only: layer };
  if (assignment !== void 0) return (0, import_tools_preferences.setPreference)(context, assignment, options);
  return (0, import_tools_preferences.migrationAnswer)((0, import_tools_preferences.migrate)(context, options));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  main
});
if (require.main === module) main(process.argv.slice(2));
