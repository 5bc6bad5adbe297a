export type { Commit, FileChange } from './commits.ts';
export * from './history.ts';
export * from './losses.ts';
