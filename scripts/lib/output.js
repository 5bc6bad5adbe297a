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

// src/output/index.ts
var index_exports = {};
__export(index_exports, {
  BRIEF_CHARACTERS: () => BRIEF_CHARACTERS,
  documentOf: () => documentOf,
  errorDocument: () => errorDocument,
  renderBrief: () => renderBrief,
  renderText: () => renderText,
  unfixed: () => unfixed
});
module.exports = __toCommonJS(index_exports);

// src/output/brief.ts
var import_core3 = new Proxy({}, { get: (_, name) => (import_core3 = require("./core.js"))[name] });

// src/output/document.ts
var import_core2 = new Proxy({}, { get: (_, name) => (import_core2 = require("./core.js"))[name] });

// src/output/text.ts
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var COLOURS = { error: 31, warning: 33, info: 36, good: 32, strong: 1, faint: 2 };
function renderText(lines, { colour = false } = {}) {
  return lines.map((line) => {
    if (typeof line === "string") return (0, import_core.printable)(line);
    return colour && line.tone ? `\x1B[${COLOURS[line.tone]}m${(0, import_core.printable)(line.text)}\x1B[0m` : (0, import_core.printable)(line.text);
  }).join("\n");
}

// src/output/document.ts
function unfixed(findings) {
  return findings.filter((finding) => finding.status !== "fixed");
}
function documentOf({ command, lines, findings, fields }) {
  return {
    schema: 1,
    command,
    report: renderText(lines),
    totals: (0, import_core2.countBySeverity)(unfixed(findings)),
    findings,
    ...fields
  };
}
function errorDocument(command, code, message) {
  return documentOf({ command, lines: [message], findings: [], rules: {}, fields: { error: { code, message } } });
}

// src/output/brief.ts
var BRIEF_CHARACTERS = 12e3;
var STRING_CHARACTERS = 600;
var DETAIL_LINES_PER_ITEM = 3;
function renderBrief(result) {
  const ranked = { ...result, findings: result.findings.toSorted(import_core3.compareFindings) };
  const whole = documentOf(ranked);
  const uncut = JSON.stringify({ ...whole, omitted: 0 });
  if (uncut.length < BRIEF_CHARACTERS) return uncut;
  let [fits, tooLong] = [0, BRIEF_CHARACTERS];
  while (tooLong - fits > 1) {
    const length = Math.min(fits + tooLong >> 1, fits * 2 + 8);
    if (JSON.stringify(cut(ranked, whole, length)).length < BRIEF_CHARACTERS) fits = length;
    else tooLong = length;
  }
  const brief = cut(ranked, whole, fits);
  const excess = JSON.stringify(brief).length - BRIEF_CHARACTERS + 1;
  return JSON.stringify(
    excess > 0 ? { ...brief, report: (0, import_core3.clip)(brief.report, Math.max(1, brief.report.length - excess)) } : brief
  );
}
function cut(result, whole, length) {
  const omittedFrom = {};
  const shorten = (value, path) => {
    if (typeof value === "string") return (0, import_core3.clip)(value, STRING_CHARACTERS);
    if (Array.isArray(value)) {
      if (value.length > length && path !== "findings")
        omittedFrom[path] = (omittedFrom[path] ?? 0) + value.length - length;
      return value.slice(0, length).map((item) => shorten(item, `${path}[]`));
    }
    if (!(0, import_core3.isRecord)(value) || value instanceof Date) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, shorten(item, path ? `${path}.${key}` : key)])
    );
  };
  const document = shorten(whole, "");
  const lines = linesWithin(result, length);
  if (lines.length < result.lines.length) omittedFrom.report = result.lines.length - lines.length;
  const report = renderText(lines).split("\n").map((line) => (0, import_core3.clip)(line, STRING_CHARACTERS)).join("\n");
  return { ...document, report, omitted: whole.findings.length - document.findings.length, omittedFrom };
}
function linesWithin({ lines, findings }, length) {
  const kept = new Set(findings.slice(0, length));
  let details = 0;
  return lines.filter((line) => {
    if (typeof line === "string") return true;
    return line.finding ? kept.has(line.finding) : !line.detail || ++details <= length * DETAIL_LINES_PER_ITEM;
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  BRIEF_CHARACTERS,
  documentOf,
  errorDocument,
  renderBrief,
  renderText,
  unfixed
});
