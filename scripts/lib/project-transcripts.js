"use strict";
var import_node_fs = new Proxy({}, { get: (_, name) => (import_node_fs = require("node:fs"))[name] });
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var import_node_path = new Proxy({}, { get: (_, name) => (import_node_path = require("node:path"))[name] });
// src/project/transcripts/index.ts

// src/project/transcripts/history.ts

// src/project/transcripts/names.ts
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

// src/project/transcripts/lines.ts
var MAX_LINE_BYTES = 8 * 1024 * 1024;
var CHUNK_BYTES = 256 * 1024;
var LINE_FEED = 10;
function lineBuffer() {
  return Buffer.allocUnsafeSlow(MAX_LINE_BYTES + CHUNK_BYTES);
}
function forEachLine(path, buffer, visit) {
  const descriptor = (0, import_node_fs.openSync)(path, import_node_fs.constants.O_RDONLY | import_node_fs.constants.O_NONBLOCK);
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
      const filled = buffer.subarray(0, held + (0, import_node_fs.readSync)(descriptor, buffer, held, CHUNK_BYTES, null));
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
    (0, import_node_fs.closeSync)(descriptor);
  }
}

// src/project/transcripts/repeated-listings.ts
var LISTING_START = '"attachment":{"type":"skill_listing"';
var LISTING_END = '},"type":"attachment"';
var MOST_KEPT = 32;
var RepeatedListings = class {
  #known = [];
  /** `line` runs from LISTING_START to the record's end. */
  offerIn(line, parse) {
    const bytes = line.subarray(0, Math.max(0, line.lastIndexOf(LISTING_END)));
    const known = this.#known.find((one) => one.bytes.length === bytes.length && one.bytes.equals(bytes));
    if (known) return known.offer;
    const offer = parse();
    if (offer && bytes.length > 0 && this.#known.push({ bytes: Buffer.from(bytes), offer }) > MOST_KEPT)
      this.#known.shift();
    return offer;
  }
};

// src/project/transcripts/transcript.ts

// src/project/transcripts/records.ts
var WORTH_PARSING = /"name":"(?:Skill"|Agent"|Task"|mcp__|ReadMcpResourceTool")|"<command-|"type":"(?:skill_listing|\w{1,30}_delta)"/;
var COMMAND = /^(?:<command-message>[^<]*<\/command-message>\s*)?<command-name>\/?([^<]+)<\/command-name>(?!\s*<command-message>)/;
function isName(value) {
  return typeof value === "string" && /^[^\0-\x1f<>"]{1,200}$/.test(value);
}
function blocksOf({ message }) {
  const content = (0, import_core.isRecord)(message) ? message.content : void 0;
  if (typeof content === "string") return [{ type: "text", text: content }];
  return Array.isArray(content) ? content.filter(import_core.isRecord) : void 0;
}
function commandIn({ type, text }) {
  const name = type === "text" && typeof text === "string" ? COMMAND.exec(text)?.[1] : void 0;
  if (!isName(name)) return void 0;
  const server = serverOfTool(name);
  return server ? { family: "mcp", name: server, tool: name } : { family: "skill", name };
}
function callIn({ type, name: tool, input }) {
  if (type !== "tool_use" || !isName(tool)) return void 0;
  const { skill, command, server, subagent_type: agent } = (0, import_core.isRecord)(input) ? input : {};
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
  if (!(0, import_core.isRecord)(attachment)) return void 0;
  const { type, names, content, addedTypes, addedNames, addedLines, addedBlocks } = attachment;
  if (type === "skill_listing" && Array.isArray(names))
    return { family: "skill", entries: listedSkills(names.filter(isName), typeof content === "string" ? content : "") };
  if (type === "agent_listing_delta") return measured("agent", addedTypes, addedLines, String);
  if (type === "deferred_tools_delta") return measured("mcp", addedNames, addedLines, serverOfTool);
  if (type === "mcp_instructions_delta") return measured("mcp", addedNames, addedBlocks, serverKey);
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
  return entries;
}
function measured(family, names, texts, keyOf) {
  const entries = (Array.isArray(names) ? names : []).flatMap((name, index) => {
    const key = isName(name) ? keyOf(name) : void 0;
    const text = Array.isArray(texts) ? texts[index] : void 0;
    return key ? [[key, typeof text === "string" ? text.length : void 0]] : [];
  });
  return { family, entries: merged(family, /* @__PURE__ */ new Map(), entries) };
}
function merged(family, earlier, later) {
  const entries = new Map(earlier);
  for (const [name, characters] of later) {
    const before = entries.get(name);
    entries.set(name, characters === void 0 ? before : characters + (family === "mcp" ? before ?? 0 : 0));
  }
  return entries;
}

// src/project/transcripts/transcript.ts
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
  offers = /* @__PURE__ */ new Map();
  firstAt = Number.POSITIVE_INFINITY;
  lastAt = Number.NEGATIVE_INFINITY;
  folder;
  skippedLines = 0;
  hasReply = false;
  /** The skill that the first reply worked for. */
  attribution;
  #buffer;
  #repeats;
  #awaitingResult = /* @__PURE__ */ new Set();
  #hasUnknownMessage = false;
  constructor(path, buffer, repeats) {
    this.#repeats = repeats;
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
    } else if (TOOL_RESULT.test(head)) {
      if (!this.hasReply || this.#awaitingResult.size > 0) this.#parse(start, end);
    } else if (head.includes(LISTING_START)) {
      const listing = buffer.subarray(start + head.indexOf(LISTING_START), end);
      this.#addOffer(this.#repeats.offerIn(listing, () => this.#read(start, end)));
    } else if (!this.hasReply) this.#parse(start, end);
    else {
      const line = end - start > HEAD_BYTES ? buffer.toString("latin1", start, end) : head;
      const stamp = line.lastIndexOf(TIMESTAMP) + TIMESTAMP.length;
      if (WORTH_PARSING.test(line) || !CHAINED_TYPE.test(line) || stamp < TIMESTAMP.length) this.#parse(start, end);
      else this.#noteTime(Date.parse(line.slice(stamp, line.indexOf('"', stamp))));
    }
  }
  #parse(start, end) {
    this.#addOffer(this.#read(start, end));
  }
  /** Notes a message, or returns what an attachment offers. */
  #read(start, end) {
    const text = this.#buffer.toString("utf8", start, end).trim();
    if (text === "") return void 0;
    const record = (0, import_core.parseJsonOrUndefined)(text);
    if (!(0, import_core.isRecord)(record) || typeof record.type !== "string") this.skippedLines++;
    else if (record.type === "user" || record.type === "assistant") this.#readMessage(record);
    else if (record.type === "attachment") return offerIn(record);
    else if (!BOOKKEEPING.has(record.type)) this.#skip(record);
    return void 0;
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
  #addOffer(offer) {
    if (!offer) return;
    const { family, entries } = offer;
    const earlier = this.offers.get(family);
    const addsNothing = !earlier || earlier === entries && family === "skill";
    this.offers.set(family, addsNothing ? entries : merged(family, earlier, entries));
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

// src/project/transcripts/history.ts
var TOLERATED_SHARE = 0.1;
function readHistory({ configDir, host }) {
  const reader = new HistoryReader();
  const root = (0, import_node_path.join)(configDir, "projects");
  if (!(0, import_node_fs.existsSync)(root)) return reader.finish(root);
  const tree = new import_core.Tree(root, { followLinks: true });
  const paths = reader.transcriptsIn(tree);
  paths.forEach((path, index) => {
    host.progress(`Reading transcripts: ${index + 1} of ${paths.length}`);
    reader.read(tree, path);
  });
  return reader.finish(root);
}
var HistoryReader = class {
  #buffer = lineBuffer();
  #sessions = /* @__PURE__ */ new Map();
  #uses = /* @__PURE__ */ new Map();
  #failed = /* @__PURE__ */ new Set();
  #costs = byFamily(() => /* @__PURE__ */ new Map());
  /** Sessions mostly repeat a few listings, which are kept once. */
  #listings = /* @__PURE__ */ new Map();
  /** With the newest session whose costs were taken from them. */
  #seen = /* @__PURE__ */ new WeakMap();
  #repeats = new RepeatedListings();
  #unreadable = [];
  #skippedLines = 0;
  #unrecognised = 0;
  transcriptsIn(tree) {
    const projects = (0, import_core.attempt)(() => tree.list(""));
    const walks = (projects instanceof import_core.FileFailure ? [""] : projects.map(({ name }) => name)).map(
      (name) => (0, import_core.walkReadable)(tree, name)
    );
    for (const { file, detail } of walks.flatMap(({ failures }) => failures))
      this.#noteUnreadable(tree.absolute(file), detail);
    return walks.flatMap(({ files }) => files).filter((path) => path.endsWith(".jsonl"));
  }
  read(tree, path) {
    let transcript;
    try {
      transcript = new Transcript(tree.absolute(path), this.#buffer, this.#repeats);
    } catch (error) {
      if ((0, import_core.systemCode)(error) !== "ENOENT") this.#noteUnreadable(tree.absolute(path), (0, import_core.systemCode)(error));
      return;
    }
    this.#skippedLines += transcript.skippedLines;
    this.#addUses(transcript);
    const { attribution } = transcript;
    if (attribution && isTypedFork(tree, path)) this.#uses.set(attribution.id, attribution.use);
    if (path.split("/").length > 2 || (0, import_core.nameOf)(path).startsWith("agent-")) return;
    if (!transcript.isRecognised) this.#unrecognised++;
    else if (transcript.hasMessages) this.#addSession((0, import_core.nameOf)(path), transcript);
  }
  finish(folder) {
    const sessions = [...this.#sessions.values()];
    return {
      folder,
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
      const seen = (0, import_core.cached)(this.#seen, entries, () => {
        const names = [...entries.keys()];
        return { listed: (0, import_core.cached)(this.#listings, names.join("\n"), () => new Set(names)), at: 0 };
      });
      offered[family] = seen.listed;
      if (firstAt <= seen.at) continue;
      seen.at = firstAt;
      for (const [name, characters] of entries)
        if (characters !== void 0 && firstAt > (this.#costs[family].get(name)?.at ?? 0))
          this.#costs[family].set(name, { at: firstAt, characters });
    }
    this.#sessions.set(id, { firstAt, lastAt, folder, hasReply, offered });
  }
  #noteUnreadable(path, code) {
    this.#unreadable.push(new import_core.FileFailure("file-unreadable", path, code));
  }
};
function isTypedFork(tree, path) {
  const text = (0, import_core.attempt)(() => (0, import_core.readText)(tree.absolute(path.replace(/\.jsonl$/, ".meta.json"))));
  const meta = typeof text === "string" ? (0, import_core.parseJsonOrUndefined)(text) : void 0;
  return (0, import_core.isRecord)(meta) && meta.isWholeTurn === true;
}

// src/project/transcripts/window.ts
var DEFAULT_WINDOW_DAYS = 30;
var ENOUGH = { days: 14, sessions: 10 };
var Window = class {
  start;
  #history;
  #now;
  #groups = /* @__PURE__ */ new Map();
  #inProject = /* @__PURE__ */ new Map();
  constructor(history, now, days) {
    this.#history = history;
    this.#now = +now;
    this.start = +now - days * import_core.DAY_MS;
  }
  /** The days and the sessions in which a use would have been seen. */
  observe({ family, wasOffered, since = Number.NEGATIVE_INFINITY, project }) {
    const groups = this.#groupsOf(family);
    const answers = groups.map(({ listed }) => wasOffered(listed));
    const mayBeInstalled = answers.includes(true) || !answers.includes(false);
    let earliest = this.#now;
    let sessions = 0;
    for (const [index, group] of groups.entries())
      if (answers[index]) {
        earliest = Math.min(earliest, group.firstAt);
        sessions += group.inWindow;
      } else if (answers[index] === void 0 && mayBeInstalled)
        for (const { hasReply, firstAt, lastAt, folder } of group.sessions) {
          if (!hasReply || lastAt < since || !this.#isInProject(folder, project)) continue;
          earliest = Math.min(earliest, Math.max(firstAt, since));
          if (lastAt >= this.start) sessions++;
        }
    return { days: Math.round((this.#now - Math.max(earliest, this.start)) / import_core.DAY_MS), sessions };
  }
  /** The sessions in the window whose listing shows the name. */
  timesListed(family, name) {
    return this.#groupsOf(family).reduce((sum, { listed, inWindow }) => sum + (listed?.has(name) ? inWindow : 0), 0);
  }
  /** Whether not seeing a use means anything. */
  suffices({ days, sessions }, daysNeeded) {
    const { isRecognised, unreadable } = this.#history;
    return isRecognised && unreadable.length === 0 && sessions >= ENOUGH.sessions && days >= Math.max(1, daysNeeded);
  }
  #groupsOf(family) {
    return (0, import_core.cached)(
      this.#groups,
      family,
      () => [...(0, import_core.groupBy)(this.#history.sessions, ({ offered }) => offered[family])].map(([listed, sessions]) => ({
        listed,
        sessions,
        firstAt: sessions.reduce((first, { firstAt }) => Math.min(first, firstAt), this.#now),
        inWindow: sessions.filter(({ lastAt }) => lastAt >= this.start).length
      }))
    );
  }
  #isInProject(folder, project) {
    if (project === void 0 || folder === void 0) return project === void 0;
    return (0, import_core.cached)(this.#inProject, `${project}\0${folder}`, () => !(0, import_core.leavesRoot)((0, import_core.relativePath)(project, folder)));
  }
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  DEFAULT_WINDOW_DAYS,
  ENOUGH,
  FAMILIES,
  Window,
  bareName,
  byFamily,
  denyRule,
  readHistory,
  serverKey,
  serverOfTool
});
module.exports = {
  DEFAULT_WINDOW_DAYS,
  ENOUGH,
  FAMILIES,
  Window,
  bareName,
  byFamily,
  denyRule,
  readHistory,
  serverKey,
  serverOfTool,
};
