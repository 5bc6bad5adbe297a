#!/usr/bin/env node
"use strict";
var import_shell = new Proxy({}, { get: (_, name) => (import_shell = require("./lib/shell.js"))[name] });
var import_project_preferences = new Proxy({}, { get: (_, name) => (import_project_preferences = require("./lib/project-preferences.js"))[name] });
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
function main(args) {
  (0, import_shell.runScript)(args, {
    name: "forge-prefs-scaffold",
    summary: "Lists the sections that a preferences catalog lacks.",
    flags: { diff: { value: "FILE", help: "The catalog to compare with the schema (required)" } },
    run({ diff }) {
      if (!diff) throw (0, import_shell.usageError)("--diff FILE is required.");
      const forge = (0, import_project_preferences.findForge)((0, import_shell.forgeContext)("read"));
      (0, import_shell.printJson)({ missingSections: (0, import_project_preferences.missingSections)(forge.places.named(diff), (0, import_project_preferences.soundSchema)(forge)) });
      return 0;
    },
    fail({ message }) {
      (0, import_shell.printJson)({ error: message });
      return 1;
    }
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  main
});
if (require.main === module) main(process.argv.slice(2));
