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

// src/core/index.ts
var index_exports = {};
__export(index_exports, {
  BASELINE_STALE: () => BASELINE_STALE,
  Baseline: () => Baseline,
  Checkout: () => Checkout,
  DAY_MS: () => DAY_MS,
  DiskSource: () => DiskSource,
  FORMER_UNDO_FOLDERS: () => FORMER_UNDO_FOLDERS,
  Failure: () => Failure,
  FileFailure: () => FileFailure,
  Git: () => Git,
  LANGUAGES: () => LANGUAGES,
  LIMITS: () => LIMITS,
  SETTINGS_FILE: () => SETTINGS_FILE,
  SEVERITIES: () => SEVERITIES,
  SEVERITY_ICONS: () => SEVERITY_ICONS,
  STATUSES: () => STATUSES,
  TextFile: () => TextFile,
  Tree: () => Tree,
  UNDO_FOLDER: () => UNDO_FOLDER,
  Workspace: () => Workspace,
  actionOf: () => actionOf,
  adviceFor: () => adviceFor,
  anchorsOf: () => anchorsOf,
  assertNoConflict: () => assertNoConflict,
  assertParsableSize: () => assertParsableSize,
  attempt: () => attempt,
  baselineSchema: () => baselineSchema,
  byIdentity: () => byIdentity,
  cached: () => cached,
  calendarDaysBetween: () => calendarDaysBetween,
  childOf: () => childOf,
  clip: () => clip,
  codeSpans: () => codeSpans,
  codesIn: () => codesIn,
  compareFindings: () => compareFindings,
  compareSeverity: () => compareSeverity,
  compareText: () => compareText,
  countBySeverity: () => countBySeverity,
  described: () => described,
  dialectOf: () => dialectOf,
  didYouMean: () => didYouMean,
  digest: () => digest,
  estimateTokens: () => estimateTokens,
  exactMatcher: () => exactMatcher,
  failureOf: () => failureOf,
  family: () => family,
  findCycles: () => findCycles,
  findingLine: () => findingLine,
  findingsByFile: () => findingsByFile,
  fixedPartOf: () => fixedPartOf,
  foldCase: () => foldCase,
  foldersToCreate: () => foldersToCreate,
  frontmatterBlock: () => frontmatterBlock,
  frontmatterField: () => frontmatterField,
  gitRootOf: () => gitRootOf,
  gitignoreVerdicts: () => gitignoreVerdicts,
  globBase: () => globBase,
  globFiles: () => globFiles,
  groupBy: () => groupBy,
  headingOf: () => headingOf,
  identityOf: () => identityOf,
  inlineParts: () => inlineParts,
  inlinesOf: () => inlinesOf,
  isGlob: () => isGlob,
  isRecord: () => isRecord,
  isSimpleGlob: () => isSimpleGlob,
  isTableRule: () => isTableRule,
  isUrl: () => isUrl,
  isWithin: () => isWithin,
  isWritablePath: () => isWritablePath,
  isYamlList: () => isYamlList,
  isYamlMap: () => isYamlMap,
  isYamlScalar: () => isYamlScalar,
  isoDay: () => isoDay,
  jsoncNodeAt: () => jsoncNodeAt,
  jsoncProperty: () => jsoncProperty,
  jsoncTokens: () => jsoncTokens,
  jsoncValue: () => jsoncValue,
  languageFor: () => languageFor,
  lazy: () => lazy,
  leavesRoot: () => leavesRoot,
  lineFinder: () => lineFinder,
  linesOf: () => linesOf,
  linkedPath: () => linkedPath,
  listed: () => listed,
  lockTree: () => lockTree,
  markdownCode: () => markdownCode,
  markdownDecoded: () => markdownDecoded,
  markdownLines: () => markdownLines,
  markdownText: () => markdownText,
  matchEnd: () => matchEnd,
  modeOf: () => modeOf,
  modelOf: () => modelOf,
  nameOf: () => nameOf,
  nearest: () => nearest,
  nearestExisting: () => nearestExisting,
  normalizePath: () => normalizePath,
  nulSeparated: () => nulSeparated,
  objectIn: () => objectIn,
  parentOf: () => parentOf,
  parseDay: () => parseDay,
  parseFrontmatter: () => parseFrontmatter,
  parseInstant: () => parseInstant,
  parseJsonOrUndefined: () => parseJsonOrUndefined,
  parseJsonc: () => parseJsonc,
  parseYaml: () => parseYaml,
  patchLines: () => patchLines,
  patchOf: () => patchOf,
  pathExpression: () => pathExpression,
  pathMatcher: () => pathMatcher,
  pathMentions: () => pathMentions,
  pause: () => pause,
  phrase: () => phrase,
  placeOf: () => placeOf,
  plainResult: () => plainResult,
  plural: () => plural,
  printable: () => printable,
  proseLines: () => proseLines,
  proseTexts: () => proseTexts,
  readBytes: () => readBytes,
  readDocument: () => readDocument,
  readMarkdown: () => readMarkdown,
  readSettings: () => readSettings,
  readText: () => readText,
  relativePath: () => relativePath,
  removeEmptyFolders: () => removeEmptyFolders,
  repair: () => repair,
  rowCells: () => rowCells,
  rule: () => rule,
  runCheck: () => runCheck,
  runUndo: () => runUndo,
  save: () => save,
  scanBlocks: () => scanBlocks,
  settingsSchema: () => settingsSchema,
  shareable: () => shareable,
  shellWord: () => shellWord,
  since: () => since,
  sinceRevision: () => sinceRevision,
  sourceOf: () => sourceOf,
  staged: () => staged,
  stringsIn: () => stringsIn,
  stripAccents: () => stripAccents,
  systemCode: () => systemCode,
  tableCells: () => tableCells,
  titleRange: () => titleRange,
  tomlValue: () => tomlValue,
  tooDeep: () => tooDeep,
  undo: () => undo,
  unreadableRule: () => unreadableRule,
  validate: () => validate,
  visibleText: () => visibleText,
  walkReadable: () => walkReadable,
  withoutReferences: () => withoutReferences,
  writeChanges: () => writeChanges,
  writeTrees: () => writeTrees,
  xmlRoot: () => xmlRoot,
  yamlInline: () => yamlInline,
  yamlSyntax: () => yamlSyntax
});
module.exports = __toCommonJS(index_exports);

// src/core/collections.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) cached(groups, keyOf(item), () => []).push(item);
  return groups;
}
function cached(cache, key, make) {
  const known = cache.get(key);
  if (known !== void 0 || cache.has(key)) return known;
  const value = make();
  cache.set(key, value);
  return value;
}
function lazy(make) {
  let made;
  return () => (made ??= { value: make() }).value;
}
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function objectIn(value) {
  return isRecord(value) ? value : {};
}
function stringsIn(value) {
  return [value].flat().filter((item) => typeof item === "string");
}
function findCycles(nodes, successors) {
  const cycles = [];
  const visited = /* @__PURE__ */ new Set();
  const trail = [];
  const depthOf = /* @__PURE__ */ new Map();
  const enter = (node) => {
    const depth = depthOf.get(node);
    if (depth !== void 0) cycles.push(trail.slice(depth).map((step) => step.node));
    if (visited.has(node)) return;
    visited.add(node);
    depthOf.set(node, trail.length);
    trail.push({ node, pending: [...new Set(successors(node))].reverse() });
  };
  for (const start of nodes) {
    enter(start);
    for (let step = trail.at(-1); step; step = trail.at(-1)) {
      const next = step.pending.pop();
      if (next !== void 0) enter(next);
      else {
        depthOf.delete(step.node);
        trail.pop();
      }
    }
  }
  return cycles;
}

// src/core/context.ts
function modelOf(read) {
  const models = /* @__PURE__ */ new WeakMap();
  return (context) => {
    const { workspace } = context;
    const known = models.get(workspace);
    if (known?.revision === workspace.revision) return known.model;
    const model = read(context);
    models.set(workspace, { revision: workspace.revision, model });
    return model;
  };
}

// src/core/text.ts
var import_fastest_levenshtein = new Proxy({}, { get: (_, name) => (import_fastest_levenshtein = require("../vendor/fastest-levenshtein.js"))[name] });
function compareText(a, b) {
  return a < b ? -1 : a > b ? 1 : 0;
}
function foldCase(text) {
  return text.normalize("NFC").toLowerCase();
}
function stripAccents(text) {
  if (!/[^\0-\x7f]/.test(text)) return text;
  return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").normalize("NFC");
}
var UNPRINTABLE = /[\0-\x08\n-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
function printable(text) {
  return text.replace(
    UNPRINTABLE,
    (character) => character === "\n" ? "\\n" : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}
function clip(text, length) {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
function nearest(word, candidates) {
  let best;
  let limit = Math.max(2, Math.floor(word.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) >= limit) continue;
    const edits = (0, import_fastest_levenshtein.distance)(word.toLowerCase(), candidate.toLowerCase());
    if (edits < limit) [best, limit] = [candidate, edits];
  }
  return best;
}
function didYouMean(word, candidates) {
  const match = nearest(word, candidates);
  return match === void 0 || match === word ? "" : ` (did you mean ${match}?)`;
}
function estimateTokens(characters) {
  return Math.ceil(characters / 4);
}
function lineFinder(text) {
  const starts = [0];
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) starts.push(end + 1);
  return (offset) => {
    let [low, high] = [0, starts.length];
    while (low < high) {
      const middle = low + high >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
}

// src/core/dates.ts
var DAY_MS = 864e5;
var MONTH_NAMES = [
  "january enero janeiro",
  "february febrero fevereiro",
  "march marzo marco",
  "april abril",
  "may mayo maio",
  "june junio junho",
  "july julio julho",
  "august agosto",
  "september septiembre setiembre setembro",
  "october octubre outubro",
  "november noviembre novembro",
  "december diciembre dezembro"
];
var TIME = String.raw`(?:[t ]\s*\d{1,2}:\d\d.*)?$`;
var YEAR_FIRST = new RegExp(String.raw`^(\d{4})[-/.](\d\d?)[-/.](\d\d?)${TIME}|^(\d{4})(\d\d)(\d\d)$`);
var YEAR_LAST = new RegExp(String.raw`^(\d\d?)([-/.])(\d\d?)\2(\d{4})${TIME}`);
var DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th|\.)?(?: de |[ -])([a-z]{3,})[.,]?(?: del? |[ -])(\d{4})$/;
var NAME_THEN_DAY = /^([a-z]{3,})\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})$/;
function parseDay(written) {
  const text = stripAccents(written.trim().toLowerCase());
  let parts = YEAR_FIRST.exec(text);
  if (parts) return calendarDay(parts[1] ?? parts[4], parts[2] ?? parts[5], parts[3] ?? parts[6]);
  parts = DAY_THEN_NAME.exec(text);
  if (parts) return calendarDay(parts[3], monthNumber(parts[2]), parts[1]);
  parts = NAME_THEN_DAY.exec(text);
  if (parts) return calendarDay(parts[3], monthNumber(parts[1]), parts[2]);
  parts = YEAR_LAST.exec(text);
  if (!parts) return void 0;
  const dayFirst = calendarDay(parts[4], parts[3], parts[1]);
  const monthFirst = parts[2] === "." ? void 0 : calendarDay(parts[4], parts[1], parts[3]);
  return dayFirst && monthFirst && +dayFirst !== +monthFirst ? "ambiguous" : dayFirst ?? monthFirst;
}
function parseInstant(text) {
  const parts = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/i.exec(text.trim());
  if (!parts?.[1] || !parseDay(parts[1])) return void 0;
  const instant = /* @__PURE__ */ new Date(`${parts[1]}T${parts[2] ?? "00:00"}${parts[3] ?? "Z"}`);
  return Number.isNaN(+instant) ? void 0 : instant;
}
function isoDay(date) {
  return date.toISOString().slice(0, 10);
}
function calendarDaysBetween(earlier, later) {
  return Math.floor(+later / DAY_MS) - Math.floor(+earlier / DAY_MS);
}
function pause(milliseconds) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
function monthNumber(name = "") {
  return MONTH_NAMES.findIndex((names) => ` ${names}`.includes(` ${name}`)) + 1;
}
function calendarDay(...parts) {
  const [year = 0, month = 0, day = 0] = parts.map(Number);
  const date = new Date(Date.UTC(year, month - 1, day));
  const onCalendar = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return onCalendar ? date : void 0;
}

// src/core/digest.ts
var import_node_crypto = new Proxy({}, { get: (_, name) => (import_node_crypto = require("node:crypto"))[name] });
function digest(content) {
  return (0, import_node_crypto.createHash)("sha256").update(content).digest("hex");
}

// src/core/messages.ts
var en = {
  "file-not-found": () => "does not exist. Check the path.",
  "file-unreadable": (code) => `cannot be read (${code}). Check its permissions.`,
  "file-not-text": () => "is not UTF-8 text, nor UTF-16 with a byte-order mark. Save it as UTF-8.",
  "file-too-large": (limit) => `is larger than the limit of ${limit}. Split it.`,
  "file-too-long": (limit) => `has more than ${limit} lines. Split it.`,
  "file-too-deep": (limit) => `is nested more than ${limit} levels deep. Flatten it.`,
  "file-syntax": (detail) => `cannot be parsed: ${detail}. Correct it and run again.`,
  "file-invalid": (detail) => `${detail}. Correct it and run again.`,
  "not-a-file": () => "is not a regular file. Replace it with one.",
  "link-to-nothing": () => "is a link to nothing. Restore its target, or remove it.",
  "outside-project": () => "leads out of the project, so it is left alone. Move it inside.",
  "file-is-link": () => "is a symbolic link, so it is not replaced or deleted. Change it by hand.",
  "file-exists": () => "already exists, so it is not created. Move it away and run again.",
  "file-read-only": () => "is read-only. Make it writable and run again.",
  "file-changed": () => "changed after it was read. Nothing was changed; run again.",
  "write-failed": (code) => `cannot be written (${code}). Check the free space and the permissions, then run again.`,
  "write-locked": (pid) => `process ${pid} is writing here. Wait for it, or delete this file if it has ended.`,
  "not-checked-out": () => "is not checked out, so it is left alone. Add it to the sparse checkout.",
  "merge-conflict": () => "has an unresolved merge conflict, so nothing was written. Resolve it and run again.",
  "undo-record-foreign": () => "is tracked by git, so it may be anyone's, and is not obeyed. Remove it with git rm.",
  "undo-conflict": () => "changed after the fix, so nothing was undone. Revert that change and undo again.",
  "undo-record-invalid": (detail) => `is not a usable undo record (${detail}). Move it away to reach the one before.`
};
var es = {
  "file-not-found": () => "no existe. Revisá la ruta.",
  "file-unreadable": (code) => `no se puede leer (${code}). Revisá sus permisos.`,
  "file-not-text": () => "no es texto UTF-8, ni UTF-16 con BOM. Guardalo como UTF-8.",
  "file-too-large": (limit) => `supera el límite de ${limit}. Dividilo.`,
  "file-too-long": (limit) => `tiene más de ${limit} líneas. Dividilo.`,
  "file-too-deep": (limit) => `tiene más de ${limit} niveles de anidación. Simplificalo.`,
  "file-syntax": (detail) => `no se puede interpretar: ${detail}. Corregilo y volvé a correr.`,
  "file-invalid": (detail) => `${detail}. Corregilo y volvé a correr.`,
  "not-a-file": () => "no es un archivo regular. Reemplazalo por uno.",
  "link-to-nothing": () => "es un enlace a nada. Restaurá su destino o borralo.",
  "outside-project": () => "apunta fuera del proyecto, así que no se toca. Movelo adentro.",
  "file-is-link": () => "es un enlace simbólico, así que no se reemplaza ni se borra. Cambialo a mano.",
  "file-exists": () => "ya existe, así que no se crea. Movelo y volvé a correr.",
  "file-read-only": () => "es de solo lectura. Dale permiso de escritura y volvé a correr.",
  "file-changed": () => "cambió después de leerlo. No se modificó nada; volvé a correr.",
  "write-failed": (code) => `no se puede escribir (${code}). Revisá el espacio libre y los permisos, y volvé a correr.`,
  "write-locked": (pid) => `el proceso ${pid} está escribiendo acá. Esperalo, o borrá este archivo si ya terminó.`,
  "not-checked-out": () => "no está en el checkout, así que no se toca. Agregalo al sparse checkout.",
  "merge-conflict": () => "tiene un conflicto de merge sin resolver, así que no se escribió nada. Resolvelo y volvé a correr.",
  "undo-record-foreign": () => "está versionado en git, así que puede ser de cualquiera y no se usa. Quitalo con git rm.",
  "undo-conflict": () => "cambió después de la corrección, así que no se deshizo nada. Revertí ese cambio y reintentá.",
  "undo-record-invalid": (detail) => `no es un registro válido para deshacer (${detail}). Movelo para llegar al anterior.`
};
var pt = {
  "file-not-found": () => "não existe. Verifique o caminho.",
  "file-unreadable": (code) => `não pode ser lido (${code}). Verifique as permissões.`,
  "file-not-text": () => "não é texto UTF-8, nem UTF-16 com BOM. Salve-o como UTF-8.",
  "file-too-large": (limit) => `excede o limite de ${limit}. Divida-o.`,
  "file-too-long": (limit) => `tem mais de ${limit} linhas. Divida-o.`,
  "file-too-deep": (limit) => `tem mais de ${limit} níveis de aninhamento. Simplifique-o.`,
  "file-syntax": (detail) => `não pode ser interpretado: ${detail}. Corrija e rode de novo.`,
  "file-invalid": (detail) => `${detail}. Corrija e rode de novo.`,
  "not-a-file": () => "não é um arquivo regular. Substitua-o por um.",
  "link-to-nothing": () => "é um link para nada. Restaure o destino ou remova-o.",
  "outside-project": () => "aponta para fora do projeto, por isso não é tocado. Mova-o para dentro.",
  "file-is-link": () => "é um link simbólico, por isso não é substituído nem apagado. Altere-o à mão.",
  "file-exists": () => "já existe, por isso não é criado. Mova-o e rode de novo.",
  "file-read-only": () => "é somente leitura. Permita a escrita e rode de novo.",
  "file-changed": () => "mudou depois de ser lido. Nada foi alterado; rode de novo.",
  "write-failed": (code) => `não pode ser gravado (${code}). Verifique o espaço livre e as permissões, e rode de novo.`,
  "write-locked": (pid) => `o processo ${pid} está gravando aqui. Aguarde, ou apague este arquivo se ele já terminou.`,
  "not-checked-out": () => "não está no checkout, por isso não é tocado. Inclua-o no sparse checkout.",
  "merge-conflict": () => "tem um conflito de merge não resolvido, por isso nada foi gravado. Resolva-o e rode de novo.",
  "undo-record-foreign": () => "é versionado no git, por isso pode ser de qualquer um e não é usado. Remova-o com git rm.",
  "undo-conflict": () => "mudou depois da correção, por isso nada foi desfeito. Reverta essa mudança e tente de novo.",
  "undo-record-invalid": (detail) => `não é um registro de undo válido (${detail}). Mova-o para chegar ao anterior.`
};
var FILE_SENTENCES = { en, es, pt };

// src/core/failure.ts
var Failure = class extends Error {
  code;
  describe;
  constructor(code, sentence) {
    const describe2 = typeof sentence === "string" ? () => sentence : sentence;
    super(describe2("en"));
    this.code = code;
    this.describe = describe2;
  }
};
var FileFailure = class extends Failure {
  file;
  line;
  detail;
  constructor(problem, file, detail = "", line) {
    super(problem, (lang) => `${placeOf({ file, line })}: ${FILE_SENTENCES[lang][problem](detail)}`);
    this.file = file;
    this.line = line;
    this.detail = detail;
  }
  /** The sentence without its place. */
  reason(lang) {
    return FILE_SENTENCES[lang][this.code](this.detail);
  }
};
function placeOf({ file, line }) {
  return line === void 0 ? file || "." : `${file}:${line}`;
}
function attempt(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof FileFailure) return error;
    throw error;
  }
}
function failureOf(error) {
  return error instanceof Failure ? error : new Failure("internal", `Unexpected failure: ${String(error)}`);
}
function systemCode(error) {
  return error.code ?? String(error);
}

// src/core/findings.ts
var SEVERITIES = ["error", "warning", "info"];
var STATUSES = ["open", "would-fix", "fixed", "skipped"];
function identityOf({ code, file, subject }) {
  return `${code}\0${file}\0${subject ?? ""}`;
}
function byIdentity(findings) {
  const seen = /* @__PURE__ */ new Map();
  return new Map(
    findings.map((finding) => {
      const identity = identityOf(finding);
      const occurrence = (seen.get(identity) ?? 0) + 1;
      seen.set(identity, occurrence);
      return [`${identity}\0${occurrence}`, finding];
    })
  );
}
function compareSeverity(a, b) {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}
function compareFindings(a, b) {
  return compareSeverity(a, b) || compareText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0) || compareText(a.code, b.code);
}
function countBySeverity(findings) {
  const totals = { error: 0, warning: 0, info: 0 };
  for (const { severity } of findings) totals[severity]++;
  return totals;
}

