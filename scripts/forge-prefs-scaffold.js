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

// src/commands/forge-prefs-scaffold.ts
var forge_prefs_scaffold_exports = {};
__export(forge_prefs_scaffold_exports, {
  main: () => main
});
module.exports = __toCommonJS(forge_prefs_scaffold_exports);
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./lib/core.js"))[name] });
var import_preferences = new Proxy({}, { get: (_, name) => (import_preferences = require("./lib/project-preferences.js"))[name] });
var import_shell = new Proxy({}, { get: (_, name) => (import_shell = require("./lib/shell.js"))[name] });
var FLAGS = {
  diff: { value: "FILE", help: "The catalog to compare with the schema" },
  help: { help: "Show this help" },
  version: { help: "Show the version" }
};
var SUMMARY = "Lists the sections that a preferences catalog lacks.";
function main(args) {
  try {
    const { values: flags } = (0, import_shell.parseFlags)(args, FLAGS);
    if (flags.help) return (0, import_shell.print)((0, import_shell.helpText)("forge-prefs-scaffold --diff FILE", SUMMARY, FLAGS));
    if (flags.version) return (0, import_shell.print)(`${import_shell.VERSION}
`);
    if (!flags.diff) throw (0, import_shell.usageError)("--diff FILE is required.");
    const context = { workspace: new import_core.Workspace(process.cwd()), ...(0, import_shell.userFolders)(), host: import_shell.host, now: /* @__PURE__ */ new Date() };
    const { places, schema, schemaFailure } = (0, import_preferences.resolvePrefs)(context, { only: "global" });
    const failure = schemaFailure();
    if (failure) throw failure;
    (0, import_shell.print)(`${JSON.stringify({ missingSections: (0, import_preferences.missingSections)(places.named(flags.diff), schema()) })}
`);
  } catch (error) {
    (0, import_shell.print)(`${JSON.stringify({ error: (0, import_core.failureOf)(error).message })}
`);
    process.exitCode = 1;
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  main
});
if (require.main === module) main(process.argv.slice(2));
