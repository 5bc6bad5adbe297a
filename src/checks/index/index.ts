export { indexCheck } from './check.ts';
export type { AuditFields } from './summary.ts';
