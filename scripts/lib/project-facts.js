"use strict";
var v = new Proxy({}, { get: (_, name) => (v = __toESM(require("../vendor/valibot.js"), 1))[name] });
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var import_core_markdown = new Proxy({}, { get: (_, name) => (import_core_markdown = require("./core-markdown.js"))[name] });
var import_core_data = new Proxy({}, { get: (_, name) => (import_core_data = require("./core-data.js"))[name] });
var import_project_documents = new Proxy({}, { get: (_, name) => (import_project_documents = require("./project-documents.js"))[name] });
var import_project_code = new Proxy({}, { get: (_, name) => (import_project_code = require("./project-code.js"))[name] });
var import_node_path = new Proxy({}, { get: (_, name) => (import_node_path = require("node:path"))[name] });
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

// src/project/facts/index.ts

// src/project/facts/blocks.ts
var LONGEST = { prose: 2e3, code: 300 };
var SAYS_NOTHING = /* @__PURE__ */ new Set(["comment", "rule", "module", "list"]);
function textBlocksOf({ blocks, lines, text }) {
  const seen = /* @__PURE__ */ new Map();
  const found = [];
  const add = (source, firstLine, lastLine) => {
    const [first, last] = [lines[firstLine - 1], lines[lastLine - 1]];
    if (!first || !last || firstLine <= (found.at(-1)?.lastLine ?? 0)) return;
    const own = text.slice(first.start, last.start + last.text.length);
    const plain = own.replace(/\s+/g, " ").trim();
    if (plain === "") return;
    const repeats = seen.get(plain) ?? 0;
    seen.set(plain, repeats + 1);
    found.push({
      key: (0, import_core.digest)(`${repeats} ${plain}`).slice(0, 10),
      text: own,
      start: first.start,
      firstLine,
      lastLine,
      source
    });
  };
  for (const block of blocks) {
    const { kind, parent, firstLine, lastLine } = block;
    if (SAYS_NOTHING.has(kind) || (kind === "item" ? parent?.parent : parent)) continue;
    const longest = kind === "fence" || kind === "indented-code" ? LONGEST.code : LONGEST.prose;
    if (kind !== "table" && block.end - block.start <= longest) add(block, firstLine, lastLine);
    else for (let line = firstLine; line <= lastLine; line++) add(block, line, line);
  }
  return found;
}

// src/project/facts/composed.ts
var CLUSTER = /[^][\p{M}\u1160-\u11ff]*/gu;
function compose(written) {
  return /[\u0300-\uffff]/.test(written) ? written.normalize("NFC") : written;
}
function composedOf(written) {
  const text = compose(written);
  if (text === written) return { text, writtenOffset: (offset) => offset };
  const offsets = (0, import_core.lazy)(
    () => [...written.matchAll(CLUSTER)].flatMap(
      ({ 0: cluster, index }) => Array.from({ length: compose(cluster).length }, () => index)
    )
  );
  return { text, writtenOffset: (offset) => offsets()[offset] ?? written.length };
}
function spellingsOf(word) {
  return [.../* @__PURE__ */ new Set([word, word.normalize("NFC"), word.normalize("NFD")])];
}

// src/project/facts/facts.ts

