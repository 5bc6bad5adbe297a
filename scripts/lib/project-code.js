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
  return textBytes(workspace, file)?.toString() ?? "";
}
function textBytes(workspace, file) {
  const bytes = skimBytes(workspace, file, LARGEST_BYTES);
  if (!bytes?.includes(0)) return bytes;
  const text = (0, import_core.attempt)(() => import_core.TextFile.decode(bytes, file).text);
  return typeof text === "string" ? Buffer.from(text) : void 0;
}
function skimBytes(workspace, file, limit) {
  const bytes = (0, import_core.attempt)(() => {
    const entry = workspace.entry(file);
    return entry?.kind === "file" && entry.real === file ? workspace.source.skim(file, limit) : void 0;
  });
  return !bytes || bytes instanceof import_core.FileFailure || bytes.length > limit ? void 0 : bytes;
}

// src/project/code/words.ts
var SLOTS = 1 << 18;
var FEW = 8;
var SLOT_MASKS = Int32Array.from({ length: 256 }, (_, code) => /\w/.test(String.fromCharCode(code)) ? -1 : 0);
var Words = class {
  #left;
  /** Each word is known by its longest run, which starts at `lead`. */
  #bySlot = /* @__PURE__ */ new Map();
  #marks = new Uint8Array(SLOTS);
  constructor(words) {
    this.#left = new Set([...words].filter((word) => /\w/.test(word)));
    for (const word of this.#left) {
      const { slot, ...anchor } = anchorOf(word);
      (0, import_core.cached)(this.#bySlot, slot, () => []).push({ word, ...anchor });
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
  /** In order. Most files hold none of the words, and given as bytes need not be decoded. Offsets count characters. */
  in(text) {
    const bytes = typeof text === "string" ? Buffer.from(text) : text;
    const isInWord = (at) => isWordByte(bytes[at - 1]) && isWordByte(bytes[at]);
    let [passed, characters] = [0, 0];
    return (this.size > FEW ? this.#scan(bytes) : [...this.#left].flatMap((word) => placesOf(word, bytes))).filter(({ word, offset }) => !isInWord(offset) && !isInWord(offset + Buffer.byteLength(word))).sort((a, b) => a.offset - b.offset).map(({ word, offset }) => {
      characters += bytes.toString("utf8", passed, offset).length;
      passed = offset;
      return { word, offset: characters };
    });
  }
  #scan(bytes) {
    const found = [];
    for (const { slot, start } of markedRuns(bytes, this.#marks))
      for (const { word, spelling, lead } of this.#bySlot.get(slot) ?? [])
        if (this.has(word) && spelling.every((byte, at) => byte === bytes[start - lead + at]))
          found.push({ word, offset: start - lead });
    return found;
  }
};
function placesOf(word, bytes) {
  const places = [];
  for (let at = bytes.indexOf(word); at >= 0; at = bytes.indexOf(word, at + 1)) places.push({ word, offset: at });
  return places;
}
function anchorOf(word) {
  const longest = word.split(/\W/).reduce((best, run) => run.length > best.length ? run : best);
  const spelling = Buffer.from(word);
  return { slot: Buffer.from(longest).reduce(nextSlot, 0), spelling, lead: spelling.indexOf(longest) };
}
function markedRuns(bytes, marks) {
  const runs = [];
  const { length } = bytes;
  let slot = 0;
  for (let at = 0; at < length; at++) {
    const byte = bytes[at];
    const mask = SLOT_MASKS[byte];
    if ((marks[slot] & ~mask) !== 0) runs.push({ slot, start: startOfRun(bytes, at) });
    slot = nextSlot(slot, byte) & mask;
  }
  if (marks[slot] === 1) runs.push({ slot, start: startOfRun(bytes, length) });
  return runs;
}
function nextSlot(slot, byte) {
  return (slot << 5) + slot + byte & SLOTS - 1;
}
function startOfRun(bytes, end) {
  let start = end;
  while (isWordByte(bytes[start - 1])) start--;
  return start;
}
function isWordByte(byte = 0) {
  return SLOT_MASKS[byte] !== 0;
}
function splitsWord(text, offset) {
  return offset > 0 && /^\w\w/.test(text.slice(offset - 1, offset + 1));
}

// src/project/code/search.ts
function* occurrencesOf(context, words, files) {
  const sought = new Words(words);
  for (const file of sought.size > 0 ? files ?? codeFiles(context) : []) {
    context.host.progress(`Searching ${file}`);
    const bytes = textBytes(context.workspace, file);
    const found = bytes ? sought.in(bytes) : [];
    const text = found.length > 0 && bytes?.toString() || "";
    for (const { word, offset } of found) yield { word, file, text, offset };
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
    const text = (0, import_core.lazy)(() => bytes?.toString() ?? "");
    for (const { word, offset } of bytes ? sought.in(bytes) : []) {
      if (!sought.has(word) || isInComment(text(), offset)) continue;
      sought.drop(word);
      holders.set(word, file);
    }
    const id = checkout.trackedId(file);
    const isAsTracked = bytes && id && ((0, import_project_history.hasId)(bytes, id) || (0, import_project_history.hasId)(Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1"), id));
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
  textBytes,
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
  textBytes,
  unusedAmong,
};
