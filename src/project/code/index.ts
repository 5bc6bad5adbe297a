export * from './definitions.ts';
export * from './files.ts';
export * from './search.ts';
