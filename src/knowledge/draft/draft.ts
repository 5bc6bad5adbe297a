import {
  type Context,
  Failure,
  findingLine,
  Git,
  plural,
  type ReportedFinding,
  type ReportLine,
  type Result,
} from '../../core/index.ts';
import { resultOf, save } from '../edit/outcome.ts';
import { createIndex, reviseIndex } from '../edit/revision.ts';
import { coverageOf, docsByFolder } from '../model/docs.ts';
import { type Fields, readIndex } from '../model/docs-index.ts';
import { sourceFolderOf } from '../model/source-folder.ts';
import { chooseDocsFolder } from './docs-folder.ts';
import { proposeEntries } from './propose.ts';

/** With the rest of the document, a page fits in what `--brief` prints. */
const PAGE_CHARACTERS = 8500;
const MOST_LISTED = 10;

export interface DraftOptions {
  folder?: string | undefined;
  page?: number | undefined;
  write: boolean;
}

/** Proposes an entry for each uncovered doc. Writing them only ever adds to the index. */
export function draftIndex(context: Context, { folder: asked, page, write }: DraftOptions): Result {
  const { workspace, host, now } = context;
  const git = Git.open(workspace.root, host);
  const index = readIndex(workspace);
  const { path, others } = chooseDocsFolder(context, git, index, asked);
  const folder = `${path || '.'}/`;
  const existing = index?.entries ?? [];
  const { uncovered } = coverageOf(context, git, path, existing);
  const { entries, unread } = proposeEntries(
    context,
    git,
    path,
    uncovered,
    existing.map(({ fields }) => fields),
  );
  const findings = unread.map(
    (failure): ReportedFinding => ({
      code: 'doc-unreadable',
      severity: 'warning',
      file: failure.file,
      message: failure.reason('en'),
      status: 'open',
    }),
  );

  const lines: ReportLine[] = [{ text: `${plural(entries.length, 'doc')} in ${folder} had no entry.`, tone: 'strong' }];
  if (others.length > 0) lines.push(`Other docs folders, for --dir: ${abridged(others).join(', ')}`);
  const declared = sourceFolderOf(workspace, index);
  if (declared?.exists && declared.path !== path)
    lines.push(`The audit looks for uncovered docs only in ${declared.path || '.'}/.`);
  const fields = {
    folder,
    otherFolders: others.slice(0, MOST_LISTED),
    hadIndex: index !== undefined,
    total: entries.length,
    written: false,
  };
  const byFolder = abridged(docsByFolder(uncovered).map(([name, docs]) => `  ${name}: ${docs.length}`));

  if (write) {
    if (index) reviseIndex(workspace, index, { added: entries, sourceFolder: declared?.exists ? undefined : folder });
    else createIndex(workspace, folder, entries, now);
    const saved = save(context, false);
    return resultOf(
      [...lines, ...byFolder, ...findings.map(findingLine), ...saved.lines],
      entries,
      { ...fields, written: saved.written },
      findings,
    );
  }
  if (page === undefined) {
    const closing =
      entries.length > 0 ? ['', 'Nothing was written. Add --write to put these entries in the index.'] : [];
    return resultOf(
      [...lines, ...entries.flatMap(entryLines), ...findings.map(findingLine), ...closing],
      entries,
      fields,
      findings,
    );
  }
  const pages = paged(entries);
  const shown = pages[page - 1];
  if (!shown) throw new Failure('usage', `--page takes 1 to ${pages.length}, not ${page}.`);
  const onPage = findings.filter(({ file }) => shown.some((entry) => entry.file === file));
  const closing = `Page ${page} of ${pages.length}. Nothing was written.`;
  const pageLines = [
    ...lines,
    ...byFolder,
    ...shown.map(({ concept }) => ({ text: `+ ${concept}`, detail: true })),
    ...onPage.map(findingLine),
    closing,
  ];
  return resultOf(pageLines, shown, { ...fields, page, pages: pages.length }, onPage);
}

function entryLines({ concept, file, read_when, tags, related_code }: Fields): ReportLine[] {
  const lines = ['', `${concept}  ${file}  [${tags.join(', ')}]`, `  ${read_when}`];
  if (related_code.length > 0) lines.push(`  related_code: ${related_code.join(', ')}`);
  return lines.map((text) => ({ text, detail: true }));
}

function abridged(items: readonly string[]): string[] {
  return items.length > MOST_LISTED
    ? [...items.slice(0, MOST_LISTED), `  and ${items.length - MOST_LISTED} more`]
    : [...items];
}

function paged(entries: readonly Fields[]): Fields[][] {
  const pages: Fields[][] = [[]];
  let used = 0;
  for (const entry of entries) {
    const size = JSON.stringify(entry).length + entry.concept.length;
    if (used > 0 && used + size > PAGE_CHARACTERS) {
      pages.push([]);
      used = 0;
    }
    pages.at(-1)?.push(entry);
    used += size;
  }
  return pages;
}
