import { type MarkdownLine, visibleText } from '../../../core/index.ts';

/** The text under one heading. */
export interface Passage {
  /** Its own, and then those that it stands under. */
  headings: { level: number; title: string }[];
  /** Its lines of prose, without settings, tables and comments. */
  prose: string[];
  comments: string[];
}

/** What a person wrote around a line. */
export interface Surroundings {
  passage: Passage;
  /** The paragraph just before its fence, or before its run of lines. */
  leadIn: readonly string[];
  /** Whether any prose stands between the heading and the line. */
  followsProse: boolean;
}

/** The surroundings of each of the lines in `settings`, by its number. */
export function surroundingsOf(lines: readonly MarkdownLine[], settings: Set<number>): Map<number, Surroundings> {
  const found = new Map<number, Surroundings>();
  let passage: Passage = { headings: [], prose: [], comments: [] };
  let leadIn: string[] = [];
  let previous: 'prose' | 'setting' | 'other' = 'other';
  for (const line of lines) {
    const { text, number, zone, block } = line;
    const before: string = previous;
    previous = 'other';
    if (settings.has(number)) {
      found.set(number, { passage, leadIn, followsProse: passage.prose.length > 0 });
      previous = 'setting';
    } else if (block && opensHeading(line, settings)) {
      const outer = passage.headings.filter(({ level }) => level < block.level);
      const title = visibleText(block).normalize();
      passage = { headings: [{ level: block.level, title }, ...outer], prose: [], comments: [] };
      leadIn = [];
    } else if (text.trim() === '') {
      if (zone !== 'code' && before === 'setting') leadIn = [];
    } else if (zone === 'comment' || /^(?:#|<!--)/.test(text)) passage.comments.push(text);
    else if (zone === 'code') {
      if (number === block?.lastLine) leadIn = [];
    } else if (/^\s/.test(text)) previous = before === 'setting' ? before : 'other';
    else if (zone === 'prose' && !/^(?:\||[-*_=]+\s*$)/.test(text)) {
      if (before !== 'prose') leadIn = [];
      leadIn.push(text.normalize());
      passage.prose.push(text.normalize());
      previous = 'prose';
    }
  }
  return found;
}

/** Beside settings, "# text" directly above one or indented is a comment, and dashes below one are only a rule. */
function opensHeading({ text, number, zone, margin, block }: MarkdownLine, settings: Set<number>): boolean {
  if (block?.kind !== 'heading' || zone !== 'prose' || margin > 0 || number !== block.firstLine) return false;
  return text.startsWith('#') ? block.level > 1 || !settings.has(number + 1) : block.lastLine === number + 1;
}
