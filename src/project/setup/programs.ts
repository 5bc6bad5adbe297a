import { nameOf } from '../../core/index.ts';

/** What one simple command runs. */
export type Operand =
  /** `interpreter` is undefined for a file that is run directly. */
  { kind: 'file'; word: string; interpreter: string | undefined } | { kind: 'task' | 'shell text'; word: string };

interface Program {
  name: RegExp;
  /** Those known to leave the operand's meaning alone. After any other flag, nothing is concluded. */
  flags?: RegExp;
  /** The same, with a value in the next word. */
  valued?: RegExp;
  /** `command`: another command line follows. */
  runs: 'file' | 'task' | 'command' | 'file or command';
}

const SHELL = /^(?:ba|z|da)?sh$/;
const PROGRAMS: Program[] = [
  { name: SHELL, flags: /^-[eulx]+$/, runs: 'file' },
  { name: /^(?:source|\.|ruby|perl|php|tsx|ts-node)$/, runs: 'file' },
  { name: /^(?:python[\d.]*|py)$/, flags: /^-[uBIESsO3]+$/, valued: /^-[XW]$/, runs: 'file' },
  {
    name: /^node$/,
    flags: /^--(?:no-[\w-]+|experimental-[\w-]+|enable-source-maps|[\w-]+=.*)$/,
    valued: /^(?:--import|--require|-r)$/,
    runs: 'file',
  },
  { name: /^(?:bun|deno)$/, flags: /^(?:run|-A|-q|--quiet|--silent|--bun|--allow-.*)$/, runs: 'file' },
  {
    name: /^(?:pwsh|powershell)$/,
    flags: /^-(?:NoProfile|NoLogo|File)$/i,
    valued: /^-ExecutionPolicy$/i,
    runs: 'file',
  },
  {
    name: /^uv$/,
    flags: /^(?:run|-q|-s|--(?:quiet|script|frozen|locked|no-sync|no-project|offline))$/,
    valued: /^--(?:with|python|project|extra|group)$/,
    runs: 'file or command',
  },
  { name: /^p?npm$/, flags: /^(?:-s|--silent)$/, runs: 'task' },
  { name: /^(?:npx|bunx)$/, flags: /^(?:-y|--yes|--no-install)$/, runs: 'command' },
  { name: /^(?:env|exec|nohup|timeout)$/, flags: /^(?:\w+=.*|\d+[sm]?)$/, runs: 'command' },
];
const SCRIPT_NAME = /\.(?:[cm]?[jt]sx?|py|(?:ba|z)?sh|rb|pl|php|ps1)$/;

/** Undefined for a program on the PATH, and wherever reading cannot tell. */
export function operandOf([first = '', ...rest]: readonly string[]): Operand | undefined {
  const name = nameOf(first);
  // A script of the project's may be called `env` or `node` too, but a path to a real one leads through `bin`.
  const program = /^(?:.*\/\.?bin\/)?[^/]*$/.test(first) && PROGRAMS.find((known) => known.name.test(name));
  if (!program) return first.includes('/') ? { kind: 'file', word: first, interpreter: undefined } : undefined;
  const words = withoutFlags(rest, program);
  const [word = '', next = '', ...more] = words;
  if (SHELL.test(name) && /^-[eulx]*c$/.test(word)) return { kind: 'shell text', word: next };
  if (word.startsWith('-')) return undefined;
  if (program.runs === 'task') {
    const [task = '', ...after] = withoutFlags([next, ...more], program);
    const isPlain = /^run(?:-script)?$/.test(word) && /^\w[\w:.-]*$/.test(task) && !/^-./.test(ownFlagIn(after));
    return isPlain ? { kind: 'task', word: task } : undefined;
  }
  if (program.runs !== 'command' && (SCRIPT_NAME.test(word) || (program.runs === 'file' && word.includes('/'))))
    return { kind: 'file', word, interpreter: name };
  // What follows a package runner may be a package, such as `@scope/tool`.
  const isPackage = name.endsWith('x') && word.includes('/');
  return program.runs === 'file' || isPackage ? undefined : operandOf(words);
}

function withoutFlags(words: readonly string[], { flags, valued }: Program): readonly string[] {
  let start = 0;
  for (let word = words[0]; word !== undefined && (flags?.test(word) || valued?.test(word)); word = words[start])
    start += valued?.test(word) ? 2 : 1;
  return words.slice(start);
}

/** npm reads flags up to `--`, and they may send it to another package. */
function ownFlagIn(words: readonly string[]): string {
  const flag = words.find((word) => word.startsWith('-')) ?? '';
  return flag === '--' || flag === '--silent' || flag === '-s' ? '' : flag;
}
