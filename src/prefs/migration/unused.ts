import { cached, clip, markdownLines, nearest } from '../../core/index.ts';
import type { PrefsFile } from '../files.ts';
import type { Legacy, Setting } from '../legacy/settings.ts';
import type { Key, Schema } from '../schema/key.ts';
import { valueAt, type Values } from '../values.ts';

export type UnusedReason =
  'overridden' | 'partly-carried' | 'commented-out' | 'not-read' | 'unknown-key' | 'phase-table';

export interface UnusedLine {
  file: string;
  line: number;
  text: string;
  reason: UnusedReason;
  /** The nearest known key, for `unknown-key`. */
  suggestion?: string | undefined;
}

const TEXT_CHARACTERS = 200;
/** A shorter name, such as the `id:` of an example, is close to a key by chance. */
const SUGGESTIBLE = 4;
/** Looser than the reader on purpose: it also takes bullets, quotes, emphasis, code spans and `=`. */
const LOOKS_LIKE_SETTING = /^([ \t>*+`"'-]*)([\w$\u00c0-\uffff][\w.\u00c0-\uffff-]*)([ \t*`"']*)(:(?!\/\/)|=)/;
const PHASE_TABLE = /^\s*\|\s*Phase\s*\|\s*Agent\s*\|/i;

/**
 * The lines of a layer's Markdown that look like settings and are not in `migrated`, the values of the new catalog.
 * It does not trust the reader: it finds those lines itself, and takes one as carried over only when every word of it
 * is in the catalog, under the key that the reader named.
 */
export function unusedLines(
  files: readonly PrefsFile[],
  { settings, overridden }: Pick<Legacy, 'settings' | 'overridden'>,
  migrated: Values,
  schema: Schema,
): UnusedLine[] {
  const known = new Set(namesIn(schema.root));
  const sections = [...(schema.root.children?.keys() ?? [])];
  const suggestions = new Map<string, string | undefined>();
  const words = new Map<Setting, Set<string>>();
  const isCarried = (text: string, setting: Setting): boolean => {
    const value = valueAt(migrated, setting.path);
    const held = cached(words, setting, () => new Set(wordsOf([...setting.path, value].flat().map(String).join(' '))));
    return value !== undefined && wordsOf(text.replace(/\s#.*|#\s.*|<!--.*/s, '')).every((word) => held.has(word));
  };

  return files.flatMap((file) => {
    const [carried, lost] = [byLine(settings, file), byLine(overridden, file)];
    const unused: UnusedLine[] = [];
    let inSection = false;
    for (const { text, number: line, zone } of markdownLines(file.read())) {
      const note = (reason: UnusedReason, suggestion?: string): void =>
        void unused.push({ file: file.path, line, text: clip(text.trim(), TEXT_CHARACTERS), reason, suggestion });
      if (/^\s*(?:$|#|<!--|```|~~~|version:)/.test(text) && !carried.has(line)) continue;
      const [, before = '', name, after, sign] = LOOKS_LIKE_SETTING.exec(text.trimStart()) ?? [];
      const isKnown = name?.split('.').every((step) => known.has(step.toLowerCase()));
      const isPlain = before === '' && after?.trim() === '' && sign === ':';
      const isIndented = /^\s/.test(text);
      const belongs: boolean = inSection && (isIndented || text.startsWith('- '));
      inSection = belongs || (isPlain && !isIndented && isKnown === true && /:\s*(?:$|#)/.test(text));

      const setting = carried.get(line);
      if (setting) {
        if (!isCarried(text, setting)) note('partly-carried');
      } else if (lost.has(line)) note('overridden');
      else if (PHASE_TABLE.test(text)) note('phase-table');
      else if (isKnown || belongs) note(zone === 'comment' ? 'commented-out' : 'not-read');
      else if (isPlain && name !== undefined)
        note(
          'unknown-key',
          isIndented || name.length < SUGGESTIBLE
            ? undefined
            : cached(suggestions, name, () => nearest(name, sections)),
        );
    }
    return unused;
  });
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
