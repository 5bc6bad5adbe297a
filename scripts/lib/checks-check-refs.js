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

// src/checks/check-refs/index.ts
var index_exports = {};
__export(index_exports, {
  checkRefs: () => checkRefs,
  runCheckRefs: () => runCheckRefs
});
module.exports = __toCommonJS(index_exports);
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var import_documents = new Proxy({}, { get: (_, name) => (import_documents = require("./project-documents.js"))[name] });
var import_files = new Proxy({}, { get: (_, name) => (import_files = require("./project-files.js"))[name] });
var import_claims = new Proxy({}, { get: (_, name) => (import_claims = require("./checks-claims.js"))[name] });
var import_wiring = new Proxy({}, { get: (_, name) => (import_wiring = require("./checks-wiring.js"))[name] });
function runCheckRefs(context, options) {
  return hasWiring(context, options) ? (0, import_core.runCheck)(checkRefs(), context, options) : (0, import_core.runCheck)(import_claims.claimsCheck, context, options);
}
function checkRefs() {
  return {
    name: import_claims.claimsCheck.name,
    languages: import_claims.claimsCheck.languages,
    read: (context, options) => ({ claims: import_claims.claimsCheck.read(context, options), wiring: (0, import_wiring.readWiring)(context, options) }),
    rules: [...import_claims.claimsCheck.rules.map(over("claims")), ...import_wiring.wiringRules.map(over("wiring"))],
    coverage({ claims, wiring }) {
      const coverage = import_claims.claimsCheck.coverage(claims);
      const files = /* @__PURE__ */ new Set([...claims().documents.map(({ file }) => file), ...(0, import_wiring.filesRead)(wiring())]);
      return { ...coverage, checked: { ...coverage.checked, files: files.size } };
    },
    covers: ({ claims, wiring }, file) => import_claims.claimsCheck.covers?.(claims, file) || (0, import_wiring.filesRead)(wiring()).includes(file),
    act: (run) => import_claims.claimsCheck.act?.({ ...run, model: run.model.claims }) ?? [],
    present: (run) => import_claims.claimsCheck.present({ ...run, model: run.model.claims })
  };
}
function over(part) {
  return ({ codes, find }) => ({ codes, find: (models) => find(models[part]) });
}
function hasWiring(context, scope) {
  const project = (0, import_files.filesOf)(context);
  if (project.exists(".claude") || project.exists(".mcp.json")) return true;
  const { plugins, alwaysLoaded } = (0, import_documents.documentsOf)(context, scope);
  return plugins.length > 0 || project.exists("AGENTS.md") && !alwaysLoaded.has(project.workspace.real("AGENTS.md"));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  checkRefs,
  runCheckRefs
});
module.exports = { ...module.exports };
