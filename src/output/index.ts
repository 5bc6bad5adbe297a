export * from './brief.ts';
export * from './document.ts';
export * from './text.ts';
