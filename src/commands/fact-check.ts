import { factCheck } from '../checks/facts/index.ts';
import { modeOf, runCheck } from '../core/index.ts';
import { planReading, recordReading } from '../tools/fact-check/index.ts';
import { defineCommand, inProject, readInput, unknownName, usageError, wholeNumber } from './shell/index.ts';

const FLAGS_OF: Record<string, string[]> = { '': ['fix'], plan: ['since', 'budget', 'batch'], record: [] };

export const main = defineCommand({
  name: 'fact-check',
  summary: `Watches the statements that a reader has tied to the code.

  plan [PATH…]    List the passages that a reader has still to see
  record FILE|-   Store a reader's verdicts, as far as the files bear them out`,
  operands: '[plan [PATH…] | record FILE]',
  flags: {
    fix: { help: 'Apply the replacements of untrue statements' },
    'dry-run': { help: 'Show what --fix, --undo or record would change, and write nothing' },
    since: { value: 'REV', help: 'plan: only what was written, or whose code changed, since the merge base with REV' },
    budget: { value: 'CHARS', help: 'plan: how much to list (default: 120000)' },
    batch: { value: 'N', help: 'plan: print this batch for a reader' },
  },
  undoes: true,
  languages: ['en'],
  // A package's own CLAUDE.md does not give it a record of its own.
  markers: ['.specture/fact-checks.json', '.specture/docs-index.yml', '.specture/checks.yml', '.claude-plugin'],
  run(context, flags, [action = '', ...operands]) {
    if (!Object.hasOwn(FLAGS_OF, action)) throw unknownName('action', action, ['plan', 'record']);
    const stray = Object.values(FLAGS_OF)
      .flat()
      .find((flag) => flag in flags && !FLAGS_OF[action]?.includes(flag));
    if (stray) throw usageError(action ? `--${stray} does not go with ${action}.` : `--${stray} goes with plan.`);
    if (action === '') return runCheck(factCheck, context, { mode: modeOf(flags) });
    if (action === 'plan')
      return planReading(context, {
        paths: operands.map((operand) => inProject(context.workspace.root, operand)),
        since: flags.since,
        budget: wholeNumber('budget', flags.budget),
        batch: wholeNumber('batch', flags.batch),
        countsOnly: 'brief' in flags && flags.batch === undefined,
      });
    const [file, extra] = operands;
    if (file === undefined || extra !== undefined) throw usageError('record takes one file, or - for standard input.');
    const { text, source } = readInput(file);
    return recordReading(context, text, source, flags['dry-run'] ?? false);
  },
});
