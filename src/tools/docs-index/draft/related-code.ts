import {
  childOf,
  isWithin,
  type MarkdownLine,
  normalizePath,
  parentOf,
  pathMentions,
  attempt,
  type Workspace,
} from '../../../core/index.ts';

const NOT_CODE = /\.(?:mdx?|png|jpe?g|gif|svg|webp|ico|pdf|mp4)$|(?:^|\/)(?:\.git|node_modules)(?:\/|$)/i;

/** The code that a doc names and the project really has, most often named first. */
export function mentionedCode(
  workspace: Workspace,
  file: string,
  lines: readonly MarkdownLine[],
  docsFolder: string,
): string[] {
  const counts = new Map<string, number>();
  for (const line of lines) {
    if (!line.text.includes('/')) continue;
    for (const { text, form } of pathMentions(line)) {
      const written = form === 'link' && !text.startsWith('/') ? childOf(parentOf(file), text) : text;
      const path = normalizePath(form === 'link' ? written.replace(/^\//, '') : written).replace(/\/\*\*?$/, '');
      // `package.json` or `src/` alone is as likely to be the reader's as the project's.
      if (!path.includes('/') || NOT_CODE.test(path) || (docsFolder !== '' && isWithin(docsFolder, path))) continue;
      const kind = attempt(() => workspace.kind(path));
      const pattern = kind === 'folder' ? `${path}/` : path;
      if (kind === 'file' || kind === 'folder') counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
    }
  }
  return [...counts].sort(([, a], [, b]) => b - a).map(([path]) => path);
}
