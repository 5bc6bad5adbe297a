export * from './component.ts';
export * from './folder.ts';
