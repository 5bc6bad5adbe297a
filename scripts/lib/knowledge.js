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
  auditKnowledge: () => auditKnowledge,
  indexSchema: () => indexSchema,
  indexedFiles: () => indexedFiles,
  pastScores: () => pastScores
});
module.exports = __toCommonJS(index_exports);

// src/knowledge/audit/audit.ts
var import_core17 = new Proxy({}, { get: (_, name) => (import_core17 = require("./core.js"))[name] });

// src/knowledge/model/docs-index.ts
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });

// src/knowledge/model/files.ts
var INDEX_FILE = ".specture/docs-index.yml";
var CONVENTIONS_FILE = ".specture/conventions.md";
var META_FOLDER = "docs/.specture-meta";
var REPORT_FILE = `${META_FOLDER}/last-audit.md`;
var AUDIT_HISTORY_FILE = `${META_FOLDER}/audit-history.jsonl`;
var LEARN_HISTORY_FILE = `${META_FOLDER}/learn-history.jsonl`;

// src/knowledge/model/docs-index.ts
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
  return [...new Set(index.entries.flatMap(({ path, fields }) => path && !fields.superseded_by ? [path] : []))];
}
function pairOf(node, key) {
  return (0, import_core.isYamlMap)(node) ? node.items.find((pair) => String(pair.key).toLowerCase() === key) : void 0;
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
  const list = pairOf(document.root, "entries")?.value;
  const nodes = (0, import_core.isYamlList)(list) ? list.items : [];
  return {
    text,
    document,
    schemaVersion: textOf(top.schema_version),
    sourceFolder: textOf(top.source_of_truth_dir),
    entries: items.map((item, position) => toEntry(item, nodes[position], document)),
    hasList: Array.isArray(top.entries)
  };
}
function toEntry(item, node, document) {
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
    superseded_by: text("superseded_by")
  };
  const line = node ? document.lineAt(node.range[0]) : document.lineOf(["entries"]);
  const path = fields.file && (0, import_core.normalizePath)(fields.file);
  return { fields, path, name: fields.concept || fields.file || `#${line}`, line, node, coerced };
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
  const text = (0, import_core2.attempt)(() => workspace.read(file));
  return (typeof text === "string" ? text.split("\n") : []).flatMap((line) => {
    const row = line && (0, import_core2.parseJsonOrUndefined)(line);
    const date = (0, import_core2.isRecord)(row) && typeof row.ts === "string" && (0, import_core2.parseInstant)(row.ts);
    return date ? [{ date, row }] : [];
  });
}

// src/knowledge/audit/measure.ts
var import_core12 = new Proxy({}, { get: (_, name) => (import_core12 = require("./core.js"))[name] });

// src/knowledge/model/docs.ts
var import_core3 = new Proxy({}, { get: (_, name) => (import_core3 = require("./core.js"))[name] });
function markdownFilesIn(workspace, folder) {
  return workspace.walk(folder, (_, name) => name !== ".specture-meta").filter((path) => /\.md$/i.test(path));
}
function coverageOf({ workspace, settings }, git, folder, entries) {
  const identity = (path) => (workspace.entry(path)?.real ?? path).normalize("NFC");
  const indexed = new Set(entries.map(({ path }) => identity(path)));
  const docs = markdownFilesIn(workspace, folder);
  const missing = docs.filter((path) => !indexed.has(identity(path)));
  const isLeftOut = (0, import_core3.pathMatcher)(settings.ignore ?? []);
  const wanted = missing.filter((path) => !isLeftOut(path));
  const ignored = git?.ignored(wanted);
  return { covered: docs.length - missing.length, uncovered: wanted.filter((path) => !ignored?.has(path)) };
}
function docsByFolder(files) {
  return [...(0, import_core3.groupBy)(files, (file) => `${(0, import_core3.parentOf)(file) || "."}/`)].sort(([, a], [, b]) => b.length - a.length);
}

