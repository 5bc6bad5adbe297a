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
  MIGRATE_COMMAND: () => MIGRATE_COMMAND,
  defaultOf: () => defaultOf,
  hiddenMarkdown: () => hiddenMarkdown,
  migrate: () => migrate,
  migrationAnswer: () => migrationAnswer,
  missingSections: () => missingSections,
  readsOnlyMarkdown: () => readsOnlyMarkdown,
  renderCatalog: () => renderCatalog,
  rescaffold: () => rescaffold,
  resolvePrefs: () => resolvePrefs,
  resolvedDocument: () => resolvedDocument,
  scaffold: () => scaffold,
  schemaReference: () => schemaReference,
  setAnswer: () => setAnswer,
  setPreference: () => setPreference,
  undoMigration: () => undoMigration,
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
var import_core10 = new Proxy({}, { get: (_, name) => (import_core10 = require("./core.js"))[name] });

// src/prefs/layers.ts
var import_core8 = new Proxy({}, { get: (_, name) => (import_core8 = require("./core.js"))[name] });

// src/prefs/legacy/settings.ts
var import_core7 = new Proxy({}, { get: (_, name) => (import_core7 = require("./core.js"))[name] });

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

// src/prefs/values.ts
var import_core3 = new Proxy({}, { get: (_, name) => (import_core3 = require("./core.js"))[name] });
function emptyValues() {
  return /* @__PURE__ */ Object.create(null);
}
function valueAt(values, path) {
  let value = values;
  for (const step of path) {
    const holds = Array.isArray(value) ? /^\d+$/.test(step) : (0, import_core3.isRecord)(value) && Object.hasOwn(value, step);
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
      parent = (0, import_core3.isRecord)(parent[step]) ? parent[step] : parent[step] = emptyValues();
    parent[path.at(-1) ?? ""] = value;
  }
  return values;
}
function withValue(values, [name = "", ...rest], value) {
  const old = values[name];
  const member = rest.length === 0 ? value : withValue((0, import_core3.isRecord)(old) ? old : emptyValues(), rest, value);
  return Object.assign(emptyValues(), values, { [name]: member });
}
function leafPaths(values, above = []) {
  return Object.entries(values).flatMap(
    ([name, value]) => (0, import_core3.isRecord)(value) ? leafPaths(value, [...above, name]) : [[...above, name]]
  );
}
function sameLeaf(a, b) {
  return Array.isArray(a) ? JSON.stringify(a) === JSON.stringify(b) : a === b;
}
function mergeValues(under, over, above = []) {
  const merged = Object.assign(emptyValues(), under);
  for (const [name, value] of Object.entries(over)) {
    const old = merged[name];
    const merges = (0, import_core3.isRecord)(old) && (0, import_core3.isRecord)(value) && above[0] !== "routing";
    merged[name] = merges ? mergeValues(old, value, [...above, name]) : value;
  }
  return merged;
}
function differences(before, after) {
  const paths = [...leafPaths(before), ...leafPaths(after).filter((path) => valueAt(before, path) === void 0)];
  return paths.filter((path) => path[0] !== "$schema" && !sameLeaf(valueAt(before, path), valueAt(after, path))).map((path) => ({ path: path.join("."), old: valueAt(before, path), new: valueAt(after, path) }));
}

