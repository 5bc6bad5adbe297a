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

// src/lore/index.ts
var index_exports = {};
__export(index_exports, {
  STALE_POR_DEFECTO_DIAS: () => STALE_POR_DEFECTO_DIAS,
  diasSinRastro: () => diasSinRastro,
  findTrace: () => findTrace,
  isKit: () => isKit,
  kitConfigSchema: () => kitConfigSchema,
  kitIn: () => kitIn,
  marcaEjercido: () => marcaEjercido,
  recordWithdrawals: () => recordWithdrawals,
  runStaleLore: () => runStaleLore,
  verificaStale: () => verificaStale
});
module.exports = __toCommonJS(index_exports);

// src/lore/config.ts
var v = new Proxy({}, { get: (_, name) => (v = __toESM(require("../vendor/valibot.js"), 1))[name] });
var import_core4 = new Proxy({}, { get: (_, name) => (import_core4 = require("./core.js"))[name] });

// src/lore/successors.ts
var import_core3 = new Proxy({}, { get: (_, name) => (import_core3 = require("./core.js"))[name] });

// src/lore/kit.ts
var import_node_fs = new Proxy({}, { get: (_, name) => (import_node_fs = require("node:fs"))[name] });
var import_node_path = new Proxy({}, { get: (_, name) => (import_node_path = require("node:path"))[name] });
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var CONFIG_FILE = "stale-lore.yml";
var CLAUDE_FOLDER = ".claude";
function kitIn(workspace, isPersonal = false) {
  const published = skillsIn(workspace, "skills");
  const local = published.length > 0 ? [] : skillsIn(workspace, `${CLAUDE_FOLDER}/skills`);
  const folder = local.length > 0 && !workspace.find(CONFIG_FILE) ? CLAUDE_FOLDER : "";
  const file = (name) => workspace.find((0, import_core.childOf)(folder, name)) ?? (0, import_core.childOf)(folder, name);
  return {
    workspace,
    skillsFolder: local.length > 0 ? `${CLAUDE_FOLDER}/skills` : "skills",
    skills: local.length > 0 ? local : published,
    config: file(CONFIG_FILE),
    changelog: file("CHANGELOG.md"),
    ledger: file(".lore/ejercido.json"),
    isPersonal
  };
}
function openKit({ workspace, configDir, host }, root = workspace.root) {
  const kit = kitIn(root === workspace.root ? workspace : openFolder(root, host));
  const personal = (0, import_node_fs.existsSync)(configDir) ? import_node_fs.realpathSync.native(configDir) : void 0;
  const folders = [kit.workspace.root, kit.skillsFolder === "skills" ? "" : kit.workspace.absolute(CLAUDE_FOLDER)];
  return personal && folders.includes(personal) ? kitIn(new import_core.Workspace(personal, { followLinks: true }), true) : kit;
}
function openFolder(root, host) {
  const workspace = import_core.Checkout.open(root, host).workspace();
  const listed = (0, import_core.attempt)(() => workspace.list(""));
  if (listed instanceof import_core.FileFailure) throw new import_core.FileFailure(listed.code, root, listed.detail);
  return workspace;
}
function isKit(workspace) {
  const { skills, skillsFolder, config } = kitIn(workspace);
  return skills.length > 0 && (skillsFolder === "skills" || workspace.kind(config) !== void 0);
}
function skillFile({ skillsFolder }, skill) {
  return `${skillsFolder}/${skill}/SKILL.md`;
}
function ownerOf({ workspace, skillsFolder }) {
  if (skillsFolder !== "skills") return workspace.root;
  return (0, import_node_path.basename)(workspace.root) === CLAUDE_FOLDER ? (0, import_node_path.dirname)(workspace.root) : void 0;
}
function pluginNameOf({ workspace }) {
  const manifest = (0, import_core.parseJsonOrUndefined)(workspace.readOrEmpty(".claude-plugin/plugin.json"));
  return (0, import_core.isRecord)(manifest) && typeof manifest.name === "string" ? manifest.name : void 0;
}
function skillsIn(workspace, folder) {
  if (workspace.kind(folder) !== "folder") return [];
  return workspace.list(folder).map(({ name }) => name).filter((name) => {
    const kind = (0, import_core.attempt)(() => workspace.kind(`${folder}/${name}/SKILL.md`));
    return kind === "file" || kind instanceof import_core.FileFailure;
  });
}

