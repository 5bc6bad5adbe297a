import { childOf, normalizePath, type Span } from '../../core/index.ts';
import type { Document } from './documents.ts';
import type { Passage } from './passages.ts';

/** A command that runs a package script or a make target. `text` is the name. */
export interface Invocation extends Span {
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
const TOOL = /\b(?:p?npm|yarn|bun|make|cd) /;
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

export function invocationsIn({ passages }: Document): Invocation[] {
  const invocations: Invocation[] = [];
  const shell: { block: string | undefined; folder: string | undefined } = { block: undefined, folder: undefined };
  for (const passage of passages) {
    const { line, parts, block, language = '' } = passage;
    if (!TOOL.test(line.text) || (!parts && !SHELLS.has(language))) continue;
    // In prose, only `npm run x` is sure to be a command.
    const inProse = [...(parts?.plain ?? '').matchAll(/\b(?:p?npm|yarn|bun) run [\w:-]*\w(?![\w:-]*[<{*])/g)];
    const spans = parts
      ? [...parts.code, ...inProse.map((match) => ({ text: match[0], start: match.index }))]
      : [{ text: line.text, start: 0 }];
    for (const span of spans) {
      if (parts || shell.block !== block) Object.assign(shell, { block: parts ? undefined : block, folder: undefined });
      for (const { 0: command, index } of span.text.replace(/(?:^|\s)#.*/, '').matchAll(/[^;&|()]+/g)) {
        const [tool = '', ...words] = command
          .trim()
          .replace(/^(?:[$>] +|(?:\w+=\S* +|sudo |time ){1,9})+/, '')
          .split(/\s+/, 20);
        if (tool === 'cd') shell.folder = within(shell.folder, words[0] ?? '~');
        else if (isTool(tool) && !passage.isMuted)
          for (const call of callsOf(tool, words, shell.folder))
            invocations.push({ ...call, tool, passage, start: span.start + index + command.indexOf(tool) });
      }
    }
  }
  return invocations;
}

function isTool(word: string): word is Invocation['tool'] {
  return /^(?:p?npm|yarn|bun|make)$/.test(word);
}

function callsOf(
  tool: Invocation['tool'],
  words: string[],
  start: string | undefined,
): Omit<Invocation, 'tool' | 'passage' | 'start'>[] {
  let folder = start;
  let member: string | undefined;
  const operands: string[] = [];
  const pending = words.flatMap((word) => (word.startsWith('--') ? word.split('=') : [word])).values();
  for (const word of pending) {
    // After the script's name, flags are the script's own. npm reads them up to `--`.
    const isPastName = tool !== 'npm' && tool !== 'make' && operands.some((operand) => operand !== 'run');
    if (word === '--' || (/^\d?[<>]/.test(word) && operands.length > 1)) break;
    if (OPAQUE_FLAG.test(word) && !isPastName) return [];
    if (FOLDER_FLAG.test(word) && !isPastName) folder = within(folder, pending.next().value ?? '~');
    else if (MEMBER_FLAG.test(word) || (tool === 'npm' && word === '-w') || (tool === 'yarn' && word === 'workspace'))
      member = unquoted(pending.next().value ?? '*');
    else if (ANY_MEMBER_FLAG.test(word) && tool !== 'make') member ??= '*';
    else if (!word.startsWith('-') && !word.includes('=')) operands.push(unquoted(word));
  }
  const [first = '', second = ''] = operands;
  const isRun = first === 'run' || first === 'run-script';
  const isShorthand = tool === 'npm' ? first === 'test' : tool !== 'bun' && !BUILT_IN.has(first);
  const text = tool === 'make' || (!isRun && isShorthand) ? first : isRun ? second : '';
  const mayBeProgram = tool === 'yarn' || tool === 'bun' || (tool === 'pnpm' && !isRun);
  return NAME.test(text) && !(tool === 'bun' && /[./]/.test(text)) ? [{ text, mayBeProgram, folder, member }] : [];
}

function within(folder: string | undefined, step: string): string {
  return normalizePath(step.startsWith('/') ? step : childOf(folder ?? '', unquoted(step)));
}

function unquoted(word: string): string {
  return word.replace(/^["']|["']$/g, '');
}
