import { cached, nearest } from '../../core/index.ts';
import { defaultOf, type Schema } from '../../project/preferences/index.ts';

/** Each family's tier in Forge's schema, and its id where no schema is installed. */
const FAMILIES = {
  haiku: { tier: 'light', id: 'claude-haiku-4-5-20251001' },
  sonnet: { tier: 'standard', id: 'claude-sonnet-5' },
  opus: { tier: 'heavy', id: 'claude-opus-4-7' },
  fable: { tier: 'max', id: 'claude-fable-5' },
};
type Family = keyof typeof FAMILIES;
const FAMILY_NAMES = Object.keys(FAMILIES) as Family[];
const ALSO_LISTED = ['claude-opus-4-6', 'claude-opus-4-8', 'claude-opus-5'];

const LONG_CONTEXT = '[1m]';
const FAMILY_FIRST = /^claude-([a-z]+)-(\d\d?)(?:-(\d\d?))?(?:-\d{8})?$/;
const VERSION_FIRST = /^claude-\d(?:[.-]\d)?-([a-z]+)(?:-\d{8}|-latest)?$/;
/** Another provider's model, a cloud's name for one of Claude's, or a word that Claude Code itself takes. */
const KNOWN_ELSEWHERE =
  /^(?:gpt|o\d|codex|gemini|gemma|grok|llama|mi[sx]tral|codestral|devstral|deepseek|qwen|kimi|glm|minimax|command-|phi-|(?:inherit|default|opusplan)$)|^[\w.-]{3,}\/[\w.-]{3,}|\banthropic\.|@\d{8}/i;

export type Verdict = { kind: 'fine' | 'unlisted' | 'suspect' | 'invalid' } | { kind: 'alias'; family: Family };

/** New models come out faster than lists of them, so only a bare alias or a cell that names no model is replaced. */
export function judgeModel(written: string, schema: () => Schema): Verdict {
  const id = plain(written);
  const alias = FAMILY_NAMES.find((family) => family === id.toLowerCase());
  if (alias) return { kind: 'alias', family: alias };
  const family = (FAMILY_FIRST.exec(id) ?? VERSION_FIRST.exec(id))?.[1];
  if (family) {
    if ((nearest(family, FAMILY_NAMES) ?? family) !== family) return { kind: 'suspect' };
    const listed =
      ALSO_LISTED.includes(id) ||
      FAMILY_NAMES.some((name) => id === FAMILIES[name].id || id === plain(installedId(schema(), name) ?? ''));
    return { kind: listed ? 'fine' : 'unlisted' };
  }
  if (KNOWN_ELSEWHERE.test(id)) return { kind: 'fine' };
  return { kind: FAMILY_NAMES.some((name) => id.toLowerCase().includes(name)) ? 'suspect' : 'invalid' };
}

export function familyForPhase(phase: string): Family | undefined {
  if (/discuss|research|plan/i.test(phase)) return 'opus';
  if (/execute|complete/i.test(phase)) return 'sonnet';
  return /memory/i.test(phase) ? 'haiku' : undefined;
}

/**
 * Returns the function that gives the id for a cell: its family's default, or a newer one that `text` already uses.
 * A cell that asks for the long context keeps it.
 */
export function modelOfFamily(schema: () => Schema, text: string): (family: Family, written: string) => string {
  const chosen = new Map<Family, string>();
  const newest = (family: Family): string =>
    (text.match(new RegExp(String.raw`\bclaude-${family}-\d[\d-]{0,20}\b(?:\[1m\])?`, 'g')) ?? []).reduce(
      (best: string, id) => (versionOf(id) > versionOf(best) ? id : best),
      installedId(schema(), family) ?? FAMILIES[family].id,
    );
  return (family, written) => {
    const id = cached(chosen, family, () => newest(family));
    return written.endsWith(LONG_CONTEXT) ? plain(id) + LONG_CONTEXT : id;
  };
}

function installedId(schema: Schema, family: Family): string | undefined {
  const [model]: unknown[] = schema.file ? [defaultOf(schema, `tier_models.${FAMILIES[family].tier}`)].flat() : [];
  return typeof model === 'string' && FAMILY_FIRST.exec(plain(model))?.[1] === family ? model : undefined;
}

function plain(id: string): string {
  return id.endsWith(LONG_CONTEXT) ? id.slice(0, -LONG_CONTEXT.length) : id;
}

function versionOf(id: string): number {
  const [, , major = 0, minor = 0] = FAMILY_FIRST.exec(plain(id)) ?? [];
  return Number(major) * 100 + Number(minor);
}
