import {
  cached,
  compareText,
  type Context,
  type Edit,
  parentOf,
  parseJsonc,
  parseJsonOrUndefined,
  validate,
  type Workspace,
} from '../../core/index.ts';
import { factChecksSchema, type Reading, type Readings, statementId } from './format.ts';

export const FACTS_FILE = '.specture/fact-checks.json';
/** For documents that git ignores or encrypts. Its folder ignores itself. */
export const PRIVATE_FACTS_FILE = '.specture/.private/fact-checks.json';

const CONFLICT = /^<{7}.*\n([^]*?)(?:^\|{7}.*\n[^]*?)?^={7}\n([^]*?)^>{7}.*\n?/gm;

export function hasFacts(workspace: Workspace): boolean {
  return [FACTS_FILE, PRIVATE_FACTS_FILE].some((file) => workspace.entry(file));
}

/** Both files as one. One that a merge left in conflict counts as the union of its two sides. */
export function readReadings(workspace: Workspace): Readings {
  const readings: Readings = new Map();
  for (const file of [FACTS_FILE, PRIVATE_FACTS_FILE]) {
    const text = workspace.read(file) ?? '';
    const sides =
      text.includes('\n<<<<<<<') || text.startsWith('<<<<<<<')
        ? ['$1', '$2'].map((side) => text.replace(CONFLICT, side))
        : [text];
    for (const side of sides.filter((one) => one.trim() !== '')) {
      // The parser that knows lines is ten times slower, and is needed only to name one.
      const value = parseJsonOrUndefined(side) ?? parseJsonc(side, file).value;
      const { files } = validate(factChecksSchema(), {
        file,
        value,
        lineOf: (path) => parseJsonc(side, file).lineOf(path),
      });
      for (const [document, blocks] of Object.entries(files)) {
        const known = cached(readings, document, () => new Map<string, Reading>());
        for (const [key, reading] of Object.entries(blocks)) known.set(key, merged(known.get(key), reading));
      }
    }
  }
  return readings;
}

/** Of two readings of one statement, the later counts. */
export function merged(one: Reading | undefined, other: Reading): Reading {
  if (!one) return other;
  const [earlier, later] = (one.read ?? '') > (other.read ?? '') ? [other, one] : [one, other];
  const both = [...(earlier.statements ?? []), ...(later.statements ?? [])];
  const statements = [...new Map(both.map((each) => [statementId(each), each])).values()];
  return { read: later.read, statements };
}

/** Sorted, with a line for each statement, so that changes review and merge well. */
function readingsText(readings: Readings): string {
  const sorted = <Value>(map: Map<string, Value>): [string, Value][] => [...map].sort(([a], [b]) => compareText(a, b));
  const readingText = ({ read, statements = [] }: Reading): string => {
    const lines = statements
      .map(({ words, around, copy, verdict, replacement, proof }) =>
        JSON.stringify({ words, around, copy, verdict, replacement, proof }),
      )
      .sort(compareText);
    const members = [
      read && `"read": ${JSON.stringify(read)}`,
      lines.length > 0 && `"statements": [${nested(lines, 4)}]`,
    ];
    return `{${members.filter(Boolean).join(', ')}}`;
  };
  const files = sorted(readings)
    .filter(([, blocks]) => blocks.size > 0)
    .map(([file, blocks]) => {
      const lines = sorted(blocks).map(([key, reading]) => `${JSON.stringify(key)}: ${readingText(reading)}`);
      return `${JSON.stringify(file)}: {${nested(lines, 3)}}`;
    });
  return `{\n  "version": 1,\n  "files": {${nested(files, 2)}}\n}\n`;
}

function nested(items: readonly string[], depth: number): string {
  return `${items.map((item) => `\n${'  '.repeat(depth)}${item}`).join(',')}\n${'  '.repeat(depth - 1)}`;
}

/** Rewrites both files. A document's readings go where its own text may go. */
export function storeEdits({ workspace, checkout }: Context, readings: Readings): Edit[] {
  const hidden = checkout.secret([...readings.keys()]);
  const part = (isPrivate: boolean): Readings =>
    new Map([...readings].filter(([file]) => hidden.has(file) === isPrivate));
  const ignoreFile = `${parentOf(PRIVATE_FACTS_FILE)}/.gitignore`;
  const texts: [file: string, text: string, isNeeded: boolean][] = [
    [ignoreFile, '*\n', hidden.size > 0],
    [PRIVATE_FACTS_FILE, readingsText(part(true)), hidden.size > 0],
    [FACTS_FILE, readingsText(part(false)), hidden.size < readings.size],
  ];
  return texts.flatMap(([file, text, isNeeded]): Edit[] => {
    const old = workspace.read(file);
    if (old === undefined) return isNeeded ? [{ kind: 'create', file, text }] : [];
    // A splice keeps the file's line ends.
    return old === text ? [] : [{ kind: 'splice', file, start: 0, end: old.length, text }];
  });
}
