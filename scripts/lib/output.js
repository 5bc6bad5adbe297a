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

// src/output/index.ts
var index_exports = {};
__export(index_exports, {
  BASELINE_RULES: () => BASELINE_RULES,
  BRIEF_CHARACTERS: () => BRIEF_CHARACTERS,
  VERDICT_MARKS: () => VERDICT_MARKS,
  baselineSchema: () => baselineSchema,
  baselineText: () => baselineText,
  beyondBaseline: () => beyondBaseline,
  checkupResult: () => checkupResult,
  documentOf: () => documentOf,
  errorDocument: () => errorDocument,
  parseBaseline: () => parseBaseline,
  renderBrief: () => renderBrief,
  renderGithub: () => renderGithub,
  renderMarkdown: () => renderMarkdown,
  renderSarif: () => renderSarif,
  renderText: () => renderText,
  totalsOf: () => totalsOf,
  unfixed: () => unfixed,
  updatedBaseline: () => updatedBaseline
});
module.exports = __toCommonJS(index_exports);

// src/output/baseline.ts
var v = new Proxy({}, { get: (_, name) => (v = __toESM(require("../vendor/valibot.js"), 1))[name] });
var import_core3 = new Proxy({}, { get: (_, name) => (import_core3 = require("./core.js"))[name] });

// src/output/document.ts
var import_core2 = new Proxy({}, { get: (_, name) => (import_core2 = require("./core.js"))[name] });

// src/output/text.ts
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var COLOURS = { error: 31, warning: 33, info: 36, good: 32, strong: 1, faint: 2 };
function renderText(lines, { colour = false } = {}) {
  return lines.map((line) => {
    const { text, tone } = typeof line === "string" ? { text: line, tone: void 0 } : line;
    return colour && tone ? `\x1B[${COLOURS[tone]}m${inert(text)}\x1B[0m` : inert(text);
  }).join("\n");
}
function inert(text) {
  return (0, import_core.printable)(text).replace(/^(\s*:):/, "$1\\u003a").replaceAll("##[", "##\\u005b");
}

// src/output/document.ts
function unfixed(findings) {
  return findings.filter((finding) => finding.status !== "fixed");
}
function totalsOf(findings) {
  const { error, warning, info } = (0, import_core2.countBySeverity)(unfixed(findings));
  const counts = [error && (0, import_core2.plural)(error, "error"), warning && (0, import_core2.plural)(warning, "warning"), info && (0, import_core2.plural)(info, "note")];
  return counts.filter(Boolean).join(", ") || "no findings";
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
function errorDocument(command, code, message2) {
  return documentOf({ command, lines: [message2], findings: [], rules: {}, fields: { error: { code, message: message2 } } });
}

// src/output/baseline.ts
var BASELINE_RULES = {
  "baseline-stale": {
    meaning: "The baseline lists a finding that no longer occurs.",
    fix: "Run again with --write-baseline."
  }
};
function baselineSchema() {
  const entry = v.object({ command: v.string(), code: v.string(), file: v.string(), subject: v.optional(v.string()) });
  return v.object({ format: v.literal(1), findings: v.array(entry) });
}
function parseBaseline(text, file) {
  return (0, import_core3.validate)(baselineSchema(), (0, import_core3.parseJsonc)(text, file)).findings;
}
function updatedBaseline(entries, results) {
  const ran = results.filter(hasRun);
  return [
    ...entries.filter((entry) => !ran.some(({ command }) => command === entry.command)),
    ...ran.flatMap(
      ({ command, findings }) => unfixed(findings).map(({ code, file, subject }) => ({ command, code, file, subject }))
    )
  ];
}
function baselineText(entries) {
  const lines = entries.map((entry) => `
    ${JSON.stringify(entry)}`).sort(import_core3.compareText);
  return `{
  "format": 1,
  "findings": [${lines.join(",")}
  ]
}
`;
}
function beyondBaseline(result, entries, file) {
  if (!hasRun(result)) return result;
  const unmatched = (0, import_core3.groupBy)(
    entries.filter(({ command }) => command === result.command),
    import_core3.identityOf
  );
  const matched = unfixed(result.findings).filter((finding) => unmatched.get((0, import_core3.identityOf)(finding))?.pop());
  const known = new Set(matched.filter(({ status }) => status !== "would-fix"));
  const stale = [...unmatched.values()].flat().map(
    (entry) => ({
      code: "baseline-stale",
      severity: "info",
      file,
      subject: [entry.code, entry.file, entry.subject].join(" ").trim(),
      message: `No longer occurs: ${entry.code} in ${entry.file}${entry.subject ? ` (${entry.subject})` : ""}`,
      status: "open"
    })
  );
  return {
    command: result.command,
    findings: [...result.findings.filter((finding) => !known.has(finding)), ...stale],
    lines: [
      ...result.lines.filter((line) => typeof line === "string" || !line.finding || !known.has(line.finding)),
      "",
      ...stale.map(import_core3.findingLine),
      `Baseline: ${(0, import_core3.plural)(known.size, "known finding")} not shown.`
    ],
    rules: { ...result.rules, ...BASELINE_RULES },
    fields: { ...result.fields, baseline: { known: known.size, stale: stale.length } }
  };
}
function hasRun({ fields }) {
  return !("error" in fields);
}

// src/output/brief.ts
var import_core4 = new Proxy({}, { get: (_, name) => (import_core4 = require("./core.js"))[name] });
var BRIEF_CHARACTERS = 12e3;
var STRING_CHARACTERS = 600;
var DETAIL_LINES_PER_ITEM = 3;
function renderBrief(result) {
  const ranked = { ...result, findings: result.findings.toSorted(import_core4.compareFindings) };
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
    excess > 0 ? { ...brief, report: (0, import_core4.clip)(brief.report, Math.max(1, brief.report.length - excess)) } : brief
  );
}
function cut(result, whole, length) {
  const omittedFrom = {};
  const shorten = (value, path) => {
    if (typeof value === "string") return (0, import_core4.clip)(value, STRING_CHARACTERS);
    if (Array.isArray(value)) {
      const kept = path.startsWith("results.") ? 0 : length;
      if (value.length > kept && path !== "findings")
        omittedFrom[path] = (omittedFrom[path] ?? 0) + value.length - kept;
      return value.slice(0, kept).map((item) => shorten(item, `${path}[]`));
    }
    if (!(0, import_core4.isRecord)(value) || value instanceof Date) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, shorten(item, path ? `${path}.${key}` : key)])
    );
  };
  const document = shorten(whole, "");
  const lines = linesWithin(result, length);
  if (lines.length < result.lines.length) omittedFrom.report = result.lines.length - lines.length;
  const report = renderText(lines).split("\n").map((line) => (0, import_core4.clip)(line, STRING_CHARACTERS)).join("\n");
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

