import { type Check, family, type FileFailure, type HitOf } from '../../core/index.ts';
import {
  type Difference,
  type HiddenFile,
  type Layer,
  type Prefs,
  type PrefsFile,
  type Setting,
  shownSetting,
} from '../../project/preferences/index.ts';
import { UNUSED_REASONS, type UnusedLine } from './unused-lines.ts';

/** What migrating one layer would leave out or change. */
export interface LayerReview {
  layer: Layer;
  catalog: PrefsFile;
  /** Its Markdown stays as it is, since the installed Forge reads nothing else. */
  postponed: boolean;
  /** The shared file whose settings move into the new catalog. */
  teamFile?: PrefsFile | undefined;
  diff: Difference[];
  unused: UnusedLine[];
  /** Markdown that an earlier catalog hides. */
  hidden: HiddenFile[];
}

export interface MigrationReview {
  status: string;
  prefs: Prefs;
  plans: readonly LayerReview[];
  errors: FileFailure[];
}

interface Data {
  'file-problem': FileFailure;
  'invalid-preference': string;
  'unclear-setting': string;
  'forge-reads-markdown': undefined;
  'value-differs': string;
  'unused-line': UnusedLine;
  'team-file-private': undefined;
  'hidden-setting': Setting;
}

export const TEAM_FILE_WARNING =
  "The team's shared settings move into a catalog that git is to ignore. Once you commit this file's removal, " +
  'teammates lose them, so each must migrate first.';

const findings = family<MigrationReview, Data>(
  {
    'file-problem': {
      severity: 'error',
      isGap: true,
      meaning: 'A file cannot be read, parsed or written. It is a warning where the migration can do without it.',
      remedy: 'Do as the message says.',
      say: { en: (failure) => failure.reason('en') },
    },
    'invalid-preference': {
      severity: 'error',
      meaning: "Forge's schema rejects a key or its value. That stops a migration, and is otherwise a warning.",
      remedy: 'Correct or delete the line.',
      say: { en: (message) => message },
    },
    'unclear-setting': {
      severity: 'error',
      meaning: 'A line may be a setting or an example. That stops a migration, and is otherwise a warning.',
      remedy: 'Move it to the top of the file, or put `#` before it.',
      say: { en: (message) => message },
    },
    'forge-reads-markdown': {
      severity: 'warning',
      meaning: 'The installed Forge opens no catalog, so the Markdown file stays.',
      remedy: 'Update Forge, then migrate.',
      say: { en: () => 'The installed Forge reads only Markdown, so this file stays. Update Forge, then migrate.' },
    },
    'value-differs': {
      severity: 'error',
      meaning: 'The new catalog would change a value.',
      remedy: 'Delete the line, and set the value afterwards.',
      say: { en: (key) => `${key} would not keep its value in the catalog.` },
    },
    'unused-line': {
      severity: 'warning',
      meaning: 'A line looks like a setting and is not migrated. Where it is unlikely to be one, this is a note.',
      remedy: 'If it is one, correct it first, or set it in the catalog.',
      say: {
        en: ({ text, reason, suggestion }) =>
          `Not carried over (${UNUSED_REASONS[reason]}${suggestion ? `; did you mean ${suggestion}?` : ''}): ${text}`,
      },
    },
    'team-file-private': {
      severity: 'warning',
      meaning: "The team's file becomes part of a catalog that git ignores.",
      remedy: 'Have teammates migrate before you commit its removal.',
      say: { en: () => TEAM_FILE_WARNING },
    },
    'hidden-setting': {
      severity: 'warning',
      meaning: 'Markdown that a catalog hides sets what the catalog does not.',
      remedy: 'Copy the value over. If the catalog holds nothing of yours, delete it and migrate.',
      say: { en: (setting) => `Not in force, since the catalog hides this file: ${shownSetting(setting)}` },
    },
  },
  hitsOf,
);

function* hitsIn(plan: LayerReview, status: string): Iterable<HitOf<Data>> {
  const severity = status === 'schema-warnings' ? 'error' : 'warning';
  for (const { file, line, key: subject, message, unclear } of plan.layer.warnings)
    yield { code: unclear ? 'unclear-setting' : 'invalid-preference', severity, file, line, subject, data: message };
  for (const { path: file } of plan.postponed ? plan.layer.markdown : [])
    yield { code: 'forge-reads-markdown', file, data: undefined };
  for (const { path } of plan.diff) yield { code: 'value-differs', file: plan.catalog.path, subject: path, data: path };
  if (plan.teamFile && status !== 'diff')
    yield { code: 'team-file-private', file: plan.teamFile.path, data: undefined };
  for (const data of plan.unused) {
    const matters = ['not-read', 'partly-carried', 'example'].includes(data.reason) || data.suggestion;
    yield { code: 'unused-line', severity: matters ? undefined : 'info', file: data.file, line: data.line, data };
  }
  for (const data of plan.hidden.flatMap(({ lacking }) => lacking))
    yield { code: 'hidden-setting', file: data.file, line: data.lines.at(-1), data };
}

function* hitsOf({ errors, prefs, plans, status }: MigrationReview): Iterable<HitOf<Data>> {
  const passedOver = plans.flatMap(({ hidden }) => hidden.flatMap((file) => file.errors));
  for (const data of [errors, prefs.schemaFailure() ?? [], passedOver].flat()) {
    const severity = errors.includes(data) ? 'error' : 'warning';
    yield { code: 'file-problem', severity, file: data.file, line: data.line, data };
  }
  for (const plan of plans) yield* hitsIn(plan, status);
}

/** No part of checkup: the migration supplies the model, and the report's words. */
export const migrationCheck = {
  name: 'forge-prefs-migrate',
  languages: ['en'],
  rules: [findings],
  coverage: ({ plans }) => ({
    checked: {
      'preference files': plans.reduce((sum, { layer, hidden }) => sum + layer.files.length + hidden.length, 0),
      'Markdown settings': plans.reduce((sum, { layer }) => sum + (layer.legacy?.settings.length ?? 0), 0),
    },
  }),
} as const satisfies Omit<Check<MigrationReview>, 'read' | 'present'>;
