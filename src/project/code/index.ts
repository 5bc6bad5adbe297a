export * from './definitions.ts';
export * from './files.ts';
export * from './search.ts';
export * from './unused.ts';
export * from './words.ts';
