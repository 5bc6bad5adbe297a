import { clip, placeOf, plural } from '../../core/index.ts';
import { type Breach, holdsSecret, type Proof } from '../../project/facts/index.ts';

const SHOWN_CHARACTERS = 160;

/** Somebody's text, on one line and between quotation marks. */
export function shown(text: string): string {
  return holdsSecret(text) ? 'what may be a secret' : `“${clip(text.replace(/\s+/g, ' ').trim(), SHOWN_CHARACTERS)}”`;
}

export function describeProof(proof: Proof): string {
  if ('absent' in proof) return `the code has no ${shown(proof.absent)}`;
  if ('glob' in proof) return `${proof.glob} matches ${proof.count === 0 ? 'nothing' : plural(proof.count, 'path')}`;
  return `${proof.file} has ${shown(proof.quote)}`;
}

/** What the proof was, and what is there now. */
export function describeBreach(breach: Breach): string {
  switch (breach.kind) {
    case 'quote': {
      const { proof, now, isFileGone } = breach;
      const after = isFileGone
        ? 'that file is gone'
        : now
          ? `the closest now is line ${now.line}, ${shown(now.text)}`
          : 'nothing like it is left there';
      return `${proof.file} had ${shown(proof.quote)}, and ${after}`;
    }
    case 'count':
      return `${breach.glob} matched ${plural(breach.count, 'path')}, and now matches ${breach.now}`;
    case 'absent':
      return `the code had no ${shown(breach.name)}, and ${placeOf(breach.now)} now has ${shown(breach.now.text)}`;
    case 'unreadable':
      return breach.failure.message;
  }
}

/** The file that a breach's words come from. */
export function fileOf(breach: Breach): string[] {
  if (breach.kind === 'quote') return [breach.proof.file];
  return breach.kind === 'absent' ? [breach.now.file] : [];
}
