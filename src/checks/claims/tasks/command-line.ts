/** How a program reads its arguments. Each option goes by all of its names, with spaces between them. */
export interface Grammar {
  /** The options that take a value, by what the value is. */
  folder?: string;
  file?: string;
  member?: string;
  valued?: string;
  /** With one of these it runs no task, or reading cannot tell which. */
  opaque?: string;
  /** Whether the words after these operands are the task's own. */
  isOver?: (operands: readonly string[]) => boolean;
}

type Role = 'folder' | 'file' | 'member' | 'valued';

export interface CommandLine extends Record<Role, string[]> {
  operands: string[];
  flags: Set<string>;
}

const ROLES: Role[] = ['folder', 'file', 'member', 'valued'];

/** Undefined when an opaque option is among them. */
export function readCommandLine(words: readonly string[], grammar: Grammar): CommandLine | undefined {
  const line: CommandLine = { operands: [], flags: new Set(), folder: [], file: [], member: [], valued: [] };
  const isAmong = (names: string | undefined, option: string): boolean => ` ${names} `.includes(` ${option} `);
  const pending = words.values();
  for (const word of pending) {
    if (word === '--' || grammar.isOver?.(line.operands)) break;
    if (!word.startsWith('-') && !word.includes('=')) line.operands.push(word);
    for (const [option, attached] of optionsIn(word)) {
      if (isAmong(`${grammar.opaque} --help -h --version`, option)) return undefined;
      const role = ROLES.find((one) => isAmong(grammar[one], option));
      if (!role) line.flags.add(option);
      else {
        line[role].push(attached || (pending.next().value ?? '~'));
        break;
      }
    }
  }
  return line;
}

/** Short options join, as in `-sC dir`. Each comes with what would be its value. */
function optionsIn(word: string): [option: string, attached: string][] {
  const [, long, value = ''] = /^(--[^=]+|-ws$)=?(.*)/.exec(word) ?? [];
  if (long) return [[long, value]];
  const letters = /^-([A-Za-z]{1,8})/.exec(word)?.[1] ?? '';
  return Array.from(letters, (letter, index) => [`-${letter}`, word.slice(index + 2).replace(/^=/, '')]);
}
