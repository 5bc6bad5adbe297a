import type { Range } from '../../../core/index.ts';
import type { Reference } from './references.ts';
import { AGED, anyOf, anywhere, columnTitle, folded, GONE, isCode, lastSentence, REACH } from './wording.ts';

/** Some words of a document. */
export type Mention = Pick<Reference, 'document' | 'passage' | 'start' | 'text'>;

// These only ever hold back a fix or lower a finding, so they may match too much.
const REJECTING = String.raw`never not \w+n't dont cannot avoid instead_of rather_than prefer\w*_.*_(?:over|to) wrong bad incorrect
  forbidden banned stop no_longer nunca nao no_(?:uses?|usar|importes?|importar) evit\w+ mal incorrect[oa] errad[oa]
  prohibid[oa] proibid[oa] en_(?:vez|lugar)_de em_vez_de`;
const REJECTION = new RegExp(`${anywhere(REJECTING).source}|[❌✗✘⛔🚫👎]|~~\\W*$`, 'u');
const REJECTION_AFTER = new RegExp(
  `${
    anywhere(String.raw`wrong bad incorrect forbidden banned discouraged going_away not_allowed
      (?:not|never)_be_(?:used|imported) prohibid[oa] proibid[oa]`).source
  }|^\\W*(?:[❌✗✘]|#.*\\b(?:don't|never|no)\\b)`,
);
/** A rule that guards a file goes where the file goes. */
const GUARD = new RegExp(
  String.raw`${anyOf(REJECTING)}\W+(?:be |to )?(?:hand-|manually )?(?:edit|modif|chang|touch|delet|remov|commit|forget|skip|toqu|toca|alter)\w*`,
  'g',
);
/** After a prohibition, this turns to what the reader should do. */
const ADVICE = /(?:\b(?:see|ver|vease|veja)|(?:[,;—]|\bbut) (?:always |instead )?(?:use|call|run|read|usa))\W*$/;
const DISPOSAL = /(?<!(?:never|not|n't) )\b(?:move|rename|delete|remove|mueve|borra|elimina|mova|remova)\W*$/;
const MIGRATION = String.raw`migrat\w+_(?:from|to|guide) upgrading migracion migracao`;
const OTHER_TIME_OR_PLACE =
  anywhere(String.raw`(?:now-)?${anyOf(GONE)} ${AGED} ${MIGRATION} old older originally until was were had lived became before_the
  v\d+(?:\.[\dx]+)* (?:version|release|tag)_\d[\w.]* (?:19|20)\d\d(?:-\d\d){0,2} (?=[a-f]*\d)[\da-f]{7,40} upstream fork
  (?:on|in|from)_(?:\S+_){0,3}branch(?:es)? (?:other|another|their)_(?:repo|repository|project)
  (?:the|our)_(?!this|same)\S+_repo(?:sitory)? antigu[oa] antig[oa] era estaba estava rama`);
const SOME_REPOSITORY = /\/\/(?:github|gitlab)\.com\/[\w.-]+\/[\w.-]+\/?[)> ](?:(?!\. ).)*$/;
const RECORD_TITLE = anywhere(String.raw`${MIGRATION} changelog decision_log ^\W*(?:history|historial|historico)`);
const ELSEWHERE_IN_SHELL =
  /(?:\b(?:git (?!add\b)|ssh |scp |docker |kubectl |rm |mv |ln )| (?:-C|--prefix|--cwd|--dir)[ =])[^`;&|\n]*$/;
const LEAVES_THE_TREE = /\b(?:git (?:checkout|switch) (?!-[bc] )|pushd |ssh )[^`]*$/;

/** Whether the text tells its reader to keep away from the path, or to do away with it. */
export function isRejected(reference: Mention): boolean {
  const { before, after, lead } = sentenceOf(reference);
  if (ADVICE.test(before)) return false;
  const { passage, start } = reference;
  const titles = words(`${passage.heading.slice(0, REACH)}\n${columnTitle(passage, start)}`);
  return (
    DISPOSAL.test(before) ||
    REJECTION_AFTER.test(after) ||
    REJECTION.test(`${titles}\n${lead}\n${before}`.replace(GUARD, ''))
  );
}

/** Whether the text may speak of the path as it was once, or as it is on another branch or machine. */
export function mayBeOfAnotherTree(reference: Mention): boolean {
  const { passage, start } = reference;
  const { before, after, lead } = sentenceOf(reference);
  if (OTHER_TIME_OR_PLACE.test(`${lead}\n${before} ${after}`)) return true;
  if (RECORD_TITLE.test(words(`${passage.heading.slice(0, REACH)}\n${lead}`))) return true;
  if (SOME_REPOSITORY.test(passage.line.text.slice(Math.max(0, start - REACH), start))) return true;
  const [commands] = sidesOf(reference);
  return isCode(passage, reference) && (ELSEWHERE_IN_SHELL.test(commands) || LEAVES_THE_TREE.test(commands));
}

/** The two sides of its sentence, however that is wrapped, and the sentence that introduces its list, table or block. */
function sentenceOf(reference: Mention): Record<'before' | 'after' | 'lead', string> {
  const { block, lead, parts, line } = reference.passage;
  const row = { start: line.start, end: line.start + line.text.length };
  const [before, after] = sidesOf(reference, parts && (line.block?.kind === 'table' ? row : line.block));
  // In a fenced block, a line is a sentence, with the comment over it.
  const opening = parts ? before : /(?:^[ \t]*#.*\n)?.*$(?![^])/m.exec(before)?.[0];
  const closing = parts ? after : after.replace(/\n[^]*/, '');
  return {
    before: lastSentence(words(opening ?? '')),
    after: words(closing.split(/[.;!?]\s|\|/, 1)[0] ?? ''),
    lead: block === undefined ? '' : lastSentence(words(lead.slice(-REACH))),
  };
}

function sidesOf({ document, passage, start, text }: Mention, within?: Range): [before: string, after: string] {
  const from = passage.line.start + start;
  const to = from + text.length;
  const [first, last] = [Math.max(within?.start ?? 0, from - 2 * REACH), Math.min(within?.end ?? Infinity, to + REACH)];
  return [document.text.slice(first, from), document.text.slice(to, last)];
}

/** On one line, in lower case, and without paths, whose names are not the writer's words. */
function words(text: string): string {
  return folded(text)
    .replaceAll('’', "'")
    .replace(/\s+/g, ' ')
    .replace(/[\w./-]*\w/g, (word) => (/\w\/|\w\.[a-z]{2}/.test(word) ? 'path' : word));
}
