import { cached } from '../collections.ts';
import { FileFailure } from '../failure.ts';
import { LIMITS } from '../limits.ts';
import type { Splice } from './edits.ts';

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

const ENCODING_BY_MARK: Record<string, Encoding> = { fffe: 'utf-16le', feff: 'utf-16be' };
const decoders = new Map<Encoding, InstanceType<typeof TextDecoder>>();

/** A file's text with plain `\n` line ends, which can be edited without disturbing the bytes around the edit. */
export class TextFile {
  readonly text: string;
  readonly #raw: string;
  readonly #encoding: Encoding;

  constructor(raw: string, encoding: Encoding = 'utf-8') {
    this.#raw = raw;
    this.#encoding = encoding;
    const unmarked = raw.startsWith('\ufeff') ? raw.slice(1) : raw;
    this.text = unmarked.includes('\r') ? unmarked.replace(/\r\n?/g, '\n') : unmarked;
  }

  static decode(bytes: Buffer, file: string): TextFile {
    const encoding = ENCODING_BY_MARK[bytes.toString('hex', 0, 2)] ?? 'utf-8';
    let raw: string;
    try {
      raw = cached(decoders, encoding, () => new TextDecoder(encoding, { fatal: true, ignoreBOM: true })).decode(bytes);
    } catch {
      throw new FileFailure('file-not-text', file);
    }
    if (raw.includes('\0')) throw new FileFailure('file-not-text', file);
    if (hasTooManyLines(raw)) throw new FileFailure('file-too-long', file, String(LIMITS.fileLines));
    return new TextFile(raw, encoding);
  }

  encode(): Buffer {
    const bytes = Buffer.from(this.#raw, this.#encoding === 'utf-8' ? 'utf8' : 'utf16le');
    return this.#encoding === 'utf-16be' ? bytes.swap16() : bytes;
  }

  /** The splices must not overlap. New lines end as the file's first line does. */
  spliced(splices: readonly Splice[]): TextFile {
    const raw = this.#raw;
    const lineEnd = /\r\n?|\n/.exec(raw)?.[0] ?? '\n';
    let hidden = raw.startsWith('\ufeff') ? 1 : 0;
    let nextPair = raw.indexOf('\r\n');
    // Offsets arrive in order, so one walk over the CRLF pairs serves them all.
    const rawOffset = (offset: number): number => {
      while (nextPair >= 0 && nextPair < offset + hidden) {
        hidden++;
        nextPair = raw.indexOf('\r\n', nextPair + 2);
      }
      return offset + hidden;
    };
    let edited = '';
    let copied = 0;
    for (const { start, end, text } of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
      edited += raw.slice(copied, rawOffset(start)) + text.replaceAll('\n', lineEnd);
      copied = rawOffset(end);
    }
    return new TextFile(edited + raw.slice(copied), this.#encoding);
  }
}

function hasTooManyLines(raw: string): boolean {
  if (raw.length <= LIMITS.fileLines) return false;
  const lineEnd = /\r\n?|\n/g;
  let lines = 0;
  while (lines <= LIMITS.fileLines && lineEnd.test(raw)) lines++;
  return lines > LIMITS.fileLines;
}
