import {
  FileFailure,
  type JsoncNode,
  jsoncProperty,
  jsoncTokens,
  parseJsonc,
  type Splice,
} from '../../../core/index.ts';
import {
  differences,
  type Path,
  type PrefsFile,
  readCatalog,
  scanCatalog,
  type Schema,
  valueAt,
  valuesOf,
} from '../../../project/preferences/index.ts';
import { activeLines, INDENT, OWN_VALUES } from './render.ts';
import { addRoot, pastTrailingComments, spliceInto } from './splices.ts';

const tokensOf = (text: string): string[] => jsoncTokens(text).map(({ token }) => token);

/** Sets one value in the overlay, and checks that no other changed. Every comment stays. */
export function setValue(file: PrefsFile, schema: Schema, path: Path, value: unknown): void {
  const { values } = readCatalog(file, schema);
  if (JSON.stringify(valueAt(values, path)) === JSON.stringify(value)) return;
  if (!scanCatalog(file.read()).root) addRoot(file);
  const text = file.read();
  const { root } = parseJsonc(text, file.path);
  if (root) spliceInto(file, splicesFor(text, root, path, value));
  if (differences(valuesOf([{ path, value }], values), readCatalog(file, schema).values).length > 0)
    throw new FileFailure('file-invalid', file.path, `${path.join('.')} would not keep this value`);
}

function splicesFor(text: string, node: JsoncNode, path: Path, value: unknown): Splice[] {
  const [name, ...rest] = path;
  if (name === undefined || node.type !== 'object') return [replacement(text, node, nested(path, value))];
  const member = jsoncProperty(node, name)?.children?.[1];
  return member ? splicesFor(text, member, rest, value) : insertion(text, node, name, nested(rest, value));
}

function replacement(text: string, { offset, length }: JsoncNode, value: unknown): Splice {
  const comments = tokensOf(text.slice(offset, offset + length)).filter((token) => token.startsWith('/'));
  const kept = comments.map((comment) => `${comment}\n${indentAt(text, offset)}${INDENT}`).join('');
  return { start: offset, end: offset + length, text: kept + JSON.stringify(value) };
}

/** A top-level key goes after its switched-off section. Any other goes last in its object. */
function insertion(text: string, object: JsoncNode, name: string, value: unknown): Splice[] {
  const members = object.children ?? [];
  const close = object.offset + object.length - 1;
  const sectionEnd = object.parent ? undefined : scanCatalog(text).ends.get(name);
  const underSection = sectionEnd !== undefined && followsWholeMembers(text, members, sectionEnd);
  const contentEnd = text.slice(0, close).trimEnd().length;
  const at = pastTrailingComments(text, underSection ? sectionEnd : contentEnd);
  const last = members.findLast((member) => member.offset < at);
  const lastEnd = last ? last.offset + last.length : at;
  const needsComma = last !== undefined && !tokensOf(text.slice(lastEnd, at)).includes(',');

  const indent = last ? indentAt(text, last.offset) : indentAt(text, object.offset) + INDENT;
  const isOneLine = !text.slice(object.offset, close).includes('\n');
  const lines = isOneLine
    ? ` ${JSON.stringify(name)}: ${JSON.stringify(value)},`
    : ['', ...(underSection ? [OWN_VALUES] : []), ...activeLines(name, value, indent)].join('\n');
  // A file that is plain JSON stays so.
  const added = !underSection && (needsComma || !last) ? lines.slice(0, -1) : lines;
  if (!needsComma) return [{ start: at, end: at, text: added }];
  return [{ start: lastEnd, end: at, text: `,${text.slice(lastEnd, at)}${added}` }];
}

/** Comments may stand anywhere, also inside a member or before its comma. */
function followsWholeMembers(text: string, members: readonly JsoncNode[], at: number): boolean {
  const isInside = members.some(({ offset, length }) => offset < at && at < offset + length);
  return !isInside && tokensOf(text.slice(at)).find((token) => !token.startsWith('/')) !== ',';
}

function nested(path: Path, value: unknown): unknown {
  return path.reduceRight((inner, name) => ({ [name]: inner }), value);
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1, offset))?.[0] ?? '';
}
