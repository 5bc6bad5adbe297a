import { cached, childOf, type Markdown, normalizePath, type Span } from '../../../core/index.ts';
import type { Document } from '../../../project/documents/index.ts';
import { type Passage, passagesOf } from './passages.ts';

/** One simple command of a code span or a fenced line. */
export interface Command extends Span {
  passage: Passage;
  /** The code span or the line that holds it. */
  whole: Span;
  /** As the shell hands them over, from the program's name to the first redirection. */
  words: string[];
  /** Where `cd` has led by then. */
  folder: string | undefined;
  /** The `cd` is on its own line. After an earlier line's, the writer often means the root again. */
  isFolderSure: boolean;
}

const SHELLS = new Set(['', 'bash', 'sh', 'shell', 'zsh', 'console', 'fish', 'powershell', 'pwsh', 'cmd', 'terminal']);
const TOOL = /\b(?:p?npm|yarn|bun|make|cd|just|task|mise|composer|poe|cargo)(?:\s|$)/;
/** In prose, only `npm run x` is sure to be a command. */
const IN_PROSE = /\b(?:p?npm|yarn|bun) run [\w:-]{0,80}\w(?![\w:-]{0,80}[<{*]|\w)/g;
const QUOTED = String.raw`"[^"]{0,400}"|'[^']{0,400}'|\$\([^()]{0,400}\)`;
const SIMPLE_COMMAND = new RegExp(`(?:${QUOTED}|[^;&|()])+`, 'g');
const WORD = new RegExp(String.raw`(?:${QUOTED}|\S)+`, 'g');
/** A comment, or the description that a list of commands puts after each. */
const REMARK = /(?:^|\s)(?:#|\/\/ |[-–—→] |[-=]> ).*|\s\s[A-Z][a-z]+ .*/;
const PREAMBLE = /^(?:[$>]|\w+=.*|sudo|time)$/;
const MOST_WORDS = 30;
const LONGEST_LINE = 4000;

const commandsByText = new WeakMap<Markdown, Map<Passage, Command[]>>();

export function commandsOf(document: Document): Command[] {
  return [...commandsIn(document).values()].flat();
}

/** The folder to which `cd` has led the command at this place, if it has. */
export function shellFolderAt(document: Document, passage: Passage, offset: number): string | undefined {
  if (!document.text.includes('cd ')) return undefined;
  return commandsIn(document)
    .get(passage)
    ?.find(({ start, text }) => start <= offset && offset < start + text.length)?.folder;
}

/** Where a step such as `cd`'s leads from a folder. */
export function within(folder: string | undefined, step: string): string {
  const path = step.startsWith('/') ? step : childOf(folder ?? '', step);
  return path.length > 400 ? '~' : normalizePath(path);
}

function commandsIn(document: Document): Map<Passage, Command[]> {
  return cached(commandsByText, document.markdown, () => readCommands(passagesOf(document)));
}

function readCommands(passages: readonly Passage[]): Map<Passage, Command[]> {
  const commands = new Map<Passage, Command[]>();
  let fence: string | undefined;
  let folder: string | undefined;
  for (const passage of passages) {
    const isInFolder = folder !== undefined && !passage.parts && passage.block === fence;
    for (const whole of isInFolder || TOOL.test(passage.line.text) ? shellTextIn(passage) : []) {
      // A `cd` holds to the end of its code span, or of its fenced block.
      if (passage.parts || passage.block !== fence) folder = undefined;
      fence = passage.parts ? undefined : passage.block;
      const isFromStart = folder === undefined;
      for (const { 0: text, index } of whole.text.slice(0, LONGEST_LINE).replace(REMARK, '').matchAll(SIMPLE_COMMAND)) {
        const words = wordsOf(text);
        const command = { text, start: whole.start + index, passage, whole, words, folder, isFolderSure: isFromStart };
        cached(commands, passage, (): Command[] => []).push(command);
        if (words[0] === 'cd') folder = within(folder, words[1] ?? '~');
      }
    }
  }
  return commands;
}

function shellTextIn({ line, parts, language = '' }: Passage): Span[] {
  if (!parts) return SHELLS.has(language) ? [{ text: line.text.slice(line.margin), start: line.margin }] : [];
  // A span that is wrapped belongs to the line on which it starts.
  const code = parts.code.filter(({ start }) => start >= 0);
  return [...code, ...[...parts.plain.matchAll(IN_PROSE)].map(({ 0: text, index }) => ({ text, start: index }))];
}

function wordsOf(command: string): string[] {
  const words = command.match(WORD)?.slice(0, MOST_WORDS) ?? [];
  const start = words.findIndex((word) => !PREAMBLE.test(word));
  const end = words.findIndex((word, index) => index > start && /^\d?(?:>|<(?!.*>))/.test(word));
  return words.slice(start, end < 0 ? undefined : end).map((word) => word.replace(/["']/g, ''));
}
