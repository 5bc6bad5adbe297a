import { dirname } from 'node:path';
import { isRecord, printable, relativePath } from '../../../core/index.ts';
import { type Key, type Schema, SCHEMA_FILE, sectionsOf, type Values } from '../../../project/preferences/index.ts';

export const INDENT = '  ';
const WIDTH = 100;
const BANNER_WIDTH = 72;
const HEADER = [
  '// Forge preferences. A setting that is commented out is off, and shows its default.',
  '// To switch one on, delete the "// " before it and before the braces around it.',
];
export const OWN_VALUES = `${INDENT}// Yours. Make changes here, since this replaces the lines above.`;

/** What `$schema` says in a catalog at `path`. */
export function schemaReference(schema: Schema, path?: string): string {
  return schema.file && path ? relativePath(dirname(path), schema.file) : SCHEMA_FILE;
}

export function schemaLine(reference: string): string {
  return `${INDENT}"$schema": ${JSON.stringify(reference)},`;
}

/** Every section switched off, each followed by what `values` sets in it. */
export function renderCatalog(schema: Schema, reference: string, values: Values = {}): string {
  const sections = sectionsOf(schema).map(([name, key]) => {
    const active = Object.hasOwn(values, name) ? [OWN_VALUES, ...activeLines(name, values[name], INDENT)] : [];
    return [offSection(name, key), ...active].join('\n');
  });
  return `${HEADER.join('\n')}\n{\n${[schemaLine(reference), ...sections].join('\n\n')}\n}\n`;
}

export function offSection(name: string, key: Key): string {
  const banner = `${INDENT}// ── ${printable(name)} ${'─'.repeat(Math.max(2, BANNER_WIDTH - name.length))}`;
  return [banner, ...offLines(name, key, INDENT)].join('\n');
}

function offLines(name: string, key: Key, indent: string): string[] {
  const off = (text: string): string => `${indent}// ${text}`;
  const description = comment(key.description ?? '', indent);
  const label = JSON.stringify(name);
  if (!key.children)
    return [...description, ...comment(facts(key), indent), off(`${label}: ${JSON.stringify(key.default ?? null)},`)];
  const children = [...key.children].flatMap(([child, childKey]) => offLines(child, childKey, indent + INDENT));
  return [...description, off(`${label}: {`), ...children, off('},')];
}

function facts({ types, choices, minimum, maximum, default: value }: Key): string {
  return [
    types.length > 0 && `Type: ${types.join(' or ')}.`,
    choices && `One of: ${choices.map((choice) => JSON.stringify(choice)).join(', ')}.`,
    minimum !== undefined && `At least ${minimum}.`,
    maximum !== undefined && `At most ${maximum}.`,
    value === undefined ? 'No default.' : !Array.isArray(value) && `Default: ${JSON.stringify(value)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Wrapped prose that no line of can be taken for a setting or a banner. */
function comment(text: string, indent: string): string[] {
  const lines: string[] = [];
  for (const word of text.match(/\S+/g) ?? []) {
    const last = lines.at(-1);
    if (last === undefined || indent.length + last.length + word.length >= WIDTH) lines.push(word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  return lines.map((line) => `${indent}// ${/^["{}\]─]/.test(line) ? '· ' : ''}${printable(line)}`);
}

export function activeLines(name: string, value: unknown, indent: string): string[] {
  const label = `${indent}${JSON.stringify(name)}:`;
  if (!isRecord(value)) return [`${label} ${JSON.stringify(value)},`];
  const members = Object.entries(value).flatMap(([child, member]) => activeLines(child, member, indent + INDENT));
  return [`${label} {`, ...members, `${indent}},`];
}
