export * from './globs.ts';
export * from './path-index.ts';
export * from './project-files.ts';
