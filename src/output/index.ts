export * from './baseline.ts';
export * from './brief.ts';
export * from './checkup.ts';
export * from './document.ts';
export * from './github.ts';
export * from './markdown.ts';
export * from './sarif.ts';
export * from './text.ts';
