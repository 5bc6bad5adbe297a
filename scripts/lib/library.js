"use strict";
var import_project_kit = new Proxy({}, { get: (_, name) => (import_project_kit = require("./project-kit.js"))[name] });
var import_node_fs = new Proxy({}, { get: (_, name) => (import_node_fs = require("node:fs"))[name] });
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var import_tools_withdrawal = new Proxy({}, { get: (_, name) => (import_tools_withdrawal = require("./tools-withdrawal.js"))[name] });
var import_core_check = new Proxy({}, { get: (_, name) => (import_core_check = require("./core-check.js"))[name] });
var import_node_path = new Proxy({}, { get: (_, name) => (import_node_path = require("node:path"))[name] });
var import_shell = new Proxy({}, { get: (_, name) => (import_shell = require("./shell.js"))[name] });
var import_core_git = new Proxy({}, { get: (_, name) => (import_core_git = require("./core-git.js"))[name] });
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

// src/commands/library/index.ts
var index_exports = {};
__export(index_exports, {
  STALE_POR_DEFECTO_DIAS: () => import_project_kit.STALE_POR_DEFECTO_DIAS,
  buscaRastroCapacidad: () => buscaRastroCapacidad,
  diasSinRastro: () => import_project_kit.diasSinRastro,
  ejecutaRetiro: () => ejecutaRetiro,
  ejecutaStaleLore: () => ejecutaStaleLore,
  leeCapacidadesCentrales: () => leeCapacidadesCentrales,
  marcaEjercido: () => import_project_kit.marcaEjercido,
  verificaStale: () => import_project_kit.verificaStale
});
module.exports = __toCommonJS(index_exports);
function leeCapacidadesCentrales(raiz) {
  return (0, import_node_fs.existsSync)(raiz) ? (0, import_project_kit.kitIn)(new import_core.Workspace(raiz)).skills : [];
}
function buscaRastroCapacidad(capacidad, raiz, opciones = {}) {
  return (0, import_project_kit.findTrace)(contextOf(raiz, opciones.ahora), capacidad, treesOf(raiz, opciones));
}
function ejecutaRetiro(raiz, entradas) {
  (0, import_tools_withdrawal.recordWithdrawals)(contextOf(raiz), entradas);
}
function ejecutaStaleLore(raiz, opciones = {}) {
  const { ahora, umbralDias: days, dryRun = false, reemplazos: replacements } = opciones;
  if (days !== void 0 && !(days >= 0)) throw new RangeError(`umbralDias debe ser 0 o más, no ${days}.`);
  if (leeCapacidadesCentrales(raiz).length === 0) return { evaluadas: [], retiros: [], dryRun };
  const options = { trees: treesOf(raiz, opciones), days, replacements, trustReplacements: true };
  const mode = dryRun ? "preview" : "fix";
  const { evaluadas, retiros } = (0, import_core_check.runCheck)(import_tools_withdrawal.withdrawal, contextOf(raiz, ahora), { ...options, mode }).fields;
  return { evaluadas, retiros, dryRun };
}
function treesOf(raiz, { arboles }) {
  return (arboles?.length ? arboles : [raiz]).map((tree) => (0, import_node_path.resolve)(tree));
}
function contextOf(raiz, now = /* @__PURE__ */ new Date()) {
  const quiet = { ...import_shell.host, progress: () => void 0 };
  const checkout = import_core_git.Checkout.open(raiz, quiet);
  return {
    checkout,
    workspace: checkout.workspace(),
    ...(0, import_shell.userFolders)(),
    now,
    lang: void 0,
    settings: {},
    host: quiet
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  STALE_POR_DEFECTO_DIAS,
  buscaRastroCapacidad,
  diasSinRastro,
  ejecutaRetiro,
  ejecutaStaleLore,
  leeCapacidadesCentrales,
  marcaEjercido,
  verificaStale
});
