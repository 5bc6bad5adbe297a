import { plural } from '../../core/index.ts';
import type { AuditData, OrphanCause } from './findings.ts';
import type { AuditWords } from './words.ts';

function orphanCause(cause: OrphanCause, file: string): string {
  switch (cause.kind) {
    case 'no-file':
      return 'the entry has no file';
    case 'missing':
      return `${file} does not exist`;
    case 'folder':
      return `${file} is a folder, not a file`;
    case 'outside':
      return `${file} is outside the project`;
    case 'control-character':
      return `${file} holds a control character; in double quotes write / for \\`;
    case 'letter-case':
      return `${file} does not exist; in another letter case it does: ${cause.movedTo}`;
    case 'namesake':
      return `${file} does not exist; it may have moved to ${cause.movedTo}`;
    case 'moved':
      return `${file} does not exist; git shows that it moved to ${cause.movedTo} (${cause.commit})`;
    case 'deleted':
      return `${file} does not exist; git shows that it was deleted in ${cause.commit}`;
  }
}

const age = ({ concept, days, commits }: AuditData['stale']): string =>
  `${concept}: not verified for ${days} days${commits > 0 ? `, with ${plural(commits, 'commit')} to its code since` : ''}`;

const UNKNOWN_AGE = {
  malformed: 'is not a valid date',
  ambiguous: 'is ambiguous (day or month first?)',
  future: 'is in the future',
};

