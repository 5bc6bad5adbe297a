"use strict";
var import_project_preferences = new Proxy({}, { get: (_, name) => (import_project_preferences = require("./project-preferences.js"))[name] });
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var import_core_check = new Proxy({}, { get: (_, name) => (import_core_check = require("./core-check.js"))[name] });
// src/checks/preferences/index.ts

// src/checks/preferences/migration.ts

// src/checks/preferences/unused-lines.ts
var UNUSED_REASONS = {
  overridden: "another line overrides it",
  example: "it reads as an example",
  "partly-carried": "only part of it is kept",
  "commented-out": "it is inside a comment",
  "no-value": "it sets nothing",
  prose: "it reads as a sentence",
  "not-read": "it is not written or indented as a setting",
  "unknown-key": "Forge has no such key",
  "phase-table": "the table only informs; tier_models and routing choose the models"
};
var TEXT_CHARACTERS = 200;
var SUGGESTIBLE = 4;
var LOOKS_LIKE_SETTING = /^([ \t>*+`"'-]*)([\w$\u00c0-\uffff][\w.\u00c0-\uffff-]*)([ \t*`"']*(?::(?!\/\/)|=))(.*)/s;
var NEVER_A_SETTING = /^\s*(?:$|#|<!--|```|~~~|version:)/;
var FENCE = /^(?:```|~~~)/;
var COMMENT = /\s#.*|#\s.*|<!--.*/s;
var PHASE_TABLE = /^\s*\|\s*Phase\s*\|\s*Agent\s*\|/i;
function unusedLines(files, { settings, overridden, examples, unclear }, migrated, schema) {
  const words = /* @__PURE__ */ new Map();
  const isCarried = (text, setting) => {
    const value = (0, import_project_preferences.valueAt)(migrated, setting.path);
    const held = (0, import_core.cached)(words, setting, () => new Set(wordsOf([...setting.path, value].flat().map(String).join(" "))));
    return value !== void 0 && wordsOf(text.replace(COMMENT, "")).every((word) => held.has(word));
  };
  return files.flatMap((file) => {
    const [carried, lost] = [byLine(settings, file), byLine(overridden, file)];
    const shown = byLine([...examples, ...unclear], file);
    const judge = lineJudge(schema);
    return (0, import_project_preferences.preferenceLines)(file.read()).flatMap(({ text, number: line, zone }) => {
      let verdict = judge(text);
      const setting = carried.get(line);
      if (setting) verdict = isCarried(text, setting) ? void 0 : { reason: "partly-carried" };
      else if (verdict && lost.has(line)) verdict = { reason: "overridden" };
      else if (shown.has(line)) verdict = { reason: "example" };
      else if (verdict && zone === "comment") verdict = { reason: "commented-out" };
      return verdict ? [{ file: file.path, line, text: (0, import_core.clip)(text.trim(), TEXT_CHARACTERS), ...verdict }] : [];
    });
  });
}
function lineJudge({ root }) {
  const known = new Set(namesIn(root));
  let inSection = false;
  return (text) => {
    if (FENCE.test(text)) inSection = false;
    if (NEVER_A_SETTING.test(text)) return void 0;
    const [, before, name, sign = "", rest = ""] = LOOKS_LIKE_SETTING.exec(text.trimStart()) ?? [];
    const value = rest.replace(COMMENT, "").trim();
    const isKnown = name?.split(".").every((step) => known.has(step.toLowerCase())) ?? false;
    const isPlain = before === "" && sign.trim() === ":";
    const isIndented = /^\s/.test(text);
    const isMember = inSection && (isIndented || text.startsWith("- "));
    inSection = isMember || isKnown && isPlain && !isIndented && value === "";
    if (isKnown || isMember) {
      if (isPlain && value === "") return { reason: "no-value" };
      const isSentence = !isMember && !/^[[{"']/.test(value) && value.split(" ", 3).length > 2;
      return { reason: isSentence ? "prose" : "not-read" };
    }
    if (!isPlain || name === void 0) return PHASE_TABLE.test(text) ? { reason: "phase-table" } : void 0;
    const suggests = !isIndented && name.length >= SUGGESTIBLE;
    return { reason: "unknown-key", suggestion: suggests ? (0, import_core.nearest)(name, root.children?.keys() ?? []) : void 0 };
  };
}
function byLine(settings, file) {
  return new Map(
    settings.filter((setting) => setting.file === file.path).flatMap((setting) => [...setting.lines, ...setting.itemLines].map((line) => [line, setting]))
  );
}
function namesIn({ children = /* @__PURE__ */ new Map() }) {
  return [...children].flatMap(([name, key]) => [name, ...namesIn(key)]);
}
function wordsOf(text) {
  const words = text.toLowerCase().match(/[\w.\u00c0-\uffff]+/g) ?? [];
  return words.map((word) => Number.isNaN(Number(word)) ? word : String(Number(word)));
}

// src/checks/preferences/migration.ts
var TEAM_FILE_WARNING = "The team's shared settings move into a catalog that git is to ignore. Once you commit this file's removal, teammates lose them, so each must migrate first.";
var findings = (0, import_core_check.family)(
  {
    "file-problem": {
      severity: "error",
      isGap: true,
      meaning: "A file cannot be read, parsed or written. It is a warning where the migration can do without it.",
      remedy: "Do as the message says.",
      say: { en: (failure) => failure.reason("en") }
    },
    "invalid-preference": {
      severity: "error",
      meaning: "Forge's schema rejects a key or its value. That stops a migration, and is otherwise a warning.",
      remedy: "Correct or delete the line.",
      say: { en: (message) => message }
    },
    "unclear-setting": {
      severity: "error",
      meaning: "A line may be a setting or an example. That stops a migration, and is otherwise a warning.",
      remedy: "Move it to the top of the file, or put `#` before it.",
      say: { en: (message) => message }
    },
    "forge-reads-markdown": {
      severity: "warning",
      meaning: "The installed Forge opens no catalog, so the Markdown file stays.",
      remedy: "Update Forge, then migrate.",
      say: { en: () => "The installed Forge reads only Markdown, so this file stays. Update Forge, then migrate." }
    },
    "value-differs": {
      severity: "error",
      meaning: "The new catalog would change a value.",
      remedy: "Delete the line, and set the value afterwards.",
      say: { en: (key) => `${key} would not keep its value in the catalog.` }
    },
    "unused-line": {
      severity: "warning",
      meaning: "A line looks like a setting and is not migrated. Where it is unlikely to be one, this is a note.",
      remedy: "If it is one, correct it first, or set it in the catalog.",
      say: {
        en: ({ text, reason, suggestion }) => `Not carried over (${UNUSED_REASONS[reason]}${suggestion ? `; did you mean ${suggestion}?` : ""}): ${text}`
      }
    },
    "team-file-private": {
      severity: "warning",
      meaning: "The team's file becomes part of a catalog that git ignores.",
      remedy: "Have teammates migrate before you commit its removal.",
      say: { en: () => TEAM_FILE_WARNING }
    },
    "hidden-setting": {
      severity: "warning",
      meaning: "Markdown that a catalog hides sets what the catalog does not.",
      remedy: "Copy the value over. If the catalog holds nothing of yours, delete it and migrate.",
      say: { en: (setting) => `Not in force, since the catalog hides this file: ${(0, import_project_preferences.shownSetting)(setting)}` }
    }
  },
  hitsOf
);
function* hitsIn(plan, status) {
  const severity = status === "schema-warnings" ? "error" : "warning";
  for (const { file, line, key: subject, message, unclear } of plan.layer.warnings)
    yield { code: unclear ? "unclear-setting" : "invalid-preference", severity, file, line, subject, data: message };
  for (const { path: file } of plan.postponed ? plan.layer.markdown : [])
    yield { code: "forge-reads-markdown", file, data: void 0 };
  for (const { path } of plan.diff) yield { code: "value-differs", file: plan.catalog.path, subject: path, data: path };
  if (plan.teamFile && status !== "diff")
    yield { code: "team-file-private", file: plan.teamFile.path, data: void 0 };
  for (const data of plan.unused) {
    const matters = ["not-read", "partly-carried", "example"].includes(data.reason) || data.suggestion;
    yield { code: "unused-line", severity: matters ? void 0 : "info", file: data.file, line: data.line, data };
  }
  for (const data of plan.hidden.flatMap(({ lacking }) => lacking))
    yield { code: "hidden-setting", file: data.file, line: data.lines.at(-1), data };
}
function* hitsOf({ errors, prefs, plans, status }) {
  const passedOver = plans.flatMap(({ hidden }) => hidden.flatMap((file) => file.errors));
  for (const data of [errors, prefs.schemaFailure() ?? [], passedOver].flat()) {
    const severity = errors.includes(data) ? "error" : "warning";
    yield { code: "file-problem", severity, file: data.file, line: data.line, data };
  }
  for (const plan of plans) yield* hitsIn(plan, status);
}
var migrationCheck = {
  name: "forge-prefs-migrate",
  languages: ["en"],
  rules: [findings],
  coverage: ({ plans }) => ({
    checked: {
      "preference files": plans.reduce((sum, { layer, hidden }) => sum + layer.files.length + hidden.length, 0),
      "Markdown settings": plans.reduce((sum, { layer }) => sum + (layer.legacy?.settings.length ?? 0), 0)
    }
  })
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  TEAM_FILE_WARNING,
  UNUSED_REASONS,
  migrationCheck,
  unusedLines
});
module.exports = {
  TEAM_FILE_WARNING,
  UNUSED_REASONS,
  migrationCheck,
  unusedLines,
};
