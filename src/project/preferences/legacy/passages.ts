import { headingOf, type MarkdownLine } from '../../../core/index.ts';

/** The text under one heading. */
export interface Passage {
  heading: string;
  /** The headings that it stands under. */
  outerHeadings: string[];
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
  /** What follows the opening marks of its fence. Undefined outside a fence. */
  fenceLabel?: string | undefined;
}

const NOT_PROSE = /^(?:\s|\||[-*_=]{3,}\s*$)/;
const FENCE_MARKS = /^\s*(?:`{3,}|~{3,})/;

/** The surroundings of each line for which `isSetting` holds, by its number. */
export function surroundingsOf(
  lines: readonly MarkdownLine[],
  isSetting: (line: number) => boolean,
): Map<number, Surroundings> {
  const found = new Map<number, Surroundings>();
  let headings: { level: number; title: string }[] = [];
  let passage: Passage = { heading: '', outerHeadings: [], prose: [], comments: [] };
  let leadIn: string[] = [];
  let fenceLabel: string | undefined;
  let previous: 'prose' | 'setting' | 'other' = 'other';
  for (const { text, number, zone } of lines) {
    const before = previous;
    previous = 'other';
    // Directly above a setting, "# text" is a comment on it.
    const heading = zone === 'prose' && !isSetting(number + 1) ? headingOf(text) : undefined;
    if (heading) {
      const outer = headings.filter(({ level }) => level < heading.level);
      headings = [...outer, heading];
      passage = { heading: heading.title, outerHeadings: outer.map(({ title }) => title), prose: [], comments: [] };
      leadIn = [];
    } else if (zone === 'code' && FENCE_MARKS.test(text)) {
      if (fenceLabel !== undefined) leadIn = [];
      fenceLabel = fenceLabel === undefined ? text.replace(FENCE_MARKS, '').trim() : undefined;
    } else if (isSetting(number)) {
      const followsProse = passage.prose.length > 0;
      found.set(number, {
        passage,
        leadIn,
        followsProse,
        fenceLabel: zone === 'code' ? (fenceLabel ?? '') : undefined,
      });
      previous = 'setting';
    } else if (text.trim() === '') {
      if (zone !== 'code' && before === 'setting') leadIn = [];
    } else if (zone === 'comment' || /^(?:#|<!--)/.test(text)) passage.comments.push(text);
    else if (zone === 'prose' && !NOT_PROSE.test(text)) {
      if (before !== 'prose') leadIn = [];
      leadIn.push(text);
      passage.prose.push(text);
      previous = 'prose';
    }
    if (zone === 'prose') fenceLabel = undefined;
  }
  return found;
}
