import { basename } from 'node:path';
import type { Context, Result } from '../../core/index.ts';
import type { DoctorFields } from '../../doctor/index.ts';
import { type AuditFields, pastScores } from '../../knowledge/index.ts';
import type { Resultado } from '../../lore/index.ts';
import { type CheckupFields, renderPage } from '../../output/index.ts';

export function pageOf({ workspace, now }: Context, result: Result<CheckupFields>): string {
  const results = result.fields.results as {
    'audit-knowledge'?: Partial<AuditFields>;
    'forge-doctor'?: Partial<DoctorFields>;
    'stale-lore'?: Partial<Resultado>;
  };
  const today = results['audit-knowledge']?.audit;
  return renderPage(result, {
    project: basename(workspace.root),
    now,
    scores: [...pastScores(workspace), ...(today ? [today] : [])],
    milestones: results['forge-doctor']?.milestones ?? [],
    capabilities: results['stale-lore']?.evaluadas ?? [],
  });
}