// src/core/language.ts
var LANGUAGES = ["en", "es", "pt"];
function phrase(texts) {
  return (lang) => typeof texts === "string" ? texts : texts[lang] ?? texts.en;
}
function languageFor(spoken, wishes, locale) {
  return [...wishes, locale, locale && "en"].find((wish) => spoken.some((one) => one === wish)) ?? spoken[0];
}
function plural(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

// src/core/limits.ts
var MIB = 1024 * 1024;
var LIMITS = {
  fileBytes: 64 * MIB,
  /** A scanned line takes about a hundred bytes, however short it is. */
  fileLines: 5e5,
  /** A parsed YAML or JSONC document takes about a hundred times its size in memory. */
  structuredCharacters: 8 * MIB,
  /** Links, code spans, tags and paths in one document. Each takes about a kilobyte once it is checked. */
  markdownMentions: 1e5,
  nesting: 100,
  yamlAliasedValues: 1e6,
  gitOutputBytes: 512 * MIB,
  gitSeconds: 120,
  repairPasses: 20
};

// src/core/result.ts
var SEVERITY_ICONS = { error: "✗", warning: "⚠", info: "·" };
function findingLine(finding) {
  const { severity, message } = finding;
  return { text: `${SEVERITY_ICONS[severity]} ${placeOf(finding)}  ${message}`, tone: severity, finding };
}
function adviceFor({ code, message }, rules) {
  const sentences = rules.find((rule2) => rule2.code === code)?.remedy.split(/(?<=\.) /) ?? [];
  return sentences.filter((sentence) => !sentence.includes("--fix") && !message.includes(sentence)).join(" ");
}
function findingsByFile(findings, rules, fixOf) {
  const advice = (finding) => {
    if (!finding || finding.status === "fixed" || finding.status === "would-fix") return void 0;
    const fix = finding.fixable ? fixOf(finding) : void 0;
    return fix ? `${fix} mends this.` : adviceFor(finding, rules);
  };
  return [...groupBy(findings, ({ file }) => file)].flatMap(([file, own], position) => {
    own.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
    const width = String(own.at(-1)?.line ?? "").length;
    const rows = own.flatMap((finding2, index) => {
      const { severity, status, line = "", message, code } = finding2;
      const isMended = status === "fixed" || status === "would-fix";
      const text = `  ${isMended ? "✓" : SEVERITY_ICONS[severity]} ${String(line).padStart(width)}  ${isMended ? `${status.replace("-", " ")}: ` : ""}${message} [${code}]`;
      const said = advice(finding2);
      const follow = said && said !== advice(own[index + 1]) ? [`${" ".repeat(width + 6)}→ ${said}`] : [];
      return [
        { text, tone: isMended ? "good" : severity, finding: finding2 },
        ...follow.map((next) => ({ text: next, tone: "faint", finding: finding2 }))
      ];
    });
    const [finding] = own.toSorted(compareFindings);
    return [...position > 0 ? [{ text: "", finding }] : [], { text: file || ".", tone: "strong", finding }, ...rows];
  });
}
function plainResult(command, lines, fields, checked = {}) {
  return { command, lines, findings: [], rules: [], coverage: { checked, notChecked: [] }, fields };
}

// src/core/settings.ts
var v2 = new Proxy({}, { get: (_, name) => (v2 = __toESM(require("../vendor/valibot.js"), 1))[name] });

// src/core/formats/globs.ts
var import_node_path2 = new Proxy({}, { get: (_, name) => (import_node_path2 = require("node:path"))[name] });
var import_fast_glob = new Proxy({}, { get: (_, name) => (import_fast_glob = __toESM(require("../vendor/fast-glob.js"), 1))[name] });
var import_picomatch = new Proxy({}, { get: (_, name) => (import_picomatch = __toESM(require("../vendor/picomatch.js"), 1))[name] });

// src/core/files/paths.ts
var import_node_path = new Proxy({}, { get: (_, name) => (import_node_path = require("node:path"))[name] });
function normalizePath(written) {
  const path = import_node_path.posix.normalize(written.replaceAll("\\", "/"));
  return path === "/" ? path : path.replace(/\/$/, "").replace(/^\.$/, "");
}
function leavesRoot(path) {
  return /^(?:\.\.(?:\/|$)|\/|[a-z]:(?:\/|$))/i.test(path);
}
function relativePath(root, absolute) {
  return (0, import_node_path.relative)(root, absolute).replaceAll(import_node_path.sep, "/");
}
function parentOf(path) {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}
function nameOf(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
function childOf(folder, name) {
  return folder === "" ? name : `${folder}/${name}`;
}
function isWithin(folder, path) {
  return folder === "" || path === folder || path.startsWith(`${folder}/`);
}
function isWritablePath(path) {
  return !leavesRoot(path) && !/(?:^|\/)(?:\.git|\.\.)(?:\/|$)/i.test(path);
}

// src/core/formats/globs.ts
function isGlob(pattern) {
  return /[*?]|\{[^{},]*,[^{}]*\}|\[[^[\]]+\]/.test(pattern);
}
function isSimpleGlob(pattern) {
  return pattern.length <= 400 && pattern.split(/\*+/).length <= 6 && pattern.split("{").length <= 5;
}
function fixedPartOf(glob) {
  return glob.slice(0, Math.max(0, glob.lastIndexOf("/", glob.search(/[*?{[]|$/))));
}
function globBase(pattern) {
  const path = normalizePath(pattern);
  return isGlob(path) ? fixedPartOf(path) : path;
}
function pathMatcher(patterns) {
  const { literals, globs } = readingsOf(patterns);
  const compiled = lazy(() => (0, import_picomatch.default)(globs, { dot: true, nonegate: true }));
  return (path) => literals.some((literal3) => isWithin(literal3, path)) || globs.length > 0 && compiled()(path);
}
function pathExpression(patterns) {
  const { literals, globs } = readingsOf(patterns);
  return [
    ...literals.map((literal3) => literal3 === "" ? "^" : `^${literal3.replace(/\W/g, "\\$&")}(?:/|$)`),
    ...globs.map((glob) => import_picomatch.default.makeRe(glob, { dot: true, nonegate: true }).source)
  ].join("|");
}
function readingsOf(patterns) {
  const literals = patterns.map((pattern) => normalizePath(pattern).replace(/\/\*\*$/, ""));
  const globs = literals.filter(isGlob).flatMap((glob) => [escapeGroups(glob), `${escapeGroups(glob)}/**`]);
  return { literals, globs };
}
function exactMatcher(glob) {
  const matches = (0, import_picomatch.default)(escapeGroups(glob), { dot: true, nonegate: true });
  return (path) => matches(path);
}
function globFiles(tree, patterns) {
  const pathOf = (absolute) => normalizePath((0, import_node_path2.relative)(tree.root, absolute));
  const described2 = ({ name, kind, isLink }) => ({
    name,
    isFile: () => kind === "file",
    isDirectory: () => kind === "folder" && !isLink,
    isSymbolicLink: () => false
  });
  const fs = { readdirSync: (folder) => tree.list(pathOf(folder)).map(described2) };
  const options = { cwd: tree.root, dot: true, suppressErrors: true, ignore: ["**/.git/**", "**/node_modules/**"] };
  const tasks = import_fast_glob.default.generateTasks(patterns.map((pattern) => escapeGroups(normalizePath(pattern)))).filter(({ base }) => !leavesRoot(base));
  const expanded = (isDynamic) => tasks.filter(({ dynamic }) => dynamic === isDynamic).flatMap(({ positive }) => positive);
  const matched = import_fast_glob.default.sync(expanded(true), {
    ...options,
    fs
  });
  return [.../* @__PURE__ */ new Set([...matched, ...expanded(false).filter((path) => tree.kind(path) === "file")])].sort();
}
function escapeGroups(pattern) {
  return pattern.replace(/[()]/g, "[$&]");
}

// src/core/formats/schema.ts
var v = new Proxy({}, { get: (_, name) => (v = __toESM(require("../vendor/valibot.js"), 1))[name] });
function validate(schema2, document) {
  const result = v.safeParse(schema2, document.value ?? {});
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = (issue.path ?? []).map((step) => step.key);
  const where = path.length > 0 ? `${clip(path.join("."), 100)}: ` : "";
  throw new FileFailure("file-invalid", document.file, where + describe(issue, schema2, path), document.lineOf(path));
}
function described(schema2, description3) {
  return v.pipe(schema2, v.description(description3));
}
function describe(issue, schema2, path) {
  if (issue.expected === "never") return `unknown key${suggestion(issue.input, keysAt(schema2, path.slice(0, -1)))}`;
  if (issue.received === "undefined") return "missing";
  if (issue.kind !== "schema") return issue.message;
  const choices = [...(issue.expected ?? "").matchAll(/"([^"]*)"/g)].map((match) => match[1] ?? "");
  return `expected ${issue.expected}, got ${clip(issue.received, 60)}${suggestion(issue.input, choices)}`;
}
function suggestion(word, candidates) {
  return typeof word === "string" ? didYouMean(word, candidates) : "";
}
function keysAt(schema2, path) {
  const { entries, wrapped, item, value, options } = schema2 ?? {};
  if (wrapped) return keysAt(wrapped, path);
  if (options) return options.flatMap((option) => keysAt(option, path));
  const [step, ...rest] = path;
  return step === void 0 ? Object.keys(entries ?? {}) : keysAt(entries?.[step] ?? item ?? value, rest);
}

// src/core/formats/yaml.ts
var import_js_yaml = new Proxy({}, { get: (_, name) => (import_js_yaml = require("../vendor/js-yaml.js"))[name] });

// src/core/formats/document.ts
function assertParsableSize(text, file) {
  if (text.length > LIMITS.structuredCharacters)
    throw new FileFailure("file-too-large", file, `${LIMITS.structuredCharacters >> 20} MiB`);
}
function tooDeep(file, line) {
  return new FileFailure("file-too-deep", file, String(LIMITS.nesting), line);
}

// src/core/formats/yaml.ts
var schema = lazy(() => import_js_yaml.CORE_SCHEMA.withTags(import_js_yaml.mergeTag));
function parseYaml(written, file) {
  assertParsableSize(written, file);
  const { text, events, values } = load(written, file);
  const finder = lazy(() => lineFinder(text));
  const places = lazy(() => placesOf(events, text));
  const second = values.findIndex((value, position) => position > 0 && value !== null);
  if (second > 0)
    throw new FileFailure(
      "file-syntax",
      file,
      "a second YAML document starts here",
      finder()(places()[second]?.start ?? 0)
    );
  if (events.some(({ type }) => type === import_js_yaml.EVENT_ID.ALIAS) && (places()[0]?.size ?? 0) > events.length + LIMITS.yamlAliasedValues)
    throw new FileFailure("file-syntax", file, `its aliases stand for more than ${LIMITS.yamlAliasedValues} values`);
  const trail = (path) => {
    let place = places()[0];
    return [place, ...path.map((step) => place = place?.children?.get(String(step)))];
  };
  return {
    file,
    value: values[0] ?? null,
    lineOf: (path) => finder()(trail(path).findLast(Boolean)?.start ?? 0),
    textAfter(path) {
      const end = trail(path).at(-1)?.plainEnd;
      return end === void 0 ? "" : /^[ \t]+#.*/.exec(text.slice(end))?.[0] ?? "";
    }
  };
}
function load(text, file, mayIndent = true) {
  try {
    const events = (0, import_js_yaml.parseEvents)(text, { maxDepth: LIMITS.nesting });
    const maxTotalMergeKeys = LIMITS.yamlAliasedValues;
    return { text, events, values: (0, import_js_yaml.constructFromEvents)(events, { source: text, schema: schema(), maxTotalMergeKeys }) };
  } catch (error) {
    if (!(error instanceof import_js_yaml.YAMLException)) throw error;
    if (mayIndent && error.reason === "deficient indentation")
      return load(text.replace(/^ *[\]}]/gm, " $&"), file, false);
    const line = (error.mark?.line ?? 0) + 1;
    if (error.reason.includes("maxDepth")) throw tooDeep(file, line);
    throw explained(text, file, line) ?? new FileFailure("file-syntax", file, error.reason, line);
  }
}
var USUAL_MISTAKES = [
  [/^```/, "a Markdown code fence is not YAML"],
  [/^[ -]*(?:[\w-]+:)?\u00a0/, "a no-break space stands where a space should"],
  [/^[ -]*[\w-]+: [^"'[{#][^#]*:(?: |$)/, 'a value that holds ": " needs quotes']
];
function explained(text, file, errorLine) {
  const lines = text.split("\n", errorLine);
  for (const line of [errorLine, errorLine - 1]) {
    const cause = USUAL_MISTAKES.find(([pattern]) => pattern.test(lines[line - 1] ?? ""))?.[1];
    if (cause) return new FileFailure("file-syntax", file, cause, line);
  }
  return void 0;
}
function placesOf(events, text) {
  const anchors = /* @__PURE__ */ new Map();
  let next = 0;
  let offset = 0;
  const isOpen = () => (events[next]?.type ?? import_js_yaml.EVENT_ID.POP) !== import_js_yaml.EVENT_ID.POP;
  const read = () => {
    const event = events[next++];
    if (!event || !("anchorStart" in event)) return { start: offset, size: 1 };
    const anchor = event.anchorStart < 0 ? void 0 : text.slice(event.anchorStart, event.anchorEnd);
    offset = Math.max(
      offset,
      event.anchorStart,
      "start" in event ? event.start : "valueStart" in event ? event.valueStart : 0
    );
    if (event.type === import_js_yaml.EVENT_ID.ALIAS) return { start: offset, size: anchors.get(anchor ?? "")?.size ?? 1 };
    const place = { start: offset, size: 1 };
    if (anchor !== void 0) anchors.set(anchor, place);
    if (event.type === import_js_yaml.EVENT_ID.SCALAR) {
      if (event.style === import_js_yaml.SCALAR_STYLE.PLAIN && event.valueEnd >= 0) place.plainEnd = event.valueEnd;
      return place;
    }
    place.children = /* @__PURE__ */ new Map();
    while (isOpen()) {
      const keyEvent = event.type === import_js_yaml.EVENT_ID.MAPPING ? events[next] : void 0;
      const key = keyEvent && read();
      const child = read();
      child.start = key?.start ?? child.start;
      place.children.set(
        keyEvent?.type === import_js_yaml.EVENT_ID.SCALAR ? (0, import_js_yaml.getScalarValue)(text, keyEvent) : String(place.children.size),
        child
      );
      place.size += child.size;
    }
    next++;
    return place;
  };
  const roots = [];
  for (; next < events.length; next++) {
    next++;
    roots.push(read());
  }
  return roots;
}

// src/core/settings.ts
var SETTINGS_FILE = ".specture/checks.yml";
function settingsSchema() {
  const patterns = (description3) => v2.optional(v2.pipe(v2.array(v2.pipe(v2.string(), v2.minLength(1))), v2.description(description3)));
  const level = v2.picklist([...SEVERITIES, "off"]);
  return v2.strictObject({
    lang: v2.optional(v2.pipe(v2.picklist(LANGUAGES), v2.description("The language of reports."))),
    ignore: patterns("Files or folders that need no index entry and are not searched for references."),
    ignore_references: patterns("References that are never reported, as written or as resolved."),
    hook: v2.optional(described(v2.boolean(), "False switches the plugin's hook off.")),
    rules: v2.optional(described(v2.record(v2.string(), level), "The level of each code, or off."))
  });
}
function readSettings(workspace, allCodes) {
  const text = workspace.read(SETTINGS_FILE);
  if (text === void 0) return {};
  const document = parseYaml(text, SETTINGS_FILE);
  const settings = validate(settingsSchema(), document);
  for (const key of ["ignore", "ignore_references"]) {
    const position = settings[key]?.findIndex((pattern) => !isSimpleGlob(pattern)) ?? -1;
    const detail = `${key}: a pattern may have 400 characters, five wildcards and four {a,b} groups`;
    if (position >= 0) throw new FileFailure("file-invalid", SETTINGS_FILE, detail, document.lineOf([key, position]));
  }
  for (const code of Object.keys(settings.rules ?? {})) {
    if (allCodes().includes(code)) continue;
    const detail = `rules: ${clip(code, 60)} is the code of no finding${didYouMean(code, allCodes())}`;
    throw new FileFailure("file-invalid", SETTINGS_FILE, detail, document.lineOf(["rules", code]));
  }
  return settings;
}

// src/core/shell-word.ts
function shellWord(text) {
  return /^[\w./:=@+,-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

// src/core/check/baseline.ts
var import_node_path3 = new Proxy({}, { get: (_, name) => (import_node_path3 = require("node:path"))[name] });
var v3 = new Proxy({}, { get: (_, name) => (v3 = __toESM(require("../vendor/valibot.js"), 1))[name] });

// src/core/formats/jsonc.ts
var import_jsonc_parser = new Proxy({}, { get: (_, name) => (import_jsonc_parser = require("../vendor/jsonc-parser.js"))[name] });

// src/core/formats/json.ts
function parseJsonOrUndefined(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}

// src/core/formats/jsonc.ts
var OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };
var IDLE_TEXT = /\n[ \t]*(?:\/\/(?![^\n]*\*\/)[^\n\r]*)?/g;
function parseJsonc(text, file) {
  assertParsableSize(text, file);
  const finder = lazy(() => lineFinder(text));
  const tree = lazy(() => (0, import_jsonc_parser.parseTree)(text, [], OPTIONS));
  let value = parseJsonOrUndefined(text);
  if (value === void 0 || !dropPrototypes(value, LIMITS.nesting)) value = valueOf(text, file);
  return {
    file,
    value,
    get root() {
      return tree();
    },
    lineOf: (path) => finder()(offsetOf(tree(), path))
  };
}
function dropPrototypes(value, levels) {
  if (typeof value !== "object" || value === null) return true;
  if (!Array.isArray(value)) Object.setPrototypeOf(value, null);
  return levels > 0 && Object.values(value).every((member) => dropPrototypes(member, levels - 1));
}
function valueOf(written, file) {
  const text = written.replace(IDLE_TEXT, "\n");
  const lineAt = (offset) => lineFinder(text)(offset);
  const top = [];
  const open = [];
  let key = "";
  const add = (value) => {
    const parent = open[open.length - 1] ?? top;
    if (Array.isArray(parent)) parent.push(value);
    else parent[key] = value;
  };
  const enter = (container, offset) => {
    add(container);
    if (open.push(container) > LIMITS.nesting) throw tooDeep(file, lineAt(offset));
  };
  const visitor = {
    onObjectBegin: (offset) => enter(/* @__PURE__ */ Object.create(null), offset),
    onArrayBegin: (offset) => enter([], offset),
    onObjectEnd: () => open.pop(),
    onArrayEnd: () => open.pop(),
    onObjectProperty: (name) => key = name,
    onLiteralValue: add,
    onError(error, offset) {
      const detail = (0, import_jsonc_parser.printParseErrorCode)(error).replace(/\B[A-Z]/g, " $&");
      throw new FileFailure("file-syntax", file, detail.toLowerCase(), lineAt(offset));
    }
  };
  (0, import_jsonc_parser.visit)(text, visitor, OPTIONS);
  return top[0];
}
function jsoncTokens(text) {
  const tokens = [];
  const scanner = (0, import_jsonc_parser.createScanner)(text);
  for (let start = 0; start < text.length; start = scanner.getPosition()) {
    scanner.scan();
    if (text.charAt(start) > " ") tokens.push({ token: text.slice(start, scanner.getPosition()), start });
  }
  return tokens;
}
var propertiesOf = /* @__PURE__ */ new WeakMap();
function jsoncProperty(object3, key) {
  if (object3?.type !== "object") return void 0;
  if (!propertiesOf.has(object3))
    propertiesOf.set(object3, new Map(object3.children?.map((child) => [child.children?.[0]?.value, child])));
  return propertiesOf.get(object3)?.get(key);
}
function jsoncNodeAt(root, path) {
  return path.reduce(
    (node, step) => typeof step === "number" ? node?.children?.[step] : jsoncProperty(node, step)?.children?.[1],
    root
  );
}
function offsetOf(root, path) {
  let node = root;
  let offset = root?.offset ?? 0;
  for (const step of path) {
    const found = node?.type === "array" ? node.children?.[Number(step)] : jsoncProperty(node, String(step));
    if (!found) break;
    offset = found.offset;
    node = found.type === "property" ? found.children?.[1] : found;
  }
  return offset;
}
function jsoncValue(text, file) {
  return parseJsonOrUndefined(text) ?? parseJsonc(text, file).value;
}

// src/core/check/baseline.ts
var PRIVATE = "(private)";
var BASELINE_STALE = {
  code: "baseline-stale",
  severity: "info",
  meaning: "The baseline lists a finding that no longer occurs.",
  remedy: "Run again with `--write-baseline`."
};
function baselineSchema() {
  const entry = v3.object({ command: v3.string(), code: v3.string(), file: v3.string(), subject: v3.optional(v3.string()) });
  return v3.object({ format: v3.literal(1), findings: v3.array(entry) });
}
var Baseline = class {
  #where;
  #entries;
  constructor(text, where) {
    this.#where = where;
    this.#entries = text ? validate(baselineSchema(), parseJsonc(text, where.file)).findings : [];
  }
  /** Which findings it excuses, and which entries nothing matched. `covers` says what the run could have found. */
  meet(command, findings, covers) {
    const isCovered = (entry) => entry.command === command && covers(entry.code, entry.file);
    if (this.#where.isRewritten) {
      const hidden = this.#where.checkout.private(findings.map(({ file }) => file));
      const found = findings.map((finding) => this.#entryOf(command, finding, hidden.has(finding.file)));
      const isReplaced = new Set(found.map(identityOf));
      const kept2 = this.#entries.filter(
        (entry) => !isCovered(entry) && !(entry.command === command && isReplaced.has(identityOf(entry)))
      );
      this.#entries = [...kept2, ...found];
    }
    const unmatched = groupBy(
      this.#entries.filter((entry) => entry.command === command),
      identityOf
    );
    const hasHashes = this.#entries.some(({ file }) => file === PRIVATE);
    const take = (finding, isPrivate) => unmatched.get(identityOf(this.#entryOf(command, finding, isPrivate)))?.pop();
    const matched = findings.filter((finding) => take(finding, false) ?? (hasHashes && take(finding, true)));
    const known = new Set(matched.filter(({ status }) => status !== "would-fix"));
    const stale = [...unmatched.values()].flat().filter((entry) => entry.file !== PRIVATE && isCovered(entry));
    const summary = phrase({
      en: `Baseline: ${plural(known.size, "known finding")} not shown.`,
      es: `Baseline: ${plural(known.size, "hallazgo conocido", "hallazgos conocidos")} sin mostrar.`,
      pt: `Baseline: ${plural(known.size, "achado conhecido", "achados conhecidos")} sem exibir.`
    });
    return { known, stale: stale.map((entry) => this.#staleFinding(entry)), summary };
  }
  /** One sorted line for each entry, so that changes to it review and merge well. */
  text() {
    const lines = this.#entries.map((entry) => `
    ${JSON.stringify(entry)}`).sort(compareText);
    return `{
  "format": 1,
  "findings": [${lines.join(",")}
  ]
}
`;
  }
  #entryOf(command, { code, file: found, subject }, isPrivate) {
    const inHome = (0, import_node_path3.isAbsolute)(found) ? relativePath(this.#where.home, found) : void 0;
    const file = inHome === void 0 || leavesRoot(inHome) ? found : `~/${inHome}`;
    if (!isPrivate) return { command, code, file, subject };
    return { command, code, file: PRIVATE, subject: digest(`${file}\0${subject ?? ""}`).slice(0, 16) };
  }
  #staleFinding({ code, file, subject }) {
    return {
      code: BASELINE_STALE.code,
      severity: BASELINE_STALE.severity,
      file: this.#where.file,
      subject: [code, file, subject].join(" ").trim(),
      message: `No longer occurs: ${code} in ${file}${subject ? ` (${subject})` : ""}`,
      status: "open",
      fixable: false
    };
  }
};

// src/core/check/privacy.ts
var import_node_fs4 = new Proxy({}, { get: (_, name) => (import_node_fs4 = require("node:fs"))[name] });
var import_node_path6 = new Proxy({}, { get: (_, name) => (import_node_path6 = require("node:path"))[name] });

// src/core/files/tree.ts
var import_node_fs3 = new Proxy({}, { get: (_, name) => (import_node_fs3 = require("node:fs"))[name] });
var import_node_path5 = new Proxy({}, { get: (_, name) => (import_node_path5 = require("node:path"))[name] });

// src/core/files/source.ts
var import_node_fs2 = new Proxy({}, { get: (_, name) => (import_node_fs2 = require("node:fs"))[name] });
var import_node_path4 = new Proxy({}, { get: (_, name) => (import_node_path4 = require("node:path"))[name] });

// src/core/files/read.ts
var import_node_fs = new Proxy({}, { get: (_, name) => (import_node_fs = require("node:fs"))[name] });

// src/core/files/text-file.ts
var ENCODING_BY_MARK = { fffe: "utf-16le", feff: "utf-16be" };
var decoders = /* @__PURE__ */ new Map();
var TextFile = class _TextFile {
  text;
  #raw;
  #encoding;
  constructor(raw, encoding = "utf-8") {
    this.#raw = raw;
    this.#encoding = encoding;
    const unmarked = raw.startsWith("\uFEFF") ? raw.slice(1) : raw;
    this.text = unmarked.includes("\r") ? unmarked.replace(/\r\n?/g, "\n") : unmarked;
  }
  static decode(bytes, file) {
    const encoding = ENCODING_BY_MARK[bytes.toString("hex", 0, 2)] ?? "utf-8";
    let raw;
    try {
      raw = cached(decoders, encoding, () => new TextDecoder(encoding, { fatal: true, ignoreBOM: true })).decode(bytes);
    } catch {
      throw new FileFailure("file-not-text", file);
    }
    if (raw.includes("\0")) throw new FileFailure("file-not-text", file);
    if (hasTooManyLines(raw)) throw new FileFailure("file-too-long", file, String(LIMITS.fileLines));
    return new _TextFile(raw, encoding);
  }
  encode() {
    const bytes = Buffer.from(this.#raw, this.#encoding === "utf-8" ? "utf8" : "utf16le");
    return this.#encoding === "utf-16be" ? bytes.swap16() : bytes;
  }
  /** The splices must not overlap. New lines end as the file's first line does. */
  spliced(splices) {
    const raw = this.#raw;
    const lineEnd = /\r\n?|\n/.exec(raw)?.[0] ?? "\n";
    let hidden = raw.startsWith("\uFEFF") ? 1 : 0;
    let nextPair = raw.indexOf("\r\n");
    const rawOffset = (offset) => {
      while (nextPair >= 0 && nextPair < offset + hidden) {
        hidden++;
        nextPair = raw.indexOf("\r\n", nextPair + 2);
      }
      return offset + hidden;
    };
    let edited = "";
    let copied = 0;
    for (const { start, end, text } of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
      edited += raw.slice(copied, rawOffset(start)) + text.replaceAll("\n", lineEnd);
      copied = rawOffset(end);
    }
    return new _TextFile(edited + raw.slice(copied), this.#encoding);
  }
};
function hasTooManyLines(raw) {
  if (raw.length <= LIMITS.fileLines) return false;
  const lineEnd = /\r\n?|\n/g;
  let lines = 0;
  while (lines <= LIMITS.fileLines && lineEnd.test(raw)) lines++;
  return lines > LIMITS.fileLines;
}

// src/core/files/read.ts
function readBytes(absolute, name, limit = LIMITS.fileBytes) {
  let descriptor;
  try {
    descriptor = (0, import_node_fs.openSync)(absolute, import_node_fs.constants.O_RDONLY | import_node_fs.constants.O_NONBLOCK);
    const stats = (0, import_node_fs.fstatSync)(descriptor);
    if (!stats.isFile()) throw new FileFailure("not-a-file", name);
    if (stats.size > limit) throw new FileFailure("file-too-large", name, `${limit >> 20} MiB`);
    return (0, import_node_fs.readFileSync)(descriptor);
  } catch (error) {
    if (error instanceof FileFailure) throw error;
    if (["ENOENT", "ENOTDIR"].includes(systemCode(error))) return void 0;
    throw new FileFailure("file-unreadable", name, systemCode(error));
  } finally {
    if (descriptor !== void 0) (0, import_node_fs.closeSync)(descriptor);
  }
}
function readText(absolute, name = absolute) {
  const bytes = readBytes(absolute, name);
  return bytes && TextFile.decode(bytes, name).text;
}

// src/core/files/source.ts
var DiskSource = class {
  root;
  #followLinks;
  #listings = /* @__PURE__ */ new Map();
  #contents = /* @__PURE__ */ new Map();
  /** `followLinks` is for reading the user's own folders, where links to elsewhere are usual. */
  constructor(root, { followLinks = false } = {}) {
    try {
      this.root = import_node_fs2.realpathSync.native(root);
    } catch (error) {
      const code = systemCode(error);
      throw new FileFailure(code === "ENOENT" ? "file-not-found" : "file-unreadable", root, code);
    }
    this.#followLinks = followLinks;
  }
  list(folder) {
    return cached(this.#listings, folder, () => {
      try {
        const dirents = (0, import_node_fs2.readdirSync)((0, import_node_path4.resolve)(this.root, folder), { withFileTypes: true });
        return new Map(dirents.map((dirent) => [dirent.name, this.#toEntry(folder, dirent)]));
      } catch (error) {
        throw new FileFailure("file-unreadable", folder, systemCode(error));
      }
    });
  }
  bytes(file) {
    return cached(this.#contents, file, () => readBytes((0, import_node_path4.resolve)(this.root, file), file));
  }
  skim(file, limit) {
    return this.#contents.get(file) ?? readBytes(`${this.root}/${file}`, file, limit);
  }
  isOnDisk() {
    return true;
  }
  #toEntry(folder, dirent) {
    const { name } = dirent;
    const path = childOf(folder, name);
    if (!dirent.isSymbolicLink()) return { name, kind: kindOf(dirent), isLink: false, real: path };
    try {
      const target = import_node_fs2.realpathSync.native((0, import_node_path4.resolve)(this.root, path));
      const real = relativePath(this.root, target);
      const kind = leavesRoot(real) && !this.#followLinks ? "outside" : kindOf((0, import_node_fs2.statSync)(target));
      return { name, kind, isLink: true, real };
    } catch {
      return { name, kind: "other", isLink: true, real: path };
    }
  }
};
function kindOf(item) {
  return item.isFile() ? "file" : item.isDirectory() ? "folder" : "other";
}

// src/core/files/tree.ts
var ROOT = { name: "", kind: "folder", isLink: false, real: "" };
var Tree = class {
  /** Absolute, with links resolved. */
  root;
  source;
  /** Of the folders that the overlay has changed. */
  #ownListings = /* @__PURE__ */ new Map();
  #foldedListings = /* @__PURE__ */ new Map();
  #folders = /* @__PURE__ */ new Map();
  constructor(from, options) {
    this.source = typeof from === "string" ? new DiskSource(from, options) : from;
    this.root = this.source.root;
  }
  absolute(path) {
    return (0, import_node_path5.resolve)(this.root, path);
  }
  kind(path) {
    return this.entry(path)?.kind;
  }
  entry(path) {
    if (path === "") return ROOT;
    if (leavesRoot(path)) return { name: nameOf(path), kind: "outside", isLink: false, real: path };
    const folder = parentOf(path);
    const parent = this.#folderEntry(folder);
    if (parent?.kind === "outside") return parent;
    return parent?.kind === "folder" ? this.#listing(parent.real).get(nameOf(path)) : void 0;
  }
  /** With its links resolved, when it exists. */
  real(path) {
    return this.entry(path)?.real ?? path;
  }
  /** Sorted by name. Empty when there is no such folder; throws when it cannot be read. */
  list(folder) {
    const entry = this.entry(folder);
    if (entry?.kind === "outside") throw new FileFailure("outside-project", folder);
    if (entry?.kind !== "folder") return [];
    return [...this.#listing(entry.real).values()].sort((a, b) => compareText(a.name, b.name));
  }
  /** How `path` is really spelled, when it exists in any letter case or Unicode form. */
  find(path) {
    if (this.entry(path)) return path;
    let found = "";
    for (const name of path.split("/")) {
      const folder = this.entry(found);
      if (folder?.kind !== "folder") return void 0;
      const listing = this.#listing(folder.real);
      const folded = () => groupBy(listing.values(), (entry) => foldCase(entry.name));
      const match = listing.get(name) ?? cached(this.#foldedListings, folder.real, folded).get(foldCase(name))?.[0];
      if (!match) return void 0;
      found = childOf(found, match.name);
    }
    return found;
  }
  /** The path that the system would open. Where it ignores letter case, `docs/new.md` lands in an existing `Docs`. */
  asOpened(path) {
    if (this.entry(path)) return path;
    return (0, import_node_fs3.existsSync)(this.absolute(path)) ? this.find(path) ?? path : childOf(this.asOpened(parentOf(path)), nameOf(path));
  }
  /** Every file below `folder`, in order. It enters no linked folder, `.git` or `node_modules`. */
  walk(folder, enters = () => true) {
    const files = [];
    const visit2 = (parent) => {
      for (const { name, kind, isLink } of this.list(parent)) {
        const path = childOf(parent, name);
        if (kind === "file") files.push(path);
        else if (kind === "folder" && !isLink && name !== ".git" && name !== "node_modules" && enters(path, name))
          visit2(path);
      }
    };
    visit2(folder);
    return files;
  }
  /** Of the file on disk, whatever the overlay holds. */
  stat(path) {
    const entry = this.entry(path);
    return entry && entry.kind !== "outside" ? (0, import_node_fs3.statSync)(this.absolute(entry.real), { throwIfNoEntry: false }) : void 0;
  }
  /** Lists a file, and the folders above it, that only the overlay holds. */
  addName(real, kind = "file") {
    const folder = parentOf(real);
    if (!this.entry(folder)) {
      this.addName(folder, "folder");
      this.#ownListings.set(folder, /* @__PURE__ */ new Map());
    }
    this.#ownListing(folder).set(nameOf(real), { name: nameOf(real), kind, isLink: false, real });
    this.#foldedListings.delete(folder);
    if (kind === "folder") this.#folders.clear();
  }
  removeName(real) {
    this.#ownListing(parentOf(real)).delete(nameOf(real));
    this.#foldedListings.delete(parentOf(real));
  }
  // Walks down rather than recursing, since a path in a user's text may have any number of segments.
  #folderEntry(folder) {
    return cached(this.#folders, folder, () => {
      let entry = ROOT;
      for (const name of folder === "" ? [] : folder.split("/")) {
        if (entry?.kind !== "folder") return entry?.kind === "outside" ? entry : void 0;
        entry = this.#listing(entry.real).get(name);
      }
      return entry;
    });
  }
  #listing(real) {
    return this.#ownListings.get(real) ?? this.source.list(real);
  }
  #ownListing(real) {
    return cached(this.#ownListings, real, () => new Map(this.source.list(real)));
  }
};
function nearestExisting(absolute) {
  return (0, import_node_fs3.existsSync)(absolute) || (0, import_node_path5.dirname)(absolute) === absolute ? absolute : nearestExisting((0, import_node_path5.dirname)(absolute));
}

// src/core/check/privacy.ts
var WITHHELD = "It concerns a file that git ignores or that lies outside the project: run specture to read it.";
function shareable(result, context) {
  const { findings, coverage, rules } = result;
  const filesOf = ({ file, quotes = [] }) => [file, ...quotes];
  const gaps = coverage.notChecked;
  const hidden = context.checkout.private([...findings.flatMap(filesOf), ...gaps.flatMap(({ file }) => file ?? [])]);
  const withoutHome = homeHider(context);
  const shared = findings.map((finding) => {
    const { code, severity, status, fixable, command, file, line, subject, message } = finding;
    const kept2 = { code, severity, status, fixable, command };
    if (!filesOf(finding).some((path) => hidden.has(path)))
      return { ...kept2, file, line, subject, message: withoutHome(message) };
    const meaning = rules.find((rule2) => rule2.code === code)?.meaning ?? "";
    return { ...kept2, ...hidden.has(file) ? { file: "" } : { file, line }, message: `${meaning} ${WITHHELD}` };
  });
  const notChecked = gaps.map(
    ({ what, why, file }) => file !== void 0 && hidden.has(file) ? { what: "a private file", why: WITHHELD, file: "" } : { what: withoutHome(what), why: withoutHome(why), file }
  );
  return { ...result, findings: shared, coverage: { ...coverage, notChecked } };
}
function homeHider({ workspace, home, configDir }) {
  const real = (folder) => nearestExisting(folder) === folder ? import_node_fs4.realpathSync.native(folder) : folder;
  const names = [
    [workspace.root, "."],
    ...[configDir, real(configDir)].map((folder) => [folder, "~/.claude"]),
    ...[home, real(home)].map((folder) => [folder, "~"])
  ];
  const longestFirst = names.filter(([folder]) => folder !== (0, import_node_path6.parse)(folder).root).sort(([a], [b]) => b.length - a.length);
  const hide = (text, [folder, name]) => text.replaceAll(
    folder,
    (_, at) => /[\w.-]/.test(text.charAt(at - 1)) || /[\w-]/.test(text.charAt(at + folder.length)) ? folder : name
  );
  return (text) => longestFirst.reduce(hide, text);
}

// src/core/check/repair.ts
function repair(workspace, rules, mend) {
  let answers = [];
  const ask = (rule2, index) => answers[index] ??= rule2();
  const askAll = () => byIdentity(rules.flatMap(ask));
  const initial = askAll();
  const applied = /* @__PURE__ */ new Map();
  const obstacles = /* @__PURE__ */ new Map();
  for (let pass = 0, changed = true; changed && pass < LIMITS.repairPasses; pass++) {
    changed = false;
    for (const [index, rule2] of rules.entries()) {
      const fixable = [...byIdentity(ask(rule2, index))].filter(([, finding]) => finding.edits?.length);
      for (const [tree, group] of groupBy(fixable, ([, finding]) => finding.workspace ?? workspace)) {
        const outcomes = tree.applyEach(group.map(([, finding]) => finding.edits ?? []));
        group.forEach(([identity, finding], position) => {
          const outcome = outcomes[position];
          if (outcome === "applied") {
            [changed, answers] = [true, []];
            if (!applied.has(identity)) applied.set(identity, finding);
          } else if (outcome !== "overlaps" && outcome) obstacles.set(identity, outcome);
        });
      }
    }
  }
  if (mend) {
    mend([...askAll().values()]);
    answers = [];
  }
  const remaining = askAll();
  return [...new Map([...initial, ...applied, ...remaining])].map(([identity, latest2]) => ({
    // Edits move lines: the place reported is the one in the file as it was read.
    finding: { ...latest2, line: initial.get(identity)?.line ?? latest2.line },
    outcome: remaining.has(identity) ? "remains" : applied.has(identity) ? "fixed" : "cleared",
    initial: initial.has(identity),
    obstacle: remaining.has(identity) ? obstacles.get(identity) : void 0
  }));
}

// src/core/check/rule.ts
function codesIn(rules) {
  return [...new Map(rules.flatMap(({ codes }) => codes).map((info) => [info.code, info])).values()];
}
function rule(definition) {
  const { code, find } = definition;
  return family(
    { [code]: definition },
    (model) => Array.from(find(model), (hit) => ({ ...hit, code }))
  );
}
function family(texts, find) {
  const entries = Object.entries(texts);
  const rules = new Map(entries.map(([code, text]) => [code, { ...text, code }]));
  const bound = (hit) => {
    const known = rules.get(hit.code);
    const say = (lang) => (known.say[lang] ?? known.say.en)(hit.data);
    return { ...hit, severity: hit.severity ?? known.severity, rule: known, say };
  };
  return { codes: [...rules.values()], find: (model) => Array.from(find(model), bound) };
}
function unreadableRule(code, severity, failuresOf) {
  return rule({
    code,
    severity,
    isGap: true,
    meaning: "A file or folder cannot be read or parsed, so nothing is concluded from it.",
    remedy: "Remove the cause that the message names.",
    say: {
      en: (failure) => `Not checked: it ${failure.reason("en")}`,
      es: (failure) => `Sin revisar: ${failure.reason("es")}`,
      pt: (failure) => `Não verificado: ${failure.reason("pt")}`
    },
    find: (model) => Array.from(failuresOf(model), ({ failure, ...hit }) => ({
      file: failure.file,
      line: failure.line,
      ...hit,
      data: failure
    }))
  });
}

// src/core/check/run.ts
var import_node_path14 = new Proxy({}, { get: (_, name) => (import_node_path14 = require("node:path"))[name] });

// src/core/files/edits.ts
function actionOf({ before, after }) {
  return before === void 0 ? "create" : after === void 0 ? "delete" : "update";
}
function listed(changes) {
  return changes.map((change) => ({ file: change.file, action: actionOf(change) }));
}

// src/core/formats/patch.ts
var import_diff = new Proxy({}, { get: (_, name) => (import_diff = require("../vendor/diff.js"))[name] });
var MAX_EDITED_LINES = 2e3;
var TONES = { "+": "good", "-": "error", "@": "faint" };
function patchOf(changes) {
  return changes.map(filePatch).join("");
}
function patchLines(patch) {
  const lines = patch.split("\n").slice(0, -1);
  const isDeletion = (text, next = "") => text.startsWith("-") && !next.startsWith("+++ b/");
  return lines.map((text, index) => ({
    text,
    tone: TONES[text.charAt(0)],
    detail: isDeletion(text, lines[index + 1]) ? "deletion" : true
  }));
}
function filePatch({ file, before, after }) {
  const [oldText = "", newText = ""] = [before, after].map((bytes) => bytes && TextFile.decode(bytes, file).text);
  const isAllNew = oldText === "" && newText.endsWith("\n");
  const options = { context: 2, maxEditLength: MAX_EDITED_LINES };
  const patch = isAllNew ? void 0 : (0, import_diff.structuredPatch)("", "", oldText, newText, "", "", options);
  const hunks = patch?.hunks ?? [wholeFileHunk(oldText, newText)];
  const range = (start, count) => `${count === 0 ? start - 1 : start},${count}`;
  return [
    `--- ${before ? `a/${file}` : "/dev/null"}`,
    `+++ ${after ? `b/${file}` : "/dev/null"}`,
    ...hunks.flatMap((hunk) => [
      `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
      ...hunk.lines
    ]),
    ""
  ].join("\n");
}
function wholeFileHunk(oldText, newText) {
  const marked = (text, mark) => text === "" ? [] : text.replace(/\n$/, "").split("\n").map((line) => mark + line);
  const [removed, added] = [marked(oldText, "-"), marked(newText, "+")];
  return { oldStart: 1, oldLines: removed.length, newStart: 1, newLines: added.length, lines: [...removed, ...added] };
}

