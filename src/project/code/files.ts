import { attempt, FileFailure, modelOf, TextFile, type Workspace } from '../../core/index.ts';

/** Nobody writes a larger file by hand. */
const LARGEST_BYTES = 1 << 20;

const PROSE =
  /\.(?:md|mdx|mdc|markdown|rst|adoc)$|(?:^|\/)(?:\.cursorrules|(?:CHANGE(?:LOG|S)|LICEN[CS]E|NOTICE)(?:\.txt)?)$/i;
const GENERATED =
  /(?:[.-]lock(?:\.json|\.ya?ml)?|\.lockb|go\.sum|shrinkwrap\.json|\.min\.(?:js|css)|\.map|\.snap|\.jsonl|\.log)$/;
const NOT_TEXT =
  /\.(?:png|jpe?g|gif|webp|avif|ico|icns|svg|pdf|zip|t?gz|jar|wasm|woff2?|[ot]tf|mp[34]|wav|mov|bin|so|dll|exe)$/i;
/** Other people's code, and what agents and we have written about the project. */
const NOT_THE_PROJECT = /(?:^|\/)(?:node_modules|vendor|third[_-]party|\.specture|\.specture-meta|\.gsd|\.lore)\//;
const TEST =
  /(?:^|\/)(?:_*(?:tests?|specs?|e2e|fixtures|testdata|mocks)_*|\w+Tests?)\/|(?:[._-](?:test|spec)|[a-z]Tests?)\.\w+$|(?:^|\/)test_[^/]*$/;

const PROGRAM =
  /\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|php|go|rs|java|kts?|scala|swift|dart|cs|fs|c|cc|cpp|h|hpp|mm?|exs?|erl|hs|ml|clj|lua|zig|jl|(?:ba|z)?sh|ps1)$/;

/** Source and configuration: what can make a statement true. */
export function isCode(file: string): boolean {
  return !PROSE.test(file) && !GENERATED.test(file) && !NOT_TEXT.test(file) && !NOT_THE_PROJECT.test(file);
}

export function isProgram(file: string): boolean {
  return PROGRAM.test(file) && isCode(file);
}

/** A program that is neither a test nor a build's output. */
export function isSource(file: string): boolean {
  return isProgram(file) && !isTest(file) && !/(?:^|\/)dist\//.test(file);
}

export function isTest(file: string): boolean {
  return TEST.test(file);
}

/** Of those that git does not ignore. */
export const codeFiles = modelOf(({ checkout }): string[] => checkout.files().filter(isCode));

/** A file's text as the source has it, read once and not kept. Empty for what is no text, a link, or too large. */
export function skim(workspace: Workspace, file: string): string {
  return textBytes(workspace, file)?.toString() ?? '';
}

export function textBytes(workspace: Workspace, file: string): Buffer | undefined {
  const bytes = skimBytes(workspace, file, LARGEST_BYTES);
  if (!bytes?.includes(0)) return bytes;
  // UTF-16 is full of zeros too.
  const text = attempt(() => TextFile.decode(bytes, file).text);
  return typeof text === 'string' ? Buffer.from(text) : undefined;
}

export function skimBytes(workspace: Workspace, file: string, limit: number): Buffer | undefined {
  const bytes = attempt(() => {
    const entry = workspace.entry(file);
    return entry?.kind === 'file' && entry.real === file ? workspace.source.skim(file, limit) : undefined;
  });
  return !bytes || bytes instanceof FileFailure || bytes.length > limit ? undefined : bytes;
}
