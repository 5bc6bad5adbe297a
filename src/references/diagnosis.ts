import { type Context, pathMatcher } from '../core/index.ts';
import { checkAnchors } from './checks/anchors.ts';
import { type Located, locator } from './checks/locate.ts';
import { checkRulePaths } from './checks/rules.ts';
import { checkScripts } from './checks/scripts.ts';
import { Inquiry } from './checks/suspects.ts';
import { checkTargets } from './checks/targets.ts';
import { checkUnclosed } from './checks/unclosed.ts';
import type { ReferenceFinding } from './findings.ts';
import { alwaysLoaded, checkImportDepth, type LoadedFile } from './loading.ts';
import type { Project } from './project/project.ts';
import { instructionFiles, isMarkdown, namedFiles, type Role, roleOf } from './reading/discovery.ts';
import { Library } from './reading/documents.ts';
import { referencesIn } from './reading/references.ts';

export interface Scope {
  /** Files and folders to check as well, relative to the project. */
  paths?: readonly string[] | undefined;
  /** Check nothing but `paths`. */
  only?: boolean | undefined;
  /** The files in the docs index. */
  indexedDocs?: readonly string[] | undefined;
}

export interface Diagnosis {
  findings: ReferenceFinding[];
  files: number;
  references: number;
  loaded: LoadedFile[];
}

/** Returns a function that checks the documents as the workspace then holds them. */
export function diagnoser({ settings, host }: Context, project: Project, scope: Scope): () => Diagnosis {
  const isIgnored = pathMatcher(settings.ignore ?? []);
  const isMuted = pathMatcher(settings.ignore_references ?? []);
  const named = namedFiles(project, scope.paths ?? []);
  const roles: Map<string, Role> = instructionFiles(project);
  const indexed = (scope.indexedDocs ?? []).filter((file) => isMarkdown(file) && project.kind(file) === 'file');
  for (const file of [...named, ...indexed]) if (!roles.has(file)) roles.set(file, roleOf(file) ?? 'doc');
  const chosen = new Set(named.flatMap((file) => [file, project.workspace.entry(file)?.real]));
  const isChecked = (file: string): boolean => !isIgnored(file) && (!scope.only || chosen.has(file));
  // Ignored memory and rules are still read, for what they import and cost.
  for (const [file, role] of roles) if (role !== 'memory' && role !== 'rule' && !isChecked(file)) roles.delete(file);
  const library = new Library(project);
  const locate = locator(project);
  const inquiry = new Inquiry(project);

  return () => {
    const opened = library.open(roles);
    const documents = opened.filter(({ file }) => isChecked(file));
    const everything = documents.flatMap((document): Located[] => {
      host.progress(`Checking ${document.file}`);
      return referencesIn(document).map((reference) => ({ reference, location: locate(reference) }));
    });
    const located = settings.ignore_references
      ? everything.filter((item) => !spellingsOf(item).some(isMuted))
      : everything;
    const loaded = alwaysLoaded(project, library, opened);
    const findings = [
      ...checkTargets(project, inquiry, located),
      ...checkAnchors(library, located),
      ...checkImportDepth(opened, located),
      ...checkScripts(project, library, documents),
      ...checkRulePaths(project, documents),
      ...checkUnclosed(documents),
    ].filter(({ subject = '' }) => !isMuted(subject));
    for (const [file, failure] of library.failures)
      if (isChecked(file))
        findings.push({ code: 'unreadable-file', severity: 'warning', file, data: { reason: failure.reason('en') } });
    return {
      findings,
      loaded,
      files: documents.length,
      references: located.filter(({ location }) => location.state !== 'unknown').length,
    };
  };
}

function spellingsOf({ reference, location }: Located): string[] {
  return location.state === 'missing'
    ? [reference.text, location.path, ...location.readings.map(({ target }) => target)]
    : [];
}
