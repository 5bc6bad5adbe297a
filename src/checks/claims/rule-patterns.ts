import {
  FileFailure,
  fixedPartOf,
  frontmatterField,
  isSimpleGlob,
  lineFinder,
  normalizePath,
  parseFrontmatter,
  rule,
} from '../../core/index.ts';
import { isScoped } from '../../project/documents/index.ts';
import { firstMatch, type ProjectFiles } from '../../project/files/index.ts';
import { claimHit } from './claim.ts';
import type { Claims } from './model.ts';

export const unmatchedRule = rule<Claims, { reference: string; neverLoads: boolean }>({
  code: 'unmatched-rule',
  severity: 'warning',
  meaning:
    "A pattern under a rule's `paths:` matches no file. When none does, the rule never loads; else it is a guess.",
  remedy: 'Correct the pattern, or remove the rule.',
  say: {
    en: ({ reference, neverLoads }) =>
      `The pattern ${reference} matches no file${neverLoads ? ', so this rule never loads' : ''}.`,
  },
  *find({ project, documents }) {
    for (const document of documents.filter(({ role, text }) => role === 'rule' && isScoped(text))) {
      const { file, text } = document;
      const patterns = patternsOf(text, file);
      const base = /^(.*\/)\.claude\/rules\//.exec(file)?.[1] ?? '';
      const unmatched = patterns.filter((pattern) => !matchesAnything(project, base, pattern));
      const neverLoads = unmatched.length === patterns.length;
      const lineAt = lineFinder(text);
      for (const reference of unmatched) {
        const line = lineAt(Math.max(0, text.indexOf(reference)));
        yield claimHit(document, line, neverLoads ? 'warning' : 'info', { reference, neverLoads });
      }
    }
  },
});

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

function matchesAnything(project: ProjectFiles, base: string, pattern: string): boolean {
  const written = normalizePath(pattern).replace(/^\//, '');
  if (!isSimpleGlob(written) || written === '') return true;
  // As in .gitignore, a pattern without a slash matches at any depth.
  const glob = base + (written.includes('/') ? written : `**/${written}`);
  if (project.exists(base + written) || firstMatch(project.index(), glob) !== undefined) return true;
  const fixed = fixedPartOf(glob);
  return project.exists(fixed) && !project.index().isFolder(fixed);
}
