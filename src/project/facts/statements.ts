import { digest } from '../../core/index.ts';
import { literally } from '../code/index.ts';
import type { TextBlock } from './blocks.ts';

/** Where some words stand in a document. */
export interface Spot {
  block: TextBlock;
  start: number;
  end: number;
  line: number;
  /** See `Statement.around`. */
  around: string;
}

/** Each place of the words in a block, however it is wrapped. */
export function spotsOf(block: TextBlock, words: string): Spot[] {
  const { text } = block;
  const pieces = words.trim().split(/\s+/);
  if (!pieces.every((piece) => text.includes(piece))) return [];
  return [...text.matchAll(new RegExp(pieces.map(literally).join('\\s+(?:>\\s+)*'), 'g'))].map(
    ({ 0: written, index }) => {
      const [before, after] = [text.slice(0, index), text.slice(index + written.length)];
      // The piece that touches the words, and two more words: enough to notice a "not" that somebody has put in.
      const neighbours = [...before.slice(-200).split(/\s+/).slice(-3), '', ...after.slice(0, 200).split(/\s+/, 3)];
      return {
        block,
        start: block.start + index,
        end: block.start + index + written.length,
        line: block.firstLine + before.split('\n').length - 1,
        around: digest(neighbours.join(' ').trim()).slice(0, 6),
      };
    },
  );
}
