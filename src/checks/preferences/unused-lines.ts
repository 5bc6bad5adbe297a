import { cached, clip, nearest } from '../../core/index.ts';
import {
  type Key,
  type Legacy,
  preferenceLines,
  type PrefsFile,
  type Schema,
  type Setting,
  valueAt,
  type Values,
} from '../../project/preferences/index.ts';

export const UNUSED_REASONS = {
  overridden: 'another line overrides it',
  example: 'it reads as an example',
  'partly-carried': 'only part of it is kept',
  'commented-out': 'it is inside a comment',
  'no-value': 'it sets nothing',
  prose: 'it reads as a sentence',
  'not-read': 'it is not written or indented as a setting',
  'unknown-key': 'Forge has no such key',
  'phase-table': 'the table only informs; tier_models and routing choose the models',
};

interface Verdict {
  reason: keyof typeof UNUSED_REASONS;
  /** The nearest known key, for `unknown-key`. */
  suggestion?: string | undefined;
}

export interface UnusedLine extends Verdict {
  file: string;
  line: number;
  text: string;
}

const TEXT_CHARACTERS = 200;
/** A shorter name, such as the `id:` of an example, is close to a key by chance. */
const SUGGESTIBLE = 4;
/** Looser than the reader on purpose: it also takes bullets, quotes, emphasis, code spans and `=`. */
const LOOKS_LIKE_SETTING = /^([ \t>*+`"'-]*)([\w$\u00c0-\uffff][\w.\u00c0-\uffff-]*)([ \t*`"']*(?::(?!\/\/)|=))(.*)/s;
const NEVER_A_SETTING = /^\s*(?:$|#|<!--|```|~~~|version:)/;
const FENCE = /^(?:```|~~~)/;
const COMMENT = /\s#.*|#\s.*|<!--.*/s;
const PHASE_TABLE = /^\s*\|\s*Phase\s*\|\s*Agent\s*\|/i;

/**
 * The lines of a layer's Markdown that look like settings and are not in `migrated`, the values of the new catalog.
 * It does not trust the reader: it finds those lines itself, and takes one as carried over only when every word of it
 * is in the catalog, under the key that the reader named.
 */
export function unusedLines(
  files: readonly PrefsFile[],
  { settings, overridden, examples, unclear }: Legacy,
  migrated: Values,
  schema: Schema,
): UnusedLine[] {
  const words = new Map<Setting, Set<string>>();
  const isCarried = (text: string, setting: Setting): boolean => {
    const value = valueAt(migrated, setting.path);
    const held = cached(words, setting, () => new Set(wordsOf([...setting.path, value].flat().map(String).join(' '))));
    return value !== undefined && wordsOf(text.replace(COMMENT, '')).every((word) => held.has(word));
  };
  return files.flatMap((file) => {
    const [carried, lost] = [byLine(settings, file), byLine(overridden, file)];
    const shown = byLine([...examples, ...unclear], file);
    const judge = lineJudge(schema);
    return preferenceLines(file.read()).flatMap(({ text, number: line, zone }) => {
      let verdict = judge(text);
      const setting = carried.get(line);
      if (setting) verdict = isCarried(text, setting) ? undefined : { reason: 'partly-carried' };
      else if (verdict && lost.has(line)) verdict = { reason: 'overridden' };
      else if (shown.has(line)) verdict = { reason: 'example' };
      else if (verdict && zone === 'comment') verdict = { reason: 'commented-out' };
      return verdict ? [{ file: file.path, line, text: clip(text.trim(), TEXT_CHARACTERS), ...verdict }] : [];
    });
  });
}

/** Given a file's lines in order, says of each that looks like a setting why it might have been passed over. */
function lineJudge({ root }: Schema): (text: string) => Verdict | undefined {
  const known = new Set(namesIn(root));
  let inSection = false;
  return (text) => {
    if (FENCE.test(text)) inSection = false;
    if (NEVER_A_SETTING.test(text)) return undefined;
    const [, before, name, sign = '', rest = ''] = LOOKS_LIKE_SETTING.exec(text.trimStart()) ?? [];
    const value = rest.replace(COMMENT, '').trim();
    const isKnown = name?.split('.').every((step) => known.has(step.toLowerCase())) ?? false;
    const isPlain = before === '' && sign.trim() === ':';
    const isIndented = /^\s/.test(text);
    const isMember = inSection && (isIndented || text.startsWith('- '));
    inSection = isMember || (isKnown && isPlain && !isIndented && value === '');

    if (isKnown || isMember) {
      if (isPlain && value === '') return { reason: 'no-value' };
      const isSentence = !isMember && !/^[[{"']/.test(value) && value.split(' ', 3).length > 2;
      return { reason: isSentence ? 'prose' : 'not-read' };
    }
    if (!isPlain || name === undefined) return PHASE_TABLE.test(text) ? { reason: 'phase-table' } : undefined;
    const suggests = !isIndented && name.length >= SUGGESTIBLE;
    return { reason: 'unknown-key', suggestion: suggests ? nearest(name, root.children?.keys() ?? []) : undefined };
  };
}

function byLine(settings: readonly Setting[], file: PrefsFile): Map<number, Setting> {
  return new Map(
    settings
      .filter((setting) => setting.file === file.path)
      .flatMap((setting) => [...setting.lines, ...setting.itemLines].map((line) => [line, setting] as const)),
  );
}

function namesIn({ children = new Map<string, Key>() }: Key): string[] {
  return [...children].flatMap(([name, key]) => [name, ...namesIn(key)]);
}

/** A number may be spelled another way in JSON, and a choice in another letter case. */
function wordsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\w.\u00c0-\uffff]+/g) ?? [];
  return words.map((word) => (Number.isNaN(Number(word)) ? word : String(Number(word))));
}
