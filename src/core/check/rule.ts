import type { FileFailure } from '../failure.ts';
import type { Edit } from '../files/edits.ts';
import type { Workspace } from '../files/workspace.ts';
import type { Place, RuleInfo, Severity } from '../findings.ts';
import type { InLanguages, Phrase } from '../language.ts';

/** One thing that a rule has found. */
export interface Hit<Data> extends Place {
  /** What its sentence needs. */
  data: Data;
  /** Where its evidence is weaker or stronger than the rule's usual. */
  severity?: Severity | undefined;
  /** Neither proven nor likely, so it is listed only on request. */
  isGuess?: boolean | undefined;
  /** Applied together or not at all. */
  edits?: readonly Edit[] | undefined;
  /** The tree that the edits are for, when it is not the project. */
  workspace?: Workspace | undefined;
  /** What the edits do, said once they have worked. */
  mended?: Phrase | undefined;
  /** Why a fix that we know of is not made. */
  obstacle?: Phrase | undefined;
  /** Other files whose text the sentence holds. It is as private as they are. */
  quotes?: readonly string[] | undefined;
  /** Its own members of the JSON document. */
  members?: object | undefined;
}

/** A hit of one of a family's codes. `Data` maps each code to what its sentence needs. */
export type HitOf<Data> = { [Code in keyof Data & string]: Hit<Data[Code]> & { code: Code } }[keyof Data & string];

/** All that there is to know about a code, but for how it is found. */
export interface RuleText<Data> extends Omit<RuleInfo, 'code'> {
  say: InLanguages<(data: Data) => string>;
}

/** A hit that knows its rule. */
export interface Found extends Hit<unknown> {
  code: string;
  severity: Severity;
  rule: RuleInfo;
  say: Phrase;
}

/** One code, or several that a single look at the model tells apart. */
export interface Rule<Model> {
  codes: readonly RuleInfo[];
  find: (model: Model) => Found[];
}

/** Each code once, though several rules may report it. */
export function codesIn(rules: readonly Rule<never>[]): RuleInfo[] {
  return [...new Map(rules.flatMap(({ codes }) => codes).map((info) => [info.code, info])).values()];
}

export function rule<Model, Data>(
  definition: RuleText<Data> & { code: string; find: (model: Model) => Iterable<Hit<Data>> },
): Rule<Model> {
  const { code, find } = definition;
  return family<Model, Record<string, Data>>({ [code]: definition }, (model) =>
    Array.from(find(model), (hit) => ({ ...hit, code })),
  );
}

export function family<Model, Data>(
  texts: { [Code in keyof Data]: RuleText<Data[Code]> },
  find: (model: Model) => Iterable<HitOf<Data>>,
): Rule<Model> {
  const entries = Object.entries(texts as Record<string, RuleText<unknown>>);
  const rules = new Map(entries.map(([code, text]) => [code, { ...text, code }]));
  const bound = (hit: HitOf<Data>): Found => {
    const known = rules.get(hit.code) as RuleInfo & RuleText<unknown>;
    const say: Phrase = (lang) => (known.say[lang] ?? known.say.en)(hit.data);
    return { ...hit, severity: hit.severity ?? known.severity, rule: known, say };
  };
  return { codes: [...rules.values()], find: (model) => Array.from(find(model), bound) };
}

/** Every check's rule for what it could not read. List it last, since files are read on demand. */
export function unreadableRule<Model>(
  code: string,
  severity: Severity,
  failuresOf: (model: Model) => Iterable<Omit<Hit<unknown>, 'data' | 'file'> & { file?: string; failure: FileFailure }>,
): Rule<Model> {
  return rule<Model, FileFailure>({
    code,
    severity,
    isGap: true,
    meaning: 'A file or folder cannot be read or parsed, so nothing is concluded from it.',
    remedy: 'Remove the cause that the message names.',
    say: {
      en: (failure) => `Not checked: it ${failure.reason('en')}`,
      es: (failure) => `Sin revisar: ${failure.reason('es')}`,
      pt: (failure) => `Não verificado: ${failure.reason('pt')}`,
    },
    find: (model) =>
      Array.from(failuresOf(model), ({ failure, ...hit }) => ({
        file: failure.file,
        line: failure.line,
        ...hit,
        data: failure,
      })),
  });
}
