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

// src/project/docs-index/index.ts
var index_exports = {};
__export(index_exports, {
  AUDIT_HISTORY_FILE: () => AUDIT_HISTORY_FILE,
  CONVENTIONS_FILE: () => CONVENTIONS_FILE,
  CodeFingerprints: () => CodeFingerprints,
  HISTORICAL_TAG: () => HISTORICAL_TAG,
  INDEX_FILE: () => INDEX_FILE,
  LEARN_HISTORY_FILE: () => LEARN_HISTORY_FILE,
  META_FOLDER: () => META_FOLDER,
  REPORT_FILE: () => REPORT_FILE,
  SPECTURE_FOLDER: () => SPECTURE_FOLDER,
  brokenSupersessions: () => brokenSupersessions,
  codeAmong: () => codeAmong,
  coverageOf: () => coverageOf,
  datedRows: () => datedRows,
  docsByFolder: () => docsByFolder,
  indexedFiles: () => indexedFiles,
  isCurrent: () => isCurrent,
  isHistorical: () => isHistorical,
  markdownFilesIn: () => markdownFilesIn,
  pastScores: () => pastScores,
  patternsOf: () => patternsOf,
  readIndex: () => readIndex,
  signatureOf: () => signatureOf,
  sourceFolderOf: () => sourceFolderOf
});
module.exports = __toCommonJS(index_exports);

// src/project/docs-index/code-fingerprint.ts
var import_node_crypto2 = new Proxy({}, { get: (_, name) => (import_node_crypto2 = require("node:crypto"))[name] });
var import_core4 = new Proxy({}, { get: (_, name) => (import_core4 = require("./core.js"))[name] });

