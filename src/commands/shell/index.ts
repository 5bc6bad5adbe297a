export * from './command.ts';
export * from './flags.ts';
export * from './host.ts';
export * from './version.ts';
export * from './named-files.ts';
export * from './script.ts';
export * from './forge.ts';
export * from './operands.ts';
