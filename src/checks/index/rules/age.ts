import { calendarDaysBetween, isoDay, parseDay } from '../../../core/index.ts';
import { type Entry } from '../../../project/docs-index/index.ts';
import { type AuditData, type AuditFinding, at, found } from '../findings.ts';

const STALE_AFTER_DAYS = 180;
const VERY_STALE_AFTER_DAYS = 365;
/** Somebody east of UTC is already in tomorrow. */
const FUTURE_TOLERANCE_DAYS = 1;

/** The day on which an entry was verified, or why that is not known. */
export type Verified = Date | AuditData['unknown-age']['cause'];

export function verifiedOn({ fields }: Entry, now: Date): Verified {
  if (fields.last_verified === '') return 'missing';
  const day = parseDay(fields.last_verified) ?? 'malformed';
  return day instanceof Date && calendarDaysBetween(now, day) > FUTURE_TOLERANCE_DAYS ? 'future' : day;
}

/** Those whose code changed most come first, since that is the best sign of a doc that is out of date. */
export function checkAges(
  verified: ReadonlyMap<Entry, Verified>,
  commitsSince: ReadonlyMap<Entry, number>,
  changed: ReadonlyMap<Entry, boolean>,
  now: Date,
): AuditFinding[] {
  const commitsOf = (entry: Entry): number => commitsSince.get(entry) ?? 0;
  return [...verified]
    .sort(([a], [b]) => commitsOf(b) - commitsOf(a))
    .flatMap(([entry, day]) => {
      const concept = entry.name;
      if (!(day instanceof Date))
        return [found('unknown-age', { concept, written: entry.fields.last_verified, cause: day }, at(entry))];
      const [days, commits] = [calendarDaysBetween(day, now), commitsOf(entry)];
      const findings: AuditFinding[] = [];
      if (days > STALE_AFTER_DAYS)
        findings.push(
          found(days > VERY_STALE_AFTER_DAYS ? 'very-stale' : 'stale', { concept, days, commits }, at(entry)),
        );
      if (changed.get(entry) ?? commits > 0)
        findings.push(found('code-changed', { concept, commits, verified: isoDay(day) }, at(entry)));
      return findings;
    });
}
