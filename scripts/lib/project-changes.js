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

// src/project/changes/index.ts
var index_exports = {};
__export(index_exports, {
  codeWordsOf: () => codeWordsOf,
  concernedAmong: () => concernedAmong,
  isPlainSource: () => isPlainSource,
  linesOnlyIn: () => linesOnlyIn,
  vanishedWords: () => vanishedWords
});
module.exports = __toCommonJS(index_exports);

// src/project/changes/concern.ts
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var import_code2 = new Proxy({}, { get: (_, name) => (import_code2 = require("./project-code.js"))[name] });
var import_documents = new Proxy({}, { get: (_, name) => (import_documents = require("./project-documents.js"))[name] });

// src/project/changes/words.ts
var import_code = new Proxy({}, { get: (_, name) => (import_code = require("./project-code.js"))[name] });
var SOURCE = /\.(?:[cm]?[jt]sx?|vue|svelte|astro|pyi?|go|rs|rb|php|java|kt|scala|swift|dart|cs|fs|[ch](?:pp|c|h)?|mm?|ex|erl|hs|lua|zig|(?:ba|z)?sh|ps1|sql|s?css|less|html?|proto|graphql|[ct]sv|txt)$/;
var DECLARES = /(?:^|\/)(?:(?:setup|noxfile|tasks)\.py|Package\.swift|[^/]*(?:requirements|constraints|runtime|version|CMakeLists).*\.txt|build\.zig|\.(?:claude|agents|cursor|config)\/|\.?mise)/i;
var TOKEN = /(?:--)?[\p{L}\p{N}_]+(?:(?:[-.:]|::)[\p{L}\p{N}_]+)*/gu;
function isPlainSource(file) {
  return SOURCE.test(file) && !DECLARES.test(file);
}
function wordsIn(texts) {
  const words = /* @__PURE__ */ new Set();
  for (const text of texts)
    for (const token of text.match(TOKEN) ?? []) {
      const parts = token.split(/[-.:]+/);
      words.add(token);
      for (const [index, part] of parts.entries()) words.add(part).add(`${parts[index - 1] ?? ""} ${part}`);
    }
  return words;
}
function codeWordsOf({ lines }) {
  return wordsIn(
    lines.flatMap(({ zone, text }) => {
      const pieces = text.split(/`+/);
      const isWhole = zone !== "prose" || pieces.length % 2 === 0 || text.includes("<code");
      return isWhole ? [text] : pieces.filter((_, index) => index % 2 === 1);
    })
  );
}
function linesOnlyIn(text, other) {
  const shared = new Set(other.split(/\r?\n/));
  return text.split(/\r?\n/).filter((line) => !shared.has(line));
}
function vanishedWords(old, now, isSought = () => true) {
  const dropped = [...wordsIn(linesOnlyIn(old, now))].filter(isSought);
  if (dropped.length === 0) return [];
  const kept = wordsIn(now.split("\n").filter((line) => !(0, import_code.isInComment)(line, line.length)));
  return dropped.filter((word) => !kept.has(word));
}

// src/project/changes/concern.ts
var MOST_FILES = 300;
var GLOB = /\/[^\s`]{0,200}[*?{]|\*[./]/;
var PATH = /[\w.-]{1,200}\/[\w./-]+/g;
var PICTURE = /\.(?:png|jpe?g|gif|webp|ico|svg|pdf)$/i;
var concerns = /* @__PURE__ */ new WeakMap();
function concernedAmong(documents, difference) {
  if (!difference) return documents;
  const isConcerned = (0, import_core.cached)(concerns, difference, () => concernOf(difference));
  const ownerOf = ({ skill, file }) => skill ?? file;
  const owners = new Set(documents.filter(isConcerned).map(ownerOf));
  return documents.filter((document) => owners.has(ownerOf(document)));
}
function concernOf(difference) {
  const { files, old, now } = difference;
  const names = files.size > MOST_FILES ? void 0 : namesAtStake(difference);
  if (!names) return () => true;
  const named = names.length > 0 ? new RegExp([...new Set(names)].map(import_code2.literally).join("|"), "i") : void 0;
  const hasRemovals = [...files].some((file) => !has(now, file));
  const vanished = (0, import_core.lazy)(
    () => [...files].flatMap((file) => (0, import_documents.isMarkdown)(file) ? [] : vanishedWords((0, import_code2.skim)(old, file), (0, import_code2.skim)(now, file)))
  );
  const losesWord = ({ markdown }) => {
    const words = vanished().length > 0 ? codeWordsOf(markdown) : void 0;
    return vanished().some((word) => words?.has(word));
  };
  const answers = /* @__PURE__ */ new Map();
  return (document) => (0, import_core.cached)(answers, document.file, () => {
    const { file, text } = document;
    return files.has(file) || named?.test(text) || hasRemovals && GLOB.test(text) || losesWord(document);
  });
}
function namesAtStake({ files, old, now }) {
  const names = [];
  for (const file of files) {
    if (!isPlainSource(file) && !(0, import_documents.isMarkdown)(file) && !PICTURE.test(file)) return void 0;
    for (let path = file; path !== "" && !has(now, path); path = (0, import_core.parentOf)(path)) names.push(keyOf(path));
    if (!(0, import_documents.isMarkdown)(file)) continue;
    const [before, after] = [(0, import_code2.skim)(old, file), (0, import_code2.skim)(now, file)];
    const edited = [...linesOnlyIn(before, after), ...linesOnlyIn(after, before)];
    const changesWhatLoads = (0, import_documents.roleOf)(file) !== void 0 && (before === "" || after === "") || edited.some((line) => holdsImport(line) || line.startsWith("name:"));
    if (changesWhatLoads) return void 0;
    names.push(keyOf(file), ...edited.flatMap((line) => line.match(PATH) ?? []).map(keyOf));
  }
  return names;
}
function holdsImport(line) {
  return line.includes("@") && (0, import_core.markdownLines)(line.trim()).some((read) => (0, import_documents.importsIn)(read).length > 0);
}
function keyOf(path) {
  const stem = (0, import_core.nameOf)(path.replace(/[./]+$/, "")).replace(/(?<=.)\..*/, "");
  return stem.split(/[^a-z\d-]/i).reduce((longest, piece) => piece.length > longest.length ? piece : longest);
}
function has(workspace, path) {
  return (0, import_core.attempt)(() => workspace.entry(path)) !== void 0;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  codeWordsOf,
  concernedAmong,
  isPlainSource,
  linesOnlyIn,
  vanishedWords
});
module.exports = { ...module.exports };
