import { closeSync, constants, openSync, readSync } from 'node:fs';

export const MAX_LINE_BYTES = 8 * 1024 * 1024;
/** Small enough to stay in the processor's cache between reading and scanning. */
const CHUNK_BYTES = 256 * 1024;
const LINE_FEED = 10;

/** One buffer serves every file, so memory does not grow with the size of a file or a line. */
export function lineBuffer(): Buffer {
  return Buffer.allocUnsafeSlow(MAX_LINE_BYTES + CHUNK_BYTES);
}

/** Calls `visit` with each line's place in `buffer`. Returns the number of lines that were too long to visit. */
export function forEachLine(path: string, buffer: Buffer, visit: (start: number, end: number) => void): number {
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    let tooLong = 0;
    let discarding = false;
    let held = 0;
    const finishLine = (start: number, end: number): void => {
      if (discarding || end - start > MAX_LINE_BYTES) tooLong++;
      else if (end > start) visit(start, end);
      discarding = false;
    };
    for (;;) {
      const filled = buffer.subarray(0, held + readSync(descriptor, buffer, held, CHUNK_BYTES, null));
      if (filled.length === held) break;
      let start = 0;
      for (let end = filled.indexOf(LINE_FEED, held); end >= 0; end = filled.indexOf(LINE_FEED, start)) {
        finishLine(start, end);
        start = end + 1;
      }
      held = filled.length - start;
      if (held > MAX_LINE_BYTES) discarding = true;
      if (discarding) held = 0;
      else if (start > 0) buffer.copyWithin(0, start, filled.length);
    }
    finishLine(0, held);
    return tooLong;
  } finally {
    closeSync(descriptor);
  }
}
