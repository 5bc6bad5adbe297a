import type { Context } from '../context.ts';
import { Failure } from '../failure.ts';
import type { Git, OldFiles } from './git.ts';

/** The same run, limited to what came after these files were as given. */
export function since(context: Context, old: OldFiles, what: string): Context & Required<Pick<Context, 'change'>> {
  const checkout = context.checkout.before(old);
  const [workspace, files] = [checkout.workspace(), new Set(old.keys())];
  const difference = { files, old: workspace, now: context.workspace };
  const before = { ...context, checkout, workspace, difference, baseline: undefined };
  return { ...context, difference, change: { what, before, files } };
}

/** The working tree, against its merge base with a revision. */
export function sinceRevision(context: Context, revision: string): ReturnType<typeof since> {
  const { checkout } = context;
  const git = gitFor(context, '--since');
  const base = git.run(['merge-base', '--end-of-options', revision, 'HEAD'])?.trim();
  if (!base) {
    const advice = git.isShallow()
      ? 'The clone is shallow: run git fetch --unshallow, or check out with fetch-depth: 0.'
      : 'Check the name, or fetch it.';
    throw new Failure('no-revision', `--since ${revision}: git finds no commit that it shares with HEAD. ${advice}`);
  }
  const added = checkout.untracked().map((path) => [path, undefined] as const);
  return since(context, new Map([...added, ...answered(git.differences(base))]), `since ${revision}`);
}

/** Git's index, against the last commit. */
export function staged(context: Context): ReturnType<typeof since> {
  const git = gitFor(context, '--staged');
  const checkout = context.checkout.at('index');
  const all = (): OldFiles | undefined =>
    git.head() || !checkout.isListed() ? undefined : new Map(checkout.files().map((path) => [path, undefined]));
  const old = git.differences('HEAD', { staged: true }) ?? all();
  return since({ ...context, checkout, workspace: checkout.workspace() }, answered(old), 'by what is staged');
}

function gitFor({ checkout: { git } }: Context, flag: string): Git {
  if (!git) throw new Failure('no-git', `${flag} needs a git repository. Run without it to check everything.`);
  return git;
}

function answered(old: OldFiles | undefined): OldFiles {
  if (!old) throw new Failure('no-git', 'Git cannot say what has changed. See whether git status works here.');
  return old;
}
