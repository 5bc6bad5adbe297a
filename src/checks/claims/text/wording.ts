import { type Span, stripAccents, tableCells } from '../../../core/index.ts';
import type { Passage } from './passages.ts';

/** What the words around a reference say of it, in English, Spanish or Portuguese. */
export type Stance =
  /** The reader is told to create it. */
  | 'ordered'
  /** Something is said to make it. */
  | 'made'
  /** It is called gone, or a command takes it from where it was. */
  | 'gone'
  /** It is called old, or is what the text prefers something else to. */
  | 'disfavoured'
  /** It stands for any such path. */
  | 'example'
  /** The reader is to see whether it exists. */
  | 'optional'
  /** It need not exist. */
  | 'hedged'
  /** The reader is sent to it. */
  | 'pointed'
  | 'plain';

export const REACH = 200;

export const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;
export const anywhere = (words: string): RegExp => new RegExp(String.raw`(?<![\w-])${anyOf(words)}(?![\w-])`);
const FILLER = anyOf(
  `a an the new empty file folder directory at called named un una el o um uma archivo fichero arquivo`,
);
const justBefore = (words: string): RegExp =>
  new RegExp(String.raw`(?<![\w-])${anyOf(words)}(?:[\s:*]+${FILLER}){0,4}[\s:*\`"'([]*$`);
const justAfter = (words: string): RegExp => new RegExp(String.raw`^[\s\`*"'),(—–-]*${anyOf(words)}(?![\w-])`);

const MAKING = String.raw`creat(?:e|es|ed|ing) generat(?:e|es|ed|ing) produc(?:e|es|ed) emits? scaffold\w* crea crear cree
  creado crie criar cria genera generar gera gerar gere`;
const STORING = String.raw`writ(?:e|es|ten|ing) sav(?:e|es|ed|ing) outputs? stor(?:e|es) append(?:s|ed)? export(?:s|ed)? cop(?:y|ies|ied)
  guarda\w* escrib\w+ salv(?:a|e|ar) escrev\w+ salida saida`;
const EXAMPLE = String.raw`e\.g\.? eg examples? such_as like for_instance say samples? suppose imagine hypothetical
  ejemplos? ej\.? exemplos? ex\.?`;
export const GONE = String.raw`removed deleted dropped retired renamed replaced formerly former previously eliminad[oa]s? removid[oa]s?`;
export const AGED = 'no_longer used_to deprecated legacy obsolete antes';

const CLAUSE_START = String.raw`(?:^[\s>#]*(?:(?:[-*+]|\d+[.)])\s+(?:\[.\]\s+)?)?|[.,;:|(]\**\s+|\b(?:first|then|and|now|must|should|y|e|primero|primeiro) )\**`;
const ORDERED_BEFORE = new RegExp(
  String.raw`${CLAUSE_START}${anyOf(
    String.raw`create generate write crea crear cree crie criar (?:write|save|copy|guarda|escribe|salve|escreva)(?:_[\w-]+){0,4}_(?:to|as|into|en|em)`,
  )}(?:[\s*]+${FILLER}){0,4}[\s*\`"'[]+$`,
);
const MADE_BEFORE = justBefore(
  String.raw`${MAKING} writes? (?:${anyOf(STORING)})(?:_[\w-]+){0,4}_(?:to|as|into|en|em) touch`,
);
const MADE_AFTER = justAfter(String.raw`new\) (?:is|are|will_be|gets)_(?:auto-?)?(?:created|generated|written(?!_in))`);
const MADE_ABOVE =
  /\b(?:creates|generates|produces|adds|installs|writes|(?:merges|brings) in|crea|genera|cria|gera)(?: (?:these|the following)(?: files)?)?:\W*$/;
