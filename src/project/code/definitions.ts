import { isInComment, lineAt } from './search.ts';

const KEYWORD =
  /\b(?:function\*?|def(?:p|macro)?|fn|func|fun|class|struct|enum|trait|interface|protocol|record|object|module|type(?:alias)?|macro_rules!|define)\s+(?:\([^)]*\)\s*|self\.)?$/;
/** Deeper than this, a variable is a function's own. */
const VARIABLE =
  /^(?: {0,4}|\t)(?:(?:export|pub(?:\(\w+\))?|public|private|protected|internal|final|readonly)\s+)*(?:const|let|var|val|static)\s+(?:[\w<>[\]]+\s+){0,2}$/;
const MODIFIERS = /^\s*(?:(?:public|private|protected|internal|static|async|override|final)\s+)+(?:[\w<>[\],.?]+\s+)?$/;
const READS_ENVIRONMENT = /env(?:iron)?(?:::var(?:_os)?|\.get|\.fetch|ironmentVariable)?!?\s*(?:\.|[([=]\s*["'`])$/i;
const DECLARES_FLAG =
  /(?:(?:add_?(?:argument|option)|option|flag|Flags\(\)\.\w+|flag\.\w+)\((?:[^()]*[\s,"'|])?|\blong\s*[=(]\s*["'])(?:--)?$/i;

/** Whether a name is defined at an offset, judged by its line alone and in any language. Reading a variable of the environment counts. */
export function isDefinedAt(text: string, offset: number, word: string): boolean {
  const line = lineAt(text, offset);
  if (line.text.length > 400 || isInComment(text, offset)) return false;
  const [before, after] = [text.slice(line.start, offset), line.text.slice(offset - line.start + word.length)];
  if (word.includes('-')) return definesFlag(text.slice(Math.max(0, offset - 120), offset), after);
  // TypeScript imports a type with the keyword that defines one.
  if (KEYWORD.test(before)) return !/^\s*(?:import|use)\b/.test(before) && !/^\s*(?:[,}]|as\b)/.test(after);
  if (VARIABLE.test(before)) return !/\b(?:require|import)\(/.test(after);
  if (READS_ENVIRONMENT.test(before)) return true;
  if (MODIFIERS.test(before)) return /^\s*[(<:=;{]/.test(after);
  // A constant, a typed field, a method, or a shell's function.
  if (/^\s*(?:pub\s+)$/.test(before)) return after.startsWith(':');
  if (before === '') return /^\s*(?:=(?!=)|:[^=]+=|\(\)\s*\{)/.test(after);
  if (/^(?: {2,4}|\t)$/.test(before))
    return /^(?:\??: [\w[\]<>| .]+(?:;| =.*)?|\([^()]*\)(?::[^=]+)? \{|\s+= .*)\s*$/.test(after);
  return /\b(?:json|yaml|toml|mapstructure|env):"$/.test(before);
}

function definesFlag(before: string, after: string): boolean {
  if (/^[\w-]/.test(after)) return false;
  const isCaseLabel = /(?:^|\n)\s*(?:-\w\s*\|\s*)?--$/.test(before) && /^(?:=\*)?[|)]/.test(after);
  return isCaseLabel || DECLARES_FLAG.test(before) || /(?:\bcase|===?)\s*["']--$/.test(before);
}
