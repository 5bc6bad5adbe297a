import { FileFailure, frontmatterBlock, frontmatterField, isSimpleGlob, parseFrontmatter } from '../../core/index.ts';

/** One pattern of a rule's `paths:`. */
export interface RulePattern {
  written: string;
  /** What Claude Code makes of it: lines as in a `.gitignore`. */
  choices: string[];
}

/** The patterns that keep a rule from loading until a matching file is read. Empty when it always loads. */
export function scopeOf({ text, file }: { text: string; file: string }): RulePattern[] {
  if (!text.slice(0, frontmatterBlock(text)?.end ?? 0).includes('paths')) return [];
  const fields = parseFrontmatter(text, file);
  // An unquoted `**/*.ts` is not valid YAML. Claude Code forgives it on the key's own line, and not in a list below.
  const value = fields instanceof FileFailure ? looseValue(text) : fields.paths;
  const patterns = [value]
    .flat()
    .flatMap((item) => (typeof item === 'string' ? splitAtCommas(item) : []))
    .map((written) => ({
      written,
      choices: (isSimpleGlob(written) ? expandBraces(written) : [written]).map((one) => one.replace(/\/\*\*$/, '')),
    }));
  return patterns.every(({ choices }) => choices.every((choice) => choice === '**')) ? [] : patterns;
}

function looseValue(text: string): unknown {
  const field = frontmatterField(text, 'paths');
  if (!field || field.value) return field?.value.replace(/^\[|\]$|["']/g, '');
  // The fault may lie in another key's value.
  const list = /^.*\n(?:[ \t-].*\n)*/.exec(text.slice(field.lineStart, frontmatterBlock(text)?.end))?.[0];
  const fields = parseFrontmatter(`---\n${list}---\n`, '');
  return fields instanceof FileFailure ? undefined : fields.paths;
}

function splitAtCommas(list: string): string[] {
  const items = [''];
  let depth = 0;
  for (const letter of list) {
    depth += Number(letter === '{') - Number(letter === '}');
    if (letter === ',' && depth <= 0) items.push('');
    else items[items.length - 1] += letter;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

/** Unlike a shell, Claude Code trims each choice, and takes `{ts}` for `ts`. */
function expandBraces(pattern: string): string[] {
  const [, before, choices, after] = /^(.*)\{([^{}]*)\}(.*)$/.exec(pattern) ?? [];
  if (choices === undefined) return [pattern];
  return [...new Set(choices.split(',').flatMap((choice) => expandBraces(`${before}${choice.trim()}${after}`)))];
}