// src/lore/records/changelog.ts
var import_core2 = new Proxy({}, { get: (_, name) => (import_core2 = require("./core.js"))[name] });
var SECTION = /^(?:capacidades retiradas|(?:withdrawn|retired) capabilities):?$/i;
var RETURNED = /^\s+(?:- )?(?:de nuevo en uso|back in use)/i;
var WITHDRAWN_AGAIN = /^\s+(?:- )?(?:retirada de nuevo|withdrawn again)/i;
var MIGRATION = /^\s+(?:- )?(?:migraci[oó]n|migration|sin (?:soporte|reemplazo)|unsupported)/i;
var RELEASE = /^[# \t[]*(?:v?\d|unreleased)/i;
var TITLE = "# Changelog\n";
var BULLET = /^[-*+][ \t]+\*\*((?:\\.|[^\\*]){1,600})\*\*/;
var Changelog = class {
  #kit;
  #text;
  #lines;
  #section;
  #entries;
  constructor(kit) {
    this.#kit = kit;
    this.#text = kit.workspace.read(kit.changelog);
    this.#lines = (0, import_core2.markdownLines)(this.#text ?? "");
    this.#section = sectionLines(this.#lines);
    this.#entries = entriesIn(this.#section);
  }
  /** The day of the capability's standing withdrawal, which is empty when its entry gives none. */
  withdrawnOn(capability) {
    return this.#entryOf(capability)?.withdrawnOn;
  }
  /** Puts the withdrawals, and the returns to use of `today`, in the kit's overlay. What is recorded stays as it is. */
  record(withdrawals, returns, today, words) {
    const splices = returns.map((capability) => this.#addingLine(capability, words.returned(today)));
    const bullets = [];
    for (const withdrawal of new Map(withdrawals.map((entry) => [entry.capacidad, entry])).values()) {
      const { capacidad, fecha, diasSinUso, reemplazo } = withdrawal;
      const details = words.details((0, import_core2.markdownText)(fecha), diasSinUso, (0, import_core2.markdownText)(withdrawal.razon));
      const migration2 = words.migration(reemplazo);
      const entry = this.#entryOf(capacidad);
      if (!entry) {
        bullets.push(`- **${(0, import_core2.markdownText)(capacidad)}**: ${words.withdrawn} ${details}
  ${migration2}
`);
        continue;
      }
      const stated = entry.lines.find((line) => MIGRATION.test(line.text));
      if (reemplazo && !stated?.text.includes((0, import_core2.markdownCode)(reemplazo)))
        splices.push(
          stated ? { start: stated.start, end: endOf(stated), text: `  ${migration2}` } : this.#addingLine(capacidad, migration2)
        );
      if (entry.withdrawnOn === void 0)
        splices.push(this.#addingLine(capacidad, `${words.withdrawnAgain} ${details}`));
    }
    const { workspace, changelog: file } = this.#kit;
    if (bullets.length > 0 && !this.#text?.trim()) {
      const text2 = `${TITLE}
## ${words.section}

${bullets.join("")}`;
      return workspace.apply([{ kind: "append", file, text: text2 }]);
    }
    if (bullets.length > 0) splices.push(this.#adding(bullets.join(""), words));
    workspace.apply(splices.map((splice) => ({ kind: "splice", file, ...splice })));
  }
  #entryOf(capability) {
    return this.#entries.get(keyOf((0, import_core2.printable)(capability)));
  }
  #addingLine(capability, text2) {
    const last = this.#entryOf(capability)?.lines.at(-1);
    return insertion(last ? endOf(last) : 0, `
  ${text2}`);
  }
  /** At the end of the section. A new section goes below the title and its introduction, above the first release. */
  #adding(bullets, words) {
    const section = `## ${words.section}

${bullets}`;
    const text2 = this.#text ?? "";
    if (this.#section.length === 0) {
      const [first, second] = this.#lines.filter((_, index) => levelAt(this.#lines, index));
      const isTitle = first && levelAt(this.#lines, first.number - 1) === 1 && !RELEASE.test(first.text);
      const release = isTitle ? second : first;
      if (release) return insertion(release.start, `${section}
`);
    }
    const last = this.#section.findLast((line) => line.text.trim() !== "" && !/^\[[^\]]*\]: /.test(line.text));
    const end = last ? endOf(last) : text2.trimEnd().length;
    if ((0, import_core2.markdownLines)(`${text2.slice(0, end)}
`).at(-1)?.zone !== "prose")
      throw new import_core2.FileFailure(
        "file-syntax",
        this.#kit.changelog,
        "a code block or comment is not closed",
        this.#lines.length
      );
    const followsEntry = last && /^(?:\s|[-*+] )/.test(last.text);
    return insertion(end, `
${followsEntry ? "" : "\n"}${(last ? bullets : section).slice(0, -1)}`);
  }
};
function withoutWithdrawals(text2) {
  const lines = (0, import_core2.markdownLines)(text2);
  const section = sectionLines(lines);
  const headings = section.filter(({ text: line }) => (0, import_core2.headingOf)(line));
  const ours = /* @__PURE__ */ new Set([...headings, ...[...entriesIn(section).values()].flatMap((entry) => entry.lines)]);
  const rest = lines.flatMap((line) => ours.has(line) ? [] : [line.text]).join("\n");
  return ours.size > 0 && rest.trim() === TITLE.trim() ? "" : rest;
}
function entriesIn(section) {
  const entries = /* @__PURE__ */ new Map();
  let entry;
  for (const line of section.filter(({ text: text2 }) => text2.trim() !== "")) {
    const [bullet = "", name] = line.zone === "prose" && BULLET.exec(line.text) || [];
    if (name !== void 0) {
      entry = { lines: [], withdrawnOn: dayIn(line.text.slice(bullet.length)) };
      entries.set(keyOf(name), entry);
    } else if (!/^\s/.test(line.text)) entry = void 0;
    if (!entry) continue;
    entry.lines.push(line);
    if (RETURNED.test(line.text)) entry.withdrawnOn = void 0;
    else if (WITHDRAWN_AGAIN.test(line.text)) entry.withdrawnOn = dayIn(line.text);
  }
  return entries;
}
var keyOf = (name) => name.replace(/[\\`:]/g, "").normalize("NFC");
function sectionLines(lines) {
  let isInside = false;
  return lines.filter((line, index) => {
    if (levelAt(lines, index)) isInside = SECTION.test((0, import_core2.headingOf)(line.text)?.title ?? "");
    return isInside;
  });
}
function levelAt(lines, index) {
  const line = lines[index];
  if (line?.zone !== "prose") return void 0;
  const underline = /^[\w[]/.test(line.text) ? /^(?:(=)={2,}|-{3,})\s*$/.exec(lines[index + 1]?.text ?? "") : null;
  return (0, import_core2.headingOf)(line.text)?.level ?? (underline ? underline[1] ? 1 : 2 : void 0);
}
var dayIn = (text2) => /\d{4}-\d\d-\d\d/.exec(text2)?.[0] ?? "";
var endOf = (line) => line.start + line.text.length;
var insertion = (at, text2) => ({ start: at, end: at, text: text2 });

// src/lore/successors.ts
function replacementProblem(kit, host, skill, successor) {
  if (skill === successor) return "a skill cannot replace itself";
  if (!kit.skills.includes(skill)) {
    const others = kit.skills.filter((name) => name !== successor);
    const isPlausible = isAvailable(kit, successor) && (0, import_core3.nearest)(skill, others) === void 0;
    if (/[/\\]/.test(skill) || !(isPlausible || wasPublished(kit, host, skill))) return noSuchSkill(skill, others);
  }
  const isMisspelt = !isAvailable(kit, successor) && (0, import_core3.nearest)(successor, kit.skills) !== void 0;
  return isMisspelt ? noSuchSkill(successor, kit.skills) : void 0;
}
function isAvailable({ skills }, successor) {
  return skills.includes(successor) || successor.includes(":");
}
function noSuchSkill(name, known) {
  return `the kit has no skill ${(0, import_core3.clip)(name, 100)}${(0, import_core3.didYouMean)(name, known)}`;
}
function wasPublished(kit, host, skill) {
  if (new Changelog(kit).withdrawnOn(skill) !== void 0) return true;
  const git = import_core3.Git.open(kit.workspace.root, host);
  return Boolean(git && (0, import_core3.historyOf)(git).touching([skillFile(kit, skill)])?.length);
}

// src/lore/config.ts
var EVERY_OTHER_SKILL = "*";
var MAX_WILDCARDS = 4;
var text = () => v.pipe(v.string(), v.minLength(1, "must not be empty"));
var texts = () => v.pipe(v.array(text()), v.minLength(1, "must not be empty"));
function detectorKeys() {
  return {
    files: (0, import_core4.described)(v.union([text(), texts()]), "A glob, or several, for the files that the skill writes. Dated."),
    contains: (0, import_core4.described)(text(), "Literal text that such a file must hold."),
    paths: (0, import_core4.described)(texts(), "Files or folders that must all exist. Undated, so they never expire.")
  };
}
function kitConfigSchema() {
  const { files, contains, paths } = detectorKeys();
  const detector = v.union([
    (0, import_core4.described)(v.literal("invocation"), "A run recorded in Claude Code's transcripts."),
    v.strictObject({ files, contains: v.optional(contains) }),
    v.strictObject({ paths })
  ]);
  const days2 = v.pipe(v.number(), v.integer("must be a whole number"), v.minValue(0, "must not be negative"));
  return v.strictObject({
    lang: v.optional((0, import_core4.described)(v.picklist(["es", "en"]), "The language of the report and the changelog.")),
    threshold_days: v.optional((0, import_core4.described)(days2, "A skill is withdrawn after more days than this without a trace.")),
    detectors: v.nullish(
      (0, import_core4.described)(v.record(v.string(), detector), 'What proves that each skill was used. "*" is every other skill.')
    ),
    replacements: v.nullish((0, import_core4.described)(v.record(v.string(), text()), "For a withdrawn skill, the one to use instead."))
  });
}
function readKitConfig(kit, host) {
  const { workspace, config: file, skills } = kit;
  const source = workspace.read(file);
  if (source === void 0) return {};
  const document = (0, import_core4.parseYaml)(source, file);
  const config = document.value ?? {};
  const mistake = (path, problem) => {
    if (problem)
      throw new import_core4.FileFailure("file-invalid", file, `${(0, import_core4.clip)(path.join("."), 100)}: ${problem}`, document.lineOf(path));
  };
  const anyKeys = v.partial(v.strictObject(detectorKeys()));
  const declared = typeof config.detectors === "object" ? Object.entries(config.detectors ?? {}) : [];
  for (const [skill, detector] of Array.isArray(config.detectors) ? [] : declared) {
    const path = ["detectors", skill];
    (0, import_core4.validate)(typeof detector === "string" ? v.literal("invocation") : anyKeys, partOf(document, path, detector));
    mistake(path, detectorProblem(detector));
    mistake(path, skill === EVERY_OTHER_SKILL || skills.includes(skill) ? void 0 : noSuchSkill(skill, skills));
  }
  (0, import_core4.validate)(kitConfigSchema(), document);
  for (const [skill, successor] of Object.entries(config.replacements ?? {}))
    mistake(["replacements", skill], replacementProblem(kit, host, skill, successor));
  return config;
}
function detectorProblem(detector) {
  if (detector === "invocation") return void 0;
  const { files, contains, paths } = detector ?? {};
  if (!files === !paths || paths && contains) return "expected invocation, files (with or without contains) or paths";
  for (const pattern of [files ?? paths ?? []].flat()) {
    if ((0, import_core4.leavesRoot)((0, import_core4.normalizePath)(pattern)) || pattern.startsWith("~/"))
      return `${(0, import_core4.clip)(pattern, 100)} leads out of the tree`;
    if (pattern.length > 500 || pattern.split(/\*+|\{|\]\+/).length > MAX_WILDCARDS + 1)
      return `a pattern may have at most 500 characters and ${MAX_WILDCARDS} wildcards`;
  }
  return void 0;
}
function partOf({ file, lineOf }, path, value) {
  return { file, value, lineOf: (rest) => lineOf([...path, ...rest]) };
}

// src/lore/records/receipts.ts
var import_core7 = new Proxy({}, { get: (_, name) => (import_core7 = require("./core.js"))[name] });

// src/lore/staleness.ts
var import_core5 = new Proxy({}, { get: (_, name) => (import_core5 = require("./core.js"))[name] });
var STALE_POR_DEFECTO_DIAS = 7;
function parseDate(written) {
  const date = typeof written === "string" ? (0, import_core5.parseInstant)(written) ?? (0, import_core5.parseDay)(written) : written;
  return date instanceof Date && !Number.isNaN(+date) ? date : void 0;
}
function diasSinRastro(fecha, ahora = /* @__PURE__ */ new Date()) {
  const date = parseDate(fecha);
  return date ? Math.max(0, Math.floor((+ahora - +date) / import_core5.DAY_MS)) : null;
}
function verificaStale(capacidad, opciones = {}) {
  const { ultimoUso, encontrado = false, sinDetector = false, umbralDias = STALE_POR_DEFECTO_DIAS, ahora } = opciones;
  const dias2 = sinDetector ? null : diasSinRastro(ultimoUso, ahora);
  const nuncaEjercida = !sinDetector && !opciones.sinMedir && !encontrado && dias2 === null;
  const stale = nuncaEjercida || dias2 !== null && dias2 > umbralDias;
  return { capacidad, stale, dias: dias2, nuncaEjercida, umbral: umbralDias, sinDetector };
}

// src/lore/types.ts
var ESTADOS = ["ejercido", "no-ejercido", "stale"];

// src/lore/records/json.ts
var import_core6 = new Proxy({}, { get: (_, name) => (import_core6 = require("./core.js"))[name] });
function parseJson(text2, file) {
  if (text2.trim() === "") throw new import_core6.FileFailure("file-syntax", file, "it is empty");
  return (0, import_core6.parseJsonc)(text2, file).value;
}

// src/lore/records/receipts.ts
var RECEIPTS_FOLDER = ".lore/receipts";
function marcaEjercido(recibo, estado, ahora = /* @__PURE__ */ new Date()) {
  if (!ESTADOS.includes(estado)) throw new TypeError(`Estado desconocido: ${estado}. Usá ${ESTADOS.join(", ")}.`);
  const marked = (item) => (0, import_core7.isRecord)(item) ? { ...item, ...markOf(estado, ahora) } : item;
  const copy = structuredClone(recibo);
  return Array.isArray(copy) ? copy.map(marked) : marked(copy);
}
function markOf(ejercido, now) {
  return { ejercido, ejercido_en: now.toISOString() };
}
function receiptDates(text2, file) {
  return datesOf(receiptsIn(text2, file), text2, file);
}
function usesOf(skill, text2, file) {
  const name = (0, import_core7.foldCase)(skill);
  if ((0, import_core7.foldCase)((0, import_core7.nameOf)(file)) !== `${name}.json` && !(0, import_core7.foldCase)(text2).includes(name)) return [];
  const own = receiptsIn(text2, file).filter(
    (receipt) => (0, import_core7.foldCase)(String(receipt.capability)).split(":").at(-1) === name && !isDecision(receipt)
  );
  return datesOf(own, text2, file);
}
function datesOf(receipts, text2, file) {
  return receipts.filter(({ capability, at }) => typeof capability === "string" && at !== void 0).map(({ at }) => {
    const date = parseDate(typeof at === "number" ? new Date(at) : at);
    if (date) return date;
    const line = text2.slice(0, text2.indexOf(JSON.stringify(at))).split("\n").length;
    throw new import_core7.FileFailure(
      "file-invalid",
      file,
      `at: expected an ISO date, got ${(0, import_core7.clip)(JSON.stringify(at), 60)}`,
      line
    );
  });
}
var ReceiptFile = class _ReceiptFile {
  path;
  #text;
  #receipts;
  constructor(path, text2) {
    this.path = path;
    this.#text = text2;
    this.#receipts = receiptsIn(text2, path);
  }
  static open(workspace, capability) {
    const path = workspace.find(`${RECEIPTS_FOLDER}/${capability}.json`);
    return path === void 0 ? void 0 : new _ReceiptFile(path, workspace.read(path) ?? "");
  }
  /** The receipt in which a person declared the capability unused. */
  get decision() {
    return this.#receipts.findLast(isDecision);
  }
  /** A digest covers every other key, so a mark would break the seal. */
  get isSealed() {
    return this.#receipts.some((receipt) => "digest" in receipt);
  }
  /** Splices, so that the file's layout and numbers stay as they are. A receipt already in that state is left alone. */
  marking(mark) {
    if (this.#receipts.every(({ ejercido }) => ejercido === mark.ejercido)) return [];
    const { root } = (0, import_core7.parseJsonc)(this.#text, this.path);
    const valueOf = (node, key) => (0, import_core7.jsoncProperty)(node, key)?.children?.[1]?.value;
    return (root?.type === "array" ? root.children ?? [] : root ? [root] : []).filter((node) => valueOf(node, "capability") !== void 0 && valueOf(node, "ejercido") !== mark.ejercido).flatMap((node) => this.#setting(node, mark));
  }
  #setting(object, mark) {
    const last = object.children?.at(-1);
    const first = object.children?.[0];
    if (!last || !first) return [];
    const splice = (start, end2, text2) => ({
      kind: "splice",
      file: this.path,
      start,
      end: end2,
      text: text2
    });
    const gap = /\s*$/.exec(this.#text.slice(Math.max(object.offset + 1, first.offset - 200), first.offset))?.[0] ?? "";
    const edits = [];
    let added = "";
    for (const [key, value] of Object.entries(mark)) {
      const old = (0, import_core7.jsoncProperty)(object, key)?.children?.[1];
      if (old) edits.push(splice(old.offset, old.offset + old.length, JSON.stringify(value)));
      else added += `,${gap}"${key}":${gap && " "}${JSON.stringify(value)}`;
    }
    const end = last.offset + last.length;
    return added ? [...edits, splice(end, end, added)] : edits;
  }
};
function isDecision({ ejercido }) {
  return typeof ejercido === "string" && /^\s*no[-_ ]ejercid[oa]\s*$/i.test(ejercido);
}
function receiptsIn(text2, file) {
  return [parseJson(text2, file)].flat().filter(import_core7.isRecord);
}

// src/lore/run.ts
var import_core19 = new Proxy({}, { get: (_, name) => (import_core19 = require("./core.js"))[name] });

// src/lore/assess.ts
var import_core13 = new Proxy({}, { get: (_, name) => (import_core13 = require("./core.js"))[name] });
var import_usage = new Proxy({}, { get: (_, name) => (import_usage = require("./usage.js"))[name] });

// src/lore/survey.ts
var import_core12 = new Proxy({}, { get: (_, name) => (import_core12 = require("./core.js"))[name] });

// src/lore/detectors/file-dates.ts
var import_node_path2 = new Proxy({}, { get: (_, name) => (import_node_path2 = require("node:path"))[name] });
var import_core8 = new Proxy({}, { get: (_, name) => (import_core8 = require("./core.js"))[name] });
var MOST_FILES_COMPARED = 100;
var MOST_BYTES_COMPARED = 1e5;
var FileDates = class {
  #workspace;
  #git;
  #paths;
  #history;
  #modified = (0, import_core8.lazy)(() => this.#git?.modified());
  #compared = 0;
  constructor(workspace, paths, host) {
    this.#workspace = workspace;
    this.#git = import_core8.Git.open(workspace.root, host);
    this.#paths = paths;
  }
  /** Its last commit or, when it has uncommitted changes or is outside git, its time on disk. */
  changed(path) {
    const [last, onDisk] = [this.#commitsOf(path)?.last, this.#onDisk(path)];
    return last && (onDisk <= last.commit.date || this.#isAsCommitted(last)) ? last.commit.date : onDisk;
  }
  /** When it was added to git, or its time on disk until it is. Outside git, nothing shows a file's age. */
  added(path) {
    return this.#git && (this.#commitsOf(path)?.added ?? this.#onDisk(path));
  }
  #isAsCommitted(last) {
    const { path } = last;
    const isCheap = ++this.#compared <= MOST_FILES_COMPARED && (this.#workspace.stat(path)?.size ?? 0) <= MOST_BYTES_COMPARED;
    const bytes = isCheap && (0, import_core8.attempt)(() => (0, import_core8.readBytes)((0, import_node_path2.join)(this.#workspace.root, path), path));
    return bytes instanceof Buffer && (0, import_core8.isResultOf)(last, bytes) || this.#modified()?.has(path) === false;
  }
  #commitsOf(path) {
    if (!this.#history) {
      this.#history = /* @__PURE__ */ new Map();
      for (const { date, files } of this.#commits())
        for (const change of files.filter(({ status }) => status !== "D")) {
          const dates = (0, import_core8.cached)(this.#history, change.path, () => ({ last: change }));
          if (change.status === "A") dates.added ??= date;
        }
    }
    return this.#history.get(this.#workspace.real(path));
  }
  #commits() {
    const paths = this.#paths.map((path) => this.#workspace.real(path)).filter((path) => !(0, import_core8.leavesRoot)(path));
    return (this.#git && (0, import_core8.historyOf)(this.#git).touching(paths)) ?? [];
  }
  #onDisk(path) {
    return this.#workspace.stat(path)?.mtime ?? /* @__PURE__ */ new Date();
  }
};

// src/lore/detectors/lore.ts
var import_core11 = new Proxy({}, { get: (_, name) => (import_core11 = require("./core.js"))[name] });

// src/lore/detectors/marks.ts
var import_core9 = new Proxy({}, { get: (_, name) => (import_core9 = require("./core.js"))[name] });
var DATE = /\b\d{4}[-/.]\d\d?[-/.]\d\d?(?!\d)|\b\d\d?[-/.]\d\d?[-/.]\d{4}\b|\b\d\d? (?:de )?[a-zç]{3,10}\.? (?:de )?\d{4}\b|\b[a-z]{3,9}\.? \d\d?, \d{4}\b/gi;
function statedDate(text2) {
  if (!/\d{4}/.test(text2)) return "file";
  const dates = (text2.match(DATE) ?? []).map(import_core9.parseDay);
  if (dates.includes("ambiguous")) return "file";
  return dates.filter((date) => date instanceof Date).sort((a, b) => +b - +a)[0] ?? "file";
}
function headingsWith(word, text2) {
  if (!word.test(text2)) return [];
  return (0, import_core9.proseLines)(text2).flatMap((line) => {
    const title = (0, import_core9.headingOf)(line.text)?.title;
    return title !== void 0 && word.test(title) ? [statedDate(title)] : [];
  });
}
function hasBlock(name, text2) {
  const markers = markersIn(name, text2);
  return markers.includes("opens") && markers.lastIndexOf("closes") > markers.indexOf("opens");
}
function markersIn(name, text2) {
  const marker = new RegExp(String.raw`<!--[ \t]{0,9}(/[ \t]{0,9})?${name}(?:[ \t][^<>]*)?-->`, "gi");
  if (text2.search(marker) < 0) return [];
  return (0, import_core9.proseLines)(text2).flatMap((line) => line.text.includes("<!--") ? (0, import_core9.inlineParts)(line).comments : []).flatMap((comment) => [...comment.text.matchAll(marker)].map((match) => match[1] ? "closes" : "opens"));
}

// src/lore/detectors/probe.ts
function filesProbe(source, patterns, artifactsIn) {
  return (tree, place) => [...new Set(patterns.flatMap((pattern) => tree.matching(pattern, place)))].flatMap((path) => {
    const found = artifactsIn ? tree.examine(path, (text2) => artifactsIn(text2, path)) : ["file"];
    return [...new Set(found)].map((dating) => ({ source, path, dating }));
  });
}
function pathsProbe(source, required) {
  return (tree, place) => required.every((spellings) => spellings.some((path) => tree.has(path, place))) ? [{ source, path: "", dating: "undated" }] : [];
}
function inEveryPlace(probe) {
  return (tree) => tree.places().flatMap((place) => probe(tree, place));
}

// src/lore/detectors/searched-tree.ts
var import_core10 = new Proxy({}, { get: (_, name) => (import_core10 = require("./core.js"))[name] });
var DEEPEST_PLACE = 3;
var PROJECT_FOLDERS = ["proyectos", "projects"];
var SearchedTree = class {
  workspace;
  /** The kit's own paths, as seen from this tree. */
  #kit;
  #walks = /* @__PURE__ */ new Map();
  #failures = [];
  constructor(workspace, kit) {
    const here = (path) => (0, import_core10.relativePath)(workspace.root, kit.workspace.absolute(path));
    this.workspace = workspace;
    this.#kit = {
      skillsFolder: here(kit.skillsFolder),
      config: here(kit.config),
      ledger: here(kit.ledger),
      changelog: here(kit.changelog)
    };
  }
  /** Runs `search`, and returns with its result all that it could not read. */
  searching(search) {
    this.#failures = [];
    const found = this.#tolerating(search);
    return { found, failures: this.#failures };
  }
  /** The folders that may be an area or a project, the tree itself first. */
  places() {
    const { places, failures } = this.#places();
    this.#failures = this.#failures.concat(failures);
    return places;
  }
  /** The files that a glob, a file's path or a folder's path stands for, seen from `place`. */
  matching(written, place = "") {
    const base = this.#find((0, import_core10.childOf)(place, (0, import_core10.globBase)(written)).replace(/\/$/, ""));
    if (base === void 0) return [];
    const pattern = (0, import_core10.foldCase)((0, import_core10.normalizePath)(written));
    const { files, failures } = this.#walk(base, pattern, place);
    this.#failures = this.#failures.concat(failures);
    if (!(0, import_core10.isGlob)(pattern)) return files.map(({ path }) => path);
    const matches = (0, import_core10.pathMatcher)([pattern]);
    return files.filter(({ folded }) => matches(folded)).map(({ path }) => path);
  }
  /** A path that ends in a slash must be a folder. */
  has(written, place = "") {
    const path = this.#find((0, import_core10.childOf)(place, (0, import_core10.normalizePath)(written)));
    if (path === void 0) return (0, import_core10.isGlob)(written) && this.matching(written, place).length > 0;
    return this.workspace.kind(path) === "folder" || !/[/\\]$/.test(written) && this.#isEvidence(path);
  }
  /** False for a file in another encoding, which no kit wrote. */
  isText(path) {
    const text2 = (0, import_core10.attempt)(() => this.workspace.read(path));
    return !(text2 instanceof import_core10.FileFailure && text2.code === "file-not-text");
  }
  /** What `inspect` makes of a file's text, or nothing when reading or `inspect` fails. */
  examine(path, inspect) {
    return this.#tolerating(() => {
      const text2 = this.workspace.read(path) ?? "";
      return inspect(path === this.#kit.changelog ? withoutWithdrawals(text2) : text2);
    });
  }
  #places = (0, import_core10.lazy)(() => {
    const folders = [];
    const { failures } = (0, import_core10.walkReadable)(this.workspace, "", (path, name) => {
      const isPlace = !name.startsWith(".") && path !== this.#kit.skillsFolder && depthOf(path) <= DEEPEST_PLACE;
      if (isPlace) folders.push(path);
      return isPlace;
    });
    const projectFolders = new Set(folders.filter((path) => PROJECT_FOLDERS.includes((0, import_core10.foldCase)((0, import_core10.nameOf)(path)))));
    const areas = new Set([...projectFolders].map(import_core10.parentOf));
    const kitFolder = (0, import_core10.parentOf)(this.#kit.skillsFolder);
    const counts = (path) => !(0, import_core10.isWithin)(kitFolder, path) || areas.has(path) || projectFolders.has((0, import_core10.parentOf)(path));
    return { places: ["", ...folders.filter(counts)], failures };
  });
  #find(path) {
    const found = this.workspace.find(path);
    const kind = found === void 0 ? void 0 : this.workspace.kind(found);
    if (kind === "file" || kind === "folder") return found;
    if (kind) this.#failures.push(new import_core10.FileFailure(kind === "outside" ? "outside-project" : "not-a-file", path));
    return void 0;
  }
  /** Dot folders and the kit's skills are entered only by a pattern that names them. */
  #walk(base, pattern, place) {
    const namesDotFolder = /(?:^|[/{,])\.[^/]*\//.test(pattern.slice((0, import_core10.globBase)(pattern).length));
    const depth = (0, import_core10.isGlob)(pattern) && !pattern.includes("**") ? depthOf((0, import_core10.childOf)(place, pattern)) : Number.POSITIVE_INFINITY;
    const enters = (path, name) => (namesDotFolder || !name.startsWith(".")) && path !== this.#kit.skillsFolder && depthOf(path) < depth;
    return (0, import_core10.cached)(this.#walks, `${depth} ${namesDotFolder} ${place.length} ${base}`, () => {
      const { files, failures } = this.workspace.kind(base) === "file" ? { files: [base], failures: [] } : (0, import_core10.walkReadable)(this.workspace, base, enters);
      const evidence = files.filter((path) => this.#isEvidence(path));
      const start = (0, import_core10.childOf)(place, "").length;
      return { files: evidence.map((path) => ({ path, folded: (0, import_core10.foldCase)(path.slice(start)) })), failures };
    });
  }
  #isEvidence(path) {
    const { skillsFolder, config, ledger, changelog } = this.#kit;
    if (path === changelog) return (0, import_core10.attempt)(() => withoutWithdrawals(this.workspace.read(path) ?? "")) !== "";
    return path !== config && path !== ledger && !((0, import_core10.nameOf)(path) === "SKILL.md" && (0, import_core10.isWithin)(skillsFolder, path));
  }
  #tolerating(action) {
    const result = (0, import_core10.attempt)(action);
    if (!(result instanceof import_core10.FileFailure)) return result;
    this.#failures.push(result);
    return [];
  }
};
var depthOf = (path) => path.split("/").length;

// src/lore/detectors/lore.ts
var CONTRACTS = ["CLAUDE.md", "AGENTS.md"];
var RECEIPT_FILES = [`${RECEIPTS_FOLDER}/*.json`];
var LEAD = String.raw`^[ \t>]{0,12}(?:[-*+][ \t]{1,4})?(?:\d{1,4}[.)][ \t]{1,4})?`;
var WORD = String.raw`(?:invariant[ -])?(?:pista|clue)(?![a-z\d])`;
var NOTE = String.raw`(?: ?\(([^()]{0,200})\))?`;
var CLUE = new RegExp(
  String.raw`${LEAD}(?:(?:#{1,6}[ \t]{1,4}(?:[\d.)]{1,9} )?[*_]{0,2}|\*\*|__)${WORD}${NOTE}|[*_]?${WORD}(?: [^\s:(]{1,30})?${NOTE}[*_]? ?[:—–])`,
  "i"
);
function clues(text2) {
  if (!/pista|clue/i.test(text2)) return [];
  return (0, import_core11.proseLines)(text2).flatMap((line) => {
    const label = CLUE.exec(line.text);
    return label ? [statedDate(label[1] ?? label[2] ?? "")] : [];
  });
}
var generatedOn = (text2) => [
  statedDate(/^[-*> ]{0,6}(?:generado|generated)\b(.{0,80})/im.exec(text2)?.[1] ?? "")
];
var block = (name, dating) => (text2) => hasBlock(name, text2) ? [dating] : [];
var exportedCrystallizations = (tree) => ["**/*.md", "**/*.markdown", "**/*.txt"].flatMap((pattern) => tree.matching(pattern)).filter((path) => tree.isText(path)).flatMap(
  (path) => tree.examine(path, (text2) => markersIn("lore:extract", text2).includes("opens") ? generatedOn(text2) : []).map((dating) => ({ source: "cristalizaciones", path, dating }))
);
var inGarden = (...probes) => probes.map(inEveryPlace);
function receiptsProbe(skill) {
  return inEveryPlace(filesProbe("recibos:kernel", RECEIPT_FILES, (text2, file) => usesOf(skill, text2, file)));
}
var LORE_DETECTORS = /* @__PURE__ */ new Map([
  ["save-to-lore", { probes: inGarden(filesProbe("lore:Pista", ["lore/**/*.md"], clues)) }],
  [
    "use-lore",
    {
      probes: inGarden(
        ...CONTRACTS.map((file) => filesProbe(`contrato:${file}`, [file], block("lore:always-on", "undated")))
      )
    }
  ],
  [
    "transmute-lore",
    {
      probes: [
        exportedCrystallizations,
        ...inGarden(
          filesProbe("cristalizaciones", ["cristalizaciones/**/*.md", "crystallizations/**/*.md"], generatedOn),
          pathsProbe("mycelium", [[".lore-mycelium"]])
        )
      ]
    }
  ],
  [
    "brainstorming-lore",
    {
      probes: inGarden(
        filesProbe(
          "specs:acuerdo",
          ["specs/**/*.md", "acuerdo.md", "agreement.md"],
          (text2) => headingsWith(/\b(?:acuerdo|agreement)s?\b/i, text2)
        )
      ),
      absenceIsWeak: true
    }
  ],
  [
    "create-area",
    { probes: inGarden(pathsProbe("area:lore+proyectos", [["lore/"], PROJECT_FOLDERS.map((name) => `${name}/`)])) }
  ],
  [
    "create-bot",
    { probes: inGarden(pathsProbe("bot:canon+lore+contrato", [["canon/", "canon.enc"], ["lore/"], CONTRACTS])) }
  ],
  [
    "vespi",
    {
      probes: inGarden(
        filesProbe("recibos:kernel", RECEIPT_FILES, receiptDates),
        filesProbe(
          "operations:recibo",
          ["operations/**/*.md"],
          (text2) => headingsWith(/\b(?:recibo|receipt)\b/i, text2)
        ),
        filesProbe("fases:operacion", ["FASES.md", "PHASES.md"], block("vespi:operaci[oó]n", "file"))
      )
    }
  ]
]);

// src/lore/survey.ts
function survey({ host }, kit, ledger, trees, detectors) {
  const searches = [...detectors].map(
    ([skill, detector]) => ({ skill, detector, sightings: [], unreadable: [] })
  );
  const fileDates = /* @__PURE__ */ new Map();
  const skillFiles = kit.skills.map((skill) => skillFile(kit, skill));
  let kitDates = new FileDates(kit.workspace, skillFiles, host);
  for (const tree of trees) {
    const searched = new SearchedTree(tree, kit);
    const traces = new Map(searches.map((search) => [search, tracesOf(search, searched, host)]));
    const paths = [
      ...new Set([...traces.values()].flat().flatMap(({ path, dating }) => dating === "file" ? [path] : []))
    ];
    const treeDates = new FileDates(tree, tree === kit.workspace ? [...paths, ...skillFiles] : paths, host);
    if (tree === kit.workspace) kitDates = treeDates;
    const dateOf = (path) => {
      const kept = (0, import_core12.attempt)(() => ledger.keptDate(() => tree.read(path)));
      return kept instanceof Date ? kept : treeDates.changed(path);
    };
    const dates = new Map(paths.map((path) => [path, dateOf(path)]));
    fileDates.set(tree, dates);
    for (const [search, found] of traces)
      for (const { source, path, dating } of found)
        search.sightings.push({
          source,
          date: dating === "file" ? dates.get(path) : dating === "undated" ? void 0 : dating
        });
  }
  return { searches, fileDates, birthOf: (skill) => kitDates.added(skillFile(kit, skill)) };
}
function tracesOf({ skill, detector, unreadable }, searched, host) {
  host.progress(skill);
  return (detector ? [...detector.probes, receiptsProbe(skill)] : []).flatMap((probe) => {
    const { found, failures } = searched.searching(() => probe(searched));
    for (const failure of failures) unreadable.push({ tree: searched.workspace, failure });
    return found;
  });
}
function rastroOf({ detector, sightings }, now) {
  const latest = sightings.reduce((most, { date }) => Math.max(most, +(date ?? Number.POSITIVE_INFINITY)), -1);
  return {
    encontrado: sightings.length > 0,
    ultimoUso: sightings.length > 0 && latest <= +now + import_core12.DAY_MS ? new Date(latest).toISOString() : null,
    fuentes: [...new Set(sightings.map(({ source }) => source))],
    sinDetector: !detector
  };
}

// src/lore/assess.ts
var SELF = "stale-lore";
function assess(context, facts, { searches, birthOf }) {
  const { now } = context;
  const { kit, thresholdDays } = facts;
  const runs = (0, import_core13.lazy)(() => kitRuns(context, kit, thresholdDays));
  const isYoung = (skill) => +(birthOf(skill) ?? 0) > +now - thresholdDays * import_core13.DAY_MS;
  const measure = (search) => {
    const rastro = rastroOf(search, now);
    return { ...verificaStale(search.skill, { ...rastro, umbralDias: thresholdDays, ahora: now }), ...rastro };
  };
  return searches.map((search) => {
    const { skill, detector } = search;
    const { receipts, broken } = receiptsOf(skill, facts.trees);
    const decision = facts.ledger.decision(skill) ?? receipts.find(({ receipt }) => receipt.decision)?.receipt.decision;
    let measured = measure(search);
    const spared = () => {
      if (decision) return "no-ejercido";
      if (!detector) return "sin-detector";
      if (!measured.stale) return "ejercido";
      return skill === SELF ? "exenta" : void 0;
    };
    const byInvocation = detector?.byInvocation === true;
    let doubt = doubtOf(search, facts);
    const wouldBeWithdrawn = !spared() && !doubt && !isYoung(skill);
    const recorded = facts.readsTranscripts && (byInvocation || wouldBeWithdrawn) ? runs()(skill) : void 0;
    if (recorded?.lastRun)
      measured = measure({
        ...search,
        sightings: [...search.sightings, { source: "invocation", date: recorded.lastRun }]
      });
    if (byInvocation && !recorded?.wasWatched) doubt = recorded ? "few-transcripts" : "transcripts-not-read";
    const estado = spared() ?? (doubt ? "sin-medir" : isYoung(skill) ? "reciente" : "stale");
    const nuncaEjercida = measured.nuncaEjercida && !doubt;
    const decidedAt = parseDate(decision?.ejercido_en ?? decision?.ejercicio_en);
    const usedAt = parseDate(measured.ultimoUso);
    return {
      evaluada: { ...measured, stale: estado === "stale", nuncaEjercida, estado },
      doubt,
      observed: byInvocation ? recorded?.observed : void 0,
      absenceIsWeak: detector?.absenceIsWeak === true,
      contradictsDecision: Boolean(decision && usedAt && (decidedAt ? usedAt > decidedAt : !measured.stale)),
      receipts,
      unreadable: [...search.unreadable, ...broken]
    };
  });
}
function doubtOf({ detector, unreadable }, { isWrongPlace }) {
  return unreadable.length > 0 ? "unreadable" : isWrongPlace && !detector?.byInvocation ? "no-tree" : void 0;
}
function receiptsOf(skill, trees) {
  const receipts = [];
  const broken = [];
  for (const tree of trees) {
    const receipt = (0, import_core13.attempt)(() => ReceiptFile.open(tree, skill));
    if (receipt instanceof import_core13.FileFailure) broken.push({ tree, failure: receipt });
    else if (receipt) receipts.push({ tree, receipt });
  }
  return { receipts, broken };
}
function kitRuns(context, kit, thresholdDays) {
  const project = kit.isPersonal ? void 0 : ownerOf(kit);
  const plugin = pluginNameOf(kit);
  const textOf = (skill) => kit.workspace.readOrEmpty(skillFile(kit, skill));
  const prefix = kit.isPersonal || project !== void 0 ? "" : plugin && `${plugin}:`;
  return (0, import_usage.readKitRuns)(context, { prefix, project, skills: kit.skills, textOf }, thresholdDays);
}

// src/lore/detectors/declared.ts
var import_core14 = new Proxy({}, { get: (_, name) => (import_core14 = require("./core.js"))[name] });
function detectorsOf({ detectors }, others) {
  const declared = new Map(Object.entries(detectors ?? {}));
  const fallback = others ?? declared.get(EVERY_OTHER_SKILL);
  return (skill) => {
    const own = declared.get(skill);
    return own ? detectorFrom(own) : LORE_DETECTORS.get(skill) ?? (fallback && detectorFrom(fallback));
  };
}
function detectorFrom(declared) {
  if (declared === "invocation") return { probes: [], byInvocation: true };
  if ("paths" in declared)
    return {
      probes: [
        pathsProbe(
          `paths:${declared.paths.join("+")}`,
          declared.paths.map((path) => [path])
        )
      ]
    };
  const { files, contains } = declared;
  const artifactsIn = contains === void 0 ? void 0 : (text2) => occurrences(contains, text2);
  return { probes: [files].flat().map((pattern) => filesProbe(`files:${pattern}`, [pattern], artifactsIn)) };
}
function occurrences(literal2, text2) {
  const [wanted, searched] = [literal2.normalize("NFC"), text2.normalize("NFC")];
  if (!searched.includes(wanted)) return [];
  if (wanted.includes("\n")) return ["file"];
  return searched.split("\n").filter((line) => line.includes(wanted)).map((line) => statedDate((0, import_core14.headingOf)(line)?.title ?? ""));
}

// src/lore/messages.ts
var import_core15 = new Proxy({}, { get: (_, name) => (import_core15 = require("./core.js"))[name] });
var dias = (count) => (0, import_core15.plural)(count, "día");
var sesiones = ({ days: days2, sessions: sessions2 }) => `${dias(days2)} y ${(0, import_core15.plural)(sessions2, "sesión", "sesiones")}`;
var migracion = (successor) => successor ? `Migración: usar ${successor}.` : "Queda sin soporte.";
var RETIRO = { written: "retirada", preview: "se retiraría", candidates: "candidata a retiro" };
var es = {
  lang: "es",
  findings: {
    unexercised: ({ capacidad, mode, razon, reemplazo }) => `${capacidad}: ${RETIRO[mode]}. ${razon} ${migracion(reemplazo)}`,
    withdrawn: ({ capacidad, fecha, razon }) => `${capacidad}: ya retirada (${fecha}). ${razon}`,
    returned: ({ name }) => `${name}: estaba retirada y está de nuevo en uso.`,
    "needs-tree": () => "El kit no contiene ningún artefacto de sus capacidades, así que su ausencia no prueba nada. Indicá con --tree la carpeta donde se usan.",
    unreadable: ({ reason }) => reason,
    "receipt-not-marked": ({ reason }) => `el recibo queda sin marcar: ${reason}`,
    "sealed-receipt": () => "el recibo está sellado y no se modifica. La marca se guarda en el kit.",
    "weak-evidence": ({ name }) => `${name} no siempre deja un acuerdo escrito, así que su ausencia es una prueba débil.`,
    "used-after-decision": ({ name, day }) => `${name}: se declaró sin uso, pero hay un rastro posterior, del ${day}.`,
    "unknown-replacement": ({ name, successor }) => `${name}: su reemplazo ${successor} no está en el kit, así que no se anuncia.`
  },
  changelog: {
    section: "Capacidades retiradas",
    withdrawn: "retirada el",
    withdrawnAgain: "Retirada de nuevo el",
    details: (day, days2, reason) => `${day}${days2 === null ? "" : `, tras ${dias(days2)} sin ejercicio`}. ${reason}`.trimEnd(),
    migration: (successor) => successor ? `Migración: usar ${(0, import_core15.markdownCode)(successor)}.` : "Sin reemplazo: queda sin soporte.",
    returned: (day) => `De nuevo en uso: el retiro queda sin efecto desde el ${day}.`
  },
  reasons: {
    old: (days2, threshold) => `Último rastro hace ${dias(days2)}; el umbral es de ${dias(threshold)}.`,
    noArtifact: "Nunca ejercida: no hay rastro de lo que produce.",
    gone: "El kit ya no la incluye.",
    noRun: (observed) => `Sin ejecuciones registradas en ${sesiones(observed)}.`
  },
  title: (skills, threshold) => `${(0, import_core15.plural)(skills, "capacidad", "capacidades")}, con un umbral de ${dias(threshold)}`,
  states: {
    ejercido: (days2) => days2 === null ? "en uso" : `en uso (último rastro ${days2 === 0 ? "hoy" : `hace ${dias(days2)}`})`,
    "no-ejercido": () => "declarada sin uso por una persona; no se toca",
    "sin-detector": () => "no se mide, porque el kit no declaró qué artefacto deja",
    reciente: () => "sin uso todavía, pero es más nueva que el umbral",
    exenta: () => "es la que mide, y no se retira"
  },
  doubts: {
    unreadable: () => "sin medir, porque hay archivos que no se pueden leer",
    "no-tree": () => "sin medir, porque falta el árbol donde se usa",
    "transcripts-not-read": () => "sin medir, porque no se leyeron las ejecuciones registradas",
    "few-transcripts": (observed) => `sin medir, porque el historial legible no alcanza (${sesiones(observed)})`
  },
  summary: {
    written: (count, files) => `${(0, import_core15.plural)(count, "retiro nuevo", "retiros nuevos")}. ${files ? `Se escribió: ${files}.` : "Sin cambios."}`,
    preview: (count, files) => `Vista previa: ${(0, import_core15.plural)(count, "retiro nuevo", "retiros nuevos")}. ${files ? `Se escribiría: ${files}.` : "Nada que escribir."}`,
    candidates: (count) => `${(0, import_core15.plural)(count, "candidata")} a retiro. stale-lore revisa además las ejecuciones registradas.`
  },
  declareDetectors: "Para medir las que faltan, declará sus detectores en stale-lore.yml o usá --detector invocation.",
  notAKit: (folder) => `${folder} no es un kit: no tiene skills/<nombre>/SKILL.md. Indicá uno con --kit, o corré skill-usage para ver lo instalado.`
};
var days = (count) => (0, import_core15.plural)(count, "day");
var sessions = (observed) => `${days(observed.days)} and ${(0, import_core15.plural)(observed.sessions, "session")}`;
var migration = (successor) => successor ? `Migration: use ${successor}.` : "Unsupported: it has no replacement.";
var WITHDRAWAL = {
  written: "withdrawn",
  preview: "would be withdrawn",
  candidates: "a candidate for withdrawal"
};
var en = {
  lang: "en",
  findings: {
    unexercised: ({ capacidad, mode, razon, reemplazo }) => `${capacidad}: ${WITHDRAWAL[mode]}. ${razon} ${migration(reemplazo)}`,
    withdrawn: ({ capacidad, fecha, razon }) => `${capacidad}: already withdrawn (${fecha}). ${razon}`,
    returned: ({ name }) => `${name}: was withdrawn, and is back in use.`,
    "needs-tree": () => "The kit holds no artifact of any capability, so their absence proves nothing. Name the folder where they are used with --tree.",
    unreadable: ({ reason }) => reason,
    "receipt-not-marked": ({ reason }) => `the receipt is left unmarked: it ${reason}`,
    "sealed-receipt": () => "the receipt is sealed and is not changed. The mark is kept in the kit.",
    "weak-evidence": ({ name }) => `${name} does not always leave a written agreement, so its absence is weak evidence.`,
    "used-after-decision": ({ name, day }) => `${name}: was declared unused, but has a later trace, of ${day}.`,
    "unknown-replacement": ({ name, successor }) => `${name}: its replacement ${successor} is not in the kit, so it is not announced.`
  },
  changelog: {
    section: "Withdrawn capabilities",
    withdrawn: "withdrawn on",
    withdrawnAgain: "Withdrawn again on",
    details: (day, count, reason) => `${day}${count === null ? "" : `, after ${days(count)} without use`}. ${reason}`.trimEnd(),
    migration: (successor) => migration(successor && (0, import_core15.markdownCode)(successor)),
    returned: (day) => `Back in use: the withdrawal is lifted as of ${day}.`
  },
  reasons: {
    old: (count, threshold) => `Last trace ${days(count)} ago; the threshold is ${days(threshold)}.`,
    noArtifact: "Never exercised: there is no trace of what it produces.",
    gone: "The kit no longer includes it.",
    noRun: (observed) => `Not seen in ${sessions(observed)}.`
  },
  title: (skills, threshold) => `${(0, import_core15.plural)(skills, "capability", "capabilities")}, with a threshold of ${days(threshold)}`,
  states: {
    ejercido: (count) => count === null ? "in use" : `in use (last trace ${count === 0 ? "today" : `${days(count)} ago`})`,
    "no-ejercido": () => "declared unused by a person; left alone",
    "sin-detector": () => "not measured, as the kit has not declared what artifact it leaves",
    reciente: () => "not used yet, but newer than the threshold",
    exenta: () => "does the measuring, and is not withdrawn"
  },
  doubts: {
    unreadable: () => "not measured, as some files cannot be read",
    "no-tree": () => "not measured, for lack of the tree where it is used",
    "transcripts-not-read": () => "not measured, as recorded runs were not read",
    "few-transcripts": (observed) => `not measured, as the readable history is too short (${sessions(observed)})`
  },
  summary: {
    written: (count, files) => `${(0, import_core15.plural)(count, "new withdrawal")}. ${files ? `Wrote ${files}.` : "Nothing changed."}`,
    preview: (count, files) => `Preview: ${(0, import_core15.plural)(count, "new withdrawal")}. ${files ? `Would write ${files}.` : "Nothing to write."}`,
    candidates: (count) => `${(0, import_core15.plural)(count, "candidate")} for withdrawal. stale-lore also checks recorded runs.`
  },
  declareDetectors: "To measure the rest, declare their detectors in stale-lore.yml, or use --detector invocation.",
  notAKit: (folder) => `${folder} is not a kit: it has no skills/<name>/SKILL.md. Name one with --kit, or run skill-usage to see what is installed.`
};
var WORDS = { es, en };
var RULES = {
  unexercised: {
    meaning: "A skill's detector found no trace of use within the threshold, or the skill was replaced and is gone.",
    fix: "Run stale-lore to record the withdrawal, or correct the detector if the skill is in use."
  },
  withdrawn: {
    meaning: "The changelog already lists the skill as withdrawn, and it is still unused.",
    fix: "Nothing is needed. Delete the skill when you no longer want to ship it."
  },
  returned: {
    meaning: "A skill that the changelog lists as withdrawn is in use again.",
    fix: "Run stale-lore to record its return."
  },
  "needs-tree": {
    meaning: "No tree was named, and the kit itself holds no artifact of any skill.",
    fix: "Pass --tree with the folder where the skills are used."
  },
  unreadable: {
    meaning: "A file or folder that may hold evidence cannot be read, so its skill is not withdrawn for lack of any.",
    fix: "Correct the file or its permissions, or narrow the detector's pattern."
  },
  "receipt-not-marked": {
    meaning: "A receipt cannot be written. Its mark is kept in the kit.",
    fix: "Make the receipt writable."
  },
  "sealed-receipt": {
    meaning: "A receipt carries a digest, which a mark would break. Its mark is kept in the kit.",
    fix: "Nothing is needed."
  },
  "weak-evidence": {
    meaning: "The skill often leaves no artifact, so finding none says little.",
    fix: "Declare invocation as its detector in stale-lore.yml."
  },
  "used-after-decision": {
    meaning: "A person declared the skill unused, and it has been used since.",
    fix: "Remove the no-ejercido mark if the decision no longer holds."
  },
  "unknown-replacement": {
    meaning: "The replacement of a withdrawn skill is not in the kit, so the skill is announced as unsupported.",
    fix: "Add the replacement, or name another plugin's skill as plugin:skill."
  }
};

// src/lore/records/ledger.ts
var import_node_crypto = new Proxy({}, { get: (_, name) => (import_node_crypto = require("node:crypto"))[name] });
var import_core16 = new Proxy({}, { get: (_, name) => (import_core16 = require("./core.js"))[name] });
var VERSION = 1;
var Ledger = class {
  #kit;
  #stored;
  #marks;
  /** By the hash of a text that we wrote: the date that its file had before. */
  #dates;
  #hasChanged = false;
  /** Throws when the file is broken, since it may hold a person's decisions. */
  constructor(kit) {
    const text2 = kit.workspace.read(kit.ledger);
    const stored = text2?.trim() ? parseJson(text2, kit.ledger) : { version: VERSION, capacidades: {} };
    if (!(0, import_core16.isRecord)(stored) || stored.version !== VERSION || !(0, import_core16.isRecord)(stored.capacidades))
      throw new import_core16.FileFailure("file-invalid", kit.ledger, `expected {"version": ${VERSION}, "capacidades": {…}}`, 1);
    this.#kit = kit;
    this.#stored = stored;
    this.#marks = new Map(Object.entries(stored.capacidades));
    this.#dates = new Map(Object.entries((0, import_core16.isRecord)(stored.fechas) ? stored.fechas : {}));
  }
  /** The entry in which a person declared the capability unused. */
  decision(capability) {
    const entry = this.#marks.get(capability);
    return (0, import_core16.isRecord)(entry) && isDecision(entry) ? entry : void 0;
  }
  mark(capability, mark) {
    const old = this.#marks.get(capability);
    const entry = (0, import_core16.isRecord)(old) ? old : {};
    if (entry.ejercido === mark.ejercido) return;
    this.#marks.set(capability, { ...entry, ...mark });
    this.#hasChanged = true;
  }
  /** Our writing to a file that a detector dates must not pass for a use. */
  keepDate(writtenText, dateBefore) {
    this.#dates.set(hashOf(writtenText), dateBefore.toISOString());
    this.#hasChanged = true;
  }
  keptDate(readText) {
    return this.#dates.size > 0 ? parseDate(this.#dates.get(hashOf(readText() ?? ""))) : void 0;
  }
  /** Puts the changes, if any, in the kit's overlay. */
  save() {
    if (!this.#hasChanged) return;
    const { workspace, ledger: file } = this.#kit;
    const capacidades = Object.fromEntries([...this.#marks].sort(([a], [b]) => (0, import_core16.compareText)(a, b)));
    const fechas = this.#dates.size > 0 ? Object.fromEntries(this.#dates) : void 0;
    const text2 = `${JSON.stringify({ ...this.#stored, capacidades, fechas }, null, 2)}
`;
    const old = workspace.read(file);
    workspace.apply([
      old === void 0 ? { kind: "create", file, text: text2 } : { kind: "splice", file, start: 0, end: old.length, text: text2 }
    ]);
  }
};
var hashOf = (text2) => (0, import_node_crypto.createHash)("sha256").update(text2).digest("hex");

// src/lore/report.ts
var import_core17 = new Proxy({}, { get: (_, name) => (import_core17 = require("./core.js"))[name] });
var STATUS = { written: "fixed", preview: "would-fix", candidates: "open" };
var MAX_FILES_NAMED = 5;
function report(outcome) {
  const { facts, assessments, plan, mode, words } = outcome;
  const verdicts = verdictFindings(outcome);
  const notes = [...new Map(noteFindings(outcome).map((finding) => [(0, import_core17.identityOf)(finding), finding])).values()].map(
    (finding) => (0, import_core17.reportFinding)(finding, words.findings)
  );
  const changes = outcome.workspaces.flatMap(
    (workspace) => workspace.changes().map((change) => ({ ...change, file: shown(outcome, workspace, change.file) }))
  );
  const files = changes.map(({ file }) => file);
  const patch = mode === "preview" ? (0, import_core17.patchOf)(changes) : "";
  const ofGoneSkills = [...verdicts].filter(([skill]) => !facts.kit.skills.includes(skill));
  const named = files.slice(0, MAX_FILES_NAMED).join(", ") + (files.length > MAX_FILES_NAMED ? ` (+${files.length - MAX_FILES_NAMED})` : "");
  const lacksDetectors = assessments.some(({ evaluada }) => evaluada.estado === "sin-detector");
  const lines = [
    { text: words.title(assessments.length, facts.thresholdDays), tone: "strong" },
    "",
    ...assessments.map((assessment) => skillLine(assessment, verdicts.get(assessment.evaluada.capacidad), words)),
    ...ofGoneSkills.map(([, finding]) => verdictLine(finding)),
    ...notes.length > 0 ? ["", ...notes.map(import_core17.findingLine)] : [],
    ...patch ? ["", ...(0, import_core17.patchLines)(patch)] : [],
    "",
    { text: words.summary[mode](plan.retiros.length - plan.standing.size, named), tone: "strong" },
    ...lacksDetectors ? [words.declareDetectors] : []
  ];
  return { lines, findings: [...verdicts.values(), ...notes], patch };
}
function verdictLine(finding) {
  return { text: `${import_core17.SEVERITY_ICONS[finding.severity]} ${finding.message}`, tone: finding.severity, finding };
}
function skillLine({ evaluada, doubt = "unreadable", observed }, finding, words) {
  const { capacidad, estado, dias: dias2 } = evaluada;
  if (finding) return verdictLine(finding);
  const isMeasured = estado !== "stale" && estado !== "sin-medir";
  const state = isMeasured ? words.states[estado](dias2) : words.doubts[doubt](observed ?? { days: 0, sessions: 0 });
  const isGood = estado === "ejercido";
  return { text: `${isGood ? "✓" : "·"} ${capacidad}: ${state}`, tone: isGood ? "good" : void 0, detail: true };
}
function verdictFindings(outcome) {
  const { plan, mode, words } = outcome;
  const findings = /* @__PURE__ */ new Map();
  const add = (skill, finding, status) => findings.set(skill, (0, import_core17.reportFinding)(finding, words.findings, status));
  for (const retiro of plan.retiros) {
    const name = retiro.capacidad;
    if (plan.standing.has(name))
      add(name, { code: "withdrawn", severity: "info", ...about(outcome, name), data: retiro }, "open");
    else
      add(
        name,
        { code: "unexercised", severity: "warning", ...about(outcome, name), data: { ...retiro, mode } },
        STATUS[mode]
      );
  }
  for (const name of plan.returns)
    add(name, { code: "returned", severity: "info", ...about(outcome, name), data: { name } }, STATUS[mode]);
  return findings;
}
function noteFindings(outcome) {
  const { facts, assessments, plan, words } = outcome;
  const problem = (code, { tree, failure }) => {
    const [file, data] = [shown(outcome, tree, failure.file), { reason: failure.reason(words.lang) }];
    return { code, severity: "warning", file, line: failure.line, data };
  };
  const findings = plan.unmarked.map((receipt) => problem("receipt-not-marked", receipt));
  if (facts.isWrongPlace)
    findings.push({
      code: "needs-tree",
      severity: "warning",
      file: shown(outcome, facts.kit.workspace, facts.kit.skillsFolder),
      data: null
    });
  for (const { evaluada, unreadable, receipts, absenceIsWeak, contradictsDecision } of assessments) {
    const { capacidad: name, stale, ultimoUso } = evaluada;
    for (const file of unreadable) findings.push(problem("unreadable", file));
    for (const { tree, receipt } of stale ? receipts.filter(({ receipt: receipt2 }) => receipt2.isSealed) : [])
      findings.push({ code: "sealed-receipt", severity: "info", file: shown(outcome, tree, receipt.path), data: null });
    if (stale && absenceIsWeak)
      findings.push({ code: "weak-evidence", severity: "info", ...about(outcome, name), data: { name } });
    if (contradictsDecision)
      findings.push({
        code: "used-after-decision",
        severity: "warning",
        ...about(outcome, name),
        data: { name, day: ultimoUso?.slice(0, 10) ?? "" }
      });
  }
  for (const { capacidad: name } of plan.retiros) {
    const successor = outcome.absentSuccessors.get(name);
    if (successor)
      findings.push({
        code: "unknown-replacement",
        severity: "warning",
        ...about(outcome, name),
        data: { name, successor }
      });
  }
  return findings;
}
function about(outcome, skill) {
  const { kit } = outcome.facts;
  const file = kit.skills.includes(skill) ? skillFile(kit, skill) : kit.changelog;
  return { file: shown(outcome, kit.workspace, file), subject: skill };
}
function shown({ root }, workspace, path) {
  return workspace.root === root ? path : (0, import_core17.relativePath)(root, workspace.absolute(path));
}

// src/lore/withdraw.ts
var import_core18 = new Proxy({}, { get: (_, name) => (import_core18 = require("./core.js"))[name] });
function planWithdrawals({ now }, { kit, ledger }, assessments, { fileDates }, { announced, absent }, words) {
  const changelog = new Changelog(kit);
  const plan = { retiros: [], standing: /* @__PURE__ */ new Set(), returns: [], unmarked: [] };
  const withdraw = (capacidad, grounds) => {
    const withdrawnOn = changelog.withdrawnOn(capacidad);
    if (withdrawnOn !== void 0) plan.standing.add(capacidad);
    const reemplazo = announced.get(capacidad) ?? null;
    plan.retiros.push({ capacidad, fecha: withdrawnOn || (0, import_core18.isoDay)(now), ...grounds, reemplazo });
  };
  for (const assessment of assessments) {
    const { capacidad, estado, dias: dias2, nuncaEjercida } = assessment.evaluada;
    if (estado !== "stale" && estado !== "ejercido") continue;
    const mark = markOf(estado, now);
    ledger.mark(capacidad, mark);
    for (const { tree, receipt } of assessment.receipts.filter(({ receipt: receipt2 }) => !receipt2.isSealed)) {
      const failure = (0, import_core18.attempt)(() => tree.apply(receipt.marking(mark)));
      if (failure instanceof import_core18.FileFailure) plan.unmarked.push({ tree, failure });
    }
    if (estado === "stale")
      withdraw(capacidad, { diasSinUso: dias2, razon: reasonFor(assessment, words), nuncaEjercida });
    else if (changelog.withdrawnOn(capacidad) !== void 0) plan.returns.push(capacidad);
  }
  for (const gone of [...announced.keys(), ...absent.keys()].filter((skill) => !kit.skills.includes(skill)))
    withdraw(gone, { diasSinUso: null, razon: words.reasons.gone, nuncaEjercida: false });
  changelog.record(plan.retiros, plan.returns, (0, import_core18.isoDay)(now), words.changelog);
  const dates = new Map(
    [...fileDates].flatMap(([tree, files]) => [...files].map(([path, date]) => [tree.absolute(path), date]))
  );
  for (const workspace of /* @__PURE__ */ new Set([kit.workspace, ...fileDates.keys()]))
    for (const { file } of workspace.changes()) {
      const date = dates.get(workspace.absolute(file));
      if (date) ledger.keepDate(workspace.read(file) ?? "", date);
    }
  ledger.save();
  return plan;
}
function writeWithdrawals(context, { kit }, workspaces) {
  const ledgerFirst = (a, b) => Number(b.file === kit.ledger) - Number(a.file === kit.ledger);
  (0, import_core18.save)(
    context,
    "stale-lore",
    workspaces.map((workspace) => ({ root: workspace.root, changes: workspace.changes().sort(ledgerFirst) }))
  );
}
function reasonFor({ evaluada: { dias: dias2, umbral }, observed }, { reasons }) {
  if (dias2 !== null) return reasons.old(dias2, umbral);
  return observed ? reasons.noRun(observed) : reasons.noArtifact;
}

// src/lore/run.ts
function runStaleLore(context, options = {}) {
  const { dryRun = false, transcripts = true } = options;
  const kit = openKit(context, options.kit);
  if (kit.skills.length === 0)
    throw new import_core19.Failure("not-a-kit", (lang) => (0, import_core19.inLanguage)(WORDS, lang, WORDS.es).notAKit(kit.workspace.root));
  const config = readKitConfig(kit, context.host);
  const words = wordsFor(context, config);
  const successors = successorsOf(context, kit, config, options);
  const ledger = new Ledger(kit);
  const trees = treesOf(context, kit, options.trees);
  const detectorOf = detectorsOf(config, options.detector);
  const found = survey(context, kit, ledger, trees, new Map(kit.skills.map((skill) => [skill, detectorOf(skill)])));
  const forArtifacts = found.searches.filter(({ detector }) => detector?.probes.length);
  const facts = {
    kit,
    ledger,
    trees,
    thresholdDays: options.days ?? config.threshold_days ?? STALE_POR_DEFECTO_DIAS,
    isWrongPlace: !options.trees?.length && forArtifacts.length > 0 && forArtifacts.every(({ sightings }) => sightings.length === 0),
    readsTranscripts: transcripts
  };
  const assessments = assess(context, facts, found);
  const plan = planWithdrawals(context, facts, assessments, found, successors, words);
  const workspaces = [.../* @__PURE__ */ new Set([kit.workspace, ...trees])];
  if (!dryRun) writeWithdrawals(context, facts, workspaces);
  const mode = !dryRun ? "written" : transcripts ? "preview" : "candidates";
  const root = context.workspace.root;
  const absentSuccessors = successors.absent;
  const { patch, ...reported } = report({ root, facts, assessments, plan, workspaces, absentSuccessors, mode, words });
  return {
    command: "stale-lore",
    ...reported,
    rules: (0, import_core19.ruleList)(RULES),
    coverage: { checked: {}, notChecked: [] },
    fields: {
      evaluadas: assessments.map(({ evaluada }) => evaluada),
      retiros: plan.retiros,
      dryRun,
      ...mode === "preview" && { patch }
    }
  };
}
function findTrace(context, skill, roots) {
  const kit = openKit(context);
  const detectors = /* @__PURE__ */ new Map([[skill, detectorsOf(readKitConfig(kit, context.host))(skill)]]);
  const { searches } = survey(context, kit, new Ledger(kit), treesOf(context, kit, roots), detectors);
  const [search = { skill, detector: void 0, sightings: [], unreadable: [] }] = searches;
  const rastro = rastroOf(search, context.now);
  const isUnmeasured = !rastro.encontrado && (search.unreadable.length > 0 || search.detector?.byInvocation);
  return isUnmeasured ? { ...rastro, sinMedir: true } : rastro;
}
function recordWithdrawals(context, entries) {
  const kit = openKit(context);
  const words = wordsFor(context, readKitConfig(kit, context.host));
  const withdrawals = entries.map(({ capacidad, fecha, diasSinUso = null, razon, reemplazo = null }) => ({
    capacidad,
    fecha: (0, import_core19.isoDay)(parseDate(fecha) ?? context.now),
    diasSinUso,
    razon: razon || (diasSinUso === null ? words.reasons.noArtifact : ""),
    reemplazo
  }));
  new Changelog(kit).record(withdrawals, [], (0, import_core19.isoDay)(context.now), words.changelog);
  (0, import_core19.save)(context, "stale-lore", [{ root: kit.workspace.root, changes: kit.workspace.changes() }]);
}
function wordsFor({ lang }, config) {
  return (0, import_core19.inLanguage)(WORDS, lang, WORDS[config.lang ?? "es"]);
}
function treesOf({ workspace, host }, kit, roots = []) {
  const isThisProjects = !kit.isPersonal && ownerOf(kit) === workspace.root;
  if (roots.length === 0) return [isThisProjects ? workspace : kit.workspace];
  const trees = roots.map((root) => openFolder(root, host));
  return [
    ...new Map(trees.map((tree) => [tree.root, tree.root === kit.workspace.root ? kit.workspace : tree])).values()
  ];
}
function successorsOf({ host }, kit, config, { replacements = {}, trustReplacements }) {
  for (const [skill, successor] of trustReplacements ? [] : Object.entries(replacements)) {
    const problem = replacementProblem(kit, host, skill, successor);
    if (problem) throw new import_core19.Failure("usage", `--replace ${skill}=${successor}: ${problem}.`);
  }
  const all = Object.entries({ ...config.replacements, ...replacements });
  const exists = ([, successor]) => trustReplacements || isAvailable(kit, successor);
  return { announced: new Map(all.filter(exists)), absent: new Map(all.filter((pair) => !exists(pair))) };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  STALE_POR_DEFECTO_DIAS,
  diasSinRastro,
  findTrace,
  isKit,
  kitConfigSchema,
  kitIn,
  marcaEjercido,
  recordWithdrawals,
  runStaleLore,
  verificaStale
});
module.exports = { ...module.exports };
