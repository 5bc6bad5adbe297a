import { stripAccents } from './text.ts';

export const DAY_MS = 86_400_000;

// English, Spanish and Portuguese, in full or cut to three or more letters.
const MONTH_NAMES = [
  'january enero janeiro',
  'february febrero fevereiro',
  'march marzo marco',
  'april abril',
  'may mayo maio',
  'june junio junho',
  'july julio julho',
  'august agosto',
  'september septiembre setiembre setembro',
  'october octubre outubro',
  'november noviembre novembro',
  'december diciembre dezembro',
];

const TIME = String.raw`(?:[t ]\s*\d{1,2}:\d\d.*)?$`;
const YEAR_FIRST = new RegExp(String.raw`^(\d{4})[-/.](\d\d?)[-/.](\d\d?)${TIME}|^(\d{4})(\d\d)(\d\d)$`);
const YEAR_LAST = new RegExp(String.raw`^(\d\d?)([-/.])(\d\d?)\2(\d{4})${TIME}`);
const DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th|\.)?(?: de |[ -])([a-z]{3,})[.,]?(?: del? |[ -])(\d{4})$/;
const NAME_THEN_DAY = /^([a-z]{3,})\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})$/;

/**
 * A calendar day as people write it, as midnight UTC. `ambiguous` is a spelling such as 01/02/2026.
 * A day that is not on the calendar is undefined, where `new Date` would roll it over.
 */
export function parseDay(written: string): Date | 'ambiguous' | undefined {
  const text = stripAccents(written.trim().toLowerCase());
  let parts = YEAR_FIRST.exec(text);
  if (parts) return calendarDay(parts[1] ?? parts[4], parts[2] ?? parts[5], parts[3] ?? parts[6]);
  parts = DAY_THEN_NAME.exec(text);
  if (parts) return calendarDay(parts[3], monthNumber(parts[2]), parts[1]);
  parts = NAME_THEN_DAY.exec(text);
  if (parts) return calendarDay(parts[3], monthNumber(parts[1]), parts[2]);
  parts = YEAR_LAST.exec(text);
  if (!parts) return undefined;
  const dayFirst = calendarDay(parts[4], parts[3], parts[1]);
  // Nobody who writes the month first uses dots.
  const monthFirst = parts[2] === '.' ? undefined : calendarDay(parts[4], parts[1], parts[3]);
  return dayFirst && monthFirst && +dayFirst !== +monthFirst ? 'ambiguous' : (dayFirst ?? monthFirst);
}

/** An ISO 8601 date or time. One without a zone is UTC, so that results do not depend on the machine. */
export function parseInstant(text: string): Date | undefined {
  const parts = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/i.exec(text.trim());
  if (!parts?.[1] || !parseDay(parts[1])) return undefined;
  const instant = new Date(`${parts[1]}T${parts[2] ?? '00:00'}${parts[3] ?? 'Z'}`);
  return Number.isNaN(+instant) ? undefined : instant;
}

/** `YYYY-MM-DD`, in UTC. */
export function isoDay(date: Date): string {
  return date.toISOString().slice(0, 10);
}

export function calendarDaysBetween(earlier: Date, later: Date): number {
  return Math.floor(+later / DAY_MS) - Math.floor(+earlier / DAY_MS);
}

export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

function monthNumber(name = ''): number {
  return MONTH_NAMES.findIndex((names) => ` ${names}`.includes(` ${name}`)) + 1;
}

function calendarDay(...parts: (string | number | undefined)[]): Date | undefined {
  const [year = 0, month = 0, day = 0] = parts.map(Number);
  const date = new Date(Date.UTC(year, month - 1, day));
  const onCalendar = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return onCalendar ? date : undefined;
}
