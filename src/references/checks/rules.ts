import {
  FileFailure,
  fixedPartOf,
  frontmatterField,
  isSimpleGlob,
  lineFinder,
  normalizePath,
  parseFrontmatter,
} from '../../core/index.ts';
import type { ReferenceFinding } from '../findings.ts';
import { firstMatch } from '../project/globs.ts';
import type { Project } from '../project/project.ts';
import { type Document, isScoped } from '../reading/documents.ts';

export function checkRulePaths(project: Project, documents: readonly Document[]): ReferenceFinding[] {
  return documents
    .filter(({ role, text }) => role === 'rule' && isScoped(text))
    .flatMap(({ file, text }) => {
      const patterns = patternsOf(text, file);
      const base = /^(.*\/)\.claude\/rules\//.exec(file)?.[1] ?? '';
      const unmatched = patterns.filter((pattern) => !matchesAnything(project, base, pattern));
      const neverLoads = unmatched.length === patterns.length;
      const lineAt = lineFinder(text);
      return unmatched.map(
        (pattern): ReferenceFinding => ({
          code: 'unmatched-rule',
          severity: neverLoads ? 'warning' : 'info',
          file,
          line: lineAt(Math.max(0, text.indexOf(pattern))),
          subject: pattern,
          data: { reference: pattern, neverLoads },
        }),
      );
    });
}

function patternsOf(text: string, file: string): string[] {
  const fields = parseFrontmatter(text, file);
  // An unquoted `**/*.ts` is not valid YAML, and is common.
  const value =
    fields instanceof FileFailure ? frontmatterField(text, 'paths')?.value.replace(/^\[|\]$|["']/g, '') : fields.paths;
  return [value]
    .flat()
    .flatMap((item) => (typeof item === 'string' ? (item.match(/(?:\{[^{}]*\}|[^,])+/g) ?? []) : []))
    .map((pattern) => pattern.trim())
    .filter((pattern) => /^[^!]/.test(pattern));
}

function matchesAnything(project: Project, base: string, pattern: string): boolean {
  const written = normalizePath(pattern).replace(/^\//, '');
  if (!isSimpleGlob(written) || written === '') return true;
  // As in .gitignore, a pattern without a slash matches at any depth.
  const glob = base + (written.includes('/') ? written : `**/${written}`);
  if (project.exists(base + written) || firstMatch(project.index(), glob) !== undefined) return true;
  const fixed = fixedPartOf(glob);
  return project.exists(fixed) && !project.index().isFolder(fixed);
}
