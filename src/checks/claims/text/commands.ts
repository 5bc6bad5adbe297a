import { cached, childOf, type Markdown, normalizePath, type Span } from '../../../core/index.ts';
import type { Document } from '../../../project/documents/index.ts';
import { type Passage, passagesOf } from './passages.ts';

/** A command that runs a package script or a make target. */
export interface Invocation {
  name: string;
  command: Span;
  tool: 'npm' | 'pnpm' | 'yarn' | 'bun' | 'make';
  /** The name may also be that of a dependency's program, as in `pnpm vitest`. */
  mayBeProgram: boolean;
  /** Where `cd` or a flag sends it. */
  folder: string | undefined;
  /** The package that a flag selects. */
  member: string | undefined;
  passage: Passage;
}

const SHELLS = new Set(['', 'bash', 'sh', 'shell', 'zsh', 'console', 'fish', 'powershell', 'pwsh', 'cmd', 'terminal']);
const TOOL = /\b(?:p?npm|yarn|bun|make|cd)(?:\s|$)/;
/** In prose, only `npm run x` is sure to be a command. */
const IN_PROSE = /\b(?:p?npm|yarn|bun) run [\w:-]{0,80}\w(?![\w:-]{0,80}[<{*]|\w)/g;
const PREAMBLE = /^(?:[$>] +)?(?:\w+=\S* +|sudo |time ){0,9}/;
const MOST_WORDS = 20;
const ENGLISH = /^(?:sure|a|an|the|it|your|this|that|any|no|changes|use|sense)$/;
const NAME = /^[a-z_][\w:./-]*(?<![:./-])$/i;
const FOLDER_FLAG = /^(?:-C|--prefix|--dir|--directory|--cwd)$/;
const MEMBER_FLAG = /^(?:-F|--filter|--workspace)$/;
const ANY_MEMBER_FLAG = /^(?:-r|--recursive|--workspaces|-ws|-w|--workspace-root)$/;
/** Flags whose effect on the name cannot be known by reading. */
const OPAQUE_FLAG = /^(?:--if-present|-f|--file|--makefile|-g|--global|-e|--eval|-p)$/;
const BUILT_IN = new Set(
  `add approve-builds audit autoclean bin cache check config constraints create dedupe deploy dlx doctor env exec explain
  fetch global help i ignored-builds import info init install install-test it licenses link list ll ln login logout ls node
  npm outdated owner pack patch patch-commit patch-remove plugin policies prune publish rb rebuild remove rm root search
  self-update server set setup show stage store tag un uninstall unlink unplug up update upgrade upgrade-interactive view
  version versions whoami why workspace workspaces`.split(/\s+/),
);

/** One simple command of a code span or a fenced line. */
interface Command extends Span {
  passage: Passage;
  words: string[];
  /** Where `cd` has led by then. */
  folder: string | undefined;
}

const commandsByText = new WeakMap<Markdown, Map<Passage, Command[]>>();

export function invocationsIn(document: Document): Invocation[] {
  return [...commandsIn(document).values()]
    .flat()
    .flatMap(({ words: [tool = '', ...words], folder, passage, text, start }) =>
      isTool(tool) && !passage.isMuted
        ? callsOf(tool, words, folder).map((call) => ({ ...call, tool, passage, command: { text, start } }))
        : [],
    );
}

/** The folder to which `cd` has led the command at this place, if it has. */
export function shellFolderAt(document: Document, passage: Passage, offset: number): string | undefined {
  if (!document.text.includes('cd ')) return undefined;
  return commandsIn(document)
    .get(passage)
    ?.find(({ start, text }) => start <= offset && offset < start + text.length)?.folder;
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
    for (const span of isInFolder || TOOL.test(passage.line.text) ? shellTextIn(passage) : []) {
      // A `cd` holds to the end of its code span, or of its fenced block.
      if (passage.parts || passage.block !== fence) folder = undefined;
      fence = passage.parts ? undefined : passage.block;
      for (const { 0: text, index } of span.text.replace(/(?:^|\s)#.*/, '').matchAll(/[^;&|()]+/g)) {
        const words = text.trim().replace(PREAMBLE, '').split(/\s+/, MOST_WORDS);
        const command = { text, start: span.start + index, passage, words, folder };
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

function isTool(word: string): word is Invocation['tool'] {
  return /^(?:p?npm|yarn|bun|make)$/.test(word);
}

function callsOf(
  tool: Invocation['tool'],
  words: string[],
  start: string | undefined,
): Omit<Invocation, 'tool' | 'passage' | 'command'>[] {
  let folder = start;
  let member: string | undefined;
  const operands: string[] = [];
  const pending = words.flatMap((word) => (word.startsWith('--') ? word.split('=') : [word])).values();
  for (const word of pending) {
    // After the script's name, flags are the script's own. npm reads them up to `--`.
    const isPastName = tool !== 'npm' && tool !== 'make' && operands.some((operand) => operand !== 'run');
    if (word === '--' || (/^\d?[<>]/.test(word) && operands.length > (tool === 'make' ? 0 : 1))) break;
    if (OPAQUE_FLAG.test(word) && !isPastName) return [];
    if (FOLDER_FLAG.test(word) && !isPastName) folder = within(folder, pending.next().value ?? '~');
    else if (MEMBER_FLAG.test(word) || (tool === 'npm' && word === '-w') || (tool === 'yarn' && word === 'workspace'))
      member = unquoted(pending.next().value ?? '*');
    else if (ANY_MEMBER_FLAG.test(word) && tool !== 'make') member ??= '*';
    else if (!word.startsWith('-') && !word.includes('=')) operands.push(unquoted(word));
  }
  const [first = '', second = ''] = operands;
  const isRun = tool !== 'make' && (first === 'run' || first === 'run-script');
  const mayBeProgram = tool === 'yarn' || tool === 'bun' || (tool === 'pnpm' && !isRun);
  return (isRun ? [second] : namesAmong(tool, operands))
    .filter((name) => NAME.test(name) && !(tool === 'bun' && /[./]/.test(name)))
    .map((name) => ({ name, mayBeProgram, folder, member }));
}

/** The scripts or targets in a command that has no `run`. */
function namesAmong(tool: Invocation['tool'], operands: string[]): string[] {
  const [first = ''] = operands;
  if (tool === 'make') return operands.length > 3 || ENGLISH.test(first) ? [] : operands;
  const isScript =
    tool === 'npm' || tool === 'bun'
      ? first.includes(':') || (tool === 'npm' && first === 'test')
      : !BUILT_IN.has(first);
  return isScript ? [first] : [];
}

function within(folder: string | undefined, step: string): string {
  const path = step.startsWith('/') ? step : childOf(folder ?? '', unquoted(step));
  return path.length > 400 ? '~' : normalizePath(path);
}

function unquoted(word: string): string {
  return word.replace(/^["']|["']$/g, '');
}
