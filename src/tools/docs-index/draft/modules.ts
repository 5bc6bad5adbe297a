import { foldCase, groupBy } from '../../../core/index.ts';
import { wordSet } from './vocabulary.ts';

const MOST_MODULES = 4;

/** Names that lay a project out, and that no module goes by. */
const LAYOUT =
  wordSet(`src source sources lib libs app apps packages crates modules modulos features services components
  internal pkg cmd bin include main java kotlin scala resources test tests __tests__ spec specs fixtures examples scripts
  dist build vendor index mod __init__ utils util helpers common shared types models controllers views handlers routes`);
const TEST_FOLDER = /(?:^|\/)_*(?:tests?|specs?|e2e)_*\//i;
const JVM_PACKAGE = /(?<=\/(?:java|kotlin|scala)\/)(?:com|org|net|io|dev|[a-z]{2})\/[^/]+\//;

/** The modules that these files and folders belong to, as the project spells them. The most named come first. */
export function modulesOf(code: readonly string[]): string[] {
  // A test is named for what it checks, which need not be a module.
  const sources = code.filter((path) => !TEST_FOLDER.test(path));
  return [...groupBy((sources.length > 0 ? sources : code).flatMap(modulesAt), (name) => name)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_MODULES)
    .map(([name]) => name);
}

/** The outermost and the innermost folder with a name of its own, or failing those the file. */
function modulesAt(path: string): string[] {
  if (path.startsWith('.')) return [];
  const folders = foldCase(path).replace(JVM_PACKAGE, '').split('/');
  const stem = folders.pop()?.split('.')[0] ?? '';
  const isModule = (name: string): boolean =>
    /^[^\s.@[(_][^\s]+$/.test(name) && !/^v?\d+$/.test(name) && !LAYOUT.has(name);
  // .NET names a project Company.Module.
  const named = folders.map((folder) => folder.split('.').findLast(isModule) ?? '').filter(Boolean);
  return named.length > 0 ? [...new Set([...named.slice(0, 1), ...named.slice(-1)])] : [stem].filter(isModule);
}
