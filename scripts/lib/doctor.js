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

// src/doctor/index.ts
var index_exports = {};
__export(index_exports, {
  refuseDuringRun: () => refuseDuringRun,
  runDoctor: () => runDoctor
});
module.exports = __toCommonJS(index_exports);

// src/doctor/doctor.ts
var import_core33 = new Proxy({}, { get: (_, name) => (import_core33 = require("./core.js"))[name] });
var import_preferences3 = new Proxy({}, { get: (_, name) => (import_preferences3 = require("./project-preferences.js"))[name] });

// src/doctor/model/documents.ts
var import_core4 = new Proxy({}, { get: (_, name) => (import_core4 = require("./core.js"))[name] });

// src/doctor/model/ids.ts
var import_core = new Proxy({}, { get: (_, name) => (import_core = require("./core.js"))[name] });
var LEVELS = ["milestone", "slice", "task"];
var ID_PATTERN = {
  milestone: String.raw`M(?:\d|-\w)(?:[\wÀ-ɏ-]{0,200}[\wÀ-ɏ])?`,
  slice: String.raw`S\d{1,6}(?:\.\d{1,6})?[a-z]?(?![a-z\d])`,
  task: String.raw`T\d{1,6}(?:\.\d{1,6}){0,9}[a-z]?(?![a-z\d])`
};
var leading = (level) => new RegExp(`^${ID_PATTERN[level]}`, "i");
var LEADING_ID = { milestone: leading("milestone"), slice: leading("slice"), task: leading("task") };
function leadingId(level, text) {
  return LEADING_ID[level].exec(text)?.[0];
}
function idsIn(level, text) {
  return text.match(new RegExp(String.raw`\b${ID_PATTERN[level]}`, "gi")) ?? [];
}
function keyOf(id) {
  return id.toUpperCase().replace(/^(\D)0+(?=\d)/, "$1");
}
function serialOf(id) {
  return /^M(-\d{8}-\d{6}|-?\d+)/i.exec(id)?.[1]?.replace(/^[-0]+|-/g, "") ?? id;
}
function compareMilestoneIds(a, b) {
  return (0, import_core.compareText)(serialOf(a).padStart(20, "0"), serialOf(b).padStart(20, "0")) || (0, import_core.compareText)(a, b);
}

