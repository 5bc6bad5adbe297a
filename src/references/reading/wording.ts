import { type Span, stripAccents, tableCells } from '../../core/index.ts';
import type { Passage } from './passages.ts';

/**
 * What the words around a reference say of it, in English, Spanish or Portuguese. `made`: the reader is to create it.
 * `absent`: it is named as gone. `example`: it stands for any such path. `optional`: the reader is to see whether it exists.
 * `hedged`: it need not exist. `pointed`: the
 * reader is sent to it.
 */
export type Stance = 'made' | 'absent' | 'example' | 'optional' | 'hedged' | 'pointed' | 'plain';

const REACH = 200;

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;
const anywhere = (words: string): RegExp => new RegExp(String.raw`(?<![\w-])${anyOf(words)}(?![\w-])`);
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
const GONE = String.raw`removed deleted renamed replaced formerly former previously no_longer used_to deprecated legacy obsolete
  eliminad[oa]s? removid[oa]s? antes`;

const MADE_BEFORE = justBefore(
  String.raw`${MAKING} writes? (?:${anyOf(STORING)})(?:_[\w-]+){0,4}_(?:to|as|into|en|em) touch`,
);
const MADE_AFTER = justAfter(String.raw`new\) (?:is|are|will_be|gets)_(?:auto-?)?(?:created|generated|written)`);
const MADE_ABOVE =
  /\b(?:creates|generates|produces|adds|installs|writes|(?:merges|brings) in|crea|genera|cria|gera)(?: (?:these|the following)(?: files)?)?:\W*$/;
const MADE_IN_SHELL =
  /(?:[\w"'] *>>?|\b(?:tee|touch|mkdir)(?: -\w+)*|\b(?:cp|mv|ln)(?: -\w+)* \S+| -o| --out(?:put)?)[ =]+["']?$/;
const ABSENT_BEFORE = justBefore(`${GONE} old no not was instead_of rather_than (?:moved|renamed|migrated)_from`);
const ABSENT_AFTER =
  justAfter(String.raw`(?:(?:was|were|is|are|has_been|have_been)_)?(?:now_)?${anyOf(`${GONE} gone moved`)}
  (?:does|do)(?:_not|n't)_exist ya_no no_existe nao_existe`);
const EXAMPLE_BEFORE = anywhere(EXAMPLE);
const HEDGE_BEFORE =
  anywhere(String.raw`${MAKING} ${STORING} ${GONE} add adds new rename delete remove if unless whether optional(?:ly)? may
  might could would will should_be typically usually often not no never don't avoid without old planned future todo
  needs_an? proposed your their upstream external look_for check_for si se opcional nunca nao nuev[oa] nov[oa]`);
const OPTIONAL_BEFORE = justBefore('if whether si se');
const OPTIONAL_AFTER = justAfter(
  String.raw`(?:already_)?exists? (?:if|when)_(?:it_exists|present|available) optional opcional (?:si_|se_)?exist(?:en?|ir)`,
);
const HEDGE_AFTER = anywhere(String.raw`was if unless when_present exists? optional planned
  future todo tbd not_yet gitignored git-ignored untracked (?:auto-?)?generated created at_runtime or_similar or_equivalent
  etc existen? existir opcional repo repository branch`);
const HEDGE_ABOVE =
  anywhere(String.raw`${MAKING} ${GONE} outputs? deliverables? artifacts? adds new planned future proposed optional
  upstream external typical common look_for check_for if salidas? saidas?`);
const POINTER =
  justBefore(String.raw`read see load run consult follow open edit refer_to (?:defined|documented|described|lives?|located|found|is|are)_(?:in|at)
  lee leer ver vease consulta carga cargar leia ler veja consulte`);

/** Whether a command writes to the path. */
export function isShellOutput({ line, parts }: Passage, { start }: Span): boolean {
  if (parts && parts.plain[start] !== ' ') return false;
  return MADE_IN_SHELL.test(line.text.slice(Math.max(0, start - REACH), start));
}

export function stanceOf(passage: Passage, { text, start }: Span): Stance {
  const { line, parts, heading, lead } = passage;
  const [from, end] = [Math.max(0, start - REACH), start + text.length];
  const words = parts?.plain ?? line.text;
  const before = folded(line.text.slice(from, start));
  const after = folded(line.text.slice(end, end + REACH));
  if (MADE_BEFORE.test(before) || MADE_AFTER.test(after)) return 'made';
  if (passage.block?.startsWith('list') && MADE_ABOVE.test(folded(lead.slice(-REACH)))) return 'made';
  if (ABSENT_BEFORE.test(before) || ABSENT_AFTER.test(after)) return 'absent';

  const isProbed = /(?:\[|test|!) -[defrx] "?$/.test(before) || /^"? 2>/.test(after);
  if (isProbed || OPTIONAL_BEFORE.test(before) || OPTIONAL_AFTER.test(after)) return 'optional';

  const isParagraph = passage.block === undefined;
  const earlier = isParagraph ? `${lead.slice(-REACH)} ` : '';
  const sentence = lastSentence(folded(earlier + words.slice(from, start)));
  const above = folded(
    [heading.slice(0, REACH), isParagraph ? '' : lastSentence(lead.slice(-REACH)), columnTitle(passage, start)].join(
      '\n',
    ),
  );
  if (EXAMPLE_BEFORE.test(sentence) || EXAMPLE_BEFORE.test(above)) return 'example';
  const rest = folded(words.slice(end, end + REACH)).split(/[.;!?]\s|\|/, 1)[0] ?? '';
  if (HEDGE_AFTER.test(rest.replace(/\s+/g, ' ').slice(0, 50))) return 'hedged';
  if (POINTER.test(before)) return 'pointed';
  return HEDGE_BEFORE.test(sentence) || HEDGE_ABOVE.test(above) ? 'hedged' : 'plain';
}

/** Which cell of its table row holds an offset. */
export function columnOf({ line, header }: Passage, start: number): number {
  return header === undefined || start > 10 * REACH ? 0 : line.text.slice(0, start).split(/(?<!\\)\|/).length - 2;
}

function columnTitle(passage: Passage, start: number): string {
  return tableCells(passage.header?.slice(0, 10 * REACH) ?? '')?.[columnOf(passage, start)]?.text ?? '';
}

function lastSentence(text: string): string {
  return text.split(/(?<!\b(?:e\.g|i\.e|ej|ex|\d))[.!?]\s+(?=\S|$)(?!$)/).at(-1) ?? '';
}

function folded(text: string): string {
  return (/[^\0-\x7f]/.test(text) ? stripAccents(text) : text).toLowerCase();
}
