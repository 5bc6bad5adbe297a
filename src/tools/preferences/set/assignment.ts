import { clip, Failure, parseJsonOrUndefined } from '../../../core/index.ts';
import { type Path, problemsIn, type Schema, valuesOf } from '../../../project/preferences/index.ts';

export interface Assignment {
  /** Dotted, as `review.rounds`. */
  key: string;
  path: Path;
  value: unknown;
}

const MOST_STEPS = 10;
const SHOWN_CHARACTERS = 200;

/** Reads `a.b=VALUE`, where VALUE is JSON or else text. Throws when the schema rejects it. */
export function assignmentOf(written: string, schema: Schema): Assignment {
  const refused = (why: string): Failure => new Failure('usage', `--set ${clip(why, SHOWN_CHARACTERS)}.`);
  const equals = written.indexOf('=');
  const [key, text] = [written.slice(0, equals).trim(), written.slice(equals + 1)];
  const path = key.split('.');
  if (equals < 0 || path.includes('') || path.length > MOST_STEPS) throw refused(`takes KEY=VALUE, not ${written}`);
  if (path[0] === '$schema') throw refused('does not change $schema, which is no preference');
  const json = parseJsonOrUndefined(text);
  const value = json === undefined ? text : json;
  const [problem] = problemsIn(valuesOf([{ path, value }]), schema);
  if (problem) throw refused(`${problem.path.join('.')}: ${problem.text}`);
  return { key, path, value };
}
