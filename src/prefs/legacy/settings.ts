import { attempt, FileFailure } from '../../core/index.ts';
import type { PrefsFile } from '../files.ts';
import { allows, ANY, childKey, type Key, type Schema } from '../schema/key.ts';
import { valueProblems } from '../schema/validate.ts';
import type { Path } from '../values.ts';
import { type Entry, outline } from './outline.ts';
import { listOf, scalarOf } from './value.ts';

export interface Setting {
  path: Path;
  value: unknown;
  file: string;
  /** The line of each step of the path. */
  lines: readonly number[];
  /** The lines of its `- item` list. */
  itemLines: readonly number[];
}

export interface Legacy {
  /** Those in force. */
  settings: Setting[];
  /** Those that lost to another line. */
  overridden: Setting[];
  errors: FileFailure[];
}

interface Place {
  file: string;
  path: Path;
  lines: readonly number[];
}

/** Deeper lines are not read. */
const SECTION_DEPTH = 10;
const TEXT: Key = { types: ['string'] };
const MODELS: Key = { types: ['string', 'array'] };
const FALLBACK: Key = { types: ['string', 'array', 'null'] };

/** What a layer's Markdown files set. A later file replaces a scalar, one key of a section, or one routing domain. */
export function readLegacy(files: readonly PrefsFile[], schema: Schema): Legacy {
  const errors: FileFailure[] = [];
  const orNothing = <Item>(read: () => Item[]): Item[] => {
    const outcome = attempt(read);
    if (!(outcome instanceof FileFailure)) return outcome;
    errors.push(outcome);
    return [];
  };
  const unitOf = ({ path }: Setting): string => path.slice(0, 2).join(' ');
  const all: Setting[] = [];
  let settings: Setting[] = [];
  for (const file of files) {
    const winners = new Map<string, { setting: Setting; fenced: boolean }>();
    for (const entry of orNothing(() => outline(file.read())))
      for (const setting of orNothing(() => topLevelSettings(entry, file.path, schema))) {
        all.push(setting);
        const id = setting.path.join(' ');
        const rival = winners.get(id);
        // As in Forge, the first scalar wins and the last section does. One in a fence may be only an example.
        if (!rival || setting.path.length > 1 || (rival.fenced && !entry.fenced))
          winners.set(id, { setting, fenced: entry.fenced });
      }
    const own = [...winners.values()].map(({ setting }) => setting);
    const replaced = new Set(own.map(unitOf));
    settings = [...settings.filter((setting) => !replaced.has(unitOf(setting))), ...own];
  }
  const inForce = new Set(settings);
  return { settings, overridden: all.filter((setting) => !inForce.has(setting)), errors };
}

function topLevelSettings(entry: Entry, file: string, schema: Schema): Setting[] {
  const name = spelling(entry, schema.root);
  const key = schema.root.children?.get(name);
  if (!key || (key.types.includes('object') && entry.written !== '')) return [];
  const place = { file, path: [name], lines: [entry.line] };
  const read = (): Setting[] => (name === 'routing' ? routingSettings(entry, place) : settingsOf(entry, key, place));
  if (name === entry.name) return read();
  // "Review:" and "Notifications:" also start sentences, so in another letter case only what is valid counts.
  const settings = attempt(read);
  if (settings instanceof FileFailure) return [];
  return settings.filter(({ path, value }) => {
    const leaf = path.reduce<Key | undefined>(childKey, schema.root);
    return name === 'routing' || (leaf && valueProblems(leaf, path, value).length === 0);
  });
}

function settingsOf(entry: Entry, key: Key, place: Place): Setting[] {
  if (entry.written !== '' || (entry.items.length > 0 && allows(key, 'array'))) return [leafOf(entry, key, place)];
  if (!allows(key, 'object') || place.path.length > SECTION_DEPTH) return [];
  return entry.children.flatMap((child) => {
    const name = spelling(child, key);
    return settingsOf(child, childKey(key, name) ?? ANY, below(place, name, child));
  });
}

function leafOf({ written, items, line }: Entry, key: Key, place: Place): Setting {
  const itemKey = key.items ?? TEXT;
  if (written === '') {
    const value = items.filter((item) => item.written !== '').map((item) => scalarOf(item.written, itemKey));
    return { ...place, value, itemLines: items.map((item) => item.line) };
  }
  const value = written.startsWith('[') && allows(key, 'array') ? listOf(written, itemKey) : scalarOf(written, key);
  if (value === undefined) throw malformed(place, line, 'expected a list that closes on this line, such as [a, b]');
  return { ...place, value, itemLines: [] };
}

/** Domains hold phases, and phases hold tiers. */
function routingSettings(entry: Entry, place: Place): Setting[] {
  const [first] = entry.children;
  if (place.path.length === 4) {
    if (first) throw malformed(place, first.line, 'a tier holds models, not further keys');
    return [tierOf(entry, place)];
  }
  const expected = ['domains', 'phases', 'tiers'][place.path.length - 1];
  if (entry.written !== '' || (entry.items.length > 0 && place.path.length > 1))
    throw malformed(place, entry.line, `expected ${expected} on the lines below, not a value`);
  return entry.children.flatMap((child) => {
    if (child.indent !== first?.indent) throw malformed(place, child.line, `its ${expected} are not indented alike`);
    const isDomain = place.path.length === 1;
    return routingSettings(child, below(place, isDomain ? child.name : child.name.toLowerCase(), child));
  });
}

function tierOf(entry: Entry, place: Place): Setting {
  const isFallback = place.path.at(-1) === 'fallback';
  const setting = leafOf(entry, isFallback ? FALLBACK : MODELS, place);
  const models = [setting.value].flat();
  if (models.length === 0) throw malformed(place, entry.line, 'expected at least one model');
  return { ...setting, value: isFallback ? models[0] : models };
}

function spelling({ name }: Entry, parent: Key): string {
  return parent.children?.has(name.toLowerCase()) ? name.toLowerCase() : name;
}

function below({ file, path, lines }: Place, name: string, entry: Entry): Place {
  return { file, path: [...path, name], lines: [...lines, entry.line] };
}

function malformed({ file, path }: Place, line: number, text: string): FileFailure {
  return new FileFailure('file-invalid', file, `${path.join('.')}: ${text}`, line);
}
