import type { Document } from './documents.ts';

const BLANK = /[<>$%…]|\.\.\.|\{[^,}]*\}|\{\{|\(x\)$|\[[^\]]*\]/;
const STAND_IN =
  /(?:^|[/_.-])(?:foo|bar|baz|qux|xyz|xxx+|your|my|some|example|sample|placeholder|whatever)(?:$|[/_.-])|path\/to\/|(?:^|[/-])(?:file)?name(?:$|[/.])|(?:^|\/)file\d?\./i;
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
    document.role === 'memory' ? /(?:^|\/)templates?\//i : /(?:^|[/._-])(?:templates?|tmpl|examples?|samples?)[/.]/i;
  return pattern.test(placeOf(document));
}

/** Changelogs, decisions and plans speak of other times. */
export function isRecordOfThePast(document: Document): boolean {
  const pattern =
    /(?:^|\/)(?:adrs?|decisions|archived?|plans|stories)\/|(?:^|\/)(?:changelog|changes|history|release-?notes)\.\w+$/i;
  return (document.role === 'doc' || document.skill !== undefined) && pattern.test(placeOf(document));
}

/** A skill's own name says nothing of what its files are. */
function placeOf({ file, skill }: Document): string {
  return file.slice(skill?.length ?? 0);
}
