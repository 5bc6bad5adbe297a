import { childOf, groupBy, type Hit, LETTER, nameOf, normalizePath, rule } from '../../core/index.ts';
import type { Document } from '../../project/documents/index.ts';
import { skim } from '../../project/code/index.ts';
import type { ProjectFiles } from '../../project/files/index.ts';
import { claimHit } from './claim.ts';
import type { Claims } from './model.ts';
import { type Spot, stated } from './text/spots.ts';
import { describesProject } from './text/statements.ts';
import { isIllustrative } from './text/names.ts';
import { extensionOf } from './text/references.ts';
import { folded } from './text/wording.ts';
import { placedTrees } from './trees/placing.ts';

/** A number that is said of a path. */
interface Count extends Spot {
  target: string;
  /** The few words after it. Empty for a bare number in brackets. */
  noun: string;
}

interface WrongCount {
  reference: string;
  path: string;
  actual: number;
  unit: string;
}

const NUMBER = String.raw`(?<![\w.,<>≤≥#-])(?<number>~?\d{1,3}(?:,\d{3})+\+?|~?\d{1,6}\+?)`;
const NOUN = String.raw`(?<noun>(?: (?:${LETTER}|-)+){1,4})`;
/** At the start of what is said of a path. */
const OPENING = new RegExp(String.raw`^[\s\x60*|#←—–:(/-]*${NUMBER}(?:\)|${NOUN})`);
const LENGTH = new RegExp(String.raw`\(${NUMBER}(?<noun> lines)[,)]`);
const BEFORE_PATH = new RegExp(String.raw`${NUMBER}(?<noun>(?: (?:${LETTER}|-)+){1,3})\** (?:in|under|en|em) $`);
const PATH = /`([\w.][\w./-]*)`|([\w.][\w./-]*\/)\{([^`]*)/g;
const NOT_COUNTED = /^(?:readme|index|mod|agents|claude|template)\.|^[._]/i;
/** How far a round figure, or a file's length, may be out. */
const LEEWAY = 0.25;

export const wrongCount = rule<Claims, WrongCount>({
  code: 'wrong-count',
  severity: 'warning',
  meaning:
    'The text says how many things a folder holds, or how long a file is, and no way of counting gives that number.',
  remedy: 'Write the present number, or leave it out, since it will drift again.',
  advisesItself: true,
  say: {
    en: ({ reference, path, actual, unit }) =>
      `The text counts ${reference}, but ${path} has ${actual} ${unit}. Correct the number, or leave it out.`,
  },
  find(claims) {
    const { project, documents } = claims;
    const drawn = placedTrees(claims)
      .flat()
      .flatMap(({ document, line, note, target, exists }) =>
        exists ? countAfter({ document, line, target }, line.text.length - note.length) : [],
      );
    const written = documents
      .filter((document) => !document.isPortable && !isIllustrative(document))
      .flatMap((document) => countsIn(project, document));
    const wrong = [...drawn, ...written].flatMap((count) => {
      const truth = contradiction(project, count);
      return truth ? [{ ...count, truth }] : [];
    });
    return stated(wrong).map(({ document, line, text, target, truth, stance }): Hit<WrongCount> => {
      // A prompt's blocks of code often show a sample of its output.
      const mayBeSample = stance === 'hedged' || (line.zone === 'code' && truth.unit === 'lines');
      const severity = stance === 'example' || (mayBeSample && !describesProject(document)) ? 'info' : 'warning';
      return claimHit(document, line.number, severity, { reference: text, path: target, ...truth });
    });
  },
});

function countsIn(project: ProjectFiles, document: Document): Count[] {
  const counts: Count[] = [];
  for (const line of document.markdown.lines) {
    const { text, zone } = line;
    if (
      zone !== 'prose' ||
      !text.includes('`') ||
      !/[\s(*~]\d+\+?(?:\)| [a-zA-Z])|\d,\d{3}/.test(text) ||
      text.length > 2000
    )
      continue;
    for (const { 0: whole, 1: path, 2: parent = '', 3: members = '', index } of text.matchAll(PATH)) {
      const at = (written: string): Pick<Count, 'document' | 'line' | 'target'>[] =>
        document.bases
          .map((base) => normalizePath(childOf(base, written)))
          .filter((target) => project.exists(target))
          .slice(0, 1)
          .map((target) => ({ document, line, target }));
      // `.claude/{agents(12), skills(30)}`
      for (const member of members
        .replace(/\{[^}]*\}/g, (inner) => ' '.repeat(inner.length))
        .matchAll(/[\w-]+(?= ?\(\d)/g))
        for (const place of at(parent + member[0]))
          counts.push(...countAfter(place, index + parent.length + 1 + member.index + member[0].length));
      for (const place of path && /[./]/.test(path) ? at(path) : []) {
        const after = countAfter(place, index + whole.length);
        counts.push(...(after.length > 0 ? after : countOf(place, BEFORE_PATH.exec(text.slice(0, index)), 0)));
      }
    }
  }
  return counts;
}

