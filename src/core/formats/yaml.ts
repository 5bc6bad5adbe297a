import { Composer, type CST, isMap, isNode, isScalar, isSeq, Lexer, Parser, type ParsedNode, stringify } from 'yaml';
import { lazy } from '../collections.ts';
import { FileFailure } from '../failure.ts';
import { LIMITS } from '../limits.ts';
import { lineFinder } from '../text.ts';
import { assertParsableSize, type KeyPath, type ParsedDocument, tooDeep } from './document.ts';

export interface YamlDocument extends ParsedDocument {
  /** The syntax tree. Edit by splicing its ranges: writing a document out again loses its layout. */
  root: ParsedNode | null;
  lineAt: (offset: number) => number;
}

/** Dates stay strings. Throws a located FileFailure for anything that is not one well-formed document. */
export function parseYaml(text: string, file: string): YamlDocument {
  assertParsableSize(text, file);
  const finder = lazy(() => lineFinder(text));
  const lineAt = (offset: number): number => finder()(offset);
  const syntaxError = (detail: string, offset?: number): FileFailure =>
    new FileFailure('file-syntax', file, detail, offset === undefined ? undefined : lineAt(offset));

  // The library's own check for repeated keys is quadratic.
  const composer = new Composer({ uniqueKeys: false, merge: true, logLevel: 'silent' });
  const [document, second] = composer.compose(
    tokensOf(text, (offset) => tooDeep(file, lineAt(offset))),
    true,
    text.length,
  );
  const error = document?.errors[0];
  if (error) throw syntaxError(error.message, error.pos[0]);
  if (second?.contents && !(isScalar(second.contents) && second.contents.value === null))
    throw syntaxError('a second YAML document starts here', second.range[0]);
  const root = document?.contents ?? null;
  const repeated = repeatedKey(root);
  if (repeated) throw syntaxError(`the key ${String(repeated)} is repeated`, repeated.range[0]);
  try {
    const value: unknown = document?.toJS({ maxAliasCount: LIMITS.yamlAliases });
    return { file, value, root, lineAt, lineOf: (path) => lineAt(offsetOf(root, path)) };
  } catch (aliasError) {
    throw syntaxError((aliasError as Error).message);
  }
}

/** `value` on one line, safe in both block and flow context. */
export function yamlInline(value: string | number | boolean | null | readonly string[]): string {
  const options = { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0, blockQuote: false } as const;
  // YAML 1.1 quotes more (`no`, dates), so other readers of the file get the same value.
  return stringify([value], { ...options, doubleQuotedAsJSON: true, compat: 'yaml-1.1' })
    .trim()
    .slice(1, -1);
}

export const isYamlMap = (node: unknown): node is YamlMap => isMap(node);
export const isYamlList = (node: unknown): node is YamlList => isSeq(node);
export const isYamlScalar = (node: unknown): node is YamlScalar => isScalar(node);
export type YamlNode = ParsedNode;
export type YamlMap = Extract<ParsedNode, { items: { key: unknown }[] }>;
export type YamlList = Exclude<Extract<ParsedNode, { items: unknown[] }>, YamlMap>;
export type YamlScalar = Extract<ParsedNode, { value: unknown }>;

function tokensOf(text: string, nestingError: (offset: number) => FileFailure): CST.Token[] {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > LIMITS.nesting) throw nestingError(parser.offset);
  }
  return [...tokens, ...parser.end()];
}

function repeatedKey(node: ParsedNode | null): YamlScalar | undefined {
  if (isYamlList(node)) {
    for (const item of node.items) {
      const repeated = repeatedKey(item);
      if (repeated) return repeated;
    }
  } else if (isYamlMap(node)) {
    const keys = new Set<unknown>();
    for (const { key, value } of node.items) {
      if (isYamlScalar(key) && keys.has(key.value)) return key;
      if (isYamlScalar(key)) keys.add(key.value);
      const repeated = repeatedKey(value);
      if (repeated) return repeated;
    }
  }
  return undefined;
}

function offsetOf(root: ParsedNode | null, path: KeyPath): number {
  let node = root;
  let offset = root?.range[0] ?? 0;
  for (const step of path) {
    const pair = isYamlMap(node) ? node.items.find(({ key }) => String(key) === String(step)) : undefined;
    const item = isYamlList(node) ? node.items[Number(step)] : undefined;
    const start = pair?.key ?? item;
    if (!isNode(start)) break;
    offset = start.range[0];
    node = pair?.value ?? item ?? null;
  }
  return offset;
}
