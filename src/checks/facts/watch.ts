import { type Context, lazy, modelOf } from '../../core/index.ts';
import { type Breach, breachesOf, type Facts, factsOf, type Standing } from '../../project/facts/index.ts';

export interface Watched extends Standing {
  /** Of its proofs that are gone. */
  breaches: Breach[];
}

const watchedIn = modelOf((context): Watched[] => {
  const standing = factsOf(context).watched();
  const breaches = breachesOf(
    context,
    standing.flatMap(({ statement }) => statement.proof),
  );
  return standing.map((one) => ({
    ...one,
    breaches: one.statement.proof.flatMap((proof) => breaches.get(proof) ?? []),
  }));
});

/** Every recorded statement that still stands, with what has become of its proof. */
export class Watch {
  readonly context: Context;

  constructor(context: Context) {
    this.context = context;
  }

  get facts(): Facts {
    return factsOf(this.context);
  }

  get statements(): Watched[] {
    return watchedIn(this.context);
  }

  /** As they stood before any fix. */
  readonly atFirst = lazy(() => this.statements);
}
