import { frontmatterField, groupBy, isWithin, rule } from '../../core/index.ts';
import type { ComponentKind } from '../../project/components/index.ts';
import type { Document } from '../../project/documents/index.ts';
import { claimHit } from './claim.ts';
import { lossesOf, pastFor, type Removed, removedBy, sayWhen } from './lost.ts';
import type { Claims } from './model.ts';
import { type Spot, stated } from './text/spots.ts';
import { isIllustrative } from './text/names.ts';

interface Named extends Spot {
  name: string;
  isAgent: boolean;
  /** It is only called a command, as any program is. */
  mayBeProgram: boolean;
}

interface ComponentFile {
  file: string;
  kind: ComponentKind;
  name: string;
}

interface DeadComponent {
  reference: string;
  component: ComponentKind;
  evidence: Removed;
  /** The name that git shows it to have taken. */
  movedTo: string | undefined;
}

const NAME = String.raw`[a-z][\w-]*(?::[a-z][\w-]*)*`;
const NOUN = '(?:[Ss]kill|(?:slash )?[Cc]ommand|[Cc]omando|(?:[Ss]ub-?)?[Aa]gente?)';
/** As `/name`, or set off beside the word for its kind. */
const MENTION = new RegExp(
  [
    String.raw`(?<=^|[\s(\`*])(?<called>/${NAME})(?=$|[\s\`*),]|\.(?!\w))`,
    String.raw`(?:\`|\*\*)(?<before>${NAME})(?:\`|\*\*) (?<nounAfter>${NOUN})\b`,
    String.raw`\b(?<nounBefore>${NOUN}|subagent_type)[:=]? ?(?:\`|\*\*|")(?<after>${NAME})(?:\`|\*\*|")`,
  ].join('|'),
  'g',
);
const MAY_MENTION = /(?:^|[\s(`*])\/[a-z]|kill|gent|omm?and/;
const COMPONENT_FILE =
  /(?:^|\/)(?:skills\/(?:.*\/)?(?<skill>[^/]+)\/SKILL|commands\/(?<command>.+)|agents\/(?<agent>.+))\.md$/;

export const deadComponent = rule<Claims, DeadComponent>({
  code: 'dead-component',
  severity: 'warning',
  meaning: 'The text names a skill, command or agent that the project had, and has removed or renamed.',
  remedy:
    'Write its present name, or remove the sentence. If it now comes from elsewhere, add it to `ignore_references`.',
  advisesItself: true,
  say: {
    en: ({ reference, component, evidence, movedTo }) =>
      `${reference} is no longer this project's ${component}: ${evidence.path} was ${movedTo ? 'renamed' : 'removed'} ${sayWhen(evidence)}. ${movedTo ? `Write ${movedTo}.` : 'Name what took its place, or remove the mention.'}`,
  },
  find(claims) {
    const { project, documents } = claims;
    const mentions = documents.filter((document) => !isIllustrative(document)).flatMap(mentionsIn);
    if (mentions.length === 0) return [];
    const listed = [...project.checkout.files(), ...documents.map(({ file }) => file)];
    const present = lookup(listed);
    const unknown = mentions.filter((mention) => !present(mention).some(({ file }) => project.exists(file)));
    const past = pastFor(
      claims,
      unknown,
      unknown.flatMap(present).map(({ file }) => file),
    );
    if (!past) return [];
    const lost = lookup(past.losses.files());
    const former = (mention: Named): ComponentFile[] =>
      lost(mention).filter(({ file }) => isInReach(mention.document, file));
    const given = givenNames(documents);
    const doubtful = stated(
      unknown.filter((mention) => former(mention).length > 0 && !given.has(lastPart(mention.name))),
    );
    const losses = lossesOf(past, doubtful, (mention) => former(mention)[0]?.file);
    const all = [...new Set([...losses.values()].map(({ loss }) => loss))];
    const destinations = past.losses.destinations([], (path) => project.exists(path), all);
    return [...losses].map(([mention, { loss, witness }]) => {
      const { document, line, text, stance } = mention;
      // Words written since may mean a namesake from a plugin, or one of the client's own.
      const isWitnessed = witness === 'wording' && stance !== 'disfavoured';
      const isSetOff = /[`*]/.test(line.text.charAt(mention.start - 1));
      // One bare word after a slash may be a route, or a command of the project's own program.
      const isMeant = isWitnessed && (/[-:]/.test(text) || (isSetOff && !mention.mayBeProgram));
      return claimHit(document, line.number, isMeant ? 'warning' : 'info', {
        reference: text,
        component: componentAt(loss.path)?.kind ?? 'skill',
        evidence: removedBy(loss.path, loss.commit),
        movedTo: componentAt(destinations.get(loss) ?? '')?.name,
      });
    });
  },
});

function mentionsIn(document: Document): Named[] {
  const mentions: Named[] = [];
  for (const line of document.markdown.lines) {
    if (line.zone !== 'prose' || !MAY_MENTION.test(line.text)) continue;
    for (const { 0: whole, index, groups = {} } of line.text.matchAll(MENTION)) {
      const text = groups.called ?? groups.before ?? groups.after ?? '';
      const noun = groups.nounAfter ?? groups.nounBefore ?? '';
      const sense = { isAgent: /gent/.test(noun), mayBeProgram: /^com/i.test(noun) };
      mentions.push({
        document,
        line,
        text,
        start: index + whole.indexOf(text),
        name: text.replace('/', ''),
        ...sense,
      });
    }
  }
  return mentions;
}

function componentAt(file: string): ComponentFile | undefined {
  const { skill, command, agent } = (file.endsWith('.md') && COMPONENT_FILE.exec(file)?.groups) || {};
  const name = (skill ?? command ?? agent)?.replaceAll('/', ':');
  // Docs on a program's own commands and agents are laid out alike.
  if (name === undefined || /(?:^|\/)(?:docs?|tests?|_*fixtures_*)\//.test(file)) return undefined;
  return { file, name, kind: skill ? 'skill' : command ? 'command' : 'agent' };
}

/** A plugin's name or a folder may stand before a name, and a command may have become a skill. */
function lookup(files: readonly string[]): (mention: Named) => ComponentFile[] {
  const components = files.flatMap((file) => componentAt(file) ?? []);
  const byName = groupBy(components, ({ name }) => lastPart(name));
  return ({ name, isAgent }) =>
    [...new Set([lastPart(name), name.replaceAll(':', '-')])]
      .flatMap((spelling) => byName.get(spelling) ?? [])
      .filter(({ kind }) => isAgent === (kind === 'agent'));
}

/** A document in one package or plugin does not speak of those of another. */
function isInReach(document: Document, file: string): boolean {
  const homeOf = (path: string): string =>
    path.split(/(?:^|\/)(?:\.\w+|skills|commands|agents|[^/]+$)(?:\/|$)/, 1)[0] ?? '';
  const [own, other] = [homeOf(document.file), homeOf(file)];
  return own === other || isWithin(own, other) || isWithin(other, own);
}

/** A prompt's frontmatter may give it another name than its file's. */
function givenNames(documents: readonly Document[]): Set<string> {
  const prompts = documents.filter(({ role }) => role === 'prompt');
  return new Set(prompts.map(({ text }) => lastPart(frontmatterField(text, 'name')?.value ?? '')));
}

function lastPart(name: string): string {
  return name.slice(name.lastIndexOf(':') + 1);
}
