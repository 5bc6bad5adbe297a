import { lstatSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Checkout,
  type Git,
  type Host,
  lockTree,
  nearestExisting,
  type OldFiles,
  parentOf,
  type StoredFile,
} from '../../core/index.ts';
import { Copies, type Seen } from './copies.ts';
import { headBeforeCommits, movesBetween } from './moves.ts';
import { type Status, statusOf, statusOfEdited } from './status.ts';
import { readState, stampOf, type Step, writeState } from './step/index.ts';

/** A work tree as the hook last saw it. All conversations share it, so each change is told to only one. */
interface Snapshot {
  at: number;
  head: string;
  /** The stamp of HEAD's log. */
  reflog: string;
  /** Every other path is as `head` has it. */
  files: [string, Seen][];
  /** When each conversation was last here. */
  visitors: [key: string, at: number][];
  /** What a command took without naming it. Another conversation's step may have been under way, and can claim it. */
  unclaimed?: { path: string; was: Seen; suspects: string[] }[];
}

export interface WorkTree {
  checkout: Checkout;
  git: Git;
  host: Host;
  /** The folder of its state. */
  state: string;
}

export interface StepChange {
  head: string;
  /** What the changed files held before. */
  old: OldFiles;
}

export interface Visitor {
  key: string;
  began: number | undefined;
}

const ACTIVE_MS = 30 * 60_000;
/** These bring changes into the work tree that were made at another time, and leave HEAD where it is. */
const BRINGS_CHANGES = /\bgit\s[^;&|\n]{0,200}(?:\bstash\b(?! (?:list|show))|--squash\b)/;

/** Whatever has changed so far is nobody's news. Returns the commit that is checked out. */
export function startAfresh(tree: WorkTree, visitor: Visitor): string {
  return update(tree, visitor, (_, copies) => {
    const { head, dirty } = statusOf(tree.checkout, tree.git);
    return { head, files: [...dirty.keys()].map((path) => [path, copies.see(path)]) };
  }).head;
}

/** Finds what a step changed, which then counts as seen. */
export function takeChange(tree: WorkTree, step: Step, visitor: Visitor): StepChange {
  const old = new Map<string, StoredFile | undefined>();
  if (step.commands.some((command) => BRINGS_CHANGES.test(command))) return { head: startAfresh(tree, visitor), old };
  const { checkout, git } = tree;
  const onlyEdits = step.commands.length === 0;
  const isNamed = namedBy(step);
  const { head } = update(tree, visitor, (stored, copies, reflog) => {
    const known = stored && visitor.began !== undefined && stored.at >= visitor.began ? stored : undefined;
    const isQuick = known && onlyEdits && reflog !== '' && reflog === known.reflog;
    const unseen = step.edited.filter((path) => !known?.files.some(([seen]) => seen === path));
    const status = isQuick ? statusOfEdited(checkout, git, known.head, unseen) : statusOf(checkout, git);
    const seen = seenUnder(git, status, known ?? guessed(tree, status, step, visitor, copies));
    const unclaimed = known?.unclaimed ?? [];
    for (const { path, was, suspects } of unclaimed)
      if (suspects.includes(visitor.key) && isNamed(path)) seen.set(path, was);

    const looked = [...seen].filter(([path]) => !onlyEdits || isNamed(path));
    const changed = new Map(looked.filter(([path, was]) => !copies.isUnchanged(path, was)));
    const named = [...changed].filter(([path]) => isNamed(path));
    const others = stored?.visitors.flatMap(([key, at]) => (key !== visitor.key && isRecent(at) ? [key] : [])) ?? [];
    const taken = others.length > 0 && named.length > 0 ? named : [...changed];
    for (const [path, was] of taken) old.set(path, copies.recall(path, was));

    const isClean = (path: string): boolean => !isQuick && !status.dirty.has(path);
    for (const [path] of looked)
      if (isClean(path) && (old.has(path) || !changed.has(path))) seen.delete(path);
      else if (old.has(path)) seen.set(path, copies.see(path));
    const stillOpen = unclaimed
      .map((one) => ({ ...one, suspects: one.suspects.filter((key) => key !== visitor.key && others.includes(key)) }))
      .filter(({ path, suspects }) => suspects.length > 0 && !old.has(path));
    const opened = others.length > 0 && named.length === 0 ? taken : [];
    return {
      head: status.head,
      files: [...seen],
      unclaimed: [...stillOpen, ...opened.map(([path, was]) => ({ path, was, suspects: others }))],
    };
  });
  return { head, old };
}

