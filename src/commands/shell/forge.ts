import { resolve } from 'node:path';
import { Checkout, type Context, Workspace } from '../../core/index.ts';
import { host, userFolders } from './host.ts';

export const FORGE_FOLDER_FLAGS = {
  cwd: { value: 'DIR', help: 'The project (default: this folder)' },
  'global-dir': { value: 'DIR', help: "The global layer's folder" },
  'local-dir': { value: 'DIR', help: "The local layer's folder" },
  'global-only': { help: 'Leave out the local layer' },
} as const;

/** As in Forge, no folder above is searched, and a read sees only the disk. A write also knows a sparse checkout. */
export function forgeContext(purpose: 'read' | 'write', cwd = ''): Context {
  const checkout = Checkout.open(resolve(cwd), host);
  const workspace = purpose === 'write' ? checkout.workspace() : new Workspace(resolve(cwd));
  return { checkout, workspace, ...userFolders(), host, now: new Date(), lang: 'en', settings: {} };
}
