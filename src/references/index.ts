export { checkReferences, type ReferenceOptions } from './check-references.ts';
export type { ReferenceFields } from './report.ts';
