const MIB = 1024 * 1024;

/** Each is listed in docs/limits.md. */
export const LIMITS = {
  fileBytes: 64 * MIB,
  /** A scanned line takes about a hundred bytes, however short it is. */
  fileLines: 500_000,
  /** A parsed YAML or JSONC document takes about a hundred times its size in memory. */
  structuredCharacters: 8 * MIB,
  /** Links, code spans, tags and paths in one document. Each takes about a kilobyte once it is checked. */
  markdownMentions: 100_000,
  nesting: 100,
  yamlAliasedValues: 1_000_000,
  gitOutputBytes: 512 * MIB,
  gitSeconds: 120,
  repairPasses: 20,
} as const;
