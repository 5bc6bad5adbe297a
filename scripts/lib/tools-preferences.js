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

// src/tools/preferences/index.ts
var index_exports = {};
__export(index_exports, {
  MIGRATE_COMMAND: () => MIGRATE_COMMAND,
  migrate: () => migrate,
  migrationAnswer: () => migrationAnswer,
  renderCatalog: () => renderCatalog,
  rescaffold: () => rescaffold,
  scaffold: () => scaffold,
  schemaReference: () => schemaReference,
  setAnswer: () => setAnswer,
  setPreference: () => setPreference,
  undoMigration: () => undoMigration
});
module.exports = __toCommonJS(index_exports);

// src/tools/preferences/catalog/render.ts
var import_node_path = new Proxy({}, { get: (_, name) => (import_node_path = require("node:path"))[name] });
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var import_preferences = new Proxy({}, { get: (_, name) => (import_preferences = require("./project-preferences.js"))[name] });
var INDENT = "  ";
var WIDTH = 100;
var BANNER_WIDTH = 72;
var HEADER = [
  "// Forge preferences. A setting that is commented out is off, and shows its default.",
  '// To switch one on, delete the "// " before it and before the braces around it.'
];
var OWN_VALUES = `${INDENT}// Yours. Make changes here, since this replaces the lines above.`;
function schemaReference(schema, path) {
  return schema.file && path ? (0, import_core.relativePath)((0, import_node_path.dirname)(path), schema.file) : import_preferences.SCHEMA_FILE;
}
function schemaLine(reference) {
  return `${INDENT}"$schema": ${JSON.stringify(reference)},`;
}
function renderCatalog(schema, reference, values = {}) {
  const sections = (0, import_preferences.sectionsOf)(schema).map(([name, key]) => {
    const active = Object.hasOwn(values, name) ? [OWN_VALUES, ...activeLines(name, values[name], INDENT)] : [];
    return [offSection(name, key), ...active].join("\n");
  });
  return `${HEADER.join("\n")}
{
${[schemaLine(reference), ...sections].join("\n\n")}
}
`;
}
function offSection(name, key) {
  const banner = `${INDENT}// ── ${(0, import_core.printable)(name)} ${"─".repeat(Math.max(2, BANNER_WIDTH - name.length))}`;
  return [banner, ...offLines(name, key, INDENT)].join("\n");
}
function offLines(name, key, indent) {
  const off = (text) => `${indent}// ${text}`;
  const description = comment(key.description ?? "", indent);
  const label = JSON.stringify(name);
  if (!key.children)
    return [...description, ...comment(facts(key), indent), off(`${label}: ${JSON.stringify(key.default ?? null)},`)];
  const children = [...key.children].flatMap(([child, childKey]) => offLines(child, childKey, indent + INDENT));
  return [...description, off(`${label}: {`), ...children, off("},")];
}
function facts({ types, choices, minimum, maximum, default: value }) {
  return [
    types.length > 0 && `Type: ${types.join(" or ")}.`,
    choices && `One of: ${choices.map((choice) => JSON.stringify(choice)).join(", ")}.`,
    minimum !== void 0 && `At least ${minimum}.`,
    maximum !== void 0 && `At most ${maximum}.`,
    value === void 0 ? "No default." : !Array.isArray(value) && `Default: ${JSON.stringify(value)}.`
  ].filter(Boolean).join(" ");
}
function comment(text, indent) {
  const lines = [];
  for (const word of text.match(/\S+/g) ?? []) {
    const last = lines.at(-1);
    if (last === void 0 || indent.length + last.length + word.length >= WIDTH) lines.push(word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  return lines.map((line) => `${indent}// ${/^["{}\]─]/.test(line) ? "· " : ""}${(0, import_core.printable)(line)}`);
}
function activeLines(name, value, indent) {
  const label = `${indent}${JSON.stringify(name)}:`;
  if (!(0, import_core.isRecord)(value)) return [`${label} ${JSON.stringify(value)},`];
  const members = Object.entries(value).flatMap(([child, member]) => activeLines(child, member, indent + INDENT));
  return [`${label} {`, ...members, `${indent}},`];
}

// src/tools/preferences/catalog/rescaffold.ts
var import_core2 = new Proxy({}, { get: (_, name) => (import_core2 = require("./core.js"))[name] });
var import_preferences2 = new Proxy({}, { get: (_, name) => (import_preferences2 = require("./project-preferences.js"))[name] });

// src/tools/preferences/catalog/trailing-comments.ts
var COMMENTS_TO_LINE_END = /(?:[ \t]*\/\*[^*]*\*+(?:[^/*][^*]*\*+)*\/)*[ \t]*(?:\/\/[^\n]*)?(?=\n|$)/y;
function pastTrailingComments(text, offset) {
  COMMENTS_TO_LINE_END.lastIndex = offset;
  return offset + (COMMENTS_TO_LINE_END.exec(text)?.[0].length ?? 0);
}

// src/tools/preferences/catalog/rescaffold.ts
function rescaffold(file, schema, reference = schemaReference(schema, file.path)) {
  const original = file.read();
  const { values, warnings } = (0, import_preferences2.readCatalog)(file, schema);
  const added = (0, import_preferences2.missingSections)(file, schema);
  if (added.length === 0 && "$schema" in values) return { added, changed: false, text: original, warnings };
  ensureRoot(file);
  spliceInto(file, insertions(file.read(), schema, new Set(added), "$schema" in values ? void 0 : reference));
  if ((0, import_preferences2.differences)(values, (0, import_preferences2.readCatalog)(file, schema).values).length > 0 || (0, import_preferences2.missingSections)(file, schema).length > 0)
    throw new import_core2.FileFailure("file-invalid", file.path, "the new sections cannot be placed among its comments");
  return { added, changed: true, text: file.read(), warnings };
}
function ensureRoot(file) {
  if (!(0, import_preferences2.scanCatalog)(file.read()).root) file.edit((name) => [{ kind: "append", file: name, text: "{\n}\n" }]);
}
function spliceInto(file, splices) {
  file.edit((name) => splices.map((splice) => ({ kind: "splice", file: name, ...splice })));
}
function insertions(text, schema, missing, reference) {
  const { root = { start: 0, end: 0 }, ends, missingComma } = (0, import_preferences2.scanCatalog)(text);
  const blocks = /* @__PURE__ */ new Map();
  const insert = (after2, block) => {
    const offset = pastTrailingComments(text, after2);
    blocks.set(offset, (blocks.get(offset) ?? "") + block);
  };
  if (reference !== void 0) insert(root.start, `
${schemaLine(reference)}`);
  const atEnd = [];
  let after;
  for (const [name, key] of (0, import_preferences2.sectionsOf)(schema)) {
    if (!missing.has(name)) after = ends.get(name) ?? after;
    else if (after === void 0) atEnd.push(`

${offSection(name, key)}`);
    else insert(after, `

${offSection(name, key)}`);
  }
  for (const block of atEnd) insert(root.end, block);
  for (const [offset, block] of blocks) if (text[offset] !== "\n") blocks.set(offset, `${block}
`);
  if (missingComma !== void 0 && Math.max(...blocks.keys()) >= missingComma)
    blocks.set(missingComma, `,${blocks.get(missingComma) ?? ""}`);
  return [...blocks].map(([offset, block]) => ({ start: offset, end: offset, text: block }));
}

// src/tools/preferences/catalog/scaffold.ts
var import_core4 = new Proxy({}, { get: (_, name) => (import_core4 = require("./core.js"))[name] });
var import_preferences4 = new Proxy({}, { get: (_, name) => (import_preferences4 = require("./project-preferences.js"))[name] });

// src/tools/preferences/privacy.ts
var import_node_path2 = new Proxy({}, { get: (_, name) => (import_node_path2 = require("node:path"))[name] });
var import_core3 = new Proxy({}, { get: (_, name) => (import_core3 = require("./core.js"))[name] });
var import_preferences3 = new Proxy({}, { get: (_, name) => (import_preferences3 = require("./project-preferences.js"))[name] });
function keepPrivate(places, layer, { catalog, sources, backups }) {
  const isPrivate = sources.map((file) => (0, import_node_path2.basename)(file.path) === import_preferences3.PERSONAL_MARKDOWN || places.isIgnored(file));
  const inRepository = layer === "local" && (0, import_core3.gitRootOf)(catalog.workspace.root) !== void 0;
  const files = [
    ...inRepository || isPrivate.includes(true) ? [catalog] : [],
    ...backups.filter((_, index) => isPrivate[index])
  ];
  const rules = /* @__PURE__ */ new Map();
  for (const file of files.filter((file2) => !places.isIgnored(file2))) {
    const { ignoreFile, pattern } = ruleFor(file, layer);
    (0, import_core3.cached)(rules, ignoreFile.path, () => ({ file: ignoreFile, patterns: [] })).patterns.push(pattern);
  }
  for (const { file, patterns } of rules.values()) {
    if (file.exists && file.isLink) throw new import_core3.FileFailure("file-is-link", file.path);
    file.edit((name) => [{ kind: "append", file: name, text: `${patterns.join("\n")}
` }]);
  }
  return { added: [...rules.values()], needed: files.length > 0 };
}
function ignoreSentence({ file, patterns }, dryRun) {
  return `${dryRun ? "Would add" : "Added"} ${patterns.join(" and ")} to ${file.path}.`;
}
function ruleFor(file, layer) {
  const folder = file.workspace.real((0, import_core3.parentOf)(file.name));
  const beside = file.inSameTree((0, import_core3.childOf)(folder, ".gitignore"));
  const ignoreFile = layer === "global" || beside.exists ? beside : file.inSameTree(".gitignore");
  const name = (0, import_core3.relativePath)(`/${(0, import_core3.parentOf)(ignoreFile.name)}`, `/${(0, import_core3.childOf)(folder, (0, import_node_path2.basename)(file.path))}`);
  return { ignoreFile, pattern: name.replace(/[\\*?[]|^[#!]/g, "\\$&").replace(/\.bak(?:-\d+)?$/, ".bak*") };
}

// src/tools/preferences/catalog/scaffold.ts
function scaffold(file, { places, schema }, { reference, dryRun }) {
  const name = places.layerOf(file);
  const layer = name && (0, import_preferences4.markdownLayer)(name, places.markdown(name), schema());
  const text = renderCatalog(schema(), reference ?? schemaReference(schema(), file.path), layer?.values);
  if (file.exists && file.read() === text) return [];
  const other = name && places.catalogs(name)[0];
  if (other) throw new import_core4.FileFailure("file-exists", other.path);
  const [error] = layer?.errors ?? [];
  if (error) throw error;
  const [warning] = layer?.warnings ?? [];
  if (warning) throw new import_core4.FileFailure("file-invalid", warning.file, warning.message, warning.line);
  const sources = layer?.files ?? [];
  const privacy = name && sources.length > 0 && keepPrivate(places, name, { catalog: file, sources, backups: [] });
  file.edit((path) => [{ kind: "create", file: path, text }]);
  return [
    ...sources.map(({ path }) => `${path}: the new catalog hides this file, and holds its settings.`),
    ...privacy ? privacy.added.map((rules) => ignoreSentence(rules, dryRun)) : []
  ];
}

// src/tools/preferences/migration/document.ts
var import_preferences8 = new Proxy({}, { get: (_, name) => (import_preferences8 = require("./project-preferences.js"))[name] });

// src/tools/preferences/migration/report.ts
var import_node_path4 = new Proxy({}, { get: (_, name) => (import_node_path4 = require("node:path"))[name] });
var import_core8 = new Proxy({}, { get: (_, name) => (import_core8 = require("./core.js"))[name] });
var import_preferences7 = new Proxy({}, { get: (_, name) => (import_preferences7 = require("./project-preferences.js"))[name] });

// src/tools/preferences/migration/migrate.ts
var import_node_path3 = new Proxy({}, { get: (_, name) => (import_node_path3 = require("node:path"))[name] });
var import_core7 = new Proxy({}, { get: (_, name) => (import_core7 = require("./core.js"))[name] });
var import_preferences6 = new Proxy({}, { get: (_, name) => (import_preferences6 = require("./project-preferences.js"))[name] });

// src/tools/preferences/migration/backups.ts
var import_core5 = new Proxy({}, { get: (_, name) => (import_core5 = require("./core.js"))[name] });
function currentBackup(file) {
  const name = (0, import_core5.nameOf)(file.name);
  return file.workspace.list((0, import_core5.parentOf)(file.name)).filter((entry) => !entry.isLink && entry.name.startsWith(name)).map((entry) => entry.name.slice(name.length)).filter((suffix) => /^\.bak(?:-\d+)?$/.test(suffix)).map((suffix) => file.withSuffix(suffix)).find((backup) => (0, import_core5.attempt)(() => backup.read() === file.read()) === true);
}
function backupPlace(file, now) {
  return currentBackup(file) ?? file.freeBackup(now);
}
function awaitsDeletion(file) {
  const modified = ({ workspace, name }) => workspace.stat(name)?.mtimeMs ?? 0;
  const backup = currentBackup(file);
  return backup !== void 0 && modified(file) <= modified(backup);
}

// src/tools/preferences/migration/unused.ts
var import_core6 = new Proxy({}, { get: (_, name) => (import_core6 = require("./core.js"))[name] });
var import_preferences5 = new Proxy({}, { get: (_, name) => (import_preferences5 = require("./project-preferences.js"))[name] });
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
    const value = (0, import_preferences5.valueAt)(migrated, setting.path);
    const held = (0, import_core6.cached)(words, setting, () => new Set(wordsOf([...setting.path, value].flat().map(String).join(" "))));
    return value !== void 0 && wordsOf(text.replace(COMMENT, "")).every((word) => held.has(word));
  };
  return files.flatMap((file) => {
    const [carried, lost] = [byLine(settings, file), byLine(overridden, file)];
    const shown = byLine([...examples, ...unclear], file);
    const judge = lineJudge(schema);
    return (0, import_preferences5.preferenceLines)(file.read()).flatMap(({ text, number: line, zone }) => {
      let verdict = judge(text);
      const setting = carried.get(line);
      if (setting) verdict = isCarried(text, setting) ? void 0 : { reason: "partly-carried" };
      else if (verdict && lost.has(line)) verdict = { reason: "overridden" };
      else if (shown.has(line)) verdict = { reason: "example" };
      else if (verdict && zone === "comment") verdict = { reason: "commented-out" };
      return verdict ? [{ file: file.path, line, text: (0, import_core6.clip)(text.trim(), TEXT_CHARACTERS), ...verdict }] : [];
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
    return { reason: "unknown-key", suggestion: suggests ? (0, import_core6.nearest)(name, root.children?.keys() ?? []) : void 0 };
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

// src/tools/preferences/migration/migrate.ts
var MIGRATE_COMMAND = "forge-prefs-migrate";
function migrate(context, options = {}) {
  const prefs = (0, import_preferences6.resolvePrefs)(context, options);
  const migration = stageMigration(context, prefs, options);
  if (isStopped(migration)) return migration;
  const patch = (0, import_core7.attempt)(() => prefs.places.conclude(MIGRATE_COMMAND, options.dryRun));
  return patch instanceof import_core7.FileFailure ? failed(prefs, "error", [patch]) : { ...migration, patch };
}
function isStopped({ status }) {
  return status !== "migrated" && status !== "dry-run" && status !== "noop";
}
function stageMigration({ now }, prefs, options) {
  const layers = Object.values(prefs.layers).filter(({ name }) => (options.only ?? name) === name);
  const errors = layers.flatMap((layer) => layer.errors);
  if (errors.length > 0) return failed(prefs, "legacy-parse-error", errors);
  const outcome = (0, import_core7.attempt)(() => {
    const plans = layers.map((layer) => planOf(layer, prefs, options));
    return { plans, status: stageLayers(plans, prefs, now, options) };
  });
  return outcome instanceof import_core7.FileFailure ? failed(prefs, "error", [outcome]) : { prefs, errors, patch: "", ...outcome };
}
function failed(prefs, status, errors) {
  return { status, prefs, plans: [], errors, patch: "" };
}
function stageLayers(plans, prefs, now, options) {
  if (plans.some(({ creates }) => creates) && plans.some(({ layer }) => layer.warnings.length > 0))
    return "schema-warnings";
  for (const plan of plans) {
    const { layer, catalog, creates, sources, kept } = plan;
    plan.backups = sources.map((file) => backupPlace(file, now));
    if (creates || sources.length > 0) plan.privacy = keepPrivate(prefs.places, layer.name, plan);
    for (const [index, backup] of plan.backups.entries()) {
      const from = sources[index]?.name;
      if (from && !backup.exists) backup.edit((file) => [{ kind: "copy", file, from }]);
    }
    if (creates) Object.assign(plan, createCatalog(catalog, layer, prefs.schema()));
    else if (options.rescaffold) plan.added = completeCatalog(layer, prefs);
    for (const source of sources) if (!kept.includes(source)) source.edit((file) => [{ kind: "delete", file }]);
  }
  if (plans.some(({ diff }) => diff.length > 0)) return "diff";
  const changes = plans.some(({ creates, sources, added }) => creates || sources.length > 0 || added);
  return !changes ? "noop" : options.dryRun ? "dry-run" : "migrated";
}
function createCatalog(catalog, layer, schema) {
  const text = renderCatalog(schema, schemaReference(schema, catalog.path), layer.values);
  catalog.edit((file) => [{ kind: "create", file, text }]);
  const { values } = (0, import_preferences6.readCatalog)(catalog, schema);
  const unused = layer.legacy ? unusedLines(layer.files, layer.legacy, values, schema) : [];
  return { diff: (0, import_preferences6.differences)(layer.values, values), unused };
}
function completeCatalog({ name, source, files: [file] }, { places, schema }) {
  if (source !== "jsonc" || !file) return void 0;
  const { added, changed } = rescaffold(places.editable(name, file), schema());
  return changed ? added : void 0;
}
function planOf(layer, { places, schema }, { create = false }) {
  const postponed = layer.markdown.length > 0 && (0, import_preferences6.readsOnlyMarkdown)(places);
  const creates = !postponed && (layer.source === "md-legacy" || create && layer.source === "absent");
  const hidden = postponed ? [] : (0, import_preferences6.hiddenMarkdown)(layer, schema);
  const stays = (file) => file.isLink || places.newInstall && (0, import_node_path3.dirname)(file.path) === places.claudeHome;
  const holdsAll = () => {
    const { settings, errors } = (0, import_preferences6.readLegacy)(layer.markdown, schema());
    return errors.length === 0 && settings.every(({ path, value }) => (0, import_preferences6.sameLeaf)((0, import_preferences6.valueAt)(layer.values, path), value));
  };
  const interrupted = hidden.map(({ file }) => file).filter((file) => !stays(file) && awaitsDeletion(file));
  const sources = creates ? layer.files : interrupted.length > 0 && holdsAll() ? interrupted : [];
  return {
    layer,
    catalog: places.newCatalog(layer.name),
    creates,
    postponed,
    sources,
    backups: [],
    kept: sources.filter(stays),
    diff: [],
    unused: [],
    hidden: hidden.filter(({ file }) => !sources.includes(file))
  };
}

// src/tools/preferences/migration/report.ts
var VALUE_CHARACTERS = 120;
var TEAM_FILE_WARNING = "The team's shared settings move into a catalog that git is to ignore. Once you commit this file's removal, teammates lose them, so each must migrate first.";
var REASONS = {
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
var shownValue = ({ path, value }) => (0, import_core8.clip)(`${path.join(".")} = ${JSON.stringify(value)}`, VALUE_CHARACTERS);
var SENTENCES = {
  "file-problem": (failure) => failure.reason("en"),
  "invalid-preference": ({ message }) => message,
  "unclear-setting": ({ message }) => message,
  "forge-reads-markdown": () => "The installed Forge reads only Markdown, so this file stays. Update Forge, then migrate.",
  "value-differs": ({ path }) => `${path} would not keep its value in the catalog.`,
  "unused-line": ({ text, reason, suggestion }) => `Not carried over (${REASONS[reason]}${suggestion ? `; did you mean ${suggestion}?` : ""}): ${text}`,
  "team-file-private": () => TEAM_FILE_WARNING,
  "hidden-setting": (setting) => `Not in force, since the catalog hides this file: ${shownValue(setting)}`
};
var RULES = {
  "file-problem": { meaning: "A file cannot be read, parsed or written.", fix: "Do as the message says." },
  "invalid-preference": { meaning: "The schema rejects a key or its value.", fix: "Correct or delete the line." },
  "unclear-setting": {
    meaning: "A line may be a setting or an example.",
    fix: "Move it to the top, or comment it out."
  },
  "forge-reads-markdown": { meaning: "The installed Forge opens no catalog.", fix: "Update Forge, then migrate." },
  "value-differs": { meaning: "The new catalog would change a value.", fix: "Delete the line, and set it afterwards." },
  "unused-line": { meaning: "A line looks like a setting and is not migrated.", fix: "Set it in the catalog." },
  "team-file-private": { meaning: "A shared file becomes a private one.", fix: "Have teammates migrate first." },
  "hidden-setting": { meaning: "A hidden Markdown file sets what the catalog does not.", fix: "Copy it there." }
};
var PREVIEW_VERDICT = "This is a preview. Nothing was changed.";
var VERDICTS = {
  migrated: "Done.",
  "dry-run": PREVIEW_VERDICT,
  noop: "There is nothing to change.",
  diff: "Stopped: a value would change. Nothing was changed.",
  "schema-warnings": "Stopped: settle the preferences above, then run again. Nothing was changed.",
  "legacy-parse-error": "Stopped: a preferences file cannot be read. Nothing was changed.",
  error: "Failed. Nothing was changed."
};
function teamFileOf({ creates, sources }) {
  return sources.find(({ path }) => creates && (0, import_node_path4.basename)(path) === import_preferences7.TEAM_MARKDOWN);
}
function migrationReport(migration, closing = [...(0, import_core8.patchLines)(migration.patch), VERDICTS[migration.status]]) {
  const { status, plans, prefs } = migration;
  const proceeds = !isStopped(migration);
  const findings = findingsOf(migration, proceeds).map((finding) => (0, import_core8.reportFinding)(finding, SENTENCES));
  const lines = [
    ...proceeds ? plans.flatMap((plan) => planLines(plan, status, prefs.schema)) : [],
    ...findings.map(import_core8.findingLine),
    ...closing
  ];
  return {
    command: MIGRATE_COMMAND,
    lines,
    findings,
    rules: (0, import_core8.ruleList)(RULES),
    coverage: { checked: {}, notChecked: [] },
    fields: { status }
  };
}
function planLines({ layer, catalog, creates, sources, backups, kept, added, privacy }, status, schema) {
  const did = (done, planned) => `  ${status === "dry-run" ? `Would ${planned}` : done}`;
  const lines = [];
  const settings = creates && layer.legacy?.settings || [];
  if (creates) lines.push(`${did("Created", "create")} it with ${count(settings.length, "setting")}.`);
  const isDefault = ({ path, value }) => Number((0, import_preferences7.sameLeaf)((0, import_preferences7.defaultOf)(schema(), path.join(".")), value));
  for (const setting of settings.toSorted((a, b) => isDefault(a) - isDefault(b)))
    lines.push({ text: `    ${shownValue(setting)}`, detail: true });
  for (const [index, source] of sources.entries()) {
    const backup = (0, import_node_path4.basename)(backups[index]?.path ?? "");
    lines.push(
      kept.includes(source) ? `${did("Copied", "copy")} ${source.path} to ${backup}. The original stays, and the catalog hides it.` : `${did("Deleted", "delete")} ${source.path}, keeping a copy as ${backup}.`
    );
  }
  for (const rules of privacy?.added ?? []) lines.push(`  ${ignoreSentence(rules, status === "dry-run")}`);
  if (added) {
    const what = added.length > 0 ? `${count(added.length, "section")}, switched off: ${added.join(", ")}` : "$schema";
    lines.push(`${did("Added", "add")} ${what}.`);
  }
  if (layer.source === "absent" && !creates) return [`${layer.name}: no preferences.`];
  return [`${layer.name}: ${(creates ? catalog : layer.files[0])?.path}`, ...lines];
}
function findingsOf({ status, plans, errors, prefs }, proceeds) {
  const fileProblem = (data, severity) => ({
    code: "file-problem",
    severity,
    file: data.file,
    line: data.line,
    data
  });
  const findings = errors.map((error) => fileProblem(error, "error"));
  const schemaFailure = prefs.schemaFailure();
  if (schemaFailure) findings.push(fileProblem(schemaFailure, "warning"));
  for (const plan of plans) {
    const severity = status === "schema-warnings" ? "error" : "warning";
    for (const { file, line, key: subject, message, unclear } of plan.layer.warnings) {
      const code = unclear ? "unclear-setting" : "invalid-preference";
      findings.push({ code, severity, file, line, subject, data: { message } });
    }
    for (const { path: file } of plan.postponed ? plan.layer.markdown : [])
      findings.push({ code: "forge-reads-markdown", severity: "warning", file, data: void 0 });
    for (const data of plan.diff)
      findings.push({ code: "value-differs", severity: "error", file: plan.catalog.path, subject: data.path, data });
    const teamFile = proceeds && teamFileOf(plan);
    if (teamFile)
      findings.push({ code: "team-file-private", severity: "warning", file: teamFile.path, data: void 0 });
    for (const data of plan.unused) {
      const matters = ["not-read", "partly-carried", "example"].includes(data.reason) || data.suggestion;
      findings.push({
        code: "unused-line",
        severity: matters ? "warning" : "info",
        file: data.file,
        line: data.line,
        data
      });
    }
    for (const { lacking, errors: unread } of plan.hidden) {
      for (const failure of unread) findings.push(fileProblem(failure, "warning"));
      for (const data of lacking)
        findings.push({ code: "hidden-setting", severity: "warning", file: data.file, line: data.lines.at(-1), data });
    }
  }
  return findings;
}
function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

// src/tools/preferences/migration/document.ts
var EXIT_CODES = {
  migrated: 0,
  "dry-run": 0,
  noop: 0,
  error: 1,
  diff: 3,
  "schema-warnings": 3,
  "legacy-parse-error": 4
};
var pathsOf = (files) => files.map(({ path }) => path);
function migrationAnswer(migration) {
  const exitCode = EXIT_CODES[migration.status];
  return { document: migrationDocument(migration), report: migrationReport(migration), exitCode };
}
function migrationDocument({ status, plans, errors, patch, prefs }) {
  const layers = plans.map((plan) => ({
    name: plan.layer.name,
    ...layerOutcome(plan, status),
    jsoncPath: plan.sources.length > 0 ? plan.catalog.path : prefs.places.firstSought(plan.layer.name),
    addedSections: plan.added
  }));
  const unused = plans.flatMap((plan) => plan.unused);
  const gitignore = gitignoreJson(plans, status === "dry-run");
  switch (status) {
    case "noop":
      return { status, layers };
    case "dry-run":
      return { status, layers, gitignore, unused, patch };
    case "migrated": {
      const warnings = [
        ...plans.flatMap(({ privacy }) => privacy?.added ?? []).map((rules) => ignoreSentence(rules, false)),
        ...plans.some(teamFileOf) ? [TEAM_FILE_WARNING] : []
      ];
      return { status, layers, diff: [], gitignore, warnings, unused };
    }
    case "diff":
      return { status, layers, diff: plans.flatMap((plan) => plan.diff) };
    case "schema-warnings":
      return { status, layers, warnings: plans.flatMap((plan) => plan.layer.warnings).map(import_preferences8.warningJson) };
    case "legacy-parse-error":
    case "error":
      return { status, layers, errors: errors.map(import_preferences8.errorJson) };
  }
}
function gitignoreJson(plans, dryRun) {
  const privacy = plans.find(({ layer }) => layer.name === "local")?.privacy;
  if (!privacy) return null;
  const [rules] = privacy.added;
  if (!rules) return { action: "skipped", reason: privacy.needed ? "already-ignored" : "not-git", warning: null };
  const action = dryRun ? "would-append" : "appended";
  return { action, path: rules.file.path, warning: ignoreSentence(rules, dryRun) };
}
function layerOutcome({ layer, postponed, sources, backups, kept, diff }, status) {
  if (postponed) return { action: "skipped", reason: "forge-reads-markdown" };
  if (sources.length === 0)
    return { action: "skipped", reason: layer.source === "absent" ? "absent" : "already-migrated" };
  if (status === "schema-warnings")
    return { action: "stop", reason: status, warnings: layer.warnings.map(import_preferences8.warningJson) };
  if (status === "diff") return { action: "stop", reason: status, diff };
  if (status === "dry-run") return { action: status, wouldBackup: sources.map(({ path }) => `${path}.bak`), diff };
  return { action: status, baks: pathsOf(backups), mdFiles: pathsOf(sources), preserveFiles: pathsOf(kept), diff };
}

// src/tools/preferences/migration/undo.ts
var import_core9 = new Proxy({}, { get: (_, name) => (import_core9 = require("./core.js"))[name] });
function undoMigration(context, dryRun = false) {
  const result = (0, import_core9.runUndo)(context, "en", { command: MIGRATE_COMMAND, dryRun });
  const status = result.fields.changes.length === 0 ? "noop" : dryRun ? "dry-run" : "undone";
  const fields = { status, ...result.fields };
  return { document: fields, report: { ...result, fields }, exitCode: 0 };
}

// src/tools/preferences/set/report.ts
var import_core10 = new Proxy({}, { get: (_, name) => (import_core10 = require("./core.js"))[name] });
var NEEDS_CREATE = "The project has no catalog yet. Add --create to start one, or --layer global.";
var UNREAD = "The installed Forge reads only Markdown, so this has no effect until Forge is updated.";
function setAnswer(outcome) {
  const { status, layer, catalog, key, value, migration, unread, patch } = outcome;
  if (status === "stopped" && migration) return migrationAnswer(migration);
  const document = { status, layer, path: catalog.path, key, value };
  const base = {
    command: MIGRATE_COMMAND,
    lines: [],
    findings: [],
    rules: [],
    coverage: { checked: {}, notChecked: [] },
    fields: { status }
  };
  if (status === "local-create-required") return { document, report: { ...base, lines: [NEEDS_CREATE] }, exitCode: 1 };
  const dryRun = status === "dry-run";
  const earlier = migration ? migrationReport(migration, []) : base;
  const lines = [
    ...earlier.lines,
    `${dryRun ? "Would set" : "Set"} ${shownValue(outcome)} in ${catalog.path}.`,
    ...unread ? [UNREAD] : [],
    ...dryRun ? [...(0, import_core10.patchLines)(patch), PREVIEW_VERDICT] : []
  ];
  return {
    document: { ...document, patch: dryRun ? patch : void 0 },
    report: { ...earlier, lines, fields: { status } },
    exitCode: 0
  };
}

// src/tools/preferences/set/set.ts
var import_core13 = new Proxy({}, { get: (_, name) => (import_core13 = require("./core.js"))[name] });

// src/tools/preferences/catalog/set-value.ts
var import_core11 = new Proxy({}, { get: (_, name) => (import_core11 = require("./core.js"))[name] });
var import_preferences9 = new Proxy({}, { get: (_, name) => (import_preferences9 = require("./project-preferences.js"))[name] });
function setValue(file, schema, path, value) {
  const { values } = (0, import_preferences9.readCatalog)(file, schema);
  if (JSON.stringify((0, import_preferences9.valueAt)(values, path)) === JSON.stringify(value)) return;
  ensureRoot(file);
  const text = file.read();
  const { root } = (0, import_core11.parseJsonc)(text, file.path);
  if (root) spliceInto(file, splicesFor(text, root, path, value));
  if ((0, import_preferences9.differences)((0, import_preferences9.withValue)(values, path, value), (0, import_preferences9.readCatalog)(file, schema).values).length > 0)
    throw new import_core11.FileFailure("file-invalid", file.path, `${path.join(".")} would not keep this value`);
}
function splicesFor(text, node, path, value) {
  const [name, ...rest] = path;
  if (name === void 0 || node.type !== "object") return [replacement(text, node, nested(path, value))];
  const member = (0, import_core11.jsoncProperty)(node, name)?.children?.[1];
  return member ? splicesFor(text, member, rest, value) : insertion(text, node, name, nested(rest, value));
}
function replacement(text, { offset, length }, value) {
  const comments = (0, import_preferences9.tokensOf)(text.slice(offset, offset + length)).filter((token) => token.startsWith("/"));
  const kept = comments.map((comment2) => `${comment2}
${indentAt(text, offset)}${INDENT}`).join("");
  return { start: offset, end: offset + length, text: kept + JSON.stringify(value) };
}
function insertion(text, object, name, value) {
  const members = object.children ?? [];
  const close = object.offset + object.length - 1;
  const sectionEnd = object.parent ? void 0 : (0, import_preferences9.scanCatalog)(text).ends.get(name);
  const underSection = sectionEnd !== void 0 && followsWholeMembers(text, members, sectionEnd);
  const contentEnd = text.slice(0, close).trimEnd().length;
  const at = pastTrailingComments(text, underSection ? sectionEnd : contentEnd);
  const last = members.findLast((member) => member.offset < at);
  const lastEnd = last ? last.offset + last.length : at;
  const needsComma = last !== void 0 && !(0, import_preferences9.tokensOf)(text.slice(lastEnd, at)).includes(",");
  const indent = last ? indentAt(text, last.offset) : indentAt(text, object.offset) + INDENT;
  const isOneLine = !text.slice(object.offset, close).includes("\n");
  const lines = isOneLine ? ` ${JSON.stringify(name)}: ${JSON.stringify(value)},` : ["", ...underSection ? [OWN_VALUES] : [], ...activeLines(name, value, indent)].join("\n");
  const added = !underSection && (needsComma || !last) ? lines.slice(0, -1) : lines;
  if (!needsComma) return [{ start: at, end: at, text: added }];
  return [{ start: lastEnd, end: at, text: `,${text.slice(lastEnd, at)}${added}` }];
}
function followsWholeMembers(text, members, at) {
  const isInside = members.some(({ offset, length }) => offset < at && at < offset + length);
  return !isInside && (0, import_preferences9.tokensOf)(text.slice(at)).find((token) => !token.startsWith("/")) !== ",";
}
function nested(path, value) {
  return path.reduceRight((inner, name) => ({ [name]: inner }), value);
}
function indentAt(text, offset) {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";
}

// src/tools/preferences/set/set.ts
var import_preferences11 = new Proxy({}, { get: (_, name) => (import_preferences11 = require("./project-preferences.js"))[name] });

// src/tools/preferences/set/assignment.ts
var import_core12 = new Proxy({}, { get: (_, name) => (import_core12 = require("./core.js"))[name] });
var import_preferences10 = new Proxy({}, { get: (_, name) => (import_preferences10 = require("./project-preferences.js"))[name] });
var MOST_STEPS = 10;
var SHOWN_CHARACTERS = 200;
function assignmentOf(written, schema) {
  const refused = (why) => new import_core12.Failure("usage", `--set ${(0, import_core12.clip)(why, SHOWN_CHARACTERS)}.`);
  const equals = written.indexOf("=");
  const [key, text] = [written.slice(0, equals).trim(), written.slice(equals + 1)];
  const path = key.split(".");
  if (equals < 0 || path.includes("") || path.length > MOST_STEPS) throw refused(`takes KEY=VALUE, not ${written}`);
  if (path[0] === "$schema") throw refused("does not change $schema, which is no preference");
  const json = (0, import_core12.parseJsonOrUndefined)(text);
  const value = json === void 0 ? text : json;
  const [problem] = (0, import_preferences10.problemsIn)((0, import_preferences10.valuesOf)([{ path, value }]), schema);
  if (problem) throw refused(`${problem.path.join(".")}: ${problem.text}`);
  return { key, path, value };
}

// src/tools/preferences/set/set.ts
function setPreference(context, written, options = {}) {
  const prefs = (0, import_preferences11.resolvePrefs)(context, options);
  const { places, schema } = prefs;
  const assignment = assignmentOf(written, schema());
  const layer = options.layer ?? (places.hasLocalFolder ? "local" : "global");
  const { source, files } = prefs.layers[layer];
  const [existing] = source === "jsonc" ? files : [];
  const catalog = existing ? places.editable(layer, existing) : places.newCatalog(layer);
  const outcome = { ...assignment, layer, catalog, unread: (0, import_preferences11.readsOnlyMarkdown)(places), patch: "" };
  if (outcome.unread && !existing)
    throw new import_core13.Failure("forge-reads-markdown", "The installed Forge reads no catalog. Set this in its Markdown file.");
  if (layer === "local" && !existing && !options.create) return { ...outcome, status: "local-create-required" };
  const migration = existing ? void 0 : stageMigration(context, prefs, { ...options, only: layer, create: true });
  if (migration && isStopped(migration)) return { ...outcome, migration, status: "stopped" };
  setValue(catalog, schema(), assignment.path, assignment.value);
  const patch = places.conclude(MIGRATE_COMMAND, options.dryRun);
  return { ...outcome, ...migration && { migration }, status: options.dryRun ? "dry-run" : "set", patch };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  MIGRATE_COMMAND,
  migrate,
  migrationAnswer,
  renderCatalog,
  rescaffold,
  scaffold,
  schemaReference,
  setAnswer,
  setPreference,
  undoMigration
});
module.exports = { ...module.exports };
