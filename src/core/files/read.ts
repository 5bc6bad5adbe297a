import { closeSync, constants, fstatSync, openSync, readFileSync } from 'node:fs';
import { FileFailure, systemCode } from '../failure.ts';
import { LIMITS } from '../limits.ts';
import { TextFile } from './text-file.ts';

/** A regular file's bytes, or undefined when there is none. Failures call it `name`. */
export function readBytes(absolute: string, name: string, limit = LIMITS.fileBytes): Buffer | undefined {
  let descriptor: number | undefined;
  try {
    // Without O_NONBLOCK, opening a FIFO would wait for ever.
    descriptor = openSync(absolute, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw new FileFailure('not-a-file', name);
    if (stats.size > limit) throw new FileFailure('file-too-large', name, `${limit >> 20} MiB`);
    return readFileSync(descriptor);
  } catch (error) {
    if (error instanceof FileFailure) throw error;
    if (['ENOENT', 'ENOTDIR'].includes(systemCode(error))) return undefined;
    throw new FileFailure('file-unreadable', name, systemCode(error));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** For a file that the user named, or one of their own settings. A project's files are read through its workspace. */
export function readText(absolute: string, name = absolute): string | undefined {
  const bytes = readBytes(absolute, name);
  return bytes && TextFile.decode(bytes, name).text;
}