// src/prefs/legacy/lines.ts
var import_core4 = new Proxy({}, { get: (_, name) => (import_core4 = require("./core.js"))[name] });
var QUOTED_VALUE = /(?<=[:,[-][ \t]{0,8})(?:"[^"]{0,999}"|'[^']{0,999}')/g;
function preferenceLines(markdown) {
  const lastClose = markdown.lastIndexOf("-->");
  let open = false;
  return (0, import_core4.markdownLines)(markdown).map((line) => {
    const startsHidden = open;
    const close = line.text.lastIndexOf("-->");
    open = open && close < 0 || line.start + line.text.length < lastClose && opensComment(line.text, close);
    return startsHidden ? { ...line, zone: "comment" } : line;
  });
}
function opensComment(text, lastClose) {
  const rest = text.slice(lastClose + 1);
  if (!rest.includes("<!--")) return false;
  const bare = rest.replace(QUOTED_VALUE, "");
  const openings = (part) => part.split("<!--").length - 1;
  return openings(bare) > (0, import_core4.codeSpans)(bare).reduce((sum, span) => sum + openings(span.text), 0);
}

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
function outline(lines) {
  const roots = [];
  let open = [];
  let afterBlank = false;
  for (const { text: whole, number: line, zone } of lines) {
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
    const entry = {
      name,
      written,
      bare: rest.trim() === "",
      line,
      indent,
      fenced: zone === "code",
      children: [],
      items: []
    };
    (parent?.children ?? roots).push(entry);
    open.push(entry);
  }
  return roots;
}

// src/prefs/legacy/standing.ts
var import_core6 = new Proxy({}, { get: (_, name) => (import_core6 = require("./core.js"))[name] });

// src/prefs/legacy/passages.ts
var import_core5 = new Proxy({}, { get: (_, name) => (import_core5 = require("./core.js"))[name] });
var NOT_PROSE = /^(?:\s|\||[-*_=]{3,}\s*$)/;
var FENCE_MARKS = /^\s*(?:`{3,}|~{3,})/;
function surroundingsOf(lines, isSetting) {
  const found = /* @__PURE__ */ new Map();
  let headings = [];
  let passage = { heading: "", outerHeadings: [], prose: [], comments: [] };
  let leadIn = [];
  let fenceLabel;
  let previous = "other";
  for (const { text, number, zone } of lines) {
    const before = previous;
    previous = "other";
    const heading = zone === "prose" && !isSetting(number + 1) ? (0, import_core5.headingOf)(text) : void 0;
    if (heading) {
      const outer = headings.filter(({ level }) => level < heading.level);
      headings = [...outer, heading];
      passage = { heading: heading.title, outerHeadings: outer.map(({ title }) => title), prose: [], comments: [] };
      leadIn = [];
    } else if (zone === "code" && FENCE_MARKS.test(text)) {
      if (fenceLabel !== void 0) leadIn = [];
      fenceLabel = fenceLabel === void 0 ? text.replace(FENCE_MARKS, "").trim() : void 0;
    } else if (isSetting(number)) {
      const followsProse = passage.prose.length > 0;
      found.set(number, {
        passage,
        leadIn,
        followsProse,
        fenceLabel: zone === "code" ? fenceLabel ?? "" : void 0
      });
      previous = "setting";
    } else if (text.trim() === "") {
      if (zone !== "code" && before === "setting") leadIn = [];
    } else if (zone === "comment" || /^(?:#|<!--)/.test(text)) passage.comments.push(text);
    else if (zone === "prose" && !NOT_PROSE.test(text)) {
      if (before !== "prose") leadIn = [];
      leadIn.push(text);
      passage.prose.push(text);
      previous = "prose";
    }
    if (zone === "prose") fenceLabel = void 0;
  }
  return found;
}

// src/prefs/legacy/standing.ts
var READ_BY_FORGE = /* @__PURE__ */ new Set(["repo_path", "auto_commit", "merge_strategy", "auto_push", "main_branch"]);
var FAR_REACHING = /^(?:auto_(?:push|commit) true|\w+_cleanup delete)$/;
var NOUN = "(?:examples?|samples?|exemplos?|ejemplos?)";
var EXAMPLE = new RegExp(`\\b(?:${NOUN}\\b|e\\.g\\.|for instance|illustrat|ilustra)`, "i");
var EXAMPLE_FIRST = new RegExp(`^\\W{0,4}(?:for |por |an? )?${NOUN}\\b`, "i");
var EXAMPLE_HEADING = new RegExp(`\\b${NOUN}$|^${NOUN} ?[:—-]`, "i");
var CALLED_EXAMPLE = new RegExp(`(?<!for |por )\\b${NOUN}\\b`, "i");
var HEDGE = new RegExp(
  "(?<!\\p{L})(?:not|no|never|\\p{L}{1,9}n['’]t|avoid|if|would|could|might|may|was|used to|old|previous(?:ly)?|former(?:ly)?|other|optional|disabled|deprecated|obsolete|unused|later|future|todo|proposed|suggested|alternatives?|this|these|following|below|above|não|nunca|evite|si|antig[ou]\\p{L}?|así|assim|abaixo|acima|arriba|abajo)(?!\\p{L})",
  "iu"
);
var SETTINGS_HEADING = /\b(?:settings?|pref|config|ajustes|git\b)/i;
var PLAIN_FENCE = /^(?:ya?ml|te?xt|plain(?:text)?|ini|conf)?$/i;
function standingJudge(lines, entries, { root }) {
  const keyLines = new Set(
    entries.filter(({ name }) => root.children?.has(name.toLowerCase())).map(({ line }) => line)
  );
  const surroundings = surroundingsOf(lines, (line) => keyLines.has(line));
  const leadIns = /* @__PURE__ */ new Map();
  const hedging = /* @__PURE__ */ new Map();
  const passages = /* @__PURE__ */ new Map();
  const lastSections = new Map(entries.filter(({ bare }) => bare).map((entry) => [entry.name, entry]));
  const isReadByForge = (entry) => entry.written === "" ? lastSections.get(entry.name) === entry && root.children?.has(entry.name) === true : !entry.fenced && READ_BY_FORGE.has(entry.name);
  return (entry, value) => {
    const { name, written, line, fenced } = entry;
    const around = surroundings.get(line);
    if (!around || isReadByForge(entry)) return "setting";
    const { passage, fenceLabel = "" } = around;
    const leadIn = (0, import_core6.cached)(leadIns, around.leadIn, () => leadInOf(around.leadIn.join(" ")));
    if (leadIn === "example" || EXAMPLE.test(fenceLabel)) return "example";
    if (EXAMPLE_HEADING.test(passage.heading)) return fenced ? "example" : "unclear";
    if (CALLED_EXAMPLE.test(/\s(?:#|<!--).*/.exec(written)?.[0] ?? "")) return "unclear";
    if (!fenced) return "setting";
    if (leadIn === "points" || !PLAIN_FENCE.test(fenceLabel)) return "unclear";
    if ((0, import_core6.cached)(passages, passage, () => raisesDoubt(passage))) return "unclear";
    const [hasProse, onTopic] = [passage.prose.length > 0, isAbout(passage.heading, name)];
    if (FAR_REACHING.test(`${name.toLowerCase()} ${String(value)}`))
      return !hasProse && (onTopic || passage.heading === "") ? "setting" : "unclear";
    if (onTopic) return "setting";
    const hedges = () => passage.prose.some((text) => HEDGE.test(text));
    return around.followsProse || (0, import_core6.cached)(hedging, passage, hedges) ? "unclear" : "setting";
  };
}
function leadInOf(text) {
  const announces = /:[*_\s]{0,9}$/.test(text);
  if (EXAMPLE_FIRST.test(text) || announces && EXAMPLE.test(text)) return "example";
  return announces || HEDGE.test(text) ? "points" : "describes";
}
function raisesDoubt({ heading, outerHeadings, prose, comments }) {
  return [heading, ...outerHeadings].some((title) => EXAMPLE.test(title) || HEDGE.test(title)) || prose.some((text) => EXAMPLE.test(text)) || comments.some((text) => CALLED_EXAMPLE.test(text));
}
function isAbout(heading, key2) {
  const title = heading.toLowerCase();
  const words = key2.toLowerCase().split("_");
  return SETTINGS_HEADING.test(title) || words.some((word) => word.length > 3 && title.includes(word));
}

// src/prefs/legacy/settings.ts
var SECTION_DEPTH = 10;
var TEXT = { types: ["string"] };
var MODELS = { types: ["string", "array"] };
var FALLBACK = { types: ["string", "array", "null"] };
function readLegacy(files, schema) {
  const unitOf = ({ path }) => path.slice(0, 2).join(" ");
  const readings = files.map((file) => readMarkdown(file, schema));
  let settings = [];
  let unclear = [];
  for (const reading of readings) {
    const replaced = new Set(reading.settings.map(unitOf));
    const stays = (setting) => !replaced.has(unitOf(setting));
    settings = [...settings.filter(stays), ...reading.settings];
    unclear = [...unclear.filter(stays), ...reading.unclear];
  }
  const inForce = new Set(settings);
  const candidates = readings.flatMap((reading) => [...reading.settings, ...reading.overridden]);
  return {
    settings,
    unclear,
    overridden: candidates.filter((setting) => !inForce.has(setting)),
    examples: readings.flatMap((reading) => reading.examples),
    errors: readings.flatMap((reading) => reading.errors)
  };
}
function readMarkdown(file, schema) {
  const errors = [];
  const orNothing = (read) => {
    const outcome = (0, import_core7.attempt)(read);
    if (!(outcome instanceof import_core7.FileFailure)) return outcome;
    errors.push(outcome);
    return [];
  };
  const lines = orNothing(() => preferenceLines(file.read()));
  const entries = outline(lines);
  const standingOf = standingJudge(lines, entries, schema);
  const rivals = /* @__PURE__ */ new Map();
  for (const entry of entries)
    for (const setting of orNothing(() => topLevelSettings(entry, file.path, schema))) {
      const standing = standingOf(entry, setting.value);
      (0, import_core7.cached)(rivals, setting.path.join(" "), () => []).push({ setting, standing, fenced: entry.fenced });
    }
  const legacy = { settings: [], overridden: [], examples: [], unclear: [], errors };
  for (const candidates of rivals.values()) sortRivals(candidates, legacy);
  return legacy;
}
function sortRivals(candidates, into) {
  const meant = candidates.filter(({ standing }) => standing === "setting");
  const isScalar = candidates[0]?.setting.path.length === 1;
  const certain = isScalar ? meant.find(({ fenced }) => !fenced) : meant.at(-1);
  const winner = (certain ?? meant[0])?.setting;
  for (const { setting, standing } of candidates) {
    if (setting === winner) into.settings.push(setting);
    else if (standing === "example") into.examples.push(setting);
    else if (certain || sameLeaf(setting.value, winner?.value)) into.overridden.push(setting);
    else into.unclear.push(setting);
  }
}
function topLevelSettings(entry, file, schema) {
  const name = spelling(entry, schema.root);
  const key2 = schema.root.children?.get(name);
  if (!key2 || key2.types.includes("object") && entry.written !== "") return [];
  const place = { file, path: [name], lines: [entry.line] };
  const read = () => name === "routing" ? routingSettings(entry, place) : settingsOf(entry, key2, place);
  if (name === entry.name) return read();
  const settings = (0, import_core7.attempt)(read);
  if (settings instanceof import_core7.FileFailure) return [];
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
  return new import_core7.FileFailure("file-invalid", file, `${path.join(".")}: ${text}`, line);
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
    const read = (0, import_core8.attempt)(() => readCatalog(catalog, schema()));
    return {
      ...layer,
      source: "jsonc",
      files: [catalog],
      ...read instanceof import_core8.FileFailure ? { errors: [read] } : read
    };
  }
  if (markdown.length === 0) return layer;
  return markdownLayer(name, markdown, schema());
}
function markdownLayer(name, markdown, schema) {
  const legacy = readLegacy(markdown, schema);
  const values = valuesOf(legacy.settings);
  const warnings = [
    ...warningsIn(values, schema, locatorOf(legacy.settings)),
    ...legacy.unclear.filter((setting) => wouldChange(name, values, setting, schema)).map(unclearWarning)
  ];
  return { name, source: "md-legacy", files: markdown, markdown, values, errors: legacy.errors, warnings, legacy };
}
function readCatalog(file, schema) {
  const { value: values = emptyValues(), lineOf } = (0, import_core8.parseJsonc)(file.read(), file.path);
  if (!(0, import_core8.isRecord)(values))
    throw new import_core8.FileFailure("file-invalid", file.path, `expected an object, got ${typeOf(values)}`, lineOf([]));
  return { values, warnings: warningsIn(values, schema, (path) => ({ file: file.path, line: lineOf(path) })) };
}
function hiddenMarkdown(layer, schema) {
  if (layer.source !== "jsonc") return [];
  return layer.markdown.map((file) => {
    const { settings, unclear, errors } = readLegacy([file], schema());
    const lacking = [
      ...settings.filter(({ path, value }) => !sameLeaf(valueAt(layer.values, path), value)),
      ...unclear.filter((setting) => wouldChange(layer.name, layer.values, setting, schema()))
    ];
    return { file, errors, lacking };
  });
}
function wouldChange(layer, values, { path, value }, schema) {
  const fallback = layer === "global" ? defaultOf(schema, path.join(".")) : void 0;
  return !sameLeaf(valueAt(values, path) ?? fallback, value);
}
function unclearWarning({ path, file, lines }) {
  const key2 = path.join(".");
  const message = `${key2}: may be only an example. If you mean it, move it to the top of the file; if not, put # before it`;
  return { key: key2, message, file, line: lines.at(-1) ?? 1, unclear: true };
}
function warningsIn(values, schema, locate) {
  return problemsIn(values, schema).map(({ path, text }) => {
    const key2 = (0, import_core8.clip)(path.join("."), KEY_CHARACTERS);
    return { key: key2, message: `${key2}: ${text}`, ...locate(path) };
  });
}
function locatorOf(settings) {
  const places = (0, import_core8.lazy)(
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
var import_core9 = new Proxy({}, { get: (_, name) => (import_core9 = require("./core.js"))[name] });
var TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)|[{}[\],:]|[^\s"/{}[\],:]+/g;
var BANNER = /^\/\/ ── (\S+) ─/;
var OFF_LINE = /^\/\/ (?:"([^"]*)"[ \t]*:|["{}\]])/;
function tokensOf(text) {
  return text.match(TOKEN) ?? [];
}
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
      member = String((0, import_core9.parseJsonOrUndefined)(code.token));
      scan.present.add(member);
      if (banner && banner.name !== member) banner.continues = false;
    }
    if (depth > 0 && (token === "}" || token === "]")) depth--;
    code = { token, end: tokenEnd };
  }
  return scan;
}

