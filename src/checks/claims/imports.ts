import { rule, type RuleText } from '../../core/index.ts';
import { IMPORT_HOPS } from '../../project/documents/index.ts';
import { claimHit } from './claim.ts';
import type { Claims } from './model.ts';
import { type DeadTarget, sayDead } from './paths/evidence.ts';

export const DEAD_IMPORT: RuleText<DeadTarget> = {
  severity: 'error',
  meaning:
    "Claude Code silently skips this `@import`. It reads imports from the importing file's folder, four deep, and not in code.",
  remedy: 'Write the path from that folder, or remove the import.',
  say: sayDead('is not loaded'),
};

/** An import of a file that exists, at the end of too long a chain. */
export const importTooDeep = rule<Claims, DeadTarget>({
  code: 'dead-import',
  ...DEAD_IMPORT,
  *find({ opened, references }) {
    const loaded = new Set(opened.flatMap(({ file, imports, hops }) => (hops === undefined ? [] : [file, ...imports])));
    for (const { reference, location } of references()) {
      const { form, document, passage, written } = reference;
      const isLast = form === 'import' && document.hops === IMPORT_HOPS;
      if (isLast && location.state === 'found' && !loaded.has(location.target))
        yield claimHit(document, passage.line.number, 'warning', {
          reference: written,
          evidence: { kind: 'too-deep' },
        });
    }
  },
});
