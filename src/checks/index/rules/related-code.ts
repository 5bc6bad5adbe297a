import { isoDay, plural, rule } from '../../../core/index.ts';
import { patternsOf } from '../../../project/docs-index/index.ts';
import type { Dated } from '../ages.ts';
import type { Audit } from '../audit.ts';
import { VERIFY } from './age.ts';
import { at } from './entry-hit.ts';

export const codeChanged = rule<Audit, Dated>({
  code: 'code-changed',
  severity: 'info',
  meaning:
    '`related_code` is not what `docs-index verify` recorded. With no such record: commits touched it on a day after `last_verified`.',
  remedy: VERIFY,
  say: {
    en: ({ entry, commits, day }) =>
      commits > 0
        ? `${entry.name}: ${plural(commits, 'commit')} to its related_code after ${isoDay(day)}`
        : `${entry.name}: its related_code is no longer what was verified on ${isoDay(day)}`,
    es: ({ entry, commits, day }) =>
      commits > 0
        ? `${entry.name}: ${plural(commits, 'commit')} en su related_code después del ${isoDay(day)}`
        : `${entry.name}: su related_code ya no es el que se verificó el ${isoDay(day)}`,
  },
  find: ({ dated }) =>
    dated.filter((one) => one.hasChanged).map((one) => ({ ...at(one.entry, one), members: { commits: one.commits } })),
});

export const relatedCodeMissing = rule<Audit, { name: string; pattern: string }>({
  code: 'related-code-missing',
  severity: 'warning',
  meaning: 'A `related_code` pattern matches no file.',
  remedy: 'Correct or remove the pattern.',
  say: {
    en: ({ name, pattern }) => `${name}: related_code ${pattern} matches no file`,
    es: ({ name, pattern }) => `${name}: related_code ${pattern} no coincide con ningún archivo`,
  },
  find: ({ index, unmatched }) =>
    index.entries.flatMap((entry) =>
      patternsOf(entry)
        .filter((pattern) => unmatched.has(pattern))
        .map((pattern) => at(entry, { name: entry.name, pattern }, pattern)),
    ),
});
