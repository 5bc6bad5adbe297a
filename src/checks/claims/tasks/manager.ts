import { childOf, groupBy, rule } from '../../../core/index.ts';
import { LOCKFILES } from '../../../project/manifests/index.ts';
import { claimHit } from '../claim.ts';
import type { Claims } from '../model.ts';
import { type Command, commandsOf } from '../text/commands.ts';
import { describesProject, isStatedAsFact } from '../text/statements.ts';

/** It works on the project's own packages, unlike `npm install -g` or `npm view`. */
const ON_THE_PROJECT = /^\w+ (?:(?:install|i|ci)$|(?:run|test|start)\b)/;

export const wrongManager = rule<Claims, { reference: string; manager: string; manifest: string }>({
  code: 'wrong-package-manager',
  severity: 'warning',
  meaning:
    "A command uses npm, pnpm, yarn or bun, and the project's lockfile is another one's. It is reported once for each list or block, and is a guess unless git saw the old lockfile go.",
  remedy: "Write the command for the project's package manager.",
  say: {
    en: ({ reference, manager, manifest }) =>
      `${reference} is for another package manager: the project uses ${manager}, as ${manifest} shows. Write it for ${manager}.`,
  },
  *find({ documents, project, history }) {
    const managers = new Map(Object.entries(LOCKFILES));
    const isForProject = ({ words, folder }: Command): boolean =>
      managers.has(words[0] ?? '') && folder === undefined && ON_THE_PROJECT.test(words.join(' '));
    for (const document of documents.filter(describesProject))
      for (const [used = '', commands] of groupBy(commandsOf(document).filter(isForProject), ({ words }) => words[0])) {
        const lockfilesOf = (manager: string): string[] =>
          document.bases.flatMap((base) => managers.get(manager)?.map((name) => childOf(base, name)) ?? []);
        const present = (manager: string): string | undefined =>
          lockfilesOf(manager).find((file) => project.exists(file));
        const manager = [...managers.keys()].find(present);
        const manifest = manager && present(manager);
        // Some other part of the project may use it.
        if (!manifest || present(used) || managers.get(used)?.some((name) => project.index().named(name).length > 0))
          continue;
        const wasUsed = Boolean(history()?.touching(lockfilesOf(used))?.length);
        const stated = commands.filter(
          ({ passage, whole }) =>
            !passage.line.text.includes(manager) && isStatedAsFact({ document, passage, ...whole }),
        );
        for (const [first] of groupBy(stated, ({ passage }) => passage.block ?? passage.line.block).values()) {
          if (!first) continue;
          const data = { reference: first.text.trim(), manager, manifest };
          yield claimHit(document, first.passage.line.number, wasUsed ? 'warning' : 'info', data);
        }
      }
  },
});
