"use strict";
var import_project_transcripts = new Proxy({}, { get: (_, name) => (import_project_transcripts = require("./project-transcripts.js"))[name] });
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var import_project_installed = new Proxy({}, { get: (_, name) => (import_project_installed = require("./project-installed.js"))[name] });
var import_node_path = new Proxy({}, { get: (_, name) => (import_node_path = require("node:path"))[name] });
var import_core_check = new Proxy({}, { get: (_, name) => (import_core_check = require("./core-check.js"))[name] });
// src/checks/skills/usage/index.ts

// src/checks/skills/usage/model.ts

// src/checks/skills/usage/switch-off.ts
function switchOf({ kind, key, source, plugin }, personalSettings, siblingsInUse = 0) {
  const settings = source === "project" ? ".claude/settings.local.json" : personalSettings;
  if (kind === "mcp" || kind === "agent")
    return {
      name: (0, import_project_transcripts.denyRule)(kind, key),
      instruction: (rule2) => `add ${JSON.stringify(rule2)} to permissions.deny in ${settings}`
    };
  if (!plugin)
    return { name: key, instruction: (name) => `add ${JSON.stringify(name)}: "off" to skillOverrides in ${settings}` };
  const warning = siblingsInUse > 0 ? ` (this switches off the whole plugin, with ${(0, import_core.plural)(siblingsInUse, "item")} in use)` : "";
  return { name: key, instruction: () => `run claude plugin disable ${(0, import_core.shellWord)(plugin)}${warning}` };
}

// src/checks/skills/usage/tally.ts
var VERDICTS = ["unused", "too-little-evidence", "used"];
function tally(inventory, evidence) {
  const counts = count(inventory, evidence);
  const tallies = inventory.map((item) => {
    const counted = counts[item.family].get(item.key);
    counts[item.family].delete(item.key);
    return judge(item.family, item.key, item, counted ?? noCounts(), evidence);
  });
  for (const family of import_project_transcripts.FAMILIES)
    for (const [key, counted] of counts[family])
      if (counted.uses > 0 && !/\s/.test(key)) tallies.push(judge(family, key, void 0, counted, evidence));
  return tallies.sort(
    (a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict) || waste(b) - waste(a) || a.uses - b.uses || (0, import_core.compareText)(a.name, b.name)
  );
}
var noCounts = () => ({ uses: 0, lastUsedAt: void 0, tools: /* @__PURE__ */ new Map() });
var waste = ({ tokens = 0, observed, uses }) => tokens * (observed.sessions || 1) / (uses + 1);
function count(inventory, evidence) {
  const counts = (0, import_project_transcripts.byFamily)(() => /* @__PURE__ */ new Map());
  const fullNames = fullNamesOf(inventory);
  const note = (family, name, at) => {
    const counted = (0, import_core.cached)(counts[family], family === "skill" && fullNames.get(name) || name, noCounts);
    counted.lastUsedAt = Math.max(counted.lastUsedAt ?? at, at);
    return counted;
  };
  for (const { family, name, tool, at } of evidence.history.uses) {
    const counted = note(family, name, at);
    if (at < evidence.window.start) continue;
    counted.uses++;
    if (tool) counted.tools.set(tool, (counted.tools.get(tool) ?? 0) + 1);
  }
  for (const [name, at] of evidence.lastUses) note("skill", name, at);
  return counts;
}
function fullNamesOf(inventory) {
  const skills = inventory.filter(({ family }) => family === "skill");
  const spellings = [
    ({ alias, key, plugin }) => plugin ? (0, import_project_transcripts.bareName)(alias ?? key) : key,
    ({ key, plugin }) => plugin ? (0, import_project_transcripts.bareName)(key) : key,
    ({ alias, key }) => alias ?? key,
    ({ key }) => key
  ];
  return new Map(spellings.flatMap((spell) => skills.map((skill) => [spell(skill), skill.key])));
}
function judge(family, key, installed, counts, evidence) {
  const { history, window } = evidence;
  const isListed = installed?.characters !== 0;
  const wasOffered = (listed) => isListed ? listed?.has(key) : void 0;
  const observed = window.observe({ ...installed, family, wasOffered });
  const wasUsed = counts.lastUsedAt !== void 0 && counts.lastUsedAt >= window.start;
  const wasWatched = installed?.isEnabled && window.suffices(observed, evidence.daysNeeded);
  const characters = isListed ? history.costs[family].get(key)?.characters ?? installed?.characters : 0;
  return {
    name: installed?.name ?? key,
    kind: installed?.kind ?? family,
    installed,
    verdict: wasUsed ? "used" : wasWatched ? "unused" : "too-little-evidence",
    ...counts,
    offered: window.timesListed(family, key),
    observed,
    tokens: characters === void 0 ? void 0 : (0, import_core.estimateTokens)(characters)
  };
}

