import { anchorsOf, cached, lazy, type Markdown, nearest } from '../../core/index.ts';
import type { ReferenceFinding } from '../findings.ts';
import { isMarkdown } from '../reading/discovery.ts';
import type { Library } from '../reading/documents.ts';
import { hasBlank, hasStandIn, isIllustrative } from '../reading/names.ts';
import { stanceOf } from '../reading/wording.ts';
import { type Located, percentDecoded } from './locate.ts';

/** GitHub's own: the top of the page, and lines of the source. */
const ALWAYS_THERE = /^(?:|top|readme|l\d+(?:c\d+)?(?:-l?\d+(?:c\d+)?)?)$/;
const INCLUSION = /^(?:::: \w+\.|--8<--|\{\{#include|\{% ?include)/m;
const MOST_ANCHORS_TO_GUESS_FROM = 500;

export function checkAnchors(library: Library, all: readonly Located[]): ReferenceFinding[] {
  const anchorsByFile = new Map<string, Anchors | undefined>();
  return all.flatMap(({ reference, location }): ReferenceFinding[] => {
    const { form, written, document, passage, link } = reference;
    const destination = form === 'link' ? (link?.destination ?? '') : '';
    if (location.state !== 'found' || !destination.includes('#') || !isMarkdown(location.target)) return [];
    const anchor = percentDecoded(destination.slice(destination.indexOf('#') + 1))
      .normalize('NFC')
      .toLowerCase()
      .replace(/^user-content-/, '');
    if (ALWAYS_THERE.test(anchor) || hasBlank(anchor)) return [];
    const anchors = cached(anchorsByFile, location.target, () => {
      const markdown = library.markdown(location.target);
      return markdown && anchorsIn(markdown);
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

function anchorsIn(markdown: Markdown): Anchors {
  const exact = anchorsOf(markdown);
  const loose = lazy(() => new Map([...exact].map((anchor) => [lettersOf(anchor), anchor])));
  return { exact, loose, isGenerated: lazy(() => INCLUSION.test(markdown.text)) };
}

function lettersOf(anchor: string): string {
  return anchor.normalize('NFD').replace(/[^\p{L}\p{N}]/gu, '');
}
