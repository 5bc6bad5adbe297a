import type { StaleLoreOptions } from '../../../../src/checks/skills/stale-lore/index.ts';
import { runCheck } from '../../../../src/core/index.ts';
import { withdrawal } from '../../../../src/tools/withdrawal/index.ts';
import { contextFor } from '../../../support/run.ts';
import { type Files, makeTree } from '../../../support/tree.ts';
import { daysAgo, json, skill } from '../usage/support.ts';

export { age, daysAgo, json } from '../usage/support.ts';

export const LORE_SKILLS =
  'brainstorming-lore create-area create-bot create-project save-to-lore stale-lore transmute-lore use-lore vespi'.split(
    ' ',
  );
export const BLOCK = '<!-- lore:always-on -->\nRead lore/ first.\n<!-- /lore:always-on -->\n';

export const skills = (names: string[], folder = 'skills'): Files =>
  Object.assign({}, ...names.map((name) => skill(name, '', folder)));

export const makeKit = (names: string[], files: Files = {}) => makeTree({ ...skills(names), ...files });

export const receipt = (capability: string, more = {}, days = 2) => ({
  capability,
  status: 'verified',
  at: daysAgo(days),
  ...more,
});

export const receiptFile = (capability: string, content: unknown = receipt(capability)) => ({
  [`.lore/receipts/${capability}.json`]: `${json(content)}\n`,
});

/** A run with the kit named as its own tree, unless `trees` says otherwise. `later` moves the clock by days. */
export function staleLore(
  kit: string,
  {
    later = 0,
    home,
    lang,
    dryRun,
    ...options
  }: StaleLoreOptions & { later?: number; home?: string; lang?: 'en'; dryRun?: boolean } = {},
) {
  const context = contextFor(kit, { now: new Date(daysAgo(-later)), lang, ...(home && { home }) });
  const result = runCheck(withdrawal, context, { trees: [kit], mode: dryRun ? 'preview' : 'fix', ...options });
  const { evaluadas, retiros } = result.fields;
  return {
    ...result,
    retiros,
    of: Object.fromEntries(evaluadas.map((evaluada) => [evaluada.capacidad, evaluada])),
    withdrawn: retiros.map(({ capacidad }) => capacidad),
    report: result.lines.map((line) => (typeof line === 'string' ? line : line.text)).join('\n'),
  };
}
