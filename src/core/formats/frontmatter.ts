import matter from 'gray-matter';
import { cached, isRecord } from '../collections.ts';
import { attempt, type FileFailure } from '../failure.ts';
import { parseYaml } from './yaml.ts';

export interface FrontmatterBlock {
  /** The lines between the two `---` lines. */
  start: number;
  end: number;
  bodyStart: number;
}

export interface FrontmatterField {
  /** Without quotes or a trailing comment. */
  value: string;
  /** The whole line, with its line end. */
  lineStart: number;
  lineEnd: number;
}

const OPENING = /^\n*(?=---[ \t]*\n)/;
const CLOSING = /^---[ \t]*(?:\n|$)/;
/** gray-matter's time is quadratic in a run of blank lines, so it is not shown what follows a long one. */
const LONG_GAP = /\n(?:[^\S\n]*\n){100}/;
// With options gray-matter keeps no cache.
const UNPARSED = { engines: { yaml: (): object => ({}) } };

const fieldPatterns = new Map<string, RegExp>();
/** Several checks ask about each file. */
const matterLengths = new Map<string, number>();
const MOST_KEPT = 5000;

/** Only a closed block between bare `---` lines counts, so `---js` is never evaluated and an open block is body text. */
export function frontmatterBlock(text: string): FrontmatterBlock | undefined {
  const opening = OPENING.exec(text)?.[0].length;
  if (opening === undefined) return undefined;
  // It hashes and copies all that it is given, so the body is left out.
  const dashes = text.indexOf('\n---', opening);
  const [head = ''] = text.slice(opening, dashes < 0 ? undefined : dashes + 4).split(LONG_GAP, 1);
  if (matterLengths.size > MOST_KEPT) matterLengths.clear();
  const end = opening + cached(matterLengths, head, () => `---${matter(head, UNPARSED).matter}\n`.length);
  const closing = CLOSING.exec(text.slice(end))?.[0];
  const start = text.indexOf('\n', opening) + 1;
  return closing === undefined ? undefined : { start, end, bodyStart: end + closing.length };
}

/** The frontmatter as data; empty when there is none. Real files often hold invalid YAML, hence the returned failure. */
export function parseFrontmatter(text: string, file: string): Record<string, unknown> | FileFailure {
  const block = frontmatterBlock(text);
  if (!block) return {};
  // The block starts with a line end, so line numbers are the file's.
  const engines = { yaml: (source: string): object => parseYaml(source, file).value as object };
  return attempt(() => {
    const data: unknown = matter(`---\n${text.slice(block.start, block.end)}---\n`, { engines }).data;
    return isRecord(data) ? data : {};
  });
}

/** One top-level key's one-line value, in any letter case. It needs no parser, so the rest of the block may be invalid. */
export function frontmatterField(text: string, key: string): FrontmatterField | undefined {
  const block = frontmatterBlock(text);
  const pattern = cached(fieldPatterns, key, () => new RegExp(`^${key}[ \\t]*:(.*)\\n`, 'im'));
  const match = block && pattern.exec(text.slice(block.start, block.end));
  if (!block || !match) return undefined;
  const written = (match[1] ?? '').trim();
  const value = /^(["'])(.*)\1(?:\s+#.*)?$/.exec(written)?.[2] ?? written.replace(/(?:^|\s)#.*/, '').trimEnd();
  const lineStart = block.start + match.index;
  return { value, lineStart, lineEnd: lineStart + match[0].length };
}
