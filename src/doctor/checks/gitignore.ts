import { cached, Git, lazy, nameOf, pathMatcher, shellWord } from '../../core/index.ts';
import type { Check, DoctorFinding } from '../findings.ts';
import type { Project } from '../model/project.ts';
import { GSD } from '../model/reader.ts';
import { EVENT_LOG, REJECTED_EVENTS } from './events.ts';

export const GITIGNORE = '.gitignore';

const PERSONAL_PREFS = `${GSD}/prefs.local.md`;
const PERSONAL_ONCE_THERE = /^(?:forge-prefs\.jsonc|(?:prefs\.local\.md|forge-prefs\.jsonc)\.bak(?:-\d+)?)$/;

export function gitignoreCheck({ reader, context }: Project): Check {
  const rules = (): string[] => (reader.text(GITIGNORE) ?? '').split('\n').map((line) => line.trim());
  const originalRules = lazy(rules);
  const personal = lazy(() => [
    PERSONAL_PREFS,
    ...reader.list(GSD).flatMap(({ name }) => (PERSONAL_ONCE_THERE.test(name) ? [`${GSD}/${name}`] : [])),
  ]);
  const answers = new Map<string, Set<string>>();
  const ignoredOnDisk = (paths: string[]): Set<string> =>
    cached(
      answers,
      paths.join(),
      () => Git.open(context.workspace.root, context.host)?.ignored(paths) ?? matching(originalRules(), paths),
    );

  const run = (): DoctorFinding[] => {
    const paths = [...personal()];
    // Lines moved out of an ignored log stay as private as they were.
    if (reader.find(REJECTED_EVENTS) && ignoredOnDisk([EVENT_LOG]).size > 0) paths.push(REJECTED_EVENTS);
    const ignored = ignoredOnDisk(paths);
    const exposed = paths.filter((path) => !ignored.has(path));
    return exposed.flatMap((path): DoctorFinding[] => {
      const about = { severity: 'warning', file: GITIGNORE, subject: path, data: { path } } as const;
      if (originalRules().includes(path))
        return [{ ...about, code: 'personal-file-exposed', suggestion: `git rm --cached -- ${shellWord(path)}` }];
      if (rules().includes(path)) return [];
      const edits = [{ kind: 'append', file: GITIGNORE, text: `${path}\n` } as const];
      return [{ ...about, code: 'gitignore-missing', edits, remedy: { action: 'add', detail: path } }];
    });
  };
  return { name: 'C8', run };
}

/** Where there is no git to ask: the last rule that names the file, or a folder above it, decides. */
function matching(rules: readonly string[], paths: readonly string[]): Set<string> {
  const ignores = (path: string): boolean => {
    const rule = rules.findLast((line) => {
      const pattern = line.replace(/^!?\/?/, '');
      if (pattern === '' || line.startsWith('#') || pattern.length > path.length * 2) return false;
      return [path, nameOf(path)].some(pathMatcher([pattern]));
    });
    return rule !== undefined && !rule.startsWith('!');
  };
  return new Set(paths.filter(ignores));
}
