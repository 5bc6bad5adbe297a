import { type Hit, rule } from '../../core/index.ts';
import type { Launch } from '../../project/setup/index.ts';
import { lossOf, placeIn } from './launch.ts';
import { type Wiring, wiringHit } from './model.ts';

interface Unset {
  reference: string;
  why: string;
  loss: string;
  advice: string;
}

const PLUGIN_VARIABLE = /\$\{CLAUDE_PLUGIN_(?:ROOT|DATA)\}/;
const FROM_PROJECT = 'Start the path with "$CLAUDE_PROJECT_DIR".';

export const unsetVariable = rule<Wiring, Unset>({
  code: 'unset-variable',
  severity: 'error',
  meaning:
    "A hook's path starts with a variable that has no value there: a plugin's outside a plugin, `${CLAUDE_SKILL_DIR}`, or one in single quotes.",
  remedy: 'Write `"$CLAUDE_PROJECT_DIR"`, or `"${CLAUDE_PLUGIN_ROOT}"` in a plugin, in double quotes.',
  say: { en: ({ reference, why, loss, advice }) => `${reference} ${why}, so ${loss}. ${advice}` },
  find: ({ setup }) => setup.launches().flatMap((launch) => (launch.kind === 'server' ? [] : unsetIn(launch))),
});

function unsetIn(launch: Launch): Hit<Unset>[] {
  const { owner, words, kind } = launch;
  const hit = (reference: string, why: string, advice: string): Hit<Unset>[] => [
    wiringHit(placeIn(launch, reference), { reference, why, loss: lossOf(launch), advice }),
  ];
  const outsidePlugin = (variable: string): Hit<Unset>[] => hit(variable, 'is set only in a plugin', FROM_PROJECT);
  const written = (name: string): string => new RegExp(`\\$\\{${name}\\}`).exec(words.join(' '))?.[0] ?? `$${name}`;
  // The client refuses such a hook unread, whatever tests it makes.
  const refused = kind === 'hook' && owner.kind === 'project' && PLUGIN_VARIABLE.exec(words.join(' '));
  if (refused) return outsidePlugin(refused[0]);
  return launch.calls().flatMap(({ base, unexpanded, isOptional }) => {
    if (isOptional) return [];
    if (unexpanded)
      return words.length > 1
        ? hit(unexpanded, 'is not expanded where there are args', 'Write it with braces.')
        : hit(unexpanded, 'is quoted so that the shell does not expand it', 'Put it in double quotes.');
    if (base === 'plugin' && owner.kind === 'project') return outsidePlugin(written('CLAUDE_PLUGIN_ROOT'));
    const advice = owner.kind === 'plugin' ? 'Start the path with "${CLAUDE_PLUGIN_ROOT}".' : FROM_PROJECT;
    return base === 'skill' ? hit(written('CLAUDE_SKILL_DIR'), 'is empty in a hook', advice) : [];
  });
}