// src/project/docs-index/code-files.ts
var import_node_crypto = new Proxy({}, { get: (_, name) => (import_node_crypto = require("node:crypto"))[name] });
var import_node_fs = new Proxy({}, { get: (_, name) => (import_node_fs = require("node:fs"))[name] });
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
function codeFilesIn(workspace, git, bases) {
  if (!git) {
    const filesAt = (base) => workspace.kind(base) === "folder" ? (0, import_core.walkReadable)(workspace, base).files : [base];
    return onDisk(workspace, new Set(bases.flatMap(filesAt)), false);
  }
  const tree = git.run(["ls-tree", "-r", "-z", "HEAD"]);
  const others = git.run([
    "ls-files",
    "-z",
    "--others",
    "--exclude-standard",
    ...tree === void 0 ? ["--cached"] : []
  ]);
  const modified = tree === void 0 ? /* @__PURE__ */ new Set() : git.modified();
  if (others === void 0 || !modified) return void 0;
  const committed = (0, import_core.nulSeparated)(tree ?? "").map((row) => {
    const tab = row.indexOf("	");
    return { path: row.slice(tab + 1), id: row.slice(0, tab).split(" ")[2], isUntracked: false };
  });
  return [
    ...committed.filter(({ path }) => !modified.has(path)),
    ...onDisk(workspace, modified, false),
    ...onDisk(
      workspace,
      (0, import_core.nulSeparated)(others).filter((path) => !modified.has(path)),
      true
    )
  ];
}
function onDisk(workspace, paths, isUntracked) {
  const isThere = (path) => {
    const entry = (0, import_core.attempt)(() => workspace.entry(path));
    return entry instanceof import_core.FileFailure || entry?.kind === "file" || entry?.isLink === true;
  };
  return [...paths].filter(isThere).map((path) => ({ path, isUntracked }));
}
function contentIdsOf(workspace, path, algorithm) {
  const absolute = workspace.absolute(path);
  const bytes = (0, import_core.attempt)(
    () => workspace.entry(path)?.isLink ? (0, import_node_fs.readlinkSync)(absolute, "buffer") : (0, import_core.readBytes)(absolute, path)
  );
  if (!bytes || bytes instanceof import_core.FileFailure) return void 0;
  const idOf = (content) => (0, import_node_crypto.createHash)(algorithm).update(`blob ${content.length}\0`).update(content).digest("hex");
  const exact = idOf(bytes);
  const hasCrlf = bytes.includes("\r\n") && !bytes.includes(0);
  return {
    exact,
    withLf: hasCrlf ? idOf(Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1")) : exact
  };
}

// src/project/docs-index/related-code.ts
var import_core3 = new Proxy({}, { get: (_, name) => (import_core3 = require("./core.js"))[name] });

// src/project/docs-index/docs-index.ts
var import_core2 = new Proxy({}, { get: (_, name) => (import_core2 = require("./core.js"))[name] });

// src/project/docs-index/files.ts
var SPECTURE_FOLDER = ".specture";
var INDEX_FILE = ".specture/docs-index.yml";
var CONVENTIONS_FILE = ".specture/conventions.md";
var META_FOLDER = "docs/.specture-meta";
var REPORT_FILE = `${META_FOLDER}/last-audit.md`;
var AUDIT_HISTORY_FILE = `${META_FOLDER}/audit-history.jsonl`;
var LEARN_HISTORY_FILE = `${META_FOLDER}/learn-history.jsonl`;

// src/project/docs-index/docs-index.ts
var HISTORICAL_TAG = "historical-record";
function isHistorical({ tags }) {
  return tags.some((tag) => tag.toLowerCase() === HISTORICAL_TAG);
}
function isCurrent(fields) {
  return !fields.superseded_by && !isHistorical(fields);
}
function readIndex(workspace) {
  const text = workspace.read(INDEX_FILE);
  if (text === void 0) return void 0;
  if (lastRead.get(workspace)?.text !== text) lastRead.set(workspace, parseIndex(text));
  return lastRead.get(workspace);
}
var lastRead = /* @__PURE__ */ new WeakMap();
function indexedFiles(workspace) {
  const index = (0, import_core2.attempt)(() => readIndex(workspace));
  if (!index || index instanceof import_core2.FileFailure) return index ?? [];
  return [...new Set(index.entries.flatMap(({ path, fields }) => path && isCurrent(fields) ? [path] : []))];
}
function parseIndex(text) {
  const document = (0, import_core2.parseYaml)(text, INDEX_FILE);
  const invalid = (detail, key) => new import_core2.FileFailure("file-invalid", INDEX_FILE, detail, document.lineOf([key]));
  if (!(0, import_core2.isRecord)(document.value)) throw invalid("expected a mapping with an entries list", "");
  const top = withLowerCaseKeys(document.value);
  const misspelt = "entries" in top ? void 0 : (0, import_core2.nearest)("entries", Object.keys(top));
  if (misspelt) throw invalid(`${misspelt}: unknown key (did you mean entries?)`, misspelt);
  const items = top.entries ?? [];
  if (!Array.isArray(items)) throw invalid("entries: expected a list", "entries");
  const listKey = keyOf(document.value, "entries");
  return {
    text,
    document,
    schemaVersion: textOf(top.schema_version),
    sourceFolder: textOf(top.source_of_truth_dir),
    entries: items.map((item, position) => toEntry(item, document, listKey, position)),
    hasList: Array.isArray(top.entries)
  };
}
function toEntry(item, document, listKey, position) {
  const values = (0, import_core2.isRecord)(item) ? withLowerCaseKeys(item) : {};
  const coerced = [];
  const text = (key) => {
    const value = values[key] ?? "";
    if (typeof value !== "string" && key !== "last_verified") coerced.push(key);
    return textOf(value);
  };
  const list = (key) => {
    const value = values[key] ?? [];
    if (!Array.isArray(value)) coerced.push(key);
    return (Array.isArray(value) ? value : textOf(value).split(/,(?![^{]{0,200}\})/)).map(textOf).filter(Boolean);
  };
  const fields = {
    concept: text("concept"),
    file: text("file"),
    read_when: text("read_when"),
    tags: list("tags"),
    related_code: list("related_code"),
    confidence: text("confidence"),
    last_verified: text("last_verified"),
    superseded_by: text("superseded_by"),
    verified_code: text("verified_code")
  };
  const line = document.lineOf([listKey, position]);
  const readWhenComment = document.textAfter([listKey, position, keyOf(item, "read_when")]).trim();
  const path = fields.file && (0, import_core2.normalizePath)(fields.file);
  return { fields, path, name: fields.concept || fields.file || `#${line}`, line, position, readWhenComment, coerced };
}
function keyOf(record, name) {
  return Object.keys((0, import_core2.isRecord)(record) ? record : {}).find((key) => key.toLowerCase() === name) ?? name;
}
function withLowerCaseKeys(record) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key.toLowerCase(), value]));
}
function textOf(value) {
  if (typeof value === "string") return value.trim();
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  return Array.isArray(value) ? value.filter((item) => typeof item === "string").join("; ") : "";
}

// src/project/docs-index/related-code.ts
function patternsOf({ fields }) {
  return isCurrent(fields) ? fields.related_code.filter((pattern) => (0, import_core3.isSimpleGlob)(pattern) && !(0, import_core3.leavesRoot)((0, import_core3.normalizePath)(pattern))) : [];
}
function codeAmong(items, entries) {
  const below = new Map(entries.flatMap(patternsOf).map((pattern) => [(0, import_core3.globBase)(pattern), []]));
  for (const item of items) {
    if ((0, import_core3.isWithin)(SPECTURE_FOLDER, item.path) || (0, import_core3.isWithin)(META_FOLDER, item.path)) continue;
    for (let base = item.path; ; base = (0, import_core3.parentOf)(base)) {
      below.get(base)?.push(item);
      if (base === "") break;
    }
  }
  const matched = /* @__PURE__ */ new Map();
  const matching = (pattern) => {
    const matches = (0, import_core3.pathMatcher)([pattern]);
    return (below.get((0, import_core3.globBase)(pattern)) ?? []).filter(({ path }) => matches(path));
  };
  return (entry) => [...new Set(patternsOf(entry).flatMap((pattern) => (0, import_core3.cached)(matched, pattern, () => matching(pattern))))].filter(
    ({ path }) => path !== entry.path
  );
}

