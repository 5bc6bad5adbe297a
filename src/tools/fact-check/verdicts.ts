import * as v from 'valibot';
import { described } from '../../core/index.ts';
import { VERDICTS } from '../../project/facts/index.ts';

const LONGEST_TEXT = 500;
const MOST_PROOFS = 12;

export interface GivenStatement {
  line: number;
  words: string;
  verdict: (typeof VERDICTS)[number];
  proof?: ({ file: string; quote: string } | { glob: string; count: number } | { absent: string })[] | null | undefined;
  replacement?: string | null | undefined;
}

export function statementSchema(): v.GenericSchema<unknown, GivenStatement> {
  const short = v.pipe(v.string(), v.maxLength(LONGEST_TEXT, `longer than ${LONGEST_TEXT} characters`));
  const text = v.pipe(short, v.regex(/\S/, 'empty'));
  const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
  const proof = v.union([
    v.object({ file: text, quote: text }),
    v.object({ glob: text, count: whole }),
    v.object({ absent: text }),
  ]);
  return v.object({
    line: whole,
    words: described(text, 'As they stand on that line.'),
    verdict: v.picklist(VERDICTS),
    proof: v.nullish(v.pipe(v.array(proof), v.maxLength(MOST_PROOFS, `more than ${MOST_PROOFS}`))),
    replacement: v.nullish(described(short, 'Stands for the words.')),
  });
}

/** What `record` takes. */
export function verdictsSchema(): v.GenericSchema {
  return v.array(v.object({ id: v.string(), statements: v.array(statementSchema()) }));
}
