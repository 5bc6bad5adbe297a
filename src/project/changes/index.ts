export * from './concern.ts';
export * from './words.ts';
