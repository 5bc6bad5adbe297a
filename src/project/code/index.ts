export * from './files.ts';
export * from './search.ts';
