import { cached, type Markdown, type Range, titleRange } from '../../../core/index.ts';
import type { Document } from '../../../project/documents/index.ts';
import type { Passage } from './passages.ts';

const BLANK = /[<>$%…]|\.\.\.|\{[^,}]*\}|\{\{|\(x\)$|\[[^\]]*\]/;
const STAND_IN =
  /(?:^|[/_.-])(?:foo|bar|baz|qux|xyz|xxx+|your|my|some|example|sample|placeholder|whatever|specific)(?:$|[/_.-])|path[/_-]to[/_-]|(?:^|[/-])(?:file)?name(?:$|[/.])|(?:^|\/)file\d?\./i;
const CAPITAL_STAND_IN =
  /YYYY|(?<![A-Za-z])(?:N+|X+|Y|Z|NAME|ID|DATE|VERSION|SLUG)(?![A-Za-z])|(?:^|\/)(?:[Mm]y|[Yy]our|Foo|Some)[A-Z]|Name\b|(?:camel|Pascal|kebab-|snake_)[Cc]ase/;

const TOOL_SETTINGS =
  /^\.(?:cursor|vscode|idea|windsurf|gemini|codex|zed)\/[^/]*$|^\.claude\/[^/]*$|^\.github\/(?:copilot-instructions\.md|instructions)$/;
const ECOSYSTEM_FILE =
  /^(?:readme|changelog|claude|agents|gemini|skill|index|main|package|tsconfig|config|settings|cargo|pyproject|setup|requirements|pom|build|composer|(?:docker-)?compose)\.\w+$|[.-]lock(?:\.\w+)?$|\.config\.\w+$/i;

/** A path with a part to fill in, such as `<name>` or `$DIR`. */
export function hasBlank(path: string): boolean {
  return BLANK.test(path);
}

/** A path with a name such as `foo` or `my-feature`, which is seldom meant as it stands. */
export function hasStandIn(path: string): boolean {
  return STAND_IN.test(path) || CAPITAL_STAND_IN.test(path);
}

/** A name that a tool gives, so that text uses it without saying that this project has such a file. */
export function isConventional(path: string): boolean {
  return TOOL_SETTINGS.test(path) || (!path.includes('/') && ECOSYSTEM_FILE.test(path));
}

export function isGenerated(path: string): boolean {
  return /(?:^|[/._])generated(?:[/._]|$)/.test(path);
}

/** Templates and examples speak of other projects. */
export function isIllustrative(document: Document): boolean {
  const pattern =
    document.role === 'memory' || document.role === 'guide'
      ? /(?:^|\/)(?:templates?|assets)\//i
      : /(?:^|[/._-])(?:templates?|tmpl|examples?|samples?)[/.]/i;
  return pattern.test(placeOf(document));
}

const LOG_FILE = /(?:^|\/)(?:change-?log|changes|history|release[-_]?notes)\.\w+$/i;
const RECORD_FILE =
  /(?:^|\/)(?:adrs?|decisions|archived?|(?:\w+-)?plans|stories|incidents|retro(?:spective)?s|changelogs?)\/|post-?mortem|(?:19|20)\d\d-\d\d-\d\d/i;
const PLAN_OR_NEWS_FILE = /[/_-](?:plan|todo)\.\w+$|\/v?\d+\.\d+\.\d+[.-][^/]+$|(?:^|\/)(?:blogs?|_?posts)\//i;
const PLAN_TITLE = /^# .{0,100} plan\n/i;
/** These are records only when they open with a date, since a product may have reports and audits of its own. */
const REPORT_FILE =
  /(?:^|[/_-])(?:reports?|results|audits?|reviews?|research|analysis|status|summary|notes|incidents)[/_.-]/i;
const OPENS_WITH_DATE = /^[^]{0,500}?(?<!updated\W{0,6})\b(?:19|20)\d\d-\d\d-\d\d/i;
const PROPOSAL_FILE =
  /(?:^|[/_.-])(?:specs?|proposals?|propuestas?|propostas?|rfcs?|designs?(?=[/.])|roadmap|brainstorms?|prds?)[/_.-]/i;
const RECORD_TITLE =
  /^[^a-z\d]*(?:(?:change ?log|(?:(?:version|revision|release|change|project) )?history|release notes|recent changes|past incidents|historial(?: de \w+)?|hist[oó]rico(?: de \S+)?|registro de cambios)(?: ?\([^()]*\))?[^a-z]*$|post-?mortem|(?:v|version )?\d+\.\d+\.\d+\W*(?:\d{4}-\d\d-\d\d\W*)?$|\d{4}-\d\d-\d\d)/i;
/** Alone, these may as well head the description of a feature. */
const HISTORY_TITLE = /^[^a-z\d]*(?:history|historial|hist[oó]rico)[^a-z]*$/i;
/** A year, a version, a verb in the past, or an entry that opens with one. */
const TELLS_OF_THE_PAST =
  /\b(?:(?:19|20)\d\d|v\d+|\d+\.\d+\.\d+|was|were|had|used to|originally|formerly|previously|antes|era|fue|foi|estaba|estava)\b|^[ \t>]*(?:[-*+] )?(?:we )?[a-z]+ed\b/im;
const recordSections = new WeakMap<Markdown, Range[]>();

/** Changelogs, decisions, plans and dated accounts speak of other times, as whole files or as sections. */
export function isRecordOfThePast(document: Document, { line }: Passage): boolean {
  const { role, skill, hops, markdown, file, text } = document;
  const mayBeRecord = role === 'doc' || skill !== undefined || Boolean(hops);
  if (mayBeRecord && [LOG_FILE, RECORD_FILE].some((pattern) => pattern.test(placeOf(document)))) return true;
  if (
    role === 'doc' &&
    (PLAN_OR_NEWS_FILE.test(file) || PLAN_TITLE.test(text) || (REPORT_FILE.test(file) && OPENS_WITH_DATE.test(text)))
  )
    return true;
  const sections = cached(recordSections, markdown, () => recordsIn(markdown));
  return sections.some(({ start, end }) => start <= line.start && line.start < end);
}

/** A specification names files that are yet to be written, or that were then given other names. */
export function isProposal({ role, file }: Document): boolean {
  return role === 'doc' && PROPOSAL_FILE.test(file);
}

/** A fragment's links are read from the page that includes it. */
export function isFragment({ file }: Document): boolean {
  return /(?:^|\/)_?(?:snippets|partials|includes)\//.test(file);
}

function recordsIn({ blocks, text }: Markdown): Range[] {
  const sections: (Range & { level: number; title: string })[] = [];
  let open: (typeof sections)[number] | undefined;
  for (const heading of blocks.filter(({ kind }) => kind === 'heading')) {
    if (open && heading.level > open.level) continue;
    if (open) open.end = heading.start;
    const { start, end } = titleRange(heading);
    const title = text.slice(start, end).slice(0, 200);
    open = RECORD_TITLE.test(title)
      ? { start: heading.start, end: text.length, level: heading.level, title }
      : undefined;
    if (open) sections.push(open);
  }
  return sections.filter(
    ({ title, start, end }) => !HISTORY_TITLE.test(title) || TELLS_OF_THE_PAST.test(text.slice(start, end)),
  );
}

/** A skill's own name says nothing of what its files are. */
function placeOf({ file, skill }: Document): string {
  return file.slice(skill?.length ?? 0);
}
