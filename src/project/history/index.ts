export * from './history.ts';
export * from './losses.ts';
