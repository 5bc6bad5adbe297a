import { clip, type Edit, FileFailure, parseJsonOrUndefined } from '../../core/index.ts';
import type { Check, DoctorFinding } from '../findings.ts';
import { EVENT_LOG, REJECTED_EVENTS } from '../model/event-log.ts';
import type { Project } from '../model/project.ts';

/** A file with more is not a log that a few writes have torn. */
const MOST_BAD_LINES = 10_000;

interface BadLine {
  number: number;
  start: number;
  end: number;
  text: string;
  /** It passes the specification's test, so it is taken for a real event that was written badly. */
  braced: boolean;
}

export function eventLogCheck({ reader }: Project): Check {
  const run = (): DoctorFinding[] => {
    const lines = reader.parse(EVENT_LOG, badLines) ?? [];
    const about = { code: 'bad-json-line', severity: 'warning', file: EVENT_LOG } as const;
    const kept = lines
      .filter((line) => line.braced)
      .map(({ number, text }) => ({
        ...about,
        line: number,
        subject: clip(text, 100),
        data: { count: 1, braced: true },
        suggestion: `sed -n ${number}p ${EVENT_LOG}`,
      }));
    const moved = lines.filter((line) => !line.braced);
    if (moved.length === 0) return kept;
    // The copy is written first, so that an interrupted fix loses nothing.
    const edits: Edit[] = [
      { kind: 'append', file: REJECTED_EVENTS, text: moved.map(({ text }) => `${text}\n`).join('') },
      ...moved.map(({ start, end }): Edit => ({ kind: 'splice', file: EVENT_LOG, start, end, text: '' })),
    ];
    const remedy = { action: 'move', detail: REJECTED_EVENTS } as const;
    return [{ ...about, line: moved[0]?.number, data: { count: moved.length, braced: false }, edits, remedy }, ...kept];
  };
  return { name: 'C7:events', run };
}

function badLines(log: string): BadLine[] {
  const bad: BadLine[] = [];
  for (let start = 0, number = 1; start < log.length; number++) {
    const lineEnd = log.indexOf('\n', start);
    const end = lineEnd < 0 ? log.length : lineEnd + 1;
    const text = log.slice(start, lineEnd < 0 ? end : lineEnd);
    const event = text.trim();
    const braced = event.startsWith('{') && event.endsWith('}');
    if (braced ? parseJsonOrUndefined(event) === undefined : event !== '')
      bad.push({ number, start, end, text, braced });
    if (bad.length > MOST_BAD_LINES)
      throw new FileFailure('file-too-large', EVENT_LOG, `${MOST_BAD_LINES} × bad-json-line`);
    start = end;
  }
  return bad;
}
