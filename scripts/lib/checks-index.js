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

// src/checks/index/index.ts
var index_exports = {};
__export(index_exports, {
  auditKnowledge: () => auditKnowledge
});
module.exports = __toCommonJS(index_exports);

// src/checks/index/audit.ts
var import_core11 = new Proxy({}, { get: (_, name) => (import_core11 = require("./core.js"))[name] });
var import_docs_index11 = new Proxy({}, { get: (_, name) => (import_docs_index11 = require("./project-docs-index.js"))[name] });

// src/checks/index/findings.ts
var import_docs_index = new Proxy({}, { get: (_, name) => (import_docs_index = require("./project-docs-index.js"))[name] });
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
  return { code, data, severity: SEVERITY[code], file: import_docs_index.INDEX_FILE, ...place };
}
function at({ line, name }, detail) {
  return { line, subject: detail === void 0 ? name : `${name} ${detail}` };
}
function dataOf(findings, code) {
  return findings.flatMap((finding) => finding.code === code ? [finding.data] : []);
}

// src/checks/index/history.ts
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var import_docs_index2 = new Proxy({}, { get: (_, name) => (import_docs_index2 = require("./project-docs-index.js"))[name] });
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
function checkLearnIdle(workspace, now) {
  const ages = (0, import_docs_index2.datedRows)(workspace, import_docs_index2.LEARN_HISTORY_FILE).map(({ date }) => (0, import_core.calendarDaysBetween)(date, now));
  const days = ages.reduce((least, age3) => Math.min(least, age3), Number.POSITIVE_INFINITY);
  return ages.length > 0 && days > LEARN_IDLE_DAYS ? [found("learn-idle", { days }, { file: import_docs_index2.LEARN_HISTORY_FILE })] : [];
}

// src/checks/index/measure.ts
var import_core6 = new Proxy({}, { get: (_, name) => (import_core6 = require("./core.js"))[name] });
var import_docs_index8 = new Proxy({}, { get: (_, name) => (import_docs_index8 = require("./project-docs-index.js"))[name] });

// src/checks/index/rules/age.ts
var import_core2 = new Proxy({}, { get: (_, name) => (import_core2 = require("./core.js"))[name] });
var import_docs_index3 = new Proxy({}, { get: (_, name) => (import_docs_index3 = require("./project-docs-index.js"))[name] });
var STALE_AFTER_DAYS = 180;
var VERY_STALE_AFTER_DAYS = 365;
var FUTURE_TOLERANCE_DAYS = 1;
function verifiedOn({ fields }, now) {
  if (fields.last_verified === "") return "missing";
  const day = (0, import_core2.parseDay)(fields.last_verified) ?? "malformed";
  return day instanceof Date && (0, import_core2.calendarDaysBetween)(now, day) > FUTURE_TOLERANCE_DAYS ? "future" : day;
}
function checkAges(verified, commitsSince, changed, now) {
  const commitsOf = (entry) => commitsSince.get(entry) ?? 0;
  return [...verified].sort(([a], [b]) => commitsOf(b) - commitsOf(a)).flatMap(([entry, day]) => {
    const concept = entry.name;
    if (!(day instanceof Date))
      return [found("unknown-age", { concept, written: entry.fields.last_verified, cause: day }, at(entry))];
    const [days, commits] = [(0, import_core2.calendarDaysBetween)(day, now), commitsOf(entry)];
    const findings = [];
    if (days > STALE_AFTER_DAYS)
      findings.push(
        found(days > VERY_STALE_AFTER_DAYS ? "very-stale" : "stale", { concept, days, commits }, at(entry))
      );
    if (changed.get(entry) ?? commits > 0)
      findings.push(found("code-changed", { concept, commits, verified: (0, import_core2.isoDay)(day) }, at(entry)));
    return findings;
  });
}

