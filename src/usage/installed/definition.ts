import { FileFailure, frontmatterBlock, frontmatterField, parseFrontmatter } from '../../core/index.ts';

/** Claude Code cuts a description here. */
const LISTED_CHARACTERS = 1536;

/** What the Markdown file of a skill, a command or an agent says about itself. */
export interface Definition {
  name: string | undefined;
  /** As the model is shown it. */
  description: string | undefined;
  /** What stands in for a missing description, except in a plugin. */
  firstLine: string;
  isUserOnly: boolean;
}

export function definitionIn(text: string): Definition {
  const description = [field(text, 'description'), field(text, 'when_to_use')].filter(Boolean).join(' - ');
  return {
    name: field(text, 'name'),
    description: description.slice(0, LISTED_CHARACTERS) || undefined,
    firstLine: /\S.{0,99}/.exec(text.slice(frontmatterBlock(text)?.bodyStart))?.[0] ?? '',
    isUserOnly: field(text, 'disable-model-invocation')?.toLowerCase() === 'true',
  };
}

/** Most values stand on one line, and need no parser. */
function field(text: string, key: string): string | undefined {
  const found = frontmatterField(text, key);
  if (!found) return undefined;
  if (!/[ \t\n]/.test(text.charAt(found.lineEnd))) return found.value || undefined;
  const fields = parseFrontmatter(text, '');
  const value = fields instanceof FileFailure ? undefined : fields[key];
  return (typeof value === 'string' ? value.trim() : found.value) || undefined;
}
