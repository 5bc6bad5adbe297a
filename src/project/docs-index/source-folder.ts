import { normalizePath, proseLines, visibleText, type Workspace } from '../../core/index.ts';
import type { DocsIndex } from './docs-index.ts';
import { CONVENTIONS_FILE, INDEX_FILE } from './files.ts';

export interface SourceFolder {
  /** As the disk spells it, where it exists. */
  path: string;
  exists: boolean;
  /** The file that names it. */
  namedIn: string;
  /** Set when conventions.md overrules a different folder in the index. */
  overruled?: { folder: string; line: number } | undefined;
}

const LABEL = /^[\s>*+-]*`?source[ _]of[ _]truth[ _]dir`?[*_]*\s*:[*_]*(.*)/i;

/** The folder whose docs the index should cover: that of conventions.md §11, else that of the index. */
export function sourceFolderOf(workspace: Workspace, index: DocsIndex | undefined): SourceFolder | undefined {
  const declared = declaredInConventions(workspace.read(CONVENTIONS_FILE) ?? '');
  const written = declared?.folder ?? index?.sourceFolder;
  if (!written) return undefined;
  const spelled = (folder: string): string => workspace.find(normalizePath(folder)) ?? normalizePath(folder);
  const path = spelled(written);
  const disagree = declared && index?.sourceFolder && spelled(index.sourceFolder) !== path;
  return {
    path,
    exists: workspace.kind(path) === 'folder',
    namedIn: declared ? CONVENTIONS_FILE : INDEX_FILE,
    overruled: disagree ? { folder: index.sourceFolder, line: declared.line } : undefined,
  };
}

/** The last value that is filled in, since the template's placeholder may stay above the real one. */
function declaredInConventions(text: string): { folder: string; line: number } | undefined {
  let sectionLevel: number | undefined;
  let declared: { folder: string; line: number } | undefined;
  for (const line of proseLines(text)) {
    const heading = line.block?.kind === 'heading' ? line.block : undefined;
    if (heading && /^(?:§\s?)?11(?!\d|\.\d)/.test(visibleText(heading))) sectionLevel = heading.level;
    else if (heading && heading.level <= (sectionLevel ?? 0)) sectionLevel = undefined;
    const folder = sectionLevel === undefined ? undefined : filledValue(LABEL.exec(line.text)?.[1]?.trim() ?? '');
    if (folder) declared = { folder, line: line.number };
  }
  return declared;
}

function filledValue(value: string): string | undefined {
  const folder = /^([`"'])(.+?)\1/.exec(value)?.[2] ?? value.split(/\s(?:<!--|#|—|–)/)[0]?.trim() ?? '';
  return /^(?:[[<{(]|(?:no aplica|n\/a|none|ninguno|tbd|[-—–])\.?$)/i.test(folder) ? undefined : folder;
}
