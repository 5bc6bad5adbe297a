import { join } from 'node:path';
import { migrate } from '../../../src/tools/preferences/index.ts';
import { resolvePrefs } from '../../../src/project/preferences/index.ts';
import { withoutUndo } from '../../support/faults.ts';
import { contextFor, run } from '../../support/run.ts';
import { type Files, makeTree, snapshot } from '../../support/tree.ts';

export const GLOBAL = 'home/.claude/forge-agent-prefs.jsonc';
export const GLOBAL_MD = 'home/.claude/forge-agent-prefs.md';
export const NEW_GLOBAL = 'home/.forge-agent/forge-agent-prefs.jsonc';
export const NEW_INSTALL = { 'home/.forge-agent/VERSION': '5.0.0\n' };
export const MARKDOWN_FORGE = { 'home/.claude/agents/forge-executor.md': '# Executor\n' };
export const LOCAL = 'project/.gsd/forge-prefs.jsonc';
export const TEAM = 'project/.gsd/claude-agent-prefs.md';
export const PERSONAL = 'project/.gsd/prefs.local.md';

export const plain = (value: unknown) => JSON.parse(JSON.stringify(value));

/** A snapshot less the undo log, in the project and in the home. */
export const usersFiles = (root: string) =>
  withoutUndo(
    Object.fromEntries(Object.entries(snapshot(root)).filter(([path]) => !path.includes('.claude/specture/'))),
  );

/** A home and a project side by side, with the scripts and the engine pointed at them. */
export function machine(files: Files = {}) {
  const root = makeTree({ 'home/': '', 'project/': '', ...files });
  const [cwd, home] = [join(root, 'project'), join(root, 'home')];
  const script = (name: string, args: string[], env?: Record<string, string>) => {
    const outcome = run(name, args, { cwd, home, env });
    return { ...outcome, json: () => JSON.parse(outcome.stdout) };
  };
  const document = (name: string, args: string[]) => {
    const { json, status } = script(name, args);
    return { ...json(), exit: status };
  };
  return {
    root,
    cwd,
    home,
    at: (path: string) => join(root, path),
    script,
    resolved: (...args: string[]) => document('forge-prefs', ['--resolved', ...args]),
    migrated: (...args: string[]) => document('forge-prefs-migrate', ['--json', ...args]),
    prefs: () => resolvePrefs(contextFor(cwd, { home })),
    migrate: (options = {}) => migrate(contextFor(cwd, { home }), options),
    values() {
      const { $schema: _, ...values } = plain(this.prefs().values);
      return values;
    },
  };
}
