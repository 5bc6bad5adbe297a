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

// src/project/code/index.ts
var index_exports = {};
__export(index_exports, {
  codeFiles: () => codeFiles,
  isCode: () => isCode,
  isInComment: () => isInComment,
  isTest: () => isTest,
  lineAt: () => lineAt,
  literally: () => literally,
  occurrencesOf: () => occurrencesOf,
  skim: () => skim,
  splitsWord: () => splitsWord
});
module.exports = __toCommonJS(index_exports);

// src/project/code/files.ts
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var LARGEST_BYTES = 1 << 20;
var PROSE = /\.(?:md|mdx|mdc|markdown|rst|adoc)$|(?:^|\/)(?:\.cursorrules|(?:CHANGE(?:LOG|S)|LICEN[CS]E|NOTICE)(?:\.txt)?)$/i;
var GENERATED = /(?:[.-]lock(?:\.json|\.ya?ml)?|\.lockb|go\.sum|shrinkwrap\.json|\.min\.(?:js|css)|\.map|\.snap|\.jsonl|\.log)$/;
var NOT_TEXT = /\.(?:png|jpe?g|gif|webp|avif|ico|icns|svg|pdf|zip|t?gz|jar|wasm|woff2?|[ot]tf|mp[34]|wav|mov|bin|so|dll|exe)$/i;
var NOT_THE_PROJECT = /(?:^|\/)(?:node_modules|vendor|third[_-]party|\.specture|\.specture-meta|\.gsd|\.lore)\//;
var TEST = /(?:^|\/)(?:_*(?:tests?|specs?|e2e|fixtures|testdata|mocks)_*|\w+Tests?)\/|(?:[._-](?:test|spec)|[a-z]Tests?)\.\w+$|(?:^|\/)test_[^/]*$/;
function isCode(file) {
  return !PROSE.test(file) && !GENERATED.test(file) && !NOT_TEXT.test(file) && !NOT_THE_PROJECT.test(file);
}
function isTest(file) {
  return TEST.test(file);
}
var codeFiles = (0, import_core.modelOf)(({ checkout }) => checkout.files().filter(isCode));
function skim(workspace, file) {
  const bytes = (0, import_core.attempt)(() => {
    const entry = workspace.entry(file);
    return entry?.kind === "file" && entry.real === file ? workspace.source.skim(file, LARGEST_BYTES) : void 0;
  });
  return !bytes || bytes instanceof import_core.FileFailure || bytes.length > LARGEST_BYTES || bytes.includes(0) ? "" : bytes.toString();
}

// src/project/code/search.ts
function* occurrencesOf(context, words, files) {
  const longestFirst = [...new Set(words)].filter(Boolean).sort((a, b) => b.length - a.length);
  if (longestFirst.length === 0) return;
  const pattern = new RegExp(longestFirst.map(literally).join("|"), "g");
  for (const file of files ?? codeFiles(context)) {
    context.host.progress(`Searching ${file}`);
    const text = skim(context.workspace, file);
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { 0: longest, index: offset } = match;
      pattern.lastIndex = offset + 1;
      if (splitsWord(text, offset)) continue;
      for (const word of longestFirst.length > 1 && /\W/.test(longest) ? longestFirst : [longest])
        if (longest.startsWith(word) && !splitsWord(text, offset + word.length)) yield { word, file, text, offset };
    }
  }
}
function splitsWord(text, offset) {
  return offset > 0 && /^\w\w/.test(text.slice(offset - 1, offset + 1));
}
function literally(text) {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
function lineAt(text, offset) {
  const start = offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
  const end = text.indexOf("\n", offset);
  return { start, text: text.slice(start, end < 0 ? void 0 : end) };
}
var COMMENT = /^\s*(?:\/\*|\*(?:\s|$)|--\s|<!--|#(?![![]|define|include|if|pragma|import))|(?:^|\s)\/\/|\s#\s/;
function isInComment(text, offset) {
  const before = text.slice(Math.max(0, offset - 200), offset);
  return COMMENT.test(before.slice(before.lastIndexOf("\n") + 1));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  codeFiles,
  isCode,
  isInComment,
  isTest,
  lineAt,
  literally,
  occurrencesOf,
  skim,
  splitsWord
});
module.exports = { ...module.exports };
