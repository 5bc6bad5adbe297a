import {
  isUrl,
  type Link,
  linkedPath,
  nameOf,
  type PathMention,
  pathMentions,
  type Span,
} from '../../../core/index.ts';
import { type Document, type ImportObstacle, importsIn } from '../../../project/documents/index.ts';
import { LIST_MARKER, type Passage, passagesOf } from './passages.ts';

/** `text` and `start` are the path as written, which is what a fix replaces. */
export interface Reference extends Span {
  form: PathMention['form'] | 'import';
  document: Document;
  passage: Passage;
  /** The whole of it as written: with an import's `@`, or a link's `#part`. */
  written: string;
  /** The link that it is the target of, or stands in the text of. */
  link?: Link | undefined;
  /** Of an import. */
  obstacle?: ImportObstacle | undefined;
}

const EXTENSIONS = new Set(
  `astro bash bat c cc cfg cjs clj cmake conf cpp cs csproj css csv cts dart erl ex exs gif go gradle graphql h hpp hs html ini
  ipynb java jl jpeg jpg js json json5 jsonc jsonl jsx kt kts lock lua md mdc mdx mjs mk ml mts nix pdf php pl png prisma proto ps1
  py pyi rb rs rst sass scala scss sh sql svelte svg swift tf toml ts tsv tsx txt vue webp xml yaml yml zig zsh`.split(
    /\s+/,
  ),
);

const RUNNER = /(?:^|[\s`])(?:node|tsx|ts-node|bun|python3?|bash|sh|ruby|php|(?:bun|deno|uv|go) run) +$/;

export function extensionOf(path: string): string {
  return /[^/]\.([a-z][a-z\d]*)$/i.exec(path)?.[1]?.toLowerCase() ?? '';
}

/** Whether a path ends as files do. `console.log` and `example.com` do not. */
export function namesFile(path: string): boolean {
  return EXTENSIONS.has(extensionOf(path)) && !nameOf(path).startsWith('*.*');
}

export function referencesIn(document: Document): Reference[] {
  const references: Reference[] = [];
  for (const passage of passagesOf(document)) {
    if (passage.isMuted) continue;
    const { line, parts } = passage;
    const add = (form: Reference['form'], { text, start }: Span, written: string, link?: Link): void => {
      references.push({ form, text, start, written, link, document, passage });
    };
    const links = parts?.links ?? [];
    for (const link of links) {
      const path = linkedPath(link, line);
      if (!path) continue;
      // Cursor writes links from the project's root as `mdc:path`.
      const skipped = path.text.startsWith('mdc:') ? 'mdc:'.length : 0;
      const text = path.text.slice(skipped).replace(/:\d+(?:[-:]\d+)?$/, '');
      const written = document.text.slice(link.target.start, link.target.end);
      if (!isUrl(text)) add('link', { text, start: path.start + skipped }, written, link);
    }
    const imports = document.hops === undefined ? [] : importsIn(line, parts);
    for (const span of imports)
      references.push({ ...span, form: 'import', written: `@${span.text}`, document, passage });

    const imported = new Set(imports.map(({ start }) => start));
    let next = 0;
    for (const mention of pathMentions(line, parts)) {
      if (mention.form === 'link' || imported.has(mention.start + 1) || !isWorthALook(mention, passage)) continue;
      const offset = line.start + mention.start;
      while ((links[next]?.label?.end ?? 0) <= offset && next < links.length) next++;
      const link = (links[next]?.label?.start ?? Infinity) <= offset ? links[next] : undefined;
      if (link && isUrl(link.destination)) continue;
      const skipped = mention.text.startsWith('@') ? 1 : 0;
      add(mention.form, { text: mention.text.slice(skipped), start: mention.start + skipped }, mention.text, link);
    }
  }
  return references;
}

/** Whether the reference is what its list item or table cell is about, and not a word in a sentence there. */
export function isEntry({ passage: { line, header }, form, start, text }: Reference): boolean {
  const before = line.text.slice(Math.max(0, start - 100), start);
  if (header !== undefined)
    return form === 'code'
      ? /(?:\||[:,+/)]|`,?)\s*[*`]+$/.test(before)
      : /\|\s*$/.test(before) && /^\s*\|/.test(line.text.slice(start + text.length, start + text.length + 100));
  return LIST_MARKER.test(before) && /^(?:[^:`]{1,40}:)?[\s*`]*$/.test(before.replace(LIST_MARKER, ''));
}

/** Whether a command runs the path as a script. Then it is read from where the command stands, and nowhere else. */
export function isRun({ form, passage: { line }, start, text }: Reference): boolean {
  if (form !== 'command' || !namesFile(text)) return false;
  const before = line.text.slice(Math.max(0, start - 100), start);
  return RUNNER.test(before) || (text.startsWith('./') && /(?:^|[`$&;])\s*$/.test(before));
}

/** Whether it ends a string in a piece of code, and so is a sample of what a program is given. */
export function isQuotedValue({ form, passage: { line }, start, text }: Reference): boolean {
  if (form !== 'command' || text.startsWith('$')) return false;
  return (
    /["']/.test(line.text.charAt(start + text.length)) &&
    /[:=] ?["'][^"'`]*$/.test(line.text.slice(Math.max(0, start - 100), start))
  );
}

function isWorthALook({ text, form }: PathMention, { line }: Passage): boolean {
  if (/^[/~]/.test(text)) return false;
  // Node.js and its like are products.
  if (form === 'prose' && /^(?:\w+\/)?(?:Node|Next|Nuxt|Nest|Vue|React|Express|Three|Chart|D3)\.js$/i.test(text))
    return false;
  if (text.includes('/')) return true;
  if (!namesFile(text) || /^\.|\*/.test(text)) return false;
  return line.zone !== 'code' || /^[\s│|]*[├└]/.test(line.text.slice(0, 100));
}
