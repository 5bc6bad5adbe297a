import { calendarDaysBetween, dialectOf, rule, type Rule } from '../../../core/index.ts';
import { CONVENTIONS_FILE, datedRows, INDEX_FILE, LEARN_HISTORY_FILE } from '../../../project/docs-index/index.ts';
import type { Audit } from '../audit.ts';

const LEARN_IDLE_DAYS = 90;

function uncoveredRule(code: string, meaning: string, filesOf: (audit: Audit) => string[]): Rule<Audit> {
  return rule<Audit, string>({
    code,
    severity: 'info',
    meaning,
    remedy: 'Run `/specture:learn`, or list it under `ignore` in `.specture/checks.yml`.',
    say: { en: (file) => `${file} has no entry in the index`, es: (file) => `${file} no tiene entrada en el índice` },
    find: (audit) => filesOf(audit).map((file) => ({ file, data: file })),
  });
}

export const uncovered = uncoveredRule(
  'uncovered',
  'A `.md` file in the docs folder has no entry, so agents are never sent to it.',
  (audit) => audit.uncovered,
);

export const uncoveredMdx = uncoveredRule(
  'uncovered-mdx',
  'An `.mdx` file in the docs folder has no entry. The score counts only `.md` files.',
  ({ docs }) => docs?.uncovered.filter((file) => dialectOf(file) === 'mdx') ?? [],
);

export const sourceDirConflict = rule<Audit, { used: string; overruled: string }>({
  code: 'source-dir-conflict',
  severity: 'warning',
  meaning: '`conventions.md` and the index name different docs folders.',
  remedy: 'Make them agree.',
  say: {
    en: ({ used, overruled }) => `conventions.md §11 says ${used} and the index says ${overruled}; ${used} was used`,
    es: ({ used, overruled }) => `conventions.md §11 dice ${used} y el índice dice ${overruled}; se usó ${used}`,
  },
  *find({ source }) {
    if (!source?.overruled) return;
    const { folder: overruled, line } = source.overruled;
    yield { file: CONVENTIONS_FILE, line, quotes: [INDEX_FILE], data: { used: source.path, overruled } };
  },
});

export const learnIdle = rule<Audit, number>({
  code: 'learn-idle',
  severity: 'info',
  meaning: `The last run in \`learn-history.jsonl\` is more than ${LEARN_IDLE_DAYS} days old.`,
  remedy: 'Run `/specture:learn`.',
  say: {
    en: (days) => `/specture:learn last ran ${days} days ago; run it, and repeat this audit from time to time`,
    es: (days) => `Hace ${days} días que no se corre /specture:learn; correlo, y repetí esta auditoría cada tanto`,
  },
  find({ context: { workspace, now } }) {
    // The log is git-ignored, so having none says nothing about when `learn` last ran.
    const ages = datedRows(workspace, LEARN_HISTORY_FILE).map(({ date }) => calendarDaysBetween(date, now));
    const [days = 0] = ages.sort((a, b) => a - b);
    return days > LEARN_IDLE_DAYS ? [{ file: LEARN_HISTORY_FILE, data: days }] : [];
  },
});
