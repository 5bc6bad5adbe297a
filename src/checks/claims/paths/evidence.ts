import type { InLanguages } from '../../../core/index.ts';
import { IMPORT_HOPS } from '../../../project/documents/index.ts';
import { offer } from '../claim.ts';

/** Why a reference is taken to be dead. */
export type Evidence =
  /** No `commit`: the removal is not committed yet. */
  | { kind: 'removed'; path: string; commit?: string; date?: string }
  | { kind: 'letter-case'; path: string }
  | { kind: 'near-miss'; path: string }
  | { kind: 'other-base'; path: string }
  | { kind: 'link-text'; path: string }
  | { kind: 'neighbours' }
  | { kind: 'folder-exists'; path: string }
  | { kind: 'missing'; path: string }
  | { kind: 'too-deep' }
  | { kind: 'none' };

export interface DeadTarget {
  reference: string;
  evidence: Evidence;
  /** Where git says that it went, or its real spelling. */
  movedTo?: string | undefined;
  /** A guess, which is never applied. */
  suggestion?: string | undefined;
}

function whyDead({ evidence, movedTo }: DeadTarget): string {
  switch (evidence.kind) {
    case 'removed': {
      const when = evidence.commit ? `in ${evidence.commit.slice(0, 8)} (${evidence.date})` : 'since the last commit';
      return `${evidence.path} was ${movedTo === undefined ? 'removed' : `moved to ${movedTo}`} ${when}`;
    }
    case 'letter-case':
      return `it is spelled ${evidence.path}`;
    case 'near-miss':
      return `${evidence.path} is close`;
    case 'other-base':
      return `it is read from this file's folder, and the file is at ${evidence.path}`;
    case 'link-text':
      return `the link that it labels leads to ${evidence.path}`;
    case 'neighbours':
      return 'the entries around it exist';
    case 'folder-exists':
      return `the folder ${evidence.path || '.'} exists, without it`;
    case 'missing':
      return `there is nothing at ${evidence.path}`;
    case 'too-deep':
      return `Claude Code follows only ${IMPORT_HOPS} imports in a row`;
    case 'none':
      return 'nothing shows that it should be here';
  }
}

/** The sentence for a dead path, link or import. */
export function sayDead(complaint: string): InLanguages<(data: DeadTarget) => string> {
  return {
    en: (data) =>
      `${data.reference} ${complaint}: ${whyDead(data)}.${data.evidence.kind === 'near-miss' ? '' : offer(data.suggestion)}`,
  };
}
