import { nameOf, nearest, parentOf, rule, type Severity } from '../../../core/index.ts';
import { claimHit, offer } from '../claim.ts';
import { type Lost, lossesOf, pastFor, type Removed, removedBy, sayWhen } from '../lost.ts';
import type { Claims } from '../model.ts';
import { type Stated, stated } from '../text/spots.ts';
import { describesProject } from '../text/statements.ts';
import { hasStandIn, isGenerated } from '../text/names.ts';
import { type Placed, placedTrees } from './placing.ts';

interface DeadEntry {
  reference: string;
  evidence: Removed | { kind: 'missing'; path: string };
  suggestion: string | undefined;
}

/** A tree with more entries missing than this may show how such a project usually looks. */
const RARE_SHARE = 0.1;

export const deadTreeEntry = rule<Claims, DeadEntry>({
  code: 'dead-tree-entry',
  severity: 'error',
  meaning:
    'A drawn tree of the project shows a file or folder that is not there. A warning when git did not see it go.',
  remedy: 'Remove the entry, or draw it where it is now.',
  advisesItself: true,
  say: {
    en: ({ reference, evidence, suggestion }) => {
      const truth = evidence.kind === 'removed' ? `was removed ${sayWhen(evidence)}` : 'does not exist';
      return `The tree shows ${reference}, but ${evidence.path} ${truth}.${offer(suggestion) || ' Remove or move the entry.'}`;
    },
  },
  find(claims) {
    const { project } = claims;
    const absent = placedTrees(claims).flatMap((tree) => {
      const own = tree.filter(({ exists }) => !exists);
      return own.map((entry) => ({ ...entry, isRare: own.length <= RARE_SHARE * tree.length }));
    });
    if (absent.length === 0) return [];
    const inSight = stated(absent).filter(({ target }) => !project.isOutOfSight(target) && !claims.isIgnored(target));
    const ignored = project.ignored(inSight.map(({ target }) => target));
    const dead = inSight.filter(({ target }) => !ignored.has(target));
    const past = pastFor(
      claims,
      dead,
      dead.map(({ target }) => target),
    );
    const losses = lossesOf(past, dead, ({ target }) => target);
    return dead.map((entry) => {
      const { document, line, text, target } = entry;
      const lost = losses.get(entry);
      const namesakes = project
        .index()
        .named(nameOf(target))
        .filter((path) => project.exists(path));
      const siblings = project.list(parentOf(target)).map(({ name }) => name);
      return claimHit(document, line.number, severityOf(entry, lost), {
        reference: text,
        evidence: lost ? removedBy(target, lost.loss.commit) : { kind: 'missing' as const, path: target },
        suggestion: namesakes.length === 1 ? namesakes[0] : lost ? undefined : nearest(nameOf(target), siblings),
      });
    });
  },
});

function severityOf(
  { document, stance, text, target, isRare }: Stated<Placed & { isRare: boolean }>,
  lost: Lost | undefined,
): Severity {
  const isAsserted = stance === 'plain' || stance === 'pointed';
  if (lost?.witness) return isAsserted || describesProject(document) ? 'error' : 'warning';
  const isMeant = isAsserted && !hasStandIn(text) && !isGenerated(target);
  return isMeant && (lost || (isRare && describesProject(document))) ? 'warning' : 'info';
}
