import { cached, headingOf, lazy, markdownLines, nearest } from '../../core/index.ts';
import type { ReferenceFinding } from '../findings.ts';
import { isMarkdown } from '../reading/discovery.ts';
import type { Library } from '../reading/documents.ts';
import { hasBlank, hasStandIn, isIllustrative } from '../reading/names.ts';
import { stanceOf } from '../reading/wording.ts';
import { type Located, percentDecoded } from './locate.ts';

const EXPLICIT_ID = /\s(?:id|name)=["']?([^\s"'<>]+)|\{:? ?#([^\s{}]+)/g;
/** GitHub's own: the top of the page, and lines of the source. */
const ALWAYS_THERE = /^(?:|top|readme|l\d+(?:c\d+)?(?:-l?\d+(?:c\d+)?)?)$/;
const INCLUSION = /^(?:::: \w+\.|--8<--|\{\{#include|\{% ?include)/m;
const MOST_ANCHORS_TO_GUESS_FROM = 500;

export function checkAnchors(library: Library, all: readonly Located[]): ReferenceFinding[] {
  const anchorsByFile = new Map<string, Anchors | undefined>();
  return all.flatMap(({ reference, location }): ReferenceFinding[] => {
    const { form, written, document, passage } = reference;
    if (form !== 'link' || location.state !== 'found' || !written.includes('#') || !isMarkdown(location.target))
      return [];
    const anchor = percentDecoded(written.slice(written.indexOf('#') + 1))
      .normalize('NFC')
      .toLowerCase()
      .replace(/^user-content-/, '');
    if (ALWAYS_THERE.test(anchor) || hasBlank(anchor)) return [];
    const anchors = cached(anchorsByFile, location.target, () => {
      const text = library.read(location.target);
      return text === undefined ? undefined : anchorsOf(text);
    });
    if (!anchors || anchors.exact.has(anchor)) return [];
    // Site generators make slugs in ways of their own, and some add headings that the source does not hold.
    const otherSlug = anchors.loose().get(lettersOf(anchor));
    const close =
      otherSlug ?? (anchors.exact.size > MOST_ANCHORS_TO_GUESS_FROM ? undefined : nearest(anchor, anchors.exact));
    const isShown = isIllustrative(document) || hasStandIn(anchor) || stanceOf(passage, reference) === 'example';
    const severity =
      anchors.isGenerated() || (isShown && close === undefined)
        ? 'info'
        : otherSlug === undefined
          ? 'error'
          : 'warning';
    const data = {
      reference: written,
      target: location.target,
      suggestion: close === undefined ? undefined : `#${close}`,
    };
    return [{ code: 'dead-anchor', severity, file: document.file, line: passage.line.number, subject: written, data }];
  });
}

interface Anchors {
  exact: Set<string>;
  /** By their letters and digits alone. */
  loose: () => Map<string, string>;
  isGenerated: () => boolean;
}

function anchorsOf(text: string): Anchors {
  const exact = new Set<string>();
  const repeats = new Map<string, number>();
  const lines = markdownLines(text);
  for (const { text: line, zone, number } of lines) {
    if (zone !== 'prose' || line === '') continue;
    if (line.includes('=') || line.includes('{'))
      for (const [, id, custom] of line.matchAll(EXPLICIT_ID)) exact.add((id ?? custom ?? '').toLowerCase());
    const title = titleOf(line, lines[number]?.text ?? '');
    if (title === undefined) continue;
    const slug = slugOf(title);
    const count = repeats.get(slug) ?? 0;
    repeats.set(slug, count + 1);
    exact.add(count === 0 ? slug : `${slug}-${count}`);
  }
  const loose = lazy(() => new Map([...exact].map((anchor) => [lettersOf(anchor), anchor])));
  return { exact, loose, isGenerated: lazy(() => INCLUSION.test(text)) };
}

function titleOf(line: string, next: string): string | undefined {
  const marked = line.includes('#') ? headingOf(line.replace(/^[\s>]*(?:(?:[-*+]|\d+\.) +)?/, '')) : undefined;
  if (marked) return marked.title;
  if (/^ {0,3}(?:=+|-+)[ \t]*$/.test(next)) return line.trim();
  return /<h[1-6]\b[^<>]*>(.{1,400}?)<\/h[1-6]>/i.exec(line)?.[1];
}

/** GitHub's rule: the rendered text in lower case, without punctuation or symbols, and a hyphen for each space. */
function slugOf(title: string): string {
  const rendered = title
    .slice(0, 1000)
    .split(/(`+[^`]*`+)/)
    .map((part, index) => (index % 2 === 1 ? part : withoutMarkup(part)))
    .join('');
  return rendered
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{Nd}\p{Nl}\p{Pc} -]/gu, '')
    .replaceAll(' ', '-');
}

function withoutMarkup(text: string): string {
  return text
    .replace(/!\[[^\]]*\]\([^)]*\)|(?<=\])(?:\([^)]*\)|\[[^\]]*\])|(?<!\\)<\/?[a-z!][^<>]*>/gi, '')
    .replace(/(?<![\p{L}\p{N}\\])(_{1,2})(?=\S)(.+?)\1(?![\p{L}\p{N}])/gu, '$2')
    .replace(/&#?\w+;/g, '');
}

function lettersOf(anchor: string): string {
  return anchor.normalize('NFD').replace(/[^\p{L}\p{N}]/gu, '');
}
