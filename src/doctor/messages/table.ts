import type { Sentences } from '../../core/index.ts';
import type { Action, CheckName, Data, Hindrance, Mode } from '../findings.ts';
import type { Holdup } from '../model/readiness.ts';

/** All that the doctor says, in one language. */
export interface Messages {
  header: Record<Mode, string>;
  notInitialised: string;
  refusedWhileLive: (marker: string) => string;
  dialect: { 'gsd-2': string; other: string };
  passed: Record<CheckName, string>;
  findings: Sentences<Data>;
  remedies: Record<Action, (detail: string) => string>;
  hindrance: (hindrance: Hindrance) => string;
  errorFlag: { removed: string; kept: string };
  advice: { migration: (command: string) => string; migrate: string; rescaffold: string; correct: string };
  suggested: (command: string) => string;
  deletions: { title: (count: number) => string; lines: (count: number, file: string) => string };
  footer: {
    toFix: (flags: string) => string;
    counts: (fixed: number, passed: number, skipped: number) => string;
    ready: string;
    holdup: Record<Holdup['because'], (file: string) => string>;
    nothingChanged: (flags: string) => string;
    toUndo: string;
    installerNotUndone: string;
  };
}

const LISTED = 50;

/** Somebody's ids or keys, cut to a length that can be read. */
export function listOf(items: readonly string[], separator = ', '): string {
  const shown = items.slice(0, LISTED).join(separator);
  return items.length > LISTED ? `${shown} … (+${items.length - LISTED})` : shown;
}
