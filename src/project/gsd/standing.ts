import { cached, stripAccents } from '../../core/index.ts';

/** How far work has come, by somebody's words. `unread` is text that we do not understand, which is not silence. */
export type Standing = 'done' | 'unfinished' | 'running' | 'pending' | 'silent' | 'unread';

const READ_CHARACTERS = 400;

// English, Portuguese and Spanish, without accents. Any other wording is `unread`, and so is never acted on.
const DONE =
  /^(?:done|completed?|finished|closed|pass(?:ed|ou|ing)?|ok|success(?:ful)?|sucesso|ap(?:p?rov|rob)(?:ed|ad[ao])|(?:concluid|feit|hech|complet|completad|terminad|finalizad)[ao])\b/;
const RUNNING =
  /^(?:running|in progress|started|active|wip|em (?:andamento|execucao|progresso)|en (?:curso|progreso))\b/;
const PENDING =
  /^(?:pending|open|to ?do|planned|queued|ready|draft|new|not started|a fazer|pendi?ente|plane[j]?ad[ao]|abi?ert[ao]|nao iniciad[ao])\b/;
const SILENT = /^(?:unknown|none|null|n\/a|decomposed)$/;
const BLOCKED = /\b(?:block(?:ed|er)|bloquead|bloqueio|on hold|paus(?:ed|ad))/;
const FALLS_SHORT =
  /\b(?:partial|partly|parcia|incomplet|unfinished|inacabad|fail|falh|fall[oia]|reprovad|aborted|interr(?:upted|[ou]mpid)|(?:not|nao|no) (?:yet )?(?:done|complet|finish|pass|paso|conclu|termin))|[❌✗✘⛔]/;
/** "0 failing", "no blockers" and "failed: 0" report success. */
const DENIED =
  /\b(?:0|zero|no|none|not|non|without|sem|sin|nenhuma?|ninguna?) (?:tests? |testes? |checks? )?(?:fail|falh|fall|block|bloq)\w*|\b(?:fail|falh|fall|block|bloq)\w*\W{1,4}(?:0|false|none)\b/g;
/** "Done when the tests pass" defines the word, and claims nothing. */
const CONDITION = /^ (?:when|if|quando|cuando)\b/;
const RESERVATION = /^ ?\?|\b(?:once|unless|except|exceto|excepto|but|mas|pero|false)\b/;

/** A tree repeats a few words thousands of times. */
const standings = new Map<string, Standing>();

export function standingOf(written: string): Standing {
  return cached(standings, written, () => readStanding(written));
}

function readStanding(written: string): Standing {
  const text = plainWords(written);
  const words = text.replace(/^[^a-z\d]+/, '');
  const done = DONE.exec(words)?.[0];
  if (done) {
    const remark = words.slice(done.length);
    if (CONDITION.test(remark)) return 'silent';
    return fallsShort(text) || RESERVATION.test(remark) ? 'unread' : 'done';
  }
  if (fallsShort(text)) return 'unfinished';
  if (RUNNING.test(words)) return 'running';
  if (PENDING.test(words)) return 'pending';
  return SILENT.test(words) || /^[\s"'~—–]*$/.test(text) ? 'silent' : 'unread';
}

export function saysBlocked(written: string): boolean {
  return BLOCKED.test(plainWords(written).replace(DENIED, ''));
}

/** Whether the words tell, anywhere, of work that is partial, blocked or failed. */
export function fallsShort(written: string): boolean {
  const words = plainWords(written).replace(DENIED, '');
  return BLOCKED.test(words) || FALLS_SHORT.test(words);
}

/** In lower case, with no accents and no emphasis. */
export function plainWords(written: string): string {
  const opening = written.slice(0, READ_CHARACTERS);
  return (/[^ -~]/.test(opening) ? stripAccents(opening) : opening)
    .toLowerCase()
    .replace(/\[[ x]\]|[*`]/g, '')
    .replace(/[\s_-]+/g, ' ')
    .trim();
}