// src/output/checkup.ts
var import_core5 = new Proxy({}, { get: (_, name) => (import_core5 = require("./core.js"))[name] });
var WORST_SHOWN = 10;
var VERDICT_MARKS = {
  failed: { icon: "✗", tone: "error" },
  error: { icon: "✗", tone: "error" },
  warning: { icon: "⚠", tone: "warning" },
  ok: { icon: "✓", tone: "good" },
  "not-applicable": { icon: "-", tone: "faint" }
};
function checkupResult(verdicts, results, notes = []) {
  const findings = results.flatMap(({ command, findings: findings2 }) => findings2.map((finding) => ({ ...finding, command }))).sort(import_core5.compareFindings);
  const width = Math.max(...verdicts.map(({ command }) => command.length));
  const verdictLines = verdicts.map(({ command, status, summary }) => {
    const { icon, tone } = VERDICT_MARKS[status];
    return { text: `${icon} ${command.padEnd(width)}  ${summary}`, tone };
  });
  const turns = /* @__PURE__ */ new Map();
  const worst = findings.filter(({ severity, code }) => severity !== "info" || code === "baseline-stale").map((finding) => {
    const queue = `${finding.command} ${finding.severity}`;
    turns.set(queue, (turns.get(queue) ?? 0) + 1);
    return { finding, turn: turns.get(queue) ?? 0 };
  }).sort((a, b) => import_core5.SEVERITIES.indexOf(a.finding.severity) - import_core5.SEVERITIES.indexOf(b.finding.severity) || a.turn - b.turn).map(({ finding }) => finding);
  const worstLines = worst.slice(0, WORST_SHOWN).sort(import_core5.compareFindings).map(import_core5.findingLine);
  if (worst.length > WORST_SHOWN) worstLines.push({ text: `  and ${worst.length - WORST_SHOWN} more`, tone: "faint" });
  const order = Object.keys(VERDICT_MARKS);
  const next = verdicts.toSorted((a, b) => order.indexOf(a.status) - order.indexOf(b.status)).find((verdict) => verdict.next)?.next;
  const blocks = [verdictLines, worstLines, [...notes, ...next ? [`Next: ${next}`] : []]];
  return {
    command: "checkup",
    lines: [
      { text: `specture checkup: ${totalsOf(findings)}`, tone: "strong" },
      ...blocks.flatMap((block) => block.length > 0 ? ["", ...block] : [])
    ],
    findings,
    rules: Object.assign({}, ...results.map(({ rules }) => rules)),
    fields: { verdicts, results: Object.fromEntries(results.map((result) => [result.command, documentOf(result)])) }
  };
}

// src/output/github.ts
var import_core6 = new Proxy({}, { get: (_, name) => (import_core6 = require("./core.js"))[name] });

// src/output/repository-path.ts
var import_node_path = new Proxy({}, { get: (_, name) => (import_node_path = require("node:path"))[name] });
function pathInRepository(prefix, file) {
  return (0, import_node_path.isAbsolute)(file) ? file : import_node_path.posix.join(prefix, file);
}

