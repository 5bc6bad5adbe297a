#!/usr/bin/env node
"use strict";
var import_shell = new Proxy({}, { get: (_, name) => (import_shell = require("./lib/shell.js"))[name] });
var import_core_check = new Proxy({}, { get: (_, name) => (import_core_check = require("./lib/core-check.js"))[name] });
var import_checks_gsd = new Proxy({}, { get: (_, name) => (import_checks_gsd = require("./lib/checks-gsd.js"))[name] });
var import_core_undo = new Proxy({}, { get: (_, name) => (import_core_undo = require("./lib/core-undo.js"))[name] });
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./lib/core.js"))[name] });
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

// src/commands/forge-doctor.ts
var forge_doctor_exports = {};
__export(forge_doctor_exports, {
  main: () => main
});
module.exports = __toCommonJS(forge_doctor_exports);
var main = (0, import_shell.defineCommand)({
  name: "forge-doctor",
  summary: "Diagnose and repair a .gsd/ project.",
  flags: {
    fix: { help: "Repair what can safely be repaired" },
    "dry-run": { help: "Show what --fix or --undo would do, and write nothing" },
    all: { help: "Check every milestone, not only the active ones" },
    "run-installer": { help: "With --fix, run Forge's installer if agents are missing. It cannot be undone" },
    undo: { help: "Take back the last fix" }
  },
  languages: ["pt", "en"],
  markers: [".gsd"],
  run(context, flags) {
    const { fix, "dry-run": dryRun = false, all, undo, "run-installer": runInstaller } = flags;
    if (undo && (fix || all)) throw (0, import_shell.usageError)("--undo goes with neither --fix nor --all.");
    if (runInstaller && !fix) throw (0, import_shell.usageError)("--run-installer needs --fix.");
    if (!undo) return (0, import_core_check.runCheck)(import_checks_gsd.forgeDoctor, context, { mode: (0, import_core_check.modeOf)(flags), all, runInstaller, scripts: __dirname });
    (0, import_checks_gsd.assertUndoable)(context, dryRun);
    const result = (0, import_core_undo.runUndo)(context, (0, import_core.languageFor)(["pt", "en"], [context.lang], context.locale), {
      command: "forge-doctor",
      dryRun
    });
    return { ...result, fields: { ...result.fields, milestones: [] } };
  }
});
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  main
});
if (require.main === module) main(process.argv.slice(2));
