"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/knowledge/index.ts
var index_exports = {};
__export(index_exports, {
  INDEX_FILE: () => INDEX_FILE,
  applyOperations: () => applyOperations,
  auditKnowledge: () => auditKnowledge,
  draftIndex: () => draftIndex,
  indexSchema: () => indexSchema,
  indexedFiles: () => indexedFiles,
  operationsSchema: () => operationsSchema,
  pastScores: () => pastScores,
  undoIndexEdit: () => undoIndexEdit,
  verifyEntries: () => verifyEntries
});
module.exports = __toCommonJS(index_exports);

// src/knowledge/audit/audit.ts
var import_core19 = new Proxy({}, { get: (_, name) => (import_core19 = require("./core.js"))[name] });

// src/knowledge/model/docs-index.ts
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });

// src/knowledge/model/files.ts
var SPECTURE_FOLDER = ".specture";
var INDEX_FILE = ".specture/docs-index.yml";
var CONVENTIONS_FILE = ".specture/conventions.md";
var META_FOLDER = "docs/.specture-meta";
var REPORT_FILE = `${META_FOLDER}/last-audit.md`;
var AUDIT_HISTORY_FILE = `${META_FOLDER}/audit-history.jsonl`;
var LEARN_HISTORY_FILE = `${META_FOLDER}/learn-history.jsonl`;

// src/knowledge/model/docs-index.ts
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
  const index = (0, import_core.attempt)(() => readIndex(workspace));
  if (!index || index instanceof import_core.FileFailure) return [];
  return [...new Set(index.entries.flatMap(({ path, fields }) => path && isCurrent(fields) ? [path] : []))];
}
function parseIndex(text) {
  const document = (0, import_core.parseYaml)(text, INDEX_FILE);
  const invalid = (detail, key) => new import_core.FileFailure("file-invalid", INDEX_FILE, detail, document.lineOf([key]));
  if (!(0, import_core.isRecord)(document.value)) throw invalid("expected a mapping with an entries list", "");
  const top = withLowerCaseKeys(document.value);
  const misspelt = "entries" in top ? void 0 : (0, import_core.nearest)("entries", Object.keys(top));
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
  const values = (0, import_core.isRecord)(item) ? withLowerCaseKeys(item) : {};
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
  const path = fields.file && (0, import_core.normalizePath)(fields.file);
  return { fields, path, name: fields.concept || fields.file || `#${line}`, line, position, readWhenComment, coerced };
}
function keyOf(record, name) {
  return Object.keys((0, import_core.isRecord)(record) ? record : {}).find((key) => key.toLowerCase() === name) ?? name;
}
function withLowerCaseKeys(record) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key.toLowerCase(), value]));
}
function textOf(value) {
  if (typeof value === "string") return value.trim();
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  return Array.isArray(value) ? value.filter((item) => typeof item === "string").join("; ") : "";
}

// src/knowledge/audit/findings.ts
var SEVERITY = {
  orphan: "error",
  "duplicate-candidate": "warning",
  "very-stale": "warning",
  stale: "info",
  uncovered: "info",
  "unknown-age": "info",
  "uncovered-mdx": "info",
  "code-changed": "info",
  "related-code-missing": "warning",
  "superseded-dangling": "warning",
  "superseded-cycle": "warning",
  "repeated-concept": "warning",
  "repeated-file": "info",
  "template-entry": "warning",
  "missing-field": "warning",
  "odd-type": "warning",
  "read-when-cut": "warning",
  "unicode-form": "warning",
  "no-entries": "warning",
  "unknown-schema": "warning",
  "source-dir-conflict": "warning",
  "coverage-not-measured": "warning",
  "history-not-measured": "info",
  "learn-idle": "info",
  "not-written": "info"
};
function found(code, data, place = {}) {
  return { code, data, severity: SEVERITY[code], file: INDEX_FILE, ...place };
}
function at({ line, name }, detail) {
  return { line, subject: detail === void 0 ? name : `${name} ${detail}` };
}
function dataOf(findings, code) {
  return findings.flatMap((finding) => finding.code === code ? [finding.data] : []);
}

// src/knowledge/audit/history.ts
var import_core2 = new Proxy({}, { get: (_, name) => (import_core2 = require("./core.js"))[name] });
var LEARN_IDLE_DAYS = 90;
var PENALTIES = {
  orphan: 10,
  "duplicate-candidate": 5,
  "very-stale": 3,
  stale: 1,
  uncovered: 2
};
function penaltyOf(findings) {
  return findings.reduce((sum, { code }) => sum + (PENALTIES[code] ?? 0), 0);
}
function rowOf(findings, totalEntries, now) {
  const concepts = (code) => dataOf(findings, code).map(({ concept }) => concept);
  return {
    ts: now.toISOString(),
    total_entries: totalEntries,
    orphans: dataOf(findings, "orphan").map(({ concept, file }) => ({ concept, file })),
    duplicates: dataOf(findings, "duplicate-candidate"),
    stale: { "180d": concepts("stale"), "365d": concepts("very-stale") },
    uncovered: dataOf(findings, "uncovered").map(({ file }) => file),
    unknown_age: concepts("unknown-age"),
    health_score: Math.max(0, 100 - penaltyOf(findings)),
    coverage_measured: dataOf(findings, "coverage-not-measured").length > 0 ? false : void 0
  };
}
function pastScores(workspace) {
  return datedRows(workspace, AUDIT_HISTORY_FILE).flatMap(
    ({ date, row: { health_score } }) => typeof health_score === "number" ? [{ ts: date.toISOString(), health_score }] : []
  );
}
function checkLearnIdle(workspace, now) {
  const ages = datedRows(workspace, LEARN_HISTORY_FILE).map(({ date }) => (0, import_core2.calendarDaysBetween)(date, now));
  const days = ages.reduce((least, age3) => Math.min(least, age3), Number.POSITIVE_INFINITY);
  return ages.length > 0 && days > LEARN_IDLE_DAYS ? [found("learn-idle", { days }, { file: LEARN_HISTORY_FILE })] : [];
}
function datedRows(workspace, file) {
  const text = (0, import_core2.attempt)(() => workspace.read(workspace.asOpened(file)));
  return (typeof text === "string" ? text.split("\n") : []).flatMap((line) => {
    const row = line && (0, import_core2.parseJsonOrUndefined)(line);
    const date = (0, import_core2.isRecord)(row) && typeof row.ts === "string" && (0, import_core2.parseInstant)(row.ts);
    return date ? [{ date, row }] : [];
  });
}

// src/knowledge/audit/measure.ts
var import_core14 = new Proxy({}, { get: (_, name) => (import_core14 = require("./core.js"))[name] });

// src/knowledge/model/code-fingerprint.ts
var import_node_crypto2 = new Proxy({}, { get: (_, name) => (import_node_crypto2 = require("node:crypto"))[name] });
var import_core5 = new Proxy({}, { get: (_, name) => (import_core5 = require("./core.js"))[name] });

