#!/usr/bin/env node
"use strict";
var import_shell = new Proxy({}, { get: (_, name) => (import_shell = require("./lib/shell.js"))[name] });
var import_core_check = new Proxy({}, { get: (_, name) => (import_core_check = require("./lib/core-check.js"))[name] });
var import_checks_skills_usage = new Proxy({}, { get: (_, name) => (import_checks_skills_usage = require("./lib/checks-skills-usage.js"))[name] });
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

// src/commands/skill-usage.ts
var skill_usage_exports = {};
__export(skill_usage_exports, {
  main: () => main
});
module.exports = __toCommonJS(skill_usage_exports);
var main = (0, import_shell.defineCommand)({
  name: "skill-usage",
  summary: "List the installed skills, commands, agents and MCP servers, with their uses and their cost. It changes nothing.",
  flags: { days: { value: "N", help: "Count the last N days (default: 30)" } },
  languages: ["en"],
  markers: [".claude", ".mcp.json"],
  run: (context, flags) => (0, import_core_check.runCheck)(import_checks_skills_usage.skillUsage, context, { days: (0, import_shell.wholeNumber)("days", flags.days) })
});
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  main
});
if (require.main === module) main(process.argv.slice(2));
