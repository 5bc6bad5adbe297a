import * as v from 'valibot';
import { described } from '../../../core/index.ts';
import { type Fields } from '../../../project/docs-index/index.ts';

/** The fields of an entry, as they should be written. Operations are held to this; the audit reads more leniently. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- the inferred type is the definition
export function fieldSchemas() {
  const line = v.pipe(v.string(), v.regex(/^\S(?:.*\S)?$/, 'expected one line of text, with no space around it'));
  return {
    concept: described(line, "The entry's unique name."),
    file: described(line, 'The doc, relative to the repository.'),
    read_when: described(line, 'When an agent should read the doc.'),
    tags: described(v.array(line), 'Topics. A concept spread over several files shares one.'),
    related_code: described(v.array(line), 'The files, folders or globs that the doc describes.'),
    confidence: described(
      v.picklist(['ai_categorized', 'user_confirmed']),
      'Whether a person has confirmed the entry.',
    ),
    last_verified: described(v.pipe(v.string(), v.isoDate()), 'When a person last checked the entry.'),
    superseded_by: described(v.nullable(line), 'The concept that replaces this one.'),
    verified_code: described(v.nullable(line), 'A fingerprint of related_code, written by docs-index verify.'),
  } satisfies Record<keyof Fields, v.GenericSchema>;
}

export function indexSchema(): v.GenericSchema {
  const { concept, file, read_when, ...optional } = fieldSchemas();
  return v.looseObject({
    schema_version: v.optional(v.literal(1)),
    last_updated: v.optional(v.string()),
    source_of_truth_dir: v.optional(v.pipe(v.string(), v.description('The folder whose docs the index should cover.'))),
    entries: v.array(v.looseObject({ concept, file, read_when, ...v.partial(v.object(optional)).entries })),
  });
}
