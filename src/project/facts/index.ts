export * from './blocks.ts';
export * from './facts.ts';
export * from './format.ts';
export * from './proofs.ts';
export * from './quotes.ts';
export * from './statements.ts';
export * from './store.ts';
export * from './secrets.ts';