// src/doctor/model/standing.ts
var import_core2 = new Proxy({}, { get: (_, name) => (import_core2 = require("./core.js"))[name] });
var READ_CHARACTERS = 400;
var DONE = /^(?:done|completed?|finished|closed|pass(?:ed|ou|ing)?|ok|success(?:ful)?|sucesso|ap(?:p?rov|rob)(?:ed|ad[ao])|(?:concluid|feit|hech|complet|completad|terminad|finalizad)[ao])\b/;
var RUNNING = /^(?:running|in progress|started|active|wip|em (?:andamento|execucao|progresso)|en (?:curso|progreso))\b/;
var PENDING = /^(?:pending|open|to ?do|planned|queued|ready|draft|new|not started|a fazer|pendi?ente|plane[j]?ad[ao]|abi?ert[ao]|nao iniciad[ao])\b/;
var SILENT = /^(?:unknown|none|null|n\/a|decomposed)$/;
var BLOCKED = /\b(?:block(?:ed|er)|bloquead|bloqueio|on hold|paus(?:ed|ad))/;
var FALLS_SHORT = /\b(?:partial|partly|parcia|incomplet|unfinished|inacabad|fail|falh|fall[oia]|reprovad|aborted|interr(?:upted|[ou]mpid)|(?:not|nao|no) (?:yet )?(?:done|complet|finish|pass|paso|conclu|termin))|[❌✗✘⛔]/;
var DENIED = /\b(?:0|zero|no|none|not|non|without|sem|sin|nenhuma?|ninguna?) (?:tests? |testes? |checks? )?(?:fail|falh|fall|block|bloq)\w*|\b(?:fail|falh|fall|block|bloq)\w*\W{1,4}(?:0|false|none)\b/g;
var CONDITION = /^ (?:when|if|quando|cuando)\b/;
var RESERVATION = /^ ?\?|\b(?:once|unless|except|exceto|excepto|but|mas|pero|false)\b/;
function standingOf(written) {
  if (written === "") return "silent";
  const text = plainWords(written);
  const words = text.replace(/^[^a-z\d]+/, "");
  const done = DONE.exec(words)?.[0];
  if (done) {
    const remark = words.slice(done.length);
    if (CONDITION.test(remark)) return "silent";
    return fallsShort(text) || RESERVATION.test(remark) ? "unread" : "done";
  }
  if (fallsShort(text)) return "unfinished";
  if (RUNNING.test(words)) return "running";
  if (PENDING.test(words)) return "pending";
  return SILENT.test(words) || /^[\s"'~—–]*$/.test(text) ? "silent" : "unread";
}
function saysBlocked(written) {
  return BLOCKED.test(plainWords(written).replace(DENIED, ""));
}
function fallsShort(written) {
  return saysBlocked(written) || FALLS_SHORT.test(plainWords(written).replace(DENIED, ""));
}
function plainWords(written) {
  const opening = written.slice(0, READ_CHARACTERS);
  return (/[^ -~]/.test(opening) ? (0, import_core2.stripAccents)(opening) : opening).toLowerCase().replace(/\[[ x]\]|[*`]/g, "").replace(/[\s_-]+/g, " ").trim();
}

// src/doctor/model/status-lines.ts
var import_core3 = new Proxy({}, { get: (_, name) => (import_core3 = require("./core.js"))[name] });
var NAMES = ["status", "estado", "situa[cç][aã]o"];
var NAME = `(?:${NAMES.join("|")})`;
var LABEL = new RegExp(
  String.raw`(?:^[^\p{L}\x60"'[]{0,8}|[|·] ?[*_]{0,2}| \*\*)${NAME}[*_]{0,2}(?: ?[:|=—–]| - )`,
  "iu"
);
var ANY_NAME = new RegExp(NAME, "i");
var STATUS_HEADING = new RegExp(`^${NAME}$`, "i");
var ONE_FIELD = new RegExp(String.raw`^[^\p{L}|]*${NAME}[^\p{L}|]+\p{L}+[^\p{L}|]*$`, "iu");
function parseStatuses(text) {
  const statuses = NAMES.flatMap((name) => inFrontmatter(text, name));
  if (!ANY_NAME.test(text.slice((0, import_core3.frontmatterBlock)(text)?.bodyStart))) return statuses;
  let headings = 0;
  let isField = true;
  let awaited = false;
  for (const line of (0, import_core3.proseLines)(text)) {
    if (line.text.trim() === "") continue;
    const heading = (0, import_core3.headingOf)(line.text);
    const label = LABEL.exec(line.text);
    if (heading && !label) {
      awaited = STATUS_HEADING.test(heading.title);
      isField = awaited || isField && (heading.level === 1 || headings === 0) && !isSection(heading);
      headings++;
    } else if (label || awaited) {
      const [written = ""] = line.text.slice(label ? label.index + label[0].length : 0).split(/[|·]| \*\*\w+:/);
      statuses.push({ standing: standingOf(written), written, line: line.number, isField, cut: wholeLine(line, text) });
      awaited = false;
    }
  }
  return statuses;
}
function mentionsDone(text) {
  const [head = ""] = text.split("\n##", 1);
  const isDoneWord = (phrase) => !new RegExp("\\p{L}\\s+\\p{L}", "u").test(phrase) && standingOf(phrase) === "done";
  return /\bDONE\b/.test(head) || head.split(/[\n:(—–]/).some(isDoneWord) || parseStatuses(text).some(({ standing }) => standing === "done");
}
function isSection({ level, title }) {
  return level > 1 && !/\d/.test(title);
}
function inFrontmatter(text, name) {
  const field = (0, import_core3.frontmatterField)(text, name);
  if (!field) return [];
  const { value: written, lineStart: start, lineEnd } = field;
  const comment = text.slice(start, lineEnd).search(/(?<=\s)#/);
  const end = comment < 0 ? lineEnd : start + comment;
  const cut = ONE_FIELD.test(text.slice(start, end)) ? { start, end } : void 0;
  return [
    { standing: standingOf(written), written, line: text.slice(0, start).split("\n").length, isField: true, cut }
  ];
}
function wholeLine({ start, text: line }, text) {
  return ONE_FIELD.test(line) ? { start, end: Math.min(start + line.length + 1, text.length) } : void 0;
}

// src/doctor/model/documents.ts
var OPENING_CHARACTERS = 1e3;
var BACKGROUND_SECTIONS = ["Goal", "Standards", "Context"];
var PLACEHOLDER_LINE = new RegExp("^(?:<!.*>|\\P{L}*(?:(?:pendi?ente|pending|tbd|todo|a definir|placeholder)\\P{L}*)?)$", "u");
function parseCheckpoint(text) {
  const field = (key) => (0, import_core4.frontmatterField)(text, key)?.value ?? "";
  return {
    milestones: idsIn("milestone", field("milestone")),
    slices: idsIn("slice", field("slice")),
    tasks: idsIn("task", field("task")),
    listsRemainingWork: /^[^a-z\n]{0,12}(?:remaining[\s_-]work|traba(?:lh|j)o\s(?:restante|pendi?ente))/im.test(text)
  };
}
function parseSections(text) {
  const sections = [{ keys: [], lines: [] }];
  let open = [];
  for (const { zone, text: line } of (0, import_core4.markdownLines)(text)) {
    const heading = zone === "prose" ? (0, import_core4.headingOf)(line) : void 0;
    if (heading) {
      open = [...open.filter(({ level }) => level < heading.level), { ...heading, key: headingKey(heading.title) }];
      sections.push({ keys: open.map(({ key }) => key), lines: [] });
    } else if ((zone === "prose" || zone === "code") && line.trim() !== "") sections.at(-1)?.lines.push(line);
  }
  return sections;
}
function parseHeadings(text) {
  return parseSections(text).flatMap(({ keys }) => keys.slice(-1));
}
function hasSection(headings, name) {
  const key = headingKey(name);
  return headings.some((heading) => heading.startsWith(key));
}
function isHollowPlan(text) {
  if ((0, import_core4.frontmatterField)(text, "must_haves")) return false;
  const statusLines = new Set(parseStatuses(text).map(({ line }) => line));
  const withoutStatus = text.split("\n").filter((_, index) => !statusLines.has(index + 1));
  return parseSections(withoutStatus.join("\n")).filter(({ keys }) => !BACKGROUND_SECTIONS.some((name) => hasSection(keys.slice(-1), name))).every(({ lines }) => lines.every((line) => PLACEHOLDER_LINE.test(plainWords(line))));
}
function isGenerated(text) {
  return /^<!--[ \t]*(?:auto-?generated|generated)/im.test(text.slice(0, OPENING_CHARACTERS));
}
function headingKey(title) {
  return plainWords(title).replace(/[^a-z]+/g, " ").trim();
}

// src/doctor/model/progress.ts
function slicesInScope(project) {
  return project.now.scope.flatMap((milestone) => milestone.slices.map((slice) => ({ project, milestone, slice })));
}
function findTask(slice, id) {
  const key = keyOf(id);
  return slice.contents().tasks.find((task) => keyOf(task.id) === key);
}
function isTickUnfounded(view, task) {
  const { project, milestone, slice } = view;
  if (!task.item?.mark?.ticked || task.summary || task.held || project.boxesRule || task.mayBeDone()) return false;
  return !slice.contents().held && !showsFinished(view, task) && !project.logsAsDone(milestone, slice, task.id);
}
function isPending(view, task) {
  if (task.item?.mark?.ticked) return isTickUnfounded(view, task);
  return !task.summary && !task.held && !showsFinished(view, task);
}
function holdsUnfinishedWork(slice) {
  const { held, tasks } = slice.contents();
  return held || tasks.some((task) => task.held);
}
function allTasksDone(slice) {
  const { plan, tasks, complete } = slice.contents();
  return complete && Boolean(plan?.items.length) && tasks.every((task) => task.done || task.isContainer && !task.held);
}
function nextStep(view) {
  const { tasks, plan, complete, held } = view.slice.contents();
  if (!complete) return void 0;
  const isListed = Boolean(plan?.items.length);
  const planned = isListed ? tasks.filter((task) => task.item ?? task.id.includes(".")) : tasks;
  const next = planned.find((task) => task.held || isPending(view, task));
  if (next) return next.held ? void 0 : { task: next.id, phase: "execute-task" };
  if (held) return void 0;
  if (isListed) {
    const isFinished = view.project.boxesRule || planned.every((task) => showsFinished(view, task));
    return isFinished ? { task: null, phase: "complete-slice" } : void 0;
  }
  return tasks.length === 0 ? { task: null, phase: "plan-slice" } : void 0;
}
function progressOf(project) {
  const { milestones, active, scope } = project.now;
  const inScope = new Set(scope);
  return milestones.map((milestone) => {
    const { id, title, slices } = milestone;
    const progress = {
      id,
      title,
      active: active.has(milestone),
      closed: milestone.closed(),
      slices: tally(slices.map((slice) => slice.item?.mark?.ticked ?? slice.contents().closed))
    };
    if (!inScope.has(milestone)) return progress;
    const tasks = slices.flatMap(
      (slice) => slice.contents().tasks.filter((task) => !task.isContainer).map(
        (task) => task.done || task.item?.mark?.ticked === true && !task.held && !isPending({ project, milestone, slice }, task)
      )
    );
    return { ...progress, tasks: tally(tasks) };
  });
}
function showsFinished({ project, milestone, slice }, task) {
  return task.done || task.isContainer || !slice.contents().complete || slice.contents().closed || milestone.closed() || project.recordsAsDone(milestone, slice, task.id);
}
function tally(done) {
  return { done: done.filter(Boolean).length, total: done.length };
}

// src/doctor/model/state.ts
var import_core6 = new Proxy({}, { get: (_, name) => (import_core6 = require("./core.js"))[name] });

// src/doctor/model/next-action.ts
var import_core5 = new Proxy({}, { get: (_, name) => (import_core5 = require("./core.js"))[name] });
var NAME2 = String.raw`(?:next[ _-](?:action|step)s?|pr[oó]xim[ao]s? (?:a[cç][aã]o|acci[oó]n|pass?os?)|siguiente (?:acci[oó]n|paso))`;
var HEADING = new RegExp(String.raw`^\W{0,4}${NAME2}\W{0,3}$`, "i");
var LABEL2 = new RegExp(String.raw`(?:^[-\s>*+#_|]{0,8}|\*\*)${NAME2}[*_]{0,2} ?[:|](?:\*\*|__)?\s*`, "i");
var BULLET = /^\s*(?:[-*+]|\d{1,3}[.)])\s+/;
function nextActionsIn(lines) {
  const actions = [];
  let inSection = false;
  for (const { text: line, number, start } of lines) {
    const heading = (0, import_core5.headingOf)(line);
    const label = LABEL2.exec(line);
    const from = label ? label.index + label[0].length : BULLET.exec(line)?.[0].length ?? 0;
    const text = line.slice(from).trimEnd();
    if (heading) inSection = HEADING.test(heading.title);
    else if (label) inSection = text === "";
    if (text !== "" && (label || inSection && !heading)) actions.push({ text, line: number, start: start + from });
  }
  return actions;
}

// src/doctor/model/state.ts
var FIELDS = ["milestone", "slice", "task", "phase"];
var EXECUTING = /^execute(?:-task)?$/;
var WORKING_PHASE = /^(?:idle|resum|done|estimat|(?:re)?plan|discuss|research|execut|complet|summariz|validat)/;
var LABEL3 = /(?:^[\s>]*(?:[-*+]\s+)?[*_]{0,2}|\*\*)((?:active|current)[\s_])?(milestone|slice|task|phase)[*_]{0,2} ?:(?:\*\*|__)?/gi;
var FIELD_HEADING = /^(?:(?:active|current) |(?=phase))(milestone|slice|task|phase):?$/i;
var POSITION_HEADING = /^(?:current|position|status|state|estado|posi[cç][aã]o)/i;
var NONE = /^(?:$|[—–-]+(?:\s|$)|(?:none|null|n\/a|nenhum|nenhuma)\b)/i;
var VALUE_END = /\*\*[a-z][\w -]{0,30}(?::\*\*|\*\*:)|<!--|\*\*(?<=^[^*]{1,200}\*\*)(?!\S)/i;
function parseState(text) {
  const lines = (0, import_core6.proseLines)(text);
  const all = placesIn(lines);
  const places = all.filter((place) => place.value !== void 0);
  const position = {};
  const phases = [
    ...all.filter(({ field }) => field === "phase"),
    ...parseStatuses(text).filter(({ isField }) => isField)
  ];
  const blocked = phases.some(({ written }) => saysBlocked(written));
  const rest = { places, generated: isGenerated(text), blocked, nextActions: nextActionsIn(lines) };
  for (const [field, same] of (0, import_core6.groupBy)(places, (place) => place.field)) {
    const value = same[0]?.value;
    const other = same.find((place) => !isSame(place.value, value));
    if (other) return { ...rest, position: {}, doubt: { ...other, contradicts: true } };
    position[field] = value;
  }
  const unread = all.find((place) => position[place.field] === void 0);
  return { ...rest, position, doubt: unread && { ...unread, contradicts: false } };
}
function keepsPhase({ blocked, position: { phase } }) {
  return blocked || typeof phase === "string" && !WORKING_PHASE.test(phase);
}
function isNone(written) {
  return NONE.test(written);
}
function differences({ position }, target) {
  return FIELDS.flatMap((field) => {
    const [wanted, held] = [target[field], position[field]];
    return wanted === void 0 || isSame(wanted, held ?? null) ? [] : [[field, wanted]];
  });
}
function stateEdits(state, target) {
  const edits = [];
  for (const [field, value] of differences(state, target)) {
    const places = state.places.filter((place) => place.field === field);
    if (places.length === 0) return void 0;
    for (const { start, end } of places)
      edits.push({
        kind: "splice",
        file: state.file,
        start,
        end,
        text: (start === end ? " " : "") + (value ?? state.none)
      });
  }
  return edits;
}
function lineOf(state, field) {
  return state.places.find((place) => place.field === field)?.line;
}
function isSame(a, b) {
  return a && b ? keyOf(a) === keyOf(b) : a === b;
}
function placesIn(lines) {
  const places = [];
  let inPosition = true;
  let awaited;
  for (const line of lines) {
    const heading = (0, import_core6.headingOf)(line.text);
    if (heading) {
      awaited = FIELD_HEADING.exec(heading.title)?.[1]?.toLowerCase();
      inPosition = heading.level === 1 && places.length === 0 || awaited !== void 0 || POSITION_HEADING.test(heading.title);
    } else if (line.text.trim() !== "") {
      const labels = [...line.text.matchAll(LABEL3)];
      inPosition ||= places.length === 0 && labels.some((label) => label[1]);
      if (awaited && labels.length === 0)
        places.push(placeAt(awaited, line, /^\s*[-*+](?=\s+\S)/.exec(line.text)?.[0].length ?? 0));
      for (const label of inPosition ? labels : [])
        places.push(placeAt(label[2]?.toLowerCase(), line, label.index + label[0].length));
      awaited = void 0;
    }
  }
  return places;
}
function placeAt(field, line, from) {
  const rest = line.text.slice(from);
  const cut = rest.search(VALUE_END);
  const written = (cut < 0 ? rest : rest.slice(0, cut).trimEnd().replace(/[|·]$/, "")).trim();
  const start = line.start + from + (written === "" ? 0 : rest.indexOf(written));
  const bare = written.replace(/^[*_`([]{1,3}/, "");
  const place = { field, written, line: line.number, start, end: start + written.length };
  if (isNone(bare)) return { ...place, value: null };
  if (field !== "phase")
    return { ...place, value: leadingId(field, bare) ?? (field === "task" ? looseTaskId(bare) : void 0) };
  const phase = /^[a-z][a-z-]{0,40}/i.exec(bare)?.[0];
  const phaseStart = start + written.length - bare.length;
  return { ...place, start: phaseStart, end: phaseStart + (phase?.length ?? 0), value: phase?.toLowerCase() };
}
function looseTaskId(text) {
  return /^(?:task-\w|T-\d)[\w-]{0,200}/i.exec(text)?.[0];
}

// src/doctor/checks/fixes.ts
var import_core7 = new Proxy({}, { get: (_, name) => (import_core7 = require("./core.js"))[name] });

// src/doctor/model/marks.ts
var SYMBOL = /\[[ xX]?\](?!\()|[✅✔✓☑⬜☐]\ufe0f?/;
var OPPOSITES = { "⬜": "✅", "☐": "☑", "☑": "☐", "✅": "⬜", "✔": "⬜", "✓": "⬜" };
function symbolIn(text, offset) {
  const match = SYMBOL.exec(text);
  if (!match) return void 0;
  const [symbol] = match;
  const ticked = /[xX✅✔✓☑]/.test(symbol);
  const start = offset + match.index;
  const opposite = OPPOSITES[symbol.charAt(0)] ?? (ticked ? "[ ]" : "[x]");
  return { ticked, start, end: start + symbol.length, opposite };
}
function markOfCell(text, offset) {
  const symbol = symbolIn(text, offset);
  if (symbol?.start === offset) return symbol;
  const standing = standingOf(text);
  const ticked = standing === "done";
  return ticked || standing === "pending" || standing === "running" ? { ticked, start: offset, end: offset + text.length, opposite: void 0 } : void 0;
}
function toggle(file, { start, end, opposite }) {
  return opposite === void 0 ? void 0 : { kind: "splice", file, start, end, text: opposite };
}

// src/doctor/checks/fixes.ts
function setState(state, wanted) {
  if (state.generated) return { hindrance: { because: "generated" } };
  const target = keepsPhase(state) ? { ...wanted, phase: void 0 } : wanted;
  const edits = stateEdits(state, target);
  if (!edits?.length) return {};
  const detail = differences(state, target).map(([field, value]) => `${field}=${value ?? "none"}`);
  return { edits, remedy: { action: "set", detail: detail.join(", ") } };
}
function flip(file, { mark, repeatedAt }, stub2) {
  const edit = mark && repeatedAt === void 0 ? toggle(file, mark) : void 0;
  if (!edit) return void 0;
  if (stub2) return { edits: [stub2, edit], remedy: { action: "tick-and-stub" } };
  return { edits: [edit], remedy: { action: mark?.ticked ? "untick" : "tick" } };
}
function stubOnly(stub2) {
  return { edits: [stub2], remedy: { action: "stub" } };
}
function taskStub({ project, milestone, slice }, task, planFile) {
  return stub(`${(0, import_core7.parentOf)(planFile)}/${task.id}-SUMMARY.md`, "(verificar via git log)", {
    id: task.id,
    parent: slice.id,
    milestone: milestone.id,
    verification_result: "unknown",
    recovered_by: "forge-doctor",
    completed_at: project.context.now.toISOString().replace(/\.\d+Z$/, "Z")
  });
}
function sliceStub({ milestone, slice }) {
  return stub(`${slice.folder}/${slice.id}-SUMMARY.md`, "Detalhes nos T-SUMMARY individuais.", {
    id: slice.id,
    milestone: milestone.id,
    status: "done",
    recovered_by: "forge-doctor"
  });
}
function appendBlocks(file, text, blocks, detail) {
  if ((0, import_core7.markdownLines)(`${text}
#`).at(-1)?.zone !== "prose") return void 0;
  const gap = text === "" || text.endsWith("\n\n") ? "" : "\n";
  return {
    edits: [{ kind: "append", file, text: `${gap}${blocks.join("\n\n")}
` }],
    remedy: { action: "add", detail }
  };
}
function historyOf(folder) {
  return `git log --stat -- ${(0, import_core7.shellWord)(folder)}`;
}
function stub(file, body, fields) {
  const lines = Object.entries(fields).map(([key, value]) => `${key}: ${value}
`);
  return { kind: "create", file, text: `---
${lines.join("")}---
${body}
` };
}

// src/doctor/checks/checkpoints.ts
function checkpointCheck(project) {
  const withNone = /* @__PURE__ */ new Set();
  const run = () => {
    const scope = new Set(project.now.scope);
    return project.now.milestones.flatMap((milestone) => {
      const inScope = scope.has(milestone);
      if (!inScope && withNone.has(milestone.folder)) return [];
      const found = milestone.slices.flatMap(
        (slice) => (inScope ? slice.contents() : slice.files()).checkpoints.map((checkpoint) => ({ slice, checkpoint }))
      );
      if (found.length === 0) withNone.add(milestone.folder);
      return found.flatMap(({ slice, checkpoint }) => judge({ project, milestone, slice }, checkpoint));
    });
  };
  return { name: "C4", run };
}
function isRetired({ milestone, slice }, checkpoint, taskInPath) {
  const isMisplaced = checkpoint.milestones.some((id) => serialOf(id) !== serialOf(milestone.id)) || checkpoint.slices.some((id) => keyOf(id) !== keyOf(slice.id));
  if (isMisplaced || slice.contents().held) return false;
  const named = [...checkpoint.tasks, ...taskInPath ? [taskInPath] : []];
  if (named.length > 0 && named.every((id) => findTask(slice, id)?.done)) return true;
  if (holdsUnfinishedWork(slice)) return false;
  return slice.item?.mark?.ticked === true || slice.contents().closed || allTasksDone(slice);
}
function judge(view, { file, task: taskInPath }) {
  const { project, milestone, slice } = view;
  const checkpoint = project.reader.parse(file, parseCheckpoint);
  if (!checkpoint) return [];
  const cursors = project.cursorsAt(milestone, slice);
  const knowsActive = project.knowsActiveSlice(milestone);
  const orphan = (because) => [
    {
      code: "orphan-continue",
      severity: "warning",
      file,
      data: { slice: slice.id, because },
      ...because === "finished" && knowsActive && { edits: [{ kind: "delete", file }], remedy: { action: "delete" } }
    }
  ];
  if (isRetired(view, checkpoint, taskInPath)) return orphan("finished");
  if (!checkpoint.listsRemainingWork) return orphan("no-remaining-work");
  if (cursors.length === 0) return orphan(knowsActive ? "not-active" : "active-unknown");
  return cursors.flatMap(({ state }) => {
    const { phase } = state.position;
    if (!phase || phase === "resume" || keepsPhase(state) || project.dialect !== "forge") return [];
    const place = { file: state.file, line: lineOf(state, "phase"), subject: file };
    const fix = setState(state, { phase: "resume" });
    return [{ code: "continue-not-resumed", severity: "warning", ...place, data: { slice: slice.id, phase }, ...fix }];
  });
}

// src/doctor/checks/events.ts
var import_core9 = new Proxy({}, { get: (_, name) => (import_core9 = require("./core.js"))[name] });

// src/doctor/model/reader.ts
var import_core8 = new Proxy({}, { get: (_, name) => (import_core8 = require("./core.js"))[name] });
var GSD = ".gsd";
var MARKDOWN_MIB = 4;
var asItIs = (text) => text;
var Reader = class {
  workspace;
  failures = /* @__PURE__ */ new Map();
  #parsed = /* @__PURE__ */ new Map();
  #misses = 0;
  constructor(workspace) {
    this.workspace = workspace;
  }
  /** Undefined when there is no such file, or it cannot be read. */
  text(file) {
    return this.parse(file, asItIs);
  }
  /** The parser may refuse the file with a FileFailure. */
  parse(file, parser) {
    return this.#noting(file, () => {
      const text = this.workspace.read(file);
      if (text === void 0) return void 0;
      if (text.length > MARKDOWN_MIB << 20 && /\.md$/i.test(file))
        throw new import_core8.FileFailure("file-too-large", file, `${MARKDOWN_MIB} MiB`);
      const byFile = (0, import_core8.cached)(this.#parsed, parser, () => /* @__PURE__ */ new Map());
      if (byFile.get(file)?.text !== text) byFile.set(file, { text, value: parser(text) });
      return byFile.get(file)?.value;
    });
  }
  list(folder) {
    const entries = this.#noting(folder, () => {
      if (this.workspace.kind(folder) === "other") throw new import_core8.FileFailure("file-unreadable", folder, "ENOTDIR");
      return this.workspace.list(folder);
    });
    return entries ?? [];
  }
  /** How the path is really spelled, when it exists in any letter case. */
  find(path) {
    const found = (0, import_core8.attempt)(() => this.workspace.find(path));
    return found instanceof import_core8.FileFailure ? void 0 : found;
  }
  /** What `load` returns, and whether it could read all that it asked for. What is unreadable is not absent. */
  tracking(load) {
    const before = this.#misses;
    return Object.assign(load(), { complete: this.#misses === before });
  }
  #noting(path, read) {
    const value = this.failures.get(path) ?? (0, import_core8.attempt)(read);
    if (!(value instanceof import_core8.FileFailure)) return value;
    this.failures.set(value.file, value);
    this.#misses++;
    return void 0;
  }
};

// src/doctor/model/event-log.ts
var EVENT_LOG = `${GSD}/forge/events.jsonl`;
var REJECTED_EVENTS = `${EVENT_LOG}.rejected`;
var ANY = "*";
var WHOLE_SLICE = "";
function parseDoneEvents(log) {
  const done = /* @__PURE__ */ new Set();
  const awaitingEcho = /* @__PURE__ */ new Set();
  for (const event of log.split(/\n|(?<=\})(?=\{)/)) {
    const field = (name) => new RegExp(`"${name}" ?: ?"([^"]*)`, "i").exec(event)?.[1] ?? "";
    const unit = field("unit");
    if (!/^(?:$|execute|complete.slice|T\d)/i.test(unit) || standingOf(field("status")) !== "done") continue;
    const [milestoneId, slice, task] = ["milestone", "slice", "task"].map(
      (level) => idsIn(level, `${field(level)} ${unit}`)[0]
    );
    const milestone = milestoneId ? serialOf(milestoneId) : ANY;
    if (!task) {
      if (slice && /^complete/i.test(unit)) done.add(unitKey(milestone, slice, WHOLE_SLICE));
      continue;
    }
    const echo = unitKey(milestone, ANY, task);
    if (slice) awaitingEcho.add(echo);
    if (slice || !awaitingEcho.delete(echo)) done.add(unitKey(milestone, slice ?? ANY, task));
  }
  return done;
}
function showsDone(done, milestone, slice, task = WHOLE_SLICE) {
  return [serialOf(milestone), ANY].some((m) => [slice, ANY].some((s) => done.has(unitKey(m, s, task))));
}
function unitKey(milestone, slice, task) {
  return `${milestone}/${keyOf(slice)}/${keyOf(task)}`;
}

// src/doctor/checks/events.ts
var MOST_BAD_LINES = 1e4;
function eventLogCheck({ reader }) {
  const run = () => {
    const lines = reader.parse(EVENT_LOG, badLines) ?? [];
    const about = { code: "bad-json-line", severity: "warning", file: EVENT_LOG };
    const kept = lines.filter((line) => line.braced).map(({ number, text }) => ({
      ...about,
      line: number,
      subject: (0, import_core9.clip)(text, 100),
      data: { count: 1, braced: true },
      suggestion: `sed -n ${number}p ${EVENT_LOG}`
    }));
    const moved = lines.filter((line) => !line.braced);
    if (moved.length === 0) return kept;
    const edits = [
      { kind: "append", file: REJECTED_EVENTS, text: moved.map(({ text }) => `${text}
`).join("") },
      ...moved.map(({ start, end }) => ({ kind: "splice", file: EVENT_LOG, start, end, text: "" }))
    ];
    const remedy = { action: "move", detail: REJECTED_EVENTS };
    return [{ ...about, line: moved[0]?.number, data: { count: moved.length, braced: false }, edits, remedy }, ...kept];
  };
  return { name: "C7:events", run };
}
function badLines(log) {
  const bad = [];
  for (let start = 0, number = 1; start < log.length; number++) {
    const lineEnd = log.indexOf("\n", start);
    const end = lineEnd < 0 ? log.length : lineEnd + 1;
    const text = log.slice(start, lineEnd < 0 ? end : lineEnd);
    const event = text.trim();
    const braced = event.startsWith("{") && event.endsWith("}");
    if (braced ? (0, import_core9.parseJsonOrUndefined)(event) === void 0 : event !== "")
      bad.push({ number, start, end, text, braced });
    if (bad.length > MOST_BAD_LINES)
      throw new import_core9.FileFailure("file-too-large", EVENT_LOG, `${MOST_BAD_LINES} × bad-json-line`);
    start = end;
  }
  return bad;
}

// src/doctor/checks/forge-files.ts
var import_node_path = new Proxy({}, { get: (_, name) => (import_node_path = require("node:path"))[name] });
var import_core11 = new Proxy({}, { get: (_, name) => (import_core11 = require("./core.js"))[name] });

// src/doctor/coding-standards.ts
var import_core10 = new Proxy({}, { get: (_, name) => (import_core10 = require("./core.js"))[name] });
var JOBS = ["Lint", "Format", "Type check", "Test", "Build"];
var TOOLS = [
  { name: "Node.js", config: /^package\.json$/ },
  { name: "Python", config: /^(?:pyproject\.toml|setup\.py|requirements\.txt)$/ },
  {
    name: "Rust",
    config: /^Cargo\.toml$/,
    commands: { Lint: "cargo clippy", Format: "cargo fmt", Test: "cargo test", Build: "cargo build" }
  },
  {
    name: "Go",
    config: /^go\.mod$/,
    commands: { Lint: "go vet ./...", Format: "gofmt -w .", Test: "go test ./...", Build: "go build ./..." }
  },
  { name: "Maven", config: /^pom\.xml$/, commands: { Test: "mvn test", Build: "mvn package" } },
  { name: "Gradle", config: /^build\.gradle(?:\.kts)?$/, commands: { Test: "gradle test", Build: "gradle build" } },
  { name: "Ruby", config: /^Gemfile$/ },
  { name: "PHP", config: /^composer\.json$/ },
  { name: "TypeScript", config: /^tsconfig\.json$/, commands: { "Type check": "npx tsc --noEmit" } },
  { name: "ESLint", config: /^(?:\.eslintrc|eslint\.config\.)/, commands: { Lint: "npx eslint ." } },
  {
    name: "Biome",
    config: /^biome\.jsonc?$/,
    commands: { Lint: "npx biome lint", Format: "npx biome format --write" }
  },
  { name: "Prettier", config: /^(?:\.prettierrc|prettier\.config\.)/, commands: { Format: "npx prettier --write ." } },
  { name: "Jest", config: /^jest\.config\./, commands: { Test: "npx jest" } },
  { name: "Vitest", config: /^vitest\.config\./, commands: { Test: "npx vitest run" } },
  {
    name: "Ruff",
    config: /^\.?ruff\.toml$/,
    pyproject: "ruff",
    commands: { Lint: "ruff check .", Format: "ruff format ." }
  },
  { name: "mypy", config: /^\.?mypy\.ini$/, pyproject: "mypy", commands: { "Type check": "mypy ." } },
  { name: "pytest", config: /^(?:pytest\.ini|conftest\.py)$/, pyproject: "pytest", commands: { Test: "pytest" } },
  { name: "RuboCop", config: /^\.rubocop\.yml$/, commands: { Lint: "bundle exec rubocop" } },
  { name: "EditorConfig", config: /^\.editorconfig$/ }
];
var SCRIPT_NAMES = {
  Lint: ["lint"],
  Format: ["format", "fmt"],
  "Type check": ["typecheck", "type-check"],
  Test: ["test"],
  Build: ["build"]
};
var LOCKFILES = { "pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun", "bun.lockb": "bun" };
var FOLDERS = {
  src: "Source code",
  lib: "Library code",
  app: "Application code",
  components: "Interface components",
  utils: "Shared helpers",
  services: "Services",
  test: "Tests",
  tests: "Tests",
  __tests__: "Tests"
};
var NAMINGS = {
  "kebab-case": /^[a-z\d]+-[a-z\d-]+$/,
  snake_case: /^[a-z\d]+_[a-z\d_]+$/,
  camelCase: /^[a-z][a-z\d]*[A-Z]\w*$/,
  PascalCase: /^[A-Z][a-z\d]\w*$/
};
var NOT_DETECTED = "(none detected)";
var FOR_THE_RESEARCHER = "(pending: filled in during research)";
var CODE_RULES = {
  "Single Responsibility": "Give each file and each function one job.",
  "Reuse Before Create": "Look in the Asset Map before writing a new helper.",
  "Naming Conventions": FOR_THE_RESEARCHER,
  "Import Organization": FOR_THE_RESEARCHER,
  "Error Handling": "Handle errors as the code around the change does, and discard none in silence."
};
function codingStandards(workspace) {
  const names2 = workspace.list("").map((entry) => entry.name);
  const pyproject = workspace.readOrEmpty("pyproject.toml");
  const found = TOOLS.flatMap((tool) => {
    const inPyproject = tool.pyproject && pyproject.includes(`[tool.${tool.pyproject}`) ? "pyproject.toml" : void 0;
    const file = names2.find((name) => tool.config.test(name)) ?? inPyproject;
    return file ? [{ ...tool, file }] : [];
  });
  const scripts = packageScripts(workspace, names2);
  const commands = JOBS.flatMap((job) => {
    const ofTools = found.flatMap((tool) => tool.commands?.[job] ?? []);
    const all = scripts[job] ? [scripts[job], ...ofTools.filter((command) => !command.startsWith("npx "))] : ofTools;
    return all.length > 0 ? [`- **${job}:** ${all.map(import_core10.markdownCode).join(", ")}`] : [];
  });
  const tools = found.map(({ name, file, commands: own = {} }) => [
    name,
    cell(file),
    Object.values(own).map(cell).join(", ") || "—"
  ]);
  const folders = Object.entries(FOLDERS).filter(([folder]) => workspace.kind(folder) === "folder").map(([folder, purpose]) => [cell(`${folder}/`), purpose, namingIn(workspace, folder)]);
  const sections = {
    "Detected Config": table(["Tool", "Config File", "Command"], tools),
    "Directory Conventions": table(["Directory", "Purpose", "Naming"], folders),
    "Code Rules": Object.entries(CODE_RULES).map(([part, rule]) => `### ${part}

${rule}`).join("\n\n"),
    "Lint & Format Commands": commands.join("\n") || NOT_DETECTED,
    "Asset Map": FOR_THE_RESEARCHER,
    "Pattern Catalog": FOR_THE_RESEARCHER
  };
  return `# Coding Standards
${Object.entries(sections).map(([heading, body]) => `
## ${heading}

${body}
`).join("")}`;
}
function packageScripts(workspace, names2) {
  const manifest = (0, import_core10.parseJsonOrUndefined)(workspace.readOrEmpty("package.json"));
  const scripts = (0, import_core10.isRecord)(manifest) && (0, import_core10.isRecord)(manifest.scripts) ? manifest.scripts : {};
  const runner = Object.entries(LOCKFILES).find(([lockfile]) => names2.includes(lockfile))?.[1] ?? "npm";
  return Object.fromEntries(
    JOBS.flatMap(
      (job) => SCRIPT_NAMES[job].filter((name) => name in scripts).map((name) => [job, `${runner} run ${name}`])
    )
  );
}
function namingIn(workspace, folder) {
  const entries = (0, import_core10.attempt)(() => workspace.list(folder));
  const styles = (entries instanceof import_core10.FileFailure ? [] : entries).flatMap(({ name }) => {
    const [stem = ""] = name.split(".");
    return Object.entries(NAMINGS).find(([, pattern]) => pattern.test(stem))?.[0] ?? [];
  });
  return [...(0, import_core10.groupBy)(styles, (style) => style).values()].sort((a, b) => b.length - a.length)[0]?.[0] ?? "—";
}
function cell(text) {
  return (0, import_core10.markdownCode)(text).replaceAll("|", "\\|");
}
function table(header, rows) {
  if (rows.length === 0) return NOT_DETECTED;
  return [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

// src/doctor/checks/forge-files.ts
var DECISIONS_HEADER = "| # | When | Scope | Decision | Choice | Rationale | Revisable? |";
var DECISIONS_RULE = "|---|------|-------|----------|--------|-----------|------------|";
var DECISIONS_TABLE = `${DECISIONS_HEADER}
${DECISIONS_RULE}`;
var DECISIONS_COLUMNS = 7;
var MEMORY_MARK = "<!-- gsd-auto-memory |";
var MEMORY_RANKING = "<!-- ranked by: confidence × (1 + hits × 0.1) | cap: 50 active -->";
var BOUNDARY_MAP = "Boundary Map";
function forgeFileChecks(project) {
  const standards = {
    name: "C7:standards",
    run: () => ofFile(
      project,
      "CODING-STANDARDS.md",
      () => codingStandards(project.context.workspace),
      () => []
    )
  };
  const boundaries = { name: "C7:boundaries", run: () => boundaryMaps(project) };
  if (project.reader.find(`${GSD}/SCHEMA-VERSION`)) return [standards, boundaries];
  const newMemory = () => `${memoryHeader(project)}
${MEMORY_RANKING}
`;
  return [
    {
      name: "C7:decisions",
      run: () => ofFile(project, "DECISIONS.md", () => `# Decisions

${DECISIONS_TABLE}
`, decisions)
    },
    {
      name: "C7:memory",
      run: () => ofFile(project, "AUTO-MEMORY.md", newMemory, (file, text) => memory(project, file, text))
    },
    standards,
    boundaries
  ];
}
function ofFile({ reader }, name, fresh, inspect) {
  const found = reader.find(`${GSD}/${name}`);
  if (found !== void 0) {
    const text = reader.text(found);
    return text === void 0 || isGenerated(text) ? [] : inspect(found, text);
  }
  const file = `${GSD}/${name}`;
  const edits = [{ kind: "create", file, text: fresh() }];
  const finding = {
    code: "file-missing",
    severity: "warning",
    file,
    data: { file },
    suggestion: `ls -ld ${GSD}`
  };
  return [{ ...finding, edits, remedy: { action: "create" } }];
}
function decisions(file, text) {
  if (/^[ \t]*\|\s*#\s*\|\s*when\s*\|\s*scope/im.test(text)) return [];
  const lines = (0, import_core11.proseLines)(text);
  const index = lines.findIndex((line) => (0, import_core11.tableCells)(line.text));
  const first = lines[index];
  const missing = {
    code: "decisions-header-missing",
    severity: "warning",
    file,
    line: first?.number,
    data: {}
  };
  if (!first) return [{ ...missing, ...appendBlocks(file, text, [DECISIONS_TABLE], DECISIONS_HEADER) }];
  const [row = [], next = []] = [first, lines[index + 1]].map(
    (line) => (0, import_core11.tableCells)(line?.text ?? "")
  );
  const startsWithRule = (0, import_core11.isTableRule)(row);
  const startsWithData = /\d/.test(row[0]?.text ?? "") && !(0, import_core11.isTableRule)(next);
  if (row.length !== DECISIONS_COLUMNS || !(startsWithRule || startsWithData))
    return [{ ...missing, code: "decisions-other-header" }];
  const header = `${startsWithRule ? DECISIONS_HEADER : DECISIONS_TABLE}
`;
  const edits = [{ kind: "splice", file, start: first.start, end: first.start, text: header }];
  return [{ ...missing, edits, remedy: { action: "add", detail: DECISIONS_HEADER } }];
}
function memory(project, file, text) {
  const opening = text.trimStart();
  if (opening.startsWith(MEMORY_MARK) || /^# Forge Auto-Memory/i.test(opening)) return [];
  const header = /^<!-- gsd-auto-memory \|.*-->$/m.exec(text)?.[0] ?? memoryHeader(project);
  const edits = [{ kind: "splice", file, start: 0, end: 0, text: `${header}
${MEMORY_RANKING}
` }];
  const remedy = { action: "add", detail: (0, import_core11.clip)(header, 200) };
  return [{ code: "memory-header-missing", severity: "warning", file, line: 1, data: {}, edits, remedy }];
}
function memoryHeader({ reader }) {
  const title = /^# (.{1,200})$/m.exec(reader.text(reader.find(`${GSD}/PROJECT.md`) ?? `${GSD}/PROJECT.md`) ?? "")?.[1];
  const name = title?.replace(/^proje[ct]to?\b[\s:—–-]*/i, "").trim() || (0, import_node_path.basename)(reader.workspace.root);
  return `${MEMORY_MARK} project: ${(0, import_core11.printable)(name).replace(/[|<>]/g, "")} | extraction_count: 0 -->`;
}
function boundaryMaps({ now, reader }) {
  return now.scope.flatMap(({ roadmapFile: file, closed }) => {
    const headings = file === void 0 || closed() ? void 0 : reader.parse(file, parseHeadings);
    if (file === void 0 || !headings || hasSection(headings, BOUNDARY_MAP)) return [];
    const section = `## ${BOUNDARY_MAP}
<!-- forge-planner preencherá -->`;
    const fix = appendBlocks(file, reader.text(file) ?? "", [section], BOUNDARY_MAP);
    return [{ code: "boundary-map-missing", severity: "warning", file, data: {}, ...fix }];
  });
}

// src/doctor/checks/gitignore.ts
var import_core12 = new Proxy({}, { get: (_, name) => (import_core12 = require("./core.js"))[name] });
var GITIGNORE = ".gitignore";
var PERSONAL_PREFS = `${GSD}/prefs.local.md`;
var PERSONAL_ONCE_THERE = /^(?:forge-prefs\.jsonc|(?:prefs\.local\.md|forge-prefs\.jsonc)\.bak(?:-\d+)?)$/;
function gitignoreCheck({ reader, context }) {
  const rules = () => (reader.text(GITIGNORE) ?? "").split("\n").map((line) => line.trim());
  const onDisk = (0, import_core12.lazy)(() => {
    const present = reader.list(GSD).map(({ name }) => `${GSD}/${name}`);
    const personal = [PERSONAL_PREFS, ...present.filter((path) => PERSONAL_ONCE_THERE.test((0, import_core12.nameOf)(path)))];
    const asked = [...personal, EVENT_LOG, REJECTED_EVENTS];
    const ignored = context.checkout.ignored(asked);
    const exposed = personal.filter((path) => !ignored.has(path));
    const tracked = exposed.filter((path) => present.includes(path) && context.checkout.isTracked(path));
    return { exposed, tracked, rules: rules(), hidesLogOnly: ignored.has(EVENT_LOG) && !ignored.has(REJECTED_EVENTS) };
  });
  const isReincluded = (path) => !(0, import_core12.gitignoreVerdicts)((folder) => folder === "" ? path : reader.text(`${folder}/${GITIGNORE}`) ?? "")(path);
  const ofPath = (path) => {
    const about = { severity: "warning", file: GITIGNORE, subject: path, data: { path } };
    const isTracked = onDisk().tracked.includes(path);
    const suggestion = isTracked ? `git rm --cached -- ${(0, import_core12.shellWord)(path)}` : `git check-ignore -v ${(0, import_core12.shellWord)(path)}`;
    const findings = [];
    if (isTracked || isReincluded(path) || onDisk().rules.includes(path))
      findings.push({ ...about, code: "personal-file-exposed", suggestion });
    if (rules().includes(path) || isReincluded(path)) return findings;
    const edits = [{ kind: "append", file: GITIGNORE, text: `${path}
` }];
    return [{ ...about, code: "gitignore-missing", edits, remedy: { action: "add", detail: path } }, ...findings];
  };
  const run = () => {
    const { exposed, hidesLogOnly } = onDisk();
    return [...exposed, ...hidesLogOnly && reader.find(REJECTED_EVENTS) ? [REJECTED_EVENTS] : []].flatMap(ofPath);
  };
  return { name: "C8", run };
}

// src/doctor/checks/models.ts
var import_core14 = new Proxy({}, { get: (_, name) => (import_core14 = require("./core.js"))[name] });

// src/doctor/model-ids.ts
var import_core13 = new Proxy({}, { get: (_, name) => (import_core13 = require("./core.js"))[name] });
var import_preferences = new Proxy({}, { get: (_, name) => (import_preferences = require("./project-preferences.js"))[name] });
var FAMILIES = {
  haiku: { tier: "light", id: "claude-haiku-4-5-20251001" },
  sonnet: { tier: "standard", id: "claude-sonnet-5" },
  opus: { tier: "heavy", id: "claude-opus-4-7" },
  fable: { tier: "max", id: "claude-fable-5" }
};
var FAMILY_NAMES = Object.keys(FAMILIES);
var ALSO_LISTED = ["claude-opus-4-6", "claude-opus-4-8", "claude-opus-5"];
var LONG_CONTEXT = "[1m]";
var FAMILY_FIRST = /^claude-([a-z]+)-(\d\d?)(?:-(\d\d?))?(?:-\d{8})?$/;
var VERSION_FIRST = /^claude-\d(?:[.-]\d)?-([a-z]+)(?:-\d{8}|-latest)?$/;
var KNOWN_ELSEWHERE = /^(?:gpt|o\d|codex|gemini|gemma|grok|llama|mi[sx]tral|codestral|devstral|deepseek|qwen|kimi|glm|minimax|command-|phi-|(?:inherit|default|opusplan)$)|^[\w.-]{3,}\/[\w.-]{3,}|\banthropic\.|@\d{8}/i;
function judgeModel(written, schema) {
  const id = plain(written);
  const alias = FAMILY_NAMES.find((family2) => family2 === id.toLowerCase());
  if (alias) return { kind: "alias", family: alias };
  const family = (FAMILY_FIRST.exec(id) ?? VERSION_FIRST.exec(id))?.[1];
  if (family) {
    if (((0, import_core13.nearest)(family, FAMILY_NAMES) ?? family) !== family) return { kind: "suspect" };
    const listed2 = ALSO_LISTED.includes(id) || FAMILY_NAMES.some((name) => id === FAMILIES[name].id || id === plain(installedId(schema(), name) ?? ""));
    return { kind: listed2 ? "fine" : "unlisted" };
  }
  if (KNOWN_ELSEWHERE.test(id)) return { kind: "fine" };
  return { kind: FAMILY_NAMES.some((name) => id.toLowerCase().includes(name)) ? "suspect" : "invalid" };
}
function familyForPhase(phase) {
  if (/discuss|research|plan/i.test(phase)) return "opus";
  if (/execute|complete/i.test(phase)) return "sonnet";
  return /memory/i.test(phase) ? "haiku" : void 0;
}
function modelOfFamily(schema, text) {
  const chosen = /* @__PURE__ */ new Map();
  const newest = (family) => (text.match(new RegExp(String.raw`\bclaude-${family}-\d[\d-]{0,20}\b(?:\[1m\])?`, "g")) ?? []).reduce(
    (best, id) => versionOf(id) > versionOf(best) ? id : best,
    installedId(schema(), family) ?? FAMILIES[family].id
  );
  return (family, written) => {
    const id = (0, import_core13.cached)(chosen, family, () => newest(family));
    return written.endsWith(LONG_CONTEXT) ? plain(id) + LONG_CONTEXT : id;
  };
}
function installedId(schema, family) {
  const [model] = schema.file ? [(0, import_preferences.defaultOf)(schema, `tier_models.${FAMILIES[family].tier}`)].flat() : [];
  return typeof model === "string" && FAMILY_FIRST.exec(plain(model))?.[1] === family ? model : void 0;
}
function plain(id) {
  return id.endsWith(LONG_CONTEXT) ? id.slice(0, -LONG_CONTEXT.length) : id;
}
function versionOf(id) {
  const [, , major = 0, minor = 0] = FAMILY_FIRST.exec(plain(id)) ?? [];
  return Number(major) * 100 + Number(minor);
}

// src/doctor/checks/models.ts
var CELL_CHARACTERS = 100;
function phaseTableFindings(prefs, file, shown) {
  const text = (0, import_core14.attempt)(() => file.read());
  if (text instanceof import_core14.FileFailure) return [];
  const noted = /* @__PURE__ */ new Set();
  const modelOf = modelOfFamily(prefs.schema, text);
  return phaseRows(text).flatMap(({ phase, line, model, isEven }) => {
    const written = (0, import_core14.clip)(model.text, CELL_CHARACTERS);
    const verdict = judgeModel(written, prefs.schema);
    if (verdict.kind === "fine") return [];
    if (!isEven && verdict.kind !== "unlisted")
      return [{ code: "model-row-uneven", severity: "warning", file: shown, line, subject: phase, data: { phase } }];
    if (verdict.kind === "unlisted" || verdict.kind === "suspect") {
      if (noted.has(written)) return [];
      noted.add(written);
      const severity = verdict.kind === "suspect" ? "warning" : "info";
      return [{ code: `model-${verdict.kind}`, severity, file: shown, line, subject: written, data: { written } }];
    }
    const finding = {
      code: `model-${verdict.kind}`,
      severity: "warning",
      file: shown,
      line,
      subject: phase,
      data: { phase, written }
    };
    const family = verdict.kind === "alias" ? verdict.family : familyForPhase(phase);
    if (!family) return [finding];
    const id = modelOf(family, written);
    const edit = {
      kind: "splice",
      file: file.name,
      start: model.start,
      end: model.start + model.text.length,
      text: id
    };
    return [{ ...finding, edits: [edit], remedy: { action: "set", detail: id } }];
  });
}
function phaseRows(text) {
  const rows = [];
  let columns;
  for (const line of (0, import_core14.proseLines)(text)) {
    const cells = (0, import_core14.tableCells)(line.text);
    if (!cells) columns = void 0;
    else if (!columns) {
      const column = (name) => cells.findIndex((cell2) => name.test(cell2.text));
      columns = {
        phase: column(/^\W{0,2}(?:phase|fase)\b/i),
        model: column(/^\W{0,2}model[\s_-]?id\b/i),
        count: cells.length
      };
    } else {
      const [phase, cell2] = [cells[columns.phase], cells[columns.model]];
      if (!phase?.text || !cell2 || (0, import_core14.isTableRule)(cells)) continue;
      const wrapping = /^(`|\*\*).*\1$/.exec(cell2.text)?.[1]?.length ?? 0;
      const model = {
        text: cell2.text.slice(wrapping, cell2.text.length - wrapping),
        start: line.start + cell2.start + wrapping
      };
      rows.push({
        phase: (0, import_core14.clip)(phase.text, CELL_CHARACTERS),
        line: line.number,
        model,
        isEven: cells.length === columns.count
      });
    }
  }
  return rows;
}

// src/doctor/checks/preflight.ts
var import_core22 = new Proxy({}, { get: (_, name) => (import_core22 = require("./core.js"))[name] });

// src/doctor/model/project.ts
var import_core21 = new Proxy({}, { get: (_, name) => (import_core21 = require("./core.js"))[name] });

// src/doctor/model/dialect.ts
var import_core15 = new Proxy({}, { get: (_, name) => (import_core15 = require("./core.js"))[name] });
var FORGE_NAMES = ["forge", "AUTO-MEMORY.md", "CODING-STANDARDS.md", "claude-agent-prefs.md", "SCHEMA-VERSION"];
var OTHER_NAMES = ["SPEC.md", "ROADMAP.md", "STACK.md", "ARCHITECTURE.md", "phases"];
var GSD_2_NAMES = ["gsd.db", "state-manifest.json", "completed-units.json", "REQUIREMENTS.md", "KNOWLEDGE.md"];
function holdsOtherFiles(reader) {
  return holdsAny(reader, OTHER_NAMES);
}
function dialectOf(reader, milestones, stateText, position) {
  const slices = milestones.flatMap((milestone2) => milestone2.slices);
  const someTask = (test) => slices.some((slice2) => slice2.contents().tasks.some(test));
  const hasKey = (file, key) => file !== void 0 && (0, import_core15.frontmatterField)(reader.text(file) ?? "", key) !== void 0;
  if (holdsAny(reader, FORGE_NAMES) || /^# GSD Dashboard/im.test(stateText) || slices.some((slice2) => slice2.contents().hasNestedTasks) || someTask((task2) => task2.statuses.some(({ cut, standing }) => cut !== void 0 || standing === "done")))
    return "forge";
  if (milestones.length === 0 && position.milestone === void 0 && holdsOtherFiles(reader)) return "other";
  if (holdsAny(reader, GSD_2_NAMES) || /^#+ Milestone Registry|^<!--.{0,80}deriveState/im.test(stateText) || someTask((task2) => hasKey(task2.planFile, "estimated_steps") || hasKey(task2.summary?.file, "blocker_discovered")))
    return "gsd-2";
  const { milestone, slice, task, phase } = position;
  const readable = [milestone, slice, task].some((value) => value !== void 0) || /^idle$|-/.test(phase ?? "");
  return milestones.length > 0 || readable ? "forge" : "other";
}
function holdsAny(reader, names2) {
  return names2.some((name) => reader.find(`${GSD}/${name}`) !== void 0);
}

// src/doctor/model/markers.ts
var import_core16 = new Proxy({}, { get: (_, name) => (import_core16 = require("./core.js"))[name] });
var SILENCE_MS = 30 * 6e4;
var LOCK_TTL_MS = 3e4;
var FILE_LOCK_TTL_MS = 6e4;
var SAME_WRITE_MS = 2e3;
var SIGNS_OF_LIFE = [
  "last_heartbeat",
  "worker_started",
  "started_at",
  "renewed_at",
  "acquired_at",
  "expires_at",
  "updated_at",
  "created_at"
];
function readMarkers(reader, { now, host }) {
  const age = (since) => since === void 0 ? Infinity : +now - since;
  const modified = (path) => reader.find(path) ? reader.workspace.stat(path)?.mtimeMs : void 0;
  const pathsIn = (folder) => reader.list(`${GSD}/${folder}`).map(({ name }) => `${GSD}/${folder}/${name}`);
  const jsonIn = (folder) => pathsIn(folder).filter((path) => /\.json$/i.test(path));
  const isRecent = (fields, file, ...others) => {
    const own = SIGNS_OF_LIFE.flatMap((key) => instant(fields[key]) ?? []);
    const signs = [...own, modified(file), ...others];
    return signs.some((sign) => Math.abs(age(sign)) < SILENCE_MS) || own.length === 0 && age(modified(file)) < 0;
  };
  const lastLogged = () => {
    const [log, rejected] = [EVENT_LOG, REJECTED_EVENTS].map(modified);
    return Math.abs(age(log) - age(rejected)) < SAME_WRITE_MS ? [] : [log];
  };
  const markers2 = (files, judge2) => files.flatMap((file) => {
    const text = reader.text(file);
    if (text === void 0) return [];
    const value = (0, import_core16.parseJsonOrUndefined)(text);
    const live = value === void 0 ? age(modified(file)) < LOCK_TTL_MS : judge2((0, import_core16.isRecord)(value) ? value : { pid: value }, file);
    return live === void 0 ? [] : [{ file, live }];
  });
  const locks = (files, ttl) => markers2(files, (lock, file) => {
    const held = age(instant(lock.renewed_at) ?? instant(lock.acquired_at) ?? modified(file));
    return held < (span(lock.ttl_ms) ?? ttl) && isRecent(lock, file) || void 0;
  });
  const lockFolder = `${GSD}.lock`;
  const processLock = markers2(
    [`${GSD}/auto.lock`],
    (lock, file) => Number.isInteger(lock.pid) && host.isAlive(lock.pid) && isRecent(lock, file, modified(lockFolder))
  );
  const transactions = markers2(
    jsonIn("forge/transactions"),
    (record, file) => record.committed === true || [record.phase, record.state, record.status].includes("committed") ? void 0 : isRecent(record, file)
  );
  return [
    ...markers2(
      [...jsonIn("forge/runs"), `${GSD}/forge/auto-mode.json`],
      (run, file) => run.active === true ? isRecent(run, file, ...lastLogged()) : void 0
    ),
    ...markers2(
      jsonIn("forge/leases"),
      (lease, file) => age(instant(lease.expires_at)) < (span(lease.grace_ms) ?? 0) && isRecent(lease, file) || void 0
    ),
    ...locks(
      pathsIn(".locks").map((folder) => `${folder}/metadata.json`),
      LOCK_TTL_MS
    ),
    ...locks(jsonIn("forge/file-locks"), FILE_LOCK_TTL_MS),
    ...transactions.map((marker) => ({ ...marker, replayed: true })),
    ...processLock,
    // The lock folder names no process, so `auto.lock` speaks for it where there is one.
    ...processLock.length === 0 && reader.workspace.kind(lockFolder) === "folder" ? [{ file: lockFolder, live: isRecent({}, lockFolder) }] : []
  ];
}
function span(value) {
  return typeof value === "number" ? value : void 0;
}
function instant(value) {
  return typeof value === "string" ? (0, import_core16.parseInstant)(value)?.getTime() : span(value) || void 0;
}

// src/doctor/model/milestone.ts
var import_core20 = new Proxy({}, { get: (_, name) => (import_core20 = require("./core.js"))[name] });

// src/doctor/model/slice.ts
var import_core19 = new Proxy({}, { get: (_, name) => (import_core19 = require("./core.js"))[name] });

// src/doctor/model/summary.ts
var import_core17 = new Proxy({}, { get: (_, name) => (import_core17 = require("./core.js"))[name] });
var STUB_KEY = /\b(?:recovered_by:[ \t]*["']?forge-doctor|doctor_generated:[ \t]*true)/i;
var STUB_TEXT = /doctor-created placeholder|stub generated by\W{1,3}gsd doctor/i;
var RESULT_KEYS = ["result", "outcome", "verdict", "verification", "gate", "verification_gate"];
var RESULT_LINE = /^\W{0,4}(?:result(?:ado)?|outcome|verdict|veredi[c]?to|verification(?: result)?) ?:(.*)/;
var WORKER_RESULT = /WORKER-RESULT-*\n ?status:(.*)/i;
var GATE_LINE = /^\W{0,4}(?:verification )?gate ?:/;
var GATE_HEADING = /^(?:(?:verification|quality) gate|gate$|gate (?:result|fail|pass)|(?:gate|portao|puerta) de verifica)/;
var GATE_ANSWER = /\b(?:passed|passou)\W{1,4}(true|false|yes|no|sim|nao)\b(?! \w)/g;
var BAD_EXIT = /\b(?:exit(?:ed)?(?: with)? ?(?:code|status)?|codigo de sa[il]+da)\W{1,4}[1-9]/;
var GOOD_GATE = /\b(?:pass|ok\b|green|succe|sucesso|aprov|aprob|skip|pulad|ignorad|exit ?(?:code)?\W{1,4}0)|[✅✔✓]/;
function parseSummary(text) {
  const bodyStart = (0, import_core17.frontmatterBlock)(text)?.bodyStart ?? 0;
  const body = text.slice(bodyStart).trim();
  const isStub = STUB_KEY.test(text.slice(0, bodyStart)) || STUB_TEXT.test(body.slice(0, OPENING_CHARACTERS));
  return { real: body !== "" && !isStub, verdict: verdictOf(text) };
}
function verdictOf(text) {
  const field = (key) => (0, import_core17.frontmatterField)(text, key)?.value ?? "";
  const result = field("verification_result");
  const verified = standingOf(result);
  const mentions = parseStatuses(text);
  const statuses = mentions.flatMap(({ isField, standing }) => isField ? [standing] : []);
  const sections = parseSections(text);
  const underTitle = sections.slice(0, 2).flatMap(({ lines }) => lines.map((line) => RESULT_LINE.exec(plainWords(line))?.[1] ?? ""));
  const others = [...RESULT_KEYS.map(field), ...underTitle, WORKER_RESULT.exec(text)?.[1] ?? ""].map(standingOf);
  const gate = gateOf(sections);
  if ([verified, gate, ...statuses, ...others].includes("unfinished") || statuses.includes("running"))
    return "unfinished";
  if ([gate, ...statuses].includes("unread") || fallsShort(result)) return "unread";
  if (mentions.some(({ standing }) => standing === "unfinished") || hintsAtFailure(sections)) return "unread";
  return verified === "done" ? "pass" : "none";
}
function hintsAtFailure(sections) {
  const opening = /^\W*(\w+)\W{0,2}(?:[:.!(—–]|$)/.exec(
    plainWords(sections.flatMap(({ lines }) => lines)[0] ?? "")
  )?.[1];
  const checks = sections.filter(({ keys }) => keys.at(-1)?.startsWith("verifica")).flatMap(({ lines }) => lines);
  return fallsShort(opening ?? "") || checks.some((line) => /^passed: ?false/.test(plainWords(line)));
}
function gateOf(sections) {
  const lines = sections.flatMap(
    ({ keys, lines: own }) => keys.some((key) => GATE_HEADING.test(key)) ? [keys.at(-1) ?? "", ...own].map(plainWords) : own.filter((line) => /gate/i.test(line)).map(plainWords).filter((line) => GATE_LINE.test(line))
  );
  const answers = [...lines.join("\n").matchAll(GATE_ANSWER)].map(([, answer = ""]) => /true|yes|sim/.test(answer));
  const hasFailure = answers.includes(false) || lines.some((line) => fallsShort(line) || BAD_EXIT.test(line));
  if (hasFailure) return answers.at(-1) ? "unread" : "unfinished";
  if (lines.some((line) => GOOD_GATE.test(line))) return "done";
  return lines.length > 0 ? "unread" : "silent";
}

// src/doctor/model/work-list.ts
var import_core18 = new Proxy({}, { get: (_, name) => (import_core18 = require("./core.js"))[name] });
var FORMS = ["box", "row", "heading", "diagram", "bullet"];
var LIST_HEADING = { slice: /^[^a-z]*(?:slices?|fatias?)\b/i, task: /^[^a-z]*(?:tasks?|tarefas?)\b/i };
var STATUS_COLUMN = /^(?:(?:task |slice )?(?:status|state)|done|completed?|finished|progress|estado|situacao|(?:feit|concluid|hech|completad)[ao]|[✅✔✓☑]\ufe0f?) ?\??$/;
var LIST_ITEM = /^\s*(?:[-*+]|\d{1,4}[.)])\s+/;
var DECORATION = /^(?:[\s*_`~✅✔✓☑⬜☐]|\ufe0f|\[.?\](?!\()|\[|(?:slice|task) ){0,12}/i;
var AFTER_A_NAME = /^[*_`~]{0,3}\s?(?:$|[*_:.·—–(\][|✅⬜-])/;
var ANY_ID = { slice: new RegExp(`\\b${ID_PATTERN.slice}`), task: new RegExp(`\\b${ID_PATTERN.task}`) };
var OWN_SLICE = new RegExp(String.raw`(?<![\w/]|\d[:.])${ID_PATTERN.slice}`, "gi");
var parseRoadmap = (text) => parseWorkList(text, "slice");
var parseSlicePlan = (text) => parseWorkList(text, "task");
function parseWorkList(text, level) {
  const mentions = [];
  let title;
  let section = 0;
  let region;
  let header = [];
  let seemsToList = false;
  for (const line of (0, import_core18.markdownLines)(text)) {
    if (!line.text.includes("|")) header = [];
    if (line.text === "" || line.zone !== "prose" && !(line.zone === "code" && region?.kind === "list")) continue;
    const heading = line.zone === "prose" ? (0, import_core18.headingOf)(line.text) : void 0;
    const cells = line.zone === "prose" ? (0, import_core18.tableCells)(line.text) : void 0;
    const mention = cells ? inRow(line, cells, level, header) : inLine(line, heading?.title, level);
    if (heading) {
      title ??= heading.title;
      if (region && heading.level <= region.depth) region = void 0;
      if (/^boundary[ -]map/i.test(heading.title)) region = { kind: "boundaries", depth: heading.level };
      if (!mention) {
        section = line.number;
        if (heading.level > 1 && LIST_HEADING[level].test(heading.title))
          region ??= { kind: "list", depth: heading.level };
      }
    }
    if (region?.kind === "boundaries") continue;
    const inList = region?.kind === "list";
    if (mention) mentions.push({ ...mention, inList, section });
    else if (cells && header.length === 0 && !(0, import_core18.isTableRule)(cells)) header = cells.map((cell2) => plainWords(cell2.text));
    seemsToList ||= ANY_ID[level].test(line.text) || inList && (cells !== void 0 || LIST_ITEM.test(line.text));
  }
  const items = itemsAmong(mentions);
  return { title: title ?? "", items, unrecognised: items.length === 0 && seemsToList };
}
function inLine(line, heading, level) {
  const bullet = line.zone === "prose" ? LIST_ITEM.exec(line.text)?.[0] : void 0;
  const rest = heading ?? line.text.slice(bullet?.length);
  const named = nameIn(rest, level);
  if (!named) return void 0;
  const { id, naming, before } = named;
  const depends = slicesIn(/depends:\s?\[([^[\]]*)\]/i.exec(rest)?.[1]);
  const mention = { id, naming, line: line.number, depends, unreadMark: false };
  if (bullet !== void 0) {
    const mark2 = symbolIn(before, line.start + bullet.length);
    if (mark2 || /\[.\]/.test(before)) return { ...mention, form: "box", mark: mark2, unreadMark: !mark2 };
    return naming ? { ...mention, form: "bullet", mark: void 0 } : void 0;
  }
  const mark = trailingOrLeadingMark(line, before);
  if (heading !== void 0) return { ...mention, form: "heading", mark };
  return mark && !(line.zone === "code" && before.includes("[")) ? { ...mention, form: "diagram", mark } : void 0;
}
function trailingOrLeadingMark(line, before) {
  if (symbolIn(before, 0)) return symbolIn(line.text, line.start);
  const end = line.text.trimEnd();
  const tail = /\s(\[[ xX]\]|[✅✔✓☑⬜☐]\ufe0f?)[\w ]{0,12}$/.exec(end);
  return tail ? symbolIn(tail[0], line.start + tail.index) : void 0;
}
function inRow(line, cells, level, header) {
  const named = nameIn(cells.slice(0, 2).find((cell2) => /[a-wyz]/i.test(cell2.text))?.text ?? "", level);
  if (!named?.naming) return void 0;
  const depends = slicesIn(cells[header.findIndex((name) => name.startsWith("depend"))]?.text);
  const hasStatusCell = header.some((name) => STATUS_COLUMN.test(name));
  return {
    id: named.id,
    naming: true,
    line: line.number,
    form: "row",
    hasStatusCell,
    ...statusIn(line, cells, header),
    depends
  };
}
function statusIn(line, cells, header) {
  const markOf = (cell2) => [markOfCell(cell2.text, line.start + cell2.start) ?? []].flat();
  const statusCells = cells.filter((_, index) => STATUS_COLUMN.test(header[index] ?? ""));
  const symbols = cells.flatMap(markOf).filter((mark2) => mark2.opposite);
  if (statusCells.length === 0)
    return { mark: void 0, unreadMark: cells.flatMap(markOf).some((mark2) => mark2.ticked || mark2.opposite) };
  const marks = statusCells.flatMap(markOf);
  const mark = marks.find((candidate) => candidate.opposite) ?? marks[0];
  const mayBeShifted = cells.length !== header.length && symbols.length > 1;
  if (mark && !mayBeShifted && marks.every(({ ticked }) => ticked === mark.ticked))
    return { mark: marks.length > 1 ? { ...mark, opposite: void 0 } : mark, unreadMark: false };
  return { mark: void 0, unreadMark: statusCells.some((cell2) => standingOf(cell2.text) !== "silent") };
}
function nameIn(text, level) {
  const before = DECORATION.exec(text)?.[0] ?? "";
  const id = leadingId(level, text.slice(before.length));
  if (!id) return void 0;
  return { id, before, naming: before.endsWith("**") || AFTER_A_NAME.test(text.slice(before.length + id.length)) };
}
function slicesIn(text = "") {
  return text.match(OWN_SLICE) ?? [];
}
function itemsAmong(mentions) {
  const byDoubt = (0, import_core18.groupBy)(mentions, doubtOf);
  const surest = byDoubt.get(Math.min(...byDoubt.keys())) ?? [];
  return [...(0, import_core18.groupBy)(surest, (mention) => keyOf(mention.id)).values()].flatMap((same) => {
    const [best, next] = same.toSorted(
      (a, b) => Number(!a.mark) - Number(!b.mark) || Number(b.inList) - Number(a.inList) || Number(b.naming) - Number(a.naming) || FORMS.indexOf(a.form) - FORMS.indexOf(b.form)
    );
    if (!best) return [];
    const repeats = next?.form === best.form && next.section === best.section && next.naming === best.naming;
    const { id, line, mark, depends } = best;
    const unreadMark = !mark && same.some((mention) => mention.unreadMark);
    return [{ id, line, mark, unreadMark, depends, repeatedAt: repeats ? next.line : void 0 }];
  });
}
function doubtOf({ form, mark, naming, inList, hasStatusCell }) {
  if (form === "bullet") return 2;
  if (inList) return 0;
  return naming ? mark || hasStatusCell || form === "box" ? 0 : 1 : 3;
}

// src/doctor/model/slice.ts
var DOCUMENT = /^(?:(.+)-)?(plan|summary|continue|roadmap|state)\.md$/i;
var RECORD_OF_WORK = /summary|resum(?:o|en)|sum[aá]rio|result|report|relat[oó]rio|done/i;
function documentName(name) {
  const match = DOCUMENT.exec(name);
  return match?.[2] ? { id: match[1], kind: match[2].toLowerCase() } : void 0;
}
function readSummary(reader, file) {
  return file === void 0 ? void 0 : { file, ...reader.parse(file, parseSummary) ?? { real: true, verdict: "unread" } };
}
function holdsBack(summary) {
  return summary?.verdict === "unfinished" || summary?.verdict === "unread";
}
function readSlice(reader, id, item, folder) {
  const files = (0, import_core19.lazy)(() => reader.tracking(() => listSlice(reader, id, folder)));
  const contents = (0, import_core19.lazy)(() => {
    const read = reader.tracking(() => readContents(reader, files()));
    return { ...read, complete: read.complete && files().complete && !read.plan?.unrecognised };
  });
  return { id, item, folder, files, contents };
}
function listSlice(reader, id, folder) {
  const files = {
    plan: void 0,
    summary: void 0,
    tasksFolder: void 0,
    checkpoints: [],
    others: []
  };
  for (const { name } of folder === void 0 ? [] : reader.list(folder)) {
    const file = `${folder}/${name}`;
    const document = documentName(name);
    if (name.toLowerCase() === "tasks") files.tasksFolder = file;
    else if (document?.kind === "continue") files.checkpoints.push({ file, task: leadingId("task", name) });
    else if ((document?.kind === "plan" || document?.kind === "summary") && keyOf(document.id ?? id) === keyOf(id))
      files[document.kind] ??= file;
    else files.others.push(name);
  }
  return files;
}
function readContents(reader, files) {
  const list = files.plan === void 0 ? void 0 : reader.parse(files.plan, parseSlicePlan);
  const summary = readSummary(reader, files.summary);
  const { byKey, checkpoints, hasNestedTasks, others } = listTasks(reader, files.tasksFolder);
  const recorded = new Set(
    [...files.others, ...others].filter((name) => RECORD_OF_WORK.test(name)).flatMap((name) => idsIn("task", name).map(keyOf))
  );
  const items = new Map(list?.items.map((item) => [keyOf(item.id), item]));
  const tasks = /* @__PURE__ */ new Map();
  for (const key of /* @__PURE__ */ new Set([...items.keys(), ...byKey.keys()]))
    tasks.set(key, readTask(reader, items.get(key), byKey.get(key), recorded.has(key)));
  for (const key of tasks.keys()) {
    const parent = key.includes(".") ? tasks.get(key.slice(0, key.lastIndexOf("."))) : void 0;
    if (parent?.done && !byKey.has(key)) tasks.delete(key);
    else if (parent) parent.isContainer = true;
  }
  return {
    plan: list && files.plan !== void 0 ? { ...list, file: files.plan } : void 0,
    summary,
    closed: summary?.real === true && summary.verdict !== "unfinished",
    held: holdsBack(summary),
    tasks: [...tasks.values()],
    checkpoints: [...files.checkpoints, ...checkpoints],
    hasNestedTasks
  };
}
function listTasks(reader, tasksFolder) {
  const byKey = /* @__PURE__ */ new Map();
  const checkpoints = [];
  const others = [];
  let hasNestedTasks = false;
  const visit = (folder, owner, depth) => {
    for (const { name, kind } of reader.list(folder)) {
      const path = `${folder}/${name}`;
      const named = leadingId("task", name);
      const document = documentName(name);
      const id = document?.id === void 0 ? owner : named;
      if (document?.kind === "continue") checkpoints.push({ file: path, task: id });
      else if (id && (document?.kind === "plan" || document?.kind === "summary")) {
        const files = (0, import_core19.cached)(byKey, keyOf(id), () => ({ id }));
        if (document.id === id || !files[document.kind]) files[document.kind] = path;
      } else if (named && !document && kind !== "file" && depth < 2) {
        hasNestedTasks = true;
        visit(path, named, depth + 1);
      } else others.push(`${owner ?? ""}/${name}`);
    }
  };
  if (tasksFolder !== void 0) visit(tasksFolder, void 0, 0);
  return { byKey, checkpoints, hasNestedTasks, others };
}
function readTask(reader, item, files, hasRecord) {
  const mentions = (files?.plan === void 0 ? void 0 : reader.parse(files.plan, parseStatuses)) ?? [];
  const statuses = mentions.filter(({ isField }) => isField);
  const summary = readSummary(reader, files?.summary);
  const markedDone = statuses.some(({ standing }) => standing === "done");
  const passed = summary?.real === true && summary.verdict === "pass";
  const isDoubted = statuses.some(
    ({ standing }) => standing === "unfinished" || standing === "unread" && !markedDone
  );
  const held = holdsBack(summary) || isDoubted && !passed;
  return {
    id: files?.id ?? item?.id ?? "",
    item,
    planFile: files?.plan,
    statuses,
    summary,
    markedDone,
    done: !held && (markedDone || passed),
    held,
    mayBeDone: () => hasRecord || files?.plan !== void 0 && reader.parse(files.plan, mentionsDone) === true,
    isContainer: false
  };
}

// src/doctor/model/milestone.ts
var Milestone = class {
  id;
  folder;
  roadmapFile;
  stateFile;
  #reader;
  #files;
  #contents = (0, import_core20.lazy)(() => this.#reader.tracking(() => this.#read()));
  constructor(reader, { id, folder }) {
    this.id = id;
    this.folder = folder;
    this.#reader = reader;
    this.#files = reader.tracking(() => ({ paths: listMilestone(reader, id, folder) }));
    this.roadmapFile = this.#files.paths.roadmap;
    this.stateFile = this.#files.paths.state;
  }
  /** Undefined too when the file cannot be read. */
  get roadmap() {
    return this.#contents().roadmap;
  }
  /** "M004 Roadmap: Billing" and "M004: Billing — Roadmap" are both "Billing". */
  get title() {
    const heading = this.roadmap?.title ?? "";
    return heading.slice(leadingId("milestone", heading)?.length).replace(/^[\s:—–-]*(?:roadmap\b[\s:—–-]*)?/i, "").replace(/ [—–-] roadmap$/i, "");
  }
  /** Those on the roadmap, in its order, and then those that only have a folder. */
  get slices() {
    return [...this.#contents().byKey.values()];
  }
  /** Slice folders that bear the id of an earlier one. */
  get repeatedFolders() {
    return [...this.#contents().folders.values()].flatMap((same) => same.slice(1));
  }
  /** Its folders could be listed, and its roadmap understood. */
  get complete() {
    return this.#files.complete && this.#contents().complete && !this.roadmap?.unrecognised;
  }
  /** Forge adds to the summary after each slice, so a summary closes it only once no slice is open. */
  closed = (0, import_core20.lazy)(
    () => this.complete && this.slices.every(({ item, contents }) => !item || (item.mark?.ticked ?? contents().closed)) && readSummary(this.#reader, this.#files.paths.summary)?.real === true
  );
  slice(id) {
    return this.#contents().byKey.get(keyOf(id));
  }
  #read() {
    const reader = this.#reader;
    const roadmap = this.roadmapFile === void 0 ? void 0 : reader.parse(this.roadmapFile, parseRoadmap);
    const parent = this.#files.paths.slices;
    const named = parent === void 0 ? [] : namedFolders("slice", parent, reader.list(parent));
    const folders = (0, import_core20.groupBy)(named, ({ id }) => keyOf(id));
    const items = new Map(roadmap?.items.map((item) => [keyOf(item.id), item]));
    const byKey = /* @__PURE__ */ new Map();
    for (const key of /* @__PURE__ */ new Set([...items.keys(), ...folders.keys()])) {
      const [item, onDisk] = [items.get(key), folders.get(key)?.[0]];
      byKey.set(key, readSlice(reader, onDisk?.id ?? item?.id ?? key, item, onDisk?.folder));
    }
    return { roadmap, folders, byKey };
  }
};
function readMilestones(reader) {
  const parent = reader.workspace.find(`${GSD}/milestones`);
  if (parent === void 0) return [];
  return namedFolders("milestone", parent, reader.workspace.list(parent)).sort((a, b) => compareMilestoneIds(a.id, b.id)).map((named) => new Milestone(reader, named));
}
function findMilestone(all, id) {
  const sameSerial = all.filter((milestone) => serialOf(milestone.id) === serialOf(id));
  const exact = sameSerial.find((milestone) => keyOf(milestone.id) === keyOf(id));
  return exact ?? (sameSerial.length === 1 ? sameSerial[0] : void 0);
}
function namedFolders(level, parent, entries) {
  return entries.flatMap(({ name, kind }) => {
    const id = leadingId(level, name);
    return id && kind !== "file" ? [{ id, folder: `${parent}/${name}` }] : [];
  });
}
function listMilestone(reader, id, folder) {
  const paths = {};
  for (const { name } of reader.list(folder)) {
    const document = documentName(name);
    if (name.toLowerCase() === "slices") paths.slices = `${folder}/${name}`;
    else if (document && serialOf(document.id ?? id) === serialOf(id)) paths[document.kind] ??= `${folder}/${name}`;
  }
  return paths;
}

// src/doctor/model/project.ts
var STATE_FILE = `${GSD}/STATE.md`;
var Project = class {
  context;
  reader;
  #all;
  /** A milestone that a fix closes stays in the scope, or what is left in it would pass for fixed. */
  #onceActive = /* @__PURE__ */ new Set();
  #snapshot;
  dialect;
  markers;
  /** STATE and the milestones are rendered from a database. */
  hasDatabase;
  constructor(context, all) {
    this.context = context;
    this.reader = new Reader(context.workspace);
    this.#all = all;
    this.#snapshot = this.#read();
    const { milestones, rootState } = this.#snapshot;
    const stateText = (rootState && this.reader.text(rootState.file)) ?? "";
    this.dialect = dialectOf(this.reader, milestones, stateText, rootState?.position ?? {});
    this.markers = readMarkers(this.reader, context);
    this.hasDatabase = this.reader.find(`${GSD}/gsd.db`) !== void 0;
  }
  get now() {
    if (this.#snapshot.revision !== this.context.workspace.revision) this.#snapshot = this.#read();
    return this.#snapshot;
  }
  get isInitialised() {
    const { rootState, milestones } = this.now;
    return rootState !== void 0 || milestones.length > 0 || this.dialect === "other" && holdsOtherFiles(this.reader);
  }
  /** In gsd-2 the box is the record of work. Forge goes by each task's files. */
  get boxesRule() {
    return this.dialect !== "forge" || this.hasDatabase;
  }
  cursorsAt(milestone, slice) {
    return this.now.cursorsOf.get(milestone)?.filter((cursor) => cursor.slice === slice) ?? [];
  }
  /** Whether STATE says which of the milestone's slices is active, if only by saying none. */
  knowsActiveSlice(milestone) {
    const {
      cursors: [first],
      cursorsOf,
      rootState
    } = this.now;
    const own = cursorsOf.get(milestone);
    if (own) return own.every(({ state, slice }) => slice !== void 0 || state.position.slice === null);
    if (!first || first.state !== rootState || milestone.stateFile !== void 0) return false;
    return first.milestone !== void 0 || rootState.position.milestone === null;
  }
  /** Whether gsd-2's list of finished units names the task, as it may in a tree that Forge has adopted. */
  recordsAsDone(milestone, slice, task) {
    const units = this.reader.parse(`${GSD}/completed-units.json`, parseUnits);
    return units?.has(`${milestone.id}/${slice.id}/${task}`) ?? false;
  }
  /** Whether an event log shows the task, or the whole slice, as done. One that cannot be read may. */
  logsAsDone(milestone, slice, task) {
    const ownLogs = [milestone.folder, `${GSD}/forge`].map((folder) => `${folder}/${milestone.id}-events.jsonl`);
    return [EVENT_LOG, REJECTED_EVENTS, ...ownLogs].some((path) => {
      const file = this.reader.find(path);
      if (file === void 0) return false;
      const done = this.reader.parse(file, parseDoneEvents);
      return !done || showsDone(done, milestone.id, slice.id) || showsDone(done, milestone.id, slice.id, task);
    });
  }
  #read() {
    const { workspace } = this.context;
    const rootFile = workspace.find(STATE_FILE);
    const rootState = rootFile === void 0 ? void 0 : this.#rootState(rootFile);
    const milestones = readMilestones(this.reader);
    const cursors = milestones.flatMap((milestone) => this.#ownCursor(milestone));
    const named = rootState?.position.milestone;
    if (rootState && named !== void 0 && !(rootState.generated && cursors.length > 0))
      cursors.unshift(cursorOf(rootState, named ? findMilestone(milestones, named) : void 0));
    const active = new Set(
      cursors.flatMap(
        ({ state, milestone }) => milestone && (state === rootState || !milestone.closed()) ? [milestone] : []
      )
    );
    for (const { folder } of active) this.#onceActive.add(folder);
    const scope = this.#all || !rootState || cursors.length === 0 ? milestones : milestones.filter(({ folder }) => this.#onceActive.has(folder));
    const cursorsOf = (0, import_core21.groupBy)(cursors, (cursor) => cursor.milestone);
    return { milestones, rootState, cursors, cursorsOf, active, scope, revision: workspace.revision };
  }
  /** Every check leans on it, so one that cannot be read ends the run. */
  #rootState(file) {
    const text = this.reader.parse(file, parseState);
    if (!text) throw this.reader.failures.get(file) ?? new import_core21.FileFailure("file-not-found", file);
    return { ...text, file, none: "none" };
  }
  #ownCursor(milestone) {
    const { stateFile: file, id } = milestone;
    const text = file === void 0 ? void 0 : this.reader.parse(file, parseState);
    if (file === void 0 || !text) return [];
    return [cursorOf({ ...text, position: { ...text.position, milestone: id }, file, none: "—" }, milestone)];
  }
};
function cursorOf(state, milestone) {
  const { slice } = state.position;
  return { state, milestone, slice: slice ? milestone?.slice(slice) : void 0 };
}
function parseUnits(text) {
  const units = (0, import_core21.parseJsonOrUndefined)(text);
  return new Set(
    Array.isArray(units) ? units.flatMap((unit) => typeof unit === "string" ? [unit.replace("execute-task/", "")] : []) : []
  );
}

// src/doctor/checks/preflight.ts
var FORGE_INIT = "/forge-init";
var NEEDED_BY = [
  [/continue\.md$/i, "C4"],
  [/\/tasks\b|plan\.md$/i, "C2a"],
  [/^\.gsd\/milestones\//i, "C2b"],
  [/decisions\.md$/i, "C7:decisions"],
  [/auto-memory\.md$/i, "C7:memory"],
  [/events\.jsonl$/, "C7:events"],
  [/^\.gitignore$/, "C8"]
];
function preflightCheck(project) {
  return { name: "pre-flight", run: () => [...stateFiles(project), ...requiredFiles(project), ...markers(project)] };
}
function unreadableFilesCheck({ reader }) {
  return {
    name: "pre-flight",
    run: () => [...reader.failures.values()].map((failure) => ({
      code: "file-unreadable",
      severity: "error",
      file: failure.file,
      line: failure.line,
      data: { failure },
      check: NEEDED_BY.find(([pattern]) => pattern.test(failure.file))?.[1],
      suggestion: `ls -ld ${(0, import_core22.shellWord)(failure.file)}`
    }))
  };
}
function stateFiles(project) {
  const { rootState, cursors } = project.now;
  const states = /* @__PURE__ */ new Set([...rootState ? [rootState] : [], ...cursors.map((cursor) => cursor.state)]);
  const findings = [...states].flatMap(unreadable);
  if (rootState) return findings;
  const suggestion = project.dialect === "forge" ? FORGE_INIT : historyOf(STATE_FILE);
  return [{ code: "state-missing", severity: "warning", file: STATE_FILE, data: {}, suggestion }, ...findings];
}
function unreadable({ file, doubt, generated, places, position }) {
  if (generated || !doubt && places.length > 0 && position.milestone !== void 0) return [];
  const data = { field: doubt?.field, contradicts: doubt?.contradicts ?? false };
  return [{ code: "state-unreadable", severity: "warning", file, line: doubt?.line, data }];
}
function requiredFiles({ reader, dialect }) {
  if (dialect !== "forge") return [];
  const required = [
    { file: `${GSD}/PROJECT.md`, severity: "warning", alternatives: [] },
    { file: "CLAUDE.md", severity: "info", alternatives: [".claude/CLAUDE.md", "AGENTS.md"] }
  ];
  return required.filter(({ file, alternatives }) => [file, ...alternatives].every((path) => reader.find(path) === void 0)).map(({ file, severity }) => ({ code: "file-missing", severity, file, data: { file }, suggestion: FORGE_INIT }));
}
function markers(project) {
  return project.markers.map(({ file, live, replayed = false }) => {
    if (live) return { code: "run-live", severity: "info", file, data: {} };
    const stale = { code: "stale-run-marker", file, data: { replayed } };
    return replayed ? { ...stale, severity: "info", suggestion: "/forge-auto" } : { ...stale, severity: "warning", suggestion: `rm -r ${(0, import_core22.shellWord)(file)}` };
  });
}

// src/doctor/checks/prefs.ts
var import_node_path2 = new Proxy({}, { get: (_, name) => (import_node_path2 = require("node:path"))[name] });
var import_core23 = new Proxy({}, { get: (_, name) => (import_core23 = require("./core.js"))[name] });
var import_preferences2 = new Proxy({}, { get: (_, name) => (import_preferences2 = require("./project-preferences.js"))[name] });
var ERROR_FLAG = `${GSD}/forge/prefs-error.json`;
var FORGE_UPDATE = "/forge-update";
var QUOTED_CHARACTERS = 300;
function prefsChecks(project, prefs, scripts) {
  const layers = Object.values(prefs.layers);
  const migrate = scripts ? `node ${(0, import_core23.shellWord)((0, import_node_path2.join)(scripts, "forge-prefs-migrate.js"))}` : "specture forge-prefs-migrate";
  const shown = (path) => shownPath(project, path);
  return [
    {
      name: "C5a",
      run: (0, import_core23.lazy)(() => layers.flatMap((layer) => legacyFiles(prefs, layer, shown, `${migrate} --cwd . --dry-run`)))
    },
    { name: "C5b", run: () => parseErrors(project, prefs) },
    { name: "C5c", run: (0, import_core23.lazy)(() => layers.flatMap((layer) => invalidValues(layer, shown))) },
    ...layers.filter((layer) => layer.source !== "absent" && layer.errors.length === 0).map((layer) => ({ name: `C5d:${layer.name}`, run: (0, import_core23.lazy)(() => staleCatalog(prefs, layer, shown)) }))
  ];
}
function shownPath({ context }, path) {
  const relative = (0, import_core23.relativePath)(context.workspace.root, context.workspace.absolute(path));
  return (0, import_core23.leavesRoot)(relative) ? path : relative;
}
function legacyFiles(prefs, layer, shown, migrate) {
  const isSoleSource = layer.markdown.length > 0 && (0, import_preferences2.readsOnlyMarkdown)(prefs.places);
  if (isSoleSource && layer.source === "jsonc")
    return layer.markdown.map(({ path }) => {
      const file = shown(path);
      return { code: "prefs-catalog-unread", severity: "warning", file, data: { file } };
    });
  if (layer.source === "md-legacy")
    return layer.files.map(({ path }) => {
      const data = { file: shown(path), migrate, rejected: prefs.places.newInstall, isSoleSource };
      return { code: "prefs-legacy", severity: "warning", file: data.file, data, suggestion: FORGE_UPDATE };
    });
  return (0, import_preferences2.hiddenMarkdown)(layer, prefs.schema).map(({ file: { path }, lacking, errors }) => {
    const file = shown(path);
    if (lacking.length === 0 && errors.length === 0 && layer.errors.length === 0)
      return { code: "prefs-shadowed", severity: "info", file, data: { file }, suggestion: `rm ${(0, import_core23.shellWord)(file)}` };
    const keys = lacking.map((setting) => (0, import_core23.clip)(setting.path.join("."), QUOTED_CHARACTERS));
    return { code: "prefs-shadowed-values", severity: "warning", file, data: { file, keys } };
  });
}
function parseErrors(project, prefs) {
  const layers = Object.values(prefs.layers);
  const errors = layers.flatMap((layer) => layer.errors);
  const schemaFailure = layers.some((layer) => layer.source !== "absent") ? prefs.schemaFailure() : void 0;
  const findings = [...errors, ...schemaFailure ? [schemaFailure] : []].map((failure) => {
    const place2 = { file: shownPath(project, failure.file), line: failure.line };
    return { code: "prefs-parse-error", severity: "error", ...place2, data: { place: (0, import_core23.placeOf)(place2), failure } };
  });
  const text = project.reader.text(ERROR_FLAG);
  if (text === void 0) return findings;
  const parsed = (0, import_core23.parseJsonOrUndefined)(text);
  const { file, line, message } = (0, import_core23.isRecord)(parsed) ? parsed : {};
  const place = (0, import_core23.placeOf)({ file: quoted(file) ?? ERROR_FLAG, line: typeof line === "number" ? line : void 0 });
  const isClean = errors.length === 0 && !(prefs.places.newInstall && layers.some((layer) => layer.source === "md-legacy"));
  const flag = {
    code: "prefs-error-flag",
    severity: "error",
    file: ERROR_FLAG,
    data: { place, message: quoted(message) ?? "?" },
    suggestion: errors.length > 0 ? "/forge-doctor" : FORGE_UPDATE,
    ...isClean && { edits: [{ kind: "delete", file: ERROR_FLAG }], remedy: { action: "delete" } }
  };
  return [flag, ...findings];
}
function quoted(value) {
  return typeof value === "string" ? (0, import_core23.clip)(value, QUOTED_CHARACTERS) : void 0;
}
function invalidValues({ warnings }, shown) {
  return warnings.map(({ key, message, file, line }) => ({
    code: "prefs-invalid-value",
    severity: "warning",
    file: shown(file),
    line,
    subject: key,
    data: { key, message }
  }));
}
function staleCatalog(prefs, { name, source, files: [catalog] }, shown) {
  if (source !== "jsonc" || !catalog) return [];
  const sections = (0, import_preferences2.missingSections)(catalog, prefs.schema());
  if (sections.length === 0) return [];
  const data = { layer: name, sections };
  return [
    { code: "prefs-catalog-stale", severity: "warning", file: shown(catalog.path), data, suggestion: FORGE_UPDATE }
  ];
}

// src/doctor/checks/task-boxes.ts
function taskBoxCheck(project) {
  const ofSlice = (view) => view.slice.contents().tasks.flatMap((task) => [boxAgainstFiles(view, task) ?? [], placeholder(task.id, task.summary)].flat());
  return { name: "C2a", run: () => slicesInScope(project).flatMap(ofSlice) };
}
function placeholder(id, summary) {
  return summary && !summary.real ? [{ code: "placeholder-summary", severity: "info", file: summary.file, data: { id } }] : [];
}
function unfinished(id, file, unread) {
  return { code: "work-unfinished", severity: "warning", file, data: { id, unread } };
}
function boxAgainstFiles(view, task) {
  const { id, item, summary, planFile, done } = task;
  const { plan, complete } = view.slice.contents();
  if (task.held && !(summary && item?.mark)) {
    const isFailure = summary?.verdict === "unfinished" || task.statuses.some(({ standing }) => standing === "unfinished");
    return unfinished(id, summary?.file ?? planFile ?? "", !isFailure);
  }
  if (!item || !plan || item.mark?.ticked && summary && done) return void 0;
  const isOpen = item.mark?.ticked === false;
  const about = {
    file: plan.file,
    line: item.line,
    subject: id,
    data: { task: id },
    suggestion: historyOf(view.slice.folder ?? "")
  };
  if (summary && isOpen) {
    const finding = { ...about, code: "task-open-has-summary", data: { task: id, done } };
    return done ? { ...finding, severity: "error", ...flip(plan.file, item) } : { ...finding, severity: "warning" };
  }
  if (summary) {
    const doubtful = summary.verdict === "unfinished" || summary.real && complete && !view.project.boxesRule;
    return item.mark && doubtful ? { ...about, code: "task-ticked-unverified", severity: "warning" } : void 0;
  }
  if (task.markedDone && planFile) {
    const stub2 = taskStub(view, task, planFile);
    if (item.mark?.ticked) return { ...about, code: "task-ticked-no-summary", severity: "warning", ...stubOnly(stub2) };
    return {
      ...about,
      code: "task-done-no-summary",
      severity: "error",
      ...flip(plan.file, item, stub2) ?? stubOnly(stub2)
    };
  }
  if (!item.mark?.ticked || task.isContainer || !complete) return void 0;
  const fix = isTickUnfounded(view, task) ? flip(plan.file, item) : void 0;
  return { ...about, code: "task-ticked-no-summary", severity: fix ? "error" : "warning", ...fix };
}

// src/doctor/checks/slice-boxes.ts
function sliceBoxCheck(project) {
  const ofSlice = (view) => [
    ...boxAgainstFiles2(view),
    ...openTasksUnderATick(view),
    ...placeholder(view.slice.id, view.slice.contents().summary)
  ];
  return { name: "C2b", run: () => slicesInScope(project).flatMap(ofSlice) };
}
function boxAgainstFiles2(view) {
  const { project, milestone, slice } = view;
  const { id, item } = slice;
  const { roadmapFile: file } = milestone;
  const { summary, closed, complete, held } = slice.contents();
  if (held && summary && !(closed && item?.mark?.ticked !== false))
    return [unfinished(id, summary.file, summary.verdict === "unread")];
  if (!item?.mark || file === void 0) return [];
  const tasksDone = allTasksDone(slice);
  const cursors = project.cursorsAt(milestone, slice);
  const isActive = cursors.length > 0;
  const stub2 = tasksDone && !summary && !isActive && project.knowsActiveSlice(milestone) ? sliceStub(view) : void 0;
  const about = {
    file,
    line: item.line,
    subject: id,
    data: { slice: id },
    suggestion: historyOf(slice.folder ?? milestone.folder)
  };
  if (item.mark.ticked) {
    if (summary || !complete || !milestone.complete) return [];
    return [{ ...about, code: "slice-ticked-no-summary", severity: "warning", ...stub2 && stubOnly(stub2) }];
  }
  if (closed) {
    const finding = { ...about, code: "slice-open-has-summary", data: { slice: id, tasksDone } };
    const ticks = tasksDone && !cursors.some(({ state }) => state.blocked);
    return [ticks ? { ...finding, severity: "error", ...flip(file, item) } : { ...finding, severity: "warning" }];
  }
  if (isActive) return awaitingClosing(view);
  if (!tasksDone) return [];
  const fix = project.knowsActiveSlice(milestone) ? flip(file, item, stub2) : void 0;
  return [{ ...about, code: "slice-open-tasks-done", severity: fix ? "error" : "warning", ...fix }];
}
function awaitingClosing(view) {
  const { project, milestone, slice } = view;
  const target = nextStep(view);
  if (target?.phase !== "complete-slice") return [];
  return project.cursorsAt(milestone, slice).map(({ state }) => {
    const stays = project.dialect !== "forge" || keepsPhase(state) || /^(?:complete-slice|resume)$/.test(state.position.phase ?? "");
    return {
      code: "slice-awaits-closing",
      severity: stays ? "info" : "warning",
      file: state.file,
      line: lineOf(state, "phase"),
      // The note that stays is not the warning that was fixed.
      subject: `${slice.id} ${state.position.phase}`,
      data: { slice: slice.id },
      suggestion: stays && project.dialect === "forge" ? "/forge-auto" : void 0,
      ...!stays && setState(state, target)
    };
  });
}
function openTasksUnderATick(view) {
  const { project, milestone, slice } = view;
  const { plan, tasks, closed, complete } = slice.contents();
  if (!plan || !complete || !(slice.item?.mark?.ticked || closed)) return [];
  const open = tasks.filter(
    (task) => task.item?.mark?.ticked === false ? isPending(view, task) || !(task.summary ?? (task.done || task.isContainer)) : isTickUnfounded(view, task)
  );
  if (open.length === 0) return [];
  const reopens = !project.boxesRule && !holdsUnfinishedWork(slice) && open.some((task) => isPending(view, task) && !task.mayBeDone()) && !project.logsAsDone(milestone, slice);
  const fix = reopens && slice.item && milestone.roadmapFile ? flip(milestone.roadmapFile, slice.item) : void 0;
  return [
    {
      code: "closed-slice-open-tasks",
      severity: fix ? "error" : "warning",
      file: plan.file,
      line: open[0]?.item?.line,
      subject: slice.id,
      data: { slice: slice.id, tasks: open.map((task) => task.id) },
      suggestion: historyOf(slice.folder ?? milestone.folder),
      ...fix
    }
  ];
}

// src/doctor/checks/next-action.ts
var import_core24 = new Proxy({}, { get: (_, name) => (import_core24 = require("./core.js"))[name] });
var ORDER = new RegExp(
  String.raw`^(\W{0,6}(?:execut[ea]r?|ejecutar?|run|rodar)[ -](?:(?:task|tarefa|tarea)[ /])?[*\`]{0,2})(${ID_PATTERN.task})`,
  "i"
);
var PLANNING_ORDER = /^\W{0,6}plan(?:ej(?:e|ar)|ear|ificar)?[ -]/i;
function nextActionRule(project) {
  const origins = new Map(project.now.cursors.map(({ state }) => [state.file, state.position]));
  return (cursor) => {
    const { state } = cursor;
    const actions = state.nextActions.filter(({ text: text2 }) => !isNone(text2));
    const [first] = actions;
    if (!first || state.generated || project.dialect !== "forge") return [];
    const text = actions.map((action) => action.text).join(" ");
    const isStale = wasLeftBehind(cursor, origins.get(state.file) ?? {}, text) || ordersPastWork(cursor, first, text);
    if (!isStale) return [];
    const data = { action: (0, import_core24.clip)(text, 200) };
    const finding = {
      code: "next-action-stale",
      severity: "warning",
      file: state.file,
      line: first.line,
      data
    };
    return [{ ...finding, ...redirect(cursor, actions) }];
  };
}
function wasLeftBehind({ state }, origin, text) {
  const moved = differences(state, origin);
  if (moved.length === 0) return false;
  const { task, phase } = state.position;
  const namesOld = moved.some(([field, id]) => field !== "phase" && names(text, id));
  return namesOld || !(task ? names(text, task) : phase && plainWords(text).includes(plainWords(phase)));
}
function ordersPastWork({ state, milestone, slice }, first, text) {
  const { task, phase } = state.position;
  const isElsewhere = idsIn("slice", text).some((id) => milestone?.slice(id) !== slice);
  if (!slice?.contents().complete || isElsewhere || names(text, task)) return false;
  const ordered = ORDER.exec(first.text)?.[2];
  if (ordered) return findTask(slice, ordered)?.done ?? true;
  return PLANNING_ORDER.test(first.text) && EXECUTING.test(phase ?? "");
}
function redirect({ state, slice }, actions) {
  const { task, phase } = state.position;
  if (!task || !slice || findTask(slice, task)?.done !== false || !EXECUTING.test(phase ?? "")) return void 0;
  const edits = [];
  for (const { text, start } of actions) {
    const [order, verb = ""] = ORDER.exec(text) ?? [];
    if (!order || /[\p{L}\d]/u.test(text.slice(order.length))) return void 0;
    edits.push({ kind: "splice", file: state.file, start: start + verb.length, end: start + order.length, text: task });
  }
  return { edits, remedy: { action: "set", detail: task } };
}
function names(text, id) {
  return Boolean(id) && LEVELS.flatMap((level) => idsIn(level, text)).some((named) => keyOf(named) === keyOf(id ?? ""));
}

// src/doctor/checks/state.ts
var IDLE = { slice: null, task: null, phase: "idle" };
var WINDING_UP = /^(?:idle|complete|complete-milestone|completing-milestone|validating-milestone)$/;
function stateChecks(project) {
  const each = (rule) => () => project.now.cursors.flatMap((cursor) => rule(project, cursor) ?? []);
  if (project.now.cursors.length === 0) return [];
  return [
    { name: "C1a", run: each(milestoneMissing) },
    { name: "C1b", run: each(sliceMissing) },
    { name: "C1c", run: each(taskMissing) },
    { name: "C1d", run: each(wrongPhase) }
  ];
}
function stateBehindChecks(project) {
  const staleNextAction = nextActionRule(project);
  const run = () => [
    ...project.now.cursors.flatMap((cursor) => pointsAtClosedWork(project, cursor) ?? []),
    ...project.now.cursors.flatMap(staleNextAction),
    ...omittedMilestones(project)
  ];
  return project.now.rootState || project.now.cursors.length > 0 ? [{ name: "C1", run }] : [];
}
function at(state, field) {
  return { file: state.file, line: lineOf(state, field), subject: state.position[field] ?? field };
}
function milestoneMissing(project, { state, milestone }) {
  const id = state.position.milestone;
  if (!id || milestone) return void 0;
  const place = at(state, "milestone");
  if (isArchived(project, id)) {
    const fix2 = setState(state, { milestone: null, ...IDLE });
    return { code: "state-behind", severity: "warning", ...place, data: { id, because: "archived" }, ...fix2 };
  }
  const fix = setState(state, { milestone: project.now.milestones.at(-1)?.id ?? null, ...IDLE });
  return { code: "state-milestone-missing", severity: "error", ...place, data: { milestone: id }, ...fix };
}
function isArchived({ reader }, id) {
  const ledger = reader.text(`${GSD}/LEDGER.md`)?.match(/(?<=^#{1,6} )M\S+/gm) ?? [];
  const files = ["archive", "ledger"].flatMap((folder) => reader.list(`${GSD}/${folder}`).map(({ name }) => name));
  return [...ledger, ...files].some((name) => serialOf(name) === serialOf(id));
}
function sliceMissing(_, { state, milestone, slice }) {
  const { slice: id, milestone: milestoneId } = state.position;
  if (!id || slice || !(milestone ? milestone.complete : milestoneId === null)) return void 0;
  const next = milestone?.slices.find(({ item, contents }) => item && !item.mark?.ticked && !contents().closed);
  const target = next ? { slice: next.id, task: null } : { ...IDLE, phase: milestone ? "plan-milestone" : "idle" };
  return {
    code: "state-slice-missing",
    severity: "error",
    ...at(state, "slice"),
    data: { slice: id },
    ...!next?.item?.unreadMark && setState(state, target)
  };
}
function taskMissing(project, { state, milestone, slice }) {
  const id = state.position.task;
  if (!id || looseTaskId(id)) return void 0;
  const missing = { code: "state-task-missing", severity: "error", ...at(state, "task"), data: { task: id } };
  if (!milestone || !slice)
    return state.position.slice === null ? { ...missing, ...setState(state, { task: null }) } : void 0;
  const task = findTask(slice, id);
  const next = nextStep({ project, milestone, slice });
  if (task?.planFile || task && project.boxesRule || !slice.contents().complete) return void 0;
  if (!next) return task ? void 0 : missing;
  if (task && next.task === task.id) return { ...missing, code: "task-plan-missing", severity: "warning" };
  return { ...missing, ...setState(state, next) };
}
function wrongPhase(project, cursor) {
  const { state } = cursor;
  const { phase } = state.position;
  const wrong = phase && !state.blocked ? phaseRule(project, cursor, phase) : void 0;
  if (!phase || !wrong) return void 0;
  const data = { phase, because: wrong.because };
  return { code: "state-phase", severity: "error", ...at(state, "phase"), data, ...setState(state, wrong.target) };
}
function phaseRule(project, { state: { position }, milestone, slice }, phase) {
  if (position.milestone === null) {
    const rests = phase === "idle" || project.dialect !== "forge" || looseTaskId(position.task ?? "");
    return rests ? void 0 : { because: "no-milestone", target: { phase: "idle" } };
  }
  if (!milestone?.complete) return void 0;
  if (phase === "plan-milestone") {
    const items = milestone.roadmap?.items;
    const isUsedUp = items !== void 0 && items.length > 0 && items.every((item) => item.mark?.ticked);
    return items && !isUsedUp ? { because: "roadmap-exists", target: { phase: "plan-slice" } } : void 0;
  }
  const noSlice = position.slice === null ? { task: null, phase: "plan-slice" } : void 0;
  const target = slice ? nextStep({ project, milestone, slice }) : noSlice;
  if (!target) return void 0;
  if (phase === "resume" && !slice?.contents().checkpoints.length) return { because: "no-checkpoint", target };
  if (EXECUTING.test(phase) && position.task === null) return { because: "no-task", target };
  if (phase === "plan-slice" && target.phase !== phase) return { because: "plan-exists", target };
  if (phase === "complete-slice" && target.task) return { because: "tasks-pending", target };
  return void 0;
}
function pointsAtClosedWork(project, { state, milestone, slice }) {
  const { task: taskId, phase } = state.position;
  if (!milestone || WINDING_UP.test(phase ?? "")) return void 0;
  const behind = (field, data) => ({
    code: "state-behind",
    severity: "warning",
    ...at(state, field),
    data
  });
  if (milestone.closed()) return behind("milestone", { id: milestone.id, because: "closed" });
  if (slice?.contents().closed) return behind("slice", { id: slice.id, because: "closed" });
  const task = slice && taskId && phase !== "complete-slice" ? findTask(slice, taskId) : void 0;
  if (!slice || !task?.done) return void 0;
  return behind("task", { id: task.id, because: "done", next: nextStep({ project, milestone, slice })?.task });
}
function omittedMilestones(project) {
  const { rootState, milestones } = project.now;
  if (!rootState?.generated || project.dialect === "forge") return [];
  const listed2 = new Set(project.reader.text(rootState.file)?.match(/(?<=^## )M[\w-]+/gm));
  return milestones.filter(({ id, roadmap }) => listed2.size > 0 && roadmap && !listed2.has(id)).map(({ id }) => ({
    code: "state-behind",
    severity: "warning",
    file: rootState.file,
    subject: id,
    data: { id, because: "omitted" }
  }));
}

// src/doctor/checks/structure.ts
var import_core25 = new Proxy({}, { get: (_, name) => (import_core25 = require("./core.js"))[name] });
function structureCheck(project) {
  const run = () => [
    ...[...(0, import_core25.groupBy)(project.now.milestones, ({ id }) => keyOf(id)).values()].flatMap(
      (same) => same.slice(1).map(repeatedFolder)
    ),
    ...project.now.scope.flatMap((milestone) => [
      ...ofRoadmap(milestone),
      ...milestone.repeatedFolders.map(repeatedFolder),
      ...milestone.slices.flatMap(ofSlicePlan)
    ])
  ];
  return { name: "structure", run };
}
function repeatedFolder({ id, folder }) {
  return {
    code: "duplicate-id",
    severity: "error",
    file: folder,
    subject: id,
    data: { id },
    suggestion: historyOf(folder)
  };
}
function repeatedItems(file, items) {
  return items.filter((item) => item.repeatedAt !== void 0).map(({ id, repeatedAt: line }) => ({
    code: "duplicate-id",
    severity: "error",
    file,
    line,
    subject: id,
    data: { id }
  }));
}
function unreadMarks(file, items) {
  const unread = items.filter((item) => item.unreadMark);
  const data = { ids: unread.map(({ id }) => id) };
  return unread.length === 0 ? [] : [{ code: "marks-unread", severity: "info", file, line: unread[0]?.line, data }];
}
function ofRoadmap(milestone) {
  const { id, folder, roadmap, roadmapFile: file, slices } = milestone;
  if (file === void 0) {
    if (!milestone.complete || slices.length === 0 && !milestone.closed()) return [];
    return [
      {
        code: "roadmap-missing",
        severity: "warning",
        file: folder,
        data: { milestone: id },
        suggestion: historyOf(folder)
      }
    ];
  }
  if (!roadmap) return [];
  if (roadmap.unrecognised) return [{ code: "roadmap-unreadable", severity: "warning", file, data: {} }];
  const unlisted = slices.filter((slice) => !slice.item).map(
    ({ id: slice }) => ({
      code: "slice-not-in-roadmap",
      severity: "warning",
      file,
      subject: slice,
      data: { slice }
    })
  );
  return [
    ...unlisted,
    ...repeatedItems(file, roadmap.items),
    ...unreadMarks(file, roadmap.items),
    ...dependencies(file, milestone)
  ];
}
function dependencies(file, milestone) {
  const missing = milestone.slices.flatMap(
    ({ id, item }) => [...new Set(item?.depends)].filter((needs) => !milestone.slice(needs)?.item).map(
      (needs) => ({
        code: "dependency-missing",
        severity: "warning",
        file,
        line: item?.line,
        subject: `${id} ${needs}`,
        data: { slice: id, needs }
      })
    )
  );
  const needed = ({ item }) => item?.depends.flatMap((id) => milestone.slice(id) ?? []) ?? [];
  const loops = new Map((0, import_core25.findCycles)(milestone.slices, needed).map((cycle) => [cycle[0], cycle]));
  const cycles = [...loops.values()].map((cycle) => {
    const slices = cycle.map((slice) => slice.id);
    return {
      code: "dependency-cycle",
      severity: "error",
      file,
      line: cycle[0]?.item?.line,
      subject: slices.join(" "),
      data: { slices }
    };
  });
  return [...missing, ...cycles];
}
function ofSlicePlan({ id, folder, files, contents }) {
  const { plan, tasks } = contents();
  if (!plan) {
    if (files().plan !== void 0 || folder === void 0 || tasks.length === 0) return [];
    const file2 = `${folder}/${id}-PLAN.md`;
    return [
      { code: "slice-plan-missing", severity: "warning", file: file2, data: { slice: id }, suggestion: historyOf(folder) }
    ];
  }
  const { file, items, unrecognised } = plan;
  if (unrecognised) return [{ code: "slice-plan-unreadable", severity: "warning", file, data: {} }];
  const unlisted = tasks.filter((task) => !task.item && !task.id.includes(".")).map(
    ({ id: task }) => ({
      code: "task-not-in-plan",
      severity: "warning",
      file,
      subject: task,
      data: { task }
    })
  );
  return [...unlisted, ...repeatedItems(file, items), ...unreadMarks(file, items)];
}

// src/doctor/checks/task-plans.ts
var REQUIRED_SECTIONS = ["Goal", "Must-Haves", "Steps", "Standards"];
function taskPlanChecks(project) {
  if (project.dialect !== "forge") return [];
  return [
    { name: "C3a", run: () => slicesInScope(project).flatMap(stuckTasks) },
    { name: "C3b", run: () => slicesInScope(project).flatMap(missingSections2) }
  ];
}
function stuckTasks({ project, milestone, slice }) {
  const active = project.cursorsAt(milestone, slice).length > 0;
  if (active && project.markers.some((marker) => marker.live)) return [];
  return slice.contents().tasks.flatMap(({ id, planFile: file, statuses, held }) => {
    const running = statuses.filter(({ standing, written }) => standing === "running" && /^\W*running/i.test(written));
    if (file === void 0 || running.length === 0) return [];
    const finding = {
      code: "stuck-running",
      file,
      line: running[0]?.line,
      subject: id,
      data: { task: id, active }
    };
    const edits = running.flatMap(({ cut }) => cut ? [{ kind: "splice", file, ...cut, text: "" }] : []);
    if (!active || held || edits.length < running.length) return [{ ...finding, severity: "warning" }];
    return [{ ...finding, severity: "error", edits, remedy: { action: "remove-status" } }];
  });
}
function missingSections2(view) {
  const { project, milestone, slice } = view;
  if (project.cursorsAt(milestone, slice).length === 0) return [];
  return slice.contents().tasks.flatMap((task) => {
    const { id, planFile: file } = task;
    if (file === void 0 || !isPending(view, task)) return [];
    const headings = project.reader.parse(file, parseHeadings) ?? [];
    const sections = REQUIRED_SECTIONS.filter((name) => !hasSection(headings, name));
    if (sections.length === 0) return [];
    const blocks = sections.map((name) => `## ${name}
(pendente)`);
    const fix = appendBlocks(file, project.reader.text(file) ?? "", blocks, sections.join(", "));
    return [
      { code: "plan-sections-missing", severity: "warning", file, subject: id, data: { task: id, sections }, ...fix }
    ];
  });
}

// src/doctor/checks/all.ts
function projectChecks(project, prefs, scripts) {
  return [
    preflightCheck(project),
    ...stateChecks(project),
    ...stateBehindChecks(project),
    taskBoxCheck(project),
    sliceBoxCheck(project),
    structureCheck(project),
    ...taskPlanChecks(project),
    checkpointCheck(project),
    ...prefs ? forgeChecks(project, prefs, scripts) : [],
    unreadableFilesCheck(project)
  ];
}
function forgeChecks(project, prefs, scripts) {
  return [
    {
      name: "C5",
      run: () => prefs.layers.local.markdown.flatMap((file) => phaseTableFindings(prefs, file, file.name))
    },
    ...prefsChecks(project, prefs, scripts),
    ...forgeFileChecks(project),
    eventLogCheck(project),
    gitignoreCheck(project)
  ];
}

// src/doctor/home.ts
var import_node_child_process = new Proxy({}, { get: (_, name) => (import_node_child_process = require("node:child_process"))[name] });
var import_node_fs = new Proxy({}, { get: (_, name) => (import_node_fs = require("node:fs"))[name] });
var import_node_path3 = new Proxy({}, { get: (_, name) => (import_node_path3 = require("node:path"))[name] });
var import_core27 = new Proxy({}, { get: (_, name) => (import_core27 = require("./core.js"))[name] });

// src/doctor/settle.ts
var import_core26 = new Proxy({}, { get: (_, name) => (import_core26 = require("./core.js"))[name] });
function settle(workspace, checks, mode) {
  const runs = checks.map(
    ({ name, run }) => () => run().map((finding) => ({ ...finding, check: finding.check ?? name }))
  );
  return (0, import_core26.repair)(workspace, runs).flatMap(({ finding, outcome, initial, obstacle }) => {
    if (outcome === "remains" && !initial && (mode === "diagnose" || finding.severity === "info")) return [];
    const hindrance = obstacle ? { because: "file", failure: obstacle } : finding.hindrance;
    const remedy = outcome === "cleared" ? { action: "cleared" } : finding.remedy;
    return [{ check: finding.check, finding: { ...finding, hindrance, remedy }, resolved: outcome !== "remains" }];
  });
}

// src/doctor/home.ts
var AGENTS = ["executor", "planner", "researcher", "discusser", "completer", "memory"].map(
  (role) => `forge-${role}.md`
);
var INSTALLER_SECONDS = 100;
function repairGlobalTables(prefs, mode) {
  return prefs.layers.global.markdown.map(({ path }) => {
    const file = prefs.places.named(path);
    const outcomes = settle(file.workspace, [{ name: "C5", run: () => phaseTableFindings(prefs, file, path) }], mode);
    const changes = file.workspace.changes().filter((change) => change.file === file.name);
    return { outcomes, root: file.workspace.root, changes };
  });
}
function repairHome(context, prefs, tables, mode, runInstaller) {
  const agents = repairAgents(context, prefs, mode, runInstaller);
  return {
    outcomes: [...tables.flatMap((table2) => table2.outcomes), ...agents.outcomes],
    changes: tables.flatMap(({ root, changes }) => changes.map((one) => ({ ...one, file: (0, import_node_path3.join)(root, one.file) }))),
    usesInstaller: agents.usesInstaller
  };
}
function repairAgents(context, { repoPath, places }, mode, runInstaller) {
  const folders = [context.configDir, places.claudeHome].map((folder) => (0, import_node_path3.join)(folder, "agents"));
  const missing = () => AGENTS.filter((agent) => !folders.some((folder) => (0, import_node_fs.existsSync)((0, import_node_path3.join)(folder, agent))));
  const agents = missing();
  if (agents.length === 0) return { outcomes: [], usesInstaller: false };
  const installer = repoPath && (0, import_node_path3.join)(repoPath, "install.sh");
  const finding = {
    code: "agents-missing",
    severity: "warning",
    file: (0, import_node_path3.join)(context.configDir, "agents"),
    data: { agents },
    suggestion: installer ? `bash ${(0, import_core27.shellWord)(installer)} --update` : "bash install.sh"
  };
  const outcome = {
    check: "C6",
    finding: { ...finding, remedy: { action: "install", detail: installer ?? "" } },
    resolved: true
  };
  if (!installer || !(0, import_node_fs.existsSync)(installer))
    return { outcomes: [skipped(outcome, { because: "no-installer" })], usesInstaller: false };
  if (!runInstaller) return { outcomes: [skipped(outcome, { because: "installer-not-asked" })], usesInstaller: false };
  if (mode !== "fix") return { outcomes: [outcome], usesInstaller: true };
  context.host.progress(installer);
  const { status, signal, error, stderr } = (0, import_node_child_process.spawnSync)("bash", [installer, "--update"], {
    cwd: repoPath,
    env: context.host.env,
    // With no input, a question from the installer ends it rather than hangs it.
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
    timeout: INSTALLER_SECONDS * 1e3,
    windowsHide: true
  });
  if (status === 0 && missing().length === 0) return { outcomes: [outcome], usesInstaller: true };
  const ending = error ? (0, import_core27.systemCode)(error) : signal ?? `exit ${status}`;
  const lastWords = error ? "" : (0, import_core27.clip)(stderr.trim().split("\n").at(-1) ?? "", 200);
  const detail = lastWords ? `${ending}: ${lastWords}` : ending;
  return { outcomes: [skipped(outcome, { because: "installer-failed", detail })], usesInstaller: true };
}
function skipped({ check, finding }, hindrance) {
  return { check, finding: { ...finding, hindrance }, resolved: false };
}

// src/doctor/messages/messages.ts
var import_core30 = new Proxy({}, { get: (_, name) => (import_core30 = require("./core.js"))[name] });

// src/doctor/messages/en.ts
var import_core28 = new Proxy({}, { get: (_, name) => (import_core28 = require("./core.js"))[name] });

// src/doctor/messages/table.ts
var LISTED = 50;
function listOf(items, separator = ", ") {
  const shown = items.slice(0, LISTED).join(separator);
  return items.length > LISTED ? `${shown} … (+${items.length - LISTED})` : shown;
}

// src/doctor/messages/en.ts
var PHASE_PROBLEMS = {
  "no-checkpoint": "the active slice has no continue.md",
  "no-task": "no task is active",
  "plan-exists": "the slice already has a plan",
  "tasks-pending": "the slice has pending tasks",
  "roadmap-exists": "the roadmap already exists",
  "no-milestone": "no milestone is active"
};
var CHECKPOINT_PROBLEMS = {
  finished: "its work is finished",
  "no-remaining-work": "it has no Remaining Work",
  "not-active": "it has Remaining Work, but the slice is not the active one",
  "active-unknown": "it has Remaining Work, and STATE does not say which slice is active"
};
var HINDRANCES = {
  database: "gsd.db owns this file",
  generated: "a generated file is not edited",
  linked: "a link leads out of .gsd/",
  "no-installer": "the global repo_path leads to no install.sh",
  "installer-not-asked": "the installer overwrites edited agents and has no undo, so it runs only with --fix --run-installer"
};
var en = {
  header: {
    diagnose: "forge-doctor — diagnosis",
    fix: "forge-doctor --fix — repair",
    preview: "forge-doctor --fix --dry-run — preview"
  },
  notInitialised: "Project not initialised. Run Forge's /forge-init.",
  refusedWhileLive: (marker) => `${marker}: a run is under way, so nothing was changed. Wait for it to end. After a crash, a marker counts for at most 30 minutes.`,
  dialect: {
    "gsd-2": "A gsd-2 project: diagnosis only, since a database may own these files.",
    other: "This .gsd/ folder is neither Forge's nor gsd-2's. Nothing was checked or changed."
  },
  passed: {
    "pre-flight": "The base files are there, and no run is under way.",
    C1: "STATE points at no closed work.",
    C1a: "The active milestone is consistent.",
    C1b: "The active slice is consistent.",
    C1c: "The active task is consistent.",
    C1d: "The phase is consistent.",
    C2a: "Task boxes match their files.",
    C2b: "Slice boxes match their files.",
    structure: "Roadmaps, plans and dependencies are consistent.",
    C3a: "No task is stuck in RUNNING.",
    C3b: "Pending plans have every section.",
    C4: "No orphan continue.md.",
    C5: "No Model ID to correct.",
    C5a: "No legacy Markdown preferences remain.",
    C5b: "No parse-error flag is pending.",
    C5c: "No invalid preference value.",
    "C5d:global": "The global catalog is up to date.",
    "C5d:local": "The local catalog is up to date.",
    C6: "Forge's agents are installed.",
    "C7:decisions": "DECISIONS.md is in order.",
    "C7:memory": "AUTO-MEMORY.md is in order.",
    "C7:standards": "CODING-STANDARDS.md is there.",
    "C7:boundaries": "No open roadmap lacks a Boundary Map.",
    "C7:events": "No invalid line in events.jsonl.",
    C8: "Git ignores the personal preferences."
  },
  findings: {
    "file-missing": ({ file }) => `${file} does not exist`,
    "file-unreadable": ({ failure }) => failure.describe("en"),
    "run-live": () => "A run is under way: --fix is refused until it ends",
    "stale-run-marker": ({ replayed }) => replayed ? "A run stopped in this transaction. Keep it: Forge replays it" : "The marker of a run that stopped without ending",
    "state-missing": () => "STATE.md does not exist: without it, every milestone is checked",
    "state-unreadable": ({ field = "active work", contradicts }) => contradicts ? `STATE gives two different values for the ${field}` : `STATE does not give the ${field} in a known form`,
    "state-milestone-missing": ({ milestone }) => `STATE points at milestone ${milestone}, which does not exist`,
    "state-slice-missing": ({ slice }) => `STATE points at slice ${slice}, which does not exist`,
    "state-task-missing": ({ task }) => `STATE points at task ${task}, which has no plan in the active slice`,
    "state-phase": ({ phase, because }) => `The phase is ${phase}, but ${PHASE_PROBLEMS[because]}`,
    "state-behind": ({ id, because, next }) => ({
      archived: `STATE points at ${id}, which is archived`,
      closed: `STATE points at ${id}, which is closed`,
      done: `STATE points at ${id}, which is done${next ? `; next is ${next}` : ""}`,
      omitted: `STATE does not list ${id}, which exists`
    })[because],
    "next-action-stale": ({ action }) => `Next Action does not match the position, and Forge goes by it: ${action}`,
    "work-unfinished": ({ id, unread }) => unread ? `The recorded result of ${id} is not understood` : `${id} is recorded as partial, blocked or failed`,
    "task-open-has-summary": ({ task, done }) => done ? `${task} is [ ], but it is done and has a summary` : `${task} is [ ], but has a summary that gives no pass`,
    "task-done-no-summary": ({ task }) => `${task} has status DONE, but is not [x] and has no summary`,
    "task-ticked-no-summary": ({ task }) => `${task} is [x], but has no summary`,
    "task-ticked-unverified": ({ task }) => `${task} is [x], but its summary gives no pass`,
    "placeholder-summary": ({ id }) => `The summary of ${id} is only a stub`,
    "slice-open-has-summary": ({ slice, tasksDone }) => `${slice} is [ ], but has a summary${tasksDone ? "" : "; not every task is shown to be done"}`,
    "slice-open-tasks-done": ({ slice }) => `${slice} is [ ], but all its tasks are done`,
    "slice-awaits-closing": ({ slice }) => `${slice} has no pending task: waiting for complete-slice`,
    "slice-ticked-no-summary": ({ slice }) => `${slice} is [x], but has no summary`,
    "closed-slice-open-tasks": ({ slice, tasks }) => `${slice} is shown as finished, but has open tasks: ${listOf(tasks)}`,
    "stuck-running": ({ task, active }) => `${task} is stuck in status: RUNNING${active ? "" : ", outside the active slice"}`,
    "plan-sections-missing": ({ task, sections }) => `The plan of ${task} lacks sections: ${listOf(sections)}`,
    "orphan-continue": ({ slice, because }) => `Orphan continue.md in ${slice}: ${CHECKPOINT_PROBLEMS[because]}`,
    "continue-not-resumed": ({ slice, phase }) => `${slice} has a continue.md with Remaining Work, but the phase is ${phase}`,
    "model-alias": ({ phase, written }) => `An alias stands for the Model ID of ${phase}: ${written}`,
    "model-invalid": ({ phase, written }) => `Invalid Model ID for ${phase}: ${written || "(empty)"}`,
    "model-row-uneven": ({ phase }) => `The row of ${phase} has more or fewer cells than the header, so its Model ID is not known`,
    "model-suspect": ({ written }) => `This Model ID may be misspelt: ${written}`,
    "model-unlisted": ({ written }) => `A Model ID that is not on the known list is kept: ${written}`,
    "prefs-legacy": ({ file, rejected, isSoleSource }) => `Legacy preferences in use: ${file}${rejected ? " (the installed Forge rejects them)" : ""}${isSoleSource ? " (the installed Forge reads nothing else: update it first)" : ""}`,
    "prefs-catalog-unread": ({ file }) => `Keep ${file}: the installed Forge reads only Markdown, and not the JSONC catalog`,
    "prefs-shadowed": ({ file }) => `Legacy preferences shadowed (inert, safe to delete): ${file}`,
    "prefs-shadowed-values": ({ file, keys }) => `Legacy preferences shadowed (inert, keep them): ${file} — ${keys.length > 0 ? `it holds values that the JSONC lacks: ${listOf(keys)}` : "it could not be compared with the JSONC"}`,
    "prefs-error-flag": ({ place, message }) => `Preferences with a parse error: ${place} — ${message}`,
    "prefs-parse-error": ({ place, failure }) => `Preferences with a parse error: ${place} — ${failure.reason("en")}`,
    "prefs-invalid-value": ({ key, message }) => `Invalid value: ${key} — ${message}`,
    "prefs-catalog-stale": ({ sections }) => `Catalog out of date (${(0, import_core28.plural)(sections.length, "new section")}): ${listOf(sections)}`,
    "agents-missing": ({ agents }) => `Forge's agents are missing: ${listOf(agents)}`,
    "decisions-header-missing": () => "DECISIONS.md lacks its table's header",
    "decisions-other-header": () => "The table in DECISIONS.md has other columns than Forge's",
    "memory-header-missing": () => "AUTO-MEMORY.md does not start with its header",
    "boundary-map-missing": () => "The roadmap has no Boundary Map",
    "bad-json-line": ({ count, braced }) => braced ? "An event that is not valid JSON" : (0, import_core28.plural)(count, "line of the log is not an event", "lines of the log are not events"),
    "gitignore-missing": ({ path }) => `Git does not ignore ${path}`,
    "personal-file-exposed": ({ path }) => `A rule in .gitignore is not enough for ${path}: it is tracked, or another rule cancels that one`,
    "roadmap-missing": ({ milestone }) => `${milestone} holds work, but has no roadmap`,
    "roadmap-unreadable": () => 'The slices of this roadmap cannot be read: write "- [ ] **S01: Title**"',
    "slice-not-in-roadmap": ({ slice }) => `${slice} has a folder, but is not on the roadmap`,
    "slice-plan-missing": ({ slice }) => `${slice} has tasks, but no plan`,
    "slice-plan-unreadable": () => 'The tasks of this plan cannot be read: write "- [ ] **T01: Title**"',
    "task-not-in-plan": ({ task }) => `${task} has files, but is not in the slice's plan`,
    "task-plan-missing": ({ task }) => `${task} is the next task, but has no plan`,
    "marks-unread": ({ ids }) => `Not checked, since the mark is in no known form or status column: ${listOf(ids)}`,
    "duplicate-id": ({ id }) => `The id ${id} is used twice`,
    "dependency-missing": ({ slice, needs }) => `${slice} depends on ${needs}, which is not on the roadmap`,
    "dependency-cycle": ({ slices }) => `Circular dependency: ${listOf(slices, " → ")} → ${slices[0]}`
  },
  remedies: {
    set: (values) => values,
    tick: () => "mark [x]",
    untick: () => "back to [ ]",
    stub: () => "create a summary stub",
    "tick-and-stub": () => "mark [x] and create a summary stub",
    "remove-status": () => "remove the status line",
    add: (text) => `add ${text}`,
    create: () => "create",
    delete: () => "delete",
    cleared: () => "resolved by another fix",
    move: (file) => `move to ${file}`,
    install: (installer) => `run ${installer} --update`
  },
  hindrance(hindrance) {
    if (hindrance.because === "file") return hindrance.failure.describe("en");
    return hindrance.because === "installer-failed" ? `the installer did not install them: ${hindrance.detail}` : HINDRANCES[hindrance.because];
  },
  errorFlag: {
    removed: "Parse-error flag removed (the preferences are corrected)",
    kept: "Parse-error flag kept (the preferences are still invalid)"
  },
  advice: {
    migration: (command) => `Migration: ${command}`,
    migrate: "Run /forge-update to migrate to JSONC.",
    rescaffold: "Run /forge-update to re-scaffold (active blocks are kept).",
    correct: "Correct it and run /forge-doctor again."
  },
  suggested: (command) => `Suggested: ${command}`,
  deletions: {
    title: (count) => `Would delete (${count}):`,
    lines: (count, file) => `${(0, import_core28.plural)(count, "line")} of ${file}`
  },
  footer: {
    toFix: (flags) => `To fix: /forge-doctor ${flags}`,
    counts: (fixed, passed, skipped2) => `Fixed: ${fixed} OK: ${passed} Skipped: ${skipped2}`,
    ready: "The project is ready for Forge's /forge-auto",
    holdup: {
      blocked: (file) => `The work is blocked, and waits for a person: ${file}`,
      "hollow-plan": (file) => `Fill in the next plan, whose steps are only placeholders: ${file}`
    },
    nothingChanged: (flags) => `No file was changed. Run /forge-doctor ${flags} to apply.`,
    toUndo: "To undo: /forge-doctor --undo",
    installerNotUndone: "--undo does not cover what the installer does."
  }
};

// src/doctor/messages/pt.ts
var import_core29 = new Proxy({}, { get: (_, name) => (import_core29 = require("./core.js"))[name] });
var PHASE_PROBLEMS2 = {
  "no-checkpoint": "não há continue.md no slice ativo",
  "no-task": "não há task ativa",
  "plan-exists": "o slice já tem plano",
  "tasks-pending": "o slice tem tasks pendentes",
  "roadmap-exists": "o ROADMAP já existe",
  "no-milestone": "não há milestone ativa"
};
var CHECKPOINT_PROBLEMS2 = {
  finished: "o trabalho já terminou",
  "no-remaining-work": "não tem Remaining Work",
  "not-active": "tem Remaining Work, mas o slice não é o ativo",
  "active-unknown": "tem Remaining Work, e o STATE não diz qual slice está ativo"
};
var HINDRANCES2 = {
  database: "o gsd.db é o dono deste arquivo",
  generated: "arquivo gerado, não é editado",
  linked: "um link leva para fora de .gsd/",
  "no-installer": "o repo_path global não leva a um install.sh",
  "installer-not-asked": "o instalador sobrescreve agentes editados e não pode ser desfeito, por isso só roda com --fix --run-installer"
};
var pt = {
  header: {
    diagnose: "forge-doctor — diagnóstico",
    fix: "forge-doctor --fix — correção",
    preview: "forge-doctor --fix --dry-run — preview"
  },
  notInitialised: "Projeto não inicializado. Execute /forge-init.",
  refusedWhileLive: (marker) => `${marker}: há uma execução em andamento, por isso nada foi alterado. Aguarde o fim dela. Após uma queda, um marcador vale por no máximo 30 minutos.`,
  dialect: {
    "gsd-2": "Projeto do gsd-2: somente diagnóstico, pois um banco de dados pode ser o dono destes arquivos.",
    other: "Esta pasta .gsd/ não é do Forge nem do gsd-2. Nada foi verificado nem alterado."
  },
  passed: {
    "pre-flight": "Arquivos base presentes; nenhuma execução em andamento.",
    C1: "STATE não aponta para trabalho encerrado.",
    C1a: "Milestone ativa coerente.",
    C1b: "Slice ativo coerente.",
    C1c: "Task ativa coerente.",
    C1d: "Fase coerente.",
    C2a: "Checkboxes das tasks em sincronia.",
    C2b: "Checkboxes dos slices em sincronia.",
    structure: "Roadmaps, planos e dependências coerentes.",
    C3a: "Nenhuma task presa em RUNNING.",
    C3b: "Planos pendentes com todas as seções.",
    C4: "Nenhum continue.md órfão.",
    C5: "Nenhum Model ID a corrigir.",
    C5a: "Nenhuma prefs markdown legada remanescente.",
    C5b: "Nenhuma flag de erro de parse pendente.",
    C5c: "Nenhum valor de prefs inválido.",
    "C5d:global": "Catálogo global atualizado.",
    "C5d:local": "Catálogo local atualizado.",
    C6: "Agentes do Forge instalados.",
    "C7:decisions": "DECISIONS.md em ordem.",
    "C7:memory": "AUTO-MEMORY.md em ordem.",
    "C7:standards": "CODING-STANDARDS.md presente.",
    "C7:boundaries": "Nenhum ROADMAP aberto sem Boundary Map.",
    "C7:events": "Nenhuma linha inválida em events.jsonl.",
    C8: "Prefs pessoais ignoradas pelo git."
  },
  findings: {
    "file-missing": ({ file }) => `${file} não existe`,
    "file-unreadable": ({ failure }) => failure.describe("pt"),
    "run-live": () => "Execução em andamento: --fix é recusado até ela terminar",
    "stale-run-marker": ({ replayed }) => replayed ? "Uma execução parou nesta transação. Não apague: o Forge a retoma" : "Marcador de uma execução que parou sem encerrar",
    "state-missing": () => "STATE.md não existe: sem ele, todas as milestones são verificadas",
    "state-unreadable": ({ field = "o trabalho ativo", contradicts }) => contradicts ? `STATE dá dois valores diferentes para ${field}` : `STATE não informa ${field} em formato conhecido`,
    "state-milestone-missing": ({ milestone }) => `STATE aponta para a milestone ${milestone}, que não existe`,
    "state-slice-missing": ({ slice }) => `STATE aponta para o slice ${slice}, que não existe`,
    "state-task-missing": ({ task }) => `STATE aponta para a task ${task}, que não tem plano no slice ativo`,
    "state-phase": ({ phase, because }) => `Fase ${phase}, mas ${PHASE_PROBLEMS2[because]}`,
    "state-behind": ({ id, because, next }) => ({
      archived: `STATE aponta para ${id}, que já foi arquivada`,
      closed: `STATE aponta para ${id}, que já encerrou`,
      done: `STATE aponta para ${id}, que já foi concluída${next ? `; a próxima é ${next}` : ""}`,
      omitted: `STATE não lista ${id}, que existe`
    })[because],
    "next-action-stale": ({ action }) => `Next Action não corresponde à posição, e o Forge se guia por ela: ${action}`,
    "work-unfinished": ({ id, unread }) => unread ? `O resultado registrado para ${id} não foi entendido` : `${id} consta como trabalho parcial, bloqueado ou com falha`,
    "task-open-has-summary": ({ task, done }) => done ? `${task} está [ ], mas foi concluída e tem SUMMARY` : `${task} está [ ], mas tem um SUMMARY que não indica aprovação`,
    "task-done-no-summary": ({ task }) => `${task} tem status DONE, mas não está [x] nem tem SUMMARY`,
    "task-ticked-no-summary": ({ task }) => `${task} está [x], mas não tem SUMMARY`,
    "task-ticked-unverified": ({ task }) => `${task} está [x], mas o SUMMARY não indica aprovação`,
    "placeholder-summary": ({ id }) => `O SUMMARY de ${id} é só um stub`,
    "slice-open-has-summary": ({ slice, tasksDone }) => `${slice} está [ ], mas tem SUMMARY${tasksDone ? "" : "; nem toda task consta como concluída"}`,
    "slice-open-tasks-done": ({ slice }) => `${slice} está [ ], mas todas as tasks foram concluídas`,
    "slice-awaits-closing": ({ slice }) => `${slice} não tem tasks pendentes: aguardando complete-slice`,
    "slice-ticked-no-summary": ({ slice }) => `${slice} está [x], mas não tem SUMMARY`,
    "closed-slice-open-tasks": ({ slice, tasks }) => `${slice} consta como concluído, mas tem tasks em aberto: ${listOf(tasks)}`,
    "stuck-running": ({ task, active }) => `${task} presa em status: RUNNING${active ? "" : ", fora do slice ativo"}`,
    "plan-sections-missing": ({ task, sections }) => `Faltam seções no plano de ${task}: ${listOf(sections)}`,
    "orphan-continue": ({ slice, because }) => `continue.md órfão em ${slice}: ${CHECKPOINT_PROBLEMS2[because]}`,
    "continue-not-resumed": ({ slice, phase }) => `${slice} tem continue.md com Remaining Work, mas a fase é ${phase}`,
    "model-alias": ({ phase, written }) => `Alias no lugar do Model ID de ${phase}: ${written}`,
    "model-invalid": ({ phase, written }) => `Model ID inválido em ${phase}: ${written || "(vazio)"}`,
    "model-row-uneven": ({ phase }) => `A linha de ${phase} tem mais ou menos células que o cabeçalho, por isso seu Model ID é incerto`,
    "model-suspect": ({ written }) => `Model ID com possível erro de digitação: ${written}`,
    "model-unlisted": ({ written }) => `Model ID fora da lista conhecida, mantido: ${written}`,
    "prefs-legacy": ({ file, rejected, isSoleSource }) => `Prefs legada honrada: ${file}${rejected ? " (o Forge instalado a rejeita)" : ""}${isSoleSource ? " (o Forge instalado só lê markdown: atualize-o antes)" : ""}`,
    "prefs-catalog-unread": ({ file }) => `Mantenha ${file}: o Forge instalado só lê markdown, e não o catálogo JSONC`,
    "prefs-shadowed": ({ file }) => `Prefs legada shadowed (inerte, seguro deletar): ${file}`,
    "prefs-shadowed-values": ({ file, keys }) => `Prefs legada shadowed (inerte, não apague): ${file} — ${keys.length > 0 ? `tem valores que o JSONC não tem: ${listOf(keys)}` : "não pôde ser comparada com o JSONC"}`,
    "prefs-error-flag": ({ place, message }) => `Prefs com erro de parse: ${place} — ${message}`,
    "prefs-parse-error": ({ place, failure }) => `Prefs com erro de parse: ${place} — ${failure.reason("pt")}`,
    "prefs-invalid-value": ({ key, message }) => `Valor inválido: ${key} — ${message}`,
    "prefs-catalog-stale": ({ sections }) => `Catálogo desatualizado (${sections.length} seções novas): ${listOf(sections)}`,
    "agents-missing": ({ agents }) => `Agentes do Forge ausentes: ${listOf(agents)}`,
    "decisions-header-missing": () => "DECISIONS.md sem o cabeçalho da tabela",
    "decisions-other-header": () => "A tabela de DECISIONS.md tem outras colunas que as do Forge",
    "memory-header-missing": () => "AUTO-MEMORY.md não começa com o cabeçalho",
    "boundary-map-missing": () => "ROADMAP sem Boundary Map",
    "bad-json-line": ({ count, braced }) => braced ? "Evento que não é JSON válido" : (0, import_core29.plural)(count, "linha do log não é um evento", "linhas do log não são eventos"),
    "gitignore-missing": ({ path }) => `${path} não é ignorado pelo git`,
    "personal-file-exposed": ({ path }) => `Uma regra no .gitignore não basta para ${path}: ele está versionado, ou outra regra a anula`,
    "roadmap-missing": ({ milestone }) => `${milestone} tem trabalho, mas não tem ROADMAP`,
    "roadmap-unreadable": () => 'Não foi possível ler os slices do ROADMAP: use "- [ ] **S01: Título**"',
    "slice-not-in-roadmap": ({ slice }) => `${slice} tem pasta, mas não está no ROADMAP`,
    "slice-plan-missing": ({ slice }) => `${slice} tem tasks, mas não tem plano`,
    "slice-plan-unreadable": () => 'Não foi possível ler as tasks do plano: use "- [ ] **T01: Título**"',
    "task-not-in-plan": ({ task }) => `${task} tem arquivos, mas não está no plano do slice`,
    "task-plan-missing": ({ task }) => `${task} é a próxima task, mas não tem plano`,
    "marks-unread": ({ ids }) => `Sem verificação, pois a marca não está em formato conhecido nem em coluna de status: ${listOf(ids)}`,
    "duplicate-id": ({ id }) => `O ID ${id} está repetido`,
    "dependency-missing": ({ slice, needs }) => `${slice} depende de ${needs}, que não está no ROADMAP`,
    "dependency-cycle": ({ slices }) => `Dependência circular: ${listOf(slices, " → ")} → ${slices[0]}`
  },
  remedies: {
    set: (values) => values,
    tick: () => "marcar [x]",
    untick: () => "voltar a [ ]",
    stub: () => "criar stub do SUMMARY",
    "tick-and-stub": () => "marcar [x] e criar stub do SUMMARY",
    "remove-status": () => "remover a linha de status",
    add: (text) => `acrescentar ${text}`,
    create: () => "criar",
    delete: () => "apagar",
    cleared: () => "resolvido por outra correção",
    move: (file) => `mover para ${file}`,
    install: (installer) => `rodar ${installer} --update`
  },
  hindrance(hindrance) {
    if (hindrance.because === "file") return hindrance.failure.describe("pt");
    return hindrance.because === "installer-failed" ? `o instalador não os instalou: ${hindrance.detail}` : HINDRANCES2[hindrance.because];
  },
  errorFlag: {
    removed: "Flag de erro de parse removida (config já corrigida)",
    kept: "Flag de erro de parse mantida (config ainda inválida)"
  },
  advice: {
    migration: (command) => `Migração: ${command}`,
    migrate: "Rode /forge-update para migrar para JSONC.",
    rescaffold: "Rode /forge-update para re-scaffold (preserva blocos ativos).",
    correct: "Corrija e rode /forge-doctor de novo."
  },
  suggested: (command) => `Sugestão: ${command}`,
  deletions: {
    title: (count) => `Seria apagado (${count}):`,
    lines: (count, file) => `${(0, import_core29.plural)(count, "linha")} de ${file}`
  },
  footer: {
    toFix: (flags) => `Para corrigir: /forge-doctor ${flags}`,
    counts: (fixed, passed, skipped2) => `Corrigidos: ${fixed} OK: ${passed} Skipped: ${skipped2}`,
    ready: "Projeto pronto para /forge-auto",
    holdup: {
      blocked: (file) => `O trabalho está bloqueado, à espera de uma pessoa: ${file}`,
      "hollow-plan": (file) => `Preencha o próximo plano, cujos passos ainda estão em branco: ${file}`
    },
    nothingChanged: (flags) => `Nenhum arquivo alterado. Execute /forge-doctor ${flags} para aplicar.`,
    toUndo: "Para desfazer: /forge-doctor --undo",
    installerNotUndone: "O --undo não cobre o que o instalador faz."
  }
};

// src/doctor/messages/messages.ts
function messagesIn(lang) {
  return (0, import_core30.inLanguage)({ pt, en }, lang, pt);
}

// src/doctor/messages/rules.ts
var RULES = {
  "file-missing": {
    meaning: "A file that Forge expects is absent.",
    fix: "--fix creates DECISIONS.md, AUTO-MEMORY.md and CODING-STANDARDS.md. Forge's /forge-init writes the others."
  },
  "file-unreadable": {
    meaning: "A file or folder cannot be read, so nothing is concluded from it.",
    fix: "Correct the cause that the message names."
  },
  "run-live": { meaning: "A run is under way, so --fix and --undo refuse.", fix: "Wait for it to end." },
  "stale-run-marker": {
    meaning: "A marker claims a run that has stopped.",
    fix: "Delete the marker, unless it is a transaction, which Forge replays."
  },
  "state-missing": {
    meaning: "There is no STATE.md, so every milestone is checked.",
    fix: "Restore it, or let the program that owns the tree write it."
  },
  "state-unreadable": {
    meaning: "STATE gives the active work in no known form, or gives a field two values.",
    fix: "Write each field once, as **Active Milestone:** M001."
  },
  "state-milestone-missing": {
    meaning: "The active milestone has no folder.",
    fix: "--fix points STATE at the last milestone and goes idle."
  },
  "state-slice-missing": {
    meaning: "The active slice has no folder and is not on the roadmap.",
    fix: "--fix points STATE at the first open slice, or goes back to plan-milestone."
  },
  "state-task-missing": {
    meaning: "The active task has no plan in the active slice.",
    fix: "--fix points STATE at the first pending task, or at complete-slice."
  },
  "task-plan-missing": {
    meaning: "The active task is the first pending one, but has no plan file.",
    fix: "Write its plan, or plan the slice again."
  },
  "state-phase": {
    meaning: "The phase contradicts the files.",
    fix: "--fix sets the phase, and the task, that the files call for."
  },
  "state-behind": {
    meaning: "STATE points at work that is closed or done, or omits a milestone.",
    fix: "Point STATE at the next work. For an archived milestone, --fix goes idle."
  },
  "next-action-stale": {
    meaning: "STATE's Next Action orders work that is done or absent, or a fix has moved the position away from it.",
    fix: "--fix corrects a bare order such as Execute T08. Rewrite any other text by hand."
  },
  "work-unfinished": {
    meaning: "A task or a slice is recorded as partial, blocked or failed, or its result is not understood.",
    fix: "Finish the work, and record the result."
  },
  "task-open-has-summary": {
    meaning: "A task is open but has a summary.",
    fix: "--fix ticks it when it is done. Otherwise read the summary and decide."
  },
  "task-done-no-summary": {
    meaning: "A task is DONE, but is not ticked and has no summary.",
    fix: "--fix ticks it and writes a stub."
  },
  "task-ticked-no-summary": {
    meaning: "A task is ticked but has no summary.",
    fix: "--fix writes a stub for a DONE task, and un-ticks one that nothing shows to be done."
  },
  "task-ticked-unverified": {
    meaning: "A task is ticked, and its summary gives no pass or calls it unfinished.",
    fix: "Verify it and record the result, or un-tick it."
  },
  "placeholder-summary": { meaning: "A summary is a doctor's stub, or has no body.", fix: "Write the real summary." },
  "slice-open-has-summary": {
    meaning: "A slice is open but has a real summary.",
    fix: "--fix ticks it when all its tasks are done. Otherwise settle those tasks first."
  },
  "slice-open-tasks-done": {
    meaning: "A slice that is not the active one is open, and all its tasks are done.",
    fix: "--fix ticks it and writes a stub."
  },
  "slice-awaits-closing": {
    meaning: "The active slice has no pending task, and its closing step is still to run.",
    fix: "--fix sets the phase to complete-slice."
  },
  "slice-ticked-no-summary": {
    meaning: "A slice is ticked but has no summary.",
    fix: "--fix writes a stub when all its tasks are done and it is not the active slice."
  },
  "closed-slice-open-tasks": {
    meaning: "A slice is ticked or closed, but its plan has open tasks.",
    fix: "--fix un-ticks a slice that is not closed. Otherwise finish, tick or remove the tasks."
  },
  "roadmap-missing": { meaning: "A milestone has slices or a summary, but no roadmap.", fix: "Restore the roadmap." },
  "roadmap-unreadable": {
    meaning: "A roadmap seems to list slices, in no known form.",
    fix: "Write each as - [ ] **S01: Title**."
  },
  "slice-not-in-roadmap": {
    meaning: "A slice has a folder, but no line on the roadmap.",
    fix: "List it, or remove the folder."
  },
  "slice-plan-missing": { meaning: "A slice has task files, but no plan.", fix: "Restore the plan." },
  "slice-plan-unreadable": {
    meaning: "A slice plan seems to list tasks, in no known form.",
    fix: "Write each as - [ ] **T01: Title**."
  },
  "task-not-in-plan": {
    meaning: "A task has files, but no line in the slice plan.",
    fix: "List it, or remove its files."
  },
  "marks-unread": {
    meaning: "A mark is in no known form, or in a column whose header does not name it as the status.",
    fix: "If it is the status, write [x] or [ ], and head the column Status."
  },
  "duplicate-id": {
    meaning: "Two lines or two folders bear one id. Their boxes are not changed.",
    fix: "Renumber or remove one."
  },
  "dependency-missing": {
    meaning: "A slice depends on one that is not on the roadmap.",
    fix: "Correct the dependency."
  },
  "dependency-cycle": {
    meaning: "Slices depend on one another, so none can start.",
    fix: "Remove one of the dependencies."
  },
  "stuck-running": {
    meaning: "A task plan says RUNNING, and no run is on it.",
    fix: "--fix removes the status in the active slice. Elsewhere set it by hand."
  },
  "plan-sections-missing": {
    meaning: "A pending plan in the active slice lacks Goal, Must-Haves, Steps or Standards.",
    fix: "--fix appends each as a section to fill in."
  },
  "orphan-continue": {
    meaning: "A checkpoint belongs to finished work, to another slice, or lists no remaining work.",
    fix: "--fix deletes it only when its work is finished. Otherwise read it and decide."
  },
  "continue-not-resumed": {
    meaning: "The active slice has a checkpoint with Remaining Work, and the phase is not resume.",
    fix: "--fix sets the phase."
  },
  "model-alias": { meaning: "The phase table has an alias in its Model ID column.", fix: "--fix writes the full id." },
  "model-invalid": {
    meaning: "A Model ID cell is empty, or names no model.",
    fix: "--fix writes the default of the phase."
  },
  "model-row-uneven": {
    meaning: "A row of the phase table has more or fewer cells than the header.",
    fix: "Give it one cell for each column."
  },
  "model-suspect": { meaning: "A Model ID looks misspelt.", fix: "Correct it by hand." },
  "model-unlisted": {
    meaning: "A Model ID is well formed, but not on the known list.",
    fix: "Nothing, if the model exists."
  },
  "prefs-legacy": { meaning: "Markdown preferences are still in use.", fix: "Run /forge-update." },
  "prefs-catalog-unread": {
    meaning: "A JSONC catalog stands beside Markdown, and the installed Forge reads only the Markdown.",
    fix: "Keep the Markdown until Forge is updated."
  },
  "prefs-shadowed": {
    meaning: "A JSONC catalog hides a Markdown file, and holds all its values.",
    fix: "Delete the Markdown file."
  },
  "prefs-shadowed-values": {
    meaning: "A JSONC catalog hides a Markdown file that may hold values of its own.",
    fix: "Copy the values that you want into the catalog, then delete the file."
  },
  "prefs-error-flag": {
    meaning: "Forge's hook has flagged a parse error in the preferences.",
    fix: "Correct the file. --fix then removes the flag."
  },
  "prefs-parse-error": {
    meaning: "A preference file, or the installed schema, cannot be read.",
    fix: "Correct the line that the message names."
  },
  "prefs-invalid-value": {
    meaning: "A preference has an unknown key, or a value that the schema rejects.",
    fix: "Correct it by hand."
  },
  "prefs-catalog-stale": { meaning: "A catalog lacks sections that the schema has.", fix: "Run /forge-update." },
  "agents-missing": {
    meaning: "Some of Forge's six agent files are not installed.",
    fix: "Run install.sh --update. --fix --run-installer does so, from the global repo_path."
  },
  "decisions-header-missing": {
    meaning: "DECISIONS.md has no table header.",
    fix: "--fix adds it, and keeps every row."
  },
  "decisions-other-header": {
    meaning: "The table in DECISIONS.md has other columns than Forge's.",
    fix: "Convert the rows by hand, or keep your columns."
  },
  "memory-header-missing": { meaning: "AUTO-MEMORY.md does not start with its header.", fix: "--fix prepends it." },
  "boundary-map-missing": {
    meaning: "The roadmap of an open milestone has no Boundary Map.",
    fix: "--fix appends the section."
  },
  "bad-json-line": {
    meaning: "A line of events.jsonl is not a JSON object.",
    fix: "--fix moves lines without braces to events.jsonl.rejected. Correct the others by hand."
  },
  "gitignore-missing": { meaning: "Git does not ignore a personal file.", fix: "--fix adds it to .gitignore." },
  "personal-file-exposed": {
    meaning: "A personal file is tracked, or another rule cancels its ignore rule.",
    fix: "Run git rm --cached on it, or remove the other rule."
  }
};

// src/doctor/model/readiness.ts
function holdupsOf(project) {
  const { cursors, rootState } = project.now;
  const states = /* @__PURE__ */ new Set([...rootState ? [rootState] : [], ...cursors.map(({ state }) => state)]);
  const plans = cursors.flatMap(({ state, milestone, slice }) => {
    if (!milestone || !slice) return [];
    const view = { project, milestone, slice };
    const candidates = [state.position.task, nextStep(view)?.task].flatMap((id) => id && findTask(slice, id) || []);
    return candidates.find((task) => isPending(view, task))?.planFile ?? [];
  });
  return [
    ...[...states].filter((state) => state.blocked).map(({ file }) => ({ because: "blocked", file })),
    ...[...new Set(plans)].filter((file) => project.reader.parse(file, isHollowPlan)).map((file) => ({ because: "hollow-plan", file }))
  ];
}

// src/doctor/report.ts
var import_core31 = new Proxy({}, { get: (_, name) => (import_core31 = require("./core.js"))[name] });
var OPEN_ICONS = { ...import_core31.SEVERITY_ICONS, info: "⏭" };
var STATUS_ICONS = { fixed: "🔧", "would-fix": "👁", skipped: "⏭" };
function reportRun(messages, run) {
  const { mode, dialect } = run;
  const byCheck = (0, import_core31.groupBy)(run.outcomes, (outcome) => outcome.check);
  const findings = [];
  const lines = [{ text: messages.header[mode], tone: "strong" }, ""];
  if (dialect === "gsd-2") lines.push(messages.dialect[dialect], "");
  let passed = 0;
  for (const check of /* @__PURE__ */ new Set([...run.checks, ...byCheck.keys()])) {
    const outcomes = byCheck.get(check) ?? [];
    if (outcomes.length === 0) {
      lines.push({ text: `✓ ${messages.passed[check]}`, tone: "good" });
      passed++;
    }
    for (const outcome of outcomes) {
      const finding = reported(messages, mode, outcome);
      findings.push(finding);
      lines.push(...linesOf(finding, mode === "diagnose" ? adviceFor(messages, outcome.finding) : [], messages));
    }
  }
  const patch = run.patch === "" ? [] : ["", ...(0, import_core31.patchLines)(run.patch)];
  return {
    findings,
    lines: [...lines, ...deletions(messages, run), ...patch, "", ...footer(messages, run, findings, passed)]
  };
}
function deletions({ deletions: words }, { mode, outcomes }) {
  if (mode !== "preview") return [];
  const edits = outcomes.flatMap(
    ({ finding, resolved }) => resolved && finding.remedy?.action !== "cleared" ? finding.edits ?? [] : []
  );
  const files = edits.filter((edit) => edit.kind === "delete").map(({ file }) => `    ${file}`);
  const cuts = (0, import_core31.groupBy)(
    edits.filter((edit) => edit.kind === "splice" && edit.text === ""),
    (edit) => edit.file
  );
  const shortened = [...cuts].map(([file, { length }]) => `    ${words.lines(length, file)}`);
  const all = [...files, ...shortened];
  return all.length === 0 ? [] : ["", { text: words.title(all.length), tone: "strong" }, ...all];
}
function reported(messages, mode, { check, finding, resolved }) {
  const status = mode === "diagnose" ? "open" : !resolved ? "skipped" : mode === "fix" ? "fixed" : "would-fix";
  const base = (0, import_core31.reportFinding)(finding, messages.findings, status);
  const { remedy, hindrance } = finding;
  let message = base.message;
  if (finding.code === "prefs-error-flag" && mode !== "diagnose" && !hindrance)
    message = messages.errorFlag[resolved ? "removed" : "kept"];
  else if (resolved && remedy && mode !== "diagnose")
    message += ` → ${messages.remedies[remedy.action](remedy.detail ?? "")}`;
  else if (!resolved && hindrance) message += ` (${messages.hindrance(hindrance)})`;
  const suggestion = resolved ? void 0 : suggestionFor(finding);
  return { ...base, message, check: check.replace(/:.*/, ""), fixable: resolved, suggestion };
}
function suggestionFor({ file, suggestion, hindrance }) {
  if (hindrance?.because === "file" && hindrance.failure.code === "file-read-only")
    return `chmod u+w ${(0, import_core31.shellWord)(hindrance.failure.file)}`;
  return suggestion ?? `cat ${(0, import_core31.shellWord)(file)}`;
}
function adviceFor({ advice }, finding) {
  if (finding.code === "prefs-legacy") return [advice.migration(finding.data.migrate), advice.migrate];
  if (finding.code === "prefs-catalog-stale") return [advice.rescaffold];
  return finding.code === "prefs-error-flag" || finding.code === "prefs-parse-error" ? [advice.correct] : [];
}
function linesOf(finding, advice, messages) {
  const { status, severity, message, suggestion } = finding;
  const icon = status === "open" ? OPEN_ICONS[severity] : STATUS_ICONS[status];
  const place = message.includes(finding.file) ? "" : `  [${(0, import_core31.placeOf)(finding)}]`;
  const follow = status === "skipped" && suggestion ? [messages.suggested(suggestion)] : advice;
  return [
    {
      text: `${icon} ${message}${place}`,
      tone: status === "open" || status === "skipped" ? severity : "good",
      finding
    },
    ...follow.map((text) => ({ text: `    ${text}`, tone: "faint", finding }))
  ];
}
function footer({ footer: words }, run, findings, passed) {
  const { mode, dialect, home, holdups } = run;
  const flags = ["--fix", ...run.all ? ["--all"] : [], ...home?.usesInstaller ? ["--run-installer"] : []].join(" ");
  if (mode === "diagnose") {
    const { error, warning } = (0, import_core31.countBySeverity)(findings);
    const counts = { text: `FAILs: ${error} WARNs: ${warning} OK: ${passed}`, tone: "strong" };
    return error + warning > 0 && dialect === "forge" ? [counts, words.toFix(flags)] : [counts];
  }
  const skipped2 = findings.filter((finding) => finding.status === "skipped");
  const isClear = dialect === "forge" && holdups.length === 0 && skipped2.every((finding) => finding.severity === "info");
  return [
    ...mode === "fix" && run.undoable ? [words.toUndo] : [],
    ...home?.usesInstaller ? [words.installerNotUndone] : [],
    { text: words.counts(findings.length - skipped2.length, passed, skipped2.length), tone: "strong" },
    ...mode === "preview" ? [words.nothingChanged(flags)] : isClear ? [words.ready] : [],
    ...holdups.map(({ because, file }) => words.holdup[because](file))
  ];
}

// src/doctor/write-rules.ts
var import_core32 = new Proxy({}, { get: (_, name) => (import_core32 = require("./core.js"))[name] });
function isDoctorsFile(workspace, real) {
  return real === GITIGNORE || (0, import_core32.isWithin)(realPath(workspace, GSD), real);
}
function withinRules(project, { name, run }) {
  const { workspace } = project.context;
  const allowed = (finding) => {
    const { edits, ...unfixed } = finding;
    if (!edits) return finding;
    if (project.dialect !== "forge") return unfixed;
    if (project.hasDatabase && edits.some(({ file }) => /^\.gsd\/(?:state\.md$|milestones\/)/i.test(file)))
      return { ...unfixed, hindrance: { because: "database" } };
    if (edits.some(({ file }) => !isDoctorsFile(workspace, realPath(workspace, file))))
      return { ...unfixed, hindrance: { because: "linked" } };
    return finding;
  };
  return { name, run: () => run().map(allowed) };
}
function realPath(workspace, path) {
  return workspace.entry(path)?.real ?? (0, import_core32.childOf)(realPath(workspace, (0, import_core32.parentOf)(path)), (0, import_core32.nameOf)(path));
}

// src/doctor/doctor.ts
var COMMAND = "forge-doctor";
function runDoctor(shared, options = {}) {
  const context = { ...shared, workspace: shared.workspace.fork() };
  return options.undo ? undoLastFix(context, options.dryRun ?? false) : examine(context, options);
}
function examine(context, options) {
  const { fix, dryRun, all = false, runInstaller = false, scripts } = options;
  const { workspace } = context;
  const mode = dryRun ? "preview" : fix ? "fix" : "diagnose";
  const messages = messagesIn(context.lang);
  const project = new Project(context, all);
  const { dialect } = project;
  if (!project.isInitialised) throw new import_core33.Failure("not-initialised", (lang) => messagesIn(lang).notInitialised);
  const before = progressOf(project);
  if (dialect === "other") {
    const lines = [{ text: messages.header[mode], tone: "strong" }, "", messages.dialect.other];
    const fields2 = { dialect, milestones: before, changes: [] };
    return {
      command: COMMAND,
      lines,
      findings: [],
      rules: (0, import_core33.ruleList)(RULES),
      coverage: { checked: {}, notChecked: [] },
      fields: fields2
    };
  }
  if (mode === "fix") refuseWhileLive(project.markers);
  const prefs = dialect === "forge" ? (0, import_preferences3.resolvePrefs)(context) : void 0;
  const checks = projectChecks(project, prefs, scripts).map((check) => withinRules(project, check));
  const outcomes = settle(workspace, checks, mode);
  const ownChanges = mode === "diagnose" ? [] : workspace.changes();
  const tables = prefs ? repairGlobalTables(prefs, mode) : [];
  if (mode === "fix" && dialect === "forge")
    (0, import_core33.save)(context, COMMAND, [{ root: workspace.root, changes: ownChanges }, ...tables]);
  const home = prefs && repairHome(context, prefs, tables, mode, runInstaller);
  const changes = mode === "diagnose" ? [] : [...ownChanges, ...home?.changes ?? []];
  const names2 = /* @__PURE__ */ new Set([...checks.map((check) => check.name), ...home ? ["C6"] : []]);
  const report = reportRun(messages, {
    mode,
    dialect,
    all,
    checks: names2,
    outcomes: [...outcomes, ...home?.outcomes ?? []],
    patch: mode === "preview" ? (0, import_core33.patchOf)(changes) : "",
    undoable: changes.length > 0,
    holdups: mode === "fix" && dialect === "forge" ? holdupsOf(project) : [],
    home
  });
  const fields = {
    dialect,
    milestones: mode === "fix" ? progressOf(project) : before,
    changes: listed(changes)
  };
  return { command: COMMAND, ...report, rules: (0, import_core33.ruleList)(RULES), coverage: { checked: {}, notChecked: [] }, fields };
}
function undoLastFix(context, dryRun) {
  if (!context.workspace.entry(GSD)) throw new import_core33.Failure("not-initialised", (lang) => messagesIn(lang).notInitialised);
  if (!dryRun) refuseDuringRun(context);
  const result = (0, import_core33.runUndo)(context, context.lang ?? "pt", { command: COMMAND, dryRun });
  return { ...result, fields: { ...result.fields, milestones: [] } };
}
function refuseDuringRun(context) {
  refuseWhileLive(readMarkers(new Reader(context.workspace), context));
}
function refuseWhileLive(markers2) {
  const live = markers2.find((marker) => marker.live);
  if (live) throw new import_core33.Failure("run-live", (lang) => messagesIn(lang).refusedWhileLive(live.file));
}
function listed(changes) {
  return changes.map((change) => ({ file: change.file, action: (0, import_core33.actionOf)(change) }));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  refuseDuringRun,
  runDoctor
});
module.exports = { ...module.exports };
