export * from './manifests.ts';
