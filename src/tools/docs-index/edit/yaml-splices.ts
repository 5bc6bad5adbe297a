import {
  isYamlList,
  isYamlMap,
  isYamlScalar,
  type Splice,
  type YamlList,
  type YamlMap,
  type YamlNode,
  yamlInline,
} from '../../../core/index.ts';

// Every function takes the document's text, which must end with a line end, and changes as little of it as it can.

export type Value = string | readonly string[] | null;

type Pair = YamlMap['items'][number];

const insertAt = (offset: number, text: string): Splice => ({ start: offset, end: offset, text });
const lineStart = (text: string, offset: number): number => (offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1);
const nextLine = (text: string, offset: number): number => text.indexOf('\n', offset) + 1;

/** The pair under `key`, in any letter case. */
export function pairOf(map: YamlMap, key: string): Pair | undefined {
  return map.items.find((pair) => String(pair.key).toLowerCase() === key);
}

export function indentAt(text: string, offset: number): string {
  return ' '.repeat(offset - lineStart(text, offset));
}

/** The start of the line after the last that the node has any content on. */
export function lineAfter(text: string, node: YamlNode): number {
  return nextLine(text, contentEnd(text, node));
}

export function setField(text: string, map: YamlMap, key: string, value: Value): Splice[] {
  const pair = pairOf(map, key);
  if (pair) return setValue(text, pair, value);
  const field = `${key}: ${yamlInline(value)}`;
  const last = map.items.at(-1);
  if (!last) return [insertAt(map.range[1] - 1, field)];
  if (map.flow) return [insertAt(pairEnd(text, last), `, ${field}`)];
  return [insertAt(lineAfter(text, map), `${indentAt(text, last.key.range[0])}${field}\n`)];
}

/** Replaces all from the key's colon to the end of its value. */
export function replaceValue(text: string, pair: Pair, written: string): Splice {
  return { start: afterColon(text, pair), end: pairEnd(text, pair), text: written };
}

/** Gives a block list whose items are all removed an empty list as its value, rather than null. */
export function markEmpty(text: string, pair: Pair): Splice {
  return insertAt(afterColon(text, pair), ' []');
}

export function removeItem(text: string, list: YamlList, item: YamlNode): Splice {
  if (list.flow) return { start: item.range[0], end: afterComma(text, item.range[1]), text: '' };
  const dash = `${indentAt(text, list.range[0])}-`;
  let start = lineStart(text, item.range[0]);
  while (start > list.range[0] && !text.startsWith(dash, start)) start = lineStart(text, start - 1);
  return { start, end: lineAfter(text, item), text: '' };
}

/** `lastIsRemoved`: the removal of the last item leaves the comma before it. */
export function appendToFlowList(
  text: string,
  list: YamlList,
  items: readonly string[],
  lastIsRemoved: boolean,
): Splice {
  const last = list.items.at(-1);
  if (!last) return insertAt(list.range[0] + 1, items.join(', '));
  return lastIsRemoved
    ? insertAt(afterComma(text, last.range[1]), items.join(', '))
    : insertAt(last.range[1], `, ${items.join(', ')}`);
}

function setValue(text: string, pair: Pair, value: Value): Splice[] {
  const node = pair.value;
  if (isYamlList(node) && !node.flow && Array.isArray(value)) return setBlockList(text, pair, node, value);
  if (!node || node.range[0] === node.range[1]) return [replaceValue(text, pair, ` ${yamlInline(value)}`)];
  return [{ start: node.range[0], end: contentEnd(text, node), text: quotedLike(node, value) }];
}

/** Items that stay keep their line, and so their comments. */
function setBlockList(text: string, pair: Pair, list: YamlList, values: readonly string[]): Splice[] {
  const textOf = (item: YamlNode): string => (isYamlScalar(item) ? String(item.value).trim() : '');
  const present = new Set(list.items.map(textOf));
  const dash = `${indentAt(text, list.range[0])}- `;
  const added = values
    .filter((value) => !present.has(value))
    .map((value) => `${dash}${quotedLike(list.items[0], value)}\n`);
  return [
    ...(values.length === 0 ? [markEmpty(text, pair)] : []),
    ...list.items.filter((item) => !values.includes(textOf(item))).map((item) => removeItem(text, list, item)),
    insertAt(lineAfter(text, list), added.join('')),
  ];
}

function quotedLike(old: YamlNode | undefined, value: Value): string {
  const style = isYamlScalar(old) ? old.type : undefined;
  if (typeof value !== 'string') return yamlInline(value);
  if (style === 'QUOTE_DOUBLE') return JSON.stringify(value);
  if (style === 'QUOTE_SINGLE') return `'${value.replaceAll("'", "''")}'`;
  return style === 'PLAIN' && /^\d{4}-\d\d-\d\d$/.test(value) ? value : yamlInline(value);
}

/** A block's own range takes in the comments and blank lines after it, which belong to what follows. */
function contentEnd(text: string, node: YamlNode): number {
  const lastPair = isYamlMap(node) && !node.flow ? node.items.at(-1) : undefined;
  if (lastPair) return pairEnd(text, lastPair);
  const lastItem = isYamlList(node) && !node.flow ? node.items.at(-1) : undefined;
  if (lastItem) return contentEnd(text, lastItem);
  let end = node.range[1];
  while (end > 0 && /\s/.test(text.charAt(end - 1))) end--;
  return end;
}

function pairEnd(text: string, pair: Pair): number {
  const { value } = pair;
  return value && value.range[0] < value.range[1] ? contentEnd(text, value) : afterColon(text, pair);
}

function afterColon(text: string, { key }: Pair): number {
  return text.indexOf(':', key.range[1]) + 1;
}

function afterComma(text: string, offset: number): number {
  const comma = /\s*,/y;
  comma.lastIndex = offset;
  return comma.test(text) ? comma.lastIndex : offset;
}
