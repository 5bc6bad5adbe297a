"use strict";
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var import_project_history = new Proxy({}, { get: (_, name) => (import_project_history = require("./project-history.js"))[name] });
// src/project/code/index.ts

// src/project/code/files.ts
var LARGEST_BYTES = 1 << 20;
var PROSE = /\.(?:md|mdx|mdc|markdown|rst|adoc)$|(?:^|\/)(?:\.cursorrules|(?:CHANGE(?:LOG|S)|LICEN[CS]E|NOTICE)(?:\.txt)?)$/i;
var GENERATED = /(?:[.-]lock(?:\.json|\.ya?ml)?|\.lockb|go\.sum|shrinkwrap\.json|\.min\.(?:js|css)|\.map|\.snap|\.jsonl|\.log)$/;
var NOT_TEXT = /\.(?:png|jpe?g|gif|webp|avif|ico|icns|svg|pdf|zip|t?gz|jar|wasm|woff2?|[ot]tf|mp[34]|wav|mov|bin|so|dll|exe)$/i;
var NOT_THE_PROJECT = /(?:^|\/)(?:node_modules|vendor|third[_-]party|\.specture|\.specture-meta|\.gsd|\.lore)\//;
var TEST = /(?:^|\/)(?:_*(?:tests?|specs?|e2e|fixtures|testdata|mocks)_*|\w+Tests?)\/|(?:[._-](?:test|spec)|[a-z]Tests?)\.\w+$|(?:^|\/)test_[^/]*$/;
var PROGRAM = /\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|php|go|rs|java|kts?|scala|swift|dart|cs|fs|c|cc|cpp|h|hpp|mm?|exs?|erl|hs|ml|clj|lua|zig|jl|(?:ba|z)?sh|ps1)$/;
function isCode(file) {
  return !PROSE.test(file) && !GENERATED.test(file) && !NOT_TEXT.test(file) && !NOT_THE_PROJECT.test(file);
}
function isProgram(file) {
  return PROGRAM.test(file) && isCode(file);
}
function isSource(file) {
  return isProgram(file) && !isTest(file) && !/(?:^|\/)dist\//.test(file);
}
function isTest(file) {
  return TEST.test(file);
}
var codeFiles = (0, import_core.modelOf)(({ checkout }) => checkout.files().filter(isCode));
function skim(workspace, file) {
  const bytes = skimBytes(workspace, file, LARGEST_BYTES);
  return !bytes || bytes.includes(0) ? "" : bytes.toString();
}
function skimBytes(workspace, file, limit) {
  const bytes = (0, import_core.attempt)(() => {
    const entry = workspace.entry(file);
    return entry?.kind === "file" && entry.real === file ? workspace.source.skim(file, limit) : void 0;
  });
  return !bytes || bytes instanceof import_core.FileFailure || bytes.length > limit ? void 0 : bytes;
}

