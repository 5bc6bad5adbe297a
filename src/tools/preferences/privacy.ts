import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import {
  cached,
  Checkout,
  childOf,
  FileFailure,
  gitRootOf,
  groupBy,
  type Host,
  parentOf,
  relativePath,
} from '../../core/index.ts';
import { type LayerName, PERSONAL_MARKDOWN, type PrefsFile } from '../../project/preferences/index.ts';

/** Lines added to one `.gitignore`. */
export interface IgnoreRules {
  file: PrefsFile;
  patterns: string[];
}

export interface Privacy {
  added: IgnoreRules[];
  /** Whether any of the new files has to stay out of git. */
  needed: boolean;
}

/** A layer's new files, and the Markdown whose text they hold. `backups` matches `sources` by position. */
interface NewFiles {
  catalog: PrefsFile;
  sources: readonly PrefsFile[];
  backups: readonly PrefsFile[];
}

/**
 * Has git ignore, in the overlay, whatever holds text from a personal or ignored file. That is done with no repository
 * too, since one may come later. Inside one, a project's catalog is always ignored, as Forge has it.
 */
export function keepPrivate(host: Host, layer: LayerName, { catalog, sources, backups }: NewFiles): Privacy {
  const ignored = ignoredAmong([catalog, ...sources, ...backups], host);
  const isPrivate = sources.map((file) => basename(file.path) === PERSONAL_MARKDOWN || ignored.has(file));
  const inRepository = layer === 'local' && gitRootOf(catalog.workspace.root) !== undefined;
  const files = [
    ...(inRepository || isPrivate.includes(true) ? [catalog] : []),
    ...backups.filter((_, index) => isPrivate[index]),
  ];
  const rules = new Map<string, IgnoreRules>();
  for (const file of files.filter((file) => !ignored.has(file))) {
    const { ignoreFile, pattern } = ruleFor(file, layer);
    cached(rules, ignoreFile.path, () => ({ file: ignoreFile, patterns: [] })).patterns.push(pattern);
  }
  for (const { file, patterns } of rules.values()) {
    // Git does not follow such a link.
    if (file.exists && file.isLink) throw new FileFailure('file-is-link', file.path);
    file.edit((name) => [{ kind: 'append', file: name, text: `${patterns.join('\n')}\n` }]);
  }
  return { added: [...rules.values()], needed: files.length > 0 };
}

export function ignoreSentence({ file, patterns }: IgnoreRules, dryRun: boolean): string {
  return `${dryRun ? 'Would add' : 'Added'} ${patterns.join(' and ')} to ${file.path}.`;
}

/** A file of the user's own may stand in one repository and link into another, so each is asked. */
function ignoredAmong(files: readonly PrefsFile[], host: Host): Set<PrefsFile> {
  const spellings = files.flatMap((file) => {
    const own = join(file.workspace.absolute(file.workspace.real(parentOf(file.name))), basename(file.path));
    return [own, existsSync(own) ? realpathSync.native(own) : own].map((real) => {
      const root = gitRootOf(dirname(real)) ?? parse(real).root;
      return { file, root, path: relativePath(root, real) };
    });
  });
  const found = [...groupBy(spellings, ({ root }) => root)].flatMap(([root, asked]) => {
    const ignored = Checkout.open(root, host).ignored(asked.map(({ path }) => path));
    return asked.filter(({ path }) => ignored.has(path));
  });
  return new Set(found.map(({ file }) => file));
}

/** A project's rules go to its root, unless the file's own folder has rules, which would overrule those. */
function ruleFor(file: PrefsFile, layer: LayerName): { ignoreFile: PrefsFile; pattern: string } {
  const folder = file.workspace.real(parentOf(file.name));
  const beside = file.inSameTree(childOf(folder, '.gitignore'));
  const ignoreFile = layer === 'global' || beside.exists ? beside : file.inSameTree('.gitignore');
  const name = relativePath(`/${parentOf(ignoreFile.name)}`, `/${childOf(folder, basename(file.path))}`);
  return { ignoreFile, pattern: name.replace(/[\\*?[]|^[#!]/g, '\\$&').replace(/\.bak(?:-\d+)?$/, '.bak*') };
}
