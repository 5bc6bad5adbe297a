import { parseJsonc } from './jsonc.ts';

/** For logs and markers, where a line that is not JSON is skipped or counted rather than located. */
export function parseJsonOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The value alone. Strict JSON needs no syntax tree, so it is quick and may be of any size. */
export function jsoncValue(text: string, file: string): unknown {
  return parseJsonOrUndefined(text) ?? parseJsonc(text, file).value;
}