// src/knowledge/model/source-folder.ts
var import_core4 = new Proxy({}, { get: (_, name) => (import_core4 = require("./core.js"))[name] });
var LABEL = /^[\s>*+-]*`?source[ _]of[ _]truth[ _]dir`?[*_]*\s*:[*_]*(.*)/i;
function sourceFolderOf(workspace, index) {
  const declared = declaredInConventions(workspace.read(CONVENTIONS_FILE) ?? "");
  const written = declared?.folder ?? index?.sourceFolder;
  if (!written) return void 0;
  const spelled = (folder) => workspace.find((0, import_core4.normalizePath)(folder)) ?? (0, import_core4.normalizePath)(folder);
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
  for (const line of (0, import_core4.proseLines)(text)) {
    const heading = (0, import_core4.headingOf)(line.text);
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
var import_core5 = new Proxy({}, { get: (_, name) => (import_core5 = require("./core.js"))[name] });
var STALE_AFTER_DAYS = 180;
var VERY_STALE_AFTER_DAYS = 365;
var FUTURE_TOLERANCE_DAYS = 1;
function verifiedOn({ fields }, now) {
  if (fields.last_verified === "") return "missing";
  const day = (0, import_core5.parseDay)(fields.last_verified) ?? "malformed";
  return day instanceof Date && (0, import_core5.calendarDaysBetween)(now, day) > FUTURE_TOLERANCE_DAYS ? "future" : day;
}
function checkAges(verified, commitsSince, now) {
  const commitsOf = (entry) => commitsSince.get(entry) ?? 0;
  return [...verified].sort(([a], [b]) => commitsOf(b) - commitsOf(a)).flatMap(([entry, day]) => {
    const concept = entry.name;
    if (!(day instanceof Date))
      return [found("unknown-age", { concept, written: entry.fields.last_verified, cause: day }, at(entry))];
    const [days, commits] = [(0, import_core5.calendarDaysBetween)(day, now), commitsOf(entry)];
    const findings = [];
    if (days > STALE_AFTER_DAYS)
      findings.push(
        found(days > VERY_STALE_AFTER_DAYS ? "very-stale" : "stale", { concept, days, commits }, at(entry))
      );
    if (commits > 0) findings.push(found("code-changed", { concept, commits, verified: (0, import_core5.isoDay)(day) }, at(entry)));
    return findings;
  });
}

// src/knowledge/audit/checks/duplicates.ts
var import_core7 = new Proxy({}, { get: (_, name) => (import_core7 = require("./core.js"))[name] });

// src/knowledge/model/signature.ts
var import_core6 = new Proxy({}, { get: (_, name) => (import_core6 = require("./core.js"))[name] });
var COMPARED_WORDS = 8;
function signatureOf({ tags, read_when }) {
  return JSON.stringify([[...new Set(tags.map(import_core6.foldCase))].sort(), (0, import_core6.foldCase)(read_when).split(/\s+/, COMPARED_WORDS)]);
}

// src/knowledge/audit/checks/duplicates.ts
function checkDuplicates(entries) {
  const live = entries.filter(({ fields }) => fields.read_when && !fields.superseded_by);
  const linesOf = (group) => group.map(({ line }) => line);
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
      ([concept, group]) => found("repeated-concept", { concept, lines: linesOf(group) }, { line: group[1]?.line, subject: concept })
    ),
    ...repeated(entries, ({ path }) => path.normalize("NFC")).map(
      ([file, group]) => found("repeated-file", { file, lines: linesOf(group) }, { line: group[1]?.line, subject: file })
    )
  ];
}
function repeated(entries, keyOf) {
  return [...(0, import_core7.groupBy)(entries, keyOf)].filter(([key, group]) => key !== "" && group.length > 1);
}

// src/knowledge/audit/checks/form.ts
var import_core9 = new Proxy({}, { get: (_, name) => (import_core9 = require("./core.js"))[name] });

