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
    for (let key2 of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key2) && key2 !== except)
        __defProp(to, key2, { get: () => from[key2], enumerable: !(desc = __getOwnPropDesc(from, key2)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/prefs/index.ts
var index_exports = {};
__export(index_exports, {
  EXIT_CODES: () => EXIT_CODES,
  defaultOf: () => defaultOf,
  hiddenMarkdown: () => hiddenMarkdown,
  migrate: () => migrate,
  migrationDocument: () => migrationDocument,
  migrationReport: () => migrationReport,
  missingSections: () => missingSections,
  readsOnlyMarkdown: () => readsOnlyMarkdown,
  renderCatalog: () => renderCatalog,
  rescaffold: () => rescaffold,
  resolvePrefs: () => resolvePrefs,
  resolvedDocument: () => resolvedDocument,
  scaffold: () => scaffold,
  schemaReference: () => schemaReference,
  usageDocument: () => usageDocument,
  usageErrors: () => usageErrors,
  warningLine: () => warningLine
});
module.exports = __toCommonJS(index_exports);

// src/prefs/catalog/render.ts
var import_node_path = new Proxy({}, { get: (_, name) => (import_node_path = require("node:path"))[name] });
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });

// src/prefs/schema/key.ts
var SCHEMA_FILE = "forge-prefs.schema.json";
var ANY = { types: [] };
function childKey(parent, name) {
  return parent?.children?.get(name) ?? parent?.others;
}
function allows(key2, type) {
  return key2.types.length === 0 || key2.types.includes(type) || type === "integer" && key2.types.includes("number");
}
function typeOf(value) {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : Number.isInteger(value) ? "integer" : typeof value;
}
function sectionsOf(schema) {
  return [...schema.root.children ?? []].filter(([name]) => name !== "$schema");
}
function defaultOf(schema, dottedKey) {
  return dottedKey.split(".").reduce(childKey, schema.root)?.default;
}

// src/prefs/catalog/render.ts
var INDENT = "  ";
var WIDTH = 100;
var BANNER_WIDTH = 72;
var HEADER = [
  "// Forge preferences. A setting that is commented out is off, and shows its default.",
  '// To switch one on, delete the "// " before it and before the braces around it.'
];
var OWN_VALUES = `${INDENT}// Yours. Make changes here, since this replaces the lines above.`;
function schemaReference(schema, path) {
  return schema.file && path ? (0, import_core.relativePath)((0, import_node_path.dirname)(path), schema.file) : SCHEMA_FILE;
}
function schemaLine(reference) {
  return `${INDENT}"$schema": ${JSON.stringify(reference)},`;
}
function renderCatalog(schema, reference, values = {}) {
  const sections = sectionsOf(schema).map(([name, key2]) => {
    const active = Object.hasOwn(values, name) ? [OWN_VALUES, ...activeLines(name, values[name], INDENT)] : [];
    return [offSection(name, key2), ...active].join("\n");
  });
  return `${HEADER.join("\n")}
{
${[schemaLine(reference), ...sections].join("\n\n")}
}
`;
}
function offSection(name, key2) {
  const banner = `${INDENT}// ── ${(0, import_core.printable)(name)} ${"─".repeat(Math.max(2, BANNER_WIDTH - name.length))}`;
  return [banner, ...offLines(name, key2, INDENT)].join("\n");
}
function offLines(name, key2, indent) {
  const off = (text) => `${indent}// ${text}`;
  const description = comment(key2.description ?? "", indent);
  const label = JSON.stringify(name);
  if (!key2.children)
    return [...description, ...comment(facts(key2), indent), off(`${label}: ${JSON.stringify(key2.default ?? null)},`)];
  const children = [...key2.children].flatMap(([child, childKey2]) => offLines(child, childKey2, indent + INDENT));
  return [...description, off(`${label}: {`), ...children, off("},")];
}
function facts({ types, choices, minimum, maximum, default: value }) {
  return [
    types.length > 0 && `Type: ${types.join(" or ")}.`,
    choices && `One of: ${choices.map((choice2) => JSON.stringify(choice2)).join(", ")}.`,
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

// src/prefs/catalog/rescaffold.ts
var import_core8 = new Proxy({}, { get: (_, name) => (import_core8 = require("./core.js"))[name] });

// src/prefs/layers.ts
var import_core6 = new Proxy({}, { get: (_, name) => (import_core6 = require("./core.js"))[name] });

// src/prefs/legacy/settings.ts
var import_core4 = new Proxy({}, { get: (_, name) => (import_core4 = require("./core.js"))[name] });

// src/prefs/schema/validate.ts
var import_core2 = new Proxy({}, { get: (_, name) => (import_core2 = require("./core.js"))[name] });
var TIERS = ["light", "standard", "heavy", "max"];
function problemsIn(values, schema) {
  return Object.entries(values).flatMap(
    ([name, value]) => name === "routing" && (0, import_core2.isRecord)(value) ? routingProblems(value, schema) : name === "$schema" ? [] : memberProblems(schema.root, [name], value)
  );
}
function valueProblems(key2, path, value) {
  const problem = (text) => [{ path, text }];
  const type = typeOf(value);
  if (!allows(key2, type))
    return problem(`expected ${key2.types.join(" or ")}, got ${type === "integer" ? "number" : type}`);
  if (key2.choices && !key2.choices.includes(value))
    return problem(`expected one of ${key2.choices.map((choice2) => JSON.stringify(choice2)).join(", ")}`);
  if (typeof value === "number") {
    if (value < (key2.minimum ?? value)) return problem(`expected >= ${key2.minimum}, got ${value}`);
    if (value > (key2.maximum ?? value)) return problem(`expected <= ${key2.maximum}, got ${value}`);
  }
  const { items } = key2;
  if (items && Array.isArray(value))
    return value.flatMap((item, index) => valueProblems(items, [...path, String(index)], item));
  if (!(0, import_core2.isRecord)(value) || !(key2.children || key2.others)) return [];
  return Object.entries(value).flatMap(([name, member]) => memberProblems(key2, [...path, name], member));
}
function memberProblems(parent, path, value) {
  const name = path.at(-1) ?? "";
  const key2 = childKey(parent, name);
  if (key2) return valueProblems(key2, path, value);
  return [{ path, text: `unknown preference key${(0, import_core2.didYouMean)(name, parent.children?.keys() ?? [])}` }];
}
function routingProblems(domains, schema) {
  const phases = ["executor", "planner", ...schema.artifactPhases];
  return Object.entries(domains).flatMap(([domain, byPhase]) => {
    if (!(0, import_core2.isRecord)(byPhase)) return [{ path: ["routing", domain], text: "expected an object of routing phases" }];
    return Object.entries(byPhase).flatMap(([phase, byTier]) => {
      const path = ["routing", domain, phase];
      if (phases.includes(phase) && (0, import_core2.isRecord)(byTier))
        return Object.entries(byTier).flatMap(([tier, models2]) => {
          const text = tierProblem(tier, models2);
          return text === void 0 ? [] : [{ path: [...path, tier], text }];
        });
      const expected = "expected a routing phase (executor, planner or an exact supported artifact unit type)";
      return [
        { path, text: `${expected}, then tier arrays${phases.includes(phase) ? "" : (0, import_core2.didYouMean)(phase, phases)}` }
      ];
    });
  });
}
function tierProblem(tier, models2) {
  const isModel = (model) => typeof model === "string" && model.trim() !== "";
  if (tier === "fallback")
    return models2 === null || isModel(models2) ? void 0 : "expected a nonempty model string or null";
  if (!TIERS.includes(tier))
    return `expected a routing tier (light, standard, heavy or max) or fallback${(0, import_core2.didYouMean)(tier, [...TIERS, "fallback"])}`;
  return Array.isArray(models2) && models2.every(isModel) ? void 0 : "expected an array of nonempty model strings";
}

// src/prefs/legacy/outline.ts
var import_core3 = new Proxy({}, { get: (_, name) => (import_core3 = require("./core.js"))[name] });

// src/prefs/legacy/value.ts
var COMMENT = /(?:^|[ \t])#|#(?:[ \t]|$)|<!--/;
var DECIMAL = /^[+-]?(?:\d+(?:\.\d+)?|\.\d+)$/;
function isComment(text) {
  return text.startsWith("#") || text.startsWith("<!--");
}
function scalarOf(written, key2) {
  const end = closingQuote(written, 0, /[ \t]*(?:#|<!--|$)/y);
  if (end !== void 0) return typed(written.slice(1, end), key2);
  const text = written.slice(0, COMMENT.exec(written)?.index).trim();
  return /^null$/i.test(text) && key2.types.includes("null") ? null : typed(text, key2);
}
function listOf(written, itemKey) {
  const items = [];
  for (let at = 1; at < written.length; at++) {
    at = skipBlanks(written, at);
    const isQuoted = written[at] === '"' || written[at] === "'";
    const end = isQuoted ? closingQuote(written, at, /[ \t]*[,\]]/y) : bareItemEnd(written, at);
    if (end === void 0) return void 0;
    if (isQuoted) items.push(typed(written.slice(at + 1, end), itemKey));
    else if (end > at) items.push(typed(written.slice(at, end).trim(), itemKey));
    at = isQuoted ? skipBlanks(written, end + 1) : end;
    if (written[at] !== "]") continue;
    const rest = written.slice(at + 1).trim();
    return rest === "" || isComment(rest) ? items : void 0;
  }
  return void 0;
}
function typed(text, key2) {
  const lower = text.toLowerCase();
  const converted = lower === "true" ? true : lower === "false" ? false : DECIMAL.test(text) ? Number(text) : text;
  const fits = typeof converted !== "string" && (allows(key2, typeOf(converted)) || !allows(key2, "string"));
  return fits ? converted : key2.choices?.includes(lower) ? lower : text;
}
function closingQuote(text, start, next) {
  const quote = text[start];
  if (quote !== '"' && quote !== "'") return void 0;
  for (let end = text.indexOf(quote, start + 1); end >= 0; end = text.indexOf(quote, end + 1)) {
    next.lastIndex = end + 1;
    if (next.test(text)) return end;
  }
  return void 0;
}
function bareItemEnd(text, start) {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const character = text.charAt(at);
    if (depth === 0 && (character === "," || character === "]")) return at;
    if ("[{".includes(character)) depth++;
    else if (depth > 0 && "]}".includes(character)) depth--;
  }
  return void 0;
}
function skipBlanks(text, start) {
  let at = start;
  while (text[at] === " " || text[at] === "	") at++;
  return at;
}

// src/prefs/legacy/outline.ts
var ENTRY = /^(["']?)([\w.\u00c0-\uffff-]+)\1[ \t]*:(?!\/\/)(.*)/s;
var ITEM = /^-(?:[ \t]|$)/;
var COMMENTED_HEADER = /^(?:#+|<!--)[ \t]*[\w.-]+:[ \t]*(?:#|-->|$)/;
var TAB = "    ";
function outline(markdown) {
  const roots = [];
  let open = [];
  let afterBlank = false;
  for (const { text: whole, number: line, zone } of (0, import_core3.markdownLines)(markdown)) {
    const text = whole.trim();
    const isHeading = afterBlank && zone === "prose" && whole.startsWith("#");
    afterBlank = text === "";
    if (text === "" || zone === "comment") continue;
    const indent = whole.slice(0, whole.length - whole.trimStart().length).replaceAll("	", TAB).length;
    const isItem = ITEM.test(text);
    if (isComment(text) && !isHeading && (indent > 0 || !COMMENTED_HEADER.test(text))) continue;
    if (indent === 0) open = [];
    while ((open.at(-1)?.indent ?? -1) >= indent + (isItem ? 1 : 0)) open.pop();
    const parent = open.at(-1);
    if (isItem) {
      parent?.items.push({ written: text.slice(1).trim(), line });
      continue;
    }
    const [, , name, rest = ""] = ENTRY.exec(text) ?? [];
    if (name === void 0 || indent > 0 && !parent) continue;
    const written = isComment(rest.trim()) ? "" : rest.trim();
    const entry = { name, written, line, indent, fenced: zone === "code", children: [], items: [] };
    (parent?.children ?? roots).push(entry);
    open.push(entry);
  }
  return roots;
}

// src/prefs/legacy/settings.ts
var SECTION_DEPTH = 10;
var TEXT = { types: ["string"] };
var MODELS = { types: ["string", "array"] };
var FALLBACK = { types: ["string", "array", "null"] };
function readLegacy(files, schema) {
  const errors = [];
  const orNothing = (read) => {
    const outcome = (0, import_core4.attempt)(read);
    if (!(outcome instanceof import_core4.FileFailure)) return outcome;
    errors.push(outcome);
    return [];
  };
  const unitOf = ({ path }) => path.slice(0, 2).join(" ");
  const all = [];
  let settings = [];
  for (const file of files) {
    const winners = /* @__PURE__ */ new Map();
    for (const entry of orNothing(() => outline(file.read())))
      for (const setting of orNothing(() => topLevelSettings(entry, file.path, schema))) {
        all.push(setting);
        const id = setting.path.join(" ");
        const rival = winners.get(id);
        if (!rival || setting.path.length > 1 || rival.fenced && !entry.fenced)
          winners.set(id, { setting, fenced: entry.fenced });
      }
    const own = [...winners.values()].map(({ setting }) => setting);
    const replaced = new Set(own.map(unitOf));
    settings = [...settings.filter((setting) => !replaced.has(unitOf(setting))), ...own];
  }
  const inForce = new Set(settings);
  return { settings, overridden: all.filter((setting) => !inForce.has(setting)), errors };
}
function topLevelSettings(entry, file, schema) {
  const name = spelling(entry, schema.root);
  const key2 = schema.root.children?.get(name);
  if (!key2 || key2.types.includes("object") && entry.written !== "") return [];
  const place = { file, path: [name], lines: [entry.line] };
  const read = () => name === "routing" ? routingSettings(entry, place) : settingsOf(entry, key2, place);
  if (name === entry.name) return read();
  const settings = (0, import_core4.attempt)(read);
  if (settings instanceof import_core4.FileFailure) return [];
  return settings.filter(({ path, value }) => {
    const leaf = path.reduce(childKey, schema.root);
    return name === "routing" || leaf && valueProblems(leaf, path, value).length === 0;
  });
}
function settingsOf(entry, key2, place) {
  if (entry.written !== "" || entry.items.length > 0 && allows(key2, "array")) return [leafOf(entry, key2, place)];
  if (!allows(key2, "object") || place.path.length > SECTION_DEPTH) return [];
  return entry.children.flatMap((child) => {
    const name = spelling(child, key2);
    return settingsOf(child, childKey(key2, name) ?? ANY, below(place, name, child));
  });
}
function leafOf({ written, items, line }, key2, place) {
  const itemKey = key2.items ?? TEXT;
  if (written === "") {
    const value2 = items.filter((item) => item.written !== "").map((item) => scalarOf(item.written, itemKey));
    return { ...place, value: value2, itemLines: items.map((item) => item.line) };
  }
  const value = written.startsWith("[") && allows(key2, "array") ? listOf(written, itemKey) : scalarOf(written, key2);
  if (value === void 0) throw malformed(place, line, "expected a list that closes on this line, such as [a, b]");
  return { ...place, value, itemLines: [] };
}
function routingSettings(entry, place) {
  const [first] = entry.children;
  if (place.path.length === 4) {
    if (first) throw malformed(place, first.line, "a tier holds models, not further keys");
    return [tierOf(entry, place)];
  }
  const expected = ["domains", "phases", "tiers"][place.path.length - 1];
  if (entry.written !== "" || entry.items.length > 0 && place.path.length > 1)
    throw malformed(place, entry.line, `expected ${expected} on the lines below, not a value`);
  return entry.children.flatMap((child) => {
    if (child.indent !== first?.indent) throw malformed(place, child.line, `its ${expected} are not indented alike`);
    const isDomain = place.path.length === 1;
    return routingSettings(child, below(place, isDomain ? child.name : child.name.toLowerCase(), child));
  });
}
function tierOf(entry, place) {
  const isFallback = place.path.at(-1) === "fallback";
  const setting = leafOf(entry, isFallback ? FALLBACK : MODELS, place);
  const models2 = [setting.value].flat();
  if (models2.length === 0) throw malformed(place, entry.line, "expected at least one model");
  return { ...setting, value: isFallback ? models2[0] : models2 };
}
function spelling({ name }, parent) {
  return parent.children?.has(name.toLowerCase()) ? name.toLowerCase() : name;
}
function below({ file, path, lines }, name, entry) {
  return { file, path: [...path, name], lines: [...lines, entry.line] };
}
function malformed({ file, path }, line, text) {
  return new import_core4.FileFailure("file-invalid", file, `${path.join(".")}: ${text}`, line);
}

// src/prefs/values.ts
var import_core5 = new Proxy({}, { get: (_, name) => (import_core5 = require("./core.js"))[name] });
function emptyValues() {
  return /* @__PURE__ */ Object.create(null);
}
function valueAt(values, path) {
  let value = values;
  for (const step of path) {
    const holds = Array.isArray(value) ? /^\d+$/.test(step) : (0, import_core5.isRecord)(value) && Object.hasOwn(value, step);
    if (!holds) return void 0;
    value = value[step];
  }
  return value;
}
function valuesOf(leaves) {
  const values = emptyValues();
  for (const { path, value } of leaves) {
    let parent = values;
    for (const step of path.slice(0, -1))
      parent = (0, import_core5.isRecord)(parent[step]) ? parent[step] : parent[step] = emptyValues();
    parent[path.at(-1) ?? ""] = value;
  }
  return values;
}
function leafPaths(values, above = []) {
  return Object.entries(values).flatMap(
    ([name, value]) => (0, import_core5.isRecord)(value) ? leafPaths(value, [...above, name]) : [[...above, name]]
  );
}
function sameLeaf(a, b) {
  return Array.isArray(a) ? JSON.stringify(a) === JSON.stringify(b) : a === b;
}
function mergeValues(under, over, above = []) {
  const merged = Object.assign(emptyValues(), under);
  for (const [name, value] of Object.entries(over)) {
    const old = merged[name];
    const merges = (0, import_core5.isRecord)(old) && (0, import_core5.isRecord)(value) && above[0] !== "routing";
    merged[name] = merges ? mergeValues(old, value, [...above, name]) : value;
  }
  return merged;
}
function differences(before, after) {
  const paths = [...leafPaths(before), ...leafPaths(after).filter((path) => valueAt(before, path) === void 0)];
  return paths.filter((path) => path[0] !== "$schema" && !sameLeaf(valueAt(before, path), valueAt(after, path))).map((path) => ({ path: path.join("."), old: valueAt(before, path), new: valueAt(after, path) }));
}

// src/prefs/layers.ts
var KEY_CHARACTERS = 200;
function absentLayer(name) {
  return { name, source: "absent", files: [], markdown: [], values: emptyValues(), errors: [], warnings: [] };
}
function readLayer(name, places, schema) {
  const markdown = places.markdown(name);
  const layer = { ...absentLayer(name), markdown };
  const [catalog] = places.catalogs(name);
  if (catalog) {
    const read = (0, import_core6.attempt)(() => readCatalog(catalog, schema()));
    return {
      ...layer,
      source: "jsonc",
      files: [catalog],
      ...read instanceof import_core6.FileFailure ? { errors: [read] } : read
    };
  }
  if (markdown.length === 0) return layer;
  const legacy = readLegacy(markdown, schema());
  const values = valuesOf(legacy.settings);
  const warnings = warningsIn(values, schema(), locatorOf(legacy.settings));
  return { ...layer, source: "md-legacy", files: markdown, values, errors: legacy.errors, warnings, legacy };
}
function readCatalog(file, schema) {
  const { value: values = emptyValues(), lineOf } = (0, import_core6.parseJsonc)(file.read(), file.path);
  if (!(0, import_core6.isRecord)(values))
    throw new import_core6.FileFailure("file-invalid", file.path, `expected an object, got ${typeOf(values)}`, lineOf([]));
  return { values, warnings: warningsIn(values, schema, (path) => ({ file: file.path, line: lineOf(path) })) };
}
function hiddenMarkdown(layer, schema) {
  if (layer.source !== "jsonc") return [];
  return layer.markdown.map((file) => {
    const { settings, errors } = readLegacy([file], schema());
    return {
      file,
      errors,
      lacking: settings.filter(({ path, value }) => !sameLeaf(valueAt(layer.values, path), value))
    };
  });
}
function warningsIn(values, schema, locate) {
  return problemsIn(values, schema).map(({ path, text }) => {
    const key2 = (0, import_core6.clip)(path.join("."), KEY_CHARACTERS);
    return { key: key2, message: `${key2}: ${text}`, ...locate(path) };
  });
}
function locatorOf(settings) {
  const places = (0, import_core6.lazy)(
    () => new Map(
      settings.flatMap(
        ({ path, lines, file }) => lines.map((line, depth) => [path.slice(0, depth + 1).join(" "), { file, line }])
      )
    )
  );
  const locate = (path) => places().get(path.join(" ")) ?? locate(path.slice(0, -1));
  return locate;
}

// src/prefs/catalog/scan.ts
var import_core7 = new Proxy({}, { get: (_, name) => (import_core7 = require("./core.js"))[name] });
var TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)|[{}[\],:]|[^\s"/{}[\],:]+/g;
var BANNER = /^\/\/ ── (\S+) ─/;
var OFF_LINE = /^\/\/ (?:"([^"]*)"[ \t]*:|["{}\]])/;
function missingSections(file, schema) {
  const { present } = scanCatalog(file.read());
  return sectionsOf(schema).flatMap(([name]) => present.has(name) ? [] : [name]);
}
function scanCatalog(text) {
  const scan = { present: /* @__PURE__ */ new Set(), ends: /* @__PURE__ */ new Map() };
  const switchedOff = /* @__PURE__ */ new Set();
  let depth = 0;
  let start = 0;
  let tokenEnd = 0;
  let code = { token: "", end: 0 };
  let namedAt = 0;
  let member;
  let banner;
  const endMember = (end) => {
    if (member === void 0 || switchedOff.has(member) && banner?.name !== member) return;
    scan.ends.set(member, Math.max(end, namedAt, scan.ends.get(member) ?? 0));
    banner?.endedSince.push(member);
  };
  const readComment = (comment2, end) => {
    const name = BANNER.exec(comment2)?.[1];
    if (name !== void 0) banner = { name, named: false, continues: false, endedSince: [] };
    const offLine = OFF_LINE.exec(comment2);
    if (!banner || !offLine) return;
    if (!banner.named && offLine[1] === banner.name) {
      for (const section2 of banner.endedSince) scan.ends.delete(section2);
      namedAt = end;
      banner.named = banner.continues = true;
      scan.present.add(banner.name);
      switchedOff.add(banner.name);
    }
    if (banner.continues && depth === 1) scan.ends.set(banner.name, end);
  };
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const previousEnd = tokenEnd;
    tokenEnd = index + token.length;
    if (token.startsWith("/")) {
      if (previousEnd === 0 || text.slice(previousEnd, index).includes("\n")) readComment(token.trimEnd(), tokenEnd);
      continue;
    }
    if (token === "{" || token === "[") {
      if (depth++ === 0) start = tokenEnd;
    } else if (depth === 1 && token === "}") {
      if (code.token !== "," && code.token !== "{") {
        scan.missingComma = code.end;
        endMember(code.end);
      }
      scan.root = { start, end: previousEnd };
      banner = void 0;
    } else if (depth === 1 && token === ",") endMember(tokenEnd);
    else if (depth === 1 && token === ":") {
      member = String((0, import_core7.parseJsonOrUndefined)(code.token));
      scan.present.add(member);
      if (banner && banner.name !== member) banner.continues = false;
    }
    if (depth > 0 && (token === "}" || token === "]")) depth--;
    code = { token, end: tokenEnd };
  }
  return scan;
}

// src/prefs/catalog/rescaffold.ts
var COMMENTS_TO_LINE_END = /(?:[ \t]*\/\*[^*]*\*+(?:[^/*][^*]*\*+)*\/)*[ \t]*(?:\/\/[^\n]*)?(?=\n|$)/y;
function scaffold(file, schema, reference = schemaReference(schema, file.path)) {
  const text = renderCatalog(schema, reference);
  if (!file.exists || file.read() !== text) file.edit((name) => [{ kind: "create", file: name, text }]);
}
function rescaffold(file, schema, reference = schemaReference(schema, file.path)) {
  const original = file.read();
  const { values, warnings } = readCatalog(file, schema);
  const added = missingSections(file, schema);
  if (added.length === 0 && "$schema" in values) return { added, changed: false, text: original, warnings };
  if (!scanCatalog(original).root) file.edit((name) => [{ kind: "append", file: name, text: "{\n}\n" }]);
  const splices = insertions(file.read(), schema, new Set(added), "$schema" in values ? void 0 : reference);
  file.edit((name) => splices.map((splice) => ({ kind: "splice", file: name, ...splice })));
  if (differences(values, readCatalog(file, schema).values).length > 0 || missingSections(file, schema).length > 0)
    throw new import_core8.FileFailure("file-invalid", file.path, "the new sections cannot be placed among its comments");
  return { added, changed: true, text: file.read(), warnings };
}
function insertions(text, schema, missing, reference) {
  const { root = { start: 0, end: 0 }, ends, missingComma } = scanCatalog(text);
  const blocks = /* @__PURE__ */ new Map();
  const insert = (after2, block) => {
    COMMENTS_TO_LINE_END.lastIndex = after2;
    const offset = after2 + (COMMENTS_TO_LINE_END.exec(text)?.[0].length ?? 0);
    blocks.set(offset, (blocks.get(offset) ?? "") + block);
  };
  if (reference !== void 0) insert(root.start, `
${schemaLine(reference)}`);
  const atEnd = [];
  let after;
  for (const [name, key2] of sectionsOf(schema)) {
    if (!missing.has(name)) after = ends.get(name) ?? after;
    else if (after === void 0) atEnd.push(`

${offSection(name, key2)}`);
    else insert(after, `

${offSection(name, key2)}`);
  }
  for (const block of atEnd) insert(root.end, block);
  for (const [offset, block] of blocks) if (text[offset] !== "\n") blocks.set(offset, `${block}
`);
  if (missingComma !== void 0 && Math.max(...blocks.keys()) >= missingComma)
    blocks.set(missingComma, `,${blocks.get(missingComma) ?? ""}`);
  return [...blocks].map(([offset, block]) => ({ start: offset, end: offset, text: block }));
}

// src/prefs/document.ts
var import_core9 = new Proxy({}, { get: (_, name) => (import_core9 = require("./core.js"))[name] });
var ABSENT = { source: "absent", files: [] };
function errorJson(failure) {
  return { file: failure.file, line: failure.line ?? null, message: failure.reason("en") };
}
function warningJson({ key: key2, message }) {
  return { key: key2, message };
}
function resolvedDocument(prefs, { key: key2, explain }) {
  const { global, local } = prefs.layers;
  const errors = [...global.errors, ...local.errors];
  const warnings = [...global.warnings, ...local.warnings, ...installWarnings(prefs)];
  const value = key2 === void 0 ? void 0 : valueAt(prefs.values, key2.split("."));
  const notFound = key2 !== void 0 && value === void 0 ? [{ key: key2, message: `${key2}: key not found` }] : [];
  const document = {
    ok: errors.length === 0,
    prefs: key2 === void 0 ? prefs.values : void 0,
    errors: errors.map(errorJson),
    warnings: [...warnings, ...notFound].map(warningJson),
    layers: { global: layerJson(global), local: layerJson(local) },
    provenance: explain ? provenanceOf(prefs) : void 0,
    value: key2 === void 0 ? void 0 : value ?? null
  };
  return { document, notes: [...errors.map(({ message }) => message), ...warnings.map(warningLine)] };
}
function usageDocument(message) {
  const layers = { global: ABSENT, local: ABSENT };
  return { ok: false, prefs: {}, errors: usageErrors(message), warnings: [], layers };
}
function usageErrors(message) {
  return [{ file: "<cli>", line: null, message }];
}
function warningLine(warning) {
  return `${(0, import_core9.placeOf)(warning)}: ${warning.message}`;
}
function layerJson({ source, files }) {
  return { source, files: files.map(({ path }) => path) };
}
function installWarnings({ layers, places, schemaFailure }) {
  const warnings = Object.values(layers).flatMap(({ name, legacy, files: [file] }) => {
    const key2 = `<${name}>`;
    const message2 = `${key2}: the installed Forge rejects Markdown preferences; run /forge-update to migrate them`;
    return places.newInstall && legacy && file ? [{ key: key2, message: message2, file: file.path, line: 1 }] : [];
  });
  const failure = Object.values(layers).some(({ files }) => files.length > 0) && schemaFailure();
  if (!failure) return warnings;
  const message = `<schema>: the built-in keys are used, since ${failure.message}`;
  return [...warnings, { key: "<schema>", message, file: failure.file, line: failure.line ?? 1 }];
}
function provenanceOf({ values, layers }) {
  const layerOf = (path) => valueAt(layers.local.values, path) === void 0 ? "global" : "local";
  return Object.fromEntries(leafPaths(values).map((path) => [path.join("."), layerOf(path)]));
}

// src/prefs/install.ts
var import_node_fs = new Proxy({}, { get: (_, name) => (import_node_fs = require("node:fs"))[name] });
var import_node_path2 = new Proxy({}, { get: (_, name) => (import_node_path2 = require("node:path"))[name] });
var import_core10 = new Proxy({}, { get: (_, name) => (import_core10 = require("./core.js"))[name] });
var AGENT = /^forge-.*\.md$/i;
var ENGINE_FILES = [(0, import_node_path2.join)("scripts", "forge-prefs.js"), SCHEMA_FILE];
function readsOnlyMarkdown({ claudeHome, forgeHome, newInstall }) {
  const hasEngine = [claudeHome, forgeHome].some((home) => ENGINE_FILES.some((file) => (0, import_node_fs.existsSync)((0, import_node_path2.join)(home, file))));
  if (newInstall || hasEngine || !(0, import_node_fs.existsSync)(claudeHome)) return false;
  const agents = (0, import_core10.attempt)(() => new import_core10.Workspace(claudeHome, { followLinks: true }).list("agents"));
  return !(agents instanceof import_core10.FileFailure) && agents.some(({ name }) => AGENT.test(name));
}

// src/prefs/migration/report.ts
var import_node_path4 = new Proxy({}, { get: (_, name) => (import_node_path4 = require("node:path"))[name] });
var import_core12 = new Proxy({}, { get: (_, name) => (import_core12 = require("./core.js"))[name] });

// src/prefs/files.ts
var import_node_fs2 = new Proxy({}, { get: (_, name) => (import_node_fs2 = require("node:fs"))[name] });
var import_node_path3 = new Proxy({}, { get: (_, name) => (import_node_path3 = require("node:path"))[name] });
var import_core11 = new Proxy({}, { get: (_, name) => (import_core11 = require("./core.js"))[name] });
var TEAM_MARKDOWN = "claude-agent-prefs.md";
var PERSONAL_MARKDOWN = "prefs.local.md";
var GLOBAL_CATALOG = "forge-agent-prefs.jsonc";
var LOCAL_CATALOG = "forge-prefs.jsonc";
var PROJECT_FOLDER = ".gsd";
var FILE_MIB = 2;
var PrefsFile = class _PrefsFile {
  path;
  workspace;
  /** Its path in the workspace. */
  name;
  constructor(path, workspace, name) {
    this.path = path;
    this.workspace = workspace;
    this.name = name;
  }
  /** True as well when its folder cannot be listed or leads out of the project: reading it then says so. */
  get exists() {
    return (0, import_core11.attempt)(() => this.workspace.entry(this.name)) !== void 0;
  }
  get isLink() {
    return this.workspace.entry(this.name)?.isLink ?? false;
  }
  withSuffix(suffix) {
    return new _PrefsFile(this.path + suffix, this.workspace, this.name + suffix);
  }
  /** Where a new backup goes. An older one is never replaced. */
  freeBackup(now) {
    const plain = this.withSuffix(".bak");
    return plain.exists ? this.withSuffix(`.bak-${now.getTime()}`) : plain;
  }
  read() {
    const text = this.#named(() => this.workspace.read(this.name));
    if (text === void 0) throw new import_core11.FileFailure("file-not-found", this.path);
    if (text.length > FILE_MIB << 20) throw new import_core11.FileFailure("file-too-large", this.path, `${FILE_MIB} MiB`);
    return text;
  }
  /** Changes the overlay only. */
  edit(edits) {
    this.#named(() => this.workspace.apply(edits(this.name)));
  }
  #named(action) {
    const outcome = (0, import_core11.attempt)(action);
    if (outcome instanceof import_core11.FileFailure) throw new import_core11.FileFailure(outcome.code, this.path, outcome.detail, outcome.line);
    return outcome;
  }
};
var Places = class {
  forgeHome;
  /** Forge looks here whatever `CLAUDE_CONFIG_DIR` says. */
  claudeHome;
  /** In the order in which they are searched. */
  globalFolders;
  /** Whether Forge is a release that has a home of its own, and rejects Markdown preferences. */
  newInstall;
  #project;
  #host;
  #moved;
  #workspaces = /* @__PURE__ */ new Map();
  constructor({ workspace, home, host }, moved) {
    this.forgeHome = (0, import_node_path3.resolve)(host.env.FORGE_HOME || (0, import_node_path3.join)(home, ".forge-agent"));
    this.claudeHome = (0, import_node_path3.join)(home, ".claude");
    this.globalFolders = moved.globalDir ? [(0, import_node_path3.resolve)(moved.globalDir)] : [.../* @__PURE__ */ new Set([this.forgeHome, this.claudeHome])];
    this.newInstall = (0, import_node_fs2.existsSync)((0, import_node_path3.join)(this.forgeHome, "VERSION"));
    this.#project = workspace;
    this.#host = host;
    this.#moved = moved;
  }
  /** Those that exist. The first counts. */
  catalogs(layer) {
    return layer === "global" ? this.#globalFiles(GLOBAL_CATALOG) : this.#localFiles(LOCAL_CATALOG);
  }
  /** Those that exist. Later ones win. */
  markdown(layer) {
    return layer === "global" ? this.#globalFiles("forge-agent-prefs.md") : this.#localFiles(TEAM_MARKDOWN, PERSONAL_MARKDOWN);
  }
  markdownHiddenBy(catalog) {
    return ["global", "local"].filter((layer) => [this.firstSought(layer), this.newCatalog(layer).path].includes(catalog.path)).flatMap((layer) => this.markdown(layer));
  }
  /** Where a layer's first catalog goes. */
  newCatalog(layer) {
    if (layer === "local") return this.#localFile(LOCAL_CATALOG);
    const folder = this.#moved.globalDir || (this.newInstall ? this.forgeHome : this.claudeHome);
    return this.#ownFile((0, import_node_path3.resolve)(folder, GLOBAL_CATALOG));
  }
  /** The first place in which a layer's catalog is sought. */
  firstSought(layer) {
    if (layer === "local") return this.#localFile(LOCAL_CATALOG).path;
    return (0, import_node_path3.resolve)(this.#moved.globalDir || this.forgeHome, GLOBAL_CATALOG);
  }
  /** A file that the user names. A link is followed, but never out of a project's `.gsd`. */
  named(given) {
    const path = (0, import_node_path3.resolve)(given);
    if ((0, import_node_path3.basename)((0, import_node_path3.dirname)(path)) === PROJECT_FOLDER) return this.#fileUnder((0, import_node_path3.dirname)((0, import_node_path3.dirname)(path)), path, false);
    const { workspace, name } = this.#ownFile((0, import_node_fs2.existsSync)(path) ? import_node_fs2.realpathSync.native(path) : path);
    return new PrefsFile(path, workspace, name);
  }
  /** Writes what has been edited in every tree, all of it or none. */
  write() {
    const trees = [...this.#workspaces.values(), this.#project].map((tree) => [tree.root, tree.changes()]);
    const writes = trees.map(([root, changes]) => ({ root, changes: changes.filter(({ after }) => after) }));
    const deletions = trees.map(([root, changes]) => ({ root, changes: changes.filter(({ after }) => !after) }));
    (0, import_core11.writeTrees)([...writes, ...deletions], this.#host);
  }
  #globalFiles(name) {
    const folders = this.globalFolders.filter((folder) => (0, import_node_fs2.existsSync)(folder));
    const files = folders.map((folder) => this.#ownFile((0, import_node_path3.join)(folder, name))).filter((file) => file.exists);
    return files.filter((file, index) => index === 0 || file.workspace.root !== files[0]?.workspace.root);
  }
  #localFiles(...names) {
    return names.map((name) => this.#localFile(name)).filter((file) => file.exists);
  }
  #localFile(name) {
    const { root } = this.#project;
    const folder = (0, import_node_path3.resolve)(this.#moved.localDir || (0, import_node_path3.join)(root, PROJECT_FOLDER));
    const path = (0, import_node_path3.join)(folder, name);
    const inProject = (0, import_core11.relativePath)(root, path);
    if (!(0, import_core11.leavesRoot)(inProject)) return new PrefsFile(path, this.#project, inProject);
    return this.#fileUnder((0, import_node_path3.basename)(folder) === PROJECT_FOLDER ? (0, import_node_path3.dirname)(folder) : folder, path, false);
  }
  /** The user's own files are often links into a folder of dotfiles. */
  #ownFile(path) {
    return this.#fileUnder((0, import_node_path3.dirname)(path), path, true);
  }
  #fileUnder(folder, path, followLinks) {
    const root = (0, import_core11.nearestExisting)(folder);
    const workspace = (0, import_core11.cached)(this.#workspaces, `${followLinks} ${root}`, () => new import_core11.Workspace(root, { followLinks }));
    return new PrefsFile(path, workspace, (0, import_core11.relativePath)(root, path));
  }
};

// src/prefs/migration/report.ts
var VALUE_CHARACTERS = 120;
var TEAM_FILE_WARNING = "The team's shared settings move into a catalog that git is to ignore. Once you commit this file's removal, teammates lose them, so each must migrate first.";
var REASONS = {
  overridden: "another line overrides it",
  "partly-carried": "only part of it is kept",
  "commented-out": "it is inside a comment",
  "no-value": "it sets nothing",
  prose: "it reads as a sentence",
  "not-read": "it is not written or indented as a setting",
  "unknown-key": "Forge has no such key",
  "phase-table": "the table only informs; tier_models and routing choose the models"
};
var shown = ({ path, value }) => (0, import_core12.clip)(`${path.join(".")} = ${JSON.stringify(value)}`, VALUE_CHARACTERS);
var SENTENCES = {
  "file-problem": (failure) => failure.reason("en"),
  "invalid-preference": ({ message }) => message,
  "value-differs": ({ path }) => `${path} would not keep its value in the catalog.`,
  "unused-line": ({ text, reason, suggestion }) => `Not carried over (${REASONS[reason]}${suggestion ? `; did you mean ${suggestion}?` : ""}): ${text}`,
  "team-file-private": () => TEAM_FILE_WARNING,
  "hidden-setting": (setting) => `Not in force, since the catalog hides this file: ${shown(setting)}`
};
var RULES = {
  "file-problem": { meaning: "A file cannot be read, parsed or written.", fix: "Do as the message says." },
  "invalid-preference": { meaning: "The schema rejects a key or its value.", fix: "Correct or delete the line." },
  "value-differs": { meaning: "The new catalog would change a value.", fix: "Delete the line, and set it afterwards." },
  "unused-line": { meaning: "A line looks like a setting and is not migrated.", fix: "Set it in the catalog." },
  "team-file-private": { meaning: "A shared file becomes a private one.", fix: "Have teammates migrate first." },
  "hidden-setting": { meaning: "A hidden Markdown file sets what the catalog does not.", fix: "Copy it there." }
};
var VERDICTS = {
  migrated: "Done.",
  "dry-run": "This is a preview. Nothing was changed.",
  noop: "There is nothing to change.",
  diff: "Stopped: a value would change. Nothing was changed.",
  "schema-warnings": "Stopped: correct or delete the invalid preferences, then run again. Nothing was changed.",
  "legacy-parse-error": "Stopped: a preferences file cannot be read. Nothing was changed.",
  error: "Failed. Nothing was changed."
};
function teamFileOf({ layer, sources }) {
  return layer.legacy && sources.find(({ path }) => (0, import_node_path4.basename)(path) === TEAM_MARKDOWN);
}
function migrationReport(migration) {
  const { status, plans, gitignore, prefs } = migration;
  const proceeds = status === "migrated" || status === "dry-run";
  const findings = findingsOf(migration, proceeds).map((finding) => (0, import_core12.reportFinding)(finding, SENTENCES));
  const lines = [
    ...proceeds || status === "noop" ? plans.flatMap((plan) => planLines(plan, status, prefs.schema)) : [],
    ...gitignore?.warning ? [gitignore.warning] : [],
    ...findings.map(import_core12.findingLine),
    VERDICTS[status]
  ];
  return { command: "forge-prefs-migrate", lines, findings, rules: RULES, fields: { status } };
}
function planLines({ layer, catalog, sources, backups, kept, added }, status, schema) {
  const did = (done, planned) => `  ${status === "dry-run" ? `Would ${planned}` : done}`;
  const lines = [];
  const settings = layer.legacy?.settings ?? [];
  if (layer.legacy) lines.push(`${did("Created", "create")} it with ${count(settings.length, "setting")}.`);
  const isDefault = ({ path, value }) => Number(sameLeaf(defaultOf(schema(), path.join(".")), value));
  for (const setting of settings.toSorted((a, b) => isDefault(a) - isDefault(b)))
    lines.push({ text: `    ${shown(setting)}`, detail: true });
  for (const [index, source] of sources.entries()) {
    const action = kept.includes(source) ? did("Copied", "copy") : did("Moved", "move");
    lines.push(`${action} ${source.path} to ${(0, import_node_path4.basename)(backups[index]?.path ?? "")}.`);
    if (kept.includes(source)) lines.push("  The original stays, and the catalog hides it.");
  }
  if (added) {
    const what = added.length > 0 ? `${count(added.length, "section")}, switched off: ${added.join(", ")}` : "$schema";
    lines.push(`${did("Added", "add")} ${what}.`);
  }
  if (layer.source === "absent") return [`${layer.name}: no preferences.`];
  return [`${layer.name}: ${(layer.legacy ? catalog : layer.files[0])?.path}`, ...lines];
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
    for (const { file, line, key: subject, message } of plan.layer.warnings)
      findings.push({ code: "invalid-preference", severity, file, line, subject, data: { message } });
    for (const data of plan.diff)
      findings.push({ code: "value-differs", severity: "error", file: plan.catalog.path, subject: data.path, data });
    const teamFile = proceeds && teamFileOf(plan);
    if (teamFile)
      findings.push({ code: "team-file-private", severity: "warning", file: teamFile.path, data: void 0 });
    for (const data of plan.unused) {
      const matters = data.reason === "not-read" || data.reason === "partly-carried" || data.suggestion;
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

// src/prefs/migration/document.ts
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
function migrationDocument({ status, plans, errors, gitignore, prefs }) {
  const layers = plans.map((plan) => ({
    name: plan.layer.name,
    ...layerOutcome(plan, status),
    jsoncPath: plan.sources.length > 0 ? plan.catalog.path : prefs.places.firstSought(plan.layer.name),
    addedSections: plan.added
  }));
  const unused = plans.flatMap((plan) => plan.unused);
  switch (status) {
    case "noop":
      return { status, layers };
    case "dry-run":
      return { status, layers, gitignore, unused };
    case "migrated": {
      const warnings = [gitignore?.warning, plans.some(teamFileOf) && TEAM_FILE_WARNING].filter(Boolean);
      return { status, layers, diff: [], gitignore, warnings, unused };
    }
    case "diff":
      return { status, layers, diff: plans.flatMap((plan) => plan.diff) };
    case "schema-warnings":
      return { status, layers, warnings: plans.flatMap((plan) => plan.layer.warnings).map(warningJson) };
    case "legacy-parse-error":
    case "error":
      return { status, layers, errors: errors.map(errorJson) };
  }
}
function layerOutcome({ layer, sources, backups, kept, diff }, status) {
  if (sources.length === 0)
    return { action: "skipped", reason: layer.source === "absent" ? "absent" : "already-migrated" };
  if (status === "schema-warnings")
    return { action: "stop", reason: status, warnings: layer.warnings.map(warningJson) };
  if (status === "diff") return { action: "stop", reason: status, diff };
  if (status === "dry-run") return { action: status, wouldBackup: sources.map(({ path }) => `${path}.bak`), diff };
  return { action: status, baks: pathsOf(backups), mdFiles: pathsOf(sources), preserveFiles: pathsOf(kept), diff };
}

// src/prefs/migration/migrate.ts
var import_node_path8 = new Proxy({}, { get: (_, name) => (import_node_path8 = require("node:path"))[name] });
var import_core19 = new Proxy({}, { get: (_, name) => (import_core19 = require("./core.js"))[name] });

// src/prefs/resolve.ts
var import_node_path6 = new Proxy({}, { get: (_, name) => (import_node_path6 = require("node:path"))[name] });
var import_core15 = new Proxy({}, { get: (_, name) => (import_core15 = require("./core.js"))[name] });

// src/prefs/schema/built-in.ts
var import_core13 = new Proxy({}, { get: (_, name) => (import_core13 = require("./core.js"))[name] });
var key = (value, description, more) => ({
  types: [typeOf(value)],
  default: value,
  description,
  ...more
});
var choice = (value, choices, description) => key(value, description, { choices: choices.split(" ") });
var section = (description, keys) => ({
  types: ["object"],
  description,
  children: new Map(Object.entries(keys))
});
var POSITIVE = { minimum: 1 };
var OPTIONAL_TEXT = { types: ["string", "null"] };
var MODELS2 = { types: ["string", "array"] };
var THRESHOLD = { minimum: 0, maximum: 100 };
var effort = (value) => choice(value, "low medium high xhigh max");
var builtInSchema = (0, import_core13.lazy)(
  () => ({
    artifactPhases: [
      "research-milestone",
      "research-slice",
      "discuss-milestone",
      "discuss-slice",
      "plan-milestone",
      "complete-slice",
      "complete-milestone",
      "plan-check"
    ],
    root: section(void 0, { $schema: key(SCHEMA_FILE), ...workflow(), ...runs(), ...models(), ...checks() })
  })
);
var workflow = () => ({
  skip_discuss: key(false, "Skip the discussion phase."),
  skip_research: key(false, "Skip a milestone's research phase."),
  skip_slice_research: key(false, "Skip each slice's research phase."),
  reassess_after_slice: key(false, "Look at the roadmap again after each slice."),
  auto_commit: key(true, "Commit finished work without asking."),
  merge_strategy: choice("squash", "squash merge rebase", "How finished work joins the main branch."),
  auto_push: key(false, "Push without asking."),
  main_branch: key("master", "The branch that finished work joins."),
  milestone_cleanup: choice("keep", "keep archive delete", "What becomes of a finished milestone's files."),
  task_cleanup: choice("keep", "keep archive delete", "What becomes of a finished task's files."),
  compact_after: key("unlimited", "Units of work before the context is compacted.", { types: ["integer", "string"] }),
  notifications: choice("on", "on off", "Whether Forge sends notifications."),
  repo_path: key("", "Your clone of Forge, from which it is updated."),
  node_path: key("", "The Node.js program to use."),
  effort: section("Reasoning effort for each kind of work.", {
    "plan-milestone": effort("medium"),
    "plan-slice": effort("medium"),
    "discuss-milestone": effort("medium"),
    "discuss-slice": effort("medium"),
    "research-milestone": effort("medium"),
    "research-slice": effort("medium"),
    "execute-task": effort("low"),
    "complete-slice": effort("low"),
    "complete-milestone": effort("low"),
    "memory-extract": effort("low")
  }),
  thinking: section("Extended thinking, by the model that a phase runs on.", {
    opus_phases: choice("adaptive", "adaptive disabled"),
    sonnet_phases: choice("disabled", "adaptive disabled")
  }),
  ids: section("How new milestones are named.", { format: choice("timestamp", "timestamp sequential") })
});
var runs = () => ({
  forge_isolation: section("How a run's changes are kept apart from other work.", {
    mode: choice("shared", "shared branch worktree", "Work in place, on a branch or in a git worktree."),
    branch_pattern: key("forge/{M###}", "The branch's name. {M###} stands for the milestone."),
    auto_pull_main: key(true, "Pull the main branch first."),
    pr_on_complete: key(false, "Open a pull request at the end."),
    worktree_root: key(".forge-worktrees", "The folder that holds the worktrees."),
    worktree_cleanup_on_complete: key(false, "Remove the worktree at the end."),
    worktree_install_deps: key(true, "Install dependencies in a new worktree."),
    file_locks: key(true, "Lock files against other runs."),
    repos: section("The repositories that isolation covers.", {
      auto_detect: key(true, "Find them by looking through the project."),
      include: key([], "Patterns to cover."),
      exclude: key(
        ["node_modules/**", "vendor/**", ".forge-worktrees/**", ".gsd/**", "dist/**", "build/**", ".next/**"],
        "Patterns to leave out."
      )
    })
  }),
  multi_run: section("Several runs in one project.", {
    stale_cleanup_ms: key(18e5, "Silence after which a run is cleared away."),
    stale_warning_ms: key(18e4, "Silence after which a run gets a warning."),
    stale_red_ms: key(3e5, "Silence after which a run is shown in red."),
    refused_when_active_count: key(2),
    dashboard_refresh_on: key(["boot", "exit", "phase_change"], "The events that refresh the dashboard."),
    legacy_alias: key(true)
  }),
  parallelism: section("Work that runs at the same time.", {
    max_concurrent: key(3, "The most tasks at once."),
    cross_run_overlap: choice("defer", "defer block", "What to do when two runs want the same files."),
    claim_gate: choice("advisory", "advisory enforcing", "Whether another run's claim warns or stops."),
    orphan_run_ms: key(18e5, "Silence after which a run counts as abandoned.", POSITIVE),
    block_wait_ms: key(3e5, "How long a blocked run waits.", POSITIVE),
    block_poll_ms: key(15e3, "How often a blocked run looks again.", POSITIVE),
    defer_cap: key(3, "How many times work may be put off.", POSITIVE)
  }),
  resources: section("Limits on the use of the machine's resources.", {
    enforcement: choice("clamp", "off clamp full"),
    shadow_wait: key(true),
    wait_cap_ms: key(3e4, "The longest wait for resources.", POSITIVE)
  }),
  retry: section("Trying again after a passing failure.", {
    max_transient_retries: key(3, "The most retries."),
    base_backoff_ms: key(2e3, "The first pause."),
    max_backoff_ms: key(6e4, "The longest pause.")
  })
});
var models = () => ({
  tier_models: section("The model, or list of models, for each tier of work.", {
    light: key("claude-haiku-4-5-20251001", void 0, MODELS2),
    standard: key("claude-sonnet-5", void 0, MODELS2),
    heavy: key("claude-opus-5", void 0, MODELS2),
    max: key("claude-fable-5", void 0, MODELS2)
  }),
  workers: section("Which program does the work.", {
    "execute-task": choice("claude", "claude codex"),
    "plan-slice": choice("claude", "claude codex"),
    timeout: key(1800, "An outside worker's time limit."),
    codex_model: key(null, "The model that Codex uses.", OPTIONAL_TEXT),
    sidecar_on_failure: choice(
      "retry-then-fallback",
      "retry-then-fallback fallback pause-ask",
      "What to do when an outside worker fails."
    ),
    require_worktree: key("auto", "Whether an outside worker needs a worktree.", {
      types: ["string", "boolean"],
      choices: ["auto", "true", "false", true, false]
    })
  }),
  sidecars: section("Outside workers.", {
    env_policy: choice("minimal", "minimal inherit", "How much of your environment they are given.")
  }),
  routing: key(
    {},
    `Models by domain, phase and tier, as in {"backend": {"executor": {"heavy": ["claude-opus-5"]}}}. A project's domain replaces the global one whole.`,
    { others: ANY }
  )
});
var checks = () => ({
  verification: section("The commands that verify work.", {
    preference_commands: key([], "The commands to run."),
    command_timeout_ms: key(12e4, "Each command's time limit.")
  }),
  evidence: section("How strictly claims of finished work need evidence.", {
    mode: choice("lenient", "lenient strict disabled")
  }),
  file_audit: section("The audit of the files that work changed.", {
    ignore_list: key(
      [
        "package-lock.json",
        "yarn.lock",
        "pnpm-lock.yaml",
        "dist/**",
        "build/**",
        ".next/**",
        ".gsd/**",
        "node_modules/**"
      ],
      "Patterns to leave out."
    )
  }),
  memory: section("When lessons are drawn from finished work.", {
    extraction: choice("adaptive", "adaptive always disabled")
  }),
  checker_memory: section("Whether the checkers remember what they found.", {
    mode: choice("enabled", "enabled disabled")
  }),
  verify: section("Whether verification runs, and for how long.", {
    mode: choice("auto", "auto ask off"),
    timeout_ms: key(12e4)
  }),
  plan_check: section("The check of a plan before it is carried out.", {
    mode: choice("disabled", "advisory blocking disabled")
  }),
  review: section("Code review.", {
    mode: choice("enabled", "enabled disabled"),
    engine: choice("agents", "agents workflow"),
    style: choice("dialectic", "dialectic flags", "A debate between two reviewers, or a list of concerns."),
    trigger: choice("adaptive", "adaptive always", "Review by the size of the change, or always."),
    adaptive_flags_lines: key(40, "The size of change, in lines, for a list of concerns.", POSITIVE),
    adaptive_dialectic_lines: key(400, "The size of change, in lines, for a debate.", POSITIVE),
    rounds: key(1, "Rounds of debate.", { choices: [0, 1, 2, 3] }),
    ask_in_auto: choice("defer", "defer pause gate", "What an unattended run does with an open question."),
    fix_conceded: key(true, "Fix what the advocate concedes."),
    challenger: choice("claude", "claude codex gemini auto", "Who attacks the change."),
    advocate: choice("claude", "claude auto", "Who defends it."),
    challenger_model: key(null, "The challenger's model.", OPTIONAL_TEXT),
    advocate_model: key("claude-fable-5", "The advocate's model."),
    gate_timeout_ms: key(18e5, "How long a gate waits for your answer.")
  }),
  plan_gate: section("Your approval of a plan.", {
    interactive: choice("always", "always auto off", "When an attended run asks for it."),
    ask_in_auto: choice("defer", "defer off", "What an unattended run does.")
  }),
  token_budget: section("The most tokens that each document may take in a prompt.", {
    auto_memory: key(2e3, void 0, { minimum: 1, maximum: 16e3 }),
    ledger_snapshot: key(1500, void 0, { minimum: 2, maximum: 16e3 }),
    coding_standards: key(3e3, void 0, { minimum: 1, maximum: 16e3 })
  }),
  verifier: section("Whether weak tests warn or block.", {
    test_quality: choice("advisory", "advisory blocking disabled")
  }),
  symbol_check: section("The check that the symbols in a plan exist.", {
    mode: choice("advisory", "advisory disabled")
  }),
  context_monitor: section("Watching how much of the context window is left.", {
    enabled: key(true),
    alerts_enabled: key(true),
    debounce_tool_uses: key(5, "Tool calls between two alerts.", { minimum: 0 }),
    checkpoint_threshold: key(0.4, "The share left at which a checkpoint is due.", THRESHOLD),
    warning_threshold: key(0.35, "The share left at which to warn.", THRESHOLD),
    critical_threshold: key(0.25, "The share left that is critical.", THRESHOLD)
  }),
  repair: section("How many repairs a failed task gets.", { budget: key(2) }),
  scope_reduction: section("Whether requirements that were dropped are brought back.", {
    reinject: choice("auto", "auto off")
  }),
  accounts: section("Handing a run over to another account.", {
    handoff_in_auto: choice("on", "on off", "Whether an unattended run does so."),
    handoff_threshold: key(90, "The percentage of the usage limit at which to do so.")
  }),
  app: section("Forge's app.", {
    default_workspace: key("", "The workspace that it opens."),
    session_root_dir: key("", "The folder in which its sessions start.")
  })
});

// src/prefs/schema/installed.ts
var import_node_fs3 = new Proxy({}, { get: (_, name) => (import_node_fs3 = require("node:fs"))[name] });
var import_node_path5 = new Proxy({}, { get: (_, name) => (import_node_path5 = require("node:path"))[name] });
var import_core14 = new Proxy({}, { get: (_, name) => (import_core14 = require("./core.js"))[name] });
var SCHEMA_DEPTH = 10;
function installedSchema(folders) {
  const file = folders.map((folder) => (0, import_node_path5.join)(folder, SCHEMA_FILE)).find((path) => (0, import_node_fs3.existsSync)(path));
  if (file === void 0) return void 0;
  const json = (0, import_core14.parseJsonc)((0, import_core14.readText)(file) ?? "", file).value;
  const root = keyOf(json, 0);
  if (!root.children) throw new import_core14.FileFailure("file-invalid", file, 'expected a JSON Schema with "properties"', 1);
  const phases = valueAt(json, ["$defs", "artifactRoutingPhase", "enum"]);
  return { file, root, artifactPhases: Array.isArray(phases) ? phases.map(String) : builtInSchema().artifactPhases };
}
function keyOf(node, depth) {
  if (!(0, import_core14.isRecord)(node) || depth > SCHEMA_DEPTH) return ANY;
  const { type, properties, additionalProperties: others, patternProperties, items, description } = node;
  const children = (0, import_core14.isRecord)(properties) ? new Map(Object.entries(properties).map(([name, child]) => [name, keyOf(child, depth + 1)])) : void 0;
  return {
    types: [type].flat().filter((name) => typeof name === "string"),
    choices: Array.isArray(node.enum) ? node.enum : void 0,
    minimum: typeof node.minimum === "number" ? node.minimum : void 0,
    maximum: typeof node.maximum === "number" ? node.maximum : void 0,
    default: node.default,
    description: typeof description === "string" ? description : void 0,
    children,
    others: others || patternProperties ? keyOf(others, depth + 1) : void 0,
    items: items ? keyOf(items, depth + 1) : void 0
  };
}

// src/prefs/resolve.ts
function resolvePrefs(context, options = {}) {
  const places = new Places(context, options);
  const usable = (found2) => found2 === void 0 || found2 instanceof import_core15.FileFailure ? builtInSchema() : found2;
  const inHomes = (0, import_core15.lazy)(
    () => (0, import_core15.attempt)(() => installedSchema([...places.globalFolders, places.forgeHome, places.claudeHome]))
  );
  const firstReading = readLayer("global", places, () => usable(inHomes()));
  const repoPath = absolutePath(firstReading.values.repo_path, context.home);
  const found = (0, import_core15.lazy)(() => inHomes() ?? (0, import_core15.attempt)(() => installedSchema(repoPath ? [repoPath] : [])));
  const schema = () => usable(found());
  const global = repoPath && found() !== inHomes() ? readLayer("global", places, schema) : firstReading;
  const layers = {
    global: options.only === "local" ? absentLayer("global") : global,
    local: options.only === "global" ? absentLayer("local") : readLayer("local", places, schema)
  };
  const schemaFailure = () => [found()].find((outcome) => outcome instanceof import_core15.FileFailure);
  const values = mergeValues(layers.global.values, layers.local.values);
  return { layers, values, places, repoPath, schema, schemaFailure };
}
function absolutePath(written, home) {
  if (typeof written !== "string") return void 0;
  const path = /^~[\\/]/.test(written) ? (0, import_node_path6.join)(home, written.slice(2)) : written;
  return (0, import_node_path6.isAbsolute)(path) ? path : void 0;
}

// src/prefs/migration/backups.ts
var import_core16 = new Proxy({}, { get: (_, name) => (import_core16 = require("./core.js"))[name] });
function currentBackup(file) {
  const name = (0, import_core16.nameOf)(file.name);
  return file.workspace.list((0, import_core16.parentOf)(file.name)).filter((entry) => !entry.isLink && entry.name.startsWith(name)).map((entry) => entry.name.slice(name.length)).filter((suffix) => /^\.bak(?:-\d+)?$/.test(suffix)).map((suffix) => file.withSuffix(suffix)).find((backup) => (0, import_core16.attempt)(() => backup.read() === file.read()) === true);
}
function backUp(file, now) {
  const current = currentBackup(file);
  if (current) return current;
  const backup = file.freeBackup(now);
  backup.edit((name) => [{ kind: "copy", file: name, from: file.name }]);
  return backup;
}
function awaitsDeletion(file) {
  const modified = ({ workspace, name }) => workspace.stat(name)?.mtimeMs ?? 0;
  const backup = currentBackup(file);
  return backup !== void 0 && modified(file) <= modified(backup);
}

// src/prefs/migration/gitignore.ts
var import_node_path7 = new Proxy({}, { get: (_, name) => (import_node_path7 = require("node:path"))[name] });
var import_core17 = new Proxy({}, { get: (_, name) => (import_core17 = require("./core.js"))[name] });
function ignoreInGit(catalog, personalBackup, host, dryRun) {
  const { workspace } = catalog;
  const git = import_core17.Git.open(workspace.root, host);
  if (!git) return { action: "skipped", reason: "not-git", warning: null };
  const names = personalBackup ? [catalog.name, personalBackup.name] : [catalog.name];
  const ignored = git.ignored(names);
  const file = new PrefsFile((0, import_node_path7.join)(workspace.root, ".gitignore"), workspace, ".gitignore");
  const patterns = names.filter((name) => !ignored?.has(name)).map(patternFor);
  const listed = new Set(!ignored && file.exists ? file.read().split("\n") : []);
  const wanted = patterns.filter((pattern) => !listed.has(pattern));
  if (wanted.length === 0) return { action: "skipped", reason: "already-ignored", warning: null };
  file.edit((name) => [{ kind: "append", file: name, text: `${wanted.join("\n")}
` }]);
  const warning = `${dryRun ? "Would add" : "Added"} ${wanted.join(" and ")} to .gitignore.`;
  return { action: dryRun ? "would-append" : "appended", path: file.path, warning };
}
function patternFor(name) {
  return name.replace(/[\\*?[]|^[#!]/g, "\\$&").replace(/\.bak(?:-\d+)?$/, ".bak*");
}

// src/prefs/migration/unused.ts
var import_core18 = new Proxy({}, { get: (_, name) => (import_core18 = require("./core.js"))[name] });
var TEXT_CHARACTERS = 200;
var SUGGESTIBLE = 4;
var LOOKS_LIKE_SETTING = /^([ \t>*+`"'-]*)([\w$\u00c0-\uffff][\w.\u00c0-\uffff-]*)([ \t*`"']*(?::(?!\/\/)|=))(.*)/s;
var NEVER_A_SETTING = /^\s*(?:$|#|<!--|```|~~~|version:)/;
var COMMENT2 = /\s#.*|#\s.*|<!--.*/s;
var PHASE_TABLE = /^\s*\|\s*Phase\s*\|\s*Agent\s*\|/i;
function unusedLines(files, { settings, overridden }, migrated, schema) {
  const words = /* @__PURE__ */ new Map();
  const isCarried = (text, setting) => {
    const value = valueAt(migrated, setting.path);
    const held = (0, import_core18.cached)(words, setting, () => new Set(wordsOf([...setting.path, value].flat().map(String).join(" "))));
    return value !== void 0 && wordsOf(text.replace(COMMENT2, "")).every((word) => held.has(word));
  };
  return files.flatMap((file) => {
    const [carried, lost] = [byLine(settings, file), byLine(overridden, file)];
    const judge = lineJudge(schema);
    return (0, import_core18.markdownLines)(file.read()).flatMap(({ text, number: line, zone }) => {
      let verdict = judge(text);
      const setting = carried.get(line);
      if (setting) verdict = isCarried(text, setting) ? void 0 : { reason: "partly-carried" };
      else if (verdict && lost.has(line)) verdict = { reason: "overridden" };
      else if (verdict && zone === "comment") verdict = { reason: "commented-out" };
      return verdict ? [{ file: file.path, line, text: (0, import_core18.clip)(text.trim(), TEXT_CHARACTERS), ...verdict }] : [];
    });
  });
}
function lineJudge({ root }) {
  const known = new Set(namesIn(root));
  let inSection = false;
  return (text) => {
    if (NEVER_A_SETTING.test(text)) return void 0;
    const [, before, name, sign = "", rest = ""] = LOOKS_LIKE_SETTING.exec(text.trimStart()) ?? [];
    const value = rest.replace(COMMENT2, "").trim();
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
    return { reason: "unknown-key", suggestion: suggests ? (0, import_core18.nearest)(name, root.children?.keys() ?? []) : void 0 };
  };
}
function byLine(settings, file) {
  return new Map(
    settings.filter((setting) => setting.file === file.path).flatMap((setting) => [...setting.lines, ...setting.itemLines].map((line) => [line, setting]))
  );
}
function namesIn({ children = /* @__PURE__ */ new Map() }) {
  return [...children].flatMap(([name, key2]) => [name, ...namesIn(key2)]);
}
function wordsOf(text) {
  const words = text.toLowerCase().match(/[\w.\u00c0-\uffff]+/g) ?? [];
  return words.map((word) => Number.isNaN(Number(word)) ? word : String(Number(word)));
}

// src/prefs/migration/migrate.ts
function migrate(context, options = {}) {
  const prefs = resolvePrefs(context, options);
  const layers = Object.values(prefs.layers).filter(({ name }) => (options.only ?? name) === name);
  const errors = layers.flatMap((layer) => layer.errors);
  const stopped = { prefs, plans: [], gitignore: null };
  if (errors.length > 0) return { ...stopped, status: "legacy-parse-error", errors };
  const outcome = (0, import_core19.attempt)(() => migrateLayers(context, prefs, layers, options));
  return outcome instanceof import_core19.FileFailure ? { ...stopped, status: "error", errors: [outcome] } : { prefs, errors, ...outcome };
}
function migrateLayers({ host, now }, prefs, layers, { dryRun = false, rescaffold: alsoRescaffold }) {
  const plans = layers.map((layer) => planOf(layer, prefs));
  if (layers.some(({ legacy }) => legacy) && layers.some(({ warnings }) => warnings.length > 0))
    return { status: "schema-warnings", plans, gitignore: null };
  let gitignore = null;
  for (const plan of plans) {
    const { layer, catalog, sources, kept } = plan;
    plan.backups = sources.map((file) => backUp(file, now));
    if (layer.name === "local" && sources.length > 0) {
      const personal = plan.backups.find(({ path }) => (0, import_node_path8.basename)(path).startsWith(PERSONAL_MARKDOWN));
      gitignore = ignoreInGit(catalog, personal, host, dryRun);
    }
    if (layer.legacy) Object.assign(plan, createCatalog(catalog, layer, layer.legacy, prefs.schema()));
    else if (alsoRescaffold) plan.added = completeCatalog(layer, prefs);
    for (const source of sources) if (!kept.includes(source)) source.edit((file) => [{ kind: "delete", file }]);
  }
  if (plans.some(({ diff }) => diff.length > 0)) return { status: "diff", plans, gitignore: null };
  if (!dryRun) prefs.places.write();
  const changes = plans.some(({ sources, added }) => sources.length > 0 || added);
  return { status: !changes ? "noop" : dryRun ? "dry-run" : "migrated", plans, gitignore };
}
function createCatalog(catalog, layer, legacy, schema) {
  const text = renderCatalog(schema, schemaReference(schema, catalog.path), layer.values);
  catalog.edit((file) => [{ kind: "create", file, text }]);
  const { values } = readCatalog(catalog, schema);
  return { diff: differences(layer.values, values), unused: unusedLines(layer.files, legacy, values, schema) };
}
function completeCatalog({ name, files: [file] }, { places, schema }) {
  if (!file) return void 0;
  const { added, changed } = rescaffold(name === "global" ? places.named(file.path) : file, schema());
  return changed ? added : void 0;
}
function planOf(layer, { places, schema }) {
  const hidden = hiddenMarkdown(layer, schema);
  const stays = (file) => file.isLink || places.newInstall && (0, import_node_path8.dirname)(file.path) === places.claudeHome;
  const holdsAll = () => {
    const { settings, errors } = readLegacy(layer.markdown, schema());
    return errors.length === 0 && settings.every(({ path, value }) => sameLeaf(valueAt(layer.values, path), value));
  };
  const interrupted = hidden.map(({ file }) => file).filter((file) => !stays(file) && awaitsDeletion(file));
  const sources = layer.legacy ? layer.files : interrupted.length > 0 && holdsAll() ? interrupted : [];
  return {
    layer,
    catalog: places.newCatalog(layer.name),
    sources,
    backups: [],
    kept: sources.filter(stays),
    diff: [],
    unused: [],
    hidden: hidden.filter(({ file }) => !sources.includes(file))
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  EXIT_CODES,
  defaultOf,
  hiddenMarkdown,
  migrate,
  migrationDocument,
  migrationReport,
  missingSections,
  readsOnlyMarkdown,
  renderCatalog,
  rescaffold,
  resolvePrefs,
  resolvedDocument,
  scaffold,
  schemaReference,
  usageDocument,
  usageErrors,
  warningLine
});
module.exports = { ...module.exports };
