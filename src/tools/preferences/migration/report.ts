import { basename } from 'node:path';
import {
  clip,
  type FileFailure,
  type Finding,
  findingLine,
  patchLines,
  reportFinding,
  type ReportLine,
  type Result,
  ruleList,
  type Rules,
  type Sentences,
} from '../../../core/index.ts';
import {
  defaultOf,
  type PrefsFile,
  sameLeaf,
  type Schema,
  type Setting,
  TEAM_MARKDOWN,
} from '../../../project/preferences/index.ts';
import { ignoreSentence } from '../privacy.ts';
import { isStopped, type LayerPlan, MIGRATE_COMMAND, type Migration, type Status } from './migrate.ts';
import type { UnusedLine, UnusedReason } from './unused.ts';

interface Data {
  'file-problem': FileFailure;
  'invalid-preference': { message: string };
  'unclear-setting': { message: string };
  'forge-reads-markdown': undefined;
  'value-differs': { path: string };
  'unused-line': UnusedLine;
  'team-file-private': undefined;
  'hidden-setting': Setting;
}

const VALUE_CHARACTERS = 120;

export const TEAM_FILE_WARNING =
  "The team's shared settings move into a catalog that git is to ignore. Once you commit this file's removal, " +
  'teammates lose them, so each must migrate first.';

const REASONS: Record<UnusedReason, string> = {
  overridden: 'another line overrides it',
  example: 'it reads as an example',
  'partly-carried': 'only part of it is kept',
  'commented-out': 'it is inside a comment',
  'no-value': 'it sets nothing',
  prose: 'it reads as a sentence',
  'not-read': 'it is not written or indented as a setting',
  'unknown-key': 'Forge has no such key',
  'phase-table': 'the table only informs; tier_models and routing choose the models',
};

export const shownValue = ({ path, value }: Pick<Setting, 'path' | 'value'>): string =>
  clip(`${path.join('.')} = ${JSON.stringify(value)}`, VALUE_CHARACTERS);

const SENTENCES: Sentences<Data> = {
  'file-problem': (failure) => failure.reason('en'),
  'invalid-preference': ({ message }) => message,
  'unclear-setting': ({ message }) => message,
  'forge-reads-markdown': () =>
    'The installed Forge reads only Markdown, so this file stays. Update Forge, then migrate.',
  'value-differs': ({ path }) => `${path} would not keep its value in the catalog.`,
  'unused-line': ({ text, reason, suggestion }) =>
    `Not carried over (${REASONS[reason]}${suggestion ? `; did you mean ${suggestion}?` : ''}): ${text}`,
  'team-file-private': () => TEAM_FILE_WARNING,
  'hidden-setting': (setting) => `Not in force, since the catalog hides this file: ${shownValue(setting)}`,
};

const RULES: Rules<keyof Data> = {
  'file-problem': { meaning: 'A file cannot be read, parsed or written.', fix: 'Do as the message says.' },
  'invalid-preference': { meaning: 'The schema rejects a key or its value.', fix: 'Correct or delete the line.' },
  'unclear-setting': {
    meaning: 'A line may be a setting or an example.',
    fix: 'Move it to the top, or comment it out.',
  },
  'forge-reads-markdown': { meaning: 'The installed Forge opens no catalog.', fix: 'Update Forge, then migrate.' },
  'value-differs': { meaning: 'The new catalog would change a value.', fix: 'Delete the line, and set it afterwards.' },
  'unused-line': { meaning: 'A line looks like a setting and is not migrated.', fix: 'Set it in the catalog.' },
  'team-file-private': { meaning: 'A shared file becomes a private one.', fix: 'Have teammates migrate first.' },
  'hidden-setting': { meaning: 'A hidden Markdown file sets what the catalog does not.', fix: 'Copy it there.' },
};

export const PREVIEW_VERDICT = 'This is a preview. Nothing was changed.';

const VERDICTS: Record<Status, string> = {
  migrated: 'Done.',
  'dry-run': PREVIEW_VERDICT,
  noop: 'There is nothing to change.',
  diff: 'Stopped: a value would change. Nothing was changed.',
  'schema-warnings': 'Stopped: settle the preferences above, then run again. Nothing was changed.',
  'legacy-parse-error': 'Stopped: a preferences file cannot be read. Nothing was changed.',
  error: 'Failed. Nothing was changed.',
};

export function teamFileOf({ creates, sources }: LayerPlan): PrefsFile | undefined {
  return sources.find(({ path }) => creates && basename(path) === TEAM_MARKDOWN);
}

