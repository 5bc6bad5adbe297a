export { assertUndoable, forgeDoctor, refuseDuringRun } from './check.ts';
export type { DoctorOptions } from './part.ts';
export type { DoctorFields } from './report.ts';