export const en: AuditWords = {
  noIndex: 'There is no index to audit. To make one, run /specture:setup-docs-bridge.',
  findings: {
    orphan: ({ concept, file, cause }) => `${concept}: ${orphanCause(cause, file)}`,
    'duplicate-candidate': ({ group }) => `${group.join(', ')}: the same tags and the same opening of read_when`,
    'very-stale': age,
    stale: age,
    uncovered: ({ file }) => `${file} has no entry in the index`,
    'unknown-age': ({ concept, written, cause }) =>
      cause === 'missing'
        ? `${concept}: last_verified is missing`
        : `${concept}: last_verified ${written} ${UNKNOWN_AGE[cause]}; write YYYY-MM-DD`,
    'uncovered-mdx': ({ file }) => `${file} has no entry in the index`,
    'code-changed': ({ concept, commits, verified }) =>
      commits > 0
        ? `${concept}: ${plural(commits, 'commit')} to its related_code after ${verified}`
        : `${concept}: its related_code is no longer what was verified on ${verified}`,
    'related-code-missing': ({ concept, pattern }) => `${concept}: related_code ${pattern} matches no file`,
    'superseded-dangling': ({ concept, target }) =>
      `${concept}: superseded_by names ${target}, which is not in the index`,
    'superseded-cycle': ({ cycle }) => `superseded_by goes round in a circle: ${[...cycle, cycle[0]].join(' → ')}`,
    'repeated-concept': ({ concept, lines }) => `The concept ${concept} is repeated, on lines ${lines.join(', ')}`,
    'repeated-file': ({ file, lines }) => `${file} has several entries, on lines ${lines.join(', ')}`,
    'template-entry': ({ concept }) => `${concept}: an entry of the template that was never filled in`,
    'missing-field': ({ concept, field }) => `${concept}: ${field} is missing`,
    'odd-type': ({ concept, field }) => `${concept}: ${field} is not of the expected type, and was converted`,
    'read-when-cut': ({ concept, lost }) => `${concept}: YAML reads "${lost}" as a comment; put read_when in quotes`,
    'unicode-form': ({ concept, file }) => `${concept}: the accents in ${file} are encoded differently on disk`,
    'no-entries': () => 'entries is missing or blank, and was read as an empty list',
    'unknown-schema': ({ version }) => `schema_version ${version} is unknown, and was read as 1`,
    'source-dir-conflict': ({ used, overruled }) =>
      `conventions.md §11 says ${used} and the index says ${overruled}; ${used} was used`,
    'coverage-not-measured': ({ folder }) =>
      `Coverage not measured: ${folder === undefined ? 'source_of_truth_dir is missing' : `${folder} is not a folder of the project`}`,
    'history-not-measured': ({ cause }) =>
      `${cause === 'shallow' ? 'The clone is shallow (run git fetch --unshallow)' : 'There is no git history'}: where files went and what code changed were not measured`,
    'learn-idle': ({ days }) =>
      `/specture:learn last ran ${days} days ago; run it, and repeat this audit from time to time`,
    'not-written': ({ reason }) => `Not written, and the audit went on: ${reason}`,
  },
  summary: {
    headline: (score) => `Audit complete. Health: ${score}/100.`,
    counts: ({ orphans, duplicates, stale, veryStale, uncovered, unknownAge }) => [
      `  Orphans (HIGH):       ${plural(orphans, 'entry points', 'entries point')} to missing files`,
      `  Duplicates (MEDIUM):  ${plural(duplicates, 'possibly redundant group')}`,
      `  Stale:                ${stale + veryStale} total (${veryStale} >365d, ${stale} >180d)`,
      `  Uncovered:            ${uncovered ? `${plural(uncovered.count, 'doc')} in ${uncovered.folder} with no entry in the index` : 'not measured'}`,
      `  Unknown age:          ${unknownAge}`,
    ],
    reportFile: 'Full report:    ',
    historyFile: 'Structured log: ',
    notWritten: 'not written',
    adviceTitle: 'Suggested action:',
    advice: {
      healthy: 'Healthy index. Run again in 1-3 months.',
      cleanup: 'Minor clean-up recommended. Review the HIGH and MEDIUM sections.',
      drift: 'Significant drift. Consider a refresh with /specture:setup-docs-bridge.',
    },
    change: (change, day, previous) => `Change since the last audit (${day}, ${previous}/100): ${change}`,
    orphansDespiteScore: (count) =>
      `Despite the score, ${plural(count, 'orphan')} (HIGH) may send agents to missing files.`,
    undatedWeighNothing: (count) =>
      `The score does not count ${plural(count, 'entry', 'entries')} with no valid date, so it may flatter the index.`,
    saturated: (penalty) => `The full penalty is ${penalty} points; the score stops at 0.`,
    unscored: (count) => `The report has ${plural(count, 'more finding')}, with no effect on the score.`,
  },
  report: {
    opening: ({ score, entries, orphans, duplicates, stale, veryStale, uncovered, unknownAge }) => `\
> Audit report of the documentation index.
> Skill: \`/specture:audit-knowledge\`. Health score: ${score}/100.

## Summary

- Total entries: ${entries}
- Orphans (HIGH): ${orphans}
- Duplicates (MEDIUM): ${duplicates}
- Stale (LOW/MEDIUM): ${stale + veryStale} (>180d: ${stale}, >365d: ${veryStale})
- Uncovered (LOW): ${uncovered?.count ?? 'not measured'}
- Unknown age (LOW): ${unknownAge}

## Suggested actions`,
    sections: {
      orphan: {
        title: 'HIGH — Orphans',
        action: `Action: remove the entry from the index, or update its path if the doc has moved.
This is NOT applied for you. Edit \`.specture/docs-index.yml\`, or run
\`/specture:setup-docs-bridge\` for a general refresh.`,
      },
      'duplicate-candidate': {
        title: 'MEDIUM — Duplicates',
        action: `Action: review each group. Merge real duplicates by hand (point \`superseded_by\`
at the one that stays, or remove the redundant one).`,
      },
      'very-stale': {
        title: 'MEDIUM — Very Stale (>365 days without verification)',
        action: `Action: read the doc, check that \`read_when\` and \`tags\` are still right, set
\`last_verified\` to today, and consider promoting the entry to \`user_confirmed\`.`,
      },
      stale: { title: 'LOW — Stale (>180 days)', action: 'Action: review when you can, as for very stale entries.' },
      uncovered: {
        title: 'LOW — Uncovered (docs not indexed)',
        action: `Action: run \`/specture:learn\` to have entries proposed for these files, or add
them to the index by hand.`,
      },
      'unknown-age': { title: 'LOW — Unknown age', action: 'Action: add `last_verified` to these entries.' },
    },
    none: 'None.',
    notMeasured: 'Not measured.',
    ignoreAdvice: 'To leave a folder out on purpose, list it under `ignore:` in `.specture/checks.yml`.',
    unscoredTitle: 'Other findings (no effect on the score)',
    closing: `## Next steps

- If the health score is below 70, run \`/specture:setup-docs-bridge\` to refresh the index
  (confirmed entries are kept).
- If many docs are uncovered, run \`/specture:learn\` to bring them in.`,
  },
};