// src/checks/skills/usage/model.ts
function readUsage(context, { days = import_project_transcripts.DEFAULT_WINDOW_DAYS }) {
  const files = new import_project_installed.ClientFiles(context);
  const history = (0, import_project_transcripts.readHistory)(context);
  const window = new import_project_transcripts.Window(history, context.now, days);
  const daysNeeded = Math.max(1, Math.min(days, import_project_transcripts.ENOUGH.days));
  const tallies = tally((0, import_project_installed.readInventory)(context, files), { history, window, lastUses: files.lastUses(), daysNeeded });
  const shown = (absolute) => shownPath(context, absolute);
  const inUse = (0, import_core.groupBy)(
    tallies.filter(({ verdict }) => verdict === "used"),
    ({ installed }) => installed?.plugin
  );
  const settings = shown((0, import_node_path.join)(context.configDir, "settings.json"));
  const rows = tallies.map((counted) => {
    const { installed, kind, name } = counted;
    const off = installed?.isEnabled ? switchOf(installed, settings, inUse.get(installed.plugin)?.length) : void 0;
    return {
      item: itemOf(counted, off?.instruction(off.name) ?? null),
      subject: `${kind} ${name}`,
      file: installed?.file,
      off
    };
  });
  const span = { ...window.observe({ family: "skill", wasOffered: () => true }), skippedLines: history.skippedLines };
  return { rows, history, daysNeeded, window: span, failures: [...files.failures, ...history.unreadable], shown };
}
function itemOf(counted, switchOff) {
  const { name, kind, uses, lastUsedAt, verdict, installed, offered, observed, tokens, tools } = counted;
  return {
    name,
    kind,
    uses,
    lastUsed: lastUsedAt === void 0 ? null : new Date(lastUsedAt).toISOString(),
    verdict,
    source: installed?.source ?? "other",
    plugin: installed?.plugin,
    enabled: installed?.isEnabled,
    offered,
    observed,
    tokens: tokens ?? null,
    tools: kind === "mcp" ? Object.fromEntries(tools) : void 0,
    switchOff
  };
}
function shownPath({ workspace, home }, absolute) {
  const [inProject, inHome] = [(0, import_core.relativePath)(workspace.root, absolute), (0, import_core.relativePath)(home, absolute)];
  if (!(0, import_core.leavesRoot)(inProject)) return inProject;
  return (0, import_core.leavesRoot)(inHome) ? (0, import_core.normalizePath)(absolute) : `~/${inHome}`;
}

