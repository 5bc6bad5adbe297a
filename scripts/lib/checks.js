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

// src/checks/index.ts
var index_exports = {};
__export(index_exports, {
  CHECK_FAILED: () => CHECK_FAILED,
  rulesByCommand: () => rulesByCommand
});
module.exports = __toCommonJS(index_exports);
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var import_check_refs = new Proxy({}, { get: (_, name) => (import_check_refs = require("./checks-check-refs.js"))[name] });
var import_facts = new Proxy({}, { get: (_, name) => (import_facts = require("./checks-facts.js"))[name] });
var import_gsd = new Proxy({}, { get: (_, name) => (import_gsd = require("./checks-gsd.js"))[name] });
var import_index = new Proxy({}, { get: (_, name) => (import_index = require("./checks-index.js"))[name] });
var import_preferences = new Proxy({}, { get: (_, name) => (import_preferences = require("./checks-preferences.js"))[name] });
var import_stale_lore = new Proxy({}, { get: (_, name) => (import_stale_lore = require("./checks-skills-stale-lore.js"))[name] });
var import_usage = new Proxy({}, { get: (_, name) => (import_usage = require("./checks-skills-usage.js"))[name] });
var CHECK_FAILED = {
  code: "check-failed",
  severity: "error",
  meaning: "One of the checks could not run.",
  remedy: "Remove the cause that the message names."
};
function rulesByCommand() {
  const checks = [
    (0, import_check_refs.checkRefs)(),
    import_facts.factCheck,
    import_index.indexCheck,
    import_gsd.forgeDoctor,
    import_stale_lore.staleLore,
    import_usage.skillUsage
  ];
  return new Map([
    ...checks.map(({ name, rules }) => [name, (0, import_core.codesIn)(rules)]),
    [
      import_preferences.migrationCheck.name,
      import_preferences.migrationCheck.rules.flatMap(({ codes }) => codes.map((rule) => ({ ...rule, ignoresSettings: true })))
    ],
    ["checkup", [CHECK_FAILED, import_core.BASELINE_STALE]]
  ]);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  CHECK_FAILED,
  rulesByCommand
});
module.exports = { ...module.exports };
