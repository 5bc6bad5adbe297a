export { type AuditFields, auditKnowledge } from './audit.ts';
