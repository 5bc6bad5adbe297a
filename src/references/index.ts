export { checkReferences, type ReferenceOptions } from './check-references.ts';
