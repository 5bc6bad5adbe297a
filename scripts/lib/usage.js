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

// src/usage/index.ts
var index_exports = {};
__export(index_exports, {
  readKitRuns: () => readKitRuns,
  runSkillUsage: () => runSkillUsage
});
module.exports = __toCommonJS(index_exports);

// src/usage/kit-runs.ts
var import_core7 = new Proxy({}, { get: (_, name) => (import_core7 = require("./core.js"))[name] });

// src/usage/evidence.ts
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var DEFAULT_WINDOW_DAYS = 30;
var ENOUGH = { days: 14, sessions: 10 };
var Window = class {
  start;
  sessions;
  #history;
  #now;
  constructor(history, now, days) {
    this.#history = history;
    this.#now = +now;
    this.start = +now - days * import_core.DAY_MS;
    this.sessions = history.sessions.filter((session) => session.lastAt >= this.start);
  }
  /** The days and the sessions in which a use would have been seen. */
  observe({ wasOffered, since = Number.NEGATIVE_INFINITY, project }) {
    const answers = this.#history.sessions.map(wasOffered);
    const mayBeInstalled = answers.includes(true) || !answers.includes(false);
    let earliest = this.#now;
    let sessions = 0;
    for (const [index, session] of this.#history.sessions.entries()) {
      const offered = answers[index];
      const isPresumed = mayBeInstalled && session.hasReply && session.lastAt >= since;
      if (!(offered ?? (isPresumed && isInProject(session, project)))) continue;
      earliest = Math.min(earliest, offered ? session.firstAt : Math.max(session.firstAt, since));
      if (session.lastAt >= this.start) sessions++;
    }
    return { days: Math.round((this.#now - Math.max(earliest, this.start)) / import_core.DAY_MS), sessions };
  }
  /** Whether not seeing a use means anything. */
  suffices({ days, sessions }, daysNeeded) {
    const { isRecognised, unreadable } = this.#history;
    return isRecognised && unreadable.length === 0 && sessions >= ENOUGH.sessions && days >= Math.max(1, daysNeeded);
  }
};
function isInProject({ folder }, project) {
  return project === void 0 || folder !== void 0 && !(0, import_core.leavesRoot)((0, import_core.relativePath)(project, folder));
}

// src/usage/installed/client-files.ts
var import_node_fs = new Proxy({}, { get: (_, name) => (import_node_fs = require("node:fs"))[name] });
var import_node_path = new Proxy({}, { get: (_, name) => (import_node_path = require("node:path"))[name] });
var import_core2 = new Proxy({}, { get: (_, name) => (import_core2 = require("./core.js"))[name] });
var objectIn = (value) => (0, import_core2.isRecord)(value) ? value : {};
var stringsIn = (value) => [value].flat().filter((item) => typeof item === "string");
var ClientFiles = class {
  /** With absolute paths. They never quote a file, since these hold secrets. */
  failures = [];
  stateFile;
  constructor({ home, configDir }) {
    const inConfigDir = (0, import_node_path.join)(configDir, ".claude.json");
    const isDefault = configDir === (0, import_node_path.join)(home, ".claude") && !(0, import_node_fs.existsSync)(inConfigDir);
    this.stateFile = isDefault ? (0, import_node_path.join)(home, ".claude.json") : inConfigDir;
  }
  orEmpty(absolute, read) {
    const value = (0, import_core2.attempt)(read);
    if (!(value instanceof import_core2.FileFailure)) return value;
    this.failures.push(new import_core2.FileFailure(value.code, absolute, value.detail, value.line));
    return void 0;
  }
  json(absolute, read = () => (0, import_core2.readText)(absolute)) {
    return objectIn(
      this.orEmpty(absolute, () => {
        const text = read();
        return text && ((0, import_core2.parseJsonOrUndefined)(text) ?? (0, import_core2.parseJsonc)(text, absolute).value);
      })
    );
  }
  jsonIn(workspace, path) {
    return this.json(workspace.absolute(path), () => workspace.read(path));
  }
};
function modifiedAt(absolute) {
  return (0, import_node_fs.statSync)(absolute, { throwIfNoEntry: false })?.mtimeMs;
}
function lastUsesIn(state) {
  return new Map(
    Object.entries(objectIn(state.skillUsage)).flatMap(([name, counter]) => {
      const { lastUsedAt: at, usageCount } = objectIn(counter);
      return typeof at === "number" && +new Date(at) > 0 && usageCount !== 0 ? [[name, at]] : [];
    })
  );
}

// src/usage/installed/definition.ts
var import_core3 = new Proxy({}, { get: (_, name) => (import_core3 = require("./core.js"))[name] });
var LISTED_CHARACTERS = 1536;
function definitionIn(text) {
  const description = [field(text, "description"), field(text, "when_to_use")].filter(Boolean).join(" - ");
  return {
    name: field(text, "name"),
    description: description.slice(0, LISTED_CHARACTERS) || void 0,
    firstLine: /\S.{0,99}/.exec(text.slice((0, import_core3.frontmatterBlock)(text)?.bodyStart))?.[0] ?? "",
    isUserOnly: field(text, "disable-model-invocation")?.toLowerCase() === "true"
  };
}
function field(text, key) {
  const found = (0, import_core3.frontmatterField)(text, key);
  if (!found) return void 0;
  if (!/[ \t\n]/.test(text.charAt(found.lineEnd))) return found.value || void 0;
  const fields = (0, import_core3.parseFrontmatter)(text, "");
  const value = fields instanceof import_core3.FileFailure ? void 0 : fields[key];
  return (typeof value === "string" ? value.trim() : found.value) || void 0;
}

// src/usage/names.ts
var FAMILIES = ["skill", "agent", "mcp"];
function byFamily(make) {
  return { skill: make(), agent: make(), mcp: make() };
}
function bareName(name) {
  return name.slice(name.indexOf(":") + 1);
}
function serverOfTool(tool) {
  return tool.startsWith("mcp__") ? tool.split("__", 2)[1] : void 0;
}
function serverKey(name) {
  return serverOfTool(`mcp__${name.replace(/[^\w-]/g, "_")}`) ?? name;
}
function denyRule(family, key) {
  return family === "agent" ? `Agent(${key})` : `mcp__${key}`;
}

// src/usage/transcripts/history.ts
var import_node_fs3 = new Proxy({}, { get: (_, name) => (import_node_fs3 = require("node:fs"))[name] });
var import_node_path2 = new Proxy({}, { get: (_, name) => (import_node_path2 = require("node:path"))[name] });
var import_core6 = new Proxy({}, { get: (_, name) => (import_core6 = require("./core.js"))[name] });

// src/usage/transcripts/lines.ts
var import_node_fs2 = new Proxy({}, { get: (_, name) => (import_node_fs2 = require("node:fs"))[name] });
var MAX_LINE_BYTES = 8 * 1024 * 1024;
var CHUNK_BYTES = 256 * 1024;
var LINE_FEED = 10;
function lineBuffer() {
  return Buffer.allocUnsafeSlow(MAX_LINE_BYTES + CHUNK_BYTES);
}
function forEachLine(path, buffer, visit) {
  const descriptor = (0, import_node_fs2.openSync)(path, import_node_fs2.constants.O_RDONLY | import_node_fs2.constants.O_NONBLOCK);
  try {
    let tooLong = 0;
    let discarding = false;
    let held = 0;
    const finishLine = (start, end) => {
      if (discarding || end - start > MAX_LINE_BYTES) tooLong++;
      else if (end > start) visit(start, end);
      discarding = false;
    };
    for (; ; ) {
      const filled = buffer.subarray(0, held + (0, import_node_fs2.readSync)(descriptor, buffer, held, CHUNK_BYTES, null));
      if (filled.length === held) break;
      let start = 0;
      for (let end = filled.indexOf(LINE_FEED, held); end >= 0; end = filled.indexOf(LINE_FEED, start)) {
        finishLine(start, end);
        start = end + 1;
      }
      held = filled.length - start;
      if (held > MAX_LINE_BYTES) discarding = true;
      if (discarding) held = 0;
      else if (start > 0) buffer.copyWithin(0, start, filled.length);
    }
    finishLine(0, held);
    return tooLong;
  } finally {
    (0, import_node_fs2.closeSync)(descriptor);
  }
}

// src/usage/transcripts/transcript.ts
var import_core5 = new Proxy({}, { get: (_, name) => (import_core5 = require("./core.js"))[name] });

// src/usage/transcripts/records.ts
var import_core4 = new Proxy({}, { get: (_, name) => (import_core4 = require("./core.js"))[name] });
var WORTH_PARSING = /"name":"(?:Skill"|Agent"|Task"|mcp__|ReadMcpResourceTool")|"<command-|"type":"(?:skill_listing|\w{1,30}_delta)"/;
var COMMAND = /^(?:<command-message>[^<]*<\/command-message>\s*)?<command-name>\/?([^<]+)<\/command-name>(?!\s*<command-message>)/;
function isName(value) {
  return typeof value === "string" && /^[^\0-\x1f<>"]{1,200}$/.test(value);
}
function blocksOf({ message }) {
  const content = (0, import_core4.isRecord)(message) ? message.content : void 0;
  if (typeof content === "string") return [{ type: "text", text: content }];
  return Array.isArray(content) ? content.filter(import_core4.isRecord) : void 0;
}
function commandIn({ type, text }) {
  const name = type === "text" && typeof text === "string" ? COMMAND.exec(text)?.[1] : void 0;
  if (!isName(name)) return void 0;
  const server = serverOfTool(name);
  return server ? { family: "mcp", name: server, tool: name } : { family: "skill", name };
}
function callIn({ type, name: tool, input }) {
  if (type !== "tool_use" || !isName(tool)) return void 0;
  const { skill, command, server, subagent_type: agent } = (0, import_core4.isRecord)(input) ? input : {};
  if (tool === "Skill") {
    const name2 = skill ?? command;
    return isName(name2) ? { family: "skill", name: name2.trim().replace(/^\//, "") } : void 0;
  }
  if (tool === "Agent" || tool === "Task") return { family: "agent", name: isName(agent) ? agent : "general-purpose" };
  if (tool === "ReadMcpResourceTool" && isName(server)) return { family: "mcp", name: serverKey(server), tool };
  const name = serverOfTool(tool);
  return name ? { family: "mcp", name, tool } : void 0;
}
function offerIn({ attachment }) {
  if (!(0, import_core4.isRecord)(attachment)) return void 0;
  const { type, names, content, addedTypes, addedNames, addedLines, addedBlocks } = attachment;
  if (type === "skill_listing" && Array.isArray(names))
    return { family: "skill", entries: listedSkills(names.filter(isName), typeof content === "string" ? content : "") };
  if (type === "agent_listing_delta") return { family: "agent", entries: measured(addedTypes, addedLines, String) };
  if (type === "deferred_tools_delta")
    return { family: "mcp", entries: measured(addedNames, addedLines, serverOfTool) };
  if (type === "mcp_instructions_delta")
    return { family: "mcp", entries: measured(addedNames, addedBlocks, serverKey) };
  return void 0;
}
function listedSkills(names, content) {
  const entries = new Map(names.map((name) => [name, void 0]));
  let current;
  for (const line of content.split("\n")) {
    const name = /^- (\S+?):?(?: |$)/.exec(line)?.[1];
    if (name !== void 0 && entries.has(name)) current = name;
    if (current !== void 0) entries.set(current, (entries.get(current) ?? -1) + line.length + 1);
  }
  return [...entries];
}
function measured(names, texts, keyOf) {
  return (Array.isArray(names) ? names : []).flatMap((name, index) => {
    const key = isName(name) ? keyOf(name) : void 0;
    const text = Array.isArray(texts) ? texts[index] : void 0;
    return key ? [[key, typeof text === "string" ? text.length : void 0]] : [];
  });
}

// src/usage/transcripts/transcript.ts
var BOOKKEEPING = new Set(
  `agent-color agent-name agent-setting ai-title api-request api-request-blob api-request-route api-request-shape
  atis-latch attribution-snapshot call-started content-replacement cost-state custom-title file-history-snapshot
  last-prompt mode permission-mode pr-link progress queue-operation summary system tag tools-used worktree-state`.split(
    /\s+/
  )
);
var HEAD_BYTES = 1024;
var CLOSING_BRACE = 125;
var LEADING_TYPE = /^\{"type":"([\w-]+)"/;
var CHAINED_TYPE = /"type":"(?:user|assistant|attachment|system|progress)"/;
var TOOL_RESULT = /"role":"user","content":\[\{"(?:tool_use_id"|type":"tool_result")/;
var TIMESTAMP = '"timestamp":"';
var Transcript = class {
  /** By the id that copies in other files share. */
  uses = /* @__PURE__ */ new Map();
  /** The ids of calls whose result was an error. */
  failed = /* @__PURE__ */ new Set();
  /** The characters that each offered name took, where known. */
  offers = /* @__PURE__ */ new Map();
  firstAt = Number.POSITIVE_INFINITY;
  lastAt = Number.NEGATIVE_INFINITY;
  folder;
  skippedLines = 0;
  hasReply = false;
  /** The skill that the first reply worked for. */
  attribution;
  #buffer;
  #awaitingResult = /* @__PURE__ */ new Set();
  #hasUnknownMessage = false;
  constructor(path, buffer) {
    this.#buffer = buffer;
    const tooLong = forEachLine(path, buffer, (start, end) => this.#scan(start, end));
    this.skippedLines += tooLong;
  }
  get hasMessages() {
    return this.firstAt <= this.lastAt;
  }
  /** False when it may hold uses in a form that we do not know. */
  get isRecognised() {
    return this.hasReply || !this.#hasUnknownMessage && (this.hasMessages || this.skippedLines === 0);
  }
  /**
   * Most bytes are tool results and bookkeeping, which the start of a line gives away in the layout that the client
   * writes. Any other line is parsed, and so is every message up to the first reply, as proof of the format.
   */
  #scan(start, end) {
    const buffer = this.#buffer;
    if (buffer[end - 1] !== CLOSING_BRACE) return this.#parse(start, end);
    const head = buffer.toString("latin1", start, Math.min(end, start + HEAD_BYTES));
    if (!head.startsWith('{"parentUuid":')) {
      if (!BOOKKEEPING.has(LEADING_TYPE.exec(head)?.[1] ?? "")) this.#parse(start, end);
    } else if (!this.hasReply) this.#parse(start, end);
    else if (TOOL_RESULT.test(head)) {
      if (this.#awaitingResult.size > 0) this.#parse(start, end);
    } else {
      const line = end - start > HEAD_BYTES ? buffer.toString("latin1", start, end) : head;
      const stamp = line.lastIndexOf(TIMESTAMP) + TIMESTAMP.length;
      if (WORTH_PARSING.test(line) || !CHAINED_TYPE.test(line) || stamp < TIMESTAMP.length) this.#parse(start, end);
      else this.#noteTime(Date.parse(line.slice(stamp, line.indexOf('"', stamp))));
    }
  }
  #parse(start, end) {
    const text = this.#buffer.toString("utf8", start, end).trim();
    if (text === "") return;
    const record = (0, import_core5.parseJsonOrUndefined)(text);
    if (!(0, import_core5.isRecord)(record) || typeof record.type !== "string") this.skippedLines++;
    else if (record.type === "user" || record.type === "assistant") this.#readMessage(record);
    else if (record.type === "attachment") this.#readAttachment(record);
    else if (!BOOKKEEPING.has(record.type)) this.#skip(record);
  }
  #readMessage(record) {
    const blocks = blocksOf(record);
    const at = typeof record.timestamp === "string" ? Date.parse(record.timestamp) : Number.NaN;
    if (!blocks || Number.isNaN(at)) return this.#skip(record);
    this.#noteTime(at);
    if (typeof record.cwd === "string") this.folder ??= record.cwd;
    const id = isName(record.uuid) ? record.uuid : String(at);
    if (record.type === "user") this.#readPrompt(blocks, id, at);
    else this.#readReply(blocks, id, at, record.attributionSkill);
  }
  #readPrompt(blocks, id, at) {
    for (const block of blocks) {
      const command = commandIn(block);
      if (command) this.uses.set(`${id} ${command.name}`, { ...command, at, isTyped: true });
      const call = block.tool_use_id;
      if (isName(call) && this.#awaitingResult.delete(call) && block.is_error === true) this.failed.add(call);
    }
  }
  #readReply(blocks, id, at, skill) {
    if (!this.hasReply && isName(skill)) this.attribution = { id, use: { family: "skill", name: skill, at } };
    this.hasReply = true;
    for (const block of blocks) {
      const target = callIn(block);
      if (!target) continue;
      const call = isName(block.id) ? block.id : `${id} ${target.name}`;
      this.uses.set(call, { ...target, at });
      this.#awaitingResult.add(call);
    }
  }
  #readAttachment(record) {
    const offer = offerIn(record);
    if (!offer) return;
    const offered = this.offers.get(offer.family) ?? /* @__PURE__ */ new Map();
    this.offers.set(offer.family, offered);
    for (const [name, characters] of offer.entries) {
      const earlier = offer.family === "mcp" ? offered.get(name) ?? 0 : 0;
      offered.set(name, characters === void 0 ? offered.get(name) : earlier + characters);
    }
  }
  #skip(record) {
    this.skippedLines++;
    if ("uuid" in record || "message" in record) this.#hasUnknownMessage = true;
  }
  #noteTime(at) {
    if (at < this.firstAt) this.firstAt = at;
    if (at > this.lastAt) this.lastAt = at;
  }
};

// src/usage/transcripts/history.ts
var TOLERATED_SHARE = 0.1;
function readHistory({ configDir, host }) {
  const reader = new HistoryReader();
  const root = (0, import_node_path2.join)(configDir, "projects");
  if (!(0, import_node_fs3.existsSync)(root)) return reader.finish();
  const tree = new import_core6.Tree(root, { followLinks: true });
  const paths = reader.transcriptsIn(tree);
  paths.forEach((path, index) => {
    host.progress(`Reading transcripts: ${index + 1} of ${paths.length}`);
    reader.read(tree, path);
  });
  return reader.finish();
}
var HistoryReader = class {
  #buffer = lineBuffer();
  #sessions = /* @__PURE__ */ new Map();
  #uses = /* @__PURE__ */ new Map();
  #failed = /* @__PURE__ */ new Set();
  #costs = byFamily(() => /* @__PURE__ */ new Map());
  /** Sessions mostly repeat a few listings, which are kept once. */
  #listings = /* @__PURE__ */ new Map();
  #unreadable = [];
  #skippedLines = 0;
  #unrecognised = 0;
  transcriptsIn(tree) {
    const projects = (0, import_core6.attempt)(() => tree.list(""));
    const walks = (projects instanceof import_core6.FileFailure ? [""] : projects.map(({ name }) => name)).map(
      (name) => (0, import_core6.walkReadable)(tree, name)
    );
    for (const { file, detail } of walks.flatMap(({ failures }) => failures))
      this.#noteUnreadable(tree.absolute(file), detail);
    return walks.flatMap(({ files }) => files).filter((path) => path.endsWith(".jsonl"));
  }
  read(tree, path) {
    let transcript;
    try {
      transcript = new Transcript(tree.absolute(path), this.#buffer);
    } catch (error) {
      if ((0, import_core6.systemCode)(error) !== "ENOENT") this.#noteUnreadable(tree.absolute(path), (0, import_core6.systemCode)(error));
      return;
    }
    this.#skippedLines += transcript.skippedLines;
    this.#addUses(transcript);
    const { attribution } = transcript;
    if (attribution && isTypedFork(tree, path)) this.#uses.set(attribution.id, attribution.use);
    if (path.split("/").length > 2 || (0, import_core6.nameOf)(path).startsWith("agent-")) return;
    if (!transcript.isRecognised) this.#unrecognised++;
    else if (transcript.hasMessages) this.#addSession((0, import_core6.nameOf)(path), transcript);
  }
  finish() {
    const sessions = [...this.#sessions.values()];
    return {
      sessions,
      uses: [...this.#uses].filter(([id]) => !this.#failed.has(id)).map(([, use]) => use),
      costs: this.#costs,
      skippedLines: this.#skippedLines,
      unreadable: this.#unreadable,
      isRecognised: this.#unrecognised <= (sessions.length + this.#unrecognised) * TOLERATED_SHARE
    };
  }
  #addUses({ uses, failed, offers }) {
    const listed = offers.get("skill");
    for (const [id, use] of uses) {
      if (use.family === "skill" && listed && !listed.has(use.name) && !use.isTyped)
        use.name = [...listed.keys()].find((name) => bareName(name) === use.name) ?? use.name;
      this.#uses.set(id, use);
    }
    for (const id of failed) this.#failed.add(id);
  }
  #addSession(id, { firstAt, lastAt, folder, hasReply, offers }) {
    const offered = {};
    for (const [family, entries] of offers) {
      const names = [...entries.keys()];
      offered[family] = (0, import_core6.cached)(this.#listings, names.join("\n"), () => new Set(names));
      for (const [name, characters] of entries)
        if (characters !== void 0 && firstAt > (this.#costs[family].get(name)?.at ?? 0))
          this.#costs[family].set(name, { at: firstAt, characters });
    }
    this.#sessions.set(id, { firstAt, lastAt, folder, hasReply, offered });
  }
  #noteUnreadable(path, code) {
    this.#unreadable.push(new import_core6.FileFailure("file-unreadable", path, code));
  }
};
function isTypedFork(tree, path) {
  const text = (0, import_core6.attempt)(() => (0, import_core6.readText)(tree.absolute(path.replace(/\.jsonl$/, ".meta.json"))));
  const meta = typeof text === "string" ? (0, import_core6.parseJsonOrUndefined)(text) : void 0;
  return (0, import_core6.isRecord)(meta) && meta.isWholeTurn === true;
}

// src/usage/kit-runs.ts
function readKitRuns(context, kit, thresholdDays) {
  const history = readHistory(context);
  const files = new ClientFiles(context);
  const window = new Window(history, context.now, Math.max(thresholdDays, DEFAULT_WINDOW_DAYS));
  const skills = new Set(kit.skills);
  const hasKitPrefix = (name) => kit.prefix === void 0 || name === kit.prefix + bareName(name);
  const isOfKit = (name) => hasKitPrefix(name) && skills.has(bareName(name));
  const counted = [...lastUsesIn(files.json(files.stateFile))].map(([name, at]) => ({ name, at }));
  const runs = (0, import_core7.groupBy)(
    [...history.uses.filter(({ family }) => family === "skill"), ...counted],
    ({ name }) => hasKitPrefix(name) ? bareName(name) : name
  );
  const kitSkillsIn = /* @__PURE__ */ new Map();
  const offeredIn = ({ offered: { skill: listed } }) => listed && (0, import_core7.cached)(kitSkillsIn, listed, () => new Set([...listed].filter(isOfKit).map(bareName)));
  return (skill) => {
    const { name: alias = skill, isUserOnly } = definitionIn(kit.textOf(skill));
    const last = [skill, alias].flatMap((name) => runs.get(name) ?? []).reduce((latest, { at }) => Math.max(latest, at), 0);
    const wasOffered = (session) => {
      const offered = offeredIn(session);
      if (!isUserOnly) return offered?.has(skill);
      return offered && kit.prefix !== "" ? offered.size > 0 : void 0;
    };
    const observed = window.observe({ project: kit.project, wasOffered });
    const daysNeeded = last > 0 ? Math.min(thresholdDays, ENOUGH.days) : thresholdDays;
    return {
      lastRun: last > 0 ? new Date(last) : void 0,
      observed,
      wasWatched: window.suffices(observed, daysNeeded)
    };
  };
}

// src/usage/result.ts
var import_node_path4 = new Proxy({}, { get: (_, name) => (import_node_path4 = require("node:path"))[name] });
var import_core14 = new Proxy({}, { get: (_, name) => (import_core14 = require("./core.js"))[name] });

// src/usage/installed/inventory.ts
var import_node_fs4 = new Proxy({}, { get: (_, name) => (import_node_fs4 = require("node:fs"))[name] });
var import_node_path3 = new Proxy({}, { get: (_, name) => (import_node_path3 = require("node:path"))[name] });
var import_core9 = new Proxy({}, { get: (_, name) => (import_core9 = require("./core.js"))[name] });

// src/usage/installed/components.ts
var import_core8 = new Proxy({}, { get: (_, name) => (import_core8 = require("./core.js"))[name] });
function componentsIn(files, workspace, folder, manifest) {
  const read = (kind, place) => (files.orEmpty(workspace.absolute(place), () => markdownFiles(workspace, kind, place)) ?? []).flatMap((path) => {
    const file = workspace.absolute(path);
    const text = files.orEmpty(file, () => workspace.read(path));
    if (text === void 0) return [];
    const definition = definitionIn(text);
    const name = nameFor(kind, path === place ? (0, import_core8.nameOf)(path) : path.slice(place.length), file, definition, manifest);
    return name === void 0 ? [] : [{ kind, name, file, definition }];
  });
  return ["skill", "command", "agent"].flatMap(
    (kind) => [(0, import_core8.childOf)(folder, `${kind}s`), ...stringsIn(manifest?.[`${kind}s`]).map(import_core8.normalizePath)].flatMap(
      (place) => read(kind, place)
    )
  );
}
function serversOfPlugin(files, workspace, manifest) {
  return [".mcp.json", manifest.mcpServers].flat().flatMap((source) => {
    const isFile = typeof source === "string" && source.endsWith(".json");
    const json = isFile ? files.jsonIn(workspace, (0, import_core8.normalizePath)(source)) : objectIn(source);
    return Object.keys(objectIn(json.mcpServers ?? json));
  });
}
function markdownFiles(workspace, kind, place) {
  if (kind !== "skill")
    return (workspace.kind(place) === "file" ? [place] : workspace.walk(place)).filter((path) => path.endsWith(".md"));
  return [place, ...workspace.list(place).map(({ name }) => (0, import_core8.childOf)(place, name))].map((folder) => (0, import_core8.childOf)(folder, "SKILL.md")).filter((path) => {
    const found = (0, import_core8.attempt)(() => workspace.kind(path));
    return found === "file" || found instanceof import_core8.FileFailure;
  });
}
function nameFor(kind, below, file, { name }, manifest) {
  if (kind === "skill") return (0, import_core8.nameOf)((0, import_core8.parentOf)((0, import_core8.normalizePath)(file)));
  const segments = below.replace(/^\/|\.md$/g, "").split("/");
  if (kind === "command") return segments.join(":");
  return manifest ? [...segments.slice(0, -1), name ?? segments.at(-1)].join(":") : name;
}

// src/usage/installed/inventory.ts
function readInventory(context, files, state) {
  const { workspace, configDir } = context;
  const personal = (0, import_node_fs4.existsSync)(configDir) ? new import_core9.Workspace(configDir, { followLinks: true }) : void 0;
  const hasOwnFolder = workspace.absolute(".claude") !== personal?.root;
  const ownSettings = hasOwnFolder ? [".claude/settings.json", ".claude/settings.local.json"] : [];
  const projectState = objectIn(objectIn(state.projects)[workspace.root]);
  const switches = new Switches([
    files.json((0, import_node_path3.join)(configDir, "settings.json")),
    ...ownSettings.map((path) => files.jsonIn(workspace, path)),
    projectState
  ]);
  const mine = { source: "personal", project: void 0 };
  const here = { source: "project", project: workspace.root };
  const servers = (json, file, origin) => Object.keys(objectIn(json.mcpServers)).map((name) => serverItem(name, file, origin, switches));
  const components = (from, folder, origin) => componentsIn(files, from, folder).map((component) => componentItem(component, origin, switches));
  const items = [
    ...personal ? components(personal, "", mine) : [],
    ...hasOwnFolder ? components(workspace, ".claude", here) : [],
    ...servers(state, files.stateFile, mine),
    ...servers(projectState, files.stateFile, here),
    ...servers(files.jsonIn(workspace, ".mcp.json"), workspace.absolute(".mcp.json"), here),
    ...pluginItems(context, files, switches)
  ];
  const byPrecedence = items.sort((a, b) => Number(b.isEnabled) - Number(a.isEnabled)).reverse();
  return [...new Map(byPrecedence.map((item) => [`${item.family} ${item.key}`, item])).values()];
}
function pluginItems({ configDir, workspace }, files, switches) {
  const { plugins } = files.json((0, import_node_path3.join)(configDir, "plugins", "installed_plugins.json"));
  return Object.entries(objectIn(plugins)).flatMap(([plugin, records]) => {
    const installs = [records].flat().map(objectIn);
    const forEveryProject = installs.find(({ projectPath }) => projectPath === void 0);
    const { installPath, installedAt } = forEveryProject ?? installs.find(({ projectPath }) => projectPath === workspace.root) ?? {};
    if (typeof installPath !== "string") return [];
    const root = (0, import_node_path3.resolve)(configDir, installPath);
    const folder = files.orEmpty(root, () => new import_core9.Workspace(root, { followLinks: true }));
    if (!folder) return [];
    const manifest = files.jsonIn(folder, ".claude-plugin/plugin.json");
    const origin = {
      source: "plugin",
      plugin,
      project: forEveryProject ? void 0 : workspace.root,
      prefix: `${stringsIn(manifest.name)[0] ?? plugin.split("@")[0]}:`,
      since: (0, import_core9.parseInstant)(stringsIn(installedAt)[0] ?? "")?.getTime(),
      isOff: switches.setting("enabledPlugins", plugin) === false
    };
    return [
      ...componentsIn(files, folder, "", manifest).map((component) => componentItem(component, origin, switches)),
      ...serversOfPlugin(files, folder, manifest).map((name) => serverItem(name, root, origin, switches))
    ];
  });
}
function componentItem({ kind, name: own, file, definition }, origin, switches) {
  const { source, plugin, project, prefix = "" } = origin;
  const name = prefix + own;
  const isAgent = kind === "agent";
  const override = isAgent || plugin ? void 0 : switches.setting("skillOverrides", name);
  const isEnabled = !origin.isOff && override !== "off" && !(isAgent && switches.denies(denyRule("agent", name)));
  const description = definition.description ?? (plugin && !isAgent ? void 0 : definition.firstLine);
  const isListed = isEnabled && description !== void 0 && !definition.isUserOnly && override !== "user-invocable-only";
  return {
    name,
    kind,
    family: isAgent ? "agent" : "skill",
    key: name,
    alias: kind === "skill" && definition.name ? prefix + definition.name : void 0,
    source,
    plugin,
    file,
    isEnabled,
    characters: isListed ? (override === "name-only" ? `- ${name}` : `- ${name}: ${description}`).length : 0,
    since: origin.since ?? modifiedAt(file),
    project
  };
}
function serverItem(own, file, origin, switches) {
  const { source, plugin, project, prefix } = origin;
  const name = prefix ? `plugin:${prefix}${own}` : own;
  const key = serverKey(name);
  const isEnabled = !origin.isOff && !switches.disablesServer(name) && !switches.denies(denyRule("mcp", key));
  const characters = isEnabled ? void 0 : 0;
  const since = origin.since ?? modifiedAt(file);
  return { name, kind: "mcp", family: "mcp", key, source, plugin, file, isEnabled, characters, since, project };
}
var Switches = class {
  #layers;
  constructor(layers) {
    this.#layers = layers;
  }
  setting(key, name) {
    return this.#layers.map((layer) => objectIn(layer[key])[name]).findLast((value) => value !== void 0);
  }
  denies(rule) {
    return this.#layers.some((layer) => stringsIn(objectIn(layer.permissions).deny).includes(rule));
  }
  disablesServer(name) {
    return this.#layers.some(
      (layer) => [layer.disabledMcpServers, layer.disabledMcpjsonServers].flatMap(stringsIn).includes(name)
    );
  }
};

// src/usage/messages.ts
var import_core10 = new Proxy({}, { get: (_, name) => (import_core10 = require("./core.js"))[name] });
var spanOf = ({ days, sessions }) => `${(0, import_core10.plural)(days, "day")} and ${(0, import_core10.plural)(sessions, "session")}`;
var SENTENCES = {
  unused: ({ name, kind, observed, lastUsed, switchOff }) => `${kind === "mcp" ? "MCP server" : kind} ${name}: not seen in ${spanOf(observed)}${lastUsed ? `, last used ${lastUsed.slice(0, 10)}` : ""}. To switch it off, ${switchOff}`,
  "unknown-format": () => "Too many transcripts are in an unknown format, so nothing is called unused. Update specture.",
  unreadable: ({ reason }) => reason
};
var RULES = {
  unused: {
    meaning: "A skill, command, agent or MCP server was available for long enough, and no run of it was recorded.",
    fix: "Switch it off as the message says, or keep it if you need it rarely."
  },
  "unknown-format": {
    meaning: "More than a tenth of the session transcripts cannot be understood, so silence proves nothing.",
    fix: "Update specture: Claude Code may have changed its format."
  },
  unreadable: {
    meaning: "A transcript, a settings file or an item's own file cannot be read. While a transcript cannot, nothing is called unused.",
    fix: "Correct the file or its permissions."
  }
};

// src/usage/report.ts
var import_core12 = new Proxy({}, { get: (_, name) => (import_core12 = require("./core.js"))[name] });

// src/usage/tally.ts
var import_core11 = new Proxy({}, { get: (_, name) => (import_core11 = require("./core.js"))[name] });
var VERDICTS = ["unused", "too-little-evidence", "used"];
function tally(inventory, evidence) {
  const counts = count(inventory, evidence);
  const tallies = inventory.map((item) => {
    const counted = counts[item.family].get(item.key);
    counts[item.family].delete(item.key);
    return judge(item.family, item.key, item, counted ?? noCounts(), evidence);
  });
  for (const family of FAMILIES)
    for (const [key, counted] of counts[family])
      if (counted.uses > 0 && !/\s/.test(key)) tallies.push(judge(family, key, void 0, counted, evidence));
  return tallies.sort(
    (a, b) => VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict) || waste(b) - waste(a) || a.uses - b.uses || (0, import_core11.compareText)(a.name, b.name)
  );
}
var noCounts = () => ({ uses: 0, lastUsedAt: void 0, tools: /* @__PURE__ */ new Map() });
var waste = ({ tokens = 0, observed, uses }) => tokens * (observed.sessions || 1) / (uses + 1);
function count(inventory, evidence) {
  const counts = byFamily(() => /* @__PURE__ */ new Map());
  const fullNames = fullNamesOf(inventory);
  const note = (family, name, at) => {
    const counted = (0, import_core11.cached)(counts[family], family === "skill" && fullNames.get(name) || name, noCounts);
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
    ({ alias, key, plugin }) => plugin ? bareName(alias ?? key) : key,
    ({ key, plugin }) => plugin ? bareName(key) : key,
    ({ alias, key }) => alias ?? key,
    ({ key }) => key
  ];
  return new Map(spellings.flatMap((spell) => skills.map((skill) => [spell(skill), skill.key])));
}
function judge(family, key, installed, counts, evidence) {
  const { history, window } = evidence;
  const isListed = installed?.characters !== 0;
  const wasOffered = (session) => session.offered[family]?.has(key);
  const observed = window.observe({ ...installed, wasOffered: isListed ? wasOffered : () => void 0 });
  const wasUsed = counts.lastUsedAt !== void 0 && counts.lastUsedAt >= window.start;
  const wasWatched = installed?.isEnabled && window.suffices(observed, Math.min(evidence.days, ENOUGH.days));
  const characters = isListed ? history.costs[family].get(key)?.characters ?? installed?.characters : 0;
  return {
    name: installed?.name ?? key,
    kind: installed?.kind ?? family,
    installed,
    verdict: wasUsed ? "used" : wasWatched ? "unused" : "too-little-evidence",
    ...counts,
    offered: window.sessions.filter(wasOffered).length,
    observed,
    tokens: characters === void 0 ? void 0 : (0, import_core11.estimateTokens)(characters)
  };
}

// src/usage/report.ts
var MAX_NAME_COLUMN = 40;
var NAMES_PER_LINE = 5;
var HEADINGS = {
  unused: "Not seen",
  "too-little-evidence": "No verdict: too little evidence, or switched off",
  used: "In use"
};
function reportLines(window, rows, problems) {
  const { sessions, skippedLines } = window;
  return [
    { text: `Usage over ${spanOf(window)}`, tone: "strong" },
    ...skippedLines > 0 ? [`Skipped ${(0, import_core12.plural)(skippedLines, "huge, cut-off or unknown line")}.`] : [],
    ...sessions < ENOUGH.sessions ? [`Nothing is called unused in fewer than ${ENOUGH.sessions} sessions.`] : [],
    ...problems.map(import_core12.findingLine),
    ...rows.length === 0 ? ["No skill, command, agent or MCP server is installed or was run."] : [],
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
    { text: `${HEADINGS[verdict]} (${rows.length}; about ${(0, import_core12.plural)(total, "token")} a session)`, tone: "strong" },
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
  return [...(0, import_core12.groupBy)(switches, (off) => off.instruction("NAME"))].flatMap(([instruction, group]) => {
    const lines = ["", `  To switch these off, ${instruction}:`];
    for (let start = 0; start < group.length; start += NAMES_PER_LINE)
      lines.push(
        `    ${group.slice(start, start + NAMES_PER_LINE).map(({ name }) => name).join("  ")}`
      );
    return lines.map((text) => ({ text, detail: true }));
  });
}

// src/usage/switch-off.ts
var import_core13 = new Proxy({}, { get: (_, name) => (import_core13 = require("./core.js"))[name] });
function switchOf({ kind, key, source, plugin }, personalSettings, siblingsInUse = 0) {
  const settings = source === "project" ? ".claude/settings.local.json" : personalSettings;
  if (kind === "mcp" || kind === "agent")
    return {
      name: denyRule(kind, key),
      instruction: (rule) => `add ${JSON.stringify(rule)} to permissions.deny in ${settings}`
    };
  if (!plugin)
    return { name: key, instruction: (name) => `add ${JSON.stringify(name)}: "off" to skillOverrides in ${settings}` };
  const warning = siblingsInUse > 0 ? ` (this switches off the whole plugin, with ${(0, import_core13.plural)(siblingsInUse, "item")} in use)` : "";
  return { name: key, instruction: () => `run claude plugin disable ${(0, import_core13.shellWord)(plugin)}${warning}` };
}

// src/usage/result.ts
function runSkillUsage(context, { days = DEFAULT_WINDOW_DAYS } = {}) {
  const files = new ClientFiles(context);
  const state = files.json(files.stateFile);
  const history = readHistory(context);
  const window = new Window(history, context.now, days);
  const tallies = tally(readInventory(context, files, state), { history, window, lastUses: lastUsesIn(state), days });
  const shown = (absolute) => shownPath(context, absolute);
  const inUse = (0, import_core14.groupBy)(
    tallies.filter(({ verdict }) => verdict === "used"),
    ({ installed }) => installed?.plugin
  );
  const settings = shown((0, import_node_path4.join)(context.configDir, "settings.json"));
  const rows = tallies.map((counted) => {
    const { installed } = counted;
    const off = installed?.isEnabled ? switchOf(installed, settings, inUse.get(installed.plugin)?.length) : void 0;
    const item = itemOf(counted, off?.instruction(off.name) ?? null);
    if (!installed || item.verdict !== "unused") return { item };
    const place = { file: shown(installed.file), subject: `${item.kind} ${item.name}` };
    return {
      item,
      off,
      finding: (0, import_core14.reportFinding)({ code: "unused", severity: "warning", ...place, data: item }, SENTENCES)
    };
  });
  const problems = [...files.failures, ...history.unreadable].map(
    (failure) => ({
      code: "unreadable",
      severity: "warning",
      file: shown(failure.file),
      line: failure.line,
      data: { reason: failure.reason("en") }
    })
  );
  const transcripts = shown((0, import_node_path4.join)(context.configDir, "projects"));
  if (!history.isRecognised)
    problems.unshift({ code: "unknown-format", severity: "warning", file: transcripts, data: null });
  const reported = problems.map((finding) => (0, import_core14.reportFinding)(finding, SENTENCES));
  const fields = {
    window: { ...window.observe({ wasOffered: () => true }), skippedLines: history.skippedLines },
    items: rows.map(({ item }) => item)
  };
  const findings = [...reported, ...rows.flatMap(({ finding }) => finding ?? [])];
  return {
    command: "skill-usage",
    lines: reportLines(fields.window, rows, reported),
    findings,
    rules: (0, import_core14.ruleList)(RULES),
    coverage: { checked: {}, notChecked: [] },
    fields
  };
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
  const [inProject, inHome] = [(0, import_core14.relativePath)(workspace.root, absolute), (0, import_core14.relativePath)(home, absolute)];
  if (!(0, import_core14.leavesRoot)(inProject)) return inProject;
  return (0, import_core14.leavesRoot)(inHome) ? (0, import_core14.normalizePath)(absolute) : `~/${inHome}`;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  readKitRuns,
  runSkillUsage
});
module.exports = { ...module.exports };
