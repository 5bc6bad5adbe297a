import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { skillUsage } from '../../../../src/checks/skills/usage/index.ts';
import { runCheck } from '../../../../src/core/index.ts';
import { contextFor, NOW } from '../../../support/run.ts';
import { type Files, makeTree } from '../../../support/tree.ts';

export const daysAgo = (days: number) => new Date(Date.parse(NOW) - days * 86_400_000).toISOString();

/** Gives files, or every file of `files`, an age on disk. */
export function age(root: string, paths: string[] | Files, days: number) {
  for (const path of Array.isArray(paths) ? paths : Object.keys(paths))
    utimesSync(join(root, path), new Date(daysAgo(days)), new Date(daysAgo(days)));
  return root;
}

let serial = 0;
const record = (fields: object, days: number) =>
  JSON.stringify({ parentUuid: null, ...fields, uuid: `u${++serial}`, timestamp: daysAgo(days), cwd: '/demo' });

export const user = (content: unknown, days = 1) => record({ type: 'user', message: { role: 'user', content } }, days);
export const reply = (content: unknown[] = [{ type: 'text', text: 'done' }], days = 1) =>
  record({ message: { role: 'assistant', content }, type: 'assistant' }, days);
export const attachment = (fields: object, days = 1) => record({ attachment: fields, type: 'attachment' }, days);
export const listing = (names: string[], content = '') => attachment({ type: 'skill_listing', content, names });
export const tag = (name: string) =>
  `<command-message>${name}</command-message>\n<command-name>/${name}</command-name>`;
export const typed = (name: string, days = 1) => user(tag(name), days);

export function call(name: string, input: object, { days = 1, result = {} } = {}) {
  const id = `toolu_${++serial}`;
  const answer = user([{ tool_use_id: id, type: 'tool_result', content: 'ok', ...result }], days);
  return `${reply([{ type: 'tool_use', id, name, input }], days)}\n${answer}`;
}

/** A transcript file: a prompt, a reply, and then `lines`. */
export const session = (name: string, lines: string[], days = 1) => ({
  [`.claude/projects/-demo/${name}.jsonl`]: `${[user('hello', days), reply(undefined, days), ...lines].join('\n')}\n`,
});

/** Sessions that use nothing, spread over `days` days. */
export const quietSessions = ({ count = 12, days = 20, lines = [] as string[] } = {}): Files =>
  Object.assign(
    {},
    ...Array.from({ length: count }, (_, index) => session(`quiet-${index}`, lines, (days * (index + 1)) / count)),
  );

export const skill = (name: string, more = '', folder = '.claude/skills') => ({
  [`${folder}/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: Does ${name}.\n${more}---\nBody.\n`,
});

export const json = (value: unknown) => JSON.stringify(value, null, 2);

/** A home whose files were all put there long ago. */
export const makeHome = (files: Files) => age(makeTree(files), files, 90);

export function usage(home: string, { project = makeTree(), days = undefined as number | undefined } = {}) {
  const result = runCheck(skillUsage, contextFor(project, { home }), { days });
  const { window, items } = result.fields;
  const uses = Object.fromEntries(items.filter((item) => item.uses > 0).map((item) => [item.name, item.uses]));
  return { ...result, window, items, uses, item: Object.fromEntries(items.map((item) => [item.name, item])) };
}
