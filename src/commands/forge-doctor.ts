import { runDoctor } from '../doctor/index.ts';
import { defineCommand, usageError } from './shell/index.ts';

export const main = defineCommand({
  name: 'forge-doctor',
  summary: 'Diagnose and repair a .gsd/ project.',
  flags: {
    fix: { help: 'Repair what can safely be repaired' },
    'dry-run': { help: 'Show what --fix or --undo would do, and write nothing' },
    all: { help: 'Check every milestone, not only the active ones' },
    undo: { help: 'Take back the last fix' },
  },
  languages: ['pt', 'en'],
  markers: ['.gsd'],
  run(context, { fix, 'dry-run': dryRun, all, undo }) {
    if (undo && (fix || all)) throw usageError('--undo goes with neither --fix nor --all.');
    return runDoctor(context, { fix, dryRun, all, undo, scripts: __dirname });
  },
});