// src/knowledge/model/code-files.ts
var import_node_crypto = new Proxy({}, { get: (_, name) => (import_node_crypto = require("node:crypto"))[name] });
var import_node_fs = new Proxy({}, { get: (_, name) => (import_node_fs = require("node:fs"))[name] });
var import_core3 = new Proxy({}, { get: (_, name) => (import_core3 = require("./core.js"))[name] });
function codeFilesIn(workspace, git, bases) {
  if (!git) {
    const filesAt = (base) => workspace.kind(base) === "folder" ? (0, import_core3.walkReadable)(workspace, base).files : [base];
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
  const committed = (0, import_core3.nulSeparated)(tree ?? "").map((row) => {
    const tab = row.indexOf("	");
    return { path: row.slice(tab + 1), id: row.slice(0, tab).split(" ")[2], isUntracked: false };
  });
  return [
    ...committed.filter(({ path }) => !modified.has(path)),
    ...onDisk(workspace, modified, false),
    ...onDisk(
      workspace,
      (0, import_core3.nulSeparated)(others).filter((path) => !modified.has(path)),
      true
    )
  ];
}
function onDisk(workspace, paths, isUntracked) {
  const isThere = (path) => {
    const entry = (0, import_core3.attempt)(() => workspace.entry(path));
    return entry instanceof import_core3.FileFailure || entry?.kind === "file" || entry?.isLink === true;
  };
  return [...paths].filter(isThere).map((path) => ({ path, isUntracked }));
}
function contentIdsOf(workspace, path, algorithm) {
  const absolute = workspace.absolute(path);
  const bytes = (0, import_core3.attempt)(
    () => workspace.entry(path)?.isLink ? (0, import_node_fs.readlinkSync)(absolute, "buffer") : (0, import_core3.readBytes)(absolute, path)
  );
  if (!bytes || bytes instanceof import_core3.FileFailure) return void 0;
  const idOf = (content) => (0, import_node_crypto.createHash)(algorithm).update(`blob ${content.length}\0`).update(content).digest("hex");
  const exact = idOf(bytes);
  const hasCrlf = bytes.includes("\r\n") && !bytes.includes(0);
  return {
    exact,
    withLf: hasCrlf ? idOf(Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1")) : exact
  };
}

// src/knowledge/model/related-code.ts
var import_core4 = new Proxy({}, { get: (_, name) => (import_core4 = require("./core.js"))[name] });
function patternsOf({ fields }) {
  return isCurrent(fields) ? fields.related_code.filter((pattern) => (0, import_core4.isSimpleGlob)(pattern) && !(0, import_core4.leavesRoot)((0, import_core4.normalizePath)(pattern))) : [];
}
function codeAmong(items, entries) {
  const below = new Map(entries.flatMap(patternsOf).map((pattern) => [(0, import_core4.globBase)(pattern), []]));
  for (const item of items) {
    if ((0, import_core4.isWithin)(SPECTURE_FOLDER, item.path) || (0, import_core4.isWithin)(META_FOLDER, item.path)) continue;
    for (let base = item.path; ; base = (0, import_core4.parentOf)(base)) {
      below.get(base)?.push(item);
      if (base === "") break;
    }
  }
  const matched = /* @__PURE__ */ new Map();
  const matching = (pattern) => {
    const matches = (0, import_core4.pathMatcher)([pattern]);
    return (below.get((0, import_core4.globBase)(pattern)) ?? []).filter(({ path }) => matches(path));
  };
  return (entry) => [...new Set(patternsOf(entry).flatMap((pattern) => (0, import_core4.cached)(matched, pattern, () => matching(pattern))))].filter(
    ({ path }) => path !== entry.path
  );
}

// src/knowledge/model/code-fingerprint.ts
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
    const bases = entries.flatMap(patternsOf).map(import_core5.globBase);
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
      ({ path, id }) => id ? { exact: id, withLf: id } : (0, import_core5.cached)(this.#read, path, () => contentIdsOf(this.#workspace, path, algorithm))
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

// src/knowledge/model/docs.ts
var import_core6 = new Proxy({}, { get: (_, name) => (import_core6 = require("./core.js"))[name] });
function markdownFilesIn(workspace, folder) {
  return workspace.walk(folder, (_, name) => name !== ".specture-meta").filter((path) => /\.mdx?$/i.test(path));
}
function coverageOf({ workspace, settings, checkout }, folder, entries) {
  const identity = (path) => workspace.real(path).normalize("NFC");
  const indexed = new Set(entries.map(({ path }) => identity(path)));
  const docs = markdownFilesIn(workspace, folder);
  const missing = docs.filter((path) => !indexed.has(identity(path)));
  const isLeftOut = (0, import_core6.pathMatcher)(settings.ignore ?? []);
  const wanted = missing.filter((path) => !isLeftOut(path));
  const ignored = checkout.ignored(wanted);
  return { covered: docs.length - missing.length, uncovered: wanted.filter((path) => !ignored.has(path)) };
}
function docsByFolder(files) {
  return [...(0, import_core6.groupBy)(files, (file) => `${(0, import_core6.parentOf)(file) || "."}/`)].sort(([, a], [, b]) => b.length - a.length);
}

// src/knowledge/model/source-folder.ts
var import_core7 = new Proxy({}, { get: (_, name) => (import_core7 = require("./core.js"))[name] });
var LABEL = /^[\s>*+-]*`?source[ _]of[ _]truth[ _]dir`?[*_]*\s*:[*_]*(.*)/i;
function sourceFolderOf(workspace, index) {
  const declared = declaredInConventions(workspace.read(CONVENTIONS_FILE) ?? "");
  const written = declared?.folder ?? index?.sourceFolder;
  if (!written) return void 0;
  const spelled = (folder) => workspace.find((0, import_core7.normalizePath)(folder)) ?? (0, import_core7.normalizePath)(folder);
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
  for (const line of (0, import_core7.proseLines)(text)) {
    const heading = (0, import_core7.headingOf)(line.text);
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

// src/knowledge/audit/checks/age.ts
var import_core8 = new Proxy({}, { get: (_, name) => (import_core8 = require("./core.js"))[name] });
var STALE_AFTER_DAYS = 180;
var VERY_STALE_AFTER_DAYS = 365;
var FUTURE_TOLERANCE_DAYS = 1;
function verifiedOn({ fields }, now) {
  if (fields.last_verified === "") return "missing";
  const day = (0, import_core8.parseDay)(fields.last_verified) ?? "malformed";
  return day instanceof Date && (0, import_core8.calendarDaysBetween)(now, day) > FUTURE_TOLERANCE_DAYS ? "future" : day;
}
function checkAges(verified, commitsSince, changed, now) {
  const commitsOf = (entry) => commitsSince.get(entry) ?? 0;
  return [...verified].sort(([a], [b]) => commitsOf(b) - commitsOf(a)).flatMap(([entry, day]) => {
    const concept = entry.name;
    if (!(day instanceof Date))
      return [found("unknown-age", { concept, written: entry.fields.last_verified, cause: day }, at(entry))];
    const [days, commits] = [(0, import_core8.calendarDaysBetween)(day, now), commitsOf(entry)];
    const findings = [];
    if (days > STALE_AFTER_DAYS)
      findings.push(
        found(days > VERY_STALE_AFTER_DAYS ? "very-stale" : "stale", { concept, days, commits }, at(entry))
      );
    if (changed.get(entry) ?? commits > 0)
      findings.push(found("code-changed", { concept, commits, verified: (0, import_core8.isoDay)(day) }, at(entry)));
    return findings;
  });
}

// src/knowledge/audit/checks/duplicates.ts
var import_core10 = new Proxy({}, { get: (_, name) => (import_core10 = require("./core.js"))[name] });

// src/knowledge/model/signature.ts
var import_core9 = new Proxy({}, { get: (_, name) => (import_core9 = require("./core.js"))[name] });
var COMPARED_WORDS = 8;
function signatureOf({ tags, read_when }) {
  return JSON.stringify([[...new Set(tags.map(import_core9.foldCase))].sort(), (0, import_core9.foldCase)(read_when).split(/\s+/, COMPARED_WORDS)]);
}

// src/knowledge/audit/checks/duplicates.ts
function checkDuplicates(entries) {
  const live = entries.filter(({ fields }) => fields.read_when && !fields.superseded_by);
  const linesOf2 = (group) => group.map(({ line }) => line);
  return [
    ...repeated(live, ({ fields }) => signatureOf(fields)).map(([, group]) => {
      const names = group.map(({ name }) => name);
      return found(
        "duplicate-candidate",
        { group: names },
        { line: group[0]?.line, subject: names.toSorted().join(" ") }
      );
    }),
    ...repeated(entries, ({ fields }) => fields.concept.normalize("NFC")).map(
      ([concept, group]) => found("repeated-concept", { concept, lines: linesOf2(group) }, { line: group[1]?.line, subject: concept })
    ),
    ...repeated(entries, ({ path }) => path.normalize("NFC")).map(
      ([file, group]) => found("repeated-file", { file, lines: linesOf2(group) }, { line: group[1]?.line, subject: file })
    )
  ];
}
function repeated(entries, keyOf2) {
  return [...(0, import_core10.groupBy)(entries, keyOf2)].filter(([key, group]) => key !== "" && group.length > 1);
}

// src/knowledge/model/supersession.ts
var import_core11 = new Proxy({}, { get: (_, name) => (import_core11 = require("./core.js"))[name] });
function brokenSupersessions(entries) {
  const superseded = (0, import_core11.groupBy)(
    entries.filter((entry) => entry.superseded_by),
    (entry) => entry.concept
  );
  const successors = (concept) => superseded.get(concept)?.map((entry) => entry.superseded_by) ?? [];
  const concepts = new Set(entries.map((entry) => entry.concept));
  return {
    dangling: new Set([...superseded.keys()].flatMap(successors).filter((target) => !concepts.has(target))),
    cycles: (0, import_core11.findCycles)(superseded.keys(), successors)
  };
}

// src/knowledge/audit/checks/form.ts
function checkForm(workspace, index) {
  const { schemaVersion: version, document } = index;
  return [
    ...index.hasList ? [] : [found("no-entries", {}, { line: document.lineOf(["entries"]) })],
    ...version === "" || version === "1" ? [] : [found("unknown-schema", { version }, { line: document.lineOf(["schema_version"]) })],
    ...index.entries.flatMap((entry) => checkEntry(workspace, entry)),
    ...checkSupersessions(index.entries)
  ];
}
function checkEntry(workspace, entry) {
  const { fields, name: concept } = entry;
  const findings = entry.coerced.map((field) => found("odd-type", { concept, field }, at(entry, field)));
  for (const field of ["concept", "read_when"])
    if (fields[field] === "") findings.push(found("missing-field", { concept, field }, at(entry, field)));
  if (fields.last_verified === "YYYY-MM-DD" || concept.startsWith("ejemplo-") && !workspace.kind(entry.path))
    findings.push(found("template-entry", { concept }, at(entry)));
  if (/^#[^\s#]/.test(entry.readWhenComment))
    findings.push(found("read-when-cut", { concept, lost: entry.readWhenComment }, at(entry)));
  return findings;
}
function checkSupersessions(entries) {
  const { dangling, cycles } = brokenSupersessions(entries.map(({ fields }) => fields));
  const lineOf = new Map(entries.map(({ fields, line }) => [fields.concept, line]));
  return [
    ...entries.filter(({ fields }) => dangling.has(fields.superseded_by)).map(
      (entry) => found("superseded-dangling", { concept: entry.name, target: entry.fields.superseded_by }, at(entry))
    ),
    ...cycles.map(
      (cycle) => found("superseded-cycle", { cycle }, { line: lineOf.get(cycle[0] ?? ""), subject: cycle.toSorted().join(" ") })
    )
  ];
}

// src/knowledge/audit/checks/orphans.ts
var import_core12 = new Proxy({}, { get: (_, name) => (import_core12 = require("./core.js"))[name] });
function checkOrphans(workspace, entries, git, uncovered) {
  const suspects = entries.filter(({ path }) => workspace.kind(path) !== "file").map((entry) => ({ entry, cause: causeOnDisk(workspace, entry) }));
  const missing = suspects.filter(({ cause }) => cause?.kind === "missing").map(({ entry }) => entry.path);
  const history = git && missing.length > 0 ? (0, import_core12.historyOf)(git) : void 0;
  const losses = history && new import_core12.Losses(history, history.backToWhen("D", missing) ?? []);
  const lost = missing.flatMap((path) => losses?.of(path) ?? []);
  const destinations = losses?.destinations(lost, (path) => workspace.kind(path) === "file");
  const namesakes = (0, import_core12.groupBy)(uncovered, (path) => (0, import_core12.foldCase)((0, import_core12.nameOf)(path)));
  return suspects.map(({ entry, cause }) => {
    const data = { concept: entry.name, file: entry.fields.file };
    if (!cause) return found("unicode-form", data, at(entry));
    if (cause.kind !== "missing") return found("orphan", { ...data, cause }, at(entry));
    const loss = losses?.of(entry.path);
    const fate = fateOf(loss, loss && destinations?.get(loss), namesakes.get((0, import_core12.foldCase)((0, import_core12.nameOf)(entry.path))) ?? []);
    return found("orphan", { ...data, cause: fate }, at(entry));
  });
}
function causeOnDisk(workspace, { path, fields }) {
  if (fields.file === "") return { kind: "no-file" };
  if (/[\0-\x1f]/.test(fields.file)) return { kind: "control-character" };
  const spelled = workspace.find(path);
  const kind = spelled === void 0 ? void 0 : workspace.kind(spelled);
  if (kind === "outside" || kind === "folder") return { kind };
  if (spelled === void 0 || kind !== "file") return { kind: "missing" };
  return spelled.normalize("NFC") === path.normalize("NFC") ? void 0 : { kind: "letter-case", movedTo: spelled };
}
function fateOf(loss, movedTo, namesakes) {
  const commit = loss?.commit.hash.slice(0, 7);
  if (commit && movedTo) return { kind: "moved", movedTo, commit };
  const [only, another] = namesakes;
  if (only && !another && !/^(?:readme|index)\.md$/i.test((0, import_core12.nameOf)(only))) return { kind: "namesake", movedTo: only };
  return commit ? { kind: "deleted", commit } : { kind: "missing" };
}

// src/knowledge/audit/checks/related-code.ts
var import_core13 = new Proxy({}, { get: (_, name) => (import_core13 = require("./core.js"))[name] });
function checkRelatedCode(workspace, entries) {
  const filesBelow = /* @__PURE__ */ new Map();
  const answers = /* @__PURE__ */ new Map();
  const matchesSomething = (pattern) => {
    if (workspace.kind((0, import_core13.normalizePath)(pattern).replace(/\/\*\*$/, ""))) return true;
    const base = (0, import_core13.globBase)(pattern);
    return workspace.kind(base) === "outside" || (0, import_core13.cached)(filesBelow, base, () => workspace.walk(base)).some((0, import_core13.pathMatcher)([pattern]));
  };
  return entries.flatMap(
    (entry) => patternsOf(entry).filter((pattern) => !(0, import_core13.cached)(answers, pattern, () => matchesSomething(pattern))).map((pattern) => found("related-code-missing", { concept: entry.name, pattern }, at(entry, pattern)))
  );
}
function commitsSinceVerified(git, verified) {
  const watched = [...verified].flatMap(
    ([entry, day]) => day instanceof Date && patternsOf(entry).length > 0 ? [{ entry, day }] : []
  );
  if (watched.length === 0) return /* @__PURE__ */ new Map();
  const earliest = new Date(watched.reduce((least, { day }) => Math.min(least, +day), Number.POSITIVE_INFINITY));
  const bases = watched.flatMap(({ entry }) => patternsOf(entry).map(import_core13.globBase));
  const commits = (0, import_core13.commitsTouching)(git, bases, [`--since=${earliest.toISOString()}`]);
  if (!commits) return void 0;
  const touchesOf = codeAmong(
    commits.flatMap((commit) => commit.files.map(({ path }) => ({ path, commit }))),
    watched.map(({ entry }) => entry)
  );
  return new Map(
    watched.map(({ entry, day }) => {
      const later = touchesOf(entry).filter(({ commit }) => (0, import_core13.calendarDaysBetween)(day, commit.date) > 0);
      return [entry, new Set(later.map(({ commit }) => commit)).size];
    })
  );
}

// src/knowledge/audit/measure.ts
function measure(context, index) {
  const { workspace, now } = context;
  const { entries } = index;
  const git = import_core14.Git.open(workspace.root, context.host);
  const history = git?.isShallow() ? void 0 : git;
  const source = sourceFolderOf(workspace, index);
  const walked = source?.exists ? coverageOf(context, source.path, entries) : void 0;
  const missing = walked?.uncovered ?? [];
  const coverage = walked && {
    folder: `${source?.path || "."}/`,
    docs: walked.covered + missing.length,
    covered: walked.covered,
    uncovered: missing.filter((file) => !isMdx(file))
  };
  const living = entries.filter(({ fields }) => !isHistorical(fields));
  const verified = new Map(living.map((entry) => [entry, verifiedOn(entry, now)]));
  const changed = new CodeFingerprints(workspace, git).changedSinceVerified(living);
  const mayHaveChanged = new Map([...verified].filter(([entry]) => changed.get(entry) !== false));
  const commits = history && commitsSinceVerified(history, mayHaveChanged);
  const findings = [
    ...checkOrphans(workspace, entries, history, missing),
    ...checkDuplicates(entries),
    ...checkAges(verified, commits ?? /* @__PURE__ */ new Map(), changed, now),
    ...coverage?.uncovered.map((file) => found("uncovered", { file }, { file })) ?? [
      found("coverage-not-measured", { folder: source?.path })
    ],
    ...missing.filter(isMdx).map((file) => found("uncovered-mdx", { file }, { file })),
    ...checkRelatedCode(workspace, entries),
    ...checkForm(workspace, index),
    ...checkLearnIdle(workspace, now)
  ];
  if (source?.overruled) {
    const { folder: overruled, line } = source.overruled;
    findings.push(found("source-dir-conflict", { used: source.path, overruled }, { file: CONVENTIONS_FILE, line }));
  }
  const needsHistory = entries.some((entry) => patternsOf(entry).length > 0 && !changed.has(entry)) || dataOf(findings, "orphan").length > 0;
  if (!commits && needsHistory)
    findings.push(found("history-not-measured", { cause: git && !history ? "shallow" : "no-git" }));
  return { findings, row: rowOf(findings, entries.length, now), coverage };
}
var isMdx = (file) => /\.mdx$/i.test(file);

// src/knowledge/audit/report-file.ts
var import_core15 = new Proxy({}, { get: (_, name) => (import_core15 = require("./core.js"))[name] });

// src/knowledge/audit/counts.ts
var SPECIFIED_CODES = [
  "orphan",
  "duplicate-candidate",
  "very-stale",
  "stale",
  "uncovered",
  "unknown-age"
];
function isUnscored({ code }) {
  return !SPECIFIED_CODES.includes(code);
}
function countsOf({ row, coverage }) {
  return {
    score: row.health_score,
    entries: row.total_entries,
    orphans: row.orphans.length,
    duplicates: row.duplicates.length,
    stale: row.stale["180d"].length,
    veryStale: row.stale["365d"].length,
    uncovered: coverage && { count: coverage.uncovered.length, folder: coverage.folder },
    unknownAge: row.unknown_age.length
  };
}

// src/knowledge/audit/report-file.ts
var MOST_UNGROUPED = 15;
function reportFileOf(audit, words) {
  const { report } = words;
  const bullet = (finding) => `- ${(0, import_core15.markdownText)((0, import_core15.reportFinding)(finding, words.findings).message)} (${(0, import_core15.markdownCode)((0, import_core15.placeOf)(finding))})`;
  const listOf = (code) => {
    if (code !== "uncovered") return audit.findings.filter((finding) => finding.code === code).map(bullet);
    return audit.coverage ? uncoveredList(audit.coverage.uncovered, report.ignoreAdvice) : [report.notMeasured];
  };
  const unscored = audit.findings.filter(isUnscored).map(bullet);
  const blocks = [
    `# Knowledge Index Audit — ${audit.row.ts.slice(0, 10)}`,
    report.opening(countsOf(audit)),
    ...SPECIFIED_CODES.flatMap((code) => {
      const { title, action } = report.sections[code];
      return [`### ${title}`, listOf(code).join("\n") || report.none, action];
    }),
    ...unscored.length > 0 ? [`### ${report.unscoredTitle}`, unscored.join("\n")] : [],
    report.closing
  ];
  return `${blocks.join("\n\n")}
`;
}
function uncoveredList(files, ignoreAdvice) {
  if (files.length <= MOST_UNGROUPED) return files.map((file) => `- ${(0, import_core15.markdownCode)(file)}`);
  const groups = docsByFolder(files).flatMap(([folder, docs]) => [
    `- ${(0, import_core15.markdownCode)(folder)}: ${(0, import_core15.plural)(docs.length, "doc")}`,
    ...docs.map((file) => `  - ${(0, import_core15.markdownCode)((0, import_core15.nameOf)(file))}`)
  ]);
  return [...groups, "", ignoreAdvice];
}

// src/knowledge/audit/rules.ts
var VERIFY = "Read the doc, correct its entry, then run specture docs-index verify CONCEPT.";
var AUDIT_RULES = {
  orphan: { meaning: "An entry's file does not exist.", fix: "Correct its path, or remove the entry." },
  "duplicate-candidate": {
    meaning: "Entries share their tags and the first eight words of read_when.",
    fix: "Reword them, or point superseded_by at the one that stays."
  },
  "very-stale": { meaning: "An entry was last verified more than 365 days ago.", fix: VERIFY },
  stale: { meaning: "An entry was last verified 181 to 365 days ago.", fix: VERIFY },
  uncovered: {
    meaning: "A doc has no entry, so agents are never sent to it.",
    fix: "Run /specture:learn, or list it under ignore in .specture/checks.yml."
  },
  "unknown-age": { meaning: "last_verified is missing, invalid, ambiguous or in the future.", fix: VERIFY },
  "uncovered-mdx": {
    meaning: "An .mdx doc has no entry. The score counts only .md files.",
    fix: "Run /specture:learn, or list it under ignore in .specture/checks.yml."
  },
  "code-changed": { meaning: "Files under related_code have changed since the entry was verified.", fix: VERIFY },
  "related-code-missing": { meaning: "A related_code pattern matches no file.", fix: "Correct or remove the pattern." },
  "superseded-dangling": {
    meaning: "superseded_by names no entry.",
    fix: "Name an existing concept, or set it to null."
  },
  "superseded-cycle": {
    meaning: "Entries supersede each other, so none is read.",
    fix: "Set superseded_by to null in the one that stays."
  },
  "repeated-concept": { meaning: "Several entries have the same concept.", fix: "Rename all but one." },
  "repeated-file": { meaning: "Several entries name the same file.", fix: "Merge them, unless that is meant." },
  "template-entry": {
    meaning: "One of the template's examples is still in the index.",
    fix: "Remove it, or fill it in."
  },
  "missing-field": { meaning: "An entry has no concept or no read_when.", fix: "Add the field." },
  "odd-type": {
    meaning: "A field is not the text or list that it should be.",
    fix: "Quote the text, or write the list in brackets."
  },
  "read-when-cut": {
    meaning: "YAML reads the end of an unquoted read_when, from its #, as a comment.",
    fix: "Put the value in quotes."
  },
  "unicode-form": {
    meaning: "A path's accents are composed differently from the file's name, which fails on Linux.",
    fix: "Copy the name from the disk, or rename the file."
  },
  "no-entries": { meaning: "The index has no entries list.", fix: "Run /specture:setup-docs-bridge." },
  "unknown-schema": { meaning: "schema_version is not 1.", fix: "Check that the index has the documented format." },
  "source-dir-conflict": {
    meaning: "conventions.md and the index name different docs folders.",
    fix: "Make them agree."
  },
  "coverage-not-measured": {
    meaning: "No docs folder is named, or it does not exist.",
    fix: "Correct source_of_truth_dir."
  },
  "history-not-measured": { meaning: "There is no git history, or only part of it.", fix: "Run in a full clone." },
  "learn-idle": { meaning: "learn has not run for more than 90 days.", fix: "Run /specture:learn." },
  "not-written": {
    meaning: "The report or the history could not be written.",
    fix: "Remove the cause that the message names."
  }
};

// src/knowledge/audit/summary.ts
var import_core16 = new Proxy({}, { get: (_, name) => (import_core16 = require("./core.js"))[name] });
var ALWAYS_SHOWN = /* @__PURE__ */ new Set(["coverage-not-measured", "history-not-measured", "learn-idle", "not-written"]);
function summaryOf(audit, { findings, previous, written }, { summary }) {
  const counts = countsOf(audit);
  const band = counts.score > 85 ? "healthy" : counts.score >= 60 ? "cleanup" : "drift";
  const fileLine = (label, file) => label + (written.includes(file) ? file : summary.notWritten);
  const notes = [];
  if (previous) {
    const change = counts.score - previous.health_score;
    notes.push(
      summary.change(change > 0 ? `+${change}` : String(change), previous.ts.slice(0, 10), previous.health_score)
    );
  }
  const warn = (text) => notes.push({ text: `⚠ ${text}`, tone: "warning" });
  if (band === "healthy" && counts.orphans > 0) warn(summary.orphansDespiteScore(counts.orphans));
  if (counts.unknownAge > 0) warn(summary.undatedWeighNothing(counts.unknownAge));
  const penalty = penaltyOf(audit.findings);
  if (penalty > 100) warn(summary.saturated(penalty));
  const hasReport = written.includes(REPORT_FILE);
  const inReportOnly = findings.filter((finding) => isUnscored(finding) && !ALWAYS_SHOWN.has(finding.code));
  if (hasReport && inReportOnly.length > 0) notes.push(summary.unscored(inReportOnly.length));
  const listed = findingLines(hasReport ? findings.filter(({ code }) => ALWAYS_SHOWN.has(code)) : findings);
  return [
    { text: summary.headline(counts.score), tone: "strong" },
    "",
    ...summary.counts(counts),
    "",
    fileLine(summary.reportFile, REPORT_FILE),
    fileLine(summary.historyFile, AUDIT_HISTORY_FILE),
    "",
    summary.adviceTitle,
    `  ${summary.advice[band]}`,
    ...[notes, listed].flatMap((lines) => lines.length > 0 ? ["", ...lines] : [])
  ];
}
function findingLines(findings) {
  const isUncovered = ({ code }) => code === "uncovered" || code === "uncovered-mdx";
  const uncovered = findings.filter(isUncovered).map(({ file }) => file);
  if (uncovered.length <= MOST_UNGROUPED) return findings.map(import_core16.findingLine);
  return [
    ...findings.filter((finding) => !isUncovered(finding)).map(import_core16.findingLine),
    ...docsByFolder(uncovered).map(([folder, docs]) => ({
      text: `· ${folder}  Uncovered: ${(0, import_core16.plural)(docs.length, "doc")}`,
      detail: true
    }))
  ];
}

// src/knowledge/audit/words-en.ts
var import_core17 = new Proxy({}, { get: (_, name) => (import_core17 = require("./core.js"))[name] });
function orphanCause(cause, file) {
  switch (cause.kind) {
    case "no-file":
      return "the entry has no file";
    case "missing":
      return `${file} does not exist`;
    case "folder":
      return `${file} is a folder, not a file`;
    case "outside":
      return `${file} is outside the project`;
    case "control-character":
      return `${file} holds a control character; in double quotes write / for \\`;
    case "letter-case":
      return `${file} does not exist; in another letter case it does: ${cause.movedTo}`;
    case "namesake":
      return `${file} does not exist; it may have moved to ${cause.movedTo}`;
    case "moved":
      return `${file} does not exist; git shows that it moved to ${cause.movedTo} (${cause.commit})`;
    case "deleted":
      return `${file} does not exist; git shows that it was deleted in ${cause.commit}`;
  }
}
var age = ({ concept, days, commits }) => `${concept}: not verified for ${days} days${commits > 0 ? `, with ${(0, import_core17.plural)(commits, "commit")} to its code since` : ""}`;
var UNKNOWN_AGE = {
  malformed: "is not a valid date",
  ambiguous: "is ambiguous (day or month first?)",
  future: "is in the future"
};
var en = {
  noIndex: "There is no index to audit. To make one, run /specture:setup-docs-bridge.",
  findings: {
    orphan: ({ concept, file, cause }) => `${concept}: ${orphanCause(cause, file)}`,
    "duplicate-candidate": ({ group }) => `${group.join(", ")}: the same tags and the same opening of read_when`,
    "very-stale": age,
    stale: age,
    uncovered: ({ file }) => `${file} has no entry in the index`,
    "unknown-age": ({ concept, written, cause }) => cause === "missing" ? `${concept}: last_verified is missing` : `${concept}: last_verified ${written} ${UNKNOWN_AGE[cause]}; write YYYY-MM-DD`,
    "uncovered-mdx": ({ file }) => `${file} has no entry in the index`,
    "code-changed": ({ concept, commits, verified }) => commits > 0 ? `${concept}: ${(0, import_core17.plural)(commits, "commit")} to its related_code after ${verified}` : `${concept}: its related_code is no longer what was verified on ${verified}`,
    "related-code-missing": ({ concept, pattern }) => `${concept}: related_code ${pattern} matches no file`,
    "superseded-dangling": ({ concept, target }) => `${concept}: superseded_by names ${target}, which is not in the index`,
    "superseded-cycle": ({ cycle }) => `superseded_by goes round in a circle: ${[...cycle, cycle[0]].join(" → ")}`,
    "repeated-concept": ({ concept, lines }) => `The concept ${concept} is repeated, on lines ${lines.join(", ")}`,
    "repeated-file": ({ file, lines }) => `${file} has several entries, on lines ${lines.join(", ")}`,
    "template-entry": ({ concept }) => `${concept}: an entry of the template that was never filled in`,
    "missing-field": ({ concept, field }) => `${concept}: ${field} is missing`,
    "odd-type": ({ concept, field }) => `${concept}: ${field} is not of the expected type, and was converted`,
    "read-when-cut": ({ concept, lost }) => `${concept}: YAML reads "${lost}" as a comment; put read_when in quotes`,
    "unicode-form": ({ concept, file }) => `${concept}: the accents in ${file} are encoded differently on disk`,
    "no-entries": () => "entries is missing or blank, and was read as an empty list",
    "unknown-schema": ({ version }) => `schema_version ${version} is unknown, and was read as 1`,
    "source-dir-conflict": ({ used, overruled }) => `conventions.md §11 says ${used} and the index says ${overruled}; ${used} was used`,
    "coverage-not-measured": ({ folder }) => `Coverage not measured: ${folder === void 0 ? "source_of_truth_dir is missing" : `${folder} is not a folder of the project`}`,
    "history-not-measured": ({ cause }) => `${cause === "shallow" ? "The clone is shallow (run git fetch --unshallow)" : "There is no git history"}: where files went and what code changed were not measured`,
    "learn-idle": ({ days }) => `/specture:learn last ran ${days} days ago; run it, and repeat this audit from time to time`,
    "not-written": ({ reason }) => `Not written, and the audit went on: ${reason}`
  },
  summary: {
    headline: (score) => `Audit complete. Health: ${score}/100.`,
    counts: ({ orphans, duplicates, stale, veryStale, uncovered, unknownAge }) => [
      `  Orphans (HIGH):       ${(0, import_core17.plural)(orphans, "entry points", "entries point")} to missing files`,
      `  Duplicates (MEDIUM):  ${(0, import_core17.plural)(duplicates, "possibly redundant group")}`,
      `  Stale:                ${stale + veryStale} total (${veryStale} >365d, ${stale} >180d)`,
      `  Uncovered:            ${uncovered ? `${(0, import_core17.plural)(uncovered.count, "doc")} in ${uncovered.folder} with no entry in the index` : "not measured"}`,
      `  Unknown age:          ${unknownAge}`
    ],
    reportFile: "Full report:    ",
    historyFile: "Structured log: ",
    notWritten: "not written",
    adviceTitle: "Suggested action:",
    advice: {
      healthy: "Healthy index. Run again in 1-3 months.",
      cleanup: "Minor clean-up recommended. Review the HIGH and MEDIUM sections.",
      drift: "Significant drift. Consider a refresh with /specture:setup-docs-bridge."
    },
    change: (change, day, previous) => `Change since the last audit (${day}, ${previous}/100): ${change}`,
    orphansDespiteScore: (count2) => `Despite the score, ${(0, import_core17.plural)(count2, "orphan")} (HIGH) may send agents to missing files.`,
    undatedWeighNothing: (count2) => `The score does not count ${(0, import_core17.plural)(count2, "entry", "entries")} with no valid date, so it may flatter the index.`,
    saturated: (penalty) => `The full penalty is ${penalty} points; the score stops at 0.`,
    unscored: (count2) => `The report has ${(0, import_core17.plural)(count2, "more finding")}, with no effect on the score.`
  },
  report: {
    opening: ({ score, entries, orphans, duplicates, stale, veryStale, uncovered, unknownAge }) => `> Audit report of the documentation index.
> Skill: \`/specture:audit-knowledge\`. Health score: ${score}/100.

## Summary

- Total entries: ${entries}
- Orphans (HIGH): ${orphans}
- Duplicates (MEDIUM): ${duplicates}
- Stale (LOW/MEDIUM): ${stale + veryStale} (>180d: ${stale}, >365d: ${veryStale})
- Uncovered (LOW): ${uncovered?.count ?? "not measured"}
- Unknown age (LOW): ${unknownAge}

## Suggested actions`,
    sections: {
      orphan: {
        title: "HIGH — Orphans",
        action: `Action: remove the entry from the index, or update its path if the doc has moved.
This is NOT applied for you. Edit \`.specture/docs-index.yml\`, or run
\`/specture:setup-docs-bridge\` for a general refresh.`
      },
      "duplicate-candidate": {
        title: "MEDIUM — Duplicates",
        action: `Action: review each group. Merge real duplicates by hand (point \`superseded_by\`
at the one that stays, or remove the redundant one).`
      },
      "very-stale": {
        title: "MEDIUM — Very Stale (>365 days without verification)",
        action: `Action: read the doc, check that \`read_when\` and \`tags\` are still right, set
\`last_verified\` to today, and consider promoting the entry to \`user_confirmed\`.`
      },
      stale: { title: "LOW — Stale (>180 days)", action: "Action: review when you can, as for very stale entries." },
      uncovered: {
        title: "LOW — Uncovered (docs not indexed)",
        action: `Action: run \`/specture:learn\` to have entries proposed for these files, or add
them to the index by hand.`
      },
      "unknown-age": { title: "LOW — Unknown age", action: "Action: add `last_verified` to these entries." }
    },
    none: "None.",
    notMeasured: "Not measured.",
    ignoreAdvice: "To leave a folder out on purpose, list it under `ignore:` in `.specture/checks.yml`.",
    unscoredTitle: "Other findings (no effect on the score)",
    closing: `## Next steps

- If the health score is below 70, run \`/specture:setup-docs-bridge\` to refresh the index
  (confirmed entries are kept).
- If many docs are uncovered, run \`/specture:learn\` to bring them in.`
  }
};

// src/knowledge/audit/words-es.ts
var import_core18 = new Proxy({}, { get: (_, name) => (import_core18 = require("./core.js"))[name] });
function orphanCause2(cause, file) {
  switch (cause.kind) {
    case "no-file":
      return "la entrada no tiene file";
    case "missing":
      return `${file} no existe`;
    case "folder":
      return `${file} es una carpeta, no un archivo`;
    case "outside":
      return `${file} está fuera del proyecto`;
    case "control-character":
      return `${file} contiene un carácter de control; entre comillas dobles usá / en vez de \\`;
    case "letter-case":
      return `${file} no existe; con otras mayúsculas sí: ${cause.movedTo}`;
    case "namesake":
      return `${file} no existe; quizá se movió a ${cause.movedTo}`;
    case "moved":
      return `${file} no existe; git muestra que se movió a ${cause.movedTo} (${cause.commit})`;
    case "deleted":
      return `${file} no existe; git muestra que se borró en ${cause.commit}`;
  }
}
var age2 = ({ concept, days, commits }) => `${concept}: ${days} días sin verificar${commits > 0 ? `, con ${(0, import_core18.plural)(commits, "commit")} en su código desde entonces` : ""}`;
var UNKNOWN_AGE2 = {
  malformed: "no es una fecha válida",
  ambiguous: "es ambigua (¿día o mes primero?)",
  future: "está en el futuro"
};
var es = {
  noIndex: "No hay índice que auditar. Si querés generar uno, corré /specture:setup-docs-bridge.",
  findings: {
    orphan: ({ concept, file, cause }) => `${concept}: ${orphanCause2(cause, file)}`,
    "duplicate-candidate": ({ group }) => `${group.join(", ")}: mismos tags y mismo comienzo de read_when`,
    "very-stale": age2,
    stale: age2,
    uncovered: ({ file }) => `${file} no tiene entrada en el índice`,
    "unknown-age": ({ concept, written, cause }) => cause === "missing" ? `${concept}: falta last_verified` : `${concept}: last_verified ${written} ${UNKNOWN_AGE2[cause]}; usá AAAA-MM-DD`,
    "uncovered-mdx": ({ file }) => `${file} no tiene entrada en el índice`,
    "code-changed": ({ concept, commits, verified }) => commits > 0 ? `${concept}: ${(0, import_core18.plural)(commits, "commit")} en su related_code después del ${verified}` : `${concept}: su related_code ya no es el que se verificó el ${verified}`,
    "related-code-missing": ({ concept, pattern }) => `${concept}: related_code ${pattern} no coincide con ningún archivo`,
    "superseded-dangling": ({ concept, target }) => `${concept}: superseded_by nombra a ${target}, que no está en el índice`,
    "superseded-cycle": ({ cycle }) => `superseded_by forma un ciclo: ${[...cycle, cycle[0]].join(" → ")}`,
    "repeated-concept": ({ concept, lines }) => `El concept ${concept} se repite en las líneas ${lines.join(", ")}`,
    "repeated-file": ({ file, lines }) => `${file} tiene varias entradas, en las líneas ${lines.join(", ")}`,
    "template-entry": ({ concept }) => `${concept}: entrada de la plantilla sin completar`,
    "missing-field": ({ concept, field }) => `${concept}: falta ${field}`,
    "odd-type": ({ concept, field }) => `${concept}: ${field} no tiene el tipo esperado y se convirtió`,
    "read-when-cut": ({ concept, lost }) => `${concept}: YAML lee «${lost}» como comentario; poné read_when entre comillas`,
    "unicode-form": ({ concept, file }) => `${concept}: los acentos de ${file} están codificados de otra forma en el disco`,
    "no-entries": () => "entries falta o está vacío; se leyó como una lista sin entradas",
    "unknown-schema": ({ version }) => `schema_version ${version} es desconocida; se leyó como 1`,
    "source-dir-conflict": ({ used, overruled }) => `conventions.md §11 dice ${used} y el índice dice ${overruled}; se usó ${used}`,
    "coverage-not-measured": ({ folder }) => `Cobertura no medida: ${folder === void 0 ? "falta source_of_truth_dir" : `${folder} no es una carpeta del proyecto`}`,
    "history-not-measured": ({ cause }) => `${cause === "shallow" ? "El clon es superficial (corré git fetch --unshallow)" : "No hay historial de git"}: no se midió adónde fueron los archivos ni qué código cambió`,
    "learn-idle": ({ days }) => `Hace ${days} días que no se corre /specture:learn; correlo, y repetí esta auditoría cada tanto`,
    "not-written": ({ reason }) => `No se escribió, y la auditoría siguió: ${reason}`
  },
  summary: {
    headline: (score) => `Audit completo. Health: ${score}/100.`,
    counts: ({ orphans, duplicates, stale, veryStale, uncovered, unknownAge }) => [
      `  Orphans (HIGH):       ${orphans} entradas apuntan a archivos inexistentes`,
      `  Duplicates (MEDIUM):  ${duplicates} grupos posiblemente redundantes`,
      `  Stale:                ${stale + veryStale} total (${veryStale} >365d, ${stale} >180d)`,
      `  Uncovered:            ${uncovered ? `${uncovered.count} docs en ${uncovered.folder} sin entrada en el índice` : "no medido"}`,
      `  Unknown age:          ${unknownAge}`
    ],
    reportFile: "Reporte completo: ",
    historyFile: "Log estructurado:  ",
    notWritten: "no se escribió",
    adviceTitle: "Acción sugerida:",
    advice: {
      healthy: "Índice saludable. Re-correr en 1-3 meses.",
      cleanup: "Limpieza menor recomendada. Revisar la sección HIGH+MEDIUM.",
      drift: "Drift significativo. Considerá un refresh con /specture:setup-docs-bridge."
    },
    change: (change, day, previous) => `Cambio desde la última auditoría (${day}, ${previous}/100): ${change}`,
    orphansDespiteScore: (count2) => `Pese al puntaje, hay ${(0, import_core18.plural)(count2, "orphan")} (HIGH): los agentes pueden intentar leer archivos que no existen.`,
    undatedWeighNothing: (count2) => `El puntaje no cuenta ${(0, import_core18.plural)(count2, "entrada")} sin fecha válida: puede ser mejor que la realidad.`,
    saturated: (penalty) => `La penalización real es de ${penalty} puntos; el puntaje no baja de 0.`,
    unscored: (count2) => `El reporte tiene ${(0, import_core18.plural)(count2, "hallazgo")} más, sin efecto en el puntaje.`
  },
  report: {
    opening: ({ score, entries, orphans, duplicates, stale, veryStale, uncovered, unknownAge }) => `> Reporte de auditoría del índice de documentación.
> Skill: \`/specture:audit-knowledge\`. Health score: ${score}/100.

## Resumen

- Entradas totales: ${entries}
- Orphans (HIGH): ${orphans}
- Duplicates (MEDIUM): ${duplicates}
- Stale (LOW/MEDIUM): ${stale + veryStale} (>180d: ${stale}, >365d: ${veryStale})
- Uncovered (LOW): ${uncovered?.count ?? "no medido"}
- Unknown age (LOW): ${unknownAge}

## Acciones sugeridas`,
    sections: {
      orphan: {
        title: "HIGH — Orphans",
        action: `Acción: o eliminá la entrada del índice, o actualizá el path si el doc fue movido.
NO se auto-aplica. Para borrar: editá \`.specture/docs-index.yml\` directamente o
invocá \`/specture:setup-docs-bridge\` para refresh general.`
      },
      "duplicate-candidate": {
        title: "MEDIUM — Duplicates",
        action: `Acción: revisá cada grupo. Si son duplicados reales, consolidá manualmente
(\`superseded_by\` apunta al que queda, o eliminá la redundante).`
      },
      "very-stale": {
        title: "MEDIUM — Very Stale (>365 días sin verificar)",
        action: `Acción: leé el doc, validá que \`read_when\` y \`tags\` siguen siendo correctos,
actualizá \`last_verified: <hoy>\` y considerá promover a \`user_confirmed\` si
aplica.`
      },
      stale: {
        title: "LOW — Stale (>180 días)",
        action: "Acción: revisar cuando se pueda. Misma corrección que very-stale."
      },
      uncovered: {
        title: "LOW — Uncovered (docs no indexados)",
        action: `Acción: corré \`/specture:learn\` (modo manual) para que proponga entries para
estos archivos. O agregá manualmente al índice.`
      },
      "unknown-age": { title: "LOW — Unknown age", action: "Acción: agregá `last_verified` a estas entradas." }
    },
    none: "Ninguno.",
    notMeasured: "No medido.",
    ignoreAdvice: "Para dejar una carpeta fuera a propósito, listala bajo `ignore:` en `.specture/checks.yml`.",
    unscoredTitle: "Otros hallazgos (no afectan el puntaje)",
    closing: `## Próximos pasos

- Si el health score está por debajo de 70, sugerimos correr \`/specture:setup-docs-bridge\`
  en modo refresh para regenerar el índice desde cero (preserva entradas confirmadas).
- Si hay muchos uncovered, vale invocar \`/specture:learn\` para que vayan entrando.`
  }
};

// src/knowledge/audit/audit.ts
function auditKnowledge(context, { write }) {
  const lang = context.lang === "en" ? "en" : "es";
  const words = { en, es }[lang];
  const index = readIndex(context.workspace);
  if (!index) throw new import_core19.Failure("no-index", words.noIndex);
  const audit = measure(context, index);
  const { row, coverage } = audit;
  const previous = pastScores(context.workspace).at(-1);
  const edits = write ? [
    { kind: "overwrite", file: REPORT_FILE, text: reportFileOf(audit, words) },
    { kind: "append", file: AUDIT_HISTORY_FILE, text: `${JSON.stringify(row)}
` }
  ] : [];
  const outcomes = edits.map((edit) => ({ file: edit.file, failure: tryToWrite(context, edit) }));
  const unwritten = outcomes.flatMap(
    ({ file, failure }) => failure ? [found("not-written", { reason: failure.reason(lang) }, { file })] : []
  );
  const written = outcomes.flatMap(({ file, failure }) => failure ? [] : [file]);
  const findings = [...audit.findings, ...unwritten].sort(import_core19.compareSeverity).map((finding) => ({
    ...(0, import_core19.reportFinding)(finding, words.findings),
    ...finding.code === "orphan" && "movedTo" in finding.data.cause && { movedTo: finding.data.cause.movedTo },
    ...finding.code === "code-changed" && { commits: finding.data.commits }
  }));
  return {
    command: "audit-knowledge",
    lines: summaryOf(audit, { findings, previous, written }, words),
    findings,
    rules: (0, import_core19.ruleList)(AUDIT_RULES),
    coverage: { checked: {}, notChecked: [] },
    fields: {
      audit: row,
      penalty: penaltyOf(audit.findings),
      coverage: coverage ? { folder: coverage.folder, docs: coverage.docs, covered: coverage.covered } : null,
      previous: previous ? { ...previous, change: row.health_score - previous.health_score } : null,
      written
    }
  };
}
function tryToWrite({ workspace: { root }, host }, edit) {
  const outcome = (0, import_core19.attempt)(() => {
    const workspace = new import_core19.Workspace(root);
    workspace.apply([{ ...edit, file: workspace.asOpened(edit.file) }]);
    const trees = [{ root, changes: workspace.changes() }];
    (0, import_core19.assertNoConflict)(trees, host);
    (0, import_core19.writeTrees)(trees, host);
  });
  return outcome instanceof import_core19.FileFailure ? outcome : void 0;
}

// src/knowledge/draft/draft.ts
var import_core33 = new Proxy({}, { get: (_, name) => (import_core33 = require("./core.js"))[name] });

// src/knowledge/edit/outcome.ts
var import_core20 = new Proxy({}, { get: (_, name) => (import_core20 = require("./core.js"))[name] });
var DOCS_INDEX_RULES = {
  "doc-unreadable": {
    meaning: "A doc could not be read, so its entry comes from its path alone.",
    fix: "Save it as UTF-8."
  }
};
function requireIndex({ workspace }) {
  const index = readIndex(workspace);
  if (!index)
    throw new import_core20.Failure("no-index", `There is no ${INDEX_FILE}. Make one with specture docs-index draft --write.`);
  return index;
}
function resultOf(lines, entries, fields, findings = []) {
  const listed = entries.map(({ verified_code, ...entry }) => ({
    ...entry,
    superseded_by: entry.superseded_by || null,
    ...verified_code && { verified_code }
  }));
  return {
    command: "docs-index",
    lines,
    findings,
    rules: (0, import_core20.ruleList)(DOCS_INDEX_RULES),
    coverage: { checked: {}, notChecked: [] },
    fields: { ...fields, entries: listed }
  };
}
function save(context, dryRun) {
  const { workspace } = context;
  const changes = workspace.changes();
  if (dryRun) {
    const patch = (0, import_core20.patchOf)(changes);
    return { written: false, patch, lines: [...(0, import_core20.patchLines)(patch), "Nothing was written."] };
  }
  (0, import_core20.save)(context, "docs-index", [{ root: workspace.root, changes }]);
  const written = changes.length > 0;
  const files = changes.map(({ file }) => file).join(" and ");
  return {
    written,
    lines: [written ? `Wrote ${files}. To take it back: specture docs-index undo` : "Nothing to change."]
  };
}
function undoIndexEdit(context, { dryRun }) {
  const result = (0, import_core20.runUndo)(context, "en", { command: "docs-index", dryRun });
  return { ...result, fields: { ...result.fields, entries: [] } };
}

// src/knowledge/edit/revision.ts
var import_node_util = new Proxy({}, { get: (_, name) => (import_node_util = require("node:util"))[name] });
var import_core22 = new Proxy({}, { get: (_, name) => (import_core22 = require("./core.js"))[name] });

// src/knowledge/edit/yaml-splices.ts
var import_core21 = new Proxy({}, { get: (_, name) => (import_core21 = require("./core.js"))[name] });
var insertAt = (offset, text) => ({ start: offset, end: offset, text });
var lineStart = (text, offset) => offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
var nextLine = (text, offset) => text.indexOf("\n", offset) + 1;
function pairOf(map, key) {
  return map.items.find((pair) => String(pair.key).toLowerCase() === key);
}
function indentAt(text, offset) {
  return " ".repeat(offset - lineStart(text, offset));
}
function lineAfter(text, node) {
  return nextLine(text, contentEnd(text, node));
}
function setField(text, map, key, value) {
  const pair = pairOf(map, key);
  if (pair) return setValue(text, pair, value);
  const field = `${key}: ${(0, import_core21.yamlInline)(value)}`;
  const last = map.items.at(-1);
  if (!last) return [insertAt(map.range[1] - 1, field)];
  if (map.flow) return [insertAt(pairEnd(text, last), `, ${field}`)];
  return [insertAt(lineAfter(text, map), `${indentAt(text, last.key.range[0])}${field}
`)];
}
function replaceValue(text, pair, written) {
  return { start: afterColon(text, pair), end: pairEnd(text, pair), text: written };
}
function markEmpty(text, pair) {
  return insertAt(afterColon(text, pair), " []");
}
function removeItem(text, list, item) {
  if (list.flow) return { start: item.range[0], end: afterComma(text, item.range[1]), text: "" };
  const dash = `${indentAt(text, list.range[0])}-`;
  let start = lineStart(text, item.range[0]);
  while (start > list.range[0] && !text.startsWith(dash, start)) start = lineStart(text, start - 1);
  return { start, end: lineAfter(text, item), text: "" };
}
function appendToFlowList(text, list, items, lastIsRemoved) {
  const last = list.items.at(-1);
  if (!last) return insertAt(list.range[0] + 1, items.join(", "));
  return lastIsRemoved ? insertAt(afterComma(text, last.range[1]), items.join(", ")) : insertAt(last.range[1], `, ${items.join(", ")}`);
}
function setValue(text, pair, value) {
  const node = pair.value;
  if ((0, import_core21.isYamlList)(node) && !node.flow && Array.isArray(value)) return setBlockList(text, pair, node, value);
  if (!node || node.range[0] === node.range[1]) return [replaceValue(text, pair, ` ${(0, import_core21.yamlInline)(value)}`)];
  return [{ start: node.range[0], end: contentEnd(text, node), text: quotedLike(node, value) }];
}
function setBlockList(text, pair, list, values) {
  const textOf2 = (item) => (0, import_core21.isYamlScalar)(item) ? String(item.value).trim() : "";
  const present = new Set(list.items.map(textOf2));
  const dash = `${indentAt(text, list.range[0])}- `;
  const added = values.filter((value) => !present.has(value)).map((value) => `${dash}${quotedLike(list.items[0], value)}
`);
  return [
    ...values.length === 0 ? [markEmpty(text, pair)] : [],
    ...list.items.filter((item) => !values.includes(textOf2(item))).map((item) => removeItem(text, list, item)),
    insertAt(lineAfter(text, list), added.join(""))
  ];
}
function quotedLike(old, value) {
  const style = (0, import_core21.isYamlScalar)(old) ? old.type : void 0;
  if (typeof value !== "string") return (0, import_core21.yamlInline)(value);
  if (style === "QUOTE_DOUBLE") return JSON.stringify(value);
  if (style === "QUOTE_SINGLE") return `'${value.replaceAll("'", "''")}'`;
  return style === "PLAIN" && /^\d{4}-\d\d-\d\d$/.test(value) ? value : (0, import_core21.yamlInline)(value);
}
function contentEnd(text, node) {
  const lastPair = (0, import_core21.isYamlMap)(node) && !node.flow ? node.items.at(-1) : void 0;
  if (lastPair) return pairEnd(text, lastPair);
  const lastItem = (0, import_core21.isYamlList)(node) && !node.flow ? node.items.at(-1) : void 0;
  if (lastItem) return contentEnd(text, lastItem);
  let end = node.range[1];
  while (end > 0 && /\s/.test(text.charAt(end - 1))) end--;
  return end;
}
function pairEnd(text, pair) {
  const { value } = pair;
  return value && value.range[0] < value.range[1] ? contentEnd(text, value) : afterColon(text, pair);
}
function afterColon(text, { key }) {
  return text.indexOf(":", key.range[1]) + 1;
}
function afterComma(text, offset) {
  const comma = /\s*,/y;
  comma.lastIndex = offset;
  return comma.test(text) ? comma.lastIndex : offset;
}

// src/knowledge/edit/revision.ts
function createIndex(workspace, sourceFolder, entries, now) {
  const head = `schema_version: 1
last_updated: "${(0, import_core22.isoDay)(now)}"
source_of_truth_dir: ${(0, import_core22.yamlInline)(sourceFolder)}

`;
  const text = `${head}entries:${entries.length > 0 ? "" : " []"}
${blockEntries(entries, "  ")}`;
  workspace.apply([{ kind: "create", file: INDEX_FILE, text }]);
}
function reviseIndex(workspace, index, revision) {
  const splice = (splices) => workspace.apply(splices.map((each) => ({ kind: "splice", file: INDEX_FILE, ...each })));
  const lacksLineEnd = !index.text.endsWith("\n");
  if (lacksLineEnd) workspace.apply([{ kind: "append", file: INDEX_FILE, text: "" }]);
  splice(splicesFor(lacksLineEnd ? `${index.text}
` : index.text, index, revision));
  const { length } = workspace.read(INDEX_FILE) ?? "";
  if (lacksLineEnd) splice([{ start: length - 1, end: length, text: "" }]);
  const revised = (0, import_core22.attempt)(() => readIndex(workspace));
  const actual = revised instanceof import_core22.FileFailure ? void 0 : revised?.entries.map(({ fields }) => fields);
  if (!(0, import_node_util.isDeepStrictEqual)(actual, revisedFields(index, revision)))
    throw new import_core22.Failure(
      "index-not-editable",
      `${INDEX_FILE}: this change would affect more than was asked, as an alias or an unusual layout can cause. Nothing was written; make it by hand.`
    );
}
function revisedFields({ entries }, { changed, removed, added = [] }) {
  const kept = entries.filter((entry) => !removed?.has(entry));
  return [...kept.map((entry) => ({ ...entry.fields, ...changed?.get(entry) })), ...added];
}
function splicesFor(text, index, revision) {
  const root = (0, import_core22.yamlSyntax)(text);
  if (!(0, import_core22.isYamlMap)(root)) return [];
  const list = pairOf(root, "entries")?.value;
  const fieldSplices = [...revision.changed ?? []].flatMap(([entry, fields]) => {
    const node = (0, import_core22.isYamlList)(list) ? list.items[entry.position] : void 0;
    if (!(0, import_core22.isYamlMap)(node) || revision.removed?.has(entry)) return [];
    const differing = Object.entries(fields).filter(
      ([key, value]) => !(0, import_node_util.isDeepStrictEqual)(value, entry.fields[key])
    );
    differing.sort(([a], [b]) => Number(!pairOf(node, a)) - Number(!pairOf(node, b)));
    return differing.flatMap(([key, value]) => setField(text, node, key, value || null));
  });
  return [
    ...fieldSplices,
    ...listSplices(text, root, index.entries, revision),
    ...revision.sourceFolder === void 0 ? [] : setField(text, root, "source_of_truth_dir", revision.sourceFolder)
  ];
}
function listSplices(text, root, entries, { removed = /* @__PURE__ */ new Set(), added = [] }) {
  const pair = pairOf(root, "entries");
  const list = pair?.value;
  if (removed.size === 0 && added.length === 0) return [];
  const insert = (offset, lines) => ({ start: offset, end: offset, text: lines });
  const margin = indentAt(text, root.range[0]);
  if (!pair) return [insert(lineAfter(text, root), `${margin}entries:
${blockEntries(added, `${margin}  `)}`)];
  if (!(0, import_core22.isYamlList)(list) || list.items.length === 0 && !root.flow) {
    const blank = replaceValue(text, pair, "");
    return [blank, insert(text.indexOf("\n", blank.end) + 1, blockEntries(added, `${margin}  `))];
  }
  const splices = [...removed].flatMap(({ position }) => list.items[position] ?? []).map((item) => removeItem(text, list, item));
  if (added.length === 0)
    return removed.size === entries.length && !list.flow ? [markEmpty(text, pair), ...splices] : splices;
  const last = entries.at(-1);
  if (list.flow)
    return [
      ...splices,
      appendToFlowList(
        text,
        list,
        added.map((entry) => `{${fieldLines(entry).join(", ")}}`),
        last !== void 0 && removed.has(last)
      )
    ];
  return [...splices, insert(lineAfter(text, list), `
${blockEntries(added, indentAt(text, list.range[0]))}`)];
}
function blockEntries(entries, indent) {
  return entries.map((entry) => `${indent}- ${fieldLines(entry).join(`
${indent}  `)}
`).join("\n");
}
function fieldLines({
  concept,
  file,
  read_when,
  tags,
  related_code,
  confidence,
  last_verified,
  superseded_by
}) {
  const line = (key, value) => `${key}: ${(0, import_core22.yamlInline)(value)}`;
  return [
    line("concept", concept),
    line("file", file),
    line("read_when", read_when),
    line("tags", tags),
    ...related_code.length > 0 ? [line("related_code", related_code)] : [],
    `confidence: ${confidence}`,
    `last_verified: "${last_verified}"`,
    superseded_by ? line("superseded_by", superseded_by) : "superseded_by: null"
  ];
}

// src/knowledge/draft/docs-folder.ts
var import_core23 = new Proxy({}, { get: (_, name) => (import_core23 = require("./core.js"))[name] });
var DOCS_NAME = /(?:^|[._ -])(?:docs?|documenta(?:tion|cion|cao|zione)|dokumentation|documentos|wiki|handbook|manual|guides?)(?:$|[._ -])/i;
var DEEPEST = 3;
function chooseDocsFolder(context, index, asked) {
  const { workspace } = context;
  if (asked !== void 0) {
    const path2 = workspace.find((0, import_core23.relativePath)(workspace.root, workspace.absolute((0, import_core23.normalizePath)(asked))));
    if (path2 !== void 0 && workspace.kind(path2) === "folder") return { path: path2, others: [] };
    throw new import_core23.Failure(
      "no-docs-folder",
      `--dir ${asked} is not a folder of the project. Give its path from the project's root.`
    );
  }
  const declared = sourceFolderOf(workspace, index);
  if (declared?.exists) return { path: declared.path, others: [] };
  const candidates = foldersNamedLikeDocs(context, "", 1);
  const ignored = context.checkout.ignored(candidates.map((folder) => `${folder}/_.md`));
  const [path, ...others] = candidates.filter((folder) => !ignored.has(`${folder}/_.md`)).map((folder) => ({ folder, docs: markdownFilesIn(workspace, folder).length })).filter(({ docs }) => docs > 0).sort((a, b) => rank(a.folder) - rank(b.folder) || b.docs - a.docs).map(({ folder }) => folder);
  if (path !== void 0) return { path, others };
  throw new import_core23.Failure("no-docs-folder", "No docs folder with Markdown files was found. Name one with --dir.");
}
function foldersNamedLikeDocs(context, parent, depth) {
  return context.workspace.list(parent).flatMap(({ name, kind, isLink, real }) => {
    if (kind !== "folder" || isLink || /^(?:\.|node_modules$|vendor$)/.test(name)) return [];
    if (DOCS_NAME.test((0, import_core23.stripAccents)(name))) return [real];
    return depth < DEEPEST ? foldersNamedLikeDocs(context, real, depth + 1) : [];
  });
}
function rank(folder) {
  return folder.split("/").length * 2 - ((0, import_core23.nameOf)(folder).toLowerCase() === "docs" ? 1 : 0);
}

// src/knowledge/draft/propose.ts
var import_core32 = new Proxy({}, { get: (_, name) => (import_core32 = require("./core.js"))[name] });

// src/knowledge/draft/dated-record.ts
var import_core25 = new Proxy({}, { get: (_, name) => (import_core25 = require("./core.js"))[name] });

// src/knowledge/draft/vocabulary.ts
var import_core24 = new Proxy({}, { get: (_, name) => (import_core24 = require("./core.js"))[name] });
var wordSet = (words) => new Set(words.trim().split(/\s+/));
var GENERIC = wordSet("readme index overview intro introduction introduccion introducao indice home docs doc md mdx");
function wordsOf(text) {
  return (0, import_core24.stripAccents)(text.toLowerCase()).split(/[\0-/:-`{-¿\u2000-\u2bff\u3000-\u303f\uff00-\uff20]+/).filter(Boolean);
}
function slugOf(text) {
  return wordsOf(text).join("-");
}
function isGeneric(name) {
  return wordsOf(name).every((word2) => GENERIC.has(word2));
}

// src/knowledge/draft/dated-record.ts
var word = (alternatives) => new RegExp(`(?:^|-)(?:${alternatives})(?:-|$)`);
var whole = (alternatives) => new RegExp(String.raw`^(?:\d+-)?(?:${alternatives})$`);
var RELEASE_NOTES = "change-?logs?|release-?notes?|(?:notas|notes)-de-(?:la-)?(?:version|versao|lanzamiento)(?:es)?|(?:registro|historial)-de-cambios";
var RELEASE_NOTES_NAME = whole(`${RELEASE_NOTES}|changes|cambios|releases|versiones|news|novedades|whats-new`);
var RELEASE_NOTES_WORD = word(`${RELEASE_NOTES}|whats-new|what-s-new`);
var PLAN_FOLDER = word("plans?|planes|planos|planning|sprints|milestones");
var PLAN_NAME = word("plan|plano|rollout");
var STANDING_PLAN = word(
  "tests?|pruebas|recovery|recuperacion|continuity|contingencia|response|backup|pricing|precios|subscriptions?"
);
var DECISION = word("adrs?|rfcs?|decisions?|decisiones|decisoes|proposals?|propuestas?");
var EVENT = word(
  "meetings?|minutes|reunion(?:es)?|reunio?[ae]s|actas?|post-?mortems?|retros?|retrospectiv[ae]s?|incident(?:e?s|e)?|reports?|informes?|audits?|auditorias?|handoffs?|sessions?|sesion(?:es)?|journal|standups?|blog|posts"
);
var SHELF = whole("archived|archivad[oa]s|obsoletes?|obsolet[oa]s|superseded|attic");
var LIKELY_SHELF = whole(
  "archives?|archivo|arquivo|archiv|historico|old|done|completed|completad[oa]s|terminad[oa]s"
);
var GUIDE = word(
  "templates?|plantillas?|guides?|guidelines|guia|how|como|process|proceso|policy|format|writing|contributing"
);
var DATE = /(?:^|\D)(?:19|20)\d\d(?:[-_./](?:0[1-9]|1[0-2])|(?:0[1-9]|1[0-2])[0-3]\d|-?q[1-4])(?!\d)|\b\d\d[-./]\d\d[-./]20\d\d\b/i;
var VERSION = /(?:^|[^\d.])\d+\.(?:\d|x)|\bv\d/i;
var STATUS_LABEL = /^(?:status|estado|estatus|statut|stato|situacao)\b ?:? ?/;
var REPLACED = /^(?:super[sc]eded|replaced|obsolet[eoa]d?|archived|archivad|re?emplazad|sustituid|substituid|superad|remplace|ersetzt)/;
var DROPPED = /^(?:deprecated|rejected|withdrawn|abandon|cancel|rechazad|descartad|rejeitad|deprecad)/;
var FINISHED = /^(?:done|complet(?:ed?|ad[oa]|[oa])|finished|implement(?:ed|ad[oa])|shipped|closed|executed|terminad[oa]|termine|finalizad[oa]|hech[oa]|cerrad[oa]|concluid[oa])\b/;
var REPLACED_BY = /^(?:this \w+ (?:is|was|has been) )?(?:super[sc]eded by|(?:re?emplazad|sustituid|substituid)[oa] por)\b/;
var OPENING_LINES = 25;
var LONGEST_PLAN_DAYS = 180;
function isDatedRecord(outline, place, lines, now) {
  const folders = place.slice(0, -1).map(slugOf);
  const written = [place.at(-1) ?? "", outline.title];
  const names = written.map(slugOf);
  const isNamed = (kind) => names.some((name) => kind.test(name));
  const isA = (kind) => isNamed(kind) || folders.some((folder) => kind.test(folder));
  const prose = lines.filter(({ zone }) => zone === "prose").map(({ text }) => text);
  const opening = prose.filter((text) => text.trim() !== "").slice(0, OPENING_LINES);
  const status = plain(outline.status) || statusIn(opening);
  const isDated = [...place, outline.title].some((name) => DATE.test(name));
  if (folders.some(isShelf)) return true;
  if (!isDated && /templat|plantilla/.test(names[0] ?? "")) return false;
  if (!/[|/] ?(?:accepted|proposed|draft|in progress)/.test(status) && REPLACED.test(status)) return true;
  if (introOf(opening).some((text) => REPLACED_BY.test(plain(text)))) return true;
  const isAmongPlans = folders.some((folder) => PLAN_FOLDER.test(folder));
  if (isA(DECISION) && !isAmongPlans) return DROPPED.test(status);
  if (!isDated && isNamed(GUIDE)) return false;
  if (isReleaseNotes(folders, written, isDated, prose)) return true;
  if ((isAmongPlans || isNamed(PLAN_NAME)) && (isDated || !isNamed(STANDING_PLAN)))
    return isFinished(status, prose, isOld(place, now));
  return isDated && (status ? FINISHED.test(status) : isA(EVENT));
}
function isShelf(folder, depth, folders) {
  const parent = folders[depth - 1];
  return SHELF.test(folder) || LIKELY_SHELF.test(folder) && (!parent || PLAN_FOLDER.test(parent) || DECISION.test(parent));
}
function isReleaseNotes(folders, names, isDated, prose) {
  const [file = ""] = names.map(slugOf);
  const isOfOneRelease = isDated || names.some((name) => VERSION.test(name));
  const listsReleases = () => prose.some((text) => /^\W*(?:v?\d+[.-]\d|version \d|unreleased)|\b20\d\d\b/i.test((0, import_core25.headingOf)(text)?.title ?? ""));
  if (folders.some((folder) => RELEASE_NOTES_NAME.test(folder))) return isOfOneRelease || listsReleases();
  if (names.some((name) => RELEASE_NOTES_WORD.test(slugOf(name))) && isOfOneRelease) return true;
  return RELEASE_NOTES_NAME.test(file) && listsReleases();
}
function isFinished(status, prose, isOldPlan) {
  if (status) return FINISHED.test(status) || DROPPED.test(status);
  const boxes = prose.flatMap((text) => /^\s*(?:[-*+]|\d+[.)]) \[([ xX])\]/.exec(text)?.[1] ?? []);
  return boxes.length > 0 ? !boxes.includes(" ") : isOldPlan;
}
function isOld(place, now) {
  const day = (0, import_core25.parseDay)(/\d{4}-?\d\d-?\d\d/.exec(place.join("/"))?.[0] ?? "");
  return day instanceof Date && (0, import_core25.calendarDaysBetween)(day, now) > LONGEST_PLAN_DAYS;
}
function statusIn(opening) {
  const heading = opening.findIndex((text) => (0, import_core25.headingOf)(text) && plain(text).replace(STATUS_LABEL, "") === "");
  const labelled = introOf(opening).filter((text) => /[:|]/.test(text)).map(plain).find((text) => STATUS_LABEL.test(text));
  if (labelled || heading < 0) return labelled?.replace(STATUS_LABEL, "") ?? "";
  const stated = introOf(opening.slice(heading + 1)).map(plain);
  return stated.find((text) => REPLACED_BY.test(text)) ?? stated[0] ?? "";
}
function introOf(lines) {
  const end = lines.findIndex((text) => ((0, import_core25.headingOf)(text)?.level ?? 0) > 1 && !/:/.test(text));
  return end < 0 ? [...lines] : lines.slice(0, end);
}
function plain(text) {
  return (0, import_core25.stripAccents)(text.slice(0, 200).toLowerCase()).replace(/[^a-z\d:|/]+/g, " ").replace(/^[ |]+|[ |]+$/g, "").replace(/^(\w+) \| /, "$1: ");
}

// src/knowledge/draft/names.ts
var import_core26 = new Proxy({}, { get: (_, name) => (import_core26 = require("./core.js"))[name] });
function placeBelow(docsFolder, file) {
  const relative = file.startsWith(`${docsFolder}/`) ? file.slice(docsFolder.length + 1) : file;
  const segments = relative.replace(/\.\w+$/, "").split("/");
  return segments.length > 1 && isGeneric(segments.at(-1) ?? "") ? segments.slice(0, -1) : segments;
}
function uniqueConcepts(places, taken) {
  const candidates = places.map((place) => ({ place, depth: 1, concept: slugOf(place.at(-1) ?? "") || "doc" }));
  for (let grew = true; grew; ) {
    grew = false;
    for (const [concept, rivals] of (0, import_core26.groupBy)(candidates, (candidate) => candidate.concept))
      for (const rival of rivals.length > 1 || taken.has(concept) ? rivals : []) {
        if (rival.depth >= rival.place.length) continue;
        rival.concept = slugOf(rival.place.slice(-++rival.depth).join(" ")) || concept;
        grew = true;
      }
  }
  const used = new Set(taken);
  return candidates.map(({ concept }) => {
    let unique = concept;
    for (let number2 = 2; used.has(unique); number2++) unique = `${concept}-${number2}`;
    used.add(unique);
    return unique;
  });
}

// src/knowledge/draft/outline.ts
var import_core27 = new Proxy({}, { get: (_, name) => (import_core27 = require("./core.js"))[name] });

// src/knowledge/draft/languages.ts
var WRITTEN = [
  {
    common: wordSet(`a about after all an and are as at be by can do does for from how if in into is it its new not of on
      or our that the this to use using vs we what when why will with you your`),
    phrases: { workingOn: "Working on", covers: "Covers", allDocs: "the documentation as a whole" }
  },
  {
    common: wordSet(`a al cada como con cuando de del el en es esta este hay la las lo los no o para pero por que se sin
      sobre su sus tu un una y`),
    phrases: { workingOn: "Al trabajar en", covers: "Cubre", allDocs: "la documentación en general" }
  },
  {
    common: wordSet(`a ao as cada com como da das de do dos e em esta este na nao no o os para pelo por quando que sao se
      sem seu sobre um uma voce`),
    phrases: { workingOn: "Ao trabalhar em", covers: "Cobre", allDocs: "a documentação em geral" }
  }
];
var NEIGHBOURS = [
  "a au aux avec ce cette chaque d dans de des du en est et il l la le les ne nous on ou par pas pour que qui se sont sur tu un une vous y",
  "a al alla che come con da dei del della di e gli i il in l la le lo nel non o ogni per quando questo se si sono su un una",
  "a al amb aquest aquesta cada com d de del dels el els en es i l la les no o per quan que sobre un una",
  "a al care ce cu de din este in la nu o pe pentru sau se si sunt un",
  "als an auf das dem den der des die ein eine es fur im in ist mit nicht oder sie sind und von was werden wie wird zu",
  "aan als bij dat de deze die een en het hoe in is je met naar niet of om op te van voor we worden wordt zijn"
].map((words) => ({ common: wordSet(words) }));
var WORDS_PER_COMMON = 12;
function languageOf(sample) {
  const words = wordsOf(sample);
  const [best, second] = [...WRITTEN, ...NEIGHBOURS].map((language) => {
    const hits = words.filter((word2) => language.common.has(word2));
    return { language, hits: hits.length, distinct: new Set(hits).size };
  }).sort((a, b) => b.distinct - a.distinct);
  const isClear = best && best.distinct > Math.max(1, second?.distinct ?? 0);
  return isClear && best.hits >= words.length / WORDS_PER_COMMON ? best.language : void 0;
}
function isSignificant(word2, language) {
  const isCommon = language?.common.has(word2) || WRITTEN.some(({ common }) => common.has(word2));
  return word2.length > 1 && !/^v?\d+$/.test(word2) && !isGeneric(word2) && !isCommon;
}

// src/knowledge/draft/outline.ts
var LINES_SEARCHED = 60;
var LEAD_LINES = 30;
var SAMPLE_CHARACTERS = 600;
var PARAGRAPH_CHARACTERS = 1e3;
var NOT_PROSE = /^(?:[|<{]|[:!?]{3}|\[!|!\[|--8<--)/;
var LABELLED = /^\*\*[^*]{1,30}(?::\*\*|\*\*\s?:)|^[^\s:]{1,20}(?: [^\s:]{1,20}){0,2}: /;
var SUMMARY_LABEL = /^(?:purpose|summary|goal|overview|description|tl;dr|prop[oó]sito|objetivo|resumen|resumo|descri\S+):\s*/i;
function outlineOf({ text, lines, blocks }, file) {
  const parsed = (0, import_core27.parseFrontmatter)(text, file);
  const field = (...keys) => (parsed instanceof import_core27.FileFailure ? [] : keys.flatMap((key) => parsed[key])).filter(
    (value) => typeof value === "string"
  );
  const headings = headingsAmong(blocks);
  const body = lines.filter(({ zone }) => zone !== "frontmatter").slice(0, LINES_SEARCHED);
  const tagged = /<h1[^<>]{0,200}>([^<]+)/i.exec(text.slice(0, PARAGRAPH_CHARACTERS))?.[1];
  const [stated] = field("title");
  const titling = stated === void 0 && headings[0]?.level === 1 ? headings[0] : void 0;
  const summary = field("title", "description", "summary");
  const sample = [...summary, ...proseOf(body.filter((line) => !/^\s*[<|]/.test(line.text)))].join(" ");
  const secondSection = headings.filter(({ level }) => level > 1)[1];
  const sectionLevel = headings.some(({ level }) => level === 2) ? 2 : 3;
  return {
    title: titling ? tidied((0, import_core27.visibleText)(titling)) : plainText(stated ?? tagged ?? ""),
    readWhen: plainText(field("read_when").join("; ")),
    opening: plainText(field("description", "summary")[0] ?? "") || firstParagraph(blocks, Math.min(body.at(-1)?.number ?? 0, secondSection?.firstLine ?? Infinity)),
    headings: headings.filter(({ level }) => level === sectionLevel).slice(0, 12).map((heading) => tidied((0, import_core27.visibleText)(heading))),
    keywords: field("tags", "keywords").flatMap((keywords) => keywords.split(",")),
    language: languageOf(sample.slice(0, SAMPLE_CHARACTERS)),
    lead: [...summary, ...proseOf(body.slice(0, LEAD_LINES))].join("\n"),
    status: field("status", "estado", "statut", "state")[0] ?? ""
  };
}
function headingsAmong(blocks) {
  const headings = blocks.filter(({ kind, parent }) => kind === "heading" && !parent);
  const isUnderlined = ({ firstLine, lastLine }) => firstLine < lastLine;
  const writesHashes = headings.some((heading) => heading.level === 2 && !isUnderlined(heading));
  return writesHashes ? headings.filter((heading) => heading.level === 1 || !isUnderlined(heading)) : headings;
}
function proseOf(lines) {
  return lines.filter(({ zone }) => zone === "prose").map((line) => /[`\]<]/.test(line.text) ? (0, import_core27.inlineParts)(line).plain : line.text).map((text) => text.slice(0, PARAGRAPH_CHARACTERS).replace(/https?:\S+|[ `]{2,}/g, " "));
}
function firstParagraph(blocks, lastLine) {
  for (const block of blocks) {
    if (block.firstLine > lastLine) break;
    if (block.kind !== "paragraph" || block.parent?.kind === "item") continue;
    const lines = (0, import_core27.linesOf)(block);
    const opening = block.markdown.text.slice(block.start, Math.min(block.end, block.start + PARAGRAPH_CHARACTERS));
    if (LABELLED.test(opening) && !SUMMARY_LABEL.test(tidied((0, import_core27.visibleText)(block)))) continue;
    const other = lines.find(({ text, margin }) => NOT_PROSE.test(text.slice(margin)));
    const range = { start: block.start, end: other ? other.start : block.end };
    if (range.end <= range.start) continue;
    const paragraph = (0, import_core27.visibleText)(block, range);
    if (isSentence(paragraph, block)) return tidied(paragraph).replace(SUMMARY_LABEL, "");
  }
  return "";
}
function isSentence(visible, block) {
  const letters = (text) => text.replace(/[\s\d!-/:-@[-`{-~·•]/g, "").length;
  const labels = (0, import_core27.inlinesOf)(block).links.slice(0, LINES_SEARCHED).map(({ label, isImage }) => label && !isImage ? (0, import_core27.visibleText)(block, label) : "");
  return letters(visible) - letters(labels.join("")) >= 20;
}
function plainText(value) {
  const [line] = value === "" ? [] : (0, import_core27.readMarkdown)(`# ${value.slice(0, PARAGRAPH_CHARACTERS).replaceAll("\n", " ")}`).blocks;
  return line ? tidied((0, import_core27.visibleText)(line)) : "";
}
function tidied(visible) {
  return (0, import_core27.withoutReferences)(visible).replace(/\{:? ?(?:[#.]|\w+=)[^{}]*\}|\[\^[^[\]]*\]/g, "").replace(/(?:[\0-\x20\x7f-\xa0\u2028\u2029\u2600-\u27bf\u{1f000}-\u{1faff}]|\ufe0f)+/gu, " ").trim();
}

// src/knowledge/draft/read-when.ts
var import_core28 = new Proxy({}, { get: (_, name) => (import_core28 = require("./core.js"))[name] });
var SUMMARY_CHARACTERS = 170;
var TOTAL_CHARACTERS = 230;
var MOST_SECTIONS = 5;
var NOT_A_TOPIC = /^(?:(?:table of )?contents|overview|introduc\S+|summary|status|context|see also|references|next steps|[ií]ndice|resumen|(?:tabla de )?contenidos?)$/i;
function readWhenOf(outline, topic, isBoilerplate) {
  if (outline.readWhen) return outline.readWhen;
  const phrases = outline.language?.phrases;
  const summary = isBoilerplate(outline.opening) ? "" : wholeSentences(outline.opening);
  const sections = [];
  let room = TOTAL_CHARACTERS - summary.length;
  for (const heading of new Set(outline.headings)) {
    const name = heading.replace(/^[\d.)]+\s+|[.:]$/g, "");
    if (!name || NOT_A_TOPIC.test(name) || isBoilerplate(heading) || name.length > room) continue;
    room -= name.length + 2;
    if (sections.push(name) === MOST_SECTIONS) break;
  }
  const contents = sections.length > (summary ? 1 : 0) ? `${phrases ? `${phrases.covers}: ` : ""}${sections.join("; ")}.` : "";
  return [phrases ? `${phrases.workingOn} “${topic}”.` : `${topic}.`, summary, contents].filter(Boolean).join(" ");
}
function wholeSentences(paragraph) {
  const [first = "", ...rest] = paragraph.split(/(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs|etc|ej)\.) (?=[^a-z])|(?<=。)/);
  let summary = first;
  for (const sentence of rest) {
    if (summary.length + sentence.length >= SUMMARY_CHARACTERS || sentence.endsWith(":")) break;
    summary += ` ${sentence}`;
  }
  if (summary.length > SUMMARY_CHARACTERS) return (0, import_core28.clip)(summary, SUMMARY_CHARACTERS).replace(/[,;:]? \S{0,30}…$/, "…");
  return summary.replace(/(?<=[^.!?。:]):?$/, ".");
}

// src/knowledge/draft/related-code.ts
var import_core29 = new Proxy({}, { get: (_, name) => (import_core29 = require("./core.js"))[name] });
var NOT_CODE = /\.(?:mdx?|png|jpe?g|gif|svg|webp|ico|pdf|mp4)$|(?:^|\/)(?:\.git|node_modules)(?:\/|$)/i;
function mentionedCode(workspace, file, lines, docsFolder) {
  const counts = /* @__PURE__ */ new Map();
  for (const line of lines) {
    if (!line.text.includes("/")) continue;
    for (const { text, form } of (0, import_core29.pathMentions)(line)) {
      const written = form === "link" && !text.startsWith("/") ? (0, import_core29.childOf)((0, import_core29.parentOf)(file), text) : text;
      const path = (0, import_core29.normalizePath)(form === "link" ? written.replace(/^\//, "") : written).replace(/\/\*\*?$/, "");
      if (!path.includes("/") || NOT_CODE.test(path) || docsFolder !== "" && (0, import_core29.isWithin)(docsFolder, path)) continue;
      const kind = (0, import_core29.attempt)(() => workspace.kind(path));
      const pattern = kind === "folder" ? `${path}/` : path;
      if (kind === "file" || kind === "folder") counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
    }
  }
  return [...counts].sort(([, a], [, b]) => b - a).map(([path]) => path);
}

// src/knowledge/draft/modules.ts
var import_core30 = new Proxy({}, { get: (_, name) => (import_core30 = require("./core.js"))[name] });
var MOST_MODULES = 4;
var LAYOUT = wordSet(`src source sources lib libs app apps packages crates modules modulos features services components
  internal pkg cmd bin include main java kotlin scala resources test tests __tests__ spec specs fixtures examples scripts
  dist build vendor index mod __init__ utils util helpers common shared types models controllers views handlers routes`);
var TEST_FOLDER = /(?:^|\/)_*(?:tests?|specs?|e2e)_*\//i;
var JVM_PACKAGE = /(?<=\/(?:java|kotlin|scala)\/)(?:com|org|net|io|dev|[a-z]{2})\/[^/]+\//;
function modulesOf(code) {
  const sources = code.filter((path) => !TEST_FOLDER.test(path));
  return [...(0, import_core30.groupBy)((sources.length > 0 ? sources : code).flatMap(modulesAt), (name) => name)].sort(([, a], [, b]) => b.length - a.length).slice(0, MOST_MODULES).map(([name]) => name);
}
function modulesAt(path) {
  if (path.startsWith(".")) return [];
  const folders = (0, import_core30.foldCase)(path).replace(JVM_PACKAGE, "").split("/");
  const stem = folders.pop()?.split(".")[0] ?? "";
  const isModule = (name) => /^[^\s.@[(_][^\s]+$/.test(name) && !/^v?\d+$/.test(name) && !LAYOUT.has(name);
  const named = folders.map((folder) => folder.split(".").findLast(isModule) ?? "").filter(Boolean);
  return named.length > 0 ? [.../* @__PURE__ */ new Set([...named.slice(0, 1), ...named.slice(-1)])] : [stem].filter(isModule);
}

// src/knowledge/draft/subjects.ts
var import_core31 = new Proxy({}, { get: (_, name) => (import_core31 = require("./core.js"))[name] });
var CATEGORIES = [
  {
    tag: "requirements",
    sure: "requerimiento* user-stor* historia*-de-usuario* acceptance-criteri* criterio*-de-aceptacion *functional-requirement* requisito*-funciona* prd prds",
    loose: "requirements requisitos historias stories exigences anforderungen specs"
  },
  {
    tag: "architecture",
    sure: "architect* arquitect* arquitet* architekt* architett* adr adrs system-design",
    loose: "design designs diseno decisions decisiones decisoes diagram* layers capas"
  },
  {
    tag: "conventions",
    sure: "conventions convenciones convencoes konventionen naming nomenclatura style-guide* styleguide* code-style coding-st* guia-de-estilo",
    loose: "style estilo standards estandares guidelines lint*"
  },
  {
    tag: "database",
    sure: "database* base*-de-datos banco*-de-dados base*-de-donnees datenbank* db bd bbdd erd sql postgres* mysql sqlite mongodb data-model* modelo-de-datos",
    loose: "schema schemas esquema esquemas table tables tabla tablas"
  },
  {
    tag: "functionalities",
    sure: "functionalities funcionalidades fonctionnalites caso*-de-uso user-flow*",
    loose: "feature features funcionalidad* flujo flujos fluxo fluxos flow flows use-case*"
  },
  {
    tag: "tech-debt",
    sure: "tech*-debt deuda-tecnica divida-tecnica dette-technique known-issues",
    loose: "debt deuda deudas hallazgos findings urgent* refactor*"
  },
  {
    tag: "roadmap",
    sure: "roadmap* hoja-de-ruta feuille-de-route milestone* hitos backlog",
    loose: "plan plans planes planning planificacion fase fases phases"
  },
  {
    tag: "team",
    sure: "working-agreement* on-call sla slas codeowners",
    loose: "team teams equipo equipos equipe ans acuerdos onboarding"
  },
  {
    tag: "external-integration",
    sure: "integrations integraciones integracoes third-party webhook* external-api* external-service*",
    loose: "integration integracion integracao external extern*s consumo"
  },
  {
    tag: "security",
    sure: "security seguridad seguranca securite sicherheit sicurezza auth authentication authorization autenticac* autorizac* oauth* rbac vulnerab* threat-model* encryption cifrado",
    loose: "permissions permisos permissoes secrets password* contrasena*"
  },
  {
    tag: "testing",
    sure: "testing tests pruebas testes qa e2e tdd unit-test integration-test test-plan test-strategy",
    loose: "test prueba coverage cobertura mocks fixtures"
  }
];
var DOMAINS = [
  { tag: "backend", sure: "backend back-end server-side endpoints", loose: "server servidor api endpoint" },
  { tag: "frontend", sure: "frontend front-end ui css react vue svelte angular", loose: "web browser navegador" },
  { tag: "mobile", sure: "mobile movil android ios flutter react-native", loose: "swift" },
  {
    tag: "infra",
    sure: "infra infrastructure infraestru* devops deploy deploying deployment* despliegue* deploiement kubernetes k8s terraform docker",
    loose: "ops ci helm hosting"
  },
  { tag: "data", sure: "etl data-warehouse data-pipeline* data-lake dbt", loose: "data datos dados analytics" }
];
var LEAST_KEYWORDS = 2;
function subjectsOf({ title, lead }, place, code) {
  const doc = {
    folders: place.slice(0, -1).map(spaced),
    names: [place.at(-1) ?? "", title].map(spaced),
    lead: spaced(lead)
  };
  const codeFolders = code.flatMap((path) => path.split("/").slice(0, -1).slice(0, 2)).map(spaced);
  const domainsOfCode = DOMAINS.filter((domain) => codeFolders.some((folder) => isNameOf(domain, folder)));
  return [...pick(CATEGORIES, doc), ...pick(DOMAINS, doc), ...domainsOfCode].map(({ tag }) => tag);
}
function pick(subjects, doc) {
  const named = subjects.filter(
    (subject) => doc.folders.some((folder) => count(subject.sure, folder) + count(subject.loose, folder) > 0) || doc.names.some((name) => count(subject.sure, name) > 0 || isNameOf(subject, name))
  );
  if (named.length > 0) return named;
  return subjects.map((subject) => {
    const sure = count(subject.sure, doc.lead);
    return { subject, keywords: sure > 0 ? sure + count(subject.loose, doc.lead) : 0 };
  }).filter(({ keywords }) => keywords >= LEAST_KEYWORDS).sort((a, b) => b.keywords - a.keywords).slice(0, 1).map(({ subject }) => subject);
}
function isNameOf({ sure, loose }, name) {
  return [sure, loose].some((words) => name.match(patternOf(words))?.[0] === name);
}
var count = (words, text) => text.match(patternOf(words))?.length ?? 0;
var patterns = /* @__PURE__ */ new Map();
function patternOf(words) {
  return (0, import_core31.cached)(patterns, words, () => {
    const alternatives = words.replaceAll(" ", "|").replaceAll("-", " ").replaceAll("*", "[a-z]{0,12}");
    return new RegExp(String.raw`\b(?:${alternatives})\b`, "g");
  });
}
function spaced(text) {
  return wordsOf(text).filter((word2) => !/^\d+$/.test(word2)).join(" ");
}

// src/knowledge/draft/tags.ts
var MOST_DESCRIPTIVE_TAGS = 5;
function tagsOf(outline, place, code) {
  const folders = place.slice(0, -1).slice(-2).map((folder) => slugOf(folder).replace(/^\d+-/, ""));
  const words = [...folders, ...wordsOf(`${place.at(-1)} ${outline.title}`)].filter(
    (word2) => isSignificant(word2, outline.language)
  );
  const descriptive = [.../* @__PURE__ */ new Set([...outline.keywords.map(slugOf).filter(Boolean), ...words])];
  return [
    .../* @__PURE__ */ new Set([
      ...descriptive.slice(0, MOST_DESCRIPTIVE_TAGS),
      ...modulesOf(code),
      ...subjectsOf(outline, place, code)
    ])
  ];
}

// src/knowledge/draft/propose.ts
var MOST_RELATED_CODE = 6;
var BOILERPLATE_DOCS = 4;
function proposeEntries({ workspace, now, checkout }, docsFolder, files, existing) {
  const unread = [];
  const unquoted = checkout.ignored(files);
  const docs = files.map((file) => {
    const read = (0, import_core32.attempt)(() => unquoted.has(file) ? "" : workspace.read(file));
    if (read instanceof import_core32.FileFailure) unread.push(read);
    const text = typeof read === "string" ? read : "";
    const markdown = (0, import_core32.readMarkdown)(text, (0, import_core32.dialectOf)(file));
    const { lines } = markdown;
    const place = placeBelow(docsFolder, file);
    const outline = outlineOf(markdown, file);
    const isRecord3 = isDatedRecord(outline, place, lines, now);
    return {
      file,
      isRecord: isRecord3,
      place,
      outline,
      topic: topicOf(outline, place),
      code: isRecord3 ? [] : mentionedCode(workspace, file, lines, docsFolder)
    };
  });
  const concepts = uniqueConcepts(
    docs.map(({ place }) => place),
    new Set(existing.map(({ concept }) => concept))
  );
  const byTopic = (0, import_core32.groupBy)(docs, ({ topic }) => topic);
  const uses = (0, import_core32.groupBy)(
    docs.flatMap(({ outline }) => [outline.opening, ...new Set(outline.headings)]),
    (text) => text
  );
  const isBoilerplate = (text) => (uses.get(text)?.length ?? 0) >= BOILERPLATE_DOCS;
  const ignored = checkout.ignored(docs.flatMap(({ code }) => code));
  const signatures = new Set(existing.map(signatureOf));
  const entries = docs.map(({ file, isRecord: isRecord3, place, outline, topic, code }, position) => {
    const concept = concepts[position] ?? "";
    const qualifier = (byTopic.get(topic)?.length ?? 0) > 1 ? place : /^[^\s.]+$/.test(topic) ? place.slice(0, -1) : [];
    const publicCode = code.filter((path) => !ignored.has(path));
    const entry = {
      concept,
      file,
      read_when: readWhenOf(outline, qualifier.length > 0 ? `${topic} (${qualifier.join("/")})` : topic, isBoilerplate),
      tags: isRecord3 ? [HISTORICAL_TAG] : tagsOf(outline, place, publicCode),
      related_code: publicCode.slice(0, MOST_RELATED_CODE),
      confidence: "ai_categorized",
      last_verified: (0, import_core32.isoDay)(now),
      superseded_by: "",
      verified_code: ""
    };
    if (entry.tags.length === 0 || signatures.has(signatureOf(entry)))
      entry.tags = [.../* @__PURE__ */ new Set([...entry.tags, isRecord3 ? `record-${concept}` : concept])];
    signatures.add(signatureOf(entry));
    return entry;
  });
  return { entries, unread };
}
function topicOf({ title, language }, place) {
  if (!isGeneric(title)) return title;
  const name = (place.at(-1) ?? "").replace(/^\d{1,4}[-_ ](?!\d)/, "").replace(/[-_\s]+/g, " ").trim();
  return isGeneric(name) ? language?.phrases?.allDocs ?? (title || name) : name;
}

// src/knowledge/draft/draft.ts
var PAGE_CHARACTERS = 8500;
var MOST_LISTED = 10;
function draftIndex(context, { folder: asked, page, write }) {
  const { workspace, now } = context;
  const index = readIndex(workspace);
  const { path, others } = chooseDocsFolder(context, index, asked);
  const folder = `${path || "."}/`;
  const existing = index?.entries ?? [];
  const { uncovered } = coverageOf(context, path, existing);
  const { entries, unread } = proposeEntries(
    context,
    path,
    uncovered,
    existing.map(({ fields: fields2 }) => fields2)
  );
  const findings = unread.map(
    (failure) => ({
      code: "doc-unreadable",
      severity: "warning",
      file: failure.file,
      message: failure.reason("en"),
      status: "open"
    })
  );
  const lines = [{ text: `${(0, import_core33.plural)(entries.length, "doc")} in ${folder} had no entry.`, tone: "strong" }];
  const records = entries.filter(isHistorical).length;
  if (records > 0)
    lines.push(
      `Tagged ${HISTORICAL_TAG}, which keeps a doc from agents and from going stale: ${(0, import_core33.plural)(records, "doc")}.`
    );
  if (others.length > 0) lines.push(`Other docs folders, for --dir: ${abridged(others).join(", ")}`);
  const declared = sourceFolderOf(workspace, index);
  if (declared?.exists && declared.path !== path)
    lines.push(`The audit looks for uncovered docs only in ${declared.path || "."}/.`);
  const fields = {
    folder,
    otherFolders: others.slice(0, MOST_LISTED),
    hadIndex: index !== void 0,
    total: entries.length,
    written: false
  };
  const byFolder = abridged(docsByFolder(uncovered).map(([name, docs]) => `  ${name}: ${docs.length}`));
  const stage = (added) => {
    if (index) reviseIndex(workspace, index, { added, sourceFolder: declared?.exists ? void 0 : folder });
    else createIndex(workspace, folder, added, now);
  };
  if (write) {
    stage(entries);
    const saved = save(context, false);
    return resultOf(
      [...lines, ...byFolder, ...findings.map(import_core33.findingLine), ...saved.lines],
      entries,
      { ...fields, written: saved.written },
      findings
    );
  }
  if (page === void 0) {
    const closing2 = entries.length > 0 ? ["", "Nothing was written. Add --write to put these entries in the index."] : [];
    const { patch, diff } = preview(context, () => stage(entries));
    return resultOf(
      [...lines, ...diff, ...findings.map(import_core33.findingLine), ...closing2],
      entries,
      { ...fields, patch },
      findings
    );
  }
  const pages = paged(entries);
  const shown = pages[page - 1];
  if (!shown) throw new import_core33.Failure("usage", `--page takes 1 to ${pages.length}, not ${page}.`);
  const onPage = findings.filter(({ file }) => shown.some((entry) => entry.file === file));
  const closing = `Page ${page} of ${pages.length}. Nothing was written.`;
  const pageLines = [
    ...lines,
    ...byFolder,
    ...shown.map(({ concept }) => ({ text: `+ ${concept}`, detail: true })),
    // The page's entries are in the JSON, so its diff holds only what else would change.
    ...index ? preview(context, () => stage([])).diff : [],
    ...onPage.map(import_core33.findingLine),
    closing
  ];
  return resultOf(pageLines, shown, { ...fields, page, pages: pages.length }, onPage);
}
function preview({ workspace }, stage) {
  try {
    stage();
  } catch (error) {
    if (!(error instanceof import_core33.Failure)) throw error;
    return { patch: "", diff: [{ text: `--write would fail: ${error.message}`, tone: "warning" }] };
  }
  const patch = (0, import_core33.patchOf)(workspace.changes());
  return { patch, diff: (0, import_core33.patchLines)(patch) };
}
function abridged(items) {
  return items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED), `  and ${items.length - MOST_LISTED} more`] : [...items];
}
function paged(entries) {
  const pages = [[]];
  let used = 0;
  for (const entry of entries) {
    const size = JSON.stringify(entry).length + entry.concept.length;
    if (used > 0 && used + size > PAGE_CHARACTERS) {
      pages.push([]);
      used = 0;
    }
    pages.at(-1)?.push(entry);
    used += size;
  }
  return pages;
}

// src/knowledge/edit/apply.ts
var import_node_util2 = new Proxy({}, { get: (_, name) => (import_node_util2 = require("node:util"))[name] });
var import_core37 = new Proxy({}, { get: (_, name) => (import_core37 = require("./core.js"))[name] });

// src/knowledge/edit/operations.ts
var v2 = new Proxy({}, { get: (_, name) => (v2 = __toESM(require("../vendor/valibot.js"), 1))[name] });
var import_core35 = new Proxy({}, { get: (_, name) => (import_core35 = require("./core.js"))[name] });

// src/knowledge/model/schema.ts
var v = new Proxy({}, { get: (_, name) => (v = __toESM(require("../vendor/valibot.js"), 1))[name] });
var import_core34 = new Proxy({}, { get: (_, name) => (import_core34 = require("./core.js"))[name] });
function fieldSchemas() {
  const line = v.pipe(v.string(), v.regex(/^\S(?:.*\S)?$/, "expected one line of text, with no space around it"));
  return {
    concept: (0, import_core34.described)(line, "The entry's unique name."),
    file: (0, import_core34.described)(line, "The doc, relative to the repository."),
    read_when: (0, import_core34.described)(line, "When an agent should read the doc."),
    tags: (0, import_core34.described)(v.array(line), "Topics. A concept spread over several files shares one."),
    related_code: (0, import_core34.described)(v.array(line), "The files, folders or globs that the doc describes."),
    confidence: (0, import_core34.described)(
      v.picklist(["ai_categorized", "user_confirmed"]),
      "Whether a person has confirmed the entry."
    ),
    last_verified: (0, import_core34.described)(v.pipe(v.string(), v.isoDate()), "When a person last checked the entry."),
    superseded_by: (0, import_core34.described)(v.nullable(line), "The concept that replaces this one."),
    verified_code: (0, import_core34.described)(v.nullable(line), "A fingerprint of related_code, written by docs-index verify.")
  };
}
function indexSchema() {
  const { concept, file, read_when, ...optional3 } = fieldSchemas();
  return v.looseObject({
    schema_version: v.optional(v.literal(1)),
    last_updated: v.optional(v.string()),
    source_of_truth_dir: v.optional(v.pipe(v.string(), v.description("The folder whose docs the index should cover."))),
    entries: v.array(v.looseObject({ concept, file, read_when, ...v.partial(v.object(optional3)).entries }))
  });
}

// src/knowledge/edit/operations.ts
function operationsSchema() {
  const { concept, file, read_when, tags, related_code, superseded_by } = fieldSchemas();
  const description2 = v2.partial(v2.object({ read_when, tags, related_code })).entries;
  const target = { concept, line: v2.optional(v2.number()) };
  return v2.array(
    v2.variant("op", [
      v2.strictObject({ op: v2.literal("add"), file, concept: v2.optional(concept), ...description2 }),
      v2.strictObject({ op: v2.literal("update"), ...target, rename: v2.optional(concept), ...description2 }),
      v2.strictObject({ op: v2.literal("move"), ...target, file }),
      v2.strictObject({ op: v2.literal("remove"), ...target }),
      v2.strictObject({ op: v2.literal("supersede"), ...target, by: superseded_by })
    ])
  );
}
function parseOperations(text, source) {
  const document = (0, import_core35.parseJsonc)(text, source);
  return { operations: (0, import_core35.validate)(operationsSchema(), document), document };
}

// src/knowledge/edit/plan.ts
var import_core36 = new Proxy({}, { get: (_, name) => (import_core36 = require("./core.js"))[name] });
var Plan = class {
  #workspace;
  #index;
  #slots;
  #byName;
  /** It only grows: removing an entry and adding its file again would refresh its date. */
  #files;
  constructor(workspace, index) {
    this.#workspace = workspace;
    this.#index = index;
    this.#slots = index.entries.map((entry) => ({ entry, fields: { ...entry.fields }, isRemoved: false }));
    this.#byName = (0, import_core36.groupBy)(this.#slots, ({ entry }) => entry?.name ?? "");
    this.#files = new Set(index.entries.map(({ path }) => path.normalize("NFC")));
  }
  /** `drafts` supplies what an `add` leaves out. */
  perform(operation, drafts, refuse) {
    if (operation.op === "add") {
      const { op: _, ...given } = operation;
      const file = this.#existingFile(operation.file, refuse);
      if (this.#files.has(file.normalize("NFC"))) throw refuse(`${file} already has an entry; use update`);
      this.#files.add(file.normalize("NFC"));
      const slot2 = { entry: void 0, fields: { ...drafts.get(file), ...given, file }, isRemoved: false };
      this.#name(slot2, slot2.fields.concept, refuse);
      this.#slots.push(slot2);
      return;
    }
    const slot = this.#find(operation, refuse);
    const { fields } = slot;
    if (operation.op === "remove") slot.isRemoved = true;
    else if (operation.op === "supersede") fields.superseded_by = operation.by ?? "";
    else if (operation.op === "move") {
      fields.file = this.#existingFile(operation.file, refuse);
      this.#files.add(fields.file.normalize("NFC"));
    } else {
      fields.read_when = operation.read_when ?? fields.read_when;
      fields.tags = inOldOrder(fields.tags, operation.tags);
      fields.related_code = inOldOrder(fields.related_code, operation.related_code);
      if (operation.rename !== void 0 && operation.rename !== fields.concept)
        this.#name(slot, operation.rename, refuse);
    }
  }
  finish(refuse) {
    const revision = {
      changed: new Map(this.#slots.flatMap(({ entry, fields }) => entry ? [[entry, fields]] : [])),
      removed: new Set(this.#slots.flatMap(({ entry, isRemoved }) => entry && isRemoved ? [entry] : [])),
      added: this.#slots.flatMap(({ entry, fields, isRemoved }) => entry || isRemoved ? [] : [fields])
    };
    const before = brokenSupersessions(revisedFields(this.#index, {}));
    const after = brokenSupersessions(revisedFields(this.#index, revision));
    const dangling = [...after.dangling].find((concept) => !before.dangling.has(concept));
    if (dangling) throw refuse(`superseded_by would name ${dangling}, which the index would not have`);
    const wasCircular = new Set(before.cycles.flat());
    const cycle = after.cycles.find((concepts) => !concepts.every((concept) => wasCircular.has(concept)));
    if (cycle) throw refuse(`superseded_by would go round in a circle: ${cycle.join(", ")}`);
    return revision;
  }
  #named(name) {
    return (this.#byName.get(name) ?? []).filter(
      ({ fields, isRemoved }) => !isRemoved && (fields.concept || name) === name
    );
  }
  #name(slot, concept, refuse) {
    if (this.#named(concept).length > 0) throw refuse(`the concept ${concept} is taken`);
    slot.fields.concept = concept;
    this.#byName.set(concept, [slot]);
  }
  #find({ concept, line }, refuse) {
    const [slot, another] = this.#named(concept).filter(({ entry }) => line === void 0 || entry?.line === line);
    if (another)
      throw refuse(`${concept} is on lines ${slot?.entry?.line} and ${another.entry?.line}; say which with "line"`);
    if (slot) return slot;
    throw refuse(
      line === void 0 ? noSuchConcept(concept, this.#byName.keys()) : `no entry ${concept} starts on line ${line}`
    );
  }
  #existingFile(written, refuse) {
    const path = (0, import_core36.normalizePath)(written);
    if (this.#workspace.kind(path) === "file") return path;
    throw refuse(`${written} is not a file of the project`);
  }
};
function noSuchConcept(concept, known) {
  return `no entry has the concept ${concept}${(0, import_core36.didYouMean)(concept, known)}`;
}
function inOldOrder(old, wanted = old) {
  return [...old.filter((item) => wanted.includes(item)), ...new Set(wanted.filter((item) => !old.includes(item)))];
}

// src/knowledge/edit/apply.ts
function applyOperations(context, { text, source, dryRun, learned }) {
  const { workspace } = context;
  const index = requireIndex(context);
  const { operations, document } = parseOperations(text, source);
  const { drafts, candidates } = draftsFor(context, index, operations);
  const plan = new Plan(workspace, index);
  for (const [position, operation] of operations.entries())
    plan.perform(
      operation,
      drafts,
      (reason) => new import_core37.FileFailure("file-invalid", source, `operation ${position + 1}: ${reason}`, document.lineOf([position]))
    );
  const revision = plan.finish((reason) => new import_core37.FileFailure("file-invalid", source, reason));
  reviseIndex(workspace, index, revision);
  if (learned !== void 0) logLearning(context, candidates, learned, revision.added.length);
  const changed = [...revision.changed].filter(
    ([entry, fields]) => !revision.removed.has(entry) && !(0, import_node_util2.isDeepStrictEqual)(entry.fields, fields)
  );
  const { lines, ...saved } = save(context, dryRun);
  const headline = `${(0, import_core37.plural)(revision.added.length, "entry", "entries")} added, ${changed.length} changed, ${revision.removed.size} removed.`;
  const removed = [...revision.removed].map(({ name }) => name);
  const removals = removed.map((name) => `Entry removed: ${name}`);
  return resultOf([headline, ...removals, ...lines], [...changed.map(([, fields]) => fields), ...revision.added], {
    ...saved,
    removed
  });
}
function draftsFor(context, index, operations) {
  const { workspace } = context;
  const folder = sourceFolderOf(workspace, index);
  const uncovered = folder?.exists ? coverageOf(context, folder.path, index.entries).uncovered : [];
  const wanted = operations.flatMap((operation) => operation.op === "add" ? [(0, import_core37.normalizePath)(operation.file)] : []);
  const files = wanted.length > 0 ? [.../* @__PURE__ */ new Set([...uncovered, ...wanted])] : [];
  const { entries } = proposeEntries(
    context,
    folder?.path ?? "",
    files,
    index.entries.map(({ fields }) => fields)
  );
  return { drafts: new Map(entries.map((entry) => [entry.file, entry])), candidates: uncovered.length };
}
function logLearning({ workspace, now }, candidates, proposed, applied) {
  const shown = Math.max(proposed, applied);
  const row = {
    ts: now.toISOString(),
    trigger: "manual",
    trigger_id: null,
    candidates_detected: candidates,
    drafts_proposed: shown,
    drafts_applied: applied,
    drafts_rejected: shown - applied,
    personal_candidates_listed: 0,
    deferred: Math.max(0, candidates - shown),
    outcome: applied > 0 ? "applied" : shown > 0 ? "rejected" : "nothing-to-learn",
    files_touched: workspace.changes().length > 0 ? [INDEX_FILE] : []
  };
  workspace.apply([{ kind: "append", file: workspace.asOpened(LEARN_HISTORY_FILE), text: `${JSON.stringify(row)}
` }]);
}

// src/knowledge/edit/verify.ts
var import_core38 = new Proxy({}, { get: (_, name) => (import_core38 = require("./core.js"))[name] });
function verifyEntries(context, concepts, { confirm, dryRun }) {
  const { workspace, now } = context;
  const index = requireIndex(context);
  const byName = (0, import_core38.groupBy)(index.entries, ({ name }) => name);
  const entries = [...new Set(concepts)].map((concept) => {
    const [entry, another] = byName.get(concept) ?? [];
    const refusal = (reason) => new import_core38.Failure("not-verifiable", `${(0, import_core38.placeOf)({ file: INDEX_FILE, line: entry?.line })}: ${reason}.`);
    if (!entry) throw refusal(noSuchConcept(concept, byName.keys()));
    if (another) throw refusal(`${concept} is also on line ${another.line}. Rename one of them first`);
    if (workspace.kind(workspace.find(entry.path) ?? "") !== "file")
      throw refusal(`the file of ${concept} does not exist. Correct its path first`);
    return entry;
  });
  const stamp = { last_verified: (0, import_core38.isoDay)(now), ...confirm && { confidence: "user_confirmed" } };
  const git = import_core38.Git.open(workspace.root, context.host);
  const fingerprints = new CodeFingerprints(workspace, git).record(entries, stamp.last_verified);
  const changed = new Map(
    entries.map((entry) => [entry, { ...entry.fields, ...stamp, verified_code: fingerprints.get(entry) ?? "" }])
  );
  reviseIndex(workspace, index, { changed });
  const { lines, ...saved } = save(context, dryRun);
  const headline = `${confirm ? "Verified and confirmed" : "Verified"} on ${stamp.last_verified}: ${entries.map(({ name }) => name).join(", ")}`;
  return resultOf([headline, ...lines], [...changed.values()], saved);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  INDEX_FILE,
  applyOperations,
  auditKnowledge,
  draftIndex,
  indexSchema,
  indexedFiles,
  operationsSchema,
  pastScores,
  undoIndexEdit,
  verifyEntries
});
module.exports = { ...module.exports };
