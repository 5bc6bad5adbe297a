import { nearest, rule } from '../../../core/index.ts';
import type { Runner } from '../../../project/manifests/index.ts';
import { claimHit, offer } from '../claim.ts';
import type { Claims } from '../model.ts';
import { invocationsIn } from './invocations.ts';
import { leveller } from './level.ts';
import { lookUp } from './lookup.ts';

const NOUNS: Partial<Record<Runner, string>> = {
  npm: 'a script',
  composer: 'a script',
  make: 'a target',
  just: 'a recipe',
  cargo: 'an alias',
};

interface DeadTask {
  reference: string;
  runner: Runner;
  manifest: string;
  /** The manifest itself is gone. */
  isGone: boolean;
  suggestion: string | undefined;
}

export const deadScript = rule<Claims, DeadTask>({
  code: 'dead-script',
  severity: 'error',
  meaning:
    "A command names a script, target or task that is not defined: of npm, pnpm, yarn, bun, make, just, Task, mise, Composer, Deno or Poe, or an alias of Cargo. `cd`, workspace flags and includes are followed. A warning in a prompt or a doc, and where the name may be a program's (`pnpm typecheck`).",
  remedy: 'Write its present name, or define it.',
  say: {
    en: ({ reference, runner, manifest, isGone, suggestion }) => {
      const noun = NOUNS[runner] ?? 'a task';
      const truth = isGone ? `was ${noun} in ${manifest}, which is gone` : `is not ${noun} in ${manifest}`;
      return `${reference} ${truth}.${offer(suggestion)}`;
    },
  },
  *find({ manifests, documents, failures }) {
    for (const document of documents) {
      const lookups = invocationsIn(document).flatMap((one) => lookUp(manifests.tasks(), one, document) ?? []);
      if (lookups.length === 0) continue;
      const levelOf = leveller(manifests.tasks(), document, lookups);
      for (const lookup of lookups) {
        const { name, runner, command } = lookup.invocation;
        const { taskFile } = lookup;
        if (!taskFile.tasks.has(name)) for (const failure of taskFile.failures) failures.set(failure.file, failure);
        if (lookup.defined === 'yes') continue;
        const isGone = lookup.defined === 'once';
        const suggestion = isGone ? undefined : nearest(name, taskFile.tasks);
        const data = { reference: name, runner, manifest: taskFile.file, isGone, suggestion };
        const quotes = data.suggestion === undefined ? undefined : taskFile.sources;
        yield { ...claimHit(document, command.passage.line.number, levelOf(lookup), data), quotes };
      }
    }
  },
});
