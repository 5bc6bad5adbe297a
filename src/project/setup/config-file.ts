import {
  attempt,
  FileFailure,
  jsoncNodeAt,
  type KeyPath,
  lazy,
  objectIn,
  parseJsonc,
  parseYaml,
  type Workspace,
} from '../../core/index.ts';
import type { Component } from '../components/index.ts';

/** A JSON file, or a frontmatter, that tells the client what to run. */
export interface ConfigFile {
  file: string;
  value: Record<string, unknown>;
  lineOf: (path: KeyPath) => number;
  /** Offsets between which the value at `path` is written. */
  spanOf: (path: KeyPath) => { start: number; end: number };
}

/** Undefined when there is no such file. */
export function jsonConfig(workspace: Workspace, file: string): ConfigFile | FileFailure | undefined {
  return attempt(() => {
    const text = workspace.kind(file) === 'file' ? workspace.read(file) : undefined;
    if (text === undefined) return undefined;
    const document = parseJsonc(text, file);
    const spanOf: ConfigFile['spanOf'] = (path) => {
      const { offset = 0, length = 0 } = jsoncNodeAt(document.root, path) ?? {};
      return { start: offset, end: offset + length };
    };
    return { file: workspace.real(file), value: objectIn(document.value), lineOf: document.lineOf, spanOf };
  });
}

export function headerConfig(workspace: Workspace, component: Component): ConfigFile {
  const file = workspace.real(component.file);
  const lines = lazy(() => (component.text() ?? '').split('\n'));
  const document = lazy(() => attempt(() => parseYaml(component.text()?.split('\n---', 1)[0] ?? '', file)));
  const lineOf: ConfigFile['lineOf'] = (path) => {
    const parsed = document();
    if (!(parsed instanceof FileFailure)) return parsed.lineOf(path);
    return lines().findIndex((line) => line.startsWith(`${path[0]}:`)) + 1;
  };
  const spanOf: ConfigFile['spanOf'] = (path) => {
    const line = lineOf(path);
    const end = lines().slice(0, line).join('\n').length;
    return { start: end - (lines()[line - 1]?.length ?? 0), end };
  };
  return { file, value: component.header().fields, lineOf, spanOf };
}
