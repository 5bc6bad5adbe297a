import {
  foldCase,
  type Git,
  groupBy,
  historyOf,
  type Loss,
  Losses,
  nameOf,
  type Workspace,
} from '../../../core/index.ts';
import { type Entry } from '../../../project/docs-index/index.ts';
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
  const history = git && missing.length > 0 ? historyOf(git) : undefined;
  const losses = history && new Losses(history, history.backToWhen('D', missing) ?? []);
  const lost = missing.flatMap((path) => losses?.of(path) ?? []);
  const destinations = losses?.destinations(lost, (path) => workspace.kind(path) === 'file');
  const namesakes = groupBy(uncovered, (path) => foldCase(nameOf(path)));

  return suspects.map(({ entry, cause }) => {
    const data = { concept: entry.name, file: entry.fields.file };
    if (!cause) return found('unicode-form', data, at(entry));
    if (cause.kind !== 'missing') return found('orphan', { ...data, cause }, at(entry));
    const loss = losses?.of(entry.path);
    const fate = fateOf(loss, loss && destinations?.get(loss), namesakes.get(foldCase(nameOf(entry.path))) ?? []);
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

function fateOf(loss: Loss | undefined, movedTo: string | undefined, namesakes: readonly string[]): OrphanCause {
  const commit = loss?.commit.hash.slice(0, 7);
  if (commit && movedTo) return { kind: 'moved', movedTo, commit };
  const [only, another] = namesakes;
  if (only && !another && !/^(?:readme|index)\.md$/i.test(nameOf(only))) return { kind: 'namesake', movedTo: only };
  return commit ? { kind: 'deleted', commit } : { kind: 'missing' };
}
