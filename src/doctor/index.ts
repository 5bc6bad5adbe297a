export { type DoctorFields, type DoctorOptions, runDoctor } from './doctor.ts';
export type { MilestoneProgress } from './model/progress.ts';
export { refuseDuringRun } from './doctor.ts';
