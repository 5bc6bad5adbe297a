import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Checkout, type Git, type Host, lockTree, type OldFiles, type StoredFile } from '../../core/index.ts';
import { Copies } from './copies.ts';
import { guessed, type LastSeen, seenUnder } from './last-seen.ts';
import { namedBy, shareOf, type Unclaimed } from './shares.ts';
import { statusOf, statusOfEdited } from './status.ts';
import { readState, stampOf, type Step, writeState } from './step/index.ts';

/** A work tree as the hook last saw it. All conversations share it, so each change is told to only one. */
interface Snapshot extends LastSeen {
  at: number;
  /** The stamp of HEAD's log. */
  reflog: string;
  /** When each conversation was last here. */
  visitors: [key: string, at: number][];
  unclaimed?: Unclaimed[];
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
const BRINGS_CHANGES =
  /\bgit (?:-[Cc] \S+ )*(?:stash\b(?! (?:list|show|drop))|(?:merge|pull) [^;&|\n]{0,200}--squash\b)/;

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
    const seen = seenUnder(git, status, known ?? guessed(git, status, step, visitor.began, copies));
    for (const { path, was, suspects } of known?.unclaimed ?? [])
      if (suspects.includes(visitor.key) && isNamed(path)) seen.set(path, was);

    const looked = [...seen].filter(([path]) => !onlyEdits || isNamed(path));
    const changed = new Map(looked.filter(([path, was]) => !copies.isUnchanged(path, was)));
    const others = othersIn(stored, visitor).map(([key]) => key);
    const { taken, unclaimed } = shareOf(changed, isNamed, others, known?.unclaimed ?? []);
    for (const [path, was] of taken) old.set(path, copies.recall(path, was));

    const isClean = (path: string): boolean => !isQuick && !status.dirty.has(path);
    for (const [path] of looked)
      if (isClean(path) && (taken.has(path) || !changed.has(path))) seen.delete(path);
      else if (taken.has(path)) seen.set(path, copies.see(path));
    return { head: status.head, files: [...seen], unclaimed };
  });
  return { head, old };
}

function update(
  { state, checkout, git, host }: WorkTree,
  visitor: Visitor,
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
    const reflog = stampOf('', git.reflogFile());
    const snapshot: Snapshot = {
      ...next(stored, copies, reflog),
      reflog,
      at: Date.now(),
      visitors: [...othersIn(stored, visitor), [visitor.key, Date.now()]],
    };
    writeState(file, snapshot);
    copies.keepOnly([...snapshot.files.map(([, seen]) => seen), ...(snapshot.unclaimed ?? []).map(({ was }) => was)]);
    return snapshot;
  } finally {
    unlock();
  }
}

function othersIn(snapshot: Snapshot | undefined, visitor: Visitor): Snapshot['visitors'] {
  return snapshot?.visitors.filter(([key, at]) => key !== visitor.key && Date.now() - at < ACTIVE_MS) ?? [];
}