// src/core/undo/save.ts
var import_node_fs10 = new Proxy({}, { get: (_, name) => (import_node_fs10 = require("node:fs"))[name] });
var import_node_path13 = new Proxy({}, { get: (_, name) => (import_node_path13 = require("node:path"))[name] });

// src/core/files/writer.ts
var import_node_fs6 = new Proxy({}, { get: (_, name) => (import_node_fs6 = require("node:fs"))[name] });
var import_node_path8 = new Proxy({}, { get: (_, name) => (import_node_path8 = require("node:path"))[name] });

// src/core/files/lock.ts
var import_node_fs5 = new Proxy({}, { get: (_, name) => (import_node_fs5 = require("node:fs"))[name] });
var import_node_path7 = new Proxy({}, { get: (_, name) => (import_node_path7 = require("node:path"))[name] });
var LOCK_NAME = /^\.specture-(\d+)\.lock$/;
var TEMPORARY_NAME = /(?:^|\/)\.specture-\d+-\d+\.tmp$/;
var TRIES = 20;
var ABANDONED_AFTER_MS = 10 * 6e4;
function temporaryName(host, index) {
  return `.specture-${host.pid}-${index}.tmp`;
}
function lockTree(root, host, temporaryFiles) {
  const name = `.specture-${host.pid}.lock`;
  const release = () => (0, import_node_fs5.rmSync)((0, import_node_path7.join)(root, name), { force: true });
  clearAbandonedWrites(root, host);
  for (let tries = 1; ; tries++) {
    try {
      (0, import_node_fs5.writeFileSync)((0, import_node_path7.join)(root, name), temporaryFiles.join("\n"), { flag: "wx" });
    } catch (error) {
      release();
      throw error;
    }
    const rival = locksIn(root).find((lock) => lock.pid !== host.pid && isLive(root, lock, host));
    if (!rival) return release;
    release();
    if (tries === TRIES) throw new FileFailure("write-locked", rival.name, String(rival.pid));
    pause(10 + Math.random() * 50);
  }
}
function clearAbandonedWrites(root, host) {
  for (const lock of locksIn(root)) {
    if (lock.pid !== host.pid && isLive(root, lock, host)) continue;
    const tree = new Tree(root);
    const listed2 = attempt(() => readText(tree.absolute(lock.name)));
    for (const path of typeof listed2 === "string" ? listed2.split("\n") : [])
      if (TEMPORARY_NAME.test(path) && tree.kind(path) === "file") (0, import_node_fs5.rmSync)(tree.absolute(path), { force: true });
    (0, import_node_fs5.rmSync)(tree.absolute(lock.name), { force: true });
  }
}
function locksIn(root) {
  return (0, import_node_fs5.readdirSync)(root, { withFileTypes: true }).flatMap((entry) => {
    const pid = LOCK_NAME.exec(entry.name)?.[1];
    return pid && entry.isFile() ? [{ name: entry.name, pid: Number(pid) }] : [];
  });
}
function isLive(root, lock, host) {
  const written = (0, import_node_fs5.statSync)((0, import_node_path7.join)(root, lock.name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - written < ABANDONED_AFTER_MS && host.isAlive(lock.pid);
}

// src/core/files/writer.ts
function writeChanges(root, changes, host) {
  writeTrees([{ root, changes }], host);
}
function writeTrees(trees, host) {
  const nameOf2 = (root, path) => new Set(trees.map((tree) => tree.root)).size > 1 ? (0, import_node_path8.join)(root, path) : path;
  const steps = trees.flatMap(({ root, changes }) => changes.map((change) => ({ ...change, root, name: nameOf2(root, change.file) }))).map((step, index) => ({ ...step, temporary: childOf(parentOf(step.file), temporaryName(host, index)) }));
  const stepsByRoot = groupBy(steps, (step) => step.root);
  const releases = [];
  const newFolders = /* @__PURE__ */ new Map();
  const done = [];
  try {
    for (const root of new Set(trees.map((tree) => tree.root))) {
      const temporaryFiles = stepsByRoot.get(root)?.map((step) => step.temporary);
      writing(
        root,
        () => temporaryFiles ? releases.push(lockTree(root, host, temporaryFiles)) : clearAbandonedWrites(root, host)
      );
    }
    for (const step of steps) writing(step.name, () => assertWritable(step));
    for (const [root, changes] of stepsByRoot) {
      const folders = foldersToCreate(root, changes);
      newFolders.set(root, folders);
      for (const folder of folders) writing(nameOf2(root, folder), () => (0, import_node_fs6.mkdirSync)((0, import_node_path8.join)(root, folder)));
    }
    for (const step of steps) writing(step.name, () => stage(step));
    for (const step of steps) {
      assertUnchanged(step);
      writing(step.name, () => swap(step));
      done.push(step);
    }
  } catch (error) {
    rollBack(steps, done);
    for (const [root, folders] of newFolders) removeEmptyFolders(root, folders);
    throw error;
  } finally {
    for (const release of releases) attempt(() => writing("", release));
  }
}
function foldersToCreate(root, changes) {
  const folders = /* @__PURE__ */ new Set();
  for (const { file, before } of changes) {
    if (before) continue;
    for (let folder = parentOf(file); !(0, import_node_fs6.existsSync)((0, import_node_path8.join)(root, folder)); folder = parentOf(folder)) folders.add(folder);
  }
  return [...folders].sort();
}
function removeEmptyFolders(root, folders) {
  for (const folder of folders.toReversed())
    attempt(
      () => writing(folder, () => {
        assertInside(root, folder);
        (0, import_node_fs6.rmdirSync)((0, import_node_path8.join)(root, folder));
      })
    );
}
function assertWritable(step) {
  const { root, file, name, before } = step;
  assertInside(root, file, name);
  assertUnchanged(step);
  const stats = before && (0, import_node_fs6.statSync)((0, import_node_path8.join)(root, file));
  if (stats && (stats.mode & 128) === 0) throw new FileFailure("file-read-only", name);
  step.modified = stats?.mtime;
}
function assertInside(root, path, name = path) {
  if (!isWritablePath(path)) throw new FileFailure("outside-project", name);
  let existing = path;
  while (!(0, import_node_fs6.existsSync)((0, import_node_path8.join)(root, existing))) existing = parentOf(existing);
  if (!isWritablePath(relativePath(root, import_node_fs6.realpathSync.native((0, import_node_path8.join)(root, existing)))))
    throw new FileFailure("outside-project", name);
}
function assertUnchanged({ root, file, name, before }) {
  const current = readBytes((0, import_node_path8.join)(root, file), name);
  if (current && before ? !current.equals(before) : current !== before) throw new FileFailure("file-changed", name);
}
function stage({ root, file, after, mode, date, temporary }) {
  if (!after) return;
  const staged2 = (0, import_node_path8.join)(root, temporary);
  const old = (0, import_node_fs6.statSync)((0, import_node_path8.join)(root, file), { throwIfNoEntry: false });
  const keptMode = old?.mode ?? mode;
  (0, import_node_fs6.writeFileSync)(staged2, after, { flag: "wx", mode: keptMode });
  if (keptMode !== void 0) (0, import_node_fs6.chmodSync)(staged2, keptMode & 511);
  if (date) (0, import_node_fs6.utimesSync)(staged2, /* @__PURE__ */ new Date(), date);
  if (old && old.uid !== 0 && (0, import_node_fs6.statSync)(staged2).uid === 0) (0, import_node_fs6.chownSync)(staged2, old.uid, old.gid);
}
function swap({ root, file, after, temporary }) {
  if (after) (0, import_node_fs6.renameSync)((0, import_node_path8.join)(root, temporary), (0, import_node_path8.join)(root, file));
  else (0, import_node_fs6.rmSync)((0, import_node_path8.join)(root, file));
}
function rollBack(steps, done) {
  for (const { root, temporary } of steps)
    attempt(() => writing(temporary, () => (0, import_node_fs6.rmSync)((0, import_node_path8.join)(root, temporary), { force: true })));
  attempt(() => {
    for (const step of done.toReversed()) {
      const reverse = { ...step, before: step.after, after: step.before, date: step.modified };
      assertUnchanged(reverse);
      writing(step.file, () => {
        try {
          stage(reverse);
          swap(reverse);
        } finally {
          (0, import_node_fs6.rmSync)((0, import_node_path8.join)(step.root, step.temporary), { force: true });
        }
      });
    }
  });
}
function writing(file, action) {
  try {
    return action();
  } catch (error) {
    throw error instanceof FileFailure ? error : new FileFailure("write-failed", file, systemCode(error));
  }
}

// src/core/formats/frontmatter.ts
var import_gray_matter = new Proxy({}, { get: (_, name) => (import_gray_matter = __toESM(require("../vendor/gray-matter.js"), 1))[name] });
var OPENING = /^\n*(?=---[ \t]*\n)/;
var CLOSING = /^---[ \t]*(?:\n|$)/;
var LONG_GAP = /\n(?:[^\S\n]*\n){100}/;
var UNPARSED = { engines: { yaml: () => ({}) } };
var fieldPatterns = /* @__PURE__ */ new Map();
var latest;
function frontmatterBlock(text) {
  const opening = OPENING.exec(text)?.[0].length;
  if (opening === void 0) return void 0;
  if (latest?.text === text) return latest.block;
  const dashes = text.indexOf("\n---", opening);
  const [head = ""] = text.slice(opening, dashes < 0 ? void 0 : dashes + 4).split(LONG_GAP, 1);
  const end = opening + `---${(0, import_gray_matter.default)(head, UNPARSED).matter}
`.length;
  const closing = CLOSING.exec(text.slice(end))?.[0];
  const start = text.indexOf("\n", opening) + 1;
  latest = { text, block: closing === void 0 ? void 0 : { start, end, bodyStart: end + closing.length } };
  return latest.block;
}
function parseFrontmatter(text, file) {
  const block = frontmatterBlock(text);
  if (!block) return {};
  const engines = { yaml: (source) => parseYaml(source, file).value };
  return attempt(() => {
    const data = (0, import_gray_matter.default)(`---
${text.slice(block.start, block.end)}---
`, { engines }).data;
    return isRecord(data) ? data : {};
  });
}
function frontmatterField(text, key) {
  const block = frontmatterBlock(text);
  const pattern = cached(fieldPatterns, key, () => new RegExp(`^${key}[ \\t]*:(.*)\\n`, "im"));
  const match = block && pattern.exec(text.slice(block.start, block.end));
  if (!block || !match) return void 0;
  const written = (match[1] ?? "").trim();
  const value = /^(["'])(.*)\1(?:\s+#.*)?$/.exec(written)?.[2] ?? written.replace(/(?:^|\s)#.*/, "").trimEnd();
  const lineStart = block.start + match.index;
  return { value, lineStart, lineEnd: lineStart + match[0].length };
}

// src/core/formats/markdown/cursor.ts
var TAB_STOP = 4;
var Cursor = class {
  text = "";
  /** The offset of the next character that is no space or tab. */
  next = 0;
  /** That character, which is empty when the rest of the line is blank. */
  character = "";
  /** The columns before it that no container has taken. */
  indent = 0;
  #column = 0;
  startLine(text) {
    this.text = text;
    this.next = this.#column = 0;
    this.passMarker(0);
  }
  takeColumns(count) {
    this.indent = Math.max(0, this.indent - count);
  }
  passMarker(length) {
    const { text } = this;
    const from = this.#column + length;
    let column = from;
    let next = this.next + length;
    for (; next < text.length && (text[next] === " " || text[next] === "	"); next++)
      column += text[next] === " " ? 1 : TAB_STOP - column % TAB_STOP;
    this.next = next;
    this.character = next < text.length ? text.charAt(next) : "";
    this.indent = column - from;
    this.#column = column;
  }
  match(sticky) {
    sticky.lastIndex = this.next;
    return sticky.exec(this.text);
  }
};

// src/core/formats/markdown/link-syntax.ts
var import_entities = new Proxy({}, { get: (_, name) => (import_entities = require("../vendor/entities.js"))[name] });

// src/core/formats/markdown/model.ts
function linesOf({ markdown, firstLine, lastLine }) {
  return markdown.lines.slice(firstLine - 1, lastLine);
}
function sourceOf(block) {
  const source = block.markdown.text.slice(block.start, block.end);
  if (!block.parent || block.firstLine === block.lastLine || !source.includes(">")) return source;
  return linesOf(block).map(
    ({ text, start, margin }, index) => index === 0 ? text.slice(block.start - start) : " ".repeat(margin) + text.slice(margin)
  ).join("\n");
}
function matchEnd(pattern, text, at) {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

// src/core/formats/markdown/link-syntax.ts
var DEEPEST_PARENTHESES = 32;
var SPACE = /[ \t\n]*/y;
var LINE_END = /[ \t]*(?=\n|$)/y;
var LABEL = /\[(?:[^\\[\]]|\\[^]){0,999}\]/y;
var ESCAPE = /\\[!-/:-@[-`{-~]/y;
var ESCAPE_OR_ENTITY = new RegExp(String.raw`${ESCAPE.source}|&#?\w{1,32};`, "g");
var BARE_STOP = /[\0- \x7f()\\]/g;
var ANGLED_STOP = /[\n<>\\]/g;
var TITLE_STOPS = { '"': /["\\]/g, "'": /['\\]/g, "(": /[()\\]/g };
function markdownDecoded(written) {
  return written.replace(ESCAPE_OR_ENTITY, (code) => code.startsWith("&") ? (0, import_entities.decodeHTMLStrict)(code) : code.slice(1));
}
function labelEnd(text, at) {
  return matchEnd(LABEL, text, at);
}
function labelKey(label) {
  return label.trim().replace(/\s+/g, " ").toLowerCase().toUpperCase();
}
function inlineTail(text, at) {
  const bare = text[at] === "(" ? targetFrom(text, at + 1) : void 0;
  if (!bare) return void 0;
  const last = matchEnd(SPACE, text, titleEnd(text, bare.end) ?? bare.end);
  return text[last] === ")" ? { target: bare.target, end: last + 1 } : void 0;
}
function definitionTail(text, at) {
  const bare = text[at] === ":" ? targetFrom(text, at + 1) : void 0;
  if (!bare || bare.target.start === bare.end) return void 0;
  const ends = [titleEnd(text, bare.end) ?? bare.end, bare.end].map((from) => matchEnd(LINE_END, text, from));
  const end = ends.find((offset) => offset >= 0);
  return end === void 0 ? void 0 : { target: bare.target, end };
}
function targetFrom(text, from) {
  const start = matchEnd(SPACE, text, from);
  if (text[start] === "<") {
    const end2 = nextUnescaped(ANGLED_STOP, text, start + 1);
    return text[end2] === ">" ? { target: { start: start + 1, end: end2 }, end: end2 + 1 } : void 0;
  }
  let end = nextUnescaped(BARE_STOP, text, start);
  let depth = 0;
  while (depth <= DEEPEST_PARENTHESES && (text[end] === "(" || text[end] === ")" && depth > 0)) {
    depth += text[end] === "(" ? 1 : -1;
    end = nextUnescaped(BARE_STOP, text, end + 1);
  }
  return depth === 0 ? { target: { start, end }, end } : void 0;
}
function titleEnd(text, targetEnd) {
  const start = matchEnd(SPACE, text, targetEnd);
  const stops = TITLE_STOPS[text.charAt(start)];
  if (start === targetEnd || !stops) return void 0;
  const end = nextUnescaped(stops, text, start + 1);
  return end < text.length && text[end] !== "(" ? end + 1 : void 0;
}
function nextUnescaped(stops, text, from) {
  stops.lastIndex = from;
  while (stops.test(text)) {
    const at = stops.lastIndex - 1;
    if (text[at] !== "\\") return at;
    stops.lastIndex = Math.max(at + 1, matchEnd(ESCAPE, text, at));
  }
  return text.length;
}

// src/core/formats/markdown/definitions.ts
var SPACE2 = /\s*/y;
function definitionsOpening(paragraph) {
  const { start } = paragraph;
  const source = sourceOf(paragraph);
  const found = [];
  for (let at = 0; source[at + 1] !== "^"; ) {
    const colon = labelEnd(source, at);
    const tail = colon < 0 ? void 0 : definitionTail(source, colon);
    const key = tail && labelKey(source.slice(at + 1, colon - 1));
    if (!tail || !key) break;
    const { target, end } = tail;
    found.push([
      key,
      {
        start: start + at,
        end: start + end,
        form: "definition",
        isImage: false,
        target: { start: start + target.start, end: start + target.end },
        destination: markdownDecoded(source.slice(target.start, target.end)),
        label: void 0
      }
    ]);
    at = matchEnd(SPACE2, source, end);
  }
  return found;
}

// src/core/formats/markdown/html.ts
var import_entities2 = new Proxy({}, { get: (_, name) => (import_entities2 = require("../vendor/entities.js"))[name] });
var BLOCK_ELEMENTS = new Set(
  `address article aside base basefont blockquote body caption center col colgroup dd details dialog dir div dl dt fieldset
  figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6 head header hr html iframe legend li link main menu menuitem
  nav noframes ol optgroup option p param search section summary table tbody td tfoot th thead title tr track ul`.split(
    /\s+/
  )
);
var CLOSED_BY_A_MARK = [
  [/^<(?:pre|script|style|textarea)(?:[\s>]|$)/i, /<\/(?:pre|script|style|textarea)>/i],
  [/^<\?/, /\?>/],
  [/^<!\[CDATA\[/, /\]\]>/],
  [/^<![a-z]/i, />/]
];
var VALUE = String.raw`"[^"]*"|'[^']*'|[^\s"'=<>\`]+`;
var EXPRESSION = String.raw`\{[^{}]*(?:\{[^{}]*\}[^{}]*){0,9}\}`;
var tagPattern = (name, value) => new RegExp(String.raw`<${name}(?:\s+[a-z_:][\w.:-]*(?:\s*=\s*(?:${value}))?){0,100}\s*/?>|</${name}\s*>`, "iy");
var HTML_TAG = tagPattern(String.raw`[a-z][a-z\d-]*`, VALUE);
var JSX_TAG = tagPattern(String.raw`[a-z][\w.-]*`, `${EXPRESSION}|(?!\\{)(?:${VALUE})`);
var ATTRIBUTE = new RegExp(String.raw`\s([\w.:-]+)\s*=\s*(${EXPRESSION}|${VALUE})`, "g");
function tagEnd(text, at, dialect) {
  return matchEnd(dialect === "mdx" ? JSX_TAG : HTML_TAG, text, at);
}
function attributesOf(tag, offset) {
  return [...tag.matchAll(ATTRIBUTE)].flatMap(({ 0: whole, 1: name = "", 2: written = "", index }) => {
    if (written.startsWith("{")) return [];
    const inside = /^["']/.test(written) ? written.slice(1, -1) : written;
    const text = inside.trim();
    const start = offset + index + whole.length - written.length + written.indexOf(text, inside === written ? 0 : 1);
    const value = text.includes("&") ? (0, import_entities2.decodeHTMLAttribute)(text) : text;
    return { name: name.toLowerCase(), value, start, end: start + text.length };
  });
}
function htmlOpening(content, dialect, followsText) {
  if (content.startsWith("<!--")) return { kind: "comment", closing: /-->/ };
  if (dialect === "loose") return void 0;
  const isLoneTag = () => tagEnd(content, 0, dialect) === content.trimEnd().length;
  if (dialect === "mdx") {
    if (content.startsWith("{/*")) return { kind: "comment", closing: /\*\// };
    return isLoneTag() ? { kind: "tag", closing: /^/ } : void 0;
  }
  const closing = CLOSED_BY_A_MARK.find(([opening]) => opening.test(content))?.[1];
  if (closing) return { kind: "html", closing };
  if (BLOCK_ELEMENTS.has(/^<\/?(\w+)(?:\s|\/?>|$)/.exec(content)?.[1]?.toLowerCase() ?? "")) return { kind: "html" };
  return !followsText && isLoneTag() ? { kind: "tag" } : void 0;
}

// src/core/formats/markdown/tables.ts
function rowCells(row) {
  const bars = [...row.matchAll(/(?<!\\)\|/g)].map((match) => match.index);
  if (!row.trimStart().startsWith("|")) bars.unshift(-1);
  if (row.slice((bars.at(-1) ?? 0) + 1).trim() !== "") bars.push(row.length);
  return bars.slice(1).map((end, index) => {
    const start = (bars[index] ?? 0) + 1;
    const cell = row.slice(start, end);
    const text = cell.trim();
    return { text, start: start + (text === "" ? Math.min(1, cell.length) : cell.length - cell.trimStart().length) };
  });
}
function tableCells(line) {
  return line.trimStart().startsWith("|") ? rowCells(line) : void 0;
}
function isTableRule(cells) {
  return cells.length > 0 && cells.every((cell) => /^:?-+:?$/.test(cell.text));
}

// src/core/formats/markdown/blocks.ts
var CODE_INDENT = 4;
var MAY_OPEN_A_BLOCK = /[-#`~<{=|:*_+>\d]|import |export /y;
var WORD_AT_MARGIN = /^[a-zA-Z]/;
var HEADING = /#{1,6}(?=[ \t]|$)/y;
var FENCE = /(`{3,}(?!`)(?=[^`]*$)|~{3,})(.*)/sy;
var CLOSING_FENCE = /(`+|~+)[ \t]*$/y;
var UNDERLINE = /(?:=+|-+)[ \t]*$/y;
var TABLE_RULE = /(?!-[ \t])[-|:][-|: \t]+$/y;
var RULE = /(?:-[ \t]*-[ \t]*-[- \t]*|\*[ \t]*\*[ \t]*\*[* \t]*|_[ \t]*_[ \t]*_[_ \t]*)$/y;
var ITEM = /(?:[-*+]|(\d{1,9})[.)])(?=([ \t]*$)|[ \t])/y;
function scanBlocks(text, dialect) {
  const markdown = { text, dialect, lines: [], blocks: [], definitions: /* @__PURE__ */ new Map() };
  const scanner = new BlockScanner(markdown);
  const bodyStart = frontmatterBlock(text)?.bodyStart ?? 0;
  let start = 0;
  for (const written of text.split("\n")) {
    const number2 = markdown.lines.length + 1;
    const line = { number: number2, start, text: written, zone: "prose", block: void 0, margin: 0 };
    markdown.lines.push(line);
    if (start < bodyStart) scanner.readFrontmatter(line);
    else scanner.read(line);
    start += written.length + 1;
  }
  scanner.closeLeaf();
  return markdown;
}
function extend(block, line) {
  line.block = block;
  for (let holder = block; holder; holder = holder.parent) {
    holder.lastLine = line.number;
    holder.end = line.start + line.text.length;
  }
}
var BlockScanner = class {
  #markdown;
  #cursor = new Cursor();
  #containers = [];
  /** How many of the containers the present line is in. */
  #depth = 0;
  /** The block that the next line may continue. */
  #leaf;
  /** The marks that opened the present fence. */
  #fence = "";
  /** What ends the present HTML block, if not a blank line. */
  #closing;
  constructor(markdown) {
    this.#markdown = markdown;
  }
  readFrontmatter(line) {
    this.#take(this.#leaf ?? this.#openLeaf("frontmatter", line), line, "frontmatter");
  }
  read(line) {
    if (this.#leaf?.kind === "paragraph" && WORD_AT_MARGIN.test(line.text)) extend(this.#leaf, line);
    else this.#readStructure(line);
  }
  #readStructure(line) {
    const cursor = this.#cursor;
    cursor.startLine(line.text);
    this.#depth = 0;
    for (let next = this.#containers[0]; next && this.#continues(next, line); ) next = this.#containers[++this.#depth];
    if (this.#leaf && this.#isInAll() && this.#continuesVerbatim(this.#leaf, line)) return;
    while (cursor.character !== "" && !this.#isIndented() && matchEnd(MAY_OPEN_A_BLOCK, line.text, cursor.next) >= 0) {
      if (this.#opensLeaf(line)) return;
      if (!this.#opensContainer(line)) break;
    }
    const leaf = this.#leaf;
    if (cursor.character === "") {
      line.margin = cursor.next;
      this.#closeUnmatched();
    } else if (leaf?.kind === "paragraph") this.#take(leaf, line);
    else if (this.#isIndented()) this.#take(this.#openLeaf("indented-code", line), line, "code");
    else this.#take(leaf?.kind === "table" && this.#isInAll() ? leaf : this.#openLeaf("paragraph", line), line);
  }
  closeLeaf() {
    if (this.#leaf?.kind === "paragraph" && this.#markdown.text[this.#leaf.start] === "[")
      this.#splitOffDefinitions(this.#leaf);
    this.#leaf = void 0;
  }
  #isInAll() {
    return this.#depth === this.#containers.length;
  }
  #isIndented() {
    return this.#cursor.indent >= CODE_INDENT && this.#markdown.dialect === "commonmark";
  }
  #continues({ block, width }, line) {
    const cursor = this.#cursor;
    if (block.kind === "list") return true;
    if (block.kind === "quote") {
      if (cursor.character !== ">" || this.#isIndented()) return false;
      this.#passQuoteMark(block, line);
      return true;
    }
    if (cursor.character === "") return this.#markdown.blocks.at(-1) !== block;
    if (cursor.indent < width) return this.#markdown.dialect === "loose" && this.#leaf?.isUnclosed === true;
    cursor.takeColumns(width);
    return true;
  }
  /** Whether the line belongs to a block in which no other can open. */
  #continuesVerbatim(leaf, line) {
    const cursor = this.#cursor;
    const isBlank = cursor.character === "";
    if (leaf.kind === "fence") {
      this.#take(leaf, line, "code");
      if (!this.#isIndented() && cursor.match(CLOSING_FENCE)?.[1]?.startsWith(this.#fence)) this.#finish(leaf);
    } else if (leaf.kind === "indented-code") {
      if (isBlank) line.margin = cursor.next;
      else if (this.#isIndented()) this.#take(leaf, line, "code");
      else return false;
    } else if (leaf.kind === "module" && !isBlank) this.#take(leaf, line, "code");
    else if (leaf.isUnclosed || !isBlank && (leaf.kind === "html" || leaf.kind === "tag")) this.#takeHtml(leaf, line);
    else return false;
    return true;
  }
  #opensLeaf(line) {
    const cursor = this.#cursor;
    switch (cursor.character) {
      case "#":
        return this.#opensHeading(line);
      case "`":
      case "~":
        return this.#opensFence(line);
      case "<":
      case "{":
        return this.#opensHtml(line);
      case "i":
      case "e":
        if (this.#markdown.dialect !== "mdx" || cursor.next > 0 || this.#leaf?.kind === "paragraph") return false;
        this.#take(this.#openLeaf("module", line), line, "code");
        return true;
      default:
        if (this.#underlines(line) || this.#opensTable(line)) return true;
        if (!cursor.match(RULE)) return false;
        this.#take(this.#openLeaf("rule", line), line);
        return true;
    }
  }
  #opensHeading(line) {
    const marks = this.#cursor.match(HEADING)?.[0];
    if (!marks) return false;
    const heading = this.#openLeaf("heading", line);
    heading.level = marks.length;
    this.#take(heading, line);
    return true;
  }
  #opensFence(line) {
    const [, marks, info = ""] = this.#cursor.match(FENCE) ?? [];
    if (!marks) return false;
    const fence = this.#openLeaf("fence", line);
    fence.info = info.trim();
    fence.isUnclosed = true;
    this.#fence = marks;
    this.#take(fence, line, "code");
    return true;
  }
  #opensHtml(line) {
    const followsText = this.#leaf?.kind === "paragraph" || this.#leaf?.kind === "table" && this.#isInAll();
    const opening = htmlOpening(line.text.slice(this.#cursor.next), this.#markdown.dialect, followsText);
    if (!opening) return false;
    const block = this.#openLeaf(opening.kind, line);
    this.#closing = opening.closing;
    block.isUnclosed = opening.closing !== void 0;
    this.#takeHtml(block, line);
    return true;
  }
  #takeHtml(block, line) {
    const isLast = this.#closing?.test(line.text.slice(this.#cursor.next));
    const isOneLine = isLast && block.firstLine === line.number;
    this.#take(block, line, block.kind === "comment" && !isOneLine ? "comment" : "prose");
    if (isLast) this.#finish(block);
  }
  /** The paragraph that the present line follows directly, in the same containers. */
  #paragraphAbove() {
    return this.#leaf?.kind === "paragraph" && this.#isInAll() ? this.#leaf : void 0;
  }
  #underlines(line) {
    if (!this.#paragraphAbove() || !this.#cursor.match(UNDERLINE)) return false;
    this.closeLeaf();
    const heading = this.#markdown.blocks.at(-1);
    if (heading?.kind !== "paragraph") return false;
    heading.kind = "heading";
    heading.level = this.#cursor.character === "=" ? 1 : 2;
    this.#take(heading, line);
    return true;
  }
  /** The line under a table's header row, which was taken for the last line of a paragraph. */
  #opensTable(line) {
    const paragraph = this.#paragraphAbove();
    const rule2 = paragraph && this.#cursor.match(TABLE_RULE)?.[0];
    const header = this.#markdown.lines[line.number - 2];
    if (!paragraph || !rule2 || !header?.text.includes("|")) return false;
    const cells = rowCells(rule2);
    if (!isTableRule(cells) || cells.length !== rowCells(header.text.slice(header.margin)).length) return false;
    let table = paragraph;
    if (paragraph.firstLine < header.number) {
      paragraph.lastLine--;
      paragraph.end = header.start - 1;
      this.closeLeaf();
      table = header.block = this.#add("table", header, header.margin, paragraph.parent);
    }
    table.kind = "table";
    this.#leaf = table;
    this.#take(table, line);
    return true;
  }
  /** Markers that are nested too deeply are read as text. */
  #opensContainer(line) {
    const cursor = this.#cursor;
    if (this.#depth >= LIMITS.nesting) return false;
    if (cursor.character === ">") {
      this.#passQuoteMark(this.#openContainer("quote", line).block, line);
      return true;
    }
    const [marker, number2 = "1", blankRest] = cursor.match(ITEM) ?? [];
    const isEmpty = blankRest !== void 0;
    if (!marker || this.#paragraphAbove() && (isEmpty || Number(number2) !== 1)) return false;
    if (this.#containers[this.#depth - 1]?.marker !== marker.slice(-1))
      this.#openContainer("list", line).marker = marker.slice(-1);
    const item = this.#openContainer("item", line);
    item.width = cursor.indent + marker.length;
    cursor.passMarker(marker.length);
    const gap = isEmpty || cursor.indent > CODE_INDENT ? 1 : cursor.indent;
    item.width += gap;
    cursor.takeColumns(gap);
    this.#take(item.block, line);
    return true;
  }
  #passQuoteMark(quote, line) {
    this.#cursor.passMarker(1);
    this.#cursor.takeColumns(1);
    this.#take(quote, line);
  }
  #openContainer(kind, line) {
    const container = { block: this.#open(kind, line), marker: "", width: 0 };
    this.#depth = this.#containers.push(container);
    return container;
  }
  #openLeaf(kind, line) {
    const leaf = this.#open(kind, line);
    this.#leaf = leaf;
    return leaf;
  }
  #open(kind, line) {
    if (kind !== "item" && this.#depth > 0 && this.#containers[this.#depth - 1]?.block.kind === "list") this.#depth--;
    this.#closeUnmatched();
    return this.#add(kind, line, this.#cursor.next, this.#containers.at(-1)?.block);
  }
  #closeUnmatched() {
    this.closeLeaf();
    while (!this.#isInAll()) this.#containers.pop();
  }
  #finish(leaf) {
    leaf.isUnclosed = false;
    this.#leaf = void 0;
  }
  #add(kind, line, margin, parent) {
    const block = {
      kind,
      markdown: this.#markdown,
      parent,
      start: line.start + margin,
      end: line.start + line.text.length,
      firstLine: line.number,
      lastLine: line.number,
      level: 0,
      info: "",
      isUnclosed: false,
      inlines: void 0
    };
    this.#markdown.blocks.push(block);
    return block;
  }
  #take(block, line, zone = "prose") {
    line.zone = zone;
    line.margin = this.#cursor.next;
    extend(block, line);
  }
  #splitOffDefinitions(paragraph) {
    const found = definitionsOpening(paragraph);
    if (found.length === 0) return;
    const { blocks, definitions } = this.#markdown;
    blocks.pop();
    let block;
    let next = 0;
    for (const line of linesOf(paragraph)) {
      if (!block || (block.inlines?.links[0]?.end ?? Infinity) < line.start) {
        const [key, link] = found[next++] ?? [];
        block = this.#add(link ? "definition" : "paragraph", line, line.margin, paragraph.parent);
        if (link)
          block.inlines = {
            links: [link],
            marks: [
              { start: link.start, end: link.end, kind: "link", text: this.#markdown.text.slice(link.start, link.end) }
            ]
          };
        if (key && link && !definitions.has(key)) definitions.set(key, link);
      }
      line.block = block;
      block.lastLine = line.number;
      block.end = line.start + line.text.length;
    }
  }
};

// src/core/formats/markdown/read.ts
var MENTION = /`[^`]{1,200}`|[\]>/][^\s`[<|;]*|\.[a-z]+/g;
var KEPT_CHARACTERS = 2 ** 17;
var kept = /* @__PURE__ */ new Map();
var keptCharacters = 0;
function readMarkdown(text, dialect = "commonmark") {
  const models = cached(kept, dialect, () => /* @__PURE__ */ new Map());
  return cached(models, text, () => {
    keptCharacters += text.length;
    if (keptCharacters > KEPT_CHARACTERS) {
      for (const old of kept.values()) old.clear();
      keptCharacters = text.length;
    }
    return scanBlocks(text, dialect);
  });
}
function readDocument(text, file) {
  const most = LIMITS.markdownMentions;
  if (text.length > most) {
    for (let count = 0, at = 0; at >= 0; at = matchEnd(MENTION, text, at))
      if (count++ > most) throw new FileFailure("file-too-large", file, `${most} links, code spans, tags and paths`);
  }
  return readMarkdown(text, dialectOf(file));
}
function dialectOf(file) {
  return /\.mdx$/i.test(file) ? "mdx" : "commonmark";
}
function markdownLines(text) {
  return readMarkdown(text, "loose").lines;
}
function proseLines(text) {
  return markdownLines(text).filter((line) => line.zone === "prose");
}
function proseTexts(text) {
  return /```|~~~|<!--|^\n*---/.test(text) ? proseLines(text).map((line) => line.text) : text.split("\n");
}

// src/core/files/walk-readable.ts
function walkReadable(tree, folder, enters = () => true) {
  const failures = [];
  const canList = (path) => {
    const listed2 = attempt(() => tree.list(path));
    if (listed2 instanceof FileFailure) failures.push(listed2);
    return !(listed2 instanceof FileFailure);
  };
  const files = canList(folder) ? tree.walk(folder, (path, name) => enters(path, name) && canList(path)) : [];
  return { files, failures };
}

// src/core/files/claims.ts
var WHOLE_FILE = { start: 0, end: Number.POSITIVE_INFINITY };
var Claims = class {
  /** Sorted by start. */
  #ranges = /* @__PURE__ */ new Map();
  /** Claims all that the edits touch, unless some of it is taken. */
  take(edits) {
    const wanted = edits.map((edit) => ({
      taken: cached(this.#ranges, edit.file, () => []),
      range: edit.kind === "splice" ? edit : WHOLE_FILE
    }));
    if (wanted.some(({ taken, range }) => overlaps(taken[positionAfter(taken, range.end) - 1], range))) return false;
    for (const { taken, range } of wanted) taken.splice(positionAfter(taken, range.start), 0, range);
    return true;
  }
};
function overlaps(taken, range) {
  if (!taken || taken.end < range.start) return false;
  const onlyMeet = taken.end === range.start;
  return !onlyMeet || taken.start === taken.end || range.start === range.end;
}
function positionAfter(ranges, offset) {
  return ranges.findLastIndex((range) => range.start <= offset) + 1;
}

// src/core/files/workspace.ts
var Workspace = class _Workspace extends Tree {
  /** Rises with every edit, so that a model built on the workspace knows when to read again. */
  revision = 0;
  #files = /* @__PURE__ */ new Map();
  /** In the order of their first edit, which is the order of writing. */
  #edited = /* @__PURE__ */ new Map();
  #folderRevisions = /* @__PURE__ */ new Map();
  /** The revision of the latest edit below a folder, given by its real path. */
  revisionOf(folder) {
    return this.#folderRevisions.get(folder) ?? 0;
  }
  /** The same files, under an overlay of their own that starts empty. */
  fork() {
    return new _Workspace(this.source);
  }
  /** The text, without byte-order mark and with `\n` line ends. Undefined when there is no such file. */
  read(path) {
    return this.#textFile(path)?.text;
  }
  /** For a file that only adds detail, and whose failure is not the caller's to report. */
  readOrEmpty(path) {
    const text = attempt(() => this.read(path));
    return typeof text === "string" ? text : "";
  }
  /** Applies edits that belong together, or throws. */
  apply(edits) {
    const [outcome] = this.applyEach([edits]);
    if (outcome instanceof FileFailure) throw outcome;
  }
  /**
   * Applies each group whole or not at all. All offsets refer to the files as they stand before the call, so a group
   * that overlaps an earlier one has to be worked out again.
   */
  applyEach(groups) {
    const claims = new Claims();
    const accepted = [];
    const outcomes = groups.map((group) => {
      const edits = attempt(() => group.map((edit) => this.#prepare(edit)));
      if (edits instanceof FileFailure) return edits;
      if (!claims.take(edits)) return "overlaps";
      for (const edit of edits) accepted.push(edit);
      return "applied";
    });
    const splices = /* @__PURE__ */ new Map();
    for (const edit of accepted) {
      if (edit.kind === "splice") cached(splices, edit.file, () => []).push(edit);
      this.#perform(edit);
    }
    for (const [file, list] of splices) this.#open(file).content = this.#textFile(file)?.spliced(list);
    if (accepted.length > 0) this.revision++;
    return outcomes;
  }
  /** The difference between the disk as it was read and the overlay. */
  changes() {
    return [...this.#edited].flatMap(([file, { original: before, content, mode }]) => {
      const after = bytesOf(content);
      return (before && after ? before.equals(after) : before === after) ? [] : [{ file, before, after, mode }];
    });
  }
  /** Checks an edit, and restates it for the file's real path. */
  #prepare(edit) {
    const entry = this.entry(edit.file);
    const file = entry?.real ?? this.#realPathOfNew(edit.file);
    if (entry?.kind === "outside" || !isWritablePath(file)) throw new FileFailure("outside-project", edit.file);
    if (!this.source.isOnDisk(file)) throw new FileFailure("not-checked-out", edit.file);
    if (edit.kind === "copy") this.#requireFile(edit.from);
    if (!entry) {
      if (edit.kind === "splice" || edit.kind === "delete") throw new FileFailure("file-not-found", edit.file);
      return { ...edit, file };
    }
    if (edit.kind === "create" || edit.kind === "copy") throw new FileFailure("file-exists", edit.file);
    if (entry.isLink && (edit.kind === "delete" || edit.kind === "overwrite"))
      throw new FileFailure("file-is-link", edit.file);
    this.#requireFile(edit.file);
    if (!this.#edited.has(file) && ((this.stat(file)?.mode ?? 0) & 128) === 0)
      throw new FileFailure("file-read-only", edit.file);
    if (edit.kind === "splice" || edit.kind === "append") this.read(edit.file);
    if (edit.kind !== "append") return { ...edit, file };
    const text = this.read(file) ?? "";
    const lineBreak = text === "" || text.endsWith("\n") ? "" : "\n";
    return { kind: "splice", file, start: text.length, end: text.length, text: lineBreak + edit.text };
  }
  #perform(edit) {
    const open = this.#open(edit.file);
    this.#edited.set(edit.file, open);
    for (let path = edit.file; path !== ""; path = parentOf(path))
      this.#folderRevisions.set(parentOf(path), this.revision + 1);
    if (edit.kind === "splice") return;
    if (edit.kind === "delete") {
      open.mode = this.stat(edit.file)?.mode;
      open.content = void 0;
      this.removeName(edit.file);
      return;
    }
    if (edit.kind === "copy") {
      open.mode = this.stat(edit.from)?.mode;
      open.content = this.#requireFile(edit.from).content;
    } else open.content = new TextFile(edit.text);
    this.addName(edit.file);
  }
  #realPathOfNew(path) {
    const folder = parentOf(path);
    const entry = this.entry(folder);
    if (entry && entry.kind !== "folder") throw new FileFailure("write-failed", path, "ENOTDIR");
    return childOf(entry?.real ?? this.#realPathOfNew(folder), nameOf(path));
  }
  #textFile(path) {
    if (!this.entry(path)) return void 0;
    const open = this.#requireFile(path);
    if (Buffer.isBuffer(open.content)) open.content = TextFile.decode(open.content, path);
    return open.content;
  }
  #requireFile(path) {
    const entry = this.entry(path);
    if (entry?.kind === "file") return this.#open(entry.real, entry.kind);
    throw new FileFailure(
      !entry ? "file-not-found" : entry.kind === "outside" ? "outside-project" : "not-a-file",
      path
    );
  }
  #open(real, kind = this.kind(real)) {
    return cached(this.#files, real, () => {
      const original = kind === "file" ? this.source.bytes(real) : void 0;
      return { original, content: original };
    });
  }
};
function bytesOf(content) {
  return content instanceof TextFile ? content.encode() : content;
}

// src/core/formats/gitignore.ts
var import_ignore = new Proxy({}, { get: (_, name) => (import_ignore = __toESM(require("../vendor/ignore.js"), 1))[name] });
function gitignoreVerdicts(textIn) {
  const rules = /* @__PURE__ */ new Map();
  const rulesIn = (folder) => cached(rules, folder, () => {
    const lines = textIn(folder).split("\n").filter(isSimpleGlob);
    return lines.some(Boolean) ? (0, import_ignore.default)({ ignorecase: false, allowRelativePaths: true }).add(lines) : void 0;
  });
  const verdicts = /* @__PURE__ */ new Map([["/", false]]);
  const isIgnored = (path) => cached(verdicts, path, () => {
    const parent = parentOf(path.replace(/\/$/, ""));
    if (isIgnored(`${parent}/`)) return true;
    for (let folder = parent; ; folder = parentOf(folder)) {
      const verdict = rulesIn(folder)?.test(path.slice(folder === "" ? 0 : folder.length + 1));
      if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
      if (folder === "") return false;
    }
  });
  return isIgnored;
}

// src/core/git/earlier-source.ts
function earlierSource(present, old, changed) {
  const touched = /* @__PURE__ */ new Set();
  for (const path of changed)
    for (let folder = parentOf(path); !touched.has(folder); folder = parentOf(folder)) touched.add(folder);
  const tree = new Tree(present);
  const listings = /* @__PURE__ */ new Map();
  const list = (folder) => !touched.has(folder) ? present.list(folder) : cached(listings, folder, () => {
    const entry = tree.entry(folder);
    const now = entry?.kind === "folder" && entry.real === folder ? [...present.list(folder)] : [];
    const wasThere = (path) => !changed.has(path) && (!touched.has(path) || list(path).size > 0);
    return new Map([...now.filter(([name]) => wasThere(childOf(folder, name))), ...old.list(folder)]);
  });
  const from = (file) => changed.has(file) ? old : present;
  return {
    root: present.root,
    list,
    bytes: (file) => from(file).bytes(file),
    skim: (file, limit) => from(file).skim(file, limit),
    isOnDisk: () => false
  };
}

// src/core/git/git.ts
var import_node_child_process = new Proxy({}, { get: (_, name) => (import_node_child_process = require("node:child_process"))[name] });
var import_node_fs7 = new Proxy({}, { get: (_, name) => (import_node_fs7 = require("node:fs"))[name] });
var import_node_path9 = new Proxy({}, { get: (_, name) => (import_node_path9 = require("node:path"))[name] });
var SAFE_SETTINGS = [
  "core.fsmonitor=false",
  "safe.bareRepository=explicit",
  "core.hooksPath=/dev/null",
  "core.quotePath=false",
  "log.showSignature=false",
  "log.follow=false",
  "log.showRoot=true",
  "log.mailmap=false",
  "color.ui=false"
];
var MOST_BATCHES = 20;
function gitRootOf(folder) {
  for (let current = folder; ; current = (0, import_node_path9.dirname)(current)) {
    if ((0, import_node_fs7.existsSync)((0, import_node_path9.join)(current, ".git"))) return current;
    if ((0, import_node_path9.dirname)(current) === current) return void 0;
  }
}
var opened = /* @__PURE__ */ new WeakMap();
var Git = class _Git {
  root;
  /** The folder's path within the repository. */
  prefix;
  #top;
  #env;
  #answers = /* @__PURE__ */ new Map();
  #contents = /* @__PURE__ */ new Map();
  constructor(root, top, host) {
    this.root = root;
    this.prefix = relativePath(top, root);
    this.#top = top;
    const inherited = Object.entries(host.env).filter(
      ([name]) => !/^GIT_(?:DIR|WORK_TREE|INDEX_FILE|PREFIX)$/.test(name)
    );
    const index = host.env.GIT_INDEX_FILE && (0, import_node_path9.resolve)(top, host.env.GIT_INDEX_FILE);
    if (index && (0, import_node_path9.dirname)(index) === this.#folders().own) inherited.push(["GIT_INDEX_FILE", index]);
    this.#env = { ...Object.fromEntries(inherited), GIT_ALLOW_PROTOCOL: "", GIT_NO_LAZY_FETCH: "1", LC_ALL: "C" };
  }
  /** Undefined outside a repository. It starts no process. */
  static open(root, host) {
    const byRoot = cached(opened, host, () => /* @__PURE__ */ new Map());
    return cached(byRoot, root, () => {
      const top = gitRootOf(root);
      return top === void 0 ? void 0 : new _Git(root, top, host);
    });
  }
  /**
   * What git prints, or undefined when it cannot answer (not installed, no commit yet, a refused repository).
   * Names from the project go in `input` or after `--`. Commands that print contents need `--no-textconv --no-ext-diff`.
   */
  run(args, options) {
    return this.bytes(args, options)?.toString();
  }
  bytes(args, options = {}) {
    return cached(this.#answers, JSON.stringify([args, options]), () => this.#start(args, options));
  }
  #start(args, { input = "", okStatus = [0], settings = [] }) {
    const options = [...SAFE_SETTINGS, ...settings].flatMap((setting) => ["-c", setting]);
    if (args[0] !== "check-ignore") options.push("--literal-pathspecs");
    const place = ["-C", this.root, `--work-tree=${this.#top}`];
    const { status, stdout } = (0, import_node_child_process.spawnSync)("git", [...place, "--no-optional-locks", ...options, ...args], {
      // Windows looks for the program in the working folder first, so that must not be the project.
      cwd: (0, import_node_path9.parse)(this.root).root,
      env: this.#env,
      input,
      maxBuffer: LIMITS.gitOutputBytes,
      timeout: LIMITS.gitSeconds * 1e3,
      windowsHide: true
    });
    return status !== null && okStatus.includes(status) ? stdout : void 0;
  }
  /** Whether history is cut off, so that dates and deletions cannot be trusted. */
  isShallow() {
    return (0, import_node_fs7.existsSync)((0, import_node_path9.join)(this.#folders().common, "shallow"));
  }
  /** Whether old contents or folders were left on the server. Such a clone marks the packs that it fetched. */
  isPartial() {
    const packs = (0, import_node_path9.join)(this.#folders().common, "objects/pack");
    return (0, import_node_fs7.existsSync)(packs) && (0, import_node_fs7.readdirSync)(packs).some((name) => name.endsWith(".promisor"));
  }
  /** Whether a rebase, a merge or the like has stopped half-way. */
  isInterrupted() {
    const marks = ["rebase-merge", "rebase-apply", "MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD", "BISECT_LOG"];
    return marks.some((mark) => (0, import_node_fs7.existsSync)((0, import_node_path9.join)(this.#folders().own, mark)));
  }
  /** False when the checkout is certainly whole. */
  mayBeSparse() {
    return (0, import_node_fs7.existsSync)((0, import_node_path9.join)(this.#folders().own, "info/sparse-checkout"));
  }
  /** In a linked worktree or a submodule, `.git` is a file that names them. */
  #folders = lazy(() => {
    const pointer = (file) => {
      const text = attempt(() => readText(file));
      return typeof text === "string" ? text.replace(/^gitdir: /, "").trim() : "";
    };
    const dotGit = (0, import_node_path9.join)(this.#top, ".git");
    if ((0, import_node_fs7.statSync)(dotGit).isDirectory()) return { own: dotGit, common: dotGit };
    const own = (0, import_node_path9.resolve)(this.#top, pointer(dotGit));
    return { own, common: (0, import_node_path9.resolve)(own, pointer((0, import_node_path9.join)(own, "commondir"))) };
  });
  /** The hash of the present commit. Undefined before the first. */
  head() {
    return this.run(["rev-parse", "--verify", "--quiet", "HEAD"])?.trim();
  }
  /** The contents of objects, named by hash or as `REVISION:./PATH`. Undefined where there is none. */
  contents(names) {
    const unread = [...new Set(names)].filter((name) => !this.#contents.has(name));
    for (const name of unread) this.#contents.set(name, void 0);
    let pending = this.#withoutLacking(unread.filter((name) => !/[\n\r]/.test(name)));
    for (let starts = 0; pending.length > 0 && starts < MOST_BATCHES; starts++)
      pending = pending.slice(this.#readBatch(pending) + 1);
    return names.map((name) => this.#contents.get(name));
  }
  /** How many of the names git answered. */
  #readBatch(names) {
    const input = `${names.join("\n")}
`;
    const output = this.#start(["cat-file", "--batch=%(objectsize)"], { input, okStatus: [0, 128] });
    if (!output) return names.length;
    let offset = 0;
    for (const [answered2, name] of names.entries()) {
      const start = output.indexOf("\n", offset) + 1;
      if (start === 0) return answered2;
      const size = Number.parseInt(/^\d+\n/.exec(output.toString("latin1", offset, start))?.[0] ?? "", 10);
      offset = Number.isNaN(size) ? start : start + size + 1;
      if (!Number.isNaN(size)) this.#contents.set(name, output.subarray(start, start + size));
    }
    return names.length;
  }
  /** One call tells which hashes a partial clone lacks, however many they are. */
  #withoutLacking(names) {
    const isHash = (name) => /^[\da-f]{40,}$/.test(name);
    if (!names.some(isHash) || !this.isPartial()) return names;
    const list = ["rev-list", "--objects", "--no-walk", "--missing=allow-any", "--ignore-missing", "--stdin"];
    const listed2 = this.run(list, { input: `${names.filter(isHash).join("\n")}
` });
    const held = new Set(listed2?.match(/^\w+/gm));
    return names.filter((name) => listed2 === void 0 || !isHash(name) || held.has(name));
  }
  /** The tracked files that are not as a commit has them, on the disk or, if `staged`, in the index. */
  differences(commit, { staged: staged2 = false } = {}) {
    const settings = staged2 ? [] : this.withoutFilters();
    return settings && this.#diff([...staged2 ? ["--cached"] : [], commit], settings);
  }
  /** The files that differ between two commits, as the first has them. An empty name is no commit. */
  changesBetween(from, to) {
    const nothing = () => this.run(["hash-object", "-t", "tree", "--stdin"])?.trim() ?? "";
    return this.#diff([from || nothing(), to || nothing()], []);
  }
  #diff(sides, settings) {
    const args = ["diff", "-z", "--raw", "--no-abbrev", "--relative", "--no-renames", "--no-ext-diff", "--no-textconv"];
    const listed2 = this.run([...args, "--ignore-submodules", ...sides, "--"], { settings });
    if (listed2 === void 0) return void 0;
    const old = /* @__PURE__ */ new Map();
    const fields = nulSeparated(listed2).values();
    for (const field of fields) {
      const [[mode = "", , hash = ""], path = ""] = [field.slice(1).split(" "), fields.next().value];
      old.set(path, mode === "000000" ? void 0 : { path, mode, hash });
    }
    return old;
  }
  /** Comparing the work tree runs a repository's clean filters. These settings switch each off by name. */
  withoutFilters() {
    const keys = this.run(["config", "-z", "--name-only", "--get-regexp", String.raw`^filter\.`], { okStatus: [0, 1] });
    return keys === void 0 || keys.includes("=") ? void 0 : nulSeparated(keys).map((key) => `${key}=`);
  }
  /** Those of the files that git passes through a filter, which is how it encrypts. Large-file storage aside. */
  filtered(files) {
    const input = files.map((file) => `${file}\0`).join("");
    const fields = (input && this.run(["check-attr", "-z", "--stdin", "filter"], { input }))?.split("\0") ?? [];
    return fields.filter(
      (_, index) => index % 3 === 0 && !/^(?:unspecified|unset|lfs|)$/.test(fields[index + 2] ?? "")
    );
  }
};
function nulSeparated(output) {
  return output.split("\0").filter(Boolean);
}

// src/core/git/stored-source.ts
var import_node_fs8 = new Proxy({}, { get: (_, name) => (import_node_fs8 = require("node:fs"))[name] });
var import_node_path10 = new Proxy({}, { get: (_, name) => (import_node_path10 = require("node:path"))[name] });
var LINK = "120000";
var SUBMODULE = "160000";
var LINK_HOPS = 40;
var READ_AHEAD = 200;
var StoredSource = class {
  root;
  #git;
  #beyond;
  #files;
  #children = /* @__PURE__ */ new Map([["", []]]);
  #listings = /* @__PURE__ */ new Map();
  #contents = /* @__PURE__ */ new Map();
  /** `beyond` holds the rest of the tree, which links may lead to. */
  constructor(git, files, beyond) {
    this.#beyond = beyond;
    this.root = git.root;
    this.#git = git;
    this.#files = new Map(files.map((file) => [file.path, file]));
    for (const { path, mode } of files) {
      this.#add(path);
      if (mode === SUBMODULE) this.#children.set(path, []);
    }
  }
  has(path) {
    return this.#files.has(path) || this.#children.has(path);
  }
  list(folder) {
    const entries = () => (this.#children.get(folder) ?? []).map((path) => this.#toEntry(path));
    return cached(this.#listings, folder, () => new Map(entries().map((entry) => [entry.name, entry])));
  }
  bytes(path) {
    const file = this.#files.get(path);
    if (!file) return void 0;
    if (file.bytes) return file.bytes();
    if (!this.#contents.has(path)) {
      const others = this.#alike().get(kindOf2(file))?.splice(0, READ_AHEAD) ?? [];
      const wanted = [file, ...others.filter((other) => !other.bytes && !this.#contents.has(other.path))];
      const contents = this.#git.contents(wanted.map(({ hash }) => hash));
      for (const [index, read] of wanted.entries()) this.#contents.set(read.path, contents[index]);
    }
    const bytes = this.#contents.get(path);
    if (!bytes) throw new FileFailure("not-checked-out", path);
    if (bytes.length > LIMITS.fileBytes) throw new FileFailure("file-too-large", path, `${LIMITS.fileBytes >> 20} MiB`);
    return bytes;
  }
  skim(path) {
    return this.bytes(path);
  }
  isOnDisk() {
    return false;
  }
  #alike = lazy(() => groupBy(this.#files.values(), kindOf2));
  #add(path) {
    const parent = parentOf(path);
    if (!this.#children.has(parent)) this.#add(parent);
    cached(this.#children, parent, () => []).push(path);
  }
  #toEntry(path) {
    const isLink = this.#files.get(path)?.mode === LINK;
    const real = isLink ? this.#resolve(path) : path;
    if (real === void 0) return { name: nameOf(path), kind: "other", isLink, real: path };
    const kind = leavesRoot(real) ? "outside" : this.#children.has(real) ? "folder" : this.#files.has(real) ? "file" : this.#beyond?.kind(real) ?? "other";
    return { name: nameOf(path), kind, isLink, real };
  }
  /** Undefined for a link to nothing, or one that goes round. */
  #resolve(link) {
    let pending = link.split("/");
    let real = "";
    for (let hops = 0; pending.length > 0; ) {
      real = normalizePath(childOf(real, pending.shift() ?? ""));
      if (leavesRoot(real)) return real;
      if (!this.has(real) && !this.#beyond?.entry(real)) return void 0;
      if (this.#files.get(real)?.mode !== LINK) continue;
      if (++hops > LINK_HOPS) return void 0;
      const target = String(this.bytes(real));
      if (target.startsWith("/")) return target;
      [real, pending] = [parentOf(real), [...target.split("/"), ...pending]];
    }
    return real;
  }
};
function kindOf2({ path, mode }) {
  return mode === LINK ? LINK : (0, import_node_path10.extname)(path);
}
function withLeftOut(disk, leftOut) {
  const isLeftOut = (path) => leftOut.has(path) && !(0, import_node_fs8.existsSync)((0, import_node_path10.join)(disk.root, path));
  const listings = /* @__PURE__ */ new Map();
  const isOnDisk = (path) => path === "" || !isLeftOut(path) && isOnDisk(parentOf(path));
  return {
    root: disk.root,
    list: (folder) => cached(
      listings,
      folder,
      () => new Map([...leftOut.list(folder), ...isLeftOut(folder) ? [] : disk.list(folder)])
    ),
    bytes: (file) => (isLeftOut(file) ? leftOut : disk).bytes(file),
    skim: (file, limit) => (isLeftOut(file) ? leftOut : disk).skim(file, limit),
    isOnDisk
  };
}

// src/core/git/checkout.ts
var PERSONAL_FILES = ["CLAUDE.md", "CLAUDE.local.md", "AGENTS.md"];
var EXECUTABLE = "100755";
var STATES = { S: "left-out", M: "conflicted" };
var opened2 = /* @__PURE__ */ new WeakMap();
var Checkout = class _Checkout {
  /** Undefined for the working tree. */
  revision;
  #disk;
  #host;
  #ignored = /* @__PURE__ */ new Map();
  #hasListing = false;
  #later;
  constructor(disk, host, revision) {
    this.revision = revision;
    this.#disk = disk;
    this.#host = host;
  }
  /** The working tree, shared by all who ask during a run. It starts no process. */
  static open(root, host) {
    const byRoot = cached(opened2, host, () => /* @__PURE__ */ new Map());
    return cached(byRoot, root, () => {
      const disk = new DiskSource(root);
      return cached(byRoot, disk.root, () => new _Checkout(disk, host));
    });
  }
  /** The same folder as git holds it. */
  at(revision) {
    return new _Checkout(this.#disk, this.#host, revision);
  }
  /** As it was before a change. */
  before(old) {
    const earlier = new _Checkout(this.#disk, this.#host, this.revision);
    earlier.#later = { checkout: this, old };
    return earlier;
  }
  get root() {
    return this.#disk.root;
  }
  /** Undefined outside a repository, and where an enclosing one ignores the whole folder. */
  get git() {
    const git = Git.open(this.root, this.#host);
    return git?.prefix && !this.#listing()?.length ? void 0 : git;
  }
  /** Its files, under a new overlay. */
  workspace() {
    return new Workspace(this.#source());
  }
  /** What git does not ignore, and the personal instruction files. A tracked file may be gone from the disk. */
  files = lazy(() => {
    const listing = this.#listing();
    if (this.revision || listing?.length) return [...new Set(listing?.map(({ path }) => path.replace(/\/$/, "")))];
    const { files } = walkReadable(this.#plain(), "", (path) => !this.#rules()(`${path}/`));
    return files.filter((path) => PERSONAL_FILES.includes(nameOf(path)) || !this.#rules()(path));
  });
  /** Whether git could list the files: it is installed, and accepts the repository. */
  isListed() {
    return Boolean(this.#listing()?.length);
  }
  isTracked(path) {
    return this.#tracked().has(path);
  }
  /** Git's id for the contents that it tracks under the path. */
  trackedId(path) {
    return this.#tracked().get(path);
  }
  /** As git records it, since every clone gets that. Undefined where only the disk could say, and it has no such bit. */
  isExecutable(file) {
    const recorded = this.#listing()?.find(({ path }) => path === file)?.mode;
    if (recorded) return recorded === EXECUTABLE;
    const mode = process.platform === "win32" ? void 0 : this.#plain().stat(file)?.mode;
    return mode === void 0 ? void 0 : (mode & 73) !== 0;
  }
  /** The files that git neither tracks nor ignores. */
  untracked() {
    const files = this.files().filter((path) => !this.isTracked(path) && !this.repositories().includes(path));
    const ignored = this.ignored(files);
    return files.filter((path) => !ignored.has(path));
  }
  /** Submodules, and repositories that were only put here. Their files are not this one's. */
  repositories = lazy(
    () => (this.#listing() ?? []).flatMap(
      ({ path, mode }) => mode === SUBMODULE || path.endsWith("/") ? [path.replace(/\/$/, "")] : []
    )
  );
  /** The files that git is told not to put on the disk. */
  leftOut() {
    return (this.#listing() ?? []).filter(({ state }) => state === "left-out");
  }
  /** Git's id of each file whose contents it already holds, so that they need not be read. Undefined if git fails. */
  contentIds() {
    if (this.#later) {
      const { checkout, old } = this.#later;
      const unchanged = [...checkout.contentIds() ?? []].filter(([path]) => !old.has(path));
      return new Map([...unchanged, ...storedIn(old).map(({ path, hash }) => [path, hash])]);
    }
    if (this.revision) return new Map(this.#listing()?.map(({ path, hash }) => [path, hash]));
    const committed = this.git && this.at({ commit: "HEAD" }).#listing();
    if (!committed) return /* @__PURE__ */ new Map();
    const modified = this.git?.differences("HEAD");
    return modified && new Map(committed.flatMap(({ path, hash }) => modified.has(path) ? [] : [[path, hash]]));
  }
  /** The files with an unresolved merge conflict. */
  conflicts() {
    return (this.#listing() ?? []).flatMap(({ path, state }) => state === "conflicted" ? [path] : []);
  }
  /**
   * Those of `paths` that git ignores, or would once there is a repository. They need not exist. A folder's ends in a
   * slash. A link is ignored when either it or its target is, and a tracked file never. Once git has listed the
   * files, it is not asked about those.
   */
  ignored(paths, { evenIfTracked = false } = {}) {
    const asked = paths.map((path) => ({ path, spellings: this.#spellingsOf(path) }));
    const open = [...new Set(asked.flatMap(({ spellings }) => spellings))].filter((path) => !this.#ignored.has(path));
    const doubtful = open.filter((path) => !(this.#hasListing && this.#notIgnored().has(path)));
    const matched = this.#matchedByGit(doubtful);
    for (const path of doubtful) this.#ignored.set(path, matched?.has(path) ?? this.#rules()(path));
    const isIgnored = (path) => this.#ignored.get(path) === true && (evenIfTracked || !this.isTracked(path));
    const found = asked.filter(({ spellings }) => spellings.some(isIgnored));
    return new Set(found.map(({ path }) => path));
  }
  /** Those whose text stays out of whatever is committed or passed on: ignored, or outside the folder. */
  private(paths) {
    const isOutside = (path) => path.startsWith("~/") || leavesRoot(path);
    return /* @__PURE__ */ new Set([...paths.filter(isOutside), ...this.ignored(paths.filter((path) => !isOutside(path)))]);
  }
  /** Those that are private, or that git encrypts. */
  secret(files) {
    const hidden = this.private(files);
    return /* @__PURE__ */ new Set([...hidden, ...this.git?.filtered(files.filter((file) => !hidden.has(file))) ?? []]);
  }
  /** Git refuses a path that leads through a link, so it is asked about each link and about where the path ends up. */
  #spellingsOf(path) {
    const links = [];
    let real = "";
    for (const name of path.split("/").filter(Boolean)) {
      real = childOf(real, name);
      const entry = attempt(() => this.#plain().entry(real));
      if (!entry || entry instanceof Error || !entry.isLink) continue;
      links.push(real);
      if (entry.kind === "outside" || entry.kind === "other") return links;
      real = entry.real;
    }
    return real === "" ? links : [...links, path.endsWith("/") ? `${real}/` : real];
  }
  #matchedByGit(paths) {
    if (paths.length === 0) return void 0;
    const probeOf = (path) => `./${path.replace(/\/$/, "/_")}`;
    const input = paths.map((path) => `${probeOf(path)}\0`).join("");
    const listed2 = this.git?.run(["check-ignore", "-z", "--stdin", "--no-index"], { input, okStatus: [0, 1] });
    const matched = new Set(nulSeparated(listed2 ?? ""));
    return listed2 === void 0 ? void 0 : new Set(paths.filter((path) => matched.has(probeOf(path))));
  }
  /** For when there is no git to ask. */
  #rules = lazy(() => {
    const top = (this.#listing() ? void 0 : gitRootOf(this.root)) ?? this.root;
    const [files, prefix] = [top === this.root ? this.#plain() : new Workspace(top), relativePath(top, this.root)];
    const isIgnored = gitignoreVerdicts((folder) => files.readOrEmpty(childOf(folder, ".gitignore")));
    return (path) => isIgnored(childOf(prefix, path));
  });
  #plain = lazy(() => new Workspace(this.#disk));
  #tracked = lazy(
    () => new Map(this.#listing()?.flatMap(({ path, hash, state }) => state === "untracked" ? [] : [[path, hash]]))
  );
  /** A personal file is listed even when it is ignored. */
  #notIgnored = lazy(
    () => new Set(this.#listing()?.flatMap(({ path }) => PERSONAL_FILES.includes(nameOf(path)) ? [] : [path]))
  );
  #source = lazy(() => {
    const git = Git.open(this.root, this.#host);
    if (git && this.#later) {
      const { checkout, old } = this.#later;
      const stored = new StoredSource(git, storedIn(old), checkout.workspace());
      return earlierSource(checkout.#source(), stored, new Set(old.keys()));
    }
    if (!git || !(this.revision || git.mayBeSparse())) return this.#disk;
    if (this.revision) return new StoredSource(git, this.#listing() ?? []);
    return withLeftOut(this.#disk, new StoredSource(git, this.leftOut()));
  });
  #listing = lazy(() => {
    const git = Git.open(this.root, this.#host);
    const { revision } = this;
    this.#hasListing = true;
    if (this.#later) {
      const { checkout, old } = this.#later;
      const unchanged = (checkout.#listing() ?? []).filter(({ path }) => !old.has(path));
      return [...unchanged, ...storedIn(old).map((file) => ({ ...file, state: "tracked" }))];
    }
    if (typeof revision === "object") {
      const rows2 = git?.run(["ls-tree", "-r", "-z", revision.commit]);
      return rows2 === void 0 ? void 0 : nulSeparated(rows2).map(committedFile);
    }
    const others = ["--others", "--exclude-standard", ...PERSONAL_FILES.map((name) => `--exclude=!${name}`)];
    const rows = git?.run(["ls-files", "-z", "-t", "--stage", ...revision ? [] : others]);
    return rows === void 0 ? void 0 : nulSeparated(rows).map(listedFile);
  });
};
function storedIn(old) {
  return [...old.values()].filter((file) => file !== void 0);
}
function listedFile(row) {
  if (row.startsWith("?")) return { path: row.slice(2), mode: "", hash: "", state: "untracked" };
  const tab = row.indexOf("	");
  const state = STATES[row.charAt(0)] ?? "tracked";
  return { path: row.slice(tab + 1), mode: row.slice(2, 8), hash: row.slice(9, tab - 2), state };
}
function committedFile(row) {
  const tab = row.indexOf("	");
  const hash = row.slice(row.lastIndexOf(" ", tab) + 1, tab);
  return { path: row.slice(tab + 1), mode: row.slice(0, 6), hash, state: "tracked" };
}

// src/core/undo/log.ts
var import_node_fs9 = new Proxy({}, { get: (_, name) => (import_node_fs9 = require("node:fs"))[name] });
var import_node_path11 = new Proxy({}, { get: (_, name) => (import_node_path11 = require("node:path"))[name] });
var UNDO_FOLDER = ".specture/.undo";
var FORMER_UNDO_FOLDERS = {
  ".gsd/.doctor-undo": "forge-doctor",
  ".specture/.refs-undo": "check-refs",
  ".specture/.index-undo": "docs-index"
};
var PERSONAL_FOLDER = "specture/undo";
var RECORD_NAME = /^\d{6}\.json$/;
var Shelf = class {
  tree;
  folder;
  /** It is in the user's own folder, where no clone can put a record. */
  isPersonal;
  constructor(root, folder, isPersonal = false) {
    this.tree = new Tree(root, { followLinks: isPersonal });
    this.folder = childOf(this.tree.real(parentOf(folder)), nameOf(folder));
    this.isPersonal = isPersonal;
  }
  /** The oldest first. */
  records() {
    return this.#names().flatMap((name) => RECORD_NAME.test(name) ? [`${this.folder}/${name}`] : []);
  }
  /** What was set aside keeps its number too. */
  lastNumber() {
    return this.#names().reduce((last, name) => Math.max(last, Number.parseInt(name, 10) || 0), 0);
  }
  adding(number2, bytes) {
    const ignoreFile = `${this.folder}/.gitignore`;
    const file = `${this.folder}/${String(number2).padStart(6, "0")}.json`;
    return [
      ...this.tree.entry(ignoreFile) ? [] : [{ file: ignoreFile, before: void 0, after: Buffer.from("*\n") }],
      { file, before: void 0, after: bytes, mode: 384 }
    ];
  }
  /** With the last record goes the ignore file. */
  removing(...records) {
    const others = this.#names().filter((name) => !records.map(nameOf).includes(name));
    const files = String(others) === ".gitignore" ? [...records, `${this.folder}/.gitignore`] : records;
    return files.map((file) => ({ file, before: bytesIn(this.tree, file), after: void 0 }));
  }
  #names() {
    return this.tree.list(this.folder).flatMap(({ name }) => name.endsWith(".tmp") ? [] : [name]);
  }
};
function personalShelf({ workspace, configDir }) {
  const base = nearestExisting(configDir);
  const folder = (0, import_node_path11.join)(configDir, PERSONAL_FOLDER, digest(workspace.root).slice(0, 16));
  return new Shelf(base, relativePath(base, folder), true);
}
function shelvesOf(context) {
  const project = new Shelf(context.workspace.root, UNDO_FOLDER);
  return (0, import_node_fs9.existsSync)((0, import_node_path11.join)(context.configDir, PERSONAL_FOLDER)) ? [project, personalShelf(context)] : [project];
}
function bytesIn(tree, file) {
  if (leavesRoot(file) || tree.kind(file) === "outside") throw new FileFailure("outside-project", file);
  for (let path = file; path !== ""; path = parentOf(path))
    if (tree.entry(path)?.isLink) throw new FileFailure("file-is-link", path);
  return readBytes(tree.absolute(file), file);
}

// src/core/undo/record.ts
var import_node_path12 = new Proxy({}, { get: (_, name) => (import_node_path12 = require("node:path"))[name] });
var v4 = new Proxy({}, { get: (_, name) => (v4 = __toESM(require("../vendor/valibot.js"), 1))[name] });
function digestOrNull(bytes) {
  return bytes ? digest(bytes) : null;
}
function parseRecord(text, file, command = "") {
  const number2 = v4.optional(v4.number());
  const bytes = v4.nullable(v4.string());
  const tree = {
    files: v4.array(v4.object({ file: v4.string(), before: bytes, after: bytes, mode: number2, modified: number2 })),
    createdFolders: v4.array(v4.string())
  };
  const trees = v4.array(v4.object({ ...tree, root: v4.optional(v4.string()), head: v4.nullish(v4.string()) }));
  const schema2 = v4.variant("format", [
    v4.object({ format: v4.literal(1), at: v4.string(), ...tree }),
    v4.object({ format: v4.literal(2), at: v4.string(), command: v4.string(), trees })
  ]);
  const parsed = v4.safeParse(schema2, parseJsonOrUndefined(text));
  if (!parsed.success) throw new FileFailure("undo-record-invalid", file, "format 1 or 2");
  const stored = parsed.output;
  const record2 = stored.format === 2 ? stored : { format: 2, command, at: stored.at, trees: [stored] };
  for (const { root, head, files, createdFolders } of record2.trees) {
    const paths = [...files.map((entry) => entry.file), ...createdFolders];
    const refused = paths.find((path) => path !== normalizePath(path) || !isWritablePath(path));
    if (refused !== void 0) throw new FileFailure("undo-record-invalid", file, refused);
    if (root !== void 0 && !(0, import_node_path12.isAbsolute)(root)) throw new FileFailure("undo-record-invalid", file, root);
    if (head && !/^[\da-f]+$/.test(head)) throw new FileFailure("undo-record-invalid", file, head);
  }
  return record2;
}

// src/core/undo/save.ts
function save(context, command, given, merges = []) {
  const { workspace, host, now } = context;
  const trees = given.map((tree) => fromProject(workspace.root, tree));
  const changed = trees.filter(({ changes }) => changes.length > 0);
  if (changed.length === 0) return writeTrees(trees, host);
  assertNoConflict(changed, host, merges);
  const recorded = [...groupBy(changed, ({ root }) => root)].map(([root, parts]) => {
    const changes = parts.flatMap((part) => part.changes);
    return {
      root: root === workspace.root ? void 0 : root,
      head: Checkout.open(root, host).git?.head() ?? null,
      files: changes.map(({ file, before, after, mode }) => ({
        file,
        before: before?.toString("base64") ?? null,
        after: digestOrNull(after),
        mode,
        modified: (0, import_node_fs10.statSync)((0, import_node_path13.join)(root, file), { throwIfNoEntry: false })?.mtimeMs
      })),
      createdFolders: foldersToCreate(root, changes)
    };
  });
  const record2 = { format: 2, command, at: now.toISOString(), trees: recorded };
  const bytes = Buffer.from(`${JSON.stringify(record2, null, 1)}
`);
  const shelves = shelvesOf(context);
  const shelf = recorded.some(({ root }) => root !== void 0) ? personalShelf(context) : shelves[0];
  if (bytes.length > LIMITS.fileBytes)
    throw new FileFailure("file-too-large", shelf.folder, `${LIMITS.fileBytes >> 20} MiB`);
  const number2 = Math.max(...shelves.map((one) => one.lastNumber())) + 1;
  writeTrees([{ root: shelf.tree.root, changes: shelf.adding(number2, bytes) }, ...trees], host);
}
function assertNoConflict(trees, host, merges = []) {
  for (const { root, changes } of trees) {
    const marked = changes.filter(hasConflictMarkers).map(({ file: file2 }) => file2);
    const file = [...Checkout.open(root, host).conflicts(), ...marked].find((one) => !merges.includes(one));
    if (file !== void 0) throw new FileFailure("merge-conflict", file);
  }
}
function hasConflictMarkers({ file, before }) {
  const text = before?.includes("<") ? attempt(() => TextFile.decode(before, file).text) : void 0;
  if (typeof text !== "string" || !/^>{7} /m.test(text)) return false;
  return proseLines(text).some((line) => line.text.startsWith("<<<<<<< "));
}
function fromProject(project, { root, changes }) {
  const folder = relativePath(project, root);
  if (folder === "" || leavesRoot(folder)) return { root, changes };
  return { root: project, changes: changes.map((change) => ({ ...change, file: childOf(folder, change.file) })) };
}

// src/core/check/news.ts
function newsAmong(now, before) {
  const lineIn = ({ workspace }) => {
    const lines = /* @__PURE__ */ new Map();
    return ({ file, line }) => {
      if (line === void 0) return "";
      if (!lines.has(file)) lines.set(file, workspace.readOrEmpty(file).split("\n"));
      return lines.get(file)?.[line - 1]?.trim() ?? "";
    };
  };
  const [lineNow, lineBefore] = [lineIn(now), lineIn(before)];
  const likenesses = [
    (hit, lineOf) => `${hit.file}\0${lineOf(hit)}`,
    (hit, lineOf) => lineOf(hit) || hit.file,
    (hit) => hit.file,
    (hit) => hit.subject === void 0 ? hit.file : ""
  ];
  let [fresh, old] = [[...now.hits], [...before.hits]];
  for (const likeness of likenesses) {
    const keyOf = (hit, lineOf) => `${hit.code}\0${hit.subject}\0${likeness(hit, lineOf)}`;
    const unmatched = groupBy(old, (hit) => keyOf(hit, lineBefore));
    fresh = fresh.filter((hit) => !unmatched.get(keyOf(hit, lineNow))?.pop());
    old = [...unmatched.values()].flat();
  }
  return fresh;
}

// src/core/check/run.ts
var NOT_CHECKED = phrase({ en: "Not checked", es: "Sin revisar", pt: "Não verificado" });
function modeOf(flags) {
  return flags["dry-run"] ? "preview" : flags.fix ? "fix" : "diagnose";
}
function runCheck(check, context, options) {
  const run = examine(check, context, options);
  const { model, lang, mode, changes } = run;
  const worthListing = run.outcomes.filter(({ hit }) => options.guesses || !hit.isGuess);
  const excused = context.baseline?.meet(
    check.name,
    worthListing.flatMap(({ finding, hit }) => hit.rule.isGap || finding.status === "fixed" ? [] : [finding]),
    (code, file) => !context.change && context.settings.rules?.[code] !== "off" && (check.covers?.(model, file) ?? true)
  );
  const outcomes = worthListing.filter(({ finding }) => !excused?.known.has(finding));
  const findings = outcomes.map(({ finding }) => finding);
  const { checked, notChecked = [] } = check.coverage(model);
  const gaps = notChecked.map(({ what, why }) => ({ what: what(lang), why: why(lang) }));
  const unread = outcomes.filter(({ hit, finding }) => hit.rule.isGap && finding.status !== "fixed");
  const coverage = {
    checked,
    notChecked: [...gaps, ...unread.map(({ finding: { file, message } }) => ({ what: file, why: message, file }))]
  };
  const patch = mode === "preview" ? patchOf(changes) : void 0;
  const guesses = run.outcomes.length - worthListing.length;
  const known = worthListing.filter(({ finding }) => excused?.known.has(finding));
  const rules = [...codesIn(check.rules), BASELINE_STALE];
  const { lines, fields, verdict } = check.present({
    ...run,
    rules,
    outcomes,
    excused: known,
    findings,
    guesses,
    coverage,
    patch
  });
  const notes = [
    ...gaps.map(({ what, why }) => ({ text: `◐ ${NOT_CHECKED(lang)}: ${what}. ${why}`, tone: "warning" })),
    ...context.change ? [`Only what was made untrue ${context.change.what} is listed.`] : [],
    ...excused ? [...excused.stale.map(findingLine), excused.summary(lang)] : []
  ];
  return {
    command: check.name,
    lines: notes.length > 0 ? [...lines, "", ...notes] : lines,
    findings: [...findings, ...excused?.stale ?? []],
    rules,
    coverage,
    verdict,
    fields: {
      ...mode !== "diagnose" && { changes: listed(changes), patch },
      ...fields,
      ...excused && { baseline: { known: excused.known.size, stale: excused.stale.length } }
    }
  };
}
function examine(check, shared, options) {
  const { mode = "diagnose" } = options;
  const repairs = mode !== "diagnose" || check.rehearses === true;
  const context = repairs ? { ...shared, workspace: shared.workspace.fork() } : shared;
  const { workspace, settings } = context;
  const model = check.read(context, { ...options, mode });
  const lang = languageFor(check.languages, [context.lang, check.language?.(model)], context.locale);
  const isNew = newsFilter(check, context, options);
  const rules = check.rules.filter(({ codes }) => codes.some(({ code }) => settings.rules?.[code] !== "off")).map((one) => () => atChosenLevels(isNew(one, one.find(model)), settings));
  const untried = (finding) => ({ finding, outcome: "remains", initial: true });
  const repaired = repairs ? repair(workspace, rules, check.mend && ((hits) => check.mend?.(model, hits))) : rules.flatMap((find) => find().map(untried));
  const edited = mode === "diagnose" ? [] : check.workspaces?.(model) ?? [workspace];
  const trees = [...new Set(edited)].map((tree) => ({ root: tree.root, changes: tree.changes() }));
  if (mode === "fix") save(context, check.name, trees);
  const toOutcome = (one) => ({
    hit: one.finding,
    wasCleared: one.outcome === "cleared",
    obstacle: one.obstacle,
    finding: findingOf(one, statusOf(one, mode, check.skipsTheRest), repairs, lang)
  });
  const isNews = ({ finding, outcome, initial }) => initial || outcome !== "remains" || mode !== "diagnose" && finding.severity !== "info";
  const changes = trees.flatMap(
    ({ root, changes: changes2 }) => changes2.map((change) => ({ ...change, file: fromProject2(workspace.root, (0, import_node_path14.join)(root, change.file)) }))
  );
  const run = { context, model, mode, lang, outcomes: repaired.filter(isNews).map(toOutcome), changes };
  for (const hit of atChosenLevels(check.act?.(run) ?? [], settings)) run.outcomes.push(toOutcome(untried(hit)));
  return run;
}
function newsFilter(check, { change, workspace }, options) {
  if (!change) return (_, hits) => hits;
  const { before } = change;
  const model = lazy(() => check.read(before, { ...options, mode: "diagnose" }));
  const known = /* @__PURE__ */ new Map();
  const findBefore = (rule2) => {
    try {
      return rule2.find(model());
    } catch (error) {
      if (error instanceof Failure) return [];
      throw error;
    }
  };
  return (rule2, hits) => {
    if (hits.every(({ isGuess }) => isGuess && !options.guesses)) return [];
    const old = cached(known, rule2, () => findBefore(rule2));
    return newsAmong({ hits, workspace }, { hits: old, workspace: before.workspace });
  };
}
function fromProject2(project, absolute) {
  const path = relativePath(project, absolute);
  return leavesRoot(path) ? absolute : path;
}
function atChosenLevels(hits, { rules }) {
  if (!rules) return hits;
  return hits.flatMap((hit) => {
    const level = rules[hit.code];
    return level === "off" ? [] : [level && !hit.isGuess ? { ...hit, severity: level } : hit];
  });
}
function statusOf({ finding, outcome, obstacle }, mode, skipsTheRest = false) {
  if (mode === "diagnose") return "open";
  if (outcome !== "remains") return mode === "fix" ? "fixed" : "would-fix";
  return skipsTheRest || obstacle || finding.obstacle ? "skipped" : "open";
}
function findingOf({ finding: hit, outcome, obstacle }, status, wasTried, lang) {
  const { code, severity, file, line, subject, quotes } = hit;
  const why = outcome === "remains" ? obstacle?.describe ?? hit.obstacle : void 0;
  const how = outcome === "fixed" && status !== "open" ? hit.mended : void 0;
  const message = hit.say(lang) + (how ? ` → ${how(lang)}` : "") + (why ? ` (${why(lang)})` : "");
  const fixable = wasTried ? outcome !== "remains" : Boolean(hit.edits?.length);
  return { code, severity, file, line, subject, message, status, fixable, quotes, ...hit.members };
}

// src/core/formats/markdown/headings.ts
var import_github_slugger = new Proxy({}, { get: (_, name) => (import_github_slugger = __toESM(require("../vendor/github-slugger.js"), 1))[name] });

// src/core/formats/markdown/inlines.ts
var NONE = { marks: [], links: [] };
var HOLDS_INLINES = /* @__PURE__ */ new Set(["paragraph", "heading", "table", "html", "tag", "comment"]);
var SPECIAL = /[\\`[\]<{]/g;
var BACKTICKS = /`+/y;
var AUTOLINK = /<(?:[a-z][a-z\d+.-]{1,31}:[^\0- <>]*|[\w.!#$%&'*+/=?^`{|}~-]+@[a-z\d][a-z\d.-]*)>/iy;
function inlinesOf(block) {
  block.inlines ??= HOLDS_INLINES.has(block.kind) ? scanned(block) : NONE;
  return block.inlines;
}
function scanned(block) {
  const { kind, start, end } = block;
  const source = sourceOf(block);
  if (kind === "comment" && block.isUnclosed) return { marks: [{ start, end, kind, text: source }], links: [] };
  if (source.search(SPECIAL) < 0) return NONE;
  const found = { marks: [], links: [] };
  if (kind === "table")
    for (const line of linesOf(block))
      for (const cell of rowCells(line.text.slice(line.margin)))
        new InlineScanner(block, cell.text, line.start + line.margin + cell.start, found).scan();
  else new InlineScanner(block, source, start, found).scan();
  if (kind === "html") found.links = found.links.filter(({ form }) => form === "html");
  if (found.links.length > 0 || kind === "html") found.marks.sort((a, b) => a.start - b.start);
  return found;
}
var InlineScanner = class {
  #block;
  #text;
  /** Of the text in its file. */
  #offset;
  #found;
  #brackets = [];
  /** Links do not nest, so a bracket before the latest link can open only an image. */
  #latestLink = -1;
  #escaped = -1;
  // What a failed search has learnt, so that no search for a closing mark fails twice.
  #lastRunOfLength;
  #missingClosings = "";
  constructor(block, text, offset, found) {
    this.#block = block;
    this.#text = text;
    this.#offset = offset;
    this.#found = found;
  }
  scan() {
    let after = matchEnd(SPECIAL, this.#text, 0);
    while (after >= 0) after = matchEnd(SPECIAL, this.#text, this.#read(after - 1));
  }
  #read(at) {
    const text = this.#text;
    switch (text[at]) {
      case "\\":
        this.#escaped = at + 1;
        return at + 2;
      case "`":
        return this.#codeSpan(at);
      case "[":
        this.#brackets.push({ at, isImage: text[at - 1] === "!" && this.#escaped !== at - 1 });
        if (this.#brackets.length > LIMITS.nesting) this.#brackets.shift();
        return at + 1;
      case "]":
        return this.#link(at);
      case "{":
        return this.#block.markdown.dialect === "mdx" && text.startsWith("{/*", at) ? this.#comment(at, "*/}") : at + 1;
      default:
        return text.startsWith("<!--", at) ? this.#comment(at, "-->") : this.#tag(at);
    }
  }
  #codeSpan(at) {
    const text = this.#text;
    const start = matchEnd(BACKTICKS, text, at);
    const length = start - at;
    if (this.#lastRunOfLength && (this.#lastRunOfLength.get(length) ?? -1) < start) return start;
    for (let run = text.indexOf("`", start); run >= 0; ) {
      const end = matchEnd(BACKTICKS, text, run);
      if (end - run === length) {
        this.#mark("code", start, run);
        return end;
      }
      run = text.indexOf("`", end);
    }
    this.#lastRunOfLength = /* @__PURE__ */ new Map();
    for (const { 0: run, index } of text.matchAll(/`+/g)) this.#lastRunOfLength.set(run.length, index);
    return start;
  }
  #comment(at, closing) {
    if (this.#missingClosings.includes(closing)) return at + 1;
    const close = this.#text.indexOf(closing, at + 2);
    if (close < 0) {
      this.#missingClosings += closing;
      return at + 1;
    }
    this.#mark("comment", at, close + closing.length);
    return close + closing.length;
  }
  #tag(at) {
    const end = tagEnd(this.#text, at, this.#block.markdown.dialect);
    if (end < 0) return Math.max(at + 1, matchEnd(AUTOLINK, this.#text, at));
    const tag = this.#mark("tag", at, end);
    for (const { name, value, ...target } of attributesOf(tag.text, tag.start))
      if ((name === "href" || name === "src") && !value.includes("\n"))
        this.#found.links.push({
          start: tag.start,
          end: tag.end,
          form: "html",
          isImage: name === "src",
          target,
          destination: value,
          label: void 0
        });
    return end;
  }
  #link(close) {
    const opening = this.#brackets.pop();
    if (!opening || !opening.isImage && opening.at < this.#latestLink) return close + 1;
    const { at, isImage } = opening;
    const tail = this.#inlineTail(close) ?? this.#referenceTail(at, close);
    if (!tail) return close + 1;
    if (!isImage) this.#latestLink = at;
    const before = this.#mark("link", isImage ? at - 1 : at, at + 1);
    const after = this.#mark("link", close, tail.end);
    const { form, target, destination } = tail;
    const label = { start: before.end, end: after.start };
    this.#found.links.push({ start: before.start, end: after.end, form, isImage, target, destination, label });
    return tail.end;
  }
  #inlineTail(close) {
    const tail = inlineTail(this.#text, close + 1);
    if (!tail) return void 0;
    const { start, end } = tail.target;
    const target = { start: this.#offset + start, end: this.#offset + end };
    return { form: "inline", target, destination: markdownDecoded(this.#text.slice(start, end)), end: tail.end };
  }
  /** `[text][label]`, `[label][]` or `[label]`. */
  #referenceTail(open, close) {
    const { definitions } = this.#block.markdown;
    if (definitions.size === 0) return void 0;
    const end = Math.max(close + 1, labelEnd(this.#text, close + 1));
    const start = end > close + "][]".length ? close + 1 : open;
    const label = this.#text.slice(start + 1, Math.max(0, labelEnd(this.#text, start) - 1));
    const isWhole = start !== open || label.length === close - open - 1;
    const definition = isWhole ? definitions.get(labelKey(label)) : void 0;
    return definition && { form: "reference", target: definition.target, destination: definition.destination, end };
  }
  #mark(kind, start, end) {
    const mark = { start: this.#offset + start, end: this.#offset + end, kind, text: this.#text.slice(start, end) };
    this.#found.marks.push(mark);
    return mark;
  }
};

// src/core/formats/markdown/headings.ts
var LONGEST_TEXT = 1e3;
var CUSTOM_ID = /\{:? ?#([^\s{}]+)/g;
var HEADING_TAG = /^<(\/?)h[1-6]\b/i;
var ASTERISKS = /(\\.)|\*+/g;
var EMPHASIS = /(?<![^\s!-/:-@[\]^`{-~])(_{1,3})(?=[^\s_])((?:(?![\s(]_+[^\s_]).)*?[^\s\\])\1(?![^\s!-/:-@[-^`{-~])/g;
function headingOf(line) {
  const match = /^ {0,3}(#{1,6})(?:[ \t](.*))?$/s.exec(line);
  if (!match?.[1]) return void 0;
  const title = (match[2] ?? "").trim().replace(/(?:^|[ \t])#+$/, "");
  return { level: match[1].length, title: title.trimEnd() };
}
function titleRange(heading) {
  const { start, end, level, markdown } = heading;
  const written = markdown.text.slice(start, end);
  if (heading.firstLine < heading.lastLine)
    return { start, end: start + written.slice(0, written.lastIndexOf("\n")).trimEnd().length };
  const title = headingOf(written)?.title ?? "";
  const from = start + written.indexOf(title, level);
  return { start: from, end: from + title.length };
}
function visibleText(block, range = block.kind === "heading" ? titleRange(block) : block) {
  const written = block.markdown.text.slice(range.start, Math.min(range.end, range.start + LONGEST_TEXT));
  if (!/[\n\\`[<{_*&]/.test(written)) return written;
  const { marks, links } = inlinesOf(block);
  const images = links.filter(({ isImage }) => isImage).map(({ start, end }) => ({ start, end, kind: "link", text: "" }));
  const hidden = [...images, ...marks].sort((a, b) => a.start - b.start);
  return textAround(block.markdown.text, hidden, range);
}
function textAround(source, marks, range) {
  const end = Math.min(range.end, range.start + LONGEST_TEXT);
  let text = "";
  let copied = range.start;
  for (const mark of marks) {
    if (mark.start < copied || mark.start >= end) continue;
    text += source.slice(copied, mark.start);
    copied = mark.end;
    if (mark.kind !== "code") continue;
    copied = matchEnd(BACKTICKS, source, mark.end);
    const code = mark.text.slice(0, LONGEST_TEXT).replace(/^ (?! *$)(.*) $/, "$1");
    text = text.slice(0, mark.end - copied) + code.replace(/[\\_*&]/g, "\\$&");
  }
  text = (text + source.slice(copied, end)).replace(/ *\n[ \t>]*/g, "\n");
  return markdownDecoded(text.replace(EMPHASIS, "$2").replace(EMPHASIS, "$2").replace(ASTERISKS, "$1"));
}
function withoutReferences(visible) {
  return visible.replace(/(?<![\w\]])\[([^[\]]+)\]\[[^[\]]*\]/g, "$1");
}
function anchorsOf({ blocks, text }) {
  const anchors = /* @__PURE__ */ new Set();
  const slugger = new import_github_slugger.default();
  const addTitle = (title) => {
    for (const shown of /* @__PURE__ */ new Set([title, withoutReferences(title)])) anchors.add(slugger.slug(shown.normalize("NFC")));
  };
  for (const block of blocks) {
    if (block.kind === "heading") addTitle(visibleText(block));
    if (block.kind === "heading" || block.kind === "paragraph" || block.kind === "table")
      for (const [, id = ""] of text.slice(block.start, block.end).matchAll(CUSTOM_ID)) anchors.add(id.toLowerCase());
    const { marks } = inlinesOf(block);
    let opening;
    for (const [index, { kind, start, text: tag }] of marks.entries()) {
      if (kind !== "tag") continue;
      for (const { name, value } of attributesOf(tag, start))
        if (name === "id" || name === "name") anchors.add(value.toLowerCase());
      const slash = HEADING_TAG.exec(tag)?.[1];
      if (slash === "/" && opening !== void 0)
        addTitle(
          textAround(text, marks.slice(opening, index + 1), { start: marks[opening]?.end ?? 0, end: start }).trim()
        );
      if (slash !== void 0) opening = slash === "" ? index : void 0;
    }
  }
  return anchors;
}

// src/core/formats/markdown/line-parts.ts
var SURELY_A_TAG = /=|^<\/?(?:a|b|br|code|em|i|li|p|strong|td|th|tr|ul) ?\/?>$/i;
function inlineParts(line) {
  const { text, start: offset, block } = line;
  const { marks = [], links = [] } = block ? inlinesOf(block) : {};
  const parts = { code: [], comments: [], links: touching(links, line), plain: "" };
  for (const mark of touching(marks, line)) {
    if (mark.kind === "tag" && !SURELY_A_TAG.test(mark.text)) continue;
    const start = mark.start - offset;
    if (mark.kind === "code") parts.code.push({ text: mark.text, start });
    if (mark.kind === "comment") parts.comments.push({ text: mark.text, start });
    parts.plain += text.slice(parts.plain.length, Math.max(0, start));
    parts.plain += " ".repeat(Math.min(mark.end - offset, text.length) - parts.plain.length);
  }
  parts.plain += text.slice(parts.plain.length);
  return parts;
}
function codeSpans(line) {
  return markdownLines(line).flatMap((read) => inlineParts(read).code);
}
function touching(ranges, { start, text }) {
  let first = 0;
  for (let high = ranges.length; first < high; ) {
    const middle = first + high >> 1;
    if ((ranges[middle]?.end ?? 0) <= start) first = middle + 1;
    else high = middle;
  }
  let end = first;
  while (end < ranges.length && (ranges[end]?.start ?? 0) <= start + text.length) end++;
  return ranges.slice(first, end);
}

// src/core/formats/markdown/path-mentions.ts
var LONGEST_PATH = 400;
var WORD = /(?:\/|\.(?=\w))(?<=([^\s|"“”‘’«»;=—→]*))([^\s|"“”‘’«»;=—→]*)/g;
var POSITION = /(?:::?[\w.:,–-]+(?:\(\))?|#[^/]*)$/;
var NOT_IN_A_PATH = /[\0-#&':^`\x7f-\xbf\xd7\u2000-\u2025\u2027-\u303f\ud83c-\ud83e\uff00-\uff20]/;
var FILE_NAME = /[^.]\.[a-z][a-z\d]{0,9}$|^\.[a-z][\w-]+$/i;
function pathMentions(line, parts) {
  if (line.zone === "code") return addPaths([], { text: line.text, start: 0 }, "command");
  if (line.zone === "frontmatter") return [];
  const { code, links, plain } = parts ?? inlineParts(line);
  const mentions = [];
  for (const link of links) {
    const path = linkedPath(link, line);
    if (path?.text && !isUrl(link.destination)) mentions.push({ ...path, form: "link" });
  }
  for (const { text, start } of code) {
    const from = Math.max(0, start);
    const onThisLine = { text: line.text.slice(from, start + text.length), start: from };
    addPaths(mentions, onThisLine, /[ \n]/.test(text.trim()) ? "command" : "code");
  }
  addPaths(mentions, { text: plain, start: 0 }, "prose");
  return mentions.length > 1 ? mentions.sort((a, b) => a.start - b.start) : mentions;
}
function linkedPath({ form, target }, line) {
  const start = target.start - line.start;
  if (form === "reference" || start < 0 || start > line.text.length) return void 0;
  return { text: line.text.slice(start, target.end - line.start).replace(/\\?(?:\?|(?<!&)#).*/s, ""), start };
}
function isUrl(target) {
  return /^(?:[a-z][a-z\d+.-]*:|\/\/|www\.)/i.test(target);
}
function addPaths(mentions, { text, start }, form) {
  WORD.lastIndex = 0;
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
    const word = `${match[1]}${match[2]}`;
    const index = WORD.lastIndex - word.length;
    if (word.length > LONGEST_PATH) continue;
    const bare = form === "code" || /^[a-z].*[a-z]{2}$/i.test(word) ? { text: word, start: 0 } : withoutPunctuation(word, form === "prose");
    const path = bare.text.replace(POSITION, "");
    if (looksLikePath(path)) mentions.push({ text: path, start: start + index + bare.start, form });
  }
  return mentions;
}
function withoutPunctuation(word, isProse) {
  const opening = (isProse ? /^(?:[('`]|\*{1,3}(?=[\w.]{2})|_(?=.*_\W*$)){0,6}/ : /^[('`]*/).exec(word)?.[0] ?? "";
  const closing = `.,:!?'\`${opening}${isProse ? "*" : ""}`;
  let text = word.slice(opening.length);
  let unopened = text.includes(")") ? text.split(")").length - text.split("(").length : 0;
  for (let last = text.at(-1); last && !text.endsWith("..."); last = text.at(-1)) {
    const isStray = last === ")" && unopened-- > 0;
    if (!isStray && (!closing.includes(last) || text.endsWith("/*") || text.endsWith("/**"))) break;
    text = text.slice(0, -1);
  }
  return { text: text.replace(/'s$/, ""), start: opening.length };
}
function looksLikePath(text) {
  if (NOT_IN_A_PATH.test(text) || text.startsWith("//") || text.startsWith("www.") || !/[a-z\xc0-\uffff]/i.test(text))
    return false;
  return text.includes("/") || FILE_NAME.test(text);
}

// src/core/formats/markdown/writing.ts
function markdownText(text) {
  return printable(text).replace(/[\\`*[\]<>|~&$]|(?<![a-z\d])_|_(?![a-z\d])|^[#+-]|:(?=\/\/)|(?<=www)\./gi, "\\$&");
}
function markdownCode(text) {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const ticks = "`".repeat(longestRun + 1);
  const padding = longestRun > 0 || text === "" ? " " : "";
  return `${ticks}${padding}${printable(text)}${padding}${ticks}`;
}

// src/core/formats/toml.ts
var import_smol_toml = new Proxy({}, { get: (_, name) => (import_smol_toml = require("../vendor/smol-toml.js"))[name] });
function tomlValue(text, file) {
  assertParsableSize(text, file);
  try {
    return (0, import_smol_toml.parse)(text, { maxDepth: LIMITS.nesting, integersAsBigInt: "asNeeded" });
  } catch (error) {
    if (!(error instanceof import_smol_toml.TomlError)) throw error;
    throw new FileFailure("file-syntax", file, /: (.*)/.exec(error.message)?.[1], error.line);
  }
}

// src/core/formats/xml.ts
var import_parse_xml = new Proxy({}, { get: (_, name) => (import_parse_xml = require("../vendor/@rgrove/parse-xml.js"))[name] });
function xmlRoot(text, file) {
  assertParsableSize(text, file);
  try {
    const { root } = (0, import_parse_xml.parseXml)(text, { ignoreUndefinedEntities: true });
    return root ? nodeOf(root) : void 0;
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep(file, 1);
    if (!(error instanceof import_parse_xml.XmlError)) throw error;
    throw new FileFailure("file-syntax", file, error.message.split(" (line", 1)[0], error.line);
  }
}
function nodeOf(element) {
  const children = element.children.filter((child) => child instanceof import_parse_xml.XmlElement).map(nodeOf);
  return { name: element.name, text: children.length > 0 ? "" : element.text.trim(), children };
}

// src/core/formats/yaml-syntax.ts
var import_yaml3 = new Proxy({}, { get: (_, name) => (import_yaml3 = require("../vendor/yaml.js"))[name] });
var isYamlMap = (node) => (0, import_yaml3.isMap)(node);
var isYamlList = (node) => (0, import_yaml3.isSeq)(node);
var isYamlScalar = (node) => (0, import_yaml3.isScalar)(node);
function yamlSyntax(text) {
  return (0, import_yaml3.parseDocument)(text, { uniqueKeys: false, prettyErrors: false }).contents;
}
var scratch = lazy(() => new import_yaml3.Document(null, { compat: "yaml-1.1" }));
var ONE_LINE = {
  collectionStyle: "flow",
  flowCollectionPadding: false,
  lineWidth: 0,
  blockQuote: false,
  doubleQuotedAsJSON: true
};
var SURELY_PLAIN = /^(?!(?:[yn]|yes|no|on|off|true|false|null|e[-+]?\d+)$)[a-z][\w ./()“”;\xc0-\u024f-]*(?<! )$/i;
var SURELY_QUOTED = /^(?=.*(?:: |,))[ !#-~“”…\xc0-\u024f]*$/;
function yamlInline(value) {
  if (value === null) return "null";
  if (typeof value !== "string") return `[${value.map(yamlInline).join(", ")}]`;
  if (SURELY_PLAIN.test(value)) return value;
  if (SURELY_QUOTED.test(value)) return JSON.stringify(value);
  const document = scratch();
  document.contents = document.createNode([value], { aliasDuplicateObjects: false });
  return document.toString(ONE_LINE).trim().slice(1, -1);
}

// src/core/git/since.ts
function since(context, old, what) {
  const checkout = context.checkout.before(old);
  const [workspace, files] = [checkout.workspace(), new Set(old.keys())];
  const difference = { files, old: workspace, now: context.workspace };
  const before = { ...context, checkout, workspace, difference, baseline: void 0 };
  return { ...context, difference, change: { what, before, files } };
}
function sinceRevision(context, revision) {
  const { checkout } = context;
  const git = gitFor(context, "--since");
  const base = git.run(["merge-base", "--end-of-options", revision, "HEAD"])?.trim();
  if (!base) {
    const advice = git.isShallow() ? "The clone is shallow: run git fetch --unshallow, or check out with fetch-depth: 0." : "Check the name, or fetch it.";
    throw new Failure("no-revision", `--since ${revision}: git finds no commit that it shares with HEAD. ${advice}`);
  }
  const added = checkout.untracked().map((path) => [path, void 0]);
  return since(context, new Map([...added, ...answered(git.differences(base))]), `since ${revision}`);
}
function staged(context) {
  const git = gitFor(context, "--staged");
  const checkout = context.checkout.at("index");
  const all = () => git.head() || !checkout.isListed() ? void 0 : new Map(checkout.files().map((path) => [path, void 0]));
  const old = git.differences("HEAD", { staged: true }) ?? all();
  return since({ ...context, checkout, workspace: checkout.workspace() }, answered(old), "by what is staged");
}
function gitFor({ checkout: { git } }, flag) {
  if (!git) throw new Failure("no-git", `${flag} needs a git repository. Run without it to check everything.`);
  return git;
}
function answered(old) {
  if (!old) throw new Failure("no-git", "Git cannot say what has changed. See whether git status works here.");
  return old;
}

// src/core/undo/undo.ts
var import_node_path15 = new Proxy({}, { get: (_, name) => (import_node_path15 = require("node:path"))[name] });
function undo(context, options = {}) {
  const { workspace, host } = context;
  const stored = newestRecord(context, options.command);
  if (!stored) {
    if (!options.dryRun) for (const shelf2 of shelvesOf(context)) finish(shelf2, [], shelf2.removing(), host);
    return void 0;
  }
  const { shelf, file, record: record2 } = stored;
  const trees = record2.trees.map((recorded) => ({ ...recorded, tree: new Tree(recorded.root ?? workspace.root) }));
  const isCommitted = trees.some((recorded) => wasCommitted(recorded.tree, recorded, host));
  const reversals = (isCommitted ? [] : trees).map(({ tree, root, files }) => ({
    root: tree.root,
    shown: (path) => root === void 0 ? path : (0, import_node_path15.join)(root, path),
    changes: files.toReversed().flatMap((entry) => reversal(tree, entry, root))
  }));
  const changes = reversals.flatMap(({ shown, changes: changes2 }) => changes2.map((one) => ({ ...one, file: shown(one.file) })));
  const outcome = isCommitted ? "committed" : changes.length > 0 ? "restored" : "reverted";
  const undone = { command: record2.command, at: record2.at, outcome, changes };
  if (options.dryRun) return undone;
  if (outcome === "restored") options.beforeRestoring?.(record2.command);
  assertNoConflict(reversals, host);
  const bytes = bytesIn(shelf.tree, file);
  const spent = isCommitted ? [
    { file: `${file}.committed`, before: void 0, after: bytes, mode: 384 },
    { file, before: bytes, after: void 0 }
  ] : shelf.removing(file);
  const inTurn = [true, false].flatMap(
    (restores) => reversals.map(({ root, changes: changes2 }) => ({ root, changes: changes2.filter(({ after }) => !after !== restores) }))
  );
  finish(shelf, inTurn, spent, host);
  if (!isCommitted) for (const { tree, createdFolders } of trees) removeEmptyFolders(tree.root, createdFolders);
  return undone;
}
function finish(shelf, restores, spent, host) {
  const ancestry = (path) => path === "" ? [] : [...ancestry(parentOf(path)), path];
  writeTrees([...restores, { root: shelf.tree.root, changes: spent }], host);
  removeEmptyFolders(shelf.tree.root, ancestry(shelf.folder));
}
function newestRecord(context, command) {
  const { root } = context.workspace;
  const read = (shelf, file, owner) => {
    const name = shelf.isPersonal ? shelf.tree.absolute(file) : file;
    const checkout = Checkout.open(shelf.tree.root, context.host);
    const isForeign = () => checkout.isTracked(file) || checkout.repositories().some((folder) => isWithin(folder, file));
    if (!shelf.isPersonal && isForeign()) throw new FileFailure("undo-record-foreign", name);
    const record2 = parseRecord(String(bytesIn(shelf.tree, file)), name, owner);
    const elsewhere = record2.trees.find((tree) => tree.root !== void 0)?.root;
    if (elsewhere && !shelf.isPersonal) throw new FileFailure("undo-record-invalid", name, elsewhere);
    return { shelf, file, record: record2 };
  };
  const shelved = shelvesOf(context).flatMap((shelf) => shelf.records().map((file) => ({ shelf, file }))).sort((a, b) => compareText(b.file.slice(-11), a.file.slice(-11)));
  for (const { shelf, file } of shelved) {
    const stored = read(shelf, file);
    if (command === void 0 || stored.record.command === command) return stored;
  }
  return Object.entries(FORMER_UNDO_FOLDERS).filter(([, owner]) => command === void 0 || owner === command).flatMap(([folder, owner]) => {
    const shelf = new Shelf(root, folder);
    return shelf.records().slice(-1).map((file) => read(shelf, file, owner));
  }).sort((a, b) => compareText(b.record.at, a.record.at))[0];
}
function wasCommitted(tree, { head, files }, host) {
  const { git } = Checkout.open(tree.root, host);
  if (!git || (git.head() ?? null) === head) return false;
  const versions = git.contents(files.flatMap(({ file }) => [`HEAD:./${file}`, `${head ?? "HEAD"}:./${file}`]));
  const same = (a, b) => a?.toString("latin1").replaceAll("\r", "") === b?.toString("latin1").replaceAll("\r", "");
  return files.some(({ file, before }, index) => {
    const [now, then] = [versions[index * 2], head === null ? void 0 : versions[index * 2 + 1]];
    if (same(now, bytesOf2(before))) return false;
    return head === void 0 ? now !== void 0 && same(now, bytesIn(tree, file)) : !same(now, then);
  });
}
function reversal(tree, { file, before, after, mode, modified }, root = "") {
  const [old, current] = [bytesOf2(before), bytesIn(tree, file)];
  if (digestOrNull(current) === digestOrNull(old)) return [];
  if (digestOrNull(current) !== after) throw new FileFailure("undo-conflict", (0, import_node_path15.join)(root, file));
  return [{ file, before: current, after: old, mode, date: modified === void 0 ? void 0 : new Date(modified) }];
}
function bytesOf2(base64) {
  return base64 === null ? void 0 : Buffer.from(base64, "base64");
}

// src/core/undo/report.ts
var WORDS = {
  en: {
    nothing: "There is nothing to undo.",
    what: (command, at) => `what ${command} wrote at ${at}`,
    actions: { create: "Bring back", update: "Restore", delete: "Remove" },
    restored: (what, files) => `Took back ${what}: ${plural(files, "file")}.`,
    preview: (what, files) => `This would take back ${what}: ${plural(files, "file")}. Nothing was written.`,
    committed: (what) => `Nothing is restored: ${what} has been committed since. git revert takes a commit back.`,
    reverted: (what) => `Nothing is restored: ${what} has been taken back already.`
  },
  es: {
    nothing: "No hay nada que deshacer.",
    what: (command, at) => `lo que ${command} escribió el ${at}`,
    actions: { create: "Recrear", update: "Restaurar", delete: "Quitar" },
    restored: (what, files) => `Se deshizo ${what}: ${plural(files, "archivo")}.`,
    preview: (what, files) => `Esto desharía ${what}: ${plural(files, "archivo")}. No se escribió nada.`,
    committed: (what) => `No se restaura nada: ${what} ya está en un commit. Usá git revert para deshacerlo.`,
    reverted: (what) => `No se restaura nada: ${what} ya fue revertido.`
  },
  pt: {
    nothing: "Nenhuma correção para desfazer.",
    what: (command, at) => `o que ${command} gravou em ${at}`,
    actions: { create: "Recriar", update: "Restaurar", delete: "Remover" },
    restored: (what, files) => `Foi desfeito ${what}: ${plural(files, "arquivo")}.`,
    preview: (what, files) => `Isto desfaria ${what}: ${plural(files, "arquivo")}. Nenhum arquivo alterado.`,
    committed: (what) => `Nada é restaurado: ${what} já está em um commit. Use git revert para desfazê-lo.`,
    reverted: (what) => `Nada é restaurado: ${what} já foi revertido.`
  }
};
function runUndo(context, lang, options = {}) {
  const { command = "undo", dryRun = false } = options;
  const words = WORDS[lang];
  const undone = undo(context, options);
  const changes = listed(undone?.changes ?? []);
  const patch = dryRun && undone ? patchOf(undone.changes) : void 0;
  const say = undone && words[dryRun && undone.outcome === "restored" ? "preview" : undone.outcome];
  const lines = [
    ...changes.map(({ file, action }) => ({
      text: `${words.actions[action]}: ${file}`,
      detail: action === "delete" ? "deletion" : true
    })),
    ...patchLines(patch ?? ""),
    { text: say ? say(words.what(undone.command, undone.at), changes.length) : words.nothing, tone: "strong" }
  ];
  const fields = {
    undone: undone ? { command: undone.command, at: undone.at, outcome: undone.outcome } : null,
    changes,
    restored: changes.map(({ file }) => file),
    written: !dryRun && changes.length > 0,
    patch
  };
  return plainResult(command, lines, fields, { files: changes.length });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  BASELINE_STALE,
  Baseline,
  Checkout,
  DAY_MS,
  DiskSource,
  FORMER_UNDO_FOLDERS,
  Failure,
  FileFailure,
  Git,
  LANGUAGES,
  LIMITS,
  SETTINGS_FILE,
  SEVERITIES,
  SEVERITY_ICONS,
  STATUSES,
  TextFile,
  Tree,
  UNDO_FOLDER,
  Workspace,
  actionOf,
  adviceFor,
  anchorsOf,
  assertNoConflict,
  assertParsableSize,
  attempt,
  baselineSchema,
  byIdentity,
  cached,
  calendarDaysBetween,
  childOf,
  clip,
  codeSpans,
  codesIn,
  compareFindings,
  compareSeverity,
  compareText,
  countBySeverity,
  described,
  dialectOf,
  didYouMean,
  digest,
  estimateTokens,
  exactMatcher,
  failureOf,
  family,
  findCycles,
  findingLine,
  findingsByFile,
  fixedPartOf,
  foldCase,
  foldersToCreate,
  frontmatterBlock,
  frontmatterField,
  gitRootOf,
  gitignoreVerdicts,
  globBase,
  globFiles,
  groupBy,
  headingOf,
  identityOf,
  inlineParts,
  inlinesOf,
  isGlob,
  isRecord,
  isSimpleGlob,
  isTableRule,
  isUrl,
  isWithin,
  isWritablePath,
  isYamlList,
  isYamlMap,
  isYamlScalar,
  isoDay,
  jsoncNodeAt,
  jsoncProperty,
  jsoncTokens,
  jsoncValue,
  languageFor,
  lazy,
  leavesRoot,
  lineFinder,
  linesOf,
  linkedPath,
  listed,
  lockTree,
  markdownCode,
  markdownDecoded,
  markdownLines,
  markdownText,
  matchEnd,
  modeOf,
  modelOf,
  nameOf,
  nearest,
  nearestExisting,
  normalizePath,
  nulSeparated,
  objectIn,
  parentOf,
  parseDay,
  parseFrontmatter,
  parseInstant,
  parseJsonOrUndefined,
  parseJsonc,
  parseYaml,
  patchLines,
  patchOf,
  pathExpression,
  pathMatcher,
  pathMentions,
  pause,
  phrase,
  placeOf,
  plainResult,
  plural,
  printable,
  proseLines,
  proseTexts,
  readBytes,
  readDocument,
  readMarkdown,
  readSettings,
  readText,
  relativePath,
  removeEmptyFolders,
  repair,
  rowCells,
  rule,
  runCheck,
  runUndo,
  save,
  scanBlocks,
  settingsSchema,
  shareable,
  shellWord,
  since,
  sinceRevision,
  sourceOf,
  staged,
  stringsIn,
  stripAccents,
  systemCode,
  tableCells,
  titleRange,
  tomlValue,
  tooDeep,
  undo,
  unreadableRule,
  validate,
  visibleText,
  walkReadable,
  withoutReferences,
  writeChanges,
  writeTrees,
  xmlRoot,
  yamlInline,
  yamlSyntax
});
module.exports = { ...module.exports };