// src/project/facts/statements.ts
var GAP = /\s+(?:>\s+)*/y;
var SPACE = /\s+/y;
var RUN = /[a-z\d]+/gi;
function spotFinder(blocks) {
  const holders = /* @__PURE__ */ new Map();
  for (const block of blocks)
    for (const run of new Set(compose(block.text).match(RUN))) (0, import_core.cached)(holders, run, () => []).push(block);
  return (words) => Array.from(compose(words).match(RUN) ?? [], (run) => holders.get(run) ?? []).reduce((fewest, some) => some.length < fewest.length ? some : fewest, blocks).flatMap((block) => spotsOf(block, words));
}
function spotsOf(block, words) {
  const { text, writtenOffset } = composedOf(block.text);
  const [first = "", ...rest] = compose(words).trim().split(/\s+/);
  const spots = [];
  for (let at = text.indexOf(first); at >= 0 && at < text.length; ) {
    const end = rest.reduce((from, piece) => from < 0 ? from : endOf(piece, text, from), at + first.length);
    const isWhole = end >= 0 && !splitsRun(text, at) && !splitsRun(text, end);
    if (isWhole) spots.push(spotAt(block, writtenOffset(at), writtenOffset(end)));
    at = text.indexOf(first, isWhole ? Math.max(end, at + 1) : at + 1);
  }
  return spots;
}
function splitsRun(text, offset) {
  return offset > 0 && /^[a-z\d]{2}/i.test(text.slice(offset - 1, offset + 1));
}
function endOf(piece, text, from) {
  const start = (0, import_core_markdown.matchEnd)(piece === ">" ? SPACE : GAP, text, from);
  return start >= 0 && text.startsWith(piece, start) ? start + piece.length : -1;
}
function spotAt(block, start, end) {
  const [before, after] = [block.text.slice(0, start), block.text.slice(end)];
  const around = (0, import_core.lazy)(() => {
    const neighbours = [...before.slice(-200).split(/\s+/).slice(-3), "", ...after.slice(0, 200).split(/\s+/, 3)];
    return (0, import_core.digest)(neighbours.join(" ").trim()).slice(0, 6);
  });
  const line = block.firstLine + before.split("\n").length - 1;
  return { block, start: block.start + start, end: block.start + end, line, around };
}

// src/project/facts/store.ts

// src/project/facts/format.ts
var VERDICTS = ["holds", "untrue", "unsure"];
function statementId({ words, around, copy }) {
  return `${around} ${copy?.index} ${words}`;
}
function factChecksSchema() {
  const count = v.pipe(v.number(), v.integer(), v.minValue(0));
  const text = v.pipe(v.string(), v.minLength(1));
  const proof = v.union([
    v.object({ file: text, quote: text, twins: v.optional(count), inComment: v.optional(v.boolean()) }),
    v.object({ glob: text, count }),
    v.object({ absent: text })
  ]);
  const statement = v.object({
    words: text,
    around: v.string(),
    copy: v.optional(v.object({ index: count, of: count })),
    verdict: v.picklist(VERDICTS),
    proof: v.array(proof),
    replacement: v.optional(v.string())
  });
  const reading = v.object({ read: v.optional(v.string()), statements: v.optional(v.array(statement)) });
  const files = v.record(v.string(), v.record(v.string(), reading));
  return v.object({
    version: v.literal(1),
    files: (0, import_core_data.described)(files, "By document, and then by a hash of each block's text.")
  });
}

