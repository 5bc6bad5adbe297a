export { type AuditFields, auditKnowledge } from './audit/audit.ts';
export { type PastScore, pastScores } from './audit/history.ts';
export { indexedFiles } from './model/docs-index.ts';
export { INDEX_FILE } from './model/files.ts';
export { indexSchema } from './model/schema.ts';