// src/prefs/catalog/trailing-comments.ts
var COMMENTS_TO_LINE_END = /(?:[ \t]*\/\*[^*]*\*+(?:[^/*][^*]*\*+)*\/)*[ \t]*(?:\/\/[^\n]*)?(?=\n|$)/y;
function pastTrailingComments(text, offset) {
  COMMENTS_TO_LINE_END.lastIndex = offset;
  return offset + (COMMENTS_TO_LINE_END.exec(text)?.[0].length ?? 0);
}

// src/prefs/catalog/rescaffold.ts
function rescaffold(file, schema, reference = schemaReference(schema, file.path)) {
  const original = file.read();
  const { values, warnings } = readCatalog(file, schema);
  const added = missingSections(file, schema);
  if (added.length === 0 && "$schema" in values) return { added, changed: false, text: original, warnings };
  ensureRoot(file);
  spliceInto(file, insertions(file.read(), schema, new Set(added), "$schema" in values ? void 0 : reference));
  if (differences(values, readCatalog(file, schema).values).length > 0 || missingSections(file, schema).length > 0)
    throw new import_core10.FileFailure("file-invalid", file.path, "the new sections cannot be placed among its comments");
  return { added, changed: true, text: file.read(), warnings };
}
function ensureRoot(file) {
  if (!scanCatalog(file.read()).root) file.edit((name) => [{ kind: "append", file: name, text: "{\n}\n" }]);
}
function spliceInto(file, splices) {
  file.edit((name) => splices.map((splice) => ({ kind: "splice", file: name, ...splice })));
}
function insertions(text, schema, missing, reference) {
  const { root = { start: 0, end: 0 }, ends, missingComma } = scanCatalog(text);
  const blocks = /* @__PURE__ */ new Map();
  const insert = (after2, block) => {
    const offset = pastTrailingComments(text, after2);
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

// src/prefs/catalog/scaffold.ts
var import_core14 = new Proxy({}, { get: (_, name) => (import_core14 = require("./core.js"))[name] });

// src/prefs/privacy.ts
var import_node_path4 = new Proxy({}, { get: (_, name) => (import_node_path4 = require("node:path"))[name] });
var import_core13 = new Proxy({}, { get: (_, name) => (import_core13 = require("./core.js"))[name] });

// src/prefs/files.ts
var import_node_fs = new Proxy({}, { get: (_, name) => (import_node_fs = require("node:fs"))[name] });
var import_node_path3 = new Proxy({}, { get: (_, name) => (import_node_path3 = require("node:path"))[name] });
var import_core12 = new Proxy({}, { get: (_, name) => (import_core12 = require("./core.js"))[name] });

// src/prefs/ignored.ts
var import_node_path2 = new Proxy({}, { get: (_, name) => (import_node_path2 = require("node:path"))[name] });
var import_core11 = new Proxy({}, { get: (_, name) => (import_core11 = require("./core.js"))[name] });
function isIgnoredPath(path, host) {
  const root = (0, import_core11.gitRootOf)((0, import_node_path2.dirname)(path)) ?? (0, import_node_path2.parse)(path).root;
  return import_core11.Checkout.open(root, host).ignored([(0, import_core11.relativePath)(root, path)]).size > 0;
}

// src/prefs/files.ts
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
    return (0, import_core12.attempt)(() => this.workspace.entry(this.name)) !== void 0;
  }
  get isLink() {
    return this.workspace.entry(this.name)?.isLink ?? false;
  }
  withSuffix(suffix) {
    return new _PrefsFile(this.path + suffix, this.workspace, this.name + suffix);
  }
  inSameTree(name) {
    return new _PrefsFile(this.workspace.absolute(name), this.workspace, name);
  }
  /** Where a new backup goes. An older one is never replaced. */
  freeBackup(now) {
    const plain = this.withSuffix(".bak");
    return plain.exists ? this.withSuffix(`.bak-${now.getTime()}`) : plain;
  }
  read() {
    const text = this.#named(() => this.workspace.read(this.name));
    if (text === void 0) throw new import_core12.FileFailure("file-not-found", this.path);
    if (text.length > FILE_MIB << 20) throw new import_core12.FileFailure("file-too-large", this.path, `${FILE_MIB} MiB`);
    return text;
  }
  /** Changes the overlay only. */
  edit(edits) {
    this.#named(() => this.workspace.apply(edits(this.name)));
  }
  #named(action) {
    const outcome = (0, import_core12.attempt)(action);
    if (outcome instanceof import_core12.FileFailure) throw new import_core12.FileFailure(outcome.code, this.path, outcome.detail, outcome.line);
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
  #context;
  #moved;
  #workspaces = /* @__PURE__ */ new Map();
  constructor(context, moved) {
    const { home, host } = context;
    this.forgeHome = (0, import_node_path3.resolve)(host.env.FORGE_HOME || (0, import_node_path3.join)(home, ".forge-agent"));
    this.claudeHome = (0, import_node_path3.join)(home, ".claude");
    this.globalFolders = moved.globalDir ? [(0, import_node_path3.resolve)(moved.globalDir)] : [.../* @__PURE__ */ new Set([this.forgeHome, this.claudeHome])];
    this.newInstall = (0, import_node_fs.existsSync)((0, import_node_path3.join)(this.forgeHome, "VERSION"));
    this.#context = context;
    this.#moved = moved;
  }
  get hasLocalFolder() {
    return (0, import_node_fs.existsSync)((0, import_node_path3.dirname)(this.firstSought("local")));
  }
  /** Those that exist. The first counts. */
  catalogs(layer) {
    return layer === "global" ? this.#globalFiles(GLOBAL_CATALOG) : this.#localFiles(LOCAL_CATALOG);
  }
  /** Those that exist. Later ones win. */
  markdown(layer) {
    return layer === "global" ? this.#globalFiles("forge-agent-prefs.md") : this.#localFiles(TEAM_MARKDOWN, PERSONAL_MARKDOWN);
  }
  /** The layer whose catalog this file is, or would be. */
  layerOf({ path }) {
    if (this.globalFolders.some((folder) => (0, import_node_path3.join)(folder, GLOBAL_CATALOG) === path)) return "global";
    return path === this.firstSought("local") ? "local" : void 0;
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
    const { workspace, name } = this.#ownFile((0, import_node_fs.existsSync)(path) ? import_node_fs.realpathSync.native(path) : path);
    return new PrefsFile(path, workspace, name);
  }
  /** A catalog of the user's own may be a link, and is then edited where it really is. */
  editable(layer, catalog) {
    return layer === "global" ? this.named(catalog.path) : catalog;
  }
  /** Whether git ignores the file, or the one that it links to. */
  isIgnored({ workspace, name, path }) {
    const own = (0, import_node_path3.join)(workspace.absolute(workspace.real((0, import_core12.parentOf)(name))), (0, import_node_path3.basename)(path));
    const paths = /* @__PURE__ */ new Set([own, (0, import_node_fs.existsSync)(own) ? import_node_fs.realpathSync.native(own) : own]);
    return [...paths].some((real) => isIgnoredPath(real, this.#context.host));
  }
  /** Writes, or for a dry run gives the diff of what would be written. */
  conclude(command, dryRun = false) {
    if (dryRun) return patchAcross(this.#changes());
    this.write(command);
    return "";
  }
  /** Writes what has been edited in every tree, all of it or none, as one record of the undo log. */
  write(command) {
    const trees = this.#changes();
    const writes = trees.map(([root, changes]) => ({ root, changes: changes.filter(({ after }) => after) }));
    const deletions = trees.map(([root, changes]) => ({ root, changes: changes.filter(({ after }) => !after) }));
    (0, import_core12.save)(this.#context, command, [...writes, ...deletions]);
  }
  #changes() {
    return [...this.#workspaces.values(), this.#context.workspace].map((tree) => [tree.root, tree.changes()]);
  }
  #globalFiles(name) {
    const folders = this.globalFolders.filter((folder) => (0, import_node_fs.existsSync)(folder));
    const files = folders.map((folder) => this.#ownFile((0, import_node_path3.join)(folder, name))).filter((file) => file.exists);
    return files.filter((file, index) => index === 0 || file.workspace.root !== files[0]?.workspace.root);
  }
  #localFiles(...names) {
    return names.map((name) => this.#localFile(name)).filter((file) => file.exists);
  }
  #localFile(name) {
    const { root } = this.#context.workspace;
    const folder = (0, import_node_path3.resolve)(this.#moved.localDir || (0, import_node_path3.join)(root, PROJECT_FOLDER));
    const path = (0, import_node_path3.join)(folder, name);
    const inProject = (0, import_core12.relativePath)(root, path);
    if (!(0, import_core12.leavesRoot)(inProject)) return new PrefsFile(path, this.#context.workspace, inProject);
    return this.#fileUnder((0, import_node_path3.basename)(folder) === PROJECT_FOLDER ? (0, import_node_path3.dirname)(folder) : folder, path, false);
  }
  /** The user's own files are often links into a folder of dotfiles. */
  #ownFile(path) {
    return this.#fileUnder((0, import_node_path3.dirname)(path), path, true);
  }
  #fileUnder(folder, path, followLinks) {
    const root = (0, import_core12.nearestExisting)(folder);
    const workspace = (0, import_core12.cached)(this.#workspaces, `${followLinks} ${root}`, () => new import_core12.Workspace(root, { followLinks }));
    return new PrefsFile(path, workspace, (0, import_core12.relativePath)(root, path));
  }
};
function patchAcross(trees) {
  const patches = trees.flatMap(
    ([root, changes]) => changes.map((change) => (0, import_core12.patchOf)([{ ...change, file: (0, import_core12.relativePath)((0, import_node_path3.parse)(root).root, (0, import_node_path3.join)(root, change.file)) }]))
  );
  return patches.sort((a, b) => a.length - b.length).join("");
}

// src/prefs/privacy.ts
function keepPrivate(places, layer, { catalog, sources, backups }) {
  const isPrivate = sources.map((file) => (0, import_node_path4.basename)(file.path) === PERSONAL_MARKDOWN || places.isIgnored(file));
  const inRepository = layer === "local" && (0, import_core13.gitRootOf)(catalog.workspace.root) !== void 0;
  const files = [
    ...inRepository || isPrivate.includes(true) ? [catalog] : [],
    ...backups.filter((_, index) => isPrivate[index])
  ];
  const rules = /* @__PURE__ */ new Map();
  for (const file of files.filter((file2) => !places.isIgnored(file2))) {
    const { ignoreFile, pattern } = ruleFor(file, layer);
    (0, import_core13.cached)(rules, ignoreFile.path, () => ({ file: ignoreFile, patterns: [] })).patterns.push(pattern);
  }
  for (const { file, patterns } of rules.values()) {
    if (file.exists && file.isLink) throw new import_core13.FileFailure("file-is-link", file.path);
    file.edit((name) => [{ kind: "append", file: name, text: `${patterns.join("\n")}
` }]);
  }
  return { added: [...rules.values()], needed: files.length > 0 };
}
function ignoreSentence({ file, patterns }, dryRun) {
  return `${dryRun ? "Would add" : "Added"} ${patterns.join(" and ")} to ${file.path}.`;
}
function ruleFor(file, layer) {
  const folder = file.workspace.real((0, import_core13.parentOf)(file.name));
  const beside = file.inSameTree((0, import_core13.childOf)(folder, ".gitignore"));
  const ignoreFile = layer === "global" || beside.exists ? beside : file.inSameTree(".gitignore");
  const name = (0, import_core13.relativePath)(`/${(0, import_core13.parentOf)(ignoreFile.name)}`, `/${(0, import_core13.childOf)(folder, (0, import_node_path4.basename)(file.path))}`);
  return { ignoreFile, pattern: name.replace(/[\\*?[]|^[#!]/g, "\\$&").replace(/\.bak(?:-\d+)?$/, ".bak*") };
}

// src/prefs/catalog/scaffold.ts
function scaffold(file, { places, schema }, { reference, dryRun }) {
  const name = places.layerOf(file);
  const layer = name && markdownLayer(name, places.markdown(name), schema());
  const text = renderCatalog(schema(), reference ?? schemaReference(schema(), file.path), layer?.values);
  if (file.exists && file.read() === text) return [];
  const other = name && places.catalogs(name)[0];
  if (other) throw new import_core14.FileFailure("file-exists", other.path);
  const [error] = layer?.errors ?? [];
  if (error) throw error;
  const [warning] = layer?.warnings ?? [];
  if (warning) throw new import_core14.FileFailure("file-invalid", warning.file, warning.message, warning.line);
  const sources = layer?.files ?? [];
  const privacy = name && sources.length > 0 && keepPrivate(places, name, { catalog: file, sources, backups: [] });
  file.edit((path) => [{ kind: "create", file: path, text }]);
  return [
    ...sources.map(({ path }) => `${path}: the new catalog hides this file, and holds its settings.`),
    ...privacy ? privacy.added.map((rules) => ignoreSentence(rules, dryRun)) : []
  ];
}

// src/prefs/document.ts
var import_core15 = new Proxy({}, { get: (_, name) => (import_core15 = require("./core.js"))[name] });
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
  return `${(0, import_core15.placeOf)(warning)}: ${warning.message}`;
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
var import_node_fs2 = new Proxy({}, { get: (_, name) => (import_node_fs2 = require("node:fs"))[name] });
var import_node_path5 = new Proxy({}, { get: (_, name) => (import_node_path5 = require("node:path"))[name] });
var import_core16 = new Proxy({}, { get: (_, name) => (import_core16 = require("./core.js"))[name] });
var AGENT = /^forge-.*\.md$/i;
var ENGINE_FILES = [(0, import_node_path5.join)("scripts", "forge-prefs.js"), SCHEMA_FILE];
function readsOnlyMarkdown({ claudeHome, forgeHome, newInstall }) {
  const hasEngine = [claudeHome, forgeHome].some((home) => ENGINE_FILES.some((file) => (0, import_node_fs2.existsSync)((0, import_node_path5.join)(home, file))));
  if (newInstall || hasEngine || !(0, import_node_fs2.existsSync)(claudeHome)) return false;
  const agents = (0, import_core16.attempt)(() => new import_core16.Workspace(claudeHome, { followLinks: true }).list("agents"));
  return !(agents instanceof import_core16.FileFailure) && agents.some(({ name }) => AGENT.test(name));
}

// src/prefs/migration/report.ts
var import_node_path9 = new Proxy({}, { get: (_, name) => (import_node_path9 = require("node:path"))[name] });
var import_core23 = new Proxy({}, { get: (_, name) => (import_core23 = require("./core.js"))[name] });

// src/prefs/migration/migrate.ts
var import_node_path8 = new Proxy({}, { get: (_, name) => (import_node_path8 = require("node:path"))[name] });
var import_core22 = new Proxy({}, { get: (_, name) => (import_core22 = require("./core.js"))[name] });

// src/prefs/resolve.ts
var import_node_path7 = new Proxy({}, { get: (_, name) => (import_node_path7 = require("node:path"))[name] });
var import_core19 = new Proxy({}, { get: (_, name) => (import_core19 = require("./core.js"))[name] });

// src/prefs/schema/built-in.ts
var import_core17 = new Proxy({}, { get: (_, name) => (import_core17 = require("./core.js"))[name] });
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
var NO_EFFECT = "It has no effect in the latest Forge.";
var POSITIVE = { minimum: 1 };
var OPTIONAL_TEXT = { types: ["string", "null"] };
var MODELS2 = { types: ["string", "array"] };
var THRESHOLD = { minimum: 0, maximum: 100 };
var effort = (value) => choice(value, "low medium high xhigh max");
var builtInSchema = (0, import_core17.lazy)(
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
  auto_commit: key(true, "Whether the agents commit their work. When off, they make no commit at all."),
  merge_strategy: choice(
    "squash",
    "squash merge rebase",
    "How finished work is to join the main branch. The latest Forge only records this; older releases merge."
  ),
  auto_push: key(
    false,
    "Whether merged work is to be pushed. The latest Forge only records this; older releases push."
  ),
  main_branch: key("master", "The branch that finished work joins."),
  milestone_cleanup: choice("keep", "keep archive delete", "What becomes of a finished milestone's files."),
  task_cleanup: choice("keep", "keep archive delete", "What becomes of a finished task's files."),
  compact_after: key("unlimited", "Units of work before a checkpoint, which resets the counters. The run goes on.", {
    types: ["integer", "string"]
  }),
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
    auto_pull_main: key(true, "Fetch first, and branch from the remote's default branch."),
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
    refused_when_active_count: key(2, NO_EFFECT),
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
    shadow_wait: key(true, "The value false is reserved."),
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
    timeout: key(1800, "An outside worker's time limit, in seconds."),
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
    mode: choice("lenient", "lenient strict disabled", 'The value "strict" is reserved.')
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
    adaptive_flags_lines: key(
      40,
      "The size, in lines, up to which a change is labelled small. It is only a label.",
      POSITIVE
    ),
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
    ask_in_auto: choice("defer", "defer off", NO_EFFECT)
  }),
  token_budget: section("The most tokens that each document may take in a prompt.", {
    auto_memory: key(2e3, void 0, { minimum: 1, maximum: 16e3 }),
    ledger_snapshot: key(1500, void 0, { minimum: 2, maximum: 16e3 }),
    coding_standards: key(3e3, void 0, { minimum: 1, maximum: 16e3 })
  }),
  verifier: section("The check for weak tests.", {
    test_quality: choice("advisory", "advisory blocking disabled", 'The value "blocking" is reserved.')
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
var import_node_path6 = new Proxy({}, { get: (_, name) => (import_node_path6 = require("node:path"))[name] });
var import_core18 = new Proxy({}, { get: (_, name) => (import_core18 = require("./core.js"))[name] });
var SCHEMA_DEPTH = 10;
function installedSchema(folders) {
  const file = folders.map((folder) => (0, import_node_path6.join)(folder, SCHEMA_FILE)).find((path) => (0, import_node_fs3.existsSync)(path));
  if (file === void 0) return void 0;
  const json = (0, import_core18.parseJsonc)((0, import_core18.readText)(file) ?? "", file).value;
  const root = keyOf(json, 0);
  if (!root.children) throw new import_core18.FileFailure("file-invalid", file, 'expected a JSON Schema with "properties"', 1);
  const phases = valueAt(json, ["$defs", "artifactRoutingPhase", "enum"]);
  return { file, root, artifactPhases: Array.isArray(phases) ? phases.map(String) : builtInSchema().artifactPhases };
}
function keyOf(node, depth) {
  if (!(0, import_core18.isRecord)(node) || depth > SCHEMA_DEPTH) return ANY;
  const { type, properties, additionalProperties: others, patternProperties, items, description } = node;
  const children = (0, import_core18.isRecord)(properties) ? new Map(Object.entries(properties).map(([name, child]) => [name, keyOf(child, depth + 1)])) : void 0;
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
  const usable = (found2) => found2 === void 0 || found2 instanceof import_core19.FileFailure ? builtInSchema() : found2;
  const inHomes = (0, import_core19.lazy)(
    () => (0, import_core19.attempt)(() => installedSchema([...places.globalFolders, places.forgeHome, places.claudeHome]))
  );
  const firstReading = readLayer("global", places, () => usable(inHomes()));
  const repoPath = absolutePath(firstReading.values.repo_path, context.home);
  const found = (0, import_core19.lazy)(() => inHomes() ?? (0, import_core19.attempt)(() => installedSchema(repoPath ? [repoPath] : [])));
  const schema = () => usable(found());
  const global = repoPath && found() !== inHomes() ? readLayer("global", places, schema) : firstReading;
  const layers = {
    global: options.only === "local" ? absentLayer("global") : global,
    local: options.only === "global" ? absentLayer("local") : readLayer("local", places, schema)
  };
  const schemaFailure = () => [found()].find((outcome) => outcome instanceof import_core19.FileFailure);
  const values = mergeValues(layers.global.values, layers.local.values);
  return { layers, values, places, repoPath, schema, schemaFailure };
}
function absolutePath(written, home) {
  if (typeof written !== "string") return void 0;
  const path = /^~[\\/]/.test(written) ? (0, import_node_path7.join)(home, written.slice(2)) : written;
  return (0, import_node_path7.isAbsolute)(path) ? path : void 0;
}

// src/prefs/migration/backups.ts
var import_core20 = new Proxy({}, { get: (_, name) => (import_core20 = require("./core.js"))[name] });
function currentBackup(file) {
  const name = (0, import_core20.nameOf)(file.name);
  return file.workspace.list((0, import_core20.parentOf)(file.name)).filter((entry) => !entry.isLink && entry.name.startsWith(name)).map((entry) => entry.name.slice(name.length)).filter((suffix) => /^\.bak(?:-\d+)?$/.test(suffix)).map((suffix) => file.withSuffix(suffix)).find((backup) => (0, import_core20.attempt)(() => backup.read() === file.read()) === true);
}
function backupPlace(file, now) {
  return currentBackup(file) ?? file.freeBackup(now);
}
function awaitsDeletion(file) {
  const modified = ({ workspace, name }) => workspace.stat(name)?.mtimeMs ?? 0;
  const backup = currentBackup(file);
  return backup !== void 0 && modified(file) <= modified(backup);
}

// src/prefs/migration/unused.ts
var import_core21 = new Proxy({}, { get: (_, name) => (import_core21 = require("./core.js"))[name] });
var TEXT_CHARACTERS = 200;
var SUGGESTIBLE = 4;
var LOOKS_LIKE_SETTING = /^([ \t>*+`"'-]*)([\w$\u00c0-\uffff][\w.\u00c0-\uffff-]*)([ \t*`"']*(?::(?!\/\/)|=))(.*)/s;
var NEVER_A_SETTING = /^\s*(?:$|#|<!--|```|~~~|version:)/;
var FENCE = /^(?:```|~~~)/;
var COMMENT2 = /\s#.*|#\s.*|<!--.*/s;
var PHASE_TABLE = /^\s*\|\s*Phase\s*\|\s*Agent\s*\|/i;
function unusedLines(files, { settings, overridden, examples, unclear }, migrated, schema) {
  const words = /* @__PURE__ */ new Map();
  const isCarried = (text, setting) => {
    const value = valueAt(migrated, setting.path);
    const held = (0, import_core21.cached)(words, setting, () => new Set(wordsOf([...setting.path, value].flat().map(String).join(" "))));
    return value !== void 0 && wordsOf(text.replace(COMMENT2, "")).every((word) => held.has(word));
  };
  return files.flatMap((file) => {
    const [carried, lost] = [byLine(settings, file), byLine(overridden, file)];
    const shown = byLine([...examples, ...unclear], file);
    const judge = lineJudge(schema);
    return preferenceLines(file.read()).flatMap(({ text, number: line, zone }) => {
      let verdict = judge(text);
      const setting = carried.get(line);
      if (setting) verdict = isCarried(text, setting) ? void 0 : { reason: "partly-carried" };
      else if (verdict && lost.has(line)) verdict = { reason: "overridden" };
      else if (shown.has(line)) verdict = { reason: "example" };
      else if (verdict && zone === "comment") verdict = { reason: "commented-out" };
      return verdict ? [{ file: file.path, line, text: (0, import_core21.clip)(text.trim(), TEXT_CHARACTERS), ...verdict }] : [];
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
    return { reason: "unknown-key", suggestion: suggests ? (0, import_core21.nearest)(name, root.children?.keys() ?? []) : void 0 };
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
var MIGRATE_COMMAND = "forge-prefs-migrate";
function migrate(context, options = {}) {
  const prefs = resolvePrefs(context, options);
  const migration = stageMigration(context, prefs, options);
  if (isStopped(migration)) return migration;
  const patch = (0, import_core22.attempt)(() => prefs.places.conclude(MIGRATE_COMMAND, options.dryRun));
  return patch instanceof import_core22.FileFailure ? failed(prefs, "error", [patch]) : { ...migration, patch };
}
function isStopped({ status }) {
  return status !== "migrated" && status !== "dry-run" && status !== "noop";
}
function stageMigration({ now }, prefs, options) {
  const layers = Object.values(prefs.layers).filter(({ name }) => (options.only ?? name) === name);
  const errors = layers.flatMap((layer) => layer.errors);
  if (errors.length > 0) return failed(prefs, "legacy-parse-error", errors);
  const outcome = (0, import_core22.attempt)(() => {
    const plans = layers.map((layer) => planOf(layer, prefs, options));
    return { plans, status: stageLayers(plans, prefs, now, options) };
  });
  return outcome instanceof import_core22.FileFailure ? failed(prefs, "error", [outcome]) : { prefs, errors, patch: "", ...outcome };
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
  const { values } = readCatalog(catalog, schema);
  const unused = layer.legacy ? unusedLines(layer.files, layer.legacy, values, schema) : [];
  return { diff: differences(layer.values, values), unused };
}
function completeCatalog({ name, source, files: [file] }, { places, schema }) {
  if (source !== "jsonc" || !file) return void 0;
  const { added, changed } = rescaffold(places.editable(name, file), schema());
  return changed ? added : void 0;
}
function planOf(layer, { places, schema }, { create = false }) {
  const postponed = layer.markdown.length > 0 && readsOnlyMarkdown(places);
  const creates = !postponed && (layer.source === "md-legacy" || create && layer.source === "absent");
  const hidden = postponed ? [] : hiddenMarkdown(layer, schema);
  const stays = (file) => file.isLink || places.newInstall && (0, import_node_path8.dirname)(file.path) === places.claudeHome;
  const holdsAll = () => {
    const { settings, errors } = readLegacy(layer.markdown, schema());
    return errors.length === 0 && settings.every(({ path, value }) => sameLeaf(valueAt(layer.values, path), value));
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

// src/prefs/migration/report.ts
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
var shownValue = ({ path, value }) => (0, import_core23.clip)(`${path.join(".")} = ${JSON.stringify(value)}`, VALUE_CHARACTERS);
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
  return sources.find(({ path }) => creates && (0, import_node_path9.basename)(path) === TEAM_MARKDOWN);
}
function migrationReport(migration, closing = [...(0, import_core23.patchLines)(migration.patch), VERDICTS[migration.status]]) {
  const { status, plans, prefs } = migration;
  const proceeds = !isStopped(migration);
  const findings = findingsOf(migration, proceeds).map((finding) => (0, import_core23.reportFinding)(finding, SENTENCES));
  const lines = [
    ...proceeds ? plans.flatMap((plan) => planLines(plan, status, prefs.schema)) : [],
    ...findings.map(import_core23.findingLine),
    ...closing
  ];
  return {
    command: MIGRATE_COMMAND,
    lines,
    findings,
    rules: (0, import_core23.ruleList)(RULES),
    coverage: { checked: {}, notChecked: [] },
    fields: { status }
  };
}
function planLines({ layer, catalog, creates, sources, backups, kept, added, privacy }, status, schema) {
  const did = (done, planned) => `  ${status === "dry-run" ? `Would ${planned}` : done}`;
  const lines = [];
  const settings = creates && layer.legacy?.settings || [];
  if (creates) lines.push(`${did("Created", "create")} it with ${count(settings.length, "setting")}.`);
  const isDefault = ({ path, value }) => Number(sameLeaf(defaultOf(schema(), path.join(".")), value));
  for (const setting of settings.toSorted((a, b) => isDefault(a) - isDefault(b)))
    lines.push({ text: `    ${shownValue(setting)}`, detail: true });
  for (const [index, source] of sources.entries()) {
    const backup = (0, import_node_path9.basename)(backups[index]?.path ?? "");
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
      return { status, layers, warnings: plans.flatMap((plan) => plan.layer.warnings).map(warningJson) };
    case "legacy-parse-error":
    case "error":
      return { status, layers, errors: errors.map(errorJson) };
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
    return { action: "stop", reason: status, warnings: layer.warnings.map(warningJson) };
  if (status === "diff") return { action: "stop", reason: status, diff };
  if (status === "dry-run") return { action: status, wouldBackup: sources.map(({ path }) => `${path}.bak`), diff };
  return { action: status, baks: pathsOf(backups), mdFiles: pathsOf(sources), preserveFiles: pathsOf(kept), diff };
}

// src/prefs/migration/undo.ts
var import_core24 = new Proxy({}, { get: (_, name) => (import_core24 = require("./core.js"))[name] });
function undoMigration(context, dryRun = false) {
  const result = (0, import_core24.runUndo)(context, "en", { command: MIGRATE_COMMAND, dryRun });
  const status = result.fields.changes.length === 0 ? "noop" : dryRun ? "dry-run" : "undone";
  const fields = { status, ...result.fields };
  return { document: fields, report: { ...result, fields }, exitCode: 0 };
}

// src/prefs/set/report.ts
var import_core25 = new Proxy({}, { get: (_, name) => (import_core25 = require("./core.js"))[name] });
var NEEDS_CREATE = "The project has no catalog yet. Add --create to start one, or --layer global.";
var UNREAD = "The installed Forge reads only Markdown, so this has no effect until Forge is updated.";
function setAnswer(outcome) {
  const { status, layer, catalog, key: key2, value, migration, unread, patch } = outcome;
  if (status === "stopped" && migration) return migrationAnswer(migration);
  const document = { status, layer, path: catalog.path, key: key2, value };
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
    ...dryRun ? [...(0, import_core25.patchLines)(patch), PREVIEW_VERDICT] : []
  ];
  return {
    document: { ...document, patch: dryRun ? patch : void 0 },
    report: { ...earlier, lines, fields: { status } },
    exitCode: 0
  };
}

// src/prefs/set/set.ts
var import_core28 = new Proxy({}, { get: (_, name) => (import_core28 = require("./core.js"))[name] });

// src/prefs/catalog/set-value.ts
var import_core26 = new Proxy({}, { get: (_, name) => (import_core26 = require("./core.js"))[name] });
function setValue(file, schema, path, value) {
  const { values } = readCatalog(file, schema);
  if (JSON.stringify(valueAt(values, path)) === JSON.stringify(value)) return;
  ensureRoot(file);
  const text = file.read();
  const { root } = (0, import_core26.parseJsonc)(text, file.path);
  if (root) spliceInto(file, splicesFor(text, root, path, value));
  if (differences(withValue(values, path, value), readCatalog(file, schema).values).length > 0)
    throw new import_core26.FileFailure("file-invalid", file.path, `${path.join(".")} would not keep this value`);
}
function splicesFor(text, node, path, value) {
  const [name, ...rest] = path;
  if (name === void 0 || node.type !== "object") return [replacement(text, node, nested(path, value))];
  const member = (0, import_core26.jsoncProperty)(node, name)?.children?.[1];
  return member ? splicesFor(text, member, rest, value) : insertion(text, node, name, nested(rest, value));
}
function replacement(text, { offset, length }, value) {
  const comments = tokensOf(text.slice(offset, offset + length)).filter((token) => token.startsWith("/"));
  const kept = comments.map((comment2) => `${comment2}
${indentAt(text, offset)}${INDENT}`).join("");
  return { start: offset, end: offset + length, text: kept + JSON.stringify(value) };
}
function insertion(text, object, name, value) {
  const members = object.children ?? [];
  const close = object.offset + object.length - 1;
  const sectionEnd = object.parent ? void 0 : scanCatalog(text).ends.get(name);
  const underSection = sectionEnd !== void 0 && followsWholeMembers(text, members, sectionEnd);
  const contentEnd = text.slice(0, close).trimEnd().length;
  const at = pastTrailingComments(text, underSection ? sectionEnd : contentEnd);
  const last = members.findLast((member) => member.offset < at);
  const lastEnd = last ? last.offset + last.length : at;
  const needsComma = last !== void 0 && !tokensOf(text.slice(lastEnd, at)).includes(",");
  const indent = last ? indentAt(text, last.offset) : indentAt(text, object.offset) + INDENT;
  const isOneLine = !text.slice(object.offset, close).includes("\n");
  const lines = isOneLine ? ` ${JSON.stringify(name)}: ${JSON.stringify(value)},` : ["", ...underSection ? [OWN_VALUES] : [], ...activeLines(name, value, indent)].join("\n");
  const added = !underSection && (needsComma || !last) ? lines.slice(0, -1) : lines;
  if (!needsComma) return [{ start: at, end: at, text: added }];
  return [{ start: lastEnd, end: at, text: `,${text.slice(lastEnd, at)}${added}` }];
}
function followsWholeMembers(text, members, at) {
  const isInside = members.some(({ offset, length }) => offset < at && at < offset + length);
  return !isInside && tokensOf(text.slice(at)).find((token) => !token.startsWith("/")) !== ",";
}
function nested(path, value) {
  return path.reduceRight((inner, name) => ({ [name]: inner }), value);
}
function indentAt(text, offset) {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";
}

// src/prefs/set/assignment.ts
var import_core27 = new Proxy({}, { get: (_, name) => (import_core27 = require("./core.js"))[name] });
var MOST_STEPS = 10;
var SHOWN_CHARACTERS = 200;
function assignmentOf(written, schema) {
  const refused = (why) => new import_core27.Failure("usage", `--set ${(0, import_core27.clip)(why, SHOWN_CHARACTERS)}.`);
  const equals = written.indexOf("=");
  const [key2, text] = [written.slice(0, equals).trim(), written.slice(equals + 1)];
  const path = key2.split(".");
  if (equals < 0 || path.includes("") || path.length > MOST_STEPS) throw refused(`takes KEY=VALUE, not ${written}`);
  if (path[0] === "$schema") throw refused("does not change $schema, which is no preference");
  const json = (0, import_core27.parseJsonOrUndefined)(text);
  const value = json === void 0 ? text : json;
  const [problem] = problemsIn(valuesOf([{ path, value }]), schema);
  if (problem) throw refused(`${problem.path.join(".")}: ${problem.text}`);
  return { key: key2, path, value };
}

// src/prefs/set/set.ts
function setPreference(context, written, options = {}) {
  const prefs = resolvePrefs(context, options);
  const { places, schema } = prefs;
  const assignment = assignmentOf(written, schema());
  const layer = options.layer ?? (places.hasLocalFolder ? "local" : "global");
  const { source, files } = prefs.layers[layer];
  const [existing] = source === "jsonc" ? files : [];
  const catalog = existing ? places.editable(layer, existing) : places.newCatalog(layer);
  const outcome = { ...assignment, layer, catalog, unread: readsOnlyMarkdown(places), patch: "" };
  if (outcome.unread && !existing)
    throw new import_core28.Failure("forge-reads-markdown", "The installed Forge reads no catalog. Set this in its Markdown file.");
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
  defaultOf,
  hiddenMarkdown,
  migrate,
  migrationAnswer,
  missingSections,
  readsOnlyMarkdown,
  renderCatalog,
  rescaffold,
  resolvePrefs,
  resolvedDocument,
  scaffold,
  schemaReference,
  setAnswer,
  setPreference,
  undoMigration,
  usageDocument,
  usageErrors,
  warningLine
});
module.exports = { ...module.exports };
