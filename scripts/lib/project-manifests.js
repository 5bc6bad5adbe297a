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

// src/project/manifests/index.ts
var index_exports = {};
__export(index_exports, {
  MANIFEST_NAMES: () => MANIFEST_NAMES,
  Manifests: () => Manifests
});
module.exports = __toCommonJS(index_exports);

// src/project/manifests/manifests.ts
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var MANIFEST_NAMES = { package: ["package.json"], make: ["GNUmakefile", "makefile", "Makefile"] };
var RULE = /^ *([^\s:=#][^:=#]*)::?(?![:=])/;
var INCLUDE = /^ *(?:-|s)?include\s+(.*)/;
var Manifests = class {
  #workspace;
  #read = /* @__PURE__ */ new Map();
  constructor(workspace) {
    this.#workspace = workspace;
  }
  in(folder, kind) {
    return (0, import_core.cached)(this.#read, `${kind} ${folder}`, () => {
      for (const file of MANIFEST_NAMES[kind].map((name) => (0, import_core.childOf)(folder, name))) {
        const text = (0, import_core.attempt)(() => this.#workspace.read(file));
        if (text instanceof import_core.FileFailure) return unknowable(file, text);
        if (text !== void 0) return kind === "make" ? this.#makefile(file) : packageOf(file, text);
      }
      return void 0;
    });
  }
  #makefile(file) {
    const scripts = /* @__PURE__ */ new Set();
    const patterns = [];
    const failures = [];
    const files = /* @__PURE__ */ new Set([file]);
    for (const path of files) {
      const text = /[$*]/.test(path) ? void 0 : (0, import_core.attempt)(() => this.#workspace.read(path));
      if (text instanceof import_core.FileFailure && isOurs(text)) failures.push(text);
      if (typeof text !== "string" && !/\.env|\.d\b/.test(path)) patterns.push(["", ""]);
      for (const line of typeof text === "string" ? text.replaceAll("\\\n", " ").split("\n") : []) {
        for (const name of INCLUDE.exec(line)?.[1]?.match(/\S+/g) ?? [])
          files.add((0, import_core.normalizePath)((0, import_core.childOf)((0, import_core.parentOf)(file), name)));
        if (/^\$\((?:eval|foreach)/.test(line)) patterns.push(["", ""]);
        for (const target of RULE.exec(line)?.[1]?.match(/\S+/g) ?? []) {
          const parts = target === ".DEFAULT" ? ["", ""] : target.split(/%|\$[({][^$)}]*[)}]/);
          if (parts.length === 1) scripts.add(target);
          else patterns.push(parts);
        }
      }
    }
    const mayDefine = (script) => patterns.some((parts) => script.startsWith(parts[0] ?? "") && script.endsWith(parts.at(-1) ?? "")) || (0, import_core.attempt)(() => this.#workspace.kind((0, import_core.childOf)((0, import_core.parentOf)(file), script))) === "file";
    return { file, sources: [...files], scripts, mayDefine, failures };
  }
};
function packageOf(file, text) {
  const json = (0, import_core.parseJsonOrUndefined)(text);
  if (!(0, import_core.isRecord)(json)) return unknowable(file, new import_core.FileFailure("file-syntax", file, "it is not a JSON object"));
  const [scripts = {}, ...installed] = [json.scripts, json.dependencies, json.devDependencies, json.bin].map(
    (member) => (0, import_core.isRecord)(member) ? member : {}
  );
  const programs = (0, import_core.lazy)(() => {
    const words = [
      ...installed.flatMap(Object.keys),
      ...Object.values(scripts).filter((script) => typeof script === "string")
    ].join(" ");
    return /* @__PURE__ */ new Set([...words.split(/[^\w-]+/), ...words.split(/\W+/)]);
  });
  return {
    file,
    sources: [file],
    name: typeof json.name === "string" ? json.name : void 0,
    scripts: new Set(Object.keys(scripts)),
    mayDefine: () => false,
    programs,
    failures: []
  };
}
function unknowable(file, failure) {
  return { file, sources: [], scripts: /* @__PURE__ */ new Set(), mayDefine: () => true, failures: [failure].filter(isOurs) };
}
function isOurs({ code }) {
  return code !== "outside-project";
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  MANIFEST_NAMES,
  Manifests
});
module.exports = { ...module.exports };
