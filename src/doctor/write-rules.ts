import { childOf, isWithin, nameOf, parentOf, type Workspace } from '../core/index.ts';
import { GITIGNORE } from './checks/gitignore.ts';
import type { Check, DoctorFinding } from './findings.ts';
import type { Project } from './model/project.ts';
import { GSD } from './model/reader.ts';

/** Whether a path, with its links resolved, is one that a fix may change and an undo may restore. */
export function isDoctorsFile(workspace: Workspace, real: string): boolean {
  return real === GITIGNORE || isWithin(realPath(workspace, GSD), real);
}

/** The check, without the fixes that this project does not allow. */
export function withinRules(project: Project, { name, run }: Check): Check {
  const { workspace } = project.context;
  const allowed = (finding: DoctorFinding): DoctorFinding => {
    const { edits, ...unfixed } = finding;
    if (!edits) return finding;
    if (project.dialect !== 'forge') return unfixed;
    if (project.hasDatabase && edits.some(({ file }) => /^\.gsd\/(?:state\.md$|milestones\/)/i.test(file)))
      return { ...unfixed, hindrance: { because: 'database' } };
    // A link from a cloned project could otherwise lead a fix into its source files.
    if (edits.some(({ file }) => !isDoctorsFile(workspace, realPath(workspace, file))))
      return { ...unfixed, hindrance: { because: 'linked' } };
    return finding;
  };
  return { name, run: () => run().map(allowed) };
}

function realPath(workspace: Workspace, path: string): string {
  return workspace.entry(path)?.real ?? childOf(realPath(workspace, parentOf(path)), nameOf(path));
}
