import type { Finding, Rules, Sentences } from '../core/index.ts';
import { IMPORT_HOPS } from './reading/imports.ts';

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

const UNCLOSED = {
  fence: 'This code fence is never closed, so the rest of the file is read as code.',
  comment: 'This comment is never closed, so the rest of the file is not checked.',
  html: 'This HTML block is never closed, so the links in the rest of the file are not checked.',
  'ignore-range': 'This specture-ignore-start has no specture-ignore-end, so the rest of the file is not checked.',
};

export interface Data {
  'dead-path': DeadTarget;
  'dead-import': DeadTarget;
  'dead-link': DeadTarget;
  'dead-anchor': { reference: string; target: string; suggestion?: string | undefined };
  'dead-script': { reference: string; manifest: string; suggestion?: string | undefined };
  'unmatched-rule': { reference: string; neverLoads: boolean };
  'unclosed-block': { what: keyof typeof UNCLOSED };
  'unreadable-file': { reason: string };
}

export type ReferenceFinding = Finding<Data>;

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

const guess = (suggestion: string | undefined): string => (suggestion ? ` Did you mean ${suggestion}?` : '');

const dead =
  (complaint: string) =>
  (data: DeadTarget): string =>
    `${data.reference} ${complaint}: ${whyDead(data)}.${data.evidence.kind === 'near-miss' ? '' : guess(data.suggestion)}`;

export const SENTENCES: Sentences<Data> = {
  'dead-path': dead('is not found'),
  'dead-import': dead('is not loaded'),
  'dead-link': dead('leads nowhere'),
  'dead-anchor': ({ reference, target, suggestion }) =>
    `${reference} matches no heading or id in ${target}.${guess(suggestion)}`,
  'dead-script': ({ reference, manifest, suggestion }) =>
    `${reference} is not a ${manifest.endsWith('.json') ? 'script' : 'target'} in ${manifest}.${guess(suggestion)}`,
  'unmatched-rule': ({ reference, neverLoads }) =>
    `The pattern ${reference} matches no file${neverLoads ? ', so this rule never loads' : ''}.`,
  'unclosed-block': ({ what }) => UNCLOSED[what],
  'unreadable-file': ({ reason }) => `Not checked: it ${reason}`,
};

export const RULES: Rules<keyof Data> = {
  'dead-path': {
    meaning: 'A path or glob in the text names nothing in the project.',
    fix: 'Write the present path, or remove the sentence. check-refs --fix applies a rename that git recorded.',
  },
  'dead-import': {
    meaning: 'Claude Code silently skips this @import.',
    fix: 'Write the path from the folder of the importing file, or remove the import.',
  },
  'dead-link': {
    meaning: "A link's target does not exist.",
    fix: 'Write the path from the folder of the linking file, or remove the link.',
  },
  'dead-anchor': {
    meaning: "The part of a link after # matches no heading or HTML id in the link's target.",
    fix: "Use the heading's present slug.",
  },
  'dead-script': {
    meaning: 'A command runs a package script or make target that is not defined.',
    fix: "Write the script's present name, or define it.",
  },
  'unmatched-rule': {
    meaning: "A pattern under a rule's paths: matches no file.",
    fix: 'Correct the pattern, or remove the rule.',
  },
  'unclosed-block': {
    meaning: 'A code fence, comment, HTML block or ignore range is never closed, and hides the rest of its file.',
    fix: 'Close it where it should end.',
  },
  'unreadable-file': {
    meaning: 'A file could not be read or parsed, so it was not checked.',
    fix: 'Do what the message says, or add the file to ignore in .specture/checks.yml.',
  },
};
