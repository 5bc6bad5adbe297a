export { type KitConfig, kitConfigSchema } from './config.ts';
export { isKit, kitIn } from './kit.ts';
export { type Marcado, marcaEjercido } from './records/receipts.ts';
export { findTrace, recordWithdrawals, runStaleLore, type StaleLoreOptions } from './run.ts';
export { diasSinRastro, STALE_POR_DEFECTO_DIAS, verificaStale } from './staleness.ts';
export type * from './types.ts';