/** The migration as a person, or the skill, is told it. */
export function migrationReport(
  migration: Migration,
  closing: ReportLine[] = [...patchLines(migration.patch), VERDICTS[migration.status]],
): Result {
  const { status, plans, prefs } = migration;
  const proceeds = !isStopped(migration);
  const findings = findingsOf(migration, proceeds).map((finding) => reportFinding(finding, SENTENCES));
  const lines = [
    ...(proceeds ? plans.flatMap((plan) => planLines(plan, status, prefs.schema)) : []),
    ...findings.map(findingLine),
    ...closing,
  ];
  return {
    command: MIGRATE_COMMAND,
    lines,
    findings,
    rules: ruleList(RULES),
    coverage: { checked: {}, notChecked: [] },
    fields: { status },
  };
}

function planLines(
  { layer, catalog, creates, sources, backups, kept, added, privacy }: LayerPlan,
  status: Status,
  schema: () => Schema,
): ReportLine[] {
  const did = (done: string, planned: string): string => `  ${status === 'dry-run' ? `Would ${planned}` : done}`;
  const lines: ReportLine[] = [];
  const settings = (creates && layer.legacy?.settings) || [];
  if (creates) lines.push(`${did('Created', 'create')} it with ${count(settings.length, 'setting')}.`);
  // Forge's own template spells out every default, and those matter least.
  const isDefault = ({ path, value }: Setting): number => Number(sameLeaf(defaultOf(schema(), path.join('.')), value));
  for (const setting of settings.toSorted((a, b) => isDefault(a) - isDefault(b)))
    lines.push({ text: `    ${shownValue(setting)}`, detail: true });
  for (const [index, source] of sources.entries()) {
    const backup = basename(backups[index]?.path ?? '');
    lines.push(
      kept.includes(source)
        ? `${did('Copied', 'copy')} ${source.path} to ${backup}. The original stays, and the catalog hides it.`
        : `${did('Deleted', 'delete')} ${source.path}, keeping a copy as ${backup}.`,
    );
  }
  for (const rules of privacy?.added ?? []) lines.push(`  ${ignoreSentence(rules, status === 'dry-run')}`);
  if (added) {
    const what = added.length > 0 ? `${count(added.length, 'section')}, switched off: ${added.join(', ')}` : '$schema';
    lines.push(`${did('Added', 'add')} ${what}.`);
  }
  if (layer.source === 'absent' && !creates) return [`${layer.name}: no preferences.`];
  return [`${layer.name}: ${(creates ? catalog : layer.files[0])?.path}`, ...lines];
}

function findingsOf({ status, plans, errors, prefs }: Migration, proceeds: boolean): Finding<Data>[] {
  const fileProblem = (data: FileFailure, severity: 'error' | 'warning'): Finding<Data> => ({
    code: 'file-problem',
    severity,
    file: data.file,
    line: data.line,
    data,
  });
  const findings = errors.map((error) => fileProblem(error, 'error'));
  const schemaFailure = prefs.schemaFailure();
  if (schemaFailure) findings.push(fileProblem(schemaFailure, 'warning'));
  for (const plan of plans) {
    const severity = status === 'schema-warnings' ? 'error' : 'warning';
    for (const { file, line, key: subject, message, unclear } of plan.layer.warnings) {
      const code = unclear ? 'unclear-setting' : 'invalid-preference';
      findings.push({ code, severity, file, line, subject, data: { message } });
    }
    for (const { path: file } of plan.postponed ? plan.layer.markdown : [])
      findings.push({ code: 'forge-reads-markdown', severity: 'warning', file, data: undefined });
    for (const data of plan.diff)
      findings.push({ code: 'value-differs', severity: 'error', file: plan.catalog.path, subject: data.path, data });
    const teamFile = proceeds && teamFileOf(plan);
    if (teamFile)
      findings.push({ code: 'team-file-private', severity: 'warning', file: teamFile.path, data: undefined });
    for (const data of plan.unused) {
      const matters = ['not-read', 'partly-carried', 'example'].includes(data.reason) || data.suggestion;
      findings.push({
        code: 'unused-line',
        severity: matters ? 'warning' : 'info',
        file: data.file,
        line: data.line,
        data,
      });
    }
    for (const { lacking, errors: unread } of plan.hidden) {
      for (const failure of unread) findings.push(fileProblem(failure, 'warning'));
      for (const data of lacking)
        findings.push({ code: 'hidden-setting', severity: 'warning', file: data.file, line: data.lines.at(-1), data });
    }
  }
  return findings;
}

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}
