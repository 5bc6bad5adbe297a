import { join } from 'node:path';
import { type Context, globBase, isWithin, SETTINGS_FILE } from '../../core/index.ts';
import { codeWordsOf, isPlainSource, linesOnlyIn, vanishedWords } from '../../project/changes/index.ts';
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
import type { StepChange, WorkTree } from './snapshot.ts';
import { type Derived, readDerived, stampOf, stampsOf, writeState } from './step/index.ts';

/** What a project's statements rest on, so that most edits are passed over before any document is read. */
interface Watch extends Derived {
  /** Another commit may have brought other documents. */
  head: string;
  /** The words in the documents' code. */
  words: string[];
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
  const { checkout } = tree;
  const watch = old.size <= MOST_FILES ? readDerived<Watch>(watchFile(tree), checkout.root) : undefined;
  if (watch?.head !== head) return false;
  const [before, after] = [checkout.before(old).workspace(), checkout.workspace()];
  const words = new Set(watch.words);
  return [...old].every(([file, stored]) => {
    if (stampOf(checkout.root, file) === '' || watch.quoted.includes(file)) return false;
    const isProse = stored !== undefined && file.endsWith('.md');
    if (!isProse && !isPlainSource(file)) return false;
    if (!stored && watch.counted.some((folder) => isWithin(folder, file))) return false;
    const [was, is] = [skim(before, file), skim(after, file)];
    const [removed, added] = [linesOnlyIn(was, is), linesOnlyIn(is, was)];
    if (isProse) return !/^(?:=+|-+)\s*$/m.test(was) && ![...removed, ...added].some((line) => ANCHOR.test(line));
    return (
      !watch.strayed.some((word) => was.includes(word)) &&
      !watch.absent.some((name) => added.some((line) => line.includes(name))) &&
      vanishedWords(was, is, (word) => words.has(word)).length === 0
    );
  });
}
