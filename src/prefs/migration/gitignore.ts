import { join } from 'node:path';
import { Git, type Host } from '../../core/index.ts';
import { PrefsFile } from '../files.ts';

export type Gitignore =
  | { action: 'appended' | 'would-append'; path: string; warning: string }
  | { action: 'skipped'; reason: 'not-git' | 'already-ignored'; warning: null };

/** Keeps a project's new catalog and the backup of its personal file out of git, in the overlay. */
export function ignoreInGit(
  catalog: PrefsFile,
  personalBackup: PrefsFile | undefined,
  host: Host,
  dryRun: boolean,
): Gitignore {
  const { workspace } = catalog;
  const git = Git.open(workspace.root, host);
  if (!git) return { action: 'skipped', reason: 'not-git', warning: null };
  const names = personalBackup ? [catalog.name, personalBackup.name] : [catalog.name];
  const ignored = git.ignored(names);
  const file = new PrefsFile(join(workspace.root, '.gitignore'), workspace, '.gitignore');
  const patterns = names.filter((name) => !ignored?.has(name)).map(patternFor);
  // Git may be unable to answer, and then the file's own lines must do.
  const listed = new Set(!ignored && file.exists ? file.read().split('\n') : []);
  const wanted = patterns.filter((pattern) => !listed.has(pattern));
  if (wanted.length === 0) return { action: 'skipped', reason: 'already-ignored', warning: null };
  file.edit((name) => [{ kind: 'append', file: name, text: `${wanted.join('\n')}\n` }]);
  const warning = `${dryRun ? 'Would add' : 'Added'} ${wanted.join(' and ')} to .gitignore.`;
  return { action: dryRun ? 'would-append' : 'appended', path: file.path, warning };
}

function patternFor(name: string): string {
  return name.replace(/[\\*?[]|^[#!]/g, '\\$&').replace(/\.bak(?:-\d+)?$/, '.bak*');
}
