import { family, type Hit, type HitOf, lazy, nearest, stringsIn } from '../../core/index.ts';
import type { Component, ComponentFolder, ComponentKind } from '../../project/components/index.ts';
import { lineOfKey, type Wiring, wiringHit } from './model.ts';

type Data = Record<'unknown-agent' | 'unknown-skill', { reference: string; hint: string }>;

const BUILT_IN_AGENTS = ['general-purpose', 'Explore', 'Plan', 'claude', 'claude-code-guide', 'statusline-setup'];
const BUILT_IN_SKILLS = `batch claude-api code-review dataviz debug deep-research doctor fewer-permission-prompts init
  loop plugin-authoring review run run-skill-generator security-review simplify update-config verify
  workflow-authoring`.split(/\s+/);

/** Warnings, since a user may have one of that name in their own folder. */
export const unknownNames = family<Wiring, Data>(
  {
    'unknown-agent': {
      severity: 'warning',
      meaning: "A forked skill's `agent:` is neither built in nor the project's, so the general agent runs the skill.",
      remedy: "Write the `name` from the agent's frontmatter. A plugin's agent is `PLUGIN:NAME`.",
      say: {
        en: ({ reference, hint }) =>
          `No agent here is named ${reference}${hint}, so the general agent runs this skill.`,
      },
    },
    'unknown-skill': {
      severity: 'warning',
      meaning: "A name in an agent's `skills:` is neither built in nor the project's, so the agent runs without it.",
      remedy: "Write the name of the skill's folder, or remove it from the list.",
      say: {
        en: ({ reference, hint }) => `No skill here is named ${reference}${hint}, so this agent runs without it.`,
      },
    },
  },
  (wiring) => [wiring.setup.own, ...wiring.setup.plugins].flatMap((folder) => [...unknownIn(wiring, folder)]),
);

function* unknownIn({ setup, project }: Wiring, folder: ComponentFolder): Generator<HitOf<Data>> {
  const folders = [setup.own, ...setup.plugins];
  const isOurs = (name: string): boolean =>
    !name.includes(':') || setup.plugins.some((plugin) => name.startsWith(prefixOf(plugin)));
  const hit = (
    one: Component,
    key: string,
    reference: string,
    known: Map<string, string | undefined>,
    mayBeMeant: boolean,
  ): Hit<Data[keyof Data]> => {
    const place = { file: project.workspace.real(one.file), line: lineOfKey(one.text() ?? '', key) };
    const prefixed = [...known.keys()].find((name) => name.endsWith(`:${reference}`));
    const meant = prefixed ?? nearest(reference, known.keys());
    const hint = meant ? ` (did you mean ${meant}?)` : '';
    const source = known.get(meant ?? '');
    const quotes = source === undefined ? undefined : [source];
    return { ...wiringHit(place, { reference, hint }, mayBeMeant ? 'info' : 'warning'), quotes };
  };

  const agents = lazy(() => namesIn(BUILT_IN_AGENTS, folders, ['agent']));
  const skills = lazy(() => namesIn(BUILT_IN_SKILLS, folders, ['skill', 'command']));
  for (const one of folder.all()) {
    const key = one.kind === 'agent' ? 'skills' : 'agent';
    if (!one.text()?.includes(`\n${key}:`) || one.lackedKey()) continue;
    const { fields } = one.header();
    if (key === 'agent') {
      const [name] = fields.context === 'fork' ? stringsIn(fields.agent) : [];
      const known = agents();
      if (name && isOurs(name) && !known.has(name))
        yield { code: 'unknown-agent', ...hit(one, key, name, known, false) };
      continue;
    }
    const known = skills();
    // The client also takes a skill by its bare name, from any plugin that is installed.
    const hasOtherPlugins = Object.values(setup.setting('enabledPlugins')).includes(true);
    for (const name of stringsIn(fields.skills).flatMap((list) => list.match(/[^\s,]+/g) ?? []))
      if (isOurs(name) && ![...known.keys()].some((other) => other === name || other.endsWith(`:${name}`)))
        yield { code: 'unknown-skill', ...hit(one, key, name, known, hasOtherPlugins && !folder.isPlugin) };
  }
}

function prefixOf(folder: ComponentFolder): string {
  return folder.isPlugin ? `${stringsIn(folder.manifest().name)[0]}:` : '';
}

/** Each name, with the file that gives it. */
function namesIn(
  builtIn: readonly string[],
  folders: readonly ComponentFolder[],
  kinds: readonly ComponentKind[],
): Map<string, string | undefined> {
  const names = new Map<string, string | undefined>(builtIn.map((name) => [name, undefined]));
  for (const folder of folders)
    for (const one of kinds.flatMap((kind) => folder.of(kind)))
      for (const name of stringsIn([one.name, one.kind === 'agent' ? undefined : one.field('name')]))
        names.set(prefixOf(folder) + name, one.file);
  return names;
}
