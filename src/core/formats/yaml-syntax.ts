import { Document, isMap, isScalar, isSeq, type ParsedNode, parseDocument } from 'yaml';
import { lazy } from '../collections.ts';

export type YamlNode = ParsedNode;
export type YamlMap = Extract<ParsedNode, { items: { key: unknown }[] }>;
export type YamlList = Exclude<Extract<ParsedNode, { items: unknown[] }>, YamlMap>;
export type YamlScalar = Extract<ParsedNode, { value: unknown }>;

export const isYamlMap = (node: unknown): node is YamlMap => isMap(node);
export const isYamlList = (node: unknown): node is YamlList => isSeq(node);
export const isYamlScalar = (node: unknown): node is YamlScalar => isScalar(node);

/**
 * The syntax tree of a text that `parseYaml` has accepted. Edit by splicing its ranges: writing a document out again
 * loses its layout.
 */
export function yamlSyntax(text: string): YamlNode | null {
  // The check for repeated keys is quadratic, and has been made already.
  return parseDocument(text, { uniqueKeys: false, prettyErrors: false }).contents;
}

// Making a document costs more than writing a value. It quotes what YAML 1.1 would misread too (`no`, dates).
const scratch = lazy(() => new Document(null, { compat: 'yaml-1.1' }));
const ONE_LINE = {
  collectionStyle: 'flow',
  flowCollectionPadding: false,
  lineWidth: 0,
  blockQuote: false,
  doubleQuotedAsJSON: true,
} as const;

// Loading the library costs a fifth of a draft, so it is not asked about text whose form is beyond doubt.
const SURELY_PLAIN = /^(?!(?:[yn]|yes|no|on|off|true|false|null|e[-+]?\d+)$)[a-z][\w ./()“”;\xc0-\u024f-]*(?<! )$/i;
const SURELY_QUOTED = /^(?=.*(?:: |,))[ !#-~“”…\xc0-\u024f]*$/;

/** `value` on one line, safe in both block and flow context. */
export function yamlInline(value: string | null | readonly string[]): string {
  if (value === null) return 'null';
  if (typeof value !== 'string') return `[${value.map(yamlInline).join(', ')}]`;
  if (SURELY_PLAIN.test(value)) return value;
  if (SURELY_QUOTED.test(value)) return JSON.stringify(value);
  const document = scratch();
  document.contents = document.createNode([value], { aliasDuplicateObjects: false });
  return document.toString(ONE_LINE).trim().slice(1, -1);
}
