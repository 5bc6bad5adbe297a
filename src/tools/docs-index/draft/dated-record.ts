import {
  calendarDaysBetween,
  type Markdown,
  type MarkdownLine,
  parseDay,
  stripAccents,
  visibleText,
} from '../../../core/index.ts';
import { headingsAmong, type Outline } from './outline.ts';
import { slugOf } from './vocabulary.ts';

// Names are matched as slugs, and text in lower case without accents.
const word = (alternatives: string): RegExp => new RegExp(`(?:^|-)(?:${alternatives})(?:-|$)`);
const whole = (alternatives: string): RegExp => new RegExp(String.raw`^(?:\d+-)?(?:${alternatives})$`);

const RELEASE_NOTES =
  'change-?logs?|release-?notes?|(?:notas|notes)-de-(?:la-)?(?:version|versao|lanzamiento)(?:es)?|(?:registro|historial)-de-cambios';
const RELEASE_NOTES_NAME = whole(`${RELEASE_NOTES}|changes|cambios|releases|versiones|news|novedades|whats-new`);
const RELEASE_NOTES_WORD = word(`${RELEASE_NOTES}|whats-new|what-s-new`);
const PLAN_FOLDER = word('plans?|planes|planos|planning|sprints|milestones');
const PLAN_NAME = word('plan|plano|rollout');
/** Plans that are kept ready, or sold, and not carried out. */
const STANDING_PLAN = word(
  'tests?|pruebas|recovery|recuperacion|continuity|contingencia|response|backup|pricing|precios|subscriptions?',
);
const DECISION = word('adrs?|rfcs?|decisions?|decisiones|decisoes|proposals?|propuestas?');
const EVENT = word(
  'meetings?|minutes|reunion(?:es)?|reunio?[ae]s|actas?|post-?mortems?|retros?|retrospectiv[ae]s?|incident(?:e?s|e)?|reports?|informes?|audits?|auditorias?|handoffs?|sessions?|sesion(?:es)?|journal|standups?|blog|posts',
);
const SHELF = whole('archived|archivad[oa]s|obsoletes?|obsolet[oa]s|superseded|attic');
/** These name a feature as readily, so they count only at the top, or among plans and decisions. */
const LIKELY_SHELF = whole(
  'archives?|archivo|arquivo|archiv|historico|old|done|completed|completad[oa]s|terminad[oa]s',
);
const GUIDE = word(
  'templates?|plantillas?|guides?|guidelines|guia|how|como|process|proceso|policy|format|writing|contributing',
);

const DATE =
  /(?:^|\D)(?:19|20)\d\d(?:[-_./](?:0[1-9]|1[0-2])|(?:0[1-9]|1[0-2])[0-3]\d|-?q[1-4])(?!\d)|\b\d\d[-./]\d\d[-./]20\d\d\b/i;
const VERSION = /(?:^|[^\d.])\d+\.(?:\d|x)|\bv\d/i;

const STATUS_LABEL = /^(?:status|estado|estatus|statut|stato|situacao)\b ?:? ?/;
const MAY_STATE = /stat[uo]|estado|situa/i;
const REPLACED =
  /^(?:super[sc]eded|replaced|obsolet[eoa]d?|archived|archivad|re?emplazad|sustituid|substituid|superad|remplace|ersetzt)/;
const DROPPED = /^(?:deprecated|rejected|withdrawn|abandon|cancel|rechazad|descartad|rejeitad|deprecad)/;
const FINISHED =
  /^(?:done|complet(?:ed?|ad[oa]|[oa])|finished|implement(?:ed|ad[oa])|shipped|closed|executed|terminad[oa]|termine|finalizad[oa]|hech[oa]|cerrad[oa]|concluid[oa])\b/;
const REPLACED_BY =
  /^(?:this \w+ (?:is|was|has been) )?(?:super[sc]eded by|(?:re?emplazad|sustituid|substituid)[oa] por)\b/;
const OPENING_LINES = 25;
const LONGEST_PLAN_DAYS = 180;

/**
 * Whether a doc tells of the past: a finished plan, release notes, a superseded decision, the minutes of a meeting.
 * A record is kept from agents, so a doc that may be living is taken to be.
 */
