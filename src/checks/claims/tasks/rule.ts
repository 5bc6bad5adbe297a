import { nearest, rule, type Severity } from '../../../core/index.ts';
import type { Document } from '../../../project/documents/index.ts';
import type { Runner } from '../../../project/manifests/index.ts';
import { claimHit, offer } from '../claim.ts';
import type { Claims } from '../model.ts';
import { hasStandIn, isIllustrative, isRecordOfThePast } from '../text/names.ts';
import { stanceOf } from '../text/wording.ts';
import { invocationsIn } from './invocations.ts';
import { type Lookup, lookUp } from './lookup.ts';

const USUAL = /^(?:build|test|lint|dev|start|format|typecheck|type-check|check|clean|install|all)$/;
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
  suggestion: string | undefined;
}

export const deadScript = rule<Claims, DeadTask>({
  code: 'dead-script',
  severity: 'error',
  meaning:
    "A command names a script, target or task that is not defined: of npm, pnpm, yarn, bun, make, just, Task, mise, Composer, Deno or Poe, or an alias of Cargo. `cd`, workspace flags and includes are followed. A warning in a prompt or a doc, and where the name may be a program's (`pnpm typecheck`).",
  remedy: 'Write its present name, or define it.',
  say: {
    en: ({ reference, runner, manifest, suggestion }) =>
      `${reference} is not ${NOUNS[runner] ?? 'a task'} in ${manifest}.${offer(suggestion) || ' Write its present name, or define it.'}`,
  },
  *find({ manifests, documents, failures }) {
    for (const document of documents) {
      const lookups = invocationsIn(document).flatMap((one) => lookUp(manifests.tasks(), one, document) ?? []);
      const countOf = (wanted: Lookup['defined']): number =>
        new Set(lookups.filter(({ defined }) => defined === wanted).map(({ invocation }) => invocation.name)).size;
      const balance = countOf('yes') - countOf('no');
      for (const lookup of lookups) {
        const { name, runner, command } = lookup.invocation;
        const { taskFile } = lookup;
        if (!taskFile.tasks.has(name)) for (const failure of taskFile.failures) failures.set(failure.file, failure);
        if (lookup.defined === 'yes') continue;
        const data = { reference: name, runner, manifest: taskFile.file, suggestion: nearest(name, taskFile.tasks) };
        const quotes = data.suggestion === undefined ? undefined : taskFile.sources;
        const severity = severityOf(lookup, document, balance);
        yield { ...claimHit(document, command.passage.line.number, severity, data), quotes };
      }
    }
  },
});

/** `balance` is how many more of the document's tasks are defined than not. */
function severityOf({ invocation, defined }: Lookup, document: Document, balance: number): Severity {
  const { name, command, mayBe } = invocation;
  const { passage, whole } = command;
  const stance = stanceOf(passage, whole);
  const isShown = ['example', 'gone', 'disfavoured'].includes(stance) || hasStandIn(name) || isIllustrative(document);
  if (isShown || isRecordOfThePast(document, passage) || defined === 'elsewhere') return 'info';
  if (document.role !== 'prompt' && document.role !== 'doc')
    return mayBe === 'extension' || (mayBe === 'program' && !name.includes(':')) ? 'warning' : 'error';
  // A prompt or a doc may give the commands of any project, and names such as `build` are what it would then use.
  const isOurs = balance > 0 || (!document.isPortable && balance >= -1 && !USUAL.test(name));
  return isOurs && stance !== 'hedged' && stance !== 'optional' ? 'warning' : 'info';
}
