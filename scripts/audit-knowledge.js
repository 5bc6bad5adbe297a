#!/usr/bin/env node
"use strict";
var import_shell = new Proxy({}, { get: (_, name) => (import_shell = require("./lib/shell.js"))[name] });
var import_project_docs_index = new Proxy({}, { get: (_, name) => (import_project_docs_index = require("./lib/project-docs-index.js"))[name] });
var import_core_check = new Proxy({}, { get: (_, name) => (import_core_check = require("./lib/core-check.js"))[name] });
var import_checks_index = new Proxy({}, { get: (_, name) => (import_checks_index = require("./lib/checks-index.js"))[name] });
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

// src/commands/audit-knowledge.ts
var audit_knowledge_exports = {};
__export(audit_knowledge_exports, {
  main: () => main
});
module.exports = __toCommonJS(audit_knowledge_exports);
var main = (0, import_shell.defineCommand)({
  name: "audit-knowledge",
  summary: "Audits the docs index for orphans, duplicates, stale entries and uncovered docs. It never changes the index.",
  flags: { "no-write": { help: "Write neither the report nor the history, and list the findings instead" } },
  languages: ["es", "en"],
  markers: [import_project_docs_index.INDEX_FILE],
  run: (context, flags) => (0, import_core_check.runCheck)(import_checks_index.indexCheck, context, { write: !flags["no-write"] })
});
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  main
});
if (require.main === module) main(process.argv.slice(2));
