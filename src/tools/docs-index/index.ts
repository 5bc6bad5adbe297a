export { draftIndex } from './draft/draft.ts';
export { applyOperations } from './edit/apply.ts';
export { operationsSchema } from './edit/operations.ts';
export { undoIndexEdit } from './edit/outcome.ts';
export { indexSchema } from './edit/schema.ts';
export { verifyEntries } from './edit/verify.ts';