// src/project/docs-index/code-fingerprint.ts
var MOST_FILES_READ = 300;
var SHA256_LENGTH = 64;
var CodeFingerprints = class {
  #workspace;
  #git;
  #read = /* @__PURE__ */ new Map();
  constructor(workspace, git) {
    this.#workspace = workspace;
    this.#git = git;
  }
  /** The `verified_code` of the entries whose code can be told, as verified on `day`. */
  record(entries, day) {
    return new Map(
      [...this.#digestsOf(entries)].flatMap(
        ([entry, digests]) => digests.length > 0 ? [[entry, [sealOf(entry, day), ...digests].join("-")]] : []
      )
    );
  }
  /** An entry is left out when it has no fingerprint in force, or its code cannot be told. */
  changedSinceVerified(entries) {
    const sealed = entries.filter((entry) => recordedDigests(entry).length > 0);
    return new Map(
      [...this.#digestsOf(sealed)].map(([entry, digests]) => [
        entry,
        !digests.some((digest) => recordedDigests(entry).includes(digest))
      ])
    );
  }
  #digestsOf(all) {
    const entries = all.filter((entry) => patternsOf(entry).length > 0);
    const bases = entries.flatMap(patternsOf).map(import_core4.globBase);
    const files = entries.length > 0 ? codeFilesIn(this.#workspace, this.#git, bases) : void 0;
    if (!files) return /* @__PURE__ */ new Map();
    const algorithm = files[0]?.id?.length === SHA256_LENGTH ? "sha256" : "sha1";
    const codeOf = codeAmong(files, entries);
    return new Map(
      entries.flatMap((entry) => {
        const code = codeOf(entry);
        const tracked = code.filter(({ isUntracked }) => !isUntracked);
        const forms = (tracked.length < code.length ? [tracked, code] : [code]).map(
          (form) => this.#digests(form, algorithm)
        );
        return forms.includes(void 0) ? [] : [[entry, [...new Set(forms.flatMap((form) => form ?? []))]]];
      })
    );
  }
  /** None for no files, which prove nothing. Undefined when they cannot all be read. */
  #digests(files, algorithm) {
    if (files.length === 0) return [];
    if (files.filter(({ id }) => !id).length > MOST_FILES_READ) return void 0;
    const ids = files.map(
      ({ path, id }) => id ? { exact: id, withLf: id } : (0, import_core4.cached)(this.#read, path, () => contentIdsOf(this.#workspace, path, algorithm))
    );
    if (ids.includes(void 0)) return void 0;
    return ["exact", "withLf"].map(
      (form) => digestOf(files.map(({ path }, position) => `${path.normalize("NFC")} ${ids[position]?.[form]}`))
    );
  }
};
function recordedDigests(entry) {
  const [seal, ...digests] = entry.fields.verified_code.split("-");
  return digests.length > 0 && seal === sealOf(entry, entry.fields.last_verified) ? digests : [];
}
var sealOf = (entry, day) => digestOf([day, ...patternsOf(entry)]).slice(0, 6);
function digestOf(lines) {
  return (0, import_node_crypto2.createHash)("sha256").update(lines.toSorted().join("\0")).digest("hex").slice(0, 12);
}

// src/project/docs-index/docs.ts
var import_core5 = new Proxy({}, { get: (_, name) => (import_core5 = require("./core.js"))[name] });
function markdownFilesIn(workspace, folder) {
  return workspace.walk(folder, (_, name) => name !== ".specture-meta").filter((path) => /\.mdx?$/i.test(path));
}
function coverageOf({ workspace, settings, checkout }, folder, entries) {
  const identity = (path) => workspace.real(path).normalize("NFC");
  const indexed = new Set(entries.map(({ path }) => identity(path)));
  const docs = markdownFilesIn(workspace, folder);
  const missing = docs.filter((path) => !indexed.has(identity(path)));
  const isLeftOut = (0, import_core5.pathMatcher)(settings.ignore ?? []);
  const wanted = missing.filter((path) => !isLeftOut(path));
  const ignored = checkout.ignored(wanted);
  return { covered: docs.length - missing.length, uncovered: wanted.filter((path) => !ignored.has(path)) };
}
function docsByFolder(files) {
  return [...(0, import_core5.groupBy)(files, (file) => `${(0, import_core5.parentOf)(file) || "."}/`)].sort(([, a], [, b]) => b.length - a.length);
}

