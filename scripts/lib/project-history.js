"use strict";
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var import_node_crypto = new Proxy({}, { get: (_, name) => (import_node_crypto = require("node:crypto"))[name] });
var import_node_os = new Proxy({}, { get: (_, name) => (import_node_os = require("node:os"))[name] });
// src/project/history/index.ts

// src/project/history/history.ts

// src/project/history/commits.ts
var RAW = ["-z", "--raw", "--no-abbrev", "--relative"];
var LOG = ["log", "--format=%x01%H %ct", ...RAW, "--no-renames", "-c"];
var COMMIT_BREAK = "\0";
function parseLog(output) {
  return (output ? output.slice(1).split(COMMIT_BREAK) : []).map((entry) => {
    const [hash = "", seconds = ""] = entry.slice(0, 100).split(/[ \0]/, 2);
    return commitOf(hash, new Date(Number(seconds) * 1e3), entry.slice(hash.length + seconds.length + 2));
  });
}
function commitOf(hash, date, raw) {
  return new LoggedCommit(hash, date, /^[\0\n]*::/.test(raw) ? addedOrRemovedByMerge(raw) : raw);
}
var LoggedCommit = class {
  hash;
  date;
  /** Two fields for each file: `:MODE MODE ID ID STATUS`, and its path. */
  #raw;
  #files;
  constructor(hash, date, raw) {
    this.hash = hash;
    this.date = date;
    this.#raw = raw;
  }
  get files() {
    return this.#files ??= this.#parse();
  }
  mayHave = (status) => this.#raw.includes(`${status}\0`);
  #parse() {
    const files = [];
    const row = /:\d+ \d+ (\w+) (\w+) (\w)\0([^\0]*)/g;
    for (let match = row.exec(this.#raw); match; match = row.exec(this.#raw))
      files.push({
        path: match[4] ?? "",
        status: match[3] ?? "",
        before: match[1] ?? "",
        after: match[2] ?? "",
        commit: this
      });
    return files;
  }
};
function addedOrRemovedByMerge(raw) {
  return Array.from(
    raw.matchAll(/::+(?:\d{6} )+(\w+) (?:\w+ )+(\w+) ([AD])\3+\0([^\0]*)/g),
    ([, before, after, status, path]) => `:0 0 ${before} ${after} ${status}\0${path}\0`
  ).join("");
}

// src/project/history/read-ahead.ts
var MOST_COMMITS = 5e3;
var ReadAhead = class {
  #next;
  #commits = [];
  /** The text of a commit whose end has not come yet. */
  #pending = "";
  #end;
  constructor(git, tip) {
    this.#next = git.inBackground([...LOG, `--max-count=${MOST_COMMITS}`, tip, "--"]);
  }
  /** The commits that are newer than the first to pass the test. Undefined when the reading stopped short of it. */
  newerThan(test) {
    for (let age = 0; ; age++) {
      while (age === this.#commits.length && !this.#end) this.#readOn();
      const commit = this.#commits[age];
      if (!commit && this.#end === "cut") return void 0;
      if (!commit || test(commit, age)) return this.#commits.slice(0, age);
    }
  }
  #readOn() {
    const printed = this.#next();
    if (typeof printed === "string") {
      const length = printed.lastIndexOf(COMMIT_BREAK) + 1;
      if (length > 0) this.#take(printed.slice(0, length));
      this.#pending += printed.slice(length);
      return;
    }
    if (printed) this.#take("");
    this.#end = printed && this.#commits.length < MOST_COMMITS ? "whole" : "cut";
  }
  #take(rest) {
    for (const commit of parseLog(this.#pending + rest)) this.#commits.push(commit);
    this.#pending = "";
  }
};

// src/project/history/history.ts
var RECENT_COMMITS = 300;
var MOST_PATHS_ASKED = 64;
var MOST_FILES_PAIRED = 3e3;
var STAGED = ["diff-index", "--cached", ...RAW];
var histories = /* @__PURE__ */ new WeakMap();
function historyOf(git, tip = "HEAD") {
  const byTip = (0, import_core.cached)(histories, git, () => /* @__PURE__ */ new Map());
  return (0, import_core.cached)(byTip, tip, () => new History(git, tip));
}
function isResultOf({ after }, bytes) {
  return hasId(bytes, after);
}
function hasId(bytes, id) {
  const hash = (0, import_node_crypto.createHash)(id.length === 40 ? "sha1" : "sha256");
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest("hex") === id;
}
var History = class {
  git;
  #tip;
  #answers = /* @__PURE__ */ new Map();
  /** What such a search found is among the older commits since, and what it did not find is nowhere. */
  #searched = /* @__PURE__ */ new Set();
  /** The commits before the recent ones, as far back as any question has needed. */
  #older;
  #ahead;
  #recentAhead;
  constructor(git, tip) {
    this.#tip = tip;
    this.git = git;
  }
  /** It is best asked last, since a question that git failed to answer lowers it. */
  completeness() {
    const answers = [...this.#answers.values()];
    if (!answers.some(Boolean) && !this.#recentAhead?.length && this.git.head() === void 0) return "none";
    if (this.git.isShallow()) return "shallow";
    return answers.includes(void 0) || this.git.isPartial() ? "partial" : "full";
  }
  /** For whoever has long work to do before asking. It changes no answer. */
  readAhead() {
    this.#ahead ??= this.git.isLarge() && (0, import_node_os.availableParallelism)() > 1 ? new ReadAhead(this.git, this.#tip) : void 0;
  }
  recent() {
    this.#recentAhead ??= this.#ahead?.newerThan((_, age) => age === RECENT_COMMITS);
    return this.#recentAhead ?? this.#ask([...LOG, `--max-count=${RECENT_COMMITS}`, this.#tip, "--"]);
  }
  /** The recent commits, and the older ones back to a date. */
  backTo(date) {
    const recent = this.recent();
    if (!recent || this.#isRecent(date)) return recent;
    const ahead = this.#ahead?.newerThan((commit) => commit.date < date);
    if (ahead) return ahead;
    if (!this.#older || date < this.#older.since) {
      const known = this.#older?.commits ?? [];
      const more = this.#ask([...LOG, `--skip=${RECENT_COMMITS + known.length}`, maxAge(date), this.#tip, "--"]);
      this.#older = { commits: [...known, ...more ?? []], since: date };
    }
    const { commits } = this.#older;
    return [...recent, ...commits.slice(0, commits.findLastIndex((commit) => commit.date >= date) + 1)];
  }
  /** The commits that changed these files or folders, each with those changes alone. */
  touching(paths, since) {
    if (paths.length === 0) return [];
    const wanted = new Set(paths);
    const isWanted = (path) => wanted.has(path) || path !== "" && isWanted((0, import_core.parentOf)(path));
    const commits = this.#isRecent(since) ? this.recent() : this.#search(paths, since ? [maxAge(since)] : []);
    return commits?.filter(({ date }) => !since || date >= since).map((commit) => ({ ...commit, files: commit.files.filter(({ path }) => isWanted(path)) })).filter(({ files }) => files.length > 0);
  }
  /**
   * The commits back to where the oldest of these files was added (`A`) or removed (`D`), and the recent ones. When it
   * `isCertain` that this befell them all, they need not be searched for in a log that is being read anyway.
   */
  backToWhen(status, files, { isCertain = false } = {}) {
    const recent = this.recent();
    if (this.#isRecent(void 0)) return recent;
    const open = new Set(files);
    const settle = (commit) => commit.mayHave(status) && commit.files.filter((change) => change.status === status && open.delete(change.path)).length > 0;
    const known = [];
    const isPastAll = (commit) => {
      if (open.size > 0 && settle(commit)) known.push(commit);
      return open.size === 0;
    };
    if (isCertain && this.#ahead) this.#ahead.newerThan(isPastAll);
    else [...recent ?? [], ...this.#older?.commits ?? []].some(isPastAll);
    const options = [`--diff-filter=${status}`, ...status === "A" ? ["--remove-empty"] : []];
    const unasked = [...open].filter((file) => !this.#searched.has(`${status} ${file}`));
    for (const file of unasked) this.#searched.add(`${status} ${file}`);
    const oldest = [...known, ...this.#search(unasked, options)?.filter(settle) ?? []].at(-1);
    return oldest ? this.backTo(oldest.date) : recent;
  }
  /** What the next commit will change. */
  staged = (0, import_core.lazy)(() => {
    return commitOf("", /* @__PURE__ */ new Date(), this.git.run([...STAGED, "--no-renames", "HEAD", "--"]) ?? "");
  });
  /** The files that git takes for renamed in each commit, from old path to new. It judges by bytes in common alone. */
  similarIn(commits) {
    const options = ["-M", `-l${MOST_FILES_PAIRED}`, "--diff-filter=R"];
    const hashes = commits.map(({ hash: hash2 }) => hash2).filter(Boolean);
    const input = `${hashes.join("\n")}
`;
    const output = [
      hashes.length < commits.length ? this.git.run([...STAGED, ...options, "HEAD", "--"]) : "",
      hashes.length > 0 ? this.git.run(["diff-tree", "--stdin", "-r", "-m", ...RAW, ...options, "--"], { input }) : ""
    ];
    const pairs = /* @__PURE__ */ new Map();
    const fields = output.join("").split("\0").values();
    let hash = "";
    for (const field of fields)
      if (field.startsWith(":"))
        (0, import_core.cached)(pairs, hash, () => /* @__PURE__ */ new Map()).set(fields.next().value ?? "", fields.next().value ?? "");
      else hash = field.trim();
    return pairs;
  }
  /** What each file held at a revision. Undefined where it was not there. */
  contentsAt(wanted) {
    return this.git.contents(wanted.map(({ revision, file }) => `${revision}:./${file}`));
  }
  /** Whether the recent commits are all that there is since a date, or ever. */
  #isRecent(since) {
    const oldest = this.recent()?.[RECENT_COMMITS - 1];
    return !oldest || since !== void 0 && oldest.date < since;
  }
  #search(paths, options) {
    const askable = fewerPaths(paths.filter((path) => !/[\n\r]/.test(path))).map((path) => path || ".");
    return askable.length > 0 ? this.#ask([...LOG, ...options, "--stdin"], `${this.#tip}
--
${askable.join("\n")}
`) : [];
  }
  #ask(args, input = "") {
    return (0, import_core.cached)(this.#answers, `${args.join(" ")}
${input}`, () => {
      const output = this.git.run(args, { input });
      return output === void 0 ? void 0 : parseLog(output);
    });
  }
};
function maxAge(date) {
  return `--max-age=${Math.max(0, Math.floor(+date / 1e3))}`;
}
function fewerPaths(paths) {
  const distinct = [...new Set(paths)];
  return distinct.length > MOST_PATHS_ASKED ? fewerPaths(distinct.map(import_core.parentOf)) : distinct;
}

// src/project/history/losses.ts

// src/project/history/renames.ts
var EMPTY_BLOB = /^(?:e69de29bb2d1d643|473a0f4c3be8a936)/;
var BLOCK_COMMENT = /^[ \t]*(?:\/\*[^]*?(?:\*\/|$(?![^]))|<!--[^]*?(?:-->|$(?![^]))|"""[^]*?(?:"""|$(?![^])))/gm;
var COMMON_LINE = /^(?:\/\/|#|--|;|(?:import|using|use|package|from \S+ import) |[^\w\x80-\xff]*$)/;
var LEGAL_NOTICE = /copyright|licen[cs]e|warrant(?:y|ies)/i;
function provenRenames(history, removals) {
  const renames = /* @__PURE__ */ new Map();
  const unsettled = [];
  for (const [commit, removed] of (0, import_core.groupBy)(removals, (change) => change.commit)) {
    const added = (0, import_core.groupBy)(withStatus(commit, "A"), ({ after }) => after);
    const gone = (0, import_core.groupBy)(withStatus(commit, "D"), ({ before }) => before);
    for (const change of removed.filter(({ before }) => added.size > 0 && !EMPTY_BLOB.test(before))) {
      const copies = added.get(change.before);
      if (!copies) unsettled.push(change);
      const copy = copies && closestTo(change, copies);
      if (copy && closestTo(copy, gone.get(change.before) ?? []) === change) renames.set(change, copy.path);
    }
  }
  const similar = history.similarIn([...new Set(unsettled.map(({ commit }) => commit))]);
  const byPath = /* @__PURE__ */ new Map();
  const pairs = unsettled.flatMap((from) => {
    const changes = (0, import_core.cached)(byPath, from.commit, () => (0, import_core.groupBy)(from.commit.files, ({ path }) => path));
    return (changes.get(similar.get(from.commit.hash)?.get(from.path) ?? "") ?? []).map((to) => ({ from, to }));
  });
  const contents = history.git.contents(pairs.flatMap(({ from, to }) => [from.before, to.after]));
  pairs.forEach(({ from, to }, index) => {
    const needed = (0, import_core.nameOf)(from.path) === (0, import_core.nameOf)(to.path) ? 1 / 4 : 1 / 2;
    if (shareKept(contents[2 * index], contents[2 * index + 1]) >= needed) renames.set(from, to.path);
  });
  return renames;
}
function withStatus({ files }, wanted) {
  return files.filter(({ status }) => status === wanted);
}
function closestTo({ path }, copies) {
  let closest = copies;
  const names = `/${path}`.split(/(?=\/)/);
  for (let depth = 1; closest.length > 1 && depth <= names.length; depth++) {
    const ending = names.slice(-depth).join("");
    closest = closest.filter((copy) => `/${copy.path}`.endsWith(ending));
  }
  return closest.length === 1 ? closest[0] : void 0;
}
function shareKept(before, after) {
  const [old, kept] = [ownLines(before), ownLines(after)];
  return [...old].filter((line) => kept.has(line)).length / (old.size || 1);
}
function ownLines(contents) {
  const paragraphs = (contents?.toString("latin1") ?? "").replace(/^\xef\xbb\xbf/, "").replace(BLOCK_COMMENT, "").split(/\n\r?\n/).map((paragraph) => paragraph.split("\n").map((line) => line.trim())).map((lines) => lines.filter((line) => !COMMON_LINE.test(line)));
  const own = paragraphs.filter((lines) => !lines.some((line) => LEGAL_NOTICE.test(line)));
  return new Set((own.some((lines) => lines.length > 0) ? own : paragraphs).flat());
}

// src/project/history/losses.ts
var RENAME_HOPS = 4;
var Losses = class {
  #history;
  #commits;
  /** How many commits are newer than each. Dates cannot tell, since they repeat and may run backwards. */
  #ages;
  /** Under each file and each folder above it, newest first. */
  #removals = /* @__PURE__ */ new Map();
  #last = /* @__PURE__ */ new Map();
  /** `commits` come newest first, with none left out between them. */
  constructor(history, commits) {
    this.#history = history;
    const sinceFirstRemoval = commits.slice(0, commits.findLastIndex((commit) => commit.mayHave("D")) + 1);
    this.#commits = sinceFirstRemoval.filter((commit) => commit.mayHave("D") || commit.mayHave("A"));
    this.#ages = new Map(commits.map((commit, age) => [commit, age]));
    for (const { files } of commits.filter((commit) => commit.mayHave("D")))
      for (const change of files)
        if (change.status === "D")
          for (let path = change.path; path !== ""; path = (0, import_core.parentOf)(path))
            (0, import_core.cached)(this.#removals, path, () => []).push(change);
  }
  #changes = (0, import_core.lazy)(
    () => (0, import_core.groupBy)(
      this.#commits.flatMap(({ files }) => files),
      ({ path }) => path
    )
  );
  /** Every file that was removed, whether or not it came back. */
  files() {
    return [...this.#removals].filter(([path, [last]]) => last?.path === path).map(([path]) => path);
  }
  /** The last loss of a path that is gone. A folder is lost with its last file. */
  of(path) {
    return (0, import_core.cached)(this.#last, path, () => {
      const removals = this.#removals.get(path) ?? [];
      const commit = removals[0]?.commit;
      return commit && { path, commit, files: removals.filter((change) => change.commit === commit) };
    });
  }
  /** The loss of another file that had the name before. */
  earlier({ path, commit }) {
    const change = this.#removals.get(path)?.find((one) => one.path === path && one.commit !== commit && this.#ends(one));
    return change && lossBy(change);
  }
  /** The commit that last added a file, unless that was before every loss. */
  birthOf(file) {
    return this.#changes().get(file)?.find(({ status }) => status === "A")?.commit;
  }
  isNewer(commit, than) {
    return (this.#ages.get(commit) ?? 0) < (this.#ages.get(than) ?? 0);
  }
  /** Where proven renames lead each loss, if the same file or folder is still there. The `minor` ones get one step. */
  destinations(losses, exists, minor = []) {
    const destinations = /* @__PURE__ */ new Map();
    const major = new Set(losses);
    let trails = [.../* @__PURE__ */ new Set([...losses, ...minor])].map((loss) => ({ loss, last: loss }));
    for (let hop = 0; hop < RENAME_HOPS && trails.length > 0; hop++) {
      const renames = provenRenames(this.#history, [...new Set(trails.flatMap(({ last }) => last.files))]);
      trails = trails.flatMap(({ loss, last }) => {
        const next = renameOf(last, renames);
        if (next === void 0) return [];
        const ends = last.files.flatMap((file) => {
          const arrived = renames.get(file);
          return arrived === void 0 ? [] : [this.#endOf(arrived, last.commit)];
        });
        if (exists(next) && ends.includes(void 0)) destinations.set(loss, next);
        const [end] = ends;
        const onward = end?.path === next ? end.status === "D" && lossBy(end) : !exists(next) && this.of(next);
        return onward && major.has(loss) && this.isNewer(onward.commit, last.commit) ? [{ loss, last: onward }] : [];
      });
    }
    return destinations;
  }
  /** The first change since a commit by which a file gave up its name. */
  #endOf(file, since) {
    return this.#changes().get(file)?.findLast((change) => this.isNewer(change.commit, since) && this.#ends(change));
  }
  /** It was removed and not put back, or its contents went to a new file while others took their place. */
  #ends({ path, status, before, commit }) {
    const restores = (change) => change.status === "A" && change.after === before;
    if (status !== "D") return commit.files.some(restores);
    const changes = this.#changes().get(path) ?? [];
    return !changes.some((change) => restores(change) && this.isNewer(change.commit, commit));
  }
};
function lossBy(change) {
  return { path: change.path, commit: change.commit, files: [change] };
}
function renameOf({ path, files }, renames) {
  const places = files.flatMap((file) => {
    const [below, target] = [file.path.slice(path.length), renames.get(file)];
    if (target === void 0) return [];
    return [target.endsWith(below) ? target.slice(0, target.length - below.length) : void 0];
  });
  return new Set(places).size === 1 && places.length * 2 > files.length ? places[0] : void 0;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  History,
  Losses,
  hasId,
  historyOf,
  isResultOf
});
module.exports = {
  History,
  Losses,
  hasId,
  historyOf,
  isResultOf,
};