// src/output/github.ts
var COMMANDS = { error: "error", warning: "warning", info: "notice" };
function renderGithub(result, prefix) {
  const annotations = unfixed(result.findings).sort(import_core6.compareFindings).map(({ severity, file, line, code, message: message2 }) => {
    const place = `file=${property(pathInRepository(prefix, file))}${line === void 0 ? "" : `,line=${line}`}`;
    return `::${COMMANDS[severity]} ${place},title=${property(code)}::${data(message2)}`;
  });
  return [...annotations, `specture ${result.command}: ${totalsOf(result.findings)}`].join("\n");
}
function data(text) {
  return (0, import_core6.printable)(text.replace(/[%\r\n]/g, encodeURIComponent));
}
function property(text) {
  return data(text).replace(/[:,]/g, encodeURIComponent);
}

// src/output/markdown.ts
var import_core7 = new Proxy({}, { get: (_, name) => (import_core7 = require("./core.js"))[name] });
var MOST_CHARACTERS = 6e4;
var MESSAGE_CHARACTERS = 500;
function renderMarkdown({ command, findings, fields }) {
  const { verdicts = [] } = fields;
  const rows = verdicts.map((verdict) => `| \`${verdict.command}\` | ${verdict.status} | ${prose(verdict.summary)} |`);
  const open = unfixed(findings).sort(import_core7.compareFindings);
  const items = [];
  let room = MOST_CHARACTERS;
  for (const finding of open) {
    const item = `- ${import_core7.SEVERITY_ICONS[finding.severity]} ${(0, import_core7.markdownCode)((0, import_core7.placeOf)(finding))} ${prose(finding.message)} (\`${finding.code}\`)`;
    room -= item.length + 1;
    if (room < 0) break;
    items.push(item);
  }
  return [
    `## specture ${command}: ${totalsOf(findings)}`,
    rows.length > 0 && ["| Check | Verdict | Summary |", "|---|---|---|", ...rows].join("\n"),
    items.join("\n"),
    items.length < open.length && `And ${open.length - items.length} more.`
  ].filter(Boolean).join("\n\n");
}
function prose(text) {
  return (0, import_core7.markdownText)((0, import_core7.clip)(text, MESSAGE_CHARACTERS)).replaceAll("@", "@⁠");
}

// src/output/sarif.ts
var import_node_crypto = new Proxy({}, { get: (_, name) => (import_node_crypto = require("node:crypto"))[name] });
var import_node_path2 = new Proxy({}, { get: (_, name) => (import_node_path2 = require("node:path"))[name] });
var import_node_url = new Proxy({}, { get: (_, name) => (import_node_url = require("node:url"))[name] });
var import_core8 = new Proxy({}, { get: (_, name) => (import_core8 = require("./core.js"))[name] });
var LEVELS = { error: "error", warning: "warning", info: "note" };
function renderSarif({ findings, rules }, prefix, version) {
  const open = unfixed(findings);
  const codes = [...new Set(open.map(({ code }) => code))].sort();
  const driver = {
    name: "specture",
    semanticVersion: version,
    rules: codes.map((id) => {
      const { meaning = id, fix = "" } = rules[id] ?? {};
      return {
        id,
        shortDescription: message(meaning),
        fullDescription: message(meaning),
        help: message(`${meaning} ${fix}`)
      };
    })
  };
  const results = [...(0, import_core8.byIdentity)(open)].map(([identity, finding]) => ({
    ruleId: finding.code,
    ruleIndex: codes.indexOf(finding.code),
    level: LEVELS[finding.severity],
    message: message(finding.message),
    locations: [{ physicalLocation: locationOf(finding, prefix) }],
    partialFingerprints: { "specture/v1": (0, import_node_crypto.createHash)("sha256").update(identity).digest("hex") }
  }));
  const $schema = "https://json.schemastore.org/sarif-2.1.0.json";
  return JSON.stringify({ $schema, version: "2.1.0", runs: [{ tool: { driver }, results }] }, null, 2);
}
function message(text) {
  const literal2 = text.replace(/[{}]/g, "$&$&");
  return { text: literal2.includes("](") ? literal2.replace(/[\\[\]]/g, "\\$&") : literal2 };
}
function locationOf({ file, line = 1 }, prefix) {
  const encoded = pathInRepository(prefix, file).split("/").map((name) => encodeURIComponent(Buffer.from(name).toString()));
  const artifactLocation = (0, import_node_path2.isAbsolute)(file) ? { uri: (0, import_node_url.pathToFileURL)(file).href } : { uri: encoded.join("/"), uriBaseId: "%SRCROOT%" };
  return { artifactLocation, region: { startLine: line } };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  BASELINE_RULES,
  BRIEF_CHARACTERS,
  VERDICT_MARKS,
  baselineSchema,
  baselineText,
  beyondBaseline,
  checkupResult,
  documentOf,
  errorDocument,
  parseBaseline,
  renderBrief,
  renderGithub,
  renderMarkdown,
  renderSarif,
  renderText,
  totalsOf,
  unfixed,
  updatedBaseline
});