// src/project/facts/store.ts
var FACTS_FILE = ".specture/fact-checks.json";
var PRIVATE_FACTS_FILE = ".specture/.private/fact-checks.json";
var CONFLICT = /^<{7}.*\n([^]*?)(?:^\|{7}.*\n[^]*?)?^={7}\n([^]*?)^>{7}.*\n?/gm;
function hasFacts(workspace) {
  return [FACTS_FILE, PRIVATE_FACTS_FILE].some((file) => workspace.entry(file));
}
function readReadings(workspace) {
  const readings = /* @__PURE__ */ new Map();
  for (const file of [FACTS_FILE, PRIVATE_FACTS_FILE]) {
    const text = workspace.read(file) ?? "";
    const sides = text.includes("\n<<<<<<<") || text.startsWith("<<<<<<<") ? ["$1", "$2"].map((side) => text.replace(CONFLICT, side)) : [text];
    for (const side of sides.filter((one) => one.trim() !== "")) {
      const value = (0, import_core.parseJsonOrUndefined)(side) ?? (0, import_core_data.parseJsonc)(side, file).value;
      const { files } = (0, import_core_data.validate)(factChecksSchema(), {
        file,
        value,
        lineOf: (path) => (0, import_core_data.parseJsonc)(side, file).lineOf(path)
      });
      for (const [document, blocks] of Object.entries(files)) {
        const known = (0, import_core.cached)(readings, document, () => /* @__PURE__ */ new Map());
        for (const [key, reading] of Object.entries(blocks)) known.set(key, merged(known.get(key), reading));
      }
    }
  }
  return readings;
}
function merged(one, other) {
  if (!one) return other;
  const [earlier, later] = (one.read ?? "") > (other.read ?? "") ? [other, one] : [one, other];
  const both = [...earlier.statements ?? [], ...later.statements ?? []];
  const statements = [...new Map(both.map((each) => [statementId(each), each])).values()];
  return { read: later.read, statements };
}
function readingsText(readings) {
  const sorted = (map) => [...map].sort(([a], [b]) => (0, import_core.compareText)(a, b));
  const readingText = ({ read, statements = [] }) => {
    const lines = statements.map(
      ({ words, around, copy, verdict, replacement, proof }) => JSON.stringify({ words, around, copy, verdict, replacement, proof })
    ).sort(import_core.compareText);
    const members = [
      read && `"read": ${JSON.stringify(read)}`,
      lines.length > 0 && `"statements": [${nested(lines, 4)}]`
    ];
    return `{${members.filter(Boolean).join(", ")}}`;
  };
  const files = sorted(readings).filter(([, blocks]) => blocks.size > 0).map(([file, blocks]) => {
    const lines = sorted(blocks).map(([key, reading]) => `${JSON.stringify(key)}: ${readingText(reading)}`);
    return `${JSON.stringify(file)}: {${nested(lines, 3)}}`;
  });
  return `{
  "version": 1,
  "files": {${nested(files, 2)}}
}
`;
}
function nested(items, depth) {
  return `${items.map((item) => `
${"  ".repeat(depth)}${item}`).join(",")}
${"  ".repeat(depth - 1)}`;
}
function storeEdits({ workspace, checkout }, readings) {
  const hidden = checkout.secret([...readings.keys()]);
  const part = (isPrivate) => new Map([...readings].filter(([file]) => hidden.has(file) === isPrivate));
  const ignoreFile = `${(0, import_core.parentOf)(PRIVATE_FACTS_FILE)}/.gitignore`;
  const texts = [
    [ignoreFile, "*\n", hidden.size > 0],
    [PRIVATE_FACTS_FILE, readingsText(part(true)), hidden.size > 0],
    [FACTS_FILE, readingsText(part(false)), hidden.size < readings.size]
  ];
  return texts.flatMap(([file, text, isNeeded]) => {
    const old = workspace.read(file);
    if (old === void 0) return isNeeded ? [{ kind: "create", file, text }] : [];
    return old === text ? [] : [{ kind: "splice", file, start: 0, end: old.length, text }];
  });
}

