"use strict";
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var import_project_documents = new Proxy({}, { get: (_, name) => (import_project_documents = require("./project-documents.js"))[name] });
var import_core_markdown = new Proxy({}, { get: (_, name) => (import_core_markdown = require("./core-markdown.js"))[name] });
var import_project_files = new Proxy({}, { get: (_, name) => (import_project_files = require("./project-files.js"))[name] });
var import_node_querystring = new Proxy({}, { get: (_, name) => (import_node_querystring = require("node:querystring"))[name] });
var import_core_check = new Proxy({}, { get: (_, name) => (import_core_check = require("./core-check.js"))[name] });
var import_project_history = new Proxy({}, { get: (_, name) => (import_project_history = require("./project-history.js"))[name] });
var import_project_code = new Proxy({}, { get: (_, name) => (import_project_code = require("./project-code.js"))[name] });
var import_project_changes = new Proxy({}, { get: (_, name) => (import_project_changes = require("./project-changes.js"))[name] });
var import_project_manifests = new Proxy({}, { get: (_, name) => (import_project_manifests = require("./project-manifests.js"))[name] });
var import_fastest_levenshtein = new Proxy({}, { get: (_, name) => (import_fastest_levenshtein = require("../vendor/fastest-levenshtein.js"))[name] });
var import_node_path = new Proxy({}, { get: (_, name) => (import_node_path = require("node:path"))[name] });
// src/checks/claims/index.ts

// src/checks/claims/check.ts

// src/checks/claims/anchors.ts

// src/checks/claims/claim.ts
function claimHit({ file }, line, severity, data) {
  return { file, line, subject: data.reference, severity, isGuess: severity === "info", data, members: data };
}
function offer(suggestion) {
  return suggestion ? ` Did you mean ${suggestion}?` : "";
}
function strongerOf(first2, second) {
  const rank = ({ severity }) => ["info", "warning", "error"].indexOf(severity);
  const keyOf = ({ file, line, subject = "" }) => `${file}:${line}:${subject.replace(/\/$/, "")}`;
  return {
    codes: [...first2.codes, ...second.codes],
    find(model) {
      const hits = first2.find(model);
      const known3 = new Map(hits.map((hit) => [keyOf(hit), rank(hit)]));
      const surer = second.find(model).filter((hit) => rank(hit) > (known3.get(keyOf(hit)) ?? -1));
      const replaced = new Set(surer.map(keyOf));
      return [...hits.filter((hit) => !replaced.has(keyOf(hit))), ...surer];
    }
  };
}

// src/checks/claims/locate.ts

// src/checks/claims/text/commands.ts

