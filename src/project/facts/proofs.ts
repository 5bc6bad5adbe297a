import { extname } from 'node:path';
import {
  attempt,
  type Context,
  exactMatcher,
  FileFailure,
  globBase,
  groupBy,
  isGlob,
  isSimpleGlob,
  isWithin,
  lazy,
  lineFinder,
  normalizePath,
  parentOf,
} from '../../core/index.ts';
import { codeFiles, isCode, isInComment, isTest, lineAt, occurrencesOf, textBytes, Words } from '../code/index.ts';
import { compose, spellingsOf } from './composed.ts';
import type { Proof, QuoteProof } from './format.ts';
import { findQuote, keywordOf, likeliestLine } from './quotes.ts';

export interface Line {
  file: string;
  line: number;
  text: string;
}

/** What there is in place of a proof. */
export type Breach =
  | { kind: 'quote'; proof: QuoteProof; isFileGone: boolean; now: Line | undefined }
  | { kind: 'count'; glob: string; count: number; now: number }
  | { kind: 'absent'; name: string; now: Line }
  | { kind: 'unreadable'; failure: FileFailure };

/** Those of the proofs that no longer stand. However many there are, the code is searched at most twice. */
export function breachesOf(context: Context, proofs: readonly Proof[]): Map<Proof, Breach> {
  const breaches = new Map<Proof, Breach>();
  const lost = new Map<QuoteProof, string | undefined>();
  const present = presentNames(
    context,
    proofs.flatMap((proof) => ('absent' in proof ? [proof.absent] : [])),
  );
  for (const proof of proofs) {
    if ('absent' in proof) {
      const now = present.get(compose(proof.absent));
      if (now) breaches.set(proof, { kind: 'absent', name: proof.absent, now });
    } else if ('glob' in proof) {
      const now = countMatches(context, proof.glob);
      if (now !== proof.count) breaches.set(proof, { kind: 'count', ...proof, now });
    } else {
      const text = attempt(() =>
        context.workspace.kind(proof.file) === 'file' ? context.workspace.read(proof.file) : undefined,
      );
      if (text instanceof FileFailure) breaches.set(proof, { kind: 'unreadable', failure: text });
      else if (text === undefined || findQuote(text, proof.quote, proof.inComment) === undefined) lost.set(proof, text);
    }
  }
  const twins = twinsOf(context, [...lost.keys()]);
  for (const [proof, text] of lost) {
    if ((twins.get(proof) ?? 0) > (proof.twins ?? 0)) continue;
    const composed = compose(text ?? '');
    const near = likeliestLine(composed, proof.quote);
    const now = near && { file: proof.file, line: lineFinder(composed)(near.offset), text: near.text };
    breaches.set(proof, { kind: 'quote', proof, isFileGone: text === undefined, now });
  }
  return breaches;
}

/** How many other files of its kind hold each quote. When that number has risen, code that is gone has only moved. */
export function twinsOf(context: Context, proofs: readonly QuoteProof[]): Map<QuoteProof, number> {
  const twins = new Map<QuoteProof, number>();
  if (proofs.length === 0) return twins;
  const byKind = groupBy(proofs, ({ file }) => kindOf(file));
  const finders = new Map([...byKind].map(([kind, own]) => [kind, quoteFinder(own)]));
  const files = proofs.every(({ file }) => isCode(file)) ? codeFiles(context) : context.checkout.files();
  for (const file of files) {
    const quotesIn = finders.get(kindOf(file));
    const bytes = quotesIn && textBytes(context.workspace, file);
    for (const proof of bytes ? quotesIn(bytes, file) : []) twins.set(proof, (twins.get(proof) ?? 0) + 1);
  }
  return twins;
}

/** Only a quote whose longest word stands in a file is sought there. */
function quoteFinder(proofs: readonly QuoteProof[]): (bytes: Buffer, file: string) => QuoteProof[] {
  const byKeyword = groupBy(proofs, ({ quote }) => keywordOf(quote));
  const keywords = new Words([...byKeyword.keys()].flatMap(spellingsOf));
  const unsearchable = [...byKeyword.keys()].filter((keyword) => !keywords.has(keyword));
  return (bytes, file) => {
    const text = lazy(() => compose(bytes.toString()));
    const present = new Set(keywords.in(bytes).map(({ word }) => compose(word)));
    return [...new Set([...present, ...unsearchable.filter((keyword) => text().includes(keyword))])]
      .flatMap((keyword) => byKeyword.get(keyword) ?? [])
      .filter((proof) => proof.file !== file && findQuote(text(), proof.quote, proof.inComment) !== undefined);
  };
}

/** Code stays in its language when it moves, and a test that repeats a value does not define it. */
function kindOf(file: string): string {
  const language = extname(file)
    .replace(/^\.[cm]?[jt]sx?$/, '.js')
    .replace('.yml', '.yaml');
  return `${isTest(file)} ${isCode(file)} ${language}`;
}

/** The first place of each name in the code. Tests and comments keep names that the code has lost. */
function presentNames(context: Context, names: readonly string[]): Map<string, Line> {
  const present = new Map<string, Line>();
  const files = names.length > 0 ? codeFiles(context).filter((file) => !isTest(file)) : [];
  for (const { word, file, text, offset } of occurrencesOf(context, names.flatMap(spellingsOf), files))
    if (!present.has(compose(word)) && !isInComment(text, offset))
      present.set(compose(word), { file, line: lineFinder(text)(offset), text: lineAt(text, offset).text.trim() });
  return present;
}

/** The files that git does not ignore and a glob matches or, when it ends in a slash, the folders. */
export function countMatches({ checkout, workspace }: Context, written: string): number {
  const [glob, base] = [normalizePath(written), globBase(written)];
  if (!isSimpleGlob(glob)) return 0;
  const exists = (file: string): boolean => attempt(() => workspace.kind(file)) !== undefined;
  // A path is one thing, be it a file or a folder, and brackets may be part of its name.
  if (!isGlob(glob) || exists(glob))
    return Number(checkout.files().some((file) => isWithin(glob, file) && exists(file)));
  const files = checkout.files().filter((file) => isWithin(base, file));
  const matches = exactMatcher(glob);
  if (!/[/\\]$/.test(written)) return files.filter((file) => matches(file) && exists(file)).length;
  const folders = new Set<string>();
  for (const file of files.filter(exists))
    for (let folder = parentOf(file); folder.length > base.length; folder = parentOf(folder)) folders.add(folder);
  return [...folders].filter(matches).length;
}
