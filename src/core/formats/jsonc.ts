import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { lazy } from '../collections.ts';
import { FileFailure } from '../failure.ts';
import { LIMITS } from '../limits.ts';
import { lineFinder } from '../text.ts';
import { assertParsableSize, type KeyPath, type ParsedDocument, tooDeep } from './document.ts';

export type JsoncNode = Node;

export interface JsoncDocument extends ParsedDocument {
  /** The syntax tree, for splices: the library's `modify` moves and drops comments. */
  root: JsoncNode | undefined;
  lineAt: (offset: number) => number;
}

const OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };

/** JSON with comments and trailing commas. Objects have no prototype, and the last of a repeated key wins. */
export function parseJsonc(text: string, file: string): JsoncDocument {
  assertParsableSize(text, file);
  const finder = lazy(() => lineFinder(text));
  const lineAt = (offset: number): number => finder()(offset);
  assertShallow(text, (offset) => tooDeep(file, lineAt(offset)));
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, OPTIONS);
  const [error] = errors;
  if (error) {
    const detail = printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw new FileFailure('file-syntax', file, detail, lineAt(error.offset));
  }
  const value: unknown = root && getNodeValue(root);
  return { file, value, root, lineAt, lineOf: (path) => lineAt(offsetOf(root, path)) };
}

const propertiesOf = new WeakMap<JsoncNode, Map<unknown, JsoncNode>>();

/** The `property` node under `key`; its children are the key and the value. */
export function jsoncProperty(object: JsoncNode | undefined, key: string): JsoncNode | undefined {
  if (object?.type !== 'object') return undefined;
  if (!propertiesOf.has(object))
    propertiesOf.set(object, new Map(object.children?.map((child) => [child.children?.[0]?.value, child])));
  return propertiesOf.get(object)?.get(key);
}

function assertShallow(text: string, nestingError: (offset: number) => FileFailure): void {
  let depth = 0;
  const enter = (offset: number): void => {
    if (++depth > LIMITS.nesting) throw nestingError(offset);
  };
  const leave = (): number => depth--;
  visit(text, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave }, OPTIONS);
}

function offsetOf(root: JsoncNode | undefined, path: KeyPath): number {
  let node = root;
  let offset = root?.offset ?? 0;
  for (const step of path) {
    const found = node?.type === 'array' ? node.children?.[Number(step)] : jsoncProperty(node, String(step));
    if (!found) break;
    offset = found.offset;
    node = found.type === 'property' ? found.children?.[1] : found;
  }
  return offset;
}