// src/checks/index/rules/duplicates.ts
var import_core3 = new Proxy({}, { get: (_, name) => (import_core3 = require("./core.js"))[name] });
var import_docs_index4 = new Proxy({}, { get: (_, name) => (import_docs_index4 = require("./project-docs-index.js"))[name] });
function checkDuplicates(entries) {
  const live = entries.filter(({ fields }) => fields.read_when && !fields.superseded_by);
  const linesOf = (group) => group.map(({ line }) => line);
  return [
    ...repeated(live, ({ fields }) => (0, import_docs_index4.signatureOf)(fields)).map(([, group]) => {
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
  return [...(0, import_core3.groupBy)(entries, keyOf)].filter(([key, group]) => key !== "" && group.length > 1);
}

// src/checks/index/rules/form.ts
var import_docs_index5 = new Proxy({}, { get: (_, name) => (import_docs_index5 = require("./project-docs-index.js"))[name] });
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
  const { dangling, cycles } = (0, import_docs_index5.brokenSupersessions)(entries.map(({ fields }) => fields));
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

// src/checks/index/rules/orphans.ts
var import_core4 = new Proxy({}, { get: (_, name) => (import_core4 = require("./core.js"))[name] });
var import_docs_index6 = new Proxy({}, { get: (_, name) => (import_docs_index6 = require("./project-docs-index.js"))[name] });
function checkOrphans(workspace, entries, git, uncovered) {
  const suspects = entries.filter(({ path }) => workspace.kind(path) !== "file").map((entry) => ({ entry, cause: causeOnDisk(workspace, entry) }));
  const missing = suspects.filter(({ cause }) => cause?.kind === "missing").map(({ entry }) => entry.path);
  const history = git && missing.length > 0 ? (0, import_core4.historyOf)(git) : void 0;
  const losses = history && new import_core4.Losses(history, history.backToWhen("D", missing) ?? []);
  const lost = missing.flatMap((path) => losses?.of(path) ?? []);
  const destinations = losses?.destinations(lost, (path) => workspace.kind(path) === "file");
  const namesakes = (0, import_core4.groupBy)(uncovered, (path) => (0, import_core4.foldCase)((0, import_core4.nameOf)(path)));
  return suspects.map(({ entry, cause }) => {
    const data = { concept: entry.name, file: entry.fields.file };
    if (!cause) return found("unicode-form", data, at(entry));
    if (cause.kind !== "missing") return found("orphan", { ...data, cause }, at(entry));
    const loss = losses?.of(entry.path);
    const fate = fateOf(loss, loss && destinations?.get(loss), namesakes.get((0, import_core4.foldCase)((0, import_core4.nameOf)(entry.path))) ?? []);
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
  if (only && !another && !/^(?:readme|index)\.md$/i.test((0, import_core4.nameOf)(only))) return { kind: "namesake", movedTo: only };
  return commit ? { kind: "deleted", commit } : { kind: "missing" };
}

// src/checks/index/rules/related-code.ts
var import_core5 = new Proxy({}, { get: (_, name) => (import_core5 = require("./core.js"))[name] });
var import_docs_index7 = new Proxy({}, { get: (_, name) => (import_docs_index7 = require("./project-docs-index.js"))[name] });
function checkRelatedCode(workspace, entries) {
  const filesBelow = /* @__PURE__ */ new Map();
  const answers = /* @__PURE__ */ new Map();
  const matchesSomething = (pattern) => {
    if (workspace.kind((0, import_core5.normalizePath)(pattern).replace(/\/\*\*$/, ""))) return true;
    const base = (0, import_core5.globBase)(pattern);
    return workspace.kind(base) === "outside" || (0, import_core5.cached)(filesBelow, base, () => workspace.walk(base)).some((0, import_core5.pathMatcher)([pattern]));
  };
  return entries.flatMap(
    (entry) => (0, import_docs_index7.patternsOf)(entry).filter((pattern) => !(0, import_core5.cached)(answers, pattern, () => matchesSomething(pattern))).map((pattern) => found("related-code-missing", { concept: entry.name, pattern }, at(entry, pattern)))
  );
}
function commitsSinceVerified(git, verified) {
  const watched = [...verified].flatMap(
    ([entry, day]) => day instanceof Date && (0, import_docs_index7.patternsOf)(entry).length > 0 ? [{ entry, day }] : []
  );
  if (watched.length === 0) return /* @__PURE__ */ new Map();
  const earliest = new Date(watched.reduce((least, { day }) => Math.min(least, +day), Number.POSITIVE_INFINITY));
  const bases = watched.flatMap(({ entry }) => (0, import_docs_index7.patternsOf)(entry).map(import_core5.globBase));
  const commits = (0, import_core5.historyOf)(git).touching(bases, earliest);
  if (!commits) return void 0;
  const touchesOf = (0, import_docs_index7.codeAmong)(
    commits.flatMap((commit) => commit.files.map(({ path }) => ({ path, commit }))),
    watched.map(({ entry }) => entry)
  );
  return new Map(
    watched.map(({ entry, day }) => {
      const later = touchesOf(entry).filter(({ commit }) => (0, import_core5.calendarDaysBetween)(day, commit.date) > 0);
      return [entry, new Set(later.map(({ commit }) => commit)).size];
    })
  );
}

// src/checks/index/measure.ts
function measure(context, index) {
  const { workspace, now } = context;
  const { entries } = index;
  const git = import_core6.Git.open(workspace.root, context.host);
  const history = git?.isShallow() ? void 0 : git;
  const source = (0, import_docs_index8.sourceFolderOf)(workspace, index);
  const walked = source?.exists ? (0, import_docs_index8.coverageOf)(context, source.path, entries) : void 0;
  const missing = walked?.uncovered ?? [];
  const coverage = walked && {
    folder: `${source?.path || "."}/`,
    docs: walked.covered + missing.length,
    covered: walked.covered,
    uncovered: missing.filter((file) => !isMdx(file))
  };
  const living = entries.filter(({ fields }) => !(0, import_docs_index8.isHistorical)(fields));
  const verified = new Map(living.map((entry) => [entry, verifiedOn(entry, now)]));
  const changed = new import_docs_index8.CodeFingerprints(workspace, git).changedSinceVerified(living);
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
    findings.push(found("source-dir-conflict", { used: source.path, overruled }, { file: import_docs_index8.CONVENTIONS_FILE, line }));
  }
  const needsHistory = entries.some((entry) => (0, import_docs_index8.patternsOf)(entry).length > 0 && !changed.has(entry)) || dataOf(findings, "orphan").length > 0;
  if (!commits && needsHistory)
    findings.push(found("history-not-measured", { cause: git && !history ? "shallow" : "no-git" }));
  return { findings, row: rowOf(findings, entries.length, now), coverage };
}
var isMdx = (file) => /\.mdx$/i.test(file);

// src/checks/index/report-file.ts
var import_core7 = new Proxy({}, { get: (_, name) => (import_core7 = require("./core.js"))[name] });
var import_docs_index9 = new Proxy({}, { get: (_, name) => (import_docs_index9 = require("./project-docs-index.js"))[name] });

// src/checks/index/counts.ts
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

// src/checks/index/report-file.ts
var MOST_UNGROUPED = 15;
function reportFileOf(audit, words) {
  const { report } = words;
  const bullet = (finding) => `- ${(0, import_core7.markdownText)((0, import_core7.reportFinding)(finding, words.findings).message)} (${(0, import_core7.markdownCode)((0, import_core7.placeOf)(finding))})`;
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
  if (files.length <= MOST_UNGROUPED) return files.map((file) => `- ${(0, import_core7.markdownCode)(file)}`);
  const groups = (0, import_docs_index9.docsByFolder)(files).flatMap(([folder, docs]) => [
    `- ${(0, import_core7.markdownCode)(folder)}: ${(0, import_core7.plural)(docs.length, "doc")}`,
    ...docs.map((file) => `  - ${(0, import_core7.markdownCode)((0, import_core7.nameOf)(file))}`)
  ]);
  return [...groups, "", ignoreAdvice];
}

// src/checks/index/rules.ts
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

// src/checks/index/summary.ts
var import_core8 = new Proxy({}, { get: (_, name) => (import_core8 = require("./core.js"))[name] });
var import_docs_index10 = new Proxy({}, { get: (_, name) => (import_docs_index10 = require("./project-docs-index.js"))[name] });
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
  const hasReport = written.includes(import_docs_index10.REPORT_FILE);
  const inReportOnly = findings.filter((finding) => isUnscored(finding) && !ALWAYS_SHOWN.has(finding.code));
  if (hasReport && inReportOnly.length > 0) notes.push(summary.unscored(inReportOnly.length));
  const listed = findingLines(hasReport ? findings.filter(({ code }) => ALWAYS_SHOWN.has(code)) : findings);
  return [
    { text: summary.headline(counts.score), tone: "strong" },
    "",
    ...summary.counts(counts),
    "",
    fileLine(summary.reportFile, import_docs_index10.REPORT_FILE),
    fileLine(summary.historyFile, import_docs_index10.AUDIT_HISTORY_FILE),
    "",
    summary.adviceTitle,
    `  ${summary.advice[band]}`,
    ...[notes, listed].flatMap((lines) => lines.length > 0 ? ["", ...lines] : [])
  ];
}
function findingLines(findings) {
  const isUncovered = ({ code }) => code === "uncovered" || code === "uncovered-mdx";
  const uncovered = findings.filter(isUncovered).map(({ file }) => file);
  if (uncovered.length <= MOST_UNGROUPED) return findings.map(import_core8.findingLine);
  return [
    ...findings.filter((finding) => !isUncovered(finding)).map(import_core8.findingLine),
    ...(0, import_docs_index10.docsByFolder)(uncovered).map(([folder, docs]) => ({
      text: `· ${folder}  Uncovered: ${(0, import_core8.plural)(docs.length, "doc")}`,
      detail: true
    }))
  ];
}

// src/checks/index/words-en.ts
var import_core9 = new Proxy({}, { get: (_, name) => (import_core9 = require("./core.js"))[name] });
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
var age = ({ concept, days, commits }) => `${concept}: not verified for ${days} days${commits > 0 ? `, with ${(0, import_core9.plural)(commits, "commit")} to its code since` : ""}`;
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
    "code-changed": ({ concept, commits, verified }) => commits > 0 ? `${concept}: ${(0, import_core9.plural)(commits, "commit")} to its related_code after ${verified}` : `${concept}: its related_code is no longer what was verified on ${verified}`,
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
      `  Orphans (HIGH):       ${(0, import_core9.plural)(orphans, "entry points", "entries point")} to missing files`,
      `  Duplicates (MEDIUM):  ${(0, import_core9.plural)(duplicates, "possibly redundant group")}`,
      `  Stale:                ${stale + veryStale} total (${veryStale} >365d, ${stale} >180d)`,
      `  Uncovered:            ${uncovered ? `${(0, import_core9.plural)(uncovered.count, "doc")} in ${uncovered.folder} with no entry in the index` : "not measured"}`,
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
    orphansDespiteScore: (count) => `Despite the score, ${(0, import_core9.plural)(count, "orphan")} (HIGH) may send agents to missing files.`,
    undatedWeighNothing: (count) => `The score does not count ${(0, import_core9.plural)(count, "entry", "entries")} with no valid date, so it may flatter the index.`,
    saturated: (penalty) => `The full penalty is ${penalty} points; the score stops at 0.`,
    unscored: (count) => `The report has ${(0, import_core9.plural)(count, "more finding")}, with no effect on the score.`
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

// src/checks/index/words-es.ts
var import_core10 = new Proxy({}, { get: (_, name) => (import_core10 = require("./core.js"))[name] });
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
var age2 = ({ concept, days, commits }) => `${concept}: ${days} días sin verificar${commits > 0 ? `, con ${(0, import_core10.plural)(commits, "commit")} en su código desde entonces` : ""}`;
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
    "code-changed": ({ concept, commits, verified }) => commits > 0 ? `${concept}: ${(0, import_core10.plural)(commits, "commit")} en su related_code después del ${verified}` : `${concept}: su related_code ya no es el que se verificó el ${verified}`,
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
    orphansDespiteScore: (count) => `Pese al puntaje, hay ${(0, import_core10.plural)(count, "orphan")} (HIGH): los agentes pueden intentar leer archivos que no existen.`,
    undatedWeighNothing: (count) => `El puntaje no cuenta ${(0, import_core10.plural)(count, "entrada")} sin fecha válida: puede ser mejor que la realidad.`,
    saturated: (penalty) => `La penalización real es de ${penalty} puntos; el puntaje no baja de 0.`,
    unscored: (count) => `El reporte tiene ${(0, import_core10.plural)(count, "hallazgo")} más, sin efecto en el puntaje.`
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

// src/checks/index/audit.ts
function auditKnowledge(context, { write }) {
  const lang = context.lang === "en" ? "en" : "es";
  const words = { en, es }[lang];
  const index = (0, import_docs_index11.readIndex)(context.workspace);
  if (!index) throw new import_core11.Failure("no-index", words.noIndex);
  const audit = measure(context, index);
  const { row, coverage } = audit;
  const previous = (0, import_docs_index11.pastScores)(context.workspace).at(-1);
  const edits = write ? [
    { kind: "overwrite", file: import_docs_index11.REPORT_FILE, text: reportFileOf(audit, words) },
    { kind: "append", file: import_docs_index11.AUDIT_HISTORY_FILE, text: `${JSON.stringify(row)}
` }
  ] : [];
  const outcomes = edits.map((edit) => ({ file: edit.file, failure: tryToWrite(context, edit) }));
  const unwritten = outcomes.flatMap(
    ({ file, failure }) => failure ? [found("not-written", { reason: failure.reason(lang) }, { file })] : []
  );
  const written = outcomes.flatMap(({ file, failure }) => failure ? [] : [file]);
  const findings = [...audit.findings, ...unwritten].sort(import_core11.compareSeverity).map((finding) => ({
    ...(0, import_core11.reportFinding)(finding, words.findings),
    ...finding.code === "orphan" && "movedTo" in finding.data.cause && { movedTo: finding.data.cause.movedTo },
    ...finding.code === "code-changed" && { commits: finding.data.commits }
  }));
  return {
    command: "audit-knowledge",
    lines: summaryOf(audit, { findings, previous, written }, words),
    findings,
    rules: (0, import_core11.ruleList)(AUDIT_RULES),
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
  const outcome = (0, import_core11.attempt)(() => {
    const workspace = new import_core11.Workspace(root);
    workspace.apply([{ ...edit, file: workspace.asOpened(edit.file) }]);
    const trees = [{ root, changes: workspace.changes() }];
    (0, import_core11.assertNoConflict)(trees, host);
    (0, import_core11.writeTrees)(trees, host);
  });
  return outcome instanceof import_core11.FileFailure ? outcome : void 0;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  auditKnowledge
});
module.exports = { ...module.exports };