function countAfter(place: Pick<Count, 'document' | 'line' | 'target'>, start: number): Count[] {
  const [said = ''] = place.line.text.slice(start).split('`', 1);
  return countOf(place, OPENING.exec(said) ?? LENGTH.exec(said.split(/\. /, 1)[0] ?? ''), start);
}

function countOf(
  place: Pick<Count, 'document' | 'line' | 'target'>,
  match: RegExpExecArray | null,
  from: number,
): Count[] {
  const { number, noun = '' } = match?.groups ?? {};
  if (!match || number === undefined) return [];
  return [{ ...place, text: number, start: from + match.index + match[0].indexOf(number), noun: folded(noun) }];
}

/** Undefined when the number may be right, or counts something that no listing shows. */
function contradiction(
  project: ProjectFiles,
  { text, noun, target }: Count,
): Pick<WrongCount, 'actual' | 'unit'> | undefined {
  const said = Number(text.replace(/\D/g, ''));
  const isFile = project.kind(target) === 'file';
  const fits = (actual: number): boolean =>
    text.endsWith('+')
      ? actual >= said
      : Math.abs(actual - said) <= (isFile ? Math.max(20, LEEWAY * said) : text.startsWith('~') ? LEEWAY * said : 0);
  if (isFile) {
    const lines = /^ lines(?! (?:max|or|at|per|each|limit))\b/.test(noun)
      ? skim(project.workspace, target).trimEnd().split('\n').length
      : 0;
    return lines > 1 && !fits(lines) ? { actual: lines, unit: 'lines' } : undefined;
  }
  const stem = folded(nameOf(target)).replace(/e?s$/, '');
  const [words = ''] = noun.split(/ (?:of|for|in|with|across|and|per|de|en|para)\b/, 1);
  const countsFiles = /\b(?:files|ficheros|archivos|arquivos)\b/.test(words);
  const countsNamesakes =
    nameOf(target).endsWith('s') &&
    (noun === '' || words.split(' ').some((word) => word.endsWith('s') && word.includes(stem)));
  if (!countsFiles && !countsNamesakes) return undefined;
  const files = project
    .index()
    .filesAt(target)
    .filter((file) => project.exists(file));
  // A file of code may hold any number of tools, tests or commands.
  const isOneEach =
    countsFiles ||
    noun === '' ||
    files.some((file) => file.endsWith('/SKILL.md')) ||
    files.filter((file) => file.endsWith('.md')).length * 2 > files.length;
  const readings = waysToCount(project, target, files);
  if (!isOneEach || !project.index().isFolder(target) || readings.some(fits)) return undefined;
  // The writer's way of counting is most likely the one that comes closest.
  const [actual = 0] = readings.sort((a, b) => Math.abs(a - said) - Math.abs(b - said));
  return { actual, unit: countsFiles ? 'files' : nameOf(target) };
}

/** Each without and with the files that only describe the folder. */
function waysToCount(project: ProjectFiles, folder: string, files: readonly string[]): number[] {
  const children = project.index().childrenOf(folder);
  const [topFiles = [], folders = []] = ['file', 'folder'].map((kind) =>
    children.filter((path) => project.kind(path) === kind),
  );
  const byType = (some: readonly string[]): string[][] => [...groupBy(some, extensionOf).values()];
  const skills = files.filter((file) => file.endsWith('/SKILL.md'));
  return [files, topFiles, folders, skills, ...byType(topFiles), ...byType(files)]
    .filter((paths) => paths.length > 0)
    .flatMap((paths) => [paths.filter((path) => !NOT_COUNTED.test(nameOf(path))).length, paths.length]);
}
