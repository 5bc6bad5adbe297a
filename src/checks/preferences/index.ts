export * from './migration.ts';
export * from './unused-lines.ts';