export function isDatedRecord(outline: Outline, place: readonly string[], markdown: Markdown, now: Date): boolean {
  const folders = place.slice(0, -1).map(slugOf);
  const written = [place.at(-1) ?? '', outline.title];
  const names = written.map(slugOf);
  const isNamed = (kind: RegExp): boolean => names.some((name) => kind.test(name));
  const isA = (kind: RegExp): boolean => isNamed(kind) || folders.some((folder) => kind.test(folder));
  // An underline is no text of its own.
  const prose = markdown.lines.filter(
    ({ zone, block, number }) =>
      zone === 'prose' && block && !(block.level && number > block.firstLine && number === block.lastLine),
  );
  const opening = prose.slice(0, OPENING_LINES);
  const sections = new Set(headingsAmong(markdown.blocks).filter(({ level }) => level > 1));
  /** The lines before the first section. */
  const introOf = (lines: readonly MarkdownLine[]): string[] => {
    const end = lines.findIndex(({ block, text }) => block && sections.has(block) && !text.includes(':'));
    return (end < 0 ? lines : lines.slice(0, end)).map(({ text }) => text);
  };
  const status = plain(outline.status) || statusIn(opening, introOf);
  const isDated = [...place, outline.title].some((name) => DATE.test(name));

  if (folders.some(isShelf)) return true;
  if (!isDated && /templat|plantilla/.test(names[0] ?? '')) return false;
  // A template's status lists the choices.
  if (!/[|/] ?(?:accepted|proposed|draft|in progress)/.test(status) && REPLACED.test(status)) return true;
  if (introOf(opening).some((text) => REPLACED_BY.test(plain(text)))) return true;
  const isAmongPlans = folders.some((folder) => PLAN_FOLDER.test(folder));
  if (isA(DECISION) && !isAmongPlans) return DROPPED.test(status);
  if (!isDated && isNamed(GUIDE)) return false;
  if (isReleaseNotes(folders, written, isDated, markdown)) return true;
  if ((isAmongPlans || isNamed(PLAN_NAME)) && (isDated || !isNamed(STANDING_PLAN)))
    return isFinished(status, prose, isOld(place, now));
  return isDated && (status ? FINISHED.test(status) : isA(EVENT));
}

function isShelf(folder: string, depth: number, folders: readonly string[]): boolean {
  const parent = folders[depth - 1];
  return (
    SHELF.test(folder) || (LIKELY_SHELF.test(folder) && (!parent || PLAN_FOLDER.test(parent) || DECISION.test(parent)))
  );
}

function isReleaseNotes(
  folders: readonly string[],
  names: readonly string[],
  isDated: boolean,
  { blocks }: Markdown,
): boolean {
  const [file = ''] = names.map(slugOf);
  const isOfOneRelease = isDated || names.some((name) => VERSION.test(name));
  const listsReleases = (): boolean =>
    blocks.some(
      (block) => block.level > 0 && /^\W*(?:v?\d+[.-]\d|version \d|unreleased)|\b20\d\d\b/i.test(visibleText(block)),
    );
  if (folders.some((folder) => RELEASE_NOTES_NAME.test(folder))) return isOfOneRelease || listsReleases();
  if (names.some((name) => RELEASE_NOTES_WORD.test(slugOf(name))) && isOfOneRelease) return true;
  return RELEASE_NOTES_NAME.test(file) && listsReleases();
}

/** A stated status decides. Without one, the boxes do, and without those the plan's age. */
function isFinished(status: string, prose: readonly MarkdownLine[], isOldPlan: boolean): boolean {
  if (status) return FINISHED.test(status) || DROPPED.test(status);
  const boxes = prose.flatMap(({ text }) => /^\s*(?:[-*+]|\d+[.)]) \[([ xX])\]/.exec(text)?.[1] ?? []);
  return boxes.length > 0 ? !boxes.includes(' ') : isOldPlan;
}

function isOld(place: readonly string[], now: Date): boolean {
  const day = parseDay(/\d{4}-?\d\d-?\d\d/.exec(place.join('/'))?.[0] ?? '');
  return day instanceof Date && calendarDaysBetween(day, now) > LONGEST_PLAN_DAYS;
}

/** `Status: done`, in a table too, or the line below a Status heading. A later section's status is not the doc's. */
function statusIn(opening: readonly MarkdownLine[], introOf: (lines: readonly MarkdownLine[]) => string[]): string {
  const heading = opening.findIndex(
    ({ block, text }) => block?.level && MAY_STATE.test(text) && plain(text).replace(STATUS_LABEL, '') === '',
  );
  const labelled = introOf(opening)
    .filter((text) => /[:|]/.test(text))
    .map(plain)
    .find((text) => STATUS_LABEL.test(text));
  if (labelled || heading < 0) return labelled?.replace(STATUS_LABEL, '') ?? '';
  const stated = introOf(opening.slice(heading + 1)).map(plain);
  return stated.find((text) => REPLACED_BY.test(text)) ?? stated[0] ?? '';
}

/** Without the marks and symbols that stand around a label or a status. */
function plain(text: string): string {
  return stripAccents(text.slice(0, 200).toLowerCase())
    .replace(/[^a-z\d:|/]+/g, ' ')
    .replace(/^[ |]+|[ |]+$/g, '')
    .replace(/^(\w+) \| /, '$1: ');
}
