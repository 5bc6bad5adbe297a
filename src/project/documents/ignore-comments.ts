import { cached, inlineParts, type Markdown } from '../../core/index.ts';

export interface Muting {
  isMuted: (line: number) => boolean;
  /** The line of an `ignore-start` that has no `ignore-end`. */
  unendedRange?: number | undefined;
}

const DIRECTIVE = /^(?:<!--|\{\/\*)\s*specture-ignore(?:-(file|start|end|next-line))?(?![\w-])/;

const mutings = new WeakMap<Markdown, Muting>();

/** The lines that a document's ignore comments cover. */
export function mutingOf(markdown: Markdown): Muting {
  return cached(mutings, markdown, () => readComments(markdown));
}

function readComments({ text, lines }: Markdown): Muting {
  if (!text.includes('specture-ignore')) return { isMuted: () => false };
  const muted = new Set<number>();
  let rangeStart: number | undefined;
  let coversNext = false;
  for (const line of lines) {
    const { comments, links, plain } = inlineParts(line);
    const scopes = comments.flatMap((comment) => {
      const match = comment.start < 0 ? null : DIRECTIVE.exec(comment.text);
      return match ? [match[1] ?? 'line'] : [];
    });
    if (scopes.includes('file')) return { isMuted: () => true };
    if (scopes.includes('start')) rangeStart ??= line.number;
    // No comment can stand inside a block of code or a wrapped link, so one that covers its start covers all of it.
    const continues =
      (line.zone === 'code' && line.block?.firstLine !== line.number) || links.some(({ start }) => start < line.start);
    if (rangeStart !== undefined || coversNext || scopes.includes('line') || (continues && muted.has(line.number - 1)))
      muted.add(line.number);
    if (scopes.lastIndexOf('end') > scopes.lastIndexOf('start')) rangeStart = undefined;
    const standsAlone = plain.slice(line.margin).trim() === '' && !line.text.slice(0, line.margin).match(/[^\s>]/);
    if (scopes.length > 0 || !standsAlone || links.length > 0)
      coversNext = scopes.includes('next-line') || (scopes.includes('line') && standsAlone && links.length === 0);
  }
  return { isMuted: (number) => muted.has(number), unendedRange: rangeStart };
}
