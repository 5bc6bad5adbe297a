import type { Reference } from './references.ts';

/** What a document held just before a loss: a reference in the same words, or in others. */
export type Witness = 'wording' | 'reference' | undefined;

const CONTEXT = 24;

export function witnessIn(old: string, { text, start, passage: { line } }: Reference): Witness {
  const before = line.text.slice(Math.max(0, start - CONTEXT), start);
  const after = line.text.slice(start + text.length, start + text.length + CONTEXT);
  let witness: Witness;
  for (let at = old.indexOf(text); at >= 0; at = old.indexOf(text, at + text.length)) {
    const end = at + text.length;
    if (/[\w/-]/.test(old.charAt(at - 1)) || /^(?:[\w-]|[./]\w)/.test(old.slice(end, end + 2))) continue;
    const [startsAlike, endsAlike] = [old.endsWith(before, at), old.startsWith(after, end)];
    // One whole side is enough, since the other may hold a reference that has been corrected.
    if ((startsAlike && (endsAlike || before.length === CONTEXT)) || (endsAlike && after.length === CONTEXT))
      return 'wording';
    witness = 'reference';
  }
  return witness;
}
