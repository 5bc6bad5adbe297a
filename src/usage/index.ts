export type { Observation } from './evidence.ts';
export { type KitIdentity, readKitRuns, type SkillRuns } from './kit-runs.ts';
export { runSkillUsage, type UsageFields, type UsageItem } from './result.ts';
