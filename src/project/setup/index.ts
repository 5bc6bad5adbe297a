export type { Call } from './calls.ts';
export * from './config-file.ts';
export * from './launches.ts';
export * from './setup.ts';
