import { cached, digest } from '../../core/index.ts';
import type { TextBlock } from '../../project/facts/index.ts';

/** One rejected statement leaves a whole passage unread, so they are kept short. */
const PASSAGE_CHARACTERS = 2500;

/** Blocks that follow one another, under one heading. */
export interface Passage {
  file: string;
  blocks: [TextBlock, ...TextBlock[]];
}

/** Joins the wanted blocks into passages. Two that are wanted for different reasons stay apart. */
export function passagesOf<Why>(
  file: string,
  blocks: readonly TextBlock[],
  whyOf: (block: TextBlock) => Why | undefined,
  longest: number,
): (Passage & { why: Why })[] {
  const passages: (Passage & { why: Why })[] = [];
  let open: (typeof passages)[number] | undefined;
  for (const block of blocks) {
    const why = whyOf(block);
    if (why === undefined) open = undefined;
    else if (open?.why === why && continues(open, block, Math.min(longest, PASSAGE_CHARACTERS)))
      open.blocks.push(block);
    else passages.push((open = { file, why, blocks: [block] }));
  }
  return passages;
}

function continues({ blocks }: Passage, next: TextBlock, longest: number): boolean {
  const [first, last = first] = [blocks[0], blocks.at(-1)];
  const between = next.source.markdown.text.slice(last.start + last.text.length, next.start);
  const opensSection = next.source.kind === 'heading' && last.source.kind !== 'heading';
  return !opensSection && between.trim() === '' && next.start + next.text.length - first.start <= longest;
}

export function linesOf({ blocks }: Passage): { startLine: number; endLine: number } {
  return { startLine: blocks[0].firstLine, endLine: blocks.at(-1)?.lastLine ?? 0 };
}

export function textOf({ blocks }: Passage): string {
  const [first, last = first] = [blocks[0], blocks.at(-1)];
  return first.source.markdown.text.slice(first.start, last.start + last.text.length);
}

/** It names the place and the text, so that `record` needs no memory of the plan. */
export function idOf(passage: Passage): string {
  const { startLine, endLine } = linesOf(passage);
  return `${passage.file}:${startLine}-${endLine}@${hashOf(passage.blocks)}`;
}

export function parseId(id: string): { file: string; startLine: number; endLine: number; hash: string } | undefined {
  const [, file, start, end, hash] = /^(.+):(\d{1,9})-(\d{1,9})@([\da-f]{6})$/s.exec(id) ?? [];
  return file && hash ? { file, startLine: Number(start), endLine: Number(end), hash } : undefined;
}

export type PassageFinder = (id: NonNullable<ReturnType<typeof parseId>>) => TextBlock[] | undefined;

/** Gives the blocks that an id stands for, wherever lines above have moved them. */
export function passageFinder(blocksOf: (file: string) => readonly TextBlock[]): PassageFinder {
  const indexes = new Map<string, Map<number, number>[]>();
  // The next passage has most likely moved as far as the last one.
  let shift = 0;
  return ({ file, startLine, endLine, hash }) => {
    const blocks = blocksOf(file);
    const [starting, ending] = cached(indexes, file, () =>
      (['firstLine', 'lastLine'] as const).map((edge) => new Map(blocks.map((block, index) => [block[edge], index]))),
    );
    const from = (line: number): TextBlock[] =>
      blocks.slice(starting?.get(line) ?? blocks.length, (ending?.get(line + endLine - startLine) ?? -1) + 1);
    const fits = (line: number): boolean => from(line).length > 0 && hashOf(from(line)) === hash;
    const start =
      [startLine, startLine + shift].find(fits) ?? blocks.find(({ firstLine }) => fits(firstLine))?.firstLine;
    if (start === undefined) return undefined;
    shift = start - startLine;
    return from(start);
  };
}

function hashOf(blocks: readonly TextBlock[]): string {
  return digest(blocks.map(({ key }) => key).join()).slice(0, 6);
}
