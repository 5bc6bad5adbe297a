import { foldCase, type Git, groupBy, nameOf, type Removal, removalsOf, type Workspace } from '../../../core/index.ts';
import type { Entry } from '../../model/docs-index.ts';
import { type AuditFinding, at, found, type OrphanCause } from '../findings.ts';

/** `git` is given only when its history is whole. `uncovered` is where a moved doc is likely to be. */
export function checkOrphans(
  workspace: Workspace,
  entries: readonly Entry[],
  git: Git | undefined,
  uncovered: readonly string[],
): AuditFinding[] {
  const suspects = entries
    .filter(({ path }) => workspace.kind(path) !== 'file')
    .map((entry) => ({ entry, cause: causeOnDisk(workspace, entry) }));
  const missing = suspects.filter(({ cause }) => cause?.kind === 'missing').map(({ entry }) => entry.path);
  const exists = (path: string): boolean => workspace.kind(path) === 'file';
  const removals = git && removalsOf(git, missing, exists);
  const namesakes = groupBy(uncovered, (path) => foldCase(nameOf(path)));

  return suspects.map(({ entry, cause }) => {
    const data = { concept: entry.name, file: entry.fields.file };
    if (!cause) return found('unicode-form', data, at(entry));
    if (cause.kind !== 'missing') return found('orphan', { ...data, cause }, at(entry));
    const fate = fateOf(removals?.get(entry.path), namesakes.get(foldCase(nameOf(entry.path))) ?? [], exists);
    return found('orphan', { ...data, cause: fate }, at(entry));
  });
}

/** Undefined when the file is there, and only its accents are encoded differently. */
function causeOnDisk(workspace: Workspace, { path, fields }: Entry): OrphanCause | undefined {
  if (fields.file === '') return { kind: 'no-file' };
  if (/[\0-\x1f]/.test(fields.file)) return { kind: 'control-character' };
  const spelled = workspace.find(path);
  const kind = spelled === undefined ? undefined : workspace.kind(spelled);
  if (kind === 'outside' || kind === 'folder') return { kind };
  if (spelled === undefined || kind !== 'file') return { kind: 'missing' };
  return spelled.normalize('NFC') === path.normalize('NFC') ? undefined : { kind: 'letter-case', movedTo: spelled };
}

function fateOf(
  removal: Removal | undefined,
  namesakes: readonly string[],
  exists: (path: string) => boolean,
): OrphanCause {
  const commit = removal?.commit.slice(0, 7);
  if (commit && removal?.movedTo && exists(removal.movedTo)) return { kind: 'moved', movedTo: removal.movedTo, commit };
  const [only, another] = namesakes;
  if (only && !another && !/^(?:readme|index)\.md$/i.test(nameOf(only))) return { kind: 'namesake', movedTo: only };
  return commit ? { kind: 'deleted', commit } : { kind: 'missing' };
}
