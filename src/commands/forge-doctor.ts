import { assertUndoable, forgeDoctor } from '../checks/gsd/index.ts';
import { languageFor, modeOf, runCheck, runUndo } from '../core/index.ts';
import { defineCommand, usageError } from './shell/index.ts';

export const main = defineCommand({
  name: 'forge-doctor',
  summary: 'Diagnose and repair a .gsd/ project.',
  flags: {
    fix: { help: 'Repair what can safely be repaired' },
    'dry-run': { help: 'Show what --fix or --undo would do, and write nothing' },
    all: { help: 'Check every milestone, not only the active ones' },
    'run-installer': { help: "With --fix, run Forge's installer if agents are missing. It cannot be undone" },
    undo: { help: 'Take back the last fix' },
  },
  languages: ['pt', 'en'],
  markers: ['.gsd'],
  run(context, flags) {
    const { fix, 'dry-run': dryRun = false, all, undo, 'run-installer': runInstaller } = flags;
    if (undo && (fix || all)) throw usageError('--undo goes with neither --fix nor --all.');
    if (runInstaller && !fix) throw usageError('--run-installer needs --fix.');
    if (!undo) return runCheck(forgeDoctor, context, { mode: modeOf(flags), all, runInstaller, scripts: __dirname });
    assertUndoable(context, dryRun);
    const result = runUndo(context, languageFor(['pt', 'en'], [context.lang], context.locale), {
      command: 'forge-doctor',
      dryRun,
    });
    return { ...result, fields: { ...result.fields, milestones: [] } };
  },
});
