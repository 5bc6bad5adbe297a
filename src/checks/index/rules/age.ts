import { plural, rule, type Rule } from '../../../core/index.ts';
import type { Ages, Dated } from '../ages.ts';
import type { Audit } from '../audit.ts';
import { at } from './entry-hit.ts';

export const VERIFY = 'Read the doc, correct its entry, then run `specture docs-index verify CONCEPT`.';

function ageRule(code: Dated['age'], severity: 'warning' | 'info', meaning: string): Rule<Audit> {
  return rule<Audit, Dated>({
    code,
    severity,
    meaning,
    remedy: VERIFY,
    say: {
      en: ({ entry, days, commits }) =>
        `${entry.name}: not verified for ${days} days${commits > 0 ? `, with ${plural(commits, 'commit')} to its code since` : ''}`,
      es: ({ entry, days, commits }) =>
        `${entry.name}: ${days} días sin verificar${commits > 0 ? `, con ${plural(commits, 'commit')} en su código desde entonces` : ''}`,
    },
    find: ({ dated }) => dated.filter(({ age }) => age === code).map((one) => at(one.entry, one)),
  });
}

export const veryStale = ageRule('very-stale', 'warning', 'An entry was last verified more than 365 days ago.');
export const stale = ageRule('stale', 'info', 'An entry was last verified 181 to 365 days ago.');

const FAULTS = {
  malformed: { en: 'is not a valid date', es: 'no es una fecha válida' },
  ambiguous: { en: 'is ambiguous (day or month first?)', es: 'es ambigua (¿día o mes primero?)' },
  future: { en: 'is in the future', es: 'está en el futuro' },
};

export const unknownAge = rule<Audit, Ages['undated'][number]>({
  code: 'unknown-age',
  severity: 'info',
  meaning: '`last_verified` is missing, invalid, ambiguous (`01/02/2026`) or more than a day ahead.',
  remedy: VERIFY,
  say: {
    en: ({ entry, cause }) =>
      cause === 'missing'
        ? `${entry.name}: last_verified is missing`
        : `${entry.name}: last_verified ${entry.fields.last_verified} ${FAULTS[cause].en}; write YYYY-MM-DD`,
    es: ({ entry, cause }) =>
      cause === 'missing'
        ? `${entry.name}: falta last_verified`
        : `${entry.name}: last_verified ${entry.fields.last_verified} ${FAULTS[cause].es}; usá AAAA-MM-DD`,
  },
  find: ({ undated }) => undated.map((one) => at(one.entry, one)),
});
