import { type InLanguages, isoDay, type Severity } from '../../../core/index.ts';
import { IMPORT_HOPS, type ImportObstacle } from '../../../project/documents/index.ts';
import { offer } from '../claim.ts';
import type { Removal } from './removals.ts';

/** Why a reference is taken to be dead. */
export type Evidence =
  /** No `commit`: the removal is not committed yet. */
  | { kind: 'removed'; path: string; commit?: string; date?: string }
  | { kind: 'letter-case'; path: string }
  | { kind: 'near-miss'; path: string }
  | { kind: 'other-base'; path: string }
  | { kind: 'link-text'; path: string }
  | { kind: 'neighbours'; path: string }
  | { kind: 'folder-exists'; path: string }
  | { kind: 'missing'; path: string }
  | { kind: 'too-deep' | ImportObstacle }
  | { kind: 'none' };

export interface DeadTarget {
  reference: string;
  evidence: Evidence;
  /** Where git says that it went, or its real spelling. */
  movedTo?: string | undefined;
  /** A guess, which is never applied. */
  suggestion?: string | undefined;
}

export interface Verdict {
  severity: Severity;
  evidence: Evidence;
}

export const error = (evidence: Evidence): Verdict => ({ severity: 'error', evidence });
export const warning = (evidence: Evidence): Verdict => ({ severity: 'warning', evidence });
export const info = (evidence: Evidence): Verdict => ({ severity: 'info', evidence });

export function removed({ loss: { path, commit } }: Removal): Evidence {
  return { kind: 'removed', path, ...(commit.hash && { commit: commit.hash, date: isoDay(commit.date) }) };
}

const CORRECT = 'Correct or remove it.';

/** What is true, and what to do where the evidence alone says that. */
function truthOf({ reference, evidence, movedTo }: DeadTarget): [truth: string, advice?: string] {
  switch (evidence.kind) {
    case 'removed': {
      const when = evidence.commit ? `in ${evidence.commit.slice(0, 8)} (${evidence.date})` : 'since the last commit';
      const lost = evidence.path === reference.replace(/\/$/, '') ? 'it' : evidence.path;
      if (movedTo === undefined) return [`${lost} was removed ${when}`];
      return [`${lost} was moved to ${movedTo} ${when}`, 'Write the new path.'];
    }
    case 'letter-case':
      return [`it is spelled ${evidence.path}`, 'Write it in that letter case.'];
    case 'near-miss':
      return [`there is a ${evidence.path}`, 'If that is meant, write it.'];
    case 'other-base':
      return [`it is read from this file's folder, and the file is at ${evidence.path}`, 'Write the path from here.'];
    case 'link-text':
      return [`the link that it labels leads to ${evidence.path}`, 'Make the two agree.'];
    case 'neighbours':
      return [`the files listed with it are in ${evidence.path || "the project's root"}, and it is not`];
    case 'folder-exists':
      return [`the folder ${evidence.path || '.'} exists, without it`];
    case 'missing':
      return [`there is nothing at ${evidence.path}`];
    case 'too-deep':
      return [`Claude Code follows only ${IMPORT_HOPS} imports in a row`, 'Import it from an earlier file.'];
    case 'html-block':
      return ['Claude Code reads no import inside an HTML block', 'Put a blank line before it.'];
    case 'file-type':
      return ['Claude Code imports no file of this type', 'Import a .md file, or name this one without the @.'];
    case 'emphasis':
      return ['Markdown takes its underscores for emphasis', 'Name the file without the @.'];
    case 'first-letter':
      return ['Claude Code skips a path that starts with a letter outside ASCII', 'Put ./ before the path.'];
    case 'none':
      return ['nothing shows that it should be here', 'See whether it is meant to exist.'];
  }
}

/** The sentence for a dead path, link or import. */
export function sayDead(complaint: string): InLanguages<(data: DeadTarget) => string> {
  return {
    en(data) {
      const [truth, advice] = truthOf(data);
      return `${data.reference} ${complaint}: ${truth}. ${advice ?? (offer(data.suggestion).trim() || CORRECT)}`;
    },
  };
}
