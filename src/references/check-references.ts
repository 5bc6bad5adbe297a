import { type Context, historyOf, patchOf, repair, type Result, save } from '../core/index.ts';
import { diagnoser, type Scope } from './diagnosis.ts';
import { Project } from './project/project.ts';
import { checkResult, type Outcome, type ReferenceFields } from './report.ts';

export interface ReferenceOptions extends Scope {
  fix?: boolean | undefined;
  /** Show what `fix` would change, and write nothing. */
  dryRun?: boolean | undefined;
  /** Also report what is neither proven nor likely. */
  showAll?: boolean | undefined;
}

export function checkReferences(context: Context, options: ReferenceOptions = {}): Result<ReferenceFields> {
  const { workspace } = context;
  const { fix = false, dryRun = false, showAll = false } = options;

  const project = new Project(context);
  const diagnose = diagnoser(context, project, options);
  const diagnosis = diagnose();
  const history = project.git ? historyOf(project.git).completeness() : 'none';
  if (!fix && !dryRun) {
    const outcomes = diagnosis.findings.map((finding): Outcome => ({ finding, status: 'open' }));
    return checkResult({ ...diagnosis, outcomes, history, showAll });
  }

  let latest = { revision: workspace.revision, findings: diagnosis.findings };
  const check = (): typeof latest.findings => {
    if (latest.revision !== workspace.revision)
      latest = { revision: workspace.revision, findings: diagnose().findings };
    return latest.findings;
  };
  const outcomes = repair(workspace, [check]).map(({ finding, outcome, obstacle }): Outcome => {
    if (outcome === 'remains') return { finding, status: obstacle ? 'skipped' : 'open', obstacle };
    return { finding, status: dryRun ? 'would-fix' : 'fixed' };
  });
  const changes = workspace.changes();
  if (!dryRun) save(context, 'check-refs', [{ root: workspace.root, changes }]);
  return checkResult({ ...diagnosis, outcomes, history, showAll, patch: dryRun ? patchOf(changes) : undefined });
}
