import { groupBy, phrase, plural, rule } from '../../../core/index.ts';
import { type Unused, unusedAmong } from '../../../project/code/index.ts';
import { claimHit } from '../claim.ts';
import { type Removed, removedBy, sayWhen } from '../lost.ts';
import type { Claims } from '../model.ts';
import { type Stated, stated } from '../text/spots.ts';
import { describesProject, isStatedAsFact } from '../text/statements.ts';
import { isIllustrative } from '../text/names.ts';
import { mayBeOfAnotherTree } from '../text/sense.ts';
import { type Witness, witnessIn } from '../text/witness.ts';
import { formerNames } from './former.ts';
import type { Stranger } from './likeliest.ts';
import { type Name, namesIn } from './mentions.ts';
import { tracesOf } from './traces.ts';

interface DeadName {
  reference: string;
  evidence: Removed;
}

const NEIGHBOURS = 3;
const CUT_OFF = phrase('No source holds them now, and this clone lacks part of the history. Fetch all of it.');
const OVER_BUDGET = phrase(
  'No source holds them now, and only the likeliest old files were searched. check-refs --only FILE searches further for one document.',
);

export const deadName = rule<Claims, DeadName>({
  code: 'dead-name',
  severity: 'warning',
  meaning:
    'The text names a function, type, variable, setting or flag that source once defined, and that no source holds now.',
  remedy: 'Write the name that took its place, which the commit shows, or remove the sentence.',
  advisesItself: true,
  say: {
    en: ({ reference, evidence }) =>
      `${reference} is in no source file: its definition left ${evidence.path} ${sayWhen(evidence)}. Name what took its place, or remove the mention.`,
  },
  find(claims) {
    const { context, documents, isIgnored } = claims;
    const named = documents.filter((document) => !isIllustrative(document)).flatMap(namesIn);
    const history = named.length > 0 && claims.history();
    if (!history) return [];
    const unused = unusedAmong(
      context,
      named.map(({ word }) => word),
    );
    const doubtful = stated(strangersAmong(named, unused).filter(({ text }) => !isIgnored(text)));
    if (doubtful.length === 0) return [];
    const { removals, unsettled, isOverBudget } = formerNames(claims, history, doubtful, unused.changed);
    const isCutOff = ['shallow', 'partial'].includes(history.completeness());
    const open = isCutOff || isOverBudget ? unsettled.size : 0;
    if (open > 0)
      claims.gaps.push({ what: phrase(`the past of ${plural(open, 'name')}`), why: isCutOff ? CUT_OFF : OVER_BUDGET });
    const traces = tracesOf(context, [...removals.keys()]);
    const lost = doubtful.flatMap((name) => {
      const removal = traces.get(name.word) === 'held' ? undefined : removals.get(name.word)?.();
      return removal ? [{ name, ...removal }] : [];
    });
    const texts = history.contentsAt(
      lost.map(({ name, commit }) => ({ revision: commit ? `${commit.hash}^` : 'HEAD', file: name.document.file })),
    );
    return lost.map(({ name, path, commit }, index) => {
      // When a skill's script goes, its prompts may keep the format and do the work themselves.
      const isOfScript = name.document.role === 'prompt' && /(?:^|\/)skills\//.test(path);
      const isLikely =
        !isOfScript && !traces.has(name.word) && isMeant(name, witnessIn(texts[index]?.toString() ?? '', name));
      const data = { reference: name.text, evidence: removedBy(path, commit) };
      return claimHit(name.document, name.line.number, isLikely ? 'warning' : 'info', data);
    });
  },
});

/** "No `retry` loop" is the truer for the name's going. */
const DENIAL = /\b(?:no|without) [*`]+$/i;

/** Whether the text takes the name to be in this project's code now. */
function isMeant(name: Stated<Name>, witness: Witness): boolean {
  const { document, word } = name;
  // A prompt's variables may be read by whatever it installs or runs.
  if (document.role === 'prompt' && word === word.toUpperCase()) return false;
  // A prompt may teach a pattern, and name its own sample's variables.
  if (document.role === 'prompt' && ['const', 'let', 'var'].some((one) => document.text.includes(`${one} ${word} =`)))
    return false;
  if (DENIAL.test(name.passage.line.text.slice(Math.max(0, name.start - 12), name.start))) return false;
  // Words that stood while the name existed did not mean that it is gone. Those written since may.
  if (witness === 'wording') return true;
  return isStatedAsFact(name) && !mayBeOfAnotherTree(name);
}

/** The unused names, but for those of a prompt or doc whose names are mostly of some other code. */
function strangersAmong(named: readonly Name[], { words: unused, holders }: Unused): Stranger[] {
  return [...groupBy(named, ({ document }) => document)].flatMap(([document, own]) => {
    const words = [...new Set(own.map(({ word }) => word))];
    const strangers = words.filter((word) => unused.has(word)).length;
    const isOurs = describesProject(document) || strangers * 2 <= words.length + (document.isPortable ? 0 : 2);
    return (isOurs ? own : []).flatMap((name, index) => {
      if (!unused.has(name.word)) return [];
      const neighbours = own.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1);
      return [{ ...name, nearby: neighbours.flatMap(({ word }) => holders.get(word) ?? []) }];
    });
  });
}
