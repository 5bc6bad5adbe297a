import { clip } from '../../../core/index.ts';
import type { Outline } from './outline.ts';

const SUMMARY_CHARACTERS = 170;
/** For the summary and the sections together. Agents load every `read_when`, so it has to stay short. */
const TOTAL_CHARACTERS = 230;
const MOST_SECTIONS = 5;
const NOT_A_TOPIC =
  /^(?:(?:table of )?contents|overview|introduc\S+|summary|status|context|see also|references|next steps|[ií]ndice|resumen|(?:tabla de )?contenidos?)$/i;

/** One line that tells an agent when the doc is worth reading: its topic, what it says of it, and its sections. */
export function readWhenOf(outline: Outline, topic: string, isBoilerplate: (text: string) => boolean): string {
  if (outline.readWhen) return outline.readWhen;
  const phrases = outline.language?.phrases;
  const summary = isBoilerplate(outline.opening) ? '' : wholeSentences(outline.opening);
  const sections: string[] = [];
  let room = TOTAL_CHARACTERS - summary.length;
  for (const heading of new Set(outline.headings)) {
    const name = heading.replace(/^[\d.)]+\s+|[.:]$/g, '');
    if (!name || NOT_A_TOPIC.test(name) || isBoilerplate(heading) || name.length > room) continue;
    room -= name.length + 2;
    if (sections.push(name) === MOST_SECTIONS) break;
  }
  const contents =
    sections.length > (summary ? 1 : 0) ? `${phrases ? `${phrases.covers}: ` : ''}${sections.join('; ')}.` : '';
  return [phrases ? `${phrases.workingOn} “${topic}”.` : `${topic}.`, summary, contents].filter(Boolean).join(' ');
}

function wholeSentences(paragraph: string): string {
  const [first = '', ...rest] = paragraph.split(/(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs|etc|ej)\.) (?=[^a-z])|(?<=。)/);
  let summary = first;
  for (const sentence of rest) {
    // One that ends in a colon introduces something that is not here.
    if (summary.length + sentence.length >= SUMMARY_CHARACTERS || sentence.endsWith(':')) break;
    summary += ` ${sentence}`;
  }
  if (summary.length > SUMMARY_CHARACTERS) return clip(summary, SUMMARY_CHARACTERS).replace(/[,;:]? \S{0,30}…$/, '…');
  return summary.replace(/(?<=[^.!?。:]):?$/, '.');
}
