/** For logs and markers, where a line that is not JSON is skipped or counted rather than located. */
export function parseJsonOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
