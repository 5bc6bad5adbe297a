import { join } from 'node:path';
import {
  attempt,
  type Context,
  FileFailure,
  globBase,
  isWithin,
  lazy,
  readBytes,
  SETTINGS_FILE,
} from '../../core/index.ts';
import {
  codeWordsOf,
  isPlainSource,
  linesOnlyIn,
  measuredNamesOf,
  resizedBy,
  vanishedWords,
} from '../../project/changes/index.ts';
import { skim } from '../../project/code/index.ts';
import { INDEX_FILE } from '../../project/docs-index/index.ts';
import { documentsOf } from '../../project/documents/index.ts';
import {
  FACTS_FILE,
  hasFacts,
  keywordOf,
  PRIVATE_FACTS_FILE,
  type Proof,
  readReadings,
} from '../../project/facts/index.ts';
import { LARGEST_BYTES } from './copies.ts';
import type { StepChange, WorkTree } from './snapshot.ts';
import { type Derived, readDerived, stampsOf, writeState } from './step/index.ts';

/** What a project's statements rest on, so that most edits are passed over before any document is read. */
interface Watch extends Derived {
  /** Another commit may have brought other documents. */
  head: string;
  /** The words in the documents' code. */
  words: string[];
  /** The names whose size they may give. */
  measured: string[];
  /** The files that proofs quote. */
  quoted: string[];
  /** A word of each quote that has left its file. */
  strayed: string[];
  absent: string[];
  /** The folders in which proofs count. */
  counted: string[];
}

const MOST_FILES = 50;
/** A line that can make or unmake the target of a link. */
const ANCHOR = /#|<|^\s*[-=`~]{2}/;

const watchFile = ({ state }: WorkTree): string => join(state, 'watch.json');

export function renewWatch(tree: WorkTree, context: Context, head: string): void {
  const { workspace } = context;
  const { documents } = documentsOf(context);
  const proofs = proofsIn(context);
  const quotes = proofs.filter((proof) => 'file' in proof);
  const sources = [SETTINGS_FILE, INDEX_FILE, FACTS_FILE, PRIVATE_FACTS_FILE, ...documents.map(({ file }) => file)];
  const watch: Watch = {
    stamps: stampsOf(workspace.root, sources),
    head,
    words: [...new Set(documents.flatMap(({ markdown }) => [...codeWordsOf(markdown)]))],
    measured: [...new Set(documents.flatMap(({ markdown }) => measuredNamesOf(markdown)))],
    quoted: [...new Set(quotes.map(({ file }) => file))],
    strayed: quotes.flatMap(({ file, quote }) => (skim(workspace, file).includes(quote) ? [] : [keywordOf(quote)])),
    absent: proofs.flatMap((proof) => ('absent' in proof ? [proof.absent] : [])),
    counted: proofs.flatMap((proof) => ('glob' in proof ? [globBase(proof.glob)] : [])),
  };
  writeState(watchFile(tree), watch);
}

function proofsIn({ workspace }: Context): Proof[] {
  return [...(hasFacts(workspace) ? readReadings(workspace).values() : [])]
    .flatMap((blocks) => [...blocks.values()])
    .flatMap(({ statements = [] }) => statements.flatMap(({ proof }) => proof));
}

/** True only when it is certain that the change has made no statement untrue. */
export function isInnocent(tree: WorkTree, { head, old }: StepChange): boolean {
  const { checkout, git } = tree;
  const watch = old.size <= MOST_FILES ? readDerived<Watch>(watchFile(tree), checkout.root) : undefined;
  if (watch?.head !== head) return false;
  const words = new Set(watch.words);
  const committed = lazy(() => {
    const inGit = [...old.values()].flatMap((stored) => (stored && !stored.bytes ? [stored] : []));
    return new Map(git.contents(inGit.map(({ hash }) => hash)).map((bytes, index) => [inGit[index]?.path, bytes]));
  });
  return [...old].every(([file, stored]) => {
    if (watch.quoted.includes(file) || resizedBy(file, !stored).some((name) => watch.measured.includes(name)))
      return false;
    const isProse = stored !== undefined && file.endsWith('.md');
    if (!isProse && !isPlainSource(file)) return false;
    if (!stored && watch.counted.some((folder) => isWithin(folder, file))) return false;
    const now = attempt(() => readBytes(join(checkout.root, file), file, LARGEST_BYTES));
    if (!now || now instanceof FileFailure) return false;
    const [was, is] = [String(stored?.bytes?.() ?? committed().get(file) ?? ''), String(now)];
    const [removed, added] = [linesOnlyIn(was, is), linesOnlyIn(is, was)];
    if (isProse) return !/^(?:=+|-+)\s*$/m.test(was) && ![...removed, ...added].some((line) => ANCHOR.test(line));
    return (
      !watch.strayed.some((word) => was.includes(word)) &&
      !watch.absent.some((name) => added.some((line) => line.includes(name))) &&
      vanishedWords(was, is, (word) => words.has(word)).length === 0
    );
  });
}