// src/checks/skills/usage/report.ts
var MAX_NAME_COLUMN = 40;
var NAMES_PER_LINE = 5;
var HEADINGS = {
  unused: "Not seen",
  "too-little-evidence": "No verdict: too little evidence, or switched off",
  used: "In use"
};
var spanOf = ({ days, sessions }) => `${(0, import_core.plural)(days, "day")} and ${(0, import_core.plural)(sessions, "session")}`;
function reportLines({ window, rows: all }, findings) {
  const { skippedLines } = window;
  const problems = findings.filter(({ code }) => code !== "unused");
  const unused2 = new Map(findings.map((finding) => [finding.subject, finding]));
  const rows = all.map((row) => ({ ...row, finding: unused2.get(row.subject) })).filter(({ item, finding }) => item.verdict !== "unused" || finding);
  return [
    { text: `Usage over ${spanOf(window)}`, tone: "strong" },
    ...skippedLines > 0 ? [`Skipped ${(0, import_core.plural)(skippedLines, "huge, cut-off or unknown line")}.`] : [],
    ...problems.map(import_core.findingLine),
    ...all.length === 0 ? ["No skill, command, agent or MCP server is installed or was run."] : [],
    ...VERDICTS.flatMap(
      (verdict) => section(
        verdict,
        rows.filter(({ item }) => item.verdict === verdict)
      )
    )
  ];
}
function section(verdict, rows) {
  if (rows.length === 0) return [];
  const width = rows.reduce((widest, { item }) => Math.min(MAX_NAME_COLUMN, Math.max(widest, item.name.length)), 4);
  const columns = (name, kind, uses, last, offered, tokens) => `  ${name.padEnd(width)}  ${kind.padEnd(7)}  ${uses.padStart(5)}  ${last.padEnd(10)}  ${offered.padStart(7)}  ${tokens.padStart(6)}`;
  const total = rows.reduce((sum, { item }) => sum + (item.tokens ?? 0), 0);
  return [
    "",
    { text: `${HEADINGS[verdict]} (${rows.length}; about ${(0, import_core.plural)(total, "token")} a session)`, tone: "strong" },
    { text: columns("Name", "Kind", "Uses", "Last use", "Offered", "Tokens"), tone: "faint" },
    ...rows.map(({ item, finding }) => {
      const { name, kind, uses, lastUsed, offered, tokens, observed, enabled } = item;
      const cells = columns(name, kind, `${uses}`, lastUsed?.slice(0, 10) ?? "-", `${offered}`, `${tokens ?? "?"}`);
      if (finding) return { text: `${cells}  not seen in ${spanOf(observed)}`, finding };
      return { text: enabled === false ? `${cells}  switched off` : cells, detail: true };
    }),
    ...verdict === "unused" ? switchLines(rows.flatMap(({ off }) => off ?? [])) : []
  ];
}
function switchLines(switches) {
  return [...(0, import_core.groupBy)(switches, (off) => off.instruction("NAME"))].flatMap(([instruction, group]) => {
    const lines = ["", `  To switch these off, ${instruction}:`];
    for (let start = 0; start < group.length; start += NAMES_PER_LINE)
      lines.push(
        `    ${group.slice(start, start + NAMES_PER_LINE).map(({ name }) => name).join("  ")}`
      );
    return lines.map((text) => ({ text, detail: true }));
  });
}

// src/checks/skills/usage/rules.ts
var unused = (0, import_core_check.rule)({
  code: "unused",
  severity: "warning",
  meaning: "A skill, command, agent or MCP server was available for long enough, and no run of it was recorded.",
  remedy: "Switch it off as the message says, or keep it if you need it rarely.",
  say: {
    en: ({ name, kind, observed, lastUsed, switchOff }) => {
      const last = lastUsed ? `, last used ${lastUsed.slice(0, 10)}` : "";
      return `${kind === "mcp" ? "MCP server" : kind} ${name}: not seen in ${spanOf(observed)}${last}. To switch it off, ${switchOff}`;
    }
  },
  find: ({ rows, shown }) => rows.flatMap(
    ({ item, file, subject }) => file && item.verdict === "unused" ? [{ file: shown(file), subject, data: item }] : []
  )
});
var unknownFormat = (0, import_core_check.rule)({
  code: "unknown-format",
  severity: "warning",
  isGap: true,
  meaning: "More than a tenth of the session transcripts cannot be understood, so silence proves nothing.",
  remedy: "Update specture: Claude Code may have changed its format.",
  say: { en: () => "Too many transcripts are in an unknown format, so nothing is called unused. Update specture." },
  find: ({ history, shown }) => history.isRecognised ? [] : [{ file: shown(history.folder), data: null }]
});
var unreadable = (0, import_core_check.unreadableRule)(
  "unreadable",
  "warning",
  ({ failures, shown }) => failures.map((failure) => ({ file: shown(failure.file), failure }))
);

// src/checks/skills/usage/index.ts
var skillUsage = {
  name: "skill-usage",
  languages: ["en"],
  read: readUsage,
  rules: [unknownFormat, unused, unreadable],
  coverage({ rows, window, daysNeeded }) {
    const enabled = rows.filter(({ item }) => item.enabled);
    const unjudged = enabled.filter(({ item }) => item.verdict === "too-little-evidence").length;
    const why = `Nothing is called unused until readable transcripts cover ${import_project_transcripts.ENOUGH.sessions} sessions and ${(0, import_core.plural)(daysNeeded, "day")} with it installed. Run this again later.`;
    return {
      checked: { installedItems: enabled.length - unjudged, sessions: window.sessions },
      notChecked: unjudged > 0 ? [{ what: (0, import_core.phrase)((0, import_core.plural)(unjudged, "installed item")), why: (0, import_core.phrase)(why) }] : []
    };
  },
  present: ({ model, findings }) => ({
    lines: reportLines(model, findings),
    fields: { window: model.window, items: model.rows.map(({ item }) => item) }
  })
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  skillUsage
});
module.exports = {
  skillUsage,
};
