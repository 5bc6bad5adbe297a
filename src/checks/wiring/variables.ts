import { type Hit, rule } from '../../core/index.ts';
import type { Launch } from '../../project/setup/index.ts';
import { lossOf, placeIn } from './launch.ts';
import { type Wiring, wiringHit } from './model.ts';

interface Unset {
  reference: string;
  why: string;
  loss: string;
}

const PLUGIN_VARIABLE = /\$\{CLAUDE_PLUGIN_(?:ROOT|DATA)\}/;
const OUTSIDE_PLUGIN = 'is set only in a plugin';

export const unsetVariable = rule<Wiring, Unset>({
  code: 'unset-variable',
  severity: 'error',
  meaning:
    "A hook's path starts with a variable that has no value there: a plugin's outside a plugin, `${CLAUDE_SKILL_DIR}`, or one in single quotes.",
  remedy:
    'Start the path with `"${CLAUDE_PROJECT_DIR}"`, or in a plugin or a skill with `"${CLAUDE_PLUGIN_ROOT}"`. Under `args`, leave out the quotes.',
  say: { en: ({ reference, why, loss }) => `${reference} ${why}, so ${loss}.` },
  find: ({ setup }) => setup.launches().flatMap((launch) => (launch.kind === 'server' ? [] : unsetIn(launch))),
});

function unsetIn(launch: Launch): Hit<Unset>[] {
  const { owner, words, kind } = launch;
  const command = words.join(' ');
  const hit = (reference: string, why: string): Hit<Unset>[] => [
    wiringHit(placeIn(launch, reference), { reference, why, loss: lossOf(launch) }),
  ];
  const written = (name: string): string => (command.includes(`\${${name}}`) ? `\${${name}}` : `$${name}`);
  // The client refuses such a hook unread, whatever tests it makes.
  const refused = kind === 'hook' && owner.kind === 'project' && PLUGIN_VARIABLE.exec(command);
  if (refused) return hit(refused[0], OUTSIDE_PLUGIN);
  return launch.calls().flatMap(({ base, unexpanded, isOptional }) => {
    if (isOptional) return [];
    if (unexpanded) return hit(unexpanded, words.length > 1 ? 'needs braces beside args' : 'is quoted as plain text');
    if (base === 'plugin' && owner.kind === 'project') return hit(written('CLAUDE_PLUGIN_ROOT'), OUTSIDE_PLUGIN);
    return base === 'skill' ? hit(written('CLAUDE_SKILL_DIR'), 'is empty in a hook') : [];
  });
}
