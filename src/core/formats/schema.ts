import * as v from 'valibot';
import { isRecord } from '../collections.ts';
import { FileFailure } from '../failure.ts';
import { clip, didYouMean } from '../text.ts';
import type { ParsedDocument } from './document.ts';

type Issue = v.BaseIssue<unknown>;

/** The document's value, or a FileFailure at the first mistake. An empty file counts as an empty mapping. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  document: ParsedDocument,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, document.value ?? {});
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = (issue.path ?? []).map((step) => step.key as string | number);
  const where = path.length > 0 ? `${clip(path.join('.'), 100)}: ` : '';
  throw new FileFailure('file-invalid', document.file, where + describe(issue, schema, path), document.lineOf(path));
}

/** The description goes into the JSON Schema. */
export function described<Schema extends v.GenericSchema>(
  schema: Schema,
  description: string,
): v.GenericSchema<v.InferInput<Schema>, v.InferOutput<Schema>> {
  return v.pipe(schema, v.description(description));
}

function describe(issue: Issue, schema: v.GenericSchema, path: readonly (string | number)[]): string {
  if (issue.expected === 'never') return `unknown key${suggestion(issue.input, keysAt(schema, path.slice(0, -1)))}`;
  if (issue.received === 'undefined') return 'missing';
  if (issue.kind !== 'schema') return issue.message;
  const choices = [...(issue.expected ?? '').matchAll(/"([^"]*)"/g)].map((match) => match[1] ?? '');
  // Valibot calls an object with no prototype null.
  const received = isRecord(issue.input) && issue.received === 'null' ? 'Object' : issue.received;
  return `expected ${issue.expected}, got ${clip(received, 60)}${suggestion(issue.input, choices)}`;
}

function suggestion(word: unknown, candidates: readonly string[]): string {
  return typeof word === 'string' ? didYouMean(word, candidates) : '';
}

interface SchemaShape {
  entries?: Record<string, SchemaShape>;
  wrapped?: SchemaShape;
  item?: SchemaShape;
  value?: SchemaShape;
  options?: SchemaShape[];
}

/** The keys that the schema allows in the object at `path`. */
function keysAt(schema: object | undefined, path: readonly (string | number)[]): string[] {
  const { entries, wrapped, item, value, options } = (schema ?? {}) as SchemaShape;
  if (wrapped) return keysAt(wrapped, path);
  if (options) return options.flatMap((option) => keysAt(option, path));
  const [step, ...rest] = path;
  return step === undefined ? Object.keys(entries ?? {}) : keysAt(entries?.[step] ?? item ?? value, rest);
}
