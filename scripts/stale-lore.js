#!/usr/bin/env node
"use strict";
var import_shell = new Proxy({}, { get: (_, name) => (import_shell = require("./lib/shell.js"))[name] });
var import_core_check = new Proxy({}, { get: (_, name) => (import_core_check = require("./lib/core-check.js"))[name] });
var import_tools_withdrawal = new Proxy({}, { get: (_, name) => (import_tools_withdrawal = require("./lib/tools-withdrawal.js"))[name] });
var import_node_path = new Proxy({}, { get: (_, name) => (import_node_path = require("node:path"))[name] });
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

// src/commands/stale-lore.ts
var stale_lore_exports = {};
__export(stale_lore_exports, {
  main: () => main
});
module.exports = __toCommonJS(stale_lore_exports);
var main = (0, import_shell.defineCommand)({
  name: "stale-lore",
  summary: "Record in a kit's changelog the skills that leave no trace of use. It deletes nothing.",
  flags: {
    kit: { value: "DIR", help: "The folder that holds skills/ (default: the project)" },
    tree: { value: "DIR", multiple: true, help: "Where the skills are used; repeatable (default: the kit)" },
    days: { value: "N", help: "The threshold (default: the kit's threshold_days, else 7)" },
    replace: { value: "OLD=NEW", multiple: true, help: "Announce NEW if OLD is withdrawn or gone; repeatable" },
    detector: { value: "invocation", help: "Judge skills that have no detector by their recorded runs" },
    "dry-run": { help: "Show the diff, and write nothing" }
  },
  undoes: true,
  languages: ["es", "en"],
  markers: ["stale-lore.yml", "skills", ".claude/skills"],
  run: (context, flags) => (0, import_core_check.runCheck)(import_tools_withdrawal.withdrawal, context, {
    kit: flags.kit === void 0 ? void 0 : (0, import_node_path.resolve)(flags.kit),
    trees: flags.tree?.map((tree) => (0, import_node_path.resolve)(tree)),
    days: (0, import_shell.wholeNumber)("days", flags.days),
    replacements: Object.fromEntries(flags.replace?.map(replacement) ?? []),
    detector: (0, import_shell.choice)("detector", flags.detector, ["invocation"]),
    mode: flags["dry-run"] ? "preview" : "fix"
  })
});
function replacement(pair) {
  const [, skill, successor] = /^([^=]+)=([^=]+)$/.exec(pair) ?? [];
  if (!skill || !successor) throw (0, import_shell.usageError)(`--replace takes OLD=NEW, not ${pair}.`);
  return [skill.trim(), successor.trim()];
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  main
});
if (require.main === module) main(process.argv.slice(2));
