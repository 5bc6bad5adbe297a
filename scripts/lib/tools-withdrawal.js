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

// src/tools/withdrawal/index.ts
var index_exports = {};
__export(index_exports, {
  recordWithdrawals: () => recordWithdrawals,
  withdrawal: () => withdrawal
});
module.exports = __toCommonJS(index_exports);
var import_stale_lore = new Proxy({}, { get: (_, name) => (import_stale_lore = require("./checks-skills-stale-lore.js"))[name] });
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var import_kit = new Proxy({}, { get: (_, name) => (import_kit = require("./project-kit.js"))[name] });
var withdrawal = {
  ...import_stale_lore.staleLore,
  workspaces: ({ kit, trees }) => [kit.workspace, ...trees],
  mend
};
function mend(lore, hits) {
  const { kit, ledger, assessments, fileDates, standing, today } = lore;
  const { words, retiros } = lore.shared;
  const skillsWith = (wanted) => hits.flatMap(({ code, subject }) => code === wanted && subject || []);
  const due = /* @__PURE__ */ new Set([...standing, ...skillsWith("unexercised")]);
  const entries = retiros.filter(({ capacidad }) => due.has(capacidad));
  const writes = [
    ...assessments.flatMap(({ markings }) => markings).filter(({ obstacle }) => !obstacle),
    { tree: kit.workspace, edits: lore.changelog().recording(entries, skillsWith("returned"), today, words.changelog) }
  ];
  for (const { evaluada, mark } of assessments) if (mark) ledger.mark(evaluada.capacidad, mark);
  for (const { tree, edits } of writes) {
    const file = edits[0]?.file;
    const date = file && fileDates.get(tree.absolute(tree.real(file)));
    if (!date) continue;
    const trial = tree.fork();
    trial.apply(edits);
    ledger.keepDate(trial.read(file) ?? "", date);
  }
  ledger.save();
  for (const { tree, edits } of writes) tree.apply(edits);
  lore.tense = "diagnose";
}
function recordWithdrawals(context, entries) {
  const kit = (0, import_kit.openKit)(context);
  const words = (0, import_stale_lore.wordsFor)([context.lang, (0, import_kit.readKitConfig)(kit).lang]);
  const withdrawals = entries.map(({ capacidad, fecha, diasSinUso = null, razon, reemplazo = null }) => ({
    capacidad,
    fecha: (0, import_core.isoDay)((0, import_kit.parseDate)(fecha) ?? context.now),
    diasSinUso,
    razon: razon || (diasSinUso === null ? words.reasons.noArtifact : ""),
    reemplazo
  }));
  kit.workspace.apply(new import_kit.Changelog(kit).recording(withdrawals, [], (0, import_core.isoDay)(context.now), words.changelog));
  (0, import_core.save)(context, import_stale_lore.staleLore.name, [{ root: kit.workspace.root, changes: kit.workspace.changes() }]);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  recordWithdrawals,
  withdrawal
});
module.exports = { ...module.exports };
