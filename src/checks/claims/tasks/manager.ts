import { childOf, groupBy, type Hit, rule } from '../../../core/index.ts';
import type { Document } from '../../../project/documents/index.ts';
import { LOCKFILES } from '../../../project/manifests/index.ts';
import { claimHit } from '../claim.ts';
import type { Claims } from '../model.ts';
import { commitsSinceBirthOf } from '../past.ts';
import { type Command, commandsOf } from '../text/commands.ts';
import { describesProject, isStatedAsFact } from '../text/statements.ts';

/** It works on the project's own packages, unlike `npm install -g` or `npm view`. */
const ON_THE_PROJECT = /^\w+ (?:(?:install|i|ci)$|(?:run|test|start)\b)/;

const INSTALL = /\b(?:install|i|ci)$/;
const MANAGERS = new Map(Object.entries(LOCKFILES));

interface WrongManager {
  reference: string;
  manager: string;
  manifest: string;
}

export const wrongManager = rule<Claims, WrongManager>({
  code: 'wrong-package-manager',
  severity: 'warning',
  meaning:
    "A command uses npm, pnpm, yarn or bun, and the project's lockfile is another one's. It is reported once for each list or block, and is a guess unless the document had the command before the old lockfile went.",
  remedy: "Write the command for the project's package manager.",
  advisesItself: true,
  say: {
    en: ({ reference, manager, manifest }) =>
      `${reference} is for another package manager: the project uses ${manager}, as ${manifest} shows. Write it for ${manager}.`,
  },
  *find(claims) {
    for (const document of claims.documents.filter(describesProject)) {
      const commands = commandsOf(document).filter(
        ({ words, folder }) =>
          MANAGERS.has(words[0] ?? '') && folder === undefined && ON_THE_PROJECT.test(words.join(' ')),
      );
      for (const [used = '', ofManager] of groupBy(commands, ({ words }) => words[0]))
        yield* outdated(claims, document, used, ofManager);
    }
  },
});

function outdated(
  { project, history }: Claims,
  document: Document,
  used: string,
  commands: Command[],
): Hit<WrongManager>[] {
  const lockfilesOf = (manager: string): string[] =>
    document.bases.flatMap((base) => MANAGERS.get(manager)?.map((name) => childOf(base, name)) ?? []);
  const present = (manager: string): string | undefined => lockfilesOf(manager).find((file) => project.exists(file));
  const manager = [...MANAGERS.keys()].find(present);
  const manifest = manager && present(manager);
  if (!manifest || present(used)) return [];
  const stated = commands.filter(
    ({ passage, whole }) => !passage.line.text.includes(manager) && isStatedAsFact({ document, passage, ...whole }),
  );
  if (stated.length === 0) return [];
  const remembered = history();
  const lockfiles = new Set(lockfilesOf(used));
  const commits = remembered ? commitsSinceBirthOf(remembered, project.checkout, [document.file]) : [];
  const removal = commits.find(({ files }) => files.some(({ path }) => lockfiles.has(path)));
  const [earlier] = (removal && remembered?.contentsAt([{ revision: `${removal.hash}^`, file: document.file }])) ?? [];
  const blocks = groupBy(stated, ({ passage }) => passage.block ?? passage.line.block);
  return [...blocks.values()]
    .flatMap((block) => block.slice(0, 1))
    .map(({ text, passage }) => {
      const reference = text.trim();
      // In a folder's own file, an install may be of something else.
      const isOfRoot = !INSTALL.test(reference) || /^\.|^[^/]*$/.test(document.file);
      const severity = isOfRoot && earlier?.includes(reference) ? 'warning' : 'info';
      return claimHit(document, passage.line.number, severity, { reference, manager, manifest });
    });
}
