import { patchLines, type Result } from '../../../core/index.ts';
import { migrationAnswer } from '../migration/document.ts';
import { MIGRATE_COMMAND } from '../migration/migrate.ts';
import { migrationReport, PREVIEW_VERDICT, shownValue } from '../migration/report.ts';
import type { Answer } from '../../../project/preferences/index.ts';
import type { SetOutcome } from './set.ts';

const NEEDS_CREATE = 'The project has no catalog yet. Add --create to start one, or --layer global.';
const UNREAD = 'The installed Forge reads only Markdown, so this has no effect until Forge is updated.';

export function setAnswer(outcome: SetOutcome): Answer {
  const { status, layer, catalog, key, value, migration, unread, patch } = outcome;
  if (status === 'stopped' && migration) return migrationAnswer(migration);
  const document = { status, layer, path: catalog.path, key, value };
  const base: Result = {
    command: MIGRATE_COMMAND,
    lines: [],
    findings: [],
    rules: [],
    coverage: { checked: {}, notChecked: [] },
    fields: { status },
  };
  if (status === 'local-create-required') return { document, report: { ...base, lines: [NEEDS_CREATE] }, exitCode: 1 };

  const dryRun = status === 'dry-run';
  const earlier = migration ? migrationReport(migration, []) : base;
  const lines = [
    ...earlier.lines,
    `${dryRun ? 'Would set' : 'Set'} ${shownValue(outcome)} in ${catalog.path}.`,
    ...(unread ? [UNREAD] : []),
    ...(dryRun ? [...patchLines(patch), PREVIEW_VERDICT] : []),
  ];
  return {
    document: { ...document, patch: dryRun ? patch : undefined },
    report: { ...earlier, lines, fields: { status } },
    exitCode: 0,
  };
}
