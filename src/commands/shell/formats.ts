import { type Context, gitRootOf, relativePath, type Result, shareable } from '../../core/index.ts';
import { documentOf, renderBrief, renderGithub, renderMarkdown, renderSarif, renderText } from '../../output/index.ts';
import { choice, usageError } from './flags.ts';
import { printsToTerminal } from './host.ts';
import { VERSION } from './version.ts';

export const RENDERERS = {
  text: ({ lines }) => renderText(lines, { colour: printsToTerminal() && !process.env.NO_COLOR }),
  json: (result) => JSON.stringify(documentOf(result), null, 2),
  brief: (result) => renderBrief(result),
  sarif: (result, context) => renderSarif(shareable(result, context), folderInRepository(context), VERSION),
  github: (result, context) => renderGithub(shareable(result, context), folderInRepository(context)),
  markdown: (result, context) => renderMarkdown(shareable(result, context)),
} satisfies Record<string, (result: Result, context: Context) => string>;

export function formatOf(flags: { json?: boolean; brief?: boolean; format?: string }): keyof typeof RENDERERS {
  const format = choice('format', flags.format, ['sarif', 'github', 'markdown']);
  if (format && (flags.json || flags.brief)) throw usageError('--format does not go with --json or --brief.');
  return format ?? (flags.brief ? 'brief' : flags.json ? 'json' : 'text');
}

function folderInRepository({ workspace: { root } }: Context): string {
  return relativePath(gitRootOf(root) ?? root, root);
}
