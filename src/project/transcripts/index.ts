export { type History, type Listed, readHistory } from './history.ts';
export * from './names.ts';
export * from './window.ts';
