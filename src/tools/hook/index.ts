export * from './respond.ts';
