import { attempt, type FileFailure, type Markdown, readDocument, type Workspace } from '../../core/index.ts';

const models = new Map<string, Markdown>();

/** A file is parsed once for as long as its text stays the same, also across a change. Undefined when it is missing. */
export function markdownAt(workspace: Workspace, path: string): Markdown | FileFailure | undefined {
  return attempt(() => {
    const text = workspace.read(path);
    if (text === undefined) return undefined;
    if (models.get(path)?.text !== text) models.set(path, readDocument(text, path));
    return models.get(path);
  });
}
