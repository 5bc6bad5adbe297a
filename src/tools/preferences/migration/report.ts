import { basename } from 'node:path';
import { migrationCheck } from '../../../checks/preferences/index.ts';
import { findingLine, patchLines, plural, type ReportLine, type Result, runCheck } from '../../../core/index.ts';
import { defaultOf, sameLeaf, type Setting, shownSetting } from '../../../project/preferences/index.ts';
import { ignoreSentence } from '../privacy.ts';
import { type LayerPlan, type Migration, STATUSES } from './migrate.ts';

/** The migration as a person, or the skill, is told it. */
export function migrationReport(
  migration: Migration,
  closing: ReportLine[] = [...patchLines(migration.patch), STATUSES[migration.status].verdict],
): Result {
  const { status, plans, context } = migration;
  const steps = STATUSES[status].exitCode === 0 ? plans.flatMap((plan) => planLines(plan, migration)) : [];
  return runCheck(
    {
      ...migrationCheck,
      read: () => migration,
      present: ({ findings }) => ({ lines: [...steps, ...findings.map(findingLine), ...closing], fields: { status } }),
    },
    context,
    {},
  );
}

function planLines(plan: LayerPlan, { status, prefs }: Migration): ReportLine[] {
  const { layer, catalog, creates, sources, backups, kept, added, privacy } = plan;
  if (layer.source === 'absent' && !creates) return [`${layer.name}: no preferences.`];
  const did = (done: string, planned: string): string => `  ${status === 'dry-run' ? `Would ${planned}` : done}`;
  const lines: ReportLine[] = [`${layer.name}: ${(creates ? catalog : layer.files[0])?.path}`];
  const settings = (creates && layer.legacy?.settings) || [];
  if (creates) lines.push(`${did('Created', 'create')} it with ${plural(settings.length, 'setting')}.`);
  // Forge's own template spells out every default, and those matter least.
  const isDefault = ({ path, value }: Setting): boolean => sameLeaf(defaultOf(prefs.schema(), path.join('.')), value);
  for (const setting of [...settings.filter((one) => !isDefault(one)), ...settings.filter(isDefault)])
    lines.push({ text: `    ${shownSetting(setting)}`, detail: true });
  for (const [index, source] of sources.entries()) {
    const backup = basename(backups[index]?.path ?? '');
    lines.push(
      kept.includes(source)
        ? `${did('Copied', 'copy')} ${source.path} to ${backup}. The original stays, and the catalog hides it.`
        : { text: `${did('Deleted', 'delete')} ${source.path}, keeping a copy as ${backup}.`, detail: 'deletion' },
    );
  }
  for (const rules of privacy?.added ?? []) lines.push(`  ${ignoreSentence(rules, status === 'dry-run')}`);
  if (added) {
    const what = added.length > 0 ? `${plural(added.length, 'section')}, switched off: ${added.join(', ')}` : '$schema';
    lines.push(`${did('Added', 'add')} ${what}.`);
  }
  return lines;
}
