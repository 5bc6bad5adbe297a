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

// src/commands/forge-prefs-migrate.ts
var forge_prefs_migrate_exports = {};
__export(forge_prefs_migrate_exports, {
  main: () => main
});
module.exports = __toCommonJS(forge_prefs_migrate_exports);
var import_node_path = new Proxy({}, { get: (_, name) => (import_node_path = require("node:path"))[name] });
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./lib/core.js"))[name] });
var import_output = new Proxy({}, { get: (_, name) => (import_output = require("./lib/output.js"))[name] });
var import_preferences = new Proxy({}, { get: (_, name) => (import_preferences = require("./lib/project-preferences.js"))[name] });
var import_preferences2 = new Proxy({}, { get: (_, name) => (import_preferences2 = require("./lib/tools-preferences.js"))[name] });
var import_shell = new Proxy({}, { get: (_, name) => (import_shell = require("./lib/shell.js"))[name] });
var FLAGS = {
  "dry-run": { help: "Make every check, show the diff, and write nothing" },
  rescaffold: { help: "Also add the missing sections to the catalogs that exist" },
  set: { value: "A.B=VALUE", multiple: true, help: "Set one key instead. VALUE is JSON, or else text" },
  layer: { value: "LAYER", help: "With --set: global or local (default: local where .gsd exists)" },
  create: { help: "With --set: create the project's catalog if it has none" },
  undo: { help: "Take back the last migration or --set" },
  cwd: { value: "DIR", help: "The project (default: this folder)" },
  "global-only": { help: "Leave out the local layer" },
  "local-only": { help: "Leave out the global layer" },
  "global-dir": { value: "DIR", help: "The global layer's folder" },
  "local-dir": { value: "DIR", help: "The local layer's folder" },
  json: { help: "Print Forge's JSON document" },
  brief: { help: "Print the report as JSON of at most 12,000 characters, and always exit 0" },
  help: { help: "Show this help" },
  version: { help: "Show the version" }
};
var LAYERS = ["global", "local"];
var ACTIONS = ["set", "rescaffold", "undo"];
function main(args) {
  try {
    const { values: flags, operands } = (0, import_shell.parseFlags)(args, FLAGS);
    if (flags.help)
      return (0, import_shell.print)((0, import_shell.helpText)(`${import_preferences2.MIGRATE_COMMAND} [flags]`, "Turns Markdown preferences into JSONC.", FLAGS));
    if (flags.version) return (0, import_shell.print)(`${import_shell.VERSION}
`);
    if (operands.length > 0) throw (0, import_shell.usageError)(`Unexpected argument ${operands[0]}.`);
    const { document, report, exitCode } = answerTo(flags);
    if (flags.brief) return (0, import_shell.print)(`${(0, import_output.renderBrief)(report)}
`);
    if (flags.json) (0, import_shell.print)(`${JSON.stringify(document)}
`);
    process.stderr.write(`${(0, import_output.renderText)(report.lines)}
`);
    process.exitCode = exitCode;
  } catch (error) {
    const { code, message } = (0, import_core.failureOf)(error);
    if (args.includes("--brief"))
      return (0, import_shell.print)(`${JSON.stringify({ ...(0, import_output.errorDocument)(import_preferences2.MIGRATE_COMMAND, code, message), status: "error" })}
`);
    if (args.includes("--json"))
      (0, import_shell.print)(`${JSON.stringify({ status: "error", layers: [], errors: (0, import_preferences.usageErrors)(message) })}
`);
    (0, import_shell.printError)(message);
    process.exitCode = 1;
  }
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
  const workspace = import_core.Checkout.open((0, import_node_path.resolve)(flags.cwd ?? ""), import_shell.host).workspace();
  const context = { workspace, ...(0, import_shell.userFolders)(), host: import_shell.host, now: /* @__PURE__ */ new Date() };
  if (flags.undo) return (0, import_preferences2.undoMigration)(context, flags["dry-run"]);
  const options = { dryRun: flags["dry-run"], globalDir: flags["global-dir"], localDir: flags["local-dir"] };
  return assignment === void 0 ? (0, import_preferences2.migrationAnswer)((0, import_preferences2.migrate)(context, { ...options, rescaffold: flags.rescaffold, only: layer })) : (0, import_preferences2.setAnswer)((0, import_preferences2.setPreference)(context, assignment, { ...options, layer, create: flags.create }));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  main
});
if (require.main === module) main(process.argv.slice(2));
