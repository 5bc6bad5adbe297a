import { type Context, FileFailure, type Hit, modelOf, nameOf, type Severity } from '../../core/index.ts';
import { type Documents, documentsOf, type Scope } from '../../project/documents/index.ts';
import { filesOf, type ProjectFiles } from '../../project/files/index.ts';
import { Setup } from '../../project/setup/index.ts';

export interface Wiring {
  context: Context;
  project: ProjectFiles;
  documents: Documents;
  setup: Setup;
}

/** Each call gives the wiring under the edits made so far. */
export function readWiring(context: Context, scope: Scope): () => Wiring {
  const current = modelOf((): Wiring => {
    const documents = documentsOf(context, scope);
    return { context, project: filesOf(context), documents, setup: new Setup(context.workspace, documents.plugins) };
  });
  return () => current(context);
}

/** The settings and other JSON files that were checked. */
export function filesRead({ setup, documents }: Wiring): string[] {
  const read = [...setup.configs.values()].filter((config) => !(config instanceof FileFailure));
  return read.map(({ file }) => file).filter(documents.isInScope);
}

/** At the level `info` the set-up may be meant, so it is listed only on request. */
export function wiringHit<Data extends { reference: string }>(
  place: { file: string; line?: number | undefined },
  data: Data,
  severity?: Severity,
): Hit<Data> {
  const { reference } = data;
  return { ...place, subject: reference, severity, isGuess: severity === 'info', data, members: { reference } };
}

/** The line on which a frontmatter's key stands. */
export function lineOfKey(text: string, key: string): number {
  return Math.max(1, text.split('\n').findIndex((line) => line.startsWith(`${key}:`)) + 1);
}

/** By its name alone: `INDEX.md`, `shared-notes.md`. */
export function isNotes(file: string): boolean {
  return /^[^a-z]+\.md$|\b(?:index|notes|shared|common|overview|guide)\b/.test(nameOf(file));
}

/** Whether another document sends the agent to read the file, which then need not be loaded. */
export function isPointedTo({ documents }: Wiring, file: string, ending: string): boolean {
  return documents.opened.some((other) => other.file !== file && other.text.includes(ending));
}

/** People switch a thing off, or keep a pattern to copy, by putting it where it is not loaded. */
export function isSetAside(path: string): boolean {
  return /(?:^|\/)[_.]|(?:^|[\W_])(?:templates?|examples?|archived?|disabled|deprecated|drafts?|readme)(?![a-z])/i.test(
    path,
  );
}