// src/knowledge/model/supersession.ts
var import_core8 = new Proxy({}, { get: (_, name) => (import_core8 = require("./core.js"))[name] });
function brokenSupersessions(entries) {
  const superseded = (0, import_core8.groupBy)(
    entries.filter((entry) => entry.superseded_by),
    (entry) => entry.concept
  );
  const successors = (concept) => superseded.get(concept)?.map((entry) => entry.superseded_by) ?? [];
  const concepts = new Set(entries.map((entry) => entry.concept));
  return {
    dangling: new Set([...superseded.keys()].flatMap(successors).filter((target) => !concepts.has(target))),
    cycles: (0, import_core8.findCycles)(superseded.keys(), successors)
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
  const readWhen = pairOf(entry.node, "read_when")?.value;
  if ((0, import_core9.isYamlScalar)(readWhen) && readWhen.type === "PLAIN" && /^[^\s#]/.test(readWhen.comment ?? ""))
    findings.push(found("read-when-cut", { concept, lost: `#${readWhen.comment?.split("\n")[0]}` }, at(entry)));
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
var import_core10 = new Proxy({}, { get: (_, name) => (import_core10 = require("./core.js"))[name] });
function checkOrphans(workspace, entries, git, uncovered) {
  const suspects = entries.filter(({ path }) => workspace.kind(path) !== "file").map((entry) => ({ entry, cause: causeOnDisk(workspace, entry) }));
  const missing = suspects.filter(({ cause }) => cause?.kind === "missing").map(({ entry }) => entry.path);
  const exists = (path) => workspace.kind(path) === "file";
  const removals = git && (0, import_core10.removalsOf)(git, missing, exists);
  const namesakes = (0, import_core10.groupBy)(uncovered, (path) => (0, import_core10.foldCase)((0, import_core10.nameOf)(path)));
  return suspects.map(({ entry, cause }) => {
    const data = { concept: entry.name, file: entry.fields.file };
    if (!cause) return found("unicode-form", data, at(entry));
    if (cause.kind !== "missing") return found("orphan", { ...data, cause }, at(entry));
    const fate = fateOf(removals?.get(entry.path), namesakes.get((0, import_core10.foldCase)((0, import_core10.nameOf)(entry.path))) ?? [], exists);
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
function fateOf(removal, namesakes, exists) {
  const commit = removal?.commit.slice(0, 7);
  if (commit && removal?.movedTo && exists(removal.movedTo)) return { kind: "moved", movedTo: removal.movedTo, commit };
  const [only, another] = namesakes;
  if (only && !another && !/^(?:readme|index)\.md$/i.test((0, import_core10.nameOf)(only))) return { kind: "namesake", movedTo: only };
  return commit ? { kind: "deleted", commit } : { kind: "missing" };
}

// src/knowledge/audit/checks/related-code.ts
var import_core11 = new Proxy({}, { get: (_, name) => (import_core11 = require("./core.js"))[name] });
var MOST_PATHS_FOR_GIT = 200;
function patternsOf({ fields }) {
  return fields.superseded_by ? [] : fields.related_code.filter((pattern) => !(0, import_core11.leavesRoot)((0, import_core11.normalizePath)(pattern)));
}
function checkRelatedCode(workspace, entries) {
  const filesBelow = /* @__PURE__ */ new Map();
  const answers = /* @__PURE__ */ new Map();
  const matchesSomething = (pattern) => {
    if (workspace.kind((0, import_core11.normalizePath)(pattern).replace(/\/\*\*$/, ""))) return true;
    const base = (0, import_core11.globBase)(pattern);
    return workspace.kind(base) === "outside" || (0, import_core11.cached)(filesBelow, base, () => workspace.walk(base)).some((0, import_core11.pathMatcher)([pattern]));
  };
  return entries.flatMap(
    (entry) => patternsOf(entry).filter((pattern) => !(0, import_core11.cached)(answers, pattern, () => matchesSomething(pattern))).map((pattern) => found("related-code-missing", { concept: entry.name, pattern }, at(entry, pattern)))
  );
}
function commitsSinceVerified(git, verified) {
  const watched = [...verified].flatMap(
    ([entry, day]) => day instanceof Date && patternsOf(entry).length > 0 ? [{ entry, day }] : []
  );
  if (watched.length === 0) return /* @__PURE__ */ new Map();
  const earliest = new Date(watched.reduce((least, { day }) => Math.min(least, +day), Number.POSITIVE_INFINITY));
  const bases = watched.flatMap(({ entry }) => patternsOf(entry).map(import_core11.globBase));
  const commits = (0, import_core11.commitsTouching)(git, fewerPaths(bases), [`--since=${earliest.toISOString()}`]);
  if (!commits) return void 0;
  const touchesUnder = touchesByBase(commits, new Set(bases));
  const touchesOf = /* @__PURE__ */ new Map();
  const matching = (pattern) => {
    const matches = (0, import_core11.pathMatcher)([pattern]);
    return (touchesUnder.get((0, import_core11.globBase)(pattern)) ?? []).filter(({ path }) => path !== INDEX_FILE && matches(path));
  };
  return new Map(
    watched.map(({ entry, day }) => {
      const later = patternsOf(entry).flatMap((pattern) => (0, import_core11.cached)(touchesOf, pattern, () => matching(pattern))).filter(({ path, commit }) => path !== entry.path && (0, import_core11.calendarDaysBetween)(day, commit.date) > 0);
      return [entry, new Set(later.map(({ commit }) => commit)).size];
    })
  );
}
function touchesByBase(commits, bases) {
  const touches = /* @__PURE__ */ new Map();
  for (const commit of commits)
    for (const { path } of commit.files)
      for (let base = path; ; base = (0, import_core11.parentOf)(base)) {
        if (bases.has(base)) (0, import_core11.cached)(touches, base, () => []).push({ path, commit });
        if (base === "") break;
      }
  return touches;
}
function fewerPaths(paths) {
  const distinct = [...new Set(paths)];
  return distinct.length > MOST_PATHS_FOR_GIT ? fewerPaths(distinct.map(import_core11.parentOf)) : distinct;
}

// src/knowledge/audit/measure.ts
function measure(context, index) {
  const { workspace, now } = context;
  const { entries } = index;
  const git = import_core12.Git.open(workspace.root, context.host);
  const history = git?.isShallow() ? void 0 : git;
  const source = sourceFolderOf(workspace, index);
  const coverage = source?.exists ? { folder: `${source.path || "."}/`, ...coverageOf(context, git, source.path, entries) } : void 0;
  const verified = new Map(entries.map((entry) => [entry, verifiedOn(entry, now)]));
  const commits = history && commitsSinceVerified(history, verified);
  const findings = [
    ...checkOrphans(workspace, entries, history, coverage?.uncovered ?? []),
    ...checkDuplicates(entries),
    ...checkAges(verified, commits ?? /* @__PURE__ */ new Map(), now),
    ...coverage?.uncovered.map((file) => found("uncovered", { file }, { file })) ?? [
      found("coverage-not-measured", { folder: source?.path })
    ],
    ...checkRelatedCode(workspace, entries),
    ...checkForm(workspace, index),
    ...checkLearnIdle(workspace, now)
  ];
  if (source?.overruled) {
    const { folder: overruled, line } = source.overruled;
    findings.push(found("source-dir-conflict", { used: source.path, overruled }, { file: CONVENTIONS_FILE, line }));
  }
  const needsHistory = entries.some((entry) => patternsOf(entry).length > 0) || dataOf(findings, "orphan").length > 0;
  if (!commits && needsHistory)
    findings.push(found("history-not-measured", { cause: git && !history ? "shallow" : "no-git" }));
  return { findings, row: rowOf(findings, entries.length, now), coverage };
}

// src/knowledge/audit/report-file.ts
var import_core13 = new Proxy({}, { get: (_, name) => (import_core13 = require("./core.js"))[name] });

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
  const bullet = (finding) => `- ${(0, import_core13.markdownText)((0, import_core13.reportFinding)(finding, words.findings).message)} (${(0, import_core13.markdownCode)((0, import_core13.placeOf)(finding))})`;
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
  if (files.length <= MOST_UNGROUPED) return files.map((file) => `- ${(0, import_core13.markdownCode)(file)}`);
  const groups = docsByFolder(files).flatMap(([folder, docs]) => [
    `- ${(0, import_core13.markdownCode)(folder)}: ${(0, import_core13.plural)(docs.length, "doc")}`,
    ...docs.map((file) => `  - ${(0, import_core13.markdownCode)((0, import_core13.nameOf)(file))}`)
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
  "code-changed": { meaning: "Files under related_code were committed after last_verified.", fix: VERIFY },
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
var import_core14 = new Proxy({}, { get: (_, name) => (import_core14 = require("./core.js"))[name] });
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
  const uncovered = findings.filter(({ code }) => code === "uncovered").map(({ file }) => file);
  if (uncovered.length <= MOST_UNGROUPED) return findings.map(import_core14.findingLine);
  return [
    ...findings.filter(({ code }) => code !== "uncovered").map(import_core14.findingLine),
    ...docsByFolder(uncovered).map(([folder, docs]) => ({
      text: `· ${folder}  Uncovered: ${(0, import_core14.plural)(docs.length, "doc")}`,
      detail: true
    }))
  ];
}

// src/knowledge/audit/words-en.ts
var import_core15 = new Proxy({}, { get: (_, name) => (import_core15 = require("./core.js"))[name] });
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
var age = ({ concept, days, commits }) => `${concept}: not verified for ${days} days${commits > 0 ? `, with ${(0, import_core15.plural)(commits, "commit")} to its code since` : ""}`;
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
    "code-changed": ({ concept, commits, verified }) => `${concept}: ${(0, import_core15.plural)(commits, "commit")} to its related_code after ${verified}`,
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
      `  Orphans (HIGH):       ${(0, import_core15.plural)(orphans, "entry points", "entries point")} to missing files`,
      `  Duplicates (MEDIUM):  ${(0, import_core15.plural)(duplicates, "possibly redundant group")}`,
      `  Stale:                ${stale + veryStale} total (${veryStale} >365d, ${stale} >180d)`,
      `  Uncovered:            ${uncovered ? `${(0, import_core15.plural)(uncovered.count, "doc")} in ${uncovered.folder} with no entry in the index` : "not measured"}`,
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
    orphansDespiteScore: (count) => `Despite the score, ${(0, import_core15.plural)(count, "orphan")} (HIGH) may send agents to missing files.`,
    undatedWeighNothing: (count) => `The score does not count ${(0, import_core15.plural)(count, "entry", "entries")} with no valid date, so it may flatter the index.`,
    saturated: (penalty) => `The full penalty is ${penalty} points; the score stops at 0.`,
    unscored: (count) => `The report has ${(0, import_core15.plural)(count, "more finding")}, with no effect on the score.`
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
var import_core16 = new Proxy({}, { get: (_, name) => (import_core16 = require("./core.js"))[name] });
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
var age2 = ({ concept, days, commits }) => `${concept}: ${days} días sin verificar${commits > 0 ? `, con ${(0, import_core16.plural)(commits, "commit")} en su código desde entonces` : ""}`;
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
    "code-changed": ({ concept, commits, verified }) => `${concept}: ${(0, import_core16.plural)(commits, "commit")} en su related_code después del ${verified}`,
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
    orphansDespiteScore: (count) => `Pese al puntaje, hay ${(0, import_core16.plural)(count, "orphan")} (HIGH): los agentes pueden intentar leer archivos que no existen.`,
    undatedWeighNothing: (count) => `El puntaje no cuenta ${(0, import_core16.plural)(count, "entrada")} sin fecha válida: puede ser mejor que la realidad.`,
    saturated: (penalty) => `La penalización real es de ${penalty} puntos; el puntaje no baja de 0.`,
    unscored: (count) => `El reporte tiene ${(0, import_core16.plural)(count, "hallazgo")} más, sin efecto en el puntaje.`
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
  if (!index) throw new import_core17.Failure("no-index", words.noIndex);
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
  const findings = [...audit.findings, ...unwritten].sort((a, b) => import_core17.SEVERITIES.indexOf(a.severity) - import_core17.SEVERITIES.indexOf(b.severity)).map((finding) => ({
    ...(0, import_core17.reportFinding)(finding, words.findings),
    ...finding.code === "orphan" && "movedTo" in finding.data.cause && { movedTo: finding.data.cause.movedTo },
    ...finding.code === "code-changed" && { commits: finding.data.commits }
  }));
  return {
    command: "audit-knowledge",
    lines: summaryOf(audit, { findings, previous, written }, words),
    findings,
    rules: AUDIT_RULES,
    fields: {
      audit: row,
      penalty: penaltyOf(audit.findings),
      coverage: coverage ? { folder: coverage.folder, docs: coverage.covered + coverage.uncovered.length, covered: coverage.covered } : null,
      previous: previous ? { ...previous, change: row.health_score - previous.health_score } : null,
      written
    }
  };
}
function tryToWrite({ workspace: { root }, host }, edit) {
  const outcome = (0, import_core17.attempt)(() => {
    const workspace = new import_core17.Workspace(root);
    workspace.apply([edit]);
    (0, import_core17.writeChanges)(root, workspace.changes(), host);
  });
  return outcome instanceof import_core17.FileFailure ? outcome : void 0;
}

// src/knowledge/model/schema.ts
var v = new Proxy({}, { get: (_, name) => (v = __toESM(require("../vendor/valibot.js"), 1))[name] });
function fieldSchemas() {
  const line = v.pipe(v.string(), v.regex(/^\S(?:.*\S)?$/, "expected one line of text, with no space around it"));
  const described = (schema, description2) => v.pipe(schema, v.description(description2));
  return {
    concept: described(line, "The entry's unique name."),
    file: described(line, "The doc, relative to the repository."),
    read_when: described(line, "When an agent should read the doc."),
    tags: described(v.array(line), "Topics. A concept spread over several files shares one."),
    related_code: described(v.array(line), "The files, folders or globs that the doc describes."),
    confidence: described(
      v.picklist(["ai_categorized", "user_confirmed"]),
      "Whether a person has confirmed the entry."
    ),
    last_verified: described(v.pipe(v.string(), v.isoDate()), "When a person last checked the entry."),
    superseded_by: described(v.nullable(line), "The concept that replaces this one.")
  };
}
function indexSchema() {
  const { concept, file, read_when, ...optional2 } = fieldSchemas();
  return v.looseObject({
    schema_version: v.optional(v.literal(1)),
    last_updated: v.optional(v.string()),
    source_of_truth_dir: v.optional(v.pipe(v.string(), v.description("The folder whose docs the index should cover."))),
    entries: v.array(v.looseObject({ concept, file, read_when, ...v.partial(v.object(optional2)).entries }))
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  INDEX_FILE,
  auditKnowledge,
  indexSchema,
  indexedFiles,
  pastScores
});
