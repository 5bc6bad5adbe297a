import { findForge, missingSections, soundSchema } from '../project/preferences/index.ts';
import { forgeContext, printJson, runScript, usageError } from './shell/index.ts';

export function main(args: string[]): void {
  runScript(args, {
    name: 'forge-prefs-scaffold',
    summary: 'Lists the sections that a preferences catalog lacks.',
    flags: { diff: { value: 'FILE', help: 'The catalog to compare with the schema (required)' } },
    run({ diff }) {
      if (!diff) throw usageError('--diff FILE is required.');
      const forge = findForge(forgeContext('read'));
      printJson({ missingSections: missingSections(forge.places.named(diff), soundSchema(forge)) });
      return 0;
    },
    fail({ message }) {
      printJson({ error: message });
      return 1;
    },
  });
}
