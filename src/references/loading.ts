import { compareText, estimateTokens, inlinesOf } from '../core/index.ts';
import type { Located } from './checks/locate.ts';
import type { ReferenceFinding } from './findings.ts';
import type { Project } from './project/project.ts';
import { ROOT_MEMORY, rootMemoryFiles } from './reading/discovery.ts';
import { type Document, isScoped, type Library } from './reading/documents.ts';
import { IMPORT_HOPS } from './reading/imports.ts';

export interface LoadedFile {
  file: string;
  estimatedTokens: number;
}

/** What Claude Code puts before the model at the start of every session, dearest first. */
export function alwaysLoaded(project: Project, library: Library, documents: readonly Document[]): LoadedFile[] {
  const realOf = (path: string): string => project.workspace.real(path);
  const byFile = new Map(documents.map((document) => [document.file, document]));
  const own = rootMemoryFiles(project, ROOT_MEMORY);
  const memory = own.length > 0 ? own : rootMemoryFiles(project, ['AGENTS.md']);
  const rules = documents.filter(
    ({ role, bases, text }) => role === 'rule' && bases.includes('.claude/rules') && !isScoped(text),
  );
  const files = new Set([...memory.map(realOf), ...rules.map(({ file }) => file)]);
  for (const file of files) for (const target of byFile.get(file)?.imports ?? []) files.add(realOf(target));
  return [...files]
    .filter((file) => project.kind(file) === 'file')
    .map((file) => ({ file, estimatedTokens: estimateTokens(lengthWithoutComments(library, file)) }))
    .sort((a, b) => b.estimatedTokens - a.estimatedTokens || compareText(a.file, b.file));
}

function lengthWithoutComments(library: Library, file: string): number {
  const text = library.read(file) ?? '';
  const markdown = text.includes('<!--') ? library.markdown(file) : undefined;
  if (!markdown) return text.length;
  return markdown.blocks
    .flatMap((block) => (block.isUnclosed ? [] : inlinesOf(block).marks))
    .reduce(
      (length, { kind, start, end }) => (kind === 'comment' ? length - (end - start) : length),
      markdown.text.length,
    );
}

export function checkImportDepth(documents: readonly Document[], all: readonly Located[]): ReferenceFinding[] {
  const loaded = new Set(
    documents.filter(({ hops }) => hops !== undefined).flatMap(({ file, imports }) => [file, ...imports]),
  );
  return all
    .filter(
      ({ reference: { form, document }, location }) =>
        form === 'import' &&
        document.hops === IMPORT_HOPS &&
        location.state === 'found' &&
        !loaded.has(location.target),
    )
    .map(({ reference: { document, passage, written } }) => ({
      code: 'dead-import',
      severity: 'warning',
      file: document.file,
      line: passage.line.number,
      subject: written,
      data: { reference: written, evidence: { kind: 'too-deep' } },
    }));
}
