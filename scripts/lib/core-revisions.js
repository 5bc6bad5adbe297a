"use strict";
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var import_node_worker_threads = new Proxy({}, { get: (_, name) => (import_node_worker_threads = require("node:worker_threads"))[name] });
var import_node_path = new Proxy({}, { get: (_, name) => (import_node_path = require("node:path"))[name] });
var import_node_fs = new Proxy({}, { get: (_, name) => (import_node_fs = require("node:fs"))[name] });
// <stdin>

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
    const unmatched = (0, import_core.groupBy)(old, (hit) => keyOf(hit, lineBefore));
    fresh = fresh.filter((hit) => !unmatched.get(keyOf(hit, lineNow))?.pop());
    old = [...unmatched.values()].flat();
  }
  return fresh;
}

// src/core/git/background.ts
var SILENCE_MS = 5e3;
function startInBackground(task) {
  const { port1: inbox, port2: port } = new import_node_worker_threads.MessageChannel();
  const sent = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const workerData = { ...task, port, sent };
  try {
    const options = { eval: true, execArgv: [], stdout: true, stderr: true, workerData, transferList: [port] };
    new import_node_worker_threads.Worker(`(${String(relay)})(require)`, options).on("error", () => void 0).unref();
  } catch {
    return () => false;
  }
  let received = 0;
  return () => {
    Atomics.wait(sent, 0, received++, SILENCE_MS);
    return (0, import_node_worker_threads.receiveMessageOnPort)(inbox)?.message ?? false;
  };
}
function relay(load) {
  const { workerData } = load("node:worker_threads");
  const { spawn } = load("node:child_process");
  const { program, args, options, mostCharacters, port, sent } = workerData;
  const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "ignore"] });
  let characters = 0;
  child.stdout.setEncoding("utf8").on("data", (text) => {
    if ((characters += text.length) > mostCharacters) child.kill();
    child.emit("printed", text);
  });
  child.on("error", () => child.emit("printed", false));
  child.on("close", (status) => child.emit("printed", status === 0));
  child.on("printed", (printed) => {
    port.postMessage(printed);
    Atomics.add(sent, 0, 1);
    Atomics.notify(sent, 0);
  });
}

// src/core/git/earlier-source.ts
function earlierSource(present, old, changed) {
  const touched = /* @__PURE__ */ new Set();
  for (const path of changed)
    for (let folder = (0, import_core.parentOf)(path); !touched.has(folder); folder = (0, import_core.parentOf)(folder)) touched.add(folder);
  const tree = new import_core.Tree(present);
  const listings = /* @__PURE__ */ new Map();
  const list = (folder) => !touched.has(folder) ? present.list(folder) : (0, import_core.cached)(listings, folder, () => {
    const entry = tree.entry(folder);
    const now = entry?.kind === "folder" && entry.real === folder ? [...present.list(folder)] : [];
    const wasThere = (path) => !changed.has(path) && (!touched.has(path) || list(path).size > 0);
    return new Map([...now.filter(([name]) => wasThere((0, import_core.childOf)(folder, name))), ...old.list(folder)]);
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
    throw new import_core.Failure("no-revision", `--since ${revision}: git finds no commit that it shares with HEAD. ${advice}`);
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
  if (!git) throw new import_core.Failure("no-git", `${flag} needs a git repository. Run without it to check everything.`);
  return git;
}
function answered(old) {
  if (!old) throw new import_core.Failure("no-git", "Git cannot say what has changed. See whether git status works here.");
  return old;
}

// src/core/git/stored-source.ts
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
    return (0, import_core.cached)(this.#listings, folder, () => new Map(entries().map((entry) => [entry.name, entry])));
  }
  bytes(path) {
    const file = this.#files.get(path);
    if (!file) return void 0;
    if (file.bytes) return file.bytes();
    if (!this.#contents.has(path)) {
      const others = this.#alike().get(kindOf(file))?.splice(0, READ_AHEAD) ?? [];
      const wanted = [file, ...others.filter((other) => !other.bytes && !this.#contents.has(other.path))];
      const contents = this.#git.contents(wanted.map(({ hash }) => hash));
      for (const [index, read] of wanted.entries()) this.#contents.set(read.path, contents[index]);
    }
    const bytes = this.#contents.get(path);
    if (!bytes) throw new import_core.FileFailure("not-checked-out", path);
    if (bytes.length > import_core.LIMITS.fileBytes) throw new import_core.FileFailure("file-too-large", path, `${import_core.LIMITS.fileBytes >> 20} MiB`);
    return bytes;
  }
  skim(path) {
    return this.bytes(path);
  }
  isOnDisk() {
    return false;
  }
  #alike = (0, import_core.lazy)(() => (0, import_core.groupBy)(this.#files.values(), kindOf));
  #add(path) {
    const parent = (0, import_core.parentOf)(path);
    if (!this.#children.has(parent)) this.#add(parent);
    (0, import_core.cached)(this.#children, parent, () => []).push(path);
  }
  #toEntry(path) {
    const isLink = this.#files.get(path)?.mode === LINK;
    const real = isLink ? this.#resolve(path) : path;
    if (real === void 0) return { name: (0, import_core.nameOf)(path), kind: "other", isLink, real: path };
    const kind = (0, import_core.leavesRoot)(real) ? "outside" : this.#children.has(real) ? "folder" : this.#files.has(real) ? "file" : this.#beyond?.kind(real) ?? "other";
    return { name: (0, import_core.nameOf)(path), kind, isLink, real };
  }
  /** Undefined for a link to nothing, or one that goes round. */
  #resolve(link) {
    let pending = link.split("/");
    let real = "";
    for (let hops = 0; pending.length > 0; ) {
      real = (0, import_core.normalizePath)((0, import_core.childOf)(real, pending.shift() ?? ""));
      if ((0, import_core.leavesRoot)(real)) return real;
      if (!this.has(real) && !this.#beyond?.entry(real)) return void 0;
      if (this.#files.get(real)?.mode !== LINK) continue;
      if (++hops > LINK_HOPS) return void 0;
      const target = String(this.bytes(real));
      if (target.startsWith("/")) return target;
      [real, pending] = [(0, import_core.parentOf)(real), [...target.split("/"), ...pending]];
    }
    return real;
  }
};
function kindOf({ path, mode }) {
  return mode === LINK ? LINK : (0, import_node_path.extname)(path);
}
function withLeftOut(disk, leftOut) {
  const isLeftOut = (path) => leftOut.has(path) && !(0, import_node_fs.existsSync)((0, import_node_path.join)(disk.root, path));
  const listings = /* @__PURE__ */ new Map();
  const isOnDisk = (path) => path === "" || !isLeftOut(path) && isOnDisk((0, import_core.parentOf)(path));
  return {
    root: disk.root,
    list: (folder) => (0, import_core.cached)(
      listings,
      folder,
      () => new Map([...leftOut.list(folder), ...isLeftOut(folder) ? [] : disk.list(folder)])
    ),
    bytes: (file) => (isLeftOut(file) ? leftOut : disk).bytes(file),
    skim: (file, limit) => (isLeftOut(file) ? leftOut : disk).skim(file, limit),
    isOnDisk
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  SUBMODULE,
  StoredSource,
  earlierSource,
  newsAmong,
  since,
  sinceRevision,
  staged,
  startInBackground,
  withLeftOut
});
module.exports = {
  SUBMODULE,
  StoredSource,
  earlierSource,
  newsAmong,
  since,
  sinceRevision,
  staged,
  startInBackground,
  withLeftOut,
};
