import * as v from 'valibot';
import { type ParsedDocument, parseJsonc, validate } from '../../../core/index.ts';
import { type Fields } from '../../../project/docs-index/index.ts';
import { fieldSchemas } from './schema.ts';

/** `confidence` and `last_verified` are not among these: only a person sets them. */
type Description = Partial<Pick<Fields, 'read_when' | 'tags' | 'related_code'>>;

/** `line` picks one of several entries that share a concept. */
export interface Target {
  concept: string;
  line?: number | undefined;
}

export type Operation =
  | ({ op: 'add'; file: string; concept?: string | undefined } & Description)
  | ({ op: 'update'; rename?: string | undefined } & Target & Description)
  | ({ op: 'move'; file: string } & Target)
  | ({ op: 'remove' } & Target)
  | ({ op: 'supersede'; by: string | null } & Target);

export function operationsSchema(): v.GenericSchema<unknown, Operation[]> {
  const { concept, file, read_when, tags, related_code, superseded_by } = fieldSchemas();
  const description = v.partial(v.object({ read_when, tags, related_code })).entries;
  const target = { concept, line: v.optional(v.number()) };
  return v.array(
    v.variant('op', [
      v.strictObject({ op: v.literal('add'), file, concept: v.optional(concept), ...description }),
      v.strictObject({ op: v.literal('update'), ...target, rename: v.optional(concept), ...description }),
      v.strictObject({ op: v.literal('move'), ...target, file }),
      v.strictObject({ op: v.literal('remove'), ...target }),
      v.strictObject({ op: v.literal('supersede'), ...target, by: superseded_by }),
    ]),
  );
}

export function parseOperations(text: string, source: string): { operations: Operation[]; document: ParsedDocument } {
  const document = parseJsonc(text, source);
  return { operations: validate(operationsSchema(), document), document };
}