// src/project/facts/facts.ts
var Facts = class {
  failures = /* @__PURE__ */ new Map();
  #context;
  #blocks = /* @__PURE__ */ new Map();
  #finders = /* @__PURE__ */ new Map();
  constructor(context) {
    this.#context = context;
  }
  /** As stored, but that those of a document which was renamed have followed it. */
  readings = (0, import_core.lazy)(() => {
    const readings = readReadings(this.#context.workspace);
    const sharedWith = (file, blocks) => this.blocksOf(file).filter(({ key }) => blocks.has(key)).length;
    for (const [file, blocks] of Array.from(readings)) {
      const kept = this.#isOwnName(file) ? sharedWith(file, blocks) : 0;
      if (kept * 2 >= blocks.size || this.failures.has(file)) continue;
      const [heir] = (0, import_project_documents.documentsOf)(this.#context).documents.filter((document) => !readings.has(document.file)).map((document) => ({ file: document.file, shared: sharedWith(document.file, blocks) })).filter(({ shared }) => shared > kept && shared * 2 >= blocks.size).sort((a, b) => b.shared - a.shared);
      if (heir) readings.set(heir.file, blocks);
      if (heir || !this.#isOwnName(file)) readings.delete(file);
    }
    return readings;
  });
  /** Less those that ignore comments cover whole. Empty when the file is gone or cannot be read. */
  blocksOf(file) {
    return (0, import_core.cached)(this.#blocks, file, () => {
      const markdown = this.#markdown(file);
      if (!markdown) return [];
      const { isMuted } = (0, import_project_documents.mutingOf)(markdown);
      return textBlocksOf(markdown).filter(({ firstLine, lastLine }) => {
        for (let line = firstLine; line <= lastLine; line++) if (!isMuted(line)) return true;
        return false;
      });
    });
  }
  /** The day on which the block was read, as it now stands. A verdict that has lost its place asks for a new reading. */
  readOn(file, { key }) {
    const { read, statements = [] } = this.readings().get(file)?.get(key) ?? {};
    return statements.some((statement) => statement.copy && !this.#copyMeant(file, statement)) ? void 0 : read;
  }
  /** What tells a spot from the others with its words. */
  marksOf(file, spot, { words, verdict }) {
    const around = spot.around();
    const copies = verdict === "untrue" ? this.#copiesOf(file, { words, around }) : [];
    const index = copies.findIndex(({ start }) => start === spot.start);
    return { around, copy: copies.length > 1 ? { index, of: copies.length } : void 0 };
  }
  /** Every place in the document that has these words between the same neighbours. */
  #copiesOf(file, { words, around }) {
    const find = (0, import_core.cached)(this.#finders, file, () => spotFinder(this.blocksOf(file)));
    return find(words).filter((spot) => spot.around() === around);
  }
  /** Those that stand, and that neither the settings nor an ignore comment leave out. */
  watched() {
    const isIgnored = (0, import_core.pathMatcher)(this.#context.settings.ignore ?? []);
    return [...this.readings().keys()].flatMap(
      (file) => isIgnored(file) ? [] : this.#standing(file).filter(({ spot }) => !(0, import_project_documents.mutingOf)(spot.block.source.markdown).isMuted(spot.line))
    );
  }
  /** The readings to store: without what no longer stands in any document. */
  current() {
    const readings = /* @__PURE__ */ new Map();
    for (const [file, stored] of this.readings()) {
      const kept = new Map(this.failures.has(file) ? stored : []);
      for (const block of this.blocksOf(file)) {
        const read = this.readOn(file, block);
        if (read) kept.set(block.key, { read });
      }
      for (const { spot, statement } of this.#standing(file))
        kept.set(spot.block.key, merged(kept.get(spot.block.key), { statements: [statement] }));
      readings.set(file, kept);
    }
    return readings;
  }
  #standing(file) {
    const byKey = (0, import_core.lazy)(() => new Map(this.blocksOf(file).map((block) => [block.key, block])));
    const spotOf = (statement, own) => {
      if (statement.copy) return this.#copyMeant(file, statement);
      if (!own) return this.#copiesOf(file, statement).find(({ block }) => !this.readOn(file, block));
      const spots = spotsOf(own, statement.words);
      return spots.length > 1 && spots.find(({ around }) => around() === statement.around) || spots[0];
    };
    return [...this.readings().get(file) ?? []].flatMap(
      ([key, { statements = [] }]) => statements.flatMap((statement) => {
        const spot = spotOf(statement, byKey().get(key));
        return spot ? [{ file, statement, spot, key }] : [];
      })
    );
  }
  /** Once a copy has come or gone, nothing tells which of them the reader meant. */
  #copyMeant(file, statement) {
    const copies = this.#copiesOf(file, statement);
    return copies.length === statement.copy?.of ? copies[statement.copy.index] : void 0;
  }
  #isOwnName(file) {
    const entry = (0, import_core.attempt)(() => this.#context.workspace.entry(file));
    return entry instanceof import_core.FileFailure || entry?.kind === "file" && entry.real === file;
  }
  #markdown(file) {
    const { workspace } = this.#context;
    const markdown = (0, import_core.attempt)(() => workspace.kind(file)) === "folder" ? void 0 : (0, import_project_documents.markdownAt)(workspace, file);
    if (!(markdown instanceof import_core.FileFailure)) return markdown;
    this.failures.set(file, markdown);
    return void 0;
  }
};
var factsOf = (0, import_core.modelOf)((context) => new Facts(context));

// src/project/facts/proofs.ts

// src/project/facts/quotes.ts
var TOKEN = /[\p{L}\p{N}_]+|\S/gu;
var WORD = /^[\p{L}\p{N}_]/u;
var QUOTATION_MARKS = "'\"`‘’“”";
function findQuote(written, quote, inComment = false) {
  const { text, writtenOffset } = composedOf(written);
  const at = findComposed(text, compose(quote), inComment);
  return at === void 0 ? void 0 : writtenOffset(at);
}
function findComposed(text, quote, inComment) {
  const counts = (start, end) => !(0, import_project_code.splitsWord)(text, start) && !(0, import_project_code.splitsWord)(text, end) && !splitsNumber(text, start, end) && (inComment || !(0, import_project_code.isInComment)(text, start));
  for (let at = text.indexOf(quote); at >= 0; at = text.indexOf(quote, at + 1))
    if (counts(at, at + quote.length)) return at;
  const tokens = tokensOf(quote);
  if (tokens.length === 0 || !text.includes(rarestOf(tokens))) return void 0;
  for (const { 0: written, index } of text.matchAll(patternOf(tokens)))
    if (counts(index, index + written.length)) return index;
  return void 0;
}
function likeliestLine(text, quote) {
  const words = [...new Set(tokensOf(quote).filter((token) => WORD.test(token)))];
  const scores = /* @__PURE__ */ new Map();
  for (const word of words) {
    const holders = /* @__PURE__ */ new Set();
    for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length))
      if (!(0, import_project_code.splitsWord)(text, at) && !(0, import_project_code.splitsWord)(text, at + word.length)) holders.add((0, import_project_code.lineAt)(text, at).start);
    for (const start of holders) scores.set(start, (scores.get(start) ?? 0) + word.length / Math.sqrt(holders.size));
  }
  const opening = tokensOf(quote).slice(0, -1).join("");
  const rank = ([start, score]) => score * ((0, import_project_code.isInComment)(text, start + (0, import_project_code.lineAt)(text, start).text.search(/\w/)) ? 0.5 : 1) + (opening !== "" && (0, import_project_code.lineAt)(text, start).text.replace(/\s/g, "").includes(opening) ? opening.length : 0);
  const [best] = [...scores].map((entry) => ({ offset: entry[0], rank: rank(entry) })).sort((a, b) => b.rank - a.rank);
  if (!best) return void 0;
  const line = (0, import_project_code.lineAt)(text, best.offset).text;
  const shared = words.filter((word) => line.includes(word)).join("").length;
  return shared * 3 >= words.join("").length ? { offset: best.offset, text: line.trim() } : void 0;
}
function keywordOf(quote) {
  return rarestOf(tokensOf(quote));
}
function tokensOf(quote) {
  return compose(quote).replace(/,(?=\s*[)\]}])/g, "").match(TOKEN) ?? [];
}
function rarestOf(tokens) {
  return tokens.reduce((longest, token) => WORD.test(token) && token.length > longest.length ? token : longest, "");
}
function patternOf(tokens) {
  const parts = tokens.map((token, index) => {
    const gap = index === 0 ? "" : WORD.test(token) && WORD.test(tokens[index - 1] ?? "") ? "\\s+" : "\\s*";
    const comma = index > 0 && ")]}".includes(token) ? "(?:,\\s*)?" : "";
    return gap + comma + (QUOTATION_MARKS.includes(token) ? `[${QUOTATION_MARKS}]` : (0, import_project_code.literally)(token));
  });
  return new RegExp(parts.join(""), "g");
}
function splitsNumber(text, start, end) {
  if (/^\d\.\d/.test(text.slice(Math.max(0, start - 2), start + 1)) && start >= 2) return true;
  const endsInWholeNumber = /(?:^|[^\w.^~@]|[^<>=]=)\d+$/.test(
    text.slice(Math.max(0, end - 24), end).replace(/[<>=]=(?=\d+$)/, "^")
  );
  return endsInWholeNumber && /^\.\d+(?![.\d])/.test(text.slice(end, end + 24));
}

