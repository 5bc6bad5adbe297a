import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { statesIn } from './step/index.ts';

const KEPT_MS = 14 * 24 * 60 * 60_000;

/** Forgets the projects and conversations that have not been heard of for two weeks. */
export function prune(data: string): void {
  for (const name of readdirSync(statesIn(data))) {
    const folder = join(statesIn(data), name);
    const written = statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - written > KEPT_MS) rmSync(folder, { recursive: true, force: true });
  }
}