function update(
  { state, checkout, git, host }: WorkTree,
  { key }: Visitor,
  next: (
    stored: Snapshot | undefined,
    copies: Copies,
    reflog: string,
  ) => Pick<Snapshot, 'head' | 'files' | 'unclaimed'>,
): Snapshot {
  mkdirSync(state, { recursive: true, mode: 0o700 });
  const unlock = lockTree(state, host, []);
  try {
    const [file, copies] = [join(state, 'snapshot.json'), new Copies(state, checkout.root)];
    const stored = readState<Snapshot>(file);
    const others = stored?.visitors.filter(([other, at]) => other !== key && isRecent(at)) ?? [];
    const reflog = stampOf('', git.reflogFile());
    const snapshot: Snapshot = {
      ...next(stored, copies, reflog),
      reflog,
      at: Date.now(),
      visitors: [...others, [key, Date.now()]],
    };
    writeState(file, snapshot);
    copies.keepOnly([...snapshot.files.map(([, seen]) => seen), ...(snapshot.unclaimed ?? []).map(({ was }) => was)]);
    return snapshot;
  } finally {
    unlock();
  }
}

function isRecent(at: number): boolean {
  return Date.now() - at < ACTIVE_MS;
}

function namedBy({ edited, named }: Step): (path: string) => boolean {
  const paths = new Set([...edited, ...named]);
  const isNamed = (path: string): boolean => path !== '' && (paths.has(path) || isNamed(parentOf(path)));
  return isNamed;
}

/** How each path that may now differ was last seen. Commits count as changes, and what other moves brought does not. */
function seenUnder(git: Git, status: Status, { head, files }: Pick<Snapshot, 'head' | 'files'>): Map<string, Seen> {
  const seen = new Map(files);
  const add = (path: string, file: Seen | undefined): void => {
    if (!seen.has(path)) seen.set(path, file ? { mode: file.mode, hash: file.hash } : null);
  };
  for (const { kind, from, to } of head === status.head ? [] : movesBetween(git, head, status.head))
    for (const [path, file] of git.changesBetween(from, to) ?? []) {
      // A soft reset leaves the files as they were.
      if (kind === 'commit' || (kind === 'reset' && status.dirty.has(path))) add(path, file);
      else if (!status.dirty.has(path)) seen.delete(path);
    }
  for (const [path, file] of status.dirty) add(path, file);
  return seen;
}

/** For a work tree that the conversation did not start in: what was touched before it began is taken as it is. */
function guessed(
  { git }: WorkTree,
  { head, dirty, personal }: Status,
  step: Step,
  { began }: Visitor,
  copies: Copies,
): Pick<Snapshot, 'head' | 'files'> {
  const isNamed = namedBy(step);
  // A removal shows in the date of the folder.
  const isOwn = (path: string): boolean =>
    began === undefined ? isNamed(path) : lstatSync(nearestExisting(join(git.root, path))).ctimeMs >= began;
  const hasCommitted = began !== undefined && step.commands.some((command) => /\bgit\b.*\bcommit\b/.test(command));
  return {
    head: (hasCommitted && headBeforeCommits(git, began)) || head,
    files: [...dirty.keys()].flatMap((path) => (isOwn(path) && !personal.has(path) ? [] : [[path, copies.see(path)]])),
  };
}