// src/project/docs-index/logs.ts
var import_core6 = new Proxy({}, { get: (_, name) => (import_core6 = require("./core.js"))[name] });
function pastScores(workspace) {
  return datedRows(workspace, AUDIT_HISTORY_FILE).flatMap(
    ({ date, row: { health_score } }) => typeof health_score === "number" ? [{ ts: date.toISOString(), health_score }] : []
  );
}
function datedRows(workspace, file) {
  const text = (0, import_core6.attempt)(() => workspace.read(workspace.asOpened(file)));
  return (typeof text === "string" ? text.split("\n") : []).flatMap((line) => {
    const row = line && (0, import_core6.parseJsonOrUndefined)(line);
    const date = (0, import_core6.isRecord)(row) && typeof row.ts === "string" && (0, import_core6.parseInstant)(row.ts);
    return date ? [{ date, row }] : [];
  });
}

// src/project/docs-index/signature.ts
var import_core7 = new Proxy({}, { get: (_, name) => (import_core7 = require("./core.js"))[name] });
var COMPARED_WORDS = 8;
function signatureOf({ tags, read_when }) {
  return JSON.stringify([[...new Set(tags.map(import_core7.foldCase))].sort(), (0, import_core7.foldCase)(read_when).split(/\s+/, COMPARED_WORDS)]);
}

// src/project/docs-index/source-folder.ts
var import_core8 = new Proxy({}, { get: (_, name) => (import_core8 = require("./core.js"))[name] });
var LABEL = /^[\s>*+-]*`?source[ _]of[ _]truth[ _]dir`?[*_]*\s*:[*_]*(.*)/i;
function sourceFolderOf(workspace, index) {
  const declared = declaredInConventions(workspace.read(CONVENTIONS_FILE) ?? "");
  const written = declared?.folder ?? index?.sourceFolder;
  if (!written) return void 0;
  const spelled = (folder) => workspace.find((0, import_core8.normalizePath)(folder)) ?? (0, import_core8.normalizePath)(folder);
  const path = spelled(written);
  const disagree = declared && index?.sourceFolder && spelled(index.sourceFolder) !== path;
  return {
    path,
    exists: workspace.kind(path) === "folder",
    overruled: disagree ? { folder: index.sourceFolder, line: declared.line } : void 0
  };
}
function declaredInConventions(text) {
  let sectionLevel;
  let declared;
  for (const line of (0, import_core8.proseLines)(text)) {
    const heading = (0, import_core8.headingOf)(line.text);
    if (heading && /^(?:§\s?)?11(?!\d|\.\d)/.test(heading.title)) sectionLevel = heading.level;
    else if (heading && heading.level <= (sectionLevel ?? 0)) sectionLevel = void 0;
    const folder = sectionLevel === void 0 ? void 0 : filledValue(LABEL.exec(line.text)?.[1]?.trim() ?? "");
    if (folder) declared = { folder, line: line.number };
  }
  return declared;
}
function filledValue(value) {
  const folder = /^([`"'])(.+?)\1/.exec(value)?.[2] ?? value.split(/\s(?:<!--|#|—|–)/)[0]?.trim() ?? "";
  return /^(?:[[<{(]|(?:no aplica|n\/a|none|ninguno|tbd|[-—–])\.?$)/i.test(folder) ? void 0 : folder;
}

// src/project/docs-index/supersession.ts
var import_core9 = new Proxy({}, { get: (_, name) => (import_core9 = require("./core.js"))[name] });
function brokenSupersessions(entries) {
  const superseded = (0, import_core9.groupBy)(
    entries.filter((entry) => entry.superseded_by),
    (entry) => entry.concept
  );
  const successors = (concept) => superseded.get(concept)?.map((entry) => entry.superseded_by) ?? [];
  const concepts = new Set(entries.map((entry) => entry.concept));
  return {
    dangling: new Set([...superseded.keys()].flatMap(successors).filter((target) => !concepts.has(target))),
    cycles: (0, import_core9.findCycles)(superseded.keys(), successors)
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  AUDIT_HISTORY_FILE,
  CONVENTIONS_FILE,
  CodeFingerprints,
  HISTORICAL_TAG,
  INDEX_FILE,
  LEARN_HISTORY_FILE,
  META_FOLDER,
  REPORT_FILE,
  SPECTURE_FOLDER,
  brokenSupersessions,
  codeAmong,
  coverageOf,
  datedRows,
  docsByFolder,
  indexedFiles,
  isCurrent,
  isHistorical,
  markdownFilesIn,
  pastScores,
  patternsOf,
  readIndex,
  signatureOf,
  sourceFolderOf
});
module.exports = { ...module.exports };
