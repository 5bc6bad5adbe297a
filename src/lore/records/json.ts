import { FileFailure, parseJsonc, parseJsonOrUndefined } from '../../core/index.ts';

/** The slower parser runs only to forgive a trailing comma or to say where the mistake is. */
export function parseJson(text: string, file: string): unknown {
  if (text.trim() === '') throw new FileFailure('file-syntax', file, 'it is empty');
  return parseJsonOrUndefined(text) ?? parseJsonc(text, file).value;
}