// src/project/facts/proofs.ts
function breachesOf(context, proofs) {
  const breaches = /* @__PURE__ */ new Map();
  const lost = /* @__PURE__ */ new Map();
  const present = presentNames(
    context,
    proofs.flatMap((proof) => "absent" in proof ? [proof.absent] : [])
  );
  for (const proof of proofs) {
    if ("absent" in proof) {
      const now = present.get(compose(proof.absent));
      if (now) breaches.set(proof, { kind: "absent", name: proof.absent, now });
    } else if ("glob" in proof) {
      const now = countMatches(context, proof.glob);
      if (now !== proof.count) breaches.set(proof, { kind: "count", ...proof, now });
    } else {
      const text = (0, import_core.attempt)(
        () => context.workspace.kind(proof.file) === "file" ? context.workspace.read(proof.file) : void 0
      );
      if (text instanceof import_core.FileFailure) breaches.set(proof, { kind: "unreadable", failure: text });
      else if (text === void 0 || findQuote(text, proof.quote, proof.inComment) === void 0) lost.set(proof, text);
    }
  }
  const twins = twinsOf(context, [...lost.keys()]);
  for (const [proof, text] of lost) {
    if ((twins.get(proof) ?? 0) > (proof.twins ?? 0)) continue;
    const composed = compose(text ?? "");
    const near = likeliestLine(composed, proof.quote);
    const now = near && { file: proof.file, line: (0, import_core.lineFinder)(composed)(near.offset), text: near.text };
    breaches.set(proof, { kind: "quote", proof, isFileGone: text === void 0, now });
  }
  return breaches;
}
function twinsOf(context, proofs) {
  const twins = /* @__PURE__ */ new Map();
  if (proofs.length === 0) return twins;
  const byKind = (0, import_core.groupBy)(proofs, ({ file }) => kindOf(file));
  const finders = new Map([...byKind].map(([kind, own]) => [kind, quoteFinder(own)]));
  const files = proofs.every(({ file }) => (0, import_project_code.isCode)(file)) ? (0, import_project_code.codeFiles)(context) : context.checkout.files();
  for (const file of files) {
    const quotesIn = finders.get(kindOf(file));
    const bytes = quotesIn && (0, import_project_code.textBytes)(context.workspace, file);
    for (const proof of bytes ? quotesIn(bytes, file) : []) twins.set(proof, (twins.get(proof) ?? 0) + 1);
  }
  return twins;
}
function quoteFinder(proofs) {
  const byKeyword = (0, import_core.groupBy)(proofs, ({ quote }) => keywordOf(quote));
  const keywords = new import_project_code.Words([...byKeyword.keys()].flatMap(spellingsOf));
  const unsearchable = [...byKeyword.keys()].filter((keyword) => !keywords.has(keyword));
  return (bytes, file) => {
    const text = (0, import_core.lazy)(() => compose(bytes.toString()));
    const present = new Set(keywords.in(bytes).map(({ word }) => compose(word)));
    return [.../* @__PURE__ */ new Set([...present, ...unsearchable.filter((keyword) => text().includes(keyword))])].flatMap((keyword) => byKeyword.get(keyword) ?? []).filter((proof) => proof.file !== file && findQuote(text(), proof.quote, proof.inComment) !== void 0);
  };
}
function kindOf(file) {
  const language = (0, import_node_path.extname)(file).replace(/^\.[cm]?[jt]sx?$/, ".js").replace(".yml", ".yaml");
  return `${(0, import_project_code.isTest)(file)} ${(0, import_project_code.isCode)(file)} ${language}`;
}
function presentNames(context, names) {
  const present = /* @__PURE__ */ new Map();
  const files = names.length > 0 ? (0, import_project_code.codeFiles)(context).filter((file) => !(0, import_project_code.isTest)(file)) : [];
  for (const { word, file, text, offset } of (0, import_project_code.occurrencesOf)(context, names.flatMap(spellingsOf), files))
    if (!present.has(compose(word)) && !(0, import_project_code.isInComment)(text, offset))
      present.set(compose(word), { file, line: (0, import_core.lineFinder)(text)(offset), text: (0, import_project_code.lineAt)(text, offset).text.trim() });
  return present;
}
function countMatches({ checkout, workspace }, written) {
  const [glob, base] = [(0, import_core.normalizePath)(written), (0, import_core.globBase)(written)];
  if (!(0, import_core.isSimpleGlob)(glob)) return 0;
  const exists = (file) => (0, import_core.attempt)(() => workspace.kind(file)) !== void 0;
  if (!(0, import_core.isGlob)(glob) || exists(glob))
    return Number(checkout.files().some((file) => (0, import_core.isWithin)(glob, file) && exists(file)));
  const files = checkout.files().filter((file) => (0, import_core.isWithin)(base, file));
  const matches = (0, import_core.exactMatcher)(glob);
  if (!/[/\\]$/.test(written)) return files.filter((file) => matches(file) && exists(file)).length;
  const folders = /* @__PURE__ */ new Set();
  for (const file of files.filter(exists))
    for (let folder = (0, import_core.parentOf)(file); folder.length > base.length; folder = (0, import_core.parentOf)(folder)) folders.add(folder);
  return [...folders].filter(matches).length;
}