// src/checks/claims/text/passages.ts
var LIST_MARKER = /^[\s>]*(?:[-*+]|\d+[.)])\s+(?:\[[ x]\]\s+)?/;
var MAY_REFER = /[^\s`("/]\/|\.[a-zA-Z]|@|(?:npm|yarn|bun|make|cd|just|task|mise|composer|poe|cargo)\s/;
var MAY_REFER_OR_LINK = new RegExp(`[[<]|${MAY_REFER.source}`);
var PROGRAM = new Set(
  `c cpp cs csharp css diff go html java javascript js json jsonc jsx kotlin mermaid php py python rs ruby rust sql swift ts tsx
  typescript xml`.split(/\s+/)
);
var EXAMPLES = /^\W*(?:\w+ )?(?:examples?|ejemplos?|exemplos?)\W*$/i;
var known = /* @__PURE__ */ new WeakMap();
function passagesOf({ markdown }) {
  return (0, import_core.cached)(known, markdown, () => readPassages(markdown, (0, import_project_documents.mutingOf)(markdown)));
}
function passagesMatching(document, pattern) {
  return pattern.test(document.text) ? passagesWhere(document, ({ text }) => pattern.test(text)) : [];
}
function passagesWhere({ markdown }, only) {
  return readPassages(markdown, (0, import_project_documents.mutingOf)(markdown), only);
}
function readPassages({ lines, blocks }, { isMuted }, only) {
  const passages = [];
  let heading = "";
  let examplesLevel;
  let previous = "";
  let list;
  for (const block of blocks) {
    const { kind, firstLine, lastLine } = block;
    const first2 = lines[firstLine - 1]?.text ?? "";
    if (list && block.start >= list.end) list = void 0;
    if (kind === "list")
      list ??= {
        end: block.end,
        setting: { lead: previous, block: `list ${firstLine}`, header: void 0, language: void 0 }
      };
    if (kind === "list" || kind === "item" || kind === "quote" || kind === "frontmatter" || kind === "module") continue;
    if (kind === "heading") {
      heading = first2;
      const { level } = block;
      if (level <= (examplesLevel ?? level)) examplesLevel = EXAMPLES.test(first2) ? level : void 0;
    }
    const setting = settingOf(block, first2, previous) ?? list?.setting;
    const isSelfContained = firstLine === lastLine || kind === "table";
    for (const line of lines.slice(kind === "fence" ? firstLine : firstLine - 1, lastLine)) {
      const { text, zone, number } = line;
      if (zone === "prose") previous = text;
      if (only ? !only(line) : isSelfContained && !MAY_REFER_OR_LINK.test(text)) continue;
      const parts = zone === "code" ? void 0 : (0, import_core_markdown.inlineParts)(line);
      if (!only && !(parts ? mayRefer(line, parts) : mayReferInCode(line, setting?.language ?? ""))) continue;
      const lead = setting?.lead ?? lines[number - 2]?.text ?? "";
      const { block: id, header, language } = setting ?? {};
      const isAmongExamples = examplesLevel !== void 0;
      passages.push({
        line,
        parts,
        heading,
        isAmongExamples,
        lead,
        block: id,
        header,
        language,
        isMuted: isMuted(number)
      });
    }
  }
  return passages;
}
function settingOf({ kind, firstLine, info: info2 }, first2, lead) {
  if (kind === "table")
    return { lead, block: `table ${first2.slice(0, 400).replaceAll(" ", "")}`, header: first2, language: void 0 };
  if (kind !== "fence" && kind !== "indented-code") return void 0;
  return { lead, block: `fence ${firstLine}`, header: void 0, language: /^\w*/.exec(info2)?.[0].toLowerCase() };
}
function mayRefer({ text }, { links, code }) {
  return links.length > 0 || code.some((span) => span.start + span.text.length > text.length) || MAY_REFER.test(text);
}
function mayReferInCode({ text, margin }, language) {
  return (!PROGRAM.has(language) || text[margin] === "#" || text[margin] === "/") && MAY_REFER.test(text);
}

// src/checks/claims/text/commands.ts
var SHELLS = /* @__PURE__ */ new Set(["", "bash", "sh", "shell", "zsh", "console", "fish", "powershell", "pwsh", "cmd", "terminal"]);
var TOOL = /\b(?:p?npm|yarn|bun|make|cd|just|task|mise|composer|poe|cargo)(?:\s|$)/;
var IN_PROSE = /\b(?:p?npm|yarn|bun) run [\w:-]{0,80}\w(?![\w:-]{0,80}[<{*]|\w)/g;
var QUOTED = String.raw`"[^"]{0,400}"|'[^']{0,400}'|\$\([^()]{0,400}\)`;
var SIMPLE_COMMAND = new RegExp(`(?:${QUOTED}|[^;&|()])+`, "g");
var WORD = new RegExp(String.raw`(?:${QUOTED}|\S)+`, "g");
var REMARK = /(?:^|\s)(?:#|\/\/ |[-–—→] |[-=]> ).*|\s\s[A-Z][a-z]+ .*/;
var PREAMBLE = /^(?:[$>]|\w+=.*|sudo|time)$/;
var MOST_WORDS = 30;
var LONGEST_LINE = 4e3;
var commandsByText = /* @__PURE__ */ new WeakMap();
function commandsOf(document) {
  return [...commandsIn(document).values()].flat();
}
function shellFolderAt(document, passage, offset) {
  if (!document.text.includes("cd ")) return void 0;
  return commandsIn(document).get(passage)?.find(({ start, text }) => start <= offset && offset < start + text.length)?.folder;
}
function within(folder, step) {
  const path = step.startsWith("/") ? step : (0, import_core.childOf)(folder ?? "", step);
  return path.length > 400 ? "~" : (0, import_core.normalizePath)(path);
}
function commandsIn(document) {
  return (0, import_core.cached)(commandsByText, document.markdown, () => readCommands(passagesOf(document)));
}
function readCommands(passages) {
  const commands = /* @__PURE__ */ new Map();
  let fence;
  let folder;
  for (const passage of passages) {
    const isInFolder = folder !== void 0 && !passage.parts && passage.block === fence;
    for (const whole of isInFolder || TOOL.test(passage.line.text) ? shellTextIn(passage) : []) {
      if (passage.parts || passage.block !== fence) folder = void 0;
      fence = passage.parts ? void 0 : passage.block;
      const isFromStart = folder === void 0;
      for (const { 0: text, index } of whole.text.slice(0, LONGEST_LINE).replace(REMARK, "").matchAll(SIMPLE_COMMAND)) {
        const words2 = wordsOf(text);
        const command = { text, start: whole.start + index, passage, whole, words: words2, folder, isFolderSure: isFromStart };
        (0, import_core.cached)(commands, passage, () => []).push(command);
        if (words2[0] === "cd") folder = within(folder, words2[1] ?? "~");
      }
    }
  }
  return commands;
}
function shellTextIn({ line, parts, language = "" }) {
  if (!parts) return SHELLS.has(language) ? [{ text: line.text.slice(line.margin), start: line.margin }] : [];
  const code = parts.code.filter(({ start }) => start >= 0);
  return [...code, ...[...parts.plain.matchAll(IN_PROSE)].map(({ 0: text, index }) => ({ text, start: index }))];
}
function wordsOf(command) {
  const words2 = command.match(WORD)?.slice(0, MOST_WORDS) ?? [];
  const start = words2.findIndex((word) => !PREAMBLE.test(word));
  const end = words2.findIndex((word, index) => index > start && /^\d?(?:>|<(?!.*>))/.test(word));
  return words2.slice(start, end < 0 ? void 0 : end).map((word) => word.replace(/["']/g, ""));
}

// src/checks/claims/text/names.ts
var BLANK = /[<>$%…]|\.\.\.|\{[^,}]*\}|\{\{|\(x\)$|\[[^\]]*\]/;
var STAND_IN = /(?:^|[/_.-])(?:foo|bar|baz|qux|xyz|xxx+|your|my|some|example|sample|placeholder|whatever|specific)(?:$|[/_.-])|path[/_-]to[/_-]|(?:^|[/-])(?:file)?name(?:$|[/.])|(?:^|\/)file\d?\./i;
var CAPITAL_STAND_IN = /YYYY|(?<![A-Za-z])(?:N+|X+|Y|Z|NAME|ID|DATE|VERSION|SLUG)(?![A-Za-z])|(?:^|\/)(?:[Mm]y|[Yy]our|Foo|Some)[A-Z]|Name\b|(?:camel|Pascal|kebab-|snake_)[Cc]ase/;
var TOOL_SETTINGS = /^\.(?:cursor|vscode|idea|windsurf|gemini|codex|zed)\/[^/]*$|^\.claude\/[^/]*$|^\.github\/(?:copilot-instructions\.md|instructions)$/;
var ECOSYSTEM_FILE = /^(?:readme|changelog|claude|agents|gemini|skill|index|main|package|tsconfig|config|settings|cargo|pyproject|setup|requirements|pom|build|composer|(?:docker-)?compose)\.\w+$|[.-]lock(?:\.\w+)?$|\.config\.\w+$/i;
function hasBlank(path) {
  return BLANK.test(path);
}
function hasStandIn(path) {
  return STAND_IN.test(path) || CAPITAL_STAND_IN.test(path);
}
function isConventional(path) {
  return TOOL_SETTINGS.test(path) || !path.includes("/") && ECOSYSTEM_FILE.test(path);
}
function isGenerated(path) {
  return /(?:^|[/._])generated(?:[/._]|$)/.test(path);
}
function isIllustrative(document) {
  const pattern = document.role === "memory" || document.role === "guide" ? /(?:^|\/)(?:templates?|assets)\//i : /(?:^|[/._-])(?:templates?|tmpl|examples?|samples?)[/.]/i;
  return pattern.test(placeOf(document));
}
var LOG_FILE = /(?:^|\/)(?:change-?log|changes|history|release[-_]?notes)\.\w+$/i;
var RECORD_FILE = /(?:^|\/)(?:adrs?|decisions|archived?|(?:\w+-)?plans|stories|incidents|retro(?:spective)?s|changelogs?)\/|post-?mortem|(?:19|20)\d\d-\d\d-\d\d/i;
var PLAN_OR_NEWS_FILE = /[/_-](?:plan|todo)\.\w+$|\/v?\d+\.\d+\.\d+[.-][^/]+$|(?:^|\/)(?:blogs?|_?posts)\//i;
var PLAN_TITLE = /^# .{0,100} plan\n/i;
var REPORT_FILE = /(?:^|[/_-])(?:reports?|results|audits?|reviews?|research|analysis|status|summary|notes|incidents)[/_.-]/i;
var OPENS_WITH_DATE = /^[^]{0,500}?(?<!updated\W{0,6})\b(?:19|20)\d\d-\d\d-\d\d/i;
var PROPOSAL_FILE = /(?:^|[/_.-])(?:specs?|proposals?|propuestas?|propostas?|rfcs?|designs?(?=[/.])|roadmap|brainstorms?|prds?)[/_.-]/i;
var RECORD_TITLE = /^[^a-z\d]*(?:(?:change ?log|(?:(?:version|revision|release|change|project) )?history|release notes|recent changes|past incidents|historial(?: de \w+)?|hist[oó]rico(?: de \S+)?|registro de cambios)(?: ?\([^()]*\))?[^a-z]*$|post-?mortem|(?:v|version )?\d+\.\d+\.\d+\W*(?:\d{4}-\d\d-\d\d\W*)?$|\d{4}-\d\d-\d\d)/i;
var HISTORY_TITLE = /^[^a-z\d]*(?:history|historial|hist[oó]rico)[^a-z]*$/i;
var TELLS_OF_THE_PAST = /\b(?:(?:19|20)\d\d|v\d+|\d+\.\d+\.\d+|was|were|had|used to|originally|formerly|previously|antes|era|fue|foi|estaba|estava)\b|^[ \t>]*(?:[-*+] )?(?:we )?[a-z]+ed\b/im;
var recordSections = /* @__PURE__ */ new WeakMap();
function isRecordOfThePast(document, { line }) {
  const { role, skill, hops, markdown, file, text } = document;
  const mayBeRecord = role === "doc" || skill !== void 0 || Boolean(hops);
  if (mayBeRecord && [LOG_FILE, RECORD_FILE].some((pattern) => pattern.test(placeOf(document)))) return true;
  if (role === "doc" && (PLAN_OR_NEWS_FILE.test(file) || PLAN_TITLE.test(text) || REPORT_FILE.test(file) && OPENS_WITH_DATE.test(text)))
    return true;
  const sections = (0, import_core.cached)(recordSections, markdown, () => recordsIn(markdown));
  return sections.some(({ start, end }) => start <= line.start && line.start < end);
}
function isProposal({ role, file }) {
  return role === "doc" && PROPOSAL_FILE.test(file);
}
function isFragment({ file }) {
  return /(?:^|\/)_?(?:snippets|partials|includes)\//.test(file);
}
function recordsIn({ blocks, text }) {
  const sections = [];
  let open;
  for (const heading of blocks.filter(({ kind }) => kind === "heading")) {
    if (open && heading.level > open.level) continue;
    if (open) open.end = heading.start;
    const { start, end } = (0, import_core_markdown.titleRange)(heading);
    const title = text.slice(start, end).slice(0, 200);
    open = RECORD_TITLE.test(title) ? { start: heading.start, end: text.length, level: heading.level, title } : void 0;
    if (open) sections.push(open);
  }
  return sections.filter(
    ({ title, start, end }) => !HISTORY_TITLE.test(title) || TELLS_OF_THE_PAST.test(text.slice(start, end))
  );
}
function placeOf({ file, skill }) {
  return file.slice(skill?.length ?? 0);
}

// src/checks/claims/text/references.ts
var EXTENSIONS = new Set(
  `astro bash bat c cc cfg cjs clj cmake conf cpp cs csproj css csv cts dart erl ex exs gif go gradle graphql h hpp hs html ini
  ipynb java jl jpeg jpg js json json5 jsonc jsonl jsx kt kts lock lua md mdc mdx mjs mk ml mts nix pdf php pl png prisma proto ps1
  py pyi rb rs rst sass scala scss sh sql svelte svg swift tf toml ts tsv tsx txt vue webp xml yaml yml zig zsh`.split(
    /\s+/
  )
);
var RUNNER = /(?:^|[\s`])(?:node|tsx|ts-node|bun|python3?|bash|sh|ruby|php|(?:bun|deno|uv|go) run) +$/;
function extensionOf(path) {
  return /[^/]\.([a-z][a-z\d]*)$/i.exec(path)?.[1]?.toLowerCase() ?? "";
}
function namesFile(path) {
  return EXTENSIONS.has(extensionOf(path)) && !(0, import_core.nameOf)(path).startsWith("*.*");
}
function referencesIn(document) {
  const references = [];
  for (const passage of passagesOf(document)) {
    if (passage.isMuted) continue;
    const { line, parts } = passage;
    const add = (form, { text, start }, written, link) => {
      references.push({ form, text, start, written, link, document, passage });
    };
    const links = parts?.links ?? [];
    for (const link of links) {
      const path = (0, import_core_markdown.linkedPath)(link, line);
      if (!path) continue;
      const skipped = path.text.startsWith("mdc:") ? "mdc:".length : 0;
      const text = path.text.slice(skipped).replace(/:\d+(?:[-:]\d+)?$/, "");
      const written = document.text.slice(link.target.start, link.target.end);
      if (!(0, import_core_markdown.isUrl)(text)) add("link", { text, start: path.start + skipped }, written, link);
    }
    const imports = document.hops === void 0 ? [] : (0, import_project_documents.importsIn)(line, parts);
    for (const span of imports)
      references.push({ ...span, form: "import", written: `@${span.text}`, document, passage });
    const imported = new Set(imports.map(({ start }) => start));
    let next = 0;
    for (const mention of (0, import_core_markdown.pathMentions)(line, parts)) {
      if (mention.form === "link" || imported.has(mention.start + 1) || !isWorthALook(mention, passage)) continue;
      const offset = line.start + mention.start;
      while ((links[next]?.label?.end ?? 0) <= offset && next < links.length) next++;
      const link = (links[next]?.label?.start ?? Infinity) <= offset ? links[next] : void 0;
      if (link && (0, import_core_markdown.isUrl)(link.destination)) continue;
      const skipped = mention.text.startsWith("@") ? 1 : 0;
      add(mention.form, { text: mention.text.slice(skipped), start: mention.start + skipped }, mention.text, link);
    }
  }
  return references;
}
function isEntry({ passage: { line, header }, form, start, text }) {
  const before = line.text.slice(Math.max(0, start - 100), start);
  if (header !== void 0)
    return form === "code" ? /(?:\||[:,+/)]|`,?)\s*[*`]+$/.test(before) : /\|\s*$/.test(before) && /^\s*\|/.test(line.text.slice(start + text.length, start + text.length + 100));
  return LIST_MARKER.test(before) && /^(?:[^:`]{1,40}:)?[\s*`]*$/.test(before.replace(LIST_MARKER, ""));
}
function isRun({ form, passage: { line }, start, text }) {
  if (form !== "command" || !namesFile(text)) return false;
  const before = line.text.slice(Math.max(0, start - 100), start);
  return RUNNER.test(before) || text.startsWith("./") && /(?:^|[`$&;])\s*$/.test(before);
}
function isQuotedValue({ form, passage: { line }, start, text }) {
  if (form !== "command" || text.startsWith("$")) return false;
  return /["']/.test(line.text.charAt(start + text.length)) && /[:=] ?["'][^"'`]*$/.test(line.text.slice(Math.max(0, start - 100), start));
}
function isWorthALook({ text, form }, { line }) {
  if (/^[/~]/.test(text)) return false;
  if (form === "prose" && /^(?:\w+\/)?(?:Node|Next|Nuxt|Nest|Vue|React|Express|Three|Chart|D3)\.js$/i.test(text))
    return false;
  if (text.includes("/")) return true;
  if (!namesFile(text) || /^\.|\*/.test(text)) return false;
  return line.zone !== "code" || /^[\s│|]*[├└]/.test(line.text.slice(0, 100));
}

// src/checks/claims/locate.ts
var UNKNOWN = { state: "unknown" };
var VARIABLE = /^\$\{?CLAUDE_(PLUGIN_ROOT|SKILL_DIR|PROJECT_DIR)\}?\//;
var NOT_SOURCE = /^[/~]|^\.git\/|^\.claude\/(?:worktrees|settings\.local)|node_modules|^(?:vendor|dist|build|target|out|tmp|coverage)$/;
var IRREGULAR = /^\$|\\|(?:^|\/)\.{0,2}(?:\/|$)/;
var NOT_A_FOLDER = /\w\.(?:com|org|io|dev|ai|net|md|toml|json|ya?ml|[jt]sx?|py|rs|go|sh)\//;
function isMissing(located) {
  return located.location.state === "missing";
}
function locator(project) {
  const known3 = /* @__PURE__ */ new Map();
  return (reference) => {
    const { form, text, written, document } = reference;
    if (text.length > 400) return UNKNOWN;
    if (form === "import") return locateImport(project, reference);
    if (form === "link") return locateLink(project, reference);
    if (form !== "code" || text.startsWith("$")) return locatePath(project, reference);
    return (0, import_core.cached)(
      (0, import_core.cached)(known3, document.bases, () => /* @__PURE__ */ new Map()),
      written,
      () => locatePath(project, reference)
    );
  };
}
function locateImport(project, { text, document }) {
  const target = (0, import_project_documents.importTarget)(document.file, text);
  if (project.exists(target)) return { state: "found", target };
  const path = (0, import_project_documents.importTarget)("", text);
  const base = (0, import_core.parentOf)(document.file);
  const isPath = text.startsWith(".") || namesFile(path) && !isPackage(project, base, path);
  if (hasBlank(text) || (0, import_project_files.hasWildcard)(text) || !(isPath || startsInProject(project, [base], path))) return UNKNOWN;
  const elsewhere = project.kind(path) === "file" ? path : void 0;
  return missing(project, path, [{ base, target }], { elsewhere, isMisplaced: true });
}
function isPackage(project, base, path) {
  return /^[\w-]+\/.*\.(?:[cm]?js|css)$/.test(path) && !startsInProject(project, [base, ""], path);
}
function locateLink(project, reference) {
  const { text, written, document } = reference;
  if (text === "") return { state: "found", target: document.file };
  const path = (0, import_core.normalizePath)(percentDecoded((0, import_core_markdown.markdownDecoded)(text.replace(VARIABLE, ""))).replace(/^\//, ""));
  const isRooted = text.startsWith("/") || written.startsWith("mdc:");
  const bases = variableBases(project, reference) ?? (isRooted ? [""] : [(0, import_core.parentOf)(document.file)]);
  const readings = readingsOf(bases, path);
  const found = readings.find(({ target }) => project.exists(target));
  if (found) return { state: "found", target: found.target };
  if (hasBlank(path) || /^~|[*@|`"]/.test(path)) return UNKNOWN;
  const site = siteAround(project, document);
  const served = site ? servedReadings(site, reference, path) : [];
  for (const { target } of served) {
    const page = (0, import_project_documents.pageAt)(project, target) ?? (project.exists(target) ? target : void 0);
    if (page !== void 0) return { state: "found", target: page };
  }
  if (isAddress(path) && [...readings, ...served].some(({ target }) => project.hasStem(target))) return UNKNOWN;
  if (text.startsWith("/") && site) {
    const inSection = served.filter(({ base }) => startsInProject(project, [base], path));
    return missing(project, path, inSection);
  }
  if (text.startsWith("/") && !startsInProject(project, [""], path)) return UNKNOWN;
  const elsewhere = readingsOf(document.bases, path).find(({ target }) => project.exists(target))?.target;
  return missing(project, path, readings, { elsewhere, isMisplaced: true });
}
function siteAround(project, { role, file }) {
  return role === "prompt" ? void 0 : (0, import_project_documents.siteOf)(project, file);
}
function isAddress(path) {
  return !namesFile(path) || extensionOf(path) === "html";
}
function servedReadings(site, { text, document }, path) {
  if (!text.startsWith("/")) {
    const asFolder = (0, import_project_documents.isMarkdown)(path) ? [] : [document.file.replace(/\.\w+$/, "")];
    return readingsOf([(0, import_core.parentOf)(document.file), ...asFolder], path);
  }
  const statics = ["public", "static"].map((folder) => (0, import_core.childOf)(site.root, folder));
  const outermostFirst = document.bases.filter((base) => base !== "" || site.root === "").toReversed();
  return readingsOf([...outermostFirst, ...statics], path);
}
function locatePath(project, reference) {
  const { text, document, form, written, passage } = reference;
  const path = IRREGULAR.test(text) ? (0, import_core.normalizePath)(text.replace(VARIABLE, "").replaceAll("\\_", "_")) : text;
  if (path === "" || text.includes("\\*") || NOT_SOURCE.test(path)) return UNKNOWN;
  const fixedBases = variableBases(project, reference);
  const entered = enteredFolders(project, reference);
  const bases = fixedBases ?? (entered?.length ? [...entered, ...document.bases] : document.bases);
  const anchored = readingsOf(project.holders(bases, path), path);
  const found = anchored.find(({ target }) => project.exists(target));
  if (found && !isMisplacedResource(reference, found.base)) return { state: "found", target: found.target };
  if (found)
    return missing(project, path, readingsOf([document.skill ?? ""], path), {
      elsewhere: found.target,
      isMisplaced: true
    });
  const isWordPair = form !== "code" && !namesFile(path) && !text.endsWith("/");
  if (hasBlank(path) || anchored.length === 0 && (isWordPair || written.startsWith("@") || NOT_A_FOLDER.test(path)))
    return UNKNOWN;
  if (NOT_A_FOLDER.test(path) && anchored.some(({ target }) => project.kind((0, import_core.parentOf)(target)) === "file"))
    return UNKNOWN;
  if ((0, import_project_files.hasWildcard)(path)) return locateGlob(project, path, readingsOf(bases, path));
  const isRelative = /^\.\.?\//.test(text);
  const mayBeModule = !namesFile(path) && !text.endsWith("/") || isRelative && /\.[cm]?js$/.test(path) && passage.parts !== void 0;
  if (mayBeModule && (isRelative ? readingsOf(bases, path) : anchored).some(({ target }) => project.hasStem(target)))
    return UNKNOWN;
  if (project.enclosing().some((outer) => typeof (0, import_core.attempt)(() => outer.kind(path)) === "string")) return UNKNOWN;
  const spaced = spanWithSpaces(reference);
  if (spaced && readingsOf(project.holders(bases, spaced), spaced).some(({ target }) => project.exists(target)))
    return UNKNOWN;
  const namesakes = fixedBases ? [] : project.index().endingWith(isRelative ? path.replace(/^(?:\.\.\/)+/, "") : path);
  const inSources = anchored.length > 0 || fixedBases ? [] : project.index().endingWith(path.replace("/", "/src/"));
  const elsewhere = [...namesakes, ...inSources].find((other) => project.exists(other));
  if (elsewhere !== void 0 && !path.includes("/") && !isRun(reference)) return { state: "found", target: elsewhere };
  return missing(project, path, readingsOf(bases, path), { elsewhere });
}
function locateGlob(project, glob, readings) {
  const fixed = (0, import_core.fixedPartOf)(glob);
  const isList = glob.includes(",") && !glob.includes("{");
  if (fixed === "" || (0, import_core.leavesRoot)(fixed) || isList || !(0, import_core.isSimpleGlob)(glob)) return UNKNOWN;
  const target = project.match(glob);
  if (target !== void 0) return { state: "found", target };
  const isUnlisted = (folder) => project.exists(folder) && !project.index().isFolder(folder);
  return readings.some((reading) => isUnlisted((0, import_core.fixedPartOf)(reading.target))) ? UNKNOWN : missing(project, glob, readings);
}
function missing(project, path, readings, rest = {}) {
  if (!isFilled(readings) || readings.some(({ target }) => project.isOutOfSight(target))) return UNKNOWN;
  return { state: "missing", path, readings, elsewhere: rest.elsewhere, isMisplaced: rest.isMisplaced };
}
function isFilled(readings) {
  return readings.length > 0;
}
function readingsOf(bases, path) {
  if (path !== "" && !(0, import_core.leavesRoot)(path)) return bases.map((base) => ({ base, target: (0, import_core.childOf)(base, path) }));
  return bases.map((base) => ({ base, target: (0, import_core.normalizePath)((0, import_core.childOf)(base, path)) })).filter(({ target }) => !(0, import_core.leavesRoot)(target));
}
function enteredFolders(project, { form, document, passage, start }) {
  const folder = form === "command" ? shellFolderAt(document, passage, start) : void 0;
  if (folder === void 0) return void 0;
  const readings = folder.startsWith("/") ? [] : readingsOf(document.bases, folder);
  return readings.map(({ target }) => target).filter((target) => project.kind(target) === "folder");
}
function variableBases(project, { text, document }) {
  const variable = VARIABLE.exec(text)?.[1];
  if (variable === void 0) return void 0;
  if (variable === "PROJECT_DIR") return document.file.startsWith(".claude/") || document.role === "memory" ? [""] : [];
  if (variable === "SKILL_DIR") return document.skill === void 0 ? [] : [document.skill];
  return document.bases.filter((base) => document.isPortable && project.exists((0, import_core.childOf)(base, ".claude-plugin"))).slice(0, 1);
}
function startsInProject(project, bases, path) {
  return path.includes("/") && !path.startsWith("../") && project.holders(bases, path).length > 0;
}
function isMisplacedResource({ text, document }, base) {
  return Boolean(document.skill) && base === "" && /^references\/.*\.md$/.test(text);
}
function spanWithSpaces({ form, passage, start }) {
  if (form !== "command" || !passage.parts) return void 0;
  const around = passage.line.text.slice(Math.max(0, start - 200), start + 200);
  const offset = Math.min(start, 200);
  return (0, import_core.normalizePath)(around.slice(around.lastIndexOf("`", offset) + 1, around.indexOf("`", offset)));
}
function percentDecoded(text) {
  return text.includes("%") ? (0, import_node_querystring.unescape)(text) : text;
}

// src/checks/claims/text/wording.ts
var REACH = 200;
var anyOf = (words2) => `(?:${words2.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;
var anywhere = (words2) => new RegExp(String.raw`(?<![\w-])${anyOf(words2)}(?![\w-])`);
var FILLER = anyOf(
  `a an the new empty file folder directory at called named un una el o um uma archivo fichero arquivo`
);
var justBefore = (words2) => new RegExp(String.raw`(?<![\w-])${anyOf(words2)}(?:[\s:*]+${FILLER}){0,4}[\s:*\`"'([]*$`);
var justAfter = (words2) => new RegExp(String.raw`^[\s\`*"'),(—–-]*${anyOf(words2)}(?![\w-])`);
var MAKING = String.raw`creat(?:e|es|ed|ing) generat(?:e|es|ed|ing) produc(?:e|es|ed) emits? scaffold\w* crea crear cree
  creado crie criar cria genera generar gera gerar gere`;
var STORING = String.raw`writ(?:e|es|ten|ing) sav(?:e|es|ed|ing) outputs? stor(?:e|es) append(?:s|ed)? export(?:s|ed)? cop(?:y|ies|ied)
  guarda\w* escrib\w+ salv(?:a|e|ar) escrev\w+ salida saida`;
var EXAMPLE = String.raw`e\.g\.? eg examples? such_as like for_instance say samples? suppose imagine hypothetical
  ejemplos? ej\.? exemplos? ex\.?`;
var GONE = String.raw`removed deleted dropped retired renamed replaced formerly former previously eliminad[oa]s? removid[oa]s?`;
var AGED = "no_longer used_to deprecated legacy obsolete antes";
var CLAUSE_START = String.raw`(?:^[\s>#]*(?:(?:[-*+]|\d+[.)])\s+(?:\[.\]\s+)?)?|[.,;:|(]\**\s+|\b(?:first|then|and|now|must|should|y|e|primero|primeiro) )\**`;
var ORDERED_BEFORE = new RegExp(
  String.raw`${CLAUSE_START}${anyOf(
    String.raw`create generate write crea crear cree crie criar (?:write|save|copy|guarda|escribe|salve|escreva)(?:_[\w-]+){0,4}_(?:to|as|into|en|em)`
  )}(?:[\s*]+${FILLER}){0,4}[\s*\`"'[]+$`
);
var MADE_BEFORE = justBefore(
  String.raw`${MAKING} writes? (?:${anyOf(STORING)})(?:_[\w-]+){0,4}_(?:to|as|into|en|em) touch`
);
var MADE_AFTER = justAfter(String.raw`new\) (?:is|are|will_be|gets)_(?:auto-?)?(?:created|generated|written(?!_in))`);
var MADE_ABOVE = /\b(?:creates|generates|produces|adds|installs|writes|(?:merges|brings) in|crea|genera|cria|gera)(?: (?:these|the following)(?: files)?)?:\W*$/;
var MADE_IN_SHELL = /(?:[\w"'] *>>?|\b(?:tee|touch|mkdir)(?: -\w+)*|\b(?:cp|mv|ln)(?: -\w+)* \S+| -o| --out(?:put)?)[ =]+["']?$/;
var GONE_ABOVE = /^\W*(?:[\d.]+ )?(?:(?:files?|what|code) (?:to |(?:is|was|gets) )?)?(?:delete|remove)d?(?: files| entirely)?(?: \([^()]*\))?\W*$/;
var GONE_BEFORE = justBefore(
  `${GONE} there(?:_is|_are|'s)_no(?:_longer|_more)? (?:moved|renamed|migrated)_from used_to_(?:be|live)(?:_in|_at)? ya_no_hay`
);
var EARLIER_IN_LIST = /(?:`[^`]+`(?: ?\/ ?|,? (?:n?or|and) |, ))+`?$/;
var GONE_AFTER = justAfter(String.raw`(?:was|were|is|are|has|have)_(?:been_)?(?:now_|since_)?${anyOf(`${GONE} gone moved`)}
  (?:now_|since_)?${anyOf(`${GONE} gone moved`)}(?=_?(?:[^\w\s]|$)|_(?:in|on|by|with|since|and|en|em|por)\b|_to_\S*[\`/.]\w)
  (?:does|do)(?:_not|n't)_exist no_longer_exists? is_no_(?:more|longer_(?:here|there)) (?:ya_)?no_existe nao_existe
  (?:fue|foi)_${anyOf(GONE)} se_elimino`);
var GONE_IN_SHELL = /(?:\bmv(?: -\w+)*|\bgit (?:checkout|show) [^\s`-][^\s`]*(?: --)?|\bgit restore (?:--source|-s)[ =]\S+(?: --)?) +["']?$/;
var DISFAVOURED_BEFORE = justBefore(`${AGED} old no not was instead_of rather_than`);
var DISFAVOURED_AFTER = justAfter(
  `(?:(?:was|were|is|are|has_been|have_been)_)?(?:now_)?(?:${AGED.replaceAll(" ", "|")})`
);
var EXAMPLE_BEFORE = anywhere(EXAMPLE);
var EXAMPLE_ABOVE = anywhere(`${EXAMPLE} (?:recommended|suggested)_(?:\\w+_)?(?:structure|layout)`);
var HEDGE_BEFORE = anywhere(String.raw`${MAKING} ${STORING} ${GONE} ${AGED} add adds new move moving rename delete remove if unless whether optional(?:ly)? may
  might could would will should_be typically usually often not no never don't avoid without old planned future todo
  needs_an? proposed your their upstream external look_for check_for si se opcional nunca nao nuev[oa] nov[oa]`);
var OPTIONAL_BEFORE = justBefore("if whether si se");
var PRESENCE_AFTER = justAfter(
  String.raw`(?:is|are|esta)(?:_not|n't)?_(?:already_)?(?:missing|absent|present|there|found|available|presente) (?:does|do)(?:_not|n't) no nao`
);
var OPTIONAL_AFTER = justAfter(
  String.raw`(?:already_)?exists? (?:if|when)_(?:it_exists|present|available) optional opcional (?:si_|se_)?exist(?:en?|ir)`
);
var HEDGE_AFTER = anywhere(String.raw`was if unless when_present exists? optional planned
  future todo tbd not_yet gitignored git-ignored untracked (?:auto-?)?generated created at_runtime or_similar or_equivalent
  etc existen? existir opcional repo repository branch`);
var HEDGE_ABOVE = anywhere(String.raw`${MAKING} ${GONE} ${AGED} outputs? deliverables? artifacts? adds new planned future proposed optional
  old vs upstream external typical common look_for check_for if salidas? saidas?`);
var POINTER = justBefore(String.raw`read see load run consult follow open edit refer_to (?:defined|documented|described|lives?|located|found|is|are)_(?:in|at)
  lee leer ver vease consulta carga cargar leia ler veja consulte`);
function isCode({ parts }, { start }) {
  return !parts || parts.plain[start] === " ";
}
function isShellOutput(passage, span) {
  return isCode(passage, span) && MADE_IN_SHELL.test(passage.line.text.slice(Math.max(0, span.start - REACH), span.start));
}
function isListedAsMade({ block, lead }) {
  return Boolean(block?.startsWith("list")) && MADE_ABOVE.test(folded(lead.slice(-REACH)));
}
function stanceOf(passage, span) {
  const { line, parts, heading, lead } = passage;
  const [from, end] = [Math.max(0, span.start - REACH), span.start + span.text.length];
  const words2 = parts?.plain ?? line.text;
  const before = folded(line.text.slice(from, span.start));
  const after = folded(line.text.slice(end, end + REACH));
  if (ORDERED_BEFORE.test(before)) return "ordered";
  if (MADE_BEFORE.test(before) || MADE_AFTER.test(after)) return "made";
  if (isListedAsMade(passage)) return "made";
  if (GONE_BEFORE.test(before.replace(EARLIER_IN_LIST, "")) || GONE_AFTER.test(after) || GONE_IN_SHELL.test(before))
    return "gone";
  if (passage.block?.startsWith("list") && GONE_ABOVE.test(folded(lead.slice(-REACH)))) return "gone";
  if (DISFAVOURED_BEFORE.test(before) || DISFAVOURED_AFTER.test(after)) return "disfavoured";
  const isProbed = /(?:\[|test|!) -[defrx] "?$/.test(before) || /^"? 2>/.test(after);
  if (isProbed || OPTIONAL_BEFORE.test(before) && PRESENCE_AFTER.test(after) || OPTIONAL_AFTER.test(after))
    return "optional";
  const isParagraph = passage.block === void 0;
  const earlier = isParagraph ? `${lead.slice(-REACH)} ` : "";
  const sentence = lastSentence(folded(earlier + words2.slice(from, span.start)));
  const titles = [
    heading.slice(0, REACH),
    isParagraph ? "" : lastSentence(lead.slice(-REACH)),
    columnTitle(passage, span.start)
  ];
  const above = folded(titles.join("\n"));
  if (passage.isAmongExamples && !parts || EXAMPLE_BEFORE.test(sentence) || EXAMPLE_ABOVE.test(above))
    return "example";
  const rest = folded(words2.slice(end, end + REACH)).split(/[.;!?]\s|\|/, 1)[0] ?? "";
  if (HEDGE_AFTER.test(rest.replace(/\s+/g, " ").slice(0, 50))) return "hedged";
  if (POINTER.test(before)) return "pointed";
  return HEDGE_BEFORE.test(sentence) || HEDGE_ABOVE.test(above) ? "hedged" : "plain";
}
function columnOf({ line, header }, start) {
  return header === void 0 || start > 10 * REACH ? 0 : line.text.slice(0, start).split(/(?<!\\)\|/).length - 2;
}
function columnTitle(passage, start) {
  return (0, import_core_markdown.tableCells)(passage.header?.slice(0, 10 * REACH) ?? "")?.[columnOf(passage, start)]?.text ?? "";
}
function lastSentence(text) {
  return text.split(/(?<!\b(?:e\.g|i\.e|ej|ex|\d))[.!?]\s+(?=\S|$)(?!$)/).at(-1) ?? "";
}
function folded(text) {
  return (/[^\0-\x7f]/.test(text) ? (0, import_core.stripAccents)(text) : text).toLowerCase();
}

// src/checks/claims/anchors.ts
var ALWAYS_THERE = /^(?:|top|readme|l\d+(?:c\d+)?(?:-l?\d+(?:c\d+)?)?)$/;
var INCLUSION = /^(?:::: (?:\w+\.|mkdocs-)|--8<--|\{\{#include|\{% ?include|<!-- ?@include|<script setup|import .* from ['"].*\.mdx?['"]|(?:```|:::)\{(?:include|eval-rst|auto\w+)\})/m;
var TITLED_COMPONENT = /<[A-Z]\w* [^<>\n]{0,200}?\b(?:title|label)="([^"\n]+)"/g;
var MOST_ANCHORS_TO_GUESS_FROM = 500;
var deadAnchor = (0, import_core_check.rule)({
  code: "dead-anchor",
  severity: "error",
  meaning: "The part of a link after `#` is neither GitHub's slug of a heading nor an HTML id. A warning when only its punctuation differs, which in the pages of a site is no finding.",
  remedy: "Use the heading's present slug.",
  advisesItself: true,
  say: {
    en: ({ reference, target, suggestion }) => `${reference} matches no heading or id in ${target}.${offer(suggestion) || " Link to a heading that is there."}`
  },
  find: findDead
});
function findDead({ references, project, failures }) {
  const anchorsByFile = /* @__PURE__ */ new Map();
  return references().flatMap(({ reference, location }) => {
    const { form, written, document, passage, link } = reference;
    const destination = form === "link" ? link?.destination ?? "" : "";
    if (location.state !== "found" || !destination.includes("#") || !(0, import_project_documents.isMarkdown)(location.target)) return [];
    const anchor = percentDecoded(destination.slice(destination.indexOf("#") + 1)).normalize("NFC").toLowerCase().replace(/^user-content-/, "");
    if (ALWAYS_THERE.test(anchor) || hasBlank(anchor)) return [];
    const anchors = (0, import_core.cached)(anchorsByFile, location.target, () => {
      const markdown = (0, import_project_documents.markdownAt)(project.workspace, location.target);
      if (!(markdown instanceof import_core.FileFailure)) return markdown && anchorsIn(markdown);
      failures.set(location.target, markdown);
      return void 0;
    });
    if (!anchors || anchors.exact.has(anchor)) return [];
    const otherSlug = anchors.loose().get(lettersOf(anchor));
    const site = siteAround(project, document) && (0, import_project_documents.siteOf)(project, location.target);
    if (site && (otherSlug !== void 0 || (0, import_project_documents.labelsOf)(project, site).has(anchor))) return [];
    const close = otherSlug ?? (anchors.exact.size > MOST_ANCHORS_TO_GUESS_FROM ? void 0 : (0, import_core.nearest)(anchor, anchors.exact));
    const isShown = isIllustrative(document) || hasStandIn(anchor) || stanceOf(passage, reference) === "example";
    const isGuess = anchors.isGenerated() || isShown && close === void 0;
    const severity = isGuess ? "info" : otherSlug === void 0 ? "error" : "warning";
    const data = { reference: written, target: location.target, suggestion: close && `#${close}` };
    return { ...claimHit(document, passage.line.number, severity, data), quotes: close ? [data.target] : void 0 };
  });
}
function anchorsIn(markdown) {
  const exact = /* @__PURE__ */ new Set([...(0, import_core_markdown.anchorsOf)(markdown), ...(0, import_project_documents.labelsIn)(markdown.text)]);
  const titles = () => [
    (0, import_core_markdown.frontmatterField)(markdown.text, "title")?.value ?? "",
    ...Array.from(markdown.text.matchAll(TITLED_COMPONENT), ([, title = ""]) => title)
  ].map((title) => title.toLowerCase().replaceAll(" ", "-"));
  const loose = (0, import_core.lazy)(() => new Map([...titles(), ...exact].map((anchor) => [lettersOf(anchor), anchor])));
  return { exact, loose, isGenerated: (0, import_core.lazy)(() => INCLUSION.test(markdown.text)) };
}
function lettersOf(anchor) {
  return anchor.normalize("NFD").replaceAll("-and-", "").replace(/[^\p{L}\p{N}]/gu, "");
}

// src/checks/claims/components.ts

// src/checks/claims/lost.ts

// src/checks/claims/past.ts
var MOST_FORMER_NAMES = 20;
var Past = class {
  losses;
  /** The paths that were once removed. */
  index = (0, import_core.lazy)(() => new import_project_files.PathIndex(this.losses.files()));
  #history;
  #step;
  /** `documents` name the missing `targets`. */
  constructor(project, history, documents, targets, change) {
    this.#history = history;
    this.#step = change?.isOneStep && change;
    this.losses = new import_project_history.Losses(history, [
      ...typeof project.checkout.revision === "object" ? [] : [history.staged()],
      deletedOnDisk(project, targets),
      ...commitsSinceBirthOf(history, project.checkout, [...new Set(documents)]),
      // Last, since git knows more of the files that it held.
      removalOf([...this.#step?.files ?? []].filter((file) => !project.kind(file)))
    ]);
  }
  /** What each document said just before a loss, under its name or an earlier one. */
  textsBefore(questions) {
    const keyOf = ({ file, loss }) => `${revisionBefore(loss)}:${file}`;
    const wanted = [...new Map(questions.map((question) => [keyOf(question), question]))].flatMap(
      ([key, { file, loss }]) => [file, ...this.#formerNames(file, loss)].map((name) => ({ key, revision: revisionBefore(loss), file: name }))
    );
    const texts = /* @__PURE__ */ new Map();
    this.#history.contentsAt(wanted).forEach((bytes, index) => {
      const text = bytes && (0, import_core.attempt)(() => import_core.TextFile.decode(bytes, "").text);
      const key = wanted[index]?.key ?? "";
      if (typeof text === "string") texts.set(key, `${texts.get(key) ?? ""}${text}
`);
    });
    const seen = ({ file, loss }) => loss.files.some(({ path }) => this.#step?.files.has(path)) ? this.#step?.before.workspace.readOrEmpty(file) ?? "" : "";
    return questions.map((question) => (texts.get(keyOf(question)) ?? "") + seen(question));
  }
  #formerNames(file, { commit }) {
    const birth = this.losses.birthOf(file);
    return !birth || this.losses.isNewer(commit, birth) ? [] : [...twinOf(file), ...removedDocuments(birth.files)];
  }
};
function commitsSinceBirthOf(history, checkout, documents) {
  const staged = typeof checkout.revision === "object" ? [] : history.staged().files;
  const added = new Set(staged.filter(({ status }) => status === "A").map(({ path }) => path));
  const isCommitted = (file) => checkout.isTracked(file) && !added.has(file);
  const twins = new Set(documents.flatMap(twinOf));
  const files = [...documents, ...[...twins].filter(isCommitted)];
  const commits = history.backToWhen("A", files, { isCertain: files.every(isCommitted) }) ?? [];
  const named = new Set(documents);
  const former = [staged, ...commits.filter((commit) => commit.mayHave("D")).map((commit) => commit.files)].flatMap(
    (changes) => [
      ...changes.filter(({ path, status }) => status === "D" && twins.has(path)).map(({ path }) => path),
      ...changes.some(({ path, status }) => status === "A" && named.has(path)) ? removedDocuments(changes) : []
    ]
  );
  const older = history.backToWhen("A", former, { isCertain: true }) ?? [];
  return older.length > commits.length ? older : commits;
}
function twinOf(file) {
  return file.endsWith("AGENTS.md") ? [(0, import_core.childOf)((0, import_core.parentOf)(file), "CLAUDE.md")] : [];
}
function removedDocuments(changes) {
  const removed2 = changes.filter(({ path, status }) => status === "D" && /\.mdc?$/.test(path));
  return removed2.length > MOST_FORMER_NAMES ? [] : removed2.map(({ path }) => path);
}
function deletedOnDisk(project, targets) {
  const paths = [...new Set(targets)].map((target) => (0, import_project_files.hasWildcard)(target) ? (0, import_core.fixedPartOf)(target) : target);
  const tracked = project.index();
  const files = paths.flatMap((path) => !project.kind(path) && tracked.has(path) ? tracked.filesAt(path) : []);
  return removalOf(files);
}
function removalOf(files) {
  const commit = { hash: "", date: /* @__PURE__ */ new Date(), files: [], mayHave: (status) => status === "D" };
  for (const path of new Set(files)) commit.files.push({ path, status: "D", before: "", after: "", commit });
  return commit;
}
function revisionBefore({ commit }) {
  return commit.hash ? `${commit.hash}^` : "HEAD";
}

// src/checks/claims/text/witness.ts
var CONTEXT = 24;
function witnessIn(old, { text, start, passage: { line } }) {
  const before = line.text.slice(Math.max(0, start - CONTEXT), start);
  const after = line.text.slice(start + text.length, start + text.length + CONTEXT);
  let witness;
  for (let at = old.indexOf(text); at >= 0; at = old.indexOf(text, at + text.length)) {
    const end = at + text.length;
    if (/[\w/-]/.test(old.charAt(at - 1)) || /^(?:[\w-]|[./]\w)/.test(old.slice(end, end + 2))) continue;
    const [startsAlike, endsAlike] = [old.endsWith(before, at), old.startsWith(after, end)];
    if (startsAlike && (endsAlike || before.length === CONTEXT) || endsAlike && after.length === CONTEXT)
      return "wording";
    witness = "reference";
  }
  return witness;
}

// src/checks/claims/lost.ts
function removedBy(path, commit) {
  return { kind: "removed", path, ...commit?.hash && { commit: commit.hash, date: (0, import_core.isoDay)(commit.date) } };
}
function sayWhen({ commit, date }) {
  return commit ? `in ${commit.slice(0, 8)} (${date})` : "since the last commit";
}
function pastFor({ project, history }, mentions, paths) {
  const remembered = mentions.length > 0 && history();
  const documents = mentions.map(({ document }) => document.file);
  return remembered ? new Past(project, remembered, documents, paths) : void 0;
}
function lossesOf(past, mentions, pathOf) {
  const lost = mentions.flatMap((mention) => {
    const path = pathOf(mention);
    const loss = path === void 0 ? void 0 : past?.losses.of(path);
    return loss ? [{ mention, loss, file: mention.document.file }] : [];
  });
  const texts = past?.textsBefore(lost) ?? [];
  return new Map(
    lost.map(({ mention, loss }, index) => [mention, { loss, witness: witnessIn(texts[index] ?? "", mention) }])
  );
}

// src/checks/claims/text/spots.ts
function stated(mentions) {
  return [...(0, import_core.groupBy)(mentions, ({ document }) => document)].flatMap(([document, own]) => {
    const numbers = new Set(own.map(({ line }) => line.number));
    const passages = new Map(
      passagesWhere(document, ({ number }) => numbers.has(number)).map((passage) => [passage.line, passage])
    );
    return own.flatMap((mention) => {
      const passage = passages.get(mention.line);
      if (!passage || passage.isMuted || isRecordOfThePast(document, passage)) return [];
      const stance = stanceOf(passage, mention);
      return stance === "gone" ? [] : [{ ...mention, form: "code", written: mention.text, passage, stance }];
    });
  });
}

// src/checks/claims/components.ts
var NAME = String.raw`[a-z][\w-]*(?::[a-z][\w-]*)*`;
var NOUN = "(?:[Ss]kill|(?:slash )?[Cc]ommand|[Cc]omando|(?:[Ss]ub-?)?[Aa]gente?)";
var MENTION = new RegExp(
  [
    String.raw`(?<=^|[\s(\`*])(?<called>/${NAME})(?=$|[\s\`*),]|\.(?!\w))`,
    String.raw`(?:\`|\*\*)(?<before>${NAME})(?:\`|\*\*) (?<nounAfter>${NOUN})\b`,
    String.raw`\b(?<nounBefore>${NOUN}|subagent_type)[:=]? ?(?:\`|\*\*|")(?<after>${NAME})(?:\`|\*\*|")`
  ].join("|"),
  "g"
);
var MAY_MENTION = /(?:^|[\s(`*])\/[a-z]|kill|gent|omm?and/;
var COMPONENT_FILE = /(?:^|\/)(?:skills\/(?:.*\/)?(?<skill>[^/]+)\/SKILL|commands\/(?<command>.+)|agents\/(?<agent>.+))\.md$/;
var deadComponent = (0, import_core_check.rule)({
  code: "dead-component",
  severity: "warning",
  meaning: "The text names a skill, command or agent that the project had, and has removed or renamed.",
  remedy: "Write its present name, or remove the sentence. If it now comes from elsewhere, add it to `ignore_references`.",
  advisesItself: true,
  say: {
    en: ({ reference, component, evidence, movedTo }) => `${reference} is no longer this project's ${component}: ${evidence.path} was ${movedTo ? "renamed" : "removed"} ${sayWhen(evidence)}. ${movedTo ? `Write ${movedTo}.` : "Name what took its place, or remove the mention."}`
  },
  find(claims) {
    const { project, documents } = claims;
    const mentions = documents.filter((document) => !isIllustrative(document)).flatMap(mentionsIn);
    if (mentions.length === 0) return [];
    const listed = [...project.checkout.files(), ...documents.map(({ file }) => file)];
    const present = lookup(listed);
    const unknown = mentions.filter((mention) => !present(mention).some(({ file }) => project.exists(file)));
    const past = pastFor(
      claims,
      unknown,
      unknown.flatMap(present).map(({ file }) => file)
    );
    if (!past) return [];
    const lost = lookup(past.losses.files());
    const former = (mention) => lost(mention).filter(({ file }) => isInReach(mention.document, file));
    const given = givenNames(documents);
    const doubtful = stated(
      unknown.filter((mention) => former(mention).length > 0 && !given.has(lastPart(mention.name)))
    );
    const losses = lossesOf(past, doubtful, (mention) => former(mention)[0]?.file);
    const all = [...new Set([...losses.values()].map(({ loss }) => loss))];
    const destinations = past.losses.destinations([], (path) => project.exists(path), all);
    return [...losses].map(([mention, { loss, witness }]) => {
      const { document, line, text, stance } = mention;
      const isWitnessed = witness === "wording" && stance !== "disfavoured";
      const isSetOff = /[`*]/.test(line.text.charAt(mention.start - 1));
      const isMeant2 = isWitnessed && (/[-:]/.test(text) || isSetOff && !mention.mayBeProgram);
      return claimHit(document, line.number, isMeant2 ? "warning" : "info", {
        reference: text,
        component: componentAt(loss.path)?.kind ?? "skill",
        evidence: removedBy(loss.path, loss.commit),
        movedTo: componentAt(destinations.get(loss) ?? "")?.name
      });
    });
  }
});
function mentionsIn(document) {
  const mentions = [];
  for (const line of document.markdown.lines) {
    if (line.zone !== "prose" || !MAY_MENTION.test(line.text)) continue;
    for (const { 0: whole, index, groups = {} } of line.text.matchAll(MENTION)) {
      const text = groups.called ?? groups.before ?? groups.after ?? "";
      const noun = groups.nounAfter ?? groups.nounBefore ?? "";
      const sense = { isAgent: /gent/.test(noun), mayBeProgram: /^com/i.test(noun) };
      mentions.push({
        document,
        line,
        text,
        start: index + whole.indexOf(text),
        name: text.replace("/", ""),
        ...sense
      });
    }
  }
  return mentions;
}
function componentAt(file) {
  const { skill, command, agent } = file.endsWith(".md") && COMPONENT_FILE.exec(file)?.groups || {};
  const name = (skill ?? command ?? agent)?.replaceAll("/", ":");
  if (name === void 0 || /(?:^|\/)(?:docs?|tests?|_*fixtures_*)\//.test(file)) return void 0;
  return { file, name, kind: skill ? "skill" : command ? "command" : "agent" };
}
function lookup(files) {
  const components = files.flatMap((file) => componentAt(file) ?? []);
  const byName = (0, import_core.groupBy)(components, ({ name }) => lastPart(name));
  return ({ name, isAgent }) => [.../* @__PURE__ */ new Set([lastPart(name), name.replaceAll(":", "-")])].flatMap((spelling) => byName.get(spelling) ?? []).filter(({ kind }) => isAgent === (kind === "agent"));
}
function isInReach(document, file) {
  const homeOf = (path) => path.split(/(?:^|\/)(?:\.\w+|skills|commands|agents|[^/]+$)(?:\/|$)/, 1)[0] ?? "";
  const [own, other] = [homeOf(document.file), homeOf(file)];
  return own === other || (0, import_core.isWithin)(own, other) || (0, import_core.isWithin)(other, own);
}
function givenNames(documents) {
  const prompts = documents.filter(({ role }) => role === "prompt");
  return new Set(prompts.map(({ text }) => lastPart((0, import_core_markdown.frontmatterField)(text, "name")?.value ?? "")));
}
function lastPart(name) {
  return name.slice(name.lastIndexOf(":") + 1);
}

// src/checks/claims/counts.ts

// src/checks/claims/text/sense.ts
var REJECTING = String.raw`never not \w+n't dont cannot avoid instead_of rather_than prefer\w*_.*_(?:over|to) wrong bad incorrect
  forbidden banned stop no_longer nunca nao no_(?:uses?|usar|importes?|importar) evit\w+ mal incorrect[oa] errad[oa]
  prohibid[oa] proibid[oa] en_(?:vez|lugar)_de em_vez_de`;
var REJECTION = new RegExp(`${anywhere(REJECTING).source}|[❌✗✘⛔🚫👎]|~~\\W*$`, "u");
var REJECTION_AFTER = new RegExp(
  `${anywhere(String.raw`wrong bad incorrect forbidden banned discouraged going_away not_allowed
      (?:not|never)_be_(?:used|imported) prohibid[oa] proibid[oa]`).source}|^\\W*(?:[❌✗✘]|#.*\\b(?:don't|never|no)\\b)`
);
var GUARD = new RegExp(
  String.raw`${anyOf(REJECTING)}\W+(?:be |to )?(?:hand-|manually )?(?:edit|modif|chang|touch|delet|remov|commit|forget|skip|toqu|toca|alter)\w*`,
  "g"
);
var ADVICE = /(?:\b(?:see|ver|vease|veja)|(?:[,;—]|\bbut) (?:always |instead )?(?:use|call|run|read|usa))\W*$/;
var DISPOSAL = /(?<!(?:never|not|n't) )\b(?:move|rename|delete|remove|mueve|borra|elimina|mova|remova)\W*$/;
var MIGRATION = String.raw`migrat\w+_(?:from|to|guide) upgrading migracion migracao`;
var OTHER_TIME_OR_PLACE = anywhere(String.raw`(?:now-)?${anyOf(GONE)} ${AGED} ${MIGRATION} old older originally until was were had lived became before_the
  v\d+(?:\.[\dx]+)* (?:version|release|tag)_\d[\w.]* (?:19|20)\d\d(?:-\d\d){0,2} (?=[a-f]*\d)[\da-f]{7,40} upstream fork
  (?:on|in|from)_(?:\S+_){0,3}branch(?:es)? (?:other|another|their)_(?:repo|repository|project)
  (?:the|our)_(?!this|same)\S+_repo(?:sitory)? antigu[oa] antig[oa] era estaba estava rama`);
var SOME_REPOSITORY = /\/\/(?:github|gitlab)\.com\/[\w.-]+\/[\w.-]+\/?[)> ](?:(?!\. ).)*$/;
var RECORD_TITLE2 = anywhere(String.raw`${MIGRATION} changelog decision_log ^\W*(?:history|historial|historico)`);
var ELSEWHERE_IN_SHELL = /(?:\b(?:git (?!add\b)|ssh |scp |docker |kubectl |rm |mv |ln )| (?:-C|--prefix|--cwd|--dir)[ =])[^`;&|\n]*$/;
var LEAVES_THE_TREE = /\b(?:git (?:checkout|switch) (?!-[bc] )|pushd |ssh )[^`]*$/;
function isRejected(reference) {
  const { before, after, lead } = sentenceOf(reference);
  if (ADVICE.test(before)) return false;
  const { passage, start } = reference;
  const titles = words(`${passage.heading.slice(0, REACH)}
${columnTitle(passage, start)}`);
  return DISPOSAL.test(before) || REJECTION_AFTER.test(after) || REJECTION.test(`${titles}
${lead}
${before}`.replace(GUARD, ""));
}
function mayBeOfAnotherTree(reference) {
  const { passage, start } = reference;
  const { before, after, lead } = sentenceOf(reference);
  if (OTHER_TIME_OR_PLACE.test(`${lead}
${before} ${after}`)) return true;
  if (RECORD_TITLE2.test(words(`${passage.heading.slice(0, REACH)}
${lead}`))) return true;
  if (SOME_REPOSITORY.test(passage.line.text.slice(Math.max(0, start - REACH), start))) return true;
  const [commands] = sidesOf(reference);
  return isCode(passage, reference) && (ELSEWHERE_IN_SHELL.test(commands) || LEAVES_THE_TREE.test(commands));
}
function sentenceOf(reference) {
  const { block, lead, parts, line } = reference.passage;
  const row = { start: line.start, end: line.start + line.text.length };
  const [before, after] = sidesOf(reference, parts && (line.block?.kind === "table" ? row : line.block));
  const opening = parts ? before : /(?:^[ \t]*#.*\n)?.*$(?![^])/m.exec(before)?.[0];
  const closing = parts ? after : after.replace(/\n[^]*/, "");
  return {
    before: lastSentence(words(opening ?? "")),
    after: words(closing.split(/[.;!?]\s|\|/, 1)[0] ?? ""),
    lead: block === void 0 ? "" : lastSentence(words(lead.slice(-REACH)))
  };
}
function sidesOf({ document, passage, start, text }, within2) {
  const from = passage.line.start + start;
  const to = from + text.length;
  const [first2, last] = [Math.max(within2?.start ?? 0, from - 2 * REACH), Math.min(within2?.end ?? Infinity, to + REACH)];
  return [document.text.slice(first2, from), document.text.slice(to, last)];
}
function words(text) {
  return folded(text).replaceAll("’", "'").replace(/\s+/g, " ").replace(/[\w./-]*\w/g, (word) => /\w\/|\w\.[a-z]{2}/.test(word) ? "path" : word);
}

// src/checks/claims/text/statements.ts
function describesProject(document) {
  return (document.role === "memory" || document.role === "rule") && !isIllustrative(document);
}
function isStatedAsFact(mention) {
  const { document, passage } = mention;
  const isShown = ["example", "gone", "disfavoured", "optional"].includes(stanceOf(passage, mention));
  const lead = /:\W*$/.test(passage.lead) ? passage.lead : "";
  return !isShown && !isRejected({ ...mention, passage: { ...passage, lead } }) && !isRecordOfThePast(document, passage);
}

// src/checks/claims/trees/placing.ts

// src/checks/claims/trees/drawing.ts
var LANGUAGES = /^(?:|te?xt|plain(?:text)?|tree|(?:ba|z)?sh|shell|console|ascii|none|markdown|md)$/i;
var BRANCH = /[├└┣┗╰][─━-]|[|`+\\]-- /;
var MARGIN = new RegExp("^(?:[\\s│┃|]|[├└┣┗╰`+\\\\]?[─━┬-]+(?=\\s)|[├└┣┗╰][─━┬-]*|\\p{Extended_Pictographic}\\uFE0F?)*", "u");
var NAME2 = /^[^\s,#←→]+(?:,\s*[^\s,#←→]+)*/;
var CAPTION = new RegExp(String.raw`^(?:${import_core.LETTER}|[ &-])+ \(\x60?/?([\w.-]+(?:/[\w.-]+)*/)\x60?\)`);
var MORE_WORDS = new RegExp(String.raw`^ (?:${import_core.LETTER}|[\d&])`);
var LONGEST_LINE2 = 500;
var DEEPEST = 40;
var WIDEST_STEP = 8;
function drawingsIn(document) {
  return document.markdown.blocks.filter(isDrawing).map((block) => entriesOf(document, block));
}
function isDrawing({ kind, info: info2, markdown, start, end }) {
  if (kind !== "fence" && kind !== "indented-code" || !LANGUAGES.test(info2.trim())) return false;
  const text = markdown.text.slice(start, end);
  return BRANCH.test(text) || /^([ \t]*)[\w.][\w./-]*\/(?:[ \t].*)?\r?\n\1[ \t]+[\w.]/m.test(text);
}
function entriesOf(document, block) {
  const top = [];
  const open = [];
  for (const line of (0, import_core_markdown.linesOf)(block)) {
    if (line.text.length > LONGEST_LINE2 || /^[\s>]*(?:```|~~~)/.test(line.text)) continue;
    const start = line.margin + (MARGIN.exec(line.text.slice(line.margin))?.[0].length ?? 0);
    const entries = entriesOn(document, line, start);
    const [first2] = entries;
    if (!first2) continue;
    while (open.length > DEEPEST || (open.at(-1)?.start ?? -Infinity) >= start - 1) open.pop();
    if (start > (open.at(-1)?.start ?? start) + WIDEST_STEP) continue;
    (open.at(-1)?.children ?? top).push(...entries);
    open.push(first2);
  }
  return top;
}
function entriesOn(document, line, start) {
  const rest = line.text.slice(start);
  const names = NAME2.exec(rest)?.[0];
  if (names === void 0 || rest.startsWith("//")) return [];
  const note = rest.slice(names.length);
  const folder = CAPTION.exec(rest)?.[1];
  if (folder)
    return [
      { document, line, start, text: folder, path: folder.slice(0, -1), isCaptioned: true, note: "", children: [] }
    ];
  return [...names.matchAll(/[^\s,]+/g)].map(({ 0: word, index }) => {
    const text = word.replace(/:$/, "");
    const isName = !MORE_WORDS.test(note) || text.endsWith("/") || namesFile(text);
    const path = isName ? text.replace(/^\.?\/|\/$/g, "") : void 0;
    return { document, line, start: start + index, text, path, note: word === names ? note : "", children: [] };
  });
}

// src/checks/claims/trees/placing.ts
var FEWEST_ENTRIES = 3;
var TRUSTED_SHARE = 0.6;
var MOST_NAMESAKES = 20;
var known2 = /* @__PURE__ */ new WeakMap();
function placedTrees(claims) {
  const { documents, project } = claims;
  return (0, import_core.cached)(
    known2,
    claims,
    () => documents.filter((document) => !isIllustrative(document)).flatMap((document) => drawingsIn(document).map((top) => bestPlacing(project, document, top))).filter((tree) => tree.length >= FEWEST_ENTRIES && existing(tree) >= TRUSTED_SHARE * tree.length)
  );
}
function existing(tree) {
  return tree.filter(({ exists }) => exists).length;
}
function bestPlacing(project, { bases }, top) {
  const place = (entries, folder) => entries.flatMap((entry) => {
    const { path, children } = entry;
    if (path === void 0) return place(children, folder).filter(({ exists: exists2 }) => exists2);
    if (!isPlainName(entry, path)) return [];
    const isInFull = path.startsWith(`${folder}/`) || entry.isCaptioned;
    const target = isInFull && project.exists((0, import_core.parentOf)(path)) && !project.exists((0, import_core.childOf)(folder, path)) ? path : (0, import_core.childOf)(folder, path);
    const kind = project.kind(target);
    const exists = kind !== void 0 || !/[./]/.test(entry.text) && project.hasStem(target);
    return [{ ...entry, target, exists }, ...kind === "folder" ? place(children, target) : []];
  });
  const roots = top.filter(({ children }) => children.length > 0);
  const below = roots.length === 1 && roots[0] === top[0] ? roots[0]?.children ?? [] : [];
  const placings = [
    ...[...bases, ...holdersOf(project, top)].map((base) => place(top, base)),
    ...bases.map((base) => place(below, base))
  ];
  return placings.reduce((best, placing) => existing(placing) > existing(best) ? placing : best, []);
}
function holdersOf(project, [first2]) {
  if (!first2?.path || !isPlainName(first2, first2.path) || project.exists(first2.path)) return [];
  const { path } = first2;
  const namesakes = project.index().endingWith(path);
  return namesakes.length > MOST_NAMESAKES ? [] : namesakes.map((found) => (0, import_core.parentOf)(`${found.slice(0, -path.length)}_`));
}
function isPlainName({ text, children }, path) {
  const looksLikePath = text.endsWith("/") || namesFile(text) || /^\.\w|file$/.test(text) || children.length > 0;
  return looksLikePath && /^[\p{L}\p{M}\w.@+/-]+$/u.test(path) && !hasBlank(path) && !/(?:^|\/)\.*(?:\/|$)/.test(path);
}

// src/checks/claims/counts.ts
var NUMBER = String.raw`(?<![\w.,<>≤≥#-])(?<number>~?\d{1,3}(?:,\d{3})+\+?|~?\d{1,6}\+?)`;
var NOUN2 = String.raw`(?<noun>(?: (?:${import_core.LETTER}|-)+){1,4})`;
var OPENING = new RegExp(String.raw`^[\s\x60*|#←—–:(/-]*${NUMBER}(?:\)|${NOUN2})`);
var LENGTH = new RegExp(String.raw`\(${NUMBER}(?<noun> lines)[,)]`);
var BEFORE_PATH = new RegExp(String.raw`${NUMBER}(?<noun>(?: (?:${import_core.LETTER}|-)+){1,3})\** (?:in|under|en|em) $`);
var PATH = /`([\w.][\w./-]*)`|([\w.][\w./-]*\/)\{([^`]*)/g;
var NOT_COUNTED = /^(?:readme|index|mod|agents|claude|template)\.|^[._]/i;
var LEEWAY = 0.25;
var wrongCount = (0, import_core_check.rule)({
  code: "wrong-count",
  severity: "warning",
  meaning: "The text says how many things a folder holds, or how long a file is, and no way of counting gives that number.",
  remedy: "Write the present number, or leave it out, since it will drift again.",
  advisesItself: true,
  say: {
    en: ({ reference, path, actual, unit }) => `The text counts ${reference}, but ${path} has ${actual} ${unit}. Correct the number, or leave it out.`
  },
  find(claims) {
    const { project, documents } = claims;
    const drawn = placedTrees(claims).flat().flatMap(
      ({ document, line, note, target, exists }) => exists ? countAfter({ document, line, target }, line.text.length - note.length) : []
    );
    const written = documents.filter((document) => !document.isPortable && !isIllustrative(document)).flatMap((document) => countsIn(project, document));
    const wrong = [...drawn, ...written].flatMap((count) => {
      const truth = contradiction(project, count);
      return truth ? [{ ...count, truth }] : [];
    });
    return stated(wrong).map(({ document, line, text, target, truth, stance }) => {
      const mayBeSample = stance === "hedged" || line.zone === "code" && truth.unit === "lines";
      const severity = stance === "example" || mayBeSample && !describesProject(document) ? "info" : "warning";
      return claimHit(document, line.number, severity, { reference: text, path: target, ...truth });
    });
  }
});
function countsIn(project, document) {
  const counts = [];
  for (const line of document.markdown.lines) {
    const { text, zone } = line;
    if (zone !== "prose" || !text.includes("`") || !/[\s(*~]\d+\+?(?:\)| [a-zA-Z])|\d,\d{3}/.test(text) || text.length > 2e3)
      continue;
    for (const { 0: whole, 1: path, 2: parent = "", 3: members = "", index } of text.matchAll(PATH)) {
      const at = (written) => document.bases.map((base) => (0, import_core.normalizePath)((0, import_core.childOf)(base, written))).filter((target) => project.exists(target)).slice(0, 1).map((target) => ({ document, line, target }));
      for (const member of members.replace(/\{[^}]*\}/g, (inner) => " ".repeat(inner.length)).matchAll(/[\w-]+(?= ?\(\d)/g))
        for (const place of at(parent + member[0]))
          counts.push(...countAfter(place, index + parent.length + 1 + member.index + member[0].length));
      for (const place of path && /[./]/.test(path) ? at(path) : []) {
        const after = countAfter(place, index + whole.length);
        counts.push(...after.length > 0 ? after : countOf(place, BEFORE_PATH.exec(text.slice(0, index)), 0));
      }
    }
  }
  return counts;
}
function countAfter(place, start) {
  const [said = ""] = place.line.text.slice(start).split("`", 1);
  return countOf(place, OPENING.exec(said) ?? LENGTH.exec(said.split(/\. /, 1)[0] ?? ""), start);
}
function countOf(place, match, from) {
  const { number, noun = "" } = match?.groups ?? {};
  if (!match || number === void 0) return [];
  return [{ ...place, text: number, start: from + match.index + match[0].indexOf(number), noun: folded(noun) }];
}
function contradiction(project, { text, noun, target }) {
  const said = Number(text.replace(/\D/g, ""));
  const isFile = project.kind(target) === "file";
  const fits = (actual2) => text.endsWith("+") ? actual2 >= said : Math.abs(actual2 - said) <= (isFile ? Math.max(20, LEEWAY * said) : text.startsWith("~") ? LEEWAY * said : 0);
  if (isFile) {
    const lines = /^ lines(?! (?:max|or|at|per|each|limit))\b/.test(noun) ? (0, import_project_code.skim)(project.workspace, target).trimEnd().split("\n").length : 0;
    return lines > 1 && !fits(lines) ? { actual: lines, unit: "lines" } : void 0;
  }
  const stem = folded((0, import_core.nameOf)(target)).replace(/e?s$/, "");
  const [words2 = ""] = noun.split(/ (?:of|for|in|with|across|and|per|de|en|para)\b/, 1);
  const countsFiles = /\b(?:files|ficheros|archivos|arquivos)\b/.test(words2);
  const countsNamesakes = (0, import_core.nameOf)(target).endsWith("s") && (noun === "" || words2.split(" ").some((word) => word.endsWith("s") && word.includes(stem)));
  if (!countsFiles && !countsNamesakes) return void 0;
  const files = project.index().filesAt(target).filter((file) => project.exists(file));
  const isOneEach = countsFiles || noun === "" || files.some((file) => file.endsWith("/SKILL.md")) || files.filter((file) => file.endsWith(".md")).length * 2 > files.length;
  const readings = waysToCount(project, target, files);
  if (!isOneEach || !project.index().isFolder(target) || readings.some(fits)) return void 0;
  const [actual = 0] = readings.sort((a, b) => Math.abs(a - said) - Math.abs(b - said));
  return { actual, unit: countsFiles ? "files" : (0, import_core.nameOf)(target) };
}
function waysToCount(project, folder, files) {
  const children = project.index().childrenOf(folder);
  const [topFiles = [], folders = []] = ["file", "folder"].map(
    (kind) => children.filter((path) => project.kind(path) === kind)
  );
  const byType = (some) => [...(0, import_core.groupBy)(some, extensionOf).values()];
  const skills = files.filter((file) => file.endsWith("/SKILL.md"));
  return [files, topFiles, folders, skills, ...byType(topFiles), ...byType(files)].filter((paths) => paths.length > 0).flatMap((paths) => [paths.filter((path) => !NOT_COUNTED.test((0, import_core.nameOf)(path))).length, paths.length]);
}

// src/checks/claims/imports.ts

// src/checks/claims/paths/evidence.ts
var error = (evidence) => ({ severity: "error", evidence });
var warning = (evidence) => ({ severity: "warning", evidence });
var info = (evidence) => ({ severity: "info", evidence });
function removed({ loss: { path, commit } }) {
  return { kind: "removed", path, ...commit.hash && { commit: commit.hash, date: (0, import_core.isoDay)(commit.date) } };
}
var CORRECT = "Correct or remove it.";
function truthOf({ reference, evidence, movedTo }) {
  switch (evidence.kind) {
    case "removed": {
      const when = evidence.commit ? `in ${evidence.commit.slice(0, 8)} (${evidence.date})` : "since the last commit";
      const lost = evidence.path === reference.replace(/\/$/, "") ? "it" : evidence.path;
      if (movedTo === void 0) return [`${lost} was removed ${when}`];
      return [`${lost} was moved to ${movedTo} ${when}`, "Write the new path."];
    }
    case "letter-case":
      return [`it is spelled ${evidence.path}`, "Write it in that letter case."];
    case "near-miss":
      return [`there is a ${evidence.path}`, "If that is meant, write it."];
    case "other-base":
      return [`it is read from this file's folder, and the file is at ${evidence.path}`, "Write the path from here."];
    case "link-text":
      return [`the link that it labels leads to ${evidence.path}`, "Make the two agree."];
    case "neighbours":
      return [`the files listed with it are in ${evidence.path || "the project's root"}, and it is not`];
    case "folder-exists":
      return [`the folder ${evidence.path || "."} exists, without it`];
    case "missing":
      return [`there is nothing at ${evidence.path}`];
    case "too-deep":
      return [`Claude Code follows only ${import_project_documents.IMPORT_HOPS} imports in a row`, "Import it from an earlier file."];
    case "html-block":
      return ["Claude Code reads no import inside an HTML block", "Put a blank line before it."];
    case "file-type":
      return ["Claude Code imports no file of this type", "Import a .md file, or name this one without the @."];
    case "emphasis":
      return ["Markdown takes its underscores for emphasis", "Name the file without the @."];
    case "first-letter":
      return ["Claude Code skips a path that starts with a letter outside ASCII", "Put ./ before the path."];
    case "none":
      return ["nothing shows that it should be here", "See whether it is meant to exist."];
  }
}
function sayDead(complaint) {
  return {
    en(data) {
      const [truth, advice] = truthOf(data);
      return `${data.reference} ${complaint}: ${truth}. ${advice ?? (offer(data.suggestion).trim() || CORRECT)}`;
    }
  };
}

// src/checks/claims/imports.ts
var DEAD_IMPORT = {
  severity: "error",
  meaning: "Claude Code silently skips this `@import`. It reads imports from the importing file's folder, four deep, not in code or an HTML block, and only of plain text.",
  remedy: "Write the path from the importing file's folder, or remove the import.",
  advisesItself: true,
  say: sayDead("is not loaded")
};
var skippedImport = (0, import_core_check.rule)({
  code: "dead-import",
  ...DEAD_IMPORT,
  *find({ opened, references, project }) {
    const loaded = new Set(opened.flatMap(({ file, imports, hops }) => hops === void 0 ? [] : [file, ...imports]));
    for (const { reference, location } of references()) {
      const { form, document, passage, written, obstacle } = reference;
      if (form !== "import" || location.state !== "found" || loaded.has(location.target)) continue;
      if (project.kind(location.target) !== "file" || !obstacle && document.hops !== import_project_documents.IMPORT_HOPS) continue;
      const evidence = { kind: obstacle ?? "too-deep" };
      yield claimHit(document, passage.line.number, "warning", { reference: written, evidence });
    }
  }
});

// src/checks/claims/line-numbers.ts
var POSITION = /^:(\d+)(?:[-–](\d+))?(?![\w,])/;
var NAME_BEFORE = /`(?:\w+\.)*(\w{4,})(?:\(\))?`(?: \(| (?:in|at) | \(see )\[?`?$/;
var LEEWAY2 = 10;
var wrongLine = (0, import_core_check.rule)({
  code: "wrong-line",
  severity: "warning",
  meaning: "A line number that is given for a definition lies well before it, or past the end of its file.",
  remedy: "Write the present number, or name the definition alone, since the number will drift again.",
  advisesItself: true,
  say: {
    en: ({ reference, path, name, actual }) => `${reference} is not the place: ${name ? `${name} is defined on line ${actual}` : `${path} ends at line ${actual}`}. Correct the number, or leave it out.`
  },
  *find({ references, project }) {
    for (const { reference, location } of references()) {
      const { document, passage, start, text } = reference;
      const { line } = passage;
      if (location.state !== "found" || line.text[start + text.length] !== ":" || !text.includes("/")) continue;
      const [position, first2, last = first2] = POSITION.exec(line.text.slice(start + text.length)) ?? [];
      if (!position || line.zone !== "prose" || reference.form === "link" || document.isPortable) continue;
      const code = (0, import_project_code.skim)(project.workspace, location.target);
      if (code === "" || isIllustrative(document) || !isStatedAsFact(reference)) continue;
      const lineOf = (0, import_core.lineFinder)(code);
      const name = NAME_BEFORE.exec(line.text.slice(Math.max(0, start - 200), start))?.[1];
      const places = name === void 0 ? [] : new import_project_code.Words([name]).in(code).filter(({ offset }) => !(0, import_project_code.isInComment)(code, offset));
      const defined = places.find(({ word, offset }) => (0, import_project_code.isDefinedAt)(code, offset, word));
      const isNear = places.some(
        ({ offset }) => lineOf(offset) >= Number(first2) - LEEWAY2 && lineOf(offset) <= Number(last) + LEEWAY2
      );
      const [said, end] = [{ reference: text + position, path: location.target }, lineOf(code.length - 1)];
      if (defined && !isNear && (lineOf(defined.offset) > Number(last) || Number(first2) > end))
        yield claimHit(document, line.number, "warning", {
          ...said,
          name: defined.word,
          actual: lineOf(defined.offset)
        });
      else if (Number(first2) > end) yield claimHit(document, line.number, "info", { ...said, actual: end });
    }
  }
});

// src/checks/claims/model.ts
function readClaims(context, scope) {
  const { checkout, settings, host, difference } = context;
  const isIgnored = (0, import_core.pathMatcher)(settings.ignore_references ?? []);
  const tip = typeof checkout.revision === "object" ? checkout.revision.commit : void 0;
  const history = () => checkout.git && (0, import_project_history.historyOf)(checkout.git, tip);
  if (!difference) history()?.readAhead();
  let past;
  const current = (0, import_core.modelOf)(() => {
    const project = (0, import_project_files.filesOf)(context);
    const inScope = (0, import_project_documents.documentsOf)(context, scope);
    const found = {
      ...inScope,
      documents: difference ? (0, import_project_changes.concernedAmong)(inScope.documents, difference) : inScope.documents
    };
    const failures = new Map(found.failures);
    const references = (0, import_core.lazy)(() => {
      const locate = locator(project);
      const withLocation = (reference) => ({ reference, location: locate(reference) });
      const imports = found.attachments.flatMap(referencesIn).filter(({ form }) => form === "import");
      const all = found.documents.flatMap((document) => {
        host.progress(`Checking ${document.file}`);
        return referencesIn(document).map(withLocation);
      }).concat(imports.map(withLocation));
      return settings.ignore_references ? all.filter((located) => !spellingsOf(located).some(isIgnored)) : all;
    });
    const recall = () => {
      const missing2 = references().filter(isMissing);
      const remembered = missing2.length > 0 && history();
      const documents = missing2.map(({ reference }) => reference.document.file);
      const targets = missing2.flatMap(({ location }) => location.readings.map(({ target }) => target));
      return remembered ? new Past(project, remembered, documents, targets, context.change) : void 0;
    };
    return {
      ...found,
      covered: inScope.documents.map(({ file }) => file),
      context,
      project,
      manifests: new import_project_manifests.Manifests(project, history, failures),
      references,
      history,
      past: () => past ??= recall(),
      isIgnored,
      failures,
      gaps: []
    };
  });
  return () => current(context);
}
function spellingsOf({ reference, location }) {
  return location.state === "missing" ? [reference.text, location.path, ...location.readings.map(({ target }) => target)] : [];
}

// src/checks/claims/names/modules.ts
var DOTTED = /(?<=`(?:python3? -m |from |import )?)[a-z_]\w*(?:\.\w+)+(?=[`:( ])/g;
var EXTENSIONS2 = [".py", ".java", ".kt", ""];
var deadModule = (0, import_core_check.rule)({
  code: "dead-module",
  severity: "warning",
  meaning: "A dotted name, such as `shop.orders.tasks`, leads through a Python, Java or Kotlin module that was removed.",
  remedy: "Write the module's present name, or remove the sentence.",
  advisesItself: true,
  say: {
    en: ({ reference, evidence }) => `${reference} cannot be imported: ${evidence.path} was removed ${sayWhen(evidence)}. Write its present name, or remove the mention.`
  },
  find(claims) {
    const { project, documents } = claims;
    const broken = documents.filter((document) => !isIllustrative(document)).flatMap(dottedIn).flatMap((spot) => {
      const paths = missingModules(claims, spot.text.split("."));
      return paths.length > 0 ? [{ ...spot, paths }] : [];
    });
    const ignored = project.ignored(broken.flatMap(({ paths }) => paths));
    const doubtful = stated(broken.filter(({ paths }) => !paths.some((path) => ignored.has(path))));
    const past = pastFor(
      claims,
      doubtful,
      doubtful.flatMap(({ paths }) => paths)
    );
    const losses = lossesOf(past, doubtful, ({ paths }) => paths.find((path) => past?.losses.of(path)));
    return [...losses].map(([spot, { loss, witness }]) => {
      const isMeant2 = witness === "wording" || witness !== void 0 && isStatedAsFact(spot);
      const data = { reference: spot.text, evidence: removedBy(loss.path, loss.commit) };
      return claimHit(spot.document, spot.line.number, isMeant2 ? "warning" : "info", data);
    });
  }
});
function dottedIn(document) {
  return document.markdown.lines.flatMap(
    (line) => line.zone === "prose" && line.text.includes("`") ? Array.from(line.text.matchAll(DOTTED), ({ 0: text, index }) => ({ document, line, text, start: index })) : []
  );
}
function missingModules({ project }, [top = "", ...rest]) {
  const isPackage2 = (folder) => project.exists(`${folder}/__init__.py`) || /(?:^|\/)(?:java|kotlin)\/\w+$/.test(folder);
  const missing2 = [];
  for (let folder of project.index().named(top).filter((path) => project.index().isFolder(path) && isPackage2(path))) {
    const part = rest.find((name) => {
      const isFolder = project.index().isFolder(`${folder}/${name}`) && project.exists(`${folder}/${name}`);
      if (isFolder) folder = `${folder}/${name}`;
      return !isFolder;
    });
    if (part === void 0 || project.hasStem(`${folder}/${part}.py`)) return [];
    if (new import_project_code.Words([part]).in((0, import_project_code.skim)(project.workspace, `${folder}/__init__.py`)).length > 0) return [];
    missing2.push(...EXTENSIONS2.map((extension) => `${folder}/${part}${extension}`));
  }
  return missing2;
}

// src/checks/claims/names/rule.ts

// src/checks/claims/names/former.ts

// src/checks/claims/names/likeliest.ts
var MOST_RANKED = 3e3;
var STRONG_HINT = 4;
var EARLIER_VERSIONS = 3;
function likeliestFirst(versions, commits, names, ages) {
  const byPart = (0, import_core.groupBy)(
    [...versions.keys()].flatMap(
      (path) => [...partsOf(path.split("/").slice(-2).join("/"))].map((part) => ({ part, path }))
    ),
    ({ part }) => part
  );
  const scores = /* @__PURE__ */ new Map();
  const byAge = (0, import_core.groupBy)(names, ({ word }) => ages.get(word) ?? 0);
  const oldestFirst = [...byAge.keys()].sort((a, b) => b - a);
  const whole = new Set(spread(oldestFirst, Math.ceil(MOST_RANKED / (versions.size || 1))));
  for (const [age, written] of byAge) {
    const hints = new Map(
      commits[age]?.files.map(({ path }) => [path, 4 / Math.sqrt(commits[age]?.files.length ?? 1)])
    );
    const hint = (text, weight) => {
      for (const paths of [...partsOf(text)].map((part) => byPart.get(part) ?? []))
        for (const { path } of paths) hints.set(path, (hints.get(path) ?? 0) + weight / Math.sqrt(paths.length));
    };
    hint(written.map(({ word }) => word).join(" "), 6);
    hint(
      written.map(({ document, line }) => document.text.slice(Math.max(0, line.start - 300), line.start + 300)).join(" "),
      2
    );
    for (const path of new Set(written.flatMap(({ nearby }) => nearby))) hints.set(path, (hints.get(path) ?? 0) + 6);
    const homes = [...new Set(written.map(({ document }) => (0, import_core.parentOf)(document.file)))].filter(Boolean);
    for (const path of (whole.has(age) ? versions : hints).keys()) {
      const own = versions.get(path) ?? [];
      const version = own.findLast((one) => one.age < age);
      if (!version?.id && !hints.has(path)) continue;
      const isNear = homes.some((home) => (0, import_core.isWithin)(home, path));
      const score = 0.1 + (hints.get(path) ?? 0) + (own[0]?.isLast ? 0.5 : 0) + (isNear ? 1 : 0);
      const earlier = score < STRONG_HINT ? [] : spread(own.filter((one) => one.id && one.age >= age).reverse(), EARLIER_VERSIONS);
      for (const one of [version, ...earlier]) if (one?.id) scores.set(one, Math.max(score, scores.get(one) ?? 0));
    }
  }
  const ranked = [...(0, import_core.groupBy)(scores, ([{ path }]) => path).values()].flatMap(
    (own) => own.sort((a, b) => b[1] - a[1]).map(([version, score], index) => ({ version, score: score / (index + 1) }))
  );
  return ranked.sort((a, b) => b.score - a.score).map(({ version }) => version);
}
function partsOf(text) {
  return new Set(
    text.match(/[A-Z]?[a-z]{3,}|[A-Z]{3,}(?![a-z])/g)?.map((part) => part.toLowerCase().replace(/s$/, "").slice(0, 6))
  );
}
function spread(items, most) {
  return items.filter((_, index) => index % Math.ceil(items.length / most) === 0);
}

// src/checks/claims/names/former.ts
var BUDGET_BYTES = 4 << 20;
var FIRST_BATCH = 50;
var DOCUMENT_BYTES = 1 << 20;
var MOST_MOVED = 200;
var MOST_MOVES = 3;
var PROBES = 8;
function formerNames({ context }, history, names, changed) {
  const { git } = history;
  const documents = [...new Set(names.map(({ document }) => document.file))];
  const commits = commitsSinceBirthOf(history, context.checkout, documents);
  const versions = /* @__PURE__ */ new Map();
  const add = (version) => void (0, import_core.cached)(versions, version.path, () => []).push(version);
  const staged = typeof context.checkout.revision === "object" ? [] : history.staged().files;
  const replaced = staged.filter(({ path, status }) => status !== "A" && (0, import_project_code.isSource)(path));
  for (const [path, id] of new Map([...changed, ...replaced.map(({ path: path2, before }) => [path2, before])]))
    add({ path, id, commit: void 0, age: -1, isLast: false });
  const sources = /* @__PURE__ */ new Map();
  commits.forEach((commit, age) => {
    for (const { path, status, before } of commit.files)
      if ((0, import_core.cached)(sources, path, () => (0, import_project_code.isSource)(path)))
        add({ path, id: status === "A" ? "" : before, commit, age, isLast: status === "D" });
  });
  const ages = firstMentions(git, commits, names);
  const queue = likeliestFirst(versions, commits, names, ages);
  const sought = new import_project_code.Words(names.map(({ word }) => word));
  const removals = /* @__PURE__ */ new Map();
  let [read, bytes] = [0, 0];
  while (read < queue.length && sought.size > 0 && bytes < BUDGET_BYTES) {
    const size = read === 0 ? FIRST_BATCH : Math.max(FIRST_BATCH, Math.min(8 * read, Math.ceil((BUDGET_BYTES - bytes) * read / (bytes + 1))));
    const batch = queue.slice(read, read + size);
    const contents = git.contents(batch.map(({ id }) => id));
    batch.forEach((version, index) => {
      bytes += contents[index]?.length ?? 0;
      for (const word of definedIn(contents[index], sought)) {
        sought.drop(word);
        removals.set(
          word,
          (0, import_core.lazy)(() => removalOf2(git, versions, word, version))
        );
      }
    });
    read += batch.length;
  }
  return { removals, unsettled: sought.left(), isOverBudget: read < queue.length };
}
function definedIn(contents, words2) {
  if (!contents) return [];
  const text = (0, import_core.lazy)(() => contents.toString());
  return words2.in(contents).flatMap(({ word, offset }) => (0, import_project_code.isDefinedAt)(text(), offset, word) ? [word] : []);
}
function firstMentions(git, commits, names) {
  const byFile = (0, import_core.groupBy)(
    names.flatMap(
      ({ document: { file, text }, word }) => [file, ...twinOf(file)].map((path) => ({ path, word, size: text.length }))
    ),
    ({ path }) => path
  );
  const all = commits.flatMap(
    ({ files }, age) => files.filter(({ path, status }) => status !== "D" && byFile.has(path)).map(({ path, after }) => ({ path, after, age }))
  );
  const edits = [...(0, import_core.groupBy)(all.reverse(), ({ path }) => path)].flatMap(([path, own]) => spread(own, Math.ceil(DOCUMENT_BYTES / (byFile.get(path)?.[0]?.size ?? 1)))).sort((a, b) => b.age - a.age);
  const contents = git.contents(edits.map(({ after }) => after));
  const ages = /* @__PURE__ */ new Map();
  for (const [index, { path, age }] of edits.entries()) {
    const text = (0, import_core.lazy)(() => contents[index]?.toString("latin1") ?? "");
    for (const { word } of byFile.get(path) ?? []) if (!ages.has(word) && text().includes(word)) ages.set(word, age);
  }
  return ages;
}
function removalOf2(git, versions, word, from) {
  const words2 = new import_project_code.Words([word]);
  const defining = (some) => git.contents(some.map(({ id }) => id)).map((contents) => definedIn(contents, words2).length > 0);
  let last = from;
  for (let moves = 0; ; moves++) {
    let later = versions.get(last.path)?.filter(({ age: age2, id }) => id && age2 < last.age) ?? [];
    while (later.length > 0) {
      const probes = spread(later, PROBES);
      const newest = defining(probes).indexOf(true);
      const lacking = newest < 0 ? probes.at(-1) : probes[newest - 1];
      last = probes[newest] ?? last;
      const until = last.age;
      later = later.filter(({ age: age2 }) => lacking && age2 > lacking.age && age2 < until);
    }
    const { age, commit, path } = last;
    const next = (commit?.files ?? []).flatMap((change) => {
      const mayHaveIt = change.path !== path && (change.status === "A" || (0, import_core.nameOf)(change.path) === (0, import_core.nameOf)(path));
      return mayHaveIt && versions.get(change.path)?.findLast((one) => one.id && one.age < age) || [];
    });
    const moved = moves < MOST_MOVES && next.length <= MOST_MOVED ? next[defining(next).indexOf(true)] : void 0;
    if (!moved) return last;
    last = moved;
  }
}

// src/checks/claims/names/mentions.ts
var SET_OFF = /`([^`]+)`|\*\*(\w+(?:\(\))?)\*\*/g;
var EXPRESSION = /^(?:[@$.]|\$\{|new |await |export )?(?:\w+(?:\.|::|->|#))*\w+(?=$|!?\(|\s?=|: |[<}]|\[\])/;
var UNLIKE_A_WORD = /[a-z\d][A-Z]|[A-Za-z\d]_[A-Za-z\d]|[A-Z]{2}[a-z]{2}/;
var FLAG = /(?<=^|\s)--[a-z\d]+(?:-[a-z\d]+)+(?![\w-])/g;
var SHORTEST = 6;
var LONGEST_SPAN = 200;
function namesIn(document) {
  const names = [];
  for (const line of document.markdown.lines) {
    if (line.zone !== "prose") continue;
    SET_OFF.lastIndex = 0;
    for (let match = SET_OFF.exec(line.text); match; match = SET_OFF.exec(line.text)) {
      const span = match[1] ?? match[2] ?? "";
      if (span.length > LONGEST_SPAN) continue;
      const from = match.index + (match[1] ? 1 : 2);
      if (span.includes("--"))
        for (const { 0: text, index } of span.matchAll(FLAG))
          names.push({ document, line, text, start: from + index, word: text.slice(2) });
      const expression = UNLIKE_A_WORD.test(span) ? EXPRESSION.exec(span)?.[0] : void 0;
      if (expression === void 0 || namesFile(expression)) continue;
      for (const { 0: text, index } of expression.matchAll(/\w+/g))
        if (text.length >= SHORTEST && UNLIKE_A_WORD.test(text))
          names.push({ document, line, text, start: from + index, word: text });
    }
  }
  return names;
}

// src/checks/claims/names/traces.ts
function tracesOf(context, words2) {
  const traces = /* @__PURE__ */ new Map();
  if (words2.length === 0) return traces;
  const files = (0, import_project_code.codeFiles)(context).filter((file) => !(0, import_project_code.isTest)(file) || (0, import_project_code.isProgram)(file));
  const owners = (0, import_core.groupBy)(
    words2.flatMap((word) => [word, ...derivedFrom(word)].map((spelling) => ({ word, spelling }))),
    ({ spelling }) => spelling
  );
  const searched = owners.size > words2.length ? files : files.filter((file) => !(0, import_project_code.isSource)(file));
  for (const { word: spelling, file, text, offset } of (0, import_project_code.occurrencesOf)(context, owners.keys(), searched))
    for (const { word } of (0, import_project_code.isInComment)(text, offset) ? [] : owners.get(spelling) ?? []) {
      if (word !== spelling) {
        if ((0, import_project_code.isSource)(file) && !traces.has(word)) traces.set(word, "respelled");
      } else if (isUse(file, text, offset)) traces.set(word, "held");
    }
  const paths = new Set(
    files.filter((file) => words2.some((word) => file.includes(word)) && !(0, import_project_code.isTest)(file) && context.workspace.kind(file)).flatMap((file) => file.split(/[/.]/))
  );
  for (const word of words2) if (paths.has(word)) traces.set(word, "held");
  return traces;
}
function derivedFrom(word) {
  const isFlag = word.includes("-");
  if (!isFlag && /[a-z]/.test(word)) return [];
  const parts = word.toLowerCase().split(/[-_]+/);
  const own = isFlag && parts[0] !== "no" ? parts : parts.slice(1);
  if (own.length < 2) return [];
  const camel = own.join("_").replace(/_(.)/g, (_, first2) => first2.toUpperCase());
  return [own.join("_"), own.join("-"), camel, camel.replace(/^./, (first2) => first2.toUpperCase())];
}
function isUse(file, text, offset) {
  const before = text.slice(Math.max((0, import_project_code.lineAt)(text, offset).start, offset - 200), offset);
  return (0, import_project_code.isTest)(file) ? !/["'`]/.test(before.replace(/"[^"]*"|'[^']*'|`[^`]*`/g, "")) : !/(?:\b[A-Za-z]+ ){4}`?$/.test(before);
}

// src/checks/claims/names/rule.ts
var NEIGHBOURS = 3;
var CUT_OFF = (0, import_core.phrase)("No source holds them now, and this clone lacks part of the history. Fetch all of it.");
var OVER_BUDGET = (0, import_core.phrase)(
  "No source holds them now, and only the likeliest old files were searched. check-refs --only FILE searches further for one document."
);
var deadName = (0, import_core_check.rule)({
  code: "dead-name",
  severity: "warning",
  meaning: "The text names a function, type, variable, setting or flag that source once defined, and that no source holds now.",
  remedy: "Write the name that took its place, which the commit shows, or remove the sentence.",
  advisesItself: true,
  say: {
    en: ({ reference, evidence }) => `${reference} is in no source file: its definition left ${evidence.path} ${sayWhen(evidence)}. Name what took its place, or remove the mention.`
  },
  find(claims) {
    const { context, documents, isIgnored } = claims;
    const named = documents.filter((document) => !isIllustrative(document)).flatMap(namesIn);
    const history = named.length > 0 && claims.history();
    if (!history) return [];
    const unused = (0, import_project_code.unusedAmong)(
      context,
      named.map(({ word }) => word)
    );
    const doubtful = stated(strangersAmong(named, unused).filter(({ text }) => !isIgnored(text)));
    if (doubtful.length === 0) return [];
    const { removals, unsettled, isOverBudget } = formerNames(claims, history, doubtful, unused.changed);
    const isCutOff = ["shallow", "partial"].includes(history.completeness());
    const open = isCutOff || isOverBudget ? unsettled.size : 0;
    if (open > 0)
      claims.gaps.push({ what: (0, import_core.phrase)(`the past of ${(0, import_core.plural)(open, "name")}`), why: isCutOff ? CUT_OFF : OVER_BUDGET });
    const traces = tracesOf(context, [...removals.keys()]);
    const lost = doubtful.flatMap((name) => {
      const removal = traces.get(name.word) === "held" ? void 0 : removals.get(name.word)?.();
      return removal ? [{ name, ...removal }] : [];
    });
    const texts = history.contentsAt(
      lost.map(({ name, commit }) => ({ revision: commit ? `${commit.hash}^` : "HEAD", file: name.document.file }))
    );
    return lost.map(({ name, path, commit }, index) => {
      const isOfScript = name.document.role === "prompt" && /(?:^|\/)skills\//.test(path);
      const isLikely = !isOfScript && !traces.has(name.word) && isMeant(name, witnessIn(texts[index]?.toString() ?? "", name));
      const data = { reference: name.text, evidence: removedBy(path, commit) };
      return claimHit(name.document, name.line.number, isLikely ? "warning" : "info", data);
    });
  }
});
var DENIAL = /\b(?:no|without) [*`]+$/i;
function isMeant(name, witness) {
  const { document, word } = name;
  if (document.role === "prompt" && word === word.toUpperCase()) return false;
  if (document.role === "prompt" && ["const", "let", "var"].some((one) => document.text.includes(`${one} ${word} =`)))
    return false;
  if (DENIAL.test(name.passage.line.text.slice(Math.max(0, name.start - 12), name.start))) return false;
  if (witness === "wording") return true;
  return isStatedAsFact(name) && !mayBeOfAnotherTree(name);
}
function strangersAmong(named, { words: unused, holders }) {
  return [...(0, import_core.groupBy)(named, ({ document }) => document)].flatMap(([document, own]) => {
    const words2 = [...new Set(own.map(({ word }) => word))];
    const strangers = words2.filter((word) => unused.has(word)).length;
    const isOurs = describesProject(document) || strangers * 2 <= words2.length + (document.isPortable ? 0 : 2);
    return (isOurs ? own : []).flatMap((name, index) => {
      if (!unused.has(name.word)) return [];
      const neighbours = own.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1);
      return [{ ...name, nearby: neighbours.flatMap(({ word }) => holders.get(word) ?? []) }];
    });
  });
}

// src/checks/claims/packages/lost.ts
var NAME3 = String.raw`(?:@[a-z\d][\w.-]{0,60}/)?[a-z][\w.-]{1,60}\w`;
var IN_CODE = new RegExp(String.raw`^${NAME3}(?:/[a-z][\w.-]*){0,3}$`);
var RUN = new RegExp(
  String.raw`(?<=\b(?:npx|bunx|(?:pnpm|yarn) exec|(?:uv|poetry) run|--filter) )${NAME3}(?![\w@/])`,
  "g"
);
var IN_PROSE2 = /(?<=(?:\b(?:with|[Uu]ses?|[Uu]sing|via|by|Run|con|com|usa)|:\**|,| \+) \**)[A-Z][\w.-]{1,40}\w(?![\w'’])/g;
var MAY_NAME = /`|[a-z:*,+] \**[A-Z]|npx |bunx | exec | run |--filter /;
var lostPackage = (0, import_core_check.rule)({
  code: "dead-package",
  severity: "warning",
  meaning: "A dependency, or a package of the workspace, left the manifests while the document named it. It is a guess where the name may mean something else.",
  remedy: "Name what took its place, or remove the statement.",
  advisesItself: true,
  say: {
    en: ({ reference, manifest, commit }) => `${reference} is no longer in ${manifest}${commit ? ` (since ${commit})` : ""}, nor in any other manifest. Name what took its place, or remove the statement.`
  },
  *find({ documents, manifests, project, history, context }) {
    const mentions = documents.filter(describesProject).flatMap(mentionsIn2);
    if (mentions.length === 0) return;
    const lost = manifests.packages().lost(new Set(mentions.map(({ text }) => text)), context.change?.files ?? []);
    const suspects = mentions.flatMap((mention) => {
      const loss = lost.get(mention.text);
      return loss ? [{ mention, loss, revision: loss.commit ? `${loss.commit}^` : "HEAD" }] : [];
    });
    if (suspects.length === 0) return;
    const earlier = history()?.contentsAt(
      suspects.map(({ mention, revision }) => ({ revision, file: mention.document.file }))
    );
    for (const [index, { mention, loss }] of suspects.entries()) {
      const { document, passage, text } = mention;
      const wasMeant = text.startsWith("@") || earlier?.[index]?.includes(text);
      const hasNamesake = project.index().named(text.toLowerCase()).length > 0;
      const mayBeService = /^[A-Z]/.test(text) && (manifests.packages().isEchoed(text) || !document.bases.includes((0, import_core.parentOf)(loss.file)));
      const severity = wasMeant && !hasNamesake && !mayBeService && isStatedAsFact(mention) ? "warning" : "info";
      const data = { reference: text, manifest: loss.file, commit: loss.commit?.slice(0, 7) };
      yield claimHit(document, passage.line.number, severity, data);
    }
  }
});
function mentionsIn2(document) {
  return passagesMatching(document, MAY_NAME).flatMap((passage) => {
    const once = new Map(namesIn2(passage).map((span) => [span.text, span]));
    return [...once.values()].map((span) => ({ document, passage, ...span }));
  });
}
function namesIn2({ line, parts }) {
  const matches = [...line.text.matchAll(RUN), ...parts?.plain.matchAll(IN_PROSE2) ?? []];
  return [
    ...parts?.code.filter(({ text, start }) => start >= 0 && IN_CODE.test(text)) ?? [],
    ...matches.map(({ 0: text, index }) => ({ text, start: index }))
  ];
}

// src/checks/claims/packages/versions.ts

// src/checks/claims/packages/stated-versions.ts
var NUMBER2 = String.raw`\d{1,4}(?:\.\d{1,4}){0,2}`;
var BETWEEN = String.raw`[ *_\`]*(?:[:|(@][ *_\`]*)?`;
var MAY_STATE = new RegExp(String.raw`[A-Za-z][ *_\`:|(@]{1,12}(?:[v^~≥]|>= ?)?\d`);
var VERSION = new RegExp(
  String.raw`(?<=[ *_\`:|(@])(?<sign>[v^~]|(?:>=|≥) ?v?)?(?<number>${NUMBER2})(?:\.[x*])*(?![\w%]|[.,:/‐‑-]\w(?<!/\d))`,
  "g"
);
var NAMES = new RegExp(
  String.raw`(?<![\w@/.-])((?:[A-Za-z][\w.-]* ){0,2}@?[A-Za-z][\w./-]*?)(?:${BETWEEN}[Vv]ersi[oó]n)?${BETWEEN}$`
);
var OR_LATER = /^[*`]*(?:\+| ?\(?(?:or|and|o|ou) (?:later|newer|higher|above|up|greater|superior)| minimum)/;
var AT_LEAST = /\b(?:at least|minimum|min\.?|requires?)\b[^.]*$/i;
var FURTHER = /^[*`+]* ?(?:[/,–-]|\|\||to|through|and|or|&|→|->)[ *`]*[v^~]?\d/;
var UNIT = /^ (?:spaces?|tabs?|columns?|char(?:acter)?s?|lines)\b/;
var NO_NAME = /^(?:in|to|of|is|at|and|or|the|from|for|with|on|by|step|phase)$/i;
var LONGEST_LINE3 = 4e3;
var REACH2 = 80;
function versionsStatedIn(document) {
  return passagesMatching(document, MAY_STATE).flatMap(
    (passage) => passage.parts && passage.line.text.length <= LONGEST_LINE3 ? [...passage.line.text.matchAll(VERSION)].flatMap((match) => stated2(document, passage, match)) : []
  );
}
function stated2(document, passage, match) {
  const { sign = "", number: text = "" } = match.groups ?? {};
  const line = passage.line.text;
  const before = line.slice(Math.max(0, match.index - REACH2), match.index);
  const after = line.slice(match.index + match[0].length, match.index + match[0].length + REACH2);
  const words2 = NAMES.exec(before);
  if (!words2 || UNIT.test(after) || before.endsWith("(") && /^ \w/.test(after)) return [];
  const parts = words2[1]?.split(" ") ?? [];
  if (NO_NAME.test(parts.at(-1) ?? "")) return [];
  return [
    {
      document,
      passage,
      text,
      start: match.index + sign.length,
      names: parts.map((_, index) => parts.slice(index).join(" ")),
      isMinimum: /[>≥]/.test(sign) || OR_LATER.test(after) || AT_LEAST.test(before),
      isOneOfSeveral: FURTHER.test(after)
    }
  ];
}

// src/checks/claims/packages/versions.ts
var OWN_LABEL = /^[\s>|*_+-]*(?:(current|latest|project|package|app) )?(?:version|versi[oó]n|vers[aã]o)(?: actual| atual)?[ *_`]*[:|][ *_`]*v?$/i;
var WITH_A_FLOOR = /^(?:node|python|go|rust|php)$/;
var STACK = anywhere(String.raw`stack technolog\w+ tecnolog\w+ toolchain tooling dependenc\w+ (?:pre)?requi\w+ versions?
  frameworks? languages? runtime libraries overview environment setup frontend backend`);
var IN_USE = /\b(?:uses?|using|built (?:with|on)|runs? on|written in|targets?|requires?|pinned to|powered by|is an?|usa)\W*$/i;
var OF_A_RELEASE = anywhere(String.raw`since until before after introduced added removed dropped drops fixed broke breaks
  (?:up|down)grad\w+ migrat\w+ bump\w* when if compat\w+ support\w* also older newer(?<!or_newer) was were`);
var wrongVersion = (0, import_core_check.rule)({
  code: "wrong-version",
  severity: "warning",
  meaning: "The manifests and version files rule out a version that is given for a dependency, a runtime or the project itself. It is a guess where the text may speak of some release, and not of the one in use.",
  remedy: "Write the present version, or point to the manifest in its place.",
  advisesItself: true,
  say: {
    en: ({ reference, package: name, declared, manifest }) => `${name ?? "The version"} is given as ${reference}, but ${manifest} has ${declared}. Write that, or point to the file.`
  },
  *find({ documents, manifests }) {
    for (const stated3 of documents.filter(describesProject).flatMap(versionsStatedIn)) {
      const { document, passage, text, start } = stated3;
      const label = OWN_LABEL.exec(passage.line.text.slice(0, start));
      const verdict = label ? ofProject(manifests.packages(), stated3, label[1] !== void 0) : ofDependency(manifests.packages(), stated3);
      if (!verdict) continue;
      const { severity, ...truth } = verdict;
      const level = isStatedAsFact(stated3) ? severity : "info";
      const hit = claimHit(document, passage.line.number, level, { reference: text, ...truth });
      yield { ...hit, subject: `${truth.package ?? "version"} ${text}`, quotes: [truth.manifest] };
    }
  }
});
function ofProject(packages, { document, text }, isQualified) {
  const own = document.bases.map((base) => packages.versionsIn(base)).find((versions) => versions.length > 0) ?? [];
  const isSame = (version) => version.startsWith(text) && !/\d/.test(version.charAt(text.length));
  if (own.some(({ version }) => isSame(version))) return void 0;
  const hadIt = own.find(({ file }) => !/^1\.0(?:\.0)?$/.test(text) && packages.formerVersions(file).some(isSame));
  const manifest = hadIt ?? own[0];
  const severity = isQualified || hadIt ? "warning" : "info";
  return manifest && { package: void 0, declared: manifest.version, manifest: manifest.file, severity };
}
function ofDependency(packages, stated3) {
  const { document, text, isMinimum } = stated3;
  const names = stated3.names.filter((one) => text.includes(".") || /^[A-Z@]/.test(one));
  const name = names.find((one) => packages.declared(one).length > 0);
  if (name === void 0) return void 0;
  const all = packages.declared(name).filter(({ range }) => range !== void 0);
  const inReach = document.bases.map((base) => all.filter(({ folder }) => (0, import_core.isWithin)(base, folder)));
  const declared = (inReach.find((found) => found.length > 0) ?? []).toSorted(
    (a, b) => a.folder.length - b.folder.length
  );
  const floors = declared.filter(({ name: one, isPin }) => WITH_A_FLOOR.test(one) && !isPin);
  const judges = isMinimum && floors.length > 0 ? floors : declared;
  const allows = isMinimum && floors.length === 0 ? import_project_manifests.reaches : import_project_manifests.admits;
  const version = text.replace(/^([1-9]\d*)\.0$/, "$1");
  const [nearest5] = judges;
  if (!nearest5 || judges.some(({ range = "" }) => allows(range, version) !== false)) return void 0;
  const previousMajor = String(Math.max(0, Number.parseInt(text, 10) - 1));
  if (judges.every(({ range = "" }) => (0, import_project_manifests.reaches)(range, previousMajor) === false)) return void 0;
  const isOfThisPart = document.bases.includes(nearest5.folder) || document.role === "memory" && document.text.includes((0, import_core.nameOf)(nearest5.folder));
  const severity = isOfThisPart && isOfWhatIsUsed(stated3, name) ? "warning" : "info";
  return { package: name, declared: nearest5.written ?? "", manifest: nearest5.file, severity };
}
function isOfWhatIsUsed({ passage, start, isOneOfSeveral }, name) {
  const { line, heading, lead, block, header = "" } = passage;
  const before = line.text.slice(line.margin, line.text.lastIndexOf(name, start));
  const isRepeated = line.text.split(`${name} `).filter((rest) => /^v?\d/.test(rest)).length > 1;
  if (isOneOfSeveral || isRepeated || OF_A_RELEASE.test(folded(line.text.slice(Math.max(0, start - 60), start + 40))))
    return false;
  const isListed2 = block !== void 0 && (/^[\W_]*$|^[^.]{0,40}(?::|\*\*|\|)[^.]{0,60}$/.test(before) || STACK.test(folded(lead)));
  return isListed2 || IN_USE.test(before) || STACK.test(folded(`${heading} ${header}`));
}

// src/checks/claims/paths/rules.ts

// src/checks/claims/paths/near-miss.ts
var MOST_NAMESAKES2 = 50;
var MOST_SIBLINGS = 500;
function otherCase(project, { readings }) {
  for (const { base, target } of readings) {
    const spelled2 = (0, import_core.attempt)(() => project.workspace.find(target));
    if (typeof spelled2 === "string" && project.exists(spelled2)) return { base, target: spelled2 };
  }
  return void 0;
}
function nearMiss(project, { path, readings }) {
  const namesakes = project.index().named((0, import_core.nameOf)(path));
  const candidates = namesakes.length > MOST_NAMESAKES2 ? [] : namesakes;
  for (const { base, target } of readings) {
    const below = (0, import_core.childOf)(base, "");
    const close = candidates.filter(
      (other) => other.startsWith(below) && differsByOneFolder(path, other.slice(below.length)) && project.exists(other)
    );
    const found = (path.includes("/") && close.length === 1 ? close[0] : void 0) ?? similarSibling(project, target);
    if (found !== void 0) return found;
  }
  return void 0;
}
function onlyNamesake(project, path) {
  const [only, other] = project.index().named((0, import_core.nameOf)(path));
  return only !== void 0 && other === void 0 && project.exists(only) ? only : void 0;
}
function differsByOneFolder(a, b) {
  const [left, right] = [a.split("/"), b.split("/")];
  let [head, tail] = [0, 0];
  const shortest = Math.min(left.length, right.length);
  while (head < shortest && left[head] === right[head]) head++;
  while (head + tail < shortest && left.at(-1 - tail) === right.at(-1 - tail)) tail++;
  return head + tail >= 2 && Math.max(left.length, right.length) - head - tail === 1;
}
function similarSibling(project, target) {
  const siblings = project.index().childrenOf((0, import_core.parentOf)(target));
  if (siblings.length > MOST_SIBLINGS) return void 0;
  const stem = stemOf(target);
  const extension = extensionOf(target);
  const retyped = siblings.find(
    (other) => other !== target && stemOf(other) === stem && isKindred(extension, extensionOf(other))
  );
  if (retyped !== void 0) return retyped;
  const name = (0, import_core.nameOf)(stem);
  const slips = name.length < 6 ? 0 : name.length < 12 ? 1 : 2;
  return siblings.find(
    (other) => other !== target && Math.abs(other.length - target.length) <= slips && extensionOf(other) === extension && digitsOf(other) === digitsOf(target) && (0, import_fastest_levenshtein.distance)(name, (0, import_core.nameOf)(stemOf(other))) <= slips
  );
}
var KINDRED = [/^[cm]?[jt]sx?$/, /^(?:ya?ml|json[c5]?|toml)$/, /^(?:md[cx]?|rst|txt)$/, /^(?:s?css|sass)$/];
function isKindred(a, b) {
  return KINDRED.some((family2) => family2.test(a) && family2.test(b));
}
function stemOf(path) {
  const extension = extensionOf(path);
  return extension === "" ? path : path.slice(0, -extension.length - 1);
}
function digitsOf(path) {
  return path.replace(/\D/g, "");
}

// src/checks/claims/paths/rewrite.ts
function rewrite(reference, old, now, isAfterCd) {
  const { document, passage, form, link } = reference;
  const text = spelled(reference, now, isAfterCd);
  if (text === void 0 || !(0, import_project_documents.isMarkdown)(document.file)) return void 0;
  const splice = (offset, span, replacement) => {
    const start = offset + span.start;
    return { kind: "splice", file: document.file, start, end: start + span.text.length, text: replacement };
  };
  const edits = [splice(passage.line.start, reference, text)];
  if (form !== "link" || !link?.label || !isPlain(now.target)) return edits;
  const { label } = link;
  const repeats = /* @__PURE__ */ new Map([
    [(0, import_core.nameOf)(old), (0, import_core.nameOf)(now.target)],
    [old, now.target],
    [reference.text.replace(/^\.\//, ""), text.replace(/^\.\//, "")],
    [reference.text, text]
  ]);
  if (isRecordOfThePast(document, passage)) return edits;
  for (const line of (0, import_core_markdown.markdownLines)(document.text.slice(label.start, label.end)))
    for (const mention of (0, import_core_markdown.pathMentions)(line)) {
      const replacement = mention.form === "link" ? void 0 : repeats.get(mention.text);
      if (replacement !== void 0) edits.push(splice(label.start + line.start, mention, replacement));
    }
  return edits;
}
function spelled({ text, form }, { base, target }, isAfterCd) {
  const isFree = !isAfterCd && form !== "link" && form !== "import" && !/^(?:\.\.?\/|\$)/.test(text);
  const path = import_node_path.posix.relative(isFree && !(0, import_core.isWithin)(base, target) ? "/" : `/${base}`, `/${target}`) || ".";
  const opening = VARIABLE.exec(text)?.[0] ?? /^\.?\//.exec(text)?.[0] ?? "";
  const whole = (opening === "./" && path.startsWith("../") ? "" : opening) + path + (text.endsWith("/") ? "/" : "");
  if (isPlain(path)) return whole;
  if (form === "link")
    return whole.replace(
      /[\s()<>#?%"'`|[\]\\]/g,
      (mark) => /[()']/.test(mark) ? `%${mark.charCodeAt(0).toString(16)}` : encodeURIComponent(mark)
    );
  if (form === "import" && isPlain(path.replaceAll(" ", ""))) return whole.replaceAll(" ", "\\ ");
  return form === "code" && isPlain(path.replace(/[ ()[\]$]/g, "")) ? whole : void 0;
}
function isPlain(path) {
  return /^(?!-)[\p{L}\p{M}\p{N}_.@+/-]+$/u.test(path);
}

// src/checks/claims/paths/surroundings.ts
var WHOLE_DOCUMENT = "";
var NEARBY_LINES = 6;
var FEWEST_LISTED = 3;
var Surroundings = class {
  #project;
  #witnesses;
  #mentions;
  #tallies = /* @__PURE__ */ new Map();
  /** Of the missing references only `suspects` count, since the others are ignored files and sketches. */
  constructor(project, all, suspects) {
    this.#project = project;
    this.#mentions = (0, import_core.lazy)(
      () => (0, import_core.groupBy)(all, ({ reference, location }) => `${reference.document.file}\0${placeOf2(location)}`)
    );
    const witnesses = [...all.filter(isHere), ...suspects].filter(
      ({ reference }) => reference.passage.line.zone !== "code"
    );
    this.#witnesses = (0, import_core.groupBy)(witnesses, ({ reference }) => reference.document);
  }
  /** A prompt or a doc whose folders are mostly not here speaks of some other project. */
  isAboutThisProject(document) {
    if (document.role !== "prompt" && document.role !== "doc") return true;
    const { here, notHere } = this.#tally(document, WHOLE_DOCUMENT);
    return notHere.size <= Math.max(1, here.size);
  }
  /** The folder whose files a list, or a column of a table, enumerates: it holds most of the entries, and three at least. */
  listedFolder(reference) {
    if (!isListed(reference)) return void 0;
    const { here, notHere } = this.#tally(reference.document, groupOf(reference));
    const byFolder = [...(0, import_core.groupBy)(here, import_core.parentOf)].sort(([, a], [, b]) => b.length - a.length);
    const [folder, files = []] = byFolder[0] ?? [];
    return files.length >= FEWEST_LISTED && files.length * 2 >= here.size + notHere.size ? folder : void 0;
  }
  /** The closest reference to an existing path in the same list, table or fenced block, or a few lines away. */
  mentionNear({ document, passage, link }, path) {
    const distanceTo = (other) => Math.abs(other.passage.line.number - passage.line.number);
    return this.#mentions().get(`${document.file}\0${path}`)?.map(({ reference }) => reference).filter((other) => !link || other.link !== link).filter((other) => distanceTo(other) <= NEARBY_LINES || passage.block && other.passage.block === passage.block).sort((a, b) => distanceTo(a) - distanceTo(b))[0];
  }
  #tally(document, group) {
    const tallies = (0, import_core.cached)(this.#tallies, document, () => {
      const groups = /* @__PURE__ */ new Map();
      const note = (key, text, exists) => {
        (0, import_core.cached)(groups, key, emptyTally)[exists ? "here" : "notHere"].add(text);
      };
      for (const located of this.#witnesses.get(document) ?? []) {
        const { reference, location } = located;
        const { text } = reference;
        if (isListed(reference)) note(groupOf(reference), placeOf2(location) ?? text, isHere(located));
        if (text.includes("/"))
          note(
            WHOLE_DOCUMENT,
            text,
            isHere(located) || location.state === "missing" && folderOf(this.#project, location) !== void 0
          );
      }
      return groups;
    });
    return tallies.get(group) ?? emptyTally();
  }
};
function isListed(reference) {
  const { passage, text } = reference;
  return passage.block !== void 0 && namesFile(text) && !isConventional(text) && isEntry(reference);
}
function isHere({ location }) {
  return placeOf2(location) !== void 0;
}
function placeOf2(location) {
  return location.state === "found" ? location.target : location.state === "missing" ? location.elsewhere : void 0;
}
function folderOf(project, { readings, path }) {
  const above = (0, import_project_files.hasWildcard)(path) ? import_core.fixedPartOf : import_core.parentOf;
  if (above(path) === "") return void 0;
  const direct = readings.map(({ target }) => above(target)).find((folder) => project.kind(folder) === "folder");
  return direct ?? (above(path).includes("/") ? project.index().endingWith(above(path))[0] : void 0);
}
function groupOf({ passage, text, start }) {
  const shape = (0, import_core.nameOf)(text) !== text ? "path" : passage.header === void 0 ? extensionOf(text) : "name";
  return `${passage.block}\0${columnOf(passage, start)}\0${shape}`;
}
function emptyTally() {
  return { here: /* @__PURE__ */ new Set(), notHere: /* @__PURE__ */ new Set() };
}

// src/checks/claims/paths/suspects.ts

// src/checks/claims/paths/removals.ts
var MOST_NAMESAKES3 = 3;
function findRemovals(past, suspects) {
  const lost = suspects.flatMap(({ reference, location }) => {
    const found = lossFor(past, reference, location);
    return found ? [{ ...found, reference, file: reference.document.file }] : [];
  });
  const earlier = lost.flatMap((one) => {
    const loss = past.losses.earlier(one.loss);
    return loss ? [{ ...one, loss }] : [];
  });
  const questions = [...lost, ...earlier];
  const texts = past.textsBefore(questions);
  const witnesses = questions.map(({ reference }, index) => witnessIn(texts[index] ?? "", reference));
  const ambiguous = new Set(earlier.filter((_, index) => witnesses[lost.length + index]).map((one) => one.reference));
  return new Map(
    lost.map(({ reference, loss, base }, index) => [
      reference,
      { loss, base, witness: witnesses[index], mayMeanEarlier: ambiguous.has(reference) }
    ])
  );
}
function lossFor(past, { form, text }, { readings, path, elsewhere }) {
  for (const { base, target } of readings) {
    const lost = (0, import_project_files.hasWildcard)(target) ? (0, import_project_files.firstMatch)(past.index(), target) : target;
    const loss2 = lost === void 0 ? void 0 : past.losses.of(lost);
    if (loss2) return { loss: loss2, base };
  }
  const isClearlyPath = namesFile(path) || form === "code" && text.endsWith("/");
  if (form === "link" || form === "import" || elsewhere !== void 0 || !isClearlyPath) return void 0;
  const namesakes = past.index().endingWith(path);
  const loss = namesakes[0] !== void 0 && namesakes.length <= MOST_NAMESAKES3 ? past.losses.of(namesakes[0]) : void 0;
  return loss && { loss, base: void 0 };
}

// src/checks/claims/paths/suspects.ts
function suspectsAmong(project, all, past) {
  const missing2 = all.filter(isMissing).filter(({ reference }) => !namesPackage(project, reference));
  const removals = past && findRemovals(past, missing2);
  for (const [reference, { loss }] of removals ?? []) if (project.isOutOfSight(loss.path)) removals?.delete(reference);
  const worthJudging = missing2.filter(
    (located) => !needsProof(located) || removals?.has(located.reference) || respelled(project, located)
  );
  const staged = withoutIgnored(project, worthJudging, removals);
  const awaitedOf = expectations(missing2, staged);
  const links = new Map(
    all.filter(({ reference }) => reference.form === "link").map(({ reference, location }) => [reference.link, location])
  );
  return staged.flatMap((located) => {
    const { reference } = located;
    const linked = reference.form !== "link" && reference.link ? links.get(reference.link) : void 0;
    if (linked && linked.state !== "found") return [];
    const removal = removals?.get(reference);
    const otherCase2 = unlessAnotherFile(respelled(project, located), removal);
    return [{ ...located, removal, otherCase: otherCase2, awaited: awaitedOf(located), labels: linked?.target }];
  });
}
function awaitingHistory(project, all) {
  const open = all.filter(isMissing).filter(({ reference, location: { path, elsewhere } }) => {
    const { form, document, passage, text } = reference;
    const isPath = namesFile(path) || text.endsWith("/") || startsInProject(project, document.bases, path);
    const isInText = form !== "link" && form !== "import";
    return isInText && isPath && elsewhere === void 0 && !isRecordOfThePast(document, passage);
  });
  return withoutIgnored(project, open, void 0).filter((staged) => staged.stance !== "gone" && staged.stance !== "ordered" && !respelled(project, staged)).map(({ reference }) => reference);
}
function namesPackage({ workspace }, { form, text, written }) {
  if (form === "import") return workspace.readOrEmpty("package.json").includes(`"@${written.replace(/^@/, "")}"`);
  if (form === "link" || text.includes("/")) return false;
  return /"name"\s*:\s*"([^"]+)"/.exec(workspace.readOrEmpty("package.json"))?.[1] === text;
}
function withoutIgnored(project, suspects, removals) {
  const probes = suspects.map((located) => ignoreProbes(project, located, removals?.get(located.reference)));
  const paths = probes.flat().flatMap(({ path, home }) => home ? [path, (0, import_core.childOf)(home, "_")] : [path]);
  const ignored = project.ignored([...new Set(paths)].sort());
  return suspects.flatMap(({ reference, location }, index) => {
    const matched = probes[index]?.filter(({ path }) => ignored.has(path)) ?? [];
    if (matched.some(({ home }) => !home || !ignored.has((0, import_core.childOf)(home, "_")))) return [];
    return [{ reference, location, stance: stanceOf(reference.passage, reference), mayBeLocal: matched.length > 0 }];
  });
}
function ignoreProbes(project, { reference, location }, removal) {
  const { document } = reference;
  const { readings, path } = location;
  const likely = readings.filter(
    ({ base }) => readings.length === 1 || base === "" || base === document.skill || document.role !== "prompt"
  );
  const folder = folderOf(project, location);
  if (folder !== void 0) likely.push({ base: "", target: `${folder}/${(0, import_core.nameOf)(path)}` });
  if (reference.form === "link" && isAddress(path))
    likely.push({ base: readings[0].base, target: `${readings[0].target.replace(/\.html$/, "")}.md` });
  if (removal && removal.base === void 0) likely.push({ base: "", target: removal.loss.path });
  return likely.map(({ base, target }) => {
    const isFromHome = removal?.witness || base !== "" || readings.some((one) => one.base !== "" && one.target === target);
    const home = isFromHome ? document.bases.find((above) => (0, import_core.isWithin)(above, target)) : void 0;
    return { path: target.replace(/\*+/g, "_").replace(/\{([^{},]*),[^{}]*\}/g, "$1"), home };
  });
}
function unlessAnotherFile(spelling, removal) {
  if (!spelling || !removal?.witness || !removal.loss.commit.hash) return spelling;
  return removal.loss.commit.files.some(({ path }) => (0, import_core.isWithin)(spelling.target, path)) ? spelling : void 0;
}
function respelled(project, { reference: { form, text }, location }) {
  return (form === "prose" || form === "command") && !namesFile(text) ? void 0 : otherCase(project, location);
}
function needsProof({ reference, location }) {
  return isSketch(reference) || location.elsewhere !== void 0 && !location.isMisplaced;
}
function isSketch({ passage: { line, language = "" }, text, document: { role } }) {
  if (line.zone !== "code" || VARIABLE.test(text)) return false;
  const isCommand = /^(?:bash|sh|shell|zsh|console)$/.test(language) && line.text[line.margin] !== "#";
  return !isCommand || role === "doc" || role === "prompt" || !namesFile(text);
}
function expectations(missing2, staged) {
  const ownerOf = ({ document }) => document.skill ?? document.file;
  const ordered = [
    ...missing2.filter(({ reference }) => isShellOutput(reference.passage, reference)),
    // A prompt that installs files lists them, or asks whether they are there already.
    ...staged.filter(
      ({ stance, reference: { document, passage } }) => stance === "ordered" || document.role === "prompt" && (stance === "optional" || isListedAsMade(passage))
    )
  ];
  const made = [...ordered, ...staged.filter(({ stance }) => stance === "made")];
  const madePaths = new Set(made.map(({ location }) => location.path));
  const isAmong = (some) => {
    const byOwner = /* @__PURE__ */ new Map();
    for (const { reference, location } of some)
      (0, import_core.cached)(byOwner, ownerOf(reference), () => /* @__PURE__ */ new Set()).add(location.path).add((0, import_core.nameOf)(location.path));
    return ({ reference, location: { path, readings } }) => [path, readings[0].target].some((name) => byOwner.get(ownerOf(reference))?.has(name));
  };
  const isOrdered = isAmong(ordered);
  const isAwaited = isAmong([...made, ...staged.filter(({ stance }) => stance === "optional")]);
  return (located) => {
    if (isAwaited(located)) return isOrdered(located) ? "ordered" : "here";
    return located.location.path.includes("/") && madePaths.has(located.location.path) ? "elsewhere" : void 0;
  };
}
function isAsserted({ stance }) {
  return stance === "plain" || stance === "pointed";
}
function isExcused({ awaited, stance, reference }) {
  return awaited === "ordered" || stance === "gone" || isRecordOfThePast(reference.document, reference.passage);
}

// src/checks/claims/paths/verdict.ts

// src/checks/claims/paths/likelihood.ts
function byLikelihood(suspect, project, surroundings) {
  const { reference, location, removal, otherCase: otherCase2, awaited, labels } = suspect;
  const { document, text, form } = reference;
  if (location.elsewhere !== void 0)
    return location.isMisplaced ? warning({ kind: "other-base", path: location.elsewhere }) : void 0;
  if (isSketch(reference)) return void 0;
  if (labels !== void 0)
    return text.includes("/") && extensionOf(labels) === extensionOf(text) ? warning({ kind: "link-text", path: labels }) : void 0;
  const isClearlyPath = namesFile(text) || form === "code" && (text.endsWith("/") || text.includes("/*"));
  if (!isClearlyPath && (form === "prose" || !startsInProject(project, document.bases, location.path)))
    return void 0;
  const isMeant2 = isAsserted(suspect) && !isExcused(suspect) && !awaited && !isGenerated(location.path) && !hasStandIn(text) && !isConventional(location.path) && !isIllustrative(document) && !isProposal(document) && !isQuotedValue(reference) && !mayBeTheReaders(suspect, project) && !isRejected(reference) && !mayBeOfAnotherTree(reference) && surroundings.isAboutThisProject(document);
  const mayBeOther = location.path.split("/").length < 3 || /^[A-Z][a-z]/.test((0, import_core.nameOf)(location.path));
  const isVague = !isClearlyPath && (form !== "code" || !removal && mayBeOther);
  const evidence = isMeant2 && !isVague ? signOfDeath(suspect, project, surroundings) : void 0;
  if (evidence) return warning(evidence);
  if (otherCase2) return info({ kind: "letter-case", path: otherCase2.target });
  return info(removal?.base === void 0 ? { kind: "none" } : removed(removal));
}
function signOfDeath(suspect, project, surroundings) {
  const { reference, location, removal, stance } = suspect;
  const { document, text } = reference;
  if (VARIABLE.test(text)) return removal ? removed(removal) : { kind: "missing", path: location.readings[0].target };
  const isAnchored = startsInProject(project, document.bases, location.path);
  if (reference.passage.line.zone === "code") return isAnchored ? signInCommand(suspect, project) : void 0;
  const hasFolder = location.path.includes("/");
  const listed = surroundings.listedFolder(reference);
  if (!hasFolder && listed === void 0) return void 0;
  if (removal && (listed !== void 0 || removal.base !== void 0)) return removed(removal);
  const close = nearMiss(project, location);
  if (close !== void 0)
    return startsAboveTheRoot(project, location.path, close) ? void 0 : { kind: "near-miss", path: close };
  const isOneOfThem = listed !== void 0 && (hasFolder ? `/${listed}`.endsWith(`/${(0, import_core.parentOf)(location.path)}`) : document.role !== "doc");
  if (isOneOfThem) return { kind: "neighbours", path: listed };
  if (document.role === "doc" && (!isAnchored || /^\.[^/]+\/[^/]+$/.test(location.path)) && !text.startsWith("../"))
    return void 0;
  if (location.path.startsWith(".") && (!namesFile(text) || (0, import_project_files.hasWildcard)(text))) return void 0;
  const folder = folderOf(project, location);
  const isTelling = folder !== void 0 && (!document.isPortable || folder.includes("/") || (0, import_core.isWithin)(document.skill ?? "\0", folder));
  if (isTelling) return { kind: "folder-exists", path: folder };
  const deepest = (0, import_core.parentOf)(project.firstMissingPartOf(location.path));
  if (deepest.includes("/") && namesFile(text) && !document.isPortable) return { kind: "folder-exists", path: deepest };
  const isExpected = document.role === "memory" ? stance === "pointed" || isAnchored || isEntry(reference) && !mayListAlternatives(project, location.path) : stance === "pointed" && !document.isPortable && isAnchored || document.skill !== void 0 && location.path.startsWith("references/");
  return isExpected && namesFile(text) ? { kind: "missing", path: location.path } : void 0;
}
function startsAboveTheRoot({ workspace }, path, existing2) {
  if (!path.endsWith(`/${existing2}`)) return false;
  const letters = (text) => text.toLowerCase().replace(/[^a-z\d]/g, "");
  const top = path.slice(0, -existing2.length - 1);
  const title = /^# (.*)/m.exec(workspace.readOrEmpty("README.md"))?.[1] ?? "";
  return letters(top) !== "" && letters(title).startsWith(letters(top));
}
function mayListAlternatives(project, path) {
  const stem = path.replace(/\/.*(?=\.)/, "");
  return project.index().named(stem).length > 0;
}
function signInCommand({ reference, location, removal }, project) {
  const close = nearMiss(project, location);
  if (close !== void 0 && (0, import_core.nameOf)(close) === (0, import_core.nameOf)(location.path)) return { kind: "near-miss", path: close };
  return isRun(reference) && removal?.base !== void 0 ? removed(removal) : void 0;
}
function mayBeTheReaders({ reference, location: { path }, removal }, project) {
  if (!siteAround(project, reference.document)) return false;
  const isOurs = path.includes("/") && (removal?.base === "" || project.firstMissingPartOf(path).split("/").length > 2);
  return path.startsWith(".") || !isOurs;
}

// src/checks/claims/paths/outputs.ts
var SCRIPT = /\.(?:[cm]?[jt]s|py|sh|rb|mk)$|^(?:makefile|justfile|package\.json|taskfile\.ya?ml)$/i;
var WRITING = /mkdir|makedirs|write|dump|save|output|redirect|\s>>? ?\S/i;
var OUTPUT = /(?:^|\/)\.?[^./]+$|\.(?:jsonl?|[ct]sv|txt|xml|ya?ml|html|md|svg|png)$/;
var MOST_SCRIPTS = 20;
var writingLines = /* @__PURE__ */ new WeakMap();
function isWrittenByScript(project, { reference, location }) {
  const { path, readings } = location;
  const site = siteAround(project, reference.document);
  if (!OUTPUT.test(path) || reference.form === "link" && !site) return false;
  const name = site && isAddress(path) ? `${(0, import_core.nameOf)(path).replace(/\.html$/, "")}.md` : (0, import_core.nameOf)(path);
  const folders = readings.map(({ target }) => (0, import_core.parentOf)(project.firstMissingPartOf(target)));
  const words2 = name.includes(".") ? name : path.includes("/") && path;
  return [...folders, ...site ? [site.root] : []].some(
    (folder) => words2 && writesIn(project, folder).includes(words2)
  );
}
function writesIn(project, folder) {
  const byFolder = (0, import_core.cached)(writingLines, project, () => /* @__PURE__ */ new Map());
  return (0, import_core.cached)(byFolder, folder, () => {
    const scripts = project.list(folder).filter(({ name }) => SCRIPT.test(name));
    return (scripts.length > MOST_SCRIPTS ? [] : scripts).flatMap(({ name }) => (0, import_project_code.skim)(project.workspace, (0, import_core.childOf)(folder, name)).split("\n")).filter((line) => WRITING.test(line)).join("\n");
  });
}

// src/checks/claims/paths/verdict.ts
var HOLDER = /([^`/\s]+)\/` (?:contains?|holds?|has|contiene|cont[eé]m)\b(?:(?!\. )[^/])*$/;
var NESTED_BRANCH = /^[│ ]{2,}[├└]/;
var LANGUAGE_FOLDER = /\/[a-z]{2}(?:[-_][A-Za-z]{2,4})?\//;
function verdictOn(suspect, project, surroundings) {
  const { form } = suspect.reference;
  const verdict = form === "link" || form === "import" ? onTarget(suspect, project, surroundings) : byProof(suspect, project, surroundings) ?? byLikelihood(suspect, project, surroundings);
  if (!verdict || verdict.severity === "info" || verdict.evidence.kind === "letter-case") return verdict;
  const { role } = suspect.reference.document;
  if (isOpenPattern(suspect, project) && role !== "memory" && role !== "rule" && suspect.stance !== "pointed")
    return info(verdict.evidence);
  const isProven = suspect.removal?.witness && (namesFile(suspect.location.path) || form === "link");
  return form !== "import" && !isProven && isWrittenByScript(project, suspect) ? info(verdict.evidence) : verdict;
}
function onTarget(suspect, project, surroundings) {
  const { reference, location, stance, removal, otherCase: otherCase2, awaited } = suspect;
  const { document, form, text } = reference;
  if (otherCase2) return error({ kind: "letter-case", path: otherCase2.target });
  const evidence = removal ? removed(removal) : { kind: "missing", path: location.readings[0].target };
  const isAwaited = form === "link" && (awaited === "here" || awaited === "ordered");
  if (removal?.witness && !(isAwaited && awaited === "ordered")) return (isAwaited ? warning : error)(evidence);
  if (isAwaited) return info(evidence);
  if (isIllustrative(document) || isFragment(document)) return info(evidence);
  const isOnSite = siteAround(project, document) !== void 0;
  if (location.elsewhere !== void 0) {
    const isForAgent = document.role !== "doc" && document.role !== "memory";
    const isFoundByAgent = isForAgent && location.elsewhere === (0, import_core.childOf)(document.skill ?? "", location.path);
    const mayFallBack = isOnSite && LANGUAGE_FOLDER.test(document.file);
    return (form === "import" ? error : isFoundByAgent || mayFallBack ? info : warning)({
      kind: "other-base",
      path: location.elsewhere
    });
  }
  if (removal) return error(evidence);
  const isShown = stance === "example" || hasStandIn(text);
  if (isOnSite && !isShown && (isAddress(location.path) || text.startsWith("/")))
    return (text.includes("/") && !isRecordOfThePast(document, reference.passage) ? warning : info)(evidence);
  const isFile = extensionOf(location.path) !== "" || /^\.|\/$|^[A-Z]{5,}$/.test(text);
  const isPath = isFile || startsInProject(project, document.bases, location.path);
  if (!isPath || isShown && !nearMiss(project, location)) return info(evidence);
  const isOurs = document.role === "doc" || surroundings.isAboutThisProject(document) || /^\.|^references?\//.test(text);
  return !isShown && isOurs && !suspect.mayBeLocal ? error(evidence) : warning(evidence);
}
function byProof(suspect, project, surroundings) {
  const { reference, location, stance, removal, otherCase: otherCase2, awaited } = suspect;
  const { document, passage, text, form } = reference;
  const isFenced = passage.line.zone === "code";
  const mayBeOfAnyProject = document.role === "prompt" || document.role === "doc";
  const isGeneric = isConventional(location.path) && !otherCase2 && (mayBeOfAnyProject || isRejected(reference));
  const isBare = !location.path.includes("/");
  const mayBeAny = mayBeOfAnyProject && isBare && /^(?:json|ya?ml|toml)$/.test(extensionOf(text));
  const isLoose = mayBeAny || isBare && removal?.base === void 0;
  const isForeign = isLoose && document.role === "prompt" && !surroundings.isAboutThisProject(document);
  if (isExcused(suspect) || isGeneric || isForeign || isBare && isInAnotherFolder(suspect)) return void 0;
  const isShown = isFenced && stance === "example";
  if (isShown && !isRun(reference) || mayBeOfAnyPart(suspect, project)) return void 0;
  const isWitnessed = removal?.witness === "wording" || removal?.witness === "reference" && !mayTellOfTheLoss(suspect);
  if (isWitnessed && removal.base !== void 0) {
    const isSure = !awaited && !isShown && !mayBeAny && !isOpenPattern(suspect, project) && removal.witness === "wording";
    return (isSure ? error : warning)(removed(removal));
  }
  if (location.elsewhere !== void 0 || isShown) return void 0;
  if (isWitnessed && mayMeanItsEnd(suspect, project)) return warning(removed(removal));
  if (awaited === "here" || stance === "disfavoured") return void 0;
  if (!otherCase2 || document.isPortable && otherCase2.base === "" && !VARIABLE.test(text)) return void 0;
  const isSpelledOut = location.path.includes("/") ? stance !== "example" && (form === "code" || namesFile(text)) : isAsserted(suspect) && form === "code" && namesFile(text) && document.role !== "doc";
  return isSpelledOut ? error({ kind: "letter-case", path: otherCase2.target }) : void 0;
}
function mayMeanItsEnd(suspect, project) {
  const { reference, location, stance, awaited } = suspect;
  const { document, passage } = reference;
  if (passage.line.zone === "code" && document.role === "prompt") return false;
  if (isConventional(location.path) || isIllustrative(document) || siteAround(project, document)) return false;
  const isPortable = document.role === "prompt" && document.isPortable;
  if (location.path.includes("/")) return !isPortable || !/^(?:src|lib|app|docs|tests?)\//.test(location.path);
  if (isPortable || document.role === "prompt" && !isSource3(location.path)) return false;
  const isBareFolder = !namesFile(location.path);
  return stance !== "example" && !(isBareFolder && (awaited || document.role === "prompt" || document.role === "doc"));
}
function isOpenPattern({ location: { path }, removal }, project) {
  const folder = path.replace(/\/?[^/]*[*{].*/, "");
  return (0, import_project_files.hasWildcard)(path) && (removal?.base === void 0 || folder === "" || project.exists((0, import_core.childOf)(removal.base, folder)));
}
function mayBeOfAnyPart({ reference: { document, passage }, location }, project) {
  if (location.elsewhere === void 0) return false;
  if (NESTED_BRANCH.test(passage.line.text)) return true;
  if (document.role !== "prompt") return false;
  const holders = project.index().named((0, import_core.nameOf)(location.path)).filter((file) => file.endsWith(`/${location.path}`));
  return holders.length > 1;
}
function isInAnotherFolder({ reference: { passage, start }, removal }) {
  const folder = HOLDER.exec(passage.line.text.slice(Math.max(0, start - 2 * REACH), start))?.[1];
  return folder !== void 0 && removal !== void 0 && !`/${removal.loss.path}`.includes(`/${folder}/`);
}
function isSource3(path) {
  return !/^(?:|mdx?|txt|jsonl?|ya?ml|toml)$/.test(extensionOf(path));
}
function mayTellOfTheLoss({ reference, stance }) {
  return stance === "disfavoured" || isRejected(reference) || mayBeOfAnotherTree(reference);
}

// src/checks/claims/paths/rules.ts
var CODES = {
  link: "dead-link",
  import: "dead-import",
  code: "dead-path",
  command: "dead-path",
  prose: "dead-path"
};
var UNTRACKED = (0, import_core.phrase)("not fixed: git does not track this file, so nothing shows that it meant the one that moved");
var deadTargets = (0, import_core_check.family)(
  {
    "dead-path": {
      severity: "error",
      meaning: "A path or glob in a code span, a table or prose names nothing. A warning when that is only likely.",
      remedy: "Write the present path, or remove the sentence. `check-refs --fix` applies a rename that git recorded.",
      advisesItself: true,
      say: sayDead("is not found")
    },
    "dead-link": {
      severity: "error",
      meaning: "A link's or an image's target does not exist.",
      remedy: "Write the path from the linking file's folder, or remove the link.",
      advisesItself: true,
      say: sayDead("leads nowhere")
    },
    "dead-import": DEAD_IMPORT
  },
  findDead2
);
function findDead2({ project, references, past }) {
  const all = references();
  const suspects = suspectsAmong(project, all, past());
  const surroundings = new Surroundings(project, all, suspects);
  const judged = suspects.flatMap((suspect) => {
    const verdict = verdictOn(suspect, project, surroundings);
    if (!verdict) return [];
    const isFollowed = verdict.severity !== "info" && verdict.evidence.kind === "removed" && !(0, import_project_files.hasWildcard)(suspect.location.path);
    return [{ suspect, verdict, loss: isFollowed ? suspect.removal?.loss : void 0 }];
  });
  const lossesOf2 = (severity) => judged.flatMap(({ loss, verdict }) => verdict.severity === severity && loss || []);
  const destinations = past()?.losses.destinations(
    lossesOf2("error"),
    (path) => project.exists(path),
    lossesOf2("warning")
  );
  return judged.map(
    ({ suspect, verdict, loss }) => hitOf(project, surroundings, suspect, verdict, loss && destinations?.get(loss))
  );
}
function hitOf(project, surroundings, suspect, verdict, destination) {
  const { reference, location, removal } = suspect;
  const { evidence } = verdict;
  const base = removal?.base;
  const renamed = destination !== void 0 && base !== void 0 ? { base, target: destination } : void 0;
  const now = evidence.kind === "letter-case" ? suspect.otherCase : renamed;
  const movedTo = now?.target ?? destination;
  const severity = severityOf(project, surroundings, suspect, verdict, movedTo);
  const entered = enteredFolders(project, reference);
  const isFixable = now && severity === "error" && (entered?.includes(now.base) ?? true) && keepsItsSense(suspect, now, surroundings);
  const isWorthAGuess = movedTo === void 0 && severity !== "info" && !["other-base", "link-text"].includes(evidence.kind);
  const guess = () => nearMiss(project, location) ?? (namesFile(location.path) ? onlyNamesake(project, location.path) : void 0);
  const old = location.readings.find((reading) => reading.base === now?.base)?.target ?? "";
  const { form, document, passage, written } = reference;
  const data = { reference: written, evidence, movedTo, suggestion: isWorthAGuess ? guess() : void 0 };
  const isUnwitnessed = renamed && !isFixable && !removal?.witness && !project.checkout.isTracked(document.file);
  return {
    code: CODES[form],
    ...claimHit(document, passage.line.number, severity, data),
    edits: isFixable ? rewrite(reference, old, now, entered !== void 0) : void 0,
    obstacle: isUnwitnessed ? UNTRACKED : void 0
  };
}
function severityOf(project, surroundings, suspect, { severity, evidence }, movedTo) {
  if (movedTo !== void 0) return setsOneAgainstTheOther(suspect, movedTo, surroundings) ? "info" : severity;
  const { document, form } = suspect.reference;
  const { path } = suspect.location;
  const mayBeWorkingFolder = document.role === "prompt" && form !== "link" && !namesFile(path) && !startsInProject(project, document.bases, path);
  return severity === "error" && evidence.kind === "removed" && mayBeWorkingFolder ? "warning" : severity;
}
function setsOneAgainstTheOther({ reference, removal }, movedTo, surroundings) {
  const { form, link, passage } = reference;
  if (form === "link" || form === "import" || link) return false;
  const other = surroundings.mentionNear(reference, movedTo);
  if (!other) return false;
  const isWrittenSince = removal !== void 0 && removal.witness !== "wording" && other.passage === passage;
  return isWrittenSince || isRejected(reference) && !isRejected(other);
}
function keepsItsSense({ reference, removal, otherCase: otherCase2, stance }, now, surroundings) {
  const { form, passage } = reference;
  const isTarget = form === "link" || form === "import";
  if (now === otherCase2) return isTarget || !isRejected(reference);
  if (!removal?.witness || removal.mayMeanEarlier) return false;
  const other = surroundings.mentionNear(reference, now.target);
  if (isTarget) return other?.passage !== passage && stance !== "gone" && stance !== "disfavoured";
  return !other && stance !== "disfavoured" && !isRejected(reference) && !mayBeOfAnotherTree(reference);
}

// src/checks/claims/report.ts
function presentClaims(run) {
  const { findings, guesses, coverage, patch, context } = run;
  const { alwaysLoaded, history } = run.model();
  const { files: read = 0 } = coverage.checked;
  const files = [...alwaysLoaded].map((file) => ({ file, estimatedTokens: (0, import_core.estimateTokens)((0, import_project_documents.loadedLength)(context.workspace, file)) })).sort((a, b) => b.estimatedTokens - a.estimatedTokens || (0, import_core.compareText)(a.file, b.file));
  const estimatedTokens = files.reduce((sum, file) => sum + file.estimatedTokens, 0);
  const count = (status) => findings.filter((finding) => finding.status === status).length;
  const fixable = findings.filter((finding) => finding.fixable && finding.status === "open").length;
  const notes = [
    count("fixed") > 0 && `Fixed ${(0, import_core.plural)(count("fixed"), "reference")}. check-refs --undo takes that back.`,
    patch !== void 0 && `--fix would rewrite ${(0, import_core.plural)(count("would-fix"), "reference")}. Nothing was written.`,
    fixable > 0 && `check-refs --fix rewrites ${(0, import_core.plural)(fixable, "reference")}; --dry-run shows how.`,
    guesses > 0 && `${guesses} more may be out of date, with too little to show it; --all lists them.`,
    files.length > 0 && `Loaded in every session: ${(0, import_core.plural)(files.length, "file")}, an estimated ${estimatedTokens} tokens.`
  ].filter((note) => typeof note === "string");
  const { error: error2, warning: warning2 } = (0, import_core.countBySeverity)(findings.filter(({ status }) => status !== "fixed"));
  const isEmpty = read === 0 && findings.length === 0;
  const summary = isEmpty ? "There is no instruction file to check." : `${(0, import_core.plural)(error2, "error")} and ${(0, import_core.plural)(warning2, "warning")} in ${(0, import_core.plural)(read, "file")}.`;
  const tone = error2 + warning2 + coverage.notChecked.length === 0 ? "good" : "strong";
  const body = [
    ...(0, import_core.findingsByFile)(findings, run.rules, () => "specture check-refs --fix"),
    ...patch ? ["", ...(0, import_core.patchLines)(patch)] : []
  ];
  return {
    lines: [...body.length > 0 ? [...body, ""] : [], { text: summary, tone }, ...notes],
    fields: {
      checked: coverage.checked,
      unproven: guesses,
      history: history()?.completeness() ?? "none",
      alwaysLoaded: { estimatedTokens, files }
    },
    verdict: {
      headline: (0, import_core.plural)(read, "file"),
      notApplicable: isEmpty ? "no instruction files" : void 0
    }
  };
}

// src/checks/claims/rule-patterns.ts
var unmatchedRule = (0, import_core_check.rule)({
  code: "unmatched-rule",
  severity: "warning",
  meaning: "A pattern under a rule's `paths:` matches no file. When none does, the rule never loads; else it is a guess.",
  remedy: "Correct the pattern, or remove the rule.",
  say: {
    en: ({ reference, neverLoads }) => `The pattern ${reference} matches no file${neverLoads ? ", so this rule never loads" : ""}. ${reference.startsWith("./") ? "Write it without the ./ at its start." : "Correct or remove it."}`
  },
  *find({ project, documents }) {
    for (const document of documents.filter(({ role }) => role === "rule")) {
      const { file, text } = document;
      const patterns = (0, import_project_documents.scopeOf)(document).filter(({ written }) => !written.startsWith("!"));
      const base = /^(.*\/)\.claude\/rules\//.exec(file)?.[1] ?? "";
      const unmatched = patterns.filter(({ choices }) => !choices.some((one) => matchesAnything(project, base, one)));
      const neverLoads = unmatched.length === patterns.length;
      const lineAt2 = (0, import_core.lineFinder)(text);
      for (const { written: reference } of unmatched) {
        const line = lineAt2(Math.max(0, text.indexOf(reference)));
        yield claimHit(document, line, neverLoads ? "warning" : "info", { reference, neverLoads });
      }
    }
  }
});
function matchesAnything(project, base, pattern) {
  if (pattern.startsWith("./")) return false;
  const written = (0, import_core.normalizePath)(pattern).replace(/^\//, "");
  if (!(0, import_core.isSimpleGlob)(written) || written === "") return true;
  const glob = base + (/\/./.test(pattern) ? written : `**/${written}`);
  if (project.exists(base + written) || (0, import_project_files.firstMatch)(project.index(), glob) !== void 0) return true;
  const fixed = (0, import_core.fixedPartOf)(glob);
  return project.exists(fixed) && !project.index().isFolder(fixed);
}

// src/checks/claims/tasks/rule.ts

// src/checks/claims/tasks/command-line.ts
var ROLES = ["folder", "file", "member", "valued"];
function readCommandLine(words2, grammar) {
  const line = { operands: [], flags: /* @__PURE__ */ new Set(), folder: [], file: [], member: [], valued: [] };
  const isAmong = (names, option) => ` ${names} `.includes(` ${option} `);
  const pending = words2.values();
  for (const word of pending) {
    if (word === "--" || grammar.isOver?.(line.operands)) break;
    if (!word.startsWith("-") && !word.includes("=")) line.operands.push(word);
    for (const [option, attached] of optionsIn(word)) {
      if (isAmong(`${grammar.opaque} --help -h --version`, option)) return void 0;
      const role = ROLES.find((one) => isAmong(grammar[one], option));
      if (!role) line.flags.add(option);
      else {
        line[role].push(attached || (pending.next().value ?? "~"));
        break;
      }
    }
  }
  return line;
}
function optionsIn(word) {
  const [, long, value = ""] = /^(--[^=]+|-ws$)=?(.*)/.exec(word) ?? [];
  if (long) return [[long, value]];
  const letters = /^-([A-Za-z]{1,8})/.exec(word)?.[1] ?? "";
  return Array.from(letters, (letter, index) => [`-${letter}`, word.slice(index + 2).replace(/^=/, "")]);
}

// src/checks/claims/tasks/programs.ts
var setOf = (words2) => new Set(words2.split(/\s+/));
var BUILT_IN = setOf(`access add adduser approve-builds audit autoclean bin bugs c cache cat-file cat-index check ci clean-install
  completion config constraints create dedupe deploy deprecate dist-tag dlx docs doctor env exec explain fetch find-hash
  get global help i ignored-builds import info init install install-test it la licenses link list ll ln login logout ls node
  npm outdated owner pack patch patch-commit patch-remove peers ping pkg plugin policies prefix prune publish rb rebuild
  remove repo rm root runtime sbom search self-update server set setup show stage store tag team token un uninstall unlink
  unplug unpublish up update upgrade upgrade-interactive version versions view whoami why workspace workspaces`);
var RUN2 = setOf("run run-script rum urn");
var RECURSIVE = setOf("recursive multi m");
var LIFECYCLE = new Map(Object.entries({ t: "test", tst: "test", test: "test", start: "start", stop: "stop" }));
var ENGLISH = setOf("sure a an the it your this that any no changes use sense to of is in for and or with as");
var CARGO = setOf(
  "add b bench build c check clean clippy d doc fix fmt init install new publish r run t test tree update"
);
var afterName = (operands) => operands.some((word) => !RUN2.has(word) && !RECURSIVE.has(word));
var isEnglish = (operands) => operands.some((word) => ENGLISH.has(word));
var first = ({ operands }) => ({ names: operands.slice(0, 1) });
var every = ({ operands }) => isEnglish(operands) ? void 0 : { names: operands };
function scopeOf2({ flags }) {
  if (["-r", "--recursive", "--workspaces", "-ws", "--ws"].some((flag) => flags.has(flag)))
    return flags.has("--include-workspace-root") ? void 0 : "members";
  return flags.has("-w") || flags.has("--workspace-root") || flags.has("-T") ? "root" : void 0;
}
function scriptOrProgram([command = "", script = ""], afterRun) {
  if (RUN2.has(command)) return { names: [script], mayBe: afterRun };
  return BUILT_IN.has(command) ? void 0 : { names: [command === "t" ? "test" : command], mayBe: "program" };
}
var PROGRAMS = new Map(
  Object.entries({
    npm: {
      runner: "npm",
      folder: "-C --prefix",
      member: "-w --workspace",
      valued: "--loglevel --registry --script-shell --cache --userconfig --omit --include",
      opaque: "--if-present -g --global --include-workspace-root",
      call(line) {
        const [command = "", script = ""] = line.operands;
        const name = RUN2.has(command) ? script : LIFECYCLE.get(command) ?? (command.includes(":") ? command : "");
        return { names: [name], scope: scopeOf2(line) };
      }
    },
    pnpm: {
      runner: "npm",
      folder: "-C --dir --prefix",
      member: "-F --filter --filter-prod",
      valued: "--reporter --loglevel --workspace-concurrency --resume-from",
      opaque: "--if-present -g --global --include-workspace-root",
      isOver: afterName,
      call(line) {
        const isRecursive = RECURSIVE.has(line.operands[0] ?? "");
        const call = scriptOrProgram(line.operands.slice(isRecursive ? 1 : 0), void 0);
        return call && { ...call, scope: isRecursive ? "members" : scopeOf2(line) };
      }
    },
    yarn: {
      runner: "npm",
      folder: "--cwd",
      member: "--workspace",
      isOver: afterName,
      call(line) {
        const call = scriptOrProgram(line.operands, "program");
        return call && { ...call, scope: scopeOf2(line) };
      }
    },
    bun: {
      runner: "npm",
      folder: "--cwd",
      member: "-F --filter",
      valued: "--env-file --preload -r --config -c --elide-lines",
      opaque: "--if-present -e --eval -p --print -g --global",
      isOver: afterName,
      call(line) {
        const [command = "", script = ""] = line.operands;
        const name = command === "run" ? script : command.includes(":") ? command : "";
        return /[./]/.test(name) ? void 0 : { names: [name], mayBe: "program", scope: scopeOf2(line) };
      }
    },
    make: {
      runner: "make",
      folder: "-C --directory",
      file: "-f --file --makefile",
      valued: "-I --include-dir -o --old-file -W --what-if --new-file",
      opaque: "-E --eval",
      call: every
    },
    just: {
      runner: "just",
      file: "-f --justfile",
      valued: "-d --working-directory --shell --color --dotenv-path -E --dotenv-filename",
      opaque: "-l --list -g --global-justfile --set --evaluate --completions -c --command --fmt --init",
      isOver: (operands) => operands.length > 2,
      // The words after a recipe are its arguments. A slash names the folder of another justfile.
      call: (line) => isEnglish(line.operands.slice(0, 2)) || line.operands[0]?.includes("/") ? void 0 : first(line)
    },
    task: {
      runner: "task",
      folder: "-d --dir",
      file: "-t --taskfile",
      valued: "-o --output -C --concurrency -I --interval --sort",
      opaque: "-g --global -l --list -a --list-all -i --init --completion",
      call: every
    },
    mise: {
      runner: "mise",
      folder: "-C --cd",
      valued: "-j --jobs -o --output -t --tool -s --shell",
      opaque: "-E --env",
      isOver: (operands) => operands.length > 1,
      call: ({ operands: [command = "", task = ""] }) => command === "run" || command === "r" ? { names: [task] } : { names: [command], mayBe: "extension" }
    },
    composer: {
      runner: "composer",
      folder: "-d --working-dir",
      valued: "--timeout",
      call: ({ operands: [command = "", script = ""] }) => RUN2.has(command) ? { names: [script] } : { names: [command], mayBe: "extension" }
    },
    deno: {
      runner: "deno",
      file: "-c --config",
      valued: "--cwd",
      opaque: "-r --recursive -f --filter --eval",
      isOver: (operands) => operands.length > 1,
      call: ({ operands: [command, task = ""] }) => command === "task" ? { names: [task] } : void 0
    },
    poe: {
      runner: "poe",
      folder: "-C --directory --root",
      valued: "-e --executor",
      isOver: (operands) => operands.length > 0,
      call: first
    },
    cargo: {
      runner: "cargo",
      valued: "--config -Z --color",
      isOver: (operands) => operands.some((word) => !word.startsWith("+")),
      call: ({ operands }) => ({ names: operands.filter((word) => !CARGO.has(word)), mayBe: "extension" })
    }
  })
);

// src/checks/claims/tasks/invocations.ts
var NAME4 = /^[a-z_][\w:./-]*(?<![:./-])$/i;
var WRAPPER = /^(?:(?:uv|poetry|pdm|pipenv) run|mise (?:exec|x) --) /;
function invocationsIn(document) {
  return commandsOf(document).flatMap((command) => command.passage.isMuted ? [] : invocationsOf(command));
}
function invocationsOf(command) {
  const wrapper = WRAPPER.exec(`${command.words.slice(0, 3).join(" ")} `)?.[0];
  const [tool = "", ...words2] = command.words.slice(wrapper?.trim().split(" ").length ?? 0);
  const program = PROGRAMS.get(tool);
  if (tool === "yarn" && words2[0] === "workspace") words2[0] = "--workspace";
  const line = program && readCommandLine(words2, program);
  const call = line && program.call(line);
  if (!call || line.file.length > 1) return [];
  const { names, ...rest } = call;
  const folder = line.folder.reduce(within, command.folder);
  const place = { runner: program.runner, command, folder, file: line.file[0], members: line.member };
  return names.filter((name) => NAME4.test(name)).map((name) => ({ ...rest, ...place, name }));
}

// src/checks/claims/tasks/level.ts

// src/checks/claims/tasks/lookup.ts
var NOT_TASKS = /^(?:tsc|changeset|commitlint|ng|nest|sb|script|script-name|command|cmd|task|task-name|recipe|target|[A-Z])$/;
function lookUp(files, invocation, document) {
  const { bases } = document;
  const { name, runner, command, folder, file, members, scope, mayBe } = invocation;
  const above = [...bases.flatMap((base) => files.in(base, runner) ?? []), ...files.enclosing(runner)];
  const isPlaced = folder !== void 0 || file !== void 0 || members.length > 0 || scope !== void 0;
  const usable = isPlaced ? placed(files, invocation, bases, above) : above;
  const [taskFile] = usable;
  if (!taskFile) {
    const gone = !isPlaced && describesProject(document) && files.every(runner).length === 0 && onceDefining(files, invocation, bases);
    return gone ? { invocation, taskFile: gone, defined: "once" } : void 0;
  }
  const mayBeAbove = !command.isFolderSure || runner === "mise" || runner === "cargo";
  const isYarnGlobal = command.words[0] === "yarn" && name.includes(":") && members.length === 0;
  if ([...usable, ...mayBeAbove || isYarnGlobal ? above : []].some(({ mayDefine }) => mayDefine(name)))
    return { invocation, taskFile, defined: "yes" };
  if (NOT_TASKS.test(name) || mayBe === "program" && isProgram2(files, name, above)) return void 0;
  if (mayBe === "extension" && !name.includes(":") && !onceDefining(
    files,
    invocation,
    usable.map((one) => one.folder)
  ))
    return void 0;
  const isElsewhere = (!isPlaced || !command.isFolderSure) && files.foldersDefining(name, runner).length > 0;
  return { invocation, taskFile, defined: isElsewhere ? "elsewhere" : "no" };
}
function onceDefining(files, { name, runner }, folders) {
  return folders.flatMap((folder) => files.formerIn(folder, runner)).find(({ tasks }) => tasks.has(name));
}
function placed(files, invocation, bases, above) {
  const { runner, folder, file, members, scope } = invocation;
  const starts = bases.map((base) => (0, import_core.normalizePath)((0, import_core.childOf)(base, folder ?? ""))).filter((start) => !(0, import_core.leavesRoot)(start) && files.project.kind(start) === "folder");
  if (starts.length === 0 || folder?.startsWith("/")) return [];
  if (members.length > 0 || scope === "members")
    return (0, import_project_manifests.selectMembers)(files, [.../* @__PURE__ */ new Set([...starts, ...bases])], members) ?? [];
  if (scope === "root") return above.toReversed();
  return starts.flatMap(
    (start) => file === void 0 ? nearest2(files, start, runner) ?? [] : files.in(start, runner, (0, import_core.normalizePath)((0, import_core.childOf)(start, file))) ?? []
  );
}
function nearest2(files, folder, runner) {
  const found = files.in(folder, runner);
  if (found || folder === "" || runner === "make" || runner === "composer") return found;
  return files.project.index().isFolder(folder) ? nearest2(files, (0, import_core.parentOf)(folder), runner) : void 0;
}
function isProgram2(files, name, above) {
  const installs = ({ programs, folder }) => programs?.().has(name) || files.project.exists((0, import_core.childOf)(folder, `node_modules/.bin/${name}`));
  return above.some(installs) || files.every("npm").some(installs);
}

// src/checks/claims/tasks/level.ts
var USUAL = /^(?:build|test|lint|dev|start|format|typecheck|type-check|check|clean|install|all|coverage|preview|deploy|docs)(?:$|:)/;
var SOME_FOLDER = /\b(?:cd|package|workspace|director(?:y|io)|folder|carpeta|pasta)s?\b/;
function leveller(files, document, all) {
  const namesOf = (wanted) => [
    ...new Set(all.filter(({ defined }) => defined === wanted).map(({ invocation }) => invocation.name))
  ];
  const known3 = namesOf("yes");
  const balance = known3.length - namesOf("no").length;
  const ownBlocks = (0, import_core.lazy)(() => {
    const own = all.filter(({ defined, invocation }) => defined === "yes" && invocation.folder === void 0);
    return new Set(own.map(({ invocation }) => invocation.command.passage.block));
  });
  const isMeantHere = ({ invocation: { name, runner, folder, command } }) => {
    const { block, line } = command.passage;
    if (block === void 0 || folder !== void 0 || !describesProject(document) || !ownBlocks().has(block))
      return false;
    const section = document.markdown.blocks.findLast(
      ({ level, start }) => start < line.start && (level === 1 || level === 2)
    );
    const above = document.text.slice(section?.start, line.start + line.text.length).toLowerCase();
    const isNamed = (other) => above.includes((0, import_core.nameOf)(other).toLowerCase());
    return !SOME_FOLDER.test(above) && !files.foldersDefining(name, runner).some(isNamed);
  };
  const isOfThisProject = ({ invocation, taskFile }) => {
    if (balance > 0 && known3.some((name) => !USUAL.test(name))) return true;
    if (document.isPortable) return false;
    const isTelling = !USUAL.test(invocation.name) || !["npm", "make"].includes(invocation.runner);
    if (isTelling && balance >= -1 && invocation.mayBe === void 0) return true;
    return (isTelling || balance > 0 || invocation.members.length > 0) && onceDefining(files, invocation, [taskFile.folder]) !== void 0;
  };
  return (lookup2) => {
    const { name, command, mayBe } = lookup2.invocation;
    const stance = stanceOf(command.passage, command.whole);
    const isShown = ["example", "gone", "disfavoured"].includes(stance) || hasStandIn(name) || isIllustrative(document);
    if (isShown || isRecordOfThePast(document, command.passage)) return "info";
    if (lookup2.defined === "elsewhere") return isMeantHere(lookup2) ? "warning" : "info";
    if (document.role === "prompt" || document.role === "doc")
      return stance !== "hedged" && stance !== "optional" && isOfThisProject(lookup2) ? "warning" : "info";
    const isSure = lookup2.defined === "no" && (mayBe === void 0 || mayBe === "program" && name.includes(":"));
    return isSure ? "error" : "warning";
  };
}

// src/checks/claims/tasks/rule.ts
var NOUNS = {
  npm: "a script",
  composer: "a script",
  make: "a target",
  just: "a recipe",
  cargo: "an alias"
};
var deadScript = (0, import_core_check.rule)({
  code: "dead-script",
  severity: "error",
  meaning: "A command names a script, target or task that is not defined: of npm, pnpm, yarn, bun, make, just, Task, mise, Composer, Deno or Poe, or an alias of Cargo. `cd`, workspace flags and includes are followed. A warning in a prompt or a doc, and where the name may be a program's (`pnpm typecheck`).",
  remedy: "Write its present name, or define it.",
  say: {
    en: ({ reference, runner, manifest, isGone, suggestion }) => {
      const noun = NOUNS[runner] ?? "a task";
      const truth = isGone ? `was ${noun} in ${manifest}, which is gone` : `is not ${noun} in ${manifest}`;
      return `${reference} ${truth}.${offer(suggestion)}`;
    }
  },
  *find({ manifests, documents, failures }) {
    for (const document of documents) {
      const lookups = invocationsIn(document).flatMap((one) => lookUp(manifests.tasks(), one, document) ?? []);
      if (lookups.length === 0) continue;
      const levelOf = leveller(manifests.tasks(), document, lookups);
      for (const lookup2 of lookups) {
        const { name, runner, command } = lookup2.invocation;
        const { taskFile } = lookup2;
        if (!taskFile.tasks.has(name)) for (const failure of taskFile.failures) failures.set(failure.file, failure);
        if (lookup2.defined === "yes") continue;
        const isGone = lookup2.defined === "once";
        const suggestion = isGone ? void 0 : (0, import_core.nearest)(name, taskFile.tasks);
        const data = { reference: name, runner, manifest: taskFile.file, isGone, suggestion };
        const quotes = data.suggestion === void 0 ? void 0 : taskFile.sources;
        yield { ...claimHit(document, command.passage.line.number, levelOf(lookup2), data), quotes };
      }
    }
  }
});

// src/checks/claims/tasks/manager.ts
var ON_THE_PROJECT = /^\w+ (?:(?:install|i|ci)$|(?:run|test|start)\b)/;
var INSTALL = /\b(?:install|i|ci)$/;
var MANAGERS = new Map(Object.entries(import_project_manifests.LOCKFILES));
var wrongManager = (0, import_core_check.rule)({
  code: "wrong-package-manager",
  severity: "warning",
  meaning: "A command uses npm, pnpm, yarn or bun, and the project's lockfile is another one's. It is reported once for each list or block, and is a guess unless the document had the command before the old lockfile went.",
  remedy: "Write the command for the project's package manager.",
  advisesItself: true,
  say: {
    en: ({ reference, manager, manifest }) => `${reference} is for another package manager: the project uses ${manager}, as ${manifest} shows. Write it for ${manager}.`
  },
  *find(claims) {
    for (const document of claims.documents.filter(describesProject)) {
      const commands = commandsOf(document).filter(
        ({ words: words2, folder }) => MANAGERS.has(words2[0] ?? "") && folder === void 0 && ON_THE_PROJECT.test(words2.join(" "))
      );
      for (const [used = "", ofManager] of (0, import_core.groupBy)(commands, ({ words: words2 }) => words2[0]))
        yield* outdated(claims, document, used, ofManager);
    }
  }
});
function outdated({ project, history }, document, used, commands) {
  const lockfilesOf = (manager2) => document.bases.flatMap((base) => MANAGERS.get(manager2)?.map((name) => (0, import_core.childOf)(base, name)) ?? []);
  const present = (manager2) => lockfilesOf(manager2).find((file) => project.exists(file));
  const manager = [...MANAGERS.keys()].find(present);
  const manifest = manager && present(manager);
  if (!manifest || present(used)) return [];
  const stated3 = commands.filter(
    ({ passage, whole }) => !passage.line.text.includes(manager) && isStatedAsFact({ document, passage, ...whole })
  );
  if (stated3.length === 0) return [];
  const remembered = history();
  const lockfiles = new Set(lockfilesOf(used));
  const commits = remembered ? commitsSinceBirthOf(remembered, project.checkout, [document.file]) : [];
  const removal = commits.find(({ files }) => files.some(({ path }) => lockfiles.has(path)));
  const [earlier] = (removal && remembered?.contentsAt([{ revision: `${removal.hash}^`, file: document.file }])) ?? [];
  const blocks = (0, import_core.groupBy)(stated3, ({ passage }) => passage.block ?? passage.line.block);
  return [...blocks.values()].flatMap((block) => block.slice(0, 1)).map(({ text, passage }) => {
    const reference = text.trim();
    const isOfRoot = !INSTALL.test(reference) || /^\.|^[^/]*$/.test(document.file);
    const severity = isOfRoot && earlier?.includes(reference) ? "warning" : "info";
    return claimHit(document, passage.line.number, severity, { reference, manager, manifest });
  });
}

// src/checks/claims/trees/rule.ts
var RARE_SHARE = 0.1;
var deadTreeEntry = (0, import_core_check.rule)({
  code: "dead-tree-entry",
  severity: "error",
  meaning: "A drawn tree of the project shows a file or folder that is not there. A warning when git did not see it go.",
  remedy: "Remove the entry, or draw it where it is now.",
  advisesItself: true,
  say: {
    en: ({ reference, evidence, suggestion }) => {
      const truth = evidence.kind === "removed" ? `was removed ${sayWhen(evidence)}` : "does not exist";
      return `The tree shows ${reference}, but ${evidence.path} ${truth}.${offer(suggestion) || " Remove or move the entry."}`;
    }
  },
  find(claims) {
    const { project } = claims;
    const absent = placedTrees(claims).flatMap((tree) => {
      const own = tree.filter(({ exists }) => !exists);
      return own.map((entry) => ({ ...entry, isRare: own.length <= RARE_SHARE * tree.length }));
    });
    if (absent.length === 0) return [];
    const inSight = stated(absent).filter(({ target }) => !project.isOutOfSight(target) && !claims.isIgnored(target));
    const ignored = project.ignored(inSight.map(({ target }) => target));
    const dead = inSight.filter(({ target }) => !ignored.has(target));
    const past = pastFor(
      claims,
      dead,
      dead.map(({ target }) => target)
    );
    const losses = lossesOf(past, dead, ({ target }) => target);
    return dead.map((entry) => {
      const { document, line, text, target } = entry;
      const lost = losses.get(entry);
      const namesakes = project.index().named((0, import_core.nameOf)(target)).filter((path) => project.exists(path));
      const siblings = project.list((0, import_core.parentOf)(target)).map(({ name }) => name);
      return claimHit(document, line.number, severityOf2(entry, lost), {
        reference: text,
        evidence: lost ? removedBy(target, lost.loss.commit) : { kind: "missing", path: target },
        suggestion: namesakes.length === 1 ? namesakes[0] : lost ? void 0 : (0, import_core.nearest)((0, import_core.nameOf)(target), siblings)
      });
    });
  }
});
function severityOf2({ document, stance, text, target, isRare }, lost) {
  const isAsserted2 = stance === "plain" || stance === "pointed";
  if (lost?.witness) return isAsserted2 || describesProject(document) ? "error" : "warning";
  const isMeant2 = isAsserted2 && !hasStandIn(text) && !isGenerated(target);
  return isMeant2 && (lost || isRare && describesProject(document)) ? "warning" : "info";
}

// src/checks/claims/unclosed.ts
var SENTENCES = {
  fence: "This code fence is never closed, so the rest of the file is read as code.",
  comment: "This comment is never closed, so the rest of the file is not checked.",
  html: "This HTML block is never closed, so the links in the rest of the file are not checked.",
  "ignore-range": "This specture-ignore-start has no specture-ignore-end, so the rest of the file is not checked."
};
var unclosedBlock = (0, import_core_check.rule)({
  code: "unclosed-block",
  severity: "warning",
  meaning: "A code fence, comment, HTML block or ignore range is never closed, and hides the rest of its file.",
  remedy: "Close it where it should end.",
  say: { en: (what) => SENTENCES[what] },
  *find(claims) {
    for (const { file, markdown } of claims().documents) {
      const hit = (what, line) => ({
        file,
        line,
        subject: what,
        data: what,
        members: { what }
      });
      const { unendedRange, isMuted } = (0, import_project_documents.mutingOf)(markdown);
      const last = markdown.blocks.at(-1);
      if (unendedRange !== void 0) yield hit("ignore-range", unendedRange);
      else if (last && hidesText(last) && !isMuted(last.firstLine))
        yield hit(last.kind === "fence" || last.kind === "comment" ? last.kind : "html", last.firstLine);
    }
  }
});
function hidesText({ isUnclosed, markdown, start, end }) {
  return isUnclosed && markdown.text.slice(start, end).trimEnd().includes("\n");
}

// src/checks/claims/check.ts
var KINDS = [
  // It searches the code before it asks for the log, which git is still writing.
  deadName,
  strongerOf(deadTargets, deadTreeEntry),
  deadAnchor,
  skippedImport,
  deadScript,
  wrongManager,
  lostPackage,
  wrongVersion,
  deadModule,
  deadComponent,
  wrongCount,
  wrongLine,
  unmatchedRule
];
var UNREADABLE = "unreadable-file";
var HISTORY_GAPS = {
  shallow: "This clone is shallow, so what was removed before its first commit cannot be proven dead. Run git fetch --unshallow.",
  partial: "This clone lacks old contents or folders, so a removal may not be proven. Clone without --filter.",
  none: "There is no git history to prove a removal. Run this in a clone of the repository."
};
var unreadableFile = (0, import_core_check.unreadableRule)(
  UNREADABLE,
  "warning",
  (claims) => [...claims().failures].map(([file, failure]) => ({
    file,
    failure,
    // An agent is given such a file all the same, so it must not pass unchecked.
    severity: failure.code === "file-not-text" && (0, import_project_documents.roleOf)(file) === "memory" ? "error" : "warning",
    members: { reason: failure.reason("en") }
  }))
);
var claimsCheck = {
  name: "check-refs",
  languages: ["en"],
  read: readClaims,
  rules: [...KINDS.map(unlessIgnored), unclosedBlock, unreadableFile],
  coverage(claims) {
    const { covered, references, project, history, gaps } = claims();
    const resolved = references().filter(({ location }) => location.state !== "unknown");
    const checked = { files: covered.length, references: resolved.length };
    const completeness = history()?.completeness() ?? "none";
    const open = completeness === "full" ? 0 : awaitingHistory(project, references()).length;
    if (completeness === "full" || open === 0) return { checked, notChecked: gaps };
    const what = (0, import_core.phrase)(`the past of ${(0, import_core.plural)(open, "unresolved path")}`);
    return { checked, notChecked: [{ what, why: (0, import_core.phrase)(HISTORY_GAPS[completeness]) }, ...gaps] };
  },
  covers(claims, file) {
    const { isInScope, failures, documents, project } = claims();
    return isInScope(file) && !failures.has(file) && (!project.exists(file) || documents.some((one) => one.file === file));
  },
  act({ outcomes }) {
    outcomes.sort((a, b) => (0, import_core.compareFindings)(a.finding, b.finding));
    return [];
  },
  present: presentClaims
};
function claimLeads(context, scope = {}) {
  const { findings } = (0, import_core_check.runCheck)(claimsCheck, { ...context, baseline: void 0 }, { ...scope, guesses: true });
  return findings.filter(({ code }) => code !== UNREADABLE).map(({ file, line = 1, message }) => ({ file, line, text: message }));
}
function unlessIgnored({ codes, find }) {
  return {
    codes,
    find(claims) {
      const { documents, isIgnored } = claims();
      const mutings = new Map(documents.map(({ file, markdown }) => [file, (0, import_project_documents.mutingOf)(markdown)]));
      return find(claims()).filter(
        ({ file, line = 0, subject = "" }) => !isIgnored(subject) && !mutings.get(file)?.isMuted(line)
      );
    }
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  claimLeads,
  claimsCheck
});
module.exports = {
  claimLeads,
  claimsCheck,
};
