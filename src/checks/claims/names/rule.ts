import { type Context, groupBy, phrase, plural, rule } from '../../../core/index.ts';
import { codeFiles, isInComment, isTest, lineAt, occurrencesOf, unusedAmong } from '../../../project/code/index.ts';
import { claimHit } from '../claim.ts';
import { type Removed, sayWhen } from '../lost.ts';
import type { Claims } from '../model.ts';
import { describesProject, stated } from '../text/mentions.ts';
import { isIllustrative } from '../text/names.ts';
import { formerNames, isSource } from './former.ts';
import { type Name, namesIn } from './mentions.ts';

interface DeadName {
  reference: string;
  evidence: Removed;
}

const OVER_BUDGET = phrase(
  'No source holds them now, and only the likeliest old files were searched. check-refs --only FILE searches further for one document.',
);

export const deadName = rule<Claims, DeadName>({
  code: 'dead-name',
  severity: 'warning',
  meaning:
    'The text names a function, type, variable, setting or flag that source once defined, and that no source holds now.',
  remedy: 'Write the name that took its place, which the commit shows, or remove the sentence.',
  say: {
    en: ({ reference, evidence }) =>
      `${reference} is in no source file: its definition left ${evidence.path} ${sayWhen(evidence)}. Name what took its place, or remove the mention.`,
  },
  find(claims) {
    const { context, documents, isIgnored } = claims;
    const named = documents.filter((document) => !isIllustrative(document)).flatMap(namesIn);
    const history = named.length > 0 && claims.history();
    if (!history) return [];
    const sources = context.checkout.files().filter(isSource);
    const T0 = process.cpuUsage(),
      t0 = Date.now();
    const unused = unusedAmong(
      context,
      named.map(({ word }) => word),
      sources,
    );
    const doubtful = stated(ofThisProject(named, unused).filter(({ text }) => !isIgnored(text)));
    if (doubtful.length === 0) return [];
    const t1 = Date.now();
    const { removals, unsettled } = formerNames(claims, history, doubtful);
    const t2 = Date.now();
    if (unsettled.size > 0)
      claims.gaps.push({ what: phrase(`the past of ${plural(unsettled.size, 'name')}`), why: OVER_BUDGET });
    const traces = tracesOf(context, [...removals.keys()]);
    if (process.env.DBG)
      console.error(
        'names',
        named.length,
        'src',
        sources.length,
        'unused',
        unused.size,
        'doubt',
        doubtful.length,
        'ms',
        t1 - t0,
        t2 - t1,
        Date.now() - t2,
        [...traces].join(' '),
        T0 && '',
      );
    const evidences = new Map(
      [...removals].flatMap(([word, find]) => (traces.get(word) === 'held' ? [] : [[word, find()] as const])),
    );
    return doubtful.flatMap(({ document, line, text, word, stance }) => {
      const evidence = evidences.get(word);
      const severity = traces.has(word) || stance === 'disfavoured' ? 'info' : 'warning';
      return evidence ? [claimHit(document, line.number, severity, { reference: text, evidence })] : [];
    });
  },
});

/** The unused names, but for those of a prompt or doc whose names are mostly of some other code. */
function ofThisProject(named: readonly Name[], unused: ReadonlySet<string>): Name[] {
  return [...groupBy(named, ({ document }) => document)].flatMap(([document, own]) => {
    const words = [...new Set(own.map(({ word }) => word))];
    const strangers = words.filter((word) => unused.has(word)).length;
    const isOurs = describesProject(document) || strangers * 2 <= words.length + (document.isPortable ? 0 : 2);
    return isOurs ? own.filter(({ word }) => unused.has(word)) : [];
  });
}

/** What is left of each word outside source: it is `held` by settings, a file's name or a test's code, or `respelled`. */
function tracesOf(context: Context, words: readonly string[]): Map<string, 'held' | 'respelled'> {
  const traces = new Map<string, 'held' | 'respelled'>();
  if (words.length === 0) return traces;
  const files = codeFiles(context);
  const owners = groupBy(
    words.flatMap((word) => [word, ...derivedFrom(word)].map((spelling) => ({ word, spelling }))),
    ({ spelling }) => spelling,
  );
  const searched = owners.size > words.length ? files : files.filter((file) => !isSource(file));
  for (const { word: spelling, file, text, offset } of occurrencesOf(context, owners.keys(), searched))
    for (const { word } of isInComment(text, offset) ? [] : (owners.get(spelling) ?? [])) {
      if (word !== spelling) {
        if (isSource(file) && !traces.has(word)) traces.set(word, 'respelled');
      } else if (!isTest(file) || !isQuoted(text, offset)) traces.set(word, 'held');
    }
  const paths = new Set(
    files
      .filter((file) => words.some((word) => file.includes(word)) && !isTest(file) && context.workspace.kind(file))
      .flatMap((file) => file.split(/[/.]/)),
  );
  for (const word of words) if (paths.has(word)) traces.set(word, 'held');
  return traces;
}

/** The names from which a library may make a flag or a variable of the environment. */
function derivedFrom(word: string): string[] {
  const isFlag = word.includes('-');
  if (!isFlag && /[a-z]/.test(word)) return [];
  const parts = word.toLowerCase().split(/[-_]+/);
  const own = isFlag && parts[0] !== 'no' ? parts : parts.slice(1);
  if (own.length < 2) return [];
  const camel = own.join('_').replace(/_(.)/g, (_, first: string) => first.toUpperCase());
  return [own.join('_'), own.join('-'), camel, camel.replace(/^./, (first) => first.toUpperCase())];
}

/** A test that calls a name would fail without it, where one that quotes it may only be old. */
function isQuoted(text: string, offset: number): boolean {
  const before = text.slice(Math.max(lineAt(text, offset).start, offset - 200), offset);
  return /["'`]/.test(before.replace(/"[^"]*"|'[^']*'|`[^`]*`/g, ''));
}
