import { join, resolve } from 'node:path';
import { attempt, Checkout, type Context, Git, type Host, identityOf, lazy, relativePath } from '../../core/index.ts';
import { type Drift, driftIn, driftSince } from './drift.ts';
import { renewGuide } from './guide.ts';
import { type Note, noteOn } from './note.ts';
import { prune } from './prune.ts';
import { startAfresh, takeChange, type WorkTree } from './snapshot.ts';
import {
  type Conversation,
  entriesMet,
  type Guide,
  type GuideEntry,
  type HookInput,
  keyOf,
  mayWrite,
  readGuide,
  stateOf,
  type Step,
  writeConversation,
} from './step/index.ts';
import { isInnocent, renewWatch } from './watch.ts';

export interface HookCall {
  input: HookInput;
  steps: readonly Step[];
  conversation: Conversation;
  /** The folder for the hook's state. */
  data: string;
  /** The folder of our commands. */
  scripts: string;
  host: Host;
  open: (root: string) => Context;
}

interface Project extends WorkTree {
  guide: Guide;
  context: () => Context;
}

export function startConversation(call: HookCall): void {
  const { input, steps, conversation, data } = call;
  if (input.source === 'compact')
    return writeConversation(data, input, {
      ...conversation,
      docs: [],
      hasForgotten: conversation.findings.length > 0,
    });
  const began = Date.now();
  writeConversation(data, input, { ...conversation, began });
  prune(data);
  for (const { root } of steps) {
    const project = projectAt(call, root);
    if (project) renewWatch(project, project.context(), startAfresh(project, { key: keyOf(input), began }));
  }
}

/** What to say after a step, if anything. */
export function respond(call: HookCall): Note | undefined {
  const { input, steps, conversation, data, scripts } = call;
  const started = Date.now();
  const drift: Drift[] = [];
  const entries: GuideEntry[] = [];
  const fromHere = (root: string, path: string): string => relativePath(input.cwd, resolve(root, path));
  const tell = (root: string, findings: readonly Drift[]): void => {
    for (const finding of findings) {
      drift.push({ ...finding, file: fromHere(root, finding.file) });
      conversation.findings.push({ root, identity: identityOf(finding) });
    }
  };
  const forgotten = conversation.hasForgotten ? conversation.findings.splice(0) : [];
  for (const step of steps) {
    const { root } = step;
    const project = projectAt(call, root);
    if (!project || project.git.isInterrupted()) continue;
    if (mayWrite(step)) tell(root, driftMadeBy(step, project, call));
    for (const entry of entriesMet(project.guide, step, conversation))
      if (step.opened.includes(entry.doc)) conversation.docs.push(join(root, entry.doc));
      else if (isThere(project, entry.doc)) entries.push({ ...entry, doc: fromHere(root, entry.doc) });
  }
  for (const root of new Set(forgotten.map((one) => one.root))) {
    const told = (among: Conversation['findings'], finding: Drift): boolean =>
      among.some((one) => one.root === root && one.identity === identityOf(finding));
    const project = projectAt(call, root);
    const standing = project && !project.git.isInterrupted() ? driftIn(project.context()) : [];
    tell(
      root,
      standing.filter((finding) => told(forgotten, finding) && !told(conversation.findings, finding)),
    );
  }

  const eachOnce = [...new Map(entries.map((entry) => [entry.doc, entry])).values()];
  const note = noteOn(drift, eachOnce, { scripts, isRepeat: forgotten.length > 0 });
  writeConversation(data, input, {
    began: conversation.began ?? (steps.some(mayWrite) ? started : undefined),
    docs: [...conversation.docs, ...(note?.docs ?? []).map(({ doc }) => resolve(input.cwd, doc))],
    findings: conversation.findings,
  });
  return note;
}

function driftMadeBy(step: Step, project: Project, { input, conversation }: HookCall): Drift[] {
  const change = takeChange(project, step, { key: keyOf(input), began: conversation.began });
  if (change.old.size === 0 || isInnocent(project, change)) return [];
  attempt(() => renewWatch(project, project.context(), change.head));
  return driftSince(project.context(), change.old);
}

/** Undefined where the hook is off, and once a work tree has been removed. */
function projectAt({ data, host, open }: HookCall, root: string): Project | undefined {
  const context = lazy(() => open(root));
  const guide = readGuide(data, root) ?? renewGuide(data, root, context);
  const git = guide.isOff ? undefined : Git.open(root, host);
  return git && { git, guide, context, host, checkout: Checkout.open(root, host), state: stateOf(data, root) };
}

function isThere({ checkout }: Project, doc: string): boolean {
  return attempt(() => checkout.workspace().kind(doc)) === 'file';
}
