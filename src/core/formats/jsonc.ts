import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { lazy } from '../collections.ts';
import { FileFailure } from '../failure.ts';
import { LIMITS } from '../limits.ts';
import { lineFinder } from '../text.ts';
import { assertParsableSize, type KeyPath, type ParsedDocument, tooDeep } from './document.ts';
import { parseJsonOrUndefined } from './json.ts';

export type JsoncNode = Node;

export interface JsoncDocument extends ParsedDocument {
  /** The syntax tree, for splices: the library's `modify` moves and drops comments. */
  root: JsoncNode | undefined;
}

const OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };

/** JSON with comments and trailing commas. Objects have no prototype, and the last of a repeated key wins. */
export function parseJsonc(text: string, file: string): JsoncDocument {
  assertParsableSize(text, file);
  const finder = lazy(() => lineFinder(text));
  const lineAt = (offset: number): number => finder()(offset);
  const tree = lazy(() => syntaxTree(text, file, lineAt));
  // Plain JSON, as in the large files that programs write, is read ten times as fast by the native parser.
  let value = parseJsonOrUndefined(text);
  if (value === undefined || !dropPrototypes(value, LIMITS.nesting)) {
    const root = tree();
    value = root && getNodeValue(root);
  }
  return {
    file,
    value,
    get root() {
      return tree();
    },
    lineOf: (path) => lineAt(offsetOf(tree(), path)),
  };
}

/** False when the value is nested more deeply than `levels`. */
function dropPrototypes(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  if (!Array.isArray(value)) Object.setPrototypeOf(value, null);
  return levels > 0 && Object.values(value).every((member) => dropPrototypes(member, levels - 1));
}

function syntaxTree(text: string, file: string, lineAt: (offset: number) => number): JsoncNode | undefined {
  // That takes a second pass, which few texts have enough brackets to need.
  if (text.split(/[[{]/, LIMITS.nesting + 2).length > LIMITS.nesting + 1)
    assertShallow(text, (offset) => tooDeep(file, lineAt(offset)));
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, OPTIONS);
  const [error] = errors;
  if (!error) return root;
  const detail = printParseErrorCode(error.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  throw new FileFailure('file-syntax', file, detail, lineAt(error.offset));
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
