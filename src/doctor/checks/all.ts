import type { Prefs } from '../../project/preferences/index.ts';
import type { Check } from '../findings.ts';
import type { Project } from '../model/project.ts';
import { checkpointCheck } from './checkpoints.ts';
import { eventLogCheck } from './events.ts';
import { forgeFileChecks } from './forge-files.ts';
import { gitignoreCheck } from './gitignore.ts';
import { phaseTableFindings } from './models.ts';
import { preflightCheck, unreadableFilesCheck } from './preflight.ts';
import { prefsChecks } from './prefs.ts';
import { sliceBoxCheck } from './slice-boxes.ts';
import { stateBehindChecks, stateChecks } from './state.ts';
import { structureCheck } from './structure.ts';
import { taskBoxCheck } from './task-boxes.ts';
import { taskPlanChecks } from './task-plans.ts';

/** The checks of the project's own files, in the order in which their fixes apply. Only Forge's trees have `prefs`. */
export function projectChecks(project: Project, prefs: Prefs | undefined, scripts: string | undefined): Check[] {
  return [
    preflightCheck(project),
    ...stateChecks(project),
    ...stateBehindChecks(project),
    taskBoxCheck(project),
    sliceBoxCheck(project),
    structureCheck(project),
    ...taskPlanChecks(project),
    checkpointCheck(project),
    ...(prefs ? forgeChecks(project, prefs, scripts) : []),
    unreadableFilesCheck(project),
  ];
}

function forgeChecks(project: Project, prefs: Prefs, scripts: string | undefined): Check[] {
  return [
    {
      name: 'C5',
      run: () => prefs.layers.local.markdown.flatMap((file) => phaseTableFindings(prefs, file, file.name)),
    },
    ...prefsChecks(project, prefs, scripts),
    ...forgeFileChecks(project),
    eventLogCheck(project),
    gitignoreCheck(project),
  ];
}