// src/project/facts/secrets.ts
var SECRETS = [
  /-----BEGIN [A-Z ]*PRIVATE KEY/,
  /\b(?:sk|rk|gh[pousr]|github_pat|glpat|xox[a-z]|npm|hf|pypi|whsec)[-_](?=[\w-]*\d)[\w-]{16,}/,
  /\b(?:AKIA|ASIA)[A-Z\d]{16}\b|\bAIza[\w-]{30}|\beyJ[\w-]{10,}\.[\w-]{10,}\./,
  // A password in a URL, unless a variable stands for it.
  /:\/\/[^\s/:@]*:(?![$<{%*])[^\s/@]+@/,
  /\bBearer (?=[\w.~+/-]*\d)[\w.~+/-]{16,}/
];
var ASSIGNED = /(?:secret|token|pass(?:word|wd|phrase)|(?:api|access|private|secret|signing)[_-]?key|credentials?)["']?\s*(?::\s*&?[a-z]+\s*=|:=|=>|[:=])\s*(["'`]?)([^\s"'`,;]{6,})/gi;
var SECRET_FILE = /(?:^|\/)(?:\.env(?!.*\.(?:example|sample|template|dist|defaults)$)(?:\.[\w.-]+)?|\.netrc|id_\w+|[^/]*\.(?:pem|key|p12))$/;
function holdsSecret(text) {
  return SECRETS.some((pattern) => pattern.test(text)) || [...text.matchAll(ASSIGNED)].some(isLiteral);
}
function isSecretFile(file) {
  return SECRET_FILE.test(file);
}
function isLiteral([, quotationMark, value = ""]) {
  if (/^[$<{%*]|^your|\.{3}|^[A-Z]+(?:_[A-Z]+)+$/.test(value)) return false;
  return quotationMark !== "" || !/[(.[<]/.test(value) && /\d/.test(value) && /[a-z]/i.test(value);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  FACTS_FILE,
  Facts,
  PRIVATE_FACTS_FILE,
  VERDICTS,
  breachesOf,
  compose,
  composedOf,
  countMatches,
  factChecksSchema,
  factsOf,
  findQuote,
  hasFacts,
  holdsSecret,
  isSecretFile,
  keywordOf,
  likeliestLine,
  merged,
  readReadings,
  spellingsOf,
  spotFinder,
  spotsOf,
  statementId,
  storeEdits,
  textBlocksOf,
  twinsOf
});
module.exports = {
  FACTS_FILE,
  Facts,
  PRIVATE_FACTS_FILE,
  VERDICTS,
  breachesOf,
  compose,
  composedOf,
  countMatches,
  factChecksSchema,
  factsOf,
  findQuote,
  hasFacts,
  holdsSecret,
  isSecretFile,
  keywordOf,
  likeliestLine,
  merged,
  readReadings,
  spellingsOf,
  spotFinder,
  spotsOf,
  statementId,
  storeEdits,
  textBlocksOf,
  twinsOf,
};
