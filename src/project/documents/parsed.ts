import { attempt, cached, type FileFailure, type Markdown, readDocument, type Workspace } from '../../core/index.ts';

const models = new WeakMap<Workspace, Map<string, Markdown>>();

/** A file is parsed once for as long as its text stays the same. Undefined when it is missing. */
export function markdownAt(workspace: Workspace, path: string): Markdown | FileFailure | undefined {
  return attempt(() => {
    const text = workspace.read(path);
    if (text === undefined) return undefined;
    const byPath = cached(models, workspace, () => new Map<string, Markdown>());
    if (byPath.get(path)?.text !== text) byPath.set(path, readDocument(text, path));
    return byPath.get(path);
  });
}
