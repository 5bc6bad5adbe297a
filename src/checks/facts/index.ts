export { factCheck, type FactFields } from './check.ts';
export { describeBreach } from './breach.ts';
export { Watch } from './watch.ts';
