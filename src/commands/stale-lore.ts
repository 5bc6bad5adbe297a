import { resolve } from 'node:path';
import { runCheck } from '../core/index.ts';
import { withdrawal } from '../tools/withdrawal/index.ts';
import { choice, defineCommand, usageError, wholeNumber } from './shell/index.ts';

export const main = defineCommand({
  name: 'stale-lore',
  summary: "Record in a kit's changelog the skills that leave no trace of use. It deletes nothing.",
  flags: {
    kit: { value: 'DIR', help: 'The folder that holds skills/ (default: the project)' },
    tree: { value: 'DIR', multiple: true, help: 'Where the skills are used; repeatable (default: the kit)' },
    days: { value: 'N', help: "The threshold (default: the kit's threshold_days, else 7)" },
    replace: { value: 'OLD=NEW', multiple: true, help: 'Announce NEW if OLD is withdrawn or gone; repeatable' },
    detector: { value: 'invocation', help: 'Judge skills that have no detector by their recorded runs' },
    'dry-run': { help: 'Show the diff, and write nothing' },
  },
  undoes: true,
  languages: ['es', 'en'],
  markers: ['stale-lore.yml', 'skills', '.claude/skills'],
  run: (context, flags) =>
    runCheck(withdrawal, context, {
      kit: flags.kit === undefined ? undefined : resolve(flags.kit),
      trees: flags.tree?.map((tree) => resolve(tree)),
      days: wholeNumber('days', flags.days),
      replacements: Object.fromEntries(flags.replace?.map(replacement) ?? []),
      detector: choice('detector', flags.detector, ['invocation']),
      mode: flags['dry-run'] ? 'preview' : 'fix',
    }),
});

function replacement(pair: string): [string, string] {
  const [, skill, successor] = /^([^=]+)=([^=]+)$/.exec(pair) ?? [];
  if (!skill || !successor) throw usageError(`--replace takes OLD=NEW, not ${pair}.`);
  return [skill.trim(), successor.trim()];
}