// src/project/code/words.ts
var IS_WORD = Uint8Array.from({ length: 128 }, (_, code) => Number(/\w/.test(String.fromCharCode(code))));
var SLOTS = 1 << 18;
var FEW = 8;
var Words = class {
  #left;
  /** Each word is known by its longest run, which starts at `lead`. */
  #bySlot = /* @__PURE__ */ new Map();
  #marks = new Uint8Array(SLOTS);
  constructor(words) {
    this.#left = new Set([...words].filter((word) => /\w/.test(word)));
    for (const word of this.#left) {
      const { slot, lead } = anchorOf(word);
      (0, import_core.cached)(this.#bySlot, slot, () => []).push({ word, lead });
      this.#marks[slot] = 1;
    }
  }
  get size() {
    return this.#left.size;
  }
  has(word) {
    return this.#left.has(word);
  }
  left() {
    return new Set(this.#left);
  }
  drop(word) {
    this.#left.delete(word);
    const { slot } = anchorOf(word);
    if (!this.#bySlot.get(slot)?.some((other) => this.has(other.word))) this.#marks[slot] = 0;
  }
  /** In order. */
  in(text) {
    const places = this.size > FEW ? this.#byRuns(text) : this.#oneByOne(text);
    return places.filter(({ word, offset }) => !splitsWord(text, offset) && !splitsWord(text, offset + word.length));
  }
  #byRuns(text) {
    return markedRuns(text, this.#marks).flatMap(
      ({ slot, start }) => (this.#bySlot.get(slot) ?? []).filter(({ word, lead }) => start >= lead && this.has(word) && text.startsWith(word, start - lead)).map(({ word, lead }) => ({ word, offset: start - lead }))
    );
  }
  #oneByOne(text) {
    const places = [];
    for (const word of this.#left)
      for (let offset = text.indexOf(word); offset >= 0; offset = text.indexOf(word, offset + 1))
        places.push({ word, offset });
    return places.sort((a, b) => a.offset - b.offset);
  }
};
function anchorOf(word) {
  const longest = word.split(/\W/).reduce((best, run) => run.length > best.length ? run : best);
  return { slot: markedRuns(longest)[0]?.slot ?? 0, lead: word.indexOf(longest) };
}
function markedRuns(text, marks) {
  const runs = [];
  const { length } = text;
  for (let at = 0, start = 0, slot = 0; at <= length; at++) {
    const code = at < length ? text.charCodeAt(at) : 0;
    if (code < 128 && IS_WORD[code] === 1) slot = slot * 33 + code & SLOTS - 1;
    else {
      if (at > start && (marks === void 0 || marks[slot] === 1)) runs.push({ slot, start });
      start = at + 1;
      slot = 0;
    }
  }
  return runs;
}
function splitsWord(text, offset) {
  return offset > 0 && /^\w\w/.test(text.slice(offset - 1, offset + 1));
}

// src/project/code/search.ts
function* occurrencesOf(context, words, files) {
  const sought = new Words(words);
  for (const file of sought.size > 0 ? files ?? codeFiles(context) : []) {
    context.host.progress(`Searching ${file}`);
    const text = skim(context.workspace, file);
    for (const { word, offset } of sought.in(text)) yield { word, file, text, offset };
  }
}
function literally(text) {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
function lineAt(text, offset) {
  const start = offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
  const end = text.indexOf("\n", offset);
  return { start, text: text.slice(start, end < 0 ? void 0 : end) };
}
var COMMENT = /^\s*(?:\/\*|\*(?:\s|$)|--\s|<!--|#(?![![]|define|include|if|pragma|import))|(?:^|\s)\/\/|\s#\s|``$/;
function isInComment(text, offset) {
  const before = text.slice(Math.max(0, offset - 200), offset);
  return COMMENT.test(before.slice(before.lastIndexOf("\n") + 1));
}

// src/project/code/definitions.ts
var KEYWORD = /\b(?:function\*?|def(?:p|macro)?|fn|func|fun|class|struct|enum|trait|interface|protocol|record|object|module|type(?:alias)?|macro_rules!|define)\s+(?:\([^)]*\)\s*|self\.)?$/;
var VARIABLE = /^(?: {0,4}|\t)(?:(?:export|pub(?:\(\w+\))?|public|private|protected|internal|final|readonly)\s+)*(?:const|let|var|val|static)\s+(?:[\w<>[\]]+\s+){0,2}$/;
var MODIFIERS = /^\s*(?:(?:public|private|protected|internal|static|async|override|final)\s+)+(?:[\w<>[\],.?]+\s+)?$/;
var READS_ENVIRONMENT = /env(?:iron)?(?:::var(?:_os)?|\.get|\.fetch|ironmentVariable)?!?\s*(?:\.|[([=]\s*["'`])$/i;
var DECLARES_FLAG = /(?:(?:add_?(?:argument|option)|option|flag|Flags\(\)\.\w+|flag\.\w+)\((?:[^()]*[\s,"'|])?|\blong\s*[=(]\s*["'])(?:--)?$/i;
function isDefinedAt(text, offset, word) {
  const line = lineAt(text, offset);
  if (line.text.length > 400 || isInComment(text, offset)) return false;
  const [before, after] = [text.slice(line.start, offset), line.text.slice(offset - line.start + word.length)];
  if (word.includes("-")) return definesFlag(text.slice(Math.max(0, offset - 120), offset), after);
  if (KEYWORD.test(before)) return !/^\s*(?:import|use)\b/.test(before) && !/^\s*(?:[,}]|as\b)/.test(after);
  if (VARIABLE.test(before)) return !/\b(?:require|import)\(/.test(after);
  if (READS_ENVIRONMENT.test(before)) return true;
  if (MODIFIERS.test(before)) return /^\s*[(<:=;{]/.test(after);
  if (/^\s*(?:pub\s+)$/.test(before)) return after.startsWith(":");
  if (before === "") return /^\s*(?:=(?!=)|:[^=]+=|\(\)\s*\{)/.test(after);
  if (/^(?: {2,4}|\t)$/.test(before))
    return /^(?:\??: [\w[\]<>| .]+(?:;| =.*)?|\([^()]*\)(?::[^=]+)? \{|\s+= .*)\s*$/.test(after);
  return /\b(?:json|yaml|toml|mapstructure|env):"$/.test(before);
}
function definesFlag(before, after) {
  if (/^[\w-]/.test(after)) return false;
  const isCaseLabel = /(?:^|\n)\s*(?:-\w\s*\|\s*)?--$/.test(before) && /^(?:=\*)?[|)]/.test(after);
  return isCaseLabel || DECLARES_FLAG.test(before) || /(?:\bcase|===?)\s*["']--$/.test(before);
}

// src/project/code/unused.ts
function unusedAmong({ checkout, workspace }, words) {
  const sought = new Words(words);
  const holders = /* @__PURE__ */ new Map();
  const changed = /* @__PURE__ */ new Map();
  for (const file of checkout.files()) {
    if (sought.size === 0) break;
    if (!isSource(file)) continue;
    const bytes = skimBytes(workspace, file, import_core.LIMITS.fileBytes);
    const text = bytes?.toString("latin1") ?? "";
    for (const { word, offset } of sought.in(text)) {
      if (!sought.has(word) || isInComment(text, offset)) continue;
      sought.drop(word);
      holders.set(word, file);
    }
    const id = checkout.trackedId(file);
    const isAsTracked = bytes && id && ((0, import_project_history.hasId)(bytes, id) || (0, import_project_history.hasId)(Buffer.from(text.replaceAll("\r\n", "\n"), "latin1"), id));
    if (id && !isAsTracked) changed.set(file, id);
  }
  return { words: sought.left(), holders, changed };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Words,
  codeFiles,
  isCode,
  isDefinedAt,
  isInComment,
  isProgram,
  isSource,
  isTest,
  lineAt,
  literally,
  occurrencesOf,
  skim,
  skimBytes,
  splitsWord,
  unusedAmong
});
module.exports = {
  Words,
  codeFiles,
  isCode,
  isDefinedAt,
  isInComment,
  isProgram,
  isSource,
  isTest,
  lineAt,
  literally,
  occurrencesOf,
  skim,
  skimBytes,
  splitsWord,
  unusedAmong,
};
