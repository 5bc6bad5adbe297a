#!/usr/bin/env node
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

// src/commands/checkup.ts
var checkup_exports = {};
__export(checkup_exports, {
  main: () => main
});
module.exports = __toCommonJS(checkup_exports);
var import_core3 = new Proxy({}, { get: (_, name) => (import_core3 = require("./lib/core.js"))[name] });
var import_output3 = new Proxy({}, { get: (_, name) => (import_output3 = require("./lib/output.js"))[name] });

// src/commands/checkup/engines.ts
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./lib/core.js"))[name] });
var import_doctor = new Proxy({}, { get: (_, name) => (import_doctor = require("./lib/doctor.js"))[name] });
var import_knowledge = new Proxy({}, { get: (_, name) => (import_knowledge = require("./lib/knowledge.js"))[name] });
var import_lore = new Proxy({}, { get: (_, name) => (import_lore = require("./lib/lore.js"))[name] });
var import_references = new Proxy({}, { get: (_, name) => (import_references = require("./lib/references.js"))[name] });
var ENGINES = [
  {
    command: "audit-knowledge",
    file: import_knowledge.INDEX_FILE,
    run: (context) => context.workspace.entry(import_knowledge.INDEX_FILE) ? (0, import_knowledge.auditKnowledge)(context, { write: false }) : "no docs index (specture docs-index draft proposes one)",
    headline: ({ fields }) => `health ${fields.audit.health_score}/100`,
    nextFlags: "--no-write --lang en"
  },
  {
    command: "check-refs",
    file: "",
    run(context, { all }) {
      const result = (0, import_references.checkReferences)(context, { indexedDocs: (0, import_knowledge.indexedFiles)(context.workspace), showAll: all });
      return result.fields.checked.files === 0 && result.findings.length === 0 ? "no instruction files" : result;
    },
    nextFlags: ""
  },
  {
    command: "forge-doctor",
    file: ".gsd",
    run(context, { all }) {
      if (!context.workspace.entry(".gsd")) return "no .gsd/ folder";
      const result = (0, import_doctor.runDoctor)(context, { all, scripts: __dirname });
      return result.fields.dialect === "other" ? "another tool's .gsd/ folder" : result;
    },
    nextFlags: "--fix --dry-run --lang en"
  },
  {
    command: "stale-lore",
    file: "",
    run: (context, { transcripts }) => (0, import_lore.isKit)(context.workspace) ? (0, import_lore.runStaleLore)(context, { dryRun: true, transcripts }) : "not a kit of skills",
    headline: ({ fields }) => `${(0, import_core.plural)(fields.retiros.length, "candidate")} for withdrawal`,
    nextFlags: "--dry-run"
  }
];

// src/commands/checkup/page.ts
var import_node_path = new Proxy({}, { get: (_, name) => (import_node_path = require("node:path"))[name] });
var import_knowledge2 = new Proxy({}, { get: (_, name) => (import_knowledge2 = require("./lib/knowledge.js"))[name] });
var import_output = new Proxy({}, { get: (_, name) => (import_output = require("./lib/output.js"))[name] });
function pageOf({ workspace, now }, result) {
  const results = result.fields.results;
  const today = results["audit-knowledge"]?.audit;
  return (0, import_output.renderPage)(result, {
    project: (0, import_node_path.basename)(workspace.root),
    now,
    scores: [...(0, import_knowledge2.pastScores)(workspace), ...today ? [today] : []],
    milestones: results["forge-doctor"]?.milestones ?? [],
    capabilities: results["stale-lore"]?.evaluadas ?? []
  });
}

// src/commands/checkup/verdicts.ts
var import_core2 = new Proxy({}, { get: (_, name) => (import_core2 = require("./lib/core.js"))[name] });
var import_output2 = new Proxy({}, { get: (_, name) => (import_output2 = require("./lib/output.js"))[name] });
var RULES = {
  "check-failed": { meaning: "One of the checks could not run.", fix: "Remove the cause that the message names." }
};
function runEngine({ command, file, run }, context, options) {
  try {
    return run(context, options);
  } catch (thrown) {
    const failure = (0, import_core2.failureOf)(thrown);
    const about = failure instanceof import_core2.FileFailure ? { file: failure.file, line: failure.line, message: failure.reason("en") } : { file, message: failure.message };
    return {
      command,
      lines: [failure.message],
      findings: [{ code: "check-failed", severity: "error", ...about, subject: command, status: "open" }],
      rules: RULES,
      fields: { error: { code: failure.code, message: failure.message } }
    };
  }
}
function verdictOf(engine, outcome, commandLine) {
  const { command } = engine;
  if (typeof outcome === "string") return { command, status: "not-applicable", summary: outcome };
  if ("error" in outcome.fields)
    return { command, status: "failed", summary: "could not run", next: commandLine(`${command} ${engine.nextFlags}`) };
  const { error, warning } = (0, import_core2.countBySeverity)(outcome.findings);
  const status = error > 0 ? "error" : warning > 0 ? "warning" : "ok";
  const { known = 0 } = outcome.fields.baseline ?? {};
  return {
    command,
    status,
    summary: [engine.headline?.(outcome), (0, import_output2.totalsOf)(outcome.findings), known > 0 && `${known} in the baseline`].filter(Boolean).join("; "),
    next: status === "ok" ? void 0 : commandLine(`${command} ${engine.nextFlags}`)
  };
}

// src/commands/checkup.ts
var import_shell = new Proxy({}, { get: (_, name) => (import_shell = require("./lib/shell.js"))[name] });
var main = (0, import_shell.defineCommand)({
  name: "checkup",
  summary: "Runs every check that applies to the project, and changes nothing in it.",
  flags: {
    html: { value: "FILE", help: "Also write the report as one self-contained page" },
    all: { help: "Cover every milestone, and list references that are neither proven nor likely dead" },
    transcripts: { help: "Let stale-lore read Claude Code's transcripts" }
  },
  languages: ["en"],
  markers: [".specture/docs-index.yml", ".specture/checks.yml", ".gsd", ".claude-plugin", "stale-lore.yml"],
  run(project, { html, all = false, transcripts = false }) {
    if (html !== void 0 && !/\.html?$/i.test(html))
      throw (0, import_shell.usageError)(`--html takes a name that ends in .html, not ${html}.`);
    const context = { ...project, lang: "en" };
    const outcomes = ENGINES.map((engine) => ({ engine, outcome: runEngine(engine, context, { all, transcripts }) }));
    const elsewhere = (0, import_core3.relativePath)(process.cwd(), context.workspace.root);
    const commandLine = (start) => `specture ${start.trim()}${elsewhere && ` --cwd ${(0, import_core3.shellWord)(elsewhere.replace(/^-/, "./-"))}`}`;
    return {
      parts: outcomes.flatMap(({ outcome }) => typeof outcome === "string" ? [] : [outcome]),
      combine(parts) {
        const verdicts = outcomes.map(
          ({ engine, outcome }) => verdictOf(engine, parts.find(({ command }) => command === engine.command) ?? outcome, commandLine)
        );
        const result = (0, import_output3.checkupResult)(verdicts, parts);
        if (html === void 0) return result;
        const page = new import_shell.NamedFile(context, html);
        page.write(pageOf(context, result));
        return { ...result, lines: [...result.lines, `Wrote ${page.name}`] };
      }
    };
  }
});
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  main
});
if (require.main === module) main(process.argv.slice(2));
