const WORD = /"[^"]*"|'[^']*'|[^\s;&|<>()"']+/g;
const QUOTED = /'[^']*'|"[^"$`]*"/g;
const HARMLESS_REDIRECTION = /\d?>\s*(?:&\d|\/dev\/null)/g;
const PRINTS_FILES = /^(?:cat|head|tail|nl|sed -n(?!.* -i))(?:\s|$)/;
const LOOKS =
  /^(?:ls|grep|rg|wc|pwd|echo|cd|which|stat|file|tree|du|diff|find(?!.* -(?:delete|exec))|git (?:status|log|diff|show|blame|grep|ls-files))(?:\s|$)/;

export function wordsOf(command: string): string[] {
  return (command.match(WORD) ?? []).map((word) => word.replace(/^["']|["']$/g, ''));
}

function simpleCommands(command: string): string[] {
  return command.split(/[;&|\n]/).flatMap((piece) => piece.trim() || []);
}

/** A wrong yes only puts the note off until the next command. */
export function onlyReads(command: string): boolean {
  const bare = command.replace(QUOTED, '_').replace(HARMLESS_REDIRECTION, '');
  return !/[>`(]/.test(bare) && simpleCommands(bare).every((one) => PRINTS_FILES.test(one) || LOOKS.test(one));
}

/** The words that may name a file which the command prints. */
export function printedBy(command: string): string[] {
  return simpleCommands(command).flatMap((one) => (PRINTS_FILES.test(one) ? wordsOf(one).slice(1) : []));
}
