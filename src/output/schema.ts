import * as v from 'valibot';
import { SEVERITIES, STATUSES } from '../core/index.ts';

/** The members that every command's JSON has. Each command adds its own. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- the inferred type is the definition
export function documentSchema() {
  const count = v.pipe(v.number(), v.integer(), v.minValue(0));
  const finding = v.object({
    code: v.string(),
    severity: v.picklist(SEVERITIES),
    file: v.pipe(v.string(), v.description("From the project's root, with forward slashes.")),
    line: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
    subject: v.optional(v.pipe(v.string(), v.description('What the finding is about within its file.'))),
    message: v.string(),
    status: v.picklist(STATUSES),
    fixable: v.optional(v.pipe(v.boolean(), v.description('Whether --fix removes it.'))),
  });
  return v.object({
    schema: v.literal(1),
    command: v.string(),
    report: v.pipe(v.string(), v.description('The text that a person would see.')),
    totals: v.pipe(
      v.object({ error: count, warning: count, info: count }),
      v.description('The findings that are not fixed.'),
    ),
    findings: v.array(finding),
    coverage: v.object({
      checked: v.pipe(v.record(v.string(), count), v.description('How many of each kind of thing were looked at.')),
      notChecked: v.array(v.object({ what: v.string(), why: v.string() })),
    }),
    error: v.optional(
      v.pipe(
        v.object({ code: v.string(), message: v.string() }),
        v.description('Only when the command could not run.'),
      ),
    ),
  });
}

export type Document = v.InferOutput<ReturnType<typeof documentSchema>>;
