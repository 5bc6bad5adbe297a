export { planReading } from './plan.ts';
export { recordReading } from './record.ts';
export { verdictsSchema } from './verdicts.ts';
