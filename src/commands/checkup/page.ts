import { basename } from 'node:path';
import { type Context, type Result, shareable } from '../../core/index.ts';
import type { DoctorFields } from '../../checks/gsd/index.ts';
import type { AuditFields } from '../../checks/index/index.ts';
import { pastScores } from '../../project/docs-index/index.ts';
import type { Resultado } from '../../project/kit/index.ts';
import { type CheckupFields, renderPage } from '../../output/index.ts';

export function pageOf(context: Context, result: Result<CheckupFields>): string {
  const { workspace, checkout, now } = context;
  const results = result.fields.results as {
    'audit-knowledge'?: Partial<AuditFields>;
    'forge-doctor'?: Partial<DoctorFields>;
    'stale-lore'?: Partial<Resultado>;
  };
  const today = results['audit-knowledge']?.audit;
  const milestones = results['forge-doctor']?.milestones ?? [];
  const capabilities = results['stale-lore']?.evaluadas ?? [];
  const roadmapsOf = (id: string): string[] => [`.gsd/milestones/${id}/${id}-ROADMAP.md`];
  const skillsOf = (name: string): string[] =>
    ['skills', '.claude/skills'].map((folder) => `${folder}/${name}/SKILL.md`).filter((file) => workspace.entry(file));
  const hidden = checkout.private([
    ...milestones.flatMap(({ id }) => roadmapsOf(id)),
    ...capabilities.flatMap(({ capacidad }) => skillsOf(capacidad)),
  ]);
  const isPrivate = (files: string[]): boolean => files.some((file) => hidden.has(file));
  return renderPage(shareable(result, context), {
    project: basename(workspace.root),
    now,
    scores: [...pastScores(workspace), ...(today ? [today] : [])],
    milestones: milestones.map((one) => (isPrivate(roadmapsOf(one.id)) ? { ...one, title: '' } : one)),
    capabilities: capabilities.filter(({ capacidad }) => !isPrivate(skillsOf(capacidad))),
  });
}
