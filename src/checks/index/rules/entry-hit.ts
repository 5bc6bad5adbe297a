import type { Hit } from '../../../core/index.ts';
import { type Entry, INDEX_FILE } from '../../../project/docs-index/index.ts';

/** A hit on an entry. `detail` tells apart several of one code. */
export function at<Data>({ line, name }: Entry, data: Data, detail?: string): Hit<Data> {
  return { file: INDEX_FILE, line, subject: detail === undefined ? name : `${name} ${detail}`, data };
}
