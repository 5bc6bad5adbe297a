import type { Launch } from '../../project/setup/index.ts';

const LOSSES: Record<Launch['kind'], string> = {
  hook: 'this hook never runs',
  'status line': 'the status line stays blank',
  server: 'this MCP server never starts',
};

/** What does not happen when it fails. */
export function lossOf({ kind }: Launch): string {
  return LOSSES[kind];
}

/** Where its command is written, or the argument that holds these words. */
export function placeIn({ config, path, words }: Launch, text: string): { file: string; line: number } {
  const position = words.findIndex((word) => word.includes(text));
  return {
    file: config.file,
    line: config.lineOf([...path, ...(position > 0 ? ['args', position - 1] : ['command'])]),
  };
}