const MADE_IN_SHELL =
  /(?:[\w"'] *>>?|\b(?:tee|touch|mkdir)(?: -\w+)*|\b(?:cp|mv|ln)(?: -\w+)* \S+| -o| --out(?:put)?)[ =]+["']?$/;
/** The title of a list of what goes, or went. */
const GONE_ABOVE =
  /^\W*(?:[\d.]+ )?(?:(?:files?|what|code) (?:to |(?:is|was|gets) )?)?(?:delete|remove)d?(?: files| entirely)?(?: \([^()]*\))?\W*$/;
const GONE_BEFORE = justBefore(
  `${GONE} there(?:_is|_are|'s)_no(?:_longer|_more)? (?:moved|renamed|migrated)_from used_to_(?:be|live)(?:_in|_at)? ya_no_hay`,
);
/** What is said before a list is said of each in it. */
const EARLIER_IN_LIST = /(?:`[^`]+`(?: ?\/ ?|,? (?:n?or|and) |, ))+`?$/;
// With no verb before it, "replaced" or "deleted" may as well begin to say what the file does.
const GONE_AFTER =
  justAfter(String.raw`(?:was|were|is|are|has|have)_(?:been_)?(?:now_|since_)?${anyOf(`${GONE} gone moved`)}
  (?:now_|since_)?${anyOf(`${GONE} gone moved`)}(?=_?(?:[^\w\s]|$)|_(?:in|on|by|with|since|and|en|em|por)\b|_to_\S*[\`/.]\w)
  (?:does|do)(?:_not|n't)_exist no_longer_exists? is_no_(?:more|longer_(?:here|there)) (?:ya_)?no_existe nao_existe
  (?:fue|foi)_${anyOf(GONE)} se_elimino`);
/** The source of a move, or a file at a revision. */
const GONE_IN_SHELL =
  /(?:\bmv(?: -\w+)*|\bgit (?:checkout|show) [^\s`-][^\s`]*(?: --)?|\bgit restore (?:--source|-s)[ =]\S+(?: --)?) +["']?$/;
const DISFAVOURED_BEFORE = justBefore(`${AGED} old no not was instead_of rather_than`);
const DISFAVOURED_AFTER = justAfter(
  `(?:(?:was|were|is|are|has_been|have_been)_)?(?:now_)?(?:${AGED.replaceAll(' ', '|')})`,
);
const EXAMPLE_BEFORE = anywhere(EXAMPLE);
const EXAMPLE_ABOVE = anywhere(`${EXAMPLE} (?:recommended|suggested)_(?:\\w+_)?(?:structure|layout)`);
const HEDGE_BEFORE =
  anywhere(String.raw`${MAKING} ${STORING} ${GONE} ${AGED} add adds new move moving rename delete remove if unless whether optional(?:ly)? may
  might could would will should_be typically usually often not no never don't avoid without old planned future todo
  needs_an? proposed your their upstream external look_for check_for si se opcional nunca nao nuev[oa] nov[oa]`);
const OPTIONAL_BEFORE = justBefore('if whether si se');
const PRESENCE_AFTER = justAfter(
  String.raw`(?:is|are|esta)(?:_not|n't)?_(?:already_)?(?:missing|absent|present|there|found|available|presente) (?:does|do)(?:_not|n't) no nao`,
);
const OPTIONAL_AFTER = justAfter(
  String.raw`(?:already_)?exists? (?:if|when)_(?:it_exists|present|available) optional opcional (?:si_|se_)?exist(?:en?|ir)`,
);
const HEDGE_AFTER = anywhere(String.raw`was if unless when_present exists? optional planned
  future todo tbd not_yet gitignored git-ignored untracked (?:auto-?)?generated created at_runtime or_similar or_equivalent
  etc existen? existir opcional repo repository branch`);
const HEDGE_ABOVE =
  anywhere(String.raw`${MAKING} ${GONE} ${AGED} outputs? deliverables? artifacts? adds new planned future proposed optional
  old vs upstream external typical common look_for check_for if salidas? saidas?`);
const POINTER =
  justBefore(String.raw`read see load run consult follow open edit refer_to (?:defined|documented|described|lives?|located|found|is|are)_(?:in|at)
  lee leer ver vease consulta carga cargar leia ler veja consulte`);

export function isCode({ parts }: Passage, { start }: Span): boolean {
  return !parts || parts.plain[start] === ' ';
}

/** Whether a command writes to the path. */
export function isShellOutput(passage: Passage, span: Span): boolean {
  return (
    isCode(passage, span) && MADE_IN_SHELL.test(passage.line.text.slice(Math.max(0, span.start - REACH), span.start))
  );
}

export function isListedAsMade({ block, lead }: Passage): boolean {
  return Boolean(block?.startsWith('list')) && MADE_ABOVE.test(folded(lead.slice(-REACH)));
}

export function stanceOf(passage: Passage, span: Span): Stance {
  const { line, parts, heading, lead } = passage;
  const [from, end] = [Math.max(0, span.start - REACH), span.start + span.text.length];
  const words = parts?.plain ?? line.text;
  const before = folded(line.text.slice(from, span.start));
  const after = folded(line.text.slice(end, end + REACH));
  if (ORDERED_BEFORE.test(before)) return 'ordered';
  if (MADE_BEFORE.test(before) || MADE_AFTER.test(after)) return 'made';
  if (isListedAsMade(passage)) return 'made';
  if (GONE_BEFORE.test(before.replace(EARLIER_IN_LIST, '')) || GONE_AFTER.test(after) || GONE_IN_SHELL.test(before))
    return 'gone';
  if (passage.block?.startsWith('list') && GONE_ABOVE.test(folded(lead.slice(-REACH)))) return 'gone';
  if (DISFAVOURED_BEFORE.test(before) || DISFAVOURED_AFTER.test(after)) return 'disfavoured';

  const isProbed = /(?:\[|test|!) -[defrx] "?$/.test(before) || /^"? 2>/.test(after);
  if (isProbed || (OPTIONAL_BEFORE.test(before) && PRESENCE_AFTER.test(after)) || OPTIONAL_AFTER.test(after))
    return 'optional';

  const isParagraph = passage.block === undefined;
  const earlier = isParagraph ? `${lead.slice(-REACH)} ` : '';
  const sentence = lastSentence(folded(earlier + words.slice(from, span.start)));
  const titles = [
    heading.slice(0, REACH),
    isParagraph ? '' : lastSentence(lead.slice(-REACH)),
    columnTitle(passage, span.start),
  ];
  const above = folded(titles.join('\n'));
  if ((passage.isAmongExamples && !parts) || EXAMPLE_BEFORE.test(sentence) || EXAMPLE_ABOVE.test(above))
    return 'example';
  const rest = folded(words.slice(end, end + REACH)).split(/[.;!?]\s|\|/, 1)[0] ?? '';
  if (HEDGE_AFTER.test(rest.replace(/\s+/g, ' ').slice(0, 50))) return 'hedged';
  if (POINTER.test(before)) return 'pointed';
  return HEDGE_BEFORE.test(sentence) || HEDGE_ABOVE.test(above) ? 'hedged' : 'plain';
}

/** Which cell of its table row holds an offset. */
export function columnOf({ line, header }: Passage, start: number): number {
  return header === undefined || start > 10 * REACH ? 0 : line.text.slice(0, start).split(/(?<!\\)\|/).length - 2;
}

export function columnTitle(passage: Passage, start: number): string {
  return tableCells(passage.header?.slice(0, 10 * REACH) ?? '')?.[columnOf(passage, start)]?.text ?? '';
}

export function lastSentence(text: string): string {
  return text.split(/(?<!\b(?:e\.g|i\.e|ej|ex|\d))[.!?]\s+(?=\S|$)(?!$)/).at(-1) ?? '';
}

export function folded(text: string): string {
  return (/[^\0-\x7f]/.test(text) ? stripAccents(text) : text).toLowerCase();
}
