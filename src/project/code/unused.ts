import { type Context, lazy, LIMITS } from '../../core/index.ts';
import { hasId } from '../history/index.ts';
import { isSource, skimBytes } from './files.ts';
import { isInComment } from './search.ts';
import { Words } from './words.ts';

export interface Unused {
  words: Set<string>;
  /** The first file that holds each of the other words. */
  holders: Map<string, string>;
  /** Git's id for each source file that is no longer as git tracks it. */
  changed: Map<string, string>;
}

/** The words that no source holds, comments aside. It stops as soon as all are seen. */
export function unusedAmong({ checkout, workspace }: Context, words: Iterable<string>): Unused {
  const sought = new Words(words);
  const holders = new Map<string, string>();
  const changed = new Map<string, string>();
  for (const file of checkout.files()) {
    if (sought.size === 0) break;
    if (!isSource(file)) continue;
    const bytes = skimBytes(workspace, file, LIMITS.fileBytes);
    const text = lazy(() => bytes?.toString() ?? '');
    for (const { word, offset } of bytes ? sought.in(bytes) : []) {
      if (!sought.has(word) || isInComment(text(), offset)) continue;
      sought.drop(word);
      holders.set(word, file);
    }
    // The bytes are at hand, where git would have to look at every file again.
    const id = checkout.trackedId(file);
    const isAsTracked =
      bytes &&
      id &&
      (hasId(bytes, id) || hasId(Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1'), id));
    if (id && !isAsTracked) changed.set(file, id);
  }
  return { words: sought.left(), holders, changed };
}
