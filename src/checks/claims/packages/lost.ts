import { parentOf, rule, type Span } from '../../../core/index.ts';
import type { Document } from '../../../project/documents/index.ts';
import { claimHit } from '../claim.ts';
import type { Claims } from '../model.ts';
import { type Passage, passagesMatching } from '../text/passages.ts';
import type { Mention } from '../text/sense.ts';
import { describesProject, isStatedAsFact } from '../text/statements.ts';

const NAME = String.raw`(?:@[a-z\d][\w.-]{0,60}/)?[a-z][\w.-]{1,60}\w`;
const IN_CODE = new RegExp(String.raw`^${NAME}(?:/[a-z][\w.-]*){0,3}$`);
const RUN = new RegExp(
  String.raw`(?<=\b(?:npx|bunx|(?:pnpm|yarn) exec|(?:uv|poetry) run|--filter) )${NAME}(?![\w@/])`,
  'g',
);
/** In prose, a tool follows one of these words, or a label such as "**Linter:**". */
const IN_PROSE =
  /(?<=(?:\b(?:with|[Uu]ses?|[Uu]sing|via|by|Run|con|com|usa)|:\**|,| \+) \**)[A-Z][\w.-]{1,40}\w(?![\w'’])/g;
const MAY_NAME = /`|[a-z:*,+] \**[A-Z]|npx |bunx | exec | run |--filter /;

interface Lost {
  reference: string;
  manifest: string;
  commit: string | undefined;
}

export const lostPackage = rule<Claims, Lost>({
  code: 'dead-package',
  severity: 'warning',
  meaning:
    'A dependency, or a package of the workspace, left the manifests while the document named it. It is a guess where the name may mean something else.',
  remedy: 'Name what took its place, or remove the statement.',
  advisesItself: true,
  say: {
    en: ({ reference, manifest, commit }) =>
      `${reference} is no longer in ${manifest}${commit ? ` (since ${commit})` : ''}, nor in any other manifest. Name what took its place, or remove the statement.`,
  },
  *find({ documents, manifests, project, history, context }) {
    const mentions = documents.filter(describesProject).flatMap(mentionsIn);
    if (mentions.length === 0) return;
    const lost = manifests.packages().lost(new Set(mentions.map(({ text }) => text)), context.change?.files ?? []);
    const suspects = mentions.flatMap((mention) => {
      const loss = lost.get(mention.text);
      return loss ? [{ mention, loss, revision: loss.commit ? `${loss.commit}^` : 'HEAD' }] : [];
    });
    if (suspects.length === 0) return;
    const earlier = history()?.contentsAt(
      suspects.map(({ mention, revision }) => ({ revision, file: mention.document.file })),
    );
    for (const [index, { mention, loss }] of suspects.entries()) {
      const { document, passage, text } = mention;
      const wasMeant = text.startsWith('@') || earlier?.[index]?.includes(text);
      // A folder or a file of that name may be what is meant, or the package may have been copied in.
      const hasNamesake = project.index().named(text.toLowerCase()).length > 0;
      // A capital may as well name a service or a company, which outlasts one of its libraries.
      const mayBeService =
        /^[A-Z]/.test(text) && (manifests.packages().isEchoed(text) || !document.bases.includes(parentOf(loss.file)));
      const severity = wasMeant && !hasNamesake && !mayBeService && isStatedAsFact(mention) ? 'warning' : 'info';
      const data = { reference: text, manifest: loss.file, commit: loss.commit?.slice(0, 7) };
      yield claimHit(document, passage.line.number, severity, data);
    }
  },
});

function mentionsIn(document: Document): Mention[] {
  return passagesMatching(document, MAY_NAME).flatMap((passage) => {
    const once = new Map(namesIn(passage).map((span) => [span.text, span]));
    return [...once.values()].map((span) => ({ document, passage, ...span }));
  });
}

function namesIn({ line, parts }: Passage): Span[] {
  const matches = [...line.text.matchAll(RUN), ...(parts?.plain.matchAll(IN_PROSE) ?? [])];
  return [
    ...(parts?.code.filter(({ text, start }) => start >= 0 && IN_CODE.test(text)) ?? []),
    ...matches.map(({ 0: text, index }) => ({ text, start: index })),
  ];
}
